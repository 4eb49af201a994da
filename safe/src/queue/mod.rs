//! Queues.
mod options;
pub use options::*;
