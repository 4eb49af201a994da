//! Reductions, scans, sorting and searching.

use kernarg::builtins::{
    barrier, global_id, global_size, group_id, lane_id, local_id, shared, subgroup_id, subgroup_sum,
};
use kernarg::kernel;

use super::{Bench, GROUP, Inputs, groups, items};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, doubles, words, .. } = inputs;
    let (n, resident) = (1usize << 26, bench.resident_groups());
    case!(bench, Tuned, groups([resident], [GROUP]), reduce(n, x) -> [f32; resident]);
    case!(bench, Tuned, items(1 << 18), column_sums(1usize << 18, 250usize, x) -> [f32; 1 << 18]);
    case!(bench, Tuned, groups([16384], [GROUP]), arg_max(4000usize, x) -> [u32; 16384]);
    case!(bench, Tuned, groups([1 << 17], [GROUP]), block_scan(1usize << 25, words) -> [u32; 1 << 25]);
    case!(bench, Tuned, groups([1 << 15], [GROUP]), bitonic(words) -> [u32; 1 << 24]);
    case!(bench, Tuned, items(1 << 19), kmeans(1usize << 19, 12usize, 20usize, x, other) -> [u32; 1 << 19]);
    let n = 1usize << 24;
    let edges = &bench.queue.upload(&Vec::from_iter((0..1000).map(|k| (k as f32 / 1000.0).sqrt())))?;
    case!(bench, Tuned, items(n), bucketize(n, 1000usize, edges, x) -> [u32; n]);
    case!(bench, HeldOut, groups([resident], [GROUP]), dot(1usize << 25, doubles) -> [f64; resident]);
    case!(bench, HeldOut, items(1 << 20), hamming(1usize << 20, 64usize, words) -> [u32; 1 << 20]);
    case!(bench, HeldOut, items(1 << 20), top_four(1usize << 20, 40usize, x) -> [[f32; 4]; 1 << 20]);
    Ok(())
}

#[kernel(fast_math, group_size = GROUP)]
fn reduce(n: usize, x: &[f32], sums: &mut [f32]) {
    let partial = shared::<[f32; GROUP / 32]>();
    let own = (global_id(0)..n).step_by(global_size(0)).map(|i| x[i]);
    let sum = subgroup_sum(own.sum::<f32>());
    if lane_id() == 0 {
        partial[subgroup_id()] = sum;
    }
    barrier();
    if local_id(0) == 0 {
        sums[group_id(0)] = partial.iter().sum();
    }
}

#[kernel(fast_math)]
fn column_sums(columns: usize, rows: usize, from: &[f32], to: &mut [f32]) {
    let j = global_id(0);
    if j < columns {
        to[j] = from[j..].iter().step_by(columns).take(rows).sum();
    }
}

/// A group takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn arg_max(columns: usize, from: &[f32], to: &mut [u32]) {
    let (values, places) = (shared::<[f32; GROUP]>(), shared::<[u32; GROUP]>());
    let (t, row) = (local_id(0), group_id(0));
    let (mut most, mut place) = (f32::NEG_INFINITY, 0);
    for j in (t..columns).step_by(GROUP) {
        if from[row * columns + j] > most {
            (most, place) = (from[row * columns + j], j as u32);
        }
    }
    (values[t], places[t]) = (most, place);
    let mut half = GROUP / 2;
    while half > 0 {
        barrier();
        if t < half && values[t + half] > values[t] {
            (values[t], places[t]) = (values[t + half], places[t + half]);
        }
        half /= 2;
    }
    if t == 0 {
        to[row] = places[0];
    }
}

#[kernel(group_size = GROUP)]
fn block_scan(n: usize, from: &[u32], to: &mut [u32]) {
    let sums = shared::<[u32; GROUP]>();
    let (t, i) = (local_id(0), global_id(0));
    sums[t] = if i < n { from[i] } else { 0 };
    let mut distance = 1;
    while distance < GROUP {
        barrier();
        let before = if t >= distance { sums[t - distance] } else { 0 };
        barrier();
        sums[t] = sums[t].wrapping_add(before);
        distance *= 2;
    }
    if i < n {
        to[i] = sums[t];
    }
}

/// A group sorts 512 keys.
#[kernel(group_size = GROUP)]
fn bitonic(from: &[u32], to: &mut [u32]) {
    let keys = shared::<[u32; 512]>();
    let (t, first) = (local_id(0), group_id(0) * 512);
    keys[t] = from[first + t];
    keys[t + 256] = from[first + t + 256];
    let mut size = 2;
    while size <= 512 {
        let mut stride = size / 2;
        while stride > 0 {
            barrier();
            let a = 2 * t - (t & (stride - 1));
            let (p, q) = (keys[a], keys[a + stride]);
            if (p > q) == (a & size == 0) {
                keys[a] = q;
                keys[a + stride] = p;
            }
            stride /= 2;
        }
        size *= 2;
    }
    barrier();
    to[first + t] = keys[t];
    to[first + t + 256] = keys[t + 256];
}

/// Finds each point's nearest centre.
#[kernel(fast_math)]
fn kmeans(
    n: usize,
    features: usize,
    clusters: usize,
    points: &[f32],
    centres: &[f32],
    nearest: &mut [u32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let point = &points[i * features..][..features];
    let (mut best, mut least) = (0, f32::INFINITY);
    for (k, centre) in centres.chunks_exact(features).take(clusters).enumerate() {
        let distance: f32 = point
            .iter()
            .zip(centre)
            .map(|(p, c)| (p - c) * (p - c))
            .sum();
        if distance < least {
            (best, least) = (k, distance);
        }
    }
    nearest[i] = best as u32;
}

/// Counts the sorted `edges` that lie below each number.
#[kernel(fast_math)]
fn bucketize(n: usize, count: usize, edges: &[f32], x: &[f32], buckets: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = (low + high) / 2;
        if edges[middle] < x[i] {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    buckets[i] = low as u32;
}

#[kernel(fast_math, group_size = GROUP)]
fn dot(n: usize, from: &[f64], to: &mut [f64]) {
    let sums = shared::<[f64; GROUP]>();
    let (t, mut i, mut sum) = (local_id(0), global_id(0), 0.0);
    while i < n / 2 {
        sum += from[i] * from[n / 2 + i];
        i += global_size(0);
    }
    sums[t] = sum;
    for step in (0..8).rev() {
        barrier();
        if t < 1 << step {
            sums[t] += sums[t + (1 << step)];
        }
    }
    if t == 0 {
        to[group_id(0)] = sums[0];
    }
}

/// Finds the nearest of some codes of 256 bits.
#[kernel]
fn hamming(n: usize, count: usize, codes: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let own: [u32; 8] = std::array::from_fn(|k| codes[(k + 1) * n + i]);
    let distance = |j: usize| {
        (0..8)
            .map(|k| (own[k] ^ codes[j * 8 + k]).count_ones())
            .sum::<u32>()
    };
    to[i] = (0..count)
        .map(|j| distance(j) << 16 | j as u32)
        .min()
        .unwrap_or(u32::MAX);
}

#[kernel]
fn top_four(n: usize, count: usize, from: &[f32], to: &mut [[f32; 4]]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut best = [0.0f32; 4];
    for j in 0..count {
        let mut value = from[j * n + i];
        for slot in &mut best {
            if value > *slot {
                std::mem::swap(slot, &mut value);
            }
        }
    }
    to[i] = best;
}
