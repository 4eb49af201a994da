//! The classes of primitive types, and the methods that integers and floats share.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Rem, Shl, Shr, Sub};

use kernarg_macros::library;

use super::intrinsics::{self, cast, generate, reinterpret};
use super::twins;
use crate::data::Data;
use crate::number::{Float, Integer, Number};
use crate::twin::Peel;

/// A number, a `bool` or a `char`.
pub trait Primitive:
    Copy + Data + Operand + Peel<Peeled = Self> + PartialOrd + twins::PartialOrd
{
}

/// What the built-in operators take: a primitive, or a reference to one.
pub trait Operand {}

impl<T: Primitive> Operand for &T {}

macro_rules! primitives {
    ($($ty:ty)*) => {$(
        impl Primitive for $ty {}
        impl Operand for $ty {}
        impl Peel for $ty {
            type Peeled = Self;
        }
    )*};
}

/// Calls a macro with every primitive type.
macro_rules! with_primitives {
    ($each:ident) => {
        $each!(bool char f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
        #[cfg(feature = "half")]
        $each!(half::f16 half::bf16);
    };
}
pub(super) use with_primitives;

with_primitives!(primitives);

/// A [`Number`], or an integer of 128 bits.
pub trait Numeric:
    Primitive
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    const MIN: Self;
    const MAX: Self;
    const IS_FLOAT: bool = false;
}

impl<T: Number> Numeric for T {
    const ZERO: Self = <T as Number>::ZERO;
    const ONE: Self = <T as Number>::ONE;
    const MIN: Self = <T as Number>::MIN;
    const MAX: Self = <T as Number>::MAX;
    const IS_FLOAT: bool = T::TYPE.is_float();
}

/// An [`Integer`], or one of 128 bits.
pub trait Int:
    Numeric
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Unsigned: Int;

    const BITS: u32 = size_of::<Self>() as u32 * 8;
    const IS_SIGNED: bool;
}

impl<T: Integer> Int for T {
    type Unsigned = T::Unsigned;

    const IS_SIGNED: bool = T::TYPE.is_signed();
}

macro_rules! wide {
    ($($ty:ident)*) => {$(
        impl Numeric for $ty {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MIN: Self = $ty::MIN;
            const MAX: Self = $ty::MAX;
        }

        impl Int for $ty {
            type Unsigned = u128;

            const IS_SIGNED: bool = $ty::MIN != 0;
        }
    )*};
}
wide!(i128 u128);

/// Declares the classes that only types which are named belong to. On a generic type, a method of such a
/// class's name is the user's own.
macro_rules! classes {
    ($($name:ident: $bound:ident = $($ty:ty),*;)*) => {$(
        pub trait $name: $bound {}

        $(impl $name for $ty {})*
    )*};
}

classes! {
    HasMagnitude: Numeric = i128;
    HasSign: Numeric = i8, i16, i32, i64, i128, isize;
    Concrete: Numeric = f32, f64, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize;
    ConcreteInt: Int = i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize;
    Signed: ConcreteInt = i8, i16, i32, i64, i128, isize;
    ConcreteFloat: Float = f32, f64;
    WideFloat: Float = f32, f64;
    Half: Float = ;
}

impl<T: Number> HasMagnitude for T {}
impl<T: Float> HasSign for T {}

#[cfg(feature = "half")]
impl ConcreteFloat for half::f16 {}
#[cfg(feature = "half")]
impl ConcreteFloat for half::bf16 {}
#[cfg(feature = "half")]
impl Half for half::f16 {}
#[cfg(feature = "half")]
impl Half for half::bf16 {}

pub trait Unsigned: ConcreteInt {
    type Signed: Int;
}

/// A number that is named, with the integer and the array of its size.
pub trait HasBytes: Numeric {
    type Word: Int;
    type Array;

    fn __twin_spread(word: Self::Word)
    -> crate::twin::Called<Self::Array, impl crate::twin::Known>;
    fn __twin_gather(
        bytes: Self::Array,
    ) -> crate::twin::Called<Self::Word, impl crate::twin::Known>;
}

macro_rules! sizes {
    ($($unsigned:ident $signed:ident $($float:ty)*;)*) => {$(
        impl Unsigned for $unsigned {
            type Signed = $signed;
        }

        sizes!(@bytes $unsigned: $unsigned, $signed $(, $float)*);
    )*};
    (@bytes $word:ident: $($ty:ty),*) => {$(
        impl HasBytes for $ty {
            type Word = $word;
            type Array = [u8; size_of::<$word>()];

            fn __twin_spread(word: $word) -> crate::twin::Called<Self::Array, impl crate::twin::Known> {
                spread::__twin(word)
            }

            fn __twin_gather(bytes: Self::Array) -> crate::twin::Called<$word, impl crate::twin::Known> {
                gather::__twin(bytes)
            }
        }
    )*};
}
sizes!(u8 i8; u16 i16; u32 i32 f32; u64 i64 f64; u128 i128; usize isize;);
#[cfg(feature = "half")]
sizes!(@bytes u16: half::f16, half::bf16);

#[library]
fn spread<T: Int, const N: usize>(word: T) -> [u8; N] {
    generate(&mut |position| cast(word >> (8 * position as u32)))
}

#[library]
fn gather<T: Int, const N: usize>(bytes: [u8; N]) -> T {
    let mut word = T::ZERO;
    for position in 0..N {
        word = word | cast::<T, _>(bytes[position]) << (8 * position as u32);
    }
    word
}

#[library]
pub fn clamp<T: Primitive>(x: T, least: T, greatest: T) -> T {
    assert!(
        least <= greatest,
        "clamp's bounds are reversed, or one is NaN"
    );
    let raised = if x < least { least } else { x };
    if raised > greatest { greatest } else { raised }
}

#[library(numbers)]
impl<T: Number> Numbers for T {
    fn cast<U: Number>(self) -> U {
        cast(self)
    }

    fn from_f32(x: f32) -> Self {
        cast(x)
    }

    fn from_f64(x: f64) -> Self {
        cast(x)
    }
}

#[library(numbers)]
impl<T: HasMagnitude> Magnitudes for T {
    fn abs(self) -> Self {
        intrinsics::abs(self)
    }
}

#[library(numbers)]
impl<T: HasSign> Signs for T {
    fn signum(self) -> Self {
        let minus_one = T::ZERO - T::ONE;
        if T::IS_FLOAT {
            // The sum tells the two zeros apart, by the sign of an infinity.
            let signed = self + T::ONE / self;
            if self != self {
                self
            } else if signed < T::ZERO {
                minus_one
            } else {
                T::ONE
            }
        } else if self < T::ZERO {
            minus_one
        } else {
            intrinsics::min(self, T::ONE)
        }
    }
}

#[library(numbers)]
impl<T: Concrete> Divisions for T {
    fn rem_euclid(self, divisor: Self) -> Self {
        rem_euclid(self, divisor)
    }

    fn div_euclid(self, divisor: Self) -> Self {
        div_euclid(self, divisor)
    }

    fn midpoint(self, other: Self) -> Self {
        let two = T::ONE + T::ONE;
        if T::IS_FLOAT {
            let (a, b, limit) = (intrinsics::abs(self), intrinsics::abs(other), T::MAX / two);
            // Halving is exact for a large number, and nothing beside one for a small one.
            if a <= limit && b <= limit {
                (self + other) / two
            } else {
                self / two + other / two
            }
        } else {
            // It rounds towards zero.
            let differing = intrinsics::bitxor(self, other);
            let floor = intrinsics::shr(differing, 1u32) + intrinsics::bitand(self, other);
            if floor < T::ZERO {
                floor + intrinsics::bitand(differing, T::ONE)
            } else {
                floor
            }
        }
    }
}

#[library]
pub fn rem_euclid<T: Numeric>(x: T, divisor: T) -> T {
    let remainder = x % divisor;
    if remainder < T::ZERO {
        remainder + intrinsics::abs(divisor)
    } else {
        remainder
    }
}

#[library]
pub fn div_euclid<T: Numeric>(x: T, divisor: T) -> T {
    let quotient = if T::IS_FLOAT {
        intrinsics::trunc(x / divisor)
    } else {
        x / divisor
    };
    if !(x % divisor < T::ZERO) {
        quotient
    } else if divisor > T::ZERO {
        quotient - T::ONE
    } else {
        quotient + T::ONE
    }
}

#[library(numbers)]
impl<T: HasBytes> Bytes for T {
    fn to_le_bytes(self) -> Self::Array {
        T::spread(reinterpret(self))
    }

    fn to_ne_bytes(self) -> Self::Array {
        T::spread(reinterpret(self))
    }

    fn to_be_bytes(self) -> Self::Array {
        T::spread(intrinsics::swap_bytes(reinterpret(self)))
    }

    fn from_le_bytes(bytes: Self::Array) -> Self {
        reinterpret(T::gather(bytes))
    }

    fn from_ne_bytes(bytes: Self::Array) -> Self {
        reinterpret(T::gather(bytes))
    }

    fn from_be_bytes(bytes: Self::Array) -> Self {
        reinterpret(intrinsics::swap_bytes(T::gather(bytes)))
    }
}
