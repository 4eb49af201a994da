//! The methods of numbers that are written in the kernel language.
#![allow(clippy::eq_op, reason = "`x != x` tests for NaN")]

pub use super::math::*;
use super::number::{Float, Integer, Number};
use crate::device;

#[device]
pub fn signum<T: Number>(x: T) -> T {
    let minus_one = T::ZERO - T::ONE;
    if const { T::TYPE.is_float() } {
        // The sum tells the two zeros apart, by the sign of an infinity.
        let signed = x + T::ONE / x;
        if x != x {
            x
        } else if signed < T::ZERO {
            minus_one
        } else {
            T::ONE
        }
    } else if x < T::ZERO {
        minus_one
    } else {
        x.min(T::ONE)
    }
}

#[device]
pub fn clamp<T: Number>(x: T, least: T, greatest: T) -> T {
    assert!(
        least <= greatest,
        "clamp's bounds are reversed, or one is NaN"
    );
    let raised = if x < least { least } else { x };
    if raised > greatest { greatest } else { raised }
}

#[device]
pub fn rem_euclid<T: Number>(x: T, divisor: T) -> T {
    let remainder = x % divisor;
    if remainder < T::ZERO {
        remainder + divisor.abs()
    } else {
        remainder
    }
}

#[device]
pub fn div_euclid<T: Number>(x: T, divisor: T) -> T {
    let mut quotient = x / divisor;
    if const { T::TYPE.is_float() && size_of::<T>() == 8 } {
        quotient = quotient.cast::<f64>().trunc().cast();
    } else if const { T::TYPE.is_float() } {
        quotient = quotient.cast::<f32>().trunc().cast();
    }
    if x % divisor < T::ZERO {
        quotient = if divisor > T::ZERO {
            quotient - T::ONE
        } else {
            quotient + T::ONE
        };
    }
    quotient
}

#[device]
pub fn unsigned_abs<T: Integer>(x: T) -> T::Unsigned {
    x.abs().cast()
}

#[device]
pub fn abs_diff<T: Integer>(a: T, b: T) -> T::Unsigned {
    (a.max(b) - a.min(b)).cast()
}

#[device]
pub fn count_zeros<T: Integer>(x: T) -> u32 {
    T::BITS - x.count_ones()
}

#[device]
pub fn ilog2<T: Integer>(x: T) -> u32 {
    assert!(x > T::ZERO, "ilog2 takes a positive number");
    T::BITS - 1 - x.leading_zeros()
}

#[device]
pub fn is_power_of_two<T: Integer>(x: T) -> bool {
    x.count_ones() == 1
}

#[device]
pub fn next_power_of_two<T: Integer>(x: T) -> T {
    if x <= T::ONE {
        T::ONE
    } else {
        (T::MAX >> (x - T::ONE).leading_zeros()) + T::ONE
    }
}

#[device]
pub fn pow<T: Integer>(mut base: T, mut exponent: u32) -> T {
    let mut power = T::ONE;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    power
}

#[device]
pub fn div_ceil<T: Integer>(x: T, divisor: T) -> T {
    x / divisor
        + if x % divisor > T::ZERO {
            T::ONE
        } else {
            T::ZERO
        }
}

#[device]
pub fn next_multiple_of<T: Integer>(x: T, step: T) -> T {
    div_ceil(x, step) * step
}

#[device]
pub fn is_multiple_of<T: Integer>(x: T, step: T) -> bool {
    if step == T::ZERO {
        x == T::ZERO
    } else {
        x % step == T::ZERO
    }
}

#[device]
pub fn overflowing_add<T: Integer>(a: T, b: T) -> (T, bool) {
    (a + b, (a + b < a) != (b < T::ZERO))
}

#[device]
pub fn overflowing_sub<T: Integer>(a: T, b: T) -> (T, bool) {
    (a - b, (a - b > a) != (b < T::ZERO))
}

#[device]
pub fn saturating_add<T: Integer>(a: T, b: T) -> T {
    match overflowing_add(a, b) {
        (sum, false) => sum,
        _ if b < T::ZERO => T::MIN,
        _ => T::MAX,
    }
}

#[device]
pub fn saturating_sub<T: Integer>(a: T, b: T) -> T {
    match overflowing_sub(a, b) {
        (difference, false) => difference,
        _ if b < T::ZERO => T::MAX,
        _ => T::MIN,
    }
}

#[device]
pub fn fract<T: Float>(x: T) -> T {
    x - x.trunc()
}

#[device]
pub fn recip<T: Float>(x: T) -> T {
    T::ONE / x
}

#[device]
pub fn to_degrees<T: Float>(x: T) -> T {
    if const { size_of::<T>() == 8 } {
        x * T::from_f64(const { 1f64.to_degrees() })
    } else {
        T::from_f32(x.cast::<f32>() * const { 1f32.to_degrees() })
    }
}

#[device]
pub fn to_radians<T: Float>(x: T) -> T {
    if const { size_of::<T>() == 8 } {
        x * T::from_f64(const { 1f64.to_radians() })
    } else {
        T::from_f32(x.cast::<f32>() * const { 1f32.to_radians() })
    }
}

#[device]
pub fn is_nan<T: Float>(x: T) -> bool {
    x != x
}

#[device]
pub fn is_finite<T: Float>(x: T) -> bool {
    x.abs() < T::INFINITY
}

#[device]
pub fn is_infinite<T: Float>(x: T) -> bool {
    x.abs() == T::INFINITY
}

#[device]
pub fn is_sign_negative<T: Float>(x: T) -> bool {
    x.to_bits() > T::Bits::MAX >> 1
}

#[device]
pub fn is_sign_positive<T: Float>(x: T) -> bool {
    !is_sign_negative(x)
}

#[device]
pub fn copysign<T: Float>(x: T, sign: T) -> T {
    let magnitude = T::Bits::MAX >> 1;
    T::from_bits(x.to_bits() & magnitude | sign.to_bits() & !magnitude)
}
