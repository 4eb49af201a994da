//! Blocks on loan, and where each goes when its buffer is dropped.

use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::Arc;

use kernarg_hal::backend::{self, MemoryKind};
use kernarg_hal::fork;

use super::block::{Block, Segment};
use super::{Allocator, Arena};
use crate::queue::Timeline;

/// A block on loan, which goes home on drop.
pub(crate) struct Lease {
    block: ManuallyDrop<Box<Block>>,
    home: Home,
}

pub(super) enum Home {
    Pool(Arc<Allocator>),
    /// The arena of a graph for as long as that is being recorded, and then the pool.
    Graph(Arc<Allocator>, Arc<Arena>),
    /// Another library, once all uses have run.
    Foreign,
    /// Another library, whose later uses follow this queue's work.
    Behind(Arc<Timeline>),
}

impl Lease {
    #[inline]
    pub(super) fn new(block: Box<Block>, home: Home) -> Self {
        let block = ManuallyDrop::new(block);
        Self { block, home }
    }

    pub(super) fn adopt(memory: Box<dyn backend::Memory>, bytes: usize) -> Self {
        let segment = Segment::new(memory, bytes, Arc::default());
        let block = Block::new(segment, MemoryKind::Device, 0, bytes);
        Self::new(block, Home::Foreign)
    }

    /// Has a pool's block go to `arena` first.
    pub(super) fn return_to(&mut self, arena: &Arc<Arena>) {
        if let Home::Pool(allocator) = &self.home {
            self.home = Home::Graph(allocator.clone(), arena.clone());
        }
    }

    /// Has another library's memory go back with no wait, in the order of `timeline`.
    pub(super) fn return_through(&mut self, timeline: &Arc<Timeline>) {
        if let Home::Foreign | Home::Behind(_) = self.home {
            self.home = Home::Behind(timeline.clone());
        }
    }
}

impl Deref for Lease {
    type Target = Block;

    #[inline]
    fn deref(&self) -> &Block {
        &self.block
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // SAFETY: this is the field's only use in `drop`, and nothing reads it afterwards.
        let mut block = unsafe { ManuallyDrop::take(&mut self.block) };
        match &self.home {
            _ if fork::happened() => {}
            Home::Pool(allocator) => allocator.release(block),
            Home::Graph(allocator, arena) => {
                arena.keep(allocator, Self::new(block, Home::Pool(allocator.clone())));
            }
            Home::Foreign => {}
            Home::Behind(timeline) => block.uses.hand_over(timeline),
        }
    }
}
