//! Packets, and the rings that carry them.

use std::thread;

use kernarg::hsa::{
    Barrier, Condition, Dispatch, Executable, LoadOrder, Queue, QueueOptions, Scope, Signal,
    SignalPool, StoreOrder,
};
use kernarg::{ErrorKind, Ownership, Priority};
use kernarg_hsa_sim_control::{Live, Simulator};
use kernarg_tests::{CountingHeap, Outcome, cases, roles, skip};

use crate::support::*;

cases![
    four_threads_keep_their_order_through_a_small_ring_and_leave_nothing,
    a_dispatch_allocates_nothing,
    a_full_packet_ring_blocks_until_there_is_room,
    kernargs_are_not_reused_before_their_packet_completes,
    a_barrier_waits_for_all_of_more_signals_than_one_packet_holds,
    a_barrier_waits_for_any_one_signal,
    an_empty_grid_completes_in_its_turn,
    a_bad_dispatch_is_refused_and_the_queue_goes_on,
    a_kernel_of_another_gpu_is_refused,
    a_size_must_be_a_power_of_two_within_the_limits,
    dispatches_have_times_on_the_system_clock,
    dropping_a_queue_waits_for_it,
    inactivating_a_queue_releases_a_blocked_writer,
    two_wrappers_write_to_one_queue,
];

roles![stress];

const ZERO: Condition = Condition::Equal(0);

fn signal(value: i64) -> Outcome<Signal> {
    Ok(Signal::new(gpu()?.runtime(), value)?)
}

fn queue_of(packets: u32) -> Outcome<Queue> {
    Ok(Queue::with_options(
        gpu()?,
        QueueOptions::new().size(packets),
    )?)
}

/// Holds back later packets until the signal is set to 0.
fn close(queue: &Queue, gate: &Signal) -> kernarg::Result<()> {
    // SAFETY: each caller keeps the gate until the queue is idle.
    unsafe { queue.barrier(&Barrier::all(&[gate])) }
}

/// Runs `count` numbered dispatches from each queue, each on a thread of its own, and checks
/// that each ran once and in its thread's order. `meanwhile` runs beside them.
fn follow(
    queues: &[&Queue],
    count: u32,
    meanwhile: impl FnOnce(&dyn Fn() -> bool) -> Outcome,
) -> Outcome {
    let (kernel, pool) = (&kernel("follow")?, &SignalPool::new(gpu()?.runtime()));
    let state = &upload(gpu()?, &vec![0; 2 * queues.len()])?;
    thread::scope(|scope| -> Outcome {
        let submit = |(index, &queue): (usize, &&Queue)| -> kernarg::Result<()> {
            let own = (state.address() + 8 * index as u64).to_ne_bytes();
            for number in 0..count {
                let arguments: [&[u8]; 2] = [&own, &number.to_ne_bytes()];
                let dispatch = Dispatch::new(kernel, [1], [1]).arguments(&arguments);
                let done = (number % 5000 == 4999).then(|| pool.take(1)).transpose()?;
                let dispatch = done.iter().fold(dispatch, |it, done| it.completion(done));
                // SAFETY: the kernel uses this thread's two words, and all outlives the waits.
                unsafe { queue.dispatch(&dispatch) }?;
                done.map(|done| done.wait(ZERO)).transpose()?;
            }
            Ok(())
        };
        let threads = queues
            .iter()
            .enumerate()
            .map(|own| scope.spawn(move || submit(own)));
        let threads: Vec<_> = threads.collect();
        meanwhile(&|| threads.iter().all(|thread| thread.is_finished()))?;
        Ok(threads
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap())?)
    })?;
    queues[0].wait_idle()?;
    assert_eq!(download(state)?, [count, 0].repeat(queues.len()));
    Ok(())
}

fn four_threads_keep_their_order_through_a_small_ring_and_leave_nothing() -> Outcome {
    alone("stress")
}

fn stress() -> Outcome {
    let round = |count| follow(&[&queue_of(64)?; 4], count, |_| Ok(()));
    // ROCr keeps the events of destroyed signals for its next ones.
    let live = || {
        Simulator::find().map(|simulator| Live {
            events: 0,
            ..simulator.live()
        })
    };
    round(1)?;
    let before = live();
    round(25_000)?;
    assert_eq!(live(), before);
    Ok(())
}

fn a_dispatch_allocates_nothing() -> Outcome {
    let (add, data) = (kernel("add")?, upload(gpu()?, &[0])?);
    let (queue, pool) = (queue_of(64)?, SignalPool::new(gpu()?.runtime()));
    let arguments: [&[u8]; 2] = [&pointer(&data), &1u32.to_ne_bytes()];
    let dispatch = Dispatch::new(&add, [1], [1]).arguments(&arguments);
    (0..2).try_for_each(|_| pool.take(0).map(drop))?;
    let batch = || {
        let done = pool.take(1000)?;
        // SAFETY: the kernel adds to one word, and all outlives the wait.
        (0..1000).try_for_each(|_| unsafe { queue.dispatch(&dispatch.completion(&done)) })?;
        done.wait(ZERO).map(drop)
    };
    assert_eq!(
        CountingHeap::allocations_in(|| (0..10).for_each(|_| batch().unwrap())),
        0
    );
    assert_eq!(download(&data)?, [10_000]);
    Ok(())
}

/// Submits more than a ring holds behind a closed gate.
fn overflow(queue: &Queue, count: u32) -> Outcome {
    let gate = signal(1)?;
    close(queue, &gate)?;
    follow(&[queue], count, |finished| {
        thread::sleep(5 * MOMENT);
        let overtook = finished();
        gate.store(0, StoreOrder::Release)?;
        assert!(!overtook, "more was submitted than there is room for");
        Ok(())
    })
}

fn a_full_packet_ring_blocks_until_there_is_room() -> Outcome {
    overflow(&queue_of(64)?, 200)
}

fn kernargs_are_not_reused_before_their_packet_completes() -> Outcome {
    // There is room for all the packets, but not for 3,000 times their 256 bytes of arguments.
    let (gate, queue) = (signal(1)?, queue_of(4096)?);
    let (padded, out) = (kernel("padded")?, upload(gpu()?, &[0; 3 * 3000])?);
    let submit = || -> kernarg::Result<()> {
        for number in 0..3000u32 {
            let own = (out.address() + 12 * u64::from(number)).to_ne_bytes();
            let words = number.to_ne_bytes().repeat(32);
            let arguments: [&[u8]; 4] = [&[9], &words[..16], &own, &words];
            // SAFETY: the kernel writes its own three words, and all outlives the wait.
            unsafe { queue.dispatch(&Dispatch::new(&padded, [1], [1]).arguments(&arguments)) }?;
        }
        queue.wait_idle()
    };
    close(&queue, &gate)?;
    thread::scope(|scope| {
        let submitter = scope.spawn(submit);
        thread::sleep(5 * MOMENT);
        gate.store(0, StoreOrder::Release)?;
        submitter.join().unwrap()
    })?;
    assert!(
        download(&out)?
            .into_iter()
            .eq((0..3000).flat_map(|number| [9, number, number]))
    );
    Ok(())
}

fn a_barrier_waits_for_all_of_more_signals_than_one_packet_holds() -> Outcome {
    let queue = queue_of(64)?;
    for late in [0, 5, 11] {
        let gates = (0..12)
            .map(|index| signal((index == late).into()))
            .collect::<Outcome<Vec<_>>>()?;
        let done = signal(1)?;
        // SAFETY: the signals outlive the wait.
        unsafe { queue.barrier(&Barrier::all(&Vec::from_iter(&gates)).completion(&done)) }?;
        let early = done.wait_timeout(ZERO, MOMENT)?;
        gates[late].store(0, StoreOrder::Release)?;
        done.wait(ZERO)?;
        assert_eq!(early, None);
    }
    Ok(())
}

fn a_barrier_waits_for_any_one_signal() -> Outcome {
    let (never, gate, done) = (signal(1)?, signal(1)?, signal(1)?);
    let queue = queue_of(64)?;
    // SAFETY: the signals outlive the queue.
    let any =
        |signals: &[&Signal]| unsafe { queue.barrier(&Barrier::any(signals).completion(&done)) };
    assert_error(any(&[]), ErrorKind::OutOfRange, &["one to five"]);
    assert_error(any(&[&gate; 6]), ErrorKind::OutOfRange, &["not of 6"]);
    any(&[&never, &gate])?;
    let early = done.wait_timeout(ZERO, MOMENT)?;
    gate.store(0, StoreOrder::Release)?;
    assert_eq!((early, done.wait(ZERO)?), (None, 0));
    Ok(())
}

fn an_empty_grid_completes_in_its_turn() -> Outcome {
    let (trap, gate, done) = (kernel("trap")?, signal(1)?, signal(1)?);
    let queue = queue_of(64)?;
    close(&queue, &gate)?;
    // SAFETY: nothing runs, and the signals outlive the queue.
    unsafe { queue.dispatch(&Dispatch::new(&trap, [4, 0], [4, 1]).completion(&done)) }?;
    let early = done.wait_timeout(ZERO, MOMENT)?;
    gate.store(0, StoreOrder::Release)?;
    assert_eq!((early, done.wait(ZERO)?), (None, 0));
    Ok(())
}

fn a_bad_dispatch_is_refused_and_the_queue_goes_on() -> Outcome {
    use ErrorKind::{InvalidArgument, OutOfRange};
    let (add, fixed, data) = (kernel("add")?, kernel("fixed")?, upload(gpu()?, &[1])?);
    let queue = queue_of(64)?;
    // SAFETY: the only one that runs adds to one word, which outlives the queue.
    let submit = |dispatch: Dispatch<'_>| unsafe { queue.dispatch(&dispatch) };
    let arguments: [&[u8]; 2] = [&pointer(&data), &1u32.to_ne_bytes()];
    let in_groups = |group| Dispatch::new(&add, [1; 3], group).arguments(&arguments);
    let good = in_groups([1; 3]);
    assert_error(
        submit(good.arguments(&arguments[..1])),
        InvalidArgument,
        &["takes 2", "1 were"],
    );
    assert_error(
        submit(good.arguments(&[arguments[0]; 2])),
        InvalidArgument,
        &["argument 1", "4 bytes", "8 were"],
    );
    for group in [[0, 1, 1], [257, 1, 1], [65537, 1, 1], [u32::MAX; 3]] {
        assert_error(submit(in_groups(group)), OutOfRange, &["1 to 256"]);
    }
    for bytes in [1 << 20, u32::MAX] {
        assert_error(
            submit(good.group_memory(bytes)),
            OutOfRange,
            &["group memory"],
        );
    }
    assert_error(
        submit(Dispatch::new(&fixed, [16], [16])),
        InvalidArgument,
        &["[8, 2, 1]"],
    );
    submit(good.overlap().fences(Scope::System, Scope::Agent))?;
    queue.wait_idle()?;
    assert_eq!(download(&data)?, [2]);
    Ok(())
}

fn a_kernel_of_another_gpu_is_refused() -> Outcome {
    let other = gpus()?.get(1).ok_or_else(|| skip("it needs two GPUs"))?;
    let trap = Executable::load(gpu()?, code_object()?)?.kernel("trap")?;
    // SAFETY: it does not run.
    let result = unsafe { Queue::new(other)?.dispatch(&Dispatch::new(&trap, [1], [1])) };
    assert_error(result, ErrorKind::WrongDevice, &["`trap`"]);
    Ok(())
}

fn a_size_must_be_a_power_of_two_within_the_limits() -> Outcome {
    for size in [0, 1, 100, 1 << 31] {
        let queue = Queue::with_options(gpu()?, QueueOptions::new().size(size));
        assert_error(queue, ErrorKind::OutOfRange, &["power of two"]);
    }
    assert_eq!(queue_of(128)?.size(), 128);
    Ok(())
}

fn dispatches_have_times_on_the_system_clock() -> Outcome {
    let gpu = gpu()?;
    let (fixed, first, second) = (kernel("fixed")?, signal(1)?, signal(1)?);
    let queue = Queue::with_options(
        gpu,
        QueueOptions::new().profiling(true).priority(Priority::High),
    )?;
    let before = gpu.runtime().timestamp()?;
    for done in [&first, &second] {
        thread::sleep(MOMENT);
        // SAFETY: the kernel does nothing, and all outlives the wait.
        unsafe { queue.dispatch(&Dispatch::new(&fixed, [8, 2], [8, 2]).completion(done)) }?;
        done.wait(ZERO)?;
    }
    thread::sleep(MOMENT);
    let (first, second) = (gpu.dispatch_time(&first)?, gpu.dispatch_time(&second)?);
    let times = [
        before,
        first.start,
        first.end,
        second.start,
        second.end,
        gpu.runtime().timestamp()?,
    ];
    assert!(times.is_sorted(), "{times:?}");
    assert!(second.start - first.end >= MOMENT / 2, "{times:?}");
    Ok(())
}

fn dropping_a_queue_waits_for_it() -> Outcome {
    let (gate, done, queue) = (signal(1)?, signal(1)?, queue_of(64)?);
    // SAFETY: the signals outlive the queue.
    unsafe { queue.barrier(&Barrier::all(&[&gate]).completion(&done)) }?;
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(MOMENT);
            gate.store(0, StoreOrder::Release)
        });
        drop(queue);
        assert_eq!(done.load(LoadOrder::Acquire)?, 0);
        Ok(())
    })
}

fn inactivating_a_queue_releases_a_blocked_writer() -> Outcome {
    let (gate, queue) = (signal(1)?, queue_of(64)?);
    thread::scope(|scope| {
        let writer = scope.spawn(|| (0..100).try_for_each(|_| close(&queue, &gate)));
        thread::sleep(MOMENT);
        queue.inactivate()?;
        assert_error(
            writer.join().unwrap(),
            ErrorKind::DeviceLost,
            &["inactivated"],
        );
        assert_error(queue.wait_idle(), ErrorKind::DeviceLost, &["inactivated"]);
        Ok(())
    })
}

fn two_wrappers_write_to_one_queue() -> Outcome {
    let raw = queue_of(64)?.into_raw()?;
    // SAFETY: the queue is ours to own, and the borrower is dropped first.
    let [owner, borrower] = [Ownership::Owned, Ownership::Borrowed]
        .map(|how| unsafe { Queue::from_raw(gpu().unwrap(), raw, how) });
    let (owner, borrower) = (owner?, borrower?);
    follow(&[&owner, &borrower], 2000, |_| Ok(()))?;
    drop(borrower);
    Ok(owner.wait_idle()?)
}
