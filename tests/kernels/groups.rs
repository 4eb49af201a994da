//! Ids, barriers, shared arrays, atomics, subgroups and vectors.

use kernarg::builtins::*;
use kernarg::{
    Device, DeviceKind, ErrorKind, Grid, In, InOut, Out, Queue, Runtime, device, kernel,
};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::support::needs_f64;

cases![each_device =>
    ids_and_sizes_describe_the_grid,
    barriers_order_shared_memory_also_in_loops_and_functions,
    shared_arrays_start_as_zero_and_belong_to_their_call,
    barrier_that_only_some_items_reach_is_refused_with_its_line,
    too_much_shared_or_local_memory_is_refused,
    atomics_lose_no_update,
    wide_atomics_lose_no_update,
    subgroups_shuffle_and_reduce_also_when_partial,
    vectors_move_at_any_alignment,
    vectors_may_be_long_and_of_any_element,
];

#[kernel]
fn describe(out: &mut [[[usize; 6]; 4]], numbers: &mut [[usize; 3]]) {
    let i = global_id(0) + global_size(0) * (global_id(1) + global_size(1) * global_id(2));
    for k in 0..4 {
        out[i][k] = [
            global_id(k),
            global_size(k),
            local_id(k),
            local_size(k),
            group_id(k),
            group_count(k),
        ];
    }
    numbers[i] = [local_index(), subgroup_id(), lane_id()];
}

fn ids_and_sizes_describe_the_grid(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (count, size) = ([2, 1, 3], [5, 4, 2]);
    let (mut out, mut numbers) = (vec![[[0; 6]; 4]; 240], vec![[0; 3]; 240]);
    describe::launch(
        queue,
        Grid::groups(count, size),
        Out(&mut out),
        Out(&mut numbers),
    )?;
    for i in 0..240 {
        let id = [i % 10, i / 10 % 4, i / 40];
        for k in 0..3 {
            let (id, count, size) = (id[k], count[k], size[k]);
            assert_eq!(
                out[i][k],
                [id, count * size, id % size, size, id / size, count]
            );
        }
        assert_eq!(out[i][3], [0, 1, 0, 1, 0, 1]);
        let index = id[0] % 5 + 5 * id[1] + 20 * (id[2] % 2);
        assert_eq!(numbers[i], [index, index / 32, index % 32]);
    }
    Ok(())
}

#[device]
fn scan(values: &mut [u32]) {
    let (i, mut distance) = (local_id(0), 1);
    while distance < local_size(0) {
        barrier();
        let earlier = if i >= distance {
            values[i - distance]
        } else {
            0
        };
        barrier();
        values[i] += earlier;
        distance *= 2;
    }
}

#[kernel]
fn prefix_sums(data: &mut [u32]) {
    let tile = shared::<[u32; 48]>();
    tile[local_id(0)] = data[global_id(0)];
    scan(tile);
    data[global_id(0)] = tile[local_id(0)];
}

fn barriers_order_shared_memory_also_in_loops_and_functions(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut data = Vec::from_iter(0..3 * 48);
    prefix_sums::launch(queue, Grid::groups(3, 48), InOut(&mut data))?;
    assert_eq!(
        data,
        Vec::from_iter((0..3 * 48).map(|i| (i / 48 * 48..=i).sum::<u32>()))
    );
    Ok(())
}

#[device]
fn group_total(value: u32) -> u32 {
    let total = shared::<u32>();
    atomic_add(total, value);
    barrier();
    let sum = *total;
    barrier();
    sum
}

#[kernel(group_size = 8)]
fn totals(out: &mut [[u32; 3]]) {
    let mut repeated = 0;
    for _ in 0..2 {
        repeated = group_total(100);
    }
    out[global_id(0)] = [group_total(1), group_total(10), repeated];
}

fn shared_arrays_start_as_zero_and_belong_to_their_call(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut out = [[0; 3]; 80];
    totals::launch(queue, Grid::items(80), Out(&mut out))?;
    assert_eq!(out, [[8, 80, 1600]; 80]);
    Ok(())
}

fn barrier_that_only_some_items_reach_is_refused_with_its_line(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let line = line!();
    #[kernel]
    fn returns_early(data: &mut [u32]) {
        data[global_id(0)] = 1;
        if global_id(0) >= 3 {
            return;
        }
        barrier();
    }
    #[kernel]
    fn loops_unevenly(data: &mut [u32]) {
        for _ in 0..local_id(0) {
            data[global_id(0)] = subgroup_sum(1);
        }
    }

    let at = |below| format!("groups.rs:{}", line + below);
    let (grid, mut data) = (Grid::groups(1, 8), queue.zeros::<u32>(8)?);
    let result = returns_early::launch(queue, grid, &mut data);
    assert_error(
        result,
        ErrorKind::Compile,
        &["returns_early", "barrier", &at(7), &at(4)],
    );
    let result = loops_unevenly::launch(queue, grid, &mut data);
    assert_error(result, ErrorKind::Compile, &["subgroup", &at(12), &at(11)]);
    assert_eq!(queue.download(&data)?, [0; 8]);
    Ok(())
}

#[kernel]
fn hoard<const SHARED: usize, const LOCAL: usize>(data: &mut [u32]) {
    let (tile, mut own, i) = (shared::<[u32; SHARED]>(), [0; LOCAL], global_id(0));
    own[data[i] as usize] = 5;
    tile[i] = own[1];
    barrier();
    data[i] = tile[i] + own[LOCAL - 1];
}

fn too_much_shared_or_local_memory_is_refused(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let (grid, mut data) = (Grid::groups(1, 4), queue.upload(&[1u32; 4])?);
    let result = hoard::launch::<{ 3 << 20 }, 2>(queue, grid, &mut data);
    assert_error(
        result,
        ErrorKind::Unsupported,
        &["hoard", "shared", "12582912"],
    );
    let result = hoard::launch::<4, { 1 << 20 }>(queue, grid, &mut data);
    assert_error(result, ErrorKind::Unsupported, &["hoard", "local"]);
    hoard::launch::<1024, 4000>(queue, grid, &mut data)?;
    assert_eq!(queue.download(&data)?, [5; 4]);

    // A whole group's local arrays would overflow the stack of PoCL's thread.
    let properties = device.properties();
    if (properties.runtime, properties.kind) == (Runtime::OpenCl, DeviceKind::Cpu) {
        let result = hoard::launch::<1024, 4000>(queue, Grid::groups(1, 1024), Out(&mut [0; 1024]));
        assert_error(result, ErrorKind::OutOfRange, &["hoard", "limit"]);
    }
    Ok(())
}

#[kernel]
pub fn contend<I: Atomic + Integer, F: Atomic>(whole: &mut [I], real: &mut [F], tickets: &mut [I]) {
    let (i, bit) = (
        global_id(0).cast::<I>(),
        I::ONE << (global_id(0) % 20) as u32,
    );
    tickets[global_id(0)] = atomic_add(&mut whole[0], I::ONE);
    atomic_sub(&mut whole[1], i);
    atomic_min(&mut whole[2], I::ZERO - i);
    atomic_max(&mut whole[3], i);
    atomic_and(&mut whole[4], !bit);
    atomic_or(&mut whole[5], bit);
    atomic_xor(&mut whole[6], i * i);
    let replaced = atomic_swap(&mut whole[7], i);
    atomic_add(&mut whole[8], replaced);
    atomic_add(&mut real[0], F::from_f32(0.5));
    let mut seen = atomic_load(&real[1]);
    loop {
        let found = atomic_compare_exchange(&mut real[1], seen, seen + F::ONE);
        if found == seen {
            break;
        }
        seen = found;
    }
    let mut own = I::ONE;
    let before = atomic_add(&mut own, I::ONE) + atomic_compare_exchange(&mut own, I::ONE, I::ZERO);
    if global_id(0) == 0 {
        atomic_store(&mut whole[9], before + own);
    }
}

fn check_atomics<I: Atomic + Integer, F: Atomic>(queue: &Queue) -> Outcome {
    let (mut whole, mut real, mut tickets) = ([I::ZERO; 10], [F::ZERO; 2], [I::ZERO; 300]);
    whole[4] = !I::ZERO;
    let grid = Grid::groups(10, 30);
    contend::launch(
        queue,
        grid,
        InOut(&mut whole),
        InOut(&mut real),
        Out(&mut tickets),
    )?;
    let (mut tickets, whole) = (tickets.map(I::cast::<i64>), whole.map(I::cast::<i64>));
    tickets.sort();
    assert!(tickets.into_iter().eq(0..300));
    let squares = (0..300).fold(0, |all, i| all ^ (i * i));
    assert_eq!(
        whole[..7],
        [300, -44850, -299, 299, -1 << 20, (1 << 20) - 1, squares]
    );
    assert_eq!((whole[7] + whole[8], whole[9]), (44850, 5));
    assert_eq!(real.map(F::cast::<f32>), [150.0, 300.0]);
    Ok(())
}

fn atomics_lose_no_update(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    check_atomics::<i32, f32>(queue)
}

fn wide_atomics_lose_no_update(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    needs_f64(device)?;
    check_atomics::<i64, f64>(queue)
}

#[kernel]
pub fn lanes(values: &[u64], out: &mut [[u64; 10]], sums: &mut [f32]) {
    let (i, value) = (global_id(0), values[global_id(0)]);
    out[i] = [
        shuffle(value, 9),
        shuffle_up(value, 2),
        shuffle_down(value as u8, 3) as u64,
        shuffle_xor(value, 17),
        subgroup_product(value | 1),
        subgroup_min(value),
        subgroup_max(value),
        subgroup_and(value | 0xff),
        subgroup_or(value >> 8),
        subgroup_xor(value),
    ];
    sums[i] = subgroup_sum(value as f32);
}

fn subgroups_shuffle_and_reduce_also_when_partial(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let mut random = fastrand::Rng::with_seed(2);
    let values = Vec::from_iter((0..78).map(|_| random.u64(..)));
    let (mut out, mut sums) = ([[0; 10]; 78], [0.0; 78]);
    lanes::launch(
        queue,
        Grid::groups(2, 39),
        In(&values),
        Out(&mut out),
        Out(&mut sums),
    )?;

    let subgroups = values.chunks(39).flat_map(|group| group.chunks(32));
    let items = subgroups.flat_map(|all| (0..all.len()).map(move |lane| (all, lane)));
    for (i, (all, lane)) in items.enumerate() {
        let from = |source: usize| *all.get(source).unwrap_or(&all[lane]);
        let fold = |start, step: fn(u64, u64) -> u64| all.iter().copied().fold(start, step);
        let expected = [
            from(9),
            from(lane.wrapping_sub(2)),
            from(lane + 3) & 0xff,
            from(lane ^ 17),
            fold(1, |a, b| a.wrapping_mul(b | 1)),
            fold(!0, Ord::min),
            fold(0, Ord::max),
            fold(!0, |a, b| a & (b | 0xff)),
            fold(0, |a, b| a | b >> 8),
            fold(0, |a, b| a ^ b),
        ];
        let mut tree: [f32; 32] = std::array::from_fn(|k| all.get(k).map_or(0.0, |&v| v as f32));
        for distance in [16, 8, 4, 2, 1] {
            (0..distance).for_each(|k| tree[k] += tree[k + distance]);
        }
        assert_eq!((out[i], sums[i]), (expected, tree[0]), "item {i}");
    }
    Ok(())
}

#[kernel]
pub fn reverse_fours(from: &[f32], to: &mut [f32]) {
    let [a, b, c, d] = load_vector(from, 4 * global_id(0));
    store_vector(to, 4 * global_id(0), [d, c, b, a]);
}

fn vectors_move_at_any_alignment(device: &Device) -> Outcome {
    let queue = &device.queue()?;
    let from = queue.upload(&Vec::from_iter((0..12).map(|i| i as f32)))?;
    for start in 0..4 {
        let mut to = queue.zeros::<f32>(12)?;
        reverse_fours::launch(
            queue,
            Grid::items(2),
            from.slice(start..)?,
            to.slice_mut(3 - start..)?,
        )?;
        let expected = [3, 2, 1, 0, 7, 6, 5, 4].map(|i| (i + start) as f32);
        assert_eq!(queue.download(&to)?[3 - start..][..8], expected);
    }
    let result = reverse_fours::launch(queue, Grid::items(2), from.slice(..7)?, Out(&mut [0.0; 8]));
    assert_error(result, ErrorKind::KernelFault, &["8", "7"]);
    Ok(())
}

#[kernel]
fn move_vector<T: Value + kernarg::Pod, const N: usize>(from: &[T], to: &mut [T]) {
    let mut vector = load_vector::<T, N>(from, 1);
    vector.swap(0, N - 1);
    store_vector(to, 2, vector);
}

fn vectors_may_be_long_and_of_any_element(device: &Device) -> Outcome {
    fn check<T: Value + kernarg::Pod, const N: usize>(queue: &Queue) -> Outcome {
        let bytes = Vec::from_iter((0..(N + 3) * size_of::<T>()).map(|n| (n % 251) as u8));
        let from: Vec<T> = bytemuck::pod_collect_to_vec(&bytes);
        let (mut to, mut expected) = (from.clone(), from.clone());
        move_vector::launch::<T, N>(queue, Grid::items(1), In(&from), InOut(&mut to))?;
        expected.copy_within(1..=N, 2);
        expected.swap(2, N + 1);
        assert_eq!(
            bytemuck::cast_slice::<T, u8>(&to),
            bytemuck::cast_slice(&expected)
        );
        Ok(())
    }
    let queue = &device.queue()?;
    check::<u64, 4>(queue)?;
    check::<u16, 32>(queue)?;
    check::<u32, 128>(queue)?;
    check::<[u16; 3], 4>(queue)
}
