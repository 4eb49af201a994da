//! The adapter from the portable API to [`crate::cuda`].

mod build;
mod device;
mod event;
mod graph;
mod interop;
mod kernel;
mod memory;
mod module;
mod queue;

pub(super) use device::adapters;
