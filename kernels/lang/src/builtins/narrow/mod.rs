//! Numbers of 8 and 16 bits: 8-bit floats, and words that hold several numbers for one instruction.
//!
//! | Type | Holds | For |
//! |---|---|---|
//! | `Pair<T>`, with the feature `half` | Two `f16`s or two `bf16`s | Arithmetic on both at once |
//! | [`Quad<T>`] | Four `i8`s or four `u8`s | Dot products |
//! | [`F8E4M3`], [`F8E5M2`] | One 8-bit float | Storage |
//!
//! Each is [`Pod`](kernarg_core::Pod), and works in plain host code too. Every device gives the same bits, but
//! for those of a NaN, whether it has the instruction or not. An OpenCL device that flushes subnormal `f32`s
//! flushes such `bf16`s too.

mod float8;
mod instruction;
#[cfg(feature = "half")]
mod pair;
mod quad;

pub use float8::{F8E4M3, F8E5M2};
#[cfg(feature = "half")]
pub use pair::{Half, Pair};
pub use quad::{Byte, Quad};
