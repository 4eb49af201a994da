//! Events, which are completion signals.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kernarg_hal::backend::downcast;
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail};

use super::context::Context;
use crate::{Condition, Signal};

pub(super) struct Event {
    /// It is 0 from the event's completion on. Its queue holds it until then.
    pub(super) signal: Signal,
    context: Arc<Context>,
    /// ROCr lets only one waiter on a signal sleep, and the others spin.
    sleeper: Mutex<()>,
}

impl Event {
    pub(super) fn new(context: &Arc<Context>, signal: Signal) -> Self {
        Self {
            signal,
            context: context.clone(),
            sleeper: Mutex::new(()),
        }
    }
}

impl backend::Event for Event {
    fn is_complete(&self) -> Result<bool> {
        self.context.guard(|| Ok(self.signal.is_done()))
    }

    fn wait(&self) -> Result<()> {
        self.context.guard(|| {
            let _alone = lock(&self.sleeper);
            self.signal.wait(Condition::Equal(0))?;
            // A kernel that faults may still run to its end.
            crate::fault::check()
        })
    }

    fn since(&self, earlier: &dyn backend::Event) -> Result<Duration> {
        let Some(earlier) = downcast::<Self>(earlier) else {
            bail!(WrongDevice, "the earlier event is of another runtime");
        };
        let time = |event: &Self| self.context.gpu.agent.dispatch_time(&event.signal);
        // The later time goes first, so that ROCr maps both with one reading of the clocks.
        Ok(time(self)?.end.saturating_sub(time(earlier)?.end))
    }
}
