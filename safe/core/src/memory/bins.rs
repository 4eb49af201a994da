//! The blocks that a pool keeps for reuse, each with the work that is still pending on it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::block::Block;
use crate::queue::Timeline;

/// How many of a class's newest blocks are tried for one that needs no wait.
const CANDIDATES: usize = 4;

#[derive(Default)]
pub(super) struct Bins {
    /// In order of capacity, each with its oldest block first. There are few, since capacities are rounded to classes.
    bins: Vec<(usize, VecDeque<Box<Block>>)>,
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
        let at = self.first_from(block.capacity);
        if self.bins.get(at).is_none_or(|bin| bin.0 != block.capacity) {
            self.bins.insert(at, (block.capacity, VecDeque::new()));
        }
        self.bins[at].1.push_back(block);
    }

    /// A block of `least` to `most` bytes, if possible one that `timeline` need not wait for.
    #[inline]
    pub(super) fn take(
        &mut self,
        least: usize,
        most: usize,
        timeline: Option<&Arc<Timeline>>,
    ) -> Option<Box<Block>> {
        let first = self.first_from(least);
        let mut fitting = self.bins[first..]
            .iter_mut()
            .take_while(|bin| bin.0 <= most);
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

    #[inline]
    fn first_from(&self, capacity: usize) -> usize {
        self.bins.partition_point(|bin| bin.0 < capacity)
    }

    /// The oldest block of up to `most` bytes, unless it came after `time`.
    pub(super) fn take_oldest(&mut self, most: usize, time: u64) -> Option<Box<Block>> {
        self.bins.retain(|(_, bin)| !bin.is_empty());
        let bins = self
            .bins
            .iter_mut()
            .take_while(|bin| bin.0 <= most)
            .map(|(_, bin)| bin);
        let bin = bins.min_by_key(|bin| bin[0].released);
        let block = bin.filter(|bin| bin[0].released <= time)?.pop_front()?;
        self.bytes -= block.capacity;
        Some(block)
    }
}
