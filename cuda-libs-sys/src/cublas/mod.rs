//! cuBLAS, with cuBLASXt. C's `cublasSgemm` is [`Api::cublasSgemm_v2`].

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cublasStatus_t = cublasStatus_t::CUBLAS_STATUS_NOT_SUPPORTED;

library! {
    "cuBLAS", status cublasStatus_t;
    variable: "KERNARG_CUBLAS_LIBRARY",
    linux: ["libcublas.so.13", "libcublas.so.12", "libcublas.so"],
    windows: ["cublas64_13.dll", "cublas64_12.dll"],
    wheels: ["nvidia/cu13", "nvidia/cublas"],
    package: "libcublas",
    entry: cublasGetProperty,
    version: |api| properties!(api.cublasGetProperty),
    // It is numbered as CUDA is.
    cuda: |_, version| Some(version.major),
}
