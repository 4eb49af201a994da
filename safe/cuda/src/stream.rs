//! Streams.

use kernarg_hal::{Ownership, Result};

use super::handle::{Handle, accessors, release};
use super::status::{ask, call, get, is};
use super::sys::{Api, CUresult, CUstream, CUstream_flags};
use super::{Context, Event, Version};

const NON_BLOCKING: u32 = CUstream_flags::CU_STREAM_NON_BLOCKING.0;
/// Null, `CU_STREAM_LEGACY` and `CU_STREAM_PER_THREAD` stand for streams of the current context.
const LAST_ALIAS: usize = 2;

/// A sequence of work that runs in order. Dropping it does not wait for that work.
#[doc(alias = "CUstream")]
#[derive(Debug)]
pub struct Stream {
    handle: Handle<CUstream>,
    /// Whether the driver finds the context through the stream, whichever is current.
    names_context: bool,
}

impl Stream {
    /// A stream that does not wait for the legacy default stream.
    #[doc(alias = "cuStreamCreate")]
    pub fn new(context: &Context) -> Result<Self> {
        Self::with_priority(context, 0)
    }

    /// As [`new`](Self::new), with a priority that is clamped to [`Context::stream_priorities`].
    #[doc(alias = "cuStreamCreateWithPriority")]
    pub fn with_priority(context: &Context, priority: i32) -> Result<Self> {
        // SAFETY: the call only writes its result, a new stream of this context.
        unsafe {
            let raw = get!(
                context.enter()?,
                cuStreamCreateWithPriority(NON_BLOCKING, priority)
            )?;
            Ok(Self::from_raw(context, raw, Ownership::Owned))
        }
    }

    /// Wraps another library's stream. Null is the context's legacy default stream.
    ///
    /// # Safety
    /// `raw` is a live stream of `context`. If it is borrowed, it outlives the result; if it is
    /// owned, nothing else destroys it.
    pub unsafe fn from_raw(context: &Context, raw: CUstream, ownership: Ownership) -> Self {
        let is_alias = raw.addr() <= LAST_ALIAS;
        let ownership = if is_alias {
            Ownership::Borrowed
        } else {
            ownership
        };
        Self {
            handle: Handle::adopt(context, raw, ownership, release!(cuStreamDestroy_v2)),
            names_context: !is_alias && context.driver_version() >= Version::new(12, 0),
        }
    }

    accessors!(CUstream);

    /// Gives the stream to the caller, who must keep its context alive.
    pub fn into_raw(self) -> CUstream {
        self.handle.into_raw()
    }

    /// The stream's priority.
    #[doc(alias = "cuStreamGetPriority")]
    pub fn priority(&self) -> Result<i32> {
        let mut priority = 0;
        // SAFETY: `self` keeps the stream alive.
        unsafe {
            call!(
                self.context().enter()?,
                cuStreamGetPriority(self.as_raw(), &mut priority)
            )?
        };
        Ok(priority)
    }

    /// Blocks until all that was queued has run.
    #[doc(alias = "cuStreamSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: `self` keeps the stream alive.
        self.run(|api| unsafe { call!(api, cuStreamSynchronize(self.as_raw())) })
    }

    /// Whether all that was queued has run. Never blocks.
    #[doc(alias = "cuStreamQuery")]
    pub fn is_complete(&self) -> Result<bool> {
        // SAFETY: `self` keeps the stream alive.
        self.run(|api| unsafe { ask!(api, cuStreamQuery(self.as_raw()), CUDA_ERROR_NOT_READY) })
    }

    /// Moves `event` to the end of what was queued so far.
    #[doc(alias = "cuEventRecord")]
    pub fn record(&self, event: &Event) -> Result<()> {
        self.context().expect(event.context(), "event")?;
        // SAFETY: both handles are alive.
        self.run(|api| unsafe { call!(api, cuEventRecord(event.as_raw(), self.as_raw())) })
    }

    /// Makes later work wait for `event`, of any context, where it was last recorded. The event
    /// may be dropped or recorded again at once.
    #[doc(alias = "cuStreamWaitEvent")]
    pub fn wait(&self, event: &Event) -> Result<()> {
        // SAFETY: both handles are alive.
        self.run(|api| unsafe { call!(api, cuStreamWaitEvent(self.as_raw(), event.as_raw(), 0)) })
    }

    /// Makes a call that takes this stream.
    ///
    /// Making the context current and putting the old one back costs three more calls, which shows
    /// beside a launch. So that is left out where the driver can do without, and a driver that
    /// refuses, having queued nothing, is asked again with the context current.
    #[inline(always)]
    pub(super) fn run<R>(&self, call: impl Fn(&Api) -> Result<R>) -> Result<R> {
        let mut current = match self.names_context {
            true => None,
            false => Some(self.context().enter()?),
        };
        loop {
            match call(self.handle.api()) {
                Err(error)
                    if current.is_none()
                        && (is(&error, CUresult::CUDA_ERROR_INVALID_CONTEXT)
                            || is(&error, CUresult::CUDA_ERROR_INVALID_HANDLE)) =>
                {
                    current = Some(self.context().enter()?)
                }
                result => return result,
            }
        }
    }
}
