//! The command, run as a user runs it.

mod bundling;
mod checking;
mod devices;
mod inspecting;
mod tracing;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use kernarg_harness::{Outcome, Stop};

fn main() -> ExitCode {
    kernarg_harness::main()
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../formats/tests/samples")
        .join(name)
}

/// A folder whose path has a space and an accent.
fn scratch() -> Outcome<tempfile::TempDir> {
    Ok(tempfile::Builder::new().prefix("déjà vu ").tempdir()?)
}

/// The command with these arguments.
fn kernarg(arguments: &[&dyn AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kernarg"));
    command.args(arguments.iter().map(AsRef::as_ref));
    command
}

/// What a command that succeeds prints.
fn stdout(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(Stop::Failed(
            String::from_utf8_lossy(&output.stderr).into_owned(),
        ));
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Asserts that a command ends with status 1 and an error that has `words` in it.
#[track_caller]
fn fails(command: &mut Command, words: &str) -> Outcome {
    let output = command.output()?;
    let error = String::from_utf8(output.stderr)?;
    assert_eq!(output.status.code(), Some(1), "{error}");
    assert!(error.contains(words), "{error}");
    Ok(())
}
