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
mod releases;
mod vendors;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};

use headers::{Source, Withdrawn};
use model::Api;
use outline::Outline;
use releases::Age;
use vendors::{LIBRARIES, Library};

const USAGE: &str = "\
Usage: cargo gen [OPTIONS] [LIBRARY]...

Regenerates the bindings of the libraries named, or of all, from pinned header packages.
They are cuda, nvrtc, cuda_types, cublas, cublaslt, cudnn, cufft, curand, cusolver, cusparse,
nccl, hsa, comgr and opencl.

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

/// The include folder of each of `library`'s packages.
fn locate(library: &Library, source: &Source) -> Result<Vec<PathBuf>> {
    library.packages.iter().map(|p| p.locate(source)).collect()
}

/// Reads each library once.
struct Reader<'a> {
    source: &'a Source,
    done: HashMap<&'static str, (Api, Outline)>,
}

impl Reader<'_> {
    /// `library`'s own items, of all the releases that it serves.
    fn read(&mut self, library: &Library) -> Result<&(Api, Outline)> {
        let name = library.name;
        if !self.done.contains_key(name) {
            let mut folders = locate(library, self.source)?;
            let (mut api, outline) =
                read::read(library, &folders).with_context(|| format!("reading {name}"))?;
            let earlier = library
                .earlier
                .iter()
                .map(|package| (package, Age::Earlier));
            for (package, age) in
                earlier.chain(library.later.iter().map(|package| (package, Age::Later)))
            {
                folders[0] = package.locate(self.source)?;
                read::read(library, &folders)
                    .and_then(|(other, _)| releases::merge(&mut api, &other, age, library.differs))
                    .with_context(|| format!("reading {name} {}", package.version))?;
            }
            (library.adjust_later)(&mut api);
            for base in library.bases {
                let (base, _) = self.read(base)?;
                api.items.retain(|item| base.get(&item.name).is_none());
            }
            self.done.insert(name, (api, outline));
        }
        Ok(&self.done[name])
    }
}

fn run(options: &Options) -> Result<()> {
    for library in &options.libraries {
        locate(library, &options.source)?;
    }
    // bindgen would panic without it.
    clang_sys::load().map_err(|reason| {
        anyhow!("install libclang (Debian: libclang-19-dev), or set LIBCLANG_PATH to its folder: {reason}")
    })?;

    // Nothing is written unless every library could be read.
    let mut folders = Vec::new();
    let mut reader = Reader {
        source: &options.source,
        done: HashMap::new(),
    };
    for library in &options.libraries {
        let name = library.name;
        let (api, outline) = match reader.read(library) {
            Err(error) if options.check && error.downcast_ref::<Withdrawn>().is_some() => {
                eprintln!("skipped: {name} is not checked, since {error:#}");
                continue;
            }
            read => read?,
        };
        folders.push((
            library.folder.to_owned(),
            emit::bindings(library, api, outline),
        ));
        folders.push((
            format!("tests/sys/generated/{name}"),
            emit::abi_lists(library, api, outline),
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
