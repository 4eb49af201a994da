//! cuFFT, with cuFFTXt.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cufftResult = cufftResult::CUFFT_NOT_SUPPORTED;

library! {
    "cuFFT", status cufftResult;
    variable: "KERNARG_CUFFT_LIBRARY",
    linux: ["libcufft.so.12", "libcufft.so.11", "libcufft.so"],
    windows: ["cufft64_12.dll", "cufft64_11.dll"],
    wheels: ["nvidia/cu13", "nvidia/cufft"],
    package: "libcufft",
    entry: cufftGetProperty,
    version: |api| properties!(api.cufftGetProperty),
    // CUDA 12 came with version 11.
    cuda: |_, version| version.major.checked_add(1),
}
