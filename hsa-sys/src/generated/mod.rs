// Written by `cargo gen`. Do not edit.
// Pinned to rocr-runtime 6.3.3.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod agent;
mod event;
mod executable;
mod finalizer;
mod general;
mod image;
mod isa;
mod loader;
mod memory;
mod packet;
mod pool;
mod profiling;
mod queue;
mod signal;
mod status;
mod virtual_memory;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use super::{Api, NOT_SUPPORTED};

pub use agent::*;
pub use event::*;
pub use executable::*;
pub use finalizer::*;
pub use general::*;
pub use image::*;
pub use isa::*;
pub use loader::*;
pub use memory::*;
pub use packet::*;
pub use pool::*;
pub use profiling::*;
pub use queue::*;
pub use signal::*;
pub use status::*;
pub use virtual_memory::*;
