//! cuBLASLt: matrix products with a choice of algorithm, and with epilogues.
//!
//! In place of the header's inline functions, such as `cublasLtMatmulDescInit`, call the one whose name
//! ends in `_internal`, with the size of the descriptor.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::cublas::cublasStatus_t;
use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED;

library! {
    "cuBLASLt";
    variable: "KERNARG_CUBLASLT_LIBRARY",
    linux: ["libcublasLt.so.13", "libcublasLt.so.12", "libcublasLt.so"],
    windows: ["cublasLt64_13.dll", "cublasLt64_12.dll"],
    wheels: ["nvidia/cu13", "nvidia/cublas"],
    package: "libcublas",
    entry: cublasLtGetProperty,
    version: |api| properties!(api.cublasLtGetProperty),
    // It is numbered as CUDA is.
    cuda: |_, version| Some(version.major),
}
