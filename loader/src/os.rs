//! The system's loader.

use std::ffi::{OsString, c_void};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use crate::table::Function;
use crate::{Failure, Library};

/// The variable that lists folders of libraries.
pub(crate) const PATH_VARIABLE: &str = if cfg!(windows) {
    "PATH"
} else if cfg!(target_vendor = "apple") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// Where the system keeps libraries. Its loader knows them, but stops at the first file of the
/// right name, even a useless one.
pub(crate) fn system_folders() -> Vec<PathBuf> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let debian = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
    [&debian, "/usr/lib64", "/usr/lib"]
        .map(PathBuf::from)
        .into()
}

/// A variable that says where code is, unless it is empty or the program has more rights than its
/// user.
pub(crate) fn variable(name: &str) -> Option<OsString> {
    #[cfg(target_os = "linux")]
    // SAFETY: `getauxval` takes any number.
    if unsafe { libc::getauxval(libc::AT_SECURE) } != 0 {
        return None;
    }
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// An open library, which is closed on drop.
#[derive(Debug)]
pub(crate) struct Handle(libloading::Library);

impl Handle {
    /// Opens an absolute path or a bare name.
    ///
    /// # Safety
    /// The library's initialisers and finalisers must be safe to run.
    pub(crate) unsafe fn open(path: &Path) -> Result<Self, Failure> {
        // Binding now makes an unresolved symbol an error here, and not an abort at some call.
        #[cfg(unix)]
        // SAFETY: the caller vouches for the library.
        let opened = unsafe {
            libloading::os::unix::Library::open(Some(path), libc::RTLD_NOW | libc::RTLD_LOCAL)
        };
        // A file's dependencies are sought beside it, and a bare name never in the working directory.
        #[cfg(windows)]
        // SAFETY: the caller vouches for the library.
        let opened = unsafe {
            use libloading::os::windows;
            let flags = if path.is_absolute() {
                windows::LOAD_WITH_ALTERED_SEARCH_PATH
            } else {
                windows::LOAD_LIBRARY_SEARCH_DEFAULT_DIRS
            };
            windows::Library::load_with_flags(path, flags)
        };
        opened
            .map(|library| Self(library.into()))
            .map_err(|error| explain(path, &error))
    }

    pub(crate) fn function(&self, name: &str) -> Option<Function> {
        // SAFETY: this only takes the address; a call goes through the function's own type.
        unsafe { self.0.get::<Option<Function>>(name) }
            .ok()
            .and_then(|symbol| *symbol)
    }
}

/// Opens, for good, the library `name` in the folder where `library` really lies. Gives the address of its `symbol`.
///
/// # Safety
/// A library of that name must be safe to open.
pub unsafe fn open_beside(library: &Library, name: &str, symbol: &str) -> Option<*const c_void> {
    let real = library.path().canonicalize().ok()?;
    // SAFETY: the caller's promise.
    let handle = ManuallyDrop::new(unsafe { Handle::open(&real.with_file_name(name)) }.ok()?);
    handle
        .function(symbol)
        .map(|address| address as *const c_void)
}

/// The file that holds `address`.
#[cfg(unix)]
pub(crate) fn file_of(address: *const c_void) -> Option<PathBuf> {
    use std::ffi::{CStr, OsStr};
    use std::os::unix::ffi::OsStrExt;
    // SAFETY: `Dl_info` is plain data. On success its file name is null or a C string, which lasts
    // as long as the library that the caller holds open.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(address, &raw mut info) != 0 && !info.dli_fname.is_null())
            .then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into())
    }
}

#[cfg(not(unix))]
pub(crate) fn file_of(_: *const c_void) -> Option<PathBuf> {
    None
}

fn explain(path: &Path, error: &libloading::Error) -> Failure {
    let text =
        std::error::Error::source(error).map_or_else(|| error.to_string(), |e| e.to_string());
    let name = path.to_string_lossy();
    // glibc's words, then musl's. Both name the file that is absent, which may be a dependency.
    let absent = (text.strip_suffix(": cannot open shared object file: No such file or directory"))
        .or_else(|| {
            Some(
                text.strip_prefix("Error loading shared library ")?
                    .split_once(": No such")?
                    .0,
            )
        });
    match absent {
        Some(absent) if absent == name => Failure::NotFound,
        Some(absent) => Failure::CannotOpen(format!("needs {absent}, which was not found")),
        // Windows and macOS do not say which file they miss.
        None if text.ends_with("(os error 126)") || text.contains("(no such file") => {
            if path.is_file() {
                Failure::CannotOpen(format!("a library that it needs was not found: {text}"))
            } else {
                Failure::NotFound
            }
        }
        None => Failure::CannotOpen(text.trim_start_matches(&format!("{name}: ")).to_owned()),
    }
}
