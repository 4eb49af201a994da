//! OpenCL C to code objects, with comgr or with clang.

mod clang;
mod comgr;

use kernarg_formats::{Gfx, Image, Kind};
use kernarg_hal::{Error, Explain, Result, bail, error, fork};

const TRIPLE: &str = "amdgcn-amd-amdhsa";
/// What comes before the caller's flags, which can override it.
const DEFAULT_FLAGS: [&str; 5] = [
    "-O3",
    "-cl-kernel-arg-info",
    // The loader does not see hidden variables, and the linker lets undefined symbols pass
    // unless they too are hidden or protected.
    "-fvisibility=protected",
    "-Xclang",
    "-fapply-global-visibility-to-externs",
];

/// A compiler and linker for one target. It needs no GPU.
///
/// ```no_run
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
    /// The code object, for [`Executable::load`](super::Executable::load).
    pub code_object: Vec<u8>,
    /// The warnings.
    pub log: String,
}

/// Checked inputs, under names that are safe for files.
#[derive(Default)]
struct Job<'a> {
    sources: Vec<(String, Vec<u8>)>,
    objects: Vec<(String, Vec<u8>)>,
    flags: Vec<&'a str>,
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
        let (tool, name) = comgr::Comgr::find(&parse(target)?)?;
        let tool = Tool::Comgr(tool);
        Ok(Self { tool, name })
    }

    /// clang, with lld and the ROCm device libraries: ROCm's own, or the newest on `PATH`.
    /// `KERNARG_CLANG` names one exact program.
    pub fn clang(target: &str) -> Result<Self> {
        let (tool, name) = clang::Clang::find(&parse(target)?)?;
        let tool = Tool::Clang(tool);
        Ok(Self { tool, name })
    }

    /// The tool, its version and its place.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The library or program.
    pub(crate) fn file(&self) -> &std::path::Path {
        match &self.tool {
            Tool::Comgr(comgr) => comgr.api.library().path(),
            Tool::Clang(clang) => &clang.program,
        }
    }

    /// Compiles and links `inputs`, with `flags` as clang spells them. A failure is a
    /// [`Compile`](crate::ErrorKind::Compile) error that carries the log.
    pub fn compile(&self, inputs: &[Input<'_>], flags: &[&str]) -> Result<Compiled> {
        fork::check()?;
        if inputs.is_empty() {
            bail!(InvalidArgument, "there is nothing to compile");
        }
        if let Some(flag) = flags.iter().find(|flag| flag.contains('\0')) {
            bail!(InvalidArgument, "the flag {flag:?} holds a NUL");
        }
        let mut job = Job {
            flags: [&DEFAULT_FLAGS, flags].concat(),
            ..Job::default()
        };
        for (index, input) in inputs.iter().enumerate() {
            match *input {
                Input::OpenClC { name, text } => {
                    let name = name.replace(|c: char| c.is_control() || c == '"', "_");
                    let line = format!("#line 1 \"{}\"\n", name.replace('\\', "\\\\"));
                    let text = Image::new(Kind::OpenClC, text.as_bytes())?;
                    let text = [line.as_bytes(), text.bytes()].concat();
                    job.sources.push((format!("piece{index}.cl"), text));
                }
                Input::Object(bytes) => {
                    let image = Image::new(Kind::CodeObject, bytes)?;
                    if !image.is_relocatable() {
                        return Err(error!(
                            InvalidCode,
                            "piece {index} is {image}, and is already linked"
                        )
                        .advice("To link it with others, compile it with -c."));
                    }
                    job.objects
                        .push((format!("piece{index}.o"), bytes.to_vec()));
                }
            }
        }
        match &self.tool {
            Tool::Comgr(comgr) => comgr.run(&job),
            Tool::Clang(clang) => clang.run(&job),
        }
    }
}

fn parse(target: &str) -> Result<Gfx> {
    fork::watch()?;
    (target.parse()).map_err(|error| error!(InvalidArgument, "{error}"))
}

fn rejected(tool: &str, log: String) -> Error {
    error!(Compile, "{tool} could not build the code").with_log(log)
}
