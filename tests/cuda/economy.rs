//! The driver calls that common operations cost.

use kernarg::cuda::{Version, driver_version};
use kernarg::{Grid, Priority, QueueOptions};
use kernarg_tests::{Outcome, cases};

use crate::portable::{add, load};
use crate::stand_in::{count, live, on_stand_ins};
use crate::{device, play};

cases![on_stand_ins, play =>
    a_launch_is_one_driver_call,
    a_replay_is_one_driver_call_and_an_update_rebuilds_nothing,
    events_are_reused_but_not_while_they_are_held,
    large_shared_memory_is_opted_into_once,
    only_a_high_priority_changes_the_stream,
    pools_make_room_before_the_driver_runs_out,
];

/// The calls in one that is made on a stream. An old driver needs its context made current.
fn cost() -> Outcome<usize> {
    Ok(if driver_version()? >= Version::new(12, 0) {
        1
    } else {
        4
    })
}

fn a_launch_is_one_driver_call() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let mut buffer = queue.zeros::<u32>(1)?;
    let calls = count(c"cu", || {
        (0..100).try_for_each(|_| add(&queue, &kernel, 1, &mut buffer))
    })?;
    assert_eq!((calls, queue.download(&buffer)?[0]), (100 * cost()?, 100));
    Ok(())
}

fn a_replay_is_one_driver_call_and_an_update_rebuilds_nothing() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let mut buffer = queue.zeros::<u32>(1)?;
    let mut graph =
        queue.graph(|queue| (0..10).try_for_each(|_| add(queue, &kernel, 1, &mut buffer)))?;
    assert_eq!(count(c"cu", || graph.replay((&mut buffer,)))?, cost()?);
    let update = || {
        graph.update(|queue| {
            (0..10).try_for_each(|step| add(queue, &kernel, 1 + step / 9, &mut buffer))
        })
    };
    assert_eq!(count(c"cuGraph", update)?, 1);
    graph.replay((&mut buffer,))?;
    assert_eq!(queue.download(&buffer)?, [21]);
    Ok(())
}

fn events_are_reused_but_not_while_they_are_held() -> Outcome {
    let device = device()?;
    let queue = device.queue_with(QueueOptions::new().timing(true))?;
    let (start, mut buffer) = (queue.record()?, queue.zeros::<u32>(1)?);
    let mut step = || queue.fill(&mut buffer, 1).and_then(|()| queue.record());
    assert!(
        count(c"cuEventCreate", || (0..1000)
            .try_for_each(|_| step().map(drop)))?
            < 64
    );
    let held = (0..300).map(|_| step()).collect::<Result<Vec<_>, _>>()?;
    // The stand-in takes a millisecond for each command.
    assert_eq!(held[0].since(&start)?.as_millis(), 1002);
    assert_eq!(held[299].since(&held[0])?.as_millis(), 299);
    drop(held);
    assert!(live().len() < 150);
    Ok(())
}

fn large_shared_memory_is_opted_into_once() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let mut buffer = queue.zeros::<u32>(1)?;
    for (kib, calls) in [(48, 0), (49, 1), (160, 0)] {
        let grid = Grid::groups(1, 1).shared_memory(kib << 10);
        let launch = || unsafe { queue.launch(&kernel, grid, (1u32, &mut buffer, 1u32)) };
        assert_eq!(count(c"cuFuncSetAttribute", launch)?, calls);
    }
    Ok(())
}

fn only_a_high_priority_changes_the_stream() -> Outcome {
    for (priority, number) in [
        (Priority::Low, 0),
        (Priority::Normal, 0),
        (Priority::High, -5),
    ] {
        let queue = device()?.queue_with(QueueOptions::new().priority(priority))?;
        assert_eq!(queue.as_cuda()?.priority()?, number);
    }
    Ok(())
}

/// An allocation that fails here would succeed on Windows, in the host's memory.
fn pools_make_room_before_the_driver_runs_out() -> Outcome {
    const MIB: usize = 1 << 20;
    let device = device()?;
    let (queue, other) = (device.queue()?, kernarg::Pool::new(&device)?);
    // SAFETY: it is never read.
    let take = |pool: &kernarg::Pool, mib| unsafe { pool.uninit::<u8>(&queue, mib * MIB) };
    // SAFETY: as above.
    let _taken =
        unsafe { kernarg::cuda::DeviceMemory::<u8>::uninit(&crate::context()?, 624 * MIB) }?;
    let pools = [device.pool(), device.pool(), other, device.pool()];
    // The last fits the 400 MiB that are left only if it is not rounded up.
    for (pool, mib) in pools.iter().zip([200, 260, 340, 390]) {
        assert_eq!(count(c"cuMemAlloc", || take(pool, mib).map(drop))?, 1);
        assert_eq!(count(c"cu", || take(pool, mib).map(drop))?, 0);
    }
    assert_eq!(device.pool().statistics()?.held, 390 * MIB);
    Ok(())
}
