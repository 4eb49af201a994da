//! Tells this release of the kernel compiler from every other, for the names of exported kernels.
//!
//! A published crate differs from the others in its version, and pins its siblings to that. A
//! checkout may differ in its text alone, so all that shapes a kernel's code is hashed too.

use std::path::Path;
use std::{fs, io};

#[path = "src/export/hash.rs"]
mod hash;

fn main() -> io::Result<()> {
    let mut text = Vec::from(env!("CARGO_PKG_VERSION"));
    for folder in ["src", "../compiler/src", "../macros/src", "../tree/src"] {
        if Path::new(folder).is_dir() {
            println!("cargo::rerun-if-changed={folder}");
            gather(Path::new(folder), &mut text)?;
        }
    }
    // Git may check the same text out with either line ending.
    text.retain(|&byte| byte != b'\r');
    println!("cargo::rustc-env=KERNARG_RELEASE={}", hash::hash(&text));
    Ok(())
}

/// Appends the Rust files under `folder`, in the order of their names.
fn gather(folder: &Path, text: &mut Vec<u8>) -> io::Result<()> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            gather(&path, text)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            text.extend(fs::read(path)?);
        }
    }
    Ok(())
}
