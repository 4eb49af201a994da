//! Dense and sparse linear algebra, and signals.

use kernarg::builtins::{
    barrier, global_id, group_id, load_vector, local_id, shared, store_vector,
};
use kernarg::kernel;

use super::{Bench, GROUP, Inputs, groups, items};
use crate::report::Result;

const TILE: usize = 32;
/// The rows of a tile that are transposed at once.
const ROWS: usize = 8;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, .. } = inputs;
    let n = 1usize << 26;
    case!(bench, Tuned, items(n), saxpy(n, 2.5f32, x) -> [f32; n]);
    case!(bench, Tuned, groups([8192 / TILE; 2], [TILE, ROWS]), transpose(8192usize, x) -> [f32; n]);
    case!(bench, Tuned, groups([2048 / TILE; 2], [TILE; 2]), matmul(2048usize, x, x) -> [f32; 2048 * 2048]);
    case!(bench, Tuned, groups([32, 32], [GROUP, 1]), sgemm(4096usize, 1024usize, x, x) -> [f32; 4096 * 4096]);
    case!(bench, Tuned, items(1 << 18), thomas(1usize << 18, 64usize, x, other) -> [f32; 64 << 18]);
    case!(bench, Tuned, items(1 << 23), fir(1usize << 23, 31usize, other, x) -> [f32; 1 << 23]);
    let pairs = &bench.floats::<[f32; 2]>(1 << 25)?;
    case!(bench, Tuned, items(1 << 23), fft_pass(1usize << 24, 64usize, pairs) -> [[f32; 2]; 1 << 24]);
    case!(bench, HeldOut, items(1 << 22), cholesky(1usize << 22, x) -> [f32; 10 << 22]);
    let n = 1usize << 21;
    let [starts, columns] = &bench.sparse(n)?;
    case!(bench, Tuned, items(n), spmv(n, starts, columns, x, x) -> [f32; n]);
    let columns = &bench.random::<u32, u32>(12 * n, |r| r.u32(..4096))?;
    case!(bench, HeldOut, items(n), ell_spmv(n, 12usize, columns, x, other) -> [f32; n]);
    let n = 1usize << 18;
    let [starts, columns] = &bench.sparse(n)?;
    case!(bench, Tuned, items(n * 48), spmm(n, 48usize, starts, columns, x, x) -> [f32; n * 48]);
    let n = 1usize << 20;
    let [starts, columns] = &bench.sparse(n)?;
    case!(bench, Tuned, items(n), page_rank(n, 0.85f32, starts, columns, x) -> [f32; n]);
    Ok(())
}

#[kernel(fast_math)]
fn saxpy(n: usize, a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        y[i] += a * x[i];
    }
}

#[kernel(fast_math, group_size = [TILE, ROWS])]
fn transpose(n: usize, from: &[f32], to: &mut [f32]) {
    let tile = shared::<[[f32; TILE + 1]; TILE]>();
    let (x, y) = (local_id(0), local_id(1));
    let (left, top) = (group_id(0) * TILE, group_id(1) * TILE);
    for j in (0..TILE).step_by(ROWS) {
        tile[y + j][x] = from[(top + y + j) * n + left + x];
    }
    barrier();
    for j in (0..TILE).step_by(ROWS) {
        to[(left + y + j) * n + top + x] = tile[x][y + j];
    }
}

#[kernel(fast_math, group_size = [TILE, TILE])]
fn matmul(n: usize, a: &[f32], b: &[f32], c: &mut [f32]) {
    let tile_a = shared::<[[f32; TILE]; TILE]>();
    let tile_b = shared::<[[f32; TILE]; TILE]>();
    let (x, y, column, row) = (local_id(0), local_id(1), global_id(0), global_id(1));
    let mut sum = 0.0;
    for start in (0..n).step_by(TILE) {
        tile_a[y][x] = a[row * n + start + x];
        tile_b[y][x] = b[(start + y) * n + column];
        barrier();
        for k in 0..TILE {
            sum += tile_a[y][k] * tile_b[k][x];
        }
        barrier();
    }
    c[row * n + column] = sum;
}

/// A group computes 128 by 128 of `c`, and each item 8 by 8 of that.
#[kernel(fast_math, group_size = GROUP)]
fn sgemm(n: usize, depth: usize, a: &[f32], b: &[f32], c: &mut [f32]) {
    let (tile_a, tile_b) = (shared::<[[f32; 128]; 8]>(), shared::<[[f32; 128]; 8]>());
    let (t, top, left) = (local_id(0), group_id(1) * 128, group_id(0) * 128);
    let (y, x) = (t / 16 * 8, t % 16 * 8);
    let mut sums = [[0.0f32; 8]; 8];
    for start in (0..depth).step_by(8) {
        let part = load_vector::<f32, 4>(a, (top + t / 2) * depth + start + t % 2 * 4);
        for (k, value) in part.into_iter().enumerate() {
            tile_a[t % 2 * 4 + k][t / 2] = value;
        }
        let part = load_vector::<f32, 4>(b, (start + t / 32) * n + left + t % 32 * 4);
        store_vector(&mut tile_b[t / 32], t % 32 * 4, part);
        barrier();
        for k in 0..8 {
            for (i, row) in sums.iter_mut().enumerate() {
                for (j, sum) in row.iter_mut().enumerate() {
                    *sum += tile_a[k][y + i] * tile_b[k][x + j];
                }
            }
        }
        barrier();
    }
    for (i, row) in sums.iter().enumerate() {
        for j in (0..8).step_by(4) {
            let part = [row[j], row[j + 1], row[j + 2], row[j + 3]];
            store_vector(c, (top + y + i) * n + left + x + j, part);
        }
    }
}

/// An item solves a tridiagonal system.
#[kernel(fast_math)]
fn thomas(n: usize, size: usize, diagonal: &[f32], right: &[f32], x: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut upper = [0.0f32; 64];
    let (mut c, mut d) = (0.0, 0.0);
    for k in 0..size {
        let pivot = 1.0 / (diagonal[k * n + i] + 3.0 + c);
        (c, d) = (-pivot, (right[k * n + i] + d) * pivot);
        upper[k] = c;
        x[k * n + i] = d;
    }
    for k in (0..size - 1).rev() {
        d = x[k * n + i] - upper[k] * d;
        x[k * n + i] = d;
    }
}

/// A filter with a finite impulse response.
#[kernel(fast_math)]
fn fir(n: usize, taps: usize, weights: &[f32], signal: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        let window = signal[i..i + taps].iter().rev();
        to[i] = window.zip(&weights[..taps]).map(|(x, w)| x * w).sum();
    }
}

/// One pass of a Stockham FFT.
#[kernel(fast_math)]
fn fft_pass(n: usize, span: usize, from: &[[f32; 2]], to: &mut [[f32; 2]]) {
    let i = global_id(0);
    if i >= n / 2 {
        return;
    }
    let k = i % span;
    let (sine, cosine) = (-std::f32::consts::PI * k as f32 / span as f32).sin_cos();
    let ([a, b], [c, d]) = (from[i], from[i + n / 2]);
    let (re, im) = (c * cosine - d * sine, c * sine + d * cosine);
    let j = (i - k) * 2 + k;
    to[j] = [a + re, b + im];
    to[j + span] = [a - re, b - im];
}

/// An item factors a matrix of 4 by 4.
#[kernel(fast_math)]
fn cholesky(n: usize, from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (mut l, mut at) = ([[0.0f32; 4]; 4], i);
    for r in 0..4 {
        for c in 0..=r {
            let rest = from[at] - (0..c).map(|k| l[r][k] * l[c][k]).sum::<f32>();
            l[r][c] = if r == c {
                (rest + 5.0).sqrt()
            } else {
                rest / l[c][c]
            };
            to[at] = l[r][c];
            at += n;
        }
    }
}

/// The product of a matrix in compressed rows and a vector.
#[kernel(fast_math)]
fn spmv(rows: usize, starts: &[u32], columns: &[u32], values: &[f32], x: &[f32], y: &mut [f32]) {
    let row = global_id(0);
    if row < rows {
        let entries = starts[row] as usize..starts[row + 1] as usize;
        y[row] = entries.map(|k| values[k] * x[columns[k] as usize]).sum();
    }
}

/// A sparse matrix whose rows all have `entries`, times a vector.
#[kernel(fast_math)]
fn ell_spmv(n: usize, entries: usize, columns: &[u32], values: &[f32], x: &[f32], y: &mut [f32]) {
    let row = global_id(0);
    if row >= n {
        return;
    }
    let mut sum = 0.0;
    for k in 0..entries {
        sum += values[k * n + row] * x[columns[k * n + row] as usize];
    }
    y[row] = sum;
}

/// The product of a matrix in compressed rows and a dense one.
#[kernel(fast_math)]
fn spmm(
    rows: usize,
    width: usize,
    starts: &[u32],
    columns: &[u32],
    values: &[f32],
    dense: &[f32],
    out: &mut [f32],
) {
    let i = global_id(0);
    if i >= rows * width {
        return;
    }
    let (row, j) = (i / width, i % width);
    let (start, end) = (starts[row] as usize, starts[row + 1] as usize);
    let entries = columns[start..end].iter().zip(&values[start..end]);
    out[i] = entries
        .map(|(&column, value)| value * dense[column as usize * width + j])
        .sum();
}

#[kernel(fast_math)]
fn page_rank(
    n: usize,
    damping: f32,
    starts: &[u32],
    sources: &[u32],
    ranks: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut sum = 0.0;
    for &source in &sources[starts[i] as usize..starts[i + 1] as usize] {
        let source = source as usize;
        sum += ranks[source] / (starts[source + 1] - starts[source]) as f32;
    }
    to[i] = (1.0 - damping) / n as f32 + damping * sum;
}
