//! NCCL 2, for collectives among GPUs. NVIDIA makes it for Linux alone.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::search::library;

/// What a function gives that the library lacks. NCCL has no such code, so this one is ours.
pub const NOT_SUPPORTED: ncclResult_t = ncclResult_t::ncclNotSupported;

library! {
    "NCCL", status ncclResult_t;
    variable: "KERNARG_NCCL_LIBRARY",
    linux: ["libnccl.so.2", "libnccl.so"],
    windows: ["nccl.dll"],
    wheels: ["nvidia/nccl"],
    package: "nccl",
    entry: ncclGetVersion,
    version: version_of,
    // It does not say which CUDA it was built for.
    cuda: |_, _| None,
}

fn version_of(api: &Api) -> Option<crate::Version> {
    let mut code = 0;
    // SAFETY: `code` is valid for a write.
    let status = unsafe { api.ncclGetVersion(&raw mut code) };
    let code = u32::try_from(code).ok()?;
    // Before 2.9, the minor number had one digit.
    let major = if code < 10_000 { 1000 } else { 10_000 };
    (status == ncclResult_t::ncclSuccess).then_some(crate::Version {
        major: code / major,
        minor: code % major / 100,
        patch: code % 100,
    })
}

/// A configuration that leaves each choice to NCCL, as the header's macro of this name does.
pub const NCCL_CONFIG_INITIALIZER: ncclConfig_t = ncclConfig_t {
    size: size_of::<ncclConfig_t>(),
    magic: NCCL_API_MAGIC,
    version: NCCL_VERSION_CODE.cast_unsigned(),
    blocking: NCCL_CONFIG_UNDEF_INT,
    cgaClusterSize: NCCL_CONFIG_UNDEF_INT,
    minCTAs: NCCL_CONFIG_UNDEF_INT,
    maxCTAs: NCCL_CONFIG_UNDEF_INT,
    netName: core::ptr::null(),
    splitShare: NCCL_CONFIG_UNDEF_INT,
    trafficClass: NCCL_CONFIG_UNDEF_INT,
    commName: core::ptr::null(),
    collnetEnable: NCCL_CONFIG_UNDEF_INT,
    CTAPolicy: NCCL_CONFIG_UNDEF_INT,
    shrinkShare: NCCL_CONFIG_UNDEF_INT,
    nvlsCTAs: NCCL_CONFIG_UNDEF_INT,
    nChannelsPerNetPeer: NCCL_CONFIG_UNDEF_INT,
    nvlinkCentricSched: NCCL_CONFIG_UNDEF_INT,
    graphUsageMode: NCCL_CONFIG_UNDEF_INT,
    numRmaCtx: NCCL_CONFIG_UNDEF_INT,
};
