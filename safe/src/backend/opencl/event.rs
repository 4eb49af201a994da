//! Events, and the failures that only they tell of.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::backend::{self, Purpose, downcast};
use crate::error::{Result, error};
use crate::opencl::{self as cl, Implementation};
use crate::sync::lock;

pub(super) struct Event {
    pub(super) event: cl::Event,
    purpose: Purpose,
    /// What its queue waits for. Another library's event has no queue of ours.
    awaited: Option<Arc<Awaited>>,
}

impl Event {
    pub(super) fn recorded(event: cl::Event, purpose: Purpose, awaited: &Arc<Awaited>) -> Self {
        Self {
            event,
            purpose,
            awaited: Some(awaited.clone()),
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
        self.awaited.as_deref().map_or(Ok(()), Awaited::check)
    }

    /// Polls at intervals of an eighth of the wait so far, or a millisecond if that is less.
    fn sleep(&self) -> Result<()> {
        let start = Instant::now();
        while !self.event.is_complete()? {
            match start.elapsed() {
                waited if waited < Duration::from_micros(200) => std::thread::yield_now(),
                waited => std::thread::sleep((waited / 8).min(Duration::from_millis(1))),
            }
        }
        Ok(())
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

    fn wait(&self) -> Result<()> {
        let spins = self.event.context().platform().implementation() == Implementation::Nvidia;
        if spins && self.purpose == Purpose::User {
            self.sleep()?;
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
pub(super) struct Awaited(Mutex<Vec<Arc<dyn backend::Event>>>);

impl Awaited {
    pub(super) fn add(&self, event: &Arc<dyn backend::Event>) {
        lock(&self.0).push(event.clone());
    }

    /// Forgets those that have ended, and reports a failure once.
    pub(super) fn check(&self) -> Result<()> {
        let mut outcome = Ok(());
        lock(&self.0).retain(|event| match event.is_complete() {
            Ok(complete) => !complete,
            Err(error) => {
                outcome = Err(error.context("an event that the queue waited for"));
                false
            }
        });
        outcome
    }
}
