//! cuDNN 9, for neural networks.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::{library, properties};

/// What a function gives that the library lacks.
pub const NOT_SUPPORTED: cudnnStatus_t = cudnnStatus_t::CUDNN_STATUS_NOT_SUPPORTED;

library! {
    "cuDNN", status cudnnStatus_t;
    variable: "KERNARG_CUDNN_LIBRARY",
    linux: ["libcudnn.so.9", "libcudnn.so"],
    windows: ["cudnn64_9.dll"],
    wheels: ["nvidia/cudnn"],
    package: "libcudnn",
    entry: cudnnGetProperty,
    version: |api| properties!(api.cudnnGetProperty),
    // Each release is built for several versions of CUDA, under one name.
    cuda: cuda_of,
}

fn cuda_of(api: &Api, _: crate::Version) -> Option<u32> {
    // SAFETY: it takes nothing.
    u32::try_from(unsafe { api.cudnnGetCudartVersion() } / 1000).ok()
}
