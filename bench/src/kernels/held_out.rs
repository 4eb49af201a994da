//! The kernels that the compiler is not tuned on. `held_out.cu` has the same ones.

use std::f32::consts::TAU;

use kernarg::builtins::global_id;
use kernarg::kernel;

use super::{Bench, items, mix, pixels};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>) -> Result {
    let (x, other) = (&bench.floats::<f32>(1 << 26)?, &bench.floats::<f32>(1 << 22)?);
    let n = 1usize << 20;
    case!(bench, items(n), asian_option(n, 64usize, 1e-4f32, 0.02f32) -> [f32; n]);
    case!(bench, items(n), bond_yield(n, 40usize, x, other) -> [f64; n]);
    let n = 64usize * 254 * 254;
    case!(bench, items(n), convolution(n, 32usize, 256usize, other, x) -> [f32; n]);

    let (width, height) = (3000usize, 2000usize);
    case!(bench, pixels(width, height), boltzmann(width, height, 1.2f32, x) -> [f32; 9 * width * height]);
    let (width, height) = (6000usize, 4000usize);
    let image = &bench.random::<u8, u8>(width * height, |r| r.u8(..64))?;
    case!(bench, pixels(width, height), sobel(width, height, image) -> [u8; width * height]);

    let n = 1usize << 24;
    let (filter, keys) = (&bench.random::<u32, u32>(20_011, |r| r.u32(..))?, &bench.random::<u32, u32>(n, |r| r.u32(..))?);
    case!(bench, items(n), bloom_filter(n, 7usize, 20_011usize, filter, keys) -> [u32; n]);

    let n = 1usize << 20;
    case!(bench, items(n), drawdown(n, 60usize, x) -> [f32; n]);
    let side = 4096usize;
    case!(bench, pixels(side, side), wave(side, 0.2f32, x, x) -> [f32; side * side]);
    let n = 128usize * 255 * 255;
    case!(bench, items(n), max_pool(n, 512usize, x) -> [f32; n]);
    let n = 1usize << 21;
    let columns = &bench.random::<u32, u32>(12 * n, |r| r.u32(..4096))?;
    case!(bench, items(n), ell_spmv(n, 12usize, columns, x, other) -> [f32; n]);
    let n = 1usize << 19;
    let table = &bench.random::<u32, u32>(256, |r| r.u32(..))?;
    case!(bench, items(n), checksum(n, 40usize, table, image) -> [u32; n]);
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

/// The greatest fall of each price from an earlier peak.
#[kernel(fast_math)]
fn drawdown(n: usize, days: usize, returns: &[f32], falls: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let (mut price, mut peak, mut worst) = (1.0f32, 1.0f32, 0.0f32);
    for day in 0..days {
        price *= 0.95 + 0.1 * returns[day * n + i];
        peak = peak.max(price);
        worst = worst.max(1.0 - price / peak);
    }
    falls[i] = worst;
}

/// A step of the wave equation, of the fourth order in space.
#[kernel(fast_math)]
fn wave(side: usize, courant: f32, before: &[f32], now: &[f32], next: &mut [f32]) {
    let (x, y) = (global_id(0), global_id(1));
    if x < 2 || y < 2 || x + 2 >= side || y + 2 >= side {
        return;
    }
    let i = y * side + x;
    let ring = |d: usize| now[i - d] + now[i + d] + now[i - d * side] + now[i + d * side];
    let curvature = (16.0 * ring(1) - ring(2) - 60.0 * now[i]) / 12.0;
    next[i] = 2.0 * now[i] - before[i] + courant * curvature;
}

/// The greatest of each window of 3 by 3, at every second place.
#[kernel(fast_math)]
fn max_pool(n: usize, side: usize, from: &[f32], to: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let inner = (side - 1) / 2;
    let (x, y, channel) = (i % inner, i / inner % inner, i / inner / inner);
    let corner = (channel * side + 2 * y) * side + 2 * x;
    let window = (0..9).map(|k| from[corner + k / 3 * side + k % 3]);
    to[i] = window.fold(f32::NEG_INFINITY, f32::max);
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

/// A checksum of each record, by a table as for a CRC.
#[kernel(fast_math)]
fn checksum(n: usize, length: usize, table: &[u32], bytes: &[u8], sums: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut sum = u32::MAX;
    for &byte in &bytes[i * length..(i + 1) * length] {
        sum = table[usize::from(sum as u8 ^ byte)] ^ sum >> 8;
    }
    sums[i] = !sum;
}
