//! Raw bindings to OpenCL 1.0 to 3.0 and its extensions, loaded at run time.
//!
//! Building needs no SDK. Each constant has the type of the parameter that takes it, and status
//! codes are [`cl_status`] where C has `cl_int`.
//!
//! The ICD loader exports every core function whatever a platform implements, and calling one that
//! the platform lacks can crash. Go by `CL_PLATFORM_VERSION`, not by [`Api::has`] alone.
//!
//! ```
//! match kernarg_opencl_sys::load() {
//!     Ok(api) => {
//!         let mut count = 0;
//!         // SAFETY: with no room for platforms, only `count` is written.
//!         let status = unsafe { api.clGetPlatformIDs(0, std::ptr::null_mut(), &mut count) };
//!         println!("{count} platforms: {status}");
//!     }
//!     Err(error) => println!("{error}"),
//! }
//! ```
//!
//! With the feature `link`, the program is linked with the ICD loader that pkg-config names.
//! [`load`] then takes that one, and the core functions are also free functions of this crate.

mod extensions;
#[rustfmt::skip]
mod generated;
mod vectors;

use std::sync::OnceLock;

use kernarg_loader::Search;

pub use extensions::Extensions;
pub use generated::*;
pub use kernarg_loader::{Attempt, Failure, Library, LoadError, Origin};
pub use vectors::*;

/// What a function gives that the library or the platform lacks. One that returns a handle gives
/// null, and puts this in its `errcode_ret`.
pub const NOT_SUPPORTED: cl_status = CL_INVALID_OPERATION;

kernarg_loader::c_api! {
    /// OpenCL's core functions, from [`load`].
    pub struct Api, status cl_status
}

const SEARCH: Search<'_> = Search {
    what: "OpenCL library",
    variable: Some("KERNARG_OPENCL_LIBRARY"),
    names: if cfg!(windows) {
        &["OpenCL.dll"]
    } else if cfg!(target_vendor = "apple") {
        &[
            "libOpenCL.1.dylib",
            "libOpenCL.dylib",
            "OpenCL.framework/OpenCL",
        ]
    } else {
        &["libOpenCL.so.1", "libOpenCL.so"]
    },
    roots: &["ROCM_PATH", "CUDA_PATH"],
    prefers_roots: false,
    folders: &[
        "/run/opengl-driver/lib",
        "/opt/rocm/lib",
        "/usr/local/cuda/lib64",
    ],
    wheels: &[],
    install: "Install an ICD loader and a driver (Debian: ocl-icd-libopencl1, and the GPU's driver or pocl-opencl-icd)",
    entry: "clGetPlatformIDs",
    lookalike: Some((
        "clGetExtensionFunctionAddress",
        "an ICD, which the loader libOpenCL opens: name it in OCL_ICD_VENDORS",
    )),
    veto: kernarg_loader::veto_opencl,
    symbols: generated::symbols::Api::SYMBOLS,
    linked: None,
};

/// Finds the ICD loader, without starting any platform. Later calls give the first one's result.
///
/// `KERNARG_OPENCL_LIBRARY` names one exact file in place of the search.
///
/// Some distributions' comgr cannot share a process with PoCL or Mesa: LLVM would abort. Once such
/// a comgr is loaded, this fails. List the platforms straight after it succeeds.
///
/// # Errors
/// If no usable library is found. The error lists all that were tried.
pub fn load() -> Result<&'static Api, LoadError> {
    static API: OnceLock<Result<Api, LoadError>> = OnceLock::new();
    let search = || {
        let search = SEARCH;
        #[cfg(feature = "link")]
        let search = search.linked(clGetPlatformIDs as *const _);
        // SAFETY: a library under OpenCL's name is trusted to be one.
        unsafe { search.run(|table, library| Ok(Api { table, library })) }
    };
    API.get_or_init(search).as_ref().map_err(Clone::clone)
}

/// What an absent function gives in place of a handle.
///
/// # Safety
/// `errcode_ret` must be null or valid for a write.
unsafe fn no_handle<T>(errcode_ret: *mut cl_status) -> *mut T {
    if !errcode_ret.is_null() {
        // SAFETY: the caller's promise.
        unsafe { errcode_ret.write(NOT_SUPPORTED) };
    }
    std::ptr::null_mut()
}
