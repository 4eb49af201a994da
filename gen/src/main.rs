//! `cargo gen`: writes the -sys crates' bindings from the vendors' headers.
//!
//! [`headers`] finds them, [`read`] turns them into a [`model`] with bindgen, and [`emit`] writes
//! that as Rust. All that is particular to a library is in [`vendors`].

mod emit;
mod headers;
mod model;
mod names;
mod outline;
mod output;
mod parse;
mod read;
mod vendors;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};

use headers::Source;
use vendors::{LIBRARIES, Library};

const USAGE: &str = "\
Usage: cargo gen [OPTIONS] [cuda|nvrtc|hsa|comgr|opencl]...

Regenerates the bindings of the libraries named, or of all, from pinned header packages.

  --check        Write nothing; fail if any file would change
  --headers DIR  Take the headers from anywhere below DIR
  --installed    Take the headers from the SDKs that pkg-config knows
  --out DIR      Use DIR in place of the repository's root";

#[derive(Debug)]
struct Options {
    check: bool,
    source: Source,
    root: PathBuf,
    libraries: Vec<&'static Library>,
}

impl Options {
    /// `None` when only help is wanted.
    fn parse() -> Result<Option<Self>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"))
            .parent()
            .context("no repository root")?;
        let mut options = Self {
            check: false,
            source: Source::Pinned(root.join("target/headers")),
            root: root.to_owned(),
            libraries: Vec::new(),
        };
        let mut arguments = std::env::args_os().skip(1);
        while let Some(argument) = arguments.next() {
            let argument = argument.to_string_lossy();
            let mut folder = || {
                arguments
                    .next()
                    .with_context(|| format!("{argument} needs a folder"))
            };
            match &*argument {
                "-h" | "--help" => return Ok(None),
                "--check" => options.check = true,
                "--headers" => options.source = Source::Folder(folder()?.into()),
                "--installed" => options.source = Source::Installed,
                "--out" => options.root = folder()?.into(),
                name => options.libraries.push(
                    (LIBRARIES.into_iter().find(|library| library.name == name))
                        .with_context(|| format!("unknown argument `{name}`\n\n{USAGE}"))?,
                ),
            }
        }
        if options.libraries.is_empty() {
            options.libraries = LIBRARIES.to_vec();
        }
        Ok(Some(options))
    }
}

fn run(options: &Options) -> Result<()> {
    let includes: Vec<Vec<PathBuf>> = (options.libraries.iter())
        .map(|library| {
            library
                .packages
                .iter()
                .map(|p| p.locate(&options.source))
                .collect()
        })
        .collect::<Result<_>>()?;
    // bindgen would panic without it.
    clang_sys::load().map_err(|reason| {
        anyhow!("install libclang (Debian: libclang-19-dev), or set LIBCLANG_PATH to its folder: {reason}")
    })?;

    // Nothing is written unless every library could be read.
    let mut folders = Vec::new();
    for (library, includes) in options.libraries.iter().zip(&includes) {
        let name = library.name;
        let (api, outline) =
            read::read(library, includes).with_context(|| format!("reading {name}"))?;
        folders.push((
            library.folder.to_owned(),
            emit::bindings(library, &api, &outline),
        ));
        folders.push((
            format!("tests/sys/generated/{name}"),
            emit::abi_list(library, &api, &outline),
        ));
    }

    let mut stale = String::new();
    for (folder, files) in &folders {
        let folder = options.root.join(folder);
        if options.check {
            let paths = output::differences(&folder, files);
            stale.extend(paths.iter().map(|path| format!("\n  {}", path.display())));
        } else {
            output::write(&folder, files)?;
        }
    }
    if !stale.is_empty() {
        bail!("these files are not what the headers give; run `cargo gen`{stale}");
    }
    Ok(())
}

fn main() -> ExitCode {
    let outcome = Options::parse().and_then(|options| match options {
        Some(options) => run(&options),
        None => {
            println!("{USAGE}");
            Ok(())
        }
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
