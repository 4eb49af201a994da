//! Finds out when events complete, for futures, callbacks and time-outs.
//!
//! The drivers' own callbacks may never come, and may not call the driver, so they are not used.
//! A few threads each sleep on a queue's earliest event, and one more polls those of any further
//! queues. None of them runs the user's code, and each ends when it has nothing to watch.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, error};

use super::Timeline;
use super::callbacks::{self, Turn};

const SLEEPERS: usize = 4;
/// The least time from one round of polling to the next.
const INTERVAL: Duration = Duration::from_micros(500);

pub(super) type Action = Box<dyn FnOnce(Result<()>) + Send>;

/// A timeline's id, and a tick of it.
type Point = (u64, u64);
type Target = (Point, Arc<dyn backend::Event>);

static STATE: Mutex<State> = Mutex::new(State {
    waiting: BTreeMap::new(),
    arrivals: 0,
    slept_on: Vec::new(),
    is_polling: false,
});

struct State {
    /// By point, then by order of arrival.
    waiting: BTreeMap<(Point, u64), Watch>,
    arrivals: u64,
    slept_on: Vec<Point>,
    is_polling: bool,
}

pub(super) struct Watch {
    pub(super) timeline: Arc<Timeline>,
    pub(super) tick: u64,
    pub(super) event: Arc<dyn backend::Event>,
    /// Whether the action takes turns with the timeline's others.
    pub(super) in_turn: bool,
    pub(super) action: Action,
}

impl Watch {
    /// Has the action run on another thread once the event has completed.
    pub(super) fn start(self) -> Result<()> {
        let point = (self.timeline.id, self.tick);
        let mut state = lock(&STATE);
        let is_first = state.first(point.0).is_none_or(|(first, _)| point < first);
        if is_first && !state.is_slept_on(point) {
            let refused = |e| error!(OutOfMemory, "cannot start a thread to watch an event: {e}");
            let thread = std::thread::Builder::new().name("kernarg-events".into());
            if state.slept_on.len() < SLEEPERS {
                let target = (point, self.event.clone());
                thread.spawn(|| sleep(target)).map_err(refused)?;
                state.slept_on.push(point);
            } else if !state.is_polling {
                thread.spawn(poll).map_err(refused)?;
                state.is_polling = true;
            }
        }
        state.arrivals += 1;
        let key = (point, state.arrivals);
        state.waiting.insert(key, self);
        Ok(())
    }

    fn run(self, failure: Option<crate::Error>) {
        let outcome = failure.map_or_else(|| self.event.wait(), Err);
        let outcome = outcome.map(|()| self.timeline.complete(self.tick));
        // The action may end the process, and no driver call should race with that.
        drop((self.event, self.timeline));
        (self.action)(outcome);
    }
}

impl State {
    /// The earliest that is watched of timeline `id`.
    fn first(&self, id: u64) -> Option<Target> {
        self.first_from(id).filter(|(point, _)| point.0 == id)
    }

    /// As [`Self::first`], or of the next timeline that has any.
    fn first_from(&self, id: u64) -> Option<Target> {
        let (&(point, _), watch) = self.waiting.range(((id, 0), 0)..).next()?;
        Some((point, watch.event.clone()))
    }

    fn is_slept_on(&self, (id, tick): Point) -> bool {
        self.slept_on.iter().any(|at| at.0 == id && at.1 <= tick)
    }

    /// Hands over the actions up to `point`, whose event has ended with `outcome`. Returns the
    /// timeline's next event, unless a thread sleeps on that.
    fn deliver(&mut self, point: Point, outcome: &Result<()>) -> Option<Target> {
        let due = ((point.0, 0), 0)..=(point, u64::MAX);
        while let Some((&key, _)) = self.waiting.range(due.clone()).next() {
            let watch = self.waiting.remove(&key)?;
            let failure = outcome.clone().err().filter(|_| key.0 == point);
            let turn = watch.in_turn.then_some(Turn {
                timeline: point.0,
                tick: watch.tick,
                arrival: key.1,
            });
            callbacks::submit(turn, Box::new(|| watch.run(failure)));
        }
        self.first(point.0)
            .filter(|(next, _)| !self.is_slept_on(*next))
    }
}

fn sleep(first: Target) {
    let mut next = Some(first);
    while let Some((point, event)) = next {
        let outcome = event.wait();
        drop(event);
        let mut state = lock(&STATE);
        state.slept_on.retain(|at| *at != point);
        next = state.deliver(point, &outcome);
        state.slept_on.extend(next.iter().map(|(point, _)| point));
        drop(state);
        callbacks::see_to_them();
    }
}

fn poll() {
    loop {
        let (start, mut state) = (Instant::now(), lock(&STATE));
        let firsts = std::iter::successors(state.first_from(0), |(point, _)| {
            state.first_from(point.0 + 1)
        });
        let targets = Vec::from_iter(firsts.filter(|(point, _)| !state.is_slept_on(*point)));
        state.is_polling = !targets.is_empty();
        drop(state);
        if targets.is_empty() {
            return;
        }
        let mut idle = start.elapsed();
        for target in targets {
            let mut next = Some(target);
            while let Some((point, event)) = next {
                let start = Instant::now();
                let outcome = event.is_complete();
                drop(event);
                if matches!(outcome, Ok(false)) {
                    idle += start.elapsed();
                    break;
                }
                next = lock(&STATE).deliver(point, &outcome.map(drop));
                callbacks::see_to_them();
            }
        }
        // However many queues there are, polling in vain takes a small part of one core.
        std::thread::sleep((idle * 8).clamp(INTERVAL, 100 * INTERVAL));
    }
}
