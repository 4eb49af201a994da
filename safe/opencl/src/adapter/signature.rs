//! What a program's kernels take.

use std::collections::HashMap;

use kernarg_hal::backend::{Parameter, ParameterKind, TypeNames, opencl_type};
use kernarg_hal::{ErrorKind, Result};
use kernarg_readers::{Param, ParamKind};

use crate as cl;
use crate::sys::*;

/// One kernel of a program.
pub(super) struct Prototype {
    pub(super) name: String,
    pub(super) parameters: Vec<Declared>,
}

pub(super) enum Declared {
    /// A `local` pointer, which the launch sizes.
    Local,
    Passed(Parameter),
}

/// A parameter whose type the source defines, so that only the compiler knows its size.
pub(super) struct Unsized {
    pub(super) entry: usize,
    pub(super) parameter: usize,
    pub(super) type_name: String,
}

/// The kernels of `program`. `described` are those of its SPIR-V, which says more than a driver.
pub(super) fn read(
    program: &cl::Program,
    described: &[kernarg_readers::Kernel],
) -> Result<(Vec<Prototype>, Vec<Unsized>)> {
    let (mut entries, mut open) = (Vec::new(), Vec::new());
    let described = described.iter().rev().map(|known| (&known.name, known));
    let described: HashMap<_, _> = described.collect();
    for name in program.kernel_names()? {
        let mut kernel = cl::Kernel::new(program, &name)?;
        let mut parameters = Vec::new();
        if let Some(known) = described.get(&name) {
            parameters.extend(known.params.iter().map(from_image));
        } else if let Some(told) = kernel.parameters()? {
            for parameter in told {
                let declared = from_driver(&parameter);
                if matches!(
                    declared,
                    Declared::Passed(Parameter {
                        size: None,
                        kind: ParameterKind::Value,
                        ..
                    })
                ) {
                    let (entry, type_name) = (entries.len(), parameter.type_name);
                    open.push(Unsized {
                        entry,
                        parameter: parameters.len(),
                        type_name,
                    });
                }
                parameters.push(declared);
            }
        } else {
            for index in 0..kernel.parameter_count()? {
                parameters.push(match is_local(&mut kernel, index)? {
                    true => Declared::Local,
                    false => passed("?".into(), None, ParameterKind::Unknown),
                });
            }
        }
        entries.push(Prototype { name, parameters });
    }
    Ok((entries, open))
}

/// Tells a `local` pointer by what it takes: a size with no value, and nothing else. NVIDIA lets a
/// `global` pointer take that too, as a null.
fn is_local(kernel: &mut cl::Kernel, index: u32) -> Result<bool> {
    // SAFETY: neither argument names any memory, and this kernel is never launched.
    let mut takes = |argument| match unsafe { kernel.set(index, argument) } {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
        set => Ok(set.is_ok()),
    };
    Ok(takes(cl::Argument::Local(1))? && !takes(cl::Argument::Memory(std::ptr::null_mut()))?)
}

fn passed(declaration: String, size: Option<usize>, kind: ParameterKind) -> Declared {
    Declared::Passed(Parameter {
        declaration,
        size,
        kind,
    })
}

fn from_driver(parameter: &cl::Parameter) -> Declared {
    let cl::Parameter {
        name, type_name, ..
    } = parameter;
    let plain = format!("{type_name} {name}");
    let opaque = parameter.access != CL_KERNEL_ARG_ACCESS_NONE
        || parameter.qualifiers.contains(CL_KERNEL_ARG_TYPE_PIPE)
        || matches!(type_name.as_str(), "sampler_t" | "queue_t");
    let space = match parameter.address_space {
        _ if opaque => return passed(plain, None, ParameterKind::Opaque),
        CL_KERNEL_ARG_ADDRESS_LOCAL => return Declared::Local,
        CL_KERNEL_ARG_ADDRESS_CONSTANT => "constant",
        CL_KERNEL_ARG_ADDRESS_GLOBAL if parameter.qualifiers.contains(CL_KERNEL_ARG_TYPE_CONST) => {
            "global const"
        }
        CL_KERNEL_ARG_ADDRESS_GLOBAL => "global",
        _ => {
            let (size, kind) = opencl_type(type_name).unzip();
            return passed(plain, size, kind.unwrap_or(ParameterKind::Value));
        }
    };
    pointer(format!("{space} {}", plain.replace("* ", " *")))
}

fn pointer(declaration: String) -> Declared {
    passed(declaration, Some(size_of::<u64>()), ParameterKind::Pointer)
}

fn from_image(param: &Param) -> Declared {
    let Parameter {
        declaration,
        size,
        kind,
    } = Parameter::of(param, TypeNames::OpenClC);
    match param.kind {
        ParamKind::Shared { .. } => Declared::Local,
        ParamKind::Pointer => pointer(declaration),
        // SPIR-V does not give a struct's size.
        ParamKind::Value => passed(declaration, size.filter(|&size| size != 0), kind),
        _ => passed(declaration, None, kind),
    }
}
