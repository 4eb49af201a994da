//! Buffers and shared virtual memory.

use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail, error};

use super::call::{self, call, create, query};
use super::handle::Handle;
use super::sys::*;
use super::turns::Role;
use super::{Context, Location, Queue, Version};

/// What the buffers of a portable `kernarg::Device` are made of.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum MemoryModel {
    /// Each is a `cl_mem`, and has no address. Any `cl_mem` of the context can be adopted.
    Buffers,
    /// Each is shared virtual memory, as on the listed devices that have it.
    Svm,
}

/// Bytes of device memory, which have a handle and no address.
#[doc(alias = "cl_mem")]
#[derive(Debug)]
pub struct Buffer {
    handle: Handle<cl_mem>,
    size: usize,
    /// The memory behind [`Svm::as_buffer`].
    storage: Option<Arc<Allocation>>,
    context: Context,
}

impl Buffer {
    /// Makes a buffer that holds a copy of `data`, which OpenCL does not allow to be empty.
    #[doc(alias = "clCreateBuffer")]
    pub fn from_slice<T: Pod>(context: &Context, data: &[T]) -> Result<Self> {
        let (flags, host) = (CL_MEM_COPY_HOST_PTR, data.as_ptr().cast_mut().cast());
        // SAFETY: the driver only reads `data`, and only during the call.
        unsafe { Self::new(context, flags, size_of_val(data), host) }
    }

    /// Makes a buffer of `size` zero bytes, and waits for that.
    pub fn zeroed(queue: &Queue, size: usize) -> Result<Self> {
        // SAFETY: there is no host memory, and every byte is set before the buffer is returned.
        unsafe {
            let buffer = Self::new(queue.context(), CL_MEM_READ_WRITE, size, null_mut())?;
            let start = buffer.at(0);
            queue.zero(buffer, start, size)
        }
    }

    /// Makes a buffer with any flags.
    ///
    /// # Safety
    /// `host` is null or what `flags` ask for, and memory given with `CL_MEM_USE_HOST_PTR` outlives
    /// the buffer and its commands. Bytes that were never written are not read.
    pub unsafe fn new(
        context: &Context,
        flags: cl_mem_flags,
        size: usize,
        host: *mut c_void,
    ) -> Result<Self> {
        check_size(size)?;
        let driver = context.driver();
        // SAFETY: the context is live, and the caller vouches for the rest.
        let handle = unsafe {
            Handle::new(
                driver,
                create!(driver, clCreateBuffer(context.as_raw(), flags, size, host))?,
            )
        };
        Ok(Self {
            handle,
            size,
            storage: None,
            context: context.clone(),
        })
    }

    /// Wraps a buffer of `context`. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live, and as for [`Self::new`]. If it is `Owned`, the caller gives up a reference.
    pub unsafe fn from_raw(context: &Context, raw: cl_mem, ownership: Ownership) -> Result<Self> {
        let driver = context.driver();
        // SAFETY: the caller's buffer is live.
        unsafe {
            let ask = |name| query!(driver, clGetMemObjectInfo(raw, name));
            context.check_owns("buffer", ask(CL_MEM_CONTEXT).handle()?)?;
            if ask(CL_MEM_TYPE).value::<u32>()? != CL_MEM_OBJECT_BUFFER {
                bail!(InvalidArgument, "the memory object is not a buffer");
            }
            Ok(Self {
                size: ask(CL_MEM_SIZE).value()?,
                handle: Handle::adopt(driver, raw, ownership)?,
                storage: None,
                context: context.clone(),
            })
        }
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_mem {
        self.handle.raw
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The place `offset` bytes into it, for a queue's `unsafe` commands.
    pub fn at(&self, offset: usize) -> Location {
        Location::Buffer(self.as_raw(), offset)
    }

    /// A buffer that is `size` bytes of this one. `offset` must be a multiple of
    /// [`Device::sub_buffer_alignment`](super::Device::sub_buffer_alignment).
    #[doc(alias = "clCreateSubBuffer")]
    pub fn sub_buffer(&self, offset: usize, size: usize) -> Result<Self> {
        self.context
            .platform()
            .require("a sub-buffer", Version::new(1, 1))?;
        check_size(size)?;
        check_range(self.size, offset, size)?;
        // A sub-buffer cannot be divided again, but its parent can.
        let parent: cl_mem = self.info(CL_MEM_ASSOCIATED_MEMOBJECT)? as cl_mem;
        let (whole, origin) = match parent.is_null() {
            true => (self.as_raw(), offset),
            false => (parent, self.info(CL_MEM_OFFSET)? + offset),
        };
        for device in self.context.devices() {
            let alignment = device.sub_buffer_alignment()?;
            if origin % alignment != 0 {
                bail!(
                    InvalidArgument,
                    "a sub-buffer must start at a multiple of {alignment} bytes, not at {origin}"
                );
            }
        }
        let (driver, region) = (self.handle.driver, cl_buffer_region { origin, size });
        let (flags, kind) = (cl_mem_flags::empty(), CL_BUFFER_CREATE_TYPE_REGION);
        // SAFETY: the region is inside `whole`, which `self` keeps alive.
        let handle = unsafe {
            let region = (&raw const region).cast();
            Handle::new(
                driver,
                create!(driver, clCreateSubBuffer(whole, flags, kind, region))?,
            )
        };
        Ok(Self {
            handle,
            size,
            storage: self.storage.clone(),
            context: self.context.clone(),
        })
    }

    /// The shared virtual memory that the buffer was made over, if any.
    pub fn svm_pointer(&self) -> Result<Option<NonNull<u8>>> {
        if self.context.platform().version() < Version::new(2, 0) {
            return Ok(None);
        }
        let name = CL_MEM_USES_SVM_POINTER;
        // SAFETY: the buffer is live.
        let query = unsafe { query!(self.handle.driver, clGetMemObjectInfo(self.as_raw(), name)) };
        Ok(match query.value::<cl_bool>()? {
            CL_FALSE => None,
            _ => NonNull::new(self.info(CL_MEM_HOST_PTR)? as *mut u8),
        })
    }

    /// Has the driver call `notify`, on any thread, once the buffer has no reference and no command
    /// left. It must not call the driver.
    pub(crate) fn on_deletion(&self, notify: Box<dyn FnOnce() + Send>) -> Result<()> {
        unsafe extern "system" fn deleted(_: cl_mem, notify: *mut c_void) {
            // SAFETY: it is the box that was leaked below, and the driver calls this once.
            let notify = unsafe { Box::from_raw(notify.cast::<Box<dyn FnOnce() + Send>>()) };
            notify();
        }
        let notify = Box::into_raw(Box::new(notify));
        // SAFETY: the buffer is live, and after a failure the driver does not keep the box.
        unsafe {
            call!(
                self.handle.driver,
                clSetMemObjectDestructorCallback(self.as_raw(), Some(deleted), notify.cast())
            )
            .inspect_err(|_| drop(Box::from_raw(notify)))
        }
    }

    /// A property that is a size or a pointer.
    fn info(&self, name: cl_mem_info) -> Result<usize> {
        // SAFETY: the buffer is live.
        unsafe { query!(self.handle.driver, clGetMemObjectInfo(self.as_raw(), name)) }.value()
    }
}

/// Shared virtual memory: bytes that have one address for the host and for the devices.
///
/// Unlike a [`Buffer`], it is freed on drop even if a command still uses it.
#[derive(Debug)]
pub struct Svm(Arc<Allocation>);

#[derive(Debug)]
struct Allocation {
    pointer: NonNull<u8>,
    size: usize,
    context: Context,
}

// SAFETY: any thread may use and free the memory, and only `unsafe` code follows the pointer.
unsafe impl Send for Allocation {}
// SAFETY: as above.
unsafe impl Sync for Allocation {}

impl Svm {
    /// Allocates `size` zero bytes of the coarse-grained kind, and waits for that.
    pub fn zeroed(queue: &Queue, size: usize) -> Result<Self> {
        // SAFETY: every byte is set before the memory is returned.
        unsafe {
            let svm = Self::new(queue.context(), CL_MEM_READ_WRITE, size)?;
            let start = svm.at(0);
            queue.zero(svm, start, size)
        }
    }

    /// Allocates `size` bytes, aligned for every type of OpenCL C.
    ///
    /// # Safety
    /// Bytes that were never written are not read.
    #[doc(alias = "clSVMAlloc")]
    pub unsafe fn new(context: &Context, flags: cl_svm_mem_flags, size: usize) -> Result<Self> {
        check_size(size)?;
        let mut needed = CL_DEVICE_SVM_COARSE_GRAIN_BUFFER;
        needed.set(
            CL_DEVICE_SVM_FINE_GRAIN_BUFFER,
            flags.contains(CL_MEM_SVM_FINE_GRAIN_BUFFER),
        );
        needed.set(CL_DEVICE_SVM_ATOMICS, flags.contains(CL_MEM_SVM_ATOMICS));
        for device in context.devices() {
            if !device.svm()?.contains(needed) {
                bail!(
                    Unsupported,
                    "{} lacks shared virtual memory: {needed:?}",
                    device.name()?
                );
            }
        }
        let driver = context.driver();
        let turn = driver.enter(Role::MakesOrFrees)?;
        // SAFETY: the context is live, and its platform has the function.
        let pointer = unsafe { driver.raw.clSVMAlloc(context.as_raw(), flags, size, 0) };
        drop(turn);
        let pointer = NonNull::new(pointer.cast());
        call::trace("clSVMAlloc", pointer);
        let pointer =
            pointer.ok_or_else(|| error!(OutOfMemory, "clSVMAlloc refused {size} bytes"))?;
        // SAFETY: it has just been allocated.
        Ok(unsafe { Self::from_raw(context, pointer, size) })
    }

    /// Takes over an allocation, to free it on drop. One that is only borrowed needs no wrapper:
    /// use [`Location::Svm`].
    ///
    /// # Safety
    /// `clSVMAlloc` gave `pointer` for `context` and `size`, nothing else frees it, and as for
    /// [`Self::new`].
    pub unsafe fn from_raw(context: &Context, pointer: NonNull<u8>, size: usize) -> Self {
        Self(Arc::new(Allocation {
            pointer,
            size,
            context: context.clone(),
        }))
    }

    /// Its address. The host may use coarse-grained memory only while it is
    /// [mapped](Queue::map).
    pub fn as_raw(&self) -> NonNull<u8> {
        self.0.pointer
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &Context {
        &self.0.context
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// The place `offset` bytes into it, for a queue's `unsafe` commands.
    pub fn at(&self, offset: usize) -> Location {
        Location::Svm(self.as_raw().as_ptr().wrapping_add(offset))
    }

    /// The same bytes as a buffer, which keeps them allocated.
    pub fn as_buffer(&self) -> Result<Buffer> {
        let host = self.as_raw().as_ptr().cast();
        // SAFETY: the buffer is given a share in the memory. Commands that outlast it are `unsafe`.
        let mut buffer =
            unsafe { Buffer::new(self.context(), CL_MEM_USE_HOST_PTR, self.size(), host)? };
        buffer.storage = Some(self.0.clone());
        Ok(buffer)
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        let (driver, context) = (self.context.driver(), self.context.as_raw());
        if let Ok(turn) = driver.enter(Role::MakesOrFrees) {
            // SAFETY: it is ours, and whoever queued a command on it promised to keep it so long.
            unsafe { driver.raw.clSVMFree(context, self.pointer.as_ptr().cast()) };
            drop(turn);
            call::trace("clSVMFree", self.pointer);
        }
    }
}

fn check_size(size: usize) -> Result<()> {
    if size == 0 {
        bail!(InvalidArgument, "OpenCL has no memory of 0 bytes");
    }
    Ok(())
}

/// Fails unless `size` bytes at `offset` lie within `whole` bytes.
pub(crate) fn check_range(whole: usize, offset: usize, size: usize) -> Result<()> {
    if offset.checked_add(size).is_none_or(|end| end > whole) {
        bail!(
            OutOfRange,
            "{size} bytes at offset {offset} do not fit in {whole} bytes"
        );
    }
    Ok(())
}
