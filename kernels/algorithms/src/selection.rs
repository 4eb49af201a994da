//! Keeping some elements, in their order.

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, device, kernel};

use crate::arguments::{check_len, check_single, fetch};
use crate::parts::{MAX_ROUNDS, Part, VECTOR, part_len, rounds, zeroed};
use crate::style::SUBGROUPS;
use crate::subgroup::count_below;
use crate::sweep::{
    Holds, Plan, SCAN_OF_TOTALS, TILES, TOTALS_OF_RUNS, accumulate, group_size, sweep, tree,
};

/// Copies the elements for which `keep` holds to the front of `y`, in order, and gives their number.
///
/// `y` is as long as `x`, and the rest of it stays as it is.
#[doc(alias("filter", "copy_if", "compact"))]
pub fn select<'a, 'b, T: Value + Pod, F: Fn(T) -> bool + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    keep: impl Portable<F>,
) -> Result<usize> {
    fetch(queue, |count| select_into(queue, x, y, count, keep))
}

/// As [`select`], with the number in the one element of `count`.
pub fn select_into<'a, 'b, 'c, T: Value + Pod, F: Fn(T) -> bool + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    count: impl Into<SliceMut<'c, usize>>,
    keep: impl Portable<F>,
) -> Result<()> {
    let (x, mut y, mut count) = (x.into(), y.into(), count.into());
    prepare(queue, x, &y, &mut count)?;
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Nothing,
        select_elements::<T, F, false>(x, &mut y, &mut count, keep)
    )
}

/// As [`select`], and then copies the other elements to the rest of `y`, in order too.
pub fn partition<'a, 'b, T: Value + Pod, F: Fn(T) -> bool + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    goes_first: impl Portable<F>,
) -> Result<usize> {
    fetch(queue, |count| {
        partition_into(queue, x, y, count, goes_first)
    })
}

/// As [`partition`], with the number in the one element of `count`.
pub fn partition_into<'a, 'b, 'c, T: Value + Pod, F: Fn(T) -> bool + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    count: impl Into<SliceMut<'c, usize>>,
    goes_first: impl Portable<F>,
) -> Result<()> {
    let (x, mut y, mut count) = (x.into(), y.into(), count.into());
    prepare(queue, x, &y, &mut count)?;
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Nothing,
        select_elements::<T, F, true>(x, &mut y, &mut count, goes_first)
    )?;
    reverse_rest::launch(queue, Grid::items(x.len() / 2), y, count)
}

/// As [`select`], for the elements that differ from the one before them. As in `Vec::dedup`, each NaN does, and the
/// two zeros do not.
#[doc(alias = "dedup")]
pub fn unique<'a, 'b, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
) -> Result<usize> {
    fetch(queue, |count| unique_into(queue, x, y, count))
}

/// As [`unique`], with the number in the one element of `count`.
pub fn unique_into<'a, 'b, 'c, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    count: impl Into<SliceMut<'c, usize>>,
) -> Result<()> {
    let (x, mut y, mut count) = (x.into(), y.into(), count.into());
    prepare(queue, x, &y, &mut count)?;
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Nothing,
        select_changes::<T>(x, &mut y, &mut count)
    )
}

/// Checks the lengths. With no element no kernel runs, so it then writes the count.
fn prepare<T: Pod>(
    queue: &Queue,
    x: Slice<'_, T>,
    y: &SliceMut<'_, T>,
    count: &mut SliceMut<'_, usize>,
) -> Result<()> {
    check_len("y", y.len(), "`x` has", x.len())?;
    check_single("count", count)?;
    if x.is_empty() {
        queue.fill(count, 0)
    } else {
        Ok(())
    }
}

/// As for a scan, a compute unit needs several groups. More would leave too few registers for a part.
pub(crate) const RESIDENT_GROUPS: usize = 4;

/// With `PARTITIONS`, the other elements fill `y` from its end, since their place is not yet known.
#[kernel(group_size = group_size(PASS), resident_groups = RESIDENT_GROUPS)]
fn select_elements<T: Value + Pod, F: Fn(T) -> bool, const PARTITIONS: bool, const PASS: u8>(
    plan: Plan,
    totals: &mut [usize],
    tree: &mut [u64],
    x: &[T],
    y: &mut [T],
    count: &mut [usize],
    keep: F,
) {
    select_pass::<T, PASS>(
        plan,
        totals,
        tree,
        x,
        count,
        &|_, x| keep(x),
        |at, element, is_kept, kept| {
            if is_kept {
                y[kept] = element;
            } else if PARTITIONS {
                y[x.len() - 1 - (at - kept)] = element;
            }
        },
    );
}

#[kernel]
fn reverse_rest<T: Value + Pod>(y: &mut [T], count: &[usize]) {
    let (low, high) = (count[0] + global_id(0), y.len() - 1 - global_id(0));
    if low < high {
        y.swap(low, high);
    }
}

#[kernel(group_size = group_size(PASS), resident_groups = RESIDENT_GROUPS)]
fn select_changes<T: Number, const PASS: u8>(
    plan: Plan,
    totals: &mut [usize],
    tree: &mut [u64],
    x: &[T],
    y: &mut [T],
    count: &mut [usize],
) {
    let differs = |at: usize, element: T| (at == 0) | (x[at.saturating_sub(1)] != element);
    select_pass::<T, PASS>(
        plan,
        totals,
        tree,
        x,
        count,
        &differs,
        |_, element, is_kept, kept| {
            if is_kept {
                y[kept] = element;
            }
        },
    );
}

/// One pass of a sweep that calls `put` for each element with its position, its value, whether `keep` holds for those
/// two, and how many are kept before it. `count[0]` gets how many are kept in all.
#[device]
pub(crate) fn select_pass<T: Value + Pod, const PASS: u8>(
    plan: Plan,
    totals: &mut [usize],
    tree: &mut [u64],
    x: &[T],
    count: &mut [usize],
    keep: &impl Fn(usize, T) -> bool,
    mut put: impl FnMut(usize, T, bool, usize),
) {
    if const { PASS == TILES } {
        select_tile(tree, plan.tile(), x, count, keep, put);
    } else if const { PASS == TOTALS_OF_RUNS } {
        let (start, end) = plan.run(x.len());
        totals[global_id(0)] = (start..end).map(|at| usize::from(keep(at, x[at]))).sum();
    } else if const { PASS == SCAN_OF_TOTALS } {
        accumulate(totals, &|a: usize, b: usize| a + b);
    } else {
        let (start, end) = plan.run(x.len());
        let mut kept = if start > 0 {
            totals[global_id(0) - 1]
        } else {
            0
        };
        for at in start..end {
            let is_kept = keep(at, x[at]);
            put(at, x[at], is_kept, kept);
            kept += usize::from(is_kept);
        }
        if end == x.len() {
            count[0] = kept;
        }
    }
}

/// Lanes take neighbouring elements here, and no vectors, so that what they keep is written side by side.
#[device]
fn select_tile<T: Value + Pod>(
    tree: &mut [u64],
    tile: usize,
    x: &[T],
    count: &mut [usize],
    keep: &impl Fn(usize, T) -> bool,
    mut put: impl FnMut(usize, T, bool, usize),
) {
    let (len, rows) = (const { part_len::<T>() }, const { rounds::<T>() * VECTOR });
    let part = Part::new((tile * SUBGROUPS + subgroup_id()) * len, len, x.len());

    // The part stays in registers, with a bit for each row in which the item keeps its element.
    let (mut elements, mut marks) = ([zeroed::<T>(); MAX_ROUNDS * VECTOR], 0u32);
    if part.is_whole::<T>() {
        mark_rows(part.whole::<T>(), x, keep, &mut elements, &mut marks);
    } else {
        mark_rows(part, x, keep, &mut elements, &mut marks);
    }

    let total = (part.len > 0).then_some(subgroup_sum(marks.count_ones()) as usize);
    let earlier = tree::preceding(tree, tile, total, &|a: usize, b: usize| a + b, |tile| {
        let mut own = 0;
        #[unroll(1)]
        for row in 0..SUBGROUPS * rows {
            let at = tile * SUBGROUPS * len + row_offset(row);
            own += u32::from(keep(at, x[at]));
        }
        subgroup_sum(own) as usize
    });

    // The bound lets the compiler count in 32 bits where the lengths allow it.
    let (earlier, mut kept) = (earlier.unwrap_or(0).min(part.start), 0u32);
    #[unroll]
    for row in 0..rows {
        let is_kept = marks & (1 << row) != 0;
        let lanes = subgroup_ballot(is_kept);
        if is_kept || part.has(row_offset(row)) {
            let before = kept + count_below(lanes);
            put(
                part.start + row_offset(row),
                elements[row],
                is_kept,
                earlier + before as usize,
            );
        }
        kept += lanes.count_ones();
    }
    if lane_id() == 0 && part.len > 0 && part.start + part.len == x.len() {
        count[0] = earlier + kept as usize;
    }
}

/// Where the item's element of a row is in its part.
#[device]
fn row_offset(row: usize) -> usize {
    row * SUBGROUP_SIZE + lane_id()
}

#[device]
fn mark_rows<T: Value + Pod, const WHOLE: bool>(
    part: Part<WHOLE>,
    x: &[T],
    keep: &impl Fn(usize, T) -> bool,
    elements: &mut [T; MAX_ROUNDS * VECTOR],
    marks: &mut u32,
) {
    let own = part.of(x);
    #[unroll]
    for row in 0..const { rounds::<T>() * VECTOR } {
        if part.has(row_offset(row)) {
            elements[row] = own[row_offset(row)];
        }
    }
    #[unroll]
    for row in 0..const { rounds::<T>() * VECTOR } {
        *marks |= u32::from(
            part.has(row_offset(row)) && keep(part.start + row_offset(row), elements[row]),
        ) << row;
    }
}
