//! Stream capture, as far as the portable API needs it.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr;
use std::sync::RwLock;

use kernarg_hal::{Explain, Result, fork};

use super::status::call;
use super::sys::{Api, CUresult, CUstreamCaptureMode, CUstreamCaptureStatus};
use super::{Context, Graph, Stream};

/// Leaves all threads free to make calls that do not touch the capturing stream.
const RELAXED: CUstreamCaptureMode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;

/// Held to read during our captures, and to write during a wait for a whole context, which on any thread
/// would spoil them.
static CAPTURES: RwLock<()> = RwLock::new(());

thread_local!(static IS_CAPTURING: Cell<bool> = const { Cell::new(false) });

/// Runs `wait` between other threads' captures.
pub(super) fn between_captures<R>(wait: impl FnOnce() -> R) -> R {
    let _alone = (!IS_CAPTURING.get() && !fork::happened()).then(|| CAPTURES.write());
    wait()
}

/// While it lives, this thread may allocate, free and wait although some stream is being captured. In
/// the mode that PyTorch uses, such a call on any thread would otherwise spoil the capture.
pub(crate) struct Relaxed {
    /// `None` if the mode was not changed.
    earlier: Option<(&'static Api, CUstreamCaptureMode)>,
    thread: PhantomData<*mut ()>,
}

impl Context {
    pub(crate) fn relax(&self) -> Relaxed {
        let (api, mut mode) = (self.api(), RELAXED);
        // SAFETY: `mode` is valid for a read and a write.
        let is_changed = !fork::happened()
            && unsafe { api.cuThreadExchangeStreamCaptureMode(&mut mode) }
                == CUresult::CUDA_SUCCESS;
        Relaxed {
            earlier: is_changed.then_some((api, mode)),
            thread: PhantomData,
        }
    }
}

impl Drop for Relaxed {
    fn drop(&mut self) {
        if let Some((api, mode)) = &mut self.earlier {
            // SAFETY: as in `relax`.
            let _ = unsafe { api.cuThreadExchangeStreamCaptureMode(mode) };
        }
    }
}

impl Stream {
    /// Whether what is put on this stream goes into a graph.
    pub(crate) fn is_capturing(&self) -> Result<bool> {
        self.run(|api| {
            let mut status = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE;
            // SAFETY: `self` keeps the stream alive, and `status` is valid for a write.
            unsafe { call!(api, cuStreamIsCapturing(self.as_raw(), &mut status))? };
            Ok(status != CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE)
        })
    }

    /// What `work`, which does not unwind, puts on this stream. None of it runs.
    pub(crate) fn capture(&self, work: impl FnOnce()) -> Result<Graph> {
        let is_nested = IS_CAPTURING.replace(true);
        let _shared = (!is_nested).then(|| CAPTURES.read());
        let graph = self.capture_alone(work);
        IS_CAPTURING.set(is_nested);
        graph
    }

    fn capture_alone(&self, work: impl FnOnce()) -> Result<Graph> {
        let (stream, mut graph) = (self.as_raw(), ptr::null_mut());
        // SAFETY: `self` keeps the stream alive.
        unsafe {
            call!(
                self.context().enter()?,
                cuStreamBeginCapture_v2(stream, RELAXED)
            )?
        };
        work();
        // SAFETY: as above, and the call writes a graph that is then ours.
        let ended = unsafe {
            call!(
                self.context().enter()?,
                cuStreamEndCapture(stream, &mut graph)
            )
        };
        ended.map_err(|error| {
            error.advice(
                "While it is captured, work may not wait for its stream or for the whole device.",
            )
        })?;
        Ok(Graph::owning(self.context(), graph))
    }
}
