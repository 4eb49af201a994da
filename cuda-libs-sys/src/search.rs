//! What the searches for all the libraries share.

use std::ffi::c_int;
use std::fmt;

use crate::types::libraryPropertyType;

/// The oldest CUDA whose libraries the bindings are checked against.
const OLDEST_CUDA: u32 = 12;

/// A library's own version, which need not be that of the CUDA that it came with.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    /// `ask` writes one part, and tells whether it could.
    pub(crate) fn from_parts(
        ask: impl Fn(libraryPropertyType, *mut c_int) -> bool,
    ) -> Option<Self> {
        let part = |which| {
            let mut value = -1;
            ask(which, &raw mut value).then(|| value.try_into().ok())?
        };
        Some(Self {
            major: part(libraryPropertyType::MAJOR_VERSION)?,
            minor: part(libraryPropertyType::MINOR_VERSION)?,
            patch: part(libraryPropertyType::PATCH_LEVEL)?,
        })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

/// The version of a library that this machine can use, or why it cannot. `cuda` gives the major
/// version of the CUDA that it was built for, if that is known.
pub(crate) fn accept(
    version: Option<Version>,
    cuda: impl FnOnce(Version) -> Option<u32>,
) -> Result<Version, String> {
    let Some(version) = version.filter(|version| version.major > 0) else {
        return Err("has no version, like the toolkit's link-time stub".to_owned());
    };
    let Some(cuda) = cuda(version) else {
        return Ok(version);
    };
    let built = format!("version {version} is for CUDA {cuda}");
    match driver_cuda() {
        _ if cuda < OLDEST_CUDA => Err(format!("{built}, and {OLDEST_CUDA} is the oldest served")),
        Some(driver) if driver < cuda => Err(format!("{built}, but the driver is for {driver}")),
        _ => Ok(version),
    }
}

/// The major version of the newest CUDA that the driver runs, if there is a driver.
fn driver_cuda() -> Option<u32> {
    let (api, mut version) = (kernarg_cuda_sys::load().ok()?, -1);
    // SAFETY: `version` is valid for a write.
    let _ = unsafe { api.cuDriverGetVersion(&raw mut version) };
    Some(u32::try_from(version).ok()? / 1000)
}

/// The version that a library's `GetProperty` function gives.
macro_rules! properties {
    ($api:ident.$function:ident) => {
        // SAFETY: `value` is valid for a write.
        crate::Version::from_parts(|part, value| unsafe { $api.$function(part, value) }.0 == 0)
    };
}

/// A library's `Api` and `load`.
macro_rules! library {
    (
        $what:literal $(, status $status:ty)?;
        variable: $variable:literal,
        linux: $linux:expr,
        windows: $windows:expr,
        wheels: $wheels:expr,
        package: $package:literal,
        entry: $entry:ident,
        version: $version:expr,
        cuda: $cuda:expr,
    ) => {
        kernarg_loader::c_api! {
            #[doc = concat!("The functions of ", $what, ", from [`load`].")]
            pub struct Api $(, status $status)?;
            version: crate::Version
        }

        impl Api {
            /// The version of the library that was loaded.
            pub fn version(&self) -> crate::Version {
                self.version
            }
        }

        #[doc = concat!("Finds ", $what, ", the newest first. Later calls give the first one's result.")]
        ///
        /// One that needs a newer driver is passed over, so this loads the driver if there is one.
        #[doc = concat!("`", $variable, "` names one exact file in place of the search.")]
        ///
        /// # Errors
        /// If no usable library is found. The error lists all that were tried.
        pub fn load() -> Result<&'static Api, crate::LoadError> {
            const SEARCH: kernarg_loader::Search<'_> = kernarg_loader::Search {
                what: concat!($what, " library"),
                variable: Some($variable),
                names: if cfg!(windows) { &$windows } else { &$linux },
                roots: &["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX"],
                prefers_roots: false,
                folders: &["/usr/local/cuda/lib64", "/opt/cuda/lib64"],
                wheels: &$wheels,
                install: concat!(
                    "Install ", $what, " from NVIDIA, with conda (`", $package, "`) or with pip"
                ),
                entry: stringify!($entry),
                lookalike: None,
                veto: |_| None,
                symbols: generated::symbols::Api::SYMBOLS,
                linked: None,
            };
            static API: std::sync::OnceLock<Result<Api, crate::LoadError>> =
                std::sync::OnceLock::new();
            let version_of: fn(&Api) -> Option<crate::Version> = $version;
            let cuda_of: fn(&Api, crate::Version) -> Option<u32> = $cuda;
            let accept = |table, library| {
                let version = crate::Version { major: 0, minor: 0, patch: 0 };
                let api = Api { table, library, version };
                let version = crate::search::accept(version_of(&api), |v| cuda_of(&api, v))?;
                Ok(Api { version, ..api })
            };
            // SAFETY: a library under this name is trusted to be the vendor's.
            let search = || unsafe { SEARCH.run(accept) };
            API.get_or_init(search).as_ref().map_err(Clone::clone)
        }
    };
}

pub(crate) use {library, properties};
