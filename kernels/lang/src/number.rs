//! The bounds of generic kernels.

use std::fmt::{Debug, Display};
use std::ops::{
    Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Div, DivAssign,
    Mul, MulAssign, Neg, Not, Rem, RemAssign, Shl, ShlAssign, Shr, ShrAssign, Sub, SubAssign,
};

use bytemuck::Pod;

use super::library::twins;
use super::scalar::Scalar;

/// Any integer or float. Beside the items here it has `min`, `max` and `clamp`.
///
/// ```
/// use kernarg::builtins::{Number, global_id};
///
/// #[kernarg::kernel]
/// fn ramp<T: Number>(step: T, out: &mut [T]) {
///     let i = global_id(0);
///     out[i] = (step * i.cast::<T>()).max(T::ONE);
/// }
/// # ramp::definition::<i16>().check()?;
/// # Ok::<(), kernarg::Error>(())
/// ```
pub trait Number:
    Arithmetic
    + Pod
    + Default
    + Debug
    + Display
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
    + DivAssign
    + RemAssign
{
    /// 0.
    const ZERO: Self;
    /// 1.
    const ONE: Self;
    /// The least finite value.
    const MIN: Self;
    /// The greatest finite value.
    const MAX: Self;

    /// `self as T`, for generic types, `f16` and `bf16`.
    ///
    /// A `bf16` is what the `half` crate makes, which just above a tie can be the farther neighbour: an
    /// integer is first rounded to `f32`, and an `f64` loses its low 32 bits.
    #[inline]
    fn cast<T: Number>(self) -> T {
        T::narrow(self.widen())
    }

    /// `x as Self`.
    #[inline]
    fn from_f32(x: f32) -> Self {
        x.cast()
    }

    /// `x as Self`.
    #[inline]
    fn from_f64(x: f64) -> Self {
        x.cast()
    }

    /// The magnitude. That of the least signed integer wraps.
    fn abs(self) -> Self;
}

/// The part of [`Number`] that stays out of scope, where `min` would clash with that of `Ord`.
pub trait Arithmetic: Scalar + twins::Ord {
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;

    #[inline]
    fn clamp(self, least: Self, greatest: Self) -> Self {
        match self {
            _ if self < least => least,
            _ if self > greatest => greatest,
            _ => self,
        }
    }

    // The operators as a release build has them.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

/// Declares methods that the primitive types have under the same names.
macro_rules! declare {
    ($(fn $name:ident(self $(, $argument:ident: $ty:ty)*) -> $output:ty;)*) => {$(
        #[doc = concat!("As the primitive types' `", stringify!($name), "`.")]
        fn $name(self $(, $argument: $ty)*) -> $output;
    )*};
}

macro_rules! forward {
    ($(fn $name:ident(self $(, $argument:ident: $ty:ty)*) -> $output:ty;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $argument: $ty)*) -> $output {
            Self::$name(self $(, $argument)*)
        }
    )*};
}

macro_rules! integer_methods {
    ($each:ident) => {
        $each! {
            fn count_ones(self) -> u32;
            fn count_zeros(self) -> u32;
            fn leading_zeros(self) -> u32;
            fn trailing_zeros(self) -> u32;
            fn reverse_bits(self) -> Self;
            fn swap_bytes(self) -> Self;
            fn rotate_left(self, n: u32) -> Self;
            fn rotate_right(self, n: u32) -> Self;
            fn abs_diff(self, other: Self) -> Self::Unsigned;
            fn overflowing_add(self, other: Self) -> (Self, bool);
            fn overflowing_sub(self, other: Self) -> (Self, bool);
            fn saturating_add(self, other: Self) -> Self;
            fn saturating_sub(self, other: Self) -> Self;
            fn wrapping_add(self, other: Self) -> Self;
            fn wrapping_sub(self, other: Self) -> Self;
            fn wrapping_mul(self, other: Self) -> Self;
            fn wrapping_neg(self) -> Self;
            fn wrapping_shl(self, n: u32) -> Self;
            fn wrapping_shr(self, n: u32) -> Self;
        }
    };
}

/// An integer of up to 64 bits.
#[diagnostic::on_unimplemented(message = "in a kernel this takes an integer, not `{Self}`")]
pub trait Integer:
    Number
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + ShlAssign<u32>
    + ShrAssign<u32>
{
    /// The unsigned type of the same size.
    type Unsigned: Integer;

    /// The size in bits.
    const BITS: u32 = size_of::<Self>() as u32 * 8;

    /// The upper half of the full product.
    fn mul_high(self, other: Self) -> Self;

    /// `self` to the power `exponent`, which wraps.
    fn pow(self, exponent: u32) -> Self;

    integer_methods!(declare);
}

macro_rules! integers {
    ($($ty:ident $unsigned:ident $wide:ident),*) => {$(
        impl Number for $ty {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn abs(self) -> Self {
                self.abs_diff(0) as Self
            }
        }

        impl Arithmetic for $ty {
            operators! {
                min(other) -> Self = Ord::min;
                max(other) -> Self = Ord::max;
                plus(other) -> Self = Self::wrapping_add;
                minus(other) -> Self = Self::wrapping_sub;
            }
        }

        impl Integer for $ty {
            type Unsigned = $unsigned;

            #[inline(always)]
            fn mul_high(self, other: Self) -> Self {
                ((self as $wide * other as $wide) >> Self::BITS) as Self
            }

            #[inline(always)]
            fn pow(self, exponent: u32) -> Self {
                self.wrapping_pow(exponent)
            }

            integer_methods!(forward);
        }
    )*};
}

macro_rules! operators {
    ($($name:ident($($other:ident)?) -> $output:ty = $function:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)?) -> $output {
            $function(self $(, $other)?)
        }
    )*};
}

integers! {
    i8 u8 i128, i16 u16 i128, i32 u32 i128, i64 u64 i128, isize usize i128,
    u8 u8 u128, u16 u16 u128, u32 u32 u128, u64 u64 u128, usize usize u128
}

macro_rules! float_methods {
    ($each:ident) => {
        float_methods! {
            $each:
            acos acosh asin asinh atan atanh cbrt ceil cos cosh exp exp2 exp_m1 floor fract ln ln_1p
            log10 log2 recip round round_ties_even signum sin sinh sqrt tan tanh to_degrees
            to_radians trunc;
            atan2 copysign hypot log powf;
            is_finite is_infinite is_nan is_sign_negative is_sign_positive
        }
    };
    ($each:ident: $($unary:ident)*; $($binary:ident)*; $($test:ident)*) => {
        $each! {
            $(fn $unary(self) -> Self;)*
            $(fn $binary(self, other: Self) -> Self;)*
            $(fn $test(self) -> bool;)*
            fn mul_add(self, factor: Self, term: Self) -> Self;
            fn powi(self, exponent: i32) -> Self;
            fn sin_cos(self) -> (Self, Self);
        }
    };
}

/// `f32`, `f64`, and with the feature `half`, `half::f16` and `half::bf16`.
#[diagnostic::on_unimplemented(message = "in a kernel this takes a float, not `{Self}`")]
pub trait Float: Number + Neg<Output = Self> {
    /// The unsigned integer of the same size.
    type Bits: Integer;

    /// Positive infinity.
    const INFINITY: Self;
    /// Negative infinity.
    const NEG_INFINITY: Self;
    /// Not a number.
    const NAN: Self;
    /// The distance from 1 to the next value.
    const EPSILON: Self;

    /// The representation.
    #[inline]
    fn to_bits(self) -> Self::Bits {
        Scalar::from_raw(self.to_raw())
    }

    /// The float with this representation.
    #[inline]
    fn from_bits(bits: Self::Bits) -> Self {
        Self::from_raw(bits.to_raw())
    }

    float_methods!(declare);
}

macro_rules! float {
    ($ty:ty, $bits:ty, $zero:expr, $one:expr, $methods:ident) => {
        impl Number for $ty {
            const ZERO: Self = $zero;
            const ONE: Self = $one;
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn abs(self) -> Self {
                Self::from_bits(self.to_bits() & (<$bits>::MAX >> 1))
            }
        }

        impl Arithmetic for $ty {
            operators! {
                min(other) -> Self = Self::min;
                max(other) -> Self = Self::max;
                plus(other) -> Self = Add::add;
                minus(other) -> Self = Sub::sub;
            }
        }

        impl Float for $ty {
            type Bits = $bits;

            const INFINITY: Self = Self::INFINITY;
            const NEG_INFINITY: Self = Self::NEG_INFINITY;
            const NAN: Self = Self::NAN;
            const EPSILON: Self = Self::EPSILON;

            float_methods!($methods);
        }
    };
}

float!(f32, u32, 0.0, 1.0, forward);
float!(f64, u64, 0.0, 1.0, forward);

#[cfg(feature = "half")]
mod half_float {
    use half::{bf16, f16};

    use super::*;

    /// Converts to or from what `f32`'s method of the same name takes or gives.
    trait Convert<T> {
        fn convert(self) -> T;
    }

    macro_rules! convert {
        ($($from:ty => $to:ty, $how:expr;)*) => {$(
            impl Convert<$to> for $from {
                fn convert(self) -> $to {
                    $how(self)
                }
            }
        )*};
    }
    convert! {
        f16 => f32, f16::to_f32;
        f32 => f16, f16::from_f32;
        bf16 => f32, bf16::to_f32;
        f32 => bf16, bf16::from_f32;
        i32 => i32, i32::from;
        bool => bool, bool::from;
        (f32, f32) => (f16, f16), |(a, b)| (f16::from_f32(a), f16::from_f32(b));
        (f32, f32) => (bf16, bf16), |(a, b)| (bf16::from_f32(a), bf16::from_f32(b));
    }

    macro_rules! through_f32 {
        ($(fn $name:ident(self $(, $argument:ident: $ty:ty)*) -> $output:ty;)*) => {$(
            fn $name(self $(, $argument: $ty)*) -> $output {
                self.to_f32().$name($($argument.convert()),*).convert()
            }
        )*};
    }

    float!(f16, u16, f16::ZERO, f16::ONE, through_f32);
    float!(bf16, u16, bf16::ZERO, bf16::ONE, through_f32);
}

/// A number of 32 or 64 bits, which the atomic functions take.
#[diagnostic::on_unimplemented(message = "atomics take numbers of 32 or 64 bits, not `{Self}`")]
pub trait Atomic: Number {}

macro_rules! atomic {
    ($($ty:ty)*) => {$(impl Atomic for $ty {})*};
}
atomic!(i32 i64 isize u32 u64 usize f32 f64);
