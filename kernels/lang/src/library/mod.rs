//! The twins of the standard library's functions, written in the kernel language.
//!
//! `#[library]` makes a twin with no function beside it. The few that need the IR are [`intrinsics`].
//! Where a standard type has private fields, staging holds a tuple in its place, which
//! [`intrinsics::Parts`] names.
#![allow(
    missing_debug_implementations,
    reason = "no value of these types is ever seen"
)]
#![allow(refining_impl_trait, reason = "a native's fact has a name")]

mod adaptors;
pub(crate) mod approx;
mod arrays;
pub(crate) mod atomics;
mod builtins;
mod compare;
mod convert;
mod floats;
pub mod functions;
mod integers;
pub mod intrinsics;
pub(crate) mod iterate;
mod nesting;
mod operators;
mod option;
mod primitives;
mod ranges;
mod slices;
mod sources;
pub(crate) mod subgroups;
pub mod target;
mod tiles;
mod views;
pub(crate) mod wide;

pub(crate) use floats::float_remainder;
pub use primitives::{Numeric, Primitive};

/// The *mirrors* of the standard traits, which have the same names and hold the twins of their methods.
pub mod twins {
    pub use super::compare::{Ord, PartialEq, PartialOrd};
    pub use super::convert::{AsMut, AsRef, Clone, Default, From, Into, TryFrom, TryInto};
    pub use super::iterate::{
        DoubleEndedIterator, ExactSizeIterator, IntoIterator, Iterator, Product, Sum,
    };
    pub use super::operators::mirrors::*;
}

/// The traits with the twins of numbers' methods.
pub mod numbers {
    pub use super::floats::{FloatBounds, Floats, Halves, PrimitiveFloats, WideFloats};
    pub use super::integers::{Integers, PrimitiveIntegers, SignedIntegers, UnsignedIntegers};
    pub use super::primitives::{Bytes, Divisions, Magnitudes, Numbers, Signs};
}

/// The twins of inherent methods, and of the traits in the standard prelude.
pub(crate) mod prelude {
    pub use super::arrays::{ArrayMethods as _, GridMethods as _};
    pub use super::compare::OrderingMethods as _;
    pub use super::floats::{
        FloatBoundsOfReceiver as _, FloatsOfReceiver as _, HalvesOfReceiver as _,
    };
    pub use super::floats::{PrimitiveFloatsOfReceiver as _, WideFloatsOfReceiver as _};
    pub use super::integers::{IntegersOfReceiver as _, PrimitiveIntegersOfReceiver as _};
    pub use super::integers::{SignedIntegersOfReceiver as _, UnsignedIntegersOfReceiver as _};
    pub use super::nesting::PeekableMethods as _;
    pub use super::option::{BoolMethods as _, NestedOptions as _, OptionMethods as _};
    pub use super::option::{OptionsOfExclusive as _, OptionsOfShared as _, ResultMethods as _};
    pub use super::primitives::{BytesOfReceiver as _, DivisionsOfReceiver as _};
    pub use super::primitives::{
        MagnitudesOfReceiver as _, NumbersOfReceiver as _, SignsOfReceiver as _,
    };
    pub use super::ranges::{Bounded as _, InclusiveMethods as _, RangeMethods as _};
    pub use super::slices::{NestedSlices as _, SliceMethods as _, SliceOrders as _};
    pub use super::twins::{
        AsMut as _, AsRef as _, Clone as _, Default as _, From as _, Into as _,
    };
    pub use super::twins::{DoubleEndedIterator as _, ExactSizeIterator as _, IntoIterator as _};
    pub use super::twins::{Iterator as _, Ord as _, PartialEq as _, PartialOrd as _};
    pub use super::twins::{TryFrom as _, TryInto as _};
    pub use super::views::{ExactChunks as _, ExactChunksMut as _, IterMethods as _};
}

pub(crate) mod by_path {
    pub use super::numbers::{Bytes as _, Divisions as _, Floats as _, Halves as _, Integers as _};
    pub use super::numbers::{
        Magnitudes as _, Numbers as _, PrimitiveFloats as _, PrimitiveIntegers as _,
    };
    pub use super::numbers::{
        SignedIntegers as _, Signs as _, UnsignedIntegers as _, WideFloats as _,
    };
    pub use super::twins::{Add as _, BitAnd as _, BitOr as _, BitXor as _, Div as _, Mul as _};
    pub use super::twins::{Neg as _, Not as _, Rem as _, Sub as _};
}
