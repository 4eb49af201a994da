//! The host's side of a transfer: copies on several threads, and access to pinned memory.

use std::alloc::Layout;
use std::sync::Mutex;

use bytemuck::Pod;
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, error};

use crate::memory::Span;
use crate::{PinnedBuffer, Queue, workers};

/// One core copies at a fraction of the bus's speed, and this many fill it.
const MOST_THREADS: usize = 12;
/// The least that is worth waking a thread for.
const THREAD_BYTES: usize = 4 << 20;

/// As `bytemuck::cast_slice`, which panics on elements of no size.
pub fn bytes<T: Pod>(data: &[T]) -> &[u8] {
    bytemuck::try_cast_slice(data).unwrap_or_default()
}

/// As [`bytes`], for writing.
pub fn bytes_mut<T: Pod>(data: &mut [T]) -> &mut [u8] {
    bytemuck::try_cast_slice_mut(data).unwrap_or_default()
}

/// A `Vec` of zeros, or an error where `vec!` would abort.
pub(crate) fn zeroed_vec<T: Pod>(len: usize) -> Result<Vec<T>> {
    fn no_room(len: usize, size: usize) -> crate::Error {
        error!(
            OutOfMemory,
            "the host has no room for {len} elements of {size} bytes"
        )
    }
    let refused = || no_room(len, size_of::<T>());
    let layout = Layout::array::<T>(len).map_err(|_| refused())?;
    let start = match layout.size() {
        0 => std::ptr::dangling_mut(),
        // SAFETY: the layout is not empty.
        _ => unsafe { std::alloc::alloc_zeroed(layout) }.cast::<T>(),
    };
    if start.is_null() {
        return Err(refused());
    }
    // SAFETY: this is the global allocator's memory for `len` elements, and zeros are a valid `Pod`.
    Ok(unsafe { Vec::from_raw_parts(start, len, len) })
}

/// The threads worth using to copy `bytes`.
pub(crate) fn threads_for(bytes: usize) -> usize {
    threads_at_most(bytes / THREAD_BYTES)
}

/// As many of the `wanted` threads as the host has and the bus can serve, and at least one.
pub(super) fn threads_at_most(wanted: usize) -> usize {
    wanted.clamp(1, workers::cores().min(MOST_THREADS))
}

/// Shares `jobs` out among up to `threads` calls of `worker`, one of them on this thread.
/// After an error no job is handed out.
pub(crate) fn run_jobs<J: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    worker: impl Fn(&mut dyn Iterator<Item = J>) -> Result<()> + Sync,
) -> Result<()> {
    let jobs = Mutex::new(Ok(jobs));
    let work = || {
        let mut next = std::iter::from_fn(|| lock(&jobs).as_mut().ok()?.next());
        if let Err(error) = worker(&mut next) {
            let mut jobs = lock(&jobs);
            if jobs.is_ok() {
                *jobs = Err(error);
            }
        }
    };
    workers::share(threads, &work);
    lock(&jobs).as_ref().map(drop).map_err(Clone::clone)
}

/// As `copy_from_slice`, on several threads if that pays.
pub(super) fn copy(from: &[u8], to: &mut [u8]) -> Result<()> {
    let pairs = from.chunks(THREAD_BYTES).zip(to.chunks_mut(THREAD_BYTES));
    run_jobs(threads_for(from.len()), pairs, |pairs| {
        pairs.for_each(|(from, to)| to.copy_from_slice(from));
        Ok(())
    })
}

/// Waits for the writes to a span of pinned memory, and lends it to `read`. Reports no fault.
pub(super) fn with_pinned<R>(span: Span<'_>, read: impl FnOnce(&[u8]) -> R) -> Result<R> {
    span.read_only().wait_and_report(None)?;
    // SAFETY: the span is live and borrowed, and all that wrote it has run.
    let bytes = span
        .pinned()
        .map(|start| unsafe { std::slice::from_raw_parts(start, span.bytes) });
    Ok(read(bytes.unwrap_or_default()))
}

/// Waits for all uses of an exclusive span of pinned memory, and lends it to be overwritten.
pub(super) fn with_pinned_mut<R>(span: Span<'_>, write: impl FnOnce(&mut [u8]) -> R) -> Result<R> {
    debug_assert!(span.write);
    span.wait_and_report(None)?;
    // SAFETY: the span is live and exclusive, and all that used it has run. The driver's memory
    // holds some value in every byte.
    let bytes = span
        .pinned()
        .map(|start| unsafe { std::slice::from_raw_parts_mut(start, span.bytes) });
    Ok(write(bytes.unwrap_or_default()))
}

impl Queue {
    /// Makes a pinned buffer that holds a copy of `data`.
    pub(crate) fn pinned_copy<T: Pod>(&self, data: &[T]) -> Result<PinnedBuffer<T>> {
        // SAFETY: it is written before anything can read it.
        let mut pinned = unsafe { self.pinned_uninit(data.len()) }?;
        with_pinned_mut(pinned.as_mut_slice().span(), |to| copy(bytes(data), to))??;
        Ok(pinned)
    }
}
