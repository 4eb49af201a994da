//! The host's access to pinned and shared buffers.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::Pod;
use kernarg_hal::backend::{Address, MemoryKind};

use super::placement::HostVisible;
use super::{Buffer, Span};
use crate::queue::RecordEvent;
use crate::{Queue, Result};

/// A buffer's elements as the host reads them. No work can write the buffer while this lives.
pub struct HostGuard<'a, T> {
    elements: NonNull<[T]>,
    _mapping: Option<Mapping<'a>>,
    borrow: PhantomData<&'a [T]>,
}

/// A buffer's elements as the host writes them. No work can use the buffer while this lives.
pub struct HostGuardMut<'a, T>(HostGuard<'a, T>, PhantomData<&'a mut [T]>);

// SAFETY: it is a borrowed slice, and a mapping may end on any thread.
unsafe impl<T: Send + Sync> Send for HostGuard<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for HostGuard<'_, T> {}

impl<T: Pod, P: HostVisible> Buffer<T, P> {
    /// Waits for the work that writes this buffer, then lends it to the host.
    ///
    /// # Errors
    /// - `KernelFault`: the contents come from a `#[kernel]` that faulted. It is reported once.
    /// - `DeviceLost`: the device faulted.
    pub fn host(&self) -> Result<HostGuard<'_, T>> {
        HostGuard::new(self.as_slice().span(), self.len())
    }

    /// Waits for all work that uses this buffer, then lends it to the host.
    ///
    /// ```
    /// let queue = kernarg::Device::best()?.queue()?;
    /// let mut pinned = queue.pinned::<u32>(3)?;
    /// let mut buffer = queue.zeros(3)?;
    /// pinned.host_mut()?.copy_from_slice(&[1, 2, 3]);
    /// queue.copy(&pinned, &mut buffer)?;
    /// pinned.host_mut()?.fill(0); // waits for the copy
    /// assert_eq!(queue.download(&buffer)?, [1, 2, 3]);
    /// # Ok::<(), kernarg::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Buffer::host`].
    pub fn host_mut(&mut self) -> Result<HostGuardMut<'_, T>> {
        let slice = self.as_mut_slice();
        Ok(HostGuardMut(
            HostGuard::new(slice.span(), slice.len())?,
            PhantomData,
        ))
    }
}

impl<'a, T> HostGuard<'a, T> {
    fn new(span: Span<'a>, len: usize) -> Result<Self> {
        span.wait()?;
        span.expect_host();
        let shared = span
            .lease()
            .is_some_and(|lease| lease.kind == MemoryKind::Shared);
        let start = span
            .host()
            .and_then(NonNull::new)
            .map_or(NonNull::dangling(), NonNull::cast);
        Ok(Self {
            elements: NonNull::slice_from_raw_parts(start, len),
            _mapping: if shared { Mapping::new(span)? } else { None },
            borrow: PhantomData,
        })
    }
}

/// Shared memory while it is the host's. Forgetting it leaves stale values, never freed memory.
struct Mapping<'a> {
    span: Span<'a>,
    address: Address,
    queue: Queue,
}

impl<'a> Mapping<'a> {
    /// `None` where the host needs no mapping.
    fn new(span: Span<'a>) -> Result<Option<Self>> {
        let (queue, address) = (span.device().service()?, span.kernel_address()?);
        if !queue.backend().needs_mapping() {
            return Ok(None);
        }
        // SAFETY: the span is live shared memory, and its access keeps it so.
        let map = || unsafe { queue.backend().map(address, span.bytes, span.write) };
        let tick =
            queue
                .timeline()
                .enqueue(span.access().into_iter(), RecordEvent::IfShared, map)?;
        let mapping = Self {
            span,
            address,
            queue,
        };
        mapping.queue.timeline().wait(tick)?;
        Ok(Some(mapping))
    }
}

impl Drop for Mapping<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` mapped this address.
        let unmap = || unsafe { self.queue.backend().unmap(self.address) };
        // Unmapping may copy the memory back, so later work is ordered after it as after a write.
        let access = Span {
            write: true,
            ..self.span
        }
        .access();
        if let Err(error) =
            self.queue
                .timeline()
                .enqueue(access.into_iter(), RecordEvent::IfShared, unmap)
        {
            tracing::warn!(target: "kernarg::memory", %error, "cannot unmap a shared buffer");
        }
    }
}

impl<T> Deref for HostGuard<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the elements are initialised and mapped, earlier writes have run, and the borrow
        // of the buffer keeps new ones from being queued.
        unsafe { self.elements.as_ref() }
    }
}

impl<T> Deref for HostGuardMut<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for HostGuardMut<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for reading, and every earlier use has run and the borrow is exclusive.
        unsafe { self.0.elements.as_mut() }
    }
}

impl<T: fmt::Debug> fmt::Debug for HostGuard<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: fmt::Debug> fmt::Debug for HostGuardMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
