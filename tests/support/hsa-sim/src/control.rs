//! The simulator's side of `kernarg-hsa-sim-control`.

use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI32, AtomicU32};

use kernarg_hsa_sim_control::{Call, Expect, Live, Simulator, Totals};

use crate::{event, lock, memory, queue, watch};

static EXPECTED: AtomicU32 = AtomicU32::new(0);
static PAUSES: AtomicI32 = AtomicI32::new(0);
static PLAN: Mutex<Plan> = Mutex::new(Plan {
    call: Call::Any,
    skip: 0,
    count: 0,
});
static TOTALS: Mutex<Totals> = Mutex::new(Totals {
    dispatches: 0,
    barriers: 0,
    copies: 0,
    faults: 0,
    calls: 0,
    failed_calls: 0,
});

/// Which calls are to fail.
struct Plan {
    call: Call,
    skip: u64,
    count: u64,
}

#[unsafe(export_name = "kernarg_hsa_sim")]
static SIMULATOR: Simulator = Simulator {
    expect,
    fail,
    pause,
    live,
    totals,
};

extern "C" fn expect(kind: Expect) {
    EXPECTED.fetch_or(kind as u32, SeqCst);
}

extern "C" fn fail(call: Call, skip: u64, count: u64) {
    *lock(&PLAN) = Plan { call, skip, count };
}

extern "C" fn pause(paused: bool) {
    PAUSES.fetch_add(if paused { 1 } else { -1 }, SeqCst);
    watch::poke();
}

extern "C" fn live() -> Live {
    let table = memory::table();
    Live {
        allocations: table.allocations().count() as u64,
        vram_bytes: crate::GPUS.map(|gpu| table.used(gpu)).sum(),
        locks: table.locks() as u64,
        signals: table.allocations().map(queue::signals_in).sum(),
        events: event::count() as u64,
        queues: queue::count() as u64,
    }
}

extern "C" fn totals() -> Totals {
    *lock(&TOTALS)
}

pub fn count(update: impl FnOnce(&mut Totals)) {
    update(&mut lock(&TOTALS));
}

pub fn is_paused() -> bool {
    PAUSES.load(SeqCst) > 0
}

pub fn is_expected(kind: Expect) -> bool {
    let name = match kind {
        Expect::MemoryFault => "memory-fault",
        Expect::QueueError => "queue-error",
    };
    EXPECTED.load(SeqCst) & kind as u32 != 0
        || std::env::var("KERNARG_SIM_EXPECT").is_ok_and(|list| list.split(',').any(|n| n == name))
}

/// Counts a driver call, and says whether the test wants it to fail.
pub fn must_fail(call: Call) -> bool {
    let mut plan = lock(&PLAN);
    let planned = plan.count > 0 && [Call::Any, call].contains(&plan.call);
    let fails = planned && plan.skip == 0;
    if fails {
        plan.count -= 1;
    } else if planned {
        plan.skip -= 1;
    }
    count(|totals| {
        totals.calls += 1;
        totals.failed_calls += u64::from(fails);
    });
    fails
}
