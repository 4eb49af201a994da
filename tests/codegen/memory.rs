//! Accesses that the writers spell differently for each type, and faults among barriers.

use half::f16;
use kernarg::builtins::*;
use kernarg::{Definition, Device, Grid, kernel};
use kernarg_tests::Outcome;

/// Copies a vector from `start` through shared memory, with its first two lanes swapped.
#[kernel]
fn swap_lanes<T: Number, const N: usize>(start: usize, from: &[T], to: &mut [T]) {
    let tile = shared::<[T; 32]>();
    let mut lanes = load_vector::<T, N>(from, start);
    lanes.swap(0, 1);
    store_vector(tile, start, lanes);
    store_vector(to, start, load_vector::<T, N>(tile, start));
}

fn vectors<T: Number, const N: usize>(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let values: Vec<T> = (0..32).map(|n: i32| (n * 7 - 100).cast()).collect();
    let from = queue.upload(&values)?;
    for start in [0, 1, N] {
        let mut to = queue.zeros::<T>(32)?;
        swap_lanes::launch::<T, N>(&queue, Grid::groups(1, 1), start, &from, &mut to)?;
        let mut expected = vec![T::ZERO; 32];
        expected[start..][..N].copy_from_slice(&values[start..][..N]);
        expected.swap(start, start + 1);
        assert_eq!(queue.download(&to)?, expected);
    }
    Ok(())
}

pub fn vectors_of_each_width_move_at_any_alignment(device: &Device) -> Outcome {
    [
        vectors::<i8, 16>,
        vectors::<i8, 4>,
        vectors::<i16, 8>,
        vectors::<f16, 8>,
        vectors::<f16, 2>,
        vectors::<f32, 4>,
        vectors::<i64, 2>,
    ]
    .iter()
    .try_for_each(|check| check(device))
}

/// Each of 64 items offers `id - 20` to each cell, by way of shared memory.
#[kernel]
fn integer_atomics<T: Atomic + Integer>(cells: &mut [T]) {
    let (near, offer) = (shared::<[T; 2]>(), (local_id(0) as i64 - 20).cast::<T>());
    atomic_min(&mut near[0], offer);
    atomic_sub(&mut near[1], offer);
    barrier();
    atomic_add(&mut cells[0], near[1]);
    atomic_max(&mut cells[1], offer);
    atomic_and(&mut cells[2], offer | T::ONE);
    atomic_or(&mut cells[3], offer);
    atomic_xor(&mut cells[4], offer * offer);
    atomic_swap(&mut cells[5], near[0]);
    atomic_compare_exchange(&mut cells[6], T::ONE, near[1]);
}

#[kernel]
fn float_atomics<T: Atomic + Float>(cells: &mut [T]) {
    let near = shared::<[T; 1]>();
    atomic_add(&mut near[0], local_id(0).cast());
    barrier();
    let total = atomic_load(&near[0]);
    atomic_sub(&mut cells[0], total);
    atomic_swap(&mut cells[1], total);
    let mut own = [T::ONE; 2];
    atomic_add(&mut own[local_id(0) % 2], total);
    atomic_store(&mut cells[2], own[0] + own[1]);
}

pub fn atomics_of_each_type_agree_with_the_host(device: &Device) -> Outcome {
    macro_rules! check {
        ($($kernel:ident $ty:ty),*) => {$(
            let run = |device: &Device| -> Outcome<Vec<$ty>> {
                let queue = device.queue()?;
                let mut cells = queue.upload(&[<$ty>::ONE; 7])?;
                $kernel::launch::<$ty>(&queue, Grid::groups(1, 64), &mut cells)?;
                Ok(queue.download(&cells)?)
            };
            let found = run(device)?;
            assert_ne!(found[0], <$ty>::ONE);
            assert_eq!(found, run(&crate::cpu()?)?);
        )*};
    }
    check!(integer_atomics i32, integer_atomics u64, integer_atomics i64, float_atomics f32, float_atomics f64);
    Ok(())
}

/// Only a fault ends the loop, and item 7 meets it first.
#[kernel]
fn search_together(data: &[u32], out: &mut [u32]) {
    let mut step = 0;
    while step != usize::MAX {
        out[local_id(0)] += data[step + local_id(0)];
        barrier();
        step += 1;
    }
}

#[kernel]
fn search_alone(data: &[u32], out: &mut [u32]) {
    let mut i = local_id(0);
    while data[i] != 5 {
        i += 1;
    }
    barrier();
    out[local_id(0)] = 1;
}

/// The loop is the same for all, and how many barriers follow depends on it.
#[kernel]
fn search_then_meet(data: &[u32], out: &mut [u32]) {
    let (mut sum, mut turns) = (0, 0);
    while turns < data.len() {
        sum += data[turns + local_id(0)];
        turns += 1;
    }
    for _ in 0..turns % 7 + data[0] as usize {
        barrier();
    }
    out[local_id(0)] = subgroup_sum(sum);
}

pub fn fault_among_barriers_ends_the_group(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (data, mut out) = (queue.upload(&[1u32; 20])?, queue.zeros::<u32>(8)?);
    macro_rules! check {
        ($($kernel:ident)*) => {$(
            $kernel::launch(&queue, Grid::groups(1, 8), &data, &mut out)?;
            let fault = queue.wait().expect_err("it reads past the end").to_string();
            assert!(fault.contains(stringify!($kernel)) && fault.contains("20"), "{fault}");
        )*};
    }
    check!(search_alone search_then_meet search_together);
    Ok(queue.wait()?)
}

pub fn memory_kernels() -> Vec<Definition> {
    vec![
        swap_lanes::definition::<i8, 16>(),
        swap_lanes::definition::<u8, 2>(),
        swap_lanes::definition::<f16, 8>(),
        swap_lanes::definition::<f16, 4>(),
        swap_lanes::definition::<f64, 2>(),
        integer_atomics::definition::<u32>(),
        integer_atomics::definition::<i64>(),
        float_atomics::definition::<f32>(),
        float_atomics::definition::<f64>(),
        search_together::definition(),
        search_alone::definition(),
        search_then_meet::definition(),
    ]
}
