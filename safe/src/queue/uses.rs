//! Who last read and wrote each part of an allocation.

use std::sync::{Arc, Mutex, PoisonError};

use smallvec::SmallVec;

use super::Timeline;
use crate::sync::lock;
use crate::{Result, fork};

/// The entries kept for one queue's reads, and for its writes, before two are merged.
const RANGES: usize = 4;
/// How many uses get an event of their own after an allocation has crossed queues.
const EAGER_USES: u8 = 16;

/// The work that may still be using an allocation or a module.
#[derive(Default)]
pub(crate) struct Uses(Mutex<List>);

#[derive(Default)]
struct List {
    entries: SmallVec<[Use; 2]>,
    eager: u8,
}

struct Use {
    timeline: Arc<Timeline>,
    tick: u64,
    start: usize,
    end: usize,
    write: bool,
    /// Left by an earlier buffer in the same memory, whose faults are not this one's.
    inherited: bool,
}

/// What one command does to one range.
#[derive(Clone, Copy)]
pub(crate) struct Access<'a> {
    pub(crate) uses: &'a Uses,
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) write: bool,
}

/// What was found while a command's accesses were noted.
#[derive(Default)]
pub(super) struct Noted {
    /// Another queue has a use that may conflict.
    pub(super) contested: bool,
    /// Another queue is likely to want the result.
    pub(super) eager: bool,
}

/// A tick that must run first.
#[derive(Clone, Copy)]
pub(crate) struct Need<'a> {
    pub(super) timeline: &'a Arc<Timeline>,
    pub(super) tick: u64,
    /// The last tick whose results, and so whose faults, are taken on; or zero.
    pub(super) depended: u64,
}

/// At most one [`Need`] for each timeline.
#[derive(Default)]
pub(super) struct Needs(SmallVec<[(Arc<Timeline>, u64, u64); 8]>);

impl Needs {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Need<'_>> {
        self.0.iter().map(|&(ref timeline, tick, depended)| Need {
            timeline,
            tick,
            depended,
        })
    }

    fn add(&mut self, need: Need<'_>) {
        match self
            .0
            .iter_mut()
            .find(|(known, ..)| Arc::ptr_eq(known, need.timeline))
        {
            Some((_, tick, depended)) => {
                *tick = need.tick.max(*tick);
                *depended = need.depended.max(*depended);
            }
            None => self
                .0
                .push((need.timeline.clone(), need.tick, need.depended)),
        }
    }
}

impl Use {
    fn need(&self) -> Need<'_> {
        let result = self.write && !self.inherited && self.timeline.may_fault(self.tick);
        Need {
            timeline: &self.timeline,
            tick: self.tick,
            depended: if result { self.tick } else { 0 },
        }
    }

    fn is_over(&self) -> bool {
        self.timeline.has_completed(self.tick) && self.need().depended == 0
    }
}

impl Access<'_> {
    /// Whether `entry` may not have run, and must run before this access.
    fn follows(&self, entry: &Use) -> bool {
        (self.write || entry.write)
            && entry.start < self.end
            && self.start < entry.end
            && !entry.is_over()
    }

    /// Adds to `needs` the uses that this access follows and that `matters` accepts.
    pub(super) fn conflicts(&self, needs: &mut Needs, matters: impl Fn(Need<'_>) -> bool) {
        let list = &mut *lock(&self.uses.0);
        list.entries.retain(|entry| !entry.is_over());
        for entry in &list.entries {
            if self.follows(entry) && matters(entry.need()) {
                needs.add(entry.need());
                list.eager = EAGER_USES;
            }
        }
    }

    /// Notes that `tick` makes this access.
    #[inline(always)]
    pub(super) fn note(&self, timeline: &Arc<Timeline>, tick: u64, noted: &mut Noted) {
        let list = &mut *lock(&self.uses.0);
        let mut known = false;
        for entry in &mut list.entries {
            if !Arc::ptr_eq(&entry.timeline, timeline) {
                noted.contested |= self.write | entry.write;
            } else if (entry.start == self.start)
                & (entry.end == self.end)
                & (entry.write == self.write)
            {
                (entry.tick, entry.inherited, known) = (tick, false, true);
            }
        }
        if !known {
            list.insert(*self, timeline, tick);
        }
        noted.eager |= list.eager > 0;
        list.eager = list.eager.saturating_sub(1);
    }

    /// Blocks until the host may make this access, and reports a fault that it depends on.
    pub(crate) fn wait(&self) -> Result<()> {
        fork::check()?;
        let mut needs = Needs::default();
        let list = lock(&self.uses.0);
        let before = list.entries.iter().filter(|entry| self.follows(entry));
        before.for_each(|entry| needs.add(entry.need()));
        drop(list);
        for need in needs.iter() {
            need.timeline.wait(need.tick)?;
            need.timeline.report_fault(need.depended)?;
        }
        Ok(())
    }
}

impl List {
    #[cold]
    fn insert(&mut self, access: Access<'_>, timeline: &Arc<Timeline>, tick: u64) {
        let mut new = Use {
            timeline: timeline.clone(),
            tick,
            start: access.start,
            end: access.end,
            write: access.write,
            inherited: false,
        };
        let alike =
            |entry: &Use| Arc::ptr_eq(&entry.timeline, &new.timeline) && entry.write == new.write;
        // A later use by the same queue stands in for any that it covers.
        let covered =
            |entry: &Use| alike(entry) && new.start <= entry.start && entry.end <= new.end;
        self.entries
            .retain(|entry| !entry.is_over() && !covered(entry));

        let others = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| alike(entry));
        if others.clone().count() >= RANGES {
            let gap = |entry: &Use| {
                entry
                    .start
                    .max(new.start)
                    .saturating_sub(entry.end.min(new.end))
            };
            if let Some((nearest, _)) = others.min_by_key(|(_, entry)| gap(entry)) {
                let merged = self.entries.swap_remove(nearest);
                (new.start, new.end) = (new.start.min(merged.start), new.end.max(merged.end));
            }
        }
        self.entries.push(new);
    }
}

impl Uses {
    /// An access to all of it.
    #[inline]
    pub(crate) fn whole(&self, write: bool) -> Access<'_> {
        Access {
            uses: self,
            start: 0,
            end: usize::MAX,
            write,
        }
    }

    fn list(&mut self) -> &mut List {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the pending uses for the memory's next buffer, as writes that it must wait for.
    #[inline]
    pub(crate) fn bequeath(&mut self) {
        let list = self.list();
        list.eager = 0;
        list.entries.retain(|entry| {
            (entry.write, entry.inherited) = (true, true);
            !entry.timeline.has_completed(entry.tick)
        });
    }

    /// Whether `timeline` could use the memory with no wait, as far as is known.
    #[inline]
    pub(crate) fn is_free_for(&mut self, timeline: &Arc<Timeline>) -> bool {
        self.list().entries.iter().all(|entry| {
            Arc::ptr_eq(&entry.timeline, timeline) || entry.timeline.has_completed(entry.tick)
        })
    }

    /// Asks the driver whether every use has run.
    pub(crate) fn is_idle(&mut self) -> bool {
        let mut entries = self.list().entries.iter();
        entries.all(|entry| entry.timeline.poll(entry.tick).unwrap_or(false))
    }

    /// Waits for every use. `false` means that what they used must be leaked.
    pub(crate) fn outwait(&mut self) -> bool {
        !fork::happened()
            && self
                .list()
                .entries
                .iter()
                .all(|entry| entry.timeline.outwait(entry.tick))
    }
}
