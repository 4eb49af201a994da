//! The hidden arguments through which a kernel asks for something of the runtime's.

use std::sync::Arc;

use kernarg_hal::{Explain, Result, error};
use kernarg_readers::{self as formats, Hidden};

use crate::Executable;
use crate::printf::{Formats, Hostcalls};

const QUEUE_POINTER: &str = "hidden_queue_ptr";
const PRINTF: &str = "hidden_printf_buffer";
const HOSTCALL: &str = "hidden_hostcall_buffer";
const MULTIGRID: &str = "hidden_multigrid_sync_arg";
/// The services that a compiler asks for whenever it cannot see that they go unused, and the
/// device library function that uses each.
const PRESUMED: [(&str, &[u8]); 5] = [
    (HOSTCALL, b"__ockl_hostcall"),
    ("hidden_heap_v1", b"__ockl_dm_alloc"),
    (MULTIGRID, b"__ockl_multi_grid"),
    ("hidden_default_queue", b"__enqueue_kernel"),
    ("hidden_completion_action", b"__enqueue_kernel"),
];

/// Those that a kernel is given, each with its offset among the arguments.
#[derive(Clone, Debug)]
pub(super) struct Services {
    pub(super) queue: Option<u32>,
    pub(super) printf: Option<(u32, Arc<Formats>)>,
    pub(super) hostcalls: Option<(u32, Arc<Hostcalls>)>,
}

impl Services {
    /// Fails if the kernel needs one that would be left null.
    pub(super) fn of(executable: &Executable, kernel: &formats::Kernel) -> Result<Self> {
        let listed = kernel
            .hidden
            .iter()
            .filter_map(|hidden| match &hidden.kind {
                Hidden::Other(name) => Some((&**name, hidden)),
                _ => None,
            });
        let offset = |wanted| {
            let mut found = listed
                .clone()
                .filter(|&(name, hidden)| name == wanted && hidden.size == 8);
            found.next().map(|(_, hidden)| hidden.offset)
        };
        let (gpu, formats) = (executable.agent(), executable.image().printf_formats());
        // Code that keeps its calls, as unoptimised code does, lists services wholesale. That shows in
        // its listing two that have nothing to do with each other, and then its symbols tell the truth.
        let is_wholesale = offset(HOSTCALL).and(offset(MULTIGRID)).is_some();
        let is_unused = |name| match PRESUMED.iter().find(|(service, _)| *service == name) {
            Some((_, function)) => {
                let mut pieces = executable.code_object().windows(function.len());
                is_wholesale && !pieces.any(|bytes| bytes == *function)
            }
            None => name == PRINTF && formats.is_empty(),
        };
        let can_print = offset(PRINTF).or(offset(HOSTCALL)).is_some() && gpu.has_host_atomics()?;
        for (name, _) in listed.clone() {
            let advice = match name {
                QUEUE_POINTER => continue,
                PRINTF | HOSTCALL if can_print => continue,
                _ if is_unused(name) => continue,
                PRINTF | HOSTCALL => {
                    "printf and assert need PCIe atomics, which this GPU's link lacks."
                }
                _ => "Remove its use of malloc, enqueue or multi-grid sync.",
            };
            let kernel = &kernel.name;
            let error = error!(
                Unsupported,
                "kernel `{kernel}` needs `{name}`, which kernarg cannot provide"
            );
            return Err(error.advice(advice));
        }
        Ok(Self {
            queue: offset(QUEUE_POINTER),
            printf: match offset(PRINTF).filter(|_| !formats.is_empty()) {
                Some(offset) => Some((offset, Arc::new(Formats::new(formats)?))),
                None => None,
            },
            hostcalls: match offset(HOSTCALL).filter(|_| can_print) {
                Some(offset) => Some((offset, Hostcalls::of(gpu)?)),
                None => None,
            },
        })
    }
}
