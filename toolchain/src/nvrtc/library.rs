//! Which of the installed releases of NVRTC to use.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use kernarg_hal::sync::lock;
use kernarg_hal::{Result, error, fork};
use kernarg_readers::Sm;

use super::sys::{self, Api};
use super::{check, headers_under};
use crate::Version;

/// One release.
#[derive(Clone, Copy, Debug)]
pub struct Library(pub(super) &'static Api);

impl Library {
    /// The newest in the first place that has any.
    pub fn first() -> Result<Self> {
        fork::watch()?;
        sys::load()
            .map(Self)
            .map_err(|cause| error!(NoRuntime, "{cause}"))
    }

    /// The first that still compiles for `gpu`, and is not of a later major version than the `driver` that will
    /// load its code. If there is none, it is [the first](Self::first), whose failure then tells what is wrong.
    pub fn suiting(gpu: Sm, driver: Option<Version>) -> Result<Self> {
        type Need = (u32, Option<u32>);
        static OTHERS: Mutex<Vec<(Need, Library)>> = Mutex::new(Vec::new());
        let (first, need) = (
            Self::first()?,
            (gpu.number(), driver.map(|driver| driver.major)),
        );
        let suits = |api: &Api| {
            let is_loadable =
                version(api).is_ok_and(|own| need.1.is_none_or(|major| own.major <= major));
            is_loadable
                && architectures(api).is_ok_and(|known| known.iter().any(|&sm| sm <= need.0))
        };
        if suits(first.0) {
            return Ok(first);
        }
        let mut others = lock(&OTHERS);
        if let Some((_, library)) = others.iter().find(|(known, _)| *known == need) {
            return Ok(*library);
        }
        let library = sys::load_where(suits).map_or(first, |api| Self(Box::leak(Box::new(api))));
        others.push((need, library));
        Ok(library)
    }

    /// The file that was opened.
    pub fn path(self) -> &'static Path {
        self.0.library().path()
    }

    /// Its version.
    pub fn version(self) -> Result<Version> {
        version(self.0)
    }

    /// The architectures that it compiles for, oldest first.
    pub fn architectures(self) -> Result<Vec<u32>> {
        architectures(self.0)
    }

    pub(super) fn include_folder(self) -> Option<PathBuf> {
        let library = self.path().canonicalize().ok()?;
        headers_under(library.ancestors().skip(2).take(2).map(PathBuf::from))
    }
}

fn version(api: &Api) -> Result<Version> {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the call only writes its results.
    unsafe { call!(api, nvrtcVersion(&mut major, &mut minor))? };
    Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs()))
}

fn architectures(api: &Api) -> Result<Vec<u32>> {
    if !api.has("nvrtcGetSupportedArchs") {
        // What 11.0 and 11.1, which do not tell, have in common.
        return Ok(vec![35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80]);
    }
    let mut count = 0;
    // SAFETY: the first call only writes its result, and the second that many numbers.
    unsafe {
        call!(api, nvrtcGetNumSupportedArchs(&mut count))?;
        let mut numbers = vec![0; count.unsigned_abs() as usize];
        call!(api, nvrtcGetSupportedArchs(numbers.as_mut_ptr()))?;
        Ok(numbers.into_iter().map(i32::unsigned_abs).collect())
    }
}
