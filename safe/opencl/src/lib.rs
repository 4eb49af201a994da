//! OpenCL in its own words, with every handle released on drop.
//!
//! This is the module `kernarg::opencl`, and also the crate `kernarg-opencl`, which builds much sooner
//! when nothing portable is needed. With that crate, write `kernarg_opencl::` for `kernarg::opencl::`.
//!
//! Each object keeps its context alive, so any drop order is right. Nothing here tracks what a
//! queue still uses, so commands that return before they have run are `unsafe`. A call that is
//! newer than the platform is an [`Unsupported`](crate::ErrorKind::Unsupported) error.
//!
//! ```
//! use kernarg::opencl::{Argument, Buffer, Context, Kernel, NdRange, Platform, Program, Queue};
//!
//! # fn main() -> kernarg::Result<()> {
//! # if Platform::all().is_err() { return Ok(()); }
//! let devices = Platform::all()?[0].devices()?;
//! let Some(device) = devices.first() else { return Ok(()) };
//! let context = Context::new(&[device.clone()])?;
//! let queue = Queue::new(&context, device, Default::default())?;
//!
//! let source = "kernel void twice(global int *data) { data[get_global_id(0)] *= 2; }";
//! let mut twice = Kernel::new(&Program::from_source(&context, source, "")?, "twice")?;
//! let buffer = Buffer::from_slice(&context, &[1, 2, 3])?;
//! // SAFETY: the kernel takes one buffer, which has an `int` for each item.
//! unsafe {
//!     twice.set(0, Argument::Memory(buffer.as_raw()))?;
//!     queue.launch(&twice, &NdRange::new([3]))?;
//! }
//! let mut result = [0; 3];
//! queue.read(&buffer, 0, &mut result)?;
//! assert_eq!(result, [2, 4, 6]);
//! # Ok(())
//! # }
//! ```
#![cfg_attr(
    not(feature = "adapter"),
    allow(
        dead_code,
        unused_imports,
        reason = "some items serve only the adapter"
    )
)]

#[cfg(feature = "adapter")]
#[doc(hidden)]
#[allow(
    missing_debug_implementations,
    reason = "only the portable API holds these"
)]
pub mod adapter;
mod call;
mod context;
mod device;
mod event;
mod handle;
mod image;
mod kernel;
mod memory;
mod module;
mod options;
mod platform;
mod queue;
mod sampler;
mod transfer;
mod turns;

pub use context::Context;
pub use device::{Device, Partition};
pub use event::{Event, Times, UserEvent};
pub use image::{Image, ImageShape};
pub use kernarg_hal::{Error, ErrorKind, Ownership, Priority, QueueOptions, Result};
pub use kernarg_opencl_sys as sys;
pub use kernel::{Argument, Kernel, NdRange, Parameter};
pub(crate) use memory::check_range;
pub use memory::{Buffer, MemoryModel, Svm};
pub use module::{CompiledObject, Program};
pub(crate) use platform::Implementation;
pub use platform::{Platform, Version};
pub use queue::Queue;
pub use sampler::{Addressing, Filter, Sampler};
pub use transfer::{Location, Strided};
