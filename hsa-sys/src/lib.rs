//! Raw bindings to the HSA runtime (ROCr) and to [comgr], loaded at run time.
//!
//! They cover `hsa.h`, the AMD, image and finalizer extensions, and the
//! [AMD loader's table](Api::amd_loader). Building needs no ROCm.
//!
//! ```
//! use kernarg_hsa_sys::hsa_status_t;
//!
//! match kernarg_hsa_sys::load() {
//!     // SAFETY: each successful `hsa_init` is matched by one `hsa_shut_down`.
//!     Ok(api) => unsafe {
//!         match api.hsa_init() {
//!             hsa_status_t::HSA_STATUS_SUCCESS => println!("started: {}", api.hsa_shut_down()),
//!             status => println!("no GPU: {status}"),
//!         }
//!     },
//!     Err(error) => println!("{error}"),
//! }
//! ```
//!
//! With the feature `link`, the program is linked with the runtime that pkg-config names. [`load`]
//! then takes that one, and the functions are also free functions of this crate.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("these bindings are for 64-bit targets, as ROCm is");

pub mod comgr;
mod companions;
mod extensions;
#[rustfmt::skip]
mod generated;

use std::sync::OnceLock;

use kernarg_loader::Search;

pub use companions::Companion;
pub use generated::*;
pub use kernarg_loader::{Attempt, Failure, Library, LoadError, Origin};

/// What a function gives that the runtime lacks.
pub const NOT_SUPPORTED: hsa_status_t = hsa_status_t::HSA_STATUS_ERROR_NOT_SUPPORTED;

kernarg_loader::c_api! {
    /// The HSA runtime's functions, from [`load`].
    pub struct Api, status hsa_status_t
}

const SEARCH: Search<'_> = Search {
    what: "HSA runtime",
    variable: Some("KERNARG_HSA_LIBRARY"),
    names: if cfg!(windows) {
        &["hsa-runtime64.dll"]
    } else if cfg!(target_vendor = "apple") {
        &["libhsa-runtime64.dylib"]
    } else {
        &["libhsa-runtime64.so.1", "libhsa-runtime64.so"]
    },
    roots: &["ROCM_PATH", "HIP_PATH"],
    prefers_roots: true,
    folders: &["/opt/rocm/lib", "/opt/rocm/lib64", "/run/opengl-driver/lib"],
    wheels: &[],
    install: "Install ROCm's runtime (Debian: libhsa-runtime64-1; AMD's packages: hsa-rocr)",
    entry: "hsa_init",
    lookalike: Some(("hsaKmtOpenKFD", "the thunk below the runtime")),
    veto: |_| None,
    symbols: generated::symbols::Api::SYMBOLS,
    linked: None,
};

/// Finds the runtime, without starting it. Later calls give the first one's result.
///
/// `KERNARG_HSA_LIBRARY` names one exact file in place of the search. The functions on signals and
/// queue indices have no way to report their absence, so a library without them is refused.
///
/// # Errors
/// If no usable library is found. The error lists all that were tried.
pub fn load() -> Result<&'static Api, LoadError> {
    static API: OnceLock<Result<Api, LoadError>> = OnceLock::new();
    let search = || {
        let search = SEARCH;
        #[cfg(feature = "link")]
        let search = search.linked(hsa_init as *const _);
        // SAFETY: a library under the runtime's name is trusted to be one.
        unsafe { search.run(|table, library| Ok(Api { table, library })) }
    };
    API.get_or_init(search).as_ref().map_err(Clone::clone)
}
