//! Products that add each term in turn to an `f32`, which are the same on every device.
//!
//! A group makes one part of `c`, and each item a few blocks of 4 × 4 in it. While they multiply one step's terms from shared
//! memory, the next step's are on their way to registers.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Grid, Portable, Queue, Result, Slice, SliceMut, device, kernel};

use super::Matmul;
use crate::parts::store_some;
use crate::style::ITEMS;

/// The rows or columns that a group covers with one block for each item.
const SPAN: usize = 64;
const MAX_BLOCKS: usize = 4;

/// The terms that a step adds to each sum.
const DEPTH: usize = 16;

/// The elements after each term's row in shared memory, which spread a column over the banks.
const PADDING: usize = 4;

/// `widen` says what an element counts as.
pub(super) fn multiply<T: Float, W: Fn(T) -> f32 + 'static>(
    queue: &Queue,
    shape: Matmul,
    a: Slice<'_, T>,
    b: Slice<'_, T>,
    c: SliceMut<'_, T>,
    widen: impl Portable<W>,
) -> Result<()> {
    let device = queue.device().properties();
    let suits = |size: [usize; 2], waves: usize| {
        let bytes = 2 * DEPTH * (size[0] + size[1] + 2 * PADDING) * size_of::<f32>();
        bytes <= device.max_shared_memory && shape.fills(size, waves * device.compute_units)
    };
    if suits([2 * SPAN, 4 * SPAN], 4) {
        launch::<T, W, { 2 * SPAN + PADDING }, { 4 * SPAN + PADDING }>(queue, shape, a, b, c, widen)
    } else if suits([2 * SPAN; 2], 1) {
        launch::<T, W, { 2 * SPAN + PADDING }, { 2 * SPAN + PADDING }>(queue, shape, a, b, c, widen)
    } else {
        launch::<T, W, { SPAN + PADDING }, { SPAN + PADDING }>(queue, shape, a, b, c, widen)
    }
}

/// A group makes `M` × `N` elements, less the padding of each.
fn launch<T: Float, W: Fn(T) -> f32 + 'static, const M: usize, const N: usize>(
    queue: &Queue,
    shape: Matmul,
    a: Slice<'_, T>,
    b: Slice<'_, T>,
    c: SliceMut<'_, T>,
    widen: impl Portable<W>,
) -> Result<()> {
    let Matmul { m, n, k, batch, .. } = shape;
    let grid = Grid::groups(
        [n.div_ceil(N - PADDING), m.div_ceil(M - PADDING), batch],
        [ITEMS, 1, 1],
    );
    let launch = match shape.transposed {
        [false, false] => multiply_blocks::launch::<T, W, M, N, true, false>,
        [false, true] => multiply_blocks::launch::<T, W, M, N, true, true>,
        [true, false] => multiply_blocks::launch::<T, W, M, N, false, false>,
        [true, true] => multiply_blocks::launch::<T, W, M, N, false, true>,
    };
    launch(queue, grid, [m, n, k], a, b, c, widen)
}

/// How an item moves its share of one factor to a *panel* in shared memory, which has a row of `PITCH` for each of a step's
/// terms. Its share is a few vectors. If the factor lies `ALONG` the terms, each has four terms for one *line*, which is a
/// row or a column of `c`. Otherwise it has one term for four lines.
#[device]
struct Loader<'a, T, const PITCH: usize, const ALONG: bool> {
    batch: &'a [T],
    /// Where the group's part of the factor starts, and the length of a stored row.
    corner: usize,
    width: usize,
    terms: usize,
    vectors: [[T; 4]; MAX_BLOCKS],
}

#[device]
impl<'a, T: Float, const PITCH: usize, const ALONG: bool> Loader<'a, T, PITCH, ALONG> {
    const LINES: usize = PITCH - PADDING;
    const VECTORS: usize = Self::LINES * DEPTH / (4 * ITEMS);
    /// The vectors in a stored row of a step, and the rows that all items cover with one vector each.
    const ACROSS: usize = if ALONG { DEPTH } else { Self::LINES } / 4;
    const DOWN: usize = ITEMS / Self::ACROSS;

    fn new(batch: &'a [T], lines: usize, terms: usize, part: usize) -> Self {
        let first = part * Self::LINES;
        let (width, corner) = if ALONG {
            (terms, first * terms)
        } else {
            (lines, first)
        };
        Self {
            batch,
            corner: group_id(2) * lines * terms + corner,
            width,
            terms,
            vectors: [[T::ZERO; 4]; MAX_BLOCKS],
        }
    }

    /// The row and column of a vector, in the step as it is stored.
    fn place(vector: usize) -> (usize, usize) {
        (
            local_id(0) / Self::ACROSS + vector * Self::DOWN,
            local_id(0) % Self::ACROSS * 4,
        )
    }

    /// Where a vector of a step starts. The bounds let the compiler count in 32 bits.
    fn start(&self, step: usize, vector: usize) -> usize {
        let ((row, column), len) = (Self::place(vector), self.batch.len());
        let passed = if ALONG {
            step * DEPTH
        } else {
            step * DEPTH * self.width
        };
        len.min(self.corner + row * self.width + column) + len.min(passed)
    }

    /// Reads a step that at least three more terms follow. Lines past the last get any values, which reach no result.
    fn fetch(&mut self, step: usize) {
        #[unroll]
        for n in 0..Self::VECTORS {
            let start = self.start(step, n);
            if start + 4 <= self.batch.len() {
                self.vectors[n] = load_vector(self.batch, start);
            }
        }
    }

    /// Reads any step, with zeros past the last term.
    fn fetch_last(&mut self, step: usize) {
        #[unroll]
        for n in 0..Self::VECTORS {
            let ((row, column), start) = (Self::place(n), self.start(step, n));
            let term = |lane: usize| step * DEPTH + if ALONG { column + lane } else { row };
            let is_inside =
                |lane: usize| term(lane) < self.terms && start + lane < self.batch.len();
            self.vectors[n] = from_fn(|lane| {
                if is_inside(lane) {
                    self.batch[start + lane]
                } else {
                    T::ZERO
                }
            });
        }
    }

    fn stash(&self, panel: &mut [[f32; PITCH]; DEPTH], widen: &impl Fn(T) -> f32) {
        #[unroll]
        for n in 0..Self::VECTORS {
            let ((row, column), vector) = (Self::place(n), self.vectors[n].map(widen));
            if ALONG {
                (0..4).for_each(|lane| panel[column + lane][row] = vector[lane]);
            } else {
                store_vector(&mut panel[row], column, vector);
            }
        }
    }
}

#[kernel(group_size = ITEMS, resident_groups = if N > 4 * SPAN { 1 } else { 2 })]
fn multiply_blocks<
    T: Float,
    W: Fn(T) -> f32,
    const M: usize,
    const N: usize,
    const A_ALONG: bool,
    const B_ALONG: bool,
>(
    sizes: [usize; 3],
    a: &[T],
    b: &[T],
    c: &mut [T],
    widen: W,
) {
    let [m, n, k] = sizes;
    let mut a = Loader::<T, M, A_ALONG>::new(a, m, k, group_id(1));
    let mut b = Loader::<T, N, B_ALONG>::new(b, n, k, group_id(0));
    let left = shared_unzeroed::<[[[f32; M]; DEPTH]; 2]>();
    let right = shared_unzeroed::<[[[f32; N]; DEPTH]; 2]>();
    // Each lane shares its rows with one neighbour and its columns with another, which halves the reads of shared memory.
    let y = subgroup_id() / 2 * 16 + (lane_id() / 16 * 2 + lane_id() % 2) * 4;
    let x = subgroup_id() % 2 * 32 + lane_id() / 2 % 8 * 4;

    let mut sums = [[0.0f32; 4 * MAX_BLOCKS]; 4 * MAX_BLOCKS];
    let mut add_term = |left: &[f32; M], right: &[f32; N]| {
        let (rows, columns) = (own_lines(left, y), own_lines(right, x));
        #[unroll]
        for i in 0..const { M / SPAN * 4 } {
            #[unroll]
            for j in 0..const { N / SPAN * 4 } {
                sums[i][j] = rows[i / 4][i % 4].mul_add(columns[j / 4][j % 4], sums[i][j]);
            }
        }
    };
    let quick = k.saturating_sub(3) / DEPTH;
    a.fetch(0);
    b.fetch(0);
    #[unroll(1)]
    for step in 0..quick {
        a.stash(&mut left[step % 2], &widen);
        b.stash(&mut right[step % 2], &widen);
        // Without a branch here, a driver puts off these loads until the step's end.
        if step + 1 < quick {
            a.fetch(step + 1);
            b.fetch(step + 1);
        }
        barrier();
        #[unroll]
        for term in 0..DEPTH {
            add_term(&left[step % 2][term], &right[step % 2][term]);
        }
    }
    #[unroll(1)]
    for step in quick..k.div_ceil(DEPTH) {
        a.fetch_last(step);
        a.stash(&mut left[step % 2], &widen);
        b.fetch_last(step);
        b.stash(&mut right[step % 2], &widen);
        barrier();
        #[unroll(1)]
        for term in 0..DEPTH {
            add_term(&left[step % 2][term], &right[step % 2][term]);
        }
    }

    #[unroll]
    for i in 0..const { M / SPAN * 4 } {
        let row = group_id(1) * (M - PADDING) + y + i / 4 * SPAN + i % 4;
        #[unroll]
        for block in 0..const { N / SPAN } {
            let column = group_id(0) * (N - PADDING) + x + block * SPAN;
            let start = (group_id(2) * m + row) * n + column;
            if row < m && start < c.len() {
                store_some(
                    &mut c[start..],
                    n.saturating_sub(column),
                    from_fn(|j| T::from_f32(sums[i][4 * block + j])),
                );
            }
        }
    }
}

/// One term's factors for each of the item's blocks, from the line `first` on.
#[device]
fn own_lines<const PITCH: usize>(term: &[f32; PITCH], first: usize) -> [[f32; 4]; MAX_BLOCKS] {
    let mut own = [[0.0; 4]; MAX_BLOCKS];
    #[unroll]
    for block in 0..const { PITCH / SPAN } {
        own[block] = load_vector(term, first + block * SPAN);
    }
    own
}
