//! Source text: its encodings and its `#include`s.

mod decode;
mod directives;
mod inline;
mod kernels;
mod preprocessor;
pub(crate) mod tokens;

pub use decode::decode;
pub(crate) use kernels::kernels;
pub use preprocessor::{Expanded, Preprocessor};
