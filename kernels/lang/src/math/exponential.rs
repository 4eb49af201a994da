//! Exponentials, powers, hyperbolic functions and the error function.

use std::f64::consts::LOG2_E;

use super::real::{
    Real, at_least, at_most, either, from_top, nearest, power_of_two, quotient, scale, top,
    with_top,
};
use super::{fits, logarithm};
use kernarg_macros::{device, library};

/// The small r for which x is r + n ln(2), and n + `offset` as [`nearest`] gives it.
#[library]
fn reduced<T: Real>(x: T, offset: i32) -> (T, u32) {
    let ((n, word), ln_2) = (nearest(x, T::from_f64(LOG2_E), offset), T::LN_2);
    (n.mul_add(-ln_2.1, n.mul_add(-ln_2.0, x)), word)
}

/// exp(r), for a small r.
#[library]
fn near_zero<T: Real>(r: T) -> T {
    fits::exp(r).mul_add(r, T::ONE).mul_add(r, T::ONE)
}

/// x 2^n, for an x near 1 and a normal product. The low bits of `word` are n.
#[library]
fn shifted<T: Real>(x: T, word: u32) -> T {
    with_top(x, top(x) + (word << T::SHIFT))
}

/// As [`shifted`], for any power whose exponent is x. Beyond ±`limit` that is infinite or zero.
#[library]
fn saturated<T: Real>(significand: T, word: u32, x: T, limit: T) -> T {
    let beyond = if x < T::ZERO {
        T::ZERO
    } else {
        x + T::INFINITY
    };
    if x.abs() < limit {
        scale(significand, word + 2 * T::BIAS as u32)
    } else {
        beyond
    }
}

/// The power of x that `parts` splits, given an offset for [`nearest`]. It is normal within ±`normal`.
#[library]
fn exponential<T: Real>(x: T, normal: T, parts: impl Fn(T, i32) -> (T, u32)) -> T {
    let limit = normal * T::from_f64(1.25);
    // A branch costs an `f32` more than it saves.
    if const { size_of::<T>() == 4 } {
        let (significand, biased) = parts(at_most(at_least(x, -limit), limit), 2 * T::BIAS);
        return scale(significand, biased);
    }
    let (significand, word) = parts(x, 0);
    let mut power = shifted(significand, word);
    if top(x) << 1 >= top(normal) << 1 {
        power = saturated(significand, word, x, limit);
    }
    power
}

#[library]
pub fn exp<T: Real>(x: T) -> T {
    exponential(x, either(86.0, 707.0), |x: T, offset: i32| {
        let (r, word) = reduced(x, offset);
        (near_zero(r), word)
    })
}

#[library]
pub fn exp2<T: Real>(x: T) -> T {
    exponential(x, either(125.0, 1021.0), |x: T, offset: i32| {
        let (n, word) = nearest(x, T::ONE, offset);
        (fits::exp2(x - n).mul_add(x - n, T::ONE), word)
    })
}

#[library]
pub fn exp_m1<T: Real>(x: T) -> T {
    // Half of the last power of two is finite.
    let within = at_most(at_least(x, T::from_f64(-40.0)), either(89.0, 710.0));
    let (r, biased) = reduced(within, T::BIAS - 1);
    let power = from_top::<T>(biased << T::SHIFT);
    let half = power.mul_add((r * r).mul_add(fits::exp(r), r), power - T::HALF);
    if x.abs() < power_of_two(-60) {
        x
    } else {
        half + half
    }
}

/// exp(x) - 1 for a moderate x, with an error of a small share of an ulp of exp(x) for each unit of x.
#[device(crate = crate)]
fn rough_exp_m1<T: Real>(x: T) -> T {
    let ((n, biased), ln_2) = (nearest(x, T::from_f64(LOG2_E), T::BIAS), T::LN_2);
    let (r, power) = (n.mul_add(-ln_2.0, x), from_top::<T>(biased << T::SHIFT));
    power.mul_add((r * r).mul_add(fits::exp(r), r), power - T::ONE)
}

#[library]
pub fn tanh<T: Real>(x: T) -> T {
    let grown = rough_exp_m1(at_most(x.abs() + x.abs(), T::from_f64(40.0)));
    quotient(grown, grown + T::TWO).copysign(x)
}

#[device(crate = crate)]
pub fn erf<T: Real>(x: T) -> T {
    let a = at_most(x.abs(), either(4.0, 6.0));
    rough_exp_m1(-a.mul_add(fits::erf(a), a)).copysign(x)
}

/// cosh(|x|) if `sign` is 1, and sinh(|x|) if it is -1, by the formulas for the sum of r and n ln(2).
#[library]
fn hyperbolic<T: Real>(x: T, sign: T) -> T {
    // A quarter of the last power of two is finite.
    let (r, biased) = reduced(at_most(x.abs(), either(89.6, 710.7)), T::BIAS - 2);
    let (quarter, z) = (biased << T::SHIFT, r * r);
    // This is 2^(1 - 2n), or too small to count.
    let rise = quarter.min(top(power_of_two::<T>(40))) - top(T::from_f64(0.25));
    let small = from_top::<T>(top(T::TWO) - 2 * rise);
    let (own, other) = (small.mul_add(sign, T::TWO), small.mul_add(-sign, T::TWO));
    let sinh = (r * z).mul_add(fits::sinh(z), r);
    (own + other.mul_add(sinh, own * z * fits::cosh(z))) * from_top::<T>(quarter)
}

#[library]
pub fn cosh<T: Real>(x: T) -> T {
    hyperbolic(x, T::ONE)
}

#[library]
pub fn sinh<T: Real>(x: T) -> T {
    hyperbolic(x, -T::ONE).copysign(x)
}

/// |x| to the power y. Unless x is positive and the power normal, it is passed through `mend`.
#[library]
fn power<T: Real>(x: T, y: (T, T), mend: impl Fn(T) -> T) -> T {
    let (ln, normal) = (logarithm::wide_ln(x.abs()), either::<T>(86.0, 707.0));
    let high = ln.0 * y.0;
    let low =
        ln.0.mul_add(y.1, ln.1.mul_add(y.0, ln.0.mul_add(y.0, -high)));
    let (r, word) = reduced(high, 0);
    let significand = near_zero(r + low);
    let mut power = shifted(significand, word);
    if !((x > T::ZERO) & (x < T::INFINITY) & (high.abs() < normal)) {
        let exponent = logarithm::or_special(x.abs(), ln.0) * y.0;
        power = mend(saturated(
            significand,
            word,
            exponent,
            normal * T::from_f64(1.25),
        ));
    }
    power
}

#[library]
pub fn powf<T: Real>(x: T, y: T) -> T {
    power(x, (y, T::ZERO), |magnitude: T| {
        let whole = y.trunc() == y;
        let odd = whole & ((y * T::HALF).trunc() != y * T::HALF);
        let magnitude = if x.abs() == T::ONE { T::ONE } else { magnitude };
        if y == T::ZERO {
            T::ONE
        } else if (x < T::ZERO) & (x > T::NEG_INFINITY) & !whole {
            T::NAN
        } else if odd {
            magnitude.copysign(x)
        } else {
            magnitude
        }
    })
}

/// Repeated multiplication loses an ulp each time, so only the lowest powers take it.
#[library]
pub fn powi<T: Real>(x: T, n: i32) -> T {
    if !(-2..=4).contains(&n) {
        let high = n.cast::<T>();
        let signed = |magnitude: T| {
            if n & 1 == 1 {
                magnitude.copysign(x)
            } else {
                magnitude
            }
        };
        // The cast back saturates only where every power is 0, 1 or infinite.
        let low = if const { size_of::<T>() == 8 } {
            0
        } else {
            n - high.cast::<i32>()
        };
        return power(x, (high, low.cast()), signed);
    }
    match n {
        -2 => x.recip() * x.recip(),
        -1 => x.recip(),
        0 => T::ONE,
        1 => x,
        2 => x * x,
        3 => x * x * x,
        _ => (x * x) * (x * x),
    }
}
