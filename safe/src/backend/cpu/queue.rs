//! A queue is a thread that runs commands in order.

use std::ffi::c_void;
use std::mem::forget;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use smallvec::SmallVec;

use super::kernel::{Entry, Kernel};
use super::pool::{Pool, spawn};
use crate::backend::{self, Command, Geometry, Place, Purpose, downcast};
use crate::error::{Result, bail, error};

/// Submitting blocks while this many commands are waiting.
const DEPTH: usize = 1024;

/// Threads share a copy or a fill in parts of this many bytes.
const PART: usize = 1 << 20;

#[expect(clippy::large_enum_variant, reason = "a launch must not allocate")]
enum Task {
    Launch(Entry, Geometry, SmallVec<[u8; 256]>),
    Copy {
        from: Place,
        to: Place,
        bytes: usize,
    },
    Fill {
        to: Place,
        pattern: [u8; 4],
        bytes: usize,
    },
    Signal(Arc<Event>),
    Await(Arc<dyn backend::Event>),
}

pub(super) struct Queue(Option<(SyncSender<Task>, JoinHandle<()>)>);

impl Queue {
    pub(super) fn new(pool: Arc<Pool>) -> Result<Self> {
        let (sender, tasks) = sync_channel::<Task>(DEPTH);
        // SAFETY: `submit`'s caller keeps each command's memory alive until it has run.
        let serve = move || tasks.iter().for_each(|task| unsafe { task.run(&pool) });
        match spawn("kernarg-queue", serve) {
            Ok(thread) => Ok(Self(Some((sender, thread)))),
            Err(cause) => bail!(OutOfMemory, "cannot start a thread for the queue: {cause}"),
        }
    }

    fn send(&self, task: Task) -> Result<()> {
        let sent = self
            .0
            .as_ref()
            .and_then(|(sender, _)| sender.send(task).ok());
        sent.ok_or_else(|| error!(DeviceLost, "the queue's thread has ended"))
    }
}

impl backend::Queue for Queue {
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()> {
        self.send(match *command {
            Command::Launch(launch) => match downcast::<Kernel>(launch.kernel) {
                Some(kernel) => Task::Launch(kernel.entry, launch.geometry, launch.bytes.into()),
                None => bail!(WrongDevice, "this kernel was not made for the cpu device"),
            },
            Command::Copy { from, to, bytes } => Task::Copy { from, to, bytes },
            Command::Fill { to, pattern, bytes } => Task::Fill {
                to: Place::Device(to),
                pattern: std::array::from_fn(|index| pattern[index % pattern.len()]),
                bytes,
            },
        })
    }

    fn record(&self, _: Purpose) -> Result<Arc<dyn backend::Event>> {
        let event = Arc::new(Event::default());
        self.send(Task::Signal(event.clone()))?;
        Ok(event)
    }

    fn wait_for(&self, event: &Arc<dyn backend::Event>) -> Result<bool> {
        // Another runtime's event can fail, which only the host could report.
        let ours = downcast::<Event>(&**event).is_some();
        if ours {
            self.send(Task::Await(event.clone()))?;
        }
        Ok(ours)
    }

    fn finish(&self) -> Result<()> {
        self.record(Purpose::Ordering)?.wait()
    }

    fn handle(&self) -> *mut c_void {
        ptr::null_mut()
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        match self.0.take() {
            Some((sender, thread)) if crate::fork::check().is_ok() => {
                drop(sender);
                drop(thread.join());
            }
            // A forked child has no such thread.
            parts => forget(parts),
        }
    }
}

fn pointer(place: Place) -> *mut u8 {
    match place {
        Place::Device(address) => ptr::with_exposed_provenance_mut(address.pointer() as usize),
        Place::Pinned(pointer) | Place::Pageable(pointer) => pointer,
    }
}

/// Calls `each` with the start and length of every part of `bytes`, on several threads.
fn in_parts(pool: &Pool, bytes: usize, each: impl Fn(usize, usize) + Sync) {
    let next = AtomicUsize::new(0);
    pool.share(bytes.div_ceil(PART) as u64, &|| {
        let starts = std::iter::repeat_with(|| next.fetch_add(PART, Relaxed));
        for start in starts.take_while(|&start| start < bytes) {
            each(start, PART.min(bytes - start));
        }
    });
}

impl Task {
    /// # Safety
    /// The memory that the task names is live.
    unsafe fn run(self, pool: &Pool) {
        match self {
            // SAFETY: the caller's promise; the portable layer matched arguments and kernel.
            Self::Launch(entry, geometry, bytes) => unsafe { entry.run(pool, geometry, &bytes) },
            Self::Copy { from, to, bytes } => in_parts(pool, bytes, |start, len| {
                // SAFETY: both ranges are live, and do not overlap.
                unsafe {
                    pointer(to.add(start)).copy_from_nonoverlapping(pointer(from.add(start)), len)
                };
            }),
            Self::Fill { to, pattern, bytes } => in_parts(pool, bytes, |start, len| {
                let first = pointer(to.add(start));
                // SAFETY: the range is live. Each copy doubles the part of it that is filled.
                unsafe {
                    let mut filled = len.min(pattern.len());
                    first.copy_from_nonoverlapping(pattern.as_ptr(), filled);
                    while filled < len {
                        let more = filled.min(len - filled);
                        first.add(filled).copy_from_nonoverlapping(first, more);
                        filled += more;
                    }
                }
            }),
            Self::Signal(event) => drop(event.0.set(Instant::now())),
            Self::Await(event) => drop(event.wait()),
        }
    }
}

/// When the queue reached the event.
#[derive(Default)]
struct Event(OnceLock<Instant>);

impl backend::Event for Event {
    fn is_complete(&self) -> Result<bool> {
        Ok(self.0.get().is_some())
    }

    fn wait(&self) -> Result<()> {
        self.0.wait();
        Ok(())
    }

    fn since(&self, earlier: &dyn backend::Event) -> Result<Duration> {
        match downcast::<Self>(earlier) {
            Some(earlier) => Ok(self.0.wait().saturating_duration_since(*earlier.0.wait())),
            None => bail!(WrongDevice, "the earlier event is not of the cpu device"),
        }
    }
}
