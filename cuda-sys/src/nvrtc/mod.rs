//! NVRTC, which compiles CUDA C at run time. It comes with the toolkit, and needs no GPU.
//!
//! ```
//! if let Ok(api) = kernarg_cuda_sys::nvrtc::load() {
//!     let (mut major, mut minor) = (0, 0);
//!     // SAFETY: both are valid for a write.
//!     let status = unsafe { api.nvrtcVersion(&mut major, &mut minor) };
//!     println!("NVRTC {major}.{minor}: {status}");
//! }
//! ```

#[rustfmt::skip]
mod generated;

use std::sync::OnceLock;

use kernarg_loader::{LoadError, Search};

pub use generated::*;

/// What a function gives that the library lacks. NVRTC has no such code, so this one is ours.
pub const NOT_SUPPORTED: nvrtcResult = nvrtcResult::NVRTC_ERROR_NOT_SUPPORTED;

kernarg_loader::c_api! {
    /// NVRTC's functions, from [`load`].
    pub struct Api, status nvrtcResult
}

const SEARCH: Search<'_> = Search {
    what: "NVRTC library",
    variable: Some("KERNARG_NVRTC_LIBRARY"),
    names: if cfg!(windows) {
        &[
            "nvrtc64_130_0.dll",
            "nvrtc64_120_0.dll",
            "nvrtc64_112_0.dll",
            "nvrtc64_111_0.dll",
            "nvrtc64_110_0.dll",
        ]
    } else if cfg!(target_vendor = "apple") {
        &["libnvrtc.dylib"]
    } else {
        &[
            "libnvrtc.so.13",
            "libnvrtc.so.12",
            "libnvrtc.so.11.2",
            "libnvrtc.so.11.1",
            "libnvrtc.so.11.0",
            "libnvrtc.so",
        ]
    },
    roots: &["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX"],
    prefers_roots: false,
    folders: &["/usr/local/cuda/lib64", "/opt/cuda/lib64"],
    wheels: &["nvidia/cu13", "nvidia/cuda_nvrtc"],
    install: "Install the CUDA toolkit, or NVRTC alone (the package `cuda-nvrtc`)",
    entry: "nvrtcVersion",
    lookalike: None,
    veto: |_| None,
    symbols: generated::symbols::Api::SYMBOLS,
    linked: None,
};

/// Finds NVRTC, the newest first. Later calls give the first one's result.
///
/// `KERNARG_NVRTC_LIBRARY` names one exact file in place of the search.
///
/// # Errors
/// If no working library is found. The error lists all that were tried.
pub fn load() -> Result<&'static Api, LoadError> {
    static API: OnceLock<Result<Api, LoadError>> = OnceLock::new();
    // SAFETY: a library under NVRTC's name is trusted to be one.
    let search = || unsafe { SEARCH.run(|table, library| check(Api { table, library })) };
    API.get_or_init(search).as_ref().map_err(Clone::clone)
}

/// Searches as [`load`] does, for one that `suits`. Each call searches again.
#[doc(hidden)]
pub fn load_where(suits: impl Fn(&Api) -> bool) -> Option<Api> {
    let accept = |table, library| {
        let api = check(Api { table, library })?;
        suits(&api)
            .then_some(api)
            .ok_or_else(|| "does not suit".to_owned())
    };
    // SAFETY: a library under NVRTC's name is trusted to be one.
    unsafe { SEARCH.run(accept) }.ok()
}

fn check(api: Api) -> Result<Api, String> {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: both are valid for a write.
    let status = unsafe { api.nvrtcVersion(&raw mut major, &raw mut minor) };
    if status != nvrtcResult::NVRTC_SUCCESS || major == 0 {
        return Err(format!(
            "has no version, like the toolkit's link-time stub (nvrtcVersion gave {status})"
        ));
    }
    // NVRTC asks Windows for this by its bare name, which finds it beside NVRTC only if it is loaded.
    if cfg!(windows) {
        let builtins = format!("nvrtc-builtins64_{major}{minor}.dll");
        // SAFETY: it is a part of the library that is trusted.
        unsafe { kernarg_loader::open_beside(api.library(), &builtins, "getArchBuiltins") };
    }
    Ok(api)
}
