//! RAII wrappers for the HSA runtime, in its own words.
//!
//! This is the module `kernarg::hsa`, and also the crate `kernarg-hsa`, which builds much sooner
//! when nothing portable is needed. With that crate, write `kernarg_hsa::` for `kernarg::hsa::`.
//!
//! Every handle keeps the [`Runtime`] alive, so any drop order is right. Nothing here tracks what
//! a GPU is doing, so dispatches and asynchronous copies are `unsafe`: whatever they name must
//! outlive them. The portable API does that tracking for you.
//!
//! # Faults
//!
//! Left alone, ROCr aborts the process when a GPU faults. Here a fault is an error of kind
//! [`DeviceLost`](crate::ErrorKind::DeviceLost) from every submission and unmet wait, on any
//! agent, since any of them may depend on work that will now never end. A queue's error lasts
//! until that queue is dropped. A memory fault lasts for good.
//!
//! # Example
//!
//! ```no_run
//! use kernarg::hsa::{Condition, Dispatch, Executable, Grain, Queue, Runtime, Signal};
//!
//! let runtime = Runtime::new()?;
//! let gpu = runtime.gpus()?.remove(0);
//! let executable = Executable::load(&gpu, &std::fs::read("scale.co")?)?;
//! let scale = executable.kernel("scale")?;
//!
//! let mut data = gpu.memory_pool(Grain::Coarse)?.allocate(4 * 1024)?;
//! data.write(0, &[1.0f32; 1024])?;
//!
//! let queue = Queue::new(&gpu)?;
//! let done = Signal::new(&runtime, 1)?;
//! let arguments: [&[u8]; 2] = [&0.5f32.to_ne_bytes(), &data.address().to_ne_bytes()];
//! let dispatch = Dispatch::new(&scale, [1024], [256]).arguments(&arguments);
//! // SAFETY: the kernel scales 1024 floats, and all that it uses outlives the wait.
//! unsafe { queue.dispatch(&dispatch.completion(&done))? };
//! done.wait(Condition::Equal(0))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
mod agent;
mod copy;
mod executable;
pub(crate) mod fault;
mod kernel;
mod memory;
mod packet;
mod pool;
mod printf;
mod queue;
mod ring;
mod runtime;
mod services;
mod signal;
mod status;

pub use agent::{Agent, AgentKind, Isa};
pub use copy::{Location, Pitch, copy_async, copy_rect_async};
pub use executable::{Executable, Symbol, SymbolKind};
pub use kernarg_hal::{Error, ErrorKind, Ownership, PciAddress, Priority, Result};
pub use kernarg_hsa_sys as sys;
#[doc(inline)]
pub use kernarg_toolchain::amdgpu::{Compiled, Compiler, Input};
pub use kernel::Kernel;
pub use memory::{Allocation, LockedMemory};
pub use packet::{Barrier, Dispatch, Scope};
pub(crate) use packet::{Header, Packet, Shape};
pub use pool::{Access, Grain, MemoryInfo, MemoryPool, Region, Segment};
pub use queue::{Queue, QueueOptions};
pub(crate) use ring::Writer;
pub use runtime::Runtime;
pub use signal::{Condition, LoadOrder, Signal, SignalGroup, SignalPool, StoreOrder, UpdateOrder};
