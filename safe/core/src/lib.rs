//! One safe API over CUDA, HSA and OpenCL, for kernels that are written in other languages.
//!
//! This is `kernarg` without `#[kernel]`, and so without its compiler and procedural macros. It has
//! the same features, and each item has the same path: where an example says `kernarg::`, write
//! `kernarg_core::`. The types are the same too, so a library on this crate serves programs on
//! either. It needs no SDK to build, and finds whichever runtime the machine has.
//!
//! ```no_run
//! use kernarg_core::{Code, Device, Grid};
//!
//! let code = Code::from_file("scale.ptx")?;
//! let device = Device::best_for(&code)?;
//! let (queue, scale) = (device.queue()?, device.load(&code)?.kernel("scale")?);
//! let mut y = queue.upload(&[1.0f32; 1024])?;
//! // SAFETY: the kernel multiplies each of the first 1024 elements.
//! unsafe { queue.launch(&scale, Grid::items(1024), (0.5f32, &mut y, 1024u32))? };
//! assert_eq!(queue.download(&y)?, [0.5; 1024]);
//! # Ok::<(), kernarg_core::Error>(())
//! ```
//!
//! For the quickest build, turn the default features off and name one runtime, such as `cuda`. The
//! feature `nvcc` then lets nvcc compile CUDA C where NVRTC is absent or refuses it, and `demangle`
//! finds the instances of templates by name.
//!
//! Start at [`Device`], [`Queue`], [`Buffer`] and [`Code`]. The derive for [`KernelArg`] is in
//! `kernarg`, and those for [`Pod`] and [`Zeroable`] come with `bytemuck`'s feature `derive`.
//! Only `kernarg` re-exports that crate.
#![cfg_attr(
    not(feature = "default"),
    allow(dead_code, reason = "the handles of each runtime need other helpers")
)]

#[doc(hidden)]
#[path = "internal.rs"]
pub mod __internal;
pub mod dlpack;
pub mod images;

mod args;
mod code;
mod cpu;
#[cfg(feature = "demangle")]
mod demangle;
mod device;
mod globals;
mod graph;
mod grid;
mod interop;
mod launch;
mod memo;
mod memory;
mod module;
mod queue;
mod resources;
mod strided;
mod tables;
mod trace;
mod transfer;
mod tune;
mod workers;

pub use args::{Aliased, Args, ByValue, Kernargs, KernelArg, LocalMemory};
pub use bytemuck::{Pod, Zeroable};
pub use code::exports::*;
pub use device::{Device, Properties, Runtime};
pub use graph::Graph;
pub use grid::{Extent, Grid};
#[cfg(feature = "cuda")]
#[doc(inline)]
pub use kernarg_cuda as cuda;
pub use kernarg_hal::{
    DeviceKind, Error, ErrorKind, Ownership, PciAddress, Priority, QueueOptions, Result,
};
#[cfg(feature = "hsa")]
#[doc(inline)]
pub use kernarg_hsa as hsa;
#[cfg(feature = "opencl")]
#[doc(inline)]
pub use kernarg_opencl as opencl;
pub use memory::{
    Buffer, HostGuard, HostGuardMut, PinnedBuffer, Pool, PoolStatistics, SharedBuffer, Slice,
    SliceMut, placement,
};
pub use module::{Kernel, Module};
pub use queue::{Event, Queue};
pub use resources::Resources;
pub use strided::{BoxDestination, BoxSource, CopyPath, HostView, HostViewMut, View, ViewMut};
pub use trace::TraceRange;
pub use transfer::Download;
pub use tune::Candidate;
