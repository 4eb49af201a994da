//! The functions that staging implements itself.
#![allow(non_camel_case_types, reason = "each type holds a function's twin")]

use std::marker::PhantomData;
use std::rc::Rc;

use kernarg_compiler::{self as ir, Binary, Compare, Order, Unary};

use crate::data::Data;
use crate::sequence::Array;
use crate::stage::{Check, Flow, Native, Node, Place, Stage};
use crate::twin::{Fact, Known, LayoutOf, Size};

pub trait Intrinsic {
    const RUN: Native;
}

/// The intrinsic `I`, which knows `D` of its generic arguments.
pub struct Applied<I, D>(PhantomData<(I, D)>);

impl<I: Intrinsic, D: Known> Known for Applied<I, D> {
    const FACT: Fact = Fact::Native(I::RUN, &D::FACT);
}

/// Gives the types of these names twins that are intrinsics. The code has each argument as a node, and
/// after `knows`, a fact as its second parameter.
macro_rules! natives {
    ($(
        fn $name:ident[$($generics:tt)*]($($argument:ident: $ty:ty),*) -> $output:ty $(, knows $detail:ty)?
            = |$stage:pat_param $(, $fact:ident)?| $code:expr;
    )*) => {$(
        impl $name {
            #[doc(hidden)]
            #[allow(unused_parens)]
            pub fn __twin<$($generics)*>($(_: $ty),*)
                -> $crate::twin::Called<$output, $crate::library::intrinsics::Applied<Self, ($($detail)?)>>
            {
                $crate::twin::Called::NEW
            }
        }

        impl $crate::library::intrinsics::Intrinsic for $name {
            const RUN: $crate::stage::Native = |stage, arguments, _fact| match (arguments, stage) {
                ([$($argument),*], $stage) => {
                    $(let $fact = _fact;)?
                    $code
                }
                (_, stage) => stage.lost(),
            };
        }
    )*};
}
pub(super) use natives;

/// The same, and declares the types.
macro_rules! intrinsics {
    ($($(#[$doc:meta])* fn $name:ident $generics:tt $inputs:tt -> $output:ty $(, knows $detail:ty)? = |$($head:ident),*| $code:expr;)*) => {
        $($(#[$doc])* pub enum $name {})*
        natives!($(fn $name $generics $inputs -> $output $(, knows $detail)? = |$($head),*| $code;)*);
    };
}
pub(super) use intrinsics;

macro_rules! arithmetic {
    ($($unary:ident $first:ident),*; $($count:ident $counts:ident),*; $($binary:ident $second:ident),*; $($test:ident $third:ident),*) => {
        intrinsics! {
            $(fn $unary[T](a: T) -> T = |stage| stage.unary(Unary::$first, a);)*
            $(fn $count[T](a: T) -> u32 = |stage| stage.unary(Unary::$counts, a);)*
            $(fn $binary[T, U](a: T, b: U) -> T = |stage| stage.binary(Binary::$second, a, b);)*
            $(fn $test[T](a: T, b: T) -> bool = |stage| stage.compare_numbers(Compare::$third, a, b).map(Node::Scalar);)*
        }
    };
}

arithmetic! {
    neg Neg, not Not, abs Abs, reverse_bits ReverseBits, swap_bytes SwapBytes, sqrt Sqrt, floor Floor,
    ceil Ceil, trunc Trunc, round_ties_even RoundTiesEven;
    count_ones CountOnes, leading_zeros LeadingZeros, trailing_zeros TrailingZeros;
    add Add, sub Sub, mul Mul, mul_high MulHigh, div Div, rem Rem, bitand And, bitor Or, bitxor Xor,
    shl Shl, shr Shr, rotate_left RotateLeft, rotate_right RotateRight, min Min, max Max;
    eq Eq, ne Ne, lt Lt, le Le, gt Gt, ge Ge
}

/// A standard type with private fields, and the tuple that staging holds in its place.
pub trait Parts {
    type Parts;
}

macro_rules! parts {
    ($([$($generics:tt)*] $ty:ty = $parts:ty;)*) => {$(
        impl<$($generics)*> $crate::library::intrinsics::Parts for $ty {
            type Parts = $parts;
        }
    )*};
}
pub(super) use parts;

intrinsics! {
    /// Gives its argument another type.
    fn pun[T, U](a: T) -> U = |_stage| Ok(a.clone());
    fn join[T: Parts](a: T::Parts) -> T = |_stage| Ok(a.clone());
    fn split[T: Parts](a: T) -> T::Parts = |_stage| Ok(a.clone());
    fn view[T: Parts](a: &T) -> &T::Parts = |_stage| Ok(a.clone());
    fn open[T: Parts](a: &mut T) -> &mut T::Parts = |_stage| Ok(a.clone());
    /// Reads a value that need not be `Copy`.
    fn read[T](a: &T) -> T = |stage| stage.target(a).and_then(|place| stage.load(&place));
    fn clone[T](a: &T) -> T = |stage| {
        let node = stage.target(a).and_then(|place| stage.load(&place))?;
        stage.admit_clone(&node).map(|()| node)
    };
    /// A struct's is 0, and an enum's variants are in the order of their discriminants.
    fn rank[T](a: &T) -> u32 = |stage| stage.target(a).and_then(|place| stage.rank(&place)).map(Node::Scalar);
    fn fail[T](message: &str) -> T = |stage| {
        let message = stage.behind(message)?;
        stage.each_choice(&message, &mut |stage, message| match message {
            Place::Text(text) => stage.panic(text),
            _ => stage.lost(),
        })
    };
    /// Refuses the kernel, if this is staged.
    fn refuse[](why: &str) -> () = |stage| match stage.behind(why)? {
        Place::Text(why) => stage.refuse(why),
        _ => stage.lost(),
    };

    /// `a as T`, for any numbers.
    fn cast[T: Data, U](a: U) -> T, knows LayoutOf<T> = |stage, to| stage.cast(a, to);
    /// The same bits as a number of the same size.
    fn reinterpret[T: Data, U](a: U) -> T, knows LayoutOf<T> = |stage, to| stage.reinterpret(a, to);
    fn mul_add[T](a: T, b: T, c: T) -> T = |stage| {
        let (a, b, c) = (stage.scalar(a)?, stage.scalar(b)?, stage.scalar(c)?);
        Ok(Node::Scalar(stage.ir.mul_add(a, b, c)))
    };

    fn len[T](whole: &[T]) -> usize = |stage| {
        stage.behind(whole).and_then(|whole| stage.as_slice(&whole)).map(|(_, len)| Node::Scalar(len))
    };
    fn index[S: ?Sized, I, T](whole: &S, at: I) -> &T = |stage| indexed(stage, whole, at, Check::Always);
    fn index_unchecked[S: ?Sized, I, T](whole: &S, at: I) -> &T = |stage| indexed(stage, whole, at, Check::OnHost);
    /// An element that is known to be there. It is whichever kind of reference is wanted.
    fn element[T, R](whole: &[T], at: usize) -> R = |stage| indexed(stage, whole, at, Check::Never);
    fn cut[T](whole: &[T], start: usize, end: usize) -> &mut [T] = |stage| {
        let (whole, start, end) = (stage.behind(whole)?, stage.scalar(start)?, stage.scalar(end)?);
        stage.cut(&whole, start, end).map(Place::reference)
    };
    /// `count` elements that are known to be there.
    fn part[T, R](whole: &[T], start: usize, count: usize) -> R = |stage| {
        let (first, count) = (nth(stage, whole, start)?, stage.scalar(count)?);
        Ok(Place::Slice(Rc::new(first), count).reference())
    };
    /// The same as an array.
    fn window[T, const N: usize](whole: &[T], start: usize) -> &mut [T; N], knows Size<N> = |stage, count| {
        nth(stage, whole, start).and_then(|first| stage.window(&first, size(count))).map(Place::reference)
    };
    /// The same as `count` arrays.
    fn windows[T, const N: usize](whole: &[T], count: usize) -> &mut [[T; N]], knows Size<N> = |stage, each| {
        let first = stage.behind(whole).and_then(|whole| stage.as_slice(&whole))?.0;
        Ok(Place::Slice(Rc::new(stage.window(&first, size(each))?), stage.scalar(count)?).reference())
    };
    /// The elements of the arrays, of which there are `count` in all.
    fn flattened[T, const N: usize](whole: &[[T; N]], count: usize) -> &mut [T] = |stage| {
        let first = stage.behind(whole).and_then(|whole| stage.as_slice(&whole))?.0;
        Ok(Place::Slice(Rc::new(stage.as_slice(&first)?.0), stage.scalar(count)?).reference())
    };
    /// The length along an axis, which is a constant.
    fn extent[T, const N: usize, const AXIS: usize](whole: &Array<T, N>) -> usize, knows Size<AXIS> = |stage, axis| {
        let axes = stage.behind(whole).and_then(|whole| stage.as_strided(&whole))?.1;
        Ok(Node::Scalar(axes.get(size(axis)).map_or_else(|| stage.size(1), |axis| axis.0)))
    };
    /// It is whichever kind of reference is wanted.
    fn plane[T, R](whole: &Array<T, 3>, z: usize) -> R = |stage| {
        let (whole, z) = (stage.behind(whole)?, stage.scalar(z)?);
        stage.plane(&whole, z).map(Place::reference)
    };
    fn generate[T, const N: usize, F: FnMut(usize) -> T](make: &mut F) -> [T; N], knows Size<N> = |stage, count| {
        stage.generate(size(count), &mut |stage, index| stage.invoke(Place::Fixed(make.clone()), vec![Node::Scalar(index)]))
    };
    /// Calls `body` with each `step`th integer of a range, in the `Order` that has the number `ORDER`.
    fn stride[T, const ORDER: usize, F: FnMut(T)](start: T, end: T, inclusive: bool, step: usize, body: &mut F) -> (), knows Size<ORDER> = |stage, order| {
        let (start, end, inclusive) = (stage.scalar(start)?, stage.scalar(end)?, stage.scalar(inclusive)?);
        let (inclusive, step) = (stage.ir.as_constant(inclusive) == Some(1), Some(stage.scalar(step)?));
        let order = [Order::Up, Order::Down][size(order)];
        let range = ir::Range { start, end, inclusive, step, order };
        stage.count(range, &mut |stage, it| stage.invoke(Place::Fixed(body.clone()), vec![Node::Scalar(it)]).map(drop))?;
        Ok(Node::unit())
    };
}

pub(super) fn size(fact: &Fact) -> usize {
    match *fact {
        Fact::Size(size) => size,
        _ => 0,
    }
}

fn indexed(stage: &mut Stage, whole: &Node, at: &Node, check: Check) -> Flow<Node> {
    let whole = stage.behind(whole)?;
    stage.index(&whole, at, check).map(Place::reference)
}

fn nth(stage: &mut Stage, whole: &Node, at: &Node) -> Flow<Place> {
    indexed(stage, whole, at, Check::Never).and_then(|it| stage.target(&it))
}
