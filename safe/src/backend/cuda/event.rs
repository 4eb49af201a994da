//! Events, and their reuse.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::backend::{self, downcast};
use crate::cuda::{Event, EventFlags, Stream};
use crate::error::{Result, bail};
use crate::sync::lock;

/// The most events that a pool keeps, which bounds the search for a free one.
const KEPT: usize = 128;

/// The events of one kind that a queue has recorded, oldest first. One that nothing else holds
/// any more is recorded again, complete or not: a stream's wait is for the recording that it saw.
pub(super) struct Pool {
    flags: EventFlags,
    events: Mutex<VecDeque<Arc<Event>>>,
}

impl Pool {
    pub(super) fn new(flags: EventFlags) -> Self {
        let events = Mutex::default();
        Self { flags, events }
    }

    pub(super) fn record(&self, stream: &Stream) -> Result<Arc<Event>> {
        let mut events = lock(&self.events);
        let free = events
            .iter_mut()
            .position(|event| Arc::get_mut(event).is_some());
        let event = match free.and_then(|index| events.remove(index)) {
            Some(event) => event,
            None => Arc::new(Event::new(stream.context(), self.flags)?),
        };
        stream.record(&event)?;
        if events.len() == KEPT {
            events.pop_front();
        }
        events.push_back(event.clone());
        Ok(event)
    }
}

impl backend::Event for Event {
    fn is_complete(&self) -> Result<bool> {
        Event::is_complete(self)
    }

    fn wait(&self) -> Result<()> {
        self.synchronize()
    }

    fn since(&self, earlier: &dyn backend::Event) -> Result<Duration> {
        match downcast::<Self>(earlier) {
            Some(earlier) => self.elapsed_since(earlier),
            None => bail!(WrongDevice, "the earlier event is not a CUDA event"),
        }
    }
}
