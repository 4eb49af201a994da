//! Raw bindings to the CUDA driver API and [NVRTC](nvrtc), loaded at run time.
//!
//! Building needs no toolkit, and one build serves every driver from CUDA 11 on. Every entry point
//! is bound under the name that the driver exports, so C's `cuMemAlloc` is [`Api::cuMemAlloc_v2`];
//! [`Api::cuMemAlloc`] is the 32-bit function that it replaced.
//!
//! ```
//! use kernarg_cuda_sys::CUresult;
//!
//! match kernarg_cuda_sys::load() {
//!     Ok(api) => {
//!         let mut count = 0;
//!         // SAFETY: `count` is valid for a write.
//!         let status = unsafe { api.cuDeviceGetCount(&mut count) };
//!         assert_eq!(status, CUresult::CUDA_SUCCESS);
//!         println!("{count} devices through {}", api.library().path().display());
//!     }
//!     Err(error) => println!("{error}"),
//! }
//! ```
//!
//! With the feature `link`, the program is linked with the driver library that pkg-config names.
//! [`load`] then takes that one, and the functions are also free functions of this crate.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("these bindings are for 64-bit targets, as CUDA is");

#[rustfmt::skip]
mod generated;
pub mod nvrtc;

use std::sync::OnceLock;

use kernarg_loader::Search;

pub use generated::*;
pub use kernarg_loader::{Attempt, Failure, Library, LoadError, Origin};

/// What a function gives that the driver lacks.
pub const NOT_SUPPORTED: CUresult = CUresult::CUDA_ERROR_NOT_SUPPORTED;

kernarg_loader::c_api! {
    /// The CUDA driver's functions, from [`load`].
    pub struct Api, status CUresult
}

const SEARCH: Search<'_> = Search {
    what: "CUDA driver",
    variable: Some("KERNARG_CUDA_LIBRARY"),
    names: if cfg!(windows) {
        &["nvcuda.dll"]
    } else if cfg!(target_vendor = "apple") {
        &["libcuda.dylib"]
    } else {
        &["libcuda.so.1", "libcuda.so"]
    },
    roots: &[],
    prefers_roots: false,
    folders: &[
        "/usr/lib/wsl/lib",
        "/run/opengl-driver/lib",
        "/usr/local/nvidia/lib64",
    ],
    wheels: &[],
    install: "Install the NVIDIA driver; in a container, start it with GPU access",
    entry: "cuInit",
    lookalike: Some(("cudaMalloc", "the CUDA runtime, not the driver")),
    veto: |_| None,
    symbols: generated::symbols::Api::SYMBOLS,
    linked: None,
};

/// Finds the driver and initialises it with `cuInit`. Later calls give the first one's result.
///
/// `KERNARG_CUDA_LIBRARY` names one exact file in place of the search.
///
/// # Errors
/// If no library is found whose `cuInit` succeeds. The error lists all that were tried.
pub fn load() -> Result<&'static Api, LoadError> {
    static API: OnceLock<Result<Api, LoadError>> = OnceLock::new();
    let search = || {
        let search = SEARCH;
        #[cfg(feature = "link")]
        let search = search.linked(cuInit as *const _);
        // SAFETY: a library under the driver's name is trusted to be one.
        unsafe { search.run(|table, library| initialise(Api { table, library })) }
    };
    API.get_or_init(search).as_ref().map_err(Clone::clone)
}

fn initialise(api: Api) -> Result<Api, String> {
    // SAFETY: `cuInit` takes no pointer, and zero is its only flag.
    let status = unsafe { api.cuInit(0) };
    let meaning = match status {
        CUresult::CUDA_SUCCESS => return Ok(api),
        CUresult::CUDA_ERROR_STUB_LIBRARY => "the toolkit's link-time stub, not a driver",
        CUresult::CUDA_ERROR_SYSTEM_DRIVER_MISMATCH => {
            "its version is not the kernel module's: reboot after an update, or remove a `compat` folder from the path"
        }
        CUresult::CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE => {
            "a `compat` library, which this GPU does not support"
        }
        CUresult::CUDA_ERROR_NO_DEVICE => {
            "it sees no GPU: check CUDA_VISIBLE_DEVICES; on WSL, only the library in /usr/lib/wsl/lib works"
        }
        _ => "it cannot start: see whether `nvidia-smi` works",
    };
    Err(format!("{meaning} (cuInit gave {status})"))
}
