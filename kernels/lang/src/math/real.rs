//! What the functions need to know of `f32` and `f64`, and arithmetic with twice their precision.
//!
//! A pair `(high, low)` stands for the unrounded sum of the two.

use std::f64::consts;

use crate::builtins::{Float, Integer, Number};
use kernarg_macros::library;

pub trait Real: Float {
    /// The bits of the significand that are stored.
    const FRACTION: u32;
    /// The exponent field of 1.
    const BIAS: i32;
    const MIN_POSITIVE: Self;
    const HALF: Self;
    const TWO: Self;
    /// Beyond this, `exp` is infinite or zero.
    const EXP_LIMIT: Self;
    const LN_2: (Self, Self);
    const LOG10_E: (Self, Self);
    const TWO_THIRDS: (Self, Self);
    const HALF_PI: (Self, Self);
    /// What `HALF_PI` still lacks.
    const HALF_PI_REST: Self;
}

macro_rules! real {
    ($ty:ident, $exp_limit:literal, $half_pi_rest:literal) => {
        impl Real for $ty {
            const FRACTION: u32 = $ty::MANTISSA_DIGITS - 1;
            const BIAS: i32 = $ty::MAX_EXP - 1;
            const MIN_POSITIVE: Self = $ty::MIN_POSITIVE;
            const HALF: Self = 0.5;
            const TWO: Self = 2.0;
            const EXP_LIMIT: Self = $exp_limit;
            const LN_2: (Self, Self) = real!($ty: consts::LN_2, 2.3190468138462996e-17);
            const LOG10_E: (Self, Self) = real!($ty: consts::LOG10_E, 1.098319650216765e-17);
            const TWO_THIRDS: (Self, Self) = real!($ty: 2.0f64 / 3.0, 3.700743415417188e-17);
            const HALF_PI: (Self, Self) = real!($ty: consts::FRAC_PI_2, 6.123233995736766e-17);
            const HALF_PI_REST: Self = $half_pi_rest;
        }
    };
    ($ty:ident: $high:expr, $low:literal) => {
        ($high as $ty, ($high - $high as $ty as f64 + $low) as $ty)
    };
}

real!(f32, 110.0, -1.715_124_5e-15);
real!(f64, 760.0, -1.4973849048591698e-33);

/// Defines a function that evaluates a polynomial by Horner's rule.
macro_rules! polynomial {
    ($(#[$doc:meta])* $name:ident: f32 [$first:expr, $($short:expr,)*] f64 [$leading:expr, $($long:expr,)*]) => {
        $(#[$doc])*
        #[library]
        pub fn $name<T: Real>(x: T) -> T {
            if const { size_of::<T>() == 8 } {
                T::from_f64($leading)$(.mul_add(x, T::from_f64($long)))*
            } else {
                T::from_f64($first)$(.mul_add(x, T::from_f64($short)))*
            }
        }
    };
}

pub(super) use polynomial;

/// 2^n if that is normal, and otherwise nothing of use.
#[library]
pub fn power_of_two<T: Real>(n: i32) -> T {
    T::from_bits(n.wrapping_add(T::BIAS).cast::<T::Bits>() << T::FRACTION)
}

/// x 2^n, for an x near 1 and any n that the product could survive.
#[library]
pub fn scale<T: Real>(x: T, n: i32) -> T {
    x * power_of_two::<T>(n >> 1) * power_of_two::<T>(n - (n >> 1))
}

/// The m in 1..2 and the e for which a positive, finite x is m 2^e.
#[library]
pub fn decompose<T: Real>(x: T) -> (T, i32) {
    let lift = if x < T::MIN_POSITIVE { 64 } else { 0 };
    let bits = (x * power_of_two::<T>(lift)).to_bits();
    let fraction = bits & (T::Bits::MAX >> (T::Bits::BITS - T::FRACTION));
    let exponent = (bits >> T::FRACTION).cast::<i32>() - T::BIAS - lift;
    (T::from_bits(fraction | T::ONE.to_bits()), exponent)
}

/// x within ±limit. A NaN stays.
#[library]
pub fn limited<T: Real>(x: T, limit: T) -> T {
    if x.abs() > limit {
        limit.copysign(x)
    } else {
        x
    }
}

/// The exact sum, where `larger` is zero or at least as large as `smaller`.
#[library]
pub fn exact_sum<T: Real>(larger: T, smaller: T) -> (T, T) {
    let high = larger + smaller;
    (high, smaller - (high - larger))
}

#[library]
pub fn wide_sum<T: Real>(larger: (T, T), smaller: (T, T)) -> (T, T) {
    let (high, low) = exact_sum(larger.0, smaller.0);
    exact_sum(high, low + (larger.1 + smaller.1))
}

#[library]
pub fn wide_product<T: Real>(a: (T, T), b: (T, T)) -> (T, T) {
    let high = a.0 * b.0;
    (
        high,
        a.0.mul_add(b.1, a.1.mul_add(b.0, a.0.mul_add(b.0, -high))),
    )
}
