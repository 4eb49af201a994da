//! Copies between a device and pageable host memory.
//!
//! A driver *stages* such a copy: it moves the data through a pinned buffer of its own, with one
//! thread, at a fraction of the bus's speed. Wherever it is faster, this module does the staging
//! instead, in chunks and on several threads.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use kernarg_hal::backend::{Command, Pageable, Place};

use super::host::{self, run_jobs, threads_at_most, with_pinned, with_pinned_mut};
use crate::memory::Span;
use crate::queue::{RecordEvent, Work};
use crate::trace::{HostSlice, Label};
use crate::{ErrorKind, PinnedBuffer, Queue, Result};

/// The sizes at which the driver's own path is as fast as ours, up and down. Ours is a fifth quicker
/// for a download of 1 MiB to memory that is in the core's cache, but takes twice as long to any other.
const DIRECT_UP: RangeInclusive<usize> = 0..=24 << 20;
const DIRECT_DOWN: RangeInclusive<usize> = (64 << 10) + 1..=12 << 20;
/// On some hosts, a download that is larger than that takes this many threads to match the driver.
const FEWEST_THREADS_DOWN: usize = 4;
/// The least that is worth a thread.
const THREAD_BYTES: usize = 3 << 19;
const SMALLEST_CHUNK: usize = 128 << 10;
/// Threads queue their chunks one at a time, so with smaller ones they wait for each other.
const SMALLEST_CHUNK_OF_MANY: usize = 1 << 20;
const LARGEST_CHUNK: usize = 2 << 20;

/// The threads that copy `bytes`, and the size of a chunk. If it can, each thread has several, so that
/// its copying overlaps the device's.
fn split(bytes: usize) -> (usize, usize) {
    let threads = threads_at_most(bytes / THREAD_BYTES);
    let smallest = match threads {
        1 => SMALLEST_CHUNK,
        _ => SMALLEST_CHUNK_OF_MANY,
    };
    let share = (bytes / threads / 4).next_power_of_two();
    (threads, share.clamp(smallest, LARGEST_CHUNK).min(bytes))
}

impl Queue {
    /// `to` is exclusive, and as long as `from`.
    pub(crate) fn write_bytes(&self, from: &[u8], to: Span<'_>) -> Result<()> {
        kernarg_hal::fork::check()?;
        self.device().check_owns("buffer", to.device())?;
        self.check_not_captured("a copy from host memory")?;
        if self.is_recording() {
            return self.copy_bytes(self.pinned_copy(from)?.as_slice().span(), to);
        }
        let _span =
            tracing::trace_span!(target: "kernarg::transfer", "upload", bytes = to.bytes).entered();
        let _slice = HostSlice::begin(|| Label::transfer("upload", to.bytes));
        if to.bytes == 0 || to.pinned().is_some() {
            return with_pinned_mut(to, |to| host::copy(from, to))?;
        }
        if let Some(result) = self.staged(DIRECT_UP.contains(&to.bytes), || {
            self.write_staged(from, to)
        }) {
            return result;
        }
        self.copy_pageable(Place::Pageable(from.as_ptr().cast_mut()), to.place(), to)
            .map(drop)
    }

    /// `to` is as long as `from`.
    pub(crate) fn read_bytes(&self, from: Span<'_>, to: &mut [u8]) -> Result<()> {
        let timeline = self.live("a copy to host memory")?;
        self.device().check_owns("buffer", from.device())?;
        let _span =
            tracing::trace_span!(target: "kernarg::transfer", "download", bytes = from.bytes)
                .entered();
        let _slice = HostSlice::begin(|| Label::transfer("download", from.bytes));
        if from.bytes == 0 || from.pinned().is_some() {
            self.read_on_host(from)?;
            return with_pinned(from, |from| host::copy(from, to))?;
        }
        let lacks_threads =
            from.bytes > *DIRECT_DOWN.end() && split(from.bytes).0 < FEWEST_THREADS_DOWN;
        let is_direct = DIRECT_DOWN.contains(&from.bytes) || lacks_threads;
        match self.staged(is_direct, || self.read_staged(from, to)) {
            Some(result) => result?,
            None => _ = self.copy_pageable(from.place(), Place::Pageable(to.as_mut_ptr()), from)?,
        }
        timeline.report_fault(timeline.completed())
    }

    /// Waits for the writes to `span`, and reports a fault that spoiled it as this queue's.
    pub(crate) fn read_on_host(&self, span: Span<'_>) -> Result<()> {
        span.read_only().wait_and_report(self.timeline().listener())
    }

    /// Runs the staged `copy`. `None` means that the driver should copy instead, because it is as
    /// fast or because there is no pinned memory to stage through.
    fn staged(&self, direct_size: bool, copy: impl FnOnce() -> Result<()>) -> Option<Result<()>> {
        match self.device().description().pageable {
            Pageable::Never => Some(copy()),
            // Behind other work, the driver's path would block, and with the queue's lock held.
            Pageable::Slow if !direct_size || !self.timeline().is_idle() => match copy() {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => None,
                result => Some(result),
            },
            _ => None,
        }
    }

    /// Hands borrowed host memory to the driver, and returns the copy's tick once it has run.
    fn copy_pageable(&self, from: Place, to: Place, span: Span<'_>) -> Result<u64> {
        let (timeline, bytes) = (self.timeline(), span.bytes);
        // SAFETY: the span is this device's, and the host's side stays borrowed until the wait ends.
        let copy = |_| unsafe { self.issue(&Command::Copy { from, to, bytes }) };
        timeline.wait_for_borrower(timeline.enqueue_as(
            Work::Overwrite,
            span.access().into_iter(),
            RecordEvent::IfShared,
            copy,
        ))
    }

    /// Two chunks, so that the host can work on one while the device works on the other.
    fn chunks(&self, size: usize, bytes: usize) -> Result<VecDeque<PinnedBuffer<u8>>> {
        // SAFETY: only the part that a copy has written is ever read.
        (0..bytes.div_ceil(size).min(2))
            .map(|_| unsafe { self.pinned_uninit(size) })
            .collect()
    }

    fn write_staged(&self, from: &[u8], to: Span<'_>) -> Result<()> {
        let (threads, size) = split(from.len());
        run_jobs(threads, from.chunks(size).enumerate(), |jobs| {
            let mut chunks = self.chunks(size, to.bytes)?;
            for (index, from) in jobs {
                let chunk = chunks[0].as_mut_slice().span().part(0, from.len());
                with_pinned_mut(chunk, |chunk| chunk.copy_from_slice(from))?;
                self.copy_bytes(chunk.read_only(), to.part(index * size, from.len()))?;
                chunks.rotate_left(1);
            }
            Ok(())
        })
    }

    fn read_staged(&self, from: Span<'_>, to: &mut [u8]) -> Result<()> {
        let (threads, size) = split(to.len());
        run_jobs(threads, to.chunks_mut(size).enumerate(), |jobs| {
            let mut chunks = self.chunks(size, from.bytes)?;
            let mut earlier: Option<&mut [u8]> = None;
            loop {
                let mut job = jobs.next();
                if let Some((index, to)) = &mut job {
                    let chunk = chunks[0].as_mut_slice().span().part(0, to.len());
                    self.copy_bytes(from.part(*index * size, to.len()), chunk)?;
                }
                chunks.rotate_left(1);
                if let Some(to) = earlier {
                    let chunk = chunks[0].as_slice().span().part(0, to.len());
                    with_pinned(chunk, |chunk| to.copy_from_slice(chunk))?;
                }
                match job {
                    Some((_, to)) => earlier = Some(to),
                    None => return Ok(()),
                }
            }
        })
    }
}
