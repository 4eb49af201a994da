//! Where pip has put packages. No Python is run to find out.

use std::path::{Path, PathBuf};

use crate::os;

/// The folders that exist of those called `names` below each `site-packages`.
pub(crate) fn packages(names: &[&str]) -> Vec<PathBuf> {
    if names.is_empty() {
        return Vec::new();
    }
    let sites = listed("PYTHONPATH").chain(prefixes().flat_map(|prefix| sites(&prefix)));
    let folders = sites.flat_map(|site| names.iter().map(move |name| site.join(name)));
    folders.filter(|folder| folder.is_dir()).collect()
}

/// The folders in a variable such as `PATH`. A relative one would bring in the working directory.
fn listed(variable: &str) -> impl Iterator<Item = PathBuf> {
    let list = os::variable(variable).unwrap_or_default();
    let folders: Vec<_> = std::env::split_paths(&list).collect();
    folders.into_iter().filter(|folder| folder.is_absolute())
}

/// The active environments, that of the Python on `PATH`, and those that pip uses outside any.
fn prefixes() -> impl Iterator<Item = PathBuf> {
    let python = if cfg!(windows) {
        "python.exe"
    } else {
        "python3"
    };
    let programs = listed("PATH").find(|folder| folder.join(python).is_file());
    // On Windows, only a virtual environment keeps its programs in a folder of their own.
    let own = programs
        .iter()
        .flat_map(|folder| folder.ancestors().take(2));
    let own: Vec<_> = own.map(Path::to_owned).collect();
    let user = os::variable("HOME").map(|home| Path::new(&home).join(".local"));
    let active = ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter();
    (active.filter_map(os::variable).map(PathBuf::from))
        .chain(own)
        .chain(user)
        .chain(cfg!(unix).then(|| "/usr/local".into()))
}

/// The `site-packages` of each Python under `prefix`, the newest first.
fn sites(prefix: &Path) -> Vec<PathBuf> {
    if cfg!(windows) {
        return vec![prefix.join(r"Lib\site-packages")];
    }
    let entries = std::fs::read_dir(prefix.join("lib")).into_iter().flatten();
    let mut pythons: Vec<(u32, PathBuf)> = entries
        .filter_map(|entry| {
            let path = entry.ok()?.path();
            let minor = path.file_name()?.to_str()?.strip_prefix("python3.")?;
            Some((minor.trim_end_matches('t').parse().ok()?, path))
        })
        .collect();
    pythons.sort_unstable_by(|a, b| b.cmp(a));
    let both =
        |(_, python): (_, PathBuf)| ["site-packages", "dist-packages"].map(|s| python.join(s));
    pythons.into_iter().flat_map(both).collect()
}
