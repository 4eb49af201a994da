//! Threads that sleep on events, for futures, callbacks and time-outs.
//!
//! The drivers' own callbacks may never come, and may not call the driver, so they are not used.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use super::Timeline;
use crate::backend;
use crate::error::{Result, error};
use crate::sync::lock;

type Action = Box<dyn FnOnce(Result<()>) + Send>;

#[derive(Default)]
pub(super) struct Watcher(Mutex<State>);

#[derive(Default)]
struct State {
    /// By tick, then by order of arrival.
    waiting: BTreeMap<(u64, u64), (Arc<dyn backend::Event>, Action)>,
    arrivals: u64,
    /// The tick that each thread is at.
    threads: Vec<u64>,
}

impl Timeline {
    /// Runs `action` on another thread once `event`, which is at `tick`, has completed.
    pub(super) fn watch(
        self: &Arc<Self>,
        tick: u64,
        event: Arc<dyn backend::Event>,
        action: Action,
    ) -> Result<()> {
        let mut state = lock(&self.watcher.0);
        // A thread that sleeps on a later tick would be late for this one.
        if state.threads.iter().all(|&at| at > tick) {
            let timeline = self.clone();
            std::thread::Builder::new()
                .name("kernarg-events".into())
                .spawn(move || timeline.serve(tick))
                .map_err(|e| error!(OutOfMemory, "cannot start a thread to watch an event: {e}"))?;
            state.threads.push(tick);
        }
        state.arrivals += 1;
        let key = (tick, state.arrivals);
        state.waiting.insert(key, (event, action));
        Ok(())
    }

    fn serve(&self, mut at: u64) {
        loop {
            let mut state = lock(&self.watcher.0);
            if let Some(index) = state.threads.iter().position(|&other| other == at) {
                state.threads.swap_remove(index);
            }
            let Some(((tick, _), (event, action))) = state.waiting.pop_first() else {
                return;
            };
            at = tick;
            state.threads.push(at);
            drop(state);

            let result = event.wait().map(|()| self.complete(tick));
            // The action may end the process, and no driver call should race with that.
            drop(event);
            // The panic hook has reported it, and the other actions must still run.
            let _ = catch_unwind(AssertUnwindSafe(|| action(result)));
        }
    }
}
