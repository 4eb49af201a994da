//! What a kernel finds when it calls a function that is not marked `#[device]`.
#![allow(non_camel_case_types, reason = "each has a function's name")]

use std::any::type_name_of_val;
use std::future::{Ready, ready};

use super::host::{Item, Step};
use super::stage::{Val, constant};

/// What generated code finds in place of the type that `#[device]` declares under a function's name.
pub type PlainFunction = Missing<()>;

#[derive(Debug)]
pub struct Missing<T>(T);

/// Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, because it is not marked `#[device]`",
    label = "not a `#[device]` function",
    note = "a kernel can call `#[device]` functions, `kernarg::builtins` and the methods of numbers"
)]
pub trait DeviceFunction {}

impl<T> Missing<T>
where
    Self: DeviceFunction,
{
    pub fn __ir() {}
    pub fn __host() {}
}

macro_rules! size_queries {
    ($($name:ident)*) => {
        $(
            /// The copies of the standard library's function.
            #[derive(Debug)]
            pub enum $name {}

            impl $name {
                pub fn __ir<T>() -> Val<usize> {
                    constant(std::mem::$name::<T>())
                }

                #[inline(always)]
                pub fn __host<T>(_: Item) -> Ready<Step<usize>> {
                    ready(Ok(std::mem::$name::<T>()))
                }
            }
        )*

        fn is_size_query(copy: &str, function: &str) -> bool {
            $(
                path(copy) == path(type_name_of_val(&$name::__ir::<()>))
                    && function == path(type_name_of_val(&std::mem::$name::<()>))
            )||*
        }
    };
}
size_queries!(align_of size_of);

/// Whether the function with the type name `copy` is the staged copy of the one named `function`.
///
/// A function and the type that holds its copies are in different namespaces, so a plain function
/// can hide the one and leave the other. The type of a function has no name that a bound could use,
/// which leaves only their paths to compare.
pub(super) fn is_copy_of(copy: &str, function: &str) -> bool {
    let function = path(function);
    // The copy of a builtin is `module::<impl path>::__ir`.
    let is_ours = copy.starts_with(concat!(env!("CARGO_CRATE_NAME"), "::"));
    let is_builtin = is_ours && copy.contains(&format!(" {function}>"));
    is_builtin
        || path(copy).strip_suffix("::__ir") == Some(&function)
        || is_size_query(copy, &function)
}

/// A type name without its generic arguments, or parts such as `{{closure}}`.
fn path(name: &str) -> String {
    let mut depth = 0;
    let outside = String::from_iter(name.replace("->", "").chars().filter(|&c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && c != '>'
    }));
    Vec::from_iter(outside.split("::").filter(|part| !part.starts_with('{'))).join("::")
}
