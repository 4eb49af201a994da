//! Code objects for AMD's GPUs, from comgr or from clang.

mod clang;
#[cfg(feature = "comgr")]
mod comgr;

use std::path::Path;

use kernarg_hal::{Error, Explain, Result, bail, error, fork};
use kernarg_readers::{Gfx, Image, Kind};

use crate::{Built, Job, Outcome, Source};

const TRIPLE: &str = "amdgcn-amd-amdhsa";
const NO_HEADERS: &str = "it has none of HIP's headers, and refused the source";
/// What comes before the caller's flags for OpenCL C, which can override it.
const OPENCL_FLAGS: [&str; 4] = [
    "-cl-kernel-arg-info",
    // The loader does not see hidden variables, and the linker lets undefined symbols pass
    // unless they too are hidden or protected.
    "-fvisibility=protected",
    "-Xclang",
    "-fapply-global-visibility-to-externs",
];

/// Gives spilled scalars vector registers of their own. LLVM 18 and 19 otherwise share those out with all others, and
/// then overwrite what idle lanes keep there. It is an attribute, since older ones refuse the option.
const SAFE_SPILLS: [&str; 4] = [
    "-Xclang",
    "-default-function-attr",
    "-Xclang",
    "amdgpu-prealloc-sgpr-spill-vgprs",
];

/// A compiler and linker for one target. It needs no GPU.
///
/// ```no_run
/// # mod kernarg { pub use kernarg_toolchain::amdgpu as hsa; }
/// use kernarg::hsa::{Compiler, Input};
///
/// let text = "kernel void twice(global int *x) { x[get_global_id(0)] *= FACTOR; }";
/// let compiler = Compiler::new("gfx90a:xnack-")?;
/// let compiled = compiler.compile(&[Input::OpenClC { name: "twice.cl", text }], &["-DFACTOR=2"])?;
/// std::fs::write("twice.co", compiled.code_object)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Compiler {
    tool: Tool,
    name: String,
}

#[derive(Clone, Debug)]
enum Tool {
    #[cfg(feature = "comgr")]
    Comgr(comgr::Comgr),
    Clang(clang::Clang),
}

/// One piece of a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// OpenCL C 2.0.
    OpenClC {
        /// What the log calls it.
        name: &'a str,
        /// The source.
        text: &'a str,
    },
    /// A relocatable code object, as `clang -c` writes.
    Object(&'a [u8]),
}

/// What [`Compiler::compile`] makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// The code object, for `Executable::load`.
    pub code_object: Vec<u8>,
    /// The warnings.
    pub log: String,
}

/// A checked input.
struct Piece<'a> {
    source: Source<'a>,
    /// A name that is safe for a file.
    file: String,
    /// What the file holds.
    bytes: Vec<u8>,
    /// That of a code object.
    version: Option<u32>,
}

impl Compiler {
    /// comgr if it is installed and knows `target`, and otherwise clang. With neither, the error
    /// says what was tried and what to install.
    pub fn new(target: &str) -> Result<Self> {
        parse(target)?;
        Self::comgr(target).or_else(|comgr| {
            Self::clang(target).map_err(|clang| {
                error!(
                    NoRuntime,
                    "nothing can compile for {target}\n{comgr}\n{clang}"
                )
            })
        })
    }

    /// AMD's compiler library, of version 2 or 3. `KERNARG_COMGR_LIBRARY` names one exact file.
    pub fn comgr(target: &str) -> Result<Self> {
        find(crate::Compiler::Comgr, &parse(target)?, &[])
    }

    /// clang, with lld and the ROCm device libraries: ROCm's own, or the newest on `PATH`.
    /// `KERNARG_CLANG` names one exact program.
    pub fn clang(target: &str) -> Result<Self> {
        find(crate::Compiler::Clang, &parse(target)?, &[])
    }

    /// The tool, its version and its place.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Compiles and links `inputs`, with `flags` as clang spells them. A failure is a
    /// [`Compile`](kernarg_hal::ErrorKind::Compile) error that carries the log.
    pub fn compile(&self, inputs: &[Input<'_>], flags: &[&str]) -> Result<Compiled> {
        let sources = inputs.iter().map(|input| {
            let (name, kind, bytes) = match *input {
                Input::OpenClC { name, text } => (name, Kind::OpenClC, text.as_bytes()),
                Input::Object(bytes) => ("", Kind::CodeObject, bytes),
            };
            Source {
                name,
                kind,
                bytes,
                include_folders: &[],
            }
        });
        self.link(&sources.collect::<Vec<_>>(), &[&["-O3"], flags].concat())
    }

    pub(crate) fn build(&self, job: &Job<'_>, flags: &[String]) -> Result<Built> {
        let mut options: Vec<&str> = job.clang_options().collect();
        options.extend(flags.iter().map(String::as_str));
        let Compiled { code_object, log } = self.link(job.sources, &options)?;
        Ok(Built {
            images: vec![Image::new(Kind::CodeObject, &code_object)?],
            log,
            ..Built::default()
        })
    }

    fn link(&self, sources: &[Source<'_>], flags: &[&str]) -> Result<Compiled> {
        fork::check()?;
        if sources.is_empty() {
            bail!(InvalidArgument, "there is nothing to compile");
        }
        if let Some(flag) = flags.iter().find(|flag| flag.contains('\0')) {
            bail!(InvalidArgument, "the flag {flag:?} holds a NUL");
        }
        let pieces = sources.iter().enumerate();
        let pieces = pieces.map(|(index, source)| Piece::new(index, *source));
        let pieces = pieces.collect::<Result<Vec<_>>>()?;
        let flags = &[&SAFE_SPILLS, flags].concat();
        match &self.tool {
            #[cfg(feature = "comgr")]
            Tool::Comgr(comgr) => comgr.run(&pieces, flags),
            Tool::Clang(clang) => clang.run(&pieces, flags),
        }
    }
}

impl<'a> Piece<'a> {
    fn new(index: usize, source: Source<'a>) -> Result<Self> {
        let image = Image::new(source.kind, source.bytes)?;
        let (extension, bytes) = if source.kind.is_source() {
            let name = source
                .name
                .replace(|c: char| c.is_control() || c == '"', "_");
            let line = format!("#line 1 \"{}\"\n", name.replace('\\', "\\\\"));
            (
                source.kind.extension(),
                [line.as_bytes(), image.bytes()].concat(),
            )
        } else if image.is_relocatable() {
            ("o", source.bytes.to_vec())
        } else {
            let error = error!(
                InvalidCode,
                "piece {index} is {image}, and is already linked"
            );
            return Err(error.advice("To link it with others, compile it with -c."));
        };
        Ok(Self {
            source,
            file: format!("piece{index}.{extension}"),
            bytes,
            version: image.version().map(|version| version.major),
        })
    }
}

// These are functions and not methods, because `Compiler` is also part of kernarg's own API.

/// Runs `job` with `found`, which spares the search, and with clang if `found` cannot.
pub fn run(found: &Compiler, job: &Job<'_>, flags: &[String]) -> Result<Outcome> {
    use crate::Compiler::Clang;

    let order: &[_] = match &found.tool {
        Tool::Clang(_) => &[Clang],
        #[cfg(feature = "comgr")]
        Tool::Comgr(comgr) if comgr.is_second_best(job.sources) => &[Clang, crate::Compiler::Comgr],
        #[cfg(feature = "comgr")]
        Tool::Comgr(_) => &[crate::Compiler::Comgr, Clang],
    };
    let order = Vec::from_iter(order.iter().map(|&compiler| (compiler, flags)));
    let is_found = |compiler| (compiler == Clang) == matches!(found.tool, Tool::Clang(_));
    job.run_with(&order, |job, compiler, flags| match is_found(compiler) {
        true => found.build(job, flags),
        false => job.with(compiler, flags),
    })
}

/// `compiler`, for code that only this process will load. Where its ROCr can, comgr 3 may then write the
/// version that it is made for.
#[cfg(feature = "comgr")]
pub fn for_loader(mut compiler: Compiler, takes_version_6: bool) -> Compiler {
    if let Tool::Comgr(comgr) = &mut compiler.tool {
        comgr.may_write_version_6 = takes_version_6;
    }
    compiler
}

fn mentions_printf(source: &Source<'_>) -> bool {
    source.kind == Kind::OpenClC && source.bytes.windows(6).any(|word| word == b"printf")
}

/// The option for the version of code object to write. Objects link only with their own version.
/// Otherwise it is the lowest that serves, since an old ROCr loads no newer one.
fn version_option(target: &Gfx, pieces: &[Piece<'_>]) -> String {
    let lowest = if target.is_generic() { 6 } else { 5 };
    let version = pieces
        .iter()
        .find_map(|piece| piece.version)
        .unwrap_or(lowest);
    format!("-mcode-object-version={version}")
}

/// Whether `error` is a refusal of a source that it might take if ROCm were installed.
pub(crate) fn may_lack_headers(error: &Error) -> bool {
    let text = error.to_string();
    text.lines()
        .next()
        .is_some_and(|line| line.contains(NO_HEADERS))
}

/// The library or program that `compiler` is.
pub fn path(compiler: &Compiler) -> &Path {
    match &compiler.tool {
        #[cfg(feature = "comgr")]
        Tool::Comgr(comgr) => comgr.api.library().path(),
        Tool::Clang(clang) => &clang.program,
    }
}

/// Finds comgr or clang. The user's `flags` may supply what a clang lacks, or do without it.
pub(crate) fn find(compiler: crate::Compiler, target: &Gfx, flags: &[String]) -> Result<Compiler> {
    let (tool, name) = match compiler {
        crate::Compiler::Clang => {
            let (clang, name) = clang::Clang::find(target, &[]).or_else(|error| match flags {
                [] => Err(error),
                _ => clang::Clang::find(target, flags).map_err(|_| error),
            })?;
            (Tool::Clang(clang), name)
        }
        #[cfg(feature = "comgr")]
        crate::Compiler::Comgr => {
            let (comgr, name) = comgr::Comgr::find(target)?;
            (Tool::Comgr(comgr), name)
        }
        _ => bail!(NoRuntime, "the Cargo feature for {compiler} is off"),
    };
    Ok(Compiler { tool, name })
}

fn parse(target: &str) -> Result<Gfx> {
    fork::watch()?;
    (target.parse()).map_err(|error| error!(InvalidArgument, "{error}"))
}
