//! The memory of the buffers that are made while a graph is recorded.
//!
//! The steps hold its addresses, so a buffer that is dropped meanwhile leaves its block here and not in
//! its pool. A later buffer of the same recording may take it, and in the end the graph keeps it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::MemoryKind;
use kernarg_hal::sync::lock;

use super::{Allocator, Lease, Span, Storage};
use crate::graph::Recorder;
use crate::{Queue, Result};

/// Blocks of one size are reused only once this many bytes of them lie idle, and the oldest first.
/// Reuse makes a step wait for the block's earlier users. The longer ago those ran, the more steps can run side
/// by side, and the more fills can become one.
const IDLE_BYTES: usize = 16 << 20;

/// By the address of their allocator, and by their capacity. No list is empty.
type Idle = BTreeMap<(usize, usize), VecDeque<Lease>>;

/// `None` once the recording is over.
pub(crate) struct Arena(Mutex<Option<Idle>>);

impl Arena {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::new(Some(Idle::new()))))
    }

    /// The memory of a buffer of `bytes`, which is not zero, for the graph that `queue` records.
    #[cold]
    pub(super) fn storage(
        queue: &Queue,
        recorder: &Recorder,
        allocator: &Arc<Allocator>,
        bytes: usize,
    ) -> Result<Storage> {
        let (device, arena) = (queue.device(), &recorder.arena);
        let mut lease = match arena.reuse(allocator, bytes) {
            Some(lease) => lease,
            None => {
                let lease = allocator.lease(device, bytes, Some(queue.timeline()))?;
                // The step that fills a buffer does not run yet, and the buffer can be read meanwhile.
                if lease.kind != MemoryKind::Pinned {
                    queue.zero_now(&lease, lease.capacity)?;
                }
                lease
            }
        };
        lease.return_to(arena);
        let storage = Storage::new(device, Some(lease));
        recorder.made(Span {
            storage: &storage,
            offset: 0,
            bytes,
            write: false,
        })?;
        Ok(storage)
    }

    /// A dropped buffer's block from `allocator` that has room for `bytes`, if one should be reused.
    fn reuse(&self, allocator: &Arc<Allocator>, bytes: usize) -> Option<Lease> {
        let (pool, mut idle) = (Arc::as_ptr(allocator).addr(), lock(&self.0));
        let idle = idle.as_mut()?;
        let sizes = (pool, bytes)..=(pool, Allocator::roomiest_for(bytes));
        let (&key, blocks) = idle.range_mut(sizes).find(|((_, capacity), blocks)| {
            // Pinned memory holds what an upload copies, and the host may be reading shared memory.
            blocks[0].kind == MemoryKind::Device && capacity * blocks.len() >= IDLE_BYTES
        })?;
        let block = blocks.pop_front();
        if blocks.is_empty() {
            idle.remove(&key);
        }
        block
    }

    /// Keeps a dropped buffer's block from `allocator`, unless the recording is over.
    pub(super) fn keep(&self, allocator: &Arc<Allocator>, lease: Lease) {
        let (pool, mut idle) = (Arc::as_ptr(allocator).addr(), lock(&self.0));
        match idle.as_mut() {
            Some(idle) => idle
                .entry((pool, lease.capacity))
                .or_default()
                .push_back(lease),
            None => drop((idle, lease)),
        }
    }

    /// Ends the recording, and gives the blocks that no buffer has.
    pub(crate) fn close(&self) -> Vec<Lease> {
        let idle = lock(&self.0).take().unwrap_or_default();
        idle.into_values().flatten().collect()
    }
}
