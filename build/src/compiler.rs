//! Building one target with the first compiler that can.

use std::fmt;
use std::path::{Path, PathBuf};

use kernarg_formats::source::{Expanded, Preprocessor};
use kernarg_formats::{Entry, Gfx, Image, Kind, Sm};

use crate::error::{Result, error};
use crate::{Build, clang, nvcc, write};

/// A compiler that a [`Build`] can use.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Compiler {
    /// NVIDIA's `nvcc`: `KERNARG_NVCC`, or found on `PATH` or in the CUDA toolkit.
    Nvcc,
    /// NVIDIA's compiler library: `KERNARG_NVRTC_LIBRARY`, or found as kernarg finds it.
    Nvrtc,
    /// `clang`: `KERNARG_CLANG`, or ROCm's, or the newest on `PATH`.
    Clang,
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nvcc => "nvcc",
            Self::Nvrtc => "NVRTC",
            Self::Clang => "clang",
        })
    }
}

/// Source or PTX.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) image: Image,
    /// `None` for PTX, which has no preprocessor.
    pub(crate) expanded: Option<Expanded>,
}

impl Source {
    pub(crate) fn new(
        name: &str,
        image: Image,
        preprocessor: &Preprocessor,
        folder: Option<&Path>,
    ) -> Result<Self> {
        let text = image.text().filter(|_| image.kind().is_source());
        let expanded = text
            .map(|text| preprocessor.expand(name, text, folder))
            .transpose()?;
        Ok(Self {
            name: name.to_owned(),
            image,
            expanded,
        })
    }

    pub(crate) fn kind(&self) -> Kind {
        self.image.kind()
    }

    pub(crate) fn text(&self) -> &str {
        (self.expanded.as_ref().map(Expanded::text))
            .or(self.image.text())
            .unwrap_or_default()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Goal {
    Cubin(Sm),
    Ptx(Sm),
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

pub(crate) struct Job<'a> {
    pub(crate) build: &'a Build,
    pub(crate) goal: Goal,
    /// At least one, all of one language.
    pub(crate) sources: &'a [&'a Source],
}

pub(crate) enum Outcome {
    Built {
        entries: Vec<Entry>,
        log: String,
    },
    /// A line for each compiler that was tried.
    NoCompiler(String),
}

/// One compiler's try at a job.
pub(crate) struct Attempt<'a> {
    pub(crate) job: &'a Job<'a>,
    /// Removed afterwards.
    pub(crate) folder: &'a Path,
    pub(crate) log: String,
}

impl Job<'_> {
    pub(crate) fn run(&self) -> Result<Outcome> {
        let mut why = String::new();
        for &compiler in &self.build.compilers {
            let applies = match (&self.goal, self.sources[0].kind()) {
                (Goal::CodeObject(_), _) => compiler == Compiler::Clang,
                (_, Kind::Ptx) => compiler == Compiler::Nvcc,
                _ => true,
            };
            if !applies {
                continue;
            }
            let failure = match self.with(compiler) {
                Ok(built) => return Ok(built),
                Err(failure) => failure,
            };
            match self.probe(compiler) {
                Ok(_) => {
                    return Err(error!(
                        "{compiler} cannot compile for {}:\n{failure}",
                        self.goal
                    ));
                }
                Err(reason) => {
                    why += &format!(
                        "\n  {compiler}: {}",
                        reason.to_string().replace('\n', "\n    ")
                    )
                }
            }
        }
        Ok(Outcome::NoCompiler(why))
    }

    /// Compiles an empty kernel, which tells a fault in the sources from a compiler that is absent,
    /// incomplete or does not know the target.
    fn probe(&self, compiler: Compiler) -> Result<Outcome> {
        let (kind, text) = match self.sources[0].kind() {
            Kind::OpenClC => (Kind::OpenClC, "kernel void probe() {}"),
            Kind::Ptx => (
                Kind::Ptx,
                ".version 6.0\n.target sm_50\n.address_size 64\n.entry probe() { ret; }",
            ),
            kind => (kind, "__global__ void probe() {}"),
        };
        let build = Build::new();
        let source = Source::new(
            "probe",
            Image::new(kind, text.as_bytes())?,
            &build.preprocessor,
            None,
        )?;
        Job {
            build: &build,
            goal: self.goal.clone(),
            sources: &[&source],
        }
        .with(compiler)
    }

    fn with(&self, compiler: Compiler) -> Result<Outcome> {
        let folder = tempfile::Builder::new().prefix("kernarg-").tempdir();
        let folder = folder.map_err(|cause| error!("cannot make a temporary folder: {cause}"))?;
        let mut attempt = Attempt {
            job: self,
            folder: folder.path(),
            log: String::new(),
        };
        let images = match compiler {
            Compiler::Nvcc => nvcc::compile(&mut attempt)?,
            #[cfg(feature = "nvrtc")]
            Compiler::Nvrtc => crate::nvrtc::compile(&mut attempt)?,
            #[cfg(not(feature = "nvrtc"))]
            Compiler::Nvrtc => return Err(error!("kernarg-build's `nvrtc` feature is off")),
            Compiler::Clang => clang::compile(&mut attempt)?,
        };
        let mut entries = Vec::new();
        for (bytes, source) in images.iter().zip(self.sources) {
            let mut entry = Entry::new(&source.name, Image::parse(bytes)?);
            entry.linked = !entries.is_empty();
            entries.push(entry);
        }
        Ok(Outcome::Built {
            entries,
            log: attempt.log,
        })
    }

    /// Whether the sources are compiled apart and must then be linked.
    pub(crate) fn is_linked(&self) -> bool {
        self.sources.len() > 1
    }
}

impl Attempt<'_> {
    /// Writes a file into the temporary folder.
    pub(crate) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        if let Some(parent) = path.parent() {
            std::fs::create_dir_all(parent)
                .map_err(|cause| error!("cannot make {}: {cause}", parent.display()))?;
        }
        write(&path, text.as_bytes()).map(|()| path)
    }

    /// The folders in which the compiler must look for the headers of `source`. Where HIP's own
    /// header is not to be had, `#include <hip/hip_runtime.h>` finds an empty one.
    pub(crate) fn include_dirs(&self, source: &Source, has_hip: bool) -> Result<Vec<PathBuf>> {
        let mut folders = source
            .expanded
            .as_ref()
            .map_or(&[][..], Expanded::include_dirs)
            .to_vec();
        if source.kind() == Kind::Hip && !has_hip {
            self.write("include/hip/hip_runtime.h", "")?;
            folders.insert(0, self.folder.join("include"));
        }
        Ok(folders)
    }
}
