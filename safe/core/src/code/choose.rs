//! Which pieces of a [`Code`](super::Code) a device should try, and in what order.

use kernarg_hal::backend::{Format, Target};
use kernarg_hal::{Error, Result, backend, error};
use kernarg_readers::{self as formats, Image, Kind, Sm, Version};

use super::piece::{Body, Join, Node, Piece};

/// Pieces that together make one module, or else modules of which some suit the device.
pub(super) struct Candidate<'a> {
    pub(super) pieces: Vec<(&'a Piece, Format)>,
    pub(super) modules: &'a [(String, Node)],
    fitness: u32,
}

impl Candidate<'_> {
    pub(super) fn describe(&self) -> String {
        if !self.modules.is_empty() {
            return format!("{} modules", self.modules.len());
        }
        let names: Vec<_> = self
            .pieces
            .iter()
            .map(|(piece, _)| piece.to_string())
            .collect();
        names.join(" + ")
    }
}

/// The architecture that the device's images are built for, if they name one.
pub(super) fn architecture(target: &Target) -> Option<formats::Target> {
    match target {
        Target::Nvidia { sm, .. } => Some(formats::Target::Sm(Sm::new(sm / 10, sm % 10))),
        Target::Amdgpu { id } => id.parse().ok(),
        Target::OpenCl { .. } | Target::Host => None,
    }
}

/// Lists the candidates for one device, and why the other pieces are none.
pub(super) struct Chooser<'d> {
    device: &'d dyn backend::Device,
    target: &'d Target,
    architecture: Option<formats::Target>,
    pub(super) rejected: Vec<(String, Error)>,
}

impl<'d> Chooser<'d> {
    pub(super) fn new(device: &'d dyn backend::Device, target: &'d Target) -> Self {
        Self {
            device,
            target,
            architecture: architecture(target),
            rejected: Vec::new(),
        }
    }

    /// The candidates, best first. Compilers are slow to open, so whether one is installed is left
    /// for when its candidate is tried, except where that decides what is linked with what.
    pub(super) fn candidates<'a>(
        &mut self,
        node: &'a Node,
        linking: bool,
    ) -> Result<Vec<Candidate<'a>>> {
        let (join, members) = match node {
            Node::Failed(error) => return Err(error.clone()),
            Node::Piece(piece) => return Ok(self.piece(piece, linking).into_iter().collect()),
            Node::Modules(modules) => return self.modules(modules, linking),
            Node::Group(join, members) => (*join, members),
        };
        let lists = members
            .iter()
            .map(|member| self.candidates(member, linking || join == Join::Link));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        if join == Join::Link {
            return Ok(link(&lists));
        }
        let mut all: Vec<_> = lists.into_iter().flatten().collect();
        if join == Join::Best {
            // Compilers know less of HIP than of the device's own language, so it comes last.
            let is_hip = |(_, format): &(&Piece, Format)| *format == Format::Hip;
            all.sort_by_key(|candidate| {
                let has_hip = candidate.pieces.iter().any(is_hip);
                (std::cmp::Reverse(candidate.fitness), has_hip)
            });
        }
        Ok(all)
    }

    fn modules<'a>(
        &mut self,
        modules: &'a [(String, Node)],
        linking: bool,
    ) -> Result<Vec<Candidate<'a>>> {
        let candidate = Candidate {
            pieces: Vec::new(),
            modules,
            fitness: 0,
        };
        if linking {
            let reason = error!(
                Unsupported,
                "only one can be linked; pick it with `Code::module`"
            );
            self.rejected.push((candidate.describe(), reason));
            return Ok(Vec::new());
        }
        // A library may have thousands of modules, and the reasons of a few tell enough.
        let most = self.rejected.len() + 16;
        for (_, module) in modules {
            if !self.candidates(module, false)?.is_empty() {
                return Ok(vec![candidate]);
            }
            self.rejected.truncate(most);
        }
        Ok(Vec::new())
    }

    /// Whether some candidate has all the compilers that it needs. `None` if there is no candidate.
    pub(super) fn supports(&mut self, node: &Node) -> Option<bool> {
        let candidates = self.candidates(node, false).ok()?;
        (!candidates.is_empty()).then(|| {
            candidates.iter().any(|candidate| {
                let mut formats = candidate.pieces.iter().map(|(_, format)| *format);
                formats.all(|format| self.device.compiler(format).is_ok())
                    && (candidate.modules.iter()).all(|(_, it)| self.supports(it) != Some(false))
            })
        })
    }

    fn piece<'a>(&mut self, piece: &'a Piece, linking: bool) -> Option<Candidate<'a>> {
        let check = || {
            let format = self.format(piece.kind())?;
            let fitness = match &piece.body {
                Body::Image(image) => self.fitness(image)?,
                _ => 0,
            };
            if linking {
                self.device.compiler(format)?;
            }
            Ok(Candidate {
                pieces: vec![(piece, format)],
                modules: &[],
                fitness,
            })
        };
        check()
            .map_err(|reason| self.rejected.push((piece.to_string(), reason)))
            .ok()
    }

    fn format(&self, kind: Option<Kind>) -> Result<Format> {
        Ok(match (kind, self.target) {
            (Some(Kind::Ptx), Target::Nvidia { .. }) => Format::Ptx,
            (Some(Kind::Cubin), Target::Nvidia { .. }) => Format::Cubin,
            (Some(Kind::Fatbin), Target::Nvidia { .. }) => Format::Fatbin,
            (Some(Kind::CudaC), Target::Nvidia { .. }) => Format::CudaC,
            (Some(Kind::CodeObject), Target::Amdgpu { .. }) => Format::Amdgpu,
            (Some(Kind::OpenClC), Target::Amdgpu { .. } | Target::OpenCl { .. }) => Format::OpenClC,
            (Some(Kind::SpirV), Target::OpenCl { .. }) => Format::SpirV,
            (None, Target::OpenCl { .. }) => Format::Native,
            (Some(Kind::Hip), Target::Nvidia { .. } | Target::Amdgpu { .. }) => Format::Hip,
            (Some(Kind::Hip), _) => {
                return Err(error!(
                    Unsupported,
                    "HIP must be compiled beforehand, by kernarg-build or `kernarg compile`"
                ));
            }
            _ => return Err(error!(Unsupported, "not for this runtime")),
        })
    }

    fn fitness(&self, image: &Image) -> Result<u32> {
        if image.targets().is_empty() {
            return Ok(u32::from(image.kind() == Kind::SpirV));
        }
        let fitness = self
            .architecture
            .as_ref()
            .and_then(|device| image.fitness(device));
        let fitness = fitness.ok_or_else(|| error!(Unsupported, "built for another GPU"))?;
        if let (
            Kind::Ptx,
            Some(version),
            &Target::Nvidia {
                ptx: (major, minor),
                ..
            },
        ) = (image.kind(), image.version(), self.target)
            && version > (Version { major, minor })
        {
            return Err(error!(
                Unsupported,
                "the driver takes PTX {major}.{minor} at most, not {version}; update it, or ship a cubin"
            ));
        }
        Ok(fitness)
    }

    /// What the device would take.
    pub(super) fn needs(&self) -> String {
        match self.target {
            Target::Nvidia {
                sm,
                ptx: (major, minor),
            } => {
                format!(
                    "a cubin for sm_{sm}, PTX up to {major}.{minor} for sm_{sm} or lower, or CUDA C"
                )
            }
            Target::Amdgpu { id } => format!("a code object for {id}, or OpenCL C"),
            Target::OpenCl { .. } if self.device.compiler(Format::SpirV).is_ok() => {
                "OpenCL C or SPIR-V".to_owned()
            }
            Target::OpenCl { .. } => "OpenCL C".to_owned(),
            Target::Host => "a `#[kernel]`".to_owned(),
        }
    }
}

/// Joins each member's best candidate, then each one's second best, and so on. That tries every
/// piece, where all combinations would be too many.
fn link<'a>(members: &[Vec<Candidate<'a>>]) -> Vec<Candidate<'a>> {
    let join = |round: usize| {
        let mut joined = Candidate {
            pieces: Vec::new(),
            modules: &[],
            fitness: u32::MAX,
        };
        for member in members {
            let taken = member.get(round).or(member.last())?;
            joined.pieces.extend(&taken.pieces);
            joined.fitness = joined.fitness.min(taken.fitness);
        }
        Some(joined)
    };
    (0..members.iter().map(Vec::len).max().unwrap_or(0))
        .map_while(join)
        .collect()
}
