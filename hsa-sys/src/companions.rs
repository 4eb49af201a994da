//! Libraries that the runtime uses and we do not.

use kernarg_loader::{Library, LoadError, Search, Symbols};

/// A library that some versions of the runtime use. It is sought only to be reported.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Companion {
    /// `libhsakmt`, which talks to the kernel's driver. From ROCm 6.3 it is part of the runtime.
    Thunk,
    /// `libhsa-runtime-ext64`, the optional HSAIL finalizer and images of early runtimes.
    Extensions,
}

impl Companion {
    /// Looks for the library where the runtime is sought.
    ///
    /// # Errors
    /// If it is not found, which does not mean that the runtime needs it.
    pub fn find(self) -> Result<Library, LoadError> {
        // Were ours open first, it would stand in for the one that the runtime's own path names.
        let _ = crate::load();
        let (what, names, entry, install): (_, &[_], _, _) = match self {
            Self::Thunk => (
                "libhsakmt",
                &["libhsakmt.so.1", "libhsakmt.so"],
                "hsaKmtOpenKFD",
                "Only a runtime before ROCm 6.3 needs it (Debian: libhsakmt1)",
            ),
            Self::Extensions => (
                "libhsa-runtime-ext64",
                &["libhsa-runtime-ext64.so.1", "libhsa-runtime-ext64.so"],
                "hsa_ext_program_create",
                "It is optional, and today's ROCm has none",
            ),
        };
        let symbols = Symbols {
            all: "",
            required: "",
        };
        let search = Search {
            what,
            variable: None,
            names,
            install,
            entry,
            lookalike: None,
            symbols,
            ..crate::SEARCH
        };
        // SAFETY: a library under one of ROCm's names is trusted to be one.
        unsafe { search.run(|_, library| Ok(library)) }
    }
}
