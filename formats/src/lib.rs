//! Reads device code with no GPU, driver or SDK.
//!
//! An [`Image`] is PTX, a cubin, a fatbin, an AMDGPU code object, SPIR-V or source text, checked
//! and described. A [`Bundle`] holds images for several targets. No input makes this crate panic
//! or go past its [`limits`].

#[doc(inline)]
pub use kernarg_readers::*;
