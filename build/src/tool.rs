//! Finding and running a compiler's program.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::error::{Result, error};

/// The value of a variable that names a file or folder.
pub(crate) fn path_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

pub(crate) fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .filter(|folder| folder.is_absolute())
        .collect()
}

/// The program that `variable` names, or else the first of `candidates` that exists.
pub(crate) fn find(
    variable: &str,
    candidates: impl IntoIterator<Item = PathBuf>,
) -> Result<PathBuf> {
    let mut programs = candidates
        .into_iter()
        .map(|path| path.with_extension(env::consts::EXE_EXTENSION));
    path_from(variable)
        .or_else(|| programs.find(|path| path.is_file()))
        .ok_or_else(|| error!("not found; install it, or set {variable}"))
}

/// Runs `command` so that it writes `output`, and gives that file's content.
pub(crate) fn run(command: &mut Command, output: &Path, log: &mut String) -> Result<Vec<u8>> {
    let program = PathBuf::from(command.get_program());
    let ended = command.arg("-o").arg(output).stdin(Stdio::null()).output();
    let ended = ended.map_err(|cause| error!("cannot run {}: {cause}", program.display()))?;
    let printed = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    if !ended.status.success() {
        return Err(error!(
            "{} ended with {}\n{printed}",
            program.display(),
            ended.status
        ));
    }
    *log += &printed;
    std::fs::read(output).map_err(|cause| error!("{} left no output: {cause}", program.display()))
}
