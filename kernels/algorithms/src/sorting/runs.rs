//! The passes of a sort in which each item takes a run of keys alone.

use kernarg::builtins::{Integer, Value, global_id, shared, shared_unzeroed};
use kernarg::{Grid, Pod, Queue, Result, SliceMut, device, kernel};

use super::each_pass;
use crate::keys::{Order, RADIX};

/// The keys of a run. Its counts take an eighth of a byte for each.
const RUN: usize = 64 * RADIX;

pub(super) fn sort<K: Integer, V: Value + Pod, const PAIRS: bool>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    let runs = keys.len().div_ceil(RUN);
    let grid = Grid::groups(runs, 1);
    let mut counts = queue.unzeroed(runs)?;
    let mut totals = queue.unzeroed(RADIX)?;
    each_pass(queue, keys, values, |pass| {
        count_run::launch(queue, grid, pass.keys, order, pass.shift, &mut counts)?;
        scan_runs::launch(queue, Grid::items(RADIX), &mut counts, &mut totals)?;
        move_run::launch::<K, V, PAIRS>(
            queue,
            grid,
            pass.keys,
            pass.values,
            order,
            pass.shift,
            &counts,
            &totals,
            pass.sorted_keys,
            pass.sorted_values,
        )
    })
}

#[device]
fn own_run(len: usize) -> std::ops::Range<usize> {
    global_id(0) * RUN..len.min((global_id(0) + 1) * RUN)
}

/// The counters are shared, though a group has one item, so that the `cpu` device does not interleave runs.
#[kernel(group_size = 1)]
fn count_run<K: Integer>(keys: &[K], order: Order<K>, shift: u32, counts: &mut [[usize; RADIX]]) {
    let own = shared::<[u32; RADIX]>();
    for &key in &keys[own_run(keys.len())] {
        own[order.digit(key, shift)] += 1;
    }
    for digit in 0..RADIX {
        counts[global_id(0)][digit] = own[digit] as usize;
    }
}

/// Replaces each count by the sum of that digit's counts in the runs before it.
#[kernel]
fn scan_runs(counts: &mut [[usize; RADIX]], totals: &mut [usize]) {
    let (digit, mut total) = (global_id(0), 0);
    for run in counts {
        (run[digit], total) = (total, total + run[digit]);
    }
    totals[digit] = total;
}

#[kernel(group_size = 1)]
#[allow(clippy::too_many_arguments)]
fn move_run<K: Integer, V: Value + Pod, const PAIRS: bool>(
    keys: &[K],
    values: &[V],
    order: Order<K>,
    shift: u32,
    earlier: &[[usize; RADIX]],
    totals: &[usize],
    sorted_keys: &mut [K],
    sorted_values: &mut [V],
) {
    let (next, mut start) = (shared_unzeroed::<[usize; RADIX]>(), 0);
    for digit in 0..RADIX {
        next[digit] = start + earlier[global_id(0)][digit];
        start += totals[digit];
    }
    for from in own_run(keys.len()) {
        let (key, digit) = (keys[from], order.digit(keys[from], shift));
        let to = next[digit];
        next[digit] = to + 1;
        sorted_keys[to] = key;
        if PAIRS {
            sorted_values[to] = values[from];
        }
    }
}
