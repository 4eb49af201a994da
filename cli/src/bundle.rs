//! `kernarg bundle` and `kernarg unbundle`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use kernarg_formats::source::Preprocessor;
use kernarg_formats::{Bundle, Entry, Image, OtherEntry};

use crate::compile::{NamedLanguage, Preprocessing};
use crate::{Result, progress, report, write_file};

/// Put images and sources into one file, from which each device takes what suits it
#[derive(clap::Args)]
pub(crate) struct Pack {
    /// PTX, cubins, fatbins, code objects, SPIR-V, sources (their headers go along) or bundles
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The bundle to write
    #[arg(short, long)]
    output: PathBuf,
    #[command(flatten)]
    preprocessing: Preprocessing,
    #[command(flatten)]
    language: NamedLanguage,
}

impl Pack {
    pub(crate) fn run(&self) -> Result {
        let mut preprocessor = Preprocessor::default();
        for (name, value) in self.preprocessing.defines() {
            preprocessor.define(name, value);
        }
        for folder in &self.preprocessing.include_dirs {
            preprocessor.include_dir(folder);
        }
        let mut bundle = Bundle::default();
        let bar = progress::bar("reading", self.files.len() as u64)?;
        for path in bar.wrap_iter(self.files.iter()) {
            let input = match self.language.named {
                Some(language) => Bundle::open_as(path, language)?,
                None => Bundle::open(path)?,
            };
            for OtherEntry { name, reason, .. } in input.others() {
                let warning = format!("{}: left out `{name}`: {reason}", path.display());
                bar.suspend(|| report("warning", warning));
            }
            let entries = input.entries().iter().cloned();
            bundle.try_extend(entries.map(|entry| self_contained(entry, path, &preprocessor)))?;
        }
        let file = bundle.to_bytes()?;
        warn_of_rivals(&bundle);
        write_file(&self.output, &file)
    }
}

/// Rids an entry of its ties to this machine: its folder, and its headers.
fn self_contained(mut entry: Entry, path: &Path, preprocessor: &Preprocessor) -> Result<Entry> {
    if let Some(name) = path
        .file_name()
        .filter(|_| entry.name == path.to_string_lossy())
    {
        entry.name = name.to_string_lossy().into_owned();
    }
    if let Some(text) = entry
        .image
        .text()
        .filter(|_| entry.image.kind().is_source())
    {
        let expanded = preprocessor.expand(&entry.name, text, path.parent())?;
        if !expanded.is_self_contained() {
            return Err(format!("{} names a header through a macro, or has too many to fold in; use `kernarg compile`", path.display()).into());
        }
        if expanded.is_changed() {
            entry.image = Image::new(entry.image.kind(), expanded.text().as_bytes())?;
        }
    }
    Ok(entry)
}

fn warn_of_rivals(bundle: &Bundle) {
    let firsts: Vec<_> = bundle
        .entries()
        .iter()
        .filter(|entry| !entry.linked)
        .collect();
    let class = |entry: &Entry| (entry.image.kind(), entry.image.version());
    for (index, entry) in firsts.iter().enumerate() {
        let is_rival = |other: &&&Entry| {
            class(other) == class(entry)
                && other.image.targets() == entry.image.targets()
                && other.module == entry.module
        };
        if let Some(rival) = firsts[..index].iter().find(is_rival) {
            let (first, second) = (&rival.name, &entry.name);
            report(
                "warning",
                format_args!(
                    "{first} and {second} are both {}, and a device loads only the first that works",
                    entry.image
                ),
            );
        }
    }
}

/// Write each image in a bundle or fatbin to a file of its own
#[derive(clap::Args)]
pub(crate) struct Unpack {
    /// The bundle
    file: PathBuf,
    /// The folder to write to; files are named by number and target
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

impl Unpack {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let bar = progress::bar("reading", 1)?;
        let bundle = Bundle::open(&self.file)?;
        drop(bar);
        let images = match bundle.entries() {
            [only] if !only.image.parts().is_empty() => only.image.parts().iter().collect(),
            entries => entries.iter().map(|entry| &entry.image).collect::<Vec<_>>(),
        };
        let images = images
            .into_iter()
            .map(|image| (suffix(image), image.bytes()));
        let others = bundle
            .others()
            .iter()
            .map(|other| (".bin".to_owned(), &other.bytes[..]));

        fs::create_dir_all(&self.output)
            .map_err(|cause| format!("cannot make {}: {cause}", self.output.display()))?;
        let mut written = String::new();
        for (index, (suffix, bytes)) in images.chain(others).enumerate() {
            let path = self.output.join(format!("{index:02}{suffix}"));
            replace(&path, bytes)
                .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
            written += &format!("{}\n", path.display());
        }
        Ok(out.write_all(written.as_bytes())?)
    }
}

/// The end of an image's file name. A parsed target has no dot and no slash.
fn suffix(image: &Image) -> String {
    let extension = image.kind().extension();
    match image.targets() {
        [target] => format!("-{}.{extension}", target.to_string().replace(':', "_")),
        _ => format!(".{extension}"),
    }
}

/// Writes a new file, never through a link that is already there.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
        _ => File::create_new(path)?.write_all(bytes),
    }
}
