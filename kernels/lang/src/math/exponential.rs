//! Exponentials, powers and hyperbolic functions.

use std::f64::consts::LOG2_E;

use super::real::{Real, limited, power_of_two, scale, wide_product};
use super::{fits, logarithm};
use kernarg_macros::library;

/// exp(r) - 1, for |r| up to about ln(2) / 2.
#[library]
fn near_zero<T: Real>(r: T) -> T {
    (r * r).mul_add(fits::exp(r), r)
}

/// The p and n for which exp(x + tail) is (1 + p) 2^n.
#[library]
fn reduced<T: Real>(x: T, tail: T) -> (T, i32) {
    let x = limited(x, T::EXP_LIMIT);
    let (n, ln_2) = ((x * T::from_f64(LOG2_E)).round_ties_even(), T::LN_2);
    (
        near_zero(n.mul_add(-ln_2.0, x) + n.mul_add(-ln_2.1, tail)),
        n.cast(),
    )
}

/// exp(x) 2^shift, which may be finite where exp(x) is not.
#[library]
fn scaled<T: Real>(x: T, shift: i32) -> T {
    let (p, n) = reduced(x, T::ZERO);
    scale(T::ONE + p, n + shift)
}

#[library]
pub fn exp<T: Real>(x: T) -> T {
    scaled(x, 0)
}

#[library]
pub fn exp2<T: Real>(x: T) -> T {
    let x = limited(x, T::EXP_LIMIT * T::from_f64(1.5));
    let (n, ln_2) = (x.round_ties_even(), T::LN_2);
    scale(T::ONE + near_zero((x - n) * ln_2.0), n.cast())
}

#[library]
pub fn exp_m1<T: Real>(x: T) -> T {
    let (p, n) = reduced(x, T::ZERO);
    let power = power_of_two::<T>(n.max(-60));
    if n > 60 {
        scale(T::ONE + p, n)
    } else if n == 0 && x == T::ZERO {
        x
    } else {
        power.mul_add(p, power - T::ONE)
    }
}

#[library]
pub fn cosh<T: Real>(x: T) -> T {
    let half = scaled(x.abs(), -1);
    half + T::from_f64(0.25) / half
}

#[library]
pub fn sinh<T: Real>(x: T) -> T {
    let a = x.abs();
    let magnitude = if a < T::ONE {
        (a * a * fits::sinh(a * a)).mul_add(a, a)
    } else {
        let half = scaled(a, -1);
        half - T::from_f64(0.25) / half
    };
    magnitude.copysign(x)
}

#[library]
pub fn tanh<T: Real>(x: T) -> T {
    let a = x.abs();
    let magnitude = if a < T::from_f64(0.625) {
        (a * a * fits::tanh(a * a)).mul_add(a, a)
    } else {
        T::ONE - T::TWO / (exp(a + a) + T::ONE)
    };
    magnitude.copysign(x)
}

#[library]
pub fn cbrt<T: Real>(x: T) -> T {
    let (a, third) = (x.abs(), T::from_f64(const { 1.0 / 3.0 }));
    let guess = exp2(logarithm::log2(a) * third);
    let root = (a / (guess * guess) - guess).mul_add(third, guess);
    if a == T::ZERO || a == T::INFINITY {
        x
    } else {
        root.copysign(x)
    }
}

/// |x| to the power y.
#[library]
fn power<T: Real>(x: T, y: (T, T)) -> T {
    let (high, low) = wide_product(logarithm::wide_ln(x.abs()), y);
    let (p, n) = reduced(
        high,
        if high.abs() < T::EXP_LIMIT {
            low
        } else {
            T::ZERO
        },
    );
    scale(T::ONE + p, n)
}

#[library]
pub fn powf<T: Real>(x: T, y: T) -> T {
    let whole = y.trunc() == y;
    let odd = whole && (y * T::HALF).trunc() != y * T::HALF;
    let magnitude = if x.abs() == T::ONE {
        T::ONE
    } else {
        power(x, (y, T::ZERO))
    };
    if y == T::ZERO {
        T::ONE
    } else if x < T::ZERO && x > T::NEG_INFINITY && !whole {
        T::NAN
    } else if odd {
        magnitude.copysign(x)
    } else {
        magnitude
    }
}

/// Repeated multiplication loses an ulp each time, so only the lowest powers take it.
#[library]
pub fn powi<T: Real>(x: T, n: i32) -> T {
    match n {
        -2 => x.recip() * x.recip(),
        -1 => x.recip(),
        0 => T::ONE,
        1 => x,
        2 => x * x,
        3 => x * x * x,
        4 => (x * x) * (x * x),
        _ => {
            let high = n.cast::<T>();
            let magnitude = power(x, (high, (n as i64 - high.cast::<i64>()).cast()));
            if n & 1 == 1 {
                magnitude.copysign(x)
            } else {
                magnitude
            }
        }
    }
}
