//! Compares generated files with those on disk, and writes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Files by name.
pub type Files = BTreeMap<String, String>;

/// The files in `folder` that are missing, different, or not among `files`.
pub fn differences(folder: &Path, files: &Files) -> Vec<PathBuf> {
    let mut paths: Vec<_> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| !files.contains_key(&*entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect();
    for (name, text) in files {
        let path = folder.join(name);
        // Git may check files out with CRLF.
        if !fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == *text) {
            paths.push(path);
        }
    }
    paths.sort();
    paths
}

/// Makes `folder` hold exactly `files`, touching only what differs.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for path in differences(folder, files) {
        match path.file_name().and_then(|name| files.get(name.to_str()?)) {
            Some(text) => fs::write(&path, text),
            None => fs::remove_file(&path),
        }
        .with_context(|| format!("cannot update {}", path.display()))?;
    }
    Ok(())
}
