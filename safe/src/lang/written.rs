//! What holds the copies of a function to the function as written.
//!
//! Each copy has the written body in code that is checked and never runs. A [`Slot`] carries a type
//! from there to the copy. The rest of this module makes that code fail to compile where a name
//! means something of the user's, and not what the copy does.

use std::fmt;
use std::marker::PhantomData;

use super::number::Number;
use super::sequence::Array;
use super::value::Pointer;

/// Stands for one type, which rustc infers.
pub struct Slot<T>(PhantomData<fn() -> T>);

impl<T> Slot<T> {
    pub const NEW: Self = Self(PhantomData);
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T> fmt::Debug for Slot<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Slot")
    }
}

#[inline(always)]
pub fn typed<T>(_: Slot<T>, value: T) -> T {
    value
}

#[inline(always)]
pub fn typed_ref<T>(_: Slot<T>, value: &T) -> &T {
    value
}

/// The types that rustc gives to literals in the operand of a cast to `Self`.
pub trait Hint {
    type Integer;
    type Float;
}

macro_rules! hints {
    ($($($ty:ty)* => $integer:ty, $float:ty;)*) => {$($(
        impl Hint for $ty {
            type Integer = $integer;
            type Float = $float;
        }
    )*)*};
}
hints! {
    i8 i16 i32 i64 isize u8 u16 u32 u64 usize => Self, f64;
    f32 f64 => i32, Self;
}

/// Gives rustc the type of a parameter.
pub fn borrowed<'a, P: Pointer>(_: P) -> &'a mut P::Target {
    unreachable!("the written code never runs")
}

#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, which is not the one that numbers have",
    note = "write it as a free `#[device]` function"
)]
pub trait Same<T> {}

#[diagnostic::do_not_recommend]
impl<T> Same<T> for T {}

pub fn same<F: Same<G>, G>(written: F, _known: G) -> F {
    written
}

/// What `panic!` gives.
#[derive(Debug)]
pub enum Panic {}

macro_rules! known_macros {
    ($($name:ident)*) => {
        /// The macros that kernels may use, but for `panic!`.
        pub mod macros {
            pub use std::{$($name),*};
        }

        /// Each of those under one name, for a call by a path.
        pub mod renamed {
            $(pub mod $name {
                pub use std::$name as __macro;
            })*
        }
    };
}
known_macros! {
    assert assert_eq assert_ne cfg column debug_assert debug_assert_eq debug_assert_ne eprint
    eprintln line matches print println todo unimplemented unreachable
}

/// The traits that a path such as `<T as Number>::abs` may name.
pub mod bounds {
    pub use std::cmp::Ord;

    pub use crate::builtins::{Float, Integer, Number};
}

/// With these in scope, a call to a user's method that takes a number by value is ambiguous.
pub mod traits {
    pub use crate::builtins::{Float as _, Integer as _, Number as _};
}

/// What a rival gives.
///
/// A rival is a method with a known method's name, which rustc tries where it would try a user's.
/// So if the user has one, the call is ambiguous or gives another type than `needs_its_own_method`
/// takes.
#[derive(Debug)]
pub struct NoMethodOfYourOwn;

macro_rules! rivals {
    ($($arguments:tt: $($name:ident)*;)*) => {$($(
        fn $name $arguments -> NoMethodOfYourOwn {
            NoMethodOfYourOwn
        }
    )*)*};
}

/// A number must have a method that takes it by value, which comes before the rival. A reference to
/// one must have no method of its own, so that the rival comes first.
pub mod numbers {
    pub use self::{ByReference as _, ByValue as _};
    use super::*;

    pub trait ByValue: Number {
        #[allow(clippy::wrong_self_convention, reason = "it must not borrow")]
        fn as_kernel_number(self) -> Self {
            self
        }

        fn needs_its_own_method<T>(self, _again: T, result: T) -> T {
            result
        }
    }

    impl<T: Number> ByValue for T {}

    pub trait ByReference {
        fn needs_its_own_method<T>(&self, _again: NoMethodOfYourOwn, result: T) -> T {
            result
        }

        rivals! {
            (&self): abs acos acosh asin asinh atan atanh cast cbrt ceil cos cosh count_ones
                count_zeros exp exp2 exp_m1 floor fract ilog2 is_finite is_infinite is_nan
                is_power_of_two is_sign_negative is_sign_positive leading_zeros ln ln_1p log10 log2
                next_power_of_two recip reverse_bits round round_ties_even signum sin sin_cos sinh
                sqrt swap_bytes tan tanh to_bits to_degrees to_f32 to_f64 to_radians trailing_zeros
                trunc unsigned_abs wrapping_abs wrapping_neg;
            (&self, _: impl Sized): abs_diff atan2 copysign div_ceil div_euclid hypot
                is_multiple_of log max min mul_high next_multiple_of overflowing_add
                overflowing_sub pow powf powi rem_euclid rotate_left rotate_right saturating_add
                saturating_sub wrapping_add wrapping_mul wrapping_shl wrapping_shr wrapping_sub;
            (&self, _: impl Sized, _: impl Sized): clamp mul_add;
        }
    }

    impl<T> ByReference for T {}
}

/// The types whose own methods come before any of a user's.
pub trait Inherent {
    fn needs_its_own_method(&self, _again: impl Sized) {}
}

impl<T> Inherent for [T] {}
impl<T, const N: usize> Inherent for Array<T, N> {}

/// Finds the array behind any references.
pub trait KernelSequence {
    type Found<'a>
    where
        Self: 'a;

    fn as_kernel_sequence(&self) -> Self::Found<'_> {
        unreachable!("the written code never runs")
    }
}

impl<T, const N: usize> KernelSequence for [T; N] {
    type Found<'a>
        = Self
    where
        T: 'a;
}

impl<T> KernelSequence for [T] {
    type Found<'a>
        = &'a mut Self
    where
        T: 'a;
}

impl<T, const N: usize> KernelSequence for Array<T, N> {
    type Found<'a>
        = &'a mut Self
    where
        T: 'a;
}

/// Rivals for the methods that take `&self`, on the types that rustc tries before it finds those.
/// They take `&mut self`, which it tries last.
pub mod reading {
    pub use self::Before as _;
    use super::*;
    pub use super::{Inherent as _, KernelSequence as _};

    #[allow(clippy::wrong_self_convention, reason = "the names are not ours")]
    pub trait Before {
        fn needs_its_own_method(&mut self, _again: NoMethodOfYourOwn) {}

        rivals! {
            (&mut self): depth height is_empty len shape width;
            (&mut self, _: impl Sized): get_unchecked;
        }
    }

    impl<T, const N: usize> Before for [T; N] {}
    impl<T> Before for &mut [T] {}
    impl<T, const N: usize> Before for &mut Array<T, N> {}
}

/// As [`reading`], for the methods that take `&mut self`.
pub mod writing {
    pub use self::Before as _;
    use super::*;
    pub use super::{Inherent as _, KernelSequence as _};

    pub trait Before {
        fn needs_its_own_method(&mut self, _again: NoMethodOfYourOwn) {}

        rivals! {
            (&mut self, _: impl Sized): get_unchecked_mut;
            (&mut self, _: impl Sized, _: impl Sized): swap;
        }
    }

    impl<T, const N: usize> Before for [T; N] {}
}
