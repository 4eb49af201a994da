// Written by `cargo gen`. Do not edit.
// Pinned to libcublas-dev 13.3.0.5.
// Pinned to cuda-cudart-dev_linux-64 13.2.75.
// Pinned to cuda-crt-dev_linux-64 13.2.78.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod algorithm;
mod general;
mod matmul;
mod matrix;
mod tile;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use crate::types::*;
use crate::cublas::*;
use super::{Api, NOT_SUPPORTED};

pub use algorithm::*;
pub use general::*;
pub use matmul::*;
pub use matrix::*;
pub use tile::*;
