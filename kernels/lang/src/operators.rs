//! The operators, for the host version and for staged code.

/// Defines each function twice: with the first body over numbers in the module `host`, and with
/// the second over the IR's values in the module `stage`.
macro_rules! primitives {
    (
        $wrap:ident -> $result:ident;
        $(fn $name:ident<$($t:ident: $bound:ident),*>($($argument:ident: $ty:ty),*) -> $output:ty
            = $host:expr, |$ir:ident| $stage:expr;)*
    ) => {
        mod host_primitives {
            use super::*;
            $(
                #[inline(always)]
                pub fn $name<$($t: $bound),*>($($argument: $ty),*) -> $result<$output> {
                    $wrap($host)
                }
            )*
        }

        mod stage_primitives {
            use super::*;
            $(
                pub fn $name<$($t: $bound),*>($($argument: Val<$ty>),*) -> Val<$output> {
                    $(let $argument = $argument.value();)*
                    Val::scalar(|$ir| $stage)
                }
            )*
        }
    };
}
use std::convert::identity;

use kernarg_compiler::{Binary, Compare, Unary};
pub(super) use primitives;

use super::number::{Integer, Logic, Number};
use super::scalar::Scalar;
use super::stage::Val;

pub type Same<T> = T;

primitives! {
    identity -> Same;
    fn neg<T: Number>(a: T) -> T = a.negated(), |ir| ir.unary(Unary::Neg, a);
    fn not<T: Logic>(a: T) -> T = !a, |ir| ir.unary(Unary::Not, a);
    fn add<T: Number>(a: T, b: T) -> T = a.plus(b), |ir| ir.binary(Binary::Add, a, b);
    fn sub<T: Number>(a: T, b: T) -> T = a.minus(b), |ir| ir.binary(Binary::Sub, a, b);
    fn mul<T: Number>(a: T, b: T) -> T = a.times(b), |ir| ir.binary(Binary::Mul, a, b);
    fn and<T: Logic>(a: T, b: T) -> T = a & b, |ir| ir.binary(Binary::And, a, b);
    fn or<T: Logic>(a: T, b: T) -> T = a | b, |ir| ir.binary(Binary::Or, a, b);
    fn xor<T: Logic>(a: T, b: T) -> T = a ^ b, |ir| ir.binary(Binary::Xor, a, b);
    fn shl<T: Integer, N: Integer>(a: T, n: N) -> T
        = a.wrapping_shl(n.to_raw() as u32), |ir| ir.binary(Binary::Shl, a, n);
    fn shr<T: Integer, N: Integer>(a: T, n: N) -> T
        = a.wrapping_shr(n.to_raw() as u32), |ir| ir.binary(Binary::Shr, a, n);
    fn eq<T: Scalar>(a: T, b: T) -> bool = a == b, |ir| ir.compare(Compare::Eq, a, b);
    fn ne<T: Scalar>(a: T, b: T) -> bool = a != b, |ir| ir.compare(Compare::Ne, a, b);
    fn lt<T: Scalar>(a: T, b: T) -> bool = a < b, |ir| ir.compare(Compare::Lt, a, b);
    fn le<T: Scalar>(a: T, b: T) -> bool = a <= b, |ir| ir.compare(Compare::Le, a, b);
    fn gt<T: Scalar>(a: T, b: T) -> bool = a > b, |ir| ir.compare(Compare::Gt, a, b);
    fn ge<T: Scalar>(a: T, b: T) -> bool = a >= b, |ir| ir.compare(Compare::Ge, a, b);
}

pub mod host {
    use kernarg_compiler::Fault;

    pub use super::host_primitives::*;
    use super::*;
    use crate::host::{Step, Stop};

    #[inline(always)]
    #[track_caller]
    fn checked<T: Number>(result: Option<T>, divisor: T) -> Step<T> {
        match result {
            Some(result) => Ok(result),
            None if divisor == T::ZERO => Err(Stop::new(Fault::DivisionByZero, (0, 0))),
            None => Err(Stop::new(Fault::DivisionOverflow, (0, 0))),
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn div<T: Number>(a: T, b: T) -> Step<T> {
        checked(a.over(b), b)
    }

    #[inline(always)]
    #[track_caller]
    pub fn rem<T: Number>(a: T, b: T) -> Step<T> {
        checked(a.modulo(b), b)
    }
}

pub mod stage {
    pub use super::stage_primitives::*;
    use super::*;
    use crate::stage::{as_caller, here};

    #[track_caller]
    fn divide<T: Number>(op: Binary, a: Val<T>, b: Val<T>) -> Val<T> {
        let (a, b, at) = (a.value(), b.value(), here());
        Val::scalar(|ir| ir.divide(op, a, b, at))
    }

    #[track_caller]
    pub fn div<T: Number>(a: Val<T>, b: Val<T>) -> Val<T> {
        divide(Binary::Div, a, b)
    }

    #[track_caller]
    pub fn rem<T: Number>(a: Val<T>, b: Val<T>) -> Val<T> {
        match T::TYPE.is_float() {
            true => as_caller(|| crate::library::float_rem::__ir(a, b)),
            false => divide(Binary::Rem, a, b),
        }
    }
}
