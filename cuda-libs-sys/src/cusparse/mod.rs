//! cuSPARSE, for sparse matrices.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cusparseStatus_t = cusparseStatus_t::CUSPARSE_STATUS_NOT_SUPPORTED;

library! {
    "cuSPARSE", status cusparseStatus_t;
    variable: "KERNARG_CUSPARSE_LIBRARY",
    linux: ["libcusparse.so.12", "libcusparse.so"],
    windows: ["cusparse64_12.dll"],
    wheels: ["nvidia/cu13", "nvidia/cusparse"],
    package: "libcusparse",
    entry: cusparseGetProperty,
    version: |api| properties!(api.cusparseGetProperty),
    // CUDA 13 came with 12.6.
    cuda: |_, version| Some(if version.major == 12 && version.minor >= 6 { 13 } else { version.major }),
}
