//! An index of an allocation's uses, for when many queues work on it and a list would be slow.
//!
//! A command then looks only at the uses near its own range, and a read looks at no other read.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::uses::{Access, Use};

#[derive(Default)]
pub(super) struct Crowd {
    uses: BTreeMap<Key, Use>,
    /// How many more searches until those that are over are dropped, which takes a pass over all.
    until_sweep: usize,
}

/// Whether it writes and the logarithm of its length, then its start, its end and its timeline.
type Key = ((bool, u32), usize, usize, u64);

fn key(entry: &Use) -> Key {
    let class = (entry.write, (entry.end - entry.start).max(1).ilog2());
    (class, entry.start, entry.end, entry.timeline.id)
}

/// The keys of those in `class` that may overlap `access`.
fn near(class: (bool, u32), access: &Access<'_>) -> RangeInclusive<Key> {
    let longest = usize::MAX >> (usize::BITS - 1 - class.1);
    (class, access.start.saturating_sub(longest), 0, 0)..=(class, access.end, 0, 0)
}

impl Crowd {
    /// An entry of the same queue, kind and range is replaced, unless it is later.
    pub(super) fn insert(&mut self, entry: Use) {
        let key = key(&entry);
        if self
            .uses
            .get(&key)
            .is_none_or(|known| known.tick <= entry.tick)
        {
            self.uses.insert(key, entry);
        }
    }

    /// Shows `keep` at least the entries in conflict with `access`. It may narrow them.
    pub(super) fn retain_near(
        &mut self,
        access: &Access<'_>,
        mut keep: impl FnMut(&mut Use) -> bool,
    ) {
        self.until_sweep = self.until_sweep.checked_sub(1).unwrap_or_else(|| {
            self.uses.retain(|_, entry| !entry.is_over());
            self.uses.len()
        });
        let mut changed = Vec::new();
        let mut from = (!access.write, 0);
        while let Some((&(class, ..), _)) = self.uses.range((from, 0, 0, 0)..).next() {
            for (old, entry) in self.uses.range_mut(near(class, access)) {
                let is_kept = keep(entry);
                if !is_kept || key(entry) != *old {
                    changed.push((*old, is_kept));
                }
            }
            from = (class.0, class.1 + 1);
        }
        let narrowed = changed
            .into_iter()
            .filter_map(|(key, is_kept)| self.uses.remove(&key).filter(|_| is_kept));
        for entry in Vec::from_iter(narrowed) {
            self.insert(entry);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.uses.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Use> {
        self.uses.values()
    }

    pub(super) fn into_uses(self) -> impl Iterator<Item = Use> {
        self.uses.into_values()
    }
}
