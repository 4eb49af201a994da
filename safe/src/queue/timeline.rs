//! A queue's clock.
//!
//! Each command advances it by one tick, which costs no driver call. An event is recorded only
//! when someone needs to wait for a tick.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use smallvec::SmallVec;

use super::faults::Faults;
use super::uses::{Access, Need, Needs, Noted};
use super::watcher::Watcher;
use crate::backend::{self, Purpose};
use crate::sync::lock;
use crate::{ErrorKind, Result, fork};

/// The events kept. An older tick is covered by a later event, which is only slower.
const EVENTS: usize = 32;
/// How often a failing wait is tried before giving up on the driver.
const ATTEMPTS: usize = 3;

pub(crate) struct Timeline {
    state: Mutex<State>,
    /// Every tick up to this has run.
    completed: AtomicU64,
    pub(super) faults: Faults,
    pub(super) watcher: Watcher,
}

struct State {
    /// `None` once the queue is finished and dropped.
    queue: Option<Arc<dyn backend::Queue>>,
    tick: u64,
    /// In order of tick. Each event completes after its tick.
    events: VecDeque<(u64, Arc<dyn backend::Event>)>,
    seen: Vec<Seen>,
}

/// How far along another timeline this one has already waited.
struct Seen {
    /// Being weak, it keeps the address from being reused without keeping a cycle alive.
    timeline: Weak<Timeline>,
    ordered: u64,
    depended: u64,
}

/// Whether to record an event straight after a command, so that it covers nothing later.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Record {
    IfShared,
    Always,
}

impl Timeline {
    pub(super) fn new(queue: Option<Arc<dyn backend::Queue>>) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State {
                queue,
                tick: 0,
                events: VecDeque::with_capacity(EVENTS),
                seen: Vec::new(),
            }),
            completed: AtomicU64::new(0),
            faults: Faults::default(),
            watcher: Watcher::default(),
        })
    }

    /// A timeline whose only tick, 1, is a foreign event.
    #[cfg(any(feature = "cuda", feature = "hsa", feature = "opencl"))]
    pub(super) fn of_event(event: Arc<dyn backend::Event>) -> Arc<Self> {
        let timeline = Self::new(None);
        let mut state = lock(&timeline.state);
        state.tick = 1;
        state.events.push_back((1, event));
        drop(state);
        timeline
    }

    /// Runs `call`, which queues work that makes `accesses`, after all that those conflict with.
    /// Returns the work's tick.
    #[inline(always)]
    pub(crate) fn enqueue<'a>(
        self: &Arc<Self>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        record: Record,
        call: impl FnOnce() -> Result<()>,
    ) -> Result<u64> {
        fork::check()?;
        // Uses are noted before the call, in the pass that looks for conflicts. Nobody can act on
        // the tick before the lock is released, and a tick with no command behind it does no harm.
        let mut state = lock(&self.state);
        let mut noted = self.advance(&mut state, accesses.clone());
        if noted.contested {
            (state, noted.eager) = self.order(state, accesses, noted.eager)?;
        }
        call()?;
        if noted.eager || record == Record::Always {
            // If this fails, a late event serves as well.
            let _ = state.record(Purpose::Ordering);
        }
        Ok(state.tick)
    }

    /// Notes `accesses` at a new tick.
    #[inline(always)]
    fn advance<'a>(
        self: &Arc<Self>,
        state: &mut State,
        accesses: impl Iterator<Item = Access<'a>>,
    ) -> Noted {
        state.tick += 1;
        let mut noted = Noted::default();
        for access in accesses {
            access.note(self, state.tick, &mut noted);
        }
        noted
    }

    /// Moves `accesses` behind waits for what they conflict with, if this queue has yet to make any.
    #[cold]
    fn order<'a, 's>(
        self: &'s Arc<Self>,
        state: MutexGuard<'s, State>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        eager: bool,
    ) -> Result<(MutexGuard<'s, State>, bool)> {
        let mut needs = Needs::default();
        for access in accesses.clone() {
            access.conflicts(&mut needs, |need| {
                !Arc::ptr_eq(need.timeline, self) && !state.has_seen(need)
            });
        }
        if needs.is_empty() {
            return Ok((state, eager));
        }
        drop(state);
        needs
            .iter()
            .try_for_each(|need| self.wait_on_device(need))?;
        let mut state = lock(&self.state);
        let noted = self.advance(&mut state, accesses);
        Ok((state, noted.eager))
    }

    /// As [`Self::enqueue`], for user code, which must run under no lock.
    pub(super) fn enqueue_foreign<'a, R>(
        self: &Arc<Self>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        call: impl FnOnce() -> R,
    ) -> Result<R> {
        let mark = || self.enqueue(accesses.clone(), Record::IfShared, || Ok(()));
        mark()?;
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(call));
        let marked = mark();
        let result = result.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        marked.map(|_| result)
    }

    /// Makes this queue's later work wait for another's tick.
    #[cold]
    pub(super) fn wait_on_device(self: &Arc<Self>, need: Need<'_>) -> Result<()> {
        let other = need.timeline;
        if let Some((_, event)) = other.event_for(need.tick)? {
            let state = lock(&self.state);
            let queued = state.queue.as_ref().map(|queue| queue.wait_for(&event));
            drop(state);
            if queued.transpose()? != Some(true) {
                other.wait(need.tick)?;
            }
        }
        let mut state = lock(&self.state);
        // The wait is work of this queue's, which its next `finish` must cover.
        state.tick += 1;
        let tick = state.tick;
        state.mark_seen(other, need.tick, need.depended);
        drop(state);
        self.depend_on(other, need.depended, tick);
        Ok(())
    }

    /// Records an event for the user, at a tick of its own so that it covers foreign work.
    pub(super) fn record(&self) -> Result<(u64, Option<Arc<dyn backend::Event>>)> {
        fork::check()?;
        let mut state = lock(&self.state);
        state.tick += 1;
        Ok((state.tick, state.record(Purpose::User)?))
    }

    /// The earliest event that covers `tick`, recorded now if there is none, with the last tick
    /// that it covers. `None` if `tick` is known to have run.
    fn event_for(&self, tick: u64) -> Result<Option<(u64, Arc<dyn backend::Event>)>> {
        let mut state = lock(&self.state);
        if self.has_completed(tick) {
            return Ok(None);
        }
        if state.covering(tick).is_none() {
            state.record(Purpose::Ordering)?;
        }
        Ok(state.covering(tick))
    }

    /// Whether `tick` is known to have run, without asking the driver.
    #[inline]
    pub(crate) fn has_completed(&self, tick: u64) -> bool {
        tick <= self.completed()
    }

    #[inline]
    pub(super) fn completed(&self) -> u64 {
        self.completed.load(Ordering::Acquire)
    }

    pub(super) fn complete(&self, tick: u64) {
        self.completed.fetch_max(tick, Ordering::AcqRel);
    }

    /// Asks the driver whether `tick` has run.
    pub(crate) fn poll(&self, tick: u64) -> Result<bool> {
        if let Some((covered, event)) = self.event_for(tick)? {
            if !event.is_complete()? {
                return Ok(false);
            }
            self.complete(covered);
        }
        Ok(true)
    }

    /// Blocks until `tick` has run.
    pub(crate) fn wait(&self, tick: u64) -> Result<()> {
        if self.has_completed(tick) {
            return Ok(());
        }
        let covering = lock(&self.state).covering(tick);
        match covering {
            Some((covered, event)) => event.wait().map(|()| self.complete(covered)),
            None => self.finish().map(drop),
        }
    }

    /// Blocks until all that is queued has run, and returns the last tick of it.
    pub(crate) fn finish(&self) -> Result<u64> {
        let (tick, queue) = {
            let state = lock(&self.state);
            (state.tick, state.queue.clone())
        };
        if let Some(queue) = queue {
            queue.finish()?;
            self.complete(tick);
        }
        Ok(tick)
    }

    /// Whether every tick is known to have run, without asking the driver.
    pub(crate) fn is_idle(&self) -> bool {
        self.has_completed(lock(&self.state).tick)
    }

    /// Waits for work that uses borrowed host memory, even if queueing it or waiting fails.
    pub(crate) fn wait_for_borrower(&self, queued: Result<u64>) -> Result<u64> {
        let result = queued.and_then(|tick| self.wait(tick).map(|()| tick));
        if result.is_err() && !fork::happened() {
            // A borrow cannot be leaked. A driver that keeps failing is taken to have stopped.
            self.drain();
        }
        result
    }

    /// Waits before a release. `false` means that the device may still be using what `tick` used.
    pub(crate) fn outwait(&self, tick: u64) -> bool {
        self.wait(tick).is_ok() || self.drain()
    }

    /// As [`Self::outwait`], for all that is queued.
    pub(crate) fn drain(&self) -> bool {
        (0..ATTEMPTS).any(|_| match self.finish() {
            Ok(_) => true,
            Err(error) => error.kind() == ErrorKind::DeviceLost,
        })
    }

    /// Lets go of the driver's objects, once the queue is drained and has no handle.
    pub(super) fn close(&self) {
        let mut state = lock(&self.state);
        self.complete(state.tick);
        let events: SmallVec<[_; EVENTS]> = state.events.drain(..).collect();
        let queue = state.queue.take();
        state.seen.clear();
        drop(state);
        drop((events, queue));
    }
}

impl State {
    fn record(&mut self, purpose: Purpose) -> Result<Option<Arc<dyn backend::Event>>> {
        let Some(queue) = &self.queue else {
            return Ok(None);
        };
        let event = queue.record(purpose)?;
        if self.events.len() == EVENTS {
            self.events.pop_front();
        }
        self.events.push_back((self.tick, event.clone()));
        Ok(Some(event))
    }

    fn covering(&self, tick: u64) -> Option<(u64, Arc<dyn backend::Event>)> {
        let index = self.events.partition_point(|(at, _)| *at < tick);
        self.events.get(index).cloned()
    }

    fn has_seen(&self, need: Need<'_>) -> bool {
        self.seen.iter().any(|seen| {
            seen.timeline.as_ptr() == Arc::as_ptr(need.timeline)
                && need.tick <= seen.ordered
                && need.depended <= seen.depended
        })
    }

    fn mark_seen(&mut self, other: &Arc<Timeline>, ordered: u64, depended: u64) {
        self.seen.retain(|seen| seen.timeline.strong_count() > 0);
        let same = |seen: &&mut Seen| seen.timeline.as_ptr() == Arc::as_ptr(other);
        match self.seen.iter_mut().find(same) {
            Some(seen) => {
                seen.ordered = seen.ordered.max(ordered);
                seen.depended = seen.depended.max(depended);
            }
            None => self.seen.push(Seen {
                timeline: Arc::downgrade(other),
                ordered,
                depended,
            }),
        }
    }
}
