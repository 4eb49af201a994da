//! Logarithms. An argument is split into (1 + f) 2^e, with f from -0.25 to 0.5.

use std::f64::consts::{LOG2_E, LOG10_E};

use super::fits;
use super::real::{Real, exact_sum, from_top, power_of_two, quotient, reciprocal, top, with_top};
use kernarg_macros::library;

/// The e of a normal x, in the place of the exponent field.
#[library]
fn exponent<T: Real>(x: T) -> u32 {
    (top(x) - top(T::from_f64(0.75))) & u32::MAX << T::SHIFT
}

/// The f and e of a positive, finite x.
#[library]
fn reduced<T: Real>(x: T) -> (T, T) {
    let is_tiny = x < T::MIN_POSITIVE;
    let x = if is_tiny { x * power_of_two(64) } else { x };
    let e = exponent(x);
    let lift = if is_tiny { T::from_f64(-64.0) } else { T::ZERO };
    (
        with_top(x, top(x) - e) - T::ONE,
        (e as i32)
            .cast::<T>()
            .mul_add(power_of_two(-(T::SHIFT as i32)), lift),
    )
}

/// ln(1 + f).
#[library]
fn near_one<T: Real>(f: T) -> T {
    if const { size_of::<T>() == 4 } {
        return (f * fits::ln(f)).mul_add(f, f);
    }
    // This is 2 atanh(u/2), and u is f - u f/2.
    let half = f * T::HALF;
    let (u, twelfth) = (quotient(f, T::ONE + half), T::TWELFTH);
    let z = u * u;
    z.mul_add(z.mul_add(fits::atanh(z), twelfth.0), -half)
        .mul_add(u, f)
}

/// `logarithm` if x is positive and finite, and otherwise what any logarithm of x is.
#[library]
pub fn or_special<T: Real>(x: T, logarithm: T) -> T {
    let beyond = x.mul_add(T::INFINITY, T::INFINITY);
    let logarithm = if top(x) < top(T::INFINITY) {
        logarithm
    } else {
        beyond
    };
    if x == T::ZERO {
        T::NEG_INFINITY
    } else {
        logarithm
    }
}

#[library]
pub fn ln<T: Real>(x: T) -> T {
    let ((f, e), ln_2) = (reduced(x), T::LN_2);
    or_special(x, e.mul_add(ln_2.0, near_one(f)))
}

/// ln(1 + x), for a finite x above -1.
#[library]
pub fn finite_ln_1p<T: Real>(x: T) -> T {
    let (e, ln_2) = (exponent(T::ONE + x), T::LN_2);
    // f is x 2^-e + (2^-e - 1), whose factor is normal for any e only if it is four times as large.
    let rest = from_top::<T>(top(T::from_f64(4.0)) - e).mul_add(T::from_f64(0.25), -T::ONE);
    let f = with_top(x, top(x) - e) + rest;
    (e as i32)
        .cast::<T>()
        .mul_add(ln_2.0 * power_of_two(-(T::SHIFT as i32)), near_one(f))
}

#[library]
pub fn ln_1p<T: Real>(x: T) -> T {
    or_special(T::ONE + x, finite_ln_1p(x)).copysign(x)
}

#[library]
pub fn log2<T: Real>(x: T) -> T {
    let (f, e) = reduced(x);
    or_special(x, near_one(f).mul_add(T::from_f64(LOG2_E), e))
}

/// Rounded well enough that the powers of ten give integers.
#[library]
pub fn log10<T: Real>(x: T) -> T {
    let ((f, e), log10_2) = (reduced(x), T::LOG10_2);
    let rest = near_one(f).mul_add(T::from_f64(LOG10_E), e * log10_2.1);
    or_special(x, e.mul_add(log10_2.0, rest))
}

#[library]
pub fn log<T: Real>(x: T, base: T) -> T {
    ln(x) / ln(base)
}

/// The logarithm of a positive, finite x, with ten bits to spare, which a power multiplies away.
#[library]
pub fn wide_ln<T: Real>(x: T) -> (T, T) {
    let ((f, e), twelfth, ln_2) = (reduced(x), T::TWELFTH, T::LN_2);
    let half = f * T::HALF;
    let inverse = reciprocal(T::ONE + half);
    let u = f * inverse;
    let u_low = half.mul_add(-u, f - u) * inverse;

    // ln(1 + f) is u + u³/12 and so on. Its slope is about 1 + u²/4.
    let z = u * u;
    let cube = u * z;
    let cube_low = u.mul_add(u.mul_add(u, -z), u.mul_add(z, -cube));
    let high = cube.mul_add(twelfth.0, u);
    let low = cube_low.mul_add(twelfth.0, cube.mul_add(twelfth.0, u - high));
    let low = u_low.mul_add(z.mul_add(T::from_f64(0.258), T::ONE), low);
    let low = cube.mul_add(z.mul_add(fits::atanh(z), twelfth.1), low);

    let sum = e.mul_add(ln_2.0, high);
    let lost = e.mul_add(ln_2.0, -sum) + high;
    exact_sum(sum, e.mul_add(ln_2.1, low) + lost)
}
