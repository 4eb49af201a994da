//! Commands as dispatch packets.

use std::sync::Arc;

use kernarg_hal::backend::{Command, Launch, LoadSource, Place};
use kernarg_hal::{Result, error};

use super::context::Context;
use super::device::Device;
use super::module::kernel_of;
use crate::{Header, Packet, Scope, Shape};

/// The header of a dispatch. The host may have written shared memory at any time before, so it
/// acquires from the system; a later barrier packet releases to the system when that is needed.
pub(super) const IN_ORDER: Header = Header {
    barrier: true,
    acquire: Scope::System,
    release: Scope::Agent,
};

const BLOCK_BYTES: u64 = 16;
const GROUP_ITEMS: u32 = 256;
/// Enough to fill any GPU. Past this, an item takes several blocks.
const MAX_ITEMS: u64 = 1 << 20;

/// Kernels that fill and copy on the device.
///
/// They stay inside their queue, while a copy engine serves all queues in turn and costs signals
/// both ways. But they need a compiler, so only a program that has used one gets them.
pub(super) struct Blit {
    fill: Arc<crate::Kernel>,
    copy: Arc<crate::Kernel>,
}

impl Blit {
    fn get(context: &Arc<Context>) -> Option<&Self> {
        let load_source = context.load_source.get()?;
        let build = || {
            let failed = |error: &_| tracing::debug!(target: "kernarg::hsa", %error, "the copy engines will fill and copy");
            Self::build(context, load_source).inspect_err(failed).ok()
        };
        context.blit.get_or_init(build).as_ref()
    }

    fn build(context: &Arc<Context>, load_source: &LoadSource) -> Result<Self> {
        let device = Device {
            context: context.clone(),
        };
        let module = load_source(&device, include_str!("blit.cl"))?;
        let kernel = |name| {
            let kernel = module
                .kernel(name)?
                .ok_or_else(|| error!(NotFound, "no `{name}`"))?;
            kernel_of(&*kernel).cloned()
        };
        Ok(Self {
            fill: kernel("fill")?,
            copy: kernel("copy")?,
        })
    }
}

/// Makes each group size the largest that divides the grid and is no larger than it was.
fn shrink_to_divide(shape: &mut Shape) {
    for (group, items) in shape.group.iter_mut().zip(shape.grid) {
        *group = (1..=*group)
            .rev()
            .find(|size| items % size == 0)
            .unwrap_or(1);
    }
}

/// A command that is one packet.
pub(super) struct Dispatch<'a> {
    pub(super) kernel: &'a Arc<crate::Kernel>,
    arguments: Arguments<'a>,
}

enum Arguments<'a> {
    Launch(&'a Launch<'a>),
    /// The target's start and end, and the pattern or the source.
    Blit([u64; 3]),
}

impl<'a> Dispatch<'a> {
    /// `None` for a command that the copy engines must run.
    #[inline]
    pub(super) fn new(context: &'a Arc<Context>, command: &'a Command<'a>) -> Result<Option<Self>> {
        let blit = |kernel, to: u64, bytes: usize, source| Self {
            kernel,
            arguments: Arguments::Blit([to, to + bytes as u64, source]),
        };
        Ok(match *command {
            Command::Launch(ref launch) => Some(Self {
                kernel: kernel_of(launch.kernel)?,
                arguments: Arguments::Launch(launch),
            }),
            Command::Fill { to, pattern, bytes } => Blit::get(context).map(|own| {
                blit(
                    &own.fill,
                    to.pointer(),
                    bytes,
                    super::fill::word(pattern).into(),
                )
            }),
            Command::Copy {
                from: Place::Device(from),
                to: Place::Device(to),
                bytes,
            } => Blit::get(context).map(|own| blit(&own.copy, to.pointer(), bytes, from.pointer())),
            Command::Copy { .. } => None,
        })
    }

    /// Lays out the arguments in `kernargs`, and makes the packet.
    #[inline]
    pub(super) fn encode(&self, header: Header, kernargs: &mut [u8]) -> Result<Packet> {
        match &self.arguments {
            Arguments::Launch(launch) => {
                let geometry = &launch.geometry;
                let mut shape = Shape {
                    axes: geometry.axes,
                    // The description's `max_items` keeps each within 32 bits.
                    grid: geometry.items.map(|items| items as u32),
                    group: geometry.group,
                    group_bytes: geometry.shared_bytes,
                };
                let kernel = self.kernel;
                if geometry.any_group
                    && kernel.needs_whole_workgroups()
                    && kernel.required_workgroup_size().is_none()
                {
                    shrink_to_divide(&mut shape);
                }
                let slots = launch.slots.iter();
                let arguments = slots.map(|slot| &launch.bytes[slot.offset..][..slot.size]);
                kernel.encode_with(
                    header,
                    &shape,
                    geometry.offset,
                    launch.local_bytes(),
                    arguments,
                    kernargs,
                )
            }
            Arguments::Blit(words @ [to, end, _]) => {
                let blocks = end.div_ceil(BLOCK_BYTES) - to / BLOCK_BYTES;
                let shape = Shape {
                    axes: 1,
                    grid: [blocks.min(MAX_ITEMS) as u32, 1, 1],
                    group: [GROUP_ITEMS, 1, 1],
                    group_bytes: 0,
                };
                self.kernel.encode(
                    header,
                    &shape,
                    words.iter().map(bytemuck::bytes_of),
                    kernargs,
                )
            }
        }
    }
}
