//! A queue on `CU_STREAM_PER_THREAD`, which is another stream on each thread.
//!
//! An event follows each command, and a thread that takes the queue over makes its own stream wait for that.

use std::sync::Mutex;
use std::thread::{self, ThreadId};

use kernarg_hal::Result;
use kernarg_hal::sync::lock;

use crate::{Event, EventFlags, Stream};

pub(super) struct Relay {
    /// After the latest command.
    event: Event,
    /// The thread that queued it.
    thread: Mutex<Option<ThreadId>>,
}

impl Relay {
    pub(super) fn new(stream: &Stream) -> Result<Self> {
        Ok(Self {
            event: Event::new(stream.context(), EventFlags::DISABLE_TIMING)?,
            thread: Mutex::default(),
        })
    }

    /// Runs `call`, which puts something on this thread's `stream`, in order with the other threads' calls.
    pub(super) fn pass<R>(&self, stream: &Stream, call: impl FnOnce() -> Result<R>) -> Result<R> {
        // That would tie another library's graph to work outside it.
        if stream.is_capturing()? {
            return call();
        }
        let here = Some(thread::current().id());
        if *lock(&self.thread) != here {
            stream.wait(&self.event)?;
        }
        let result = call()?;
        // A call that fails leaves nothing queued.
        stream
            .record(&self.event)
            .inspect_err(|_| drop(stream.synchronize()))?;
        *lock(&self.thread) = here;
        Ok(result)
    }

    /// Blocks until all the threads' commands have run.
    pub(super) fn finish(&self) -> Result<()> {
        self.event.synchronize()
    }
}
