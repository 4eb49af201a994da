//! Reports the faults of `#[kernel]`s to the waits that depend on them.
//!
//! A result is *spoiled* if the kernel that wrote it faulted, or if it was made from a spoiled result.
//! Once a [`Step`] has run it is *judged*: its fault record is read, and any fault there joins those
//! that spoiled its inputs. That list is the step's [`Verdict`]. Buffers and events hold the verdict
//! of the step that made them, so a fault follows the data through any queues, and is still reported
//! after its own queue is dropped.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use kernarg_hal::sync::lock;
use kernarg_hal::{Error, Result};

use super::Timeline;
use super::journal::{Input, Journal, Origin, Step};
use super::records;

/// The most faults that one result carries. It keeps the latest.
const CARRIED: usize = 8;

pub(super) struct Fault {
    record: Box<[u8]>,
    /// Decoded at the first report, since that may run the user's code.
    error: OnceLock<Error>,
    /// Each [`Listener`] that it has been reported to, with the number of that report.
    reported: Mutex<HashMap<u64, u64>>,
}

/// The faults that spoiled a step's results, once it has been judged.
#[derive(Default)]
pub(crate) struct Verdict {
    faults: OnceLock<Vec<Arc<Fault>>>,
    /// The tick of the last step of its own queue that took it as an input.
    taken_by: AtomicU64,
}

/// Whom a fault is reported to, once.
#[derive(Clone, Copy)]
pub(crate) enum Listener<'a> {
    Queue(&'a Timeline),
    /// The host, through the buffer with this id.
    Host(u64),
}

/// A queue's sealed steps that have yet to be judged, and the faults that earlier steps gave.
#[derive(Default)]
pub(super) struct Ledger {
    /// Whether it has ever had a step.
    is_used: AtomicBool,
    /// How many times the queue has reported a fault.
    reports: AtomicU64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    steps: VecDeque<Step>,
    inputs: VecDeque<Input>,
    /// The faults that the first step has taken from the inputs that were already removed.
    gathered: Vec<Arc<Fault>>,
    /// The latest faults that reached this queue.
    recent: Vec<Arc<Fault>>,
    /// Those that it has yet to report, each with the first tick that it spoiled.
    due: VecDeque<(u64, Arc<Fault>)>,
}

impl Verdict {
    /// Whether the step is spoiled, or has yet to be judged.
    #[inline]
    pub(super) fn is_suspect(&self) -> bool {
        self.faults.get().is_none_or(|faults| !faults.is_empty())
    }

    /// Notes that the step at `tick` has this as an input. Returns `false` if that was known.
    #[inline]
    pub(super) fn is_new_to(&self, tick: u64) -> bool {
        let is_new = self.taken_by.load(Ordering::Relaxed) != tick;
        self.taken_by.store(tick, Ordering::Relaxed);
        is_new
    }

    pub(super) fn faults(&self) -> &[Arc<Fault>] {
        self.faults.get().map_or(&[], Vec::as_slice)
    }
}

impl Fault {
    fn new(record: Box<[u8]>, error: OnceLock<Error>) -> Arc<Self> {
        let reported = Mutex::default();
        Arc::new(Self {
            record,
            error,
            reported,
        })
    }

    fn of_error(error: Error) -> Arc<Self> {
        Self::new(Box::default(), error.into())
    }

    /// No lock may be held.
    #[cold]
    fn error(&self) -> Error {
        self.error.get().cloned().unwrap_or_else(|| {
            let error = records::decode(&self.record);
            self.error.get_or_init(|| error).clone()
        })
    }
}

/// Adds `fault` as the latest, unless it is there. Returns whether it was added.
fn carry(faults: &mut Vec<Arc<Fault>>, fault: &Arc<Fault>) -> bool {
    let is_new = !faults.iter().any(|known| Arc::ptr_eq(known, fault));
    if is_new {
        faults.drain(..faults.len().saturating_sub(CARRIED - 1));
        faults.push(fault.clone());
    }
    is_new
}

impl Listener<'_> {
    /// Reports the first of `faults` that this listener has not had. All then count as reported.
    pub(super) fn report(self, faults: impl IntoIterator<Item = Arc<Fault>>) -> Result<()> {
        self.hear(faults).map_or(Ok(()), |fault| Err(fault.error()))
    }

    /// As [`Self::report`], which gives the fault itself.
    fn hear(self, faults: impl IntoIterator<Item = Arc<Fault>>) -> Option<Arc<Fault>> {
        let mut first = None;
        for fault in faults {
            let (id, report) = match self {
                Self::Host(id) => (id, 0),
                Self::Queue(timeline) => {
                    let earlier = timeline.ledger.reports.fetch_add(1, Ordering::Relaxed);
                    (timeline.id, earlier + 1)
                }
            };
            lock(&fault.reported).entry(id).or_insert_with(|| {
                first.get_or_insert_with(|| fault.clone());
                report
            });
        }
        first
    }
}

impl Ledger {
    #[inline]
    pub(super) fn reports(&self) -> u64 {
        self.reports.load(Ordering::Relaxed)
    }

    /// Takes over the journal's steps, whose records are on their way to the host.
    pub(super) fn append(&self, journal: &mut Journal) {
        let mut state = lock(&self.state);
        state.steps.extend(journal.steps.drain(..));
        state.inputs.extend(journal.inputs.drain(..));
        self.is_used.store(true, Ordering::Release);
    }
}

impl Timeline {
    pub(crate) fn listener(&self) -> Option<Listener<'_>> {
        (!self.is_service).then_some(Listener::Queue(self))
    }

    /// Reports, once, a fault of the work up to `tick`, which has run, or of work that it used.
    /// What that work printed is shown first.
    #[inline]
    pub(crate) fn report_fault(&self, tick: u64) -> Result<()> {
        let printed = self.logs.show();
        if !self.ledger.is_used.load(Ordering::Acquire) {
            return printed;
        }
        self.judge(tick);
        let first = {
            let due = &mut lock(&self.ledger.state).due;
            let count = due.partition_point(|(spoiled, _)| *spoiled <= tick);
            Listener::Queue(self).hear(due.drain(..count).map(|(_, fault)| fault))
        };
        first.map_or(printed, |fault| Err(fault.error()))
    }

    /// Judges the steps up to `tick`, which has run, and those of other queues that they used.
    pub(super) fn judge(&self, tick: u64) {
        // A chain of queues may be too long for recursion.
        let mut chain: Vec<(Arc<Self>, u64)> = Vec::new();
        loop {
            let (timeline, tick) = chain.last().map_or((self, tick), |last| (&last.0, last.1));
            if let Some(((origin, tick), verdict)) = timeline.judge_own(tick) {
                // It has run, as its user has. The wait makes its record visible to the host.
                match origin.wait(tick) {
                    Ok(()) => chain.push((origin, tick)),
                    Err(error) => drop(verdict.faults.set(vec![Fault::of_error(error)])),
                }
            } else if chain.pop().is_none() {
                return;
            }
        }
    }

    /// Judges this queue's steps up to `tick`. Stops at another's that they use, if that has no
    /// verdict yet.
    fn judge_own(&self, tick: u64) -> Option<(Origin, Arc<Verdict>)> {
        // Dropping these may free memory, which must happen under no lock.
        let (mut steps, mut origins) = (Vec::new(), Vec::new());
        let state = &mut *lock(&self.ledger.state);
        while let Some(step) = state.steps.front_mut().filter(|step| step.tick <= tick) {
            let reports = step.reports;
            // A fault does not spoil work that was queued after this queue had reported it.
            let is_news = |fault: &&Arc<Fault>| {
                let reported = lock(&fault.reported).get(&self.id).copied();
                reported.is_none_or(|report| report > reports)
            };
            while step.inputs > 0 {
                let input = state.inputs.front()?;
                if let (None, Some(origin)) = (input.verdict.faults.get(), &input.origin) {
                    return Some((origin.clone(), input.verdict.clone()));
                }
                for fault in input.verdict.faults().iter().filter(is_news) {
                    carry(&mut state.gathered, fault);
                }
                origins.extend(state.inputs.pop_front()?.origin);
                step.inputs -= 1;
            }
            let mut faults = std::mem::take(&mut state.gathered);
            if step.is_event {
                faults.extend(state.recent.iter().filter(is_news).cloned());
            }
            let own = step
                .slot
                .as_ref()
                .and_then(|slot| match step.failure.take() {
                    None => {
                        // SAFETY: a tick is known to have run only by way of a seal that follows its step.
                        let record = unsafe { slot.read() }?;
                        Some(Fault::new(record, OnceLock::new()))
                    }
                    failure => failure.inspect(|_| slot.spend()).map(Fault::of_error),
                });
            if let Some(fault) = own {
                carry(&mut faults, &fault);
            }
            for fault in faults.iter().filter(|_| !self.is_service) {
                if carry(&mut state.recent, fault) {
                    state.due.push_back((step.tick, fault.clone()));
                }
            }
            drop(step.verdict.faults.set(faults));
            steps.extend(state.steps.pop_front());
        }
        None
    }
}
