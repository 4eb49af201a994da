//! Programs.

use std::collections::HashSet;

use kernarg_hal::backend::{Address, Build, Format, Piece};
use kernarg_hal::{Error, Result, backend, bail, error};
use kernarg_readers::{Image, Kind};

use super::device::Shared;
use super::kernel::Kernel;
use super::options::Options;
use super::signature::{self, Prototype, Unsized};
use super::{log, native, sizes};
use crate as cl;
use crate::sys::{CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, CL_INVALID_LINKER_OPTIONS};
use crate::{CompiledObject, Program};

/// Without it, a driver need not tell a kernel's parameters.
const ARGUMENT_INFO: &str = "-cl-kernel-arg-info";

pub(super) struct Module {
    pub(super) program: Program,
    device: cl::Device,
    /// Whether the driver may be asked for the binary.
    gives_binary: bool,
    entries: Vec<Prototype>,
    log: String,
}

impl Module {
    /// # Safety
    /// The binary pieces are whole.
    pub(super) unsafe fn build(
        device: &Shared,
        pieces: &[Piece<'_>],
        build: &Build<'_>,
    ) -> Result<Self> {
        if let [
            piece @ Piece {
                format: Format::Native,
                ..
            },
        ] = pieces
        {
            let (entries, binary) = native::read(piece.bytes)?;
            // SAFETY: the caller vouches for the binary.
            let program =
                unsafe { Program::from_binaries(&device.context, &[binary], ARGUMENT_INFO)? };
            let entries = match entries {
                Some(entries) => entries,
                None => signature::read(&program, &[])?.0,
            };
            return Ok(Self {
                program,
                device: device.device.clone(),
                gives_binary: !device.is_pocl(),
                entries,
                log: String::new(),
            });
        }
        let options = Options::new(device.context.platform(), build)?;
        let known = build.signatures;
        // SAFETY: the caller vouches for the SPIR-V.
        let build = |options: &str| unsafe { Builder { device, options }.module(pieces, known) };
        let built = match build(&format!("{ARGUMENT_INFO} {}", options.text)) {
            Err(error) if breaks_on_argument_info(&error) => build(&options.text),
            built => built,
        };
        let module = log::in_error(built, |log| options.restore(log))?;
        Ok(Self {
            log: options.restore(&module.log),
            ..module
        })
    }
}

/// NVIDIA's compiler describes a kernel with no parameters in PTX that it cannot then read.
fn breaks_on_argument_info(error: &Error) -> bool {
    error
        .log()
        .is_some_and(|log| log.contains("ptxas") && log.contains("Parsing error"))
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    device: &'a Shared,
    options: &'a str,
}

impl Builder<'_> {
    /// `known` is an earlier build's cache entry. A binary in it is never used.
    ///
    /// # Safety
    /// Any SPIR-V is well formed.
    unsafe fn module(self, pieces: &[Piece<'_>], known: Option<&[u8]>) -> Result<Module> {
        let (mut objects, mut logs, mut described) = (Vec::new(), Vec::new(), Vec::new());
        for piece in pieces.iter().filter(|piece| piece.format == Format::SpirV) {
            described.extend_from_slice(Image::new(Kind::SpirV, piece.bytes)?.kernels());
        }
        let (context, options) = (&self.device.context, self.options);
        let program = match pieces {
            [
                piece @ Piece {
                    format: Format::SpirV,
                    ..
                },
            ] => {
                // SAFETY: the caller vouches for it.
                unsafe { Program::from_il(context, piece.bytes, options)? }
            }
            [piece] => relocated(Program::from_source(context, text(piece)?, options), piece)?,
            _ => {
                for piece in pieces {
                    let object = match piece.format {
                        // SAFETY: the caller vouches for it.
                        Format::SpirV => unsafe {
                            CompiledObject::from_il(context, piece.bytes, options)?
                        },
                        _ => relocated(
                            CompiledObject::from_source(context, text(piece)?, &[], options),
                            piece,
                        )?,
                    };
                    logs.push(relocate(&object.log()?, piece));
                    objects.push(object);
                }
                self.link(&objects.iter().collect::<Vec<_>>())?
            }
        };
        logs.push(match pieces {
            [piece] => relocate(&program.log()?, piece),
            _ => program.log()?,
        });
        logs.retain(|log| !log.is_empty());
        let entries = match known.map(native::read).transpose()? {
            Some((Some(entries), _)) => {
                logs.clear();
                entries
            }
            _ => {
                let (mut entries, open) = signature::read(&program, &described)?;
                self.measure(pieces, &objects, &open, &mut entries)?;
                entries
            }
        };
        Ok(Module {
            program,
            device: self.device.device.clone(),
            gives_binary: !self.device.is_pocl(),
            entries,
            log: logs.join("\n"),
        })
    }

    /// PoCL keeps parameters only if the linker is told to, which OpenCL does not provide for.
    fn link(self, objects: &[&CompiledObject]) -> Result<Program> {
        match Program::link(&self.device.context, objects, ARGUMENT_INFO) {
            Err(error) if error.vendor_code() == Some(CL_INVALID_LINKER_OPTIONS.0.into()) => {
                Program::link(&self.device.context, objects, "")
            }
            linked => linked,
        }
    }

    /// Sizes each open parameter in the source that defines its kernel. `objects` are the compiled
    /// pieces, if there are several.
    fn measure(
        self,
        pieces: &[Piece<'_>],
        objects: &[CompiledObject],
        open: &[Unsized],
        entries: &mut [Prototype],
    ) -> Result<()> {
        let (context, options) = (&self.device.context, self.options);
        for (index, piece) in pieces.iter().enumerate() {
            let Ok(source) = text(piece) else { continue };
            let declared = (pieces.len() > 1 && !open.is_empty()).then(|| declared(source));
            let is_here = |open: &&Unsized| {
                let name = entries[open.entry].name.as_str();
                declared.as_ref().is_none_or(|names| names.contains(name))
            };
            let here: Vec<_> = open.iter().filter(is_here).collect();
            let rebuild = |source: &str| {
                if pieces.len() == 1 {
                    return Program::from_source(context, source, options);
                }
                let object = CompiledObject::from_source(context, source, &[], options)?;
                let mut objects: Vec<_> = objects.iter().collect();
                objects[index] = &object;
                self.link(&objects)
            };
            sizes::measure(self.device, source, &rebuild, &here, entries)?;
        }
        Ok(())
    }
}

fn text<'a>(piece: &Piece<'a>) -> Result<&'a str> {
    let source = str::from_utf8(piece.bytes)
        .ok()
        .filter(|_| piece.format == Format::OpenClC);
    source.ok_or_else(|| error!(Unsupported, "{} is neither OpenCL C nor SPIR-V", piece.name))
}

fn relocate(log: &str, piece: &Piece<'_>) -> String {
    log::relocate(log, text(piece).unwrap_or_default())
}

fn relocated<T>(built: Result<T>, piece: &Piece<'_>) -> Result<T> {
    log::in_error(built, |log| relocate(log, piece))
}

/// The words that follow `void` in `source`, among which are its kernels' names.
fn declared(source: &str) -> HashSet<&str> {
    let words = source
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    words
        .clone()
        .zip(words.skip(1))
        .filter_map(|(word, next)| (word == "void").then_some(next))
        .collect()
}

impl backend::Module for Module {
    fn kernel_names(&self) -> Result<Vec<String>> {
        Ok(self
            .entries
            .iter()
            .map(|entry| entry.name.clone())
            .collect())
    }

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn backend::Kernel>>> {
        let Some(entry) = self.entries.iter().find(|entry| entry.name == name) else {
            return Ok(None);
        };
        Ok(Some(Box::new(Kernel::new(
            &self.program,
            &self.device,
            entry,
        )?)))
    }

    fn has_writable_globals(&self) -> bool {
        // Not every driver tells whether a program has any, but each tells whether it could.
        match self.device.is_at_least(cl::Version::new(2, 0)) {
            Ok(false) => false,
            _ => !matches!(
                self.device.info(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE),
                Ok(0usize)
            ),
        }
    }

    fn global(&self, name: &str) -> Result<Option<(Address, usize)>> {
        bail!(
            Unsupported,
            "OpenCL gives the host no way to reach `{name}`; pass a buffer instead"
        )
    }

    fn binary(&self) -> Result<Option<Vec<u8>>> {
        if !self.gives_binary {
            return Ok(native::write(&self.entries, &[]));
        }
        let binary = self.program.binary(&self.device)?;
        Ok(native::write(&self.entries, &binary).filter(|_| !binary.is_empty()))
    }

    fn log(&self) -> &str {
        &self.log
    }
}
