//! Launching kernels. Nothing here allocates.

use std::sync::Arc;

use kernarg_hal::backend::{Command, Geometry, Launch};
use kernarg_hal::{Error, Explain};
use smallvec::SmallVec;
use tracing::level_filters::LevelFilter;

use crate::args::Packer;
use crate::grid::Shape;
use crate::memo::Memo;
use crate::module::Function;
use crate::queue::{Outputs, RecordEvent, Work};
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
    /// - `Unsupported`: a parameter is an image, sampler or pipe, or kernels on this device cannot
    ///   address a buffer in the way that it is passed.
    ///
    /// # Safety
    /// With this grid and these arguments, the kernel must touch no memory outside the buffers in
    /// `args` and its module's globals, and write only buffers that were borrowed with `&mut`.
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
        grid: Grid,
        packer: &mut Packer<'_>,
    ) -> Result<()> {
        self.device().check_owns("kernel", kernel.device())?;
        let function = &kernel.function;
        if let Some(parameters) = &function.raw.signature().parameters {
            packer.check(&function.name, parameters)?;
        }
        let geometry = match Memo::get(&FITTED, function.id, &grid) {
            Some(geometry) => geometry,
            None => match self.fit(function, grid)? {
                Some(geometry) => geometry,
                None => return self.check_buffers(packer, &mut Bases::new()),
            },
        };
        // SAFETY: arguments and geometry were just checked; the rest is the caller's promise.
        unsafe { function.dispatch(self, geometry, packer) }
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

    /// Checks that kernels here can reach each buffer. Adds to `indirect` the allocations that they
    /// reach other than through a pointer argument.
    #[inline(always)]
    fn check_buffers(&self, packer: &Packer<'_>, indirect: &mut Bases) -> Result<()> {
        for used in packer.used() {
            self.device().check_owns("buffer", used.span.device())?;
            let base = used.span.kernel_address()?.base;
            if !used.direct && used.span.pointer()? != 0 {
                indirect.push(base);
            }
        }
        if indirect.len() > 1 {
            indirect.sort_unstable();
            indirect.dedup();
        }
        Ok(())
    }
}

impl Function {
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
        let traced = LevelFilter::current() == LevelFilter::TRACE;
        let _span = traced.then(|| span(self, geometry.items));
        let mut indirect = Bases::new();
        queue.check_buffers(packer, &mut indirect)?;
        let (values, spans) = packer.split();
        let may_fault = values.need_fault_record();
        let command = |record| {
            let (bytes, slots) = values.with_fault_record(record);
            Command::Launch(Launch {
                kernel: &*self.raw,
                geometry,
                bytes,
                slots,
                indirect: &indirect,
            })
        };
        if let Some(recorder) = queue.recorder() {
            let record = may_fault
                .then(|| recorder.fault_record(queue))
                .transpose()?;
            return recorder.add(&command(record.unwrap_or_default()), Some(self), spans);
        }
        let work = if may_fault {
            Work::Launch(queue, Outputs::of(spans.clone()))
        } else {
            Work::Update
        };
        let buffers = spans.filter_map(|span| span.access());
        let accesses = buffers.chain(std::iter::once(self.module.uses.whole(false)));
        // SAFETY: the caller vouches for the launch, the accesses keep its memory and code alive,
        // and the timeline its fault record.
        let submit = |record| unsafe { queue.backend().submit(&command(record)) };
        queue
            .timeline()
            .enqueue_as(work, accesses, RecordEvent::IfShared, submit)
            .map(drop)
    }
}

#[cold]
fn span(function: &Function, items: [u64; 3]) -> tracing::span::EnteredSpan {
    tracing::trace_span!(target: "kernarg::launch", "launch", kernel = function.name, ?items)
        .entered()
}
