//! One safe API over CUDA, HSA and OpenCL, with kernels written in Rust.
#![allow(dead_code, unused_imports, unused_macros)]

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
mod fork;
mod graph;
mod grid;
mod lang;
mod launch;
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
