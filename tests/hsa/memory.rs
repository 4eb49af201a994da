//! Pools, regions, locked memory and copies.

use kernarg::hsa::{
    Access, Allocation, Condition, Dispatch, Grain, LockedMemory, Pitch, Segment, Signal,
    StoreOrder, copy_async, copy_rect_async,
};
use kernarg::{ErrorKind, Ownership};
use kernarg_tests::{Outcome, cases, skip};

use crate::support::*;

cases![
    pools_tell_their_kind_and_who_can_use_them,
    every_pool_and_region_gives_zeroed_memory_that_fills_by_words,
    transfers_are_right_across_staging_chunks,
    empty_and_impossible_sizes_never_reach_the_driver,
    allowing_a_second_gpu_keeps_the_first,
    a_kernel_uses_locked_memory_at_its_gpu_address,
    a_copy_waits_for_its_dependencies,
    an_empty_copy_completes,
    a_rectangle_copy_moves_its_box_and_no_more,
    raw_memory_goes_out_and_comes_back,
];

fn pools_tell_their_kind_and_who_can_use_them() -> Outcome {
    let gpu = gpu()?;
    let (own, kernarg) = (gpu.memory_pool(Grain::Coarse)?, gpu.kernarg_pool()?);
    assert_eq!((own.owner(), own.access(gpu)?), (gpu, Access::Always));
    assert!(kernarg.info().kernarg && kernarg.info().grain == Some(Grain::Fine));
    assert_eq!(kernarg.access(gpu)?, Access::OnRequest);
    let pools = gpu.memory_pools()?;
    let group = pools
        .iter()
        .find(|pool| pool.info().segment == Segment::Group)
        .unwrap();
    assert_error(group.allocate(4), ErrorKind::InvalidArgument, &["Group"]);
    Ok(())
}

fn every_pool_and_region_gives_zeroed_memory_that_fills_by_words() -> Outcome {
    let mut allocations = Vec::new();
    for agent in [gpu()?, &gpu()?.nearest_cpu()?] {
        for pool in agent
            .memory_pools()?
            .iter()
            .filter(|pool| pool.info().allocatable)
        {
            allocations.push(pool.allocate(400)?);
        }
        for region in agent
            .regions()?
            .iter()
            .filter(|region| region.info().allocatable)
        {
            allocations.push(region.allocate(400)?);
        }
    }
    assert!(allocations.len() >= 6);
    for mut memory in allocations {
        assert_eq!(download(&memory)?, [0; 100], "{memory:?}");
        memory.fill(0x0102_0304)?;
        assert_eq!(download(&memory)?, [0x0102_0304; 100], "{memory:?}");
    }
    Ok(())
}

fn transfers_are_right_across_staging_chunks() -> Outcome {
    let mut data = vec![0u8; (4 << 20) + 1001];
    fastrand::Rng::with_seed(1).fill(&mut data);
    // SAFETY: only what is written is read.
    let mut memory = unsafe {
        gpu()?
            .memory_pool(Grain::Coarse)?
            .allocate_uninit(data.len() + 3)
    }?;
    memory.write(3, &data)?;
    let mut back = vec![0u8; data.len() - 2];
    memory.read(5, &mut back)?;
    assert!(back == data[2..]);
    Ok(())
}

fn empty_and_impossible_sizes_never_reach_the_driver() -> Outcome {
    let pool = gpu()?.memory_pool(Grain::Coarse)?;
    let mut empty = pool.allocate(0)?;
    empty.allow_access(&gpu()?.nearest_cpu()?)?;
    empty.fill(1)?;
    empty.write::<u8>(0, &[])?;
    assert!(empty.is_empty() && empty.as_raw().is_null());
    assert_eq!(LockedMemory::<u8>::new(&mut [], &[gpu()?])?.address(), 0);

    for bytes in [pool.info().size + 4096, usize::MAX / 2, usize::MAX] {
        assert_error(pool.allocate(bytes), ErrorKind::OutOfMemory, &[]);
    }
    let mut odd = pool.allocate(7)?;
    assert_error(odd.fill(0), ErrorKind::InvalidArgument, &["7 bytes"]);
    assert_error(odd.write(4, &[0u32]), ErrorKind::OutOfRange, &["offset 4"]);
    assert_error(
        odd.read(usize::MAX, &mut [0u8; 2]),
        ErrorKind::OutOfRange,
        &[],
    );
    assert_error(
        LockedMemory::new(&mut [0u8], &[]),
        ErrorKind::InvalidArgument,
        &["no agent"],
    );
    Ok(())
}

/// Adds 5 to four words, on the first GPU.
fn add_five(address: u64) -> Outcome {
    let add = kernel("add")?;
    let arguments: [&[u8]; 2] = [&address.to_ne_bytes(), &5u32.to_ne_bytes()];
    // SAFETY: each caller has four words there.
    unsafe { run(&Dispatch::new(&add, [4], [4]).arguments(&arguments)) }
}

fn allowing_a_second_gpu_keeps_the_first() -> Outcome {
    let [first, second, ..] = gpus()? else {
        return Err(skip("it needs two GPUs"));
    };
    let memory = first
        .nearest_cpu()?
        .memory_pool(Grain::Fine)?
        .allocate(16)?;
    memory.allow_access(first)?;
    memory.allow_access(second)?;
    add_five(memory.address())?;
    assert_eq!(download(&memory)?, [5; 4]);
    Ok(())
}

fn a_kernel_uses_locked_memory_at_its_gpu_address() -> Outcome {
    let mut data = vec![1u32, 2, 3, 4, 5, 6];
    for _ in 0..2 {
        let locked = LockedMemory::new(&mut data[1..5], &[gpu()?, gpu()?])?;
        add_five(locked.address())?;
    }
    assert_eq!(data, [1, 12, 13, 14, 15, 6]);
    Ok(())
}

fn a_copy_waits_for_its_dependencies() -> Outcome {
    // The copy engines serve the whole process, so this holds up the other cases for a moment.
    let gpu = gpu()?;
    let (from, to) = (upload(gpu, &[7; 256])?, upload(gpu, &[0; 256])?);
    let (gate, done) = (
        Signal::new(gpu.runtime(), 1)?,
        Signal::new(gpu.runtime(), 1)?,
    );
    // SAFETY: all of it outlives the wait.
    unsafe { copy_async(to.location().add(4), from.location(), 1020, &[&gate], &done) }?;
    let early = done.wait_timeout(Condition::Equal(0), MOMENT)?;
    gate.store(0, StoreOrder::Release)?;
    done.wait(Condition::Equal(0))?;
    assert_eq!(early, None);
    assert_eq!(download(&to)?, [&[0][..], &[7; 255]].concat());
    Ok(())
}

fn an_empty_copy_completes() -> Outcome {
    let memory = upload(gpu()?, &[1])?;
    let (at, done) = (memory.location(), Signal::new(gpu()?.runtime(), 2)?);
    let end = (at, Pitch { row: 4, plane: 4 });
    // SAFETY: nothing is copied.
    unsafe {
        copy_async(at, at, 0, &[], &done)?;
        copy_rect_async(end, end, [4, 0, 1], &[], &done)?;
    }
    assert_eq!(done.wait_timeout(Condition::Equal(0), MOMENT)?, Some(0));
    Ok(())
}

fn a_rectangle_copy_moves_its_box_and_no_more() -> Outcome {
    let gpu = gpu()?;
    let mut host: Vec<u32> = (1..=12).collect();
    let host = LockedMemory::new(&mut host, &[gpu])?;
    let (device, done) = (upload(gpu, &[0; 64])?, Signal::new(gpu.runtime(), 1)?);
    let from = (host.location(), Pitch { row: 8, plane: 24 });
    let to = |offset, row| (device.location().add(offset), Pitch { row, plane: 64 });
    // SAFETY: the box lies inside both, which outlive the wait.
    let copy = |to| unsafe { copy_rect_async(to, from, [8, 3, 2], &[], &done) };
    assert_error(
        copy(to(2, 16)),
        ErrorKind::InvalidArgument,
        &["multiples of 4"],
    );
    assert_error(
        copy(to(0, 18)),
        ErrorKind::InvalidArgument,
        &["multiples of 4"],
    );
    assert_error(
        copy(to(0, 4)),
        ErrorKind::InvalidArgument,
        &["does not fit"],
    );
    assert_error(
        copy(to(0, 32)),
        ErrorKind::InvalidArgument,
        &["does not fit"],
    );
    copy(to(4, 16))?;
    done.wait(Condition::Equal(0))?;
    let mut expected = [0; 64];
    for (index, value) in host.iter().enumerate() {
        expected[1 + index % 2 + index / 2 % 3 * 4 + index / 6 * 16] = *value;
    }
    assert_eq!(download(&device)?, expected);
    Ok(())
}

fn raw_memory_goes_out_and_comes_back() -> Outcome {
    let gpu = gpu()?;
    let raw = upload(gpu, &[1, 2])?.into_raw();
    for ownership in [Ownership::Borrowed, Ownership::Owned] {
        // SAFETY: the memory is live until the owner, which comes last, frees it.
        let memory = unsafe { Allocation::from_raw(gpu, raw, 8, ownership) };
        assert_eq!(download(&memory)?, [1, 2]);
    }
    Ok(())
}
