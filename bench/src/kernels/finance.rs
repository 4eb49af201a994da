//! Prices, risks, and Monte Carlo methods.

use std::f32::consts::TAU;

use kernarg::builtins::global_id;
use kernarg::{device, kernel};

use super::{Bench, Inputs, items, mix};
use crate::report::Result;

#[rustfmt::skip]
pub fn run(bench: &mut Bench<'_>, inputs: &Inputs) -> Result {
    let Inputs { x, other, .. } = inputs;
    let n = 1usize << 24;
    let positive = |count| bench.random::<f32, f32>(count, |r| 0.5 + r.f32());
    let (spots, strikes, years) = (&positive(n)?, &positive(n + 1)?, &positive(n + 2)?);
    case!(bench, Tuned, items(n), black_scholes(n, 0.02f32, 0.3f32, spots, strikes, years) -> [[f32; 2]; n]);
    case!(bench, Tuned, items(1 << 18), binomial(1usize << 18, 48usize, x, other) -> [f32; 1 << 18]);
    case!(bench, Tuned, items(1 << 20), darts(1usize << 20, 200usize) -> [u32; 1 << 20]);
    let n = 1usize << 20;
    case!(bench, HeldOut, items(n), asian_option(n, 64usize, 1e-4f32, 0.02f32) -> [f32; n]);
    case!(bench, HeldOut, items(n), bond_yield(n, 40usize, x, other) -> [f64; n]);
    case!(bench, HeldOut, items(n), drawdown(n, 60usize, x) -> [f32; n]);
    Ok(())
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

/// Prices an option on a binomial tree.
#[kernel(fast_math)]
fn binomial(n: usize, steps: usize, spots: &[f32], strikes: &[f32], prices: &mut [f32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut values = [0.0f32; 65];
    for k in 0..=steps {
        values[k] =
            (spots[i] * (0.03 * (2.0 * k as f32 - steps as f32)).exp() - strikes[i]).max(0.0);
    }
    for step in (0..steps).rev() {
        for k in 0..=step {
            values[k] = 0.51 * values[k + 1] + 0.489 * values[k];
        }
    }
    prices[i] = values[0];
}

#[device]
struct Xoshiro([u64; 4]);

#[device]
impl Xoshiro {
    fn next(&mut self) -> u64 {
        let s = &mut self.0;
        let (result, t) = (
            s[1].wrapping_mul(5).rotate_left(7).wrapping_mul(9),
            s[1] << 17,
        );
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= t;
        s[3] = s[3].rotate_left(45);
        result
    }
    fn uniform(&mut self) -> f32 {
        (self.next() >> 53) as f32 / 2048.0
    }
}

/// Counts the random points that fall in a circle.
#[kernel(fast_math)]
fn darts(n: usize, throws: usize, hits: &mut [u32]) {
    let i = global_id(0);
    if i >= n {
        return;
    }
    let mut random = Xoshiro([
        i as u64 + 1,
        0x9e37_79b9_7f4a_7c15,
        u64::from(mix(i as u32)),
        7,
    ]);
    let mut count = 0;
    for _ in 0..throws {
        let (x, y) = (random.uniform(), random.uniform());
        if x * x + y * y < 1.0 {
            count += 1;
        }
    }
    hits[i] = count;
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
