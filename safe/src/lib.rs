//! One safe API over CUDA, HSA and OpenCL, with kernels written in Rust.
#![allow(dead_code, unused_imports, unused_macros)]

extern crate self as kernarg;

#[cfg(feature = "cuda")]
pub mod cuda;
#[cfg(feature = "hsa")]
pub mod hsa;
#[cfg(feature = "opencl")]
pub mod opencl;

mod backend;
mod code;
mod device;
mod error;
mod fork;
mod lang;
mod queue;
mod sync;

pub use bytemuck::{self, Pod, Zeroable};
pub use code::exports::*;
pub use device::{DeviceKind, PciAddress, Properties, Runtime};
pub use error::{Error, ErrorKind, Result};
pub use lang::exports::*;
pub use queue::{Priority, QueueOptions};
