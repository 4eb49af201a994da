//! AMD's code object manager, which compiles and links for AMD GPUs. It needs no GPU.
//!
//! The constants have the numbers of comgr 2. Version 3 (ROCm 6.4) renumbered the actions and the
//! languages, so pass those through [`Api::action`] and [`Api::language`].
//!
//! ```
//! use kernarg_hsa_sys::comgr::{self, amd_comgr_action_kind_t as Action};
//!
//! if let Ok(api) = comgr::load() {
//!     let link = api.action(Action::AMD_COMGR_ACTION_LINK_BC_TO_BC);
//!     assert_eq!(link.map(|action| action.0), Some(if api.version().0 == 2 { 4 } else { 3 }));
//! }
//! ```

#[rustfmt::skip]
mod generated;
mod numbering;

use std::sync::OnceLock;

use kernarg_loader::{LoadError, Search};

pub use generated::*;

/// What a function gives that the library lacks. comgr has no such code, so this one is ours.
pub const NOT_SUPPORTED: amd_comgr_status_t =
    amd_comgr_status_t::AMD_COMGR_STATUS_ERROR_NOT_SUPPORTED;

kernarg_loader::c_api! {
    /// comgr's functions, from [`load`].
    pub struct Api, status amd_comgr_status_t
}

const SEARCH: Search<'_> = Search {
    what: "comgr library",
    variable: Some("KERNARG_COMGR_LIBRARY"),
    names: if cfg!(windows) {
        &["amd_comgr_3.dll", "amd_comgr_2.dll", "amd_comgr.dll"]
    } else if cfg!(target_vendor = "apple") {
        &["libamd_comgr.dylib"]
    } else {
        &["libamd_comgr.so.3", "libamd_comgr.so.2", "libamd_comgr.so"]
    },
    wheels: &[],
    install: "Install comgr (Debian: libamd-comgr2; AMD's packages: comgr)",
    entry: "amd_comgr_get_version",
    lookalike: None,
    veto: kernarg_loader::veto_comgr,
    symbols: generated::symbols::Api::SYMBOLS,
    ..crate::SEARCH
};

/// Finds comgr 2 or 3. Later calls give the first one's result.
///
/// `KERNARG_COMGR_LIBRARY` names one exact file in place of the search.
///
/// Some distributions' comgr cannot share a process with PoCL or Mesa's OpenCL: LLVM would abort.
/// Such a comgr is refused once one of those has started.
///
/// # Errors
/// If no library of those versions is found. The error lists all that were tried.
pub fn load() -> Result<&'static Api, LoadError> {
    static API: OnceLock<Result<Api, LoadError>> = OnceLock::new();
    // SAFETY: a library under comgr's name is trusted to be one.
    let search = || unsafe { SEARCH.run(|table, library| check(Api { table, library })) };
    API.get_or_init(search).as_ref().map_err(Clone::clone)
}

fn check(api: Api) -> Result<Api, String> {
    match api.version() {
        (2 | 3, _) => Ok(api),
        (major, minor) => Err(format!(
            "version {major}.{minor}, but only the constants of 2 and 3 are known"
        )),
    }
}

impl Api {
    /// The major and minor version of the library's interface.
    #[doc(alias = "amd_comgr_get_version")]
    pub fn version(&self) -> (usize, usize) {
        let (mut major, mut minor) = (0, 0);
        // SAFETY: both are valid for a write.
        unsafe { self.amd_comgr_get_version(&raw mut major, &raw mut minor) };
        (major, minor)
    }
}
