//! One safe API over CUDA, HSA and OpenCL, with kernels written in Rust.
//!
//! It needs no SDK to build, and finds whichever runtime the machine has. With none, a
//! [`#[kernel]`](kernel) still runs, on the host's cores.
//!
//! ```
//! use kernarg::{Device, Grid, builtins::global_id, kernel};
//!
//! #[kernel]
//! fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
//!     let i = global_id(0);
//!     y[i] += a * x[i];
//! }
//!
//! let queue = Device::best()?.queue()?;
//! let x = queue.upload(&[1.0f32; 1024])?;
//! let mut y = queue.zeros::<f32>(1024)?;
//! saxpy::launch(&queue, Grid::items(1024), 2.0, &x, &mut y)?;
//! assert_eq!(queue.download(&y)?, [2.0; 1024]);
//! # Ok::<(), kernarg::Error>(())
//! ```
//!
//! Start at [`Device`], [`Queue`] and [`Buffer`]. [`Code`] brings in kernels written in other
//! languages. The modules `cuda`, `hsa` and `opencl`, each a default feature, wrap what only one
//! runtime has, and re-export its raw bindings as `sys`.
//!
//! A program that needs less builds sooner on one of this crate's layers: `kernarg-core` is all of
//! it but the kernels in Rust, and `kernarg-cuda`, `kernarg-hsa` and `kernarg-opencl` are those
//! three modules.

// If the core re-exported it, rustdoc would copy in all its pages, and the standard library's.
pub use bytemuck;
#[doc(inline)]
pub use kernarg_core::*;
#[doc(hidden)]
pub use kernarg_lang::__private;
#[doc(inline)]
pub use kernarg_lang::{
    Definition, Encoded, In, InOut, KernelArg, Out, Portable, Reads, Writes, builtins, closure,
    device, kernel,
};

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/graphs.md")]
#[doc = include_str!("../../docs/kernels.md")]
#[doc = include_str!("../../docs/fast-kernels.md")]
#[doc = include_str!("../../docs/profiling.md")]
struct Manual;
