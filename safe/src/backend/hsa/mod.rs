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
#[cfg(unix)]
mod hip;
mod interop;
mod memory;
mod module;
mod order;
mod queue;

use std::sync::Arc;

use crate::error::bail;
use crate::{Result, hsa};

pub(super) fn adapters() -> Result<Vec<Arc<dyn super::Adapter>>> {
    let gpus = hsa::Runtime::new()?.gpus()?;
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
