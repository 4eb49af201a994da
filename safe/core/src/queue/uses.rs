//! Which commands may still read or write each range of an allocation.
//!
//! An entry is dropped when its command has run and what it wrote is not spoiled, or when a later
//! command that is ordered after it, on the same device, covers its range.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use kernarg_hal::fork;
use kernarg_hal::sync::{lock, unique_id};
use smallvec::SmallVec;

use super::Timeline;
use super::crowd::Crowd;
use super::faults::{Listener, Verdict};
use super::journal::Work;
use super::order::Pass;
use crate::Result;

/// The entries kept for one queue's reads, and for its writes, before two are merged.
const RANGES: usize = 4;
/// The entries that every command looks through. Further ones go in a [`Crowd`].
const FEW: usize = 32;
/// How many uses get an event of their own after another queue or the host has used an allocation.
const EAGER_USES: u8 = 16;

/// The work that may still be using an allocation or a module.
pub(crate) struct Uses {
    list: Mutex<List>,
    /// Never reused. It changes when accesses must be noted anew: see [`recent`](super::recent).
    version: AtomicU64,
}

impl Default for Uses {
    fn default() -> Self {
        Self {
            list: Mutex::default(),
            version: unique_id().into(),
        }
    }
}

#[derive(Default)]
struct List {
    entries: SmallVec<[Use; 2]>,
    crowd: Option<Box<Crowd>>,
    eager: u8,
}

/// A read or write of the bytes `start..end` by the command at `tick` of `timeline`.
pub(super) struct Use {
    pub(super) timeline: Arc<Timeline>,
    pub(super) tick: u64,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) write: bool,
    /// Which faults spoiled what was written. `None` if none can have.
    verdict: Option<Arc<Verdict>>,
}

/// What one command does to one range.
#[derive(Clone, Copy)]
pub(crate) struct Access<'a> {
    pub(crate) uses: &'a Uses,
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) write: bool,
}

/// Ticks that must run first.
#[derive(Default)]
pub(super) struct Needs(SmallVec<[(Arc<Timeline>, u64); 8]>);

impl Needs {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, entry: &Use) {
        self.0.push((entry.timeline.clone(), entry.tick));
    }

    /// The last tick of each timeline.
    pub(super) fn latest(mut self) -> impl Iterator<Item = (Arc<Timeline>, u64)> {
        (self.0).sort_unstable_by_key(|(timeline, tick)| (timeline.id, std::cmp::Reverse(*tick)));
        self.0.dedup_by_key(|(timeline, _)| timeline.id);
        self.0.into_iter()
    }
}

impl Use {
    #[inline]
    fn suspect(&self) -> Option<&Arc<Verdict>> {
        self.verdict.as_ref().filter(|verdict| verdict.is_suspect())
    }

    pub(super) fn is_over(&self) -> bool {
        self.timeline.has_completed(self.tick) && self.suspect().is_none()
    }

    /// Removes the bytes of the later `access` from this range, unless that would split it in two.
    /// Returns whether anything is left.
    fn yield_to(&mut self, access: &Access<'_>) -> bool {
        if access.start <= self.start {
            self.start = self.start.max(access.end);
        } else if self.end <= access.end {
            self.end = self.end.min(access.start);
        }
        self.start < self.end
    }
}

impl Access<'_> {
    #[inline(always)]
    fn overlaps(&self, entry: &Use) -> bool {
        (entry.start < self.end) & (self.start < entry.end)
    }

    #[inline(always)]
    fn covers(&self, entry: &Use) -> bool {
        (self.start <= entry.start) & (entry.end <= self.end)
    }

    #[inline(always)]
    fn is_like(&self, entry: &Use) -> bool {
        (entry.start == self.start) & (entry.end == self.end) & (entry.write == self.write)
    }

    /// The verdict on what `entry` wrote, if `work` uses some of that and it may be spoiled.
    #[inline(always)]
    fn input<'e>(&self, entry: &'e Use, work: Work<'_>) -> Option<&'e Arc<Verdict>> {
        let reads = !(self.write && matches!(work, Work::Overwrite));
        entry.suspect().filter(|_| reads && self.overlaps(entry))
    }

    /// Notes that the command in `pass` makes this access.
    #[inline(always)]
    pub(super) fn note(&self, pass: &mut Pass<'_>) {
        let list = &mut *lock(&self.uses.list);
        let (mut known, mut stale) = (false, list.crowd.is_some());
        for entry in &mut list.entries {
            if !Arc::ptr_eq(&entry.timeline, pass.timeline) {
                pass.noted.contested |= self.write | entry.write;
                continue;
            }
            if let Some(verdict) = self.input(entry, pass.work) {
                pass.take(verdict);
            }
            if self.is_like(entry) {
                (entry.tick, known) = (pass.tick, true);
                if self.write {
                    pass.stamp(&mut entry.verdict);
                }
            } else {
                stale |= self.write & entry.write & self.covers(entry);
            }
        }
        if !known || stale {
            list.insert(*self, pass);
        }
        pass.noted.eager |= list.eager > 0;
        list.eager = list.eager.saturating_sub(1);
    }

    /// Adds to `needs` the other queues' uses that the command in `pass` has yet to wait for. The
    /// results of the rest become its inputs, and where it writes, it replaces their entries.
    pub(super) fn follow(&self, pass: &mut Pass<'_>, needs: &mut Needs) {
        let list = &mut *lock(&self.uses.list);
        let known = needs.0.len();
        list.retain_conflicts(self, |entry| {
            if Arc::ptr_eq(&entry.timeline, pass.timeline) {
                return true;
            }
            if !pass.seen.covers(&entry.timeline, entry.tick) {
                needs.add(entry);
                return true;
            }
            if let Some(verdict) = self.input(entry, pass.work) {
                pass.import(verdict, &entry.timeline, entry.tick);
            }
            if self.write && self.covers(entry) {
                entry.verdict = None;
            }
            // If this device is lost its waits end, while another's work goes on.
            let stands_in = self.write && entry.timeline.device == pass.timeline.device;
            !stands_in || entry.yield_to(self)
        });
        if needs.0.len() > known {
            list.eager = EAGER_USES;
        }
    }

    /// Gives this write, which has been noted, the verdict of the command in `pass`.
    pub(super) fn restamp(&self, pass: &mut Pass<'_>) {
        lock(&self.uses.list).retain_conflicts(self, |entry| {
            if entry.write && entry.tick == pass.tick && Arc::ptr_eq(&entry.timeline, pass.timeline)
            {
                pass.stamp(&mut entry.verdict);
            }
            true
        });
    }

    /// For each queue that has uses in conflict with this access, the tick of the last.
    pub(crate) fn pending(&self) -> impl Iterator<Item = (Arc<Timeline>, u64)> + use<> {
        let mut needs = Needs::default();
        lock(&self.uses.list).retain_conflicts(self, |entry| {
            needs.add(entry);
            true
        });
        needs.latest()
    }

    /// Blocks until the host may make this access, and tells `listener` of a fault that spoiled
    /// what it finds there.
    pub(crate) fn wait(&self, listener: Option<Listener<'_>>) -> Result<()> {
        fork::check()?;
        let (mut needs, mut inputs) = (Needs::default(), Vec::new());
        let mut list = lock(&self.uses.list);
        list.retain_conflicts(self, |entry| {
            needs.add(entry);
            if let Some(verdict) = entry.suspect().filter(|_| listener.is_some()) {
                inputs.push((entry.timeline.clone(), entry.tick, verdict.clone()));
            }
            true
        });
        drop(list);
        for (timeline, tick) in needs.latest() {
            timeline.wait(tick)?;
            if listener.is_some() {
                timeline.logs.show()?;
            }
        }
        if let Some(listener) = listener {
            inputs.sort_unstable_by_key(|(timeline, tick, _)| (timeline.id, *tick));
            listener.report(inputs.iter().flat_map(|(timeline, tick, verdict)| {
                timeline.judge(*tick);
                verdict.faults().iter().cloned()
            }))?;
        }
        if self.write {
            lock(&self.uses.list).retain_conflicts(self, |entry| {
                !entry.timeline.has_completed(entry.tick) || entry.yield_to(self)
            });
        }
        Ok(())
    }
}

impl List {
    /// Drops the entries that are over, and those in conflict with `access` that `keep` refuses.
    /// `keep` may narrow an entry.
    fn retain_conflicts(&mut self, access: &Access<'_>, mut keep: impl FnMut(&mut Use) -> bool) {
        self.retain_near(access, |entry| {
            !((access.write || entry.write) && access.overlaps(entry)) || keep(entry)
        });
    }

    /// As [`Self::retain_conflicts`], but `keep` also sees entries that are not in conflict.
    fn retain_near(&mut self, access: &Access<'_>, mut keep: impl FnMut(&mut Use) -> bool) {
        let mut keep = |entry: &mut Use| !entry.is_over() && keep(entry);
        self.entries.retain(&mut keep);
        self.crowd.take_if(|crowd| {
            crowd.retain_near(access, keep);
            crowd.is_empty()
        });
    }

    /// Notes an access in any list, however much of that [`Access::note`] has done.
    #[cold]
    fn insert(&mut self, access: Access<'_>, pass: &mut Pass<'_>) {
        let timeline = pass.timeline;
        let alike =
            |entry: &Use| Arc::ptr_eq(&entry.timeline, timeline) && entry.write == access.write;
        self.retain_near(&access, |entry| {
            if !Arc::ptr_eq(&entry.timeline, timeline) {
                pass.noted.contested |= access.write | entry.write;
                return true;
            }
            if let Some(verdict) = access.input(entry, pass.work) {
                pass.take(verdict);
            }
            // A later use by the same queue stands in for any that it covers.
            match alike(entry) {
                true if access.write => entry.yield_to(&access),
                true => !access.covers(entry),
                false => true,
            }
        });

        let mut new = Use {
            timeline: timeline.clone(),
            tick: pass.tick,
            start: access.start,
            end: access.end,
            write: access.write,
            verdict: None,
        };
        let others = (self.entries.iter().enumerate()).filter(|(_, entry)| alike(entry));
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
                merged.suspect().inspect(|verdict| pass.take(verdict));
            }
        }
        if new.write {
            pass.stamp(&mut new.verdict);
        }
        self.push(new);
    }

    fn push(&mut self, entry: Use) {
        if self.entries.len() < FEW {
            self.entries.push(entry);
        } else {
            self.crowd.get_or_insert_default().insert(entry);
        }
    }

    #[inline]
    fn all(&self, test: impl Fn(&Use) -> bool) -> bool {
        self.entries.iter().all(&test) && self.crowd.iter().all(|crowd| crowd.iter().all(&test))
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

    /// Gives each of the next uses an event, so that the host can wait for it and no later work.
    pub(crate) fn expect_host(&self) {
        lock(&self.list).eager = EAGER_USES;
        self.version.store(unique_id(), Ordering::Relaxed);
    }

    #[inline(always)]
    pub(super) fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    fn list(&mut self) -> &mut List {
        self.list.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the pending uses for the memory's next buffer, as writes that it must wait for. Their
    /// faults are not that buffer's.
    #[inline]
    pub(crate) fn bequeath(&mut self) {
        *self.version.get_mut() = unique_id();
        let list = self.list();
        list.eager = 0;
        let hand_on = |entry: &mut Use| {
            (entry.write, entry.verdict) = (true, None);
            !entry.is_over()
        };
        list.entries.retain(hand_on);
        if let Some(crowd) = list.crowd.take() {
            for mut entry in crowd.into_uses() {
                if hand_on(&mut entry) {
                    list.push(entry);
                }
            }
        }
    }

    /// Whether `timeline` could use the memory with no wait, as far as is known.
    #[inline]
    pub(crate) fn is_free_for(&mut self, timeline: &Arc<Timeline>) -> bool {
        self.list().all(|entry| {
            Arc::ptr_eq(&entry.timeline, timeline) || entry.timeline.has_completed(entry.tick)
        })
    }

    /// Asks the driver whether every use has run.
    pub(crate) fn is_idle(&mut self) -> bool {
        self.list().all(|entry| entry.timeline.poll(entry.tick))
    }

    /// Makes the later work on `timeline` wait for every use, and forgets them. If that fails they stay.
    pub(crate) fn hand_over(&mut self, timeline: &Arc<Timeline>) {
        if self.is_free_for(timeline) || timeline.pass_over(std::iter::once(&*self)).is_ok() {
            *self = Self::default();
        }
    }

    /// Waits for every use. `false` means that what they used must be leaked.
    pub(crate) fn wait_to_release(&mut self) -> bool {
        !fork::happened()
            && self
                .list()
                .all(|entry| entry.timeline.wait_to_release(entry.tick))
    }
}
