//! The pool of threads that helps the host with large copies and with the `cpu` device's kernels.
//!
//! A task takes only threads that are idle. So it never waits behind another, which may be a kernel
//! that runs until this one has ended.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The stack of a thread that runs kernels. It may have to lower one first, which recurses as deep as
/// the kernel nests.
pub(crate) const STACK_BYTES: usize = 32 << 20;

struct Workers {
    pool: ThreadPool,
    idle: AtomicUsize,
}

/// How many threads the host runs at once.
pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
}

/// Calls `run` here and on idle workers, on at most `threads` in all. Each call takes work until
/// none is left, and must not unwind.
pub fn share(threads: usize, run: &(dyn Fn() + Sync)) {
    let wanted = threads.min(cores()).saturating_sub(1);
    let Some(workers) = (wanted > 0).then(Workers::get).flatten() else {
        return run();
    };
    if rayon_core::current_thread_index().is_none() {
        return workers.run_beside(wanted, run, run);
    }
    // A thread of the user's own rayon pool would run their other jobs while it waits for ours,
    // under whichever locks they hold. So another thread does that waiting.
    thread::scope(|scope| {
        let lead = || workers.run_beside(wanted, run, &|| {});
        // If it cannot be started, this thread does all the work.
        let _ = thread::Builder::new().spawn_scoped(scope, lead);
        run();
    });
}

/// Starts the workers now. On Windows, it returns once they run.
pub(crate) fn start() {
    if cores() > 1 {
        Workers::get();
    }
}

impl Workers {
    /// `None` if the threads could not be started, or were left behind by a fork.
    fn get() -> Option<&'static Self> {
        static WORKERS: OnceLock<Option<Workers>> = OnceLock::new();
        kernarg_hal::fork::watch().ok()?;
        let start = || {
            let count = cores() - 1;
            let builder = ThreadPoolBuilder::new()
                .num_threads(count)
                .stack_size(STACK_BYTES)
                .thread_name(|_| "kernarg-worker".to_owned());
            let pool = builder.build().ok()?;
            if cfg!(windows) {
                pool.broadcast(|_| ());
            }
            let idle = pool.current_num_threads().into();
            Some(Self { pool, idle })
        };
        WORKERS.get_or_init(start).as_ref()
    }

    /// Calls `theirs` on up to `wanted` idle workers, and `own` meanwhile on this thread.
    fn run_beside(&self, wanted: usize, theirs: &(dyn Fn() + Sync), own: &dyn Fn()) {
        let take = |idle: usize| Some(idle.saturating_sub(wanted));
        let (Ok(idle) | Err(idle)) = self.idle.fetch_update(Relaxed, Relaxed, take);
        self.pool.in_place_scope(|scope| {
            for _ in 0..idle.min(wanted) {
                scope.spawn(|_| {
                    theirs();
                    self.idle.fetch_add(1, Relaxed);
                });
            }
            own();
        });
    }
}
