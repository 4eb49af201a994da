//! The portable API over ROCr.
//!
//! A GPU runs few queues at once, and its copy engines know nothing of them. So portable queues
//! share hardware queues, and each orders its dispatches and copies with signals. Work only ever
//! waits for work that was submitted before it, which is why sharing cannot deadlock.

mod context;
mod device;
mod dispatch;
mod event;
mod fill;
mod graph;
mod handles;
#[cfg(unix)]
mod hip;
mod memory;
mod module;
mod order;
mod queue;

use std::sync::Arc;

pub use device::{BUILD, Device};
pub use handles::*;
use kernarg_hal::backend::{self, Dependency, Driver};
use kernarg_hal::{Result, bail};

use crate::sys::{self, Companion};

/// HSA, for the list of runtimes.
pub const DRIVER: Driver = Driver {
    adapters,
    passed_over: Vec::new,
    libraries: &[
        Dependency {
            label: "library",
            find: || Ok(sys::load()?.library().clone()),
            optional: None,
        },
        Dependency {
            label: "comgr",
            find: || Ok(sys::comgr::load()?.library().clone()),
            optional: Some("Without it, clang compiles kernels."),
        },
        Dependency {
            label: "hsakmt",
            find: || Companion::Thunk.find(),
            optional: Some("Only ROCm before 6.3 needs it."),
        },
        Dependency {
            label: "ext64",
            find: || Companion::Extensions.find(),
            optional: Some("kernarg does not need it."),
        },
    ],
};

fn adapters() -> Result<Vec<Arc<dyn backend::Adapter>>> {
    let gpus = crate::Runtime::new()?.gpus()?;
    if gpus.is_empty() {
        bail!(
            NoDevice,
            "ROCr lists no GPU\n  It may not support this card, or ROCR_VISIBLE_DEVICES may hide it."
        );
    }
    (gpus.into_iter())
        .map(|agent| Ok(Arc::new(device::Adapter::new(agent)?) as _))
        .collect()
}
