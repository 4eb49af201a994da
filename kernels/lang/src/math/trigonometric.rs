//! Sine, cosine and tangent, of any finite angle.

use std::f64::consts::FRAC_2_PI;

use super::fits;
use super::real::{Real, decompose, exact_sum, power_of_two, wide_product};
use kernarg_macros::library;

/// The n and the small r for which a non-negative x is n π/2 + r. Only n modulo 4 is right.
#[library]
fn reduced<T: Real>(x: T) -> (u32, (T, T)) {
    if x > power_of_two::<T>(const { T::FRACTION as i32 / 2 + 4 }) && x < T::INFINITY {
        return reduced_exactly(x);
    }
    let (n, half_pi) = ((x * T::from_f64(FRAC_2_PI)).round_ties_even(), T::HALF_PI);
    let (second, rounding) = wide_product((n, T::ZERO), (half_pi.1, T::HALF_PI_REST));
    // The first part is exact, and so coarse that it sums exactly even where it is the smaller.
    let (high, low) = exact_sum(n.mul_add(-half_pi.0, x), -second);
    (n.cast(), exact_sum(high, low - rounding))
}

/// Payne and Hanek's method: of x 2/π, computes just the 128 bits from the fours down.
#[library]
fn reduced_exactly<T: Real>(x: T) -> (u32, (T, T)) {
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
    (
        (upper.wrapping_add(1 << 61) >> 62) as u32,
        exact_sum(high, low),
    )
}

/// The 64 bits of the table of 2/π that follow `skipped` bits and `words` words.
#[library]
fn window(skipped: u32, words: usize) -> u64 {
    let (word, shift) = ((skipped / 64).min(16) as usize + words, skipped % 64);
    fits::TWO_OVER_PI[word] << shift | fits::TWO_OVER_PI[word + 1] >> 1 >> (63 - shift)
}

#[library]
pub fn sin_cos<T: Real>(x: T) -> (T, T) {
    let (quadrant, (r, tail)) = reduced(x.abs());
    let z = r * r;
    let sine = r + (r * z).mul_add(fits::sin(z), z.mul_add(-T::HALF * tail, tail));
    let cosine = T::ONE + z.mul_add(z.mul_add(fits::cos(z), -T::HALF), -r * tail);
    let (sine, cosine) = if quadrant & 1 == 1 {
        (cosine, -sine)
    } else {
        (sine, cosine)
    };
    let (sine, cosine) = if quadrant & 2 == 2 {
        (-sine, -cosine)
    } else {
        (sine, cosine)
    };
    (if x.is_sign_negative() { -sine } else { sine }, cosine)
}

#[library]
pub fn sin<T: Real>(x: T) -> T {
    sin_cos(x).0
}

#[library]
pub fn cos<T: Real>(x: T) -> T {
    sin_cos(x).1
}

#[library]
pub fn tan<T: Real>(x: T) -> T {
    let (sine, cosine) = sin_cos(x);
    sine / cosine
}
