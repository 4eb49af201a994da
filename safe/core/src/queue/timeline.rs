//! The numbering of one queue's commands.
//!
//! Each command takes the next number, its *tick*, which needs no driver call. A driver event is
//! recorded only when another queue or the host has to wait for a tick, or is likely to. An event
//! *covers* every tick up to the one after which it was recorded.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

use kernarg_hal::backend::Purpose;
use kernarg_hal::sync::{lock, unique_id};
use kernarg_hal::{backend, fork};

use super::faults::{Ledger, Verdict};
use super::journal::Journal;
use super::log::{Log, Logs};
use super::marks::{Marked, Marks};
use super::order::Seen;
use super::recent::Recent;
use crate::trace::{HostSlice, Label, Track};
use crate::{Device, ErrorKind, Result};

/// How often a failing wait is tried before giving up on the driver.
const ATTEMPTS: usize = 3;

/// How far a queue's commands have been queued, and how far they are known to have run. Buffers and
/// events hold it, so it may outlive its queue.
pub(crate) struct Timeline {
    pub(super) id: u64,
    /// Tells one device's timelines from another's.
    pub(super) device: usize,
    /// Whether this is the device's service queue, which passes faults on and reports none itself.
    pub(super) is_service: bool,
    /// Held while a command is queued, which blocks if the driver's queue is full. So nothing takes
    /// it to wait for a tick that has an event.
    pub(super) state: Mutex<State>,
    marks: Mutex<Marks>,
    /// Every tick up to this has run.
    completed: AtomicU64,
    pub(super) ledger: Ledger,
    pub(super) logs: Logs,
    /// Set while a trace is written.
    pub(super) track: Option<Arc<Track>>,
}

#[derive(Default)]
pub(super) struct State {
    /// `None` once the queue is finished and dropped.
    pub(super) queue: Option<Arc<dyn backend::Queue>>,
    pub(super) tick: u64,
    pub(super) seen: Seen,
    pub(super) recent: Recent,
    pub(super) journal: Journal,
    pub(super) log: Option<Arc<Log>>,
}

impl State {
    /// Whether a seal would queue nothing.
    pub(super) fn is_sealed(&self) -> bool {
        self.journal.steps.is_empty() && !self.log.as_deref().is_some_and(Log::is_unsealed)
    }
}

impl Timeline {
    pub(super) fn new(
        device: &Device,
        queue: Option<Arc<dyn backend::Queue>>,
        is_service: bool,
        track: Option<Arc<Track>>,
    ) -> Arc<Self> {
        Arc::new(Self {
            id: unique_id(),
            device: std::ptr::from_ref(device.description()).addr(),
            is_service,
            state: Mutex::new(State {
                queue,
                ..State::default()
            }),
            marks: Mutex::default(),
            completed: AtomicU64::new(0),
            ledger: Ledger::default(),
            logs: Logs::default(),
            track,
        })
    }

    /// A timeline whose only tick, 1, is a foreign event.
    pub(super) fn of_event(device: &Device, event: Arc<dyn backend::Event>) -> Arc<Self> {
        let timeline = Self::new(device, None, false, None);
        lock(&timeline.state).tick = 1;
        lock(&timeline.marks).push((1, event), None);
        timeline
    }

    /// Records an event for the user, at a tick of its own so that it covers foreign work. The
    /// verdict is on all the work before it, if any of that can be spoiled.
    pub(super) fn record(
        &self,
        holder: &Arc<()>,
    ) -> Result<(Option<Marked>, Option<Arc<Verdict>>)> {
        fork::check()?;
        let mut state = lock(&self.state);
        state.tick += 1;
        let State { journal, tick, .. } = &mut *state;
        let verdict = journal.is_used().then(|| {
            let step = journal.begin(*tick, self.ledger.reports());
            step.is_event = true;
            step.verdict.clone()
        });
        let marked = self.mark(&mut state, Some(Arc::downgrade(holder)))?;
        drop(state);
        self.judge(self.completed());
        Ok((marked, verdict))
    }

    /// Records an event after the last tick, unless the queue is closed. One that is for the user
    /// has a `holder`.
    pub(super) fn mark(
        &self,
        state: &mut State,
        holder: Option<Weak<()>>,
    ) -> Result<Option<Marked>> {
        self.seal(state);
        let Some(queue) = &state.queue else {
            return Ok(None);
        };
        let purpose = holder.as_ref().map_or(Purpose::Ordering, |_| Purpose::User);
        let marked = (state.tick, queue.record(purpose)?);
        self.add_mark(marked.clone(), holder);
        Ok(Some(marked))
    }

    /// Notes an event that follows its tick and the journal's last seal. The state must be locked.
    pub(super) fn add_mark(&self, marked: Marked, holder: Option<Weak<()>>) {
        let mut marks = lock(&self.marks);
        marks.thin_out(|(tick, event)| {
            if !self.has_completed(*tick) && event.has_run() {
                self.completed.fetch_max(*tick, Ordering::AcqRel);
            }
            self.has_completed(*tick)
        });
        marks.push(marked, holder);
    }

    /// Moves the journal's steps to the ledger, and queues the copies that bring their fault records
    /// and the log's counters to the host. Those can be read once all that is queued now has run.
    pub(super) fn seal(&self, state: &mut State) {
        state.recent.end_run();
        if let (Some(queue), Some(log)) = (&state.queue, &state.log) {
            // SAFETY: they are this locked state's.
            unsafe { log.seal(&**queue, state.tick) };
        }
        if let Some(queue) = &state.queue
            && !state.journal.steps.is_empty()
        {
            // SAFETY: the ledger keeps a step until an event or a wait from here on has ended.
            unsafe { state.journal.fetch_records(&**queue) };
            self.ledger.append(&mut state.journal);
        }
    }

    /// The earliest event that covers `tick`, recorded now if there is none. `None` if `tick` is
    /// known to have run.
    pub(crate) fn event_for(&self, tick: u64) -> Result<Option<Marked>> {
        // Asked second, since the events that covered it may just have been dropped.
        let covering = lock(&self.marks).covering(tick);
        if self.has_completed(tick) {
            return Ok(None);
        }
        match covering {
            None => self.mark(&mut lock(&self.state), None),
            known => Ok(known),
        }
    }

    /// Whether `tick` is known to have run, without asking the driver.
    #[inline]
    pub(crate) fn has_completed(&self, tick: u64) -> bool {
        tick <= self.completed()
    }

    #[inline]
    pub(crate) fn completed(&self) -> u64 {
        self.completed.load(Ordering::Acquire)
    }

    pub(super) fn complete(&self, tick: u64) {
        if self.completed.fetch_max(tick, Ordering::AcqRel) < tick {
            lock(&self.marks).drop_up_to(tick);
        }
        if let Some(track) = &self.track {
            track.collect();
        }
    }

    #[inline]
    pub(crate) fn is_traced(&self) -> bool {
        self.track.is_some()
    }

    /// Runs `wait`, in which the host waits for this queue.
    pub(super) fn traced_wait<R>(&self, wait: impl FnOnce() -> R) -> R {
        let _slice = HostSlice::begin(|| Label::wait(self.track.as_deref()));
        wait()
    }

    /// Runs `call`, which puts a command on `queue`. That is this timeline's, and is locked.
    #[inline(always)]
    pub(crate) fn traced<R>(
        &self,
        queue: &dyn backend::Queue,
        call: impl FnOnce() -> Result<R>,
        label: impl FnOnce(&R) -> Option<Label>,
    ) -> Result<R> {
        let started = (self.track.as_deref()).map(|track| (track, track.begin(queue)));
        let result = call()?;
        if let Some((track, start)) = started
            && let Some(label) = label(&result)
        {
            track.end(queue, start, label);
        }
        Ok(result)
    }

    /// Asks the driver whether `tick` has run.
    pub(super) fn poll(&self, tick: u64) -> bool {
        if let Ok(Some((covered, event))) = self.event_for(tick)
            && event.has_run()
        {
            self.complete(covered);
        }
        self.has_completed(tick)
    }

    /// As [`Self::poll`], but only by an event that there is already.
    pub(super) fn has_run(&self, tick: u64) -> bool {
        self.has_completed(tick) || {
            let covering = lock(&self.marks).covering(tick);
            covering.is_some_and(|(_, event)| event.has_run()) || self.has_completed(tick)
        }
    }

    /// Blocks until `tick` has run.
    pub(crate) fn wait(&self, tick: u64) -> Result<()> {
        if self.has_completed(tick) {
            return Ok(());
        }
        let covering = lock(&self.marks).covering(tick);
        match covering {
            _ if self.has_completed(tick) => Ok(()),
            Some((covered, event)) => {
                let waited = self.traced_wait(|| event.wait());
                waited.map(|()| self.complete(covered))
            }
            None => self.finish().map(drop),
        }
    }

    /// Blocks until all that is queued has run, and returns the last tick of it.
    pub(crate) fn finish(&self) -> Result<u64> {
        let (tick, queue) = {
            let mut state = lock(&self.state);
            self.seal(&mut state);
            (state.tick, state.queue.clone())
        };
        if let Some(queue) = queue {
            self.traced_wait(|| queue.finish())?;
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
    pub(crate) fn wait_to_release(&self, tick: u64) -> bool {
        self.wait(tick).is_ok() || self.drain()
    }

    /// As [`Self::wait_to_release`], for all that is queued.
    pub(crate) fn drain(&self) -> bool {
        (0..ATTEMPTS).any(|_| match self.finish() {
            Ok(_) => true,
            Err(error) => error.kind() == ErrorKind::DeviceLost,
        })
    }

    /// Lets go of the driver's objects, once the queue is drained and has no handle. The verdicts
    /// on its work stay with the buffers and events that hold them.
    pub(super) fn close(&self) {
        let mut state = lock(&self.state);
        let tick = state.tick;
        self.complete(tick);
        lock(&self.marks).drop_up_to(tick);
        self.track.as_deref().inspect(|track| track.close());
        let closed = std::mem::take(&mut *state);
        state.tick = tick;
        drop(state);
        self.judge(tick);
        // No wait is left to report a message that cannot be formatted.
        let _ = self.logs.show();
        drop(closed);
    }
}
