//! Looks at a file before the system's loader does.
//!
//! `dlopen` calls a library for another processor "not found", blocks on a pipe, and dies of
//! SIGBUS on a truncated file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::Failure;

/// Whether libraries are ELF files here.
const ELF: bool = cfg!(all(unix, not(target_vendor = "apple")));
/// Linkers put the program headers first, well within this many bytes.
const HEAD: u64 = 4096;
/// Values of `e_machine`, under the names of `std::env::consts::ARCH`.
const MACHINES: [(u64, &str); 6] = [
    (3, "x86"),
    (21, "powerpc64"),
    (40, "arm"),
    (62, "x86_64"),
    (183, "aarch64"),
    (243, "riscv64"),
];

/// Fails if `path` is plainly not a library for this process.
pub(crate) fn inspect(path: &Path) -> Result<(), Failure> {
    let fault = match fault(path) {
        Ok(fault) => fault,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            let target = fs::read_link(path).map_err(|_| Failure::NotFound)?;
            Some(format!(
                "a link to {}, which does not exist",
                target.display()
            ))
        }
        Err(error) => Some(error.to_string()),
    };
    fault.map_or(Ok(()), |fault| Err(Failure::CannotOpen(fault)))
}

fn fault(path: &Path) -> io::Result<Option<String>> {
    let metadata = fs::metadata(path)?;
    Ok(if metadata.is_dir() {
        Some("a folder, not a library".to_owned())
    } else if !metadata.is_file() {
        Some("not a regular file".to_owned())
    } else if metadata.len() == 0 {
        Some("an empty file".to_owned())
    } else if ELF {
        let mut head = Vec::new();
        File::open(path)?.take(HEAD).read_to_end(&mut head)?;
        elf_fault(&head, metadata.len())
    } else {
        None
    })
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<u64> {
    let bytes = bytes.get(offset..)?.get(..size)?;
    Some(
        bytes
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | u64::from(byte)),
    )
}

fn elf_fault(head: &[u8], length: u64) -> Option<String> {
    const LITTLE_ENDIAN: u8 = 1;
    let [0x7f, b'E', b'L', b'F', class, order, ..] = *head else {
        return Some("not a shared library".to_owned());
    };
    let bits = u32::from(class) * 32;
    if bits != usize::BITS {
        return Some(format!(
            "wrong architecture: {bits}-bit, but this program is {}-bit",
            usize::BITS
        ));
    }
    // The system's loader judges the rest.
    if bits != 64 || order != LITTLE_ENDIAN {
        return None;
    }
    let (machine, ours) = (number(head, 18, 2)?, std::env::consts::ARCH);
    match MACHINES.iter().find(|(number, _)| *number == machine) {
        Some((_, theirs)) if *theirs != ours => Some(format!(
            "wrong architecture: built for {theirs}, but this program is {ours}"
        )),
        _ => {
            let needed = mapped_length(head)?;
            (needed > length).then(|| format!("truncated: {length} bytes of at least {needed}"))
        }
    }
}

/// How much of a 64-bit ELF file the loader will map.
fn mapped_length(head: &[u8]) -> Option<u64> {
    const HEADER_SIZE: usize = 56;
    const PT_LOAD: u64 = 1;
    let table = head.get(usize::try_from(number(head, 32, 8)?).ok()?..)?;
    let count = usize::try_from(number(head, 56, 2)?).ok()?;
    (table.chunks_exact(HEADER_SIZE).take(count))
        .filter(|header| number(header, 0, 4) == Some(PT_LOAD))
        .filter_map(|header| Some(number(header, 8, 8)?.saturating_add(number(header, 32, 8)?)))
        .max()
}
