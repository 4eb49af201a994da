//! Reductions by an operator that commutes and has an identity, which are the sums and the extremes.
//!
//! Neighbouring items take neighbouring elements, and keep their own totals to the end. A second launch reduces those.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Portable, Queue, Result, Slice, SliceMut, closure, kernel};

use crate::group;
use crate::parts::{VECTOR, zeroed};
use crate::style::{ITEMS, Style, run_length};

/// The vectors that an item has under way at once, and the elements that a group then has.
const ROUNDS: usize = 4;
const TILE: usize = ROUNDS * VECTOR * ITEMS;

/// The elements of a row, which a CPU loads as a few vectors.
const COLUMNS: usize = 32;

/// `lift` takes an element and its position.
pub(crate) fn fold<T, A, U, L, F, E>(
    queue: &Queue,
    x: Slice<'_, T>,
    result: SliceMut<'_, U>,
    identity: A,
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
    let is_tiled = Style::of(queue, size_of::<A>()) != Style::Runs;
    let one_group = Grid::groups(1, ITEMS);
    let (same, lift_total) = (
        closure!(|total: A| total),
        closure!(|total: A, _: usize| total),
    );
    if is_tiled && x.len() <= TILE {
        fold_tiles::launch(queue, one_group, x, result, identity, lift, op, finish)
    } else if is_tiled {
        // That many groups fill any GPU several times over, and their totals make one tile.
        let mut totals = queue.unzeroed(x.len().div_ceil(TILE).min(TILE))?;
        let grid = Grid::groups(totals.len(), ITEMS);
        fold_tiles::launch(queue, grid, x, &mut totals, identity, lift, op, same)?;
        fold_tiles::launch(
            queue, one_group, &totals, result, identity, lift_total, op, finish,
        )
    } else {
        let rows = run_length(x.len());
        let blocks = x.len().div_ceil(rows * COLUMNS);
        let (grid, mut totals) = (
            Grid::items([COLUMNS, blocks]),
            queue.unzeroed(COLUMNS * blocks)?,
        );
        fold_columns::launch(queue, grid, x, rows, &mut totals, identity, lift, op)?;
        fold_alone::launch(queue, Grid::items(1), &totals, result, identity, op, finish)
    }
}

/// The groups take the whole tiles in turn, and the last of them what is left. Nothing here can fault, which spares
/// a launch its record.
#[kernel(group_size = ITEMS)]
fn fold_tiles<T: Value + Pod, A: Value + Pod, U: Value + Pod>(
    x: &[T],
    out: &mut [U],
    identity: A,
    lift: impl Fn(T, usize) -> A,
    op: impl Fn(A, A) -> A,
    finish: impl Fn(A) -> U,
) {
    let (tiles, rest) = x.as_chunks::<TILE>();
    let (mut total, mut tile) = (identity, group_id(0));
    while tile < tiles.len() {
        let start = |round: usize| (round * ITEMS + local_id(0)) * VECTOR;
        let own: [[T; VECTOR]; ROUNDS] = from_fn(|round| load_vector(&tiles[tile], start(round)));
        #[unroll]
        for n in 0..ROUNDS * VECTOR {
            let at = tile * TILE + start(n / VECTOR) + n % VECTOR;
            total = op(total, lift(own[n / VECTOR][n % VECTOR], at));
        }
        tile += group_count(0);
    }
    if group_id(0) + 1 == group_count(0) && !rest.is_empty() {
        let at = |n: usize| n * ITEMS + local_id(0);
        let own: [T; ROUNDS * VECTOR] = from_fn(|n| {
            if at(n) < rest.len() {
                rest[at(n)]
            } else {
                zeroed()
            }
        });
        #[unroll]
        for n in 0..ROUNDS * VECTOR {
            if at(n) < rest.len() {
                total = op(total, lift(own[n], tiles.len() * TILE + at(n)));
            }
        }
    }
    let total = group::reduce(total, op);
    if local_id(0) == 0 && group_id(0) < out.len() {
        out[group_id(0)] = finish(total);
    }
}

/// Reduces each column of each block of `rows` × [`COLUMNS`] elements.
#[kernel(group_size = [COLUMNS, 1])]
fn fold_columns<T: Value + Pod, A: Value + Pod>(
    x: &[T],
    rows: usize,
    totals: &mut [A],
    identity: A,
    lift: impl Fn(T, usize) -> A,
    op: impl Fn(A, A) -> A,
) {
    let (column, block) = (global_id(0), global_id(1));
    let start = block * rows * COLUMNS;
    let (whole, ragged) = x[start..x.len().min(start + rows * COLUMNS)].as_chunks::<COLUMNS>();
    let lift = |element: T, row: usize| lift(element, start + row * COLUMNS + column);
    let last = ragged
        .get(column)
        .map_or(identity, |&x| lift(x, whole.len()));
    totals[block * COLUMNS + column] =
        (0..whole.len()).fold(last, |total, row| op(total, lift(whole[row][column], row)));
}

#[kernel]
fn fold_alone<A: Value + Pod, U: Value + Pod>(
    totals: &[A],
    result: &mut [U],
    identity: A,
    op: impl Fn(A, A) -> A,
    finish: impl Fn(A) -> U,
) {
    result[0] = finish(totals.iter().fold(identity, |a, &b| op(a, b)));
}
