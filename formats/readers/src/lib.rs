//! The code of `kernarg-formats`, which re-exports it with every feature on.
//!
//! This crate is a private part of kernarg, whose layers pin its exact version. They turn on only
//! the readers that their runtimes need. Without its feature, a kind of image is still recognised,
//! so that a bundle for several vendors opens, but its bytes are kept unchecked and it declares
//! nothing. So a crate that hands such an image to a driver must turn the feature on.

#![forbid(unsafe_code)]
#![cfg_attr(
    not(all(feature = "amdgpu", feature = "bundles", feature = "spirv")),
    allow(dead_code, reason = "some helpers serve only one feature")
)]

#[cfg(feature = "amdgpu")]
mod amdgpu;
#[cfg(feature = "bundles")]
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
#[cfg(feature = "spirv")]
mod spirv;
mod target;

#[cfg(feature = "bundles")]
pub use bundle::{Bundle, Entry, OtherEntry, Scan, Settings};
pub use error::{Error, ErrorKind, Result};
pub use image::Image;
pub use kernel::{Global, Hidden, HiddenParam, Kernel, Param, ParamKind, Version};
pub use kind::{Kind, Language};
pub use target::{Gfx, Sm, Target};
