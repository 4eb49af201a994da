//! Events of commands, and events that the host completes.

use std::ops::Deref;
use std::sync::Mutex;
use std::time::Duration;

use kernarg_hal::sync::lock;
use kernarg_hal::{Ownership, Result, bail, fork};

use super::call::{self, call, create, query};
use super::handle::Handle;
use super::sys::*;
use super::{Context, Version};

/// The end of a command, which the host or a queue can wait for.
#[doc(alias = "cl_event")]
#[derive(Debug)]
pub struct Event {
    handle: Handle<cl_event>,
    context: Context,
}

/// When a command reached each stage, on the device's clock.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Times {
    /// When the host queued it.
    pub queued: Duration,
    /// When it was handed to the device.
    pub submitted: Duration,
    /// When it began to run.
    pub started: Duration,
    /// When it ended.
    pub ended: Duration,
}

impl Event {
    pub(super) fn new(context: &Context, handle: Handle<cl_event>) -> Self {
        Self {
            handle,
            context: context.clone(),
        }
    }

    /// Wraps an event of `context`, and flushes its queue so that it will complete. After an error
    /// the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` and its queue are live. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(context: &Context, raw: cl_event, ownership: Ownership) -> Result<Self> {
        let driver = context.driver();
        context
            .platform()
            .require("adopting an event", Version::new(1, 1))?;
        // SAFETY: the caller's event and its queue are live.
        unsafe {
            let ask = |name| query!(driver, clGetEventInfo(raw, name));
            context.check_owns("event", ask(CL_EVENT_CONTEXT).handle()?)?;
            let queue: cl_command_queue = ask(CL_EVENT_COMMAND_QUEUE).handle()?;
            if !queue.is_null() {
                call!(driver, clFlush(queue))?;
            }
            Ok(Self::new(context, Handle::adopt(driver, raw, ownership)?))
        }
    }

    /// Another reference to the same event.
    #[doc(alias = "clRetainEvent")]
    pub fn try_clone(&self) -> Result<Self> {
        // SAFETY: the event is live.
        let handle =
            unsafe { Handle::adopt(self.handle.driver, self.as_raw(), Ownership::Borrowed)? };
        Ok(Self::new(&self.context, handle))
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_event {
        self.handle.raw
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Whether the command has ended; that it failed is an error. Never blocks.
    #[doc(alias = "clGetEventInfo")]
    pub fn is_complete(&self) -> Result<bool> {
        self.status()?
    }

    /// As [`Self::is_complete`], with the command's failure apart from the question's.
    pub(crate) fn status(&self) -> Result<Result<bool>> {
        let name = CL_EVENT_COMMAND_EXECUTION_STATUS;
        // SAFETY: the event is live.
        let status: i32 =
            unsafe { query!(self.handle.driver, clGetEventInfo(self.as_raw(), name)) }.value()?;
        Ok(match status {
            ..0 => Err(call::failure("a queued command", cl_status(status))),
            _ => Ok(status == CL_COMPLETE),
        })
    }

    /// The execution status, asked with no turn and no trace, as a handler at exit must.
    pub(crate) fn untraced_status(&self) -> Option<cl_int> {
        let (name, mut status) = (CL_EVENT_COMMAND_EXECUTION_STATUS, 0);
        let (size, value) = (size_of::<cl_int>(), (&raw mut status).cast());
        let api = self.handle.driver.raw;
        // SAFETY: the event is live, and `value` has room for the answer.
        let asked =
            unsafe { api.clGetEventInfo(self.as_raw(), name, size, value, std::ptr::null_mut()) };
        (asked == CL_SUCCESS).then_some(status)
    }

    /// Blocks until the command has ended; that it failed is an error.
    #[doc(alias = "clWaitForEvents")]
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        let waited = unsafe { call!(self.handle.driver, clWaitForEvents(1, &self.as_raw())) };
        // The event has the cause of a failure, and with some drivers the only sign of it.
        self.is_complete().and(waited)
    }

    /// The times of a command that has ended, on a queue made with timing.
    #[doc(alias = "clGetEventProfilingInfo")]
    pub fn times(&self) -> Result<Times> {
        let time = |name| {
            // SAFETY: the event is live.
            let query = unsafe {
                query!(
                    self.handle.driver,
                    clGetEventProfilingInfo(self.as_raw(), name)
                )
            };
            query.value().map(Duration::from_nanos)
        };
        Ok(Times {
            queued: time(CL_PROFILING_COMMAND_QUEUED)?,
            submitted: time(CL_PROFILING_COMMAND_SUBMIT)?,
            started: time(CL_PROFILING_COMMAND_START)?,
            ended: time(CL_PROFILING_COMMAND_END)?,
        })
    }
}

/// An event that the host completes, to hold back the queues that wait for it.
///
/// Dropping it completes it, so that they do not wait for ever.
#[derive(Debug)]
pub struct UserEvent {
    event: Event,
    ended: Mutex<bool>,
}

impl UserEvent {
    /// Makes an event that is not complete.
    #[doc(alias = "clCreateUserEvent")]
    pub fn new(context: &Context) -> Result<Self> {
        context
            .platform()
            .require("a user event", Version::new(1, 1))?;
        let driver = context.driver();
        // SAFETY: the context is live, and the call gives a new event.
        let handle = unsafe {
            Handle::new(
                driver,
                create!(driver, clCreateUserEvent(context.as_raw()))?,
            )
        };
        Ok(Self {
            event: Event::new(context, handle),
            ended: Mutex::new(false),
        })
    }

    /// Completes the event, unless it has ended already.
    #[doc(alias = "clSetUserEventStatus")]
    pub fn complete(&self) -> Result<()> {
        // SAFETY: completing is always sound.
        unsafe { self.end(CL_COMPLETE) }
    }

    /// Makes the event, and the commands that wait for it, fail with the negative `status`.
    ///
    /// # Safety
    /// If a queue waits for the event, the driver must survive that. PoCL 3.1 aborts.
    pub unsafe fn fail(&self, status: cl_status) -> Result<()> {
        if status.0 >= 0 {
            bail!(InvalidArgument, "{status:?} is not a failure");
        }
        // SAFETY: the caller vouches for the driver.
        unsafe { self.end(status.0) }
    }

    unsafe fn end(&self, status: cl_int) -> Result<()> {
        fork::check()?;
        let mut ended = lock(&self.ended);
        if !*ended {
            // It takes no turn, since the thread that has the turn may be waiting for this.
            let api = self.handle.driver.raw;
            // SAFETY: the event is a live user event, and the caller vouches for a failure.
            let set = unsafe { api.clSetUserEventStatus(self.as_raw(), status) };
            call::check("clSetUserEventStatus", set)?;
            *ended = true;
        }
        Ok(())
    }
}

impl Deref for UserEvent {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

impl Drop for UserEvent {
    fn drop(&mut self) {
        let _ = self.complete();
    }
}
