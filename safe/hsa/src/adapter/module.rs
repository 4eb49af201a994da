//! Modules and kernels, and a launch as a packet.

use std::sync::Arc;

use kernarg_formats::{Image, Kind, Param, ParamKind};
use kernarg_hal::backend::{
    Address, Build, Format, Parameter, ParameterKind, Piece, Signature, downcast,
};
use kernarg_hal::{ErrorKind, Result, backend, bail, error};

use crate::{Agent, Compiler, Executable, Input, SymbolKind};

pub(super) struct Module {
    executable: Executable,
    log: String,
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
                });
            }
        }
        let inputs = pieces.iter().map(input).collect::<Result<Vec<_>>>()?;
        let flags = flags(options)?;
        let flags: Vec<_> = flags.iter().map(String::as_str).collect();
        let compiled = compiler()?.compile(&inputs, &flags)?;
        Ok(Self {
            executable: Executable::load(agent, &compiled.code_object)?,
            log: compiled.log,
        })
    }
}

fn input<'a>(piece: &Piece<'a>) -> Result<Input<'a>> {
    let Piece {
        format,
        name,
        bytes,
    } = *piece;
    match (format, str::from_utf8(bytes)) {
        (Format::OpenClC, Ok(text)) => Ok(Input::OpenClC { name, text }),
        (Format::Amdgpu | Format::Native, _) => Ok(Input::Object(bytes)),
        _ => bail!(
            Unsupported,
            "`{name}` is neither OpenCL C nor an AMDGPU code object"
        ),
    }
}

fn flags(options: &Build<'_>) -> Result<Vec<String>> {
    let mut flags = Vec::new();
    for folder in options.include_folders {
        let Some(folder) = folder.to_str() else {
            bail!(
                InvalidArgument,
                "the include folder {} is not UTF-8",
                folder.display()
            );
        };
        flags.push(format!("-I{folder}"));
    }
    flags.extend(options.unoptimised.then(|| "-O0".to_owned()));
    flags.extend(options.line_info.then(|| "-gline-tables-only".to_owned()));
    flags.extend_from_slice(options.flags);
    Ok(flags)
}

impl backend::Module for Module {
    fn kernel_names(&self) -> Result<Vec<String>> {
        Ok(self.executable.kernel_names().map(str::to_owned).collect())
    }

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn backend::Kernel>>> {
        if self.executable.image().kernel(name).is_none() {
            return Ok(None);
        }
        let kernel = Arc::new(self.executable.kernel(name)?);
        let signature = Signature {
            parameters: Some(kernel.parameters().map(parameter).collect()),
            local_pointers: kernel.local_pointers(),
            static_shared: kernel.group_segment_size() as usize,
            max_group_items: kernel.max_workgroup_size() as usize,
            required_group: kernel.required_workgroup_size(),
        };
        Ok(Some(Box::new(Kernel { kernel, signature })))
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

    fn binary(&self) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.executable.code_object().to_vec()))
    }

    fn log(&self) -> &str {
        &self.log
    }
}

fn parameter(param: &Param) -> Parameter {
    let spelled = param.type_name.as_deref();
    let kind = match (param.kind, spelled.map(|name| name.trim_start_matches('u'))) {
        (ParamKind::Pointer, _) => ParameterKind::Pointer,
        (ParamKind::Value, Some("char" | "short" | "int" | "long")) => ParameterKind::Integer,
        (ParamKind::Value, Some("half" | "float" | "double")) => ParameterKind::Float,
        (ParamKind::Value, _) => ParameterKind::Value,
        (ParamKind::Unknown, _) => ParameterKind::Unknown,
        _ => ParameterKind::Opaque,
    };
    let mut declaration = match (spelled, kind) {
        (Some(name), _) => name.to_owned(),
        (None, ParameterKind::Pointer) => "pointer".to_owned(),
        (None, _) => format!("{} bytes", param.size),
    };
    if let Some(name) = &param.name {
        declaration = format!("{declaration} {name}");
    }
    Parameter {
        declaration,
        size: Some(param.size as usize),
        kind,
    }
}

struct Kernel {
    kernel: Arc<crate::Kernel>,
    signature: Signature,
}

impl backend::Kernel for Kernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }
}

#[inline]
pub(super) fn kernel_of(kernel: &dyn backend::Kernel) -> Result<&Arc<crate::Kernel>> {
    let own = downcast::<Kernel>(kernel).map(|own| &own.kernel);
    own.ok_or_else(|| error!(WrongDevice, "the kernel is of another runtime"))
}
