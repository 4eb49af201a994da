use std::fmt;

/// Why a bundle could not be built. The text has the compiler's log, if there is one.
#[derive(Clone)]
pub struct Error(pub(crate) String);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

/// Prints the text as it is, since a build script's `main` shows errors this way.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<kernarg_formats::Error> for Error {
    fn from(error: kernarg_formats::Error) -> Self {
        Self(error.to_string())
    }
}

macro_rules! error {
    ($($format:tt)+) => {
        $crate::Error(format!($($format)+))
    };
}
pub(crate) use error;
