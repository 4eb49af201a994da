//! Scans of a whole slice.

use kernarg::builtins::*;
use kernarg::{Pod, Portable, Queue, Result, Slice, SliceMut, closure, device, kernel};

use crate::arguments::check_len;
use crate::keys::is_float;
use crate::parts::{
    Part, VECTOR, own_offset, part_len, rounds, store_some, then, total_of_run, zeroed,
};
use crate::style::SUBGROUPS;
use crate::sweep::{
    Holds, Plan, SCAN_OF_TOTALS, TILES, TOTALS_OF_RUNS, accumulate, group_size, sweep, tree,
};

/// Sets `y[i]` to the [`sum`](crate::sum) of `x[..=i]`.
#[doc(alias("cumsum", "prefix_sum"))]
pub fn inclusive_sum<'a, 'b, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
) -> Result<()> {
    running_sum(queue, x.into(), y.into(), false)
}

/// Sets `y[i]` to the [`sum`](crate::sum) of `x[..i]`.
pub fn exclusive_sum<'a, 'b, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
) -> Result<()> {
    running_sum(queue, x.into(), y.into(), true)
}

/// Sets `y[i]` to all of `x[..=i]`, combined by the [operator](crate#operators) `op`.
pub fn inclusive_scan<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    op: impl Portable<F>,
) -> Result<()> {
    scan_with(queue, x.into(), y.into(), None, op)
}

/// Sets `y[i]` to `initial` and all of `x[..i]`, combined by the [operator](crate#operators) `op`.
pub fn exclusive_scan<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    y: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    scan_with(queue, x.into(), y.into(), Some(initial), op)
}

fn running_sum<T: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    y: SliceMut<'_, T>,
    is_exclusive: bool,
) -> Result<()> {
    match const { size_of::<T>() == 2 } && is_float::<T>() {
        true => running_sum_as::<T, f32>(queue, x, y, is_exclusive),
        false => running_sum_as::<T, T>(queue, x, y, is_exclusive),
    }
}

fn running_sum_as<T: Number, A: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    mut y: SliceMut<'_, T>,
    is_exclusive: bool,
) -> Result<()> {
    check_len("y", y.len(), "`x` has", x.len())?;
    let initial = is_exclusive.then_some(A::ZERO);
    let op = closure!(|a: A, b: A| a + b);
    let lift = closure!(|x: T| x.cast::<A>());
    let lower = closure!(|sum: A| sum.cast::<T>());
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Tile,
        scan::<T, A, _, _, _>(x, &mut y, initial, lift, op, lower)
    )
}

/// It is exclusive if it has an `initial` value.
fn scan_with<T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: Slice<'_, T>,
    mut y: SliceMut<'_, T>,
    initial: Option<T>,
    op: impl Portable<F>,
) -> Result<()> {
    check_len("y", y.len(), "`x` has", x.len())?;
    let same = closure!(|x: T| x);
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Tile,
        scan::<T, T, _, _, _>(x, &mut y, initial, same, op, same)
    )
}

/// Much of a group's time goes by in the tree, so small sums need this many groups to keep the memory busy. Larger ones
/// would spill registers, which costs more.
pub(crate) const fn resident_groups<A>() -> usize {
    match size_of::<A>() {
        ..=4 => 5,
        5..=8 => 4,
        _ => 2,
    }
}

#[kernel(group_size = group_size(PASS), resident_groups = resident_groups::<A>())]
#[allow(clippy::too_many_arguments)]
fn scan<
    T: Value + Pod,
    A: Value + Pod,
    L: Fn(T) -> A,
    F: Fn(A, A) -> A,
    E: Fn(A) -> T,
    const PASS: u8,
>(
    plan: Plan,
    totals: &mut [A],
    tree: &mut [u64],
    x: &[T],
    y: &mut [T],
    initial: Option<A>,
    lift: L,
    op: F,
    lower: E,
) {
    let result = |_: usize, before: Option<A>, after: A| {
        lower(match (initial, before) {
            (Some(initial), Some(before)) => op(initial, before),
            _ => initial.unwrap_or(after),
        })
    };
    scan_pass::<T, A, PASS>(plan, totals, tree, x, y, &|x, _| lift(x), &op, result);
}

/// One pass of a sweep that sets each `y[i]` to `result(i, before, after)`. Those two combine `lift(x[j], j)` for all `j`
/// below `i`, and for `i` too.
#[device]
#[allow(clippy::too_many_arguments)]
pub(crate) fn scan_pass<T: Value + Pod, A: Value + Pod, const PASS: u8>(
    plan: Plan,
    totals: &mut [A],
    tree: &mut [u64],
    x: &[T],
    y: &mut [T],
    lift: &impl Fn(T, usize) -> A,
    op: &impl Fn(A, A) -> A,
    result: impl Fn(usize, Option<A>, A) -> T,
) {
    if const { PASS == TILES } {
        scan_tile(tree, plan.tile(), x, y, lift, op, result);
    } else if const { PASS == TOTALS_OF_RUNS } {
        let (start, end) = plan.run(x.len());
        totals[global_id(0)] = total_of_run(start, end, |i| lift(x[i], i), op);
    } else if const { PASS == SCAN_OF_TOTALS } {
        accumulate(totals, op);
    } else {
        let (start, end) = plan.run(x.len());
        let earlier = (start > 0).then(|| totals[global_id(0) - 1]);
        // The run's own total is kept apart, so that a large float before it does not swallow small ones.
        let mut own = lift(x[start], start);
        let mut before = then(earlier, own, op);
        y[start] = result(start, earlier, before);
        // With more turns at a time, the `cpu` device takes half as long again for rows of `f64`.
        #[unroll(2)]
        for i in start + 1..end {
            own = op(own, lift(x[i], i));
            let after = then(earlier, own, op);
            (y[i], before) = (result(i, Some(before), after), after);
        }
    }
}

#[device]
fn scan_tile<T: Value + Pod, A: Value + Pod>(
    tree: &mut [u64],
    tile: usize,
    x: &[T],
    y: &mut [T],
    lift: &impl Fn(T, usize) -> A,
    op: &impl Fn(A, A) -> A,
    result: impl Fn(usize, Option<A>, A) -> T,
) {
    let part_of = |tile: usize, subgroup: usize| {
        let len = const { part_len::<T>() };
        Part::new((tile * SUBGROUPS + subgroup) * len, len, x.len())
    };
    let part = part_of(tile, subgroup_id());
    let (whole, mut total) = (part.whole::<T>(), None);

    // A whole part waits in shared memory, since registers would hold too few of them. The last is read twice.
    let held = &mut shared_slice_unzeroed::<T>()[..SUBGROUPS * whole.len];
    let held = &mut held[subgroup_id() * whole.len..][..whole.len];
    if part.is_whole::<T>() {
        let vectors = whole.load_all(whole.of(x));
        #[unroll]
        for round in 0..const { rounds::<T>() } {
            store_vector(held, own_offset(round), vectors[round]);
            whole.add_round(&mut total, round, vectors[round], lift, op);
        }
    } else {
        part.add_in_turn(&mut total, part.of(x), lift, op);
    }

    let earlier = tree::preceding(tree, tile, total, op, |tile| {
        let mut total = None;
        #[unroll(1)]
        for subgroup in 0..SUBGROUPS {
            let mut own = None;
            let part = part_of(tile, subgroup).whole::<T>();
            part.add_in_turn(&mut own, part.of(x), lift, op);
            total = own.map(|own| then(total, own, op));
        }
        total.unwrap_or(zeroed())
    });

    if part.is_whole::<T>() {
        write_results(whole, held, y, earlier, lift, op, &result);
    } else {
        write_results(part, part.of(x), y, earlier, lift, op, &result);
    }
}

/// Scans the part's `own` elements once more, now that all that is `earlier` is known.
#[device]
fn write_results<T: Value + Pod, A: Value + Pod, const WHOLE: bool>(
    part: Part<WHOLE>,
    own: &[T],
    y: &mut [T],
    earlier: Option<A>,
    lift: &impl Fn(T, usize) -> A,
    op: &impl Fn(A, A) -> A,
    result: &impl Fn(usize, Option<A>, A) -> T,
) {
    let (y, mut total) = (&mut y[part.start..][..part.len], None);
    #[unroll(1)]
    for round in 0..part.rounds() {
        let (first, mut vector) = (own_offset(round), part.load(own, round));
        let lead = part.add_round(&mut total, round, vector, lift, op);
        if part.has(first) {
            let mut before = lead.map_or(earlier, |lead| Some(then(earlier, lead, op)));
            #[unroll]
            for n in 0..VECTOR {
                if part.has(first + n) {
                    let at = part.start + first + n;
                    let after = then(before, lift(vector[n], at), op);
                    (vector[n], before) = (result(at, before, after), Some(after));
                }
            }
            store_some(&mut y[first..], VECTOR, vector);
        }
    }
}
