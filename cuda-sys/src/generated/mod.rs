// Written by `cargo gen`. Do not edit.
// Pinned to cuda-cudart-dev_linux-64 13.2.75.
// Pinned to cuda-profiler-api 13.2.20.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod array;
mod capture;
mod context;
mod copy;
mod device;
mod diagnostics;
mod egl;
mod event;
mod external;
mod fill;
mod general;
mod graph;
mod graph_node;
mod graphics;
mod green_context;
mod launch;
mod memory;
mod module;
mod opengl;
mod pool;
mod status;
mod stream;
mod tensor_map;
mod texture;
mod vdpau;
mod virtual_memory;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use super::{Api, NOT_SUPPORTED};

pub use array::*;
pub use capture::*;
pub use context::*;
pub use copy::*;
pub use device::*;
pub use diagnostics::*;
pub use egl::*;
pub use event::*;
pub use external::*;
pub use fill::*;
pub use general::*;
pub use graph::*;
pub use graph_node::*;
pub use graphics::*;
pub use green_context::*;
pub use launch::*;
pub use memory::*;
pub use module::*;
pub use opengl::*;
pub use pool::*;
pub use status::*;
pub use stream::*;
pub use tensor_map::*;
pub use texture::*;
pub use vdpau::*;
pub use virtual_memory::*;
