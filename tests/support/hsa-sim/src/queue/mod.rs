//! Hardware queues. Each has a thread that consumes its packets.

mod aql;
mod caches;
mod kernargs;
mod packet;
mod sdma;
mod signal;

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::thread::{self, JoinHandle};

use kernarg_hsa_sim_control::Expect;

use crate::fault::{Fault, Kind, QueueError, Result, fail_run};
use crate::space::Mapped;
use crate::{Node, control, event, lock, watch};
pub use signal::signals_in;

/// What a doorbell holds when it has not been rung since its queue last looked.
const SILENT: u64 = u64::MAX;

static QUEUES: Mutex<BTreeMap<u64, (&'static Engine, JoinHandle<()>)>> =
    Mutex::new(BTreeMap::new());
/// One bit for each GPU that a page fault has stopped.
static FAULTED: AtomicU32 = AtomicU32::new(0);

/// A queue. Neither it nor its doorbell is ever freed, since the host may ring an inactive queue.
#[derive(Debug)]
pub struct Engine {
    doorbell: &'static AtomicU64,
    gpu: Node,
    destroyed: AtomicBool,
}

impl Engine {
    fn is_halted(&self) -> bool {
        self.destroyed.load(Relaxed) || FAULTED.load(Relaxed) & 1 << self.gpu != 0
    }

    fn keep_going(&self) -> Result {
        if self.is_halted() {
            Kind::Halted.because("")
        } else {
            Ok(())
        }
    }

    fn is_rung(&self) -> bool {
        self.doorbell.load(SeqCst) != SILENT
    }

    /// The doorbell's value, if it has been rung since the last call.
    fn answer(&self) -> Option<u64> {
        self.is_rung().then(|| self.doorbell.swap(SILENT, SeqCst))
    }

    fn wait(&'static self, ready: impl Fn() -> bool + Send + 'static) -> Result {
        watch::until(move || ready() || self.is_halted());
        self.keep_going()
    }

    /// Fails the run for a fault that the test does not expect, and delivers a page fault.
    /// Returns an error that is for the queue's owner.
    fn judge(&self, fault: &Fault) -> Option<QueueError> {
        let allowed = match fault.kind {
            Kind::Halted => return None,
            Kind::Violation => false,
            Kind::Queue(QueueError::Trap) => true,
            Kind::Memory(_) | Kind::Queue(QueueError::Aperture) => {
                control::is_expected(Expect::MemoryFault)
            }
            Kind::Queue(_) => control::is_expected(Expect::QueueError),
        };
        if !allowed {
            fail_run(format!(
                "GPU {}: {}",
                self.gpu - crate::GPUS.start(),
                fault.text
            ));
        }
        control::count(|totals| totals.faults += 1);
        match fault.kind {
            Kind::Queue(error) => return Some(error),
            Kind::Memory(address) => self.page_fault(address),
            Kind::Violation | Kind::Halted => {}
        }
        None
    }

    fn page_fault(&self, address: u64) {
        if FAULTED.fetch_or(1 << self.gpu, SeqCst) == 0 {
            event::report_memory_fault(self.gpu, address);
        }
    }
}

fn create(
    gpu: Node,
    doorbell: &'static AtomicU64,
    consume: impl FnOnce(&'static Engine) + Send + 'static,
) -> u64 {
    static NEXT_ID: AtomicU64 = AtomicU64::new(1);
    doorbell.store(SILENT, SeqCst);
    let engine: &Engine = Box::leak(Box::new(Engine {
        doorbell,
        gpu,
        destroyed: AtomicBool::new(false),
    }));
    let thread = thread::spawn(move || {
        if catch_unwind(AssertUnwindSafe(|| consume(engine))).is_err() {
            fail_run("the simulator panicked");
        }
    });
    let id = NEXT_ID.fetch_add(1, Relaxed);
    lock(&QUEUES).insert(id, (engine, thread));
    id
}

/// `read_index` is the address of that field in the queue's `amd_queue_t`. Errors go to `exceptions`, a word
/// and an event, or else to the queue's inactive signal.
pub fn create_aql(
    gpu: Node,
    ring: Range<u64>,
    read_index: u64,
    doorbell: &'static AtomicU64,
    exceptions: Option<(Mapped<AtomicU64>, u32)>,
) -> u64 {
    let processor = aql::Setup::new(gpu, ring, read_index, exceptions);
    create(gpu, doorbell, move |engine| processor.consume(engine))
}

/// `advance` is told how many bytes of the ring have been consumed.
pub fn create_sdma(
    gpu: Node,
    ring: Range<u64>,
    doorbell: &'static AtomicU64,
    advance: impl Fn(u64) + Send + 'static,
) -> u64 {
    create(gpu, doorbell, move |engine| {
        sdma::consume(engine, &ring, &advance)
    })
}

/// Stops a queue wherever it is, and says whether there was one.
pub fn destroy(id: u64) -> bool {
    let Some((engine, thread)) = lock(&QUEUES).remove(&id) else {
        return false;
    };
    engine.destroyed.store(true, SeqCst);
    watch::poke();
    thread.join().is_ok()
}

pub fn count() -> usize {
    lock(&QUEUES).len()
}

/// Closing the driver ends every queue and forgives every fault.
pub fn reset() {
    let ids: Vec<u64> = lock(&QUEUES).keys().copied().collect();
    for id in ids {
        destroy(id);
    }
    FAULTED.store(0, SeqCst);
}
