//! Notes, as commands are queued, whose results each one uses and where its faults will be written.
//!
//! A [`Step`] is a command that can fault or that uses a result which may be spoiled by a fault, or
//! several such commands in a row. Other commands leave no trace here. Each event and each wait
//! *seals* the steps so far: it closes them to further commands, and hands them to
//! [`faults`](super::faults), which judges them once they have run.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kernarg_hal::backend::Address;
use kernarg_hal::sync::Lazy;
use kernarg_hal::{Explain, backend};

use super::Timeline;
use super::faults::Verdict;
use super::records::{DeviceRecords, FAULT_RECORD_BYTES, FaultSlot, Page, RECORDS};
use crate::memory::Span;
use crate::{Error, Queue};

/// The most steps between two seals. Further commands join the last, so that a long stream of
/// launches takes no memory.
const STEPS: usize = 32;
/// The inputs that there is room for from the start.
const INPUTS: usize = 8 * STEPS;

/// Odd, and with no pattern in its bits.
pub(super) const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a command does with the ranges that it writes, and whether it can fault.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    /// Replaces every byte, as a copy or a fill does.
    Overwrite,
    /// May read them, or leave some as they are.
    Update,
    /// As `Update`, by a `#[kernel]` that takes a fault record.
    Launch(&'a Queue, Outputs),
    /// As `Update`, by a graph whose `#[kernel]`s have their own record.
    Replay(&'a Queue, &'a Arc<GraphRecord>),
}

/// A digest of the ranges that a launch writes. Launches in a row with the same outputs spoil the
/// same data, so they share a step. Equal digests of other ranges would only spoil more.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Outputs(u64);

/// The fault record of a graph's kernels. Each seal moves its contents to the step of the first
/// replay since the seal before.
pub(crate) struct GraphRecord {
    pub(crate) memory: DeviceRecords,
    /// The widest of records, in which kernels write only the details.
    pub(crate) details: Lazy<DeviceRecords>,
    /// The first tick of that step.
    replayed: AtomicU64,
}

/// Commands that are judged together.
pub(super) struct Step {
    /// The tick of its first command. It ends before the next step, and before the next seal.
    pub(super) tick: u64,
    pub(super) verdict: Arc<Verdict>,
    /// How many faults its queue had reported when it was queued.
    pub(super) reports: u64,
    /// How many of its queue's list of inputs are its own.
    pub(super) inputs: usize,
    pub(super) slot: Option<FaultSlot>,
    /// What fills `slot`, if kernels do not.
    graph: Option<Arc<GraphRecord>>,
    /// Whether this step is an event, which takes on the faults of all earlier work.
    pub(super) is_event: bool,
    /// Why `slot` cannot be read.
    pub(super) failure: Option<Error>,
}

/// A queue, and a tick of one of its steps.
pub(super) type Origin = (Arc<Timeline>, u64);

/// A result that a step uses.
pub(super) struct Input {
    pub(super) verdict: Arc<Verdict>,
    /// `None` if the same queue makes it.
    pub(super) origin: Option<Origin>,
}

/// The steps that have not been sealed.
#[derive(Default)]
pub(super) struct Journal {
    pub(super) steps: Vec<Step>,
    pub(super) inputs: Vec<Input>,
    /// The addresses of the other queues' verdicts among the last step's inputs.
    imported: HashSet<usize>,
    /// Made ahead, so that a launch does not allocate.
    spare: Vec<Arc<Verdict>>,
    page: Option<Arc<Page>>,
    next_record: usize,
    /// The most bytes that a kernel has asked of a record.
    width: usize,
    /// The tick after the latest launch, and what that wrote.
    repeat: (u64, Outputs),
    /// Whether there has ever been a step.
    is_used: bool,
}

impl Outputs {
    #[inline(always)]
    pub(crate) fn of<'a>(spans: impl Iterator<Item = Span<'a>>) -> Self {
        let mix = |digest: u64, word: u64| (digest.rotate_left(23) ^ word).wrapping_mul(MIXER);
        Self(spans.filter(|span| span.write).fold(1, |digest, span| {
            let words = [span.storage.id, span.offset as u64, span.bytes as u64];
            words.into_iter().fold(digest, mix)
        }))
    }
}

impl GraphRecord {
    pub(crate) fn new(memory: DeviceRecords) -> Arc<Self> {
        let replayed = AtomicU64::new(0);
        Arc::new(Self {
            memory,
            details: Lazy::new(),
            replayed,
        })
    }
}

impl Step {
    #[inline]
    fn takes_launches(&self) -> bool {
        self.slot.is_some() && self.graph.is_none()
    }
}

impl Journal {
    pub(super) fn is_used(&self) -> bool {
        self.is_used
    }

    /// Whether a step could have a record. A page that has been read and is blank starts again.
    #[inline]
    pub(super) fn has_record(&mut self) -> bool {
        if self.steps.is_empty()
            && let Some(page) = self.page.as_mut().and_then(Arc::get_mut)
            && page.is_blank()
        {
            self.next_record = 0;
        }
        self.page.is_some() && self.next_record < RECORDS
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Makes later records that wide. There is no step. Returns the old page, to be dropped under
    /// no lock.
    pub(super) fn widen(&mut self, width: usize) -> Option<Arc<Page>> {
        self.width = width;
        self.page.take()
    }

    /// Returns the old page, to be dropped under no lock.
    pub(super) fn replace_page(&mut self, page: Page) -> Option<Arc<Page>> {
        self.steps.reserve(RECORDS);
        self.inputs.reserve(INPUTS);
        self.spare.resize_with(RECORDS, Arc::default);
        self.next_record = 0;
        self.page.replace(Arc::new(page))
    }

    /// Makes the last step that of the command at `tick`. If `work` can fault, there
    /// [is a record](Self::has_record). `earlier` is a tick that the same command took before.
    #[inline]
    pub(super) fn enter(&mut self, work: Work<'_>, tick: u64, earlier: u64, reports: u64) {
        let repeats = match work {
            Work::Launch(_, outputs) => {
                std::mem::replace(&mut self.repeat, (tick + 1, outputs)) == (tick, outputs)
            }
            _ => false,
        };
        let joinable = self.steps.last().filter(|last| {
            last.reports == reports
                && (repeats || self.steps.len() >= STEPS || last.tick == earlier)
        });
        match (work, joinable) {
            (Work::Launch(..), Some(last)) if last.takes_launches() => {}
            (Work::Launch(..), _) => {
                let slot = self.take_record();
                self.begin(tick, reports).slot = slot;
            }
            (Work::Replay(_, graph), last) => {
                self.enter_replay(graph, last.is_some(), tick, reports)
            }
            (_, Some(_)) => {}
            (_, None) => _ = self.begin(tick, reports),
        }
    }

    fn enter_replay(&mut self, graph: &Arc<GraphRecord>, joins: bool, tick: u64, reports: u64) {
        let first = graph.replayed.load(Ordering::Relaxed);
        if let Ok(index) = self.steps.binary_search_by_key(&first, |step| step.tick) {
            let first = self.steps[index].verdict.clone();
            if !joins {
                self.begin(tick, reports);
            }
            return self.take(&first);
        }
        graph.replayed.store(tick, Ordering::Relaxed);
        let slot = self.take_record();
        let step = self.begin(tick, reports);
        (step.slot, step.graph) = (slot, Some(graph.clone()));
    }

    /// Adds a step with no record and no input.
    pub(super) fn begin(&mut self, tick: u64, reports: u64) -> &mut Step {
        self.is_used = true;
        self.imported.clear();
        let index = self.steps.len();
        self.steps.push(Step {
            tick,
            verdict: self.spare.pop().unwrap_or_default(),
            reports,
            inputs: 0,
            slot: None,
            graph: None,
            is_event: false,
            failure: None,
        });
        &mut self.steps[index]
    }

    fn take_record(&mut self) -> Option<FaultSlot> {
        let (page, index) = (self.page.clone()?, self.next_record);
        self.next_record += 1;
        Some(FaultSlot { page, index })
    }

    /// Where the last step's kernels note a fault.
    #[inline]
    pub(super) fn record(&self) -> Address {
        let slot = self.steps.last().and_then(|last| last.slot.as_ref());
        slot.map_or(Address::default(), FaultSlot::address)
    }

    /// Makes a result of this queue's an input of the last step.
    #[inline]
    pub(super) fn take(&mut self, verdict: &Arc<Verdict>) {
        if let Some(last) = self.steps.last_mut()
            && !Arc::ptr_eq(verdict, &last.verdict)
            && verdict.is_new_to(last.tick)
        {
            last.inputs += 1;
            self.inputs.push(Input {
                verdict: verdict.clone(),
                origin: None,
            });
        }
    }

    /// As [`Self::take`], for a result of another queue's `tick`, which this one has waited for.
    pub(super) fn import(&mut self, verdict: &Arc<Verdict>, origin: &Arc<Timeline>, tick: u64) {
        if let Some(last) = self.steps.last_mut()
            && self.imported.insert(Arc::as_ptr(verdict).addr())
        {
            last.inputs += 1;
            self.inputs.push(Input {
                verdict: verdict.clone(),
                origin: Some((origin.clone(), tick)),
            });
        }
    }

    /// Queues what brings the steps' records to the host, and readies the journal for more steps.
    ///
    /// # Safety
    /// `queue` is this journal's, and the steps are kept until all that it has queued has run.
    pub(super) unsafe fn fetch_records(&mut self, queue: &dyn backend::Queue) {
        let mut outcome = Ok(());
        for step in &self.steps {
            if let (Some(graph), Some(slot)) = (&step.graph, &step.slot) {
                let details = graph.details.get().map(|details| (details, slot.width()));
                for (from, bytes) in details
                    .into_iter()
                    .chain([(&graph.memory, FAULT_RECORD_BYTES)])
                {
                    // SAFETY: the caller's promise, and the step holds both, which are that long.
                    outcome = outcome.and(unsafe { from.move_to(slot, bytes, queue) });
                }
            }
        }
        let mut slots = self.steps.iter().flat_map(|step| &step.slot).peekable();
        while let Some(first) = slots.next() {
            let mut last = first;
            while let Some(next) = slots.next_if(|next| Arc::ptr_eq(&next.page, &first.page)) {
                last = next;
            }
            // SAFETY: as above.
            outcome = outcome.and(unsafe { first.fetch_to(last, queue) });
        }
        if let Err(error) = outcome {
            let error = error.context("reading whether a kernel faulted");
            for step in self.steps.iter_mut().filter(|step| step.slot.is_some()) {
                step.failure = Some(error.clone());
            }
        }
        self.spare.resize_with(RECORDS, Arc::default);
    }
}
