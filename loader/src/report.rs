//! The record of a search.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Why a place was searched.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    /// This environment variable names the file or its folder.
    Variable(&'static str),
    /// The program was linked with the library.
    Linked,
    /// The system's loader was given the bare name.
    System,
    /// The vendor or a distribution usually puts the library there.
    UsualPlace,
    /// pip installed it there.
    PythonPackage,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Variable(name) => name,
            Self::Linked => "linked",
            Self::System => "system loader",
            Self::UsualPlace => "usual place",
            Self::PythonPackage => "Python package",
        })
    }
}

/// Why a candidate was passed over.
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    /// Nothing is there.
    NotFound,
    /// What is there would crash or hang the system's loader, for this reason.
    Damaged(String),
    /// A file is there that cannot be opened, for this reason.
    CannotOpen(String),
    /// The library opens but is of no use, for this reason.
    Unusable(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotFound => "not found",
            Self::Damaged(reason) | Self::CannotOpen(reason) | Self::Unusable(reason) => reason,
        })
    }
}

/// A candidate that was tried and passed over.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(crate) path: PathBuf,
    pub(crate) origin: Origin,
    pub(crate) failure: Failure,
}

impl Attempt {
    /// The file, or the bare name for which the system's loader found none.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why it was tried.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Why it was passed over.
    pub fn failure(&self) -> &Failure {
        &self.failure
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} ({}): {}",
            self.path.display(),
            self.origin,
            self.failure
        )
    }
}

/// A library that a search accepted. It is never unloaded.
#[derive(Clone, Debug)]
pub struct Library {
    pub(crate) path: PathBuf,
    pub(crate) origin: Origin,
    pub(crate) attempts: Vec<Attempt>,
}

impl Library {
    /// The file that was opened. On Windows, what the system's loader found has its bare name.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How it was found.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The candidates that were passed over before it.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }
}

/// No usable library was found. The text lists every attempt, and says what to do.
#[derive(Clone, Debug)]
pub struct LoadError {
    pub(crate) what: &'static str,
    pub(crate) attempts: Arc<[Attempt]>,
    pub(crate) advice: Arc<str>,
}

impl LoadError {
    /// What was sought, such as "CUDA driver".
    pub fn what(&self) -> &'static str {
        self.what
    }

    /// Every candidate, in the order tried.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// What the user can do about it.
    pub fn advice(&self) -> &str {
        &self.advice
    }

    /// Whether no candidate exists at all, as opposed to one that exists and does not work.
    pub fn is_absent(&self) -> bool {
        self.attempts
            .iter()
            .all(|attempt| attempt.failure == Failure::NotFound)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usable = if self.is_absent() { "" } else { "usable " };
        writeln!(f, "no {usable}{} found", self.what)?;
        for attempt in self.attempts() {
            writeln!(f, "  {attempt}")?;
        }
        write!(f, "  {}", self.advice)
    }
}

impl std::error::Error for LoadError {}
