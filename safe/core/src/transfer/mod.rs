//! Linear copies and fills.

mod download;
mod fill;
mod host;
mod peer;
mod staging;

use bytemuck::Pod;
pub use download::Download;
pub(crate) use host::zeroed_vec;
pub use host::{bytes, bytes_mut};
pub(crate) use host::{run_jobs, threads_for};
use kernarg_hal::backend::Command;
use kernarg_hal::{Result, bail};

use crate::memory::Span;
use crate::queue::RecordEvent;
use crate::{Buffer, Queue, Slice, SliceMut};

fn check_lengths(from: usize, to: usize) -> Result<()> {
    if from != to {
        bail!(
            InvalidArgument,
            "cannot copy {from} elements into {to}; slice the longer side"
        );
    }
    Ok(())
}

impl Queue {
    /// Makes a buffer that holds a copy of `data`.
    ///
    /// # Errors
    /// As for [`Queue::zeros`].
    pub fn upload<T: Pod>(&self, data: &[T]) -> Result<Buffer<T>> {
        // SAFETY: it is written before anything can read it.
        let mut buffer = unsafe { self.uninit(data.len()) }?;
        self.write(data, &mut buffer)?;
        Ok(buffer)
    }

    /// Makes a buffer that holds a copy of `from`.
    ///
    /// # Errors
    /// As for [`Queue::zeros`], and `WrongDevice` if `from` is of another device.
    pub fn duplicate<'a, T: Pod>(&self, from: impl Into<Slice<'a, T>>) -> Result<Buffer<T>> {
        let from = from.into();
        // SAFETY: it is written before anything can read it.
        let mut buffer = unsafe { self.uninit(from.len()) }?;
        self.copy(from, &mut buffer)?;
        Ok(buffer)
    }

    /// Copies a buffer to a new `Vec`, once the work that writes it has run.
    ///
    /// # Errors
    /// - `KernelFault`: a `#[kernel]` faulted, earlier on this queue or in making this data.
    /// - `WrongDevice`: the buffer is of another device.
    /// - `OutOfMemory`: the host has no room for the `Vec`.
    pub fn download<'a, T: Pod>(&self, from: impl Into<Slice<'a, T>>) -> Result<Vec<T>> {
        let from = from.into();
        let mut data = zeroed_vec(from.len())?;
        self.read(from, &mut data)?;
        Ok(data)
    }

    /// Copies `from` into a buffer of the same length. Returns when it is done with `from`, which
    /// may mean waiting for the queue's earlier work.
    ///
    /// # Errors
    /// - `InvalidArgument`: the lengths differ.
    /// - `WrongDevice`: the buffer is of another device.
    pub fn write<'a, T: Pod>(&self, from: &[T], to: impl Into<SliceMut<'a, T>>) -> Result<()> {
        let to = to.into();
        check_lengths(from.len(), to.len())?;
        self.write_bytes(host::bytes(from), to.span())
    }

    /// Copies a buffer into `to`, of the same length, once the work that writes it has run.
    ///
    /// # Errors
    /// - `KernelFault`: a `#[kernel]` faulted, earlier on this queue or in making this data.
    /// - `InvalidArgument`: the lengths differ.
    /// - `WrongDevice`: the buffer is of another device.
    pub fn read<'a, T: Pod>(&self, from: impl Into<Slice<'a, T>>, to: &mut [T]) -> Result<()> {
        let from = from.into();
        check_lengths(from.len(), to.len())?;
        self.read_bytes(from.span(), host::bytes_mut(to))
    }

    /// As [`Queue::write`], but never waits for the device: `from` is moved to pinned memory that
    /// the queue keeps until the copy has run.
    ///
    /// # Errors
    /// As for [`Queue::write`], and `OutOfMemory` if there is no pinned memory for `from`.
    pub fn write_async<'a, T: Pod>(
        &self,
        from: impl AsRef<[T]>,
        to: impl Into<SliceMut<'a, T>>,
    ) -> Result<()> {
        let (from, to) = (from.as_ref(), to.into());
        check_lengths(from.len(), to.len())?;
        self.copy(&self.pinned_copy(from)?, to)
    }

    /// Copies one buffer into another of the same length.
    ///
    /// Either may be pinned. Between two pinned buffers the host does the copy, and waits first.
    ///
    /// # Errors
    /// - `InvalidArgument`: the lengths differ.
    /// - `WrongDevice`: a buffer is of another device. Use [`Queue::copy_across`].
    /// - `KernelFault`: the host does the copy, and `from` comes from a `#[kernel]` that faulted.
    pub fn copy<'a, 'b, T: Pod>(
        &self,
        from: impl Into<Slice<'a, T>>,
        to: impl Into<SliceMut<'b, T>>,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        check_lengths(from.len(), to.len())?;
        self.copy_bytes(from.span(), to.span())
    }

    /// The spans are equally long and do not overlap, and `to` is exclusive.
    pub(crate) fn copy_bytes(&self, from: Span<'_>, to: Span<'_>) -> Result<()> {
        self.device().check_owns("source buffer", from.device())?;
        self.device()
            .check_owns("destination buffer", to.device())?;
        let _span =
            tracing::trace_span!(target: "kernarg::transfer", "copy", bytes = from.bytes).entered();
        let record = match (from.pinned(), to.pinned()) {
            _ if from.bytes == 0 => return kernarg_hal::fork::check(),
            (Some(_), Some(_)) => return self.copy_through_host(from, to),
            (None, None) => RecordEvent::IfShared,
            _ => RecordEvent::Always,
        };
        // SAFETY: both spans are this device's, and one is not pinned.
        unsafe { self.submit(copy_command(from, to), &[from, to], record) }
    }
}

impl<T: Pod> Buffer<T> {
    /// A copy of this buffer as the work queued so far leaves it, with no wait. It is made on a queue of the
    /// device's own, so a graph does not record it: [`Queue::duplicate`] takes a queue.
    pub fn try_clone(&self) -> Result<Self> {
        self.device().service()?.duplicate(self)
    }
}

fn copy_command(from: Span<'_>, to: Span<'_>) -> Command<'static> {
    Command::Copy {
        from: from.place(),
        to: to.place(),
        bytes: from.bytes,
    }
}
