//! HSA handles out of the portable API, and into it.

use std::any::Any;
use std::sync::Arc;

use bytemuck::Pod;

use super::context::Context;
use super::{device, event, memory, queue};
use crate::backend::downcast;
use crate::error::{bail, error};
use crate::hsa::sys::{hsa_queue_t, hsa_signal_t};
use crate::hsa::{self, Agent, Allocation, Signal};
use crate::{Buffer, Device, Event, Queue, QueueOptions, Result, Runtime};

/// The HSA back end's own type behind `object`, which is of `device`.
fn own<'a, T: Any>(device: &Device, object: &'a dyn Any) -> Result<&'a T> {
    downcast(object).ok_or_else(|| error!(Unsupported, "{device} is not an HSA device"))
}

fn context(device: &Device) -> Result<&Arc<Context>> {
    Ok(&own::<device::Device>(device, device.backend()?)?.context)
}

/// The context of `device`, which must be the GPU that `what` belongs to.
fn context_for<'a>(device: &'a Device, what: &str, owner: &Agent) -> Result<&'a Arc<Context>> {
    let context = context(device)?;
    if context.gpu.agent != *owner {
        bail!(
            WrongDevice,
            "the {what} belongs to another agent than that of {device}"
        );
    }
    Ok(context)
}

impl Device {
    /// The device for a GPU agent. HSA has no contexts, so it equals the one that is listed.
    pub fn from_hsa(agent: &Agent) -> Result<Self> {
        for device in Runtime::Hsa.devices()? {
            if device.as_hsa()? == agent {
                return Ok(device);
            }
        }
        bail!(NoDevice, "this agent is not a GPU")
    }

    /// The agent of an HSA device.
    pub fn as_hsa(&self) -> Result<&Agent> {
        Ok(&context(self)?.gpu.agent)
    }
}

impl Queue {
    /// A queue that puts its packets on `queue`, after those that are there.
    ///
    /// Foreign packets take part in its order if they have the barrier bit.
    pub fn from_hsa(device: &Device, queue: hsa::Queue) -> Result<Self> {
        let context = context_for(device, "queue", queue.agent())?;
        queue.check()?;
        let queue = queue::Queue::new(context, Arc::new(queue), false);
        queue.ordered(|order| order.expose())?;
        Ok(Self::adopt(device, Box::new(queue), QueueOptions::new()))
    }

    /// The hardware queue, which other queues may share. It lives at least as long as this.
    ///
    /// Packets that are written to it with the barrier bit take part in this queue's order. To
    /// order them with other queues' use of buffers too, write them inside [`Queue::external`].
    pub fn as_hsa(&self) -> Result<*mut hsa_queue_t> {
        self.live("foreign work")?;
        own::<queue::Queue>(self.device(), self.expose())?.expose()
    }
}

impl Event {
    /// An event that completes when `signal` reaches 0, where the signal must then stay.
    ///
    /// Work that waits for it also holds up later work of queues that share its hardware.
    pub fn from_hsa(device: &Device, signal: Signal) -> Result<Self> {
        let event = event::Event::new(context(device)?, signal);
        Ok(Self::adopt(device, Arc::new(event)))
    }

    /// The signal, which is 0 once the event has completed. It must only be read or waited for,
    /// and only while this event lives.
    pub fn as_hsa(&self) -> Result<hsa_signal_t> {
        Ok(own::<event::Event>(self.device(), self.backend())?
            .signal
            .as_raw())
    }
}

impl<T: Pod> Buffer<T> {
    /// A buffer over all of `allocation`, with no copy. Dropping it waits for its uses, and then
    /// drops the allocation. The other way, [`Buffer::address`] is an HSA pointer.
    pub fn from_hsa(device: &Device, allocation: Allocation) -> Result<Self> {
        let context = context_for(device, "allocation", allocation.owner())?;
        let (bytes, size) = (allocation.len(), size_of::<T>());
        if bytes.checked_rem(size) != Some(0) || !allocation.as_raw().cast::<T>().is_aligned() {
            bail!(
                InvalidArgument,
                "the {bytes} bytes at {:p} are not a whole number of aligned `{}`",
                allocation.as_raw(),
                std::any::type_name::<T>()
            );
        }
        let memory = Box::new(memory::Memory::new(context, allocation, None));
        // SAFETY: we have the only handle of this GPU's memory, which safe code gets initialised.
        unsafe { Self::adopt(device, memory, bytes / size) }
    }
}
