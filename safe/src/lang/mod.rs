//! Kernels written in Rust: the run-time half of `#[kernel]`.
//!
//! The macro keeps a function as written and adds two copies. One calls [`stage`] and so builds the
//! IR, from which come PTX and OpenCL C. The other calls [`host`], and is what the `cpu` device runs.
#![allow(
    missing_docs,
    reason = "generated code needs many items that users never see"
)]

pub mod builtins;
mod definition;
mod fault;
mod function;
pub mod host;
mod library;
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

    pub use super::builtins;
    pub use super::definition::Definition;

    /// What generated code calls. It is no part of the API.
    #[doc(hidden)]
    pub mod __private {
        pub use crate::lang::definition::Define;
        pub use crate::lang::function::DeviceFunction;
        pub use crate::lang::parameter::{declare, pass};
        pub use crate::lang::sequence::AsSlice;
        pub use crate::lang::value::{Access, Field, Layout, Ref, Resolve, Value};
        pub use crate::lang::{host, stage};
    }
}
