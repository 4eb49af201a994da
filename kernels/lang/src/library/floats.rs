//! The methods of floats.

use std::cmp::Ordering;

use kernarg_compiler::Type;
use kernarg_macros::library;

use super::intrinsics::{self, cast, reinterpret};
use super::primitives::{ConcreteFloat, Half, WideFloat, clamp};
use crate::math;
use crate::number::{Float, Number};
use crate::twin::{Fact, any, fact_of};

/// The function that `%` is.
pub(crate) fn float_remainder(ty: Type) -> Fact {
    match ty {
        Type::F64 => fact_of(|| math::float_rem::__twin::<f64>(any(), any())),
        #[cfg(feature = "half")]
        Type::F16 => fact_of(|| math::float_rem::__twin::<half::f16>(any(), any())),
        #[cfg(feature = "half")]
        Type::BF16 => fact_of(|| math::float_rem::__twin::<half::bf16>(any(), any())),
        _ => fact_of(|| math::float_rem::__twin::<f32>(any(), any())),
    }
}

macro_rules! floats {
    ($($native:ident)*; $($unary:ident)*; $($binary:ident)*; $($rest:tt)*) => {
        #[library(numbers)]
        impl<T: Float> Floats for T {
            $(fn $native(self) -> Self { intrinsics::$native(self) })*
            $(fn $unary(self) -> Self { math::$unary(self) })*
            $(fn $binary(self, other: Self) -> Self { math::$binary(self, other) })*
            $($rest)*
        }
    };
}

floats! {
    ceil floor round_ties_even sqrt trunc;
    acos acosh asin asinh atan atanh cbrt cos cosh exp exp2 exp_m1 ln ln_1p log10 log2 round sin sinh tan tanh;
    atan2 hypot log powf;

    fn powi(self, exponent: i32) -> Self { math::powi(self, exponent) }
    fn sin_cos(self) -> (Self, Self) { math::sin_cos(self) }
    fn mul_add(self, factor: Self, term: Self) -> Self { intrinsics::mul_add(self, factor, term) }
    fn to_bits(self) -> Self::Bits { reinterpret(self) }
    fn from_bits(bits: Self::Bits) -> Self { reinterpret(bits) }
    fn fract(self) -> Self { self - self.trunc() }
    fn recip(self) -> Self { T::ONE / self }
    fn is_nan(self) -> bool { self != self }
    fn is_finite(self) -> bool { self.abs() < T::INFINITY }
    fn is_infinite(self) -> bool { self.abs() == T::INFINITY }
    fn is_sign_negative(self) -> bool { self.to_bits() > T::Bits::MAX >> 1 }
    fn is_sign_positive(self) -> bool { !self.is_sign_negative() }

    fn copysign(self, sign: Self) -> Self {
        // With one mask, this is one instruction on a GPU.
        let differs = (self.to_bits() ^ sign.to_bits()) & !(T::Bits::MAX >> 1);
        reinterpret(self.to_bits() ^ differs)
    }

    fn to_degrees(self) -> Self {
        if const { size_of::<T>() == 8 } {
            self * cast::<T, _>(const { 1f64.to_degrees() })
        } else {
            cast(cast::<f32, _>(self) * const { 1f32.to_degrees() })
        }
    }

    fn to_radians(self) -> Self {
        if const { size_of::<T>() == 8 } {
            self * cast::<T, _>(const { 1f64.to_radians() })
        } else {
            cast(cast::<f32, _>(self) * const { 1f32.to_radians() })
        }
    }
}

#[library(numbers)]
impl<T: Float> FloatBounds for T {
    fn min(self, other: Self) -> Self {
        intrinsics::min(self, other)
    }
    fn max(self, other: Self) -> Self {
        intrinsics::max(self, other)
    }
    fn clamp(self, least: Self, greatest: Self) -> Self {
        clamp(self, least, greatest)
    }
}

/// Bits that are in the order of `total_cmp`.
#[library]
fn ordered<T: Float>(x: T) -> T::Bits {
    if x.is_sign_negative() {
        !x.to_bits()
    } else {
        x.to_bits() | !(T::Bits::MAX >> 1)
    }
}

#[library]
fn exponent_bits<T: Float>(x: T) -> T::Bits {
    x.to_bits() & T::INFINITY.to_bits()
}

#[library(numbers)]
impl<T: ConcreteFloat> PrimitiveFloats for T {
    fn is_normal(self) -> bool {
        (exponent_bits(self) != T::Bits::ZERO) & self.is_finite()
    }

    fn total_cmp(&self, other: &Self) -> Ordering {
        super::compare::order(ordered(*self), ordered(*other))
    }
}

#[library(numbers)]
impl<T: WideFloat> WideFloats for T {
    fn is_subnormal(self) -> bool {
        (exponent_bits(self) == T::Bits::ZERO) & (self.to_bits() << 1 != T::Bits::ZERO)
    }

    fn next_up(self) -> Self {
        let (bits, one) = (self.to_bits(), T::Bits::ONE);
        if !(self < T::INFINITY) {
            self
        } else if bits << 1 == T::Bits::ZERO {
            reinterpret(one)
        } else {
            reinterpret(if self.is_sign_negative() {
                bits - one
            } else {
                bits + one
            })
        }
    }

    fn next_down(self) -> Self {
        -(-self).next_up()
    }
}

#[library(numbers)]
impl<T: Half> Halves for T {
    fn to_f32(self) -> f32 {
        cast(self)
    }
    fn to_f64(self) -> f64 {
        cast(self)
    }
}
