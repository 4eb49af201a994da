// Written by `cargo gen`. Do not edit.
// Pinned to libcusolver-dev 12.1.0.51.
// Pinned to libcublas-dev 13.3.0.5.
// Pinned to libcusparse-dev 12.7.9.17.
// Pinned to cuda-cudart-dev_linux-64 13.2.75.
// Pinned to cuda-crt-dev_linux-64 13.2.78.

#![allow(missing_docs, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::upper_case_acronyms)]
// A file of functions has nothing to export without the `link` feature.
#![allow(unused_imports)]

mod eigen;
mod general;
mod linear;
mod refactor;
mod refinement;
mod singular;
mod sparse;
pub(crate) mod symbols;

use core::ffi::*;
use kernarg_loader::{c_enum, c_flags, c_functions, c_struct, c_union};

use crate::types::*;
use crate::cublas::*;
use crate::cusparse::*;
use super::{Api, NOT_SUPPORTED};

pub use eigen::*;
pub use general::*;
pub use linear::*;
pub use refactor::*;
pub use refinement::*;
pub use singular::*;
pub use sparse::*;
