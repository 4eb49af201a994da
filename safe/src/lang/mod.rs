//! Kernels written in Rust: the run-time half of `#[kernel]`.
//!
//! The macro keeps a function as written and adds two copies. One calls [`stage`] and so builds the
//! IR, from which come PTX and OpenCL C. The other calls [`host`], and is what the `cpu` device runs.
#![allow(
    missing_docs,
    reason = "generated code needs many items that users never see"
)]

mod argument;
pub mod builtins;
mod c_layout;
mod compiled;
mod definition;
mod fault;
mod function;
pub mod host;
mod launch;
mod library;
mod math;
mod methods;
mod number;
mod operators;
mod parameter;
mod scalar;
mod sequence;
pub mod stage;
mod value;

pub(crate) use fault::{describe_fault, record_of};

/// What the crate's root exports.
pub(crate) mod exports {
    pub use kernarg_macros::{KernelArg, device, kernel};

    pub use super::argument::{In, InOut, Out, Reads, Writes};
    pub use super::builtins;
    pub use super::definition::Definition;

    /// What generated code calls. It is no part of the API.
    #[doc(hidden)]
    pub mod __private {
        pub use crate::args::Packer;
        pub use crate::lang::argument::{by_value, reads, writes};
        pub use crate::lang::c_layout::CLayout;
        pub use crate::lang::definition::Define;
        pub use crate::lang::function::DeviceFunction;
        pub use crate::lang::launch::launch;
        pub use crate::lang::parameter::{declare, pass};
        pub use crate::lang::sequence::AsSlice;
        pub use crate::lang::value::{Access, Field, Layout, Ref, Resolve, Value};
        pub use crate::lang::{host, stage};
    }
}
