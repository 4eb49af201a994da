//! Events, and their reuse.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kernarg_hal::backend::{Purpose, downcast, sleep_until};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail};

use crate::{EventFlags, Stream};

/// The most events that a pool keeps, which bounds the search for a free one.
const KEPT: usize = 128;

pub(super) struct Event {
    pub(super) raw: crate::Event,
    /// Whether a wait polls it and sleeps between. The driver's own way to sleep, `BLOCKING_SYNC`,
    /// makes recording block once 56 such events are pending.
    sleeps: bool,
}

impl Event {
    /// Another library's event, which is waited for as its flags say.
    pub(super) fn foreign(raw: crate::Event) -> Self {
        Self { raw, sleeps: false }
    }
}

/// The events of one kind that a queue has recorded, oldest first. One that nothing else holds
/// any more is recorded again, complete or not: a stream's wait is for the recording that it saw.
pub(super) struct EventCache {
    purpose: Purpose,
    flags: EventFlags,
    events: Mutex<VecDeque<Arc<Event>>>,
}

impl EventCache {
    pub(super) fn new(purpose: Purpose, timing: bool) -> Self {
        let mut flags = EventFlags::empty();
        flags.set(EventFlags::DISABLE_TIMING, !timing);
        Self {
            purpose,
            flags,
            events: Mutex::default(),
        }
    }

    pub(super) fn record(&self, stream: &Stream) -> Result<Arc<Event>> {
        let mut events = lock(&self.events);
        let free = events
            .iter_mut()
            .position(|event| Arc::get_mut(event).is_some());
        let event = match free.and_then(|index| events.remove(index)) {
            Some(event) => event,
            None => Arc::new(Event {
                raw: crate::Event::new(stream.context(), self.flags)?,
                sleeps: self.purpose == Purpose::User,
            }),
        };
        stream.record(&event.raw)?;
        if events.len() == KEPT {
            events.pop_front();
        }
        events.push_back(event.clone());
        Ok(event)
    }
}

impl backend::Event for Event {
    fn is_complete(&self) -> Result<bool> {
        let _relaxed = self.raw.context().relax();
        self.raw.is_complete()
    }

    fn wait(&self) -> Result<()> {
        let _relaxed = self.raw.context().relax();
        if self.sleeps {
            sleep_until(|| self.raw.is_complete())?;
        }
        self.raw.synchronize()
    }

    fn since(&self, earlier: &dyn backend::Event) -> Result<Duration> {
        match downcast::<Self>(earlier) {
            Some(earlier) => self.raw.elapsed_since(&earlier.raw),
            None => bail!(WrongDevice, "the earlier event is not a CUDA event"),
        }
    }
}
