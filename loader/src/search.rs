//! Tries candidates until one serves.

use std::ffi::c_void;
use std::path::{Path, PathBuf};

use crate::inspect::inspect;
use crate::os::{self, Handle};
use crate::places::absolute;
use crate::table::{Symbols, Table};
use crate::{Attempt, Failure, Library, LoadError, Origin};

/// Where to look for one library.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    /// What the user calls it, such as "CUDA driver".
    pub what: &'static str,
    /// The variable that names one exact file, so that nothing else is tried.
    pub variable: Option<&'static str>,
    /// Its file names on this system, the versioned ones first.
    pub names: &'a [&'a str],
    /// Variables that name an SDK, whose `lib`, `lib64` and `bin` folders may have it.
    pub roots: &'a [&'static str],
    /// Whether those come before the system's loader, unless the process already has the library.
    pub prefers_roots: bool,
    /// The vendor's usual folders. Those that are not absolute on this system are ignored.
    pub folders: &'a [&'a str],
    /// The folders below `site-packages` of the Python packages that have it.
    pub wheels: &'a [&'a str],
    /// How to get it: a sentence without its full stop.
    pub install: &'a str,
    /// A function that every such library has.
    pub entry: &'a str,
    /// What to say of a library without that function, if it has this other one.
    pub lookalike: Option<(&'a str, &'a str)>,
    /// Gives a reason not to open a candidate in this process.
    pub veto: fn(&Path) -> Option<String>,
    /// The functions to look up.
    pub symbols: Symbols,
    /// The address of `entry`, if the program is linked with the library.
    pub linked: Option<*const c_void>,
}

impl Search<'_> {
    /// This search for a program that is linked with the library, whose `entry` is at `address`.
    #[must_use]
    pub fn linked(self, address: *const c_void) -> Self {
        Self {
            linked: Some(std::hint::black_box(address)),
            ..self
        }
    }

    /// Tries each candidate until `accept` makes something of one. A candidate that it refuses,
    /// with a reason, is closed.
    ///
    /// # Safety
    /// Every library under these names must be safe to open and to close. `accept` must not keep
    /// the table of a library that it refuses.
    ///
    /// # Errors
    /// If no candidate is accepted.
    pub unsafe fn run<T>(
        &self,
        mut accept: impl FnMut(Table, Library) -> Result<T, String>,
    ) -> Result<T, LoadError> {
        let mut attempts: Vec<Attempt> = Vec::new();
        for (mut path, origin) in self.candidates() {
            if attempts.iter().any(|attempt| attempt.path == path) {
                continue;
            }
            // SAFETY: the caller vouches for the library.
            let opened = unsafe { self.open(&mut path, origin, &attempts) };
            let outcome = opened.and_then(|(handle, table)| {
                let library = Library {
                    path: path.clone(),
                    origin,
                    attempts: attempts.clone(),
                };
                let value = accept(table, library).map_err(Failure::Unusable)?;
                std::mem::forget(handle);
                Ok(value)
            });
            match outcome {
                Ok(value) => return Ok(value),
                Err(failure) => attempts.push(Attempt {
                    path,
                    origin,
                    failure,
                }),
            }
        }
        Err(LoadError {
            what: self.what,
            attempts: attempts.into(),
            advice: self.advice().into(),
        })
    }

    /// Opens one candidate, and replaces a bare name in `path` with the file found for it.
    unsafe fn open(
        &self,
        path: &mut PathBuf,
        origin: Origin,
        earlier: &[Attempt],
    ) -> Result<(Handle, Table), Failure> {
        let blocks = |attempt: &&Attempt| {
            matches!(attempt.failure, Failure::Damaged(_)) && attempt.path.ends_with(&path)
        };
        if origin != Origin::System {
            inspect(path)?;
        } else if let Some(Attempt { path, .. }) = earlier.iter().find(blocks) {
            return Err(Failure::CannotOpen(format!(
                "would stop at {}",
                path.display()
            )));
        }
        if let Some(reason) = (self.veto)(path) {
            return Err(Failure::CannotOpen(reason));
        }
        // SAFETY: the caller vouches for the library.
        let handle = unsafe { Handle::open(path) }?;
        let entry = handle
            .function(self.entry)
            .ok_or_else(|| self.impostor(&handle))?;
        if origin == Origin::System
            && let Some(file) = os::file_of(entry as *const c_void)
        {
            *path = absolute(&file);
        }
        if let Some(same) = earlier.iter().find(|other| same_file(&other.path, path)) {
            return Err(same.failure.clone());
        }
        let table = Table::new(self.symbols, |name| handle.function(name));
        let mut required = self.symbols.required.split_terminator(' ');
        match required.find(|name| !table.has(name)) {
            Some(name) => Err(Failure::Unusable(format!(
                "has no {name}, which is required"
            ))),
            None => Ok((handle, table)),
        }
    }

    fn impostor(&self, handle: &Handle) -> Failure {
        let identity = match self.lookalike {
            Some((function, identity)) if handle.function(function).is_some() => identity,
            _ => "some other library",
        };
        Failure::Unusable(format!("has no {}: it is {identity}", self.entry))
    }

    fn advice(&self) -> String {
        if let Some((name, _)) = self.exact_file() {
            return format!("Set {name} to the library's file, or unset it to search.");
        }
        let (install, list) = (self.install, os::PATH_VARIABLE);
        let or_set = self
            .variable
            .map(|name| format!(", or set {name} to the file"));
        let or_set = or_set.unwrap_or_default();
        format!("{install}. If it is elsewhere, add its folder to {list}{or_set}.")
    }
}

fn same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
