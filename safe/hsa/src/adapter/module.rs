//! Modules and kernels, and a launch as a packet.

use std::sync::Arc;

use kernarg_hal::backend::{
    Address, Build, Format, Parameter, Piece, Signature, TypeNames, downcast,
};
use kernarg_hal::{ErrorKind, Result, backend, bail, error};
use kernarg_readers::{Image, Kind};
use kernarg_toolchain::{Goal, Job, Outcome, Source, amdgpu};

use crate::{Agent, Compiler, Executable, SymbolKind};

pub(super) struct Module {
    pub(super) executable: Executable,
    log: String,
    /// clang built what comgr refused, and the cache would record the wrong compiler for it.
    is_fallback: bool,
}

impl Module {
    pub(super) fn build<'a>(
        agent: &Agent,
        pieces: &[Piece<'_>],
        options: &Build<'_>,
        compiler: impl FnOnce() -> Result<&'a Compiler>,
    ) -> Result<Self> {
        if let [
            Piece {
                format: Format::Amdgpu | Format::Native,
                bytes,
                ..
            },
        ] = pieces
        {
            let image = Image::new(Kind::CodeObject, bytes)?;
            if !image.is_relocatable() {
                let executable = Executable::from_image(agent, image)?;
                return Ok(Self {
                    executable,
                    log: String::new(),
                    is_fallback: false,
                });
            }
        }
        let sources = pieces.iter().map(|piece| source(piece, options));
        let job = Job {
            goal: Goal::CodeObject(agent.isa()?.target().parse()?),
            sources: &sources.collect::<Result<Vec<_>>>()?,
            relocatable: false,
            driver: None,
            unoptimized: options.unoptimised,
            line_info: options.line_info,
        };
        let mut built = match amdgpu::run(compiler()?, &job, options.flags)? {
            Outcome::Built(built) => built,
            Outcome::NoCompiler(why) => {
                bail!(NoRuntime, "nothing can compile for {}{why}", job.goal)
            }
        };
        let image = built.images.pop();
        let image = image.ok_or_else(|| error!(Compile, "the compiler gave no image"))?;
        Ok(Self {
            executable: Executable::load(agent, image.bytes())?,
            log: built.log,
            is_fallback: built.is_fallback,
        })
    }
}

fn source<'a>(piece: &Piece<'a>, options: &Build<'a>) -> Result<Source<'a>> {
    let kind = match piece.format {
        Format::OpenClC => Kind::OpenClC,
        Format::Hip => Kind::Hip,
        Format::Amdgpu | Format::Native => Kind::CodeObject,
        _ => bail!(
            Unsupported,
            "`{}` is not OpenCL C, HIP or an AMDGPU code object",
            piece.name
        ),
    };
    Ok(Source {
        name: piece.name,
        kind,
        bytes: piece.bytes,
        include_folders: options.include_folders,
    })
}

impl backend::Module for Module {
    fn kernel_names(&self) -> Result<Vec<String>> {
        Ok(self.executable.kernel_names().map(str::to_owned).collect())
    }

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn backend::Kernel>>> {
        let Some(declared) = self.executable.image().kernel(name) else {
            return Ok(None);
        };
        let kernel = Arc::new(self.executable.kernel(name)?);
        let signature = Signature {
            parameters: Some(
                kernel
                    .parameters()
                    .map(|param| Parameter::of(param, TypeNames::OpenClC))
                    .collect(),
            ),
            local_pointers: kernel.local_pointers(),
            may_run_larger: false,
            takes_offset: true,
            static_shared: kernel.group_segment_size() as usize,
            max_group_items: kernel.max_workgroup_size() as usize,
            required_group: kernel.required_workgroup_size(),
        };
        let usage = backend::Usage {
            registers: declared.registers,
            private_bytes: Some(kernel.private_segment_size().into()),
            residency: None,
        };
        Ok(Some(Box::new(Kernel {
            kernel,
            signature,
            usage,
        })))
    }

    fn global(&self, name: &str) -> Result<Option<(Address, usize)>> {
        match self.executable.symbol(name) {
            Ok(symbol) if symbol.kind() == SymbolKind::Variable => {
                let base = symbol.address();
                Ok(Some((Address { base, offset: 0 }, symbol.size())))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(None),
        }
    }

    fn has_writable_globals(&self) -> bool {
        self.executable.image().has_variables()
    }

    fn binary(&self) -> Result<Option<Vec<u8>>> {
        Ok((!self.is_fallback).then(|| self.executable.code_object().to_vec()))
    }

    fn log(&self) -> &str {
        &self.log
    }
}

struct Kernel {
    kernel: Arc<crate::Kernel>,
    signature: Signature,
    usage: backend::Usage,
}

impl backend::Kernel for Kernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn usage(&self, _: u32, _: u32) -> Result<backend::Usage> {
        Ok(self.usage)
    }
}

#[inline]
pub(super) fn kernel_of(kernel: &dyn backend::Kernel) -> Result<&Arc<crate::Kernel>> {
    let own = downcast::<Kernel>(kernel).map(|own| &own.kernel);
    own.ok_or_else(|| error!(WrongDevice, "the kernel is of another runtime"))
}
