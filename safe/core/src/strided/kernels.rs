//! The kernels that copy boxes: `copy.ptx`, `copy.cl`, and a function for the `cpu` device.
//!
//! They are written by hand, so that this crate needs no kernel compiler.

use std::ptr;
use std::sync::Arc;

use kernarg_hal::backend::{Geometry, Target, Value};
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Result, error};

use super::device::Pitched;
use super::host::{self, HostBox};
use super::size::BoxSize;
use crate::args::{Packer, Template};
use crate::cpu::HostKernel;
use crate::grid::{Plan, Shape};
use crate::module::{Function, LoadedModule};
use crate::{Code, Device, Grid, Queue};

/// The bytes of a word, with its PTX type in memory and in a register.
const WIDTHS: [(usize, &str, &str); 5] = [
    (1, "u8", "b32"),
    (2, "u16", "b32"),
    (4, "u32", "b32"),
    (8, "u64", "b64"),
    (16, "v4.u32", "v4 .b32"),
];

/// The rows that an item takes a word from. Both kernels are written for exactly this many. With one
/// load in flight, narrow words leave a GPU's memory idle much of the time.
const ROWS_PER_ITEM: usize = 2;

/// The two buffers, the start and two pitches of each, and the counts along three axes.
const PARAMETERS: usize = 11;

/// A device's kernel for each of [`WIDTHS`].
struct Kernels {
    functions: Vec<Arc<Function>>,
    template: Template,
}

impl Kernels {
    fn load(device: &Device) -> Result<Self> {
        let description = device.description();
        let code = match description.target {
            Target::Nvidia { .. } => Some(Code::ptx(ptx())),
            Target::Amdgpu { .. } | Target::OpenCl { .. } => {
                Some(Code::opencl_c(include_str!("copy.cl")).optimize(description.tuning.optimize))
            }
            Target::Host => None,
        };
        let module = code
            .map(|code| LoadedModule::build(device, &code))
            .transpose()?;
        let functions = WIDTHS.iter().map(|&(width, ..)| {
            let name = format!("copy{width}");
            match &module {
                Some(module) => module.function(&name),
                None => Ok(Function::host(&name, OnHost { width })),
            }
        });
        Ok(Self {
            functions: functions.collect::<Result<_>>()?,
            template: Template::new([(8, Value::Integer); PARAMETERS], device),
        })
    }
}

fn ptx() -> String {
    let mut text = ".version 6.0\n.target sm_35\n.address_size 64\n".to_owned();
    for (width, ty, register) in WIDTHS {
        let entry = include_str!("copy.ptx").replace("BYTES", &width.to_string());
        text += &entry.replace("TYPE", ty).replace("REGISTER", register);
    }
    text
}

/// Copies with the widest word that the addresses and pitches allow. Both ends are addressable, and
/// `to` is exclusive.
pub(super) fn copy(
    queue: &Queue,
    from: Pitched<'_>,
    to: Pitched<'_>,
    extent: BoxSize,
) -> Result<()> {
    let (device, description) = (queue.device(), queue.device().description());
    let kernels = device.extension::<Lazy<Kernels>>();
    let Kernels {
        functions,
        template,
    } = kernels.get_or_try(|| Kernels::load(device))?;

    let mut sizes = extent.row_bytes() | 16;
    for end in [from, to] {
        // A `cl_mem` has no address, but starts aligned.
        let start = match description.properties.pointers {
            true => end.span.pointer()? as usize,
            false => template.offset_of(end.span),
        };
        sizes |= start | end.pitch[0] | end.pitch[1];
    }
    let widest = sizes.trailing_zeros() as usize;
    let (width, function) = (WIDTHS[widest].0, &functions[widest]);
    let counts = [
        extent.row_bytes() / width,
        extent.counts[1],
        extent.counts[2],
    ];
    let per_item = [1, ROWS_PER_ITEM, 1];
    let items = [0, 1, 2].map(|axis| counts[axis].div_ceil(per_item[axis]));
    let shape = Shape::of(Grid::items(items))?;
    let shape = shape.ok_or_else(|| error!(InvalidArgument, "the box is empty"))?;
    let group = shape.spread_group(function.max_group_items(description), description);
    let plan = Plan::new(&shape, group, description);

    for first in std::iter::successors(Some([0; 3]), |&first| plan.after(first)) {
        let origin @ [x, y, z] =
            [0, 1, 2].map(|axis| first[axis] as usize * group[axis] as usize * per_item[axis]);
        let [source, target] = [from, to].map(|Pitched { span, pitch }| {
            let start = template.offset_of(span) + x * width + y * pitch[0] + z * pitch[1];
            [start, pitch[0], pitch[1]]
        });
        let left = [0, 1, 2].map(|axis| counts[axis] - origin[axis]);

        let mut packer = Packer::new();
        let mut blanks = template.lay_out(&mut packer);
        blanks.set_buffer(0, from.span.read_only(), 0);
        blanks.set_buffer(1, to.span, 1);
        for (index, &number) in [source, target, left].as_flattened().iter().enumerate() {
            blanks.set(2 + index, (number as u64).to_ne_bytes());
        }
        // SAFETY: each span reaches from its box's first byte to its last, the kernel keeps within
        // the counts that are left, and the plan within the device's limits.
        unsafe { function.dispatch(queue, plan.geometry(first), &mut packer)? };
    }
    Ok(())
}

struct OnHost {
    width: usize,
}

impl HostKernel for OnHost {
    unsafe fn run(&self, _: Geometry, bytes: &[u8]) {
        // The `cpu` device's grids have no limit, so this launch is the whole box.
        let numbers = bytemuck::pod_read_unaligned::<[u64; PARAMETERS]>(bytes);
        let [
            from,
            to,
            _,
            from_row,
            from_plane,
            _,
            to_row,
            to_plane,
            counts @ ..,
        ] = numbers.map(|number| number as usize);
        let extent = BoxSize {
            element: self.width,
            counts,
        };
        let end =
            |start, pitch| HostBox::pitched(ptr::with_exposed_provenance_mut(start), extent, pitch);
        // SAFETY: the caller's promise; the boxes share no byte. It fails only if a job does.
        let _ = unsafe {
            host::copy(
                end(from, [from_row, from_plane]),
                end(to, [to_row, to_plane]),
                extent,
            )
        };
    }
}
