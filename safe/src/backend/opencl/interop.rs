//! OpenCL's handles, out of the portable API and into it.

use std::ptr::NonNull;
use std::sync::Arc;

use bytemuck::Pod;

use super::device::{Model, Shared};
use super::memory::Memory;
use super::{describe, device, event, queue};
use crate::backend::downcast;
use crate::error::{Error, Result, bail, error};
use crate::memory::{ALIGNMENT, Span};
use crate::opencl::sys::cl_mem;
use crate::opencl::{self as cl, MemoryModel};
use crate::{Args, Buffer, Device, Event, Ownership, Queue, QueueOptions};

impl Device {
    /// The OpenCL context behind this device, with the one device that is used.
    pub fn as_opencl(&self) -> Result<&cl::Context> {
        Ok(&self.opencl()?.context)
    }

    /// A device that works in `context`, so that memory, queues and events of it can be adopted.
    /// It has a pool of its own, and equals no other device.
    ///
    /// ```
    /// use kernarg::opencl::{self, MemoryModel};
    ///
    /// # let Ok(platforms) = opencl::Platform::all() else { return Ok(()) };
    /// # let Some(theirs) = platforms[0].devices()?.pop() else { return Ok(()) };
    /// let context = opencl::Context::new(&[theirs.clone()])?;
    /// let memory = opencl::Buffer::from_slice(&context, &[1u32, 2, 3])?;
    ///
    /// let device = kernarg::Device::from_opencl(&context, &theirs, MemoryModel::Buffers)?;
    /// // SAFETY: nothing else uses the memory.
    /// let buffer = unsafe { kernarg::Buffer::<u32>::from_opencl(&device, memory)? };
    /// assert_eq!(device.queue()?.download(&buffer)?, [1, 2, 3]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    pub fn from_opencl(
        context: &cl::Context,
        device: &cl::Device,
        model: MemoryModel,
    ) -> Result<Self> {
        let context = context.narrow(device)?;
        let svm = model == MemoryModel::Svm;
        if svm && !describe::has_svm(device)? {
            bail!(
                Unsupported,
                "{} has no shared virtual memory",
                device.name()?
            );
        }
        let description = describe::describe(device, svm)?;
        let backend = device::Device::new(context, &description)?;
        Self::adopt(description, Box::new(backend))
    }

    fn opencl(&self) -> Result<&Arc<Shared>> {
        let backend = downcast::<device::Device>(self.backend()?);
        Ok(&backend.ok_or_else(|| not_opencl(self))?.0)
    }

    /// The back end, if `what` of `context` can be used with it.
    fn opencl_for(&self, what: &str, context: &cl::Context) -> Result<&Arc<Shared>> {
        let shared = self.opencl()?;
        if *context != shared.context {
            let error = error!(
                WrongDevice,
                "the {what} is not of the OpenCL context of {self}"
            );
            return Err(error.advice("Make a device for its context with `Device::from_opencl`."));
        }
        Ok(shared)
    }
}

impl Queue {
    /// The OpenCL queue behind this one. Work on kernarg's buffers must go through
    /// [`Self::external`] or [`Self::external_opencl`], which order it.
    pub fn as_opencl(&self) -> Result<&cl::Queue> {
        let backend = downcast::<queue::Queue>(self.expose());
        Ok(&backend.ok_or_else(|| not_opencl(self.device()))?.queue)
    }

    /// A queue whose work goes to `queue`, in order with what others put there.
    pub fn from_opencl(device: &Device, queue: cl::Queue) -> Result<Self> {
        let shared = device.opencl_for("queue", queue.context())?;
        if *queue.device() != shared.device {
            bail!(WrongDevice, "the queue is of another device than {device}");
        }
        let options = QueueOptions::new().timing(queue.has_timing()?);
        Ok(Self::adopt(
            device,
            Box::new(queue::Queue::new(shared, queue)),
            options,
        ))
    }

    /// As [`Self::external`], for libraries that take a `cl_mem`. `work` gets one for each buffer in
    /// `buffers`, with the offset of the first element in bytes. An empty buffer's is null.
    ///
    /// No data is copied: shared virtual memory is given as a `cl_mem` over the same bytes.
    ///
    /// # Safety
    /// As for [`Self::external`]. A `cl_mem` may hold other buffers too, and is not valid after
    /// the work has run.
    pub unsafe fn external_opencl<R>(
        &self,
        buffers: impl Args,
        work: impl FnOnce(&cl::Queue, &[(cl_mem, usize)]) -> R,
    ) -> Result<R> {
        let queue = self.as_opencl()?;
        let in_buffer = |span: Span<'_>| span.exported().map(|at| (at.base as cl_mem, at.offset));
        self.external_with(buffers, in_buffer, |_, places| work(queue, places))
    }
}

impl Event {
    /// The OpenCL event behind this one.
    pub fn as_opencl(&self) -> Result<&cl::Event> {
        let backend = downcast::<event::Event>(self.backend());
        Ok(&backend.ok_or_else(|| not_opencl(self.device()))?.event)
    }

    /// An event that completes with `event`, for [`Queue::wait_for`] or to be awaited.
    pub fn from_opencl(device: &Device, event: cl::Event) -> Result<Self> {
        device.opencl_for("event", event.context())?;
        Ok(Self::adopt(device, Arc::new(event::Event::foreign(event))))
    }
}

impl<T: Pod> Buffer<T> {
    /// A buffer over all the bytes of `buffer`. Its drop waits for kernarg's work on it.
    ///
    /// `device` must have [`MemoryModel::Buffers`], unless `buffer` lies in shared virtual memory.
    ///
    /// # Safety
    /// Kernels and the host's calls may read and write the memory. Other work on it is ordered
    /// against kernarg's, by events or by being on the same queue.
    pub unsafe fn from_opencl(device: &Device, buffer: cl::Buffer) -> Result<Self> {
        let shared = device.opencl_for("buffer", buffer.context())?;
        let (size, name) = (buffer.size(), std::any::type_name::<T>());
        if size.checked_rem(size_of::<T>()) != Some(0) {
            bail!(
                InvalidArgument,
                "{size} bytes are not a whole number of `{name}`"
            );
        }
        let base = shared.base_of(&buffer)?;
        let memory = Memory::from_buffer(shared, buffer, base);
        // SAFETY: the memory is of the device and has that many elements, which a wrapper's owner
        // has initialised. The caller vouches for the rest.
        unsafe { Self::adopt(device, Box::new(memory), size / size_of::<T>()) }
    }

    /// A buffer over `len` elements of shared virtual memory. If it is `Owned`,
    /// its drop frees them. After an error they are still the caller's.
    ///
    /// # Safety
    /// The elements are initialised, are of the device's context, and live as long as the buffer.
    /// If they are `Owned`, `clSVMAlloc` gave `pointer`. And as for [`Self::from_opencl`].
    pub unsafe fn from_opencl_svm(
        device: &Device,
        pointer: NonNull<T>,
        len: usize,
        ownership: Ownership,
    ) -> Result<Self> {
        let shared = device.opencl()?;
        if shared.model == Model::Buffers {
            bail!(
                Unsupported,
                "buffers of {device} are not shared virtual memory"
            );
        }
        if !pointer.is_aligned() {
            bail!(
                InvalidArgument,
                "{pointer:p} is not aligned to {} bytes",
                align_of::<T>()
            );
        }
        let size = len
            .checked_mul(size_of::<T>())
            .filter(|_| align_of::<T>() <= ALIGNMENT);
        let name = std::any::type_name::<T>();
        let size =
            size.ok_or_else(|| error!(OutOfRange, "no buffer can hold {len} of `{name}`"))?;
        let memory = match ownership {
            Ownership::Borrowed => Memory::borrowed(shared, pointer.as_ptr() as u64),
            Ownership::Owned => {
                // SAFETY: the caller gives up the allocation.
                let svm = unsafe { cl::Svm::from_raw(&shared.context, pointer.cast(), size) };
                Memory::from_svm(shared, svm, false)
            }
        };
        // SAFETY: the caller vouches for the elements.
        unsafe { Self::adopt(device, Box::new(memory), len) }
    }
}

fn not_opencl(device: &Device) -> Error {
    error!(Unsupported, "{device} is not an OpenCL device")
}
