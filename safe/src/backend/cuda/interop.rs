//! CUDA's handles, out of and into the portable API.

use std::sync::Arc;

use bytemuck::Pod;

use super::device::{Adapter, Device as CudaDevice};
use super::memory::Memory;
use super::queue::Queue as CudaQueue;
use crate::backend::{Adapter as _, downcast};
use crate::cuda::{self, sys};
use crate::error::{Error, Result, bail, error};
use crate::{Buffer, Device, Event, Queue, QueueOptions, Runtime};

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
        Ok(&self.cuda_backend()?.context)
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
        let adapter = Adapter::new(context.device())?;
        Self::adopt(
            adapter.description().clone(),
            Box::new(adapter.open_in(context.clone())),
        )
    }

    fn cuda_backend(&self) -> Result<&CudaDevice> {
        if self.runtime() != Runtime::Cuda {
            return Err(not_cuda(self));
        }
        downcast(self.backend()?).ok_or_else(|| not_cuda(self))
    }

    /// Fails unless `context`, that of a `what`, is this device's.
    fn check_cuda(&self, what: &str, context: &cuda::Context) -> Result<()> {
        if self.as_cuda()? != context {
            bail!(
                WrongDevice,
                "the {what} is of another CUDA context than {self}"
            );
        }
        Ok(())
    }
}

impl Queue {
    /// The queue's stream. Work on it that uses buffers belongs inside [`Queue::external`].
    pub fn as_cuda(&self) -> Result<&cuda::Stream> {
        self.live("a stream")?;
        let queue = downcast::<CudaQueue>(self.expose());
        Ok(&queue.ok_or_else(|| not_cuda(self.device()))?.stream)
    }

    /// A queue on `stream`, in order with all else that is put there. Whether it destroys the
    /// stream was chosen in [`Stream::from_raw`](cuda::Stream::from_raw).
    pub fn from_cuda(device: &Device, stream: cuda::Stream) -> Result<Self> {
        device.check_cuda("stream", stream.context())?;
        if stream.as_raw() == sys::CU_STREAM_PER_THREAD {
            bail!(
                InvalidArgument,
                "CU_STREAM_PER_THREAD is another stream on each thread, and a queue is one"
            );
        }
        let queue = CudaQueue::new(device.cuda_backend()?, stream, false);
        Ok(Self::adopt(device, Box::new(queue), QueueOptions::new()))
    }
}

impl Event {
    /// The CUDA event, for a foreign stream to wait for. It marks this point while `self` lives.
    ///
    /// # Safety
    /// Nothing records it, since memory is freed on its word.
    pub unsafe fn as_cuda(&self) -> Result<&cuda::Event> {
        let event = downcast::<super::event::Event>(self.backend());
        Ok(&event.ok_or_else(|| not_cuda(self.device()))?.raw)
    }

    /// The point at which `event` was recorded, for [`Queue::wait_for`] or to wait on.
    pub fn from_cuda(device: &Device, event: cuda::Event) -> Result<Self> {
        device.check_cuda("event", event.context())?;
        Ok(Self::adopt(
            device,
            Arc::new(super::event::Event::foreign(event)),
        ))
    }
}

impl<T: Pod> Buffer<T> {
    /// A buffer over `memory`, with no copy. Dropping it waits for its uses, and then drops
    /// `memory`. The other way, [`Queue::external`] lends out a buffer's address.
    ///
    /// Foreign work on the memory is not tracked: wait for it first, or adopt its stream or an
    /// event after it.
    pub fn from_cuda(device: &Device, memory: cuda::DeviceMemory<T>) -> Result<Self> {
        device.check_cuda("memory", memory.context())?;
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
        unsafe { Self::adopt(device, Box::new(Memory::Adopted(memory.into_bytes())), len) }
    }
}

fn not_cuda(device: &Device) -> Error {
    error!(Unsupported, "{device} is not a CUDA device")
}
