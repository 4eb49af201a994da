//! Reductions of a whole slice, and of each of its rows.
//!
//! A long row is cut into *pieces*, whose totals a second launch reduces in turn.

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, closure, device, kernel};

use crate::arguments::{check_len, check_single, fetch, rows};
use crate::keys::is_half;
use crate::parts::{Part, ROUND, part_len, rounds, then, zeroed};
use crate::style::{ITEMS, SUBGROUPS, Style, run_length};

/// The sum of `x`. Integers wrap, and `f16` and `bf16` are added in `f32` and rounded once.
pub fn sum<'a, T: Number>(queue: &Queue, x: impl Into<Slice<'a, T>>) -> Result<T> {
    let x = x.into();
    fetch(queue, |result| sum_into(queue, x, result))
}

/// As [`sum`], into the one element of `result`.
pub fn sum_into<'a, 'b, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    result: impl Into<SliceMut<'b, T>>,
) -> Result<()> {
    let (x, result) = (x.into(), result.into());
    check_single("result", &result)?;
    match const { size_of::<T>() == 2 } && is_half::<T>() {
        true => sum_as::<T, f32>(queue, x, result),
        false => sum_as::<T, T>(queue, x, result),
    }
}

fn sum_as<T: Number, A: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    result: SliceMut<'_, T>,
) -> Result<()> {
    let finish = closure!(|sum: A| sum.cast::<T>());
    let add = closure!(|a: A, b: A| a + b);
    if Style::of(queue, size_of::<T>()) != Style::Runs {
        let lift = closure!(|x: T, _: usize| x.cast::<A>());
        return fold_rows(queue, x, result, Some(A::ZERO), lift, add, finish);
    }
    // A sum commutes, so neighbouring items can take neighbouring elements, which a CPU loads as one vector.
    let rows = run_length(x.len());
    let blocks = x.len().div_ceil(rows * COLUMNS);
    let mut totals = queue.unzeroed(blocks * COLUMNS)?;
    sum_columns::launch::<T, A>(queue, Grid::items([COLUMNS, blocks]), x, rows, &mut totals)?;
    let totals = totals.as_slice();
    fold_totals(
        queue,
        Style::Runs,
        totals,
        result,
        Some(A::ZERO),
        add,
        finish,
    )
}

const COLUMNS: usize = 32;

/// Sums each column of each block of `rows` × [`COLUMNS`] elements.
#[kernel(group_size = [COLUMNS, 1])]
fn sum_columns<T: Number, A: Number>(x: &[T], rows: usize, totals: &mut [A]) {
    let (column, block) = (global_id(0), global_id(1));
    let rest = &x[block * rows * COLUMNS..];
    let (whole, ragged) = rest[..rest.len().min(rows * COLUMNS)].as_chunks::<COLUMNS>();
    let last = ragged.get(column).map_or(A::ZERO, |x| x.cast());
    totals[block * COLUMNS + column] = whole.iter().fold(last, |sum, row| sum + row[column].cast());
}

/// `initial` and all of `x`, combined by the [operator](crate#operators) `op`.
///
/// ```
/// use kernarg::{Device, closure};
///
/// let queue = Device::best()?.queue()?;
/// let x = queue.upload(&[0b0011u8, 0b0110])?;
/// assert_eq!(kernarg_algorithms::reduce(&queue, &x, 0b1000, closure!(|a: u8, b: u8| a | b))?, 0b1111);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "fold")]
pub fn reduce<'a, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<T> {
    let x = x.into();
    fetch(queue, |result| reduce_into(queue, x, result, initial, op))
}

/// As [`reduce`], into the one element of `result`.
pub fn reduce_into<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    result: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (x, result) = (x.into(), result.into());
    check_single("result", &result)?;
    reduce_rows(queue, x, x.len(), result, initial, op)
}

/// As [`reduce`], for each row of `width` elements. `results` has one element for each row.
pub fn reduce_rows<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    width: usize,
    results: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (x, results) = (x.into(), results.into());
    let rows = rows(x.len(), width)?;
    if width > 0 {
        check_len("results", results.len(), "the number of rows is", rows)?;
    }
    let (lift, finish) = (closure!(|x: T, _: usize| x), closure!(|total: T| total));
    fold_rows(queue, x, results, Some(initial), lift, op, finish)
}

/// Cuts `x` into as many rows as there are `results`. `lift` takes an element and its position in `x`. A row that is
/// empty and has no `initial` keeps its result.
pub(crate) fn fold_rows<T, A, U, L, F, E>(
    queue: &Queue,
    x: Slice<'_, T>,
    results: SliceMut<'_, U>,
    initial: Option<A>,
    lift: impl Portable<L>,
    op: impl Portable<F>,
    finish: impl Portable<E>,
) -> Result<()>
where
    T: Value + Pod,
    A: Value + Pod,
    U: Value + Pod,
    L: Fn(T, usize) -> A + 'static,
    F: Fn(A, A) -> A + 'static,
    E: Fn(A) -> U + 'static,
{
    let rows = results.len();
    let style = Style::of(queue, size_of::<T>().max(size_of::<A>()));
    let width = x.len() / rows.max(1);
    let first = Cut::new::<T>(style, rows, width);
    if first.pieces == 1 {
        return first.launch(queue, x, results, initial, lift, op, finish);
    }
    let mut totals = queue.unzeroed(rows * first.pieces)?;
    let same = closure!(|total: A| total);
    first.launch(queue, x, totals.as_mut_slice(), None, lift, op, same)?;
    let totals = totals.as_slice();
    fold_totals(queue, style, totals, results, initial, op, finish)
}

/// The second launch: each of `results` combines an equal share of `totals`.
fn fold_totals<A, U, F, E>(
    queue: &Queue,
    style: Style,
    totals: Slice<'_, A>,
    results: SliceMut<'_, U>,
    initial: Option<A>,
    op: impl Portable<F>,
    finish: impl Portable<E>,
) -> Result<()>
where
    A: Value + Pod,
    U: Value + Pod,
    F: Fn(A, A) -> A + 'static,
    E: Fn(A) -> U + 'static,
{
    let cut = Cut::whole::<A>(style, totals.len() / results.len().max(1));
    let lift = closure!(|total: A, _: usize| total);
    cut.launch(queue, totals, results, initial, lift, op, finish)
}

/// About as many pieces as a GPU is given, where its rows are long enough.
const PIECES: usize = 8192;

/// How rows are cut.
#[device]
#[derive(Clone, Copy)]
struct Cut {
    width: usize,
    /// The pieces of a row, and their length.
    pieces: usize,
    piece: usize,
    /// The subgroups that share a piece. With none, an item takes it alone.
    team: usize,
}

impl Cut {
    fn new<T>(style: Style, rows: usize, width: usize) -> Self {
        let tile = SUBGROUPS * part_len::<T>();
        let piece = match style {
            Style::Runs => run_length(rows * width),
            _ => (rows * width / PIECES).max(1).next_multiple_of(tile),
        };
        let pieces = width.div_ceil(piece).max(1);
        Self {
            width,
            pieces,
            ..Self::whole::<T>(style, piece.min(width))
        }
    }

    /// One piece for each row.
    fn whole<T>(style: Style, width: usize) -> Self {
        let team = match style {
            _ if style == Style::Runs || width < ROUND / 4 => 0,
            _ if width <= 2 * part_len::<T>() => 1,
            _ => SUBGROUPS,
        };
        Self {
            width,
            pieces: 1,
            piece: width,
            team,
        }
    }

    #[expect(clippy::too_many_arguments, reason = "they are the kernels'")]
    fn launch<T, A, U, L, F, E>(
        self,
        queue: &Queue,
        x: Slice<'_, T>,
        out: SliceMut<'_, U>,
        initial: Option<A>,
        lift: impl Portable<L>,
        op: impl Portable<F>,
        finish: impl Portable<E>,
    ) -> Result<()>
    where
        T: Value + Pod,
        A: Value + Pod,
        U: Value + Pod,
        L: Fn(T, usize) -> A + 'static,
        F: Fn(A, A) -> A + 'static,
        E: Fn(A) -> U + 'static,
    {
        if self.team == 0 {
            let grid = Grid::items(out.len());
            return reduce_runs::launch(queue, grid, self, x, out, initial, lift, op, finish);
        }
        let grid = Grid::groups(out.len().div_ceil(SUBGROUPS / self.team), ITEMS);
        reduce_tiles::launch(queue, grid, self, x, out, initial, lift, op, finish)
    }
}

#[device]
impl Cut {
    /// Where a piece starts and ends. They are numbered through all rows.
    fn bounds(self, piece: usize) -> (usize, usize) {
        // A division is a good part of a small reduction's time.
        let row = if self.pieces == 1 {
            piece
        } else {
            piece / self.pieces
        };
        let (row, along) = (row * self.width, (piece - row * self.pieces) * self.piece);
        (row + along, row + self.width.min(along + self.piece))
    }
}

#[kernel]
fn reduce_runs<T: Value + Pod, A: Value + Pod, U: Value + Pod>(
    cut: Cut,
    x: &[T],
    out: &mut [U],
    initial: Option<A>,
    lift: impl Fn(T, usize) -> A,
    op: impl Fn(A, A) -> A,
    finish: impl Fn(A) -> U,
) {
    let (start, end) = cut.bounds(global_id(0));
    let own = (start < end).then(|| total_of_run(start, end, |i| lift(x[i], i), &op));
    if let Some(total) = own.map(|own| then(initial, own, &op)).or(initial) {
        out[global_id(0)] = finish(total);
    }
}

/// Combines `element(i)` from `start` to `end`, which is above it.
#[device]
pub(crate) fn total_of_run<A>(
    start: usize,
    end: usize,
    element: impl Fn(usize) -> A,
    op: &impl Fn(A, A) -> A,
) -> A {
    (start + 1..end).fold(element(start), |total, i| op(total, element(i)))
}

/// Without the hint, a driver saves registers by not having all of a part's loads under way at once.
#[kernel(group_size = ITEMS, resident_groups = if size_of::<A>() <= 8 { 4 } else { 2 })]
fn reduce_tiles<T: Value + Pod, A: Value + Pod, U: Value + Pod>(
    cut: Cut,
    x: &[T],
    out: &mut [U],
    initial: Option<A>,
    lift: impl Fn(T, usize) -> A,
    op: impl Fn(A, A) -> A,
    finish: impl Fn(A) -> U,
) {
    let (piece, member, share) = match cut.team {
        1 => (group_id(0) * SUBGROUPS + subgroup_id(), 0, cut.piece),
        _ => (group_id(0), subgroup_id(), cut.piece.div_ceil(SUBGROUPS)),
    };
    let (start, end) = if piece < out.len() {
        cut.bounds(piece)
    } else {
        (0, 0)
    };
    let parts = share.div_ceil(const { part_len::<T>() });
    let share = parts * const { part_len::<T>() };

    let mut total = None;
    for n in 0..parts {
        let first = start + member * share + n * const { part_len::<T>() };
        let part = Part::new(first, const { part_len::<T>() }, end.min(x.len()));
        if part.is_whole::<T>() {
            let whole = part.whole::<T>();
            let vectors = whole.load_all(whole.of(x));
            #[unroll]
            for round in 0..const { rounds::<T>() } {
                whole.add_round(&mut total, round, vectors[round], &lift, &op);
            }
        } else {
            part.add_in_turn(&mut total, part.of(x), &lift, &op);
        }
    }
    let (totals, has_total) = (
        shared_unzeroed::<[A; SUBGROUPS]>(),
        shared_unzeroed::<[u32; SUBGROUPS]>(),
    );
    if lane_id() == 0 {
        totals[subgroup_id()] = total.unwrap_or(zeroed());
        has_total[subgroup_id()] = u32::from(total.is_some() && member > 0);
    }
    barrier();
    if let Some(mut total) = total.filter(|_| member == 0 && lane_id() == 0) {
        // A subgroup that has a piece to itself has none for the others.
        let (totals, has_total) = (*totals, *has_total);
        for other in 1..SUBGROUPS {
            if has_total[other] != 0 {
                total = op(total, totals[other]);
            }
        }
        out[piece] = finish(then(initial, total, &op));
    }
}
