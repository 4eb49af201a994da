//! Owned, typed memory.

use std::alloc::Layout;
use std::any::type_name;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::backend::MemoryKind;
use kernarg_hal::{Result, backend, bail, fork};

use super::placement::{OnDevice, Pinned, Shared};
use super::{Allocator, Arena, Lease, Slice, SliceMut, Span, Storage};
use crate::{Device, Queue};

/// What every buffer's start is aligned to.
pub const ALIGNMENT: usize = 128;

/// An array of `T` that a device works on.
///
/// Make one with [`Queue::zeros`] or [`Queue::upload`]. Whatever takes `&buffer` or `&mut buffer`
/// takes a [`Slice`] or [`SliceMut`] too. A buffer may be dropped while queued work uses it: its
/// memory is neither reused nor freed before that work has run.
pub struct Buffer<T, P = OnDevice> {
    storage: Storage,
    len: usize,
    types: PhantomData<fn() -> (T, P)>,
}

/// A buffer in pinned host memory, made by [`Queue::pinned`].
///
/// [`Queue::copy`] moves it to and from the device at the full speed of the bus, and returns at
/// once. The host reaches it through [`Buffer::host`] and [`Buffer::host_mut`].
pub type PinnedBuffer<T> = Buffer<T, Pinned>;

/// A buffer that both kernels and the host address, made by [`Queue::shared`].
///
/// It is managed memory on CUDA, fine-grained memory on HSA and SVM on OpenCL. The host reaches
/// it through [`Buffer::host`] and [`Buffer::host_mut`].
pub type SharedBuffer<T> = Buffer<T, Shared>;

/// The bytes that `len` elements of the type `name` take.
fn size_in_bytes(name: &str, element: Layout, len: usize) -> Result<usize> {
    let size = element.size();
    if element.align() > ALIGNMENT {
        bail!(
            Unsupported,
            "`{name}` needs an alignment above the {ALIGNMENT} bytes that buffers have"
        );
    }
    match len.checked_mul(size) {
        Some(bytes) => Ok(bytes),
        None => bail!(
            OutOfRange,
            "the size of {len} elements of `{name}`, {size} bytes each, overflows"
        ),
    }
}

impl<T: Pod, P> Buffer<T, P> {
    /// # Safety
    /// `allocator` is of `queue`'s device and of the kind that `P` names, and each element is
    /// written before it is read.
    #[inline]
    pub(crate) unsafe fn lease(
        queue: &Queue,
        allocator: &Arc<Allocator>,
        len: usize,
    ) -> Result<Self> {
        fork::check()?;
        queue.check_not_captured("a new buffer")?;
        let (device, timeline) = (queue.device(), Some(queue.timeline()));
        let bytes = size_in_bytes(type_name::<T>(), Layout::new::<T>(), len)?;
        let storage = match (bytes, queue.recorder()) {
            (0, _) => Storage::new(device, None),
            (_, None) => Storage::new(device, Some(allocator.lease(device, bytes, timeline)?)),
            (_, Some(recorder)) => Arena::storage(queue, recorder, allocator, bytes)?,
        };
        Ok(Self::over(storage, len))
    }

    #[inline]
    fn over(storage: Storage, len: usize) -> Self {
        Self {
            storage,
            len,
            types: PhantomData,
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that this buffer belongs to.
    pub fn device(&self) -> &Device {
        &self.storage.device
    }

    /// As [`Slice::address`].
    pub fn address(&self) -> Result<u64> {
        self.as_slice().address()
    }

    /// All the elements, for reading.
    #[inline]
    pub fn as_slice(&self) -> Slice<'_, T> {
        let span = Span {
            storage: &self.storage,
            offset: 0,
            bytes: self.len * size_of::<T>(),
            write: false,
        };
        Slice::new(span, self.len)
    }

    /// All the elements, for writing.
    #[inline]
    pub fn as_mut_slice(&mut self) -> SliceMut<'_, T> {
        SliceMut::exclusive(self.as_slice())
    }

    /// The elements in `range`, for reading.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<Slice<'_, T>> {
        self.as_slice().slice(range)
    }

    /// The elements in `range`, for writing.
    pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> Result<SliceMut<'_, T>> {
        self.slice(range).map(SliceMut::exclusive)
    }

    /// The elements before `middle`, and the rest. Two queues can write them at once.
    pub fn split_at_mut(&mut self, middle: usize) -> Result<(SliceMut<'_, T>, SliceMut<'_, T>)> {
        self.as_mut_slice().split_at(middle)
    }

    /// The same bytes as elements of `U`, for reading; see [`Slice::cast`].
    pub fn cast<U: Pod>(&self) -> Result<Slice<'_, U>> {
        self.as_slice().cast()
    }

    /// The same bytes as elements of `U`, for writing; see [`Slice::cast`].
    pub fn cast_mut<U: Pod>(&mut self) -> Result<SliceMut<'_, U>> {
        self.as_mut_slice().cast()
    }
}

impl<T: Pod> Buffer<T> {
    /// Makes a buffer over another library's memory into a view whose drop does not wait.
    ///
    /// The drop makes later work on `queue` wait for the buffer's uses on other queues, and lets go of the
    /// memory at once. That suits an operator on a PyTorch or CuPy array, whose allocator works in the
    /// order of a stream. A buffer from a pool stays as it is, since its drop never waits.
    ///
    /// # Errors
    /// `WrongDevice` if the queue is of another device.
    ///
    /// # Safety
    /// After the drop, the memory's owner frees or reuses it only behind the work that is on `queue`.
    pub unsafe fn drop_in_order(mut self, queue: &Queue) -> Result<Self> {
        queue.device().check_owns("buffer", self.device())?;
        if let Some(lease) = &mut self.storage.lease {
            lease.return_through(queue.timeline());
        }
        Ok(self)
    }

    /// A buffer over device memory that no pool made. Its drop waits for its uses, then drops
    /// `memory`.
    ///
    /// # Safety
    /// `memory` is of `device`, and holds `len` aligned and initialised elements that nothing
    /// else touches while kernarg's work on them is pending.
    pub(crate) unsafe fn adopt(
        device: &Device,
        memory: Box<dyn backend::Memory>,
        len: usize,
    ) -> Result<Self> {
        let lease = Lease::adopt(
            memory,
            size_in_bytes(type_name::<T>(), Layout::new::<T>(), len)?,
        );
        Ok(Self::over(Storage::new(device, Some(lease)), len))
    }
}

impl Queue {
    /// Makes a buffer of `len` zeros.
    ///
    /// # Errors
    /// - `OutOfMemory`: there is no room even after the pools are trimmed, or the size exceeds the
    ///   device's largest buffer.
    /// - `OutOfRange`: the size in bytes overflows.
    /// - `Unsupported`: `T` needs an alignment above 128 bytes.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        // SAFETY: it is filled before anything can read it.
        self.zeroed(unsafe { self.uninit(len) }?)
    }

    /// Makes a buffer that starts with any values, such as those of an earlier buffer. On a GPU it queues no work.
    ///
    /// # Errors
    /// As for [`Queue::zeros`].
    #[inline]
    #[doc(alias("scratch", "empty"))]
    pub fn unzeroed<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        match self.device().properties().kind {
            // SAFETY: each byte of a GPU's memory has some value, and any value is a `T`.
            kernarg_hal::DeviceKind::Gpu => unsafe { self.uninit(len) },
            // The host's allocator gives bytes that have none.
            _ => self.zeros(len),
        }
    }

    /// Makes a buffer and leaves its contents as they are, which queues no work.
    ///
    /// # Errors
    /// As for [`Queue::zeros`].
    ///
    /// # Safety
    /// Each element must be written before it is read. In a graph, that holds for each replay.
    #[inline]
    pub unsafe fn uninit<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        // SAFETY: the allocator is this device's, for device memory; the rest is the caller's promise.
        unsafe { Buffer::lease(self, self.device().allocator(MemoryKind::Device), len) }
    }

    /// Makes a buffer of `len` zeros in pinned host memory.
    ///
    /// # Errors
    /// As for [`Queue::zeros`].
    pub fn pinned<T: Pod>(&self, len: usize) -> Result<PinnedBuffer<T>> {
        self.live("a new pinned buffer")?;
        // SAFETY: it is filled before anything can read it.
        self.zeroed(unsafe { self.pinned_uninit(len) }?)
    }

    /// Pinned memory with no pending use.
    ///
    /// # Safety
    /// Each element must be written before it is read.
    pub(crate) unsafe fn pinned_uninit<T: Pod>(&self, len: usize) -> Result<PinnedBuffer<T>> {
        // SAFETY: the allocator is this device's, for pinned memory; the rest is the caller's promise.
        unsafe { Buffer::lease(self, self.device().allocator(MemoryKind::Pinned), len) }
    }

    /// Makes a buffer of `len` zeros that both kernels and the host address. The device must have
    /// [`shared_buffers`](crate::Properties::shared_buffers).
    ///
    /// # Errors
    /// `Unsupported` if it does not, and otherwise as for [`Queue::zeros`].
    pub fn shared<T: Pod>(&self, len: usize) -> Result<SharedBuffer<T>> {
        let device = self.device();
        if !device.properties().shared_buffers {
            bail!(
                Unsupported,
                "{device} has no memory that it shares with the host; use a pinned buffer and copy"
            );
        }
        // SAFETY: the allocator is this device's, for shared memory, and the buffer is filled at once.
        self.zeroed(unsafe { Buffer::lease(self, device.allocator(MemoryKind::Shared), len) }?)
    }

    pub(super) fn zeroed<T: Pod, P>(&self, mut buffer: Buffer<T, P>) -> Result<Buffer<T, P>> {
        let span = buffer.as_mut_slice().span();
        if span.host().is_some() {
            span.expect_host();
        }
        self.fill_bytes(span, &[0])?;
        Ok(buffer)
    }
}

impl<'a, T: Pod, P> From<&'a Buffer<T, P>> for Slice<'a, T> {
    #[inline]
    fn from(buffer: &'a Buffer<T, P>) -> Self {
        buffer.as_slice()
    }
}

impl<'a, T: Pod, P> From<&'a mut Buffer<T, P>> for Slice<'a, T> {
    #[inline]
    fn from(buffer: &'a mut Buffer<T, P>) -> Self {
        buffer.as_slice()
    }
}

impl<'a, T: Pod, P> From<&'a mut Buffer<T, P>> for SliceMut<'a, T> {
    #[inline]
    fn from(buffer: &'a mut Buffer<T, P>) -> Self {
        buffer.as_mut_slice()
    }
}

impl<T, P> fmt::Debug for Buffer<T, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Buffer")
            .field("element", &type_name::<T>())
            .field("len", &self.len)
            .field("device", &self.storage.device)
            .finish()
    }
}
