//! What a twin is made of. `docs/staging.md` tells how twins work.
//!
//! Everything here is a matter of types: the only functions that ever run are [`Slot::body`] and those
//! that a [`Fact`] points at.
#![allow(
    missing_debug_implementations,
    reason = "no value of these types is ever seen"
)]

mod fallbacks;
mod meaning;
pub mod operators;
mod probes;
pub mod rivals;

pub use std::format;
use std::marker::PhantomData;

pub use fallbacks::*;
pub use meaning::*;
pub use operators::{Attempt, Sides};
pub use probes::*;

use crate::data::{Layout, Type};
pub use crate::debug::{Shown, Stop, here, shown};
pub use crate::library::{functions, numbers};
use crate::stage::Native;

/// The traits that every ghost has in scope.
pub mod prelude {
    pub use super::meaning::{AsConstant as _, AsFunction as _, AsUnit as _, AsVariant as _};
    pub use super::operators::{Converts as _, Indexing as _, LeftFirst as _, OnlyReads as _};
    pub use super::rivals::Guilty as _;
    pub use super::{Constructs as _, Opens as _};
    pub use crate::library::prelude::*;
}

/// Those that the path of an associated function has too. Staging checks what such a path finds.
pub mod by_path {
    pub use crate::library::by_path::*;
}

/// What rustc knows of one place in one instance of a function.
#[derive(Clone, Copy)]
pub enum Fact {
    /// A function that does nothing, or none where one may be missing.
    Nothing,
    /// A part of a function's table.
    Page(&'static [Fact]),
    Several(&'static [Fact]),
    Size(usize),
    Name(Name),
    Layout(&'static Layout),
    Type(&'static Type),
    /// Shows its argument the value.
    Constant(&'static Layout, fn(&mut dyn FnMut(*const u8))),
    /// A struct or a variant with no fields. It gives the variant, or `None` if there are fields.
    Unit(&'static Type, fn() -> Option<usize>),
    /// A tuple struct or variant as a function.
    Constructor(&'static Type, Name),
    Twin(fn() -> Body),
    /// A function that staging implements itself, and what it knows of its generic arguments.
    Native(Native, &'static Fact),
    /// A twin that was found by a path, with the names of the written function and of the twin.
    Checked(&'static Fact, Name, Name),
    /// The twin of a method whose `impl` block is not marked.
    Unmarked,
    /// Makes a message of a list of references, which has this layout.
    Format(&'static Layout, unsafe fn(*const u8) -> String),
}

pub type Name = fn() -> &'static str;

/// An instance of a function, as staging reads it.
pub struct Body {
    /// A `kernarg_tree::Function`.
    pub(crate) tree: &'static [u8],
    pub(crate) facts: &'static Fact,
    /// The variables that the tree asks for.
    pub(crate) uses: &'static [usize],
    pub(crate) stop: Stop,
}

/// A type that stands for a fact.
pub trait Known {
    const FACT: Fact;
}

/// Invariant, and `Send` and `Copy` whatever it marks.
type Mark<T> = PhantomData<fn(&T) -> &T>;

/// What a twin or a probe gives: the type `R` of the expression, its fact `K`, and for a method, the
/// class `C` of its [`rivals`].
pub struct Called<R, K, C = Plain>(Mark<(Box<R>, K, C)>);

/// The class of most functions.
pub struct Plain;

/// The class of a function that returns an `impl Trait`, which is another type than its twin's.
pub struct Opaque;

impl<R, K, C> Called<R, K, C> {
    pub const NEW: Self = Self(PhantomData);

    /// As [`Slot::take`], and also gives what the method's rivals are tried on.
    pub fn note_in<X: ?Sized>(self, _: Slot<K>, _receiver: &X) -> (R, rivals::Suspect<C, X>) {
        any()
    }

    pub fn retype<S, D>(self) -> Called<S, K, D> {
        Called::NEW
    }
}

/// The fact of a function with no parameters that gives a `Called`.
pub(crate) const fn fact_of<R, K: Known, C>(_: impl FnOnce() -> Called<R, K, C> + Copy) -> Fact {
    K::FACT
}

/// The place of one fact in a ghost. Its type is inferred from the probe that it takes.
pub struct Slot<K>(Mark<K>);

impl<K> Clone for Slot<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Slot<K> {}

impl<K> Slot<K> {
    pub const NEW: Self = Self(PhantomData);

    pub fn note<R, C>(self, _: Called<R, K, C>) {}

    /// The value is a field, so that rustc may coerce it to the type that is expected.
    pub fn take<R, C>(self, _: Called<R, K, C>) -> (R,) {
        any()
    }

    /// Hands the expected type down to the probe's arguments instead.
    pub fn guide<R>(self, _: Called<R, K>) -> R {
        any()
    }

    pub fn holds(self, _: K) {}
}

impl<K: Known> Slot<K> {
    #[inline]
    pub fn body(self, tree: &'static [u8], uses: &'static [usize], stop: Stop) -> Body {
        let facts = &K::FACT;
        Body {
            tree,
            facts,
            uses,
            stop,
        }
    }
}

/// Stands in where a fact is not known. Its probe has reported that, and once is enough.
pub trait NoBody: Sized {
    fn body(self, _: &'static [u8], uses: &'static [usize], stop: Stop) -> Body {
        let (tree, facts) = (&[], &Fact::Nothing);
        Body {
            tree,
            facts,
            uses,
            stop,
        }
    }
}

impl<K> NoBody for Slot<K> {}

impl<K: Known> Known for Slot<K> {
    const FACT: Fact = K::FACT;
}

pub struct Page<T>(pub T);

macro_rules! pages {
    () => { pages!(@one); };
    ($first:ident $($rest:ident)*) => {
        pages!(@one $first $($rest)*);
        pages!($($rest)*);
    };
    (@one $($name:ident)*) => {
        impl<$($name: Known),*> Known for Page<($($name,)*)> {
            const FACT: Fact = Fact::Page(&[$($name::FACT),*]);
        }
    };
}
pages!(A B C D E F G H I J K L M N O P);

impl Known for () {
    const FACT: Fact = Fact::Nothing;
}

impl<A: Known, B: Known> Known for (A, B) {
    const FACT: Fact = Fact::Several(&[A::FACT, B::FACT]);
}

/// Gives a ghost the types of its function's parameters and result, which may have no names.
pub struct Signature<A, R>(Mark<(A, R)>);

impl<A, R> Signature<A, R> {
    pub fn arguments(&self) -> A {
        any()
    }

    pub fn returning(&self, _ghost: impl FnOnce() -> R) {}
}

/// Makes a twin's result from the closure `F`, which gives its [`Body`]. A closure's type says nothing of
/// its code, so the types of twins stay small however deep their calls go.
pub struct Definer<A, R, F>(Mark<(A, R, F)>);

impl<A, R, F> Definer<A, R, F> {
    pub fn of(_arguments: A) -> Self {
        Self(PhantomData)
    }

    pub fn called<C>(&self) -> Called<R, Self, C> {
        Called::NEW
    }

    pub fn define<C>(self, _: F) -> Called<R, Self, C>
    where
        F: Fn(Signature<A, R>) -> Body,
    {
        Called::NEW
    }
}

impl<A, R, F: Fn(Signature<A, R>) -> Body> Known for Definer<A, R, F> {
    const FACT: Fact = Fact::Twin(|| conjure::<F>()(Signature(PhantomData)));
}

/// A closure that captures nothing.
#[inline(always)]
fn conjure<'a, F>() -> &'a F {
    const {
        assert!(
            size_of::<F>() == 0,
            "a constant or a twin cannot use a variable"
        )
    };
    // SAFETY: it has no bytes, and the ghost has made a value of its type.
    unsafe { std::ptr::NonNull::dangling().as_ref() }
}

/// Holds what the function `__check` returns, which is a raw pointer unless its body has a type error.
///
/// To rustc a type with an error is `Send`. The gate is then of no type, nor is anything that passes it,
/// and a ghost in which nothing has a type adds no errors of its own.
pub struct Gate<T>(pub T);

impl<T: Send> Gate<T> {
    pub fn open<Unknown>(self) -> Unknown {
        any()
    }
}

pub trait Opens {
    fn open(&self) -> Open {
        Open
    }
}

impl<T> Opens for Gate<T> {}

#[derive(Clone, Copy)]
pub struct Open;

impl Open {
    pub fn pass<T>(self, value: T) -> T {
        value
    }
}

/// A value of any type, for a ghost.
pub fn any<T>() -> T {
    unreachable!("a ghost never runs")
}

pub trait Returns {
    type Output;
}

impl<T> Returns for fn() -> T {
    type Output = T;
}

/// `!`, which has no stable name.
pub type Never = <fn() -> ! as Returns>::Output;
