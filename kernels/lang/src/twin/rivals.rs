//! Makes sure that a call of a number's or a slice's method does not mean a user's of the same name.
//!
//! For each type on the way through a receiver's references, rustc looks for a method that takes it by
//! value, then by `&`, then by `&mut`. A method with no twin may come before the standard one. So the
//! ghost makes the call again among decoys, or *rivals*, which belong to the last type before the
//! standard method's. If a method of the user's comes earlier, that call is ambiguous or ill-typed.
//!
//! A rival that takes `&mut self` is found too early behind a `&mut`, and one that takes `&self` behind a
//! `&`. So there is a module for each, and the call is made once with either.

use super::{Mark, Opaque, Plain, any};
use crate::library::Numeric;
use crate::sequence::Array;

/// Has the twins of the methods of the number that `X` leads to. They come before those of users' traits,
/// as a primitive type's own methods do.
pub struct Receiver<X: ?Sized>(Mark<X>);

impl<X: ?Sized> Receiver<X> {
    pub fn of(_: &X) -> Self {
        any()
    }
}

impl<X: ?Sized> std::ops::Deref for Receiver<X> {
    type Target = X;

    fn deref(&self) -> &X {
        any()
    }
}

impl<X: ?Sized> std::ops::DerefMut for Receiver<X> {
    fn deref_mut(&mut self) -> &mut X {
        any()
    }
}

/// The class of the methods that take a number `T` by value.
pub struct Number<T>(Mark<T>);

/// The class of those that take a slice or an [`Array`] by `&`, or by `&mut`.
pub struct Sequence<const WRITES: bool>;

/// A receiver `X` whose twin is of the class `C`.
pub struct Suspect<C, X: ?Sized>(Mark<C>, Mark<X>);

/// Stands in for a receiver that no method can come before, and has every rival.
pub struct Innocent;

/// What a rival gives.
pub struct NoMethodOfYourOwn;

pub trait Guilty<X: ?Sized> {
    fn __indirect(&self) -> &mut X {
        any()
    }
}

impl<C, X: ?Sized> Guilty<X> for Suspect<C, X> {}

macro_rules! innocent {
    ($([$($generics:tt)*] $class:ty, $receiver:ty;)*) => {$(
        impl<$($generics)*> Suspect<$class, $receiver> {
            pub fn __indirect(&self) -> &Innocent {
                &Innocent
            }
        }
    )*};
}

innocent! {
    [X: ?Sized] Plain, X;
    [X: ?Sized] Opaque, X;
    [T] Number<T>, T;
    [T, const WRITES: bool] Sequence<WRITES>, [T];
    [T, const N: usize, const WRITES: bool] Sequence<WRITES>, Array<T, N>;
    [T] Sequence<false>, &[T];
    [T, const N: usize] Sequence<false>, &Array<T, N>;
    [T] Sequence<true>, &mut [T];
    [T, const N: usize] Sequence<true>, &mut Array<T, N>;
}

/// No method that writes can be the one that is meant behind a `&`.
impl<T> Suspect<Sequence<true>, &mut &[T]> {
    pub fn __indirect(&self) -> &NoMethodOfYourOwn {
        &NoMethodOfYourOwn
    }
}

/// What a method that takes a number by value is tried on again, with [`traits`] in scope.
pub trait Class {
    type Direct;
    /// The same for `mul_high`, which has an argument.
    type Multiplier;
}

macro_rules! classes {
    ($([$($generics:tt)*] $class:ty = $direct:ty, $multiplier:ty;)*) => {$(
        impl<$($generics)*> Class for $class {
            type Direct = $direct;
            type Multiplier = $multiplier;
        }
    )*};
}

classes! {
    [] Plain = Innocent, NoMethodOfYourOwn;
    [] Opaque = Innocent, NoMethodOfYourOwn;
    [const WRITES: bool] Sequence<WRITES> = Innocent, NoMethodOfYourOwn;
    [T] Number<T> = T, T;
}

impl<C: Class, X: ?Sized> Suspect<C, X> {
    pub fn direct(&self) -> C::Direct {
        any()
    }

    pub fn multiplier(&self) -> C::Multiplier {
        any()
    }
}

impl NoMethodOfYourOwn {
    pub fn mul_high<R>(self, _: ()) -> R {
        any()
    }
}

/// With these in scope, a call of a user's method that takes a number by value is ambiguous.
pub mod traits {
    pub use crate::builtins::{Float as _, Integer as _, Number as _};
}

/// A slice or an [`Array`].
pub trait Indexed {}

impl<T> Indexed for [T] {}
impl<T, const N: usize> Indexed for Array<T, N> {}

/// Declares the rivals of one class, in modules for the two kinds of `self`.
macro_rules! rivals {
    ($names:tt $(mod $module:ident($this:ty) { $([$($generics:tt)*] $last:ty;)* })*) => {$(
        pub mod $module {
            pub use self::Rivals as _;
            use super::*;

            pub trait Rivals {
                rivals!(@methods $this, $names);
            }

            $(impl<$($generics)*> Rivals for $last {})*
        }
    )*};
    (@methods $this:ty, { $($name:ident)* }) => {$(
        fn $name(self: $this) -> NoMethodOfYourOwn {
            NoMethodOfYourOwn
        }
    )*};
}

macro_rules! numbers {
    ($($name:ident)*) => {
        rivals! {
            { $($name)* }
            mod shared(&Self) { [T: Numeric] &T; [T: Numeric] &mut T; }
            mod exclusive(&mut Self) { [T: Numeric] &T; [T: Numeric] &mut T; }
            // These come after the known method, and show that the number has one.
            mod after(&Self) { [T: Numeric] T; }
        }
    };
}

macro_rules! reading {
    ($($name:ident)*) => {
        rivals! {
            { $($name)* }
            mod shared(&Self) {
                [T, const N: usize] [T; N]; [T] &mut [T]; [T, const N: usize] &mut Array<T, N>;
                [S: Indexed + ?Sized] &&S; [S: Indexed + ?Sized] &mut &S;
            }
            mod exclusive(&mut Self) {
                [T, const N: usize] [T; N]; [T] &mut [T]; [T, const N: usize] &mut Array<T, N>;
                [S: Indexed + ?Sized] &&S; [S: Indexed + ?Sized] &mut &S;
            }
        }
    };
}

macro_rules! writing {
    ($($name:ident)*) => {
        rivals! {
            { $($name)* }
            mod shared(&Self) {
                [T] [T]; [S: Indexed + ?Sized] &&mut S; [S: Indexed + ?Sized] &mut &mut S;
            }
            mod exclusive(&mut Self) {
                [T, const N: usize] [T; N]; [T] &[T];
                [S: Indexed + ?Sized] &&mut S; [S: Indexed + ?Sized] &mut &mut S;
            }
        }
    };
}

macro_rules! innocents {
    ($($name:ident)*) => {
        impl Innocent {
            $(pub fn $name<R>(&self) -> R {
                any()
            })*
        }
    };
}

pub mod of_numbers {
    use super::*;

    kernarg_macros::with_known_methods!(numbers);
}

pub mod of_reading {
    use super::*;

    kernarg_macros::with_known_methods!(reading);
}

pub mod of_writing {
    use super::*;

    kernarg_macros::with_known_methods!(writing);
}

kernarg_macros::with_known_methods!(innocents);
