// Written by `cargo gen`. Do not edit.
// Pinned to libcurand-dev 10.4.2.51.
// Pinned to cuda-cudart-dev_linux-64 13.2.75.
// Pinned to cuda-crt-dev_linux-64 13.2.78.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod general;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use crate::types::*;
use super::{Api, NOT_SUPPORTED};

pub use general::*;
