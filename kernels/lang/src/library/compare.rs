//! Comparisons.

use std::array::TryFromSliceError;
use std::cmp::{Ordering, Reverse};
use std::marker::PhantomData;
use std::num::TryFromIntError;

use kernarg_macros::library;

use super::intrinsics::{self, Applied};
use super::primitives::{Primitive, clamp, with_primitives};
use crate::data::{Leaf, Shape};
use crate::twin::{Called, Known};

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot compare `{Self}` with `{Rhs}`",
    note = "put `#[device]` on the `impl` block, or on the type above its `#[derive]`"
)]
pub trait PartialEq<Rhs: ?Sized = Self> {
    fn eq(&self, other: &Rhs) -> bool;

    fn ne(&self, other: &Rhs) -> bool {
        !Self::eq(self, other)
    }
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot order `{Self}` and `{Rhs}`",
    note = "put `#[device]` on the `impl` block, or on the type above its `#[derive]`"
)]
pub trait PartialOrd<Rhs: ?Sized = Self>: PartialEq<Rhs> {
    fn partial_cmp(&self, other: &Rhs) -> Option<Ordering>;

    fn lt(&self, other: &Rhs) -> bool {
        Self::partial_cmp(self, other).is_some_and(|it| it.is_lt())
    }
    fn le(&self, other: &Rhs) -> bool {
        Self::partial_cmp(self, other).is_some_and(|it| it.is_le())
    }
    fn gt(&self, other: &Rhs) -> bool {
        Self::partial_cmp(self, other).is_some_and(|it| it.is_gt())
    }
    fn ge(&self, other: &Rhs) -> bool {
        Self::partial_cmp(self, other).is_some_and(|it| it.is_ge())
    }
}

#[library]
#[diagnostic::on_unimplemented(
    message = "a kernel cannot use the `Ord` of `{Self}`",
    note = "put `#[device]` on the `impl` block, or on the type above its `#[derive]`"
)]
pub trait Ord: PartialOrd {
    fn cmp(&self, other: &Self) -> Ordering;

    fn max(self, other: Self) -> Self {
        if Self::lt(&other, &self) { self } else { other }
    }

    fn min(self, other: Self) -> Self {
        if Self::lt(&other, &self) { other } else { self }
    }

    fn clamp(self, least: Self, greatest: Self) -> Self {
        assert!(Self::le(&least, &greatest), "clamp's bounds are reversed");
        if Self::lt(&self, &least) {
            least
        } else if Self::gt(&self, &greatest) {
            greatest
        } else {
            self
        }
    }
}

#[library]
pub fn order<T: Primitive>(a: T, b: T) -> Ordering {
    if a < b {
        Ordering::Less
    } else if a == b {
        Ordering::Equal
    } else {
        Ordering::Greater
    }
}

#[library]
fn partial_order<T: Primitive>(a: &T, b: &T) -> Option<Ordering> {
    let order = order(*a, *b);
    if (*a == *a) & (*b == *b) {
        Some(order)
    } else {
        None
    }
}

macro_rules! natively {
    ($($twin:ident $name:ident)*) => {$(
        fn $twin(&self, _: &Self) -> Called<bool, Applied<intrinsics::$name, ()>> {
            Called::NEW
        }
    )*};
}

macro_rules! primitives {
    ($($ty:ty)*) => {$(
        impl PartialEq for $ty {
            natively!(__twin_eq eq __twin_ne ne);
        }

        impl PartialOrd for $ty {
            natively!(__twin_lt lt __twin_le le __twin_gt gt __twin_ge ge);

            fn __twin_partial_cmp(&self, other: &Self) -> Called<Option<Ordering>, impl Known> {
                partial_order::__twin(self, other)
            }
        }
    )*};
}
with_primitives!(primitives);

#[library]
fn total_order<T: Primitive>(a: &T, b: &T) -> Ordering {
    order(*a, *b)
}

/// A float has it too, for the `min`, `max` and `clamp` of a generic `Number`. rustc keeps `cmp` from it.
macro_rules! totally {
    ($($ty:ty)*) => {$(
        impl Ord for $ty {
            fn __twin_cmp(&self, other: &Self) -> Called<Ordering, impl Known> {
                total_order::__twin(self, other)
            }

            fn __twin_min(self, other: Self) -> Called<Self, impl Known> {
                least::__twin(self, other)
            }

            fn __twin_max(self, other: Self) -> Called<Self, impl Known> {
                greatest::__twin(self, other)
            }

            fn __twin_clamp(self, least: Self, greatest: Self) -> Called<Self, impl Known> {
                clamp::__twin(self, least, greatest)
            }
        }
    )*};
}
with_primitives!(totally);

#[library]
fn least<T: Primitive>(a: T, b: T) -> T {
    if const { is_bool::<T>() } {
        intrinsics::bitand(a, b)
    } else {
        intrinsics::min(a, b)
    }
}

#[library]
fn greatest<T: Primitive>(a: T, b: T) -> T {
    if const { is_bool::<T>() } {
        intrinsics::bitor(a, b)
    } else {
        intrinsics::max(a, b)
    }
}

const fn is_bool<T: Primitive>() -> bool {
    matches!(
        T::LAYOUT.shape,
        Shape::Scalar(Leaf {
            ty: kernarg_compiler::Type::Bool,
            ..
        })
    )
}

/// The mirrors under names that `#[library]` leaves alone, for bounds that need no original.
use self::{Ord as Total, PartialEq as Equal, PartialOrd as Ordered};

macro_rules! references {
    ($($a:ty, $b:ty;)*) => {$(
        #[library]
        impl<A: Equal<B> + ?Sized, B: ?Sized> PartialEq<$b> for $a {
            fn eq(&self, other: &$b) -> bool { A::eq(*self, *other) }
            fn ne(&self, other: &$b) -> bool { A::ne(*self, *other) }
        }

        #[library]
        impl<A: Ordered<B> + ?Sized, B: ?Sized> PartialOrd<$b> for $a {
            fn partial_cmp(&self, other: &$b) -> Option<Ordering> { A::partial_cmp(*self, *other) }
            fn lt(&self, other: &$b) -> bool { A::lt(*self, *other) }
            fn le(&self, other: &$b) -> bool { A::le(*self, *other) }
            fn gt(&self, other: &$b) -> bool { A::gt(*self, *other) }
            fn ge(&self, other: &$b) -> bool { A::ge(*self, *other) }
        }
    )*};
}
references!(&A, &B; &mut A, &mut B; &A, &mut B; &mut A, &B;);

#[library]
impl<T: Ord + ?Sized> Ord for &T {
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(*self, *other)
    }
}

#[library]
impl<T: Ord + ?Sized> Ord for &mut T {
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(*self, *other)
    }
}

#[library]
impl<T: Ordered + std::cmp::PartialEq> PartialOrd for Reverse<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        T::partial_cmp(&other.0, &self.0)
    }
}

#[library]
impl<T: Total + std::cmp::PartialEq> Ord for Reverse<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(&other.0, &self.0)
    }
}

#[library]
fn all_equal<A: Equal<B>, B>(a: &[A], b: &[B]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| A::eq(a, b))
}

macro_rules! sequences {
    ($([$($generics:tt)*] $a:ty, $b:ty;)*) => {$(
        #[library]
        impl<A: Equal<B>, B, $($generics)*> PartialEq<$b> for $a {
            fn eq(&self, other: &$b) -> bool { all_equal(&self[..], &other[..]) }
        }
    )*};
}

sequences! {
    [] [A], [B];
    [const N: usize] [A; N], [B; N];
    [const N: usize] [A; N], [B];
    [const N: usize] [A], [B; N];
    [const N: usize] [A; N], &[B];
    [const N: usize] &[A], [B; N];
    [const N: usize] [A; N], &mut [B];
    [const N: usize] &mut [A], [B; N];
}

macro_rules! lexicographic {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        #[library]
        impl<T: Ordered, $($generics)*> PartialOrd for $ty {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                let mut orders = self.iter().zip(other).map(|(a, b)| T::partial_cmp(a, b));
                orders.find(|it| *it != Some(Ordering::Equal)).unwrap_or(Some(order(self.len(), other.len())))
            }
        }

        #[library]
        impl<T: Total, $($generics)*> Ord for $ty {
            fn cmp(&self, other: &Self) -> Ordering {
                let mut orders = self.iter().zip(other).map(|(a, b)| T::cmp(a, b));
                orders.find(|it| it.is_ne()).unwrap_or(order(self.len(), other.len()))
            }
        }
    )*};
}
lexicographic!([] [T]; [const N: usize] [T; N];);

macro_rules! tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        #[library]
        impl<$($name: Equal),*> PartialEq for ($($name,)*) {
            fn eq(&self, other: &Self) -> bool { true $(&& $name::eq(&self.$index, &other.$index))* }
        }

        #[library]
        impl<$($name: Ordered),*> PartialOrd for ($($name,)*) {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                $(match $name::partial_cmp(&self.$index, &other.$index) {
                    Some(Ordering::Equal) => {}
                    unequal => return unequal,
                })*
                Some(Ordering::Equal)
            }
        }

        #[library]
        impl<$($name: Total),*> Ord for ($($name,)*) {
            fn cmp(&self, other: &Self) -> Ordering {
                Ordering::Equal$(.then_with(|| $name::cmp(&self.$index, &other.$index)))*
            }
        }
    )*};
}
tuples!(() (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5));

macro_rules! always_equal {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        #[library]
        impl<$($generics)*> PartialEq for $ty {
            fn eq(&self, _: &Self) -> bool { true }
        }
    )*};
}
always_equal!([T: ?Sized] PhantomData<T>; [] TryFromIntError; [] TryFromSliceError;);

#[library(extension)]
impl OrderingMethods for Ordering {
    fn is_eq(self) -> bool {
        matches!(self, Ordering::Equal)
    }
    fn is_lt(self) -> bool {
        matches!(self, Ordering::Less)
    }
    fn is_gt(self) -> bool {
        matches!(self, Ordering::Greater)
    }
    fn is_ne(self) -> bool {
        !self.is_eq()
    }
    fn is_le(self) -> bool {
        !self.is_gt()
    }
    fn is_ge(self) -> bool {
        !self.is_lt()
    }
    fn then(self, other: Ordering) -> Ordering {
        if self.is_eq() { other } else { self }
    }
    fn then_with<F: FnOnce() -> Ordering>(self, other: F) -> Ordering {
        if self.is_eq() { other() } else { self }
    }

    fn reverse(self) -> Ordering {
        match self {
            Ordering::Less => Ordering::Greater,
            Ordering::Equal => Ordering::Equal,
            Ordering::Greater => Ordering::Less,
        }
    }
}
