//! Ties a cached module to the file of the compiler that made it.
//!
//! Opening NVRTC or comgr to ask its version takes many times as long as loading a cached module.

use std::fs;
use std::path::Path;

/// The compiler's path, size and time, each ended by a NUL, and then the module.
pub(super) fn prepend(compiler: Option<&Path>, module: &[u8]) -> Vec<u8> {
    let path = compiler.map(Path::to_string_lossy).unwrap_or_default();
    [stamp(&path).as_bytes(), module].concat()
}

/// The module, unless its compiler has been replaced or removed.
pub(super) fn strip(entry: &[u8]) -> Option<&[u8]> {
    let path = str::from_utf8(entry.split(|byte| *byte == 0).next()?).ok()?;
    entry.strip_prefix(stamp(path).as_bytes())
}

fn stamp(path: &str) -> String {
    let metadata = fs::metadata(path).ok();
    let size = metadata.as_ref().map(fs::Metadata::len);
    let time = metadata.and_then(|metadata| metadata.modified().ok());
    format!("{path}\0{size:?}\0{time:?}\0")
}
