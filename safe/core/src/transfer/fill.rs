//! Fills with elements of any size.

use bytemuck::Pod;
use kernarg_hal::backend::Command;
use kernarg_hal::fork;

use super::host;
use crate::memory::Span;
use crate::queue::RecordEvent;
use crate::{Queue, Result, SliceMut};

impl Queue {
    /// Sets every element of a buffer to `value`.
    pub fn fill<'a, T: Pod>(&self, to: impl Into<SliceMut<'a, T>>, value: T) -> Result<()> {
        self.fill_bytes(to.into().span(), bytemuck::bytes_of(&value))
    }

    /// `to` is exclusive, and a whole number of `element`s long.
    pub(crate) fn fill_bytes(&self, to: Span<'_>, element: &[u8]) -> Result<()> {
        self.device().check_owns("buffer", to.device())?;
        let _span =
            tracing::trace_span!(target: "kernarg::transfer", "fill", bytes = to.bytes).entered();
        if to.bytes == 0 {
            return fork::check();
        }
        if to.pinned().is_some() {
            self.live("a fill of pinned memory")?;
            return host::with_pinned_mut(to, |bytes| match shortest(element) {
                &[byte] => bytes.fill(byte),
                _ => bytes
                    .chunks_exact_mut(element.len())
                    .for_each(|place| place.copy_from_slice(element)),
            });
        }
        // Drivers agree only on aligned patterns of 1, 2 and 4 bytes.
        let pattern = shortest(element);
        let start = to.kernel_address()?.offset;
        let width = [4, 2]
            .into_iter()
            .find(|width| (start | pattern.len()).is_multiple_of(*width))
            .unwrap_or(1);
        if pattern.len() == width {
            return self.fill_aligned(to, pattern);
        }
        // Any other is written once, word by word, and then doubled.
        for (index, word) in pattern.chunks(width).enumerate() {
            self.fill_aligned(to.part(index * width, width), word)?;
        }
        let mut done = pattern.len();
        while done < to.bytes {
            let bytes = done.min(to.bytes - done);
            self.copy_bytes(to.part(0, bytes).read_only(), to.part(done, bytes))?;
            done += bytes;
        }
        Ok(())
    }

    fn fill_aligned(&self, to: Span<'_>, pattern: &[u8]) -> Result<()> {
        let command = Command::Fill {
            to: to.kernel_address()?,
            pattern,
            bytes: to.bytes,
        };
        // SAFETY: the span is this device's and not empty, and the caller chose an aligned pattern.
        unsafe { self.submit(command, &[to], RecordEvent::IfShared) }
    }
}

/// The first 1, 2 or 4 bytes of `element` if it only repeats them, and else all of it.
fn shortest(element: &[u8]) -> &[u8] {
    let repeats = |length: &usize| {
        element
            .chunks(*length)
            .all(|chunk| Some(chunk) == element.get(..*length))
    };
    [1, 2, 4]
        .into_iter()
        .find(repeats)
        .map_or(element, |length| &element[..length])
}
