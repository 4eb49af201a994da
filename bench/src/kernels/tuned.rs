//! The kernels that the compiler is tuned on. `tuned.cu` has the same ones.

use half::f16;
use kernarg::builtins::{
    atomic_add, barrier, global_id, global_size, group_id, lane_id, load_vector, local_id, shared,
    store_vector, subgroup_id, subgroup_max, subgroup_sum,
};
use kernarg::{device, kernel};

use super::{Bench, GROUP, groups, items, mix, pixels};
use crate::report::Result;

const TILE: usize = 32;
/// The rows of a tile that are transposed at once.
const ROWS: usize = 8;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>) -> Result {
    let resident = 8 * bench.queue.device().properties().compute_units;
    let (n, x) = (1usize << 26, &bench.floats::<f32>(1 << 26)?);
    case!(bench, items(n), saxpy(n, 2.5f32, x) -> [f32; n]);
    case!(bench, groups([resident], [GROUP]), reduce(n, x) -> [f32; resident]);
    case!(bench, groups([8192 / TILE; 2], [TILE, ROWS]), transpose(8192usize, x) -> [f32; n]);
    case!(bench, groups([6, 96, 384], [64, 4, 1]), stencil(384usize, x) -> [f32; 384 * 384 * 384]);
    case!(bench, groups([2048 / TILE; 2], [TILE; 2]), matmul(2048usize, x, x) -> [f32; 2048 * 2048]);
    case!(bench, groups([32, 32], [GROUP, 1]), sgemm(4096usize, 1024usize, x, x) -> [f32; 4096 * 4096]);
    case!(bench, groups([n / 2048 / 8], [GROUP]), softmax(2048usize, x) -> [f32; n]);
    let n = 16usize * 48 * 200 * 300;
    case!(bench, items(n), upsample(n, 48usize, 200usize, 300usize, 2usize, x) -> [f32; n]);
    let weights = &bench.floats::<f32>(49)?;
    case!(bench, pixels(4000, 3000), blur(4000usize, 3000usize, 3, weights, x) -> [f32; 4000 * 3000]);

    let n = 1usize << 24;
    let positive = |count| bench.random::<f32, f32>(count, |r| 0.5 + r.f32());
    let (spots, strikes, years) = (&positive(n)?, &positive(n + 1)?, &positive(n + 2)?);
    case!(bench, items(n), black_scholes(n, 0.02f32, 0.3f32, spots, strikes, years) -> [[f32; 2]; n]);
    let text = &bench.random::<u32, u32>(n + 24, |r| r.u32(..))?;
    case!(bench, items(n), murmur(n, 24usize, 1_000_003usize, text) -> [u32; n]);
    let edges = &bench.queue.upload(&Vec::from_iter((0..1000).map(|k| (k as f32 / 1000.0).sqrt())))?;
    case!(bench, items(n), bucketize(n, 1000usize, edges, x) -> [u32; n]);

    let n = 1usize << 26;
    let halves = &bench.random::<f16, f16>(n, |r| f16::from_f32(6.0 * r.f32() - 3.0))?;
    case!(bench, items(n), gelu(n, halves) -> [f16; n]);
    let weights = &bench.random::<i8, i8>(32768 * 8192, |r| r.i8(..))?;
    case!(bench, groups([32768 / 8], [GROUP]), matvec_q8(8192usize, weights, halves, x) -> [f32; 32768]);
    let image = &bench.random::<u8, [u8; 4]>(4 * n, |r| r.u8(..))?;
    case!(bench, groups([resident], [GROUP]), histogram(n, image) -> [u32; GROUP]);

    let n = 1usize << 21;
    let [starts, columns] = &bench.sparse(n)?;
    case!(bench, items(n), spmv(n, starts, columns, x, x) -> [f32; n]);
    let atoms = &bench.floats::<[f32; 4]>(4 * n)?;
    let near = |at: usize| ((at + mix(at as u32) as usize % 256) % n) as u32;
    let neighbours = &bench.queue.upload(&Vec::from_iter((0..24 * n).map(near)))?;
    case!(bench, items(n), lennard_jones(n, 24usize, neighbours, atoms) -> [[f32; 4]; n]);
    let n = 1usize << 16;
    case!(bench, groups([n / GROUP], [GROUP]), nbody(n, atoms) -> [f32; 3 * n]);

    let (x, other) = (&bench.floats::<f32>(1 << 26)?, &bench.floats::<f32>(1 << 22)?);
    let n = 1usize << 18;
    let [starts, columns] = &bench.sparse(n)?;
    case!(bench, items(n * 48), spmm(n, 48usize, starts, columns, x, x) -> [f32; n * 48]);
    case!(bench, groups([32768 / 8], [GROUP]), layer_norm(1536usize, other, x) -> [f32; 32768 * 1536]);
    let (width, height) = (6000usize, 4000usize);
    let image = &bench.random::<u8, [u8; 4]>(4 * width * height, |r| r.u8(..))?;
    case!(bench, pixels(width, height), warp_image(width, height, 0.875f32, 0.125f32, image) -> [[f32; 4]; width * height]);
    Ok(())
}

#[kernel(fast_math)]
fn saxpy(n: usize, a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    if i < n {
        y[i] += a * x[i];
    }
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

#[kernel(fast_math)]
fn stencil(n: usize, from: &[f32], to: &mut [f32]) {
    let (x, y, z) = (global_id(0), global_id(1), global_id(2));
    if x == 0 || y == 0 || z == 0 || x + 1 >= n || y + 1 >= n || z + 1 >= n {
        return;
    }
    let i = (z * n + y) * n + x;
    let mut around = from[i - 1] + from[i + 1];
    around += from[i - n] + from[i + n];
    around += from[i - n * n] + from[i + n * n];
    to[i] = from[i] * 0.4 + around * 0.1;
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

/// A body is its position and its mass.
#[kernel(fast_math, group_size = GROUP)]
fn nbody(n: usize, bodies: &[[f32; 4]], forces: &mut [f32]) {
    let tile = shared::<[[f32; 4]; GROUP]>();
    let i = global_id(0);
    let own = bodies[i];
    let (mut ax, mut ay, mut az) = (0.0, 0.0, 0.0);
    for start in (0..n).step_by(GROUP) {
        tile[local_id(0)] = bodies[start + local_id(0)];
        barrier();
        for other in tile.iter() {
            let (dx, dy, dz) = (other[0] - own[0], other[1] - own[1], other[2] - own[2]);
            let inverse = 1.0 / (0.01 + dx * dx + dy * dy + dz * dz).sqrt();
            let pull = other[3] * (inverse * inverse * inverse);
            (ax, ay, az) = (ax + dx * pull, ay + dy * pull, az + dz * pull);
        }
        barrier();
    }
    forces[3 * i] = ax;
    forces[3 * i + 1] = ay;
    forces[3 * i + 2] = az;
}

#[device]
fn normal_cdf(d: f32) -> f32 {
    let k = 1.0 / (1.0 + 0.2316419 * d.abs());
    let series =
        k * (0.31938153 + k * (-0.35656378 + k * (1.7814779 + k * (-1.821256 + k * 1.3302745))));
    let tail = 0.3989423 * (-0.5 * d * d).exp() * series;
    if d > 0.0 { 1.0 - tail } else { tail }
}

/// The prices of a call and a put.
#[kernel(fast_math)]
fn black_scholes(
    n: usize,
    rate: f32,
    volatility: f32,
    spots: &[f32],
    strikes: &[f32],
    years: &[f32],
    prices: &mut [[f32; 2]],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (spot, strike, t) = (spots[i], strikes[i], years[i]);
    let spread = volatility * t.sqrt();
    let d = ((spot / strike).ln() + (rate + 0.5 * volatility * volatility) * t) / spread;
    let discounted = strike * (-rate * t).exp();
    let call = spot * normal_cdf(d) - discounted * normal_cdf(d - spread);
    prices[i] = [call, call - spot + discounted];
}

/// Enlarges a batch of images to `width` by `height`.
#[kernel(fast_math)]
fn upsample(
    n: usize,
    channels: usize,
    height: usize,
    width: usize,
    factor: usize,
    from: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (x, y) = (i % width, i / width % height);
    let channel = i / (width * height) % channels;
    let image = i / (width * height * channels);
    let row = (image * channels + channel) * (height / factor) + y / factor;
    to[i] = from[row * (width / factor) + x / factor];
}

#[kernel(fast_math)]
fn blur(width: usize, height: usize, radius: i32, weights: &[f32], from: &[f32], to: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let mut sum = 0.0;
    for dy in -radius..=radius {
        for dx in -radius..=radius {
            let row = (y as i32 + dy).clamp(0, height as i32 - 1) as usize;
            let column = (x as i32 + dx).clamp(0, width as i32 - 1) as usize;
            let weight = weights[((dy + radius) * (2 * radius + 1) + dx + radius) as usize];
            sum += weight * from[row * width + column];
        }
    }
    to[y * width + x] = sum;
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

/// Each 32 weights share a scale. A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn matvec_q8(columns: usize, weights: &[i8], scales: &[f16], x: &[f32], y: &mut [f32]) {
    let row = group_id(0) * (GROUP / 32) + subgroup_id();
    let mut sum = 0.0;
    for start in (lane_id() * 4..columns).step_by(128) {
        let w = load_vector::<i8, 4>(weights, row * columns + start);
        let v = load_vector::<f32, 4>(x, start);
        let dot: f32 = w.into_iter().zip(v).map(|(w, v)| f32::from(w) * v).sum();
        sum += scales[(row * columns + start) / 32].to_f32() * dot;
    }
    sum = subgroup_sum(sum);
    if lane_id() == 0 {
        y[row] = sum;
    }
}

#[kernel(fast_math)]
fn gelu(n: usize, from: &[f16], to: &mut [f16]) {
    let i = global_id(0);
    if i < n {
        let x = from[i].to_f32();
        to[i] = f16::from_f32(0.5 * x * (1.0 + (0.7978846 * (x + 0.044715 * x * x * x)).tanh()));
    }
}

/// A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn softmax(columns: usize, from: &[f32], to: &mut [f32]) {
    let first = (group_id(0) * (GROUP / 32) + subgroup_id()) * columns;
    let row = &from[first..first + columns];
    let own = || (lane_id()..columns).step_by(32);
    let most = subgroup_max(own().fold(f32::MIN, |most, j| most.max(row[j])));
    let scale = 1.0 / subgroup_sum(own().map(|j| (row[j] - most).exp()).sum::<f32>());
    for j in own() {
        to[first + j] = (row[j] - most).exp() * scale;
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

/// Forces from a list of `count` neighbours for each atom.
#[kernel(fast_math)]
fn lennard_jones(
    n: usize,
    count: usize,
    neighbours: &[u32],
    atoms: &[[f32; 4]],
    forces: &mut [[f32; 4]],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (own, mut force) = (atoms[i], [0.0; 4]);
    for k in 0..count {
        let other = atoms[neighbours[k * n + i] as usize];
        let (dx, dy, dz) = (own[0] - other[0], own[1] - other[1], own[2] - other[2]);
        let square = 0.5 + dx * dx + dy * dy + dz * dz;
        if square < 1.5 {
            let inverse = 1.0 / square;
            let sixth = inverse * inverse * inverse;
            let push = inverse * sixth * (2.0 * sixth - 1.0) * other[3];
            force[0] += dx * push;
            force[1] += dy * push;
            force[2] += dz * push;
        }
    }
    forces[i] = force;
}

/// Hashes each window of `words` words.
#[kernel(fast_math)]
fn murmur(n: usize, words: usize, buckets: usize, text: &[u32], hashes: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let hash = text[i..i + words].iter().fold(0u32, |hash, word| {
        let word = word.wrapping_mul(0xcc9e_2d51).rotate_left(15);
        let hash = (hash ^ word.wrapping_mul(0x1b87_3593)).rotate_left(13);
        hash.wrapping_mul(5).wrapping_add(0xe654_6b64)
    });
    hashes[i] = (mix(hash) as usize % buckets) as u32;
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

/// Counts the pixels of each brightness.
#[kernel(fast_math, group_size = GROUP)]
fn histogram(n: usize, pixels: &[[u8; 4]], counts: &mut [u32]) {
    let own = shared::<[u32; GROUP]>();
    let mut i = global_id(0);
    while i < n {
        let [red, green, blue, _] = pixels[i].map(usize::from);
        atomic_add(&mut own[(77 * red + 150 * green + 29 * blue) >> 8], 1);
        i += global_size(0);
    }
    barrier();
    atomic_add(&mut counts[local_id(0)], own[local_id(0)]);
}

/// Turns and scales an image, with bilinear filtering.
#[kernel(fast_math)]
fn warp_image(
    width: usize,
    height: usize,
    cosine: f32,
    sine: f32,
    from: &[[u8; 4]],
    to: &mut [[f32; 4]],
) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let u = (cosine * x as f32 - sine * y as f32).clamp(0.0, (width - 1) as f32);
    let v = (sine * x as f32 + cosine * y as f32).clamp(0.0, (height - 1) as f32);
    let (left, top) = (u as usize, v as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let (s, t) = (u - left as f32, v - top as f32);
    let at = |x: usize, y: usize| from[y * width + x].map(f32::from);
    let (a, b, c, d) = (
        at(left, top),
        at(right, top),
        at(left, bottom),
        at(right, bottom),
    );
    to[y * width + x] = std::array::from_fn(|k| {
        (a[k] * (1.0 - s) + b[k] * s) * (1.0 - t) + (c[k] * (1.0 - s) + d[k] * s) * t
    });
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

/// A subgroup takes a row.
#[kernel(fast_math, group_size = GROUP)]
fn layer_norm(columns: usize, gains: &[f32], from: &[f32], to: &mut [f32]) {
    let first = (group_id(0) * (GROUP / 32) + subgroup_id()) * columns;
    let row = &from[first..][..columns];
    let own = || row.iter().skip(lane_id()).step_by(32);
    let mean = subgroup_sum(own().sum::<f32>()) / columns as f32;
    let squares: f32 = own().map(|x| (x - mean) * (x - mean)).sum();
    let scale = 1.0 / (subgroup_sum(squares) / columns as f32 + 1e-5).sqrt();
    for j in (lane_id()..columns).step_by(32) {
        to[first + j] = (row[j] - mean) * scale * gains[j];
    }
}
