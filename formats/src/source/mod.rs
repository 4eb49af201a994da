//! Source text: its encodings and its `#include`s.

mod decode;
pub(crate) mod tokens;

pub use decode::decode;
