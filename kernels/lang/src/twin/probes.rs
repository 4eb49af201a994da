//! The probes that put a type or a function into a slot.
//!
//! None gives an `impl Known`, whose bounds rustc would report again wherever its slot is mentioned.

use std::any::type_name;

use super::{Called, Fact, Known, Mark, Opaque, Plain, any, conjure, fact_of, rivals};
use crate::closure::Portable;
use crate::data::{Data, Record};
use crate::library::{intrinsics, iterate, twins};
use crate::parameter::Parameter;

/// Declares types that stand for facts.
macro_rules! facts {
    ($($name:ident[$($parameter:ident),*] where [$($bounds:tt)*] = $fact:expr;)*) => {$(
        pub struct $name<$($parameter: ?Sized),*>($(Mark<$parameter>),*);

        impl<$($bounds)*> Known for $name<$($parameter),*> {
            const FACT: Fact = $fact;
        }
    )*};
}
pub(super) use facts;

facts! {
    LayoutOf[T] where [T: Data + ?Sized] = Fact::Layout(&T::LAYOUT);
    NameOf[T] where [T: ?Sized] = Fact::Name(type_name::<T>);
    TypeOf[T] where [T: Record] = Fact::Type(T::TYPE);
    ConstructorOf[T, F] where [T: Record, F] = Fact::Constructor(T::TYPE, type_name::<F>);
    Checked[K, F, W] where [K: Known, F, W] = Fact::Checked(&K::FACT, type_name::<F>, type_name::<W>);
    Drive[I] where [I: twins::IntoIterator] = fact_of(|| iterate::drive::__twin::<I, fn(I::Item)>(any(), any()));
    Unmarked[] where [] = Fact::Unmarked;
    Format[T, F] where [T: Data, F: Fn(&T) -> String] = Fact::Format(&T::LAYOUT, formatted::<T, F>);
}

/// # Safety
/// `list` points at a `T`.
unsafe fn formatted<T, F: Fn(&T) -> String>(list: *const u8) -> String {
    // SAFETY: the caller's promise.
    conjure::<F>()(unsafe { &*list.cast() })
}

pub struct Size<const N: usize>;

impl<const N: usize> Known for Size<N> {
    const FACT: Fact = Fact::Size(N);
}

/// What is behind any references to a struct or a tuple.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot read the fields of `{Self}`, because that type is not marked `#[device]`"
)]
pub trait Peel {
    type Peeled: ?Sized;
}

impl<T: Peel + ?Sized> Peel for &T {
    type Peeled = T::Peeled;
}

impl<T: Peel + ?Sized> Peel for &mut T {
    type Peeled = T::Peeled;
}

/// The owner of a field. rustc has a lint against going through `Deref` from a raw pointer.
pub fn owner<T: Peel + ?Sized>(_: &T) -> Called<*mut T::Peeled, NameOf<T::Peeled>> {
    Called::NEW
}

pub fn place<T: ?Sized>(_: &T) -> *mut T {
    any()
}

pub fn name<T: ?Sized>(_: &T) -> Called<(), NameOf<T>> {
    Called::NEW
}

/// rustc coerces the argument to the type that is expected of the result.
pub fn coerced<T>(_: T) -> Called<T, NameOf<T>> {
    Called::NEW
}

pub fn layout<T: Data>(_: T) -> Called<T, LayoutOf<T>> {
    Called::NEW
}

pub fn made<T: Record>(_: T) -> Called<T, TypeOf<T>> {
    Called::NEW
}

pub fn repeat<T, const N: usize>(_: T, _: [(); N]) -> Called<[T; N], Size<N>> {
    Called::NEW
}

pub fn constructed<F, T: Record>(_: F, _: T) -> Called<T, ConstructorOf<T, F>> {
    Called::NEW
}

/// Has the method that a capitalised function has of its own.
pub trait Constructs: Sized {
    fn __called<F>(
        self,
        written: F,
        _arguments: impl Sized,
        result: Self,
    ) -> Called<(), ConstructorOf<Self, F>>
    where
        Self: Record,
    {
        constructed(written, result).retype()
    }
}

impl<T> Constructs for T {}

/// What a `for` loop runs over.
pub fn source<I: twins::IntoIterator>(_: I) -> Called<I, Drive<I>> {
    Called::NEW
}

pub fn format<T: Data, F: Fn(&T) -> String>(_: T, _: F) -> Called<(), Format<T, F>> {
    Called::NEW
}

/// The types of a function and of its twin.
pub struct Names<F, W>(Mark<(F, W)>);

pub fn names<F, W>(_: F, _: W) -> Names<F, W> {
    any()
}

pub fn checked<F, W, R, K, C>(_: Names<F, W>, _: Called<R, K, C>) -> Called<R, Checked<K, F, W>> {
    Called::NEW
}

/// Says that a function of this class returns `Written` where its twin returns `R`.
pub trait Agrees<Written, R> {}

impl<R> Agrees<R, R> for Plain {}
impl<R, const WRITES: bool> Agrees<R, R> for rivals::Sequence<WRITES> {}
impl<Written, R> Agrees<Written, R> for Opaque {}

pub fn alike<Written, R, K, C: Agrees<Written, R>>(_: Written, _: Called<R, K, C>) {}

pub fn same<T>(_: &T, _: &T) {}

pub fn unmarked<R>() -> Called<R, Unmarked> {
    Called::NEW
}

pub fn marked() -> Called<(), ()> {
    Called::NEW
}

pub fn identity<T>() -> Called<T, impl Known> {
    intrinsics::pun::__twin::<T, T>(any())
}

/// A kernel's twin and its parameters, as a list of pairs.
pub fn kernel<K: Known, P: Known>(_: Called<(), K>, _: P) -> Called<(), (K, P)> {
    Called::NEW
}

pub fn parameter<T: Parameter>() -> LayoutOf<T> {
    any()
}

pub fn closure_parameter<F, P: Portable<F>>(_: &P) -> (LayoutOf<P::Captures>, P::Twin) {
    any()
}

/// Declares the type that the target of a cast gives a literal of one kind, and those that give none.
macro_rules! hints {
    ($name:ident: $($target:ty => $literal:ty),*; $($other:ty)*) => {
        pub trait $name<L> {
            fn hint(literal: L) -> L {
                literal
            }
        }

        $(impl $name<$literal> for $target {})*
        $(impl<L> $name<L> for $other {})*
    };
}
hints! {
    IntegerHint: i8 => i8, i16 => i16, i32 => i32, i64 => i64, i128 => i128, isize => isize, char => u8,
    u8 => u8, u16 => u16, u32 => u32, u64 => u64, u128 => u128, usize => usize; f32 f64
}
hints!(FloatHint: f32 => f32, f64 => f64; i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
