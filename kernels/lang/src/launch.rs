//! Launches a `#[kernel]`. With buffers as its arguments, nothing here allocates unless it prints.

use kernarg_compiler::{IndexWidth, Param, Premises, Program, Quantity, Sample, Target};
use kernarg_core::__internal::{Memo, Packer, Plan, Shape, Span, check_live, description};
use kernarg_core::{Buffer, Device, Grid, Queue};
use kernarg_hal::backend::Geometry;
use kernarg_hal::{Result, bail};

use super::argument::{Argument, Direction, Form, flatten};
use super::capabilities::target;
use super::definition::{Definition, Staged, in_kernel};
use super::pack::{Arguments, Part};
use super::variants::{Variant, Variants};

/// # Safety
/// `arguments` are those of the kernel's parameters, and if it is an `unsafe fn`, they and the grid
/// keep its contract.
pub unsafe fn launch(
    kernel: &Definition,
    queue: &Queue,
    grid: Grid,
    arguments: &mut [Argument<'_>],
) -> Result<()> {
    let variants = kernel.variants(queue.device())?;
    let launch = Launch {
        kernel,
        variants,
        queue,
    };
    // SAFETY: the caller's promise.
    unsafe {
        match arguments
            .iter()
            .any(|argument| matches!(argument.0, Form::Host(_) | Form::Parts(..)))
        {
            true => launch.with_copies(grid, &mut flatten(arguments)),
            false => launch.on_device(grid, arguments),
        }
    }
}

/// The variant of a kernel that serves a grid, and the driver's launches that make the grid up.
#[derive(Clone, Copy)]
struct Choice {
    items: [u64; 3],
    index_width: IndexWidth,
    /// Whether the launch meets the premises of the fitted variant.
    is_fitted: bool,
    plan: Plan,
    /// The bytes of the shared slice, and those of dynamic shared memory that the driver is asked for.
    slice_bytes: u32,
    dynamic_bytes: u32,
}

/// All that a choice depends on.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    grid: Grid,
    /// The greatest length or size among the arguments.
    largest: u64,
    /// The quantities of [`Variants::deciding`], and then zeros.
    deciding: [u64; Premises::MAX_ARGUMENTS],
}

thread_local!(static CHOSEN: Memo<Key, Choice> = const { Memo::new() });

struct Launch<'a> {
    kernel: &'a Definition,
    variants: &'a Variants,
    queue: &'a Queue,
}

impl Launch<'_> {
    /// Puts host data in buffers of its own for the launch.
    #[cold]
    unsafe fn with_copies(&self, grid: Grid, arguments: &mut [Argument<'_>]) -> Result<()> {
        let queue = self.queue;
        if (arguments.iter()).any(|argument| matches!(argument.0, Form::Host(_))) {
            check_live(queue, "a launch with host data")?;
        }
        let buffers = arguments.iter().map(|argument| match &argument.0 {
            Form::Host(data) if data.align > kernarg_core::__internal::ALIGNMENT => {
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
                        Form::Device(Span::of_mut(buffer.as_mut_slice()).0, data.len, [0; 6])
                    }
                    (&Form::Device(span, len, extents), _) => Form::Device(span, len, extents),
                    (&Form::Value(value, borrow), _) => Form::Value(value, borrow),
                    _ => Form::Absent,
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

    #[inline(always)]
    fn key(&self, grid: Grid, largest: u64, argument: impl Fn(Param) -> u64) -> Key {
        let mut deciding = [0; Premises::MAX_ARGUMENTS];
        for (quantity, &param) in deciding.iter_mut().zip(self.variants.deciding()) {
            *quantity = argument(param);
        }
        Key {
            grid,
            largest,
            deciding,
        }
    }

    /// All that a premise may be about. Only PTX gains from knowing how buffers are aligned.
    fn sample(&self, quantity: &dyn Fn(Quantity) -> u64) -> Sample {
        let declared = &self.variants.staged.declared;
        let scalars = (declared.scalars.iter().enumerate())
            .map(|(n, source)| Param::Scalar(n, source.leaf.ty));
        let buffers = 0..declared.buffers.len();
        let is_ptx = matches!(target(self.queue.device()), Some(Target::Ptx { .. }));
        let arguments = (scalars.filter(|param| param.ty().is_integer()))
            .chain(buffers.clone().map(Param::Length))
            .chain(buffers.filter(|_| is_ptx).map(Param::Pointer));
        let grid = (0..3).flat_map(|axis| [Quantity::Items(axis), Quantity::GroupSize(axis)]);
        let all = arguments.map(Quantity::Argument).chain(grid);
        all.map(|it| (it, quantity(it))).collect()
    }

    /// `None` for an empty grid. `largest` is the greatest length or size among the arguments, and
    /// `argument` gives their quantities.
    #[cold]
    fn choose(
        &self,
        grid: Grid,
        largest: u64,
        argument: &dyn Fn(Param) -> u64,
    ) -> Result<Option<Choice>> {
        let (device, staged) = (self.queue.device(), self.variants.staged);
        let named = in_kernel(self.kernel.name);
        let Some(shape) = Shape::of(grid).map_err(&named)? else {
            return Ok(None);
        };
        shape.check_no_offset().map_err(&named)?;
        let (items, fixed) = (shape.items, fixed_group(staged, &shape).map_err(&named)?);

        // How large a group can be is known only once the kernel is compiled.
        let (described, mut most) = (description(device), usize::MAX);
        loop {
            let group = fixed.unwrap_or_else(|| shape.spread_group(most, described));
            let plan = Plan::new(&shape, group, described);
            let is_split = plan.is_split();
            let index_width = match staged.kernel.index_width(items, group, largest, is_split) {
                IndexWidth::Small if shape.group.is_some() => {
                    self.variants.index_width_for_groups()
                }
                index_width => index_width,
            };
            let quantity = |quantity| match quantity {
                Quantity::Argument(param) => argument(param),
                Quantity::Items(axis) => items[axis],
                Quantity::GroupSize(axis) => group[axis].into(),
            };
            let sample = || self.sample(&quantity);
            let fitted = self
                .variants
                .fit(self.kernel, device, index_width, sample)?;
            let fitted = fitted.filter(|variant| variant.premises.hold(&quantity));
            let variant = match fitted {
                Some(variant) => variant,
                None => self.variants.get(self.kernel, device, index_width)?,
            };
            let size = group.iter().map(|&size| size as usize);
            if fixed.is_some() || size.product::<usize>() <= variant.max_group_items.max(1) {
                Shape::check_group(group, variant.max_tried_items, described).map_err(&named)?;
                let dynamic_bytes = dynamic_shared(variant, &shape, device).map_err(&named)?;
                let choice = Choice {
                    slice_bytes: shape.shared_bytes as u32,
                    dynamic_bytes,
                    items,
                    index_width,
                    is_fitted: fitted.is_some(),
                    plan,
                };
                Memo::set(
                    &CHOSEN,
                    self.variants.id,
                    self.key(grid, largest, argument),
                    choice,
                );
                return Ok(Some(choice));
            }
            most = variant.max_group_items;
        }
    }

    #[inline]
    unsafe fn on_device(&self, grid: Grid, arguments: &[Argument<'_>]) -> Result<()> {
        let (device, staged) = (self.queue.device(), self.variants.staged);
        let named = in_kernel(self.kernel.name);
        let arguments = Arguments {
            staged,
            all: arguments,
        };
        // SAFETY: the caller's promise.
        let largest = unsafe { arguments.check(device) }.map_err(&named)?;
        // SAFETY: as above.
        let argument = |param| unsafe { arguments.quantity(param) };
        let Choice {
            items,
            index_width,
            is_fitted,
            plan,
            slice_bytes,
            dynamic_bytes,
        } = match Memo::get(
            &CHOSEN,
            self.variants.id,
            &self.key(grid, largest, argument),
        ) {
            Some(choice) => choice,
            None => match self.choose(grid, largest, &argument)? {
                Some(choice) => choice,
                None => return Ok(()),
            },
        };
        let variant = match self.variants.fitted() {
            Some(variant) if is_fitted => variant,
            _ => self.variants.get(self.kernel, device, index_width)?,
        };

        let mut next = Some([0; 3]);
        while let Some(first) = next {
            let mut packer = Packer::new();
            let part = Part {
                items,
                first,
                slice_bytes,
            };
            // SAFETY: the caller's promise.
            unsafe { arguments.pack(&mut packer, &variant.parameters, &part) };
            let geometry = Geometry {
                shared_bytes: dynamic_bytes,
                ..plan.geometry(first)
            };
            // SAFETY: a kernel's checks keep it inside its arguments, which are packed as it was
            // compiled to take them; the geometry is within the limits.
            unsafe {
                match staged.messages.has_buffers() {
                    false => variant.function.dispatch(self.queue, geometry, &mut packer),
                    true => self.dispatch_with_messages(variant, geometry, &mut packer),
                }
            }
            .map_err(&named)?;
            next = plan.after(first);
        }
        Ok(())
    }

    /// As `Function::dispatch`, for a kernel whose messages need hidden buffers.
    #[cold]
    #[inline(never)]
    unsafe fn dispatch_with_messages(
        &self,
        variant: &Variant,
        geometry: Geometry,
        packer: &mut Packer<'_>,
    ) -> Result<()> {
        let extras = self
            .variants
            .staged
            .messages
            .extras(&variant.parameters.list);
        // SAFETY: the caller's promise, and `Messages` wrote the code that uses those buffers.
        unsafe {
            variant
                .function
                .dispatch_with(self.queue, geometry, packer, extras)
        }
    }
}

/// The bytes of dynamic shared memory that a launch asks for.
pub(super) fn dynamic_shared(variant: &Variant, shape: &Shape, device: &Device) -> Result<u32> {
    let limit = device.properties().max_shared_memory.min(1 << 24) as u64;
    let room =
        limit.saturating_sub(variant.shared_bytes) / Program::SHARED_STEP * Program::SHARED_STEP;
    let bytes = shape.shared_bytes as u64;
    if bytes > room {
        bail!(
            OutOfRange,
            "its shared slice would take {bytes} bytes, and {device} has {room} beside its other arrays"
        );
    }
    Ok((variant.undeclared_bytes + bytes.next_multiple_of(Program::SHARED_STEP)) as u32)
}

/// The group size that the grid or the kernel names.
pub(super) fn fixed_group(staged: &Staged, shape: &Shape) -> Result<Option<[u32; 3]>> {
    if shape.shared_bytes > 0 && !staged.kernel.is_sized_at_launch() {
        bail!(
            InvalidArgument,
            "`Grid::shared_memory` sizes a `builtins::shared_slice`, and it has none"
        );
    }
    match shape.fixed_group(staged.kernel.group_size(), staged.needs_whole_groups)? {
        None if staged.needs_whole_groups => bail!(
            InvalidArgument,
            "it has a barrier, a subgroup function or a shared array, so it needs a group size: \
             launch it with `Grid::groups`, or mark it `#[kernel(group_size = ..)]`"
        ),
        group => Ok(group),
    }
}
