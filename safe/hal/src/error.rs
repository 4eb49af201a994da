//! The one error type.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// The result of a kernarg call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in terms that are the same on every runtime.
///
/// A function's `# Errors` section lists the kinds that are particular to it. Any call that reaches
/// a driver can also give [`OutOfMemory`](Self::OutOfMemory), [`DeviceLost`](Self::DeviceLost),
/// [`Forked`](Self::Forked) or [`Driver`](Self::Driver). While a graph is recorded, a call that cannot
/// be part of it gives [`InvalidArgument`](Self::InvalidArgument).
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
    /// A `#[kernel]` indexed out of range, divided by zero or failed an assertion. The device is
    /// still usable.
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
///
/// A crate that builds on kernarg can return it too:
///
/// ```
/// # use kernarg_hal as kernarg;
/// use kernarg::{Error, ErrorKind};
///
/// fn rows(text: &str) -> kernarg::Result<usize> {
///     let refused = || Error::new(ErrorKind::InvalidArgument, "cannot read the number of rows");
///     text.parse().map_err(|cause| refused().with_source(cause))
/// }
///
/// let error = rows("many").unwrap_err();
/// assert!(std::error::Error::source(&error).unwrap().is::<std::num::ParseIntError>());
/// ```
#[derive(Clone)]
pub struct Error(Arc<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    vendor_code: Option<i64>,
    log: Option<String>,
    source: Option<Arc<Source>>,
}

/// The wrapper keeps [`Error`] unwind safe, which holds since a source is only ever read.
type Source = AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>;

impl Error {
    /// An error of this kind, whose text is `message`.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self::formatted(kind, format_args!("{message}"))
    }

    /// Attaches the error that caused this one, for [`source`](std::error::Error::source) to give.
    ///
    /// The text stays as it is. kernarg's own errors name their cause in their text instead.
    #[must_use]
    pub fn with_source(self, source: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        let source = Arc::new(AssertUnwindSafe(source.into()));
        self.edit(|details| details.source = Some(source))
    }

    /// The portable class of this error.
    #[inline]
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
    fn formatted(kind: ErrorKind, message: fmt::Arguments<'_>) -> Self {
        let mut text = String::new();
        // A `Display` that fails leaves what it wrote, where `to_string` would panic.
        let _ = fmt::write(&mut text, message);
        Self(Arc::new(Details {
            kind,
            message: text,
            vendor_code: None,
            log: None,
            source: None,
        }))
    }

    fn edit(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }
}

/// The error for the driver function `call`, which returned the status `name`, numbered `code`.
#[cold]
pub fn driver_error(kind: ErrorKind, call: &str, name: impl fmt::Debug, code: i64) -> Error {
    let lost = match kind {
        ErrorKind::DeviceLost => "the device is lost: ",
        _ => "",
    };
    Error::new(kind, format_args!("{lost}{call} failed with {name:?}"))
        .edit(|details| details.vendor_code = Some(code))
}

/// Adds to an [`Error`]'s text. As a trait, these stay out of the API that users see.
pub trait Explain {
    /// Puts what was being done before the text.
    fn context(self, doing: impl fmt::Display) -> Self;

    /// Adds a line on what to do.
    fn advice(self, advice: impl fmt::Display) -> Self;

    /// Attaches a compiler's log.
    fn with_log(self, log: impl Into<String>) -> Self;
}

#[doc(hidden)]
impl Explain for Error {
    fn context(self, doing: impl fmt::Display) -> Self {
        self.edit(|details| details.message = format!("{doing}: {}", details.message))
    }

    fn advice(self, advice: impl fmt::Display) -> Self {
        self.edit(|details| details.message = format!("{}\n  {advice}", details.message))
    }

    fn with_log(self, log: impl Into<String>) -> Self {
        self.edit(|details| details.log = Some(log.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        match self.log().map(str::trim_end) {
            None | Some("") => Ok(()),
            Some(log) => write!(f, "\n{log}"),
        }
    }
}

/// Prints the text as it is, and then its source's, since `fn main() -> Result<()>` shows errors
/// this way.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())?;
        match std::error::Error::source(self) {
            Some(source) => write!(f, "\n  caused by: {source}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0)
    }
}

impl From<kernarg_readers::Error> for Error {
    fn from(error: kernarg_readers::Error) -> Self {
        let kind = match error.kind() {
            kernarg_readers::ErrorKind::Io => ErrorKind::Io,
            _ => ErrorKind::InvalidCode,
        };
        Self::new(kind, error)
    }
}

/// Makes an [`Error`] from a kind's name and a format string.
#[macro_export]
macro_rules! error {
    ($kind:ident, $($format:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($format)+))
    };
}

/// Returns an [`Error`] made from a kind's name and a format string.
#[macro_export]
macro_rules! bail {
    ($($error:tt)+) => {
        return Err($crate::error!($($error)+))
    };
}
