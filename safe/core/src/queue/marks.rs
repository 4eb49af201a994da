//! The driver events that a timeline keeps, each with the last tick that it covers.
//!
//! A wait for a tick takes the earliest event that covers it, and so waits for as little later work
//! as it can.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use kernarg_hal::backend;

/// This many of the latest events are kept even if the user has dropped them and nothing waits.
const LATEST: usize = 32;

/// The last tick that an event covers, and the event.
pub(super) type Marked = (u64, Arc<dyn backend::Event>);

#[derive(Default)]
pub(super) struct Marks {
    /// In order of tick, each with the user's handle if nothing else needs it. Any other is kept
    /// until it has completed.
    events: VecDeque<(Marked, Option<Weak<()>>)>,
    /// How many were left when they were last thinned out.
    left: usize,
}

impl Marks {
    pub(super) fn push(&mut self, marked: Marked, holder: Option<Weak<()>>) {
        self.events.push_back((marked, holder));
    }

    /// The earliest event that covers `tick`, which is then kept until it has completed.
    pub(super) fn covering(&mut self, tick: u64) -> Option<Marked> {
        let index = self.events.partition_point(|((at, _), _)| *at < tick);
        let (marked, holder) = self.events.get_mut(index)?;
        *holder = None;
        Some(marked.clone())
    }

    /// Drops those up to `tick`, which has run.
    pub(super) fn drop_up_to(&mut self, tick: u64) {
        let over = self.events.partition_point(|((at, _), _)| *at <= tick);
        self.events.drain(..over);
        self.left = self.left.min(self.events.len());
    }

    /// Drops the events that are of no more use, each time that their number has grown by half.
    pub(super) fn thin_out(&mut self, has_run: impl Fn(&Marked) -> bool) {
        if self.events.len() < self.left.max(LATEST) * 3 / 2 {
            return;
        }
        let over = self.events.partition_point(|(marked, _)| has_run(marked));
        self.events.drain(..over);
        let mut later = self.events.len();
        self.events.retain(|(_, holder)| {
            later -= 1;
            later < LATEST || holder.as_ref().is_none_or(|user| user.strong_count() > 0)
        });
        self.left = self.events.len();
    }
}
