use std::fmt;

/// The result of reading or writing device code.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why some input was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is in no format that this crate can check.
    Unsupported,
    /// The input is truncated, or breaks its format's rules.
    Malformed,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// A file could not be read.
    Io,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self { kind, message }
    }

    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Says where the error was found.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind, format_args!("{place}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub(crate) fn malformed(message: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Malformed, message)
}

pub(crate) fn unsupported(message: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Unsupported, message)
}

/// Returns a [`ErrorKind::Malformed`] error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::error::malformed(format_args!($($message)+)));
        }
    };
}
pub(crate) use ensure;
