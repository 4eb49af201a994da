//! The IR of kernarg's kernels, its checks, and its PTX and OpenCL C writers.
//!
//! This crate is a private part of `kernarg`, which pins its exact version. A [`Builder`] makes a
//! [`Kernel`], and [`Kernel::compile`] turns that into a [`Program`]: source text, and the list of
//! parameters that a launch must pass. For the `cpu` device, [`lanes`] makes vector code of it.
//!
//! An *item* is a CUDA thread or OpenCL work-item, and a *group* a block or work-group. A *check* is a
//! statement that ends its item with a *fault* unless a condition holds. A *turn* is one iteration
//! of a loop, and a *writer* is a code generator.

#![forbid(unsafe_code)]

mod abi;
mod builder;
mod check;
mod error;
mod graph;
mod idle;
mod inline;
mod interface;
mod ir;
pub mod lanes;
mod lines;
mod lower;
mod opencl;
mod ops;
mod opt;
mod passes;
mod print;
mod ptx;
#[cfg(feature = "testing")]
pub mod testing;
pub mod tiles;
mod types;
mod visit;

pub use abi::{FaultRecord, IndexWidth, OpenCl, Param, Program, Target};
pub use builder::{Builder, Contents, Order, Range};
pub use error::Error;
pub use inline::{Effect, Operand};
pub use ir::{Architecture, Fault, Kernel, Label, Location, Memory, Site, Unroll, Value, Variable};
pub use ops::{Atomic, Binary, Builtin, Compare, Fence, Shuffle, Unary};
pub use opt::premises::{Premises, Quantity, Sample};
pub use ptx::architectures;
pub use types::Type;

/// The number of items in a subgroup, on every device. The last one of a group may have fewer.
pub const SUBGROUP_SIZE: u32 = 32;

/// The most items that a group may have.
pub const MAX_GROUP_SIZE: u32 = 1024;

impl Kernel {
    /// Optimises the kernel and writes it for `target`.
    pub fn compile(&self, target: Target, index_width: IndexWidth) -> Result<Program, Error> {
        let passes = passes::list(target, self.synchronizes);
        let kernel = passes::run(self, &passes, index_width, |_, _| Ok::<_, Error>(()))?;
        match target {
            Target::Ptx { sm } => ptx::write(&kernel, sm),
            Target::OpenCl(target) => opencl::write(&kernel, target),
        }
    }
}
