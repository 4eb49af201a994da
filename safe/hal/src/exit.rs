//! Delays the process's exit while a compiler runs on another thread.
//!
//! `exit` destroys the statics of every library, and LLVM crashes if it is still using its own. So
//! a handler waits for compiles. It waits for no other work, which might never end. Before that, while
//! the drivers still work, it lets a trace be completed.
//!
//! Handlers and destructors run newest first, and LLVM makes some statics in the middle of a
//! compile, so the handler has to be registered as late as can be. Only the destructors of the
//! exiting thread's locals run before them all, and so one of those registers it again. For
//! a thread that has no such local, the handler is also registered as each compiling call ends.

use std::cell::Cell;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, OnceLock, Weak};
use std::thread::{Builder, sleep};
use std::time::{Duration, Instant};

use crate::fork;
use crate::sync::lock;

/// The longest that an exit is held back.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long an exit waits for a compile to start that is behind other work.
const GRACE: Duration = Duration::from_secs(1);
/// After this many calls a compiler has made its statics, and more handlers would only take memory.
const EARLY_CALLS: usize = 1024;

/// What a driver's own threads have yet to compile, from least to most urgent.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Backlog {
    /// Nothing.
    Empty,
    /// Only launches that wait for other work.
    Blocked,
    /// A launch that is being compiled, or is about to be.
    Compiling,
}

/// A driver that compiles on threads of its own.
pub trait Background: Send + Sync {
    /// It is called at exit, where it may neither block nor use a thread's locals.
    fn backlog(&self) -> Backlog;
}

static DRIVERS: Mutex<Vec<Weak<dyn Background>>> = Mutex::new(Vec::new());
static FIRST: OnceLock<fn()> = OnceLock::new();
/// How many [`Compiling`]s there are.
static CALLS: AtomicUsize = AtomicUsize::new(0);
static REGISTERED: AtomicUsize = AtomicUsize::new(0);
static USED: AtomicBool = AtomicBool::new(false);
static EXITING: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// This thread's share of [`CALLS`].
    static OWN_CALLS: Cell<usize> = const { Cell::new(0) };
    static EXITS_HERE: Cell<bool> = const { Cell::new(false) };
    static LAST_WORD: LastWord = const { LastWord };
}

/// Makes an exit wait for `driver`, as long as that lives.
pub fn watch(driver: Weak<dyn Background>) {
    let mut drivers = lock(&DRIVERS);
    drivers.retain(|driver| driver.strong_count() > 0);
    drivers.push(driver);
}

/// Makes an exit call `hook` before the drivers that are open now shut down. There is one hook, which
/// gets a thread of its own and must end soon.
pub fn call_first(hook: fn()) {
    FIRST.get_or_init(|| hook);
    USED.store(true, SeqCst);
    arm();
    register_again();
}

/// Makes an exit wait for this thread, which is in a call that compiles or starts a compile.
#[derive(Debug)]
pub struct Compiling(());

impl Compiling {
    /// Starts the wait, which ends when the result is dropped.
    pub fn start() -> Self {
        if !USED.swap(true, SeqCst) {
            register();
        }
        arm();
        CALLS.fetch_add(1, SeqCst);
        if EXITING.load(SeqCst) && !EXITS_HERE.get() && OWN_CALLS.get() == 0 {
            // The process ends meanwhile, unless a later handler waits for this thread.
            CALLS.fetch_sub(1, SeqCst);
            sleep(PATIENCE + GRACE);
            CALLS.fetch_add(1, SeqCst);
        }
        OWN_CALLS.set(OWN_CALLS.get() + 1);
        Self(())
    }
}

impl Drop for Compiling {
    fn drop(&mut self) {
        OWN_CALLS.set(OWN_CALLS.get() - 1);
        register_again();
        CALLS.fetch_sub(1, SeqCst);
    }
}

struct LastWord;

impl Drop for LastWord {
    fn drop(&mut self) {
        if USED.load(SeqCst) && !fork::happened() {
            register();
        }
    }
}

extern "C" fn arm() {
    let _ = LAST_WORD.try_with(|_| ());
}

/// The main thread is the likeliest to exit, and may never call kernarg.
#[cfg(target_os = "linux")]
#[used]
#[unsafe(link_section = ".init_array")]
static ARM_MAIN_THREAD: extern "C" fn() = arm;

/// Windows needs no handler, since it stops the other threads before it unloads a library.
fn register() {
    let _handler: extern "C" fn() = wait;
    #[cfg(unix)]
    // SAFETY: the handler may run on any thread, any number of times.
    unsafe {
        libc::atexit(_handler)
    };
}

fn register_again() {
    if REGISTERED.fetch_add(1, SeqCst) < EARLY_CALLS {
        register();
    }
}

extern "C" fn wait() {
    if fork::happened() || EXITING.swap(true, SeqCst) {
        return;
    }
    EXITS_HERE.set(true);
    // This thread's locals are gone, and a driver that keeps some would write to freed memory.
    if let Some(Ok(thread)) = FIRST.get().map(|hook| Builder::new().spawn(hook)) {
        let _ = thread.join();
    }
    let start = Instant::now();
    let mut active = start;
    while start.elapsed() < PATIENCE {
        match backlog() {
            Backlog::Compiling => active = Instant::now(),
            Backlog::Blocked if active.elapsed() < GRACE => {}
            Backlog::Blocked | Backlog::Empty => return,
        }
        sleep(Duration::from_millis(1));
    }
}

fn backlog() -> Backlog {
    if CALLS.load(SeqCst) > OWN_CALLS.get() {
        return Backlog::Compiling;
    }
    let drivers = lock(&DRIVERS);
    // Each is leaked, lest the handler be the one to release it.
    let drivers = drivers.iter().filter_map(Weak::upgrade);
    let backlogs = drivers.map(|driver| std::mem::ManuallyDrop::new(driver).backlog());
    backlogs.max().unwrap_or(Backlog::Empty)
}
