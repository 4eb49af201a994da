//! Support for checking that a function's two copies mean what the function as written means.
//!
//! Each copy contains the written body, in code that is type-checked and never runs. A [`Slot`] carries
//! an inferred type from there to the copy. The rest of this module makes that code fail to compile
//! where a name means an item of the user's, and not the one that the copy assumes. [`rivals`] does the
//! same for methods.

use std::fmt;
use std::marker::PhantomData;

pub use super::rivals;
use super::value::Pointer;

/// Stands for one type, which rustc infers.
pub struct Slot<T>(PhantomData<fn() -> T>);

impl<T> Slot<T> {
    pub const NEW: Self = Self(PhantomData);
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T> fmt::Debug for Slot<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Slot")
    }
}

#[inline(always)]
pub fn typed<T>(_: Slot<T>, value: T) -> T {
    value
}

#[inline(always)]
pub fn typed_ref<T>(_: Slot<T>, value: &T) -> &T {
    value
}

/// The types that rustc gives to literals in the operand of a cast to `Self`.
pub trait Hint {
    type Integer;
    type Float;
}

macro_rules! hints {
    ($($($ty:ty)* => $integer:ty, $float:ty;)*) => {$($(
        impl Hint for $ty {
            type Integer = $integer;
            type Float = $float;
        }
    )*)*};
}
hints! {
    i8 i16 i32 i64 isize u8 u16 u32 u64 usize => Self, f64;
    f32 f64 => i32, Self;
}

/// Gives rustc the type of a parameter.
pub fn borrowed<'a, P: Pointer>(_: P) -> &'a mut P::Target {
    unreachable!("the written code never runs")
}

#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, which is not the one that numbers have",
    note = "write it as a free `#[device]` function"
)]
pub trait Same<T> {}

#[diagnostic::do_not_recommend]
impl<T> Same<T> for T {}

pub fn same<F: Same<G>, G>(written: F, _known: G) -> F {
    written
}

/// What `panic!` gives.
#[derive(Debug)]
pub enum Panic {}

macro_rules! known_macros {
    ($($name:ident)*) => {
        /// The macros that kernels may use, but for `panic!`.
        pub mod macros {
            pub use std::{$($name),*};
        }

        /// Each of those under one name, for a call by a path.
        pub mod renamed {
            $(pub mod $name {
                pub use std::$name as __macro;
            })*
        }
    };
}
known_macros! {
    assert assert_eq assert_ne cfg column debug_assert debug_assert_eq debug_assert_ne eprint
    eprintln line matches print println todo unimplemented unreachable
}

/// The traits that a path such as `<T as Number>::abs` may name.
pub mod bounds {
    pub use std::cmp::Ord;

    pub use crate::builtins::{Float, Integer, Number};
}

/// With these in scope, a call to a user's method that takes a number by value is ambiguous.
pub mod traits {
    pub use crate::builtins::{Float as _, Integer as _, Number as _};
}
