//! Reads device code with no GPU, driver or SDK.
//!
//! An [`Image`] is PTX, a cubin, a fatbin, an AMDGPU code object, SPIR-V or source text, checked
//! and described. A [`Bundle`] holds images for several targets. No input makes this crate panic
//! or go past its [`limits`].

#![forbid(unsafe_code)]

mod amdgpu;
mod bundle;
mod bytes;
mod compression;
mod cubin;
mod elf;
mod error;
mod fatbin;
mod image;
mod kernel;
mod kind;
pub mod limits;
mod ptx;
pub mod source;
mod spirv;
mod target;

pub use bundle::{Bundle, Entry, OtherEntry, Settings};
pub use error::{Error, ErrorKind, Result};
pub use image::Image;
pub use kernel::{Global, Hidden, HiddenParam, Kernel, Param, ParamKind, Version};
pub use kind::Kind;
pub use target::{Gfx, Sm, Target};
