//! The installed implementations of OpenCL.

use std::fmt;
use std::sync::{Mutex, OnceLock};

use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Explain, Result, bail, error, fork};

use super::Device;
use super::call::{self, Driver, call, query};
use super::sys::{self, *};
use super::turns::Threads;

/// A version of OpenCL or of OpenCL C.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Version {
    /// The number before the dot.
    pub major: u32,
    /// The number after it.
    pub minor: u32,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// Reads text such as `OpenCL C 1.2 PoCL`. Text with no version counts as the oldest.
    pub(super) fn parse(text: &str) -> Self {
        let version = text.split_whitespace().find_map(|word| {
            let (major, rest) = word.split_once('.')?;
            let minor = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            Some(Self::new(major.parse().ok()?, minor.parse().ok()?))
        });
        version.unwrap_or(Self::new(1, 0))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// The platforms whose habits we know.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Implementation {
    Nvidia,
    Oclgrind,
    Pocl,
    Rusticl,
    Other,
}

/// One vendor's implementation of OpenCL.
#[doc(alias = "cl_platform_id")]
#[derive(Clone, Copy)]
pub struct Platform(&'static Details);

/// Those that answer, and what is wrong with each of the others.
static PLATFORMS: Lazy<(Vec<Details>, Vec<String>)> = Lazy::new();

struct Details {
    driver: Driver,
    raw: cl_platform_id,
    name: String,
    version: Version,
    implementation: Implementation,
    extensions: OnceLock<Extensions>,
}

// SAFETY: a platform's id is a constant that any thread may use.
unsafe impl Send for Details {}
// SAFETY: as above.
unsafe impl Sync for Details {}

impl Platform {
    /// Loads OpenCL and lists its platforms. One that does not answer is left out, and having none
    /// is an error that says what to install.
    #[doc(alias = "clGetPlatformIDs")]
    pub fn all() -> Result<Vec<Self>> {
        fork::watch()?;
        Ok(PLATFORMS.get_or_try(list)?.0.iter().map(Self).collect())
    }

    /// Why [`Self::all`] left out each platform that it did.
    pub(crate) fn broken() -> &'static [String] {
        PLATFORMS.get().map_or(&[], |(_, broken)| broken)
    }

    /// The platform whose id is `raw`.
    pub fn from_raw(raw: cl_platform_id) -> Result<Self> {
        let found = Self::all()?
            .into_iter()
            .find(|platform| platform.0.raw == raw);
        found.ok_or_else(|| {
            error!(
                InvalidArgument,
                "{raw:?} is not a platform of the OpenCL library in use"
            )
            .advice("If another library is loaded too, name it in KERNARG_OPENCL_LIBRARY.")
        })
    }

    /// The platform's id.
    pub fn as_raw(&self) -> cl_platform_id {
        self.0.raw
    }

    /// The raw functions.
    pub fn api(&self) -> &'static Api {
        self.0.driver.raw
    }

    /// The raw functions of this platform's extensions.
    pub fn extension_api(&self) -> Result<&'static Extensions> {
        fork::check()?;
        // SAFETY: the id came from this library.
        Ok(self
            .0
            .extensions
            .get_or_init(|| unsafe { self.api().extensions(self.0.raw) }))
    }

    /// The platform's name.
    pub fn name(&self) -> &'static str {
        &self.0.name
    }

    /// The version of OpenCL that it implements.
    pub fn version(&self) -> Version {
        self.0.version
    }

    /// A property that is text, such as `CL_PLATFORM_VENDOR`.
    #[doc(alias = "clGetPlatformInfo")]
    pub fn info_text(&self, name: cl_platform_info) -> Result<String> {
        // SAFETY: platforms live as long as the process.
        unsafe { query!(self.0.driver, clGetPlatformInfo(self.0.raw, name)) }.text()
    }

    /// Its devices, of which there may be none.
    #[doc(alias = "clGetDeviceIDs")]
    pub fn devices(&self) -> Result<Vec<Device>> {
        // PoCL finds its devices in the first call, and tells concurrent ones that it has none.
        static LISTING: Mutex<()> = Mutex::new(());
        fork::check()?;
        let _alone = lock(&LISTING);
        // SAFETY: platforms live as long as the process, and `handles` sizes the list.
        let listed = call::handles(|capacity, list, count| unsafe {
            let all = CL_DEVICE_TYPE_ALL;
            call!(
                self.0.driver,
                clGetDeviceIDs(self.0.raw, all, capacity, list, count)
            )
        });
        match listed {
            Err(error) if call::is(&error, CL_DEVICE_NOT_FOUND) => Ok(Vec::new()),
            // SAFETY: the platform has just listed them.
            listed => Ok(listed?
                .into_iter()
                .map(|raw| unsafe { Device::root(*self, raw) })
                .collect()),
        }
    }

    pub(super) fn driver(&self) -> &'static Driver {
        &self.0.driver
    }

    pub(crate) fn implementation(&self) -> Implementation {
        self.0.implementation
    }

    /// Whether `function`, which came with `version`, can be called. A loader exports every
    /// function that it knows, and jumps to null where the platform is older.
    pub(super) fn offers(&self, function: &str, version: Version) -> bool {
        self.0.version >= version && self.api().has(function)
    }

    /// Fails unless the platform has `version`, which `what` came with.
    #[inline]
    pub(super) fn require(&self, what: &str, version: Version) -> Result<()> {
        if self.0.version < version {
            bail!(
                Unsupported,
                "{what} needs OpenCL {version}, but {} has {}",
                self.0.name,
                self.0.version
            );
        }
        Ok(())
    }
}

impl PartialEq for Platform {
    fn eq(&self, other: &Self) -> bool {
        self.0.raw == other.0.raw
    }
}

impl Eq for Platform {}

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Platform").field(&self.0.name).finish()
    }
}

/// For a raw handle whose platform is not known yet: the driver that asks the most care.
pub(super) fn driver() -> Result<&'static Driver> {
    let drivers = Platform::all()?
        .into_iter()
        .map(|platform| platform.driver());
    let driver = drivers.max_by_key(|driver| driver.threads);
    driver.ok_or_else(|| error!(NoDevice, "there is no OpenCL platform"))
}

/// At least one platform.
fn list() -> Result<(Vec<Details>, Vec<String>)> {
    #[cfg(unix)]
    let _filenames = Filenames::keep();
    let api = sys::load().map_err(|why| error!(NoRuntime, "{why}"))?;
    let driver = Driver {
        raw: api,
        threads: Threads::EachAlone,
    };
    // SAFETY: `handles` sizes the list.
    let listed = call::handles(|capacity, list, count| unsafe {
        call!(driver, clGetPlatformIDs(capacity, list, count))
    });
    let ids = match listed {
        Err(error) if call::is(&error, CL_PLATFORM_NOT_FOUND_KHR) => Vec::new(),
        listed => listed?,
    };
    if ids.is_empty() {
        let library = api.library().path().display();
        let advice = match std::env::var_os("OCL_ICD_VENDORS") {
            Some(vendors) => format!("OCL_ICD_VENDORS limits it to {}.", vendors.display()),
            None => {
                "Install your GPU's OpenCL driver, or PoCL (pocl-opencl-icd) for the CPU.".into()
            }
        };
        return Err(error!(NoDevice, "{library} finds no OpenCL platform").advice(advice));
    }
    let (mut platforms, mut broken) = (Vec::new(), Vec::new());
    for (index, raw) in ids.into_iter().enumerate() {
        match describe(driver, raw) {
            Ok(platform) => platforms.push(platform),
            Err(why) => {
                // SAFETY: the library has just given the id.
                let name =
                    unsafe { query!(driver, clGetPlatformInfo(raw, CL_PLATFORM_NAME)) }.text();
                broken.push(format!(
                    "{}: {why}",
                    name.unwrap_or(format!("platform {index}"))
                ));
            }
        }
    }
    if platforms.is_empty() {
        return Err(error!(
            NoDevice,
            "no OpenCL platform answers\n  {}",
            broken.join("\n  ")
        ));
    }
    Ok((platforms, broken))
}

fn describe(driver: Driver, raw: cl_platform_id) -> Result<Details> {
    // SAFETY: `list` has just had the id from this library.
    let text = |name| unsafe { query!(driver, clGetPlatformInfo(raw, name)) }.text();
    let name = text(CL_PLATFORM_NAME)?;
    let implementation = match name.as_str() {
        "NVIDIA CUDA" => Implementation::Nvidia,
        "Oclgrind" => Implementation::Oclgrind,
        "Portable Computing Language" => Implementation::Pocl,
        "rusticl" => Implementation::Rusticl,
        _ => Implementation::Other,
    };
    let threads = match implementation {
        Implementation::Nvidia => Threads::MemoryAlone,
        Implementation::Oclgrind => Threads::EachAlone,
        _ => Threads::Safe,
    };
    Ok(Details {
        driver: Driver { threads, ..driver },
        raw,
        version: Version::parse(&text(CL_PLATFORM_VERSION)?),
        implementation,
        name,
        extensions: OnceLock::new(),
    })
}

/// Mends `OCL_ICD_FILENAMES` on drop. The loader in NVIDIA's toolkit splits it in place, after which
/// child processes would find only the first platform.
#[cfg(unix)]
struct Filenames(Vec<*mut std::ffi::c_char>);

#[cfg(unix)]
impl Filenames {
    fn keep() -> Self {
        let mut colons = Vec::new();
        // SAFETY: a value is a C string, which lives until the variable is changed. Changing it
        // while another thread may read it is itself unsound.
        unsafe {
            let value = libc::getenv(c"OCL_ICD_FILENAMES".as_ptr());
            if !value.is_null() {
                let bytes = (0..libc::strlen(value)).map(|at| value.add(at));
                colons.extend(bytes.filter(|byte| byte.read() as u8 == b':'));
            }
        }
        Self(colons)
    }
}

#[cfg(unix)]
impl Drop for Filenames {
    fn drop(&mut self) {
        for &colon in &self.0 {
            // SAFETY: the value is live as in `keep`, and only what the loader wrote is written.
            unsafe {
                if colon.read() == 0 {
                    colon.write(b':' as _);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn versions_are_read_from_vendors_text() {
        assert_eq!(
            Version::parse("OpenCL 3.0 CUDA 13.0.97"),
            Version::new(3, 0)
        );
        assert_eq!(
            Version::parse("OpenCL C 1.2 (Oclgrind 21.10)"),
            Version::new(1, 2)
        );
        assert_eq!(Version::parse("OpenCL 2.1(Build 0)"), Version::new(2, 1));
        assert_eq!(Version::parse("nonsense."), Version::new(1, 0));
    }
}
