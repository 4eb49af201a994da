//! Pieces of the driver's allocations, which are freed only after their last use.

use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use kernarg_hal::backend;
use kernarg_hal::backend::{Address, MemoryKind};

use crate::queue::Uses;

/// A count of the bytes in some segments.
#[derive(Default)]
pub(super) struct Tally {
    bytes: AtomicUsize,
    total: Option<Arc<Self>>,
}

impl Tally {
    pub(super) fn part_of(total: Option<&Arc<Self>>) -> Arc<Self> {
        Arc::new(Self {
            bytes: AtomicUsize::new(0),
            total: total.cloned(),
        })
    }

    pub(super) fn get(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    fn change(&self, change: fn(&AtomicUsize, usize, Ordering) -> usize, bytes: usize) {
        for tally in [self].into_iter().chain(self.total.as_deref()) {
            change(&tally.bytes, bytes, Ordering::Relaxed);
        }
    }
}

/// One allocation of the driver's.
pub(crate) struct Segment {
    pub(crate) memory: Box<dyn backend::Memory>,
    /// Never reused, unlike an address.
    pub(crate) id: u64,
    pub(super) bytes: usize,
    /// The pool's count of what it holds.
    held: Arc<Tally>,
}

impl Segment {
    pub(super) fn new(
        memory: Box<dyn backend::Memory>,
        bytes: usize,
        held: Arc<Tally>,
    ) -> Arc<Self> {
        held.change(AtomicUsize::fetch_add, bytes);
        Arc::new(Self {
            memory,
            id: kernarg_hal::sync::unique_id(),
            bytes,
            held,
        })
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        self.held.change(AtomicUsize::fetch_sub, self.bytes);
    }
}

/// A range of a segment that serves one buffer at a time. Dropping it waits for its uses.
pub(crate) struct Block {
    pub(crate) segment: ManuallyDrop<Arc<Segment>>,
    pub(crate) offset: usize,
    pub(super) capacity: usize,
    pub(crate) kind: MemoryKind,
    pub(crate) address: Option<Address>,
    pub(crate) host: Option<NonNull<u8>>,
    pub(crate) uses: Uses,
    /// When it went back to its pool, by the pool's count.
    pub(super) released: u64,
    /// Whether it must be freed and not reused, since it may have uses that `uses` does not list.
    pub(crate) retired: AtomicBool,
}

// SAFETY: `host` is only an address here; those who follow it first wait on `uses`.
unsafe impl Send for Block {}
// SAFETY: as above.
unsafe impl Sync for Block {}

impl Block {
    pub(super) fn new(
        segment: Arc<Segment>,
        kind: MemoryKind,
        offset: usize,
        capacity: usize,
    ) -> Box<Self> {
        let host = segment.memory.host();
        Box::new(Self {
            address: segment.memory.address().map(|address| address.add(offset)),
            host: host.and_then(|host| NonNull::new(host.as_ptr().wrapping_add(offset))),
            segment: ManuallyDrop::new(segment),
            offset,
            capacity,
            kind,
            uses: Uses::default(),
            released: 0,
            retired: AtomicBool::new(false),
        })
    }

    /// Whether other blocks may lie in the same segment.
    pub(super) fn is_in_slab(&self) -> bool {
        self.capacity < self.segment.bytes
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.uses.wait_to_release() {
            // SAFETY: this is the field's only drop, and nothing reads it afterwards.
            unsafe { ManuallyDrop::drop(&mut self.segment) };
        }
    }
}
