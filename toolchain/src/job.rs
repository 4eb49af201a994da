//! What to compile, and which compiler gets to do it.

use std::fmt;
use std::path::{Path, PathBuf};

use kernarg_hal::{Error, ErrorKind, Explain, Result, bail, error};
use kernarg_readers::{Gfx, Image, Kind, Sm};

/// A compiler that kernarg can use.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Compiler {
    /// NVIDIA's `nvcc`: `KERNARG_NVCC`, or found on `PATH` or in the CUDA toolkit.
    Nvcc,
    /// NVIDIA's compiler library: `KERNARG_NVRTC_LIBRARY`, or found as kernarg finds it.
    Nvrtc,
    /// `clang`: `KERNARG_CLANG`, or ROCm's, or the newest on `PATH`.
    Clang,
    /// AMD's compiler library, for OpenCL C and for one source of HIP: `KERNARG_COMGR_LIBRARY`, or found as kernarg finds it.
    Comgr,
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nvcc => "nvcc",
            Self::Nvrtc => "NVRTC",
            Self::Clang => "clang",
            Self::Comgr => "comgr",
        })
    }
}

/// What a job makes, and for which GPUs.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// A cubin for each source. A compiler that cannot assemble gives PTX.
    Cubin(Sm),
    /// PTX for each source.
    Ptx(Sm),
    /// One code object, linked from all the sources.
    CodeObject(Gfx),
}

/// The architecture as NVIDIA's compilers and clang spell it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cubin(sm) => sm.fmt(f),
            Self::Ptx(sm) => f.write_str(&sm.to_string().replace("sm", "compute")),
            Self::CodeObject(gfx) => gfx.fmt(f),
        }
    }
}

/// One input of a job.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What logs call it.
    pub name: &'a str,
    /// A language, PTX to assemble, or a relocatable code object to link.
    pub kind: Kind,
    /// The text in UTF-8, or the code object.
    pub bytes: &'a [u8],
    /// Where the headers are that have not been folded into the text.
    pub include_folders: &'a [PathBuf],
}

/// The sources of one module, and what to make of them.
#[derive(Clone, Debug)]
pub struct Job<'a> {
    /// What to make.
    pub goal: Goal,
    /// What to make it from.
    pub sources: &'a [Source<'a>],
    /// Whether NVIDIA's driver will link each image with others.
    pub relocatable: bool,
    /// The version of NVIDIA's driver that will load the images, if that is known.
    pub driver: Option<crate::Version>,
    /// Turns optimisation off.
    pub unoptimized: bool,
    /// Records source lines for profilers and debuggers.
    pub line_info: bool,
}

/// How a job ended, if no compiler found fault with its sources.
#[derive(Debug)]
pub enum Outcome {
    /// A compiler built it.
    Built(Built),
    /// No compiler can build the goal. The text has an indented line for each that was tried.
    NoCompiler(String),
}

/// What a compiler made.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Built {
    /// The images that the goal asks for.
    pub images: Vec<Image>,
    /// The PTX of each source, where the compiler also gives that.
    pub ptx: Vec<Image>,
    /// The warnings.
    pub log: String,
    /// Whether an earlier compiler was tried first, and was absent or refused the sources.
    pub is_fallback: bool,
}

/// Compilers in the order in which to try them, each with the user's flags for it.
type Choices<'a> = [(Compiler, &'a [String])];

impl Job<'_> {
    /// Builds with the first of `compilers` that can, giving each its own flags.
    ///
    /// A source that one compiler refuses goes on to the next, so the order does not decide which
    /// sources compile. It does not go on if that would drop the refusing compiler's flags.
    ///
    /// # Errors
    /// If a working compiler refused the sources and no later one took them. The error is that of
    /// the first refusal.
    pub fn run(&self, compilers: &Choices<'_>) -> Result<Outcome> {
        let outcome = self.run_with(compilers, |job, compiler, flags| job.with(compiler, flags));
        #[cfg(feature = "programs")]
        if let Err(error) = &outcome
            && compilers.len() > 1
            && crate::amdgpu::may_lack_headers(error)
        {
            return Ok(Outcome::NoCompiler(passing_over(Compiler::Clang, error)));
        }
        outcome
    }

    /// As [`run`](Self::run), where `attempt` has one compiler build a job.
    pub(crate) fn run_with(
        &self,
        compilers: &Choices<'_>,
        attempt: impl Fn(&Job<'_>, Compiler, &[String]) -> Result<Built>,
    ) -> Result<Outcome> {
        let mut passed_over = String::new();
        let mut refusal: Option<(Error, &[String])> = None;
        for &(compiler, flags) in compilers {
            // clang has none of NVIDIA's headers, so its verdict counts for less than theirs.
            let lacks_sdk =
                compiler == Compiler::Clang && !matches!(self.goal, Goal::CodeObject(_));
            let may_follow =
                |earlier: &[String]| !lacks_sdk && (earlier.is_empty() || earlier == flags);
            if !self.suits(compiler)
                || refusal
                    .as_ref()
                    .is_some_and(|(_, earlier)| !may_follow(earlier))
            {
                continue;
            }
            let failure = match attempt(self, compiler, flags) {
                Ok(mut built) => {
                    built.is_fallback = refusal.is_some() || !passed_over.is_empty();
                    if let Some((error, _)) = refusal {
                        built.log += &format!("{compiler} compiled this, because {error}\n");
                    }
                    return Ok(Outcome::Built(built));
                }
                Err(error)
                    if matches!(error.kind(), ErrorKind::Forked | ErrorKind::OutOfMemory) =>
                {
                    return Err(error);
                }
                Err(_) if refusal.is_some() => continue,
                Err(error) => error,
            };
            let reason = match attempt(&self.probe(), compiler, &[]) {
                Err(reason) => reason,
                Ok(_) if lacks_sdk && !passed_over.is_empty() => {
                    failure.context("it has none of NVIDIA's headers, and refused the source")
                }
                Ok(_) => {
                    let doing = format!("{compiler} cannot compile for {}", self.goal);
                    refusal = Some((failure.context(doing), flags));
                    continue;
                }
            };
            passed_over += &passing_over(compiler, &reason);
        }
        match refusal {
            Some((error, _)) => Err(error),
            None => Ok(Outcome::NoCompiler(passed_over)),
        }
    }

    /// Whether `compiler` reads these sources and writes this goal.
    fn suits(&self, compiler: Compiler) -> bool {
        let for_amd = matches!(self.goal, Goal::CodeObject(_));
        self.sources.iter().all(|source| match source.kind {
            Kind::CudaC | Kind::Hip if for_amd => {
                compiler == Compiler::Clang
                    || (compiler == Compiler::Comgr && self.sources.len() == 1)
            }
            Kind::CudaC | Kind::Hip => compiler != Compiler::Comgr,
            Kind::Ptx => !for_amd && compiler == Compiler::Nvcc,
            _ => for_amd && matches!(compiler, Compiler::Clang | Compiler::Comgr),
        })
    }

    /// An empty kernel in this job's language. Compiling it tells a fault in the sources from a
    /// compiler that is absent, is incomplete or does not know the target.
    fn probe(&self) -> Job<'static> {
        const fn only(kind: Kind, text: &str) -> [Source<'_>; 1] {
            [Source {
                name: "probe",
                kind,
                bytes: text.as_bytes(),
                include_folders: &[],
            }]
        }
        const PTX: &str = ".version 6.0\n.target sm_50\n.address_size 64\n.entry probe() { ret; }";
        Job {
            goal: self.goal.clone(),
            sources: match self.sources.first().map(|source| source.kind) {
                Some(Kind::CudaC | Kind::Hip) => {
                    &const { only(Kind::CudaC, "__global__ void probe() {}") }
                }
                Some(Kind::Ptx) => &const { only(Kind::Ptx, PTX) },
                _ => &const { only(Kind::OpenClC, "kernel void probe() {}") },
            },
            relocatable: false,
            driver: self.driver,
            unoptimized: false,
            line_info: false,
        }
    }

    pub(crate) fn with(&self, compiler: Compiler, flags: &[String]) -> Result<Built> {
        match (compiler, &self.goal) {
            #[cfg(feature = "nvrtc")]
            (Compiler::Nvrtc, _) => crate::nvrtc::job::compile(self, flags),
            #[cfg(feature = "programs")]
            (Compiler::Nvcc, _) => crate::nvcc::compile(self, flags),
            #[cfg(feature = "programs")]
            (Compiler::Clang, Goal::Cubin(sm) | Goal::Ptx(sm)) => {
                crate::clang::ptx::compile(self, *sm, flags)
            }
            #[cfg(feature = "programs")]
            (Compiler::Clang | Compiler::Comgr, Goal::CodeObject(gfx)) => {
                crate::amdgpu::find(compiler, gfx, flags)?.build(self, flags)
            }
            _ => bail!(NoRuntime, "the Cargo feature for {compiler} is off"),
        }
    }

    /// The options as clang and comgr spell them.
    #[cfg(feature = "programs")]
    pub(crate) fn clang_options(&self) -> impl Iterator<Item = &'static str> + use<> {
        let level = if self.unoptimized { "-O0" } else { "-O3" };
        [level]
            .into_iter()
            .chain(self.line_info.then_some("-gline-tables-only"))
    }
}

/// A line of [`Outcome::NoCompiler`].
fn passing_over(compiler: Compiler, reason: &Error) -> String {
    format!(
        "\n  {compiler}: {}",
        reason.to_string().replace('\n', "\n    ")
    )
}

/// An include folder, for a compiler that takes only text.
pub(crate) fn folder_text(folder: &Path) -> Result<&str> {
    folder.to_str().ok_or_else(|| {
        error!(
            InvalidArgument,
            "the include folder {} is not UTF-8",
            folder.display()
        )
    })
}
