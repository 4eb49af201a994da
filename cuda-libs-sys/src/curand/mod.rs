//! cuRAND's host API.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks. cuRAND has no such code, so this one is ours.
pub const NOT_SUPPORTED: curandStatus_t = curandStatus_t::CURAND_STATUS_NOT_SUPPORTED;

library! {
    "cuRAND", status curandStatus_t;
    variable: "KERNARG_CURAND_LIBRARY",
    linux: ["libcurand.so.10", "libcurand.so"],
    windows: ["curand64_10.dll"],
    wheels: ["nvidia/cu13", "nvidia/curand"],
    package: "libcurand",
    entry: curandGetProperty,
    version: |api| properties!(api.curandGetProperty),
    // CUDA 12 came with 10.3, and CUDA 13 with 10.4.
    cuda: |_, version| (version.major == 10).then(|| version.minor.saturating_add(9).min(13)),
}
