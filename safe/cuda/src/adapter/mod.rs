//! The adapter from the portable API to these wrappers.

mod build;
mod device;
mod event;
mod fills;
mod graph;
mod handles;
mod image;
mod kernel;
mod memory;
mod module;
mod queue;
mod relay;

pub use device::{BUILD, Device};
pub use handles::*;
use kernarg_hal::backend::{Dependency, Driver};

use crate::sys;

/// CUDA, for the list of runtimes.
pub const DRIVER: Driver = Driver {
    adapters: device::adapters,
    passed_over: Vec::new,
    libraries: &[
        Dependency {
            label: "library",
            find: || Ok(sys::load()?.library().clone()),
            optional: None,
        },
        Dependency {
            label: "nvrtc",
            find: || Ok(sys::nvrtc::load()?.library().clone()),
            optional: Some("Only CUDA C source needs it."),
        },
    ],
};
