//! Runs callbacks and wakers, which are the user's code and may block on each other or panic.
//!
//! One thread runs them while they are quick. Whenever a job is left waiting, a second thread stands
//! by, and joins in if no job has started for a moment. So the number of threads follows the number of
//! jobs that block, and no job waits for ever behind an unrelated one.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kernarg_hal::sync::lock;

/// How long jobs wait behind those that are running before another thread takes one.
const PATIENCE: Duration = Duration::from_millis(5);

type Job = Box<dyn FnOnce() + Send>;

/// A callback's place among those of its timeline. It waits for any that runs at its tick or before.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub(super) struct Turn {
    pub(super) timeline: u64,
    pub(super) tick: u64,
    pub(super) arrival: u64,
}

static STATE: Mutex<State> = Mutex::new(State {
    ready: VecDeque::new(),
    turns: BTreeMap::new(),
    running: 0,
    last_start: None,
    has_standby: false,
});

/// Tells the standby that there are new jobs.
static ARRIVED: Condvar = Condvar::new();

struct State {
    ready: VecDeque<(Option<Turn>, Job)>,
    /// The callbacks that have not ended, with the job of each that is not ready or running yet.
    turns: BTreeMap<Turn, Option<Job>>,
    running: usize,
    last_start: Option<Instant>,
    has_standby: bool,
}

/// Adds a job, which runs after a call of [`see_to_them`].
pub(super) fn submit(turn: Option<Turn>, job: Job) {
    let mut state = lock(&STATE);
    match turn {
        None => state.ready.push_back((None, job)),
        Some(turn) => {
            state.turns.insert(turn, Some(job));
            state.release_first(turn.timeline);
        }
    }
}

/// Makes sure that a thread will take the jobs that are ready. If none can be started, this one does.
pub(super) fn see_to_them() {
    ARRIVED.notify_one();
    let mut state = lock(&STATE);
    if !state.find_standby() {
        serve(state);
    }
}

impl State {
    /// Readies the first callback of `timeline`, unless it is ready or running already.
    fn release_first(&mut self, timeline: u64) {
        let from = Turn {
            timeline,
            tick: 0,
            arrival: 0,
        };
        if let Some((&turn, job)) = self.turns.range_mut(from..).next()
            && turn.timeline == timeline
        {
            self.ready.extend(job.take().map(|job| (Some(turn), job)));
        }
    }

    /// `false` means that jobs are ready, and no thread could be started for them.
    fn find_standby(&mut self) -> bool {
        if self.ready.is_empty() || self.has_standby {
            return true;
        }
        let thread = std::thread::Builder::new().name("kernarg-callbacks".into());
        self.has_standby = thread.spawn(stand_by).is_ok();
        self.has_standby
    }
}

fn stand_by() {
    let mut state = lock(&STATE);
    while state.running > 0
        && !state.ready.is_empty()
        && let Some(left) = (state.last_start).and_then(|at| PATIENCE.checked_sub(at.elapsed()))
    {
        let woken = ARRIVED.wait_timeout(state, left);
        (state, _) = woken.unwrap_or_else(PoisonError::into_inner);
    }
    state.has_standby = false;
    serve(state);
}

/// Runs jobs until none is ready.
fn serve(mut state: MutexGuard<'static, State>) {
    while let Some((turn, job)) = state.ready.pop_front() {
        state.running += 1;
        state.last_start = Some(Instant::now());
        state.find_standby();
        drop(state);
        run_contained(job);
        state = lock(&STATE);
        state.running -= 1;
        if let Some(turn) = turn {
            state.turns.remove(&turn);
            state.release_first(turn.timeline);
        }
    }
}

/// Runs a job and swallows its panic, which the hook has reported, so that the others still run.
fn run_contained(job: Job) {
    let mut outcome = catch_unwind(AssertUnwindSafe(job));
    // Dropping a payload may panic in turn, and without end.
    for _ in 0..4 {
        outcome = outcome.or_else(|payload| catch_unwind(AssertUnwindSafe(|| drop(payload))));
    }
    std::mem::forget(outcome);
}
