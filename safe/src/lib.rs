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
pub mod cuda;
pub mod dlpack;
#[cfg(feature = "hsa")]
pub mod hsa;
#[cfg(feature = "opencl")]
pub mod opencl;

mod args;
mod backend;
mod code;
mod device;
mod error;
mod exit;
mod fork;
mod graph;
mod grid;
mod lang;
mod launch;
mod memo;
mod memory;
mod module;
mod ownership;
mod queue;
mod strided;
mod sync;
mod transfer;

pub use args::{Args, Kernargs, KernelArg};
pub use bytemuck::{self, Pod, Zeroable};
pub use code::exports::*;
pub use device::{Device, DeviceKind, PciAddress, Properties, Runtime};
pub use error::{Error, ErrorKind, Result};
pub use graph::Graph;
pub use grid::{Extent, Grid};
pub use lang::exports::*;
pub use memory::{
    Buffer, HostGuard, HostGuardMut, PinnedBuffer, Pool, PoolStatistics, SharedBuffer, Slice,
    SliceMut, placement,
};
pub use module::{Kernel, Module};
pub use ownership::Ownership;
pub use queue::{Event, Priority, Queue, QueueOptions};
pub use strided::{BoxDestination, BoxSource, CopyPath, HostView, HostViewMut, View, ViewMut};
pub use transfer::Download;

/// Runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/kernels.md")]
struct Manual;
