//! Command queues, and the order of their commands.

use std::ptr::{null, null_mut};

use kernarg_hal::backend::QueueSettings;
use kernarg_hal::{Ownership, Priority, QueueOptions, Result, bail};

use super::call::{Driver, call, create, query};
use super::handle::Handle;
use super::sys::*;
use super::turns::Threads;
use super::{Context, Device, Event, Version};

/// A stream of commands for one device.
///
/// Dropping it waits for them, so first complete any [`UserEvent`](super::UserEvent) that it
/// waits for.
#[doc(alias = "cl_command_queue")]
#[derive(Debug)]
pub struct Queue {
    pub(super) handle: Handle<cl_command_queue>,
    context: Context,
    device: Device,
}

impl Queue {
    /// Makes an in-order queue. The priority counts where there is `cl_khr_priority_hints`.
    #[doc(alias("clCreateCommandQueue", "clCreateCommandQueueWithProperties"))]
    pub fn new(context: &Context, device: &Device, options: QueueOptions) -> Result<Self> {
        context.check_device(device)?;
        let (driver, owner, id) = (context.driver(), context.as_raw(), device.as_raw());
        let QueueSettings { priority, timing } = QueueSettings::of(options);
        let mut flags = cl_command_queue_properties::empty();
        flags.set(CL_QUEUE_PROFILING_ENABLE, timing);
        let mut properties = [CL_QUEUE_PROPERTIES.into(), flags.bits(), 0, 0, 0];
        if priority != Priority::Normal && device.has_extension("cl_khr_priority_hints")? {
            properties[2] = CL_QUEUE_PRIORITY_KHR;
            properties[3] = match priority {
                Priority::High => CL_QUEUE_PRIORITY_HIGH_KHR.into(),
                _ => CL_QUEUE_PRIORITY_LOW_KHR.into(),
            };
        }
        let newer = "clCreateCommandQueueWithProperties";
        // SAFETY: the device is of the context, the platform has the function, and the
        // properties are terminated.
        let handle = unsafe {
            let raw = if device.platform().offers(newer, Version::new(2, 0)) {
                create!(
                    driver,
                    clCreateCommandQueueWithProperties(owner, id, properties.as_ptr())
                )
            } else {
                create!(driver, clCreateCommandQueue(owner, id, flags))
            };
            Handle::new(driver, raw?)
        };
        Ok(Self {
            handle,
            context: context.clone(),
            device: device.clone(),
        })
    }

    /// Wraps an in-order queue of `context`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(
        context: &Context,
        raw: cl_command_queue,
        ownership: Ownership,
    ) -> Result<Self> {
        let driver = context.driver();
        // SAFETY: the caller's queue is live, and so is its device.
        unsafe {
            let ask = |name| query!(driver, clGetCommandQueueInfo(raw, name));
            context.check_owns("queue", ask(CL_QUEUE_CONTEXT).handle()?)?;
            let device = Device::from_raw(ask(CL_QUEUE_DEVICE).handle()?, Ownership::Borrowed)?;
            context.check_device(&device)?;
            if flags(driver, raw)?.contains(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) {
                bail!(Unsupported, "the queue runs its commands out of order");
            }
            let handle = Handle::adopt(driver, raw, ownership)?;
            Ok(Self {
                handle,
                context: context.clone(),
                device,
            })
        }
    }

    /// The handle, valid as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_command_queue {
        self.handle.raw
    }

    /// The context that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The device that runs it.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Whether its events have [times](Event::times).
    pub fn has_timing(&self) -> Result<bool> {
        // SAFETY: the queue is live.
        Ok(
            unsafe { flags(self.handle.driver, self.as_raw())? }
                .contains(CL_QUEUE_PROFILING_ENABLE),
        )
    }

    /// An event that completes after all commands so far. It flushes the queue, without which
    /// another queue might wait for the event for ever.
    #[doc(alias = "clEnqueueMarkerWithWaitList")]
    pub fn marker(&self) -> Result<Event> {
        self.require("a marker", Version::new(1, 2))?;
        let mut event = null_mut();
        // SAFETY: the queue is live, and the call gives a new event.
        unsafe {
            call!(
                self.handle.driver,
                clEnqueueMarkerWithWaitList(self.as_raw(), 0, null(), &mut event)
            )?;
            self.flushed(event)
        }
    }

    /// Makes later commands wait for `event`. An event that has failed is an error.
    #[doc(alias = "clEnqueueBarrierWithWaitList")]
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        self.require("a barrier", Version::new(1, 2))?;
        self.context.check_owns("event", event.context().as_raw())?;
        // PoCL never finishes a queue that waits for an event which has already failed.
        if event.is_complete()? {
            return Ok(());
        }
        let (driver, event) = (self.handle.driver, event.as_raw());
        // SAFETY: both are live and of one context. The driver keeps the event as long as it needs.
        unsafe {
            call!(
                driver,
                clEnqueueBarrierWithWaitList(self.as_raw(), 1, &event, null_mut())
            )
        }
    }

    /// Starts the queued commands.
    #[doc(alias = "clFlush")]
    pub fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        unsafe { call!(self.handle.driver, clFlush(self.as_raw())) }
    }

    /// Blocks until every command has ended. Most drivers do not tell here that one has failed;
    /// a [`marker`](Self::marker) does.
    #[doc(alias = "clFinish")]
    pub fn finish(&self) -> Result<()> {
        // SAFETY: the queue is live.
        unsafe { call!(self.handle.driver, clFinish(self.as_raw())) }
    }

    /// Goes before a blocking command, which would else wait for earlier ones during its turn. The
    /// thread that those wait for may need a turn of its own first.
    pub(super) fn make_way(&self) -> Result<()> {
        match self.handle.driver.threads {
            Threads::MemoryAlone => self.finish(),
            _ => Ok(()),
        }
    }

    /// # Safety
    /// `event` is the new event of a command of this queue.
    pub(super) unsafe fn flushed(&self, event: cl_event) -> Result<Event> {
        // SAFETY: a new event comes with one reference.
        let event = Event::new(&self.context, unsafe {
            Handle::new(self.handle.driver, event)
        });
        self.flush().map(|()| event)
    }

    #[inline]
    pub(super) fn require(&self, what: &str, version: Version) -> Result<()> {
        self.device.platform().require(what, version)
    }
}

/// # Safety
/// `queue` is live.
unsafe fn flags(driver: &Driver, queue: cl_command_queue) -> Result<cl_command_queue_properties> {
    // SAFETY: the caller's queue is live.
    let bits =
        unsafe { query!(driver, clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES)) }.value()?;
    Ok(cl_command_queue_properties::from_bits_retain(bits))
}

impl Drop for Queue {
    fn drop(&mut self) {
        // PoCL crashes if the process exits while its threads still compile a kernel.
        let _ = self.finish();
    }
}
