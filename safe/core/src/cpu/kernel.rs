//! Kernels that are functions of the host.

use std::sync::Arc;

use kernarg_hal::backend::{self, Geometry, Signature};

use super::MAX_GROUP_ITEMS;

/// What the `cpu` device runs for a launch, on the queue's thread.
pub trait HostKernel: Send + Sync + 'static {
    /// Does on the launching thread what only the first launch of its kind needs, so that the queue's
    /// events do not time that.
    fn prepare(&self, _geometry: Geometry, _bytes: &[u8]) {}

    /// Runs all the items, and must not unwind.
    ///
    /// # Safety
    /// `bytes` are this kernel's arguments, and the memory that they name is live.
    unsafe fn run(&self, geometry: Geometry, bytes: &[u8]);
}

pub(crate) struct Kernel {
    pub(super) code: Arc<dyn HostKernel>,
    signature: Signature,
}

impl Kernel {
    pub(crate) fn new(code: Arc<dyn HostKernel>) -> Self {
        let signature = Signature {
            parameters: None,
            local_pointers: Vec::new(),
            may_run_larger: false,
            takes_offset: false,
            static_shared: 0,
            max_group_items: MAX_GROUP_ITEMS,
            required_group: None,
        };
        Self { code, signature }
    }
}

impl backend::Kernel for Kernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }
}
