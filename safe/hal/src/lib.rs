//! What kernarg's portable API and the wrappers of each runtime have in common.
//!
//! This crate is a private part of `kernarg`, `kernarg-core` and the wrapper crates, which pin its
//! exact version and re-export the types that their users need. Its [`backend`] module is the line
//! between the layers: each runtime implements those traits, and the portable API calls them.

pub mod backend;
pub mod exit;
pub mod fork;
pub mod sync;

mod error;
mod identity;
mod options;
mod ownership;
mod sampler;

pub use error::{Error, ErrorKind, Explain, Result, driver_error};
pub use identity::{DeviceKind, PciAddress, pci_address};
pub use options::{Priority, QueueOptions};
pub use ownership::Ownership;
pub use sampler::{Edge, Sampler};
