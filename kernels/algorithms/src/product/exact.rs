//! Products with all the digits of their factors, which are the same on every device.
//!
//! A group makes a square of `c`, and each item four blocks of 4 × 4 in it. While they multiply one step's terms from shared
//! memory, the next step's are on their way to registers.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Grid, Queue, Result, Slice, SliceMut, device, kernel};

use super::Matmul;
use crate::style::ITEMS;

const SIDE: usize = 128;

/// The terms that a step adds to each sum.
const DEPTH: usize = 8;

/// One step of one factor in shared memory, with a row for each term. The padding spreads a column over the banks.
type Panel<T> = [[T; SIDE + 4]; DEPTH];

pub(super) fn multiply<T: Float>(
    queue: &Queue,
    shape: Matmul,
    a: Slice<'_, T>,
    b: Slice<'_, T>,
    c: SliceMut<'_, T>,
) -> Result<()> {
    let Matmul { m, n, k, batch, .. } = shape;
    let grid = Grid::groups([n.div_ceil(SIDE), m.div_ceil(SIDE), batch], [ITEMS, 1, 1]);
    match shape.transposed {
        [false, false] => {
            multiply_squares::launch::<T, true, false>(queue, grid, [m, n, k], a, b, c)
        }
        [false, true] => multiply_squares::launch::<T, true, true>(queue, grid, [m, n, k], a, b, c),
        [true, false] => {
            multiply_squares::launch::<T, false, false>(queue, grid, [m, n, k], a, b, c)
        }
        [true, true] => multiply_squares::launch::<T, false, true>(queue, grid, [m, n, k], a, b, c),
    }
}

/// How an item moves its four elements of each step of one factor. If they lie `ALONG` the terms, they are four terms for
/// one line of `c`. Otherwise they are one term for four lines.
#[device]
struct Loader<'a, T, const ALONG: bool> {
    matrix: &'a [T],
    /// The factor's lines and terms, and the item's first of each in the first step.
    lines: usize,
    terms: usize,
    line: usize,
    term: usize,
}

#[device]
impl<'a, T: Float, const ALONG: bool> Loader<'a, T, ALONG> {
    fn new(batch: &'a [T], lines: usize, terms: usize, square: usize) -> Self {
        let (matrix, (line, term)) = (
            &batch[group_id(2) * lines * terms..][..lines * terms],
            Self::in_panel(),
        );
        Self {
            matrix,
            lines,
            terms,
            line: square * SIDE + line,
            term,
        }
    }

    fn in_panel() -> (usize, usize) {
        match ALONG {
            true => (local_id(0) / (DEPTH / 4), local_id(0) % (DEPTH / 4) * 4),
            false => (local_id(0) % (SIDE / 4) * 4, local_id(0) / (SIDE / 4)),
        }
    }

    /// What is outside the matrix is zero.
    fn fetch(&self, step: usize) -> [T; 4] {
        let term = step * DEPTH + self.term;
        let (row, rows, column, columns) = match ALONG {
            true => (self.line, self.lines, term, self.terms),
            false => (term, self.terms, self.line, self.lines),
        };
        let start = row * columns + column;
        match row < rows && column + 4 <= columns {
            true => load_vector(self.matrix, start),
            false => from_fn(|n| {
                if row < rows && column + n < columns {
                    self.matrix[start + n]
                } else {
                    T::ZERO
                }
            }),
        }
    }

    fn stash(&self, panel: &mut Panel<T>, elements: [T; 4]) {
        let (line, term) = Self::in_panel();
        if ALONG {
            (0..4).for_each(|n| panel[term + n][line] = elements[n]);
        } else {
            store_vector(&mut panel[term], line, elements);
        }
    }
}

#[kernel(group_size = ITEMS, resident_groups = 2)]
fn multiply_squares<T: Float, const A_ALONG: bool, const B_ALONG: bool>(
    sizes: [usize; 3],
    a: &[T],
    b: &[T],
    c: &mut [T],
) {
    let [m, n, k] = sizes;
    let (a, b) = (
        Loader::<T, A_ALONG>::new(a, m, k, group_id(1)),
        Loader::<T, B_ALONG>::new(b, n, k, group_id(0)),
    );
    let (left, right) = (
        shared_unzeroed::<[Panel<T>; 2]>(),
        shared_unzeroed::<[Panel<T>; 2]>(),
    );
    // A subgroup makes 32 rows of 64, so that its lanes read few different vectors.
    let (y, x) = (
        subgroup_id() / 2 * 32 + lane_id() / 8 * 4,
        subgroup_id() % 2 * 64 + lane_id() % 8 * 4,
    );
    let (down, across) = (16, 32);

    let mut sums = [[T::ZERO; 8]; 8];
    let (mut next_left, mut next_right) = (a.fetch(0), b.fetch(0));
    #[unroll(1)]
    for step in 0..k.div_ceil(DEPTH) {
        let (left, right) = (&mut left[step % 2], &mut right[step % 2]);
        a.stash(left, next_left);
        b.stash(right, next_right);
        barrier();
        (next_left, next_right) = (a.fetch(step + 1), b.fetch(step + 1));
        #[unroll]
        for term in 0..DEPTH {
            let rows: [[T; 4]; 2] = from_fn(|half| load_vector(&left[term], y + half * down));
            let columns: [[T; 4]; 2] = from_fn(|half| load_vector(&right[term], x + half * across));
            #[unroll]
            for i in 0..8 {
                #[unroll]
                for j in 0..8 {
                    sums[i][j] = rows[i / 4][i % 4].mul_add(columns[j / 4][j % 4], sums[i][j]);
                }
            }
        }
    }

    #[unroll]
    for i in 0..8 {
        let row = group_id(1) * SIDE + y + i / 4 * down + i % 4;
        #[unroll]
        for half in 0..2 {
            let column = group_id(0) * SIDE + x + half * across;
            let (start, four) = (
                (group_id(2) * m + row) * n + column,
                from_fn::<T, 4, _>(|j| sums[i][4 * half + j]),
            );
            if row < m && column + 4 <= n {
                store_vector(c, start, four);
            } else if row < m {
                #[unroll]
                for j in 0..3 {
                    if column + j < n {
                        c[start + j] = four[j];
                    }
                }
            }
        }
    }
}
