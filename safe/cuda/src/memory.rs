//! The device's own memory.

use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::handle::{Handle, Release, accessors, release};
use super::status::{call, get};
use super::sys::{Api, CUdeviceptr};
use super::{Arg, Context};

/// What the driver aligns every allocation to.
const ALIGNMENT: usize = 256;

/// An array in the device's memory.
///
/// [`read`](Self::read) and [`write`](Self::write) return when the copy is done, but do not wait
/// for work on a [`Stream`](super::Stream).
#[doc(alias = "CUdeviceptr")]
#[derive(Debug)]
pub struct DeviceMemory<T> {
    pub(super) handle: Handle<CUdeviceptr>,
    pub(super) len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> DeviceMemory<T> {
    /// Allocates `len` zeroed elements.
    #[doc(alias = "cuMemAlloc")]
    pub fn zeroed(context: &Context, len: usize) -> Result<Self> {
        // SAFETY: all of the new memory is written before it is returned.
        unsafe {
            let memory = Self::uninit(context, len)?;
            zero(context, memory.as_raw(), memory.bytes())?;
            Ok(memory)
        }
    }

    /// Allocates a copy of `data`.
    pub fn from_slice(context: &Context, data: &[T]) -> Result<Self> {
        // SAFETY: all of the new memory is written before it is returned.
        let mut memory = unsafe { Self::uninit(context, data.len())? };
        memory.write(0, data)?;
        Ok(memory)
    }

    /// Allocates `len` elements and leaves them as they are.
    ///
    /// # Safety
    /// No element is read before it is written.
    pub unsafe fn uninit(context: &Context, len: usize) -> Result<Self> {
        // SAFETY: the call only writes its result.
        Self::allocate(context, len, |api, bytes| unsafe {
            get!(api, cuMemAlloc_v2(bytes))
        })
    }

    /// Wraps another library's memory.
    ///
    /// # Safety
    /// `raw` points to `len` aligned elements that `context` addresses. If they are borrowed, they
    /// outlive the result; if they are owned, `cuMemFree` frees them and nothing else does.
    pub unsafe fn from_raw(
        context: &Context,
        raw: CUdeviceptr,
        len: usize,
        ownership: Ownership,
    ) -> Self {
        let ownership = if raw == 0 {
            Ownership::Borrowed
        } else {
            ownership
        };
        Self::wrap(context, raw, len, ownership, release!(cuMemFree_v2))
    }

    pub(super) fn allocate(
        context: &Context,
        len: usize,
        allocate: impl FnOnce(&Api, usize) -> Result<CUdeviceptr>,
    ) -> Result<Self> {
        let raw = match size_of_array::<T>(len)? {
            0 => 0,
            bytes => allocate(&*context.enter()?, bytes)?,
        };
        // SAFETY: the memory is new, and has that size.
        Ok(unsafe { Self::from_raw(context, raw, len, Ownership::Owned) })
    }

    pub(super) fn wrap(
        context: &Context,
        raw: CUdeviceptr,
        len: usize,
        ownership: Ownership,
        release: Release<CUdeviceptr>,
    ) -> Self {
        Self {
            handle: Handle::adopt(context, raw, ownership, release),
            len,
            element: PhantomData,
        }
    }

    accessors!(CUdeviceptr);

    /// Gives the memory to the caller, who must keep its context alive. Empty memory is null.
    pub fn into_raw(self) -> CUdeviceptr {
        self.handle.into_raw()
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The pointer to the first element, as a kernel's argument.
    pub fn arg(&self) -> Arg<'_> {
        Arg::new(&self.handle.raw)
    }

    /// Copies `data` to the elements from `start` on.
    #[doc(alias = "cuMemcpyHtoD")]
    pub fn write(&mut self, start: usize, data: &[T]) -> Result<()> {
        let to = self.pointer(start, data.len())?;
        // SAFETY: both ranges are in bounds, and the copy is over when the borrow ends.
        unsafe {
            copy(
                self.context(),
                to,
                data.as_ptr() as CUdeviceptr,
                size_of_val(data),
            )
        }
    }

    /// Fills `data` with the elements from `start` on.
    #[doc(alias = "cuMemcpyDtoH")]
    pub fn read(&self, start: usize, data: &mut [T]) -> Result<()> {
        let from = self.pointer(start, data.len())?;
        // SAFETY: both ranges are in bounds, and the copy is over when the borrow ends.
        unsafe {
            copy(
                self.context(),
                data.as_mut_ptr() as CUdeviceptr,
                from,
                size_of_val(data),
            )
        }
    }

    pub(crate) fn into_bytes(self) -> DeviceMemory<u8> {
        DeviceMemory {
            len: self.bytes(),
            handle: self.handle,
            element: PhantomData,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.len * size_of::<T>()
    }

    /// The address of element `start`, if `len` elements are there.
    pub(super) fn pointer(&self, start: usize, len: usize) -> Result<CUdeviceptr> {
        if start.checked_add(len).is_none_or(|end| end > self.len) {
            bail!(
                OutOfRange,
                "{len} elements from {start} on do not fit in {}",
                self.len
            );
        }
        Ok(self.as_raw() + (start * size_of::<T>()) as u64)
    }
}

/// The bytes in `len` elements, if the driver could allocate such an array.
pub(super) fn size_of_array<T>(len: usize) -> Result<usize> {
    if align_of::<T>() > ALIGNMENT {
        bail!(
            Unsupported,
            "CUDA aligns memory to {ALIGNMENT} bytes, not {}",
            align_of::<T>()
        );
    }
    match std::alloc::Layout::array::<T>(len) {
        Ok(layout) => Ok(layout.size()),
        Err(_) => bail!(
            OutOfRange,
            "the size of {len} elements of {} bytes overflows",
            size_of::<T>()
        ),
    }
}

/// Zeroes memory, and waits.
///
/// # Safety
/// The range is live memory that `context` addresses.
pub(super) unsafe fn zero(context: &Context, to: CUdeviceptr, bytes: usize) -> Result<()> {
    if bytes == 0 {
        return Ok(());
    }
    let api = context.enter()?;
    // SAFETY: the caller promises the range, and null is the default stream.
    unsafe {
        call!(api, cuMemsetD8Async(to, 0, bytes, ptr::null_mut()))?;
        call!(api, cuStreamSynchronize(ptr::null_mut()))
    }
}

/// # Safety
/// Both ranges are live, and do not overlap.
unsafe fn copy(context: &Context, to: CUdeviceptr, from: CUdeviceptr, bytes: usize) -> Result<()> {
    if bytes == 0 {
        return Ok(());
    }
    let api = context.enter()?;
    // SAFETY: the caller promises the ranges, and null is the default stream.
    unsafe {
        call!(api, cuMemcpy(to, from, bytes))?;
        // An upload returns once it is staged, which is before it has arrived.
        call!(api, cuStreamSynchronize(ptr::null_mut()))
    }
}
