//! Looks at a file before the system's loader does.
//!
//! `dlopen` calls a library for another processor "not found", blocks on a pipe, and dies of
//! SIGBUS on a truncated file.

use std::env::consts::ARCH;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::Failure;
use crate::elf::Elf;

/// Whether libraries are ELF files here.
const ELF: bool = cfg!(all(unix, not(target_vendor = "apple")));

/// Fails if `path` is plainly not a library for this process.
pub(crate) fn inspect(path: &Path) -> Result<(), Failure> {
    let metadata = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if metadata.is_dir() {
        return Err(Failure::CannotOpen("a folder, not a library".to_owned()));
    }
    if !metadata.is_file() {
        return Err(Failure::Damaged("not a regular file".to_owned()));
    }
    if metadata.len() == 0 {
        return Err(Failure::CannotOpen("an empty file".to_owned()));
    }
    if !ELF {
        return Ok(());
    }
    let elf = Elf::open(path).map_err(|error| unreadable(path, &error))?;
    elf_fault(&elf, metadata.len()).map_or(Ok(()), Err)
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    match (error.kind(), fs::read_link(path)) {
        (ErrorKind::NotFound, Ok(target)) => Failure::CannotOpen(format!(
            "a link to {}, which does not exist",
            target.display()
        )),
        (ErrorKind::NotFound | ErrorKind::NotADirectory, _) => Failure::NotFound,
        _ => Failure::CannotOpen(error.to_string()),
    }
}

/// What is wrong with a file of `length` bytes. What we cannot tell, the system's loader judges.
fn elf_fault(elf: &Elf, length: u64) -> Option<Failure> {
    let mismatch = |theirs: &str, ours: &str| {
        let reason =
            format!("wrong architecture: built for {theirs}, but this program is for {ours}");
        Some(Failure::CannotOpen(reason))
    };
    match (elf.bits(), elf.architecture()) {
        (None, _) => Some(Failure::CannotOpen("not a shared library".to_owned())),
        (Some(bits), _) if bits != usize::BITS => {
            mismatch(&format!("{bits} bits"), &format!("{} bits", usize::BITS))
        }
        (_, Some(theirs)) if theirs != ARCH => mismatch(theirs, ARCH),
        _ => {
            let needed = elf.mapped_length().filter(|&needed| needed > length)?;
            Some(Failure::Damaged(format!(
                "truncated: {length} bytes of at least {needed}"
            )))
        }
    }
}
