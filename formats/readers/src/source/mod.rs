//! Source text: its encodings and its `#include`s.

mod decode;
#[cfg(feature = "bundles")]
mod directives;
#[cfg(feature = "bundles")]
mod inline;
mod kernels;
#[cfg(feature = "bundles")]
mod preprocessor;
pub(crate) mod tokens;

pub use decode::decode;
pub(crate) use kernels::kernels;
#[cfg(feature = "bundles")]
pub use preprocessor::{Expanded, Preprocessor};
