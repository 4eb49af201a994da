//! Sine, cosine and tangent, of any finite angle.

use std::f64::consts::FRAC_2_PI;

use super::fits;
use super::real::{
    Real, decompose, either, exact_sum, flipped, nearest, power_of_two, reciprocal, top,
    wide_product,
};
use kernarg_macros::library;

/// As [`reduced`], but r is still too large by `HALF_PI_REST` times the third result.
#[library]
fn nearly_reduced<T: Real>(x: T) -> (u32, T, T) {
    let (a, half_pi) = (x.abs(), T::HALF_PI);
    let (n, quadrant) = nearest(a, T::from_f64(FRAC_2_PI), 0);
    let mut result = (quadrant, n.mul_add(-half_pi.1, n.mul_add(-half_pi.0, a)), n);
    if a > either(131072.0, 2147483648.0) {
        let (quadrant, r) = reduced_exactly(a);
        result = (quadrant, r, T::ZERO);
    }
    result
}

/// The n and the small r for which |x| is n π/2 + r. Only n modulo 4 is right.
#[library]
fn reduced<T: Real>(x: T) -> (u32, T) {
    let (quadrant, r, n) = nearly_reduced(x);
    (quadrant, n.mul_add(-T::HALF_PI_REST, r))
}

/// Payne and Hanek's method: of x 2/π, computes just the 128 bits from the fours down.
#[library]
fn reduced_exactly<T: Real>(x: T) -> (u32, T) {
    let (m, e) = decompose(x);
    let significand = (m * power_of_two::<T>(T::FRACTION as i32)).cast::<u64>();
    let skipped = (e - T::FRACTION as i32 + 62) as u32;
    let (a, b, c) = (window(skipped, 0), window(skipped, 1), window(skipped, 2));
    let (lower, carry) = significand
        .wrapping_mul(b)
        .overflowing_add(significand.mul_high(c));
    let upper = significand
        .wrapping_mul(a)
        .wrapping_add(significand.mul_high(b))
        .wrapping_add(carry as u64);

    // The part after the point, as a signed number of 2^-64ths.
    let fraction = (upper << 2 | lower >> 62) as i64;
    let (high, unit) = (fraction.cast::<T>(), power_of_two::<T>(-64));
    let low = (lower << 2)
        .cast::<T>()
        .mul_add(unit, (fraction - high.cast::<i64>()).cast());
    let (high, low) = wide_product(exact_sum(high * unit, low * unit), T::HALF_PI);
    // An infinite x gives a NaN.
    let r = x.mul_add(T::ZERO, high + low);
    ((upper.wrapping_add(1 << 61) >> 62) as u32, r)
}

/// The 64 bits of the table of 2/π that follow `skipped` bits and `words` words.
#[library]
fn window(skipped: u32, words: usize) -> u64 {
    let (word, shift) = ((skipped / 64).min(16) as usize + words, skipped % 64);
    fits::TWO_OVER_PI[word] << shift | fits::TWO_OVER_PI[word + 1] >> 1 >> (63 - shift)
}

#[library]
fn small_sin<T: Real>(r: T) -> T {
    (r * r * r).mul_add(fits::sin(r * r), r)
}

#[library]
fn small_cos<T: Real>(r: T) -> T {
    (r * r).mul_add(fits::cos(r * r), T::ONE)
}

#[library]
pub fn sin_cos<T: Real>(x: T) -> (T, T) {
    let (quadrant, r) = reduced(x);
    let (sine, cosine) = (small_sin(r), small_cos(r));
    let (sine, cosine) = if quadrant & 1 == 1 {
        (cosine, sine)
    } else {
        (sine, cosine)
    };
    let half_turns = quadrant * (1 << 30);
    (
        flipped(sine, half_turns ^ top(x)),
        flipped(cosine, half_turns + (1 << 30)),
    )
}

#[library]
pub fn sin<T: Real>(x: T) -> T {
    let (quadrant, r) = reduced(x);
    let sine = if quadrant & 1 == 1 {
        small_cos(r)
    } else {
        small_sin(r)
    };
    flipped(sine, quadrant << 30 ^ top(x))
}

#[library]
pub fn cos<T: Real>(x: T) -> T {
    let (quadrant, r) = reduced(x);
    let cosine = if quadrant & 1 == 1 {
        small_sin(r)
    } else {
        small_cos(r)
    };
    flipped(cosine, (quadrant + 1) * (1 << 30))
}

#[library]
pub fn tan<T: Real>(x: T) -> T {
    // The last part of r is added to the series, which saves a rounding.
    let (quadrant, r, n) = nearly_reduced(x);
    let z = r * r;
    let tangent = r + (r * z).mul_add(fits::tan(z), n * -T::HALF_PI_REST);
    let turned = -reciprocal(tangent);
    flipped(if quadrant & 1 != 0 { turned } else { tangent }, top(x))
}
