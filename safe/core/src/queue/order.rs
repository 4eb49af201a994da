//! Puts a command on a queue, behind the work on other queues that it conflicts with.

use std::collections::HashMap;
use std::sync::{Arc, MutexGuard, Weak};

use kernarg_hal::backend::{self, Address, Event};
use kernarg_hal::fork;
use kernarg_hal::sync::lock;

use super::faults::Verdict;
use super::journal::{Journal, Work};
use super::records::Page;
use super::timeline::{State, Timeline};
use super::uses::{Access, Needs};
use crate::trace::Label;
use crate::{Queue, Result};

/// Whether to record an event straight after a command, so that it covers nothing later.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RecordEvent {
    IfShared,
    Always,
}

/// For each other timeline, by its id, the last tick that this queue has already waited for.
#[derive(Default)]
pub(super) struct Seen(HashMap<u64, (Weak<Timeline>, u64)>);

/// One command, while its accesses are noted.
pub(super) struct Pass<'a> {
    pub(super) timeline: &'a Arc<Timeline>,
    pub(super) tick: u64,
    pub(super) work: Work<'a>,
    pub(super) seen: &'a Seen,
    journal: &'a mut Journal,
    pub(super) noted: Noted,
}

/// What was found while a command's accesses were noted.
#[derive(Clone, Copy, Default)]
pub(super) struct Noted {
    /// Another queue has a use that may conflict.
    pub(super) contested: bool,
    /// Another queue or the host is likely to want the result.
    pub(super) eager: bool,
    /// The journal's last step is this command's.
    has_step: bool,
    /// A write was noted before the command had a step, and so lacks its verdict.
    missed: bool,
    /// The tick that the command took before it had to wait, or zero.
    earlier: u64,
}

impl Seen {
    /// Whether `tick` has run, or the queue has been made to wait for it.
    pub(super) fn covers(&self, other: &Timeline, tick: u64) -> bool {
        other.has_completed(tick) || self.0.get(&other.id).is_some_and(|seen| tick <= seen.1)
    }

    fn mark(&mut self, other: &Arc<Timeline>, tick: u64) {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, (other, _)| other.strong_count() > 0);
            self.0.reserve(self.0.len());
        }
        let seen = self.0.entry(other.id).or_default();
        *seen = (Arc::downgrade(other), tick.max(seen.1));
    }
}

impl Pass<'_> {
    #[inline(always)]
    fn enter(&mut self) {
        if !std::mem::replace(&mut self.noted.has_step, true) {
            let reports = self.timeline.ledger.reports();
            self.journal
                .enter(self.work, self.tick, self.noted.earlier, reports);
        }
    }

    /// Notes that the command uses a result of its own queue's.
    #[inline(always)]
    pub(super) fn take(&mut self, verdict: &Arc<Verdict>) {
        self.enter();
        self.journal.take(verdict);
    }

    /// Notes that the command uses a result of another queue's `tick`, which it follows.
    pub(super) fn import(&mut self, verdict: &Arc<Verdict>, origin: &Arc<Timeline>, tick: u64) {
        self.enter();
        self.journal.import(verdict, origin, tick);
    }

    /// Sets `verdict`, which belongs to a range that the command writes, to that of its step.
    #[inline(always)]
    pub(super) fn stamp(&mut self, verdict: &mut Option<Arc<Verdict>>) {
        let step = self.journal.steps.last().filter(|_| self.noted.has_step);
        let own = step.map(|step| &step.verdict);
        self.noted.missed |= own.is_none();
        if verdict.as_ref().map(Arc::as_ptr) != own.map(Arc::as_ptr) {
            *verdict = own.cloned();
        }
    }
}

impl Timeline {
    /// As [`Self::enqueue_as`], for work that cannot fault, and that may read what it writes.
    #[inline(always)]
    pub(crate) fn enqueue<'a>(
        self: &Arc<Self>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        record: RecordEvent,
        call: impl FnOnce() -> Result<()>,
    ) -> Result<u64> {
        self.enqueue_as(Work::Update, accesses, record, |_| call())
    }

    /// Runs `call`, which queues `work` that makes `accesses`, after all that those conflict with.
    /// For a [`Work::Launch`] it is given the fault record. Returns the work's tick.
    #[inline(always)]
    pub(crate) fn enqueue_as<'a>(
        self: &Arc<Self>,
        work: Work<'_>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        record: RecordEvent,
        call: impl FnOnce(Address) -> Result<()>,
    ) -> Result<u64> {
        self.enqueue_with_event(
            work,
            accesses,
            record,
            #[inline(always)]
            |at| call(at).map(|()| None),
        )
    }

    /// As [`Self::enqueue_as`], where `call` may give the event that `record` asks for.
    #[inline(always)]
    pub(super) fn enqueue_with_event<'a>(
        self: &Arc<Self>,
        work: Work<'_>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        record: RecordEvent,
        call: impl FnOnce(Address) -> Result<Option<Arc<dyn Event>>>,
    ) -> Result<u64> {
        fork::check()?;
        // Uses are noted before the call, in the pass that looks for conflicts. Nobody can act on
        // the tick before the lock is released, and a tick with no command behind it does no harm.
        let mut state = self.lock_for(work)?;
        let mut noted = self.advance(&mut state, work, accesses.clone(), Noted::default());
        if noted.contested || (noted.has_step && noted.missed) {
            (state, noted) = self.order(state, work, accesses, noted)?;
        }
        let event = call(state.journal.record())?;
        let tick = state.tick;
        if noted.eager || record == RecordEvent::Always {
            self.mark_eagerly(state, event);
        }
        Ok(tick)
    }

    /// Takes the lock, with a fault record at hand if `work` may need one.
    #[inline(always)]
    fn lock_for(&self, work: Work<'_>) -> Result<MutexGuard<'_, State>> {
        loop {
            let mut state = lock(&self.state);
            match work {
                Work::Launch(queue, _) | Work::Replay(queue, _) if !state.journal.has_record() => {
                    drop(state);
                    self.add_page(queue)?;
                }
                _ => return Ok(state),
            }
        }
    }

    #[cold]
    fn add_page(&self, queue: &Queue) -> Result<()> {
        self.judge(self.completed());
        let mut state = lock(&self.state);
        if state.journal.has_record() {
            return Ok(());
        }
        let width = state.journal.width();
        drop(state);
        let page = Page::new(queue, width)?;
        let mut state = lock(&self.state);
        let _old = match state.journal.width() == width {
            true => state.journal.replace_page(page),
            false => Some(Arc::new(page)),
        };
        drop(state);
        Ok(())
    }

    /// Makes the fault records of all later commands at least `width` bytes.
    ///
    /// # Safety
    /// That is at most [`WIDEST_FAULT_RECORD`](super::WIDEST_FAULT_RECORD).
    pub(crate) unsafe fn widen_records(&self, width: usize) -> Result<()> {
        fork::check()?;
        let mut state = lock(&self.state);
        if state.journal.width() < width {
            self.seal(&mut state);
            let _old = state.journal.widen(width);
            drop(state);
        }
        Ok(())
    }

    fn mark_eagerly(&self, mut state: MutexGuard<'_, State>, own: Option<Arc<dyn Event>>) {
        state.recent.end_run();
        // Sealing may queue copies, which the command's own event comes before.
        match own.filter(|_| state.is_sealed()) {
            Some(event) => self.add_mark((state.tick, event), None),
            // If this fails, a late event serves as well.
            None => drop(self.mark(&mut state, None)),
        }
        drop(state);
        self.judge(self.completed());
    }

    #[inline(always)]
    fn pass<'a>(
        self: &'a Arc<Self>,
        state: &'a mut State,
        work: Work<'a>,
        noted: Noted,
    ) -> Pass<'a> {
        Pass {
            timeline: self,
            tick: state.tick,
            work,
            seen: &state.seen,
            journal: &mut state.journal,
            noted,
        }
    }

    /// Notes `accesses` at a new tick.
    #[inline(always)]
    fn advance<'a>(
        self: &Arc<Self>,
        state: &mut State,
        work: Work<'_>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        noted: Noted,
    ) -> Noted {
        state.tick += 1;
        let mut pass = self.pass(state, work, noted);
        if matches!(work, Work::Launch(..) | Work::Replay(..)) {
            pass.enter();
        }
        let (noted, is_launch) = (pass.noted, matches!(work, Work::Launch(..)));
        let step = state.journal.steps.last().filter(|_| is_launch);
        let step = step.map(|step| step.tick);
        let may_repeat = is_launch || matches!(work, Work::Update);
        if may_repeat && state.recent.has_all(step, accesses.clone()) {
            return noted;
        }
        let mut pass = self.pass(state, work, noted);
        for access in accesses.clone() {
            access.note(&mut pass);
        }
        let noted = pass.noted;
        match may_repeat && !noted.contested && noted.has_step == is_launch {
            true => state.recent.add(step, accesses),
            false => state.recent.end_run(),
        }
        noted
    }

    /// Makes this queue wait for the other queues' uses that conflict with `accesses`, and if it had
    /// to, notes them again at a new tick. Also gives their writes the command's verdict.
    #[cold]
    fn order<'a, 's>(
        self: &'s Arc<Self>,
        mut state: MutexGuard<'s, State>,
        work: Work<'_>,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        mut noted: Noted,
    ) -> Result<(MutexGuard<'s, State>, Noted)> {
        let follow = |state: &mut State, noted: Noted| {
            let (mut pass, mut needs) = (self.pass(state, work, noted), Needs::default());
            for access in accesses.clone().filter(|_| noted.contested) {
                access.follow(&mut pass, &mut needs);
            }
            if pass.noted.has_step && pass.noted.missed {
                let writes = accesses.clone().filter(|access| access.write);
                writes.for_each(|access| access.restamp(&mut pass));
            }
            (pass.noted, needs)
        };
        let needs;
        (noted, needs) = follow(&mut state, noted);
        if needs.is_empty() {
            return Ok((state, noted));
        }
        let again = Noted {
            earlier: state.tick,
            ..Noted::default()
        };
        drop(state);
        for (other, tick) in needs.latest() {
            self.wait_on_device(&other, tick, None)?;
        }
        let mut state = self.lock_for(work)?;
        noted = self.advance(&mut state, work, accesses.clone(), again);
        // Borrows keep any new conflict from arising meanwhile.
        (noted, _) = follow(&mut state, noted);
        Ok((state, noted))
    }

    /// Counts as work that writes all of each of `memory`, and queues none. Its earlier and later users are
    /// then ordered with all else on this queue.
    pub(crate) fn pass_over<'a>(
        self: &Arc<Self>,
        memory: impl Iterator<Item = &'a super::Uses> + Clone,
    ) -> Result<()> {
        let accesses = memory.map(|uses| uses.whole(true));
        self.enqueue_as(Work::Overwrite, accesses, RecordEvent::IfShared, |_| Ok(()))
            .map(drop)
    }

    /// As [`Self::enqueue`], for user code, which must run under no lock.
    pub(super) fn enqueue_foreign<'a, R>(
        self: &Arc<Self>,
        queue: &dyn backend::Queue,
        accesses: impl Iterator<Item = Access<'a>> + Clone,
        call: impl FnOnce() -> R,
    ) -> Result<R> {
        let (track, mut start) = (self.track.as_deref(), None);
        self.enqueue(accesses.clone(), RecordEvent::IfShared, || {
            start = track.map(|track| track.begin(queue));
            Ok(())
        })?;
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(call));
        let marked = self.enqueue(accesses, RecordEvent::IfShared, || {
            if let Some((track, start)) = track.zip(start) {
                track.end(queue, start, Label::foreign());
            }
            Ok(())
        });
        let result = result.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        marked.map(|_| result)
    }

    /// Makes this queue's later work wait for another's tick, and take on the faults in `verdict`.
    #[cold]
    pub(super) fn wait_on_device(
        self: &Arc<Self>,
        other: &Arc<Self>,
        tick: u64,
        verdict: Option<&Arc<Verdict>>,
    ) -> Result<()> {
        self.logs.follow(&other.logs);
        if let Some((_, event)) = other.event_for(tick)? {
            let state = lock(&self.state);
            let label = |&queued: &bool| queued.then(|| Label::wait(other.track.as_deref()));
            let wait = |queue: &_| self.traced(queue, || queue.wait_for(&event), label);
            let queued = state.queue.as_deref().map(wait);
            drop(state);
            if queued.transpose()? != Some(true) {
                other.wait(tick)?;
            }
        }
        let mut state = lock(&self.state);
        // The wait is work of this queue's, which its next `finish` must cover.
        state.tick += 1;
        state.seen.mark(other, tick);
        if let Some(verdict) = verdict.filter(|verdict| verdict.is_suspect()) {
            let mut pass = self.pass(&mut state, Work::Update, Noted::default());
            pass.import(verdict, other, tick);
        }
        Ok(())
    }
}
