//! Events, and the failures that only they tell of.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kernarg_hal::backend::{Purpose, downcast, sleep_until};
use kernarg_hal::sync::lock;
use kernarg_hal::{Explain, Result, backend, error};

use crate as cl;
use crate::Implementation;

pub(super) struct Event {
    pub(super) event: cl::Event,
    purpose: Purpose,
    /// What its queue waits for, and how many of those came before it. Another library's event has
    /// no queue of ours.
    awaited: Option<(Arc<Awaited>, usize)>,
}

impl Event {
    pub(super) fn recorded(event: cl::Event, purpose: Purpose, awaited: &Arc<Awaited>) -> Self {
        Self {
            event,
            purpose,
            awaited: Some((awaited.clone(), awaited.count())),
        }
    }

    pub(super) fn foreign(event: cl::Event) -> Self {
        Self {
            event,
            purpose: Purpose::User,
            awaited: None,
        }
    }

    pub(super) fn is_foreign(&self) -> bool {
        self.awaited.is_none()
    }

    fn check_awaited(&self) -> Result<()> {
        let awaited = self.awaited.as_ref();
        awaited.map_or(Ok(()), |(awaited, count)| awaited.check_first(*count))
    }
}

impl backend::Event for Event {
    fn is_complete(&self) -> Result<bool> {
        let complete = self.event.is_complete()?;
        if complete && self.purpose == Purpose::User {
            // After a fault NVIDIA calls every event complete, and only a wait tells.
            self.event.wait()?;
        }
        self.check_awaited().map(|()| complete)
    }

    fn has_run(&self) -> bool {
        let awaited = self.awaited.as_ref();
        awaited.is_none_or(|(awaited, count)| awaited.have_run(*count))
            && self.event.is_complete().unwrap_or(false)
            && self.event.wait().is_ok()
    }

    fn wait(&self) -> Result<()> {
        let spins = self.event.context().platform().implementation() == Implementation::Nvidia;
        if spins && self.purpose == Purpose::User {
            sleep_until(|| self.event.is_complete())?;
        }
        self.event.wait()?;
        self.check_awaited()
    }

    fn since(&self, earlier: &dyn backend::Event) -> Result<Duration> {
        let earlier = downcast::<Self>(earlier)
            .ok_or_else(|| error!(WrongDevice, "the earlier event is not OpenCL's"))?;
        Ok(self
            .event
            .times()?
            .ended
            .saturating_sub(earlier.event.times()?.ended))
    }
}

/// The foreign events that a queue waits for. If one fails, so do the commands behind it, but
/// neither `clFinish` nor a marker that is queued afterwards tells.
#[derive(Default)]
pub(super) struct Awaited(Mutex<List>);

#[derive(Default)]
struct List {
    /// In the queue's order.
    events: VecDeque<Arc<dyn backend::Event>>,
    forgotten: usize,
}

impl List {
    /// Forgets the first, if it is among the queue's first `count` and `has_ended`.
    fn forget(
        &mut self,
        count: usize,
        has_ended: impl FnOnce(&dyn backend::Event) -> bool,
    ) -> bool {
        let first = self.events.front().filter(|_| self.forgotten < count);
        let is_over = first.is_some_and(|event| has_ended(&**event));
        if is_over {
            self.events.pop_front();
            self.forgotten += 1;
        }
        is_over
    }
}

impl Awaited {
    pub(super) fn add(&self, event: &Arc<dyn backend::Event>) {
        lock(&self.0).events.push_back(event.clone());
    }

    /// How many there have ever been.
    fn count(&self) -> usize {
        let list = lock(&self.0);
        list.forgotten + list.events.len()
    }

    /// Whether the first `count` have ended, and none has a failure to report.
    fn have_run(&self, count: usize) -> bool {
        let mut list = lock(&self.0);
        while list.forget(count, |event| event.has_run()) {}
        list.forgotten >= count
    }

    /// Forgets those that have ended, up to one that has not, and reports a failure once.
    pub(super) fn check(&self) -> Result<()> {
        self.check_first(usize::MAX)
    }

    /// As [`Self::check`], for the first `count`.
    fn check_first(&self, count: usize) -> Result<()> {
        let (mut list, mut outcome) = (lock(&self.0), Ok(()));
        while list.forget(count, |event| {
            event.is_complete().unwrap_or_else(|error| {
                outcome = Err(error.context("an event that the queue waited for"));
                true
            })
        }) {}
        outcome
    }
}
