//! CUDA's handles, out of and into the portable API.

use bytemuck::Pod;
use kernarg_hal::backend::downcast;
use kernarg_hal::{Error, Result, bail, error};

use crate::cuda::{self, adapter};
use crate::{Buffer, Device, Event, Kernel, Module, Queue, QueueOptions, Runtime};

impl Device {
    /// The device's CUDA context, which is the primary one unless another was adopted.
    ///
    /// ```no_run
    /// let device = kernarg::Device::best()?;
    /// let context = device.as_cuda()?;
    /// println!("sm {}", context.device().compute_capability()?);
    /// context.with_current(|| { /* call cuFFT or cuBLAS here */ })?;
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    pub fn as_cuda(&self) -> Result<&cuda::Context> {
        Ok(self.cuda_backend()?.context())
    }

    /// The device that works in `context`.
    ///
    /// For a primary context that is the device which [`Device::all`] lists. Any other context
    /// gives a new device, equal to no other.
    pub fn from_cuda(context: &cuda::Context) -> Result<Self> {
        if context.is_primary()? {
            let mut listed = cuda::Device::all()?
                .into_iter()
                .zip(Runtime::Cuda.devices()?);
            if let Some((_, device)) = listed.find(|(raw, _)| *raw == context.device()) {
                // Retains the context now, so that it survives its other users.
                device.backend()?;
                return Ok(device);
            }
        }
        let (description, backend) = adapter::Device::adopt(context)?;
        Self::adopt(Runtime::Cuda, description, Box::new(backend))
    }

    fn cuda_backend(&self) -> Result<&adapter::Device> {
        if self.runtime() != Runtime::Cuda {
            return Err(not_cuda(self));
        }
        downcast(self.backend()?).ok_or_else(|| not_cuda(self))
    }

    /// The back end, if `context`, that of a `what`, is this device's.
    fn cuda_for(&self, what: &str, context: &cuda::Context) -> Result<&adapter::Device> {
        if self.as_cuda()? != context {
            bail!(
                WrongDevice,
                "the {what} is of another CUDA context than {self}"
            );
        }
        self.cuda_backend()
    }
}

impl Queue {
    /// The queue's stream. Work on it that uses buffers belongs inside [`Queue::external`].
    pub fn as_cuda(&self) -> Result<&cuda::Stream> {
        self.check_not_recording("a stream")?;
        adapter::stream_of(self.expose()).ok_or_else(|| not_cuda(self.device()))
    }

    /// A queue on `stream`, in order with all else that is put there. Whether it destroys the
    /// stream was chosen in [`Stream::from_raw`](cuda::Stream::from_raw).
    ///
    /// On `CU_STREAM_PER_THREAD`, work goes to the stream of the thread that queues it, and still runs in order.
    /// That costs an event for each command.
    ///
    /// While the stream's owner captures it, launches, copies, fills and foreign work go into that graph.
    /// The owner must keep their buffers and `device` for as long as it launches the graph, and order
    /// those launches with other queues. Whatever allocates, waits or prints is refused meanwhile. A
    /// `#[kernel]`'s fault in such a graph is reported by the next [`wait`](Self::wait) of any adopted queue.
    pub fn from_cuda(device: &Device, stream: cuda::Stream) -> Result<Self> {
        let backend = device.cuda_for("stream", stream.context())?;
        let is_timed = crate::trace::is_on();
        let queue = backend.adopt_stream(stream, is_timed)?;
        Ok(Self::adopt(device, queue, QueueOptions::new(), is_timed))
    }
}

impl Event {
    /// The CUDA event, for a foreign stream to wait for. It marks this point while `self` lives.
    ///
    /// # Safety
    /// Nothing records it, since memory is freed on its word.
    pub unsafe fn as_cuda(&self) -> Result<&cuda::Event> {
        adapter::event_of(self.backend()).ok_or_else(|| not_cuda(self.device()))
    }

    /// The point at which `event` was recorded, for [`Queue::wait_for`] or to wait on.
    pub fn from_cuda(device: &Device, event: cuda::Event) -> Result<Self> {
        let backend = device.cuda_for("event", event.context())?;
        Ok(Self::adopt(device, backend.adopt_event(event)))
    }
}

impl<T: Pod> Buffer<T> {
    /// A buffer over `memory`, with no copy. Dropping it waits for its uses, and then drops
    /// `memory`. The other way, [`Queue::external`] lends out a buffer's address.
    ///
    /// Foreign work on the memory is not tracked: wait for it first, or adopt its stream or an
    /// event after it.
    pub fn from_cuda(device: &Device, memory: cuda::DeviceMemory<T>) -> Result<Self> {
        let backend = device.cuda_for("memory", memory.context())?;
        if !memory.as_raw().is_multiple_of(align_of::<T>() as u64) {
            bail!(
                InvalidArgument,
                "{:#x} is not aligned to {} bytes",
                memory.as_raw(),
                align_of::<T>()
            );
        }
        let len = memory.len();
        // SAFETY: the memory is this device's, and holds `len` elements. Safe code cannot have
        // work pending on it.
        unsafe { Self::adopt(device, backend.adopt_memory(memory), len) }
    }
}

impl Module {
    /// The module's wrapper.
    ///
    /// # Errors
    /// `Unsupported` if the device is not CUDA's, or if this is several modules. Each kernel of those leads
    /// to its own.
    pub fn as_cuda(&self) -> Result<&cuda::Module> {
        self.device().cuda_backend()?;
        self.single(adapter::module_of)
    }
}

impl Kernel {
    /// The kernel's function, for its attributes and occupancy, and for cooperative and cluster launches.
    /// Such a launch belongs inside [`Queue::external`], and the kernel must be kept until it has run.
    pub fn as_cuda(&self) -> Result<&cuda::Function> {
        adapter::function_of(&*self.function.raw).ok_or_else(|| not_cuda(self.device()))
    }
}

fn not_cuda(device: &Device) -> Error {
    error!(Unsupported, "{device} is not a CUDA device")
}
