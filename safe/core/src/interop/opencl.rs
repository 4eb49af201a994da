//! OpenCL's handles, out of the portable API and into it.

use std::ptr::NonNull;

use bytemuck::Pod;
use kernarg_hal::backend::downcast;
use kernarg_hal::{Error, Explain, Result, bail, error};

use crate::memory::{ALIGNMENT, Span};
use crate::opencl::sys::cl_mem;
use crate::opencl::{self as cl, MemoryModel, adapter};
use crate::{Args, Buffer, Device, Event, Kernel, Module, Ownership, Queue, QueueOptions, Runtime};

impl Device {
    /// The OpenCL context behind this device, with the one device that is used.
    pub fn as_opencl(&self) -> Result<&cl::Context> {
        Ok(self.opencl()?.context())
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
        let (description, backend) = adapter::Device::adopt(context, device, model)?;
        Self::adopt(Runtime::OpenCl, description, Box::new(backend))
    }

    fn opencl(&self) -> Result<&adapter::Device> {
        downcast(self.backend()?).ok_or_else(|| not_opencl(self))
    }

    /// The back end, if `what` of `context` can be used with it.
    fn opencl_for(&self, what: &str, context: &cl::Context) -> Result<&adapter::Device> {
        let backend = self.opencl()?;
        if context != backend.context() {
            let error = error!(
                WrongDevice,
                "the {what} is not of the OpenCL context of {self}"
            );
            return Err(error.advice("Make a device for its context with `Device::from_opencl`."));
        }
        Ok(backend)
    }
}

impl Queue {
    /// The OpenCL queue behind this one. Work on kernarg's buffers must go through
    /// [`Self::external`] or [`Self::external_opencl`], which order it.
    pub fn as_opencl(&self) -> Result<&cl::Queue> {
        adapter::queue_of(self.expose()).ok_or_else(|| not_opencl(self.device()))
    }

    /// A queue whose work goes to `queue`, in order with what others put there.
    pub fn from_opencl(device: &Device, queue: cl::Queue) -> Result<Self> {
        let backend = device.opencl_for("queue", queue.context())?;
        if !backend.context().devices().contains(queue.device()) {
            bail!(WrongDevice, "the queue is of another device than {device}");
        }
        let is_timed = queue.has_timing()?;
        let (queue, options) = (
            backend.adopt_queue(queue),
            QueueOptions::new().timing(is_timed),
        );
        Ok(Self::adopt(device, queue, options, is_timed))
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
        adapter::event_of(self.backend()).ok_or_else(|| not_opencl(self.device()))
    }

    /// An event that completes with `event`, for [`Queue::wait_for`] or to be awaited.
    pub fn from_opencl(device: &Device, event: cl::Event) -> Result<Self> {
        let backend = device.opencl_for("event", event.context())?;
        Ok(Self::adopt(device, backend.adopt_event(event)))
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
        let backend = device.opencl_for("buffer", buffer.context())?;
        let (size, name) = (buffer.size(), std::any::type_name::<T>());
        if size.checked_rem(size_of::<T>()) != Some(0) {
            bail!(
                InvalidArgument,
                "{size} bytes are not a whole number of `{name}`"
            );
        }
        let memory = backend.adopt_buffer(buffer)?;
        // SAFETY: the memory is of the device and has that many elements, which a wrapper's owner
        // has initialised. The caller vouches for the rest.
        unsafe { Self::adopt(device, memory, size / size_of::<T>()) }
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
        let backend = device.opencl()?;
        if !device.properties().pointers {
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
        // SAFETY: the caller's promise.
        let memory = unsafe { backend.adopt_svm(pointer.cast(), size, ownership) };
        // SAFETY: the caller vouches for the elements.
        unsafe { Self::adopt(device, memory, len) }
    }
}

impl Module {
    /// The module's program.
    ///
    /// # Errors
    /// `Unsupported` if the device is not OpenCL's, or if this is several modules.
    pub fn as_opencl(&self) -> Result<&cl::Program> {
        self.device().opencl()?;
        self.single(adapter::program_of)
    }
}

impl Kernel {
    /// A new `cl_kernel` of this kernel. It is not one that launches use, since each holds its arguments.
    pub fn to_opencl(&self) -> Result<cl::Kernel> {
        adapter::kernel_like(&*self.function.raw).ok_or_else(|| not_opencl(self.device()))?
    }
}

fn not_opencl(device: &Device) -> Error {
    error!(Unsupported, "{device} is not an OpenCL device")
}
