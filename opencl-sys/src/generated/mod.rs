// Written by `cargo gen`. Do not edit.
// Pinned to opencl-headers 2025.06.13.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod command_buffer;
mod context;
mod device;
mod event;
mod extension_names;
mod general;
mod graphics;
mod image;
mod kernel;
mod memory;
mod motion_estimation;
mod platform;
mod program;
mod queue;
mod semaphore;
mod status;
mod svm;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use super::{Api, Extensions, NOT_SUPPORTED};

pub use command_buffer::*;
pub use context::*;
pub use device::*;
pub use event::*;
pub use extension_names::*;
pub use general::*;
pub use graphics::*;
pub use image::*;
pub use kernel::*;
pub use memory::*;
pub use motion_estimation::*;
pub use platform::*;
pub use program::*;
pub use queue::*;
pub use semaphore::*;
pub use status::*;
pub use svm::*;
