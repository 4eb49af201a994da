//! The kernels that the compiler is not tuned on. `held_out.cu` has the same ones.

use std::f32::consts::TAU;

use kernarg::builtins::{global_id, group_id, lane_id, subgroup_id, subgroup_sum};
use kernarg::kernel;

use super::{Bench, GROUP, groups, items, mix, pixels};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>) -> Result {
    let (x, other) = (&bench.floats::<f32>(1 << 26)?, &bench.floats::<f32>(1 << 22)?);
    let n = 1usize << 20;
    case!(bench, items(n), asian_option(n, 64usize, 1e-4f32, 0.02f32) -> [f32; n]);
    case!(bench, items(n), bond_yield(n, 40usize, x, other) -> [f64; n]);
    let [starts, columns] = &bench.sparse(n / 4)?;
    case!(bench, items(n / 4 * 48), spmm(n / 4, 48usize, starts, columns, x, x) -> [f32; n / 4 * 48]);
    case!(bench, groups([32768 / 8], [GROUP]), layer_norm(1536usize, other, x) -> [f32; 32768 * 1536]);
    let n = 64usize * 254 * 254;
    case!(bench, items(n), convolution(n, 32usize, 256usize, other, x) -> [f32; n]);

    let (width, height) = (3000usize, 2000usize);
    case!(bench, pixels(width, height), boltzmann(width, height, 1.2f32, x) -> [f32; 9 * width * height]);
    let (width, height) = (6000usize, 4000usize);
    let image = &bench.random::<u8, [u8; 4]>(4 * width * height, |r| r.u8(..))?;
    case!(bench, pixels(width, height), warp_image(width, height, 0.875f32, 0.125f32, image) -> [[f32; 4]; width * height]);
    let image = &bench.random::<u8, u8>(width * height, |r| r.u8(..64))?;
    case!(bench, pixels(width, height), sobel(width, height, image) -> [u8; width * height]);

    let n = 1usize << 24;
    let (filter, keys) = (&bench.random::<u32, u32>(20_011, |r| r.u32(..))?, &bench.random::<u32, u32>(n, |r| r.u32(..))?);
    case!(bench, items(n), bloom_filter(n, 7usize, 20_011usize, filter, keys) -> [u32; n]);
    Ok(())
}

/// The payoff of one random path.
#[kernel(fast_math)]
fn asian_option(n: usize, steps: usize, drift: f32, shock: f32, payoffs: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (mut state, mut price, mut total) = (mix(i as u32), 1.0, 0.0);
    for _ in 0..steps {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let u = ((mix(state) >> 8) + 1) as f32 / 16_777_216.0;
        let v = (state >> 8) as f32 / 16_777_216.0;
        price *= (drift + shock * (-2.0 * u.ln()).sqrt() * (TAU * v).cos()).exp();
        total += price;
    }
    payoffs[i] = (total / steps as f32 - 1.0).max(0.0);
}

/// Finds a bond's yield by Newton's method.
#[kernel(fast_math)]
fn bond_yield(n: usize, periods: usize, coupons: &[f32], prices: &[f32], yields: &mut [f64]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let coupon = 0.05 * f64::from(coupons[i]);
    let (price, mut rate) = (0.8 + 0.4 * f64::from(prices[i]), 0.03);
    for _ in 0..20 {
        let (factor, mut discount, mut value, mut slope) = (1.0 / (1.0 + rate), 1.0, 0.0, 0.0);
        for t in 1..=periods {
            discount *= factor;
            let flow = if t == periods { coupon + 1.0 } else { coupon } * discount;
            value += flow;
            slope += t as f64 * flow * factor;
        }
        rate += (value - price) / slope;
        if (value - price).abs() < 1e-12 {
            break;
        }
    }
    yields[i] = rate;
}

const EAST: [isize; 9] = [0, 1, 0, -1, 0, 1, -1, -1, 1];
const NORTH: [isize; 9] = [0, 0, 1, 0, -1, 1, 1, -1, -1];
const WEIGHTS: [f32; 9] = [16.0, 4.0, 4.0, 4.0, 4.0, 1.0, 1.0, 1.0, 1.0];

/// A step of a lattice Boltzmann fluid on a torus.
#[kernel(fast_math)]
fn boltzmann(width: usize, height: usize, omega: f32, from: &[f32], to: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let (mut f, mut density, mut u, mut v) = ([0.0; 9], 0.0, 0.0, 0.0);
    for q in 0..9 {
        let row = (y + height).wrapping_add_signed(-NORTH[q]) % height;
        let column = (x + width).wrapping_add_signed(-EAST[q]) % width;
        f[q] = from[(q * height + row) * width + column];
        density += f[q];
        u += EAST[q] as f32 * f[q];
        v += NORTH[q] as f32 * f[q];
    }
    let (u, v) = (u / density, v / density);
    for q in 0..9 {
        let along = 3.0 * (EAST[q] as f32 * u + NORTH[q] as f32 * v);
        let shape = 1.0 + along + 0.5 * along * along - 1.5 * (u * u + v * v);
        let balance = WEIGHTS[q] / 36.0 * density * shape;
        to[(q * height + y) * width + x] = f[q] + omega * (balance - f[q]);
    }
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

#[kernel(fast_math)]
fn sobel(width: usize, height: usize, from: &[u8], to: &mut [u8]) {
    let (x, y) = (global_id(0), global_id(1));
    if x >= width || y >= height {
        return;
    }
    let at = |dx: i32, dy: i32| {
        let column = (x as i32 + dx).clamp(0, width as i32 - 1) as usize;
        let row = (y as i32 + dy).clamp(0, height as i32 - 1) as usize;
        i32::from(from[row * width + column])
    };
    let across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
    let down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
    to[y * width + x] = (across.abs() + down.abs()).min(255) as u8;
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

/// Counts the bits of each key that are set in the filter.
#[kernel(fast_math)]
fn bloom_filter(
    n: usize,
    hashes: usize,
    words: usize,
    filter: &[u32],
    keys: &[u32],
    hits: &mut [u32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let first = mix(keys[i]);
    let step = mix(first) | 1;
    let bits = (0..hashes).map(|k| first.wrapping_add(step.wrapping_mul(k as u32)) as usize);
    hits[i] = bits
        .map(|bit| filter[bit / 32 % words] >> (bit % 32) & 1)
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

/// A layer of 3 by 3 filters, with no padding.
#[kernel(fast_math)]
fn convolution(
    n: usize,
    channels: usize,
    side: usize,
    filters: &[f32],
    from: &[f32],
    to: &mut [f32],
) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let inner = side - 2;
    let (x, y, filter) = (i % inner, i / inner % inner, i / (inner * inner));
    let mut sum = 0.0f32;
    for c in 0..channels {
        for dy in 0..3 {
            for dx in 0..3 {
                let weight = filters[((filter * channels + c) * 3 + dy) * 3 + dx];
                sum += weight * from[(c * side + y + dy) * side + x + dx];
            }
        }
    }
    to[i] = sum.max(0.0);
}
