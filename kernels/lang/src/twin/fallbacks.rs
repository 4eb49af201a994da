//! What a ghost finds where there is no twin, and what tells a standard macro from a user's.

use super::Mark;

/// What a call finds in place of the type that `#[device]` declares under a function's name.
pub type PlainFunction = Missing<()>;

pub struct Missing<T>(Mark<T>);

/// Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, because it is not marked `#[device]`",
    label = "not a `#[device]` function",
    note = "of the standard library, a kernel has what `kernarg::builtins` lists"
)]
pub trait DeviceFunction {}

impl<T> Missing<T>
where
    Self: DeviceFunction,
{
    pub fn __twin() {}
}

/// The same for a path that is not called, and so may be a constant's.
pub struct PlainValue;

impl PlainValue {
    #[allow(non_upper_case_globals, reason = "it stands in for a function")]
    pub const __twin: Self = Self;
}

/// Nothing implements it. For a receiver with a lifetime, rustc shows only its name.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function of `{Self}`",
    label = "no `#[device]` function",
    note = "if it is yours, mark its `impl` block `#[device]`, and its trait too",
    note = "of the standard library, a kernel has what `kernarg::builtins` lists"
)]
pub trait HasThisMethodMarkedDevice {}

/// No closure can return it, so one that is declared to must diverge.
pub enum Panic {}

macro_rules! known_macros {
    ($($name:ident)*) => {
        /// The macros that kernels may use, but for `panic!` and those that are constants.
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
    assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne eprint eprintln matches
    print println todo unimplemented unreachable
}
