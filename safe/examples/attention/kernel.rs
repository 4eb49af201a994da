//! Attention in one kernel, which never holds more of the scores than a tile.
//!
//! Each row's softmax is kept relative to the greatest score so far, and is faded when a greater one comes.

use std::f32::consts::LOG2_E;

use kernarg::builtins::approx::exp2;
use kernarg::builtins::tiles::{Multiplicand, SharedTile, Tile, pipeline};
use kernarg::builtins::{Array3, group_id};
use kernarg::{Grid, Queue, View, ViewMut, kernel};

/// The size of a head.
pub const HEAD: usize = 128;

/// Each array is `[HEAD, tokens, heads]`. A group takes `QUERIES` tokens, and `KEYS` at each step.
#[kernel(group_size = 2 * QUERIES, fast_math)]
fn attention<T: Multiplicand<Sum = f32>, const QUERIES: usize, const KEYS: usize>(
    q: &Array3<T>,
    k: &Array3<T>,
    v: &Array3<T>,
    out: &mut Array3<T>,
) {
    let (first, head) = (QUERIES * group_id(0), group_id(1));
    let (k, v, scale) = (k.plane(head), v.plane(head), LOG2_E / (HEAD as f32).sqrt());
    let queries = SharedTile::<T, QUERIES, HEAD>::fetch(q.plane(head), [0, first]);
    let mut sums = Tile::<f32, QUERIES, HEAD>::splat(0.0);
    let mut peaks = Tile::<f32, QUERIES, 1>::splat(f32::NEG_INFINITY);
    let mut totals = Tile::<f32, QUERIES, 1>::splat(0.0);
    pipeline(
        k.height().div_ceil(KEYS),
        |step| {
            let keys = SharedTile::<T, KEYS, HEAD>::fetch(k, [0, KEYS * step]);
            (
                keys,
                SharedTile::<T, KEYS, HEAD>::fetch(v, [0, KEYS * step]),
            )
        },
        |step, (keys, values)| {
            let mut scores = Tile::<f32, QUERIES, KEYS>::splat(0.0);
            scores.add_product(queries, keys.transposed());
            let left = k.height() - KEYS * step;
            if left < KEYS {
                let is_key = Tile::from_fn(|[x, _]| x < left);
                scores = scores.zip_with(is_key, |score, is_key| match is_key {
                    true => score,
                    false => f32::NEG_INFINITY,
                });
            }
            let highest = scores.reduce_rows(f32::max);
            let highest = highest.zip_with(peaks, |score, peak| peak.max(score * scale));
            let fades = peaks.zip_with(highest, |old, new| exp2(old - new));
            let weights = scores.zip_rows(highest, |score, peak| exp2(score * scale - peak));
            let faded = totals.zip_with(fades, |total, fade| total * fade);
            totals = faded.zip_with(weights.reduce_rows(|a, b| a + b), |a, b| a + b);
            sums = sums.zip_rows(fades, |sum, fade| sum * fade);
            sums.add_product(weights.map(T::from_f32), values);
            peaks = highest;
        },
    );
    let means = sums.zip_rows(totals.map(f32::recip), |sum, share| {
        T::from_f32(sum * share)
    });
    means.store(out.plane_mut(head), [0, first]);
}

/// Queues `out = softmax(q * kᵀ / √HEAD) * v` for each head.
pub fn attend<T: Multiplicand<Sum = f32>, const QUERIES: usize, const KEYS: usize>(
    queue: &Queue,
    [q, k, v]: [View<T, 3>; 3],
    out: ViewMut<T, 3>,
) -> kernarg::Result<()> {
    let [_, tokens, heads] = out.shape();
    let grid = Grid::groups([tokens.div_ceil(QUERIES), heads], [2 * QUERIES, 1]);
    attention::launch::<T, QUERIES, KEYS>(queue, grid, q, k, v, out)
}
