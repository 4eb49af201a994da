//! The one error type.

use std::fmt;
use std::sync::Arc;

/// The result of a kernarg call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in terms that are the same on every runtime.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A runtime's library or compiler was not found, or is of no use.
    NoRuntime,
    /// The runtime has no device, or none fits what was asked.
    NoDevice,
    /// An argument is wrong in a way that no other kind describes.
    InvalidArgument,
    /// A range, length or grid is outside a buffer or a limit, or overflows.
    OutOfRange,
    /// A handle was used with a device that it does not belong to.
    WrongDevice,
    /// Device or host memory ran out.
    OutOfMemory,
    /// This device or driver cannot do what was asked.
    Unsupported,
    /// Source did not compile or link; see [`Error::log`].
    Compile,
    /// An image is damaged, or is not code at all.
    InvalidCode,
    /// No kernel or global has that name.
    NotFound,
    /// A `#[kernel]` indexed out of range or divided by zero. The device is still usable.
    KernelFault,
    /// The device faulted, and all later work on it fails.
    DeviceLost,
    /// The process is a fork of the one that opened the runtime.
    Forked,
    /// A file could not be read or written.
    Io,
    /// The driver failed in some other way; see [`Error::vendor_code`].
    Driver,
}

/// An error whose text says what happened and, where that is known, what to do.
#[derive(Clone, thiserror::Error)]
#[error("{0}")]
pub struct Error(Arc<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    vendor_code: Option<i64>,
    log: Option<String>,
}

impl Error {
    /// The portable class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The status that the driver returned, if a driver call failed.
    pub fn vendor_code(&self) -> Option<i64> {
        self.0.vendor_code
    }

    /// The compiler's or linker's log, if there is one. The error's text ends with it.
    pub fn log(&self) -> Option<&str> {
        self.0.log.as_deref()
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Arc::new(Details {
            kind,
            message: message.to_string(),
            vendor_code: None,
            log: None,
        }))
    }

    /// The driver function `call` returned the status `name`, whose number is `code`.
    #[cold]
    #[cfg(any(feature = "cuda", feature = "hsa", feature = "opencl"))]
    pub(crate) fn driver(kind: ErrorKind, call: &str, name: impl fmt::Debug, code: i64) -> Self {
        let lost = match kind {
            ErrorKind::DeviceLost => "the device is lost: ",
            _ => "",
        };
        Self::new(kind, format_args!("{lost}{call} failed with {name:?}"))
            .edit(|details| details.vendor_code = Some(code))
    }

    /// Puts what was being done before the text.
    pub(crate) fn context(self, doing: impl fmt::Display) -> Self {
        self.edit(|details| details.message = format!("{doing}: {}", details.message))
    }

    /// Adds a line on what to do.
    pub(crate) fn advice(self, advice: impl fmt::Display) -> Self {
        self.edit(|details| details.message = format!("{}\n  {advice}", details.message))
    }

    /// Attaches a compiler's log.
    pub(crate) fn with_log(self, log: impl Into<String>) -> Self {
        self.edit(|details| details.log = Some(log.into()))
    }

    fn edit(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match self.log.as_deref().map(str::trim_end) {
            None | Some("") => Ok(()),
            Some(log) => write!(f, "\n{log}"),
        }
    }
}

/// Prints the text as it is, since `fn main() -> Result<()>` shows errors this way.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

/// Makes an [`Error`] from a kind's name and a format string.
macro_rules! error {
    ($kind:ident, $($format:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($format)+))
    };
}

/// Returns an [`Error`] made from a kind's name and a format string.
macro_rules! bail {
    ($($error:tt)+) => {
        return Err($crate::error::error!($($error)+))
    };
}

pub(crate) use {bail, error};
