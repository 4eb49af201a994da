//! The caching allocator.

use kernarg::{Device, ErrorKind, Grid, Pool};
use kernarg_tests::{
    CountingHeap, Outcome, assert_error, cases, child_on, each_device, is_real_gpu, on_threads,
    roles, skip,
};

use crate::model::{mix, mixed};

roles![pool_off];

cases![each_device =>
    statistics_follow_the_buffers,
    warm_pool_takes_nothing_from_driver_or_heap,
    small_buffers_do_not_overlap,
    limit_caps_what_is_kept,
    drifting_sizes_do_not_pile_up,
    small_sizes_that_drift_share_their_slabs,
    trimming_and_limits_free_every_idle_slab,
    threads_allocate_use_and_free_at_once,
    out_of_memory_trims_then_names_the_sizes,
    with_the_pool_off_each_buffer_is_freed_after_its_last_use,
];

const MIB: usize = 1 << 20;

fn take(pool: &Pool, queue: &kernarg::Queue, bytes: usize) -> kernarg::Result<kernarg::Buffer<u8>> {
    // SAFETY: these buffers are never read.
    unsafe { pool.uninit(queue, bytes) }
}

fn new_pool(device: &Device) -> Outcome<Pool> {
    match std::env::var_os("KERNARG_POOL") {
        Some(_) => Err(skip("KERNARG_POOL is set")),
        None => Ok(Pool::new(device)?),
    }
}

fn statistics_follow_the_buffers(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let sizes = || {
        pool.statistics()
            .map(|now| [now.in_use, now.cached, now.held, now.peak].map(|bytes| bytes / MIB))
    };
    let (first, second) = (take(&pool, &queue, MIB)?, take(&pool, &queue, 4 * MIB)?);
    assert_eq!(sizes()?, [5, 0, 5, 5]);
    drop(second);
    assert_eq!(sizes()?, [1, 4, 5, 5]);
    pool.trim()?;
    assert_eq!(sizes()?, [1, 0, 1, 5]);
    drop((first, take(&pool, &queue, 100)?));
    pool.trim()?;
    assert_eq!(pool.statistics()?.held, 0);
    Ok(())
}

fn warm_pool_takes_nothing_from_driver_or_heap(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let cycle = || {
        [1 << 10, MIB, 3 * MIB]
            .into_iter()
            .for_each(|bytes| drop(take(&pool, &queue, bytes).unwrap()))
    };
    cycle();
    let warm = pool.statistics()?;
    assert_eq!(CountingHeap::allocations_in(cycle), 0);
    let now = pool.statistics()?;
    assert_eq!(
        (now.allocations, now.reuses),
        (warm.allocations, warm.reuses + 3)
    );
    Ok(())
}

fn small_buffers_do_not_overlap(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let mut random = fastrand::Rng::with_seed(5);
    let mut live = Vec::new();
    for tag in 0..250u8 {
        let mut buffer = take(&pool, &queue, random.usize(1..40_000))?;
        queue.fill(&mut buffer, tag)?;
        live.push((tag, buffer));
        match random.u8(..10) {
            0..3 => drop(live.swap_remove(random.usize(..live.len()))),
            3 => pool.trim()?,
            _ => {}
        }
    }
    for (tag, buffer) in live {
        assert!(queue.download(&buffer)? == vec![tag; buffer.len()]);
    }
    Ok(())
}

fn limit_caps_what_is_kept(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let burst = |bytes, count| {
        (0..count)
            .map(|_| take(&pool, &queue, bytes))
            .collect::<Result<Vec<_>, _>>()
            .map(drop)
    };
    burst(MIB, 6)?;
    burst(1000, 6)?;
    pool.set_limit(Some(2 * MIB))?;
    assert!((MIB..=2 * MIB).contains(&pool.statistics()?.held));
    burst(MIB, 5)?;
    burst(60_000, 50)?;
    assert!((MIB..=2 * MIB).contains(&pool.statistics()?.held));
    pool.set_limit(Some(0))?;
    burst(1000, 2)?;
    assert_eq!(pool.statistics()?.held, 0);
    Ok(())
}

fn drifting_sizes_do_not_pile_up(device: &Device) -> Outcome {
    if device.properties().kind == kernarg::DeviceKind::Simulator {
        return Err(skip("a simulator would clear gigabytes"));
    }
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let mut asked = 0;
    for step in 1..=100 {
        asked += take(&pool, &queue, step * MIB + step)?.len();
        let now = pool.statistics()?;
        assert!(now.held <= (2 * now.peak).max(128 * MIB), "{now:?}");
    }
    assert!(asked > 20 * pool.statistics()?.held);
    Ok(())
}

/// One buffer in each slab outlives its round, so the slabs cannot be freed and must be reused.
fn small_sizes_that_drift_share_their_slabs(device: &Device) -> Outcome {
    if device.properties().kind == kernarg::DeviceKind::Simulator {
        return Err(skip("a simulator would clear hundreds of megabytes"));
    }
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let mut survivors = Vec::new();
    for bytes in [4, 8, 64, 16, 32, 65, 4].map(|kib| kib << 10) {
        let round = (0..48 * MIB / bytes).map(|_| take(&pool, &queue, bytes));
        let round = round.collect::<Result<Vec<_>, _>>()?;
        let now = pool.statistics()?;
        assert!(now.held <= (2 * now.peak).max(128 * MIB), "{now:?}");
        if bytes < 64 << 10 {
            survivors.extend(round.into_iter().step_by(2 * MIB / bytes));
        }
    }
    drop(survivors);
    pool.trim()?;
    assert_eq!(pool.statistics()?.held, 0);
    Ok(())
}

fn trimming_and_limits_free_every_idle_slab(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, new_pool(device)?);
    let mut random = fastrand::Rng::with_seed(9);
    for limit in [None, Some(0)] {
        let live = (0..600).map(|_| take(&pool, &queue, 1 << random.u8(..17)));
        let mut live = live.collect::<Result<Vec<_>, _>>()?;
        random.shuffle(&mut live);
        live.truncate(300);
        pool.set_limit(limit)?;
        live.truncate(1);
        if limit.is_none() {
            pool.trim()?;
        }
        let now = pool.statistics()?;
        assert!(now.cached == 0 && now.held <= 2 * MIB, "{now:?}");
    }
    assert_eq!(pool.statistics()?.held, 0);
    Ok(())
}

/// With nothing kept, each buffer is the driver's to make and free while others are in use.
fn threads_allocate_use_and_free_at_once(device: &Device) -> Outcome {
    on_threads(4, |thread| {
        let (queue, pool) = (device.queue()?, Pool::new(device)?);
        pool.set_limit(Some(0))?;
        for salt in 100 * thread..100 * thread + 25 {
            let (from, mut to) = (pool.upload(&queue, &[3; 32])?, pool.zeros(&queue, 32)?);
            mix::launch(&queue, Grid::items(32), salt, &from, &mut to)?;
            assert_eq!(queue.download(&to)?, [mixed(salt, 3, 0); 32]);
        }
        Ok(())
    })
}

fn out_of_memory_trims_then_names_the_sizes(device: &Device) -> Outcome {
    let Some(free) = device
        .free_memory()?
        .filter(|_| device.properties().kind == kernarg::DeviceKind::Gpu)
    else {
        return Err(skip(
            "the runtime does not tell its free memory, or promises more than it has",
        ));
    };
    if !std::env::args().any(|argument| argument.starts_with("--test-threads=1"))
        && is_real_gpu(device)
    {
        return Err(skip(
            "it fills the GPU, so it runs only with --test-threads=1",
        ));
    }
    let (queue, kept, pool) = (device.queue()?, new_pool(device)?, Pool::new(device)?);
    let tenth = free as usize / 10;
    drop(take(&kept, &queue, 6 * tenth)?);
    let _held = take(&pool, &queue, 7 * tenth)?;
    assert_eq!(kept.statistics()?.held, 0);
    let (asked, held) = ((5 * tenth).to_string(), pool.statistics()?.held.to_string());
    assert_error(
        take(&pool, &queue, 5 * tenth),
        ErrorKind::OutOfMemory,
        &[&asked, &held, "are free"],
    );
    assert_eq!(queue.download(&pool.upload(&queue, &[1u8])?)?, [1]);
    Ok(())
}

fn with_the_pool_off_each_buffer_is_freed_after_its_last_use(device: &Device) -> Outcome {
    child_on(device, "pool_off")?
        .env("KERNARG_POOL", "OFF")
        .run()
        .map(drop)
}

fn pool_off() -> Outcome {
    let device = Device::best()?;
    let pool = crate::ordering::drop_under_a_reader(&device, |_| Ok(()))?;
    let now = pool.statistics()?;
    assert_eq!((now.allocations, now.reuses, now.held), (2, 0, 0));
    let _exact = take(&pool, &device.queue()?, 13)?;
    assert_eq!(pool.statistics()?.held, 13);
    Ok(())
}
