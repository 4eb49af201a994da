//! The methods of numbers, for the host version and for staged code. The macro has their names too.

use kernarg_compiler::{Binary, Unary};

use super::host::Step;
use super::number::{Float, Integer, Number};
use super::operators::primitives;
use super::scalar::Scalar;
use super::stage::Val;

/// Declares bounds for the methods that only some numbers have. On any other type, generic ones
/// included, a method of such a name is the user's own.
macro_rules! owners {
    ($($name:ident: $bound:ident = $($ty:ty),*;)*) => {$(
        #[diagnostic::on_unimplemented(
            message = "a kernel cannot call this method, which is not one of `{Self}` itself",
            note = "write it as a free `#[device]` function"
        )]
        pub trait $name: $bound {}

        $(#[diagnostic::do_not_recommend] impl $name for $ty {})*
    )*};
}
owners! {
    Half: Number = ;
    Primitive: Number = i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f32, f64;
    PrimitiveInteger: Integer = i8, i16, i32, i64, isize, u8, u16, u32, u64, usize;
    Signed: Number = i8, i16, i32, i64, isize;
    SignedInteger: Integer = i8, i16, i32, i64, isize;
    Unsigned: Integer = u8, u16, u32, u64, usize;
}

#[diagnostic::do_not_recommend]
impl<T: Float> Signed for T {}

#[cfg(feature = "half")]
#[diagnostic::do_not_recommend]
impl Half for half::f16 {}

primitives! {
    Ok -> Step;
    fn abs<T: Number>(a: T) -> T = a.abs(), |ir| ir.unary(Unary::Abs, a);
    fn min<T: Number>(a: T, b: T) -> T = a.min(b), |ir| ir.binary(Binary::Min, a, b);
    fn max<T: Number>(a: T, b: T) -> T = a.max(b), |ir| ir.binary(Binary::Max, a, b);
    fn cast<T: Number, S: Number>(a: S) -> T = a.cast(), |ir| ir.cast(a, T::TYPE);
    fn from_f32<T: Number>(a: f32) -> T = a.cast(), |ir| ir.cast(a, T::TYPE);
    fn from_f64<T: Number>(a: f64) -> T = a.cast(), |ir| ir.cast(a, T::TYPE);
    fn to_f32<T: Half>(a: T) -> f32 = a.cast(), |ir| ir.cast(a, f32::TYPE);
    fn to_f64<T: Half>(a: T) -> f64 = a.cast(), |ir| ir.cast(a, f64::TYPE);

    fn count_ones<T: Integer>(a: T) -> u32 = a.count_ones(), |ir| ir.unary(Unary::CountOnes, a);
    fn leading_zeros<T: Integer>(a: T) -> u32
        = a.leading_zeros(), |ir| ir.unary(Unary::LeadingZeros, a);
    fn trailing_zeros<T: Integer>(a: T) -> u32
        = a.trailing_zeros(), |ir| ir.unary(Unary::TrailingZeros, a);
    fn reverse_bits<T: Integer>(a: T) -> T = a.reverse_bits(), |ir| ir.unary(Unary::ReverseBits, a);
    fn swap_bytes<T: Integer>(a: T) -> T = a.swap_bytes(), |ir| ir.unary(Unary::SwapBytes, a);
    fn rotate_left<T: Integer>(a: T, n: u32) -> T
        = a.rotate_left(n), |ir| ir.binary(Binary::RotateLeft, a, n);
    fn rotate_right<T: Integer>(a: T, n: u32) -> T
        = a.rotate_right(n), |ir| ir.binary(Binary::RotateRight, a, n);
    fn mul_high<T: Integer>(a: T, b: T) -> T = a.mul_high(b), |ir| ir.binary(Binary::MulHigh, a, b);
    fn wrapping_abs<T: SignedInteger>(a: T) -> T = a.abs(), |ir| ir.unary(Unary::Abs, a);
    fn wrapping_neg<T: Integer>(a: T) -> T = a.negated(), |ir| ir.unary(Unary::Neg, a);
    fn wrapping_add<T: Integer>(a: T, b: T) -> T = a.plus(b), |ir| ir.binary(Binary::Add, a, b);
    fn wrapping_sub<T: Integer>(a: T, b: T) -> T = a.minus(b), |ir| ir.binary(Binary::Sub, a, b);
    fn wrapping_mul<T: Integer>(a: T, b: T) -> T = a.times(b), |ir| ir.binary(Binary::Mul, a, b);
    fn wrapping_shl<T: Integer>(a: T, n: u32) -> T
        = a.wrapping_shl(n), |ir| ir.binary(Binary::Shl, a, n);
    fn wrapping_shr<T: Integer>(a: T, n: u32) -> T
        = a.wrapping_shr(n), |ir| ir.binary(Binary::Shr, a, n);

    fn sqrt<T: Float>(a: T) -> T = a.sqrt(), |ir| ir.unary(Unary::Sqrt, a);
    fn floor<T: Float>(a: T) -> T = a.floor(), |ir| ir.unary(Unary::Floor, a);
    fn ceil<T: Float>(a: T) -> T = a.ceil(), |ir| ir.unary(Unary::Ceil, a);
    fn trunc<T: Float>(a: T) -> T = a.trunc(), |ir| ir.unary(Unary::Trunc, a);
    fn round_ties_even<T: Float>(a: T) -> T
        = a.round_ties_even(), |ir| ir.unary(Unary::RoundTiesEven, a);
    fn mul_add<T: Float>(a: T, b: T, c: T) -> T = a.mul_add(b, c), |ir| ir.mul_add(a, b, c);
    fn to_bits<T: Float>(a: T) -> T::Bits = a.to_bits(), |ir| ir.bitcast(a, T::Bits::TYPE);
    fn from_bits<T: Float>(a: T::Bits) -> T = T::from_bits(a), |ir| ir.bitcast(a, T::TYPE);
}

/// Defines each method by the `#[device]` function of its name in `library`.
macro_rules! from_library {
    ($($bound:ident $arguments:tt -> $output:ty: $($name:ident)*;)*) => {
        pub mod host {
            pub use super::host_primitives::*;
            use super::*;
            $($(from_library!(host $name $bound $arguments $output);)*)*
        }

        pub mod stage {
            pub use super::stage_primitives::*;
            use super::*;
            $($(from_library!(stage $name $bound $arguments $output);)*)*
        }
    };
    (host $name:ident $bound:ident ($($argument:ident: $ty:ty),*) $output:ty) => {
        #[inline]
        #[track_caller]
        pub fn $name<T: $bound>($($argument: $ty),*) -> Step<$output> {
            use crate::host;
            use crate::library;
            // SAFETY: the library takes only numbers, and calls no builtin.
            host::as_caller(unsafe { library::$name::__host(host::Item::NONE, $($argument),*) })
        }
    };
    (stage $name:ident $bound:ident ($($argument:ident: $ty:ty),*) $output:ty) => {
        #[track_caller]
        pub fn $name<T: $bound>($($argument: Val<$ty>),*) -> Val<$output> {
            crate::stage::as_caller(|| crate::library::$name::__ir($($argument),*))
        }
    };
}

from_library! {
    Signed (a: T) -> T: signum;
    Primitive (a: T, b: T) -> T: div_euclid rem_euclid;
    Number (a: T, b: T, c: T) -> T: clamp;

    SignedInteger (a: T) -> T::Unsigned: unsigned_abs;
    Unsigned (a: T) -> T: next_power_of_two;
    Unsigned (a: T) -> bool: is_power_of_two;
    Unsigned (a: T, b: T) -> T: div_ceil next_multiple_of;
    Unsigned (a: T, b: T) -> bool: is_multiple_of;
    PrimitiveInteger (a: T) -> u32: ilog2;
    Integer (a: T) -> u32: count_zeros;
    Integer (a: T, b: u32) -> T: pow;
    Integer (a: T, b: T) -> T: saturating_add saturating_sub;
    Integer (a: T, b: T) -> T::Unsigned: abs_diff;
    Integer (a: T, b: T) -> (T, bool): overflowing_add overflowing_sub;

    Float (a: T) -> T: fract recip round to_degrees to_radians;
    Float (a: T) -> T: cbrt exp exp2 exp_m1 ln ln_1p log10 log2;
    Float (a: T) -> T: acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh;
    Float (a: T) -> (T, T): sin_cos;
    Float (a: T) -> bool: is_finite is_infinite is_nan is_sign_negative is_sign_positive;
    Float (a: T, b: T) -> T: atan2 copysign hypot log powf;
    Float (a: T, b: i32) -> T: powi;
}
