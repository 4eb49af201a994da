//! ABI and discovery tests of the -sys crates.
