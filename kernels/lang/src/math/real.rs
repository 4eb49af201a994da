//! What the functions need to know of `f32` and `f64`, and the steps that they share.
//!
//! A pair `(high, low)` stands for the unrounded sum of the two. A float's *top* is its upper 32 bits,
//! which hold its sign and exponent, and which a GPU tests or changes with one instruction.

use std::f64::consts;

use crate::builtins::{Float, Integer, Number};
use kernarg_macros::{device, library};

pub trait Real: Float {
    /// The bits of the significand that are stored.
    const FRACTION: u32;
    /// Where the exponent field starts in the top.
    const SHIFT: u32;
    /// The exponent field of 1.
    const BIAS: i32;
    const MIN_POSITIVE: Self;
    const HALF: Self;
    const TWO: Self;
    /// A sum with this has no fraction, and its low bits are those of an integer.
    const ROUNDER: Self;
    const LN_2: (Self, Self);
    const LOG10_2: (Self, Self);
    const TWELFTH: (Self, Self);
    const HALF_PI: (Self, Self);
    /// What `HALF_PI` still lacks.
    const HALF_PI_REST: Self;
}

macro_rules! real {
    ($ty:ident, $half_pi_rest:literal) => {
        impl Real for $ty {
            const FRACTION: u32 = $ty::MANTISSA_DIGITS - 1;
            const SHIFT: u32 = Self::FRACTION % 32;
            const BIAS: i32 = $ty::MAX_EXP - 1;
            const MIN_POSITIVE: Self = $ty::MIN_POSITIVE;
            const HALF: Self = 0.5;
            const TWO: Self = 2.0;
            const ROUNDER: Self = 1.5 / $ty::EPSILON;
            const LN_2: (Self, Self) = real!($ty: consts::LN_2, 2.3190468138462996e-17);
            const LOG10_2: (Self, Self) = real!($ty: consts::LOG10_2, -2.8037281277851704e-18);
            const TWELFTH: (Self, Self) = real!($ty: 1.0f64 / 12.0, 4.625929269271485e-18);
            const HALF_PI: (Self, Self) = real!($ty: consts::FRAC_PI_2, 6.123233995736766e-17);
            const HALF_PI_REST: Self = $half_pi_rest;
        }
    };
    ($ty:ident: $high:expr, $low:literal) => {
        ($high as $ty, ($high - $high as $ty as f64 + $low) as $ty)
    };
}

real!(f32, -1.715_124_5e-15);
real!(f64, -1.4973849048591698e-33);

/// Defines a function that evaluates a polynomial by Horner's rule.
macro_rules! polynomial {
    ($(#[$doc:meta])* $name:ident: f32 [$first:expr, $($short:expr,)*]) => {
        $(#[$doc])*
        #[kernarg_macros::device(crate = crate)]
        #[allow(dead_code, reason = "only some run on the host")]
        pub fn $name<T: Real>(x: T) -> T {
            T::from_f64($first)$(.mul_add(x, T::from_f64($short)))*
        }
    };
    ($(#[$doc:meta])* $name:ident: f32 [$first:expr, $($short:expr,)*] f64 [$leading:expr, $($long:expr,)*]) => {
        $(#[$doc])*
        #[kernarg_macros::device(crate = crate)]
        #[allow(dead_code, reason = "only some run on the host")]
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

/// The constant that is meant for `T`.
#[device(crate = crate)]
pub fn either<T: Real>(single: f64, double: f64) -> T {
    T::from_f64(if const { size_of::<T>() == 8 } {
        double
    } else {
        single
    })
}

#[device(crate = crate)]
pub fn top<T: Real>(x: T) -> u32 {
    (x.to_bits() >> const { T::Bits::BITS - 32 }).cast()
}

/// The float with this top, and no other bit.
#[device(crate = crate)]
pub fn from_top<T: Real>(top: u32) -> T {
    T::from_bits(top.cast::<T::Bits>() << const { T::Bits::BITS - 32 })
}

#[library]
pub fn with_top<T: Real>(x: T, top: u32) -> T {
    let rest = x.to_bits() & (T::Bits::MAX >> 16 >> 16);
    T::from_bits(from_top::<T>(top).to_bits() | rest)
}

/// x, negated if the highest bit of `sign` is set.
#[library]
pub fn flipped<T: Real>(x: T, sign: u32) -> T {
    with_top(x, top(x) ^ sign & 1 << 31)
}

/// 2^n if that is normal, and otherwise nothing of use.
#[library]
pub fn power_of_two<T: Real>(n: i32) -> T {
    from_top(((n + T::BIAS) as u32) << T::SHIFT)
}

/// The integer n that is nearest to a product below 2^21, and a word whose low 22 bits are n + `offset`.
#[device(crate = crate)]
pub fn nearest<T: Real>(x: T, factor: T, offset: i32) -> (T, u32) {
    let rounder = T::ROUNDER + offset.cast();
    let sum = x.mul_add(factor, rounder);
    (sum - rounder, sum.to_bits().cast())
}

/// x 2^n, for an x near 1 and any n that the product could survive. The low bits of `biased` are
/// n + 2 `BIAS`.
#[library]
pub fn scale<T: Real>(x: T, biased: u32) -> T {
    let half = biased << (T::SHIFT - 1) & top(T::INFINITY);
    x * from_top::<T>(half) * from_top::<T>((biased << T::SHIFT) - half)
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

/// A NaN stays.
#[device(crate = crate)]
pub fn at_most<T: Real>(x: T, limit: T) -> T {
    if x > limit { limit } else { x }
}

/// A NaN stays.
#[library]
pub fn at_least<T: Real>(x: T, limit: T) -> T {
    if x < limit { limit } else { x }
}

/// 1 / x to a little over half the precision of `T`, for an x far from overflow and underflow.
///
/// Negating the bits gives it to 5%, and each step cubes the error. That is quicker than a division,
/// which has to test for the cases that are ruled out here.
#[library]
pub fn rough_reciprocal<T: Real>(x: T) -> T {
    let step = |y: T| {
        let error = x.mul_add(-y, T::ONE);
        y.mul_add(error.mul_add(error, error), y)
    };
    let y = step(from_top(
        top(either::<T>(1.615473e38, 8.534455e307)) - top(x),
    ));
    if const { size_of::<T>() == 8 } {
        step(y)
    } else {
        y
    }
}

/// 1 / x within an ulp, for the same x.
#[library]
pub fn reciprocal<T: Real>(x: T) -> T {
    let y = rough_reciprocal(x);
    y.mul_add(x.mul_add(-y, T::ONE), y)
}

/// a / x within an ulp, for the same x.
#[library]
pub fn quotient<T: Real>(a: T, x: T) -> T {
    let y = rough_reciprocal(x);
    let rough = a * y;
    y.mul_add(x.mul_add(-rough, a), rough)
}

/// The exact sum, where `larger` is zero or at least as large as `smaller`.
#[library]
pub fn exact_sum<T: Real>(larger: T, smaller: T) -> (T, T) {
    let high = larger + smaller;
    (high, smaller - (high - larger))
}

#[library]
pub fn wide_product<T: Real>(a: (T, T), b: (T, T)) -> (T, T) {
    let high = a.0 * b.0;
    (
        high,
        a.0.mul_add(b.1, a.1.mul_add(b.0, a.0.mul_add(b.0, -high))),
    )
}
