//! The limits on a kernel's size, which are the same on every device.

use kernarg_compiler::{self as ir, IndexWidth, Param, Target};
use kernarg_hal::{Error, Result, bail, error};

use super::parameter::Declared;
use super::stage::{MAX_SLOTS, Stage};

/// The most operations that a kernel may have once every call is inlined.
pub(super) const MAX_OPERATIONS: usize = 1 << 20;

/// The most calls that may be open at once. Staging takes stack for each.
pub(super) const MAX_CALL_DEPTH: usize = 512;

/// The most expressions that may be open at once, those of the library included.
pub(super) const MAX_NESTING: usize = 8192;

/// The most elements of a slice that a message shows, if its length is not constant.
pub(super) const MOST_ELEMENTS: usize = 32;

/// The most that a kernel's constant tables may take, in bytes.
pub(super) const MAX_TABLE_BYTES: usize = 64 << 20;

/// The most that the local arrays of one item may take, in bytes. Some runtimes keep those of a
/// whole group on one thread's stack.
const MAX_LOCAL_BYTES: usize = 64 << 10;

/// The most that the parameters which a kernel uses may take, in bytes, as on every CUDA device.
const MAX_PARAMETER_BYTES: usize = 4096;

pub(super) fn too_many_operations() -> Error {
    error!(
        Unsupported,
        "it has more than {MAX_OPERATIONS} operations once its calls are inlined; \
         call a function from a loop, or from fewer places"
    )
}

pub(super) fn too_deep_calls(at: ir::Location) -> Error {
    error!(
        Unsupported,
        "{at}: its calls recurse, or nest more than {MAX_CALL_DEPTH} deep; a GPU has no stack, so use a loop"
    )
}

pub(super) fn too_large_tables() -> Error {
    error!(
        Unsupported,
        "its constant tables take more than {MAX_TABLE_BYTES} bytes; pass a buffer"
    )
}

/// The shared memory that a group can have while `groups` of them share a compute unit, if one alone can have
/// `limit`. CUDA keeps 1 KiB for itself beside each.
pub(super) fn shared_room(limit: usize, groups: Option<usize>) -> usize {
    ((limit + 1024) / groups.unwrap_or(1)).saturating_sub(1024)
}

/// Gives a stage that is within the limits, whose pipelines have as many slots as fit `room`. `stage` is told
/// whether local arrays share memory, and that number.
pub(super) fn stage(room: usize, stage: impl Fn(bool, u64) -> Result<Stage>) -> Result<Stage> {
    let (mut slots, mut first) = (MAX_SLOTS, stage(false, MAX_SLOTS)?);
    while first.pipelines.has_ring && first.shared.bytes > room {
        slots -= 1;
        first = stage(false, slots)?;
    }
    // The passes know less of an array that has several uses, so arrays share only when they must.
    let stage = match first {
        first if first.arrays.bytes <= MAX_LOCAL_BYTES => first,
        first => {
            drop(first);
            stage(true, slots)?
        }
    };
    if stage.arrays.bytes > MAX_LOCAL_BYTES {
        bail!(
            Unsupported,
            "its local arrays take {} bytes, and the limit is {MAX_LOCAL_BYTES}; use a buffer",
            stage.arrays.bytes
        );
    }
    Ok(stage)
}

/// Refuses a kernel whose launch would pass too many bytes.
pub(super) fn check_parameters(kernel: &ir::Kernel, declared: &Declared) -> Result<()> {
    // Only compiling tells which are used, and which the compiler adds. Those are few.
    if 8 * (declared.scalars.len() + 2 * declared.buffers.len()) <= MAX_PARAMETER_BYTES / 2 {
        return Ok(());
    }
    let program = kernel.compile(Target::Ptx { sm: 90 }, IndexWidth::Small);
    let used = bytes(&program.map_err(|why| error!(Unsupported, "{why}"))?.params);
    if used > MAX_PARAMETER_BYTES {
        bail!(
            Unsupported,
            "its parameters take {used} bytes, and the limit is {MAX_PARAMETER_BYTES}; \
             pass a large value in a buffer"
        );
    }
    Ok(())
}

/// Refuses `bytes` of shared memory on a `device` that has `limit`.
pub(super) fn check_shared(bytes: u64, limit: usize, device: impl std::fmt::Display) -> Result<()> {
    if bytes > limit as u64 {
        bail!(
            Unsupported,
            "it needs {bytes} bytes of shared memory, and {device} has {limit}"
        );
    }
    Ok(())
}

fn bytes(parameters: &[Param]) -> usize {
    parameters.iter().fold(0, |end: usize, parameter| {
        let size = parameter.ty().size() as usize;
        end.next_multiple_of(size) + size
    })
}
