//! A queue's log: the ring of words in device memory to which `#[kernel]`s append what they print.
//!
//! Each seal that follows a printing launch copies the ring's counters to the host. Once that copy has
//! run, the words up to its head are whole messages that no kernel touches. A wait fetches just those,
//! through a queue of the log's own, so that it does not stand behind later work. The next printing
//! launch gives their room back.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use kernarg_hal::backend::{Address, Command, MemoryKind, Place};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend};

use super::records::{DeviceRecords, lease};
use super::{QueueState, RecordEvent, Timeline};
use crate::Queue;
use crate::memory::Lease;

/// Where kernels find the parts of a log, in bytes. Each counter is a `u32`, and those that count
/// words do so modulo 2^32.
#[derive(Debug)]
pub struct LogLayout;

impl LogLayout {
    /// The words that kernels have asked for. A message fits if this is then at most
    /// [`Self::WORDS`] past the tail.
    pub const ASKED: usize = 0;
    /// The words of the messages that fitted.
    pub const HEAD: usize = 4;
    /// The words that the host has read. Kernels do not change it.
    pub const TAIL: usize = 8;
    /// The messages that did not fit, as two counters, the lower first.
    pub const DROPPED: usize = 16;
    /// The ring of `u64`s, in which word `n` lies at `n % WORDS`.
    pub const RING: usize = 64;
    /// The words in the ring, a power of two.
    pub const WORDS: u32 = 1 << 21;
    /// The size of it all.
    pub const BYTES: usize = Self::RING + 8 * Self::WORDS as usize;
}

/// Shows the words of whole messages, and how many more were dropped. It must not unwind, and
/// fails if a message cannot be formatted.
pub type Printer = fn(words: &[u64], dropped: u64) -> Result<()>;

/// The most words that one copy brings to the host.
const CHUNK: usize = 8 << 10;

pub(crate) struct Log {
    timeline: Arc<Timeline>,
    printer: Printer,
    /// Held while messages are shown, so that they stay in order and no wait returns before them.
    reader: Mutex<Reader>,
    progress: Mutex<Progress>,
    /// Kept until the queue has been drained, since its kernels' uses are not noted.
    memory: DeviceRecords,
}

struct Reader {
    queue: Arc<QueueState>,
    chunk: Lease,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Counters {
    head: u32,
    dropped: u64,
}

#[derive(Default)]
struct Progress {
    /// Where the next seal copies the counters to, if a printing launch has followed the last.
    unsealed: Option<Lease>,
    /// The copies that are under way, each with the tick of its seal.
    sealed: VecDeque<(u64, Lease)>,
    /// Those of the latest copy that has run.
    written: Counters,
    shown: Counters,
    /// What the next launch finds at [`LogLayout::TAIL`].
    tail: u32,
}

/// What a printing launch needs ahead of its queue's lock. It is dropped under no lock.
pub(crate) struct LogTicket {
    log: Arc<Log>,
    counters: Option<Lease>,
}

/// The logs that a queue's waits show: its own, and those of the queues that it has waited for.
#[derive(Default)]
pub(super) struct Logs {
    any: AtomicBool,
    list: Mutex<Vec<Weak<Log>>>,
}

impl Queue {
    /// The queue's log, which the first call makes.
    pub(crate) fn log(&self, printer: Printer) -> Result<Arc<Log>> {
        kernarg_hal::fork::check()?;
        let timeline = self.timeline();
        if let Some(log) = &lock(&timeline.state).log {
            return Ok(log.clone());
        }
        let new = Arc::new(Log {
            timeline: timeline.clone(),
            printer,
            reader: Mutex::new(Reader {
                queue: QueueState::service(self.device())?,
                chunk: lease(self, MemoryKind::Pinned, 8 * CHUNK)?,
            }),
            progress: Mutex::default(),
            memory: DeviceRecords::with_zeros(self, LogLayout::BYTES, LogLayout::RING)?,
        });
        let mut state = lock(&timeline.state);
        let log = state.log.get_or_insert_with(|| new.clone());
        timeline.logs.add(Arc::downgrade(log));
        Ok(log.clone())
    }
}

impl Log {
    pub(crate) fn address(&self) -> Address {
        self.memory.first
    }

    /// `queue` is the log's.
    pub(crate) fn ticket(self: &Arc<Self>, queue: &Queue) -> Result<LogTicket> {
        kernarg_hal::fork::check()?;
        self.catch_up();
        let counters = lease(queue, MemoryKind::Pinned, LogLayout::RING)?;
        // SAFETY: pinned memory is leased idle, and this is that long.
        unsafe { host(&counters).write_bytes(u8::MAX, LogLayout::RING) };
        Ok(LogTicket {
            log: self.clone(),
            counters: Some(counters),
        })
    }

    pub(super) fn is_unsealed(&self) -> bool {
        lock(&self.progress).unsealed.is_some()
    }

    /// Queues the copy of the counters, if they may have changed.
    ///
    /// # Safety
    /// `queue` is the log's, whose state is locked at `tick`.
    pub(super) unsafe fn seal(&self, queue: &dyn backend::Queue, tick: u64) {
        let Some(counters) = lock(&self.progress).unsealed.take() else {
            return;
        };
        let copy = Command::Copy {
            from: Place::Device(self.address()),
            to: Place::Pinned(host(&counters)),
            bytes: LogLayout::RING,
        };
        // SAFETY: both ends are that long, and the lease is kept until `tick` has run.
        if let Err(error) = unsafe { queue.submit(&copy) } {
            warn(&error);
        }
        lock(&self.progress).sealed.push_back((tick, counters));
    }

    /// Reads the copies of the counters that have run.
    fn catch_up(&self) {
        let has_run = |(tick, _): &(u64, Lease)| self.timeline.has_run(*tick);
        loop {
            let mut progress = lock(&self.progress);
            if !progress.sealed.front().is_some_and(has_run) {
                return;
            }
            let first = progress.sealed.pop_front();
            if let Some((_, copy)) = &first {
                // SAFETY: the lease holds the counters, aligned, and nothing writes it any more.
                let counters = unsafe {
                    Counters {
                        head: host(copy).add(LogLayout::HEAD).cast::<u32>().read(),
                        dropped: host(copy).add(LogLayout::DROPPED).cast::<u64>().read(),
                    }
                };
                // A copy that failed has left what the ticket put there.
                if counters.dropped != u64::MAX {
                    progress.written = counters;
                }
            }
            // Dropping the lease may free memory, which must happen under no lock.
            drop(progress);
        }
    }

    fn show(&self) -> Result<()> {
        self.catch_up();
        let reader = lock(&self.reader);
        let Progress { written, shown, .. } = *lock(&self.progress);
        if written == shown {
            return Ok(());
        }
        match reader.fetch(&self.memory, shown.head, written.head) {
            Ok(words) => {
                let outcome = (self.printer)(&words, written.dropped.saturating_sub(shown.dropped));
                lock(&self.progress).shown = written;
                outcome
            }
            Err(error) => {
                warn(&error);
                Ok(())
            }
        }
    }
}

impl Reader {
    /// The words from `start` to `end`, which no kernel writes.
    fn fetch(&self, log: &DeviceRecords, start: u32, end: u32) -> Result<Vec<u64>> {
        let count = end.wrapping_sub(start).min(LogLayout::WORDS);
        let mut words = crate::transfer::zeroed_vec::<u64>(count as usize)?;
        let (ring, timeline) = (LogLayout::WORDS as usize, &self.queue.timeline);
        let (mut at, mut rest) = (start as usize % ring, &mut words[..]);
        while !rest.is_empty() {
            let (part, after) = rest.split_at_mut(rest.len().min(CHUNK).min(ring - at));
            let copy = Command::Copy {
                from: Place::Device(log.first.add(LogLayout::RING + 8 * at)),
                to: Place::Pinned(host(&self.chunk)),
                bytes: size_of_val(part),
            };
            let accesses = [log.memory.uses.whole(false), self.chunk.uses.whole(true)];
            // SAFETY: both ends are that long, and the accesses keep them alive.
            let submit = || unsafe { self.queue.raw.submit(&copy) };
            timeline.wait(timeline.enqueue(
                accesses.into_iter(),
                RecordEvent::IfShared,
                submit,
            )?)?;
            // SAFETY: the copy has put that many words in the chunk, which is aligned.
            part.copy_from_slice(unsafe {
                std::slice::from_raw_parts(host(&self.chunk).cast(), part.len())
            });
            (at, rest) = ((at + part.len()) % ring, after);
        }
        Ok(words)
    }
}

impl LogTicket {
    /// Comes just before a command that may print. Gives it the room of what has been shown.
    ///
    /// # Safety
    /// `queue` is the log's, whose state is locked at the command's tick.
    pub(crate) unsafe fn redeem(&mut self, queue: &dyn backend::Queue) -> Result<()> {
        let mut progress = lock(&self.log.progress);
        if progress.unsealed.is_none() {
            progress.unsealed = self.counters.take();
        }
        let (tail, shown) = (progress.tail, progress.shown.head);
        // Queueing may block, and a wait for earlier work must not.
        drop(progress);
        if tail == shown {
            return Ok(());
        }
        let at = |offset| self.log.address().add(offset);
        // SAFETY: the counters are this device's memory, which is kept until the queue is drained.
        unsafe {
            queue.submit(&Command::Copy {
                from: Place::Device(at(LogLayout::HEAD)),
                to: Place::Device(at(LogLayout::ASKED)),
                bytes: 4,
            })?;
            queue.submit(&Command::Fill {
                to: at(LogLayout::TAIL),
                pattern: &shown.to_ne_bytes(),
                bytes: 4,
            })?;
        }
        lock(&self.log.progress).tail = shown;
        Ok(())
    }
}

impl Logs {
    fn add(&self, log: Weak<Log>) {
        lock(&self.list).push(log);
        self.any.store(true, Ordering::Release);
    }

    /// Takes on the logs of a queue that this one waits for, ahead of those that it has.
    pub(super) fn follow(&self, other: &Self) {
        if other.any.load(Ordering::Acquire) {
            let logs = lock(&other.list).clone();
            let mut list = lock(&self.list);
            list.retain(|known| {
                known.strong_count() > 0 && !logs.iter().any(|log| log.ptr_eq(known))
            });
            list.splice(..0, logs);
            self.any.store(true, Ordering::Release);
        }
    }

    /// Shows what the work that has run has printed. It runs the user's code, so no lock may be held.
    pub(super) fn show(&self) -> Result<()> {
        thread_local!(static IS_SHOWING: Cell<bool> = const { Cell::new(false) });
        let mut outcome = Ok(());
        // The user's code may itself wait for a queue.
        if self.any.load(Ordering::Acquire) && !IS_SHOWING.replace(true) {
            let logs = lock(&self.list).clone();
            for log in logs.iter().flat_map(Weak::upgrade) {
                outcome = outcome.and(log.show());
            }
            IS_SHOWING.set(false);
        }
        outcome
    }
}

fn host(pinned: &Lease) -> *mut u8 {
    pinned.host.map_or(std::ptr::null_mut(), |at| at.as_ptr())
}

fn warn(error: &crate::Error) {
    tracing::warn!(target: "kernarg::launch", %error, "cannot read what a kernel printed");
}
