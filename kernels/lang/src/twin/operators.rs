//! The probes for operators, `[]` and `?`.
//!
//! Where an inherent method and a trait's have one name, rustc takes the first if its bounds hold. That
//! lets a ghost ask a question of its types.

use super::probes::facts;
use super::{Called, Fact, Known, Mark, Size, Unmarked, any, fact_of};
use crate::data::Record;
use crate::library::twins;

/// Declares each probe together with the type that stands for its fact.
macro_rules! probes {
    ($($name:ident $twin:ident($($operand:ident $(: ?$sized:ident)?)?): $mirror:ident $(+ ?$left:ident)?;)*) => {$(
        #[allow(non_camel_case_types, reason = "it has its probe's name")]
        pub struct $name<A: ?Sized, $($operand: ?Sized)?> {
            _operands: (Mark<A>, $(Mark<$operand>)?),
        }

        impl<A: twins::$mirror<$($operand)?> $(+ ?$left)?, $($operand $(: ?$sized)?)?> Known for $name<A, $($operand)?> {
            const FACT: Fact = fact_of(|| A::$twin(any() $(, probes!(@any $operand))?));
        }

        pub fn $name<A: twins::$mirror<$($operand)?> $(+ ?$left)?, $($operand $(: ?$sized)?)?>(_: &A $(, _: &$operand)?)
            -> Called<(), $name<A, $($operand)?>>
        {
            Called::NEW
        }
    )*};
    (@any $operand:ident) => { any() };
}

probes! {
    neg __twin_neg(): Neg; not __twin_not(): Not;
    add __twin_add(B): Add; sub __twin_sub(B): Sub; mul __twin_mul(B): Mul; div __twin_div(B): Div;
    rem __twin_rem(B): Rem; shl __twin_shl(B): Shl; shr __twin_shr(B): Shr;
    bitand __twin_bitand(B): BitAnd; bitor __twin_bitor(B): BitOr; bitxor __twin_bitxor(B): BitXor;
    add_assign __twin_add_assign(B): AddAssign; sub_assign __twin_sub_assign(B): SubAssign;
    mul_assign __twin_mul_assign(B): MulAssign; div_assign __twin_div_assign(B): DivAssign;
    rem_assign __twin_rem_assign(B): RemAssign; shl_assign __twin_shl_assign(B): ShlAssign;
    shr_assign __twin_shr_assign(B): ShrAssign; bitand_assign __twin_bitand_assign(B): BitAndAssign;
    bitor_assign __twin_bitor_assign(B): BitOrAssign; bitxor_assign __twin_bitxor_assign(B): BitXorAssign;
    eq __twin_eq(B: ?Sized): PartialEq + ?Sized; ne __twin_ne(B: ?Sized): PartialEq + ?Sized;
    lt __twin_lt(B: ?Sized): PartialOrd + ?Sized; le __twin_le(B: ?Sized): PartialOrd + ?Sized;
    gt __twin_gt(B: ?Sized): PartialOrd + ?Sized; ge __twin_ge(B: ?Sized): PartialOrd + ?Sized;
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
    fn __indexed(&self, _: I) -> Indexed<Self, I> {
        any()
    }
}

impl<T: twins::Index<I> + ?Sized, I> Indexing<I> for T {}

pub struct Indexed<T: ?Sized, I>(Mark<T>, Mark<I>);

facts! {
    Reading[T, I] where [T: twins::Index<I> + ?Sized, I] = fact_of(|| T::__twin_index(any(), any()));
    Writing[T, I] where [T: twins::IndexMut<I> + ?Sized, I] = fact_of(|| T::__twin_index_mut(any(), any()));
}

impl<T: twins::IndexMut<I> + ?Sized, I> Indexed<T, I> {
    pub fn __both(self) -> Called<*mut T::Output, Both<T, I>> {
        Called::NEW
    }
}

type Both<T, I> = (Reading<T, I>, Writing<T, I>);

pub trait OnlyReads<T: twins::Index<I> + ?Sized, I>: Sized {
    fn __both(self) -> Called<*mut T::Output, (Reading<T, I>, Unmarked)> {
        Called::NEW
    }
}

impl<T: twins::Index<I> + ?Sized, I> OnlyReads<T, I> for Indexed<T, I> {}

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
