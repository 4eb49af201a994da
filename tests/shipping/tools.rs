//! The vendors' and LLVM's programs, which these tests use as oracles.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use kernarg_tests::{Outcome, Stop, missing};

/// Runs `line`, a program and its arguments between spaces, in `folder`, and gives what it prints.
pub fn run(folder: &Path, line: &str) -> Outcome<String> {
    let mut words = line.split_whitespace();
    let program = words.next().expect("a program");
    let output = match Command::new(program)
        .args(words)
        .current_dir(folder)
        .output()
    {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Err(missing("tools", format_args!("{program} is not installed")));
        }
        other => other?,
    };
    if !output.status.success() {
        return Err(Stop::Failed(format!(
            "{line}\n{}",
            String::from_utf8_lossy(&output.stderr)
        )));
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// A folder with these files in it, whose path has a space and an accent.
pub fn folder_with(files: &[(&str, &dyn AsRef<[u8]>)]) -> Outcome<tempfile::TempDir> {
    let folder = tempfile::Builder::new().prefix("déjà vu ").tempdir()?;
    for (name, content) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().expect("a parent"))?;
        std::fs::write(path, content.as_ref())?;
    }
    Ok(folder)
}
