//! Kernels written in Rust: the run-time half of `#[kernel]`.
//!
//! The macro keeps a function as written and adds two copies. One calls [`stage`] and so builds the
//! IR, from which come PTX and OpenCL C. The other calls [`host`], and is what the `cpu` device runs.
#![allow(
    missing_docs,
    reason = "generated code needs many items that users never see"
)]

mod argument;
pub mod builtins;
mod c_layout;
mod compiled;
mod definition;
mod export;
mod fault;
pub mod function;
mod grid;
pub mod host;
mod launch;
#[allow(dead_code, reason = "only the staged and host copies are called")]
mod library;
mod limits;
#[allow(dead_code, reason = "only the staged and host copies are called")]
mod math;
mod methods;
mod number;
mod operators;
mod pack;
mod parameter;
pub mod rivals;
mod scalar;
mod sequence;
pub mod stage;
mod tables;
mod value;
pub mod written;

pub(crate) use fault::{describe_fault, record_of};

/// What the crate's root exports.
pub(crate) mod exports {
    /// Lets a struct be passed by value to foreign code, laid out as C lays out the same fields.
    ///
    /// Its fields are [`KernelArg`](trait@crate::KernelArg)s. A slice or a borrowed buffer becomes a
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
    /// Lets kernels call a function, or hold a struct.
    ///
    /// The function is written in the language of [`#[kernel]`](macro@kernel), and stays callable
    /// as plain Rust. The struct must be `Copy`, and its fields [`Value`](builtins::Value)s; to be
    /// an element of a slice it must also be [`Pod`](crate::Pod).
    ///
    /// ```
    /// #[kernarg::device]
    /// #[derive(Clone, Copy)]
    /// struct Complex(f32, f32);
    ///
    /// #[kernarg::device]
    /// fn square(Complex(re, im): Complex) -> Complex {
    ///     Complex(re * re - im * im, 2.0 * re * im)
    /// }
    ///
    /// assert_eq!(square(Complex(0.0, 1.0)).0, -1.0);
    /// ```
    ///
    /// `#[device(crate = path)]` names this crate where it is renamed.
    ///
    pub use kernarg_macros::device;
    /// Makes a function a kernel, which runs on any device.
    ///
    /// It adds `name::launch(&queue, grid, arguments..)`, which runs the function once for each
    /// item of the grid, and `name::definition()`, which gives its [`Definition`]. A parameter
    /// `&[T]` takes what [`Reads`] lists, `&mut [T]` what [`Writes`] lists, and any other its value.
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
    /// The body is Rust without allocation, recursion, closures, enums or the standard library. It
    /// can call [`builtins`] and [`#[device]`](macro@device) functions, and computes as a release
    /// build does. An index out of range, a division by zero or a failed assertion is a
    /// [`KernelFault`](crate::ErrorKind::KernelFault) at the next wait or download. A race between
    /// items gives unspecified values, but no access outside the arguments. The manual's page
    /// `docs/kernels.md` has the whole language.
    ///
    /// | Option | Effect |
    /// |---|---|
    /// | `group_size = 256` or `= [16, 16]` | Every launch has groups of this size. |
    /// | `fast_math` | A device may fuse a multiplication and an addition. |
    /// | `crate = path` | Names this crate where it is renamed. |
    ///
    pub use kernarg_macros::kernel;

    pub use super::argument::{In, InOut, Out, Reads, Writes};
    pub use super::builtins;
    pub use super::definition::Definition;

    /// What generated code calls. It is no part of the API.
    #[doc(hidden)]
    pub mod __private {
        pub use crate::args::Packer;
        pub use crate::lang::argument::{by_value, reads, writes};
        pub use crate::lang::c_layout::CLayout;
        pub use crate::lang::definition::Define;

        pub use crate::lang::launch::launch;
        pub use crate::lang::parameter::{declare, pass};
        pub use crate::lang::sequence::AsSlice;
        pub use crate::lang::value::{Access, Field, Layout, Ref, Resolve, Value};
        pub use crate::lang::{host, stage};
    }
}
