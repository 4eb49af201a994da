//! A queue is a thread that runs commands in order.

use std::collections::VecDeque;
use std::ffi::c_void;
use std::mem::forget;
use std::ptr;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kernarg_hal::backend::{Command, Geometry, Place, Purpose, downcast};
use kernarg_hal::sync::lock;
use kernarg_hal::{Result, backend, bail};
use smallvec::SmallVec;

use super::kernel::{HostKernel, Kernel};
use crate::workers::{self, STACK_BYTES, share};

/// The commands that there is room for from the start.
const ROOM: usize = 1024;
/// A launch blocks while this many commands are waiting, so that a loop of launches cannot fill the
/// host's memory. No other command does.
const DEPTH: usize = 1 << 16;

/// Threads share a copy or a fill in parts of this many bytes.
const PART: usize = 1 << 20;

#[expect(clippy::large_enum_variant, reason = "a launch must not allocate")]
enum Task {
    Launch(Arc<dyn HostKernel>, Geometry, SmallVec<[u8; 256]>),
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

pub(super) struct Queue {
    line: Arc<Line>,
    /// `None` only while the queue is dropped.
    thread: Option<JoinHandle<()>>,
}

/// The commands that wait for the thread.
#[derive(Default)]
struct Line {
    state: Mutex<State>,
    arrived: Condvar,
    shortened: Condvar,
}

#[derive(Default)]
struct State {
    tasks: VecDeque<Task>,
    /// Waking the thread is a system call, which is made only if it sleeps.
    is_asleep: bool,
    is_closed: bool,
}

fn wait<'a>(signal: &Condvar, guard: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
    signal.wait(guard).unwrap_or_else(PoisonError::into_inner)
}

fn poll(is_over: impl Fn() -> bool) {
    while !is_over() {
        thread::sleep(Duration::from_micros(50));
    }
}

impl Line {
    /// Blocks until there is a task. `None` once there will be no more.
    fn next(&self) -> Option<Task> {
        let mut state = lock(&self.state);
        while state.tasks.is_empty() && !state.is_closed {
            state.tasks.shrink_to(ROOM);
            state.is_asleep = true;
            state = wait(&self.arrived, state);
        }
        if state.tasks.len() == DEPTH {
            self.shortened.notify_all();
        }
        state.tasks.pop_front()
    }
}

impl Queue {
    pub(super) fn new() -> Result<Self> {
        let line = Arc::new(Line::default());
        lock(&line.state).tasks.reserve(ROOM);
        let served = line.clone();
        let serve = move || {
            if cfg!(windows) {
                workers::start();
            }
            while let Some(task) = served.next() {
                // SAFETY: `submit`'s caller keeps each command's memory alive until it has run.
                unsafe { task.run() };
            }
        };
        let builder = thread::Builder::new().name("kernarg-queue".to_owned());
        match builder.stack_size(STACK_BYTES).spawn(serve).map(Some) {
            Ok(thread) => {
                // There it and the workers might be unable to start later: see the drop.
                poll(|| !cfg!(windows) || lock(&line.state).is_asleep);
                Ok(Self { line, thread })
            }
            Err(cause) => bail!(OutOfMemory, "cannot start a thread for the queue: {cause}"),
        }
    }

    fn send(&self, task: Task) -> Result<()> {
        let mut state = lock(&self.line.state);
        while matches!(task, Task::Launch(..)) && state.tasks.len() >= DEPTH {
            state = wait(&self.line.shortened, state);
        }
        if state.tasks.try_reserve(1).is_err() {
            bail!(OutOfMemory, "the host has no room for another command");
        }
        state.tasks.push_back(task);
        let is_asleep = std::mem::take(&mut state.is_asleep);
        drop(state);
        if is_asleep {
            self.line.arrived.notify_one();
        }
        Ok(())
    }
}

impl backend::Queue for Queue {
    unsafe fn submit(&self, command: &Command<'_>) -> Result<()> {
        self.send(match *command {
            Command::Launch(launch) => match downcast::<Kernel>(launch.kernel) {
                Some(kernel) => {
                    kernel.code.prepare(launch.geometry, launch.bytes);
                    Task::Launch(kernel.code.clone(), launch.geometry, launch.bytes.into())
                }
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
        match self.thread.take() {
            Some(thread) if kernarg_hal::fork::check().is_ok() => {
                lock(&self.line.state).is_closed = true;
                self.line.arrived.notify_one();
                // Windows drops a thread's locals under a lock, without which no other thread starts or ends.
                if cfg!(windows) {
                    poll(|| thread.is_finished());
                } else {
                    drop(thread.join());
                }
            }
            // A forked child has no such thread.
            thread => forget((thread, self.line.clone())),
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
fn in_parts(bytes: usize, each: impl Fn(usize, usize) + Sync) {
    let next = AtomicUsize::new(0);
    share(bytes.div_ceil(PART), &|| {
        let starts = std::iter::repeat_with(|| next.fetch_add(PART, Relaxed));
        for start in starts.take_while(|&start| start < bytes) {
            each(start, PART.min(bytes - start));
        }
    });
}

impl Task {
    /// # Safety
    /// The memory that the task names is live.
    unsafe fn run(self) {
        match self {
            // SAFETY: the caller's promise; the portable layer matched arguments and kernel.
            Self::Launch(kernel, geometry, bytes) => unsafe { kernel.run(geometry, &bytes) },
            Self::Copy { from, to, bytes } => in_parts(bytes, |start, len| {
                // SAFETY: both ranges are live, and do not overlap.
                unsafe {
                    pointer(to.add(start)).copy_from_nonoverlapping(pointer(from.add(start)), len)
                };
            }),
            Self::Fill { to, pattern, bytes } => in_parts(bytes, |start, len| {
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
