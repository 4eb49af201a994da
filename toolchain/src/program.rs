//! Running a compiler as a child process.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use kernarg_hal::{Error, Explain, Result, error};

/// The folders of `PATH`, without those that depend on the current folder.
pub(crate) fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .filter(|folder| folder.is_absolute())
        .collect()
}

/// The program `name` in `folder`, if it is there.
pub(crate) fn in_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(name).with_extension(env::consts::EXE_EXTENSION)).filter(|path| path.is_file())
}

pub(crate) fn not_found(variable: &str) -> Error {
    error!(NoRuntime, "not found; install it, or set {variable}")
}

/// A temporary folder for one compile, and what the compiler has printed so far.
pub(crate) struct Scratch {
    folder: tempfile::TempDir,
    pub(crate) log: String,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("kernarg-").tempdir();
        Ok(Self {
            folder: folder
                .map_err(|cause| error!(Io, "cannot make a temporary folder: {cause}"))?,
            log: String::new(),
        })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.path(name);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|cause| error!(Io, "cannot write {}: {cause}", path.display()))?;
        Ok(path)
    }

    /// Writes an empty header for each of `names`, and gives the folder to search for them.
    pub(crate) fn empty_headers(&self, names: &[&str]) -> Result<PathBuf> {
        for name in names {
            self.write(&format!("include/{name}"), b"")?;
        }
        Ok(self.path("include"))
    }

    /// Runs `command` so that it writes the file `output`, and gives that file's content.
    pub(crate) fn run(&mut self, command: &mut Command, output: &str) -> Result<Vec<u8>> {
        let (program, output) = (PathBuf::from(command.get_program()), self.path(output));
        let program = program.display();
        let ended = command.arg("-o").arg(&output).stdin(Stdio::null()).output();
        let ended = ended.map_err(|cause| error!(Io, "cannot run {program}: {cause}"))?;
        let printed = [ended.stdout, ended.stderr].concat();
        let printed = String::from_utf8_lossy(&printed);
        if !ended.status.success() {
            return Err(error!(Compile, "{program} ended with {}", ended.status).with_log(printed));
        }
        self.log += &printed;
        fs::read(output).map_err(|cause| error!(Io, "{program} left no output: {cause}"))
    }
}
