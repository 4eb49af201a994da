//! Downloads that run while the host does something else.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytemuck::Pod;

use crate::{Event, PinnedBuffer, Queue, Result, Slice};

/// A download under way, from [`Queue::download_async`]. Wait for it, or `.await` it.
///
/// It owns the host memory that the device writes, so it may be dropped or forgotten at any time.
#[must_use = "the data is lost unless the download is waited for"]
pub struct Download<T> {
    pinned: PinnedBuffer<T>,
    event: Event,
}

impl Queue {
    /// Starts copying a buffer to the host, and returns without waiting.
    ///
    /// The result is the buffer as the work queued so far leaves it, whatever is queued later.
    ///
    /// # Errors
    /// - `WrongDevice`: the buffer is of another device.
    /// - `OutOfMemory`: there is no pinned memory for the result.
    pub fn download_async<'a, T: Pod>(&self, from: impl Into<Slice<'a, T>>) -> Result<Download<T>> {
        self.live("a copy to host memory")?;
        let from = from.into();
        // SAFETY: the copy writes all of it before anything can read it.
        let mut pinned = unsafe { self.pinned_uninit(from.len()) }?;
        self.copy(from, &mut pinned)?;
        Ok(Download {
            pinned,
            event: self.record()?,
        })
    }
}

impl<T: Pod> Download<T> {
    /// The event that completes when the data has arrived.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Blocks until the data has arrived, and returns it.
    ///
    /// # Errors
    /// - `KernelFault`: a `#[kernel]` faulted, earlier on the queue or in making this data.
    /// - `OutOfMemory`: the host has no room for the `Vec`.
    pub fn wait(self) -> Result<Vec<T>> {
        self.event.wait()?;
        self.to_vec()
    }

    fn to_vec(&self) -> Result<Vec<T>> {
        // The queue may have reported the fault to another wait.
        self.pinned.as_slice().span().wait()?;
        let mut data = super::zeroed_vec(self.pinned.len())?;
        let to = super::host::bytes_mut(&mut data);
        super::host::with_pinned(self.pinned.as_slice().span(), |from| {
            super::host::copy(from, to)
        })??;
        Ok(data)
    }
}

impl<T: Pod> Future for Download<T> {
    type Output = Result<Vec<T>>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        ready!(Pin::new(&mut self.event).poll(context))?;
        Poll::Ready(self.to_vec())
    }
}

impl<T> fmt::Debug for Download<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Download")
            .field("into", &self.pinned)
            .finish_non_exhaustive()
    }
}
