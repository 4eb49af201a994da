//! Copies between devices.

use bytemuck::Pod;
use kernarg_hal::backend::MemoryKind;

use super::host::{self, with_pinned, with_pinned_mut};
use super::{check_lengths, copy_command};
use crate::memory::Span;
use crate::queue::RecordEvent;
use crate::{Device, Queue, Result, Slice, SliceMut};

/// The most that is on the host at once.
const CHUNK: usize = 16 << 20;

impl Queue {
    /// As [`Queue::copy`], for buffers of any devices, of any runtimes.
    ///
    /// Where this queue's device can address both, the copy is queued here. Otherwise it goes
    /// through the host, and this call waits for the work that writes `from`. Either way, later
    /// work on either buffer is ordered after it.
    ///
    /// # Errors
    /// - `InvalidArgument`: the lengths differ.
    /// - `KernelFault`: the host does the copy, and `from` comes from a `#[kernel]` that faulted.
    pub fn copy_across<'a, 'b, T: Pod>(
        &self,
        from: impl Into<Slice<'a, T>>,
        to: impl Into<SliceMut<'b, T>>,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        check_lengths(from.len(), to.len())?;
        self.copy_bytes_across(from.span(), to.span())
    }

    pub(crate) fn copy_bytes_across(&self, from: Span<'_>, to: Span<'_>) -> Result<()> {
        if from.device() == self.device() && to.device() == self.device() {
            return self.copy_bytes(from, to);
        }
        self.live("a copy between devices")?;
        let _span =
            tracing::trace_span!(target: "kernarg::transfer", "copy_across", bytes = from.bytes)
                .entered();
        if from.bytes == 0 {
            Ok(())
        } else if self.reaches(from)? && self.reaches(to)? {
            // SAFETY: this device addresses both spans, and one of them is another's device memory.
            unsafe { self.submit(copy_command(from, to), &[from, to], RecordEvent::Always) }
        } else {
            self.copy_through_host(from, to)
        }
    }

    /// Whether this queue's commands can address `span`.
    pub(crate) fn reaches(&self, span: Span<'_>) -> Result<bool> {
        match span.lease() {
            Some(lease) if span.device() != self.device() => Ok(lease.kind == MemoryKind::Device
                && self
                    .device()
                    .backend()?
                    .enable_access(&*lease.segment.memory)?),
            _ => Ok(true),
        }
    }

    /// This queue if it is of `device`, and else that device's service queue.
    pub(crate) fn on(&self, device: &Device) -> Result<Self> {
        if device == self.device() {
            Ok(self.clone())
        } else {
            device.service()
        }
    }

    pub(super) fn copy_through_host(&self, from: Span<'_>, to: Span<'_>) -> Result<()> {
        self.live("a copy between two pinned buffers")?;
        let (reader, writer) = (self.on(from.device())?, self.on(to.device())?);
        self.read_on_host(from)?;
        if from.pinned().is_some() {
            return with_pinned(from, |from| writer.write_bytes(from, to))?;
        }
        if to.pinned().is_some() {
            return with_pinned_mut(to, |to| reader.read_bytes(from, to))?;
        }
        let mut bounce = host::zeroed_vec::<u8>(from.bytes.min(CHUNK))?;
        for start in (0..from.bytes).step_by(CHUNK) {
            let bounce = &mut bounce[..CHUNK.min(from.bytes - start)];
            reader.read_bytes(from.part(start, bounce.len()), bounce)?;
            writer.write_bytes(bounce, to.part(start, bounce.len()))?;
        }
        Ok(())
    }
}
