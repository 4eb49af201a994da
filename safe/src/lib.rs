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
#![cfg_attr(
    not(all(feature = "cuda", feature = "hsa", feature = "opencl")),
    allow(dead_code, reason = "each back end uses a part of their interface")
)]

extern crate self as kernarg;

#[cfg(feature = "cuda")]
#[doc(inline)]
pub use kernarg_cuda as cuda;
pub mod dlpack;
#[cfg(feature = "hsa")]
#[doc(inline)]
pub use kernarg_hsa as hsa;
#[cfg(feature = "opencl")]
#[doc(inline)]
pub use kernarg_opencl as opencl;

mod args;
mod code;
mod cpu;
mod device;
mod graph;
mod grid;
mod interop;
mod lang;
mod launch;
mod memo;
mod memory;
mod module;
mod queue;
mod strided;
mod transfer;

pub use args::{Args, Kernargs, KernelArg};
pub use bytemuck::{self, Pod, Zeroable};
pub use code::exports::*;
pub use device::{Device, Properties, Runtime};
pub use graph::Graph;
pub use grid::{Extent, Grid};
pub use kernarg_hal::{
    DeviceKind, Error, ErrorKind, Ownership, PciAddress, Priority, QueueOptions, Result,
};
pub use lang::exports::*;
pub use memory::{
    Buffer, HostGuard, HostGuardMut, PinnedBuffer, Pool, PoolStatistics, SharedBuffer, Slice,
    SliceMut, placement,
};
pub use module::{Kernel, Module};
pub use queue::{Event, Queue};
pub use strided::{BoxDestination, BoxSource, CopyPath, HostView, HostViewMut, View, ViewMut};
pub use transfer::Download;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/kernels.md")]
struct Manual;
