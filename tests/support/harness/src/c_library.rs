//! Builds the C libraries that stand in for a vendor's.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use crate::{Outcome, Stop, missing};

/// Holds what [`CLibrary::build`] has built, until the cases are over.
static BUILT: Mutex<Option<TempDir>> = Mutex::new(None);

pub(crate) fn remove_built() {
    BUILT.lock().unwrap_or_else(PoisonError::into_inner).take();
}

/// The machine's C compiler: the words of `CC`, or else `cc`.
pub fn c_compiler() -> Command {
    let chosen = std::env::var("CC").unwrap_or_default();
    let mut words = chosen.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or("cc"));
    command.args(words);
    command
}

/// The [`CLibrary`] of these files in `tests/support/stand-ins`, for a suite of `kernarg-tests`.
///
/// Their text becomes part of the program, which can then run away from the checkout that built it.
#[macro_export]
macro_rules! stand_in {
    ($folder:literal: $($file:literal),+) => {
        $crate::CLibrary::new(&[$((
            $file,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/support/stand-ins/", $folder, "/", $file)),
        )),+])
    };
}

/// A shared library to be compiled from C. A case that builds one lacks `tools` if there is no
/// compiler, and fails if the compiler does.
#[derive(Debug, Hash)]
pub struct CLibrary<'a> {
    files: &'a [(&'a str, &'a str)],
    flags: Vec<OsString>,
}

impl<'a> CLibrary<'a> {
    /// A library of sources and headers, each given by its name and its text.
    pub fn new(files: &'a [(&'a str, &'a str)]) -> Self {
        Self {
            files,
            flags: Vec::new(),
        }
    }

    /// Adds arguments for the compiler. They follow the sources, so they may name libraries.
    #[must_use]
    pub fn flags(mut self, flags: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.flags
            .extend(flags.into_iter().map(|flag| flag.as_ref().to_owned()));
        self
    }

    /// Compiles the library, once for all the cases that ask for the same, and gives its path.
    pub fn build(&self) -> Outcome<PathBuf> {
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = match &mut *built {
            Some(folder) => folder,
            none => none.insert(tempfile::tempdir()?),
        };
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        let path = folder
            .path()
            .join(format!("stand-in-{:x}.so", hasher.finish()));
        if !path.exists() {
            self.build_at(&path)?;
        }
        Ok(path)
    }

    /// Compiles the library to `path`, for a case to which its place matters.
    pub fn build_at(&self, path: &Path) -> Outcome {
        let folder = tempfile::tempdir()?;
        let mut compiler = c_compiler();
        compiler.args(["-shared", "-fPIC", "-o"]).arg(path);
        for (name, text) in self.files {
            let file = folder.path().join(name);
            fs::write(&file, text)?;
            if name.ends_with(".c") {
                compiler.arg(file);
            }
        }
        let output = compiler.args(&self.flags).output();
        let output = output.map_err(|error| missing("tools", format!("no C compiler: {error}")))?;
        if output.status.success() {
            Ok(())
        } else {
            let log = String::from_utf8_lossy(&output.stderr);
            Err(Stop::Failed(format!(
                "{compiler:?} ended with {}\n{log}",
                output.status
            )))
        }
    }
}
