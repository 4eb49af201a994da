//! The layouts of the standard library's types, but for the scalars.

use std::marker::PhantomData;
use std::mem::offset_of;
use std::ops::{Range, RangeFrom, RangeTo, RangeToInclusive};

use kernarg_compiler as ir;
use kernarg_macros::library;

use super::{Data, Field, Layout, Leaf, Record, Shape, Type, Value};
use crate::sequence::Array;
use crate::twin::Peel;

#[library(std::option)]
#[derive(Clone, Default, PartialEq, PartialOrd, Ord)]
enum Option<T> {
    #[default]
    None,
    Some(T),
}

#[library(std::result)]
#[derive(Clone, PartialEq, PartialOrd, Ord)]
enum Result<T, E> {
    Ok(T),
    Err(E),
}

#[library(std::cmp)]
#[derive(Clone, PartialEq, PartialOrd, Ord)]
#[repr(i8)]
enum Ordering {
    Less = -1,
    Equal = 0,
    Greater = 1,
}

#[library(std::convert)]
#[derive(Clone, PartialEq)]
enum Infallible {}

#[library(std::cmp)]
#[derive(Clone, Default, PartialEq)]
struct Reverse<T>(T);

#[library(std::num)]
#[derive(Clone, Default, PartialEq, PartialOrd, Ord)]
struct Wrapping<T>(T);

macro_rules! layouts {
    ($([$($generics:tt)*] $ty:ty = $layout:expr;)*) => {$(
        // SAFETY: the layout is made from the type.
        unsafe impl<$($generics)*> Data for $ty {
            const LAYOUT: Layout = $layout;
        }
    )*};
}

layouts! {
    [T: Data, const N: usize] [T; N] = Layout::of::<Self>(Shape::Array(&T::LAYOUT, N));
    [T: Data + ?Sized] &T = Layout::of::<Self>(Shape::Reference(&T::LAYOUT, false));
    [T: Data + ?Sized] &mut T = Layout::of::<Self>(Shape::Reference(&T::LAYOUT, true));
    [T: Data] [T] = Layout::of::<()>(Shape::Slice(&T::LAYOUT));
    [T: Data, const N: usize] Array<T, N> = Layout::of::<()>(Shape::Strided(&T::LAYOUT, N));
    [] str = Layout::of::<()>(Shape::Text);
    [T: ?Sized] PhantomData<T> = Layout::of::<Self>(Shape::Struct(None, &[]));
    [] std::num::TryFromIntError = Layout::of::<Self>(Shape::Opaque);
    [] std::array::TryFromSliceError = Layout::of::<Self>(Shape::Opaque);
    [] char = Layout::of::<Self>(Shape::Scalar(Leaf { is_char: true, ..Leaf::of(ir::Type::U32) }));
    [] u128 = Layout::of_struct::<Self>(HALVES);
    [] i128 = Layout::of_struct::<Self>(HALVES);
}

const HALVES: &[Field] = &[Field::new::<u64>("0", 0), Field::new::<u64>("1", 8)];

macro_rules! wide {
    ($($ty:ident $signed:literal),*) => {$(
        // SAFETY: it is two halves, the lower first.
        unsafe impl Record for $ty {
            const TYPE: &'static Type = &Type { wide: Some($signed), ..Type::new::<Self>(&[], true, false, false) };
        }
    )*};
}
wide!(u128 false, i128 true);

macro_rules! values {
    ($([$($generics:tt)*] $ty:ty;)*) => {$(
        // SAFETY: it holds no reference.
        unsafe impl<$($generics)*> Value for $ty {}
    )*};
}

values! {
    [T: Value, const N: usize] [T; N];
    [T: Send + Sync + ?Sized + 'static] PhantomData<T>;
    [] char;
    [] u128;
    [] i128;
}

macro_rules! ranges {
    ($($range:ident $($end:ident)*,)*) => {$(
        layouts! {
            [T: Data] $range<T> = Layout::of::<Self>(Shape::Struct(None, &[
                $(Field::new::<T>(stringify!($end), offset_of!(Self, $end))),*
            ]));
        }

        impl<T> Peel for $range<T> {
            type Peeled = Self;
        }
    )*};
}
ranges!(Range start end, RangeFrom start, RangeTo end, RangeToInclusive end,);

macro_rules! tuples {
    ($(($($name:ident $index:tt),*))*) => {$(
        layouts! {
            [$($name: Data),*] ($($name,)*) = Layout::of::<Self>(Shape::Struct(None, &[
                $(Field::new::<$name>(stringify!($index), offset_of!(Self, $index))),*
            ]));
        }
        values!([$($name: Value),*] ($($name,)*););

        impl<$($name),*> Peel for ($($name,)*) {
            type Peeled = Self;
        }
    )*};
}
tuples! {
    ()
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10, L 11)
}
