//! A queue's row of the timeline.
//!
//! Each command lies between two events, and is written once they have completed. A driver gives only
//! the time from one event to another, so each start is measured from the end of the command before.
//! That chain is tied to the host's clock by two facts: a command starts after it was queued, and it
//! has ended when the host finds it complete.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use kernarg_hal::backend::{self, Event, Purpose};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, exit};

use super::file::{Batch, Phase, TraceFile};
use super::{Detail, Label, range};
use crate::Device;

/// A queue that nobody waits for looks for commands that have run each time it has this many more.
const BATCH: usize = 32;
/// How long the process's exit waits for commands that have yet to run.
const PATIENCE: Duration = Duration::from_secs(2);

static TRACKS: Mutex<Vec<Weak<Track>>> = Mutex::new(Vec::new());

pub(crate) struct Track {
    file: &'static TraceFile,
    name: String,
    row: u64,
    /// Whether the queue's events carry times.
    is_timed: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    pending: VecDeque<Pending>,
    /// The end of the last command that was written, and its place on the timeline.
    last: Option<(Arc<dyn Event>, Duration)>,
}

/// A command that is about to be queued.
pub(crate) struct Start {
    queued: Duration,
    event: Option<Arc<dyn Event>>,
}

/// A command that may not have run yet.
struct Pending {
    label: Label,
    queued: Duration,
    start: Arc<dyn Event>,
    end: Arc<dyn Event>,
}

impl Track {
    /// `None` if no timeline is being written.
    pub(crate) fn new(device: &Device, is_service: bool, is_timed: bool) -> Option<Arc<Self>> {
        static QUEUES: AtomicU64 = AtomicU64::new(1);
        let file = TraceFile::get()?;
        let name = match is_service {
            true => "kernarg's own queue".to_owned(),
            false => format!("queue {}", QUEUES.fetch_add(1, Ordering::Relaxed)),
        };
        let mut batch = file.batch();
        let track = Arc::new(Self {
            file,
            row: batch.add_row(&name, Some(&device.to_string())),
            name,
            is_timed,
            state: Mutex::default(),
        });
        batch.write();
        exit::call_first(close_all);
        let mut tracks = lock(&TRACKS);
        if tracks.len() == tracks.capacity() {
            tracks.retain(|track| track.strong_count() > 0);
            let live = tracks.len();
            tracks.reserve(live);
        }
        tracks.push(Arc::downgrade(&track));
        Some(track)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn record(&self, queue: &dyn backend::Queue) -> Option<Arc<dyn Event>> {
        self.is_timed.then(|| queue.record(Purpose::User).ok())?
    }

    /// Comes just before a command. As [`Self::end`], it puts an event on `queue`, which is this
    /// track's and is locked.
    #[cold]
    pub(crate) fn begin(&self, queue: &dyn backend::Queue) -> Start {
        Start {
            queued: self.file.now(),
            event: self.record(queue),
        }
    }

    /// Comes just after a command that was queued.
    #[cold]
    pub(crate) fn end(&self, queue: &dyn backend::Queue, start: Start, mut label: Label) {
        let ranges = range::open_names();
        if !ranges.is_empty() {
            label = label.with("ranges", Detail::Names(ranges));
        }
        let Start { queued, event } = start;
        let Some((start, end)) = event.zip(self.record(queue)) else {
            let mut batch = self.file.batch();
            batch.add(self.row, Phase::Instant, queued, &label);
            return batch.write();
        };
        let mut state = lock(&self.state);
        state.pending.push_back(Pending {
            label,
            queued,
            start,
            end,
        });
        if state.pending.len().is_multiple_of(BATCH) {
            drop(state);
            self.collect();
        }
    }

    /// Writes the commands that have run, and returns whether those were all.
    #[cold]
    pub(crate) fn collect(&self) -> bool {
        let (mut state, mut batch) = (lock(&self.state), self.file.batch());
        while state.pending.front().is_some_and(|next| next.end.has_run())
            && let Some(command) = state.pending.pop_front()
        {
            if self.place(&command, &mut state, &mut batch).is_err() {
                batch.add(self.row, Phase::Instant, command.queued, &command.label);
            }
        }
        batch.write();
        state.pending.is_empty()
    }

    fn place(&self, command: &Pending, state: &mut State, batch: &mut Batch<'_>) -> Result<()> {
        let latest_end = self.file.now();
        let duration = command.end.since(&*command.start)?;
        let mut start = command.queued;
        if let Some((last, last_end)) = &state.last {
            let measured = *last_end + command.start.since(&**last)?;
            start = (measured.min(latest_end.saturating_sub(duration)))
                .max(start)
                .max(*last_end);
        }
        batch.add(self.row, Phase::Lasts(duration), start, &command.label);
        state.last = Some((command.end.clone(), start + duration));
        Ok(())
    }

    /// Writes all the commands, with no time for those that have not run, and lets their events go.
    pub(crate) fn close(&self) {
        self.collect();
        let (state, mut batch) = (std::mem::take(&mut *lock(&self.state)), self.file.batch());
        for command in &state.pending {
            batch.add(self.row, Phase::Instant, command.queued, &command.label);
        }
        batch.write();
    }
}

/// At the process's exit, writes what is left of the queues that were not dropped.
fn close_all() {
    let tracks = std::mem::take(&mut *lock(&TRACKS));
    let start = Instant::now();
    for track in tracks.iter().filter_map(Weak::upgrade) {
        while !track.collect() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(1));
        }
        track.close();
    }
}
