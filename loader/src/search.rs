//! The order in which places are tried.

use std::ffi::c_void;
use std::path::{Path, PathBuf};

use crate::inspect::inspect;
use crate::os::{self, Handle};
use crate::table::{Symbols, Table};
use crate::{Attempt, Failure, LoadError, Origin};

/// A library that a search accepted. It is never unloaded.
#[derive(Clone, Debug)]
pub struct Library {
    path: PathBuf,
    origin: Origin,
    attempts: Vec<Attempt>,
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
    /// The vendor's usual folders. Those that are not absolute on this system are ignored.
    pub folders: &'a [&'a str],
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

const SDK_FOLDERS: &[&str] = if cfg!(windows) {
    &["bin", r"bin\x64"]
} else {
    &["lib", "lib64"]
};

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
        let mut accepted = None;
        // SAFETY: the caller's promises.
        unsafe {
            self.try_all(&mut |table, library| {
                accept(table, library).map(|value| accepted = Some(value))
            })
        }
        .map(|()| accepted.expect("a candidate was accepted"))
    }

    unsafe fn try_all(&self, accept: Accept<'_>) -> Result<(), LoadError> {
        let exact = self
            .variable
            .and_then(|name| Some((name, os::variable(name)?)));
        let candidates = match (&exact, self.linked.and_then(os::file_of)) {
            (Some((name, file)), _) => vec![(absolute(Path::new(file)), Origin::Variable(name))],
            (None, Some(file)) => vec![(absolute(&file), Origin::Linked)],
            (None, None) => self.candidates(),
        };
        let mut attempts: Vec<Attempt> = Vec::new();
        for (mut path, origin) in candidates {
            if attempts.iter().any(|attempt| attempt.path == path) {
                continue;
            }
            // SAFETY: the caller's promises.
            match unsafe { self.try_one(&mut path, origin, &attempts, accept) } {
                Ok(()) => return Ok(()),
                Err(failure) => attempts.push(Attempt {
                    path,
                    origin,
                    failure,
                }),
            }
        }
        let (install, list) = (self.install, os::PATH_VARIABLE);
        let advice = match (exact, self.variable) {
            (Some((name, _)), _) => {
                format!("Set {name} to the library's file, or unset it to search.")
            }
            (None, Some(name)) => format!(
                "{install}. If it is elsewhere, add its folder to {list}, or set {name} to the file."
            ),
            (None, None) => format!("{install}. If it is elsewhere, add its folder to {list}."),
        };
        Err(LoadError {
            what: self.what,
            attempts: attempts.into(),
            advice: advice.into(),
        })
    }

    fn candidates(&self) -> Vec<(PathBuf, Origin)> {
        let mut listed = Vec::new();
        if let Some(list) = os::variable(os::PATH_VARIABLE) {
            // An empty entry is nearly always the slip `X=$X:folder`, not a wish for code from
            // the working directory.
            for folder in
                std::env::split_paths(&list).filter(|folder| !folder.as_os_str().is_empty())
            {
                self.add(&mut listed, &folder, Origin::Variable(os::PATH_VARIABLE));
            }
        }
        let system = self
            .names
            .iter()
            .map(|name| (PathBuf::from(name), Origin::System))
            .collect();
        // Windows itself looks in its own folders before those of PATH.
        let mut candidates = if cfg!(windows) {
            [system, listed]
        } else {
            [listed, system]
        }
        .concat();
        for name in self.roots {
            let Some(root) = os::variable(name) else {
                continue;
            };
            for folder in SDK_FOLDERS {
                self.add(
                    &mut candidates,
                    &Path::new(&root).join(folder),
                    Origin::Variable(name),
                );
            }
        }
        let usual = self
            .folders
            .iter()
            .map(PathBuf::from)
            .filter(|folder| folder.is_absolute());
        for folder in usual.chain(os::system_folders()) {
            self.add(&mut candidates, &folder, Origin::UsualPlace);
        }
        candidates
    }

    fn add(&self, candidates: &mut Vec<(PathBuf, Origin)>, folder: &Path, origin: Origin) {
        // One name is enough to show that a folder is absent.
        let count = if folder.is_dir() { self.names.len() } else { 1 };
        candidates.extend(
            self.names
                .iter()
                .take(count)
                .map(|name| (absolute(&folder.join(name)), origin)),
        );
    }

    /// Replaces a bare name in `path` with the file that the system found for it.
    unsafe fn try_one(
        &self,
        path: &mut PathBuf,
        origin: Origin,
        earlier: &[Attempt],
        accept: Accept<'_>,
    ) -> Result<(), Failure> {
        if origin != Origin::System {
            inspect(path)?;
        } else if let Some(blocker) = earlier.iter().find(|attempt| {
            matches!(attempt.failure, Failure::Damaged(_)) && attempt.path.ends_with(&path)
        }) {
            return Err(Failure::CannotOpen(format!(
                "would stop at {}",
                blocker.path.display()
            )));
        }
        if let Some(reason) = (self.veto)(path) {
            return Err(Failure::CannotOpen(reason));
        }
        // SAFETY: the caller vouches for the library.
        let handle = unsafe { Handle::open(path) }?;
        let Some(entry) = handle.function(self.entry) else {
            let hint = self
                .lookalike
                .filter(|(function, _)| handle.function(function).is_some());
            let hint = hint.map_or("some other library", |(_, hint)| hint);
            return Err(Failure::Unusable(format!(
                "has no {}: it is {hint}",
                self.entry
            )));
        };
        if origin == Origin::System
            && let Some(file) = os::file_of(entry as *const c_void)
        {
            *path = absolute(&file);
        }
        if let Some(same) = earlier
            .iter()
            .find(|attempt| same_file(&attempt.path, path))
        {
            return Err(same.failure.clone());
        }
        let table = Table::new(self.symbols, |name| handle.function(name));
        if let Some(name) = self
            .symbols
            .required
            .split_terminator(' ')
            .find(|name| !table.has(name))
        {
            return Err(Failure::Unusable(format!(
                "has no {name}, which is required"
            )));
        }
        let library = Library {
            path: path.clone(),
            origin,
            attempts: earlier.to_vec(),
        };
        accept(table, library).map_err(Failure::Unusable)?;
        std::mem::forget(handle);
        Ok(())
    }
}

type Accept<'a> = &'a mut dyn FnMut(Table, Library) -> Result<(), String>;

/// `path` from the root, so that the system's loader never takes it for a name to search for.
fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| Path::new(".").join(path))
}

fn same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
