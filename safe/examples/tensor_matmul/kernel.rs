//! A matmul of 16-bit floats on tensor cores.

use kernarg::builtins::tiles::{Multiplicand, SharedTile, Tile, pipeline};
use kernarg::builtins::{Array2, group_id};
use kernarg::{Grid, Queue, View, ViewMut, kernel};

/// The terms of each sum that one step adds.
const DEPTH: usize = 64;

/// Each group of `ITEMS` makes `ROWS` × `COLUMNS` elements of `c`.
#[kernel(group_size = ITEMS)]
pub fn matmul<
    T: Multiplicand<Sum = f32>,
    const ROWS: usize,
    const COLUMNS: usize,
    const ITEMS: usize,
>(
    a: &Array2<T>,
    b: &Array2<T>,
    c: &mut Array2<T>,
) {
    let (x, y) = (COLUMNS * group_id(0), ROWS * group_id(1));
    let mut sums = Tile::<f32, ROWS, COLUMNS>::splat(0.0);
    pipeline(
        a.width().div_ceil(DEPTH),
        |step| {
            let left = SharedTile::<T, ROWS, DEPTH>::fetch(a, [DEPTH * step, y]);
            let right = SharedTile::<T, DEPTH, COLUMNS>::fetch(b, [x, DEPTH * step]);
            (left, right)
        },
        |_, (left, right)| sums.add_product(left, right),
    );
    sums.map(T::from_f32).store(c, [x, y]);
}

/// Queues `c = a * b`.
pub fn multiply<
    T: Multiplicand<Sum = f32>,
    const ROWS: usize,
    const COLUMNS: usize,
    const ITEMS: usize,
>(
    queue: &Queue,
    a: View<T, 2>,
    b: View<T, 2>,
    c: ViewMut<T, 2>,
) -> kernarg::Result<()> {
    let [columns, rows] = c.shape();
    let grid = Grid::groups([columns.div_ceil(COLUMNS), rows.div_ceil(ROWS)], [ITEMS, 1]);
    matmul::launch::<T, ROWS, COLUMNS, ITEMS>(queue, grid, a, b, c)
}
