//! Conversions, defaults and clones.

use std::clone::Clone as Cloneable;
use std::convert::{Into as Becomes, TryFrom as MayComeFrom};
use std::marker::PhantomData;

use kernarg_macros::library;

use super::intrinsics::{self, cast, generate, pun, window};
use super::primitives::{Int, Primitive};

/// The mirrors under names that `#[library]` leaves alone, for bounds that need no original.
use self::{Default as HasDefault, From as ComesFrom, TryFrom as Tries};

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot make a `{Self}` from a `{T}`",
    note = "mark the `impl From` block `#[device]`"
)]
pub trait From<T>: Sized {
    fn from(value: T) -> Self;
}

#[library]
pub trait Into<T>: Sized {
    fn into(self) -> T;
}

#[library]
impl<T: Becomes<U>, U: ComesFrom<T>> Into<U> for T {
    fn into(self) -> U {
        <U as From<T>>::from(self)
    }
}

#[library]
#[diagnostic::do_not_recommend]
impl<T: Primitive, U: Primitive> From<U> for T {
    fn from(value: U) -> T {
        cast(value)
    }
}

#[library]
impl<T> From<T> for Option<T> {
    fn from(value: T) -> Self {
        Some(value)
    }
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot try to make a `{Self}` from a `{T}`",
    note = "mark the `impl TryFrom` block `#[device]`"
)]
pub trait TryFrom<T>: MayComeFrom<T> {
    fn try_from(value: T) -> Result<Self, Self::Error>;
}

#[library]
pub trait TryInto<T>: std::convert::TryInto<T> {
    fn try_into(self) -> Result<T, Self::Error>;
}

#[library]
impl<T, U: Tries<T>> TryInto<U> for T {
    fn try_into(self) -> Result<U, Self::Error> {
        <U as TryFrom<T>>::try_from(self)
    }
}

#[library]
#[diagnostic::do_not_recommend]
impl<T: Int + MayComeFrom<U>, U: Int> TryFrom<U> for T {
    fn try_from(value: U) -> Result<T, Self::Error> {
        let converted: T = cast(value);
        let fits =
            (cast::<U, _>(converted) == value) & ((converted < T::ZERO) == (value < U::ZERO));
        if fits { Ok(converted) } else { Err(pun(())) }
    }
}

macro_rules! arrays {
    ($($bound:path: $from:ty => $to:ty, [$($star:tt)?];)*) => {$(
        #[library]
        impl<'a, T: $bound, const N: usize> TryFrom<$from> for $to {
            fn try_from(slice: $from) -> Result<Self, Self::Error> {
                if slice.len() == N { Ok(pun($($star)? window::<T, N>(slice, 0))) } else { Err(pun(())) }
            }
        }
    )*};
}

arrays! {
    Copy: &'a [T] => [T; N], [*];
    Copy: &'a mut [T] => [T; N], [*];
    Sized: &'a [T] => &'a [T; N], [];
    Sized: &'a mut [T] => &'a mut [T; N], [];
}

#[library]
pub trait AsRef<T: ?Sized> {
    fn as_ref(&self) -> &T;
}

#[library]
pub trait AsMut<T: ?Sized> {
    fn as_mut(&mut self) -> &mut T;
}

macro_rules! slices {
    ($([$($generics:tt)*] $ty:ty $(, $mutable:ident)?;)*) => {$(
        #[library]
        impl<T, $($generics)*> AsRef<[T]> for $ty {
            fn as_ref(&self) -> &[T] { &self[..] }
        }

        slices!(@mutable [$($generics)*] $ty $(, $mutable)?);
    )*};
    (@mutable $generics:tt $ty:ty) => {};
    (@mutable [$($generics:tt)*] $ty:ty, mut) => {
        #[library]
        impl<T, $($generics)*> AsMut<[T]> for $ty {
            fn as_mut(&mut self) -> &mut [T] { &mut self[..] }
        }
    };
}

slices! {
    [] [T], mut; [] &[T]; [] &mut [T], mut;
    [const N: usize] [T; N], mut; [const N: usize] &[T; N]; [const N: usize] &mut [T; N], mut;
}

#[library]
pub trait Clone: Sized {
    fn clone(&self) -> Self {
        intrinsics::clone(self)
    }
}

impl<T: Cloneable> Clone for T {}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot make the default of `{Self}`",
    note = "put `#[device]` on the `impl` block, or on the type above its `#[derive]`"
)]
pub trait Default: Sized {
    fn default() -> Self;
}

#[library]
#[diagnostic::do_not_recommend]
impl<T: Primitive> Default for T {
    // SAFETY: zero is a value of every primitive type.
    fn default() -> T {
        const { unsafe { std::mem::zeroed::<T>() } }
    }
}

#[library]
impl<T: HasDefault, const N: usize> Default for [T; N] {
    fn default() -> Self {
        generate(&mut |_| T::default())
    }
}

#[library]
impl<T: ?Sized> Default for PhantomData<T> {
    fn default() -> Self {
        PhantomData
    }
}

macro_rules! tuples {
    ($(($($name:ident)*))*) => {$(
        #[library]
        impl<$($name: HasDefault),*> Default for ($($name,)*) {
            fn default() -> Self { ($($name::default(),)*) }
        }
    )*};
}
tuples!(() (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

macro_rules! regrouped {
    ($($len:literal: $($name:ident $ty:ident),*;)*) => {$(
        #[library]
        impl<T> From<[T; $len]> for ($($ty,)*) {
            fn from([$($name),*]: [T; $len]) -> Self { ($($name,)*) }
        }

        #[library]
        impl<T> From<($($ty,)*)> for [T; $len] {
            fn from(($($name,)*): ($($ty,)*)) -> Self { [$($name),*] }
        }
    )*};
}
regrouped!(2: a T, b T; 3: a T, b T, c T; 4: a T, b T, c T, d T;);
