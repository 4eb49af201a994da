//! Launches a `#[kernel]`. With buffers as its arguments, nothing here allocates.

use kernarg_compiler::{Param, Reach};

use super::argument::{Argument, Direction, Form};
use super::compiled::{Compiled, Entry};
use super::definition::{Built, Definition, in_kernel};
use super::grid::{Limits, Plan, check_group, choose_group, fixed_group, preferred_group_items};
use super::parameter::Source;
use crate::args::Packer;
use crate::backend::{Address, Value};
use crate::error::{Result, bail};
use crate::memory::Span;
use crate::{Buffer, Device, Grid, Queue, Runtime};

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
        let (compiled, plan) = loop {
            let group = fixed.unwrap_or_else(|| choose_group(device, &shape, most));
            let plan = Plan::new(&shape, group, &Limits::of(device));
            let reach = match device.runtime() {
                Runtime::Cpu => Reach::Small,
                _ => built
                    .kernel
                    .reach(shape.items, group, largest, plan.is_split()),
            };
            let compiled = self.entry.compiled(self.kernel, device, reach)?;
            if fixed.is_some() || most <= compiled.max_group_items {
                check_group(device, group, compiled.max_group_items).map_err(&named)?;
                break (compiled, plan);
            }
            most = compiled.max_group_items;
        };

        let record = self.queue.fault_record()?;
        let mut next = Some([0; 3]);
        while let Some(first) = next {
            let (mut packer, items) = (Packer::new(), shape.items);
            let part = Part {
                items,
                first,
                record,
            };
            // SAFETY: the caller's promise.
            unsafe { arguments.pack(&mut packer, compiled, device, &part) };
            // SAFETY: a kernel's checks keep it inside its arguments, which are packed as it was
            // compiled to take them; the geometry is within the limits.
            unsafe {
                self.queue
                    .dispatch(&compiled.function, plan.geometry(first), &packer)
            }
            .map_err(&named)?;
            next = plan.after(first);
        }
        Ok(())
    }
}

/// What a launch passes beside the user's arguments.
struct Part {
    items: [u64; 3],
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
        part: &Part,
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
                Param::Items(axis) => part.items[axis],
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
