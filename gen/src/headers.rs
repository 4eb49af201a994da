//! Finds the vendors' headers, or fetches them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

/// Where headers come from.
#[derive(Debug)]
pub enum Source {
    /// The pinned packages, which are kept in this folder.
    Pinned(PathBuf),
    /// Anywhere below this folder.
    Folder(PathBuf),
    /// The SDKs that pkg-config knows.
    Installed,
}

/// Who publishes a package.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Archive {
    CondaForge,
    /// Its unreleased suites, which keep only their latest version.
    Debian,
}

/// The error for a pinned package that Debian no longer has.
#[derive(Debug)]
pub struct Withdrawn(String);

impl std::fmt::Display for Withdrawn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} cannot be had from Debian: pin its successor, or pass --headers DIR",
            self.0
        )
    }
}

/// A package of headers.
#[derive(Debug)]
pub struct Package {
    pub archive: Archive,
    pub name: &'static str,
    pub version: &'static str,
    /// The package's include folder.
    pub include: &'static str,
    /// A header by which to recognise that folder elsewhere.
    pub header: &'static str,
    /// The pkg-config modules that have these headers in an installed SDK.
    pub modules: &'static [&'static str],
}

impl Package {
    /// The include folder, relative to the cache of pinned packages.
    pub fn pinned_include(&self) -> String {
        format!("{}/{}", self.folder(), self.include)
    }

    fn folder(&self) -> String {
        format!("{}-{}", self.name, self.version)
    }

    /// The include folder that has this package's headers.
    pub fn locate(&self, source: &Source) -> Result<PathBuf> {
        let Self {
            name,
            version,
            header,
            modules,
            ..
        } = self;
        let install = format!("install the SDK, or the package {name} {version}");
        match source {
            Source::Pinned(cache) => self.fetch(cache),
            Source::Folder(folder) => find(folder, header, 8)
                .with_context(|| format!("no {header} is under {}: {install}", folder.display())),
            Source::Installed => (modules.iter())
                .flat_map(|module| include_folders(module))
                .find_map(|folder| find(&folder, header, 1))
                .with_context(|| {
                    format!("pkg-config has no {header} in any of {modules:?}: {install}")
                }),
        }
    }

    fn fetch(&self, cache: &Path) -> Result<PathBuf> {
        let include = cache.join(self.pinned_include());
        if include.join(self.header).is_file() {
            return Ok(include);
        }
        let package = format!("{}={}", self.name, self.version);
        eprintln!("fetching {package}");
        if self.archive == Archive::Debian {
            return self.fetch_from_debian(cache).context(Withdrawn(package));
        }
        let output = Command::new("micromamba")
            .args(["create", "--yes", "--no-deps", "--platform", "linux-64"])
            .args(["--override-channels", "--channel", "conda-forge", "--prefix"])
            .arg(cache.join(self.folder()))
            .arg(&package)
            .output()
            .with_context(|| {
                format!("cannot fetch {package}: install micromamba, or pass --headers DIR or --installed")
            })?;
        if !include.join(self.header).is_file() {
            let log = String::from_utf8_lossy(&output.stderr);
            bail!(
                "micromamba did not deliver {} of {package}\n{log}",
                self.header
            );
        }
        Ok(include)
    }

    fn fetch_from_debian(&self, cache: &Path) -> Result<PathBuf> {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/support/unpack-debian");
        let folder = cache.join(self.folder());
        let package = format!("{}={}", self.name, self.version);
        let output = Command::new(script)
            .arg("--exact")
            .arg(&folder)
            .args(["testing,sid,experimental", &package])
            .output()?;
        ensure!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(folder.join(self.include))
    }
}

/// The include folders of a pkg-config module, and those above them: ROCm has a module for
/// `include/hsakmt` alone.
fn include_folders(module: &str) -> Vec<PathBuf> {
    let library = pkg_config::Config::new()
        .cargo_metadata(false)
        .env_metadata(false)
        .probe(module);
    let folders = library
        .map(|library| library.include_paths)
        .unwrap_or_default();
    folders
        .iter()
        .flat_map(|folder| folder.ancestors().take(2))
        .map(Path::to_owned)
        .collect()
}

/// The first folder, at most `depth` below `folder`, that has `header`.
fn find(folder: &Path, header: &str, depth: u32) -> Option<PathBuf> {
    let entries = std::fs::read_dir(folder).ok()?;
    if folder.join(header).is_file() {
        return Some(folder.to_owned());
    }
    let depth = depth.checked_sub(1)?;
    let mut children: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    children.sort();
    children.iter().find_map(|child| find(child, header, depth))
}
