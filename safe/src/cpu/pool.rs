//! The threads that help a device's queues with large commands.

use std::mem::{forget, transmute};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use kernarg_hal::sync::lock;

/// Kernels keep their arrays on the stack, several times over in an unoptimised build.
const STACK_BYTES: usize = 32 << 20;

/// Starts a thread that can run kernels.
pub(super) fn spawn(
    name: &str,
    run: impl FnOnce() + Send + 'static,
) -> std::io::Result<JoinHandle<()>> {
    let builder = thread::Builder::new().name(name.to_owned());
    builder.stack_size(STACK_BYTES).spawn(run)
}

/// Calls `run` with `bytes` of stack to spare, on a new thread if those of [`spawn`] may lack them.
pub(super) fn with_stack(bytes: usize, run: impl FnOnce() + Send) -> std::io::Result<()> {
    if bytes <= STACK_BYTES / 2 {
        run();
        return Ok(());
    }
    let builder = thread::Builder::new().stack_size(STACK_BYTES + bytes);
    thread::scope(|scope| builder.spawn_scoped(scope, run).map(drop))
}

pub(super) fn wait<'a, T>(signal: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
    signal.wait(guard).unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Pool {
    threads: usize,
    board: Arc<Board>,
    helpers: OnceLock<Vec<JoinHandle<()>>>,
}

#[derive(Default)]
struct Board {
    state: Mutex<State>,
    posted: Condvar,
    left: Condvar,
}

#[derive(Default)]
struct State {
    tasks: Vec<Task>,
    posts: u64,
    closing: bool,
}

struct Task {
    id: u64,
    run: &'static (dyn Fn() + Sync),
    /// How many more helpers may join, and how many are running it.
    wanted: usize,
    running: usize,
}

impl Pool {
    /// A pool in which up to `threads` run a task, the one that brings it included.
    pub(super) fn new(threads: usize) -> Self {
        Self {
            threads,
            board: Arc::default(),
            helpers: OnceLock::new(),
        }
    }

    pub(super) fn threads(&self) -> usize {
        self.threads
    }

    /// Calls `run` here and on idle helpers, on at most `parts` threads in all. Each call takes work
    /// until none is left, and must not unwind.
    pub(super) fn share(&self, parts: u64, run: &(dyn Fn() + Sync)) {
        let wanted = parts.min(self.threads as u64).saturating_sub(1) as usize;
        if wanted == 0 {
            return run();
        }
        self.helpers.get_or_init(|| {
            let boards = (1..self.threads).map(|_| self.board.clone());
            // With fewer helpers than cores, the work is still done.
            Vec::from_iter(boards.flat_map(|board| spawn("kernarg-helper", move || board.help())))
        });
        let mut state = lock(&self.board.state);
        state.posts += 1;
        let id = state.posts;
        state.tasks.push(Task {
            id,
            // SAFETY: this function returns only after every helper has left the task.
            run: unsafe { transmute::<&(dyn Fn() + Sync), &'static (dyn Fn() + Sync)>(run) },
            wanted,
            running: 0,
        });
        drop(state);
        self.board.posted.notify_all();

        run();
        let mut state = lock(&self.board.state);
        while state.close(id).is_some_and(|task| task.running > 0) {
            state = wait(&self.board.left, state);
        }
        state.tasks.retain(|task| task.id != id);
    }
}

impl State {
    /// Lets no more helpers join a task, since one of its threads found no more work.
    fn close(&mut self, id: u64) -> Option<&mut Task> {
        let task = self.tasks.iter_mut().find(|task| task.id == id)?;
        task.wanted = 0;
        Some(task)
    }
}

impl Board {
    fn help(&self) {
        let mut state = lock(&self.state);
        while !state.closing {
            let Some(task) = state.tasks.iter_mut().find(|task| task.wanted > 0) else {
                state = wait(&self.posted, state);
                continue;
            };
            task.wanted -= 1;
            task.running += 1;
            let (id, run) = (task.id, task.run);
            drop(state);
            run();
            state = lock(&self.state);
            if let Some(task) = state.close(id) {
                task.running -= 1;
            }
            self.left.notify_all();
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let helpers = self.helpers.take().unwrap_or_default();
        if kernarg_hal::fork::check().is_err() {
            return forget(helpers);
        }
        lock(&self.board.state).closing = true;
        self.board.posted.notify_all();
        helpers.into_iter().for_each(|helper| drop(helper.join()));
    }
}
