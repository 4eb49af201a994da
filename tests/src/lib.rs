//! The suite that runs on every device present.
