//! The procedural macros of kernarg.
