//! The mirrors of the operators' traits, and their twins for primitive types.

use std::num::Wrapping;
use std::ops;

use kernarg_macros::library;

use super::intrinsics::{self, Applied};
use super::primitives::{Operand, Primitive};
use crate::twin::Called;

macro_rules! operators {
    (
        $($unary:ident $function:ident $twin:ident),*;
        $($binary:ident $method:ident $second:ident $assign:ident $update:ident),*
    ) => {
        pub mod mirrors {
            use super::*;

            $(mirror!($unary: ops::$unary { fn $function(self) -> Self::Output; });)*
            $(
                mirror!($binary[Rhs = Self]: ops::$binary<Rhs> { fn $method(self, other: Rhs) -> Self::Output; });
                mirror!($assign[Rhs = Self]: ops::$assign<Rhs> { fn $update(&mut self, other: Rhs); });
            )*
            mirror!(Index[I]: ops::Index<I> { fn index(&self, index: I) -> &Self::Output; });
            mirror!(IndexMut[I]: ops::IndexMut<I>, Index<I> { fn index_mut(&mut self, index: I) -> &mut Self::Output; });
        }

        $(
            #[diagnostic::do_not_recommend]
            impl<A: Operand + ops::$unary> mirrors::$unary for A {
                fn $twin(self) -> Called<A::Output, Applied<intrinsics::$function, ()>> {
                    Called::NEW
                }
            }
        )*
        $(
            #[diagnostic::do_not_recommend]
            impl<A: Operand + ops::$binary<B>, B: Operand> mirrors::$binary<B> for A {
                fn $second(self, _: B) -> Called<A::Output, Applied<intrinsics::$method, ()>> {
                    Called::NEW
                }
            }

            const _: () = {
                use ops::$assign as Written;

                #[library]
                #[diagnostic::do_not_recommend]
                impl<A: Primitive + Written<B>, B: Operand> $assign<B> for A {
                    fn $update(&mut self, other: B) {
                        *self = intrinsics::$method(*self, other);
                    }
                }
            };
        )*
    };
}

macro_rules! mirror {
    ($name:ident $([$($generics:tt)*])?: $($parent:path),* { $($method:tt)* }) => {
        #[library]
        #[diagnostic::on_unimplemented(
            message = "a kernel cannot apply this operator to `{Self}`",
            note = "mark the operator's `impl` block `#[device]`"
        )]
        pub trait $name $(<$($generics)*>)?: $($parent +)* { $($method)* }
    };
}

operators! {
    Neg neg __twin_neg, Not not __twin_not;
    Add add __twin_add AddAssign add_assign,
    Sub sub __twin_sub SubAssign sub_assign,
    Mul mul __twin_mul MulAssign mul_assign,
    Div div __twin_div DivAssign div_assign,
    Rem rem __twin_rem RemAssign rem_assign,
    Shl shl __twin_shl ShlAssign shl_assign,
    Shr shr __twin_shr ShrAssign shr_assign,
    BitAnd bitand __twin_bitand BitAndAssign bitand_assign,
    BitOr bitor __twin_bitor BitOrAssign bitor_assign,
    BitXor bitxor __twin_bitxor BitXorAssign bitxor_assign
}

/// The operators of `Wrapping`, but for division, which does not fault where a number's does.
macro_rules! wrapping {
    ($($binary:ident $method:ident $assign:ident $update:ident: $other:ty, |$it:ident| $number:expr;)*) => {$(
        const _: () = {
            use ops::{$assign as Updates, $binary as Gives};

            #[library]
            impl<T: Primitive> $binary<$other> for Wrapping<T> where Self: Gives<$other, Output = Self> {
                fn $method(self, $it: $other) -> Self { Wrapping(intrinsics::$method(self.0, $number)) }
            }

            #[library]
            impl<T: Primitive> $assign<$other> for Wrapping<T> where Self: Updates<$other> {
                fn $update(&mut self, $it: $other) { self.0 = intrinsics::$method(self.0, $number) }
            }
        };
    )*};
}

wrapping! {
    Add add AddAssign add_assign: Wrapping<T>, |it| it.0;
    Sub sub SubAssign sub_assign: Wrapping<T>, |it| it.0;
    Mul mul MulAssign mul_assign: Wrapping<T>, |it| it.0;
    BitAnd bitand BitAndAssign bitand_assign: Wrapping<T>, |it| it.0;
    BitOr bitor BitOrAssign bitor_assign: Wrapping<T>, |it| it.0;
    BitXor bitxor BitXorAssign bitxor_assign: Wrapping<T>, |it| it.0;
    Shl shl ShlAssign shl_assign: usize, |it| it;
    Shr shr ShrAssign shr_assign: usize, |it| it;
}
