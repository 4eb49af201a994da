//! Atomics on floats, atomics with an order, and fences.

use kernarg::builtins::*;
use kernarg::{Device, Grid, In, InOut, Out, Queue, kernel};
use kernarg_tests::{Outcome, cases, each_device, skip};

use crate::support::{needs_f64, pairs};

cases![each_device =>
    floats_have_an_atomic_minimum_and_maximum,
    wide_floats_have_an_atomic_minimum_and_maximum,
    last_group_to_finish_sees_the_results_of_all,
];

cases![orders_become_fences_in_ptx];

/// Each item has two elements to itself and two variables. All share the two `extremes`.
#[kernel]
fn bound<T: Atomic>(pairs: &[[T; 2]], out: &mut [[T; 6]], extremes: &mut [T]) {
    let (i, [old, value]) = (global_id(0), pairs[global_id(0)]);
    let (mut least, mut most) = (old, old);
    out[i] = [old; 6];
    out[i][2] = atomic_min(&mut out[i][0], value);
    out[i][3] = atomic_max(&mut out[i][1], value);
    atomic_min(&mut least, value);
    atomic_max(&mut most, value);
    (out[i][4], out[i][5]) = (least, most);
    atomic_min(&mut extremes[0], value);
    atomic_max(&mut extremes[1], value);
}

fn check_bounds<T: Atomic + Float>(queue: &Queue) -> Outcome {
    let least = T::from_bits(Number::ONE);
    let upper = [T::ZERO, least, T::ONE, T::MAX, T::INFINITY, T::NAN.abs()];
    let rising = Vec::from_iter(upper.iter().rev().map(|&it| -it).chain(upper));
    let ranks = pairs(&Vec::from_iter(0..rising.len()));
    let inputs = Vec::from_iter(ranks.iter().map(|pair| pair.map(|rank| rising[rank])));
    let (mut out, mut extremes) = (vec![[T::ZERO; 6]; ranks.len()], [T::ONE; 2]);
    let grid = Grid::items(ranks.len());
    bound::launch(
        queue,
        grid,
        In(&inputs),
        Out(&mut out),
        InOut(&mut extremes),
    )?;
    assert_eq!(extremes, [T::NEG_INFINITY, T::INFINITY]);
    for ([old, value], found) in ranks.into_iter().zip(out) {
        let counted = if rising[value].is_nan() { old } else { value };
        let [least, most] = [Ord::min(old, counted), Ord::max(old, counted)];
        let expected = [least, most, old, old, least, most].map(|rank| rising[rank].to_bits());
        assert_eq!(found.map(T::to_bits), expected, "ranks {old} and {value}");

        let mut on_host = [rising[old]; 2];
        atomic_min(&mut on_host[0], rising[value]);
        atomic_max(&mut on_host[1], rising[value]);
        assert_eq!(on_host.map(T::to_bits), expected[..2]);
    }
    Ok(())
}

fn floats_have_an_atomic_minimum_and_maximum(device: &Device) -> Outcome {
    check_bounds::<f32>(&device.queue()?)
}

fn wide_floats_have_an_atomic_minimum_and_maximum(device: &Device) -> Outcome {
    needs_f64(device)?;
    check_bounds::<f64>(&device.queue()?)
}

/// Each group first reads `parts`, which leaves stale values in any cache that is not coherent.
#[kernel(group_size = 64)]
fn total<const FENCES: bool>(round: u32, parts: &mut [u32], done: &mut [usize], sums: &mut [u32]) {
    let is_last = shared::<u32>();
    let part = subgroup_sum(round + global_id(0) as u32);
    if lane_id() == 0 {
        let own = &mut parts[global_id(0) / 32];
        *own = part + (*own >> 31);
    }
    barrier();
    if local_id(0) == 0 {
        let ticket = if FENCES {
            atomic_fence(MemoryOrder::Release, MemoryScope::Device);
            let ticket = atomic_add(&mut done[round as usize], 1);
            atomic_fence(MemoryOrder::Acquire, MemoryScope::Device);
            ticket
        } else {
            atomic_add_ordered(&mut done[round as usize], 1, MemoryOrder::AcqRel)
        };
        *is_last = (ticket == group_count(0) - 1).into();
    }
    barrier();
    if subgroup_id() == 0 && subgroup_any(*is_last != 0) {
        let sum = subgroup_sum(parts.iter().skip(lane_id()).step_by(32).sum::<u32>());
        atomic_store(&mut sums[round as usize], sum);
    }
}

fn last_group_to_finish_sees_the_results_of_all(device: &Device) -> Outcome {
    if !device.properties().atomics_64 {
        return Err(skip("the device has no atomics on 64 bits"));
    }
    if device.properties().name.contains("Oclgrind") {
        return Err(skip("Oclgrind knows no fences, and would report a race"));
    }
    let queue = device.queue()?;
    let groups = 8 * device.properties().compute_units.min(128);
    let (grid, items) = (Grid::groups(groups, 64), 64 * groups as u32);
    let (mut parts, mut done) = (queue.zeros::<u32>(2 * groups)?, queue.zeros::<usize>(8)?);
    let mut sums = queue.zeros::<u32>(8)?;
    for round in (0..8).step_by(2) {
        total::launch::<true>(&queue, grid, round, &mut parts, &mut done, &mut sums)?;
        total::launch::<false>(&queue, grid, round + 1, &mut parts, &mut done, &mut sums)?;
    }
    let expected = (0..8).map(|round| (round..round + items).sum::<u32>());
    assert_eq!(queue.download(&sums)?, Vec::from_iter(expected));
    Ok(())
}

fn orders_become_fences_in_ptx() -> Outcome {
    #[kernel]
    fn each_order(x: &mut [u32]) {
        x[0] = 1;
        atomic_store_ordered(&mut x[1], 2, MemoryOrder::Release);
        x[0] += atomic_load_ordered(&x[2], MemoryOrder::Acquire);
        atomic_fence(MemoryOrder::AcqRel, MemoryScope::Group);
        atomic_or_ordered(&mut x[3], 4, MemoryOrder::Relaxed);
        atomic_swap_ordered(&mut x[4], 5, MemoryOrder::SeqCst);
    }
    let is_fence = |opcode: &str| opcode.starts_with("fence") || opcode.starts_with("membar");
    let accesses = |sm| -> Outcome<String> {
        let text = each_order::definition().ptx(sm)?;
        let hot = text.lines().take_while(|line| line.trim() != "ret;");
        let opcodes = hot.filter_map(|line| line.trim().split([' ', ';']).next());
        let wanted = |it: &&str| it.contains(".global") && it.ends_with("32") || is_fence(it);
        Ok(Vec::from_iter(opcodes.filter(wanted)).join(" "))
    };
    let expected = "st.global.u32 fence.acq_rel.gpu st.volatile.global.u32 ld.volatile.global.u32 \
        fence.acq_rel.gpu ld.global.u32 st.global.u32 fence.acq_rel.cta atom.global.or.b32 \
        membar.gl atom.global.exch.b32 fence.acq_rel.gpu";
    assert_eq!(accesses(70)?, expected);
    let older = expected.replace("fence.acq_rel", "membar");
    assert_eq!(accesses(60)?, older.replace("gpu", "gl"));
    Ok(())
}
