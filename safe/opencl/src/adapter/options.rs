//! Compile options, as OpenCL spells them.

use std::fs::File;
use std::path::Path;

use kernarg_hal::backend::Build;
use kernarg_hal::{Result, bail};

use crate as cl;
use crate::{Implementation, Version};

pub(super) struct Options {
    pub(super) text: String,
    aliases: Vec<Alias>,
}

/// A plain name for a folder whose own name a driver would split or misread.
struct Alias {
    _open: File,
    name: String,
    real: String,
}

impl Options {
    pub(super) fn new(platform: cl::Platform, build: &Build<'_>) -> Result<Self> {
        let mut options = Self {
            text: String::new(),
            aliases: Vec::new(),
        };
        let mut words = Vec::new();
        if build.unoptimised {
            words.push("-cl-opt-disable".into());
        }
        if build.line_info {
            match platform.implementation() {
                Implementation::Nvidia => words.push("-nv-line-info".into()),
                Implementation::Rusticl => {}
                _ if platform.version() >= Version::new(2, 0) => words.push("-g".into()),
                _ => {}
            }
        }
        for folder in build
            .include_folders
            .iter()
            .filter(|folder| folder.is_dir())
        {
            words.push(format!("-I {}", options.spell(folder)?));
        }
        words.extend_from_slice(build.flags);
        options.text = words.join(" ");
        Ok(options)
    }

    /// OpenCL allows quotes around a path, but PoCL does not, so they are the last resort.
    fn spell(&mut self, folder: &Path) -> Result<String> {
        let real = folder.display().to_string();
        let awkward =
            |c: char| c.is_whitespace() || "\"'\u{fffd}".contains(c) || (cfg!(unix) && c == '\\');
        if !real.contains(awkward) {
            return Ok(real);
        }
        if let Some((_open, name)) = open_as_alias(folder) {
            self.aliases.push(Alias {
                _open,
                name: name.clone(),
                real,
            });
            return Ok(name);
        }
        if real.contains(['"', '\u{fffd}']) {
            bail!(
                Unsupported,
                "OpenCL cannot be given the include folder {real}"
            );
        }
        Ok(format!("\"{real}\""))
    }

    /// `log` with folders under their own names.
    pub(super) fn restore(&self, log: &str) -> String {
        self.aliases
            .iter()
            .fold(log.to_owned(), |log, Alias { name, real, .. }| {
                log.replace(&format!("{name}/"), &format!("{real}/"))
            })
    }
}

#[cfg(target_os = "linux")]
fn open_as_alias(folder: &Path) -> Option<(File, String)> {
    let open = File::open(folder).ok()?;
    let name = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&open));
    Path::new(&name).is_dir().then_some((open, name))
}

#[cfg(not(target_os = "linux"))]
fn open_as_alias(_: &Path) -> Option<(File, String)> {
    None
}
