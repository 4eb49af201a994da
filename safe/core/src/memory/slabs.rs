//! The idle space in a pool's slabs, which no buffer and no pending work uses.
//!
//! This is a buddy allocator: a range is a power of two, halved when it is cut and joined with its
//! other half when both are idle. Space that one size has left can thus serve any other.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::block::Segment;

pub(super) const SLAB: usize = 2 << 20;

#[derive(Default)]
pub(super) struct Slabs {
    /// Ranges by their size, their slab's id and their offset.
    idle: BTreeMap<(usize, u64, usize), Arc<Segment>>,
    count: usize,
}

impl Slabs {
    /// The size of all the slabs, idle or not.
    pub(super) fn bytes(&self) -> usize {
        self.count * SLAB
    }

    pub(super) fn has_room(&self, size: usize) -> bool {
        self.idle.range((size, 0, 0)..).next().is_some()
    }

    /// Takes `size` bytes from the smallest range that has them, and gives their slab and offset.
    pub(super) fn cut(&mut self, size: usize) -> Option<(Arc<Segment>, usize)> {
        let (&range @ (whole, _, offset), _) = self.idle.range((size, 0, 0)..).next()?;
        let slab = self.idle.remove(&range)?;
        self.keep_rest(&slab, offset, size, whole);
        Some((slab, offset))
    }

    /// Adds a new slab, whose first `taken` bytes are in use.
    pub(super) fn add(&mut self, slab: &Arc<Segment>, taken: usize) {
        self.count += 1;
        self.keep_rest(slab, 0, taken, SLAB);
    }

    fn keep_rest(&mut self, slab: &Arc<Segment>, offset: usize, taken: usize, mut whole: usize) {
        while whole > taken {
            whole /= 2;
            self.idle
                .insert((whole, slab.id, offset + whole), slab.clone());
        }
    }

    /// Takes back a range that [`Self::cut`] gave. A slab that becomes wholly idle is let go.
    pub(super) fn join(&mut self, slab: &Arc<Segment>, mut offset: usize, mut size: usize) {
        while self.idle.remove(&(size, slab.id, offset ^ size)).is_some() {
            offset &= !size;
            size *= 2;
        }
        if size < SLAB {
            self.idle.insert((size, slab.id, offset), slab.clone());
        } else {
            self.count -= 1;
        }
    }
}
