//! NVRTC, which compiles CUDA C++ at run time. It comes with the toolkit, and needs no GPU.

mod headers;
pub(crate) mod job;

use std::ffi::{CString, c_char};
use std::path::PathBuf;
use std::ptr;

use kernarg_cuda_sys::nvrtc::{self as sys, Api, nvrtcProgram, nvrtcResult};
use kernarg_hal::{ErrorKind, Explain, Result, bail, driver_error, error, fork};

use crate::Version;
pub use library::Library;

macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),*)) => {
        fork::check().and_then(|()| check(stringify!($function), $api.$function($($argument),*)))
    };
}

mod library;

/// Reads one of a program's outputs, whose size one function tells and whose bytes another.
macro_rules! output {
    ($program:expr, $size:ident, $contents:ident) => {{
        let Program { api, raw } = *$program;
        let mut size = 0;
        // SAFETY: the program is alive, and the buffer has the size that it asked for.
        unsafe {
            call!(api, $size(raw, &mut size))?;
            let mut bytes = vec![0u8; size];
            if size > 0 {
                call!(api, $contents(raw, bytes.as_mut_ptr().cast()))?;
            }
            bytes
        }
    }};
}

fn check(function: &'static str, status: nvrtcResult) -> Result<()> {
    tracing::trace!(target: "kernarg::driver", function, ?status);
    let kind = match status {
        nvrtcResult::NVRTC_SUCCESS => return Ok(()),
        nvrtcResult::NVRTC_ERROR_COMPILATION
        | nvrtcResult::NVRTC_ERROR_INVALID_OPTION
        | nvrtcResult::NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID => ErrorKind::Compile,
        nvrtcResult::NVRTC_ERROR_OUT_OF_MEMORY => ErrorKind::OutOfMemory,
        nvrtcResult::NVRTC_ERROR_INVALID_INPUT => ErrorKind::InvalidArgument,
        nvrtcResult::NVRTC_ERROR_BUILTIN_OPERATION_FAILURE => ErrorKind::NoRuntime,
        sys::NOT_SUPPORTED => ErrorKind::Unsupported,
        _ => ErrorKind::Driver,
    };
    Err(driver_error(kind, function, status, status.0.into()))
}

/// The library's version.
#[doc(alias = "nvrtcVersion")]
pub fn version() -> Result<Version> {
    Library::first()?.version()
}

/// The architectures that the library compiles for, oldest first: 90 is `sm_90`.
#[doc(alias = "nvrtcGetSupportedArchs")]
pub fn architectures() -> Result<Vec<u32>> {
    Library::first()?.architectures()
}

/// The folder with `cuda_fp16.h` and the toolkit's other headers, if they lie beside the library.
pub fn include_folder() -> Result<Option<PathBuf>> {
    Ok(Library::first()?.include_folder())
}

/// The `include` folder of the first of `roots` that has the toolkit's headers.
fn headers_under(roots: impl Iterator<Item = PathBuf>) -> Option<PathBuf> {
    let mut folders = roots.map(|root| root.join("include"));
    folders.find(|folder| folder.join("cuda_fp16.h").is_file())
}

/// One compiled source.
///
/// ```
/// # mod kernarg { pub use kernarg_toolchain as cuda; }
/// # fn main() -> kernarg_hal::Result<()> {
/// use kernarg::cuda::nvrtc;
///
/// # if nvrtc::version().is_err() { return Ok(()) }
/// let source = "template <int N> __global__ void set(int *x) { *x = N; }";
/// let program = nvrtc::Program::compile_with_names("set.cu", source, &[], &[], &["set<3>"])?;
/// assert!(program.ptx()?.contains(&program.lowered_name("set<3>")?));
/// # Ok(()) }
/// ```
#[doc(alias = "nvrtcProgram")]
pub struct Program {
    api: &'static Api,
    raw: nvrtcProgram,
}

// SAFETY: a program belongs to no thread.
unsafe impl Send for Program {}
// SAFETY: once compiled, it is only read.
unsafe impl Sync for Program {}

impl Program {
    /// Compiles `source`, which logs call `name`. Each header is a name to include and a text, and
    /// each option is one of NVRTC's, such as `--gpu-architecture=sm_90`.
    #[doc(alias = "nvrtcCreateProgram", alias = "nvrtcCompileProgram")]
    pub fn compile(
        name: &str,
        source: &str,
        headers: &[(&str, &str)],
        options: &[&str],
    ) -> Result<Self> {
        Self::compile_with_names(name, source, headers, options, &[])
    }

    /// As [`compile`](Self::compile), and instantiates each of `expressions`, such as
    /// `scale<float>`, for [`lowered_name`](Self::lowered_name).
    #[doc(alias = "nvrtcAddNameExpression")]
    pub fn compile_with_names(
        name: &str,
        source: &str,
        headers: &[(&str, &str)],
        options: &[&str],
        expressions: &[&str],
    ) -> Result<Self> {
        Self::compile_in(
            Library::first()?,
            name,
            source,
            headers,
            options,
            expressions,
        )
    }

    fn compile_in(
        Library(api): Library,
        name: &str,
        source: &str,
        headers: &[(&str, &str)],
        options: &[&str],
        expressions: &[&str],
    ) -> Result<Self> {
        let (name, source) = (c_string("the name", name)?, c_string("the source", source)?);
        let names = Strings::new("a header's name", headers.iter().map(|header| header.0))?;
        let texts = Strings::new("a header", headers.iter().map(|header| header.1))?;
        let options = Strings::new("an option", options.iter().copied())?;
        let mut raw = ptr::null_mut();
        // SAFETY: every string is terminated, and both lists have the count given.
        unsafe {
            call!(
                api,
                nvrtcCreateProgram(
                    &mut raw,
                    source.as_ptr(),
                    name.as_ptr(),
                    names.count,
                    texts.as_ptr(),
                    names.as_ptr()
                )
            )?;
        }
        let program = Self { api, raw };
        for expression in expressions {
            let expression = c_string("a name expression", expression)?;
            // SAFETY: the program is alive, and the string is terminated.
            unsafe { call!(api, nvrtcAddNameExpression(raw, expression.as_ptr()))? };
        }
        // SAFETY: the program is alive, and the list has the count given.
        match unsafe {
            call!(
                api,
                nvrtcCompileProgram(raw, options.count, options.as_ptr())
            )
        } {
            Ok(()) => Ok(program),
            Err(error) => Err(error.with_log(program.log().unwrap_or_default())),
        }
    }

    /// The compiler's warnings.
    #[doc(alias = "nvrtcGetProgramLog")]
    pub fn log(&self) -> Result<String> {
        Ok(text(&output!(
            self,
            nvrtcGetProgramLogSize,
            nvrtcGetProgramLog
        )))
    }

    /// The PTX, of this NVRTC's version. An older driver refuses it, but may take the cubin.
    #[doc(alias = "nvrtcGetPTX")]
    pub fn ptx(&self) -> Result<String> {
        Ok(text(&output!(self, nvrtcGetPTXSize, nvrtcGetPTX)))
    }

    /// The machine code, if the options named an `sm_` architecture.
    #[doc(alias = "nvrtcGetCUBIN")]
    pub fn cubin(&self) -> Result<Option<Vec<u8>>> {
        if !self.api.has("nvrtcGetCUBIN") {
            return Ok(None);
        }
        let cubin = output!(self, nvrtcGetCUBINSize, nvrtcGetCUBIN);
        Ok((!cubin.is_empty()).then_some(cubin))
    }

    /// The symbol for one of the expressions that the program was compiled with.
    #[doc(alias = "nvrtcGetLoweredName")]
    pub fn lowered_name(&self, expression: &str) -> Result<String> {
        let expression = c_string("the name expression", expression)?;
        let mut name = ptr::null();
        // SAFETY: the program is alive, and so is the terminated string that it gives.
        unsafe {
            call!(
                self.api,
                nvrtcGetLoweredName(self.raw, expression.as_ptr(), &mut name)
            )?;
            Ok(std::ffi::CStr::from_ptr(name)
                .to_string_lossy()
                .into_owned())
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: `self` owns the program.
        let _ = unsafe { call!(self.api, nvrtcDestroyProgram(&mut self.raw)) };
    }
}

impl std::fmt::Debug for Program {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Program").field(&self.raw).finish()
    }
}

fn c_string(what: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| error!(InvalidArgument, "{what} holds a NUL character"))
}

/// The text in a buffer that NVRTC filled, up to the first NUL.
fn text(buffer: &[u8]) -> String {
    let text = buffer.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text).into_owned()
}

/// A C array of C strings.
struct Strings {
    _owned: Vec<CString>,
    pointers: Vec<*const c_char>,
    count: i32,
}

impl Strings {
    fn new<'a>(what: &str, texts: impl Iterator<Item = &'a str>) -> Result<Self> {
        let owned = texts
            .map(|text| c_string(what, text))
            .collect::<Result<Vec<_>>>()?;
        let Ok(count) = owned.len().try_into() else {
            bail!(
                OutOfRange,
                "{} strings are more than NVRTC can count",
                owned.len()
            );
        };
        let pointers = owned.iter().map(|text| text.as_ptr()).collect();
        Ok(Self {
            _owned: owned,
            pointers,
            count,
        })
    }

    fn as_ptr(&self) -> *const *const c_char {
        self.pointers
            .first()
            .map_or(ptr::null(), |_| self.pointers.as_ptr())
    }
}
