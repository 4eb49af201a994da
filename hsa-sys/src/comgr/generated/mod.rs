// Written by `cargo gen`. Do not edit.
// Pinned to rocm-comgr 6.3.3.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod action;
mod data;
mod general;
mod metadata;
mod status;
mod symbol;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use super::{Api, NOT_SUPPORTED};

pub use action::*;
pub use data::*;
pub use general::*;
pub use metadata::*;
pub use status::*;
pub use symbol::*;
