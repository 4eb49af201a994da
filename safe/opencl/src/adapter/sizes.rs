//! The sizes of a source's own types, which OpenCL does not tell and drivers do not check.
//!
//! The source is built once more with a kernel appended, which writes each `sizeof`.

use std::fmt::Write;

use kernarg_hal::backend::ParameterKind;
use kernarg_hal::{ErrorKind, Result};

use super::device::Shared;
use super::signature::{Declared, Prototype, Unsized};
use crate as cl;
use crate::{Argument, NdRange};

/// Builds the program again, with this text in place of the source.
type Rebuild<'a> = &'a dyn Fn(&str) -> Result<cl::Program>;

const KERNEL: &str = "kernarg_measure_types";

/// Fills in those of `open` that belong to kernels which `source` defines.
pub(super) fn measure(
    device: &Shared,
    source: &str,
    rebuild: Rebuild<'_>,
    open: &[&Unsized],
    entries: &mut [Prototype],
) -> Result<()> {
    let mut types: Vec<&str> = open.iter().map(|open| open.type_name.as_str()).collect();
    types.sort_unstable();
    types.dedup();
    let answers = ask(device, source, rebuild, &types)?;
    for open in open {
        let answer = types
            .binary_search(&open.type_name.as_str())
            .ok()
            .and_then(|at| answers[at]);
        let declared = &mut entries[open.entry].parameters[open.parameter];
        if let (Some([size, class]), Declared::Passed(parameter)) = (answer, declared) {
            parameter.size = Some(size as usize);
            // The classes are those of `__builtin_classify_type`.
            parameter.kind = match class {
                1..=3 => ParameterKind::Integer,
                8 => ParameterKind::Float,
                _ => ParameterKind::Value,
            };
        }
    }
    Ok(())
}

/// Each type's size and class, unless it has none, as a sampler's typedef, or no name.
fn ask(
    device: &Shared,
    source: &str,
    rebuild: Rebuild<'_>,
    types: &[&str],
) -> Result<Vec<Option<[u32; 2]>>> {
    if types.is_empty() {
        return Ok(Vec::new());
    }
    match rebuild(&with_kernel(source, types)) {
        Ok(program) => Ok(run(device, &program, types.len())?
            .into_iter()
            .map(Some)
            .collect()),
        Err(error) if error.kind() != ErrorKind::Compile => Err(error),
        Err(_) if types.len() == 1 => Ok(vec![None]),
        Err(_) => {
            let (some, rest) = types.split_at(types.len() / 2);
            Ok([
                ask(device, source, rebuild, some)?,
                ask(device, source, rebuild, rest)?,
            ]
            .concat())
        }
    }
}

fn with_kernel(source: &str, types: &[&str]) -> String {
    // This must draw no warning, since the user may have made those errors. `-w` is no way out:
    // NVIDIA's compiler keeps it for the rest of the process.
    // The blank line ends a last line that has a backslash.
    let mut text = format!(
        "{source}\n\n\
         #ifdef __clang__\n\
         #define KERNARG_CLASS(type) __builtin_classify_type(*(type *)0)\n\
         #else\n\
         #define KERNARG_CLASS(type) 0\n\
         #endif\n\
         __kernel void {KERNEL}(__global uint *kernarg_out) {{\n"
    );
    for name in types {
        let _ = writeln!(
            text,
            "*kernarg_out++ = sizeof({name}); *kernarg_out++ = KERNARG_CLASS({name});"
        );
    }
    text + "}\n"
}

fn run(device: &Shared, program: &cl::Program, count: usize) -> Result<Vec<[u32; 2]>> {
    let mut answers = vec![[0; 2]; count];
    let out = cl::Buffer::from_slice(&device.context, &answers)?;
    let (queue, mut kernel) = (device.service()?, cl::Kernel::new(program, KERNEL)?);
    // SAFETY: the kernel is ours, and one item of it writes two words for each type.
    unsafe {
        kernel.set(0, Argument::Memory(out.as_raw()))?;
        queue.launch(&kernel, &NdRange::new([1]).local([1]))?;
    }
    queue.read(&out, 0, &mut answers).map(|()| answers)
}
