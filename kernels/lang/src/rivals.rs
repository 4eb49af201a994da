//! Decoy methods, or *rivals*, which make a kernel fail to compile where it calls a method of the
//! user's that has the name of a built-in one.
//!
//! For each type on the way through a receiver's references, rustc looks for a method that takes
//! it by value, then by `&`, then by `&mut`. A rival has a known method's name, and belongs to the
//! last type before the one where the known method is found. With the rivals in scope the call is
//! made again. If the user's method comes earlier, that call is ambiguous or gives another type than
//! `needs_its_own_method` takes.
//!
//! A rival that takes `&mut self` is found too early behind a `&mut`, and one that takes `&self`
//! behind a `&`. So there is a module for each, and the call is made once with either.

use super::number::Number;
use super::sequence::Array;

/// What a rival gives.
#[derive(Debug)]
pub struct NoMethodOfYourOwn;

/// Declares modules whose trait has the rivals, each for a type of `self` and the types of a marker.
macro_rules! rivals {
    ($methods:tt $(mod $module:ident($this:ty) for $marker:ident;)*) => {$(
        pub mod $module {
            pub use self::Rivals as _;
            pub use super::Known as _;
            use super::*;

            pub trait Rivals {
                rivals!(@methods $this, $methods);
            }

            impl<T: $marker + ?Sized> Rivals for T {}
        }
    )*};
    (@methods $this:ty, { $($parameters:tt: $($name:ident)*;)* }) => {
        $($(rivals!(@method $this, $name $parameters);)*)*
    };
    (@method $this:ty, $name:ident($($parameter:ty),*)) => {
        fn $name(self: $this, $(_: $parameter),*) -> NoMethodOfYourOwn {
            NoMethodOfYourOwn
        }
    };
}

/// For the methods that take a number by value.
pub mod numbers {
    use super::*;

    pub trait Known: Number {
        #[allow(clippy::wrong_self_convention, reason = "it must not borrow")]
        fn as_kernel_number(self) -> Self {
            self
        }

        fn needs_its_own_method<T>(self, _again: T, _result: T) {}
    }

    impl<T: Number> Known for T {}

    pub trait Last {}

    impl<T: Number> Last for &T {}
    impl<T: Number> Last for &mut T {}

    rivals! {
        {
            (NoMethodOfYourOwn, impl Sized): needs_its_own_method;
            (): abs acos acosh asin asinh atan atanh cast cbrt ceil cos cosh count_ones
                count_zeros exp exp2 exp_m1 floor fract ilog2 is_finite is_infinite is_nan
                is_power_of_two is_sign_negative is_sign_positive leading_zeros ln ln_1p log10 log2
                next_power_of_two recip reverse_bits round round_ties_even signum sin sin_cos sinh
                sqrt swap_bytes tan tanh to_bits to_degrees to_f32 to_f64 to_radians trailing_zeros
                trunc unsigned_abs wrapping_abs wrapping_neg;
            (impl Sized): abs_diff atan2 copysign div_ceil div_euclid hypot
                is_multiple_of log max min mul_high next_multiple_of overflowing_add
                overflowing_sub pow powf powi rem_euclid rotate_left rotate_right saturating_add
                saturating_sub wrapping_add wrapping_mul wrapping_shl wrapping_shr wrapping_sub;
            (impl Sized, impl Sized): clamp mul_add;
        }
        mod shared(&Self) for Last;
        mod exclusive(&mut Self) for Last;
        // These come after the known method, and show that this number has one.
        mod after(&Self) for Number;
    }
}

/// For the methods that take a slice or an [`Array`] by `&`.
pub mod reading {
    use super::*;

    pub trait Known {
        fn needs_its_own_method(&self, _again: impl Sized) {}
    }

    impl<T> Known for [T] {}
    impl<T, const N: usize> Known for Array<T, N> {}

    pub trait Last {}

    impl<T, const N: usize> Last for [T; N] {}
    impl<T> Last for &mut [T] {}
    impl<T, const N: usize> Last for &mut Array<T, N> {}
    impl<S: Known + ?Sized> Last for &&S {}
    impl<S: Known + ?Sized> Last for &mut &S {}

    rivals! {
        {
            (NoMethodOfYourOwn): needs_its_own_method;
            (): depth height is_empty len shape width;
            (impl Sized): get_unchecked;
        }
        mod shared(&Self) for Last;
        mod exclusive(&mut Self) for Last;
    }
}

/// For the methods that take a slice or an [`Array`] by `&mut`.
pub mod writing {
    use super::*;

    pub trait Known {
        fn needs_its_own_method(&mut self, _again: impl Sized) {}
    }

    impl<T> Known for [T] {}
    impl<T, const N: usize> Known for Array<T, N> {}

    pub trait Last {}

    impl<T> Last for &[T] {}
    impl<T, const N: usize> Last for &Array<T, N> {}
    impl<S: Known + ?Sized> Last for &&mut S {}
    impl<S: Known + ?Sized> Last for &mut &mut S {}

    rivals! {
        {
            (NoMethodOfYourOwn): needs_its_own_method;
            (impl Sized): get_unchecked_mut;
            (impl Sized, impl Sized): swap;
        }
        mod shared(&Self) for Last;
        mod exclusive(&mut Self) for Last;
        // Where no `&mut` leads to the slice, as from an array, its `&self` is tried first.
        mod direct(&Self) for Known;
    }
}
