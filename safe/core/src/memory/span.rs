//! Untyped ranges of buffers, which is all that commands need to know.

use bytemuck::Pod;
use kernarg_hal::backend::{Address, MemoryKind, Place};
use kernarg_hal::{Result, bail, error};

use super::Lease;
use crate::queue::{Access, Listener};
use crate::{Device, Slice, SliceMut, View, ViewMut};

/// A buffer's memory, with its device.
pub(crate) struct Storage {
    /// `None` when the buffer has no bytes.
    pub(crate) lease: Option<Lease>,
    pub(crate) device: Device,
    /// Never reused, unlike the memory.
    pub(crate) id: u64,
}

impl Storage {
    #[inline]
    pub(super) fn new(device: &Device, lease: Option<Lease>) -> Self {
        Self {
            lease,
            device: device.clone(),
            id: kernarg_hal::sync::unique_id(),
        }
    }
}

/// A borrowed range of a buffer.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct Span<'a> {
    pub(crate) storage: &'a Storage,
    pub(crate) offset: usize,
    pub(crate) bytes: usize,
    /// Set only where the borrow is exclusive.
    pub(crate) write: bool,
}

impl<'a> Span<'a> {
    /// The bytes of `slice`, to be read, and its number of elements.
    #[inline]
    pub fn of<T: Pod>(slice: Slice<'a, T>) -> (Self, usize) {
        (slice.span(), slice.len())
    }

    /// As [`Self::of`], to be written.
    #[inline]
    pub fn of_mut<T: Pod>(slice: SliceMut<'a, T>) -> (Self, usize) {
        (slice.span(), slice.len())
    }

    /// As [`Self::of`], from the first element of `view` to the last, gaps included.
    #[inline]
    pub fn of_view<T: Pod, const N: usize>(view: View<'a, T, N>) -> (Self, usize) {
        Self::of(view.span())
    }

    /// As [`Self::of_view`], to be written.
    #[inline]
    pub fn of_view_mut<T: Pod, const N: usize>(view: ViewMut<'a, T, N>) -> (Self, usize) {
        Self::of_mut(view.span())
    }

    #[inline]
    pub(crate) fn device(&self) -> &'a Device {
        &self.storage.device
    }

    /// `bytes` of this span from `offset` on, which must lie inside it.
    #[inline]
    pub(crate) fn part(self, offset: usize, bytes: usize) -> Self {
        debug_assert!(offset + bytes <= self.bytes);
        Self {
            offset: self.offset + offset,
            bytes,
            ..self
        }
    }

    /// The same range, only read.
    #[inline]
    pub(crate) fn read_only(self) -> Self {
        Self {
            write: false,
            ..self
        }
    }

    /// The memory, unless the span is empty.
    #[inline]
    pub(crate) fn lease(&self) -> Option<&'a Lease> {
        self.storage.lease.as_ref().filter(|_| self.bytes > 0)
    }

    #[inline]
    pub(crate) fn access(&self) -> Option<Access<'a>> {
        self.lease().map(|lease| Access {
            uses: &lease.uses,
            start: self.offset,
            end: self.offset + self.bytes,
            write: self.write,
        })
    }

    /// Blocks until the host may read this span or, if it is exclusive, write it. A fault that
    /// spoiled it is reported, once for each buffer.
    pub(crate) fn wait(&self) -> Result<()> {
        self.wait_and_report(Some(Listener::Host(self.storage.id)))
    }

    /// As [`Self::wait`], with the report going to `listener` or to nobody.
    pub(crate) fn wait_and_report(&self, listener: Option<Listener<'_>>) -> Result<()> {
        self.access()
            .map_or_else(kernarg_hal::fork::check, |access| access.wait(listener))
    }

    /// Lets the host's next wait for this buffer leave out the work that is queued after its uses.
    pub(crate) fn expect_host(&self) {
        self.lease().inspect(|lease| lease.uses.expect_host());
    }

    /// Where kernels find it: null when empty, and `None` for pinned memory that they cannot reach.
    #[inline]
    pub(crate) fn address(&self) -> Option<Address> {
        match self.lease() {
            Some(lease) => lease.address.map(|address| address.add(self.offset)),
            None => Some(Address::default()),
        }
    }

    /// As [`Self::address`], with the reason if there is none.
    #[inline]
    pub(crate) fn kernel_address(&self) -> Result<Address> {
        self.address().ok_or_else(|| {
            let device = self.device();
            error!(
                Unsupported,
                "kernels on {device} cannot address pinned memory; copy it to a device buffer"
            )
        })
    }

    pub(crate) fn pointer(&self) -> Result<u64> {
        let device = self.device();
        if !device.properties().pointers {
            bail!(
                Unsupported,
                "buffers on {device} have no pointers, since it lacks OpenCL's shared virtual memory (SVM)"
            );
        }
        Ok(self.kernel_address()?.pointer())
    }

    /// As other libraries take it; see [`export`](kernarg_hal::backend::Device::export). Null when empty.
    pub(crate) fn exported(&self) -> Result<Address> {
        let Some(lease) = self.lease() else {
            return Ok(Address::default());
        };
        let backend = self.device().backend()?;
        backend.export(&*lease.segment.memory, self.kernel_address()?)
    }

    /// Where the host finds it, if it is pinned or shared and not empty.
    pub(crate) fn host(&self) -> Option<*mut u8> {
        Some(self.lease()?.host?.as_ptr().wrapping_add(self.offset))
    }

    /// As [`Self::host`], for pinned memory only, which needs no mapping.
    pub(crate) fn pinned(&self) -> Option<*mut u8> {
        self.host().filter(|_| {
            self.lease()
                .is_some_and(|lease| lease.kind == MemoryKind::Pinned)
        })
    }

    /// This span as one end of a copy.
    pub(crate) fn place(&self) -> Place {
        match self.pinned() {
            Some(host) => Place::Pinned(host),
            None => Place::Device(self.address().unwrap_or_default()),
        }
    }
}
