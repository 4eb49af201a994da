//! Events.

use std::time::Duration;

use kernarg_hal::{Ownership, Result};

use super::Context;
use super::handle::{Handle, accessors, release};
use super::status::{ask, call, get};
use super::sys::CUevent;

bitflags::bitflags! {
    /// How an [`Event`] is made. With no flag it has a time, and a wait on it may spin.
    #[doc(alias = "CUevent_flags")]
    #[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
    pub struct EventFlags: u32 {
        /// A wait on the host sleeps.
        const BLOCKING_SYNC = 1;
        /// The event has no time, which makes it cheaper.
        const DISABLE_TIMING = 2;
        /// Another process can open the event. This needs `DISABLE_TIMING`.
        const INTERPROCESS = 4;
    }
}

/// A point in a stream that the host or another stream can wait for. Until
/// [`Stream::record`](super::Stream::record) places it, it counts as complete.
#[doc(alias = "CUevent")]
#[derive(Debug)]
pub struct Event {
    handle: Handle<CUevent>,
}

impl Event {
    /// A new event.
    #[doc(alias = "cuEventCreate")]
    pub fn new(context: &Context, flags: EventFlags) -> Result<Self> {
        // SAFETY: the call only writes its result, a new event of this context.
        unsafe {
            let raw = get!(context.enter()?, cuEventCreate(flags.bits()))?;
            Ok(Self::from_raw(context, raw, Ownership::Owned))
        }
    }

    /// Wraps another library's event.
    ///
    /// # Safety
    /// `raw` is a live event of `context`. If it is borrowed, it outlives the result; if it is
    /// owned, nothing else destroys it.
    pub unsafe fn from_raw(context: &Context, raw: CUevent, ownership: Ownership) -> Self {
        let handle = Handle::adopt(context, raw, ownership, release!(cuEventDestroy_v2));
        Self { handle }
    }

    accessors!(CUevent);

    /// Gives the event to the caller, who must keep its context alive.
    pub fn into_raw(self) -> CUevent {
        self.handle.into_raw()
    }

    /// Whether the work before this event has finished. Never blocks.
    #[doc(alias = "cuEventQuery")]
    pub fn is_complete(&self) -> Result<bool> {
        // SAFETY: `self` keeps the event alive.
        unsafe {
            ask!(
                self.context().enter()?,
                cuEventQuery(self.as_raw()),
                CUDA_ERROR_NOT_READY
            )
        }
    }

    /// Blocks until the work before this event has finished.
    #[doc(alias = "cuEventSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: `self` keeps the event alive.
        unsafe { call!(self.context().enter()?, cuEventSynchronize(self.as_raw())) }
    }

    /// The device's time from `start` to this event, or zero if `start` came later. Both must be
    /// complete and have times.
    #[doc(alias = "cuEventElapsedTime")]
    pub fn elapsed_since(&self, start: &Self) -> Result<Duration> {
        self.context().expect(start.context(), "earlier event")?;
        let api = self.context().enter()?;
        let (start, end) = (start.as_raw(), self.as_raw());
        // SAFETY: both events are alive.
        let milliseconds = unsafe {
            match api.has("cuEventElapsedTime_v2") {
                true => get!(api, cuEventElapsedTime_v2(start, end))?,
                false => get!(api, cuEventElapsedTime(start, end))?,
            }
        };
        Ok(Duration::try_from_secs_f64(f64::from(milliseconds) / 1e3).unwrap_or_default())
    }
}
