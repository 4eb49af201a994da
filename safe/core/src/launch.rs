//! Launching kernels. Nothing here allocates, unless the kernel prints.

use std::sync::Arc;

use kernarg_hal::backend::{Address, Command, Geometry, Launch, Slot};
use kernarg_hal::{Error, Explain, bail};
use smallvec::SmallVec;
use tracing::level_filters::LevelFilter;

use crate::args::{Objects, Packer};
use crate::grid::Shape;
use crate::memo::Memo;
use crate::memory::Span;
use crate::module::Function;
use crate::queue::{Access, FAULT_RECORD_BYTES, LogLayout, Outputs, Printer, RecordEvent, Work};
use crate::trace::Label;
use crate::{Args, Grid, Kernel, Queue, Result};

type Bases = SmallVec<[u64; 24]>;

thread_local!(static FITTED: Memo<Grid, Geometry> = const { Memo::new() });

impl Queue {
    /// Launches a kernel written in another language. A `#[kernel]` has its own, safe, `launch`.
    ///
    /// The number, sizes and kinds of `args` are checked as far as the runtime tells them, and the
    /// grid against the kernel's and the device's limits.
    ///
    /// ```no_run
    /// # use kernarg::{Code, Device, Grid};
    /// let code = Code::opencl_c("kernel void scale(float a, global float *y) { y[get_global_id(0)] *= a; }");
    /// let device = Device::best_for(&code)?;
    /// let (queue, scale) = (device.queue()?, device.load(&code)?.kernel("scale")?);
    /// let mut y = queue.upload(&[1.0f32; 1024])?;
    /// // SAFETY: each of the 1024 items touches its own element of `y`.
    /// unsafe { queue.launch(&scale, Grid::items(1024), (0.5f32, &mut y))? };
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// - `InvalidArgument`: the arguments do not match the parameters, the group size is zero or not
    ///   the one that the kernel requires, or a `local` pointer lacks [`Grid::shared_memory`].
    /// - `OutOfRange`: the grid, its groups or its shared memory exceed a limit.
    /// - `WrongDevice`: the kernel or a buffer is of another device.
    /// - `Unsupported`: a parameter is a pipe or an array of images, the device has no global offset, or
    ///   kernels on it cannot address a buffer in the way that it is passed.
    ///
    /// # Safety
    /// With this grid and these arguments, the kernel must touch no memory outside the buffers in
    /// `args` and its module's globals, and write only buffers that were borrowed with `&mut`. It may also use
    /// what raw addresses in `args` point to, if the caller keeps that alive and orders other queues' work on it.
    #[inline]
    pub unsafe fn launch(&self, kernel: &Kernel, grid: Grid, args: impl Args) -> Result<()> {
        let mut packer = Packer::new();
        args.pack_all(&mut packer);
        // SAFETY: the caller's promise.
        unsafe { self.launch_packed(kernel, grid, &mut packer) }
    }

    unsafe fn launch_packed(
        &self,
        kernel: &Kernel,
        mut grid: Grid,
        packer: &mut Packer<'_>,
    ) -> Result<()> {
        self.device().check_owns("kernel", kernel.device())?;
        let function = &kernel.function;
        if packer.objects != Objects::None {
            self.check_with_objects(function, &mut grid, packer)?;
        } else if let Some(parameters) = &function.raw.signature().parameters {
            packer.check(&function.name, parameters)?;
        }
        let geometry = match Memo::get(&FITTED, function.id, &grid) {
            Some(geometry) => geometry,
            None => match self.fit(function, grid)? {
                Some(geometry) => geometry,
                None => return self.indirect_buffers(packer).map(drop),
            },
        };
        // SAFETY: arguments and geometry were just checked; the rest is the caller's promise.
        unsafe { function.dispatch(self, geometry, packer) }
    }

    /// Checks arguments among which are images, samplers or sizes of local memory, and leaves them as the
    /// back end takes them.
    #[cold]
    fn check_with_objects(
        &self,
        function: &Function,
        grid: &mut Grid,
        packer: &mut Packer<'_>,
    ) -> Result<()> {
        let (name, signature) = (&function.name, function.raw.signature());
        let locals = (packer.resolve_objects(signature, self.device()))
            .map_err(|error| error.context(format_args!("kernel `{name}`")))?;
        if let Some(parameters) = &signature.parameters {
            packer.check(name, parameters)?;
        }
        if !locals.is_empty() {
            if *grid != grid.shared_memory(0) {
                bail!(
                    InvalidArgument,
                    "kernel `{name}` was given both `LocalMemory` and `Grid::shared_memory`"
                );
            }
            // The grid's check asks for some, and the arguments' sizes then take its place.
            *grid = grid.shared_memory(1);
            packer.append_locals(&locals);
        }
        Ok(())
    }

    /// `None` for an empty grid.
    #[cold]
    fn fit(&self, function: &Function, grid: Grid) -> Result<Option<Geometry>> {
        let named = |error: Error| error.context(format_args!("kernel `{}`", function.name));
        let Some(shape) = Shape::of(grid).map_err(named)? else {
            return Ok(None);
        };
        let geometry = shape
            .fit(function, self.device().description())
            .map_err(named)?;
        Memo::set(&FITTED, function.id, grid, geometry);
        Ok(Some(geometry))
    }

    /// Checks that kernels here can reach each buffer. Returns whether each is an argument itself.
    #[inline(always)]
    fn check_buffers(&self, packer: &Packer<'_>) -> Result<bool> {
        let mut are_direct = true;
        for used in packer.used() {
            self.device().check_owns("buffer", used.span.device())?;
            used.span.kernel_address()?;
            are_direct &= used.direct;
        }
        Ok(are_direct)
    }

    /// As [`Self::check_buffers`]. Gives the allocations that are reached other than through a pointer
    /// argument.
    fn indirect_buffers(&self, packer: &Packer<'_>) -> Result<Bases> {
        self.check_buffers(packer)?;
        let mut bases = Bases::new();
        for used in packer.used().iter().filter(|used| !used.direct) {
            if used.span.pointer()? != 0 {
                bases.push(used.span.kernel_address()?.base);
            }
        }
        bases.sort_unstable();
        bases.dedup();
        Ok(bases)
    }
}

/// The pointers, other than to its fault record, that the queue passes to a `#[kernel]`. Each is
/// given by the number of its argument.
#[derive(Clone, Copy, Debug)]
pub struct Extras {
    /// The queue's log, with what shows its contents.
    pub log: Option<(usize, Printer)>,
    /// A wide record of this many bytes. The kernel leaves its first [`FAULT_RECORD_BYTES`] alone,
    /// and writes the rest only if it faults. The decoder finds that after the fault record.
    pub details: Option<(usize, usize)>,
}

impl Function {
    /// This `#[kernel]` under the name that its author knows it by, which a trace shows.
    pub fn renamed(&self, name: &str) -> Arc<Self> {
        Arc::new(Self {
            id: self.id,
            name: name.to_owned(),
            raw: self.raw.clone(),
            module: self.module.clone(),
            is_foreign: false,
        })
    }

    /// Queues or records a launch, once its buffers are found to be of the queue's device.
    ///
    /// # Safety
    /// This kernel is of the queue's device, takes these arguments and this geometry, and touches only
    /// what `packer` uses, as it is borrowed.
    #[inline(always)]
    pub unsafe fn dispatch(
        self: &Arc<Self>,
        queue: &Queue,
        geometry: Geometry,
        packer: &mut Packer<'_>,
    ) -> Result<()> {
        let is_watched =
            is_logged() | queue.timeline().is_traced() | queue.is_recording() | queue.is_adopted();
        if is_watched || !queue.check_buffers(packer)? {
            let (log, details) = (None, None);
            // SAFETY: the caller's promise.
            return unsafe { self.dispatch_with(queue, geometry, packer, Extras { log, details }) };
        }
        let (values, used) = packer.split();
        let spans = used.iter().map(|used| used.span);
        let may_fault = values.need_fault_record();
        let submit = |record| {
            let (bytes, slots) = values.with_fault_record(record, FAULT_RECORD_BYTES);
            let command = self.command(geometry, bytes, slots, &[]);
            // SAFETY: the caller vouches for the launch, and `enqueue` keeps what it uses alive.
            unsafe { queue.backend().submit(&command) }
        };
        self.enqueue(queue, may_fault, spans, submit)
    }

    /// As [`Self::dispatch`], which does only the usual case itself and leaves the rest to this.
    ///
    /// # Safety
    /// As there, and the kernel uses `extras` as their docs say. One with details takes a fault
    /// record, and asks for at most [`WIDEST_FAULT_RECORD`](crate::queue::WIDEST_FAULT_RECORD) bytes.
    #[inline(never)]
    pub unsafe fn dispatch_with(
        self: &Arc<Self>,
        queue: &Queue,
        geometry: Geometry,
        packer: &mut Packer<'_>,
        extras: Extras,
    ) -> Result<()> {
        let _span = is_logged().then(|| span(self, geometry.items));
        let indirect = queue.indirect_buffers(packer)?;
        let (mut values, used) = packer.split();
        let may_fault = values.need_fault_record();
        let (mut log, is_captured) = (None, queue.is_captured()?);
        if let Some((index, printer)) = extras.log {
            queue.check_not_captured("a kernel that prints")?;
            let log = log.insert(queue.log(printer)?);
            values.point(index, log.address(), LogLayout::BYTES);
        }
        if let Some((_, width)) = extras.details.filter(|_| !is_captured) {
            // SAFETY: the caller's promise.
            unsafe { queue.timeline().widen_records(width) }?;
        }
        let command = |record, details| {
            let mut record_bytes = FAULT_RECORD_BYTES;
            if let Some((index, width)) = extras.details {
                values.point(index, details, width);
                // OpenCL forbids writing through two sub-buffers that overlap, so both are one.
                if details == record {
                    record_bytes = width;
                }
            }
            let (bytes, slots) = values.with_fault_record(record, record_bytes);
            self.command(geometry, bytes, slots, &indirect)
        };
        if let Some(recorder) = queue.recorder() {
            let record = may_fault
                .then(|| recorder.fault_record(queue))
                .transpose()?;
            let details = extras
                .details
                .map(|_| recorder.details(queue))
                .transpose()?;
            let command = command(record.unwrap_or_default(), details.unwrap_or_default());
            let operands = used.iter().map(|used| (used.span, used.argument));
            return recorder.add(&command, Some(self), log, operands);
        }
        if is_captured {
            queue.prepare_captured(used.iter().map(|used| used.span))?;
            let record = queue.keep_captured(&self.module)?;
            // SAFETY: the caller vouches for the launch, and the graph's owner for its buffers.
            return unsafe { queue.backend().submit(&command(record, record)) };
        }
        let mut ticket = log.map(|log| log.ticket(queue)).transpose()?;
        // SAFETY: the caller vouches for the launch, `enqueue` keeps what it uses alive, and the
        // timeline its log. This runs under the timeline's lock.
        let submit = |record| unsafe {
            if let (Some(_), Some(ticket)) = (extras.log, &mut ticket) {
                ticket.redeem(queue.backend())?;
            }
            let call = || queue.backend().submit(&command(record, record));
            let label = |_: &()| Some(Label::launch(&self.name, geometry));
            queue.timeline().traced(queue.backend(), call, label)
        };
        self.enqueue(queue, may_fault, used.iter().map(|used| used.span), submit)
    }

    #[inline(always)]
    fn command<'a>(
        &'a self,
        geometry: Geometry,
        bytes: &'a [u8],
        slots: &'a [Slot],
        indirect: &'a [u64],
    ) -> Command<'a> {
        Command::Launch(Launch {
            kernel: &*self.raw,
            geometry,
            bytes,
            slots,
            indirect,
        })
    }

    /// Calls `submit` with the fault record, in its turn. That record, `spans` and this kernel's
    /// module then live until the launch has run.
    #[inline(always)]
    fn enqueue<'a>(
        &self,
        queue: &Queue,
        may_fault: bool,
        spans: impl Iterator<Item = Span<'a>> + Clone,
        submit: impl FnOnce(Address) -> Result<()>,
    ) -> Result<()> {
        let work = if may_fault {
            Work::Launch(queue, Outputs::of(spans.clone()))
        } else {
            Work::Update
        };
        let buffers = spans.filter_map(|span| -> Option<Access<'_>> { span.access() });
        let accesses = buffers.chain(std::iter::once(self.module.uses.whole(false)));
        queue
            .timeline()
            .enqueue_as(work, accesses, RecordEvent::IfShared, submit)
            .map(drop)
    }
}

/// Whether a `tracing` subscriber may want a span for each launch.
#[inline(always)]
fn is_logged() -> bool {
    LevelFilter::current() == LevelFilter::TRACE
}

#[cold]
fn span(function: &Function, items: [u64; 3]) -> tracing::span::EnteredSpan {
    tracing::trace_span!(target: "kernarg::launch", "launch", kernel = function.name, ?items)
        .entered()
}
