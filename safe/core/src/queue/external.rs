//! Foreign work on a queue's buffers.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use kernarg_hal::{Result, bail, error, fork};
use smallvec::SmallVec;

use crate::args::{Objects, Packer};
use crate::graph::Recorder;
use crate::memory::Span;
use crate::{Args, Queue};

impl Queue {
    /// Lets foreign code queue work on `buffers`, ordered like a launch.
    ///
    /// `work` gets the queue's `CUstream`, `cl_command_queue` or `hsa_queue_t *`, and the address
    /// of each buffer in `buffers`. On the `cpu` device it gets null, once the queue is idle, and
    /// does the work itself.
    ///
    /// While a graph is recorded on CUDA, `work` gets another stream, and what it puts there becomes a
    /// step. Such steps keep their order among themselves. They may not allocate memory, so a library
    /// needs a workspace among `buffers`.
    ///
    /// # Errors
    /// - `WrongDevice`: a buffer is of another device.
    /// - `Unsupported`: the buffers have no addresses, or the work cannot be part of a graph.
    /// - `InvalidArgument`: a graph is being recorded on another runtime than CUDA.
    ///
    /// # Safety
    /// `work` must put all its work on that queue, touch nothing outside the buffers, and write
    /// only those that were borrowed with `&mut`. No other thread may use the queue meanwhile
    /// unless the runtime allows that. Whatever else recorded work needs must last until the graph's last
    /// replay has run, which [`Queue::keep_for_replays`] sees to.
    pub unsafe fn external<R>(
        &self,
        buffers: impl Args,
        work: impl FnOnce(*mut c_void, &[u64]) -> R,
    ) -> Result<R> {
        self.external_with(buffers, |span| span.pointer(), work)
    }

    /// Runs foreign `work` with the queue's handle and what `resolve` makes of each buffer.
    pub(crate) fn external_with<P, R>(
        &self,
        buffers: impl Args,
        resolve: impl Fn(Span<'_>) -> Result<P>,
        work: impl FnOnce(*mut c_void, &[P]) -> R,
    ) -> Result<R> {
        fork::check()?;
        let mut packer = Packer::new();
        buffers.pack_all(&mut packer);
        let mut places = SmallVec::<[P; 16]>::new();
        if packer.objects != Objects::None {
            bail!(
                Unsupported,
                "foreign work takes buffers, and no image or sampler"
            );
        }
        for span in packer.spans() {
            self.device.check_owns("buffer", span.device())?;
            places.push(resolve(span)?);
        }
        if let Some(recorder) = self.recorder() {
            return self.capture(recorder, &packer, |handle| work(handle, &places));
        }
        let (timeline, handle) = (self.timeline(), self.expose().handle());
        if self.is_captured()? {
            self.prepare_captured(packer.spans())?;
            return Ok(work(handle, &places));
        }
        timeline.enqueue_foreign(self.backend(), packer.accesses(), || {
            if handle.is_null() {
                timeline.finish()?;
            }
            if !self.is_adopted() {
                return Ok(work(handle, &places));
            }
            self.backend().follow_thread()?;
            let result = catch_unwind(AssertUnwindSafe(|| work(handle, &places)));
            let followed = self.backend().follow_thread();
            followed.and(Ok(result.unwrap_or_else(|panic| resume_unwind(panic))))
        })?
    }

    #[cold]
    fn capture<R>(
        &self,
        recorder: &Recorder,
        packer: &Packer<'_>,
        work: impl FnOnce(*mut c_void) -> R,
    ) -> Result<R> {
        let (mut work, mut outcome) = (Some(work), None);
        let captured = self.backend().capture(&mut |handle| {
            outcome = (work.take()).map(|work| catch_unwind(AssertUnwindSafe(|| work(handle))));
        });
        let result = outcome.map(|outcome| outcome.unwrap_or_else(|panic| resume_unwind(panic)));
        let (captured, result) = captured?.zip(result).ok_or_else(|| {
            let runtime = self.device.runtime();
            error!(
                InvalidArgument,
                "on {runtime}, foreign work cannot be part of a graph"
            )
        })?;
        let operands = packer.used().iter().map(|used| (used.span, used.argument));
        recorder.add_foreign(captured, operands).map(|()| result)
    }
}
