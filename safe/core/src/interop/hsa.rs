//! HSA handles out of the portable API, and into it.

use bytemuck::Pod;
use kernarg_hal::backend::downcast;
use kernarg_hal::{Error, Result, bail, error};

use crate::hsa::sys::{hsa_queue_t, hsa_signal_t};
use crate::hsa::{self, Agent, Allocation, Signal, adapter};
use crate::{Buffer, Device, Event, Kernel, Module, Queue, QueueOptions, Runtime};

fn not_hsa(device: &Device) -> Error {
    error!(Unsupported, "{device} is not an HSA device")
}

fn backend(device: &Device) -> Result<&adapter::Device> {
    downcast(device.backend()?).ok_or_else(|| not_hsa(device))
}

/// The back end of `device`, which must be the GPU that `what` belongs to.
fn backend_for<'a>(device: &'a Device, what: &str, owner: &Agent) -> Result<&'a adapter::Device> {
    let backend = backend(device)?;
    if backend.agent() != owner {
        bail!(
            WrongDevice,
            "the {what} belongs to another agent than that of {device}"
        );
    }
    Ok(backend)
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
        Ok(backend(self)?.agent())
    }
}

impl Queue {
    /// A queue that puts its packets on `queue`, after those that are there.
    ///
    /// Foreign packets take part in its order if they have the barrier bit.
    pub fn from_hsa(device: &Device, queue: hsa::Queue) -> Result<Self> {
        let queue = backend_for(device, "queue", queue.agent())?.adopt_queue(queue)?;
        Ok(Self::adopt(device, queue, QueueOptions::new(), false))
    }

    /// The hardware queue, which other queues may share. It lives at least as long as this.
    ///
    /// Packets that are written to it with the barrier bit take part in this queue's order. To
    /// order them with other queues' use of buffers too, write them inside [`Queue::external`].
    pub fn as_hsa(&self) -> Result<*mut hsa_queue_t> {
        self.live("foreign work")?;
        adapter::expose(self.expose()).ok_or_else(|| not_hsa(self.device()))?
    }
}

impl Event {
    /// An event that completes when `signal` reaches 0, where the signal must then stay.
    ///
    /// Work that waits for it also holds up later work of queues that share its hardware.
    pub fn from_hsa(device: &Device, signal: Signal) -> Result<Self> {
        Ok(Self::adopt(device, backend(device)?.adopt_signal(signal)))
    }

    /// The signal, which is 0 once the event has completed. It must only be read or waited for,
    /// and only while this event lives.
    pub fn as_hsa(&self) -> Result<hsa_signal_t> {
        let signal = adapter::signal_of(self.backend());
        Ok(signal.ok_or_else(|| not_hsa(self.device()))?.as_raw())
    }
}

impl Module {
    /// The module's executable.
    ///
    /// # Errors
    /// `Unsupported` if the device is not HSA's, or if this is several modules.
    pub fn as_hsa(&self) -> Result<&hsa::Executable> {
        backend(self.device())?;
        self.single(adapter::executable_of)
    }
}

impl Kernel {
    /// The kernel's wrapper. It must be kept until the packets that name it have run.
    pub fn as_hsa(&self) -> Result<&hsa::Kernel> {
        adapter::wrapper_of(&*self.function.raw).ok_or_else(|| not_hsa(self.device()))
    }
}

impl<T: Pod> Buffer<T> {
    /// A buffer over all of `allocation`, with no copy. Dropping it waits for its uses, and then
    /// drops the allocation. The other way, [`Buffer::address`] is an HSA pointer.
    pub fn from_hsa(device: &Device, allocation: Allocation) -> Result<Self> {
        let backend = backend_for(device, "allocation", allocation.owner())?;
        let (bytes, size) = (allocation.len(), size_of::<T>());
        if bytes.checked_rem(size) != Some(0) || !allocation.as_raw().cast::<T>().is_aligned() {
            bail!(
                InvalidArgument,
                "the {bytes} bytes at {:p} are not a whole number of aligned `{}`",
                allocation.as_raw(),
                std::any::type_name::<T>()
            );
        }
        let memory = backend.adopt_memory(allocation);
        // SAFETY: we have the only handle of this GPU's memory, which safe code gets initialised.
        unsafe { Self::adopt(device, memory, bytes / size) }
    }
}
