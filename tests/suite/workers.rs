//! The pool of threads that large copies and the `cpu` device share.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use kernarg::builtins::{atomic_add, atomic_load};
use kernarg::{Grid, HostView, HostViewMut, Runtime, kernel};
use kernarg_tests::{Case, Child, Name, Outcome, cases};

cases![alone, |case: fn() -> Outcome| case() =>
    busy_workers_hold_up_no_other_queue,
    large_copy_runs_no_job_of_the_callers_rayon_pool,
];

/// Enough for several threads to share.
const LARGE: usize = 32 << 20;

/// Gives a case a process of its own, in which no other takes the workers.
fn alone(name: Name, _: fn() -> Outcome) -> Vec<Case> {
    let run = move || Child::new(name.function).run().map(drop);
    vec![Case::new(name.to_string(), run)]
}

/// Counts its arrival in the second word, and waits for the first.
#[kernel]
fn arrive_and_wait(words: &mut [u32]) {
    atomic_add(&mut words[1], 1);
    while atomic_load(&words[0]) == 0 {}
}

fn busy_workers_hold_up_no_other_queue() -> Outcome {
    let device = Runtime::Cpu.devices()?.remove(0);
    let (held, other) = (device.queue()?, device.queue()?);
    let cores = device.properties().compute_units;
    let mut words = held.pinned::<u32>(2)?;
    let address = std::ptr::with_exposed_provenance::<[AtomicU32; 2]>(words.address()? as usize);
    // SAFETY: `words` outlives this reference, and the kernel uses only atomics on it.
    let [go, arrived] = unsafe { &*address };
    arrive_and_wait::launch(&held, Grid::groups(cores, 1), &mut words)?;
    while (arrived.load(Ordering::Acquire) as usize) < cores {
        std::thread::yield_now();
    }

    let mut data = other.zeros::<u8>(LARGE)?;
    other.fill(&mut data, 7)?;
    let filled = other.download(&data)?;
    go.store(1, Ordering::Release);
    assert!(filled == vec![7; LARGE]);
    Ok(held.wait()?)
}

fn large_copy_runs_no_job_of_the_callers_rayon_pool() -> Outcome {
    let queue = Runtime::Cpu.devices()?[0].queue()?;
    let (from, mut to) = (vec![7u8; LARGE], vec![0; LARGE]);
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(1);
    let has_run = AtomicBool::new(false);
    pool.build()?.scope(|scope| {
        // Only this thread can take the job, and it would do so while it waited through rayon.
        scope.spawn(|_| has_run.store(true, Ordering::Relaxed));
        for _ in 0..20 {
            let shape = [1 << 10, LARGE >> 10];
            let source = HostView::new(&from, shape)?;
            queue.copy_box(source, HostViewMut::new(&mut to, shape)?)?;
        }
        assert!(!has_run.load(Ordering::Relaxed));
        Outcome::Ok(())
    })?;
    assert!(from == to);
    Ok(())
}
