//! The blocks that a pool keeps for reuse, each with the work that is still pending on it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::block::Block;
use crate::queue::Timeline;

/// How many of a class's newest blocks are tried for one that needs no wait.
const CANDIDATES: usize = 4;

#[derive(Default)]
pub(super) struct Bins {
    /// By capacity, oldest first. There are few, since capacities are rounded to classes.
    bins: BTreeMap<usize, VecDeque<Box<Block>>>,
    bytes: usize,
    /// How many blocks have been put here.
    clock: u64,
}

impl Bins {
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// A time that no block here is newer than.
    pub(super) fn now(&self) -> u64 {
        self.clock
    }

    #[inline]
    pub(super) fn put(&mut self, mut block: Box<Block>) {
        self.clock += 1;
        block.released = self.clock;
        self.bytes += block.capacity;
        let bin = self.bins.entry(block.capacity).or_default();
        bin.push_back(block);
    }

    /// A block of `least` to `most` bytes, if possible one that `timeline` need not wait for.
    #[inline]
    pub(super) fn take(
        &mut self,
        least: usize,
        most: usize,
        timeline: Option<&Arc<Timeline>>,
    ) -> Option<Box<Block>> {
        let mut fitting = self.bins.range_mut(least..=most);
        let (_, bin) = fitting.find(|(_, bin)| !bin.is_empty())?;
        let free = timeline.and_then(|timeline| {
            let mut newest = bin.iter_mut().enumerate().rev().take(CANDIDATES);
            newest.find_map(|(index, block)| block.uses.is_free_for(timeline).then_some(index))
        });
        // Failing that, the oldest block is the likeliest to be idle.
        let block = bin.remove(free.unwrap_or(0))?;
        self.bytes -= block.capacity;
        Some(block)
    }

    /// The oldest block of up to `most` bytes, unless it came after `time`.
    pub(super) fn take_oldest(&mut self, most: usize, time: u64) -> Option<Box<Block>> {
        self.bins.retain(|_, bin| !bin.is_empty());
        let bins = self.bins.range_mut(..=most).map(|(_, bin)| bin);
        let bin = bins.min_by_key(|bin| bin[0].released);
        let block = bin.filter(|bin| bin[0].released <= time)?.pop_front()?;
        self.bytes -= block.capacity;
        Some(block)
    }
}
