//! Launches a `#[kernel]`. With buffers as its arguments, nothing here allocates.

use kernarg_compiler::{Param, Reach};

use super::argument::{Argument, Direction, Form};
use super::compiled::{Compiled, Entry};
use super::definition::{Built, Definition, in_kernel};
use super::parameter::Source;
use crate::args::Packer;
use crate::backend::{Address, Geometry, Value};
use crate::error::{Result, bail};
use crate::grid::Shape;
use crate::memory::Span;
use crate::{Buffer, Device, DeviceKind, Grid, Queue, Runtime};

/// # Safety
/// `arguments` are those of the kernel's parameters, and if it is an `unsafe fn`, they and the grid
/// keep its contract.
pub unsafe fn launch(
    kernel: &Definition,
    queue: &Queue,
    grid: Grid,
    arguments: &mut [Argument<'_>],
) -> Result<()> {
    let entry = kernel.entry(queue.device())?;
    let launch = Launch {
        kernel,
        entry,
        queue,
    };
    // SAFETY: the caller's promise.
    unsafe {
        match arguments
            .iter()
            .any(|argument| matches!(argument.0, Form::Host(_)))
        {
            true => launch.with_copies(grid, arguments),
            false => launch.on_device(grid, arguments),
        }
    }
}

struct Launch<'a> {
    kernel: &'a Definition,
    entry: &'a Entry,
    queue: &'a Queue,
}

impl Launch<'_> {
    /// Puts host data in buffers of its own for the launch.
    #[cold]
    unsafe fn with_copies(&self, grid: Grid, arguments: &mut [Argument<'_>]) -> Result<()> {
        let queue = self.queue;
        queue.live("a launch with host data")?;
        let buffers = arguments.iter().map(|argument| match &argument.0 {
            Form::Host(data) if data.align > crate::memory::ALIGNMENT => {
                bail!(
                    InvalidArgument,
                    "a buffer cannot align its elements to {} bytes",
                    data.align
                )
            }
            Form::Host(data) => match &data.direction {
                Direction::In(bytes) => queue.upload(bytes).map(Some),
                Direction::InOut(bytes) => queue.upload(bytes).map(Some),
                Direction::Out(bytes) => queue.zeros(bytes.len()).map(Some),
            },
            _ => Ok(None),
        });
        let mut buffers: Vec<Option<Buffer<u8>>> = buffers.collect::<Result<_>>()?;

        let lent = arguments
            .iter()
            .zip(&mut buffers)
            .map(|(argument, buffer)| {
                Argument(match (&argument.0, buffer) {
                    (Form::Host(data), Some(buffer)) => {
                        Form::Device(buffer.as_mut_slice().span(), data.len, [0; 6])
                    }
                    (&Form::Device(span, len, extents), _) => Form::Device(span, len, extents),
                    (&Form::Value(value, borrow), _) => Form::Value(value, borrow),
                    (Form::Host(_), None) => unreachable!("all host data has a buffer"),
                })
            });
        // SAFETY: the caller's promise; each buffer stands for its host data.
        unsafe { self.on_device(grid, &Vec::from_iter(lent))? };

        let mut waited = false;
        for (argument, buffer) in arguments.iter_mut().zip(&buffers) {
            if let (Form::Host(data), Some(buffer)) = (&mut argument.0, buffer)
                && let Direction::Out(bytes) | Direction::InOut(bytes) = &mut data.direction
            {
                // A fault is found before any host data is overwritten.
                if !std::mem::replace(&mut waited, true) {
                    queue.wait()?;
                }
                queue.read(buffer, bytes)?;
            }
        }
        Ok(())
    }

    #[inline]
    unsafe fn on_device(&self, grid: Grid, arguments: &[Argument<'_>]) -> Result<()> {
        let (device, built) = (self.queue.device(), self.entry.built);
        let named = in_kernel(self.kernel.name);
        let arguments = Arguments {
            built,
            all: arguments,
        };
        // SAFETY: the caller's promise.
        let largest = unsafe { arguments.check(device) }.map_err(&named)?;
        let Some(shape) = grid.shape().map_err(&named)? else {
            return Ok(());
        };
        let fixed = fixed_group(built, &shape).map_err(&named)?;

        // How large a group can be is known only once the kernel is compiled.
        let mut most = preferred_group_items(device, &shape);
        let (compiled, group, part) = loop {
            let group = fixed.unwrap_or_else(|| choose_group(device, &shape, most));
            let part = groups_in_a_part(device, group);
            let split = (0..3).any(|axis| shape.items[axis] > part[axis] * u64::from(group[axis]));
            let reach = match device.runtime() {
                Runtime::Cpu => Reach::Small,
                _ => built.kernel.reach(shape.items, group, largest, split),
            };
            let compiled = self.entry.compiled(self.kernel, device, reach)?;
            if fixed.is_some() || most <= compiled.max_group_items {
                break (compiled, group, part);
            }
            most = compiled.max_group_items;
        };
        check_group(device, group, compiled.max_group_items).map_err(&named)?;

        let (record, mut first) = (self.queue.fault_record()?, [0; 3]);
        loop {
            let mut packer = Packer::new();
            // SAFETY: the caller's promise.
            unsafe {
                arguments.pack(
                    &mut packer,
                    compiled,
                    device,
                    &Part {
                        shape: &shape,
                        first,
                        record,
                    },
                )
            };
            let geometry = geometry(device, &shape, group, first, part);
            // SAFETY: a kernel's checks keep it inside its arguments, which are packed as it was
            // compiled to take them; the geometry is within the limits.
            unsafe { self.queue.dispatch(&compiled.function, geometry, &packer) }
                .map_err(&named)?;

            let more = |axis: usize| {
                (first[axis] + part[axis]).saturating_mul(group[axis].into()) < shape.items[axis]
            };
            let Some(axis) = (0..3).find(|&axis| more(axis)) else {
                return Ok(());
            };
            first[axis] += part[axis];
            first[..axis].fill(0);
        }
    }
}

/// The group size that the grid or the kernel names.
#[inline]
fn fixed_group(built: &Built, shape: &Shape) -> Result<Option<[u32; 3]>> {
    let Shape { items, group, .. } = *shape;
    if items
        .into_iter()
        .try_fold(1u64, u64::checked_mul)
        .is_none_or(|all| all > i64::MAX as u64)
    {
        bail!(OutOfRange, "a grid of {items:?} items is too many to count");
    }
    if shape.shared_bytes > 0 {
        bail!(
            InvalidArgument,
            "`Grid::shared_memory` is for foreign code; use `builtins::shared`"
        );
    }
    let whole = built.needs_whole_groups;
    match (group, built.kernel.group_size()) {
        (Some(given), Some(own)) if given != own => {
            bail!(
                InvalidArgument,
                "its `group_size` is {own:?}, but the grid's is {given:?}"
            )
        }
        (None, Some(own))
            if whole && (0..3).any(|axis| items[axis] % u64::from(own[axis]) != 0) =>
        {
            bail!(
                InvalidArgument,
                "it runs whole groups, but {own:?} does not divide its grid of {items:?}"
            )
        }
        (None, None) if whole => bail!(
            InvalidArgument,
            "it has a barrier, a subgroup function or a shared array, so it needs a group size: \
             launch it with `Grid::groups`, or mark it `#[kernel(group_size = ..)]`"
        ),
        (given, own) => Ok(given.or(own)),
    }
}

/// Groups shrink until a small grid has enough of them for every compute unit.
#[inline]
fn preferred_group_items(device: &Device, shape: &Shape) -> usize {
    let properties = device.properties();
    let share = shape.items.iter().product::<u64>() / (4 * properties.compute_units.max(1) as u64);
    let least = match (properties.runtime, properties.kind) {
        (Runtime::Cpu, _) => 1,
        (_, DeviceKind::Gpu) => 64,
        // PoCL compiles the kernel again for each size.
        _ => 256,
    };
    share.clamp(least, 256) as usize
}

#[inline]
fn choose_group(device: &Device, shape: &Shape, most: usize) -> [u32; 3] {
    let mut shape = *shape;
    // A line always gets the same size, however short it is, for the same reason.
    if shape.items[1..] == [1, 1] && shape.items[0] > 1 {
        shape.items[0] = u64::MAX;
    }
    shape.default_group(most, device.description())
}

#[inline]
fn check_group(device: &Device, group: [u32; 3], most: usize) -> Result<()> {
    let limits = device.properties().max_group_size;
    let items: u128 = group.into_iter().map(u128::from).product();
    if items > most as u128 || (0..3).any(|axis| group[axis] as usize > limits[axis]) {
        bail!(
            OutOfRange,
            "it cannot run groups of {group:?} items on {device}: the limit is {most} in all, and \
             {limits:?} along the axes"
        );
    }
    Ok(())
}

/// The most groups along each axis that one of the driver's launches takes.
#[inline]
fn groups_in_a_part(device: &Device, group: [u32; 3]) -> [u64; 3] {
    let description = device.description();
    let items = description.max_items.min(i64::MAX as u64);
    [0, 1, 2].map(|axis| {
        let limit = description.properties.max_groups[axis];
        match limit.checked_mul(group[axis].into()) {
            Some(all) if all <= items => limit,
            _ => items / u64::from(group[axis]),
        }
        .max(1)
    })
}

/// The part of the grid that starts at the group `first`. Compiled code idles the items beyond the
/// grid's end, and the `cpu` device never starts them.
#[inline]
fn geometry(
    device: &Device,
    shape: &Shape,
    group: [u32; 3],
    first: [u64; 3],
    part: [u64; 3],
) -> Geometry {
    let items = [0, 1, 2].map(|axis| {
        let size = u64::from(group[axis]);
        let left = shape.items[axis] - first[axis] * size;
        match device.runtime() {
            Runtime::Cpu => left,
            _ => left.next_multiple_of(size).min(part[axis] * size),
        }
    });
    Geometry {
        axes: shape.axes.max(
            group
                .iter()
                .rposition(|&size| size > 1)
                .map_or(1, |axis| axis as u8 + 1),
        ),
        items,
        group,
        any_group: false,
        shared_bytes: 0,
    }
}

/// What a launch passes beside the user's arguments.
struct Part<'a> {
    shape: &'a Shape,
    first: [u64; 3],
    record: Address,
}

/// A kernel's arguments, none of them host data.
struct Arguments<'a> {
    built: &'a Built,
    all: &'a [Argument<'a>],
}

impl<'a> Arguments<'a> {
    /// # Safety
    /// As for [`launch`].
    #[inline]
    unsafe fn scalar(&self, source: &Source) -> &'a [u8] {
        let start = match &self.all[source.argument].0 {
            Form::Value(value, _) => *value,
            Form::Device(_, _, extents) => extents.as_ptr().cast(),
            Form::Host(_) => return &[],
        };
        // SAFETY: the source comes from the layout of this argument's type.
        unsafe {
            std::slice::from_raw_parts(start.add(source.offset), source.leaf.ty.size() as usize)
        }
    }

    #[inline]
    fn buffer(&self, index: usize) -> Option<(Span<'a>, usize)> {
        match self.all[self.built.signature.buffers[index]].0 {
            Form::Device(span, len, _) => Some((span, len)),
            _ => None,
        }
    }

    /// Checks that every buffer, used or not, is of `device`, and gives the greatest length or size.
    #[inline]
    unsafe fn check(&self, device: &Device) -> Result<u64> {
        let mut largest = 0;
        for argument in self.all {
            if let Form::Device(span, len, _) = argument.0 {
                device.check_owns("buffer", span.device())?;
                largest = largest.max(len as u64);
            }
        }
        for source in self
            .built
            .signature
            .scalars
            .iter()
            .filter(|source| source.leaf.is_usize)
        {
            // SAFETY: the caller's promise.
            largest = largest.max(bytemuck::pod_read_unaligned(unsafe { self.scalar(source) }));
        }
        Ok(largest)
    }

    #[inline]
    unsafe fn pack(
        &self,
        packer: &mut Packer<'a>,
        compiled: &Compiled,
        device: &Device,
        part: &Part<'_>,
    ) {
        for &param in &compiled.params {
            let number = match param {
                Param::Scalar(index, ty) => {
                    let class = if ty.is_float() && ty.size() > 2 {
                        Value::Float
                    } else {
                        Value::Integer
                    };
                    // SAFETY: the caller's promise.
                    packer.push_scalar(
                        unsafe { self.scalar(&self.built.signature.scalars[index]) },
                        class,
                    );
                    continue;
                }
                Param::Pointer(index) => {
                    if let Some((span, _)) = self.buffer(index) {
                        push_pointer(packer, span, device);
                    }
                    continue;
                }
                Param::FaultRecord => {
                    packer.push_address(part.record);
                    continue;
                }
                Param::KernelId => {
                    packer.push_scalar(&self.built.id.to_ne_bytes(), Value::Integer);
                    continue;
                }
                Param::Offset(index) => {
                    let address = self.buffer(index).and_then(|(span, _)| span.address());
                    address.map_or(0, |address| address.offset as u64)
                }
                Param::Length(index) => self.buffer(index).map_or(0, |(_, len)| len as u64),
                Param::Items(axis) => part.shape.items[axis],
                Param::FirstGroup(axis) => part.first[axis],
            };
            packer.push_scalar(&number.to_ne_bytes(), Value::Integer);
        }
    }
}

/// A `cl_mem` goes whole, since its offset is a parameter of its own.
#[inline]
fn push_pointer<'a>(packer: &mut Packer<'a>, span: Span<'a>, device: &Device) {
    if device.properties().pointers {
        return packer.push_buffer(span);
    }
    let base = span.address().unwrap_or_default().base;
    packer.push_address(Address { base, offset: 0 });
    packer.uses(span, false);
}
