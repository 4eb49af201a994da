//! The probes for operators, `[]` and `?`.
//!
//! Where an inherent method and a trait's have one name, rustc takes the first if its bounds hold. That
//! lets a ghost ask a question of its types.

use super::{Called, Known, Mark, Size, any};
use crate::data::Record;
use crate::library::twins;

macro_rules! probes {
    ($($name:ident $twin:ident($($operand:ident)?): $mirror:ident;)*) => {$(
        pub fn $name<A: twins::$mirror<$($operand)?>, $($operand)?>(_: &A $(, _: &$operand)?)
            -> Called<(), impl Known + use<A, $($operand)?>>
        {
            A::$twin(any() $(, any::<$operand>())?).retype()
        }
    )*};
}

probes! {
    neg __twin_neg(): Neg; not __twin_not(): Not;
    add __twin_add(B): Add; sub __twin_sub(B): Sub; mul __twin_mul(B): Mul; div __twin_div(B): Div;
    rem __twin_rem(B): Rem; shl __twin_shl(B): Shl; shr __twin_shr(B): Shr;
    bitand __twin_bitand(B): BitAnd; bitor __twin_bitor(B): BitOr; bitxor __twin_bitxor(B): BitXor;
}

macro_rules! methods {
    ($($twin:ident($($operand:ident)?): $mirror:ident;)*) => {$(
        fn $twin<$($operand)?>(&mut self $(, _: $operand)?)
            -> Called<<Self as std::ops::$mirror<$($operand)?>>::Output, impl Known>
        where
            Self: twins::$mirror<$($operand)?>,
        {
            <Self as twins::$mirror<$($operand)?>>::$twin(any() $(, any::<$operand>())?)
        }
    )*};
}

macro_rules! borrowing {
    ($($name:ident $twin:ident: $mirror:ident $(+ ?$sized:ident)?;)*) => {$(
        pub fn $name<'a, A: twins::$mirror<B> + ?Sized + 'a, B: 'a $(+ ?$sized)?>(_: &'a A, _: &'a B)
            -> Called<(), impl Known>
        {
            A::$twin(any(), any()).retype()
        }
    )*};
}

borrowing! {
    add_assign __twin_add_assign: AddAssign; sub_assign __twin_sub_assign: SubAssign;
    mul_assign __twin_mul_assign: MulAssign; div_assign __twin_div_assign: DivAssign;
    rem_assign __twin_rem_assign: RemAssign; shl_assign __twin_shl_assign: ShlAssign;
    shr_assign __twin_shr_assign: ShrAssign; bitand_assign __twin_bitand_assign: BitAndAssign;
    bitor_assign __twin_bitor_assign: BitOrAssign; bitxor_assign __twin_bitxor_assign: BitXorAssign;
    eq __twin_eq: PartialEq + ?Sized; ne __twin_ne: PartialEq + ?Sized;
    lt __twin_lt: PartialOrd + ?Sized; le __twin_le: PartialOrd + ?Sized;
    gt __twin_gt: PartialOrd + ?Sized; ge __twin_ge: PartialOrd + ?Sized;
}

/// The operators as methods of users' types. Their traits may not be in scope, so these take `&mut self`,
/// which lets any other method of the name come first.
pub trait OperatorMethods: Record + Sized {
    methods! {
        __twin_neg(): Neg; __twin_not(): Not;
        __twin_add(B): Add; __twin_sub(B): Sub; __twin_mul(B): Mul;
        __twin_div(B): Div; __twin_rem(B): Rem; __twin_shl(B): Shl;
        __twin_shr(B): Shr; __twin_bitand(B): BitAnd;
        __twin_bitor(B): BitOr; __twin_bitxor(B): BitXor;
    }
}

impl<T: Record> OperatorMethods for T {}

/// The sides of `+=` and its kin. Rust evaluates the right one first only if both are written as
/// primitive types, and not as generic ones.
pub struct Sides<A: ?Sized, B>(Mark<A>, Mark<B>);

pub trait Builtin {}

macro_rules! builtin {
    ($($ty:ty)*) => {$(impl Builtin for $ty {})*};
}
builtin!(bool f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<A: ?Sized, B> Sides<A, B> {
    pub fn of(_: &A, _: &B) -> Self {
        any()
    }
}

impl<A: Builtin, B: Builtin> Sides<A, B> {
    pub fn __order(self) -> Called<(), ()> {
        Called::NEW
    }
}

pub trait LeftFirst: Sized {
    fn __order(self) -> Called<(), Size<0>> {
        Called::NEW
    }
}

impl<A: ?Sized, B> LeftFirst for Sides<A, B> {}

/// Finds what `[]` applies to, behind any references.
pub trait Indexing<I> {
    fn __indexed(&self, _: I) -> Indexed<'_, Self, I> {
        any()
    }
}

impl<T: twins::Index<I> + ?Sized, I> Indexing<I> for T {}

pub struct Indexed<'a, T: ?Sized, I>(Mark<&'a T>, Mark<I>);

impl<'a, T: twins::IndexMut<I, Output: 'a> + ?Sized, I> Indexed<'a, T, I> {
    pub fn __both(self) -> Called<*mut T::Output, impl Known> {
        both(T::__twin_index(any::<&'a T>(), any()), T::__twin_index_mut(any::<&'a mut T>(), any()))
    }
}

pub trait OnlyReads<T: ?Sized>: Sized {
    fn __both(self) -> Called<*mut T, impl Known>;
}

impl<'a, T: twins::Index<I, Output: 'a> + ?Sized, I> OnlyReads<T::Output> for Indexed<'a, T, I> {
    fn __both(self) -> Called<*mut T::Output, impl Known> {
        both(T::__twin_index(any::<&'a T>(), any()), super::unmarked::<()>())
    }
}

fn both<A, B, R, K, L>(_: Called<A, K>, _: Called<B, L>) -> Called<R, (K, L)> {
    Called::NEW
}

/// `?` on a `V` in a function that returns `R`.
pub struct Attempt<V, R>(Mark<(V, R)>);

impl<V, R> Attempt<V, R> {
    pub fn of(_: &V, _: &R) -> Self {
        any()
    }
}

impl<T, U> Attempt<Option<T>, Option<U>> {
    pub fn __convert(self) -> Called<(), ()> {
        Called::NEW
    }
}

impl<T, U, E> Attempt<Result<T, E>, Result<U, E>> {
    pub fn __convert(self) -> Called<(), ()> {
        Called::NEW
    }
}

pub trait Converts<E, F>: Sized {
    fn __convert(self) -> Called<(), impl Known>
    where
        F: twins::From<E>,
    {
        F::__twin_from(any()).retype()
    }
}

impl<T, U, E, F> Converts<E, F> for Attempt<Result<T, E>, Result<U, F>> {}
