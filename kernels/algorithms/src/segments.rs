//! Scans that start anew at each row or segment, and the reduction of segments.
//!
//! All are one scan of the whole slice, in which the *head* of a segment discards what precedes it. So the work is
//! spread evenly, however the lengths differ.

use kernarg::builtins::*;
use kernarg::{Buffer, Grid, Pod, Portable, Queue, Result, Slice, SliceMut, device, kernel};

use crate::arguments::{check_len, rows};
use crate::scan::{resident_groups, scan_pass};
use crate::sweep::{Holds, Plan, group_size, sweep};

/// As [`inclusive_scan`](crate::inclusive_scan), for each row of `width` elements.
pub fn inclusive_scan_rows<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    width: usize,
    y: impl Into<SliceMut<'b, T>>,
    op: impl Portable<F>,
) -> Result<()> {
    let x = x.into();
    scan_from_heads(
        queue,
        x,
        &heads_of_rows(queue, x.len(), width)?,
        y.into(),
        None,
        op,
    )
}

/// As [`exclusive_scan`](crate::exclusive_scan), for each row of `width` elements.
pub fn exclusive_scan_rows<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    width: usize,
    y: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let x = x.into();
    scan_from_heads(
        queue,
        x,
        &heads_of_rows(queue, x.len(), width)?,
        y.into(),
        Some(initial),
        op,
    )
}

/// As [`inclusive_scan`](crate::inclusive_scan), for each of the segments that [`reduce_segments`] describes.
pub fn inclusive_scan_segments<
    'a,
    'b,
    'c,
    T: Value + Pod,
    I: Integer,
    F: Fn(T, T) -> T + 'static,
>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    offsets: impl Into<Slice<'b, I>>,
    y: impl Into<SliceMut<'c, T>>,
    op: impl Portable<F>,
) -> Result<()> {
    let x = x.into();
    scan_from_heads(
        queue,
        x,
        &heads_of_segments(queue, x.len(), offsets.into())?,
        y.into(),
        None,
        op,
    )
}

/// As [`exclusive_scan`](crate::exclusive_scan), for each of the segments that [`reduce_segments`] describes.
pub fn exclusive_scan_segments<
    'a,
    'b,
    'c,
    T: Value + Pod,
    I: Integer,
    F: Fn(T, T) -> T + 'static,
>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    offsets: impl Into<Slice<'b, I>>,
    y: impl Into<SliceMut<'c, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let x = x.into();
    scan_from_heads(
        queue,
        x,
        &heads_of_segments(queue, x.len(), offsets.into())?,
        y.into(),
        Some(initial),
        op,
    )
}

/// As [`reduce`](crate::reduce), for each segment of `x`. It takes scratch memory of the size of `x`.
///
/// Segment `n` is `x[offsets[n]..offsets[n + 1]]`, as a row of a sparse matrix is, and may be empty. The offsets go from
/// 0 to the length of `x` and never fall, or it is a fault.
pub fn reduce_segments<'a, 'b, 'c, T: Value + Pod, I: Integer, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    offsets: impl Into<Slice<'b, I>>,
    results: impl Into<SliceMut<'c, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (x, offsets, results) = (x.into(), offsets.into(), results.into());
    check_len(
        "offsets",
        offsets.len(),
        "one more than `results` is",
        results.len().saturating_add(1),
    )?;
    let mut scanned = queue.unzeroed(x.len())?;
    inclusive_scan_segments(queue, x, offsets, &mut scanned, op)?;
    take_ends::launch(
        queue,
        Grid::items(results.len()),
        &scanned,
        offsets,
        results,
        initial,
        op,
    )
}

#[kernel]
fn take_ends<T: Value + Pod, I: Integer>(
    scanned: &[T],
    offsets: &[I],
    results: &mut [T],
    initial: T,
    op: impl Fn(T, T) -> T,
) {
    let (start, end) = (offsets[global_id(0)], offsets[global_id(0) + 1]);
    results[global_id(0)] = if start < end {
        op(initial, scanned[end.cast::<usize>() - 1])
    } else {
        initial
    };
}

/// A bit for each of `len` elements, which is set for the heads.
fn heads_of_rows(queue: &Queue, len: usize, width: usize) -> Result<Buffer<u32>> {
    let grid = Grid::items(rows(len, width)?);
    let mut heads = queue.zeros(len.div_ceil(32))?;
    mark_rows::launch(queue, grid, width, &mut heads).map(|()| heads)
}

fn heads_of_segments<I: Integer>(
    queue: &Queue,
    len: usize,
    offsets: Slice<'_, I>,
) -> Result<Buffer<u32>> {
    if offsets.is_empty() {
        refuse!(
            InvalidArgument,
            "`offsets` is empty, but has one more element than there are segments"
        );
    }
    let mut heads = queue.zeros(len.div_ceil(32))?;
    mark_segments::launch(queue, Grid::items(offsets.len()), offsets, len, &mut heads)
        .map(|()| heads)
}

#[kernel]
fn mark_rows(width: usize, heads: &mut [u32]) {
    mark(heads, global_id(0) * width);
}

#[kernel]
fn mark_segments<I: Integer>(offsets: &[I], len: usize, heads: &mut [u32]) {
    let (n, start) = (global_id(0), offsets[global_id(0)]);
    assert!(
        n > 0 || start == I::ZERO,
        "the first of the `offsets` is not 0"
    );
    match offsets.get(n + 1) {
        None => assert!(
            start.cast::<usize>() == len,
            "the last of the `offsets` is not the length of `x`"
        ),
        Some(&end) => {
            assert!(
                start <= end,
                "one of the `offsets` is below the one before it"
            );
            let is_inside = |offset: I| offset.cast::<usize>() <= len;
            assert!(
                is_inside(start) && is_inside(end),
                "one of the `offsets` is outside `x`"
            );
            if start < end {
                mark(heads, start.cast());
            }
        }
    }
}

#[device]
fn mark(heads: &mut [u32], at: usize) {
    atomic_or(&mut heads[at / 32], 1 << (at % 32));
}

/// What some elements add up to, and in the first byte of a second `T`, whether a head is among them.
/// A struct of the two could have padding, and so could not be `Pod`.
type Headed<T> = [T; 2];

#[device]
fn combine<T: Value + Pod>(a: Headed<T>, b: Headed<T>, op: &impl Fn(T, T) -> T) -> Headed<T> {
    if reinterpret::<T, u8>(b[1]) != 0 {
        b
    } else {
        [op(a[0], b[0]), a[1]]
    }
}

/// It is exclusive if it has an `initial` value.
fn scan_from_heads<T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: Slice<'_, T>,
    heads: &Buffer<u32>,
    mut y: SliceMut<'_, T>,
    initial: Option<T>,
    op: impl Portable<F>,
) -> Result<()> {
    check_len("y", y.len(), "`x` has", x.len())?;
    sweep!(
        queue,
        x.len(),
        T,
        Holds::Tile,
        scan_segments::<T, F>(x, heads, &mut y, initial, op)
    )
}

#[kernel(group_size = group_size(PASS), resident_groups = resident_groups::<Headed<T>>())]
#[allow(clippy::too_many_arguments)]
fn scan_segments<T: Value + Pod, F: Fn(T, T) -> T, const PASS: u8>(
    plan: Plan,
    totals: &mut [Headed<T>],
    tree: &mut [u64],
    x: &[T],
    heads: &[u32],
    y: &mut [T],
    initial: Option<T>,
    op: F,
) {
    let head = |at: usize| (heads[at / 32] >> (at % 32)) as u8 & 1;
    let result = |at: usize, before: Option<Headed<T>>, after: Headed<T>| match (initial, before) {
        (Some(initial), Some(before)) if head(at) == 0 => op(initial, before[0]),
        _ => initial.unwrap_or(after[0]),
    };
    let lift = |x: T, at: usize| [x, reinterpret(head(at))];
    scan_pass::<T, Headed<T>, PASS>(
        plan,
        totals,
        tree,
        x,
        y,
        &lift,
        &|a, b| combine(a, b, &op),
        result,
    );
}
