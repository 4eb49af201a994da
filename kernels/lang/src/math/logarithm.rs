//! Logarithms, by ln(1 + f) = 2 atanh(s), where s = f / (2 + f).

use std::f64::consts::{LOG2_E, SQRT_2};

use super::fits;
use super::real::{Real, decompose, exact_sum, wide_product, wide_sum};
use kernarg_macros::library;

/// The f and e for which x is (1 + f) 2^e, with 1 + f within √2 of 1.
#[library]
fn reduced<T: Real>(x: T) -> (T, T) {
    let (m, e) = decompose(x);
    let (m, e) = if m > T::from_f64(SQRT_2) {
        (m * T::HALF, e + 1)
    } else {
        (m, e)
    };
    (m - T::ONE, e.cast())
}

/// ln(1 + f).
#[library]
fn near_one<T: Real>(f: T) -> T {
    let (s, two_thirds) = (f / (T::TWO + f), T::TWO_THIRDS);
    let z = s * s;
    z.mul_add(z.mul_add(fits::ln(z), two_thirds.0), -f)
        .mul_add(s, f)
}

/// `logarithm` if x is positive and finite, and otherwise what any logarithm of x is.
#[library]
fn or_special<T: Real>(x: T, logarithm: T) -> T {
    if x > T::ZERO {
        if x < T::INFINITY { logarithm } else { x }
    } else if x == T::ZERO {
        T::NEG_INFINITY
    } else {
        T::NAN
    }
}

/// ln(x) + tail.
#[library]
fn ln_plus<T: Real>(x: T, tail: T) -> T {
    let ((f, e), ln_2) = (reduced(x), T::LN_2);
    or_special(x, e.mul_add(ln_2.0, near_one(f) + e.mul_add(ln_2.1, tail)))
}

#[library]
pub fn ln<T: Real>(x: T) -> T {
    ln_plus(x, T::ZERO)
}

#[library]
pub fn ln_1p<T: Real>(x: T) -> T {
    let sum = T::ONE + x;
    if sum == T::ONE {
        x
    } else {
        ln_plus(sum, (x - (sum - T::ONE)) / sum)
    }
}

#[library]
pub fn log2<T: Real>(x: T) -> T {
    let (f, e) = reduced(x);
    or_special(x, near_one(f).mul_add(T::from_f64(LOG2_E), e))
}

/// Rounded well enough that the powers of ten give integers.
#[library]
pub fn log10<T: Real>(x: T) -> T {
    let (high, low) = wide_product(wide_ln(x), T::LOG10_E);
    or_special(x, high + low)
}

#[library]
pub fn log<T: Real>(x: T, base: T) -> T {
    wide_ln(x).0 / wide_ln(base).0
}

/// ln(x) with a dozen bits to spare, which a power multiplies away.
#[library]
pub fn wide_ln<T: Real>(x: T) -> (T, T) {
    let (f, e) = reduced(x);
    let (divisor, divisor_low) = exact_sum(T::TWO, f);
    let reciprocal = divisor.recip();
    let high = f * reciprocal;
    let s = (
        high,
        high.mul_add(-divisor_low, high.mul_add(-divisor, f)) * reciprocal,
    );
    let z = wide_product(s, s);
    let series = wide_sum(T::TWO_THIRDS, (z.0 * fits::ln(z.0), T::ZERO));
    let fraction = wide_sum(
        (s.0 + s.0, s.1 + s.1),
        wide_product(wide_product(z, s), series),
    );
    let (high, low) = wide_sum(wide_product((e, T::ZERO), T::LN_2), fraction);
    (or_special(x, high), low)
}
