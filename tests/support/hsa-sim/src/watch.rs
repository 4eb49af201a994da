//! Waiting for a change in memory.
//!
//! Ringing a doorbell is a plain store, which wakes nobody. One thread polls on behalf of all
//! that wait, and ever more slowly while nothing happens.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Condvar, Mutex, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::lock;

const SPIN: Duration = Duration::from_micros(20);
const SHORTEST_NAP: Duration = Duration::from_micros(20);
const LONGEST_NAP: Duration = Duration::from_millis(2);

struct Watch {
    ready: Box<dyn Fn() -> bool + Send>,
    wake: SyncSender<()>,
}

static WATCHES: Mutex<Vec<Watch>> = Mutex::new(Vec::new());
static ADDED: Condvar = Condvar::new();

/// Returns once `ready` has been seen to hold.
pub fn until(ready: impl Fn() -> bool + Send + 'static) {
    static POLLER: Once = Once::new();
    let start = Instant::now();
    while !ready() {
        if start.elapsed() > SPIN {
            POLLER.call_once(|| drop(thread::spawn(poll)));
            let (wake, woken) = sync_channel(1);
            lock(&WATCHES).push(Watch {
                ready: Box::new(ready),
                wake,
            });
            ADDED.notify_one();
            return woken.recv().expect("a watch is woken before it is dropped");
        }
        std::hint::spin_loop();
    }
}

/// Looks at every watch now, for a caller who knows that something has changed.
pub fn poke() {
    wake_ready(&mut lock(&WATCHES));
}

fn wake_ready(watches: &mut Vec<Watch>) {
    for watch in watches.extract_if(.., |watch| (watch.ready)()) {
        watch.wake.send(()).expect("the waiter is blocked");
    }
}

fn poll() {
    let mut nap = SHORTEST_NAP;
    let mut watches = lock(&WATCHES);
    loop {
        wake_ready(&mut watches);
        let limit = if watches.is_empty() {
            Duration::from_secs(3600)
        } else {
            nap
        };
        let (guard, wait) = ADDED
            .wait_timeout(watches, limit)
            .unwrap_or_else(PoisonError::into_inner);
        watches = guard;
        nap = if wait.timed_out() {
            LONGEST_NAP.min(nap * 5 / 4)
        } else {
            SHORTEST_NAP
        };
    }
}
