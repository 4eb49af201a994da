//! Barriers and subgroup functions under each kind of control flow, and faults among them.

use std::time::Duration;

use kernarg::builtins::*;
use kernarg::{Device, ErrorKind, Grid, In, InOut, Out, Queue, device, kernel};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

cases![each_device =>
    barrier_may_open_a_loop_of_any_number_of_turns,
    barriers_may_stand_under_conditions_in_nested_loops,
    some_items_may_skip_a_loop_that_is_the_same_for_the_others,
    loops_around_barriers_may_be_left_in_every_way,
    each_stretch_between_barriers_may_have_a_check,
    match_may_name_every_value_that_can_occur,
    endless_loop_may_stand_where_no_item_goes,
    group_that_has_faulted_runs_no_long_loop,
    no_item_loops_on_what_a_faulted_one_never_gave,
    fault_of_one_item_ends_a_loop_around_a_barrier,
    watching_for_faults_takes_no_room_from_arrays_that_fill_the_shared_memory,
    item_that_has_faulted_keeps_step_past_a_check_that_all_fail,
];

const SIZES: [usize; 4] = [1, 2, 7, 64];

/// The sum of `own` over the group, in its first item.
#[device]
pub fn group_total(own: u32) -> u32 {
    let (parts, id, items) = (shared::<[u32; 128]>(), local_id(0), local_size(0));
    parts[id] = own;
    let mut reach = 1;
    while reach < items {
        barrier();
        let left = 2 * reach * id;
        if left < items {
            parts[left] += if left + reach < items {
                parts[left + reach]
            } else {
                0
            };
        }
        reach *= 2;
    }
    if id == 0 { parts[0] } else { 0 }
}

fn barrier_may_open_a_loop_of_any_number_of_turns(device: &Device) -> Outcome {
    #[kernel]
    fn total(out: &mut [u32]) {
        let total = group_total(local_id(0) as u32 + 1);
        if local_id(0) == 0 {
            out[group_id(0)] = total;
        }
    }
    let queue = device.queue()?;
    for size in SIZES {
        let mut out = [0; 3];
        total::launch(&queue, Grid::groups(3, size), Out(&mut out))?;
        assert_eq!(out, [(size * (size + 1) / 2) as u32; 3]);
    }
    Ok(())
}

fn barriers_may_stand_under_conditions_in_nested_loops(device: &Device) -> Outcome {
    #[kernel]
    fn tally(a: u32, b: u32, out: &mut [u32]) {
        for _ in 0..2 {
            for _ in 0..2 {
                out[global_id(0)] += 1;
                if b > a {
                    barrier();
                }
                if a > 0 {
                    barrier();
                }
                out[global_id(0)] += 10;
            }
        }
        if a > 0 {
            barrier();
        }
    }
    let queue = device.queue()?;
    for size in SIZES {
        for [a, b] in crate::support::pairs(&[0, 1, 2]) {
            let mut out = vec![0; size];
            tally::launch(&queue, Grid::groups(1, size), a, b, Out(&mut out))?;
            assert_eq!(out, vec![44; size], "{a}, {b}");
        }
    }
    Ok(())
}

/// PoCL 5 crashes where branches within branches all join at a barrier.
fn each_stretch_between_barriers_may_have_a_check(device: &Device) -> Outcome {
    #[kernel]
    fn gather(a: usize, b: usize, c: usize, d: usize, x: &[u32], out: &mut [u32]) {
        let first = x[a];
        barrier();
        for _ in 0..first {
            barrier();
        }
        let second = x[b] / 3;
        barrier();
        let third = x[c] * first;
        barrier();
        out[global_id(0)] = second + third + x[d];
    }
    let (queue, x) = (device.queue()?, [2, 30, 400, 5000]);
    for size in SIZES {
        let (grid, mut out) = (Grid::groups(1, size), vec![0; size]);
        gather::launch(&queue, grid, 0, 1, 2, 3, In(&x), Out(&mut out))?;
        assert_eq!(out, vec![5810; size]);
    }
    Ok(())
}

/// Asserts that three calls of `$step` on a row for each item give what they give in Rust, in a
/// kernel with a barrier and in one without.
macro_rules! assert_steps_as_in_rust {
    ($device:expr, $step:ident) => {{
        #[kernel]
        fn steps<const WAITS: bool>(rows: &mut [[u32; 4]]) {
            if WAITS {
                barrier();
            }
            $step(&mut rows[global_id(0)]);
            $step(&mut rows[global_id(0)]);
            $step(&mut rows[global_id(0)]);
        }
        let queue = $device.queue()?;
        for size in [2, 7] {
            let start = Vec::from_iter((0..size as u32).map(|id| [id, 20, 300, 4000]));
            let [mut expected, mut alone, mut in_step] = [(); 3].map(|()| start.clone());
            for row in &mut expected {
                (0..3).for_each(|_| $step(row));
            }
            steps::launch::<false>(&queue, Grid::groups(1, size), InOut(&mut alone))?;
            steps::launch::<true>(&queue, Grid::groups(1, size), InOut(&mut in_step))?;
            assert_eq!([&alone, &in_step], [&expected; 2]);
        }
    }};
}

/// LLVM would make this a `switch` with an unreachable default, which PoCL takes for a way out.
fn match_may_name_every_value_that_can_occur(device: &Device) -> Outcome {
    #[device]
    fn step(row: &mut [u32; 4]) {
        match row[0].min(3) * 2 {
            0 => row[1] /= 3,
            2 => row[2] += row[1],
            4 => row[3] ^= row[2] * 5,
            6 => row[1] = row[3] % 11,
            _ => row[0] = 0,
        }
        row[0] = (row[0] + row[3]) % 5;
    }
    assert_steps_as_in_rust!(device, step);
    Ok(())
}

/// PoCL takes a loop that has no exit for a way around the barriers.
fn endless_loop_may_stand_where_no_item_goes(device: &Device) -> Outcome {
    #[device]
    fn step(row: &mut [u32; 4]) {
        if row[0] % 2 == 1 {
            if row[1] == 0 {
                loop {
                    row[2] = row[2].wrapping_mul(3);
                }
            }
            row[3] /= 3;
        }
        row[0] += row[3] % 7;
    }
    assert_steps_as_in_rust!(device, step);
    Ok(())
}

/// PoCL 7 puts barriers of its own in a loop if one way to it is the same for all items. A check
/// that differs between items would hide that, as would the test for the grid's end.
fn some_items_may_skip_a_loop_that_is_the_same_for_the_others(device: &Device) -> Outcome {
    #[device]
    fn step(skips: bool, turns: u32, id: usize, cell: &mut u32) {
        'turns: {
            if skips {
                *cell += 5;
                if id % 3 == 1 {
                    break 'turns;
                }
            }
            let mut turn = 0;
            loop {
                *cell = *cell * 3 + turn;
                if turn == turns {
                    break;
                }
                turn += 1;
            }
        }
        *cell += 100;
    }
    #[kernel(group_size = [4, 2])]
    fn each(skips: bool, turns: u32, out: &mut [[u32; 8]]) {
        let id = local_id(0) + 4 * local_id(1);
        step(skips, turns, id, &mut out[0][id]);
    }
    let queue = device.queue()?;
    for (skips, turns) in [(false, 2), (true, 0), (true, 2)] {
        let (mut found, mut expected) = ([[0; 8]], [0; 8]);
        let grid = Grid::groups([1, 1], [4, 2]);
        each::launch(&queue, grid, skips, turns, Out(&mut found))?;
        for (id, cell) in expected.iter_mut().enumerate() {
            step(skips, turns, id, cell);
        }
        assert_eq!(found, [expected]);
    }
    Ok(())
}

/// Each step of `plan` says how its turn goes, to every item alike.
#[kernel]
fn follow(plan: &[u32], out: &mut [u32]) {
    let id = local_id(0);
    'steps: for step in 0..plan.len() {
        let mut left = plan[step];
        while left != 0 {
            out[id] += subgroup_sum(left % 8);
            match left % 8 {
                1 => continue 'steps,
                2 => break 'steps,
                3 => return,
                4 => break,
                _ => barrier(),
            }
            left /= 8;
        }
        'odd: {
            barrier();
            if id & 1 == 0 {
                break 'odd;
            }
            out[id] += 1000;
        }
    }
    out[id] *= 2;
}

fn loops_around_barriers_may_be_left_in_every_way(device: &Device) -> Outcome {
    let queue = device.queue()?;
    // Each plan has the sum of the digits that count, the steps that end, and the last factor.
    let plans: [(&[u32], [u32; 3]); 6] = [
        (&[], [0, 0, 2]),
        (&[0, 0o65], [11, 2, 2]),
        (&[0o715, 0o7], [13, 1, 2]),
        (&[0o5, 0o726, 0o7], [13, 1, 2]),
        (&[0o74, 0o35, 0o7], [12, 1, 1]),
        (&[0o3], [3, 0, 1]),
    ];
    for size in [1, 2, 40] {
        for (plan, [digits, steps, factor]) in plans {
            let (mut out, plan) = (vec![0; size], queue.upload(plan)?);
            follow::launch(&queue, Grid::groups(1, size), &plan, Out(&mut out))?;
            let lanes = |id: u32| (size as u32 - id / 32 * 32).min(32);
            let expected = |id| (digits * lanes(id) + id % 2 * steps * 1000) * factor;
            assert_eq!(out, Vec::from_iter((0..size as u32).map(expected)));
        }
    }
    Ok(())
}

/// Requires that what is queued ends in a fault. If it runs on, the queue is leaked.
pub fn assert_faults(queue: Queue, parts: &[&str]) -> Outcome {
    let ended = queue.record()?.wait_timeout(Duration::from_secs(300));
    if ended.is_ok() {
        std::mem::forget(queue);
    }
    assert_error(ended, ErrorKind::KernelFault, parts);
    Ok(())
}

/// Launches each kernel as one group of 40 items, on `length` ones, and requires the fault `text`.
macro_rules! assert_each_faults {
    ($device:expr, $length:expr, $text:expr, $($kernel:ident)*) => {$({
        let queue = $device.queue()?;
        let mut buffers = std::mem::ManuallyDrop::new((queue.upload(&[1u64; $length])?, queue.zeros::<u64>(40)?));
        let (x, y) = &mut *buffers;
        $kernel::launch(&queue, Grid::groups(1, 40), &*x, y)?;
        $crate::barriers::assert_faults(queue, &[stringify!($kernel), $text])?;
        drop(std::mem::ManuallyDrop::into_inner(buffers));
    })*};
}
pub(crate) use assert_each_faults;

#[device]
pub fn churn(x: u64, with: u64) -> u64 {
    (x ^ (x >> 3)).wrapping_mul(5).wrapping_add(with)
}

fn group_that_has_faulted_runs_no_long_loop(device: &Device) -> Outcome {
    #[kernel]
    fn counted(x: &[u64], y: &mut [u64]) {
        let mut v = x[local_id(0)];
        for k in 0..x.len().wrapping_sub(1) {
            v = churn(v, k as u64);
        }
        barrier();
        y[local_id(0)] = v;
    }
    #[kernel]
    fn deciding(x: &[u64], y: &mut [u64]) {
        let (v, mut k) = (x[local_id(0)], x.len() as u64);
        while k % 2 == 0 {
            k = k.wrapping_mul(k).wrapping_add(2);
        }
        if k > 9 {
            barrier();
        }
        y[local_id(0)] = v;
    }
    #[kernel]
    fn meeting(x: &[u64], y: &mut [u64]) {
        let mut v = x[local_id(0)];
        for _ in 0..x.len().wrapping_sub(1) {
            v = subgroup_sum(v);
        }
        y[local_id(0)] = v;
    }
    #[kernel]
    fn nested(x: &[u64], y: &mut [u64]) {
        let mut v = x[local_id(0)];
        for _ in 0..1000 {
            for _ in 0..1000 {
                for _ in 0..1000 {
                    for k in 0..1000 {
                        v = churn(v, k);
                    }
                }
            }
        }
        barrier();
        y[local_id(0)] = v;
    }
    assert_each_faults!(device, 0, "length 0", counted deciding meeting nested);
    Ok(())
}

/// The last item faults before it hands on a 1. On any other value the loops are endless, or as good as.
fn no_item_loops_on_what_a_faulted_one_never_gave(device: &Device) -> Outcome {
    #[device]
    fn spin(given: u64) -> u64 {
        let mut v = 7;
        for k in 0..(given ^ 1).wrapping_neg() {
            v = churn(v, k);
        }
        v
    }
    #[kernel]
    fn through_memory(x: &[u64], y: &mut [u64]) {
        let given = shared::<[u64; 40]>();
        given[local_id(0)] = x[local_id(0)];
        barrier();
        y[local_id(0)] = spin(given[39]);
    }
    #[kernel]
    fn through_a_sum(x: &[u64], y: &mut [u64]) {
        let own = x[local_id(0)];
        y[local_id(0)] = spin(subgroup_min(own));
    }
    #[kernel]
    fn in_the_next_turn(x: &[u64], y: &mut [u64]) {
        let given = shared::<[u64; 2]>();
        for turn in 0..40 {
            if turn > 0 {
                y[local_id(0)] += spin(given[turn % 2]);
            }
            if local_id(0) == 39 {
                given[(turn + 1) % 2] = x[39 - turn];
            }
            barrier();
        }
    }
    assert_each_faults!(device, 39, "index 39", through_memory through_a_sum in_the_next_turn);
    Ok(())
}

fn fault_of_one_item_ends_a_loop_around_a_barrier(device: &Device) -> Outcome {
    #[kernel]
    fn until_one_fails(x: &[u64], y: &mut [u64]) {
        for step in 0..usize::MAX {
            if local_id(0) == 5 {
                y[0] += x[step];
            }
            barrier();
        }
    }
    assert_each_faults!(device, 9, "index 9", until_one_fails);
    Ok(())
}

/// Oclgrind has just these 32 KiB.
fn watching_for_faults_takes_no_room_from_arrays_that_fill_the_shared_memory(
    device: &Device,
) -> Outcome {
    #[kernel]
    fn filled(x: &[u64], y: &mut [u64]) {
        let (given, id) = (shared::<[u64; 4096]>(), local_id(0));
        given[id] = x[id];
        barrier();
        for _ in 0..given[39].wrapping_sub(1) {
            y[id] = churn(y[id], given[0]);
        }
    }
    let (queue, mut y) = (device.queue()?, [0; 40]);
    filled::launch(&queue, Grid::groups(1, 40), In(&[2; 40]), Out(&mut y))?;
    assert_eq!(y, [churn(0, 2); 40]);
    assert_each_faults!(device, 39, "index 39", filled);
    Ok(())
}

/// One item faults and skips the loop, in which all the others then fault at once.
fn item_that_has_faulted_keeps_step_past_a_check_that_all_fail(device: &Device) -> Outcome {
    #[kernel]
    fn one_then_all(x: &[u64], y: &mut [u64]) {
        let mut v = x[local_id(0)];
        for k in 0..x.len() * 2 {
            v = churn(v, x[k]);
        }
        y[local_id(0)] = subgroup_sum(v);
    }
    assert_each_faults!(device, 39, "index 39", one_then_all);
    Ok(())
}
