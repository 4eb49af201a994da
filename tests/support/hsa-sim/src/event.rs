//! Driver events: how a GPU wakes a host thread.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{LazyLock, Mutex};
use std::thread::{self, Thread};
use std::time::Duration;

use crate::{Node, lock, memory, watch};

/// As many as the real driver gives a process.
const LIMIT: u32 = 4096;
const SIGNAL_EVENT: u32 = 0;
const MEMORY_EVENT: u32 = 8;
/// ROCr shares events between waiters and can lose a wake-up on a busy machine. It tolerates an
/// early return, so no wait lasts longer than this.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// `HsaEvent`, with the memory fault as its union.
#[repr(C)]
#[derive(Default)]
pub struct Record {
    pub id: u32,
    kind: u32,
    fault_node: AtomicU32,
    fault_address: [AtomicU32; 2],
    fault_reason: AtomicU32,
    fault_severity: AtomicU32,
    unused: [u32; 2],
    mailbox: [u32; 2],
    unused_tail: u32,
}

struct Event {
    record: Box<Record>,
    manual_reset: bool,
    is_set: bool,
    /// One more than the times that it has been set.
    age: u64,
    waiters: Vec<Thread>,
}

static EVENTS: Mutex<BTreeMap<u32, Event>> = Mutex::new(BTreeMap::new());
static MAILBOXES: LazyLock<u64> =
    LazyLock::new(|| memory::table().driver_memory(8 * u64::from(LIMIT)));

fn halves(value: u64) -> [u32; 2] {
    [value as u32, (value >> 32) as u32]
}

/// Gives its number and its record, which stays where it is until [`destroy`].
pub fn create(kind: u32, manual_reset: bool, is_set: bool) -> Option<(u32, *mut Record)> {
    let mailboxes = *MAILBOXES;
    let mut events = lock(&EVENTS);
    let next = events.last_key_value().map_or(1, |(id, _)| id + 1);
    let id = (next..LIMIT)
        .chain(1..next)
        .find(|id| !events.contains_key(id))?;
    let mailbox = halves(mailboxes + 8 * u64::from(id));
    let record = Box::new(Record {
        id,
        kind,
        mailbox,
        ..Record::default()
    });
    let event = Event {
        record,
        manual_reset,
        is_set,
        age: 1,
        waiters: Vec::new(),
    };
    Some((id, &raw mut *events.entry(id).or_insert(event).record))
}

pub fn destroy(id: u32) {
    set(id);
    lock(&EVENTS).remove(&id);
}

/// What the driver tells a waiter of an event.
pub enum News {
    Age(u64),
    MemoryFault { gpu: Node, address: u64 },
}

pub fn news(id: u32) -> Option<News> {
    let events = lock(&EVENTS);
    let Event { record, age, .. } = events.get(&id)?;
    let [low, high] = record
        .fault_address
        .each_ref()
        .map(|half| half.load(SeqCst));
    match (record.kind, record.fault_node.load(SeqCst)) {
        (SIGNAL_EVENT, _) => Some(News::Age(*age)),
        (MEMORY_EVENT, gpu @ 1..) => Some(News::MemoryFault {
            gpu,
            address: crate::join(low, high),
        }),
        _ => None,
    }
}

/// A wave's interrupt, which may carry no more than the low byte of an event's number.
pub fn interrupt(message: u32) {
    let is_meant = |(&id, event): (&u32, &Event)| {
        (id as u8 == message as u8 && event.record.kind == SIGNAL_EVENT).then_some(id)
    };
    let ids = Vec::from_iter(lock(&EVENTS).iter().filter_map(is_meant));
    ids.into_iter().for_each(set);
}

pub fn count() -> usize {
    lock(&EVENTS).len()
}

pub fn set(id: u32) {
    if let Some(event) = lock(&EVENTS).get_mut(&id) {
        event.is_set = true;
        event.age += 1;
        event.waiters.iter().for_each(Thread::unpark);
    }
    watch::poke();
}

/// Waits for any of the events, and says whether one was set. It may return early.
pub fn wait(ids: &[u32], limit: Duration) -> bool {
    let take = |event: &mut Event| std::mem::replace(&mut event.is_set, false);
    let visit = |action: &dyn Fn(&mut Event)| {
        let mut events = lock(&EVENTS);
        let mut any = false;
        for id in ids {
            if let Some(event) = events.get_mut(id) {
                action(event);
                any |= if event.manual_reset {
                    event.is_set
                } else {
                    take(event)
                };
            }
        }
        any
    };
    let me = thread::current();
    let was_set = visit(&|event| event.waiters.push(me.clone()));
    if !was_set {
        watch::poke();
        thread::park_timeout(limit.min(LONGEST_WAIT));
    }
    was_set | visit(&|event| event.waiters.retain(|waiter| waiter.id() != me.id()))
}

/// Tells ROCr of a page fault.
pub fn report_memory_fault(gpu: Node, address: u64) {
    const NOT_PRESENT: u32 = 1;
    const FATAL_TO_PROCESS: u32 = 1;
    let events = lock(&EVENTS);
    let mut records = events.values().map(|event| &event.record);
    let Some(record) = records.find(|record| record.kind == MEMORY_EVENT) else {
        return;
    };
    record.fault_node.store(gpu, SeqCst);
    for (field, half) in record
        .fault_address
        .iter()
        .zip(halves(address & !(memory::PAGE - 1)))
    {
        field.store(half, SeqCst);
    }
    record.fault_reason.store(NOT_PRESENT, SeqCst);
    record.fault_severity.store(FATAL_TO_PROCESS, SeqCst);
    let id = record.id;
    drop(events);
    set(id);
}
