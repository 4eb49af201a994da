//! The CUDA driver API and NVRTC, in CUDA's own words.
//!
//! This is the module `kernarg::cuda`, and also the crate `kernarg-cuda`, which builds much sooner
//! when nothing portable is needed. With that crate, write `kernarg_cuda::` for `kernarg::cuda::`.
//!
//! These wrappers own their handles and check what they are given, but track no use of memory.
//! So asynchronous copies and launches are `unsafe`; the portable API makes them safe. Every
//! handle keeps its [`Context`] alive, is `Send + Sync`, and leaves the calling thread's current
//! context as it was. Drivers from 11.0 on work, and what a driver is too old for is an
//! [`Unsupported`](crate::ErrorKind::Unsupported) error.
//!
//! ```no_run
//! use kernarg::cuda::{Arg, Context, Device, DeviceMemory, LaunchConfig, Module, Stream, nvrtc};
//!
//! let context = Context::primary(Device::new(0)?)?;
//! let source = r#"extern "C" __global__ void scale(float a, float *x) { x[threadIdx.x] *= a; }"#;
//! let program = nvrtc::Program::compile("scale.cu", source, &[], &[])?;
//! let scale = Module::load(&context, program.ptx()?.as_bytes())?.function("scale")?;
//!
//! let x = DeviceMemory::from_slice(&context, &[1.0f32; 32])?;
//! let stream = Stream::new(&context)?;
//! let config = LaunchConfig::new([1, 1, 1], [32, 1, 1]);
//! // SAFETY: the arguments fit the kernel, and `x` outlives the wait below.
//! unsafe { stream.launch(&scale, &config, &[Arg::new(&2.0f32), x.arg()])? };
//! stream.synchronize()?;
//!
//! let mut result = [0.0; 32];
//! x.read(0, &mut result)?;
//! assert_eq!(result, [2.0; 32]);
//! # Ok::<(), kernarg::Error>(())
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
mod array;
mod capture;
mod context;
mod copy;
mod device;
mod event;
#[cfg(any(unix, windows))]
mod external;
mod function;
mod graph;
mod growable;
mod handle;
mod host_memory;
mod ipc;
mod jit;
mod launch;
mod linker;
mod memory;
mod module;
pub mod nvrtc;
mod status;
mod stream;
mod tensor_map;
mod texture;

pub use array::{Array, Texel};
pub use context::Context;
pub(crate) use context::WeakContext;
pub use copy::{Pattern, Pitched};
pub use device::{Device, driver_version};
pub use event::{Event, EventFlags};
#[cfg(any(unix, windows))]
pub use external::{
    ExternalBuffer, ExternalMemory, ExternalMemoryKind, ExternalSemaphore, ExternalSemaphoreKind,
};
pub use function::{Function, Occupancy};
pub use graph::{Graph, GraphExec, Node, Operation};
pub use growable::GrowableMemory;
pub use host_memory::{Advice, Location, ManagedMemory, PinnedMemory};
pub use ipc::{IpcEventHandle, IpcMemoryHandle};
pub use jit::JitOptions;
pub use kernarg_cuda_sys as sys;
pub use kernarg_hal::{Error, ErrorKind, Ownership, Result};
#[doc(inline)]
pub use kernarg_toolchain::Version;
pub use launch::{Arg, Arguments, LaunchConfig};
pub use linker::Linker;
pub use memory::DeviceMemory;
pub use module::Module;
pub(crate) use status::is;
pub use stream::Stream;
pub use tensor_map::{TensorElement, TensorMap, Tiling};
pub use texture::{Edge, Sampling, Texture};
