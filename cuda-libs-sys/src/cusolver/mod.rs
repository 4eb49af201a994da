//! cuSOLVER's dense, sparse and refactoring solvers.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cusolverStatus_t = cusolverStatus_t::CUSOLVER_STATUS_NOT_SUPPORTED;

library! {
    "cuSOLVER", status cusolverStatus_t;
    variable: "KERNARG_CUSOLVER_LIBRARY",
    linux: ["libcusolver.so.12", "libcusolver.so.11", "libcusolver.so"],
    windows: ["cusolver64_12.dll", "cusolver64_11.dll"],
    wheels: ["nvidia/cu13", "nvidia/cusolver"],
    package: "libcusolver",
    entry: cusolverGetProperty,
    version: |api| properties!(api.cusolverGetProperty),
    // CUDA 12 came with 11.4.2, and CUDA 11 with those before.
    cuda: |_, version| match (version.major, version.minor, version.patch) < (11, 4, 2) {
        true => Some(11),
        false => version.major.checked_add(1),
    },
}
