//! Kernels written in Rust: the run-time half of `#[kernel]`.
//!
//! This crate is a private part of `kernarg`, which pins its exact version and re-exports it.
//!
//! The macros give each function a *twin*, whose type leads to its syntax tree and to what rustc knows
//! of it. *Staging* walks that tree and builds the IR, which every device runs. `docs/staging.md` has more.
#![allow(
    missing_docs,
    reason = "generated code needs many items that users never see"
)]

// The macros name this crate so, in the maths library too.
extern crate self as kernarg;

mod argument;
pub mod builtins;
mod c_layout;
mod capabilities;
mod closure;
mod cpu;
mod data;
mod debug;
mod definition;
mod export;
mod fault;
mod launch;
#[doc(hidden)]
pub mod library;
mod limits;
mod math;
mod messages;
mod names;
mod number;
mod pack;
mod parameter;
mod resources;
mod scalar;
mod sequence;
mod stage;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod trial;
#[doc(hidden)]
pub mod twin;
mod variants;

/// Lets a struct be passed by value to foreign code, laid out as C lays out the same fields.
///
/// Its fields are [`KernelArg`](trait@kernarg_core::KernelArg)s. A slice or a borrowed buffer becomes a
/// pointer, and is ordered and kept alive like any other argument; in OpenCL C, declare such a
/// field `ulong` and cast it. `#[repr(align(n))]` counts, and padding is zero. For a
/// [`#[kernel]`](macro@kernel), mark the struct [`#[device]`](macro@device) instead.
///
/// ```
/// use kernarg::{KernelArg, SliceMut};
///
/// /// In CUDA C: `struct Scale { float factor; float *data; };`
/// #[derive(KernelArg)]
/// struct Scale<'a> {
///     factor: f32,
///     data: SliceMut<'a, f32>,
/// }
/// ```
///
/// `#[kernarg(crate = path)]` names this crate where it is renamed.
///
pub use kernarg_macros::KernelArg;
/// Lets kernels use a function, a struct, an enum, an `impl` block, a trait, or all that is in an inline
/// module.
///
/// The code is written in the language of [`#[kernel]`](macro@kernel), and stays plain Rust for the host.
/// On a type it stands above the derives, and a kernel then has its `Clone`, `Default`, `PartialEq`,
/// `PartialOrd` and `Ord`. A type that is a parameter must be `Copy`, and one that is an element of a slice
/// [`Pod`](kernarg_core::Pod) or [`Encoded`].
///
/// ```
/// use kernarg::device;
///
/// #[device]
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// struct Complex(f32, f32);
///
/// #[device]
/// impl std::ops::Mul for Complex {
///     type Output = Self;
///
///     fn mul(self, Self(re, im): Self) -> Self {
///         Self(self.0 * re - self.1 * im, self.0 * im + self.1 * re)
///     }
/// }
///
/// assert_eq!(Complex(0.0, 1.0) * Complex(0.0, 1.0), Complex(-1.0, 0.0));
/// ```
///
/// A struct with a lifetime gets a function `argument`, which takes a launch's argument for each field and
/// gives that for the struct. `#[device(unsized)]` lets a trait be implemented for slices, and no longer be
/// `dyn` on the host.
///
/// `#[device(crate = path)]` names this crate where it is renamed.
///
pub use kernarg_macros::device;
/// Makes a function a kernel, which runs on any device.
///
/// It adds `name::launch(&queue, grid, arguments..)`, which runs the function once for each
/// item of the grid, and `name::definition()`, which gives its [`Definition`].
///
/// ```
/// use kernarg::{Device, Grid, builtins::global_id, kernel};
///
/// #[kernel]
/// fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
///     let i = global_id(0);
///     y[i] += a * x[i];
/// }
///
/// let queue = Device::best()?.queue()?;
/// let (x, mut y) = (queue.upload(&[1.0f32; 64])?, queue.zeros::<f32>(64)?);
/// saxpy::launch(&queue, Grid::items(64), 2.0, &x, &mut y)?;
/// assert_eq!(queue.download(&y)?, [2.0; 64]);
/// # Ok::<(), kernarg::Error>(())
/// ```
///
/// The body is Rust without allocation, `dyn` or recursion. It can use what is marked
/// [`#[device]`](macro@device), closures, and the part of the standard library that [`builtins`] lists, and
/// it computes as a release build does. An index out of range, a division by zero or a panic is a
/// [`KernelFault`](kernarg_core::ErrorKind::KernelFault) at the next wait or download. A race between
/// items gives unspecified values, but no access outside the arguments.
///
/// | Parameter | Argument |
/// |---|---|
/// | A [`Value`](builtins::Value) | The value |
/// | `&[T]`, `&mut [T]`, or a reference to an [`Array`](builtins::Array) | What [`Reads`] or [`Writes`] lists |
/// | An `Option` of such a reference | `None`, `Some(&buffer)` or `Some(&mut buffer)`, or the same of a slice, a view or host data |
/// | A struct that holds references | `Struct::argument(..)`, with an argument for each field |
/// | `impl Fn(..)`, or a type with that bound | [`closure!`] |
///
/// The attribute takes these options:
///
/// | Option | Effect |
/// |---|---|
/// | `group_size = 256` or `= [16, 16]` | Every launch has groups of this size. |
/// | `resident_groups = 2` | With `group_size`, asks the compiler to use so few registers that this many groups, from 1 to 32, fit a compute unit at once. |
/// | `fast_math` | A device may fuse a multiplication and an addition. |
/// | `crate = path` | Names this crate where it is renamed. |
///
/// # Errors
/// `launch` compiles the kernel at its first use on a device, and fails with:
/// - `InvalidArgument`: the group size is zero or is not the kernel's `group_size`; the kernel has a
///   barrier, a subgroup function or a shared array, and the grid is not in whole groups of a named
///   size; or the grid has `shared_memory` and the kernel no [`shared_slice`](builtins::shared_slice()).
/// - `OutOfRange`: a group or its shared slice is larger than the device can run, or the number of items
///   overflows.
/// - `WrongDevice`: a buffer is of another device.
/// - `Unsupported`: the device lacks `f64` or enough shared memory, or cannot address a pinned buffer.
/// - `KernelFault`: an argument is [`Out`] or [`InOut`], so the launch waits, and a kernel faulted.
/// - Those of [`Definition::check`] and of [`Device::load`](kernarg_core::Device::load).
///
pub use kernarg_macros::kernel;

pub use crate::argument::{In, InOut, Out, Reads, Writes};
pub use crate::closure::Portable;
pub use crate::data::Encoded;
pub use crate::definition::Definition;

/// What generated code calls. It is no part of the API.
#[doc(hidden)]
pub mod __private {
    pub use kernarg_core::__internal::{Class, Packer};
    pub use kernarg_macros::closure as make_closure;

    pub use crate::argument::{Argument, Input, Loose, Output, Parts};
    pub use crate::argument::{by_value, kept, may_read, may_write, reads, writes};
    pub use crate::c_layout::CLayout;
    pub use crate::closure::{Portable, closure};
    pub use crate::data::{Data, Element, Enum, Field, Layout, Record, Type, Value, Variant};
    pub use crate::data::{
        Dropping, Encoding, Holds, NoDrop, NoEncoding, True, address, nth, read,
    };
    pub use crate::definition::Define;
    pub use crate::launch::launch;
    pub use crate::library::{intrinsics, twins};
    pub use crate::parameter::Parameter;
    pub use crate::twin::{self, rivals};
}
