//! `kernarg compile`.

use std::path::PathBuf;

use kernarg_build::{Build, Compiler, Language};
use kernarg_formats::{Bundle, Kind};

use crate::{Result, progress, report, write_file};

/// Compile CUDA C, HIP or OpenCL C for some GPUs, with nvcc, NVRTC or clang
#[derive(clap::Args)]
pub(crate) struct Compile {
    /// The sources; those of one language are linked together
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The bundle to write, or one bare image if it ends in .ptx, .cubin, .co or .hsaco
    #[arg(short, long)]
    output: PathBuf,
    /// Architectures, such as sm_80,compute_80,gfx90a:xnack-
    #[arg(
        short,
        long = "target",
        visible_alias = "arch",
        value_name = "TARGET",
        value_delimiter = ',',
        required = true
    )]
    targets: Vec<String>,
    #[command(flatten)]
    preprocessing: Preprocessing,
    #[command(flatten)]
    language: NamedLanguage,
    /// Make a module of each file, and link none with another
    #[arg(long)]
    module_per_file: bool,
    /// Turn optimisation off
    #[arg(long)]
    no_optimize: bool,
    /// Record source lines for profilers and debuggers
    #[arg(long)]
    line_info: bool,
    /// Leave the source text out of the bundle
    #[arg(long)]
    no_source: bool,
    /// Use only these of nvcc, nvrtc, clang and comgr, in this order
    #[arg(long = "compiler", value_name = "COMPILER", value_delimiter = ',', value_parser = compiler)]
    compilers: Vec<Compiler>,
    /// Pass a flag to one compiler, as in nvcc=--use_fast_math
    #[arg(long = "flag", value_name = "COMPILER=FLAG", value_parser = flag)]
    flags: Vec<(Compiler, String)>,
}

#[derive(clap::Args)]
pub(crate) struct Preprocessing {
    /// Define a macro
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]")]
    defines: Vec<String>,
    /// Search a folder for headers
    #[arg(short = 'I', long = "include-dir", value_name = "FOLDER")]
    pub(crate) include_dirs: Vec<PathBuf>,
}

impl Preprocessing {
    pub(crate) fn defines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.defines
            .iter()
            .map(|define| define.split_once('=').unwrap_or((define, "1")))
    }
}

#[derive(clap::Args)]
pub(crate) struct NamedLanguage {
    /// The language of source, whatever its extension: cuda, hip or opencl
    #[arg(short = 'x', long = "language", value_name = "LANGUAGE", value_parser = language)]
    pub(crate) named: Option<Language>,
}

fn language(name: &str) -> std::result::Result<Language, &'static str> {
    match &*name.to_ascii_lowercase() {
        "cuda" | "cu" => Ok(Language::CudaC),
        "hip" => Ok(Language::Hip),
        "opencl" | "cl" => Ok(Language::OpenClC),
        _ => Err("the languages are cuda, hip and opencl"),
    }
}

fn compiler(name: &str) -> std::result::Result<Compiler, String> {
    [
        Compiler::Nvcc,
        Compiler::Nvrtc,
        Compiler::Clang,
        Compiler::Comgr,
    ]
    .into_iter()
    .find(|compiler| compiler.to_string().eq_ignore_ascii_case(name))
    .ok_or_else(|| "the compilers are nvcc, nvrtc, clang and comgr".to_owned())
}

fn flag(text: &str) -> std::result::Result<(Compiler, String), String> {
    let (name, flag) = text
        .split_once('=')
        .ok_or("name the compiler first, as in clang=-ffast-math")?;
    Ok((compiler(name)?, flag.to_owned()))
}

impl Compile {
    pub(crate) fn run(&self) -> Result {
        let mut build = Build::new();
        for file in &self.files {
            match self.language.named {
                Some(language) => build.file_as(file, language),
                None => build.file(file),
            };
        }
        build
            .module_per_file(self.module_per_file)
            .targets(&self.targets)
            .require_compilers(true);
        build
            .optimize(!self.no_optimize)
            .line_info(self.line_info)
            .embed_source(!self.no_source);
        for (name, value) in self.preprocessing.defines() {
            build.define(name, value);
        }
        for folder in &self.preprocessing.include_dirs {
            build.include_dir(folder);
        }
        for (compiler, flag) in &self.flags {
            build.flag(*compiler, flag);
        }
        if !self.compilers.is_empty() {
            build.compilers(self.compilers.iter().copied());
        }
        let bar = progress::bar("compiling", 1)?;
        let output = build.run_with_progress(|done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        })?;
        drop(bar);
        output
            .warnings
            .iter()
            .for_each(|warning| report("warning", warning));

        let extension = self
            .output
            .extension()
            .and_then(|extension| Kind::from_extension(extension.to_str()?));
        match extension {
            Some(kind) => write_file(&self.output, only(&output.bundle, kind)?),
            None => write_file(&self.output, &output.bundle.to_bytes()?),
        }
    }
}

fn only(bundle: &Bundle, kind: Kind) -> Result<&[u8]> {
    let images: Vec<_> = bundle.entries().iter().map(|entry| &entry.image).collect();
    let mut wanted = images
        .iter()
        .filter(|image| image.kind() == kind && !kind.is_source());
    match (wanted.next(), wanted.next()) {
        (Some(image), None) => Ok(image.bytes()),
        _ => {
            let made: Vec<_> = images.iter().map(ToString::to_string).collect();
            Err(format!("the output's name asks for one compiled {kind}, but this makes {}; name it .bundle", made.join(", ")).into())
        }
    }
}
