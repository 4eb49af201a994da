//! Compiles CUDA C, HIP and OpenCL C for many GPUs into one bundle, from a build script.
//!
//! ```no_run
//! // build.rs
//! fn main() -> Result<(), kernarg_build::Error> {
//!     kernarg_build::Build::new()
//!         .files(["src/scale.cu", "src/scale.cl"])
//!         .targets(["sm_80", "sm_90", "gfx90a", "gfx1100"])
//!         .compile("scale")
//! }
//! ```
//!
//! The crate then embeds the bundle with `kernarg::include_bundle!("scale")`.

#![forbid(unsafe_code)]

mod error;
mod job;
mod link;
mod plan;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use kernarg_formats::source::Preprocessor;
use kernarg_formats::{Bundle, Settings};
use kernarg_toolchain::variables;

pub use error::Error;
use error::{Result, error};
#[doc(inline)]
pub use kernarg_formats::Language;
#[doc(inline)]
pub use kernarg_toolchain::Compiler;

/// What to compile, for which GPUs, and how.
///
/// Sources of one language, and PTX files of one target, are linked into one module, unless
/// [`module_per_file`](Self::module_per_file) is set. The languages are alternatives to one another,
/// and each target takes the first in its rows that has a source:
///
/// | Target | Gives | From | With |
/// |---|---|---|---|
/// | `sm_90`, `sm_90a` | a cubin (PTX from clang) | CUDA C, HIP | nvcc, NVRTC or clang |
/// | | a cubin | PTX | nvcc |
/// | `compute_80` | PTX | CUDA C, HIP | nvcc, NVRTC or clang |
/// | `gfx90a:xnack-`, `gfx11-generic` | a code object | HIP, OpenCL C, CUDA C | clang and lld, or comgr |
///
/// Unless a `compute_` target is named, PTX for the lowest plain `sm_` target is added, for GPUs
/// that are newer than all of them.
#[derive(Clone, Debug)]
pub struct Build {
    /// Each with its language, if that was named.
    files: Vec<(PathBuf, Option<Language>)>,
    /// The name and text of each source that is in no file.
    texts: Vec<(String, String)>,
    targets: Vec<String>,
    compilers: Vec<Compiler>,
    preprocessor: Preprocessor,
    settings: Settings,
    flags: Vec<(Compiler, String)>,
    module_per_file: bool,
    embed_source: bool,
    require_compilers: bool,
}

/// What [`Build::run`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// The images and sources.
    pub bundle: Bundle,
    /// The compilers' warnings.
    pub warnings: Vec<String>,
    /// Which targets were left out, and why no compiler could build them.
    pub skipped: Vec<String>,
    /// The files and folders on which the bundle depends.
    pub inputs: Vec<PathBuf>,
}

impl Default for Build {
    fn default() -> Self {
        Self::new()
    }
}

impl Build {
    /// A build with no file and no target.
    pub fn new() -> Self {
        Self {
            files: Vec::new(),
            texts: Vec::new(),
            targets: Vec::new(),
            compilers: vec![Compiler::Nvcc, Compiler::Nvrtc, Compiler::Clang],
            preprocessor: Preprocessor::default(),
            settings: Settings::default(),
            flags: Vec::new(),
            module_per_file: false,
            embed_source: true,
            require_compilers: false,
        }
    }

    /// Adds a file of source or PTX. A cubin, SPIR-V, a code object or a bundle is taken as it is.
    pub fn file(&mut self, path: impl AsRef<Path>) -> &mut Self {
        self.files([path])
    }

    /// Adds several files.
    pub fn files(&mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> &mut Self {
        self.files.extend(
            paths
                .into_iter()
                .map(|path| (path.as_ref().to_owned(), None)),
        );
        self
    }

    /// As [`file`](Self::file), where a source is in `language` whatever its extension.
    pub fn file_as(&mut self, path: impl AsRef<Path>, language: Language) -> &mut Self {
        self.files.push((path.as_ref().to_owned(), Some(language)));
        self
    }

    /// Makes a module of each file, as nvcc does by default, so that files may define the same
    /// names but cannot call one another. It is off by default.
    ///
    /// A module is named as its file is, without folder or extension. So `scale.cu` and `scale.cl`
    /// are alternatives for the module `scale`.
    pub fn module_per_file(&mut self, on: bool) -> &mut Self {
        self.module_per_file = on;
        self
    }

    /// Adds source or PTX that is in no file, such as the text of a `#[kernel]`. `name` stands for
    /// the file's name.
    pub fn source(&mut self, name: impl Into<String>, text: impl Into<String>) -> &mut Self {
        self.texts.push((name.into(), text.into()));
        self
    }

    /// Adds an architecture to compile for.
    pub fn target(&mut self, target: impl AsRef<str>) -> &mut Self {
        self.targets([target])
    }

    /// Adds several architectures.
    pub fn targets(&mut self, targets: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        self.targets
            .extend(targets.into_iter().map(|target| target.as_ref().to_owned()));
        self
    }

    /// Sets which compilers are tried, and in what order. The default is nvcc, NVRTC, clang.
    /// comgr needs this crate's `comgr` feature.
    ///
    /// A source that one compiler refuses goes on to the next, unless that would drop the first
    /// one's flags. clang never gets a source that nvcc or NVRTC refused.
    pub fn compilers(&mut self, compilers: impl IntoIterator<Item = Compiler>) -> &mut Self {
        self.compilers = compilers.into_iter().collect();
        self
    }

    /// Defines a macro, in place of any earlier one of that name.
    pub fn define(&mut self, name: impl Into<String>, value: impl ToString) -> &mut Self {
        self.preprocessor.define(name, value.to_string());
        self
    }

    /// Adds a folder to search for headers.
    pub fn include_dir(&mut self, folder: impl Into<PathBuf>) -> &mut Self {
        self.preprocessor.include_dir(folder);
        self
    }

    /// Adds a header that is in no file, for `#include "name"`.
    pub fn header(&mut self, name: impl Into<String>, text: impl Into<String>) -> &mut Self {
        self.preprocessor.header(name, text);
        self
    }

    /// Turns optimisation on or off. It is on by default, whatever cargo's profile.
    pub fn optimize(&mut self, on: bool) -> &mut Self {
        self.settings.unoptimized = !on;
        self
    }

    /// Records source lines for profilers and debuggers. It is off by default.
    pub fn line_info(&mut self, on: bool) -> &mut Self {
        self.settings.line_info = on;
        self
    }

    /// Passes a flag to one compiler as it is.
    ///
    /// NVRTC's flags, and those of clang's that start with `-cl-`, also apply when an embedded
    /// source is compiled at run time.
    pub fn flag(&mut self, compiler: Compiler, flag: impl Into<String>) -> &mut Self {
        self.flags.push((compiler, flag.into()));
        self
    }

    /// Whether CUDA C and OpenCL C also go into the bundle as text, with their headers. They do by
    /// default: OpenCL devices need that, and it serves any GPU that no image suits.
    pub fn embed_source(&mut self, on: bool) -> &mut Self {
        self.embed_source = on;
        self
    }

    /// Makes it an error when no installed compiler can build a target. By default that target is
    /// left out with a warning, so that the crate builds on a machine with no SDK.
    pub fn require_compilers(&mut self, on: bool) -> &mut Self {
        self.require_compilers = on;
        self
    }

    /// Compiles everything. It writes no lasting file and prints nothing.
    ///
    /// # Errors
    /// - A file cannot be read, or a target is unknown or has no source.
    /// - A compiler refuses a source, or two linked files define the same symbol.
    /// - The bundle would be empty, or would lack a target whose compiler is required.
    pub fn run(&self) -> Result<Output> {
        self.run_with_progress(|_, _| ())
    }

    /// As [`run`](Self::run). At the start and after each compile, `progress` is told how many
    /// compiles are done and how many there are.
    pub fn run_with_progress(&self, progress: impl Fn(usize, usize) + Sync) -> Result<Output> {
        plan::run(self, &progress)
    }

    /// Compiles everything, writes the bundle where `kernarg::include_bundle!(name)` finds it, and
    /// tells cargo when to run the build script again.
    pub fn compile(&self, name: &str) -> Result<()> {
        if name.is_empty()
            || !name
                .chars()
                .all(|c| c.is_alphanumeric() || "-_.".contains(c))
        {
            return Err(error!(
                "`{name}` is not a name for a bundle: use letters, digits, `-`, `_` and `.`"
            ));
        }
        let folder = env::var_os("OUT_DIR").map(PathBuf::from);
        let folder = folder
            .ok_or_else(|| error!("OUT_DIR is not set: outside a build script, call `run`"))?;
        let output = self.run()?;

        let kernels = output
            .bundle
            .entries()
            .iter()
            .flat_map(|entry| entry.image.kernels());
        let names: Vec<_> = kernels
            .map(|kernel| &kernel.name)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        write(
            &folder.join(format!("{name}.bundle")),
            &output.bundle.to_bytes()?,
        )?;
        write(
            &folder.join(format!("{name}.kernels")),
            format!("{names:?}").as_bytes(),
        )?;

        for input in &output.inputs {
            println!("cargo::rerun-if-changed={}", input.display());
        }
        // These differ between an editor and a shell, so watch them only while a compiler is lacking.
        let unsteady = ["PATH", variables::LIBRARY_PATH];
        let steady = (variables::NVIDIA.iter().chain(variables::AMD))
            .filter(|variable| !unsteady.contains(variable));
        for variable in steady.chain(unsteady.iter().filter(|_| !output.skipped.is_empty())) {
            println!("cargo::rerun-if-env-changed={variable}");
        }
        for line in output
            .skipped
            .iter()
            .chain(&output.warnings)
            .flat_map(|text| text.lines())
        {
            println!("cargo::warning={line}");
        }
        Ok(())
    }

    fn flags_for(&self, compiler: Compiler) -> impl Iterator<Item = &String> {
        self.flags
            .iter()
            .filter(move |(owner, _)| *owner == compiler)
            .map(|(_, flag)| flag)
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|cause| error!("cannot write {}: {cause}", path.display()))
}
