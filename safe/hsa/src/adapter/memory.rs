//! Device, pinned and shared memory.

use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::Arc;

use kernarg_hal::backend::{Address, MemoryKind};
use kernarg_hal::{Result, backend};

use super::context::Context;
use crate::{Access, Agent, AgentKind, Allocation, MemoryPool};

pub(super) struct Memory {
    /// Leaked if the device is lost, since a stuck copy may name it.
    allocation: ManuallyDrop<Allocation>,
    /// Where it came from, unless it was adopted.
    pool: Option<MemoryPool>,
    context: Arc<Context>,
}

impl Memory {
    pub(super) fn allocate(context: &Arc<Context>, kind: MemoryKind, bytes: usize) -> Result<Self> {
        // SAFETY: the portable layer writes memory before it lets safe code read it.
        let (allocation, pool) = unsafe {
            match kind {
                MemoryKind::Device => (
                    context.device_pool.allocate_uninit(bytes)?,
                    &context.device_pool,
                ),
                MemoryKind::Pinned | MemoryKind::Shared => {
                    (context.allocate_host(bytes)?, &context.host_pool)
                }
            }
        };
        Ok(Self::new(context, allocation, Some(pool.clone())))
    }

    pub(super) fn new(
        context: &Arc<Context>,
        allocation: Allocation,
        pool: Option<MemoryPool>,
    ) -> Self {
        Self {
            allocation: ManuallyDrop::new(allocation),
            pool,
            context: context.clone(),
        }
    }

    /// Maps this for `peer`, if it can be. Who else may use adopted memory is its owner's matter.
    pub(super) fn share(&self, peer: &Agent) -> Result<bool> {
        match &self.pool {
            Some(pool) if pool.access(peer)? != Access::Never => {
                self.allocation.allow_access(peer).map(|()| true)
            }
            _ => Ok(false),
        }
    }
}

impl backend::Memory for Memory {
    fn address(&self) -> Option<Address> {
        Some(Address {
            base: self.allocation.address(),
            offset: 0,
        })
    }

    fn host(&self) -> Option<NonNull<u8>> {
        let on_host = self.allocation.owner().kind() == AgentKind::Cpu;
        NonNull::new(self.allocation.as_raw().cast()).filter(|_| on_host)
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if !self.context.is_lost() {
            // SAFETY: nothing follows this.
            unsafe { ManuallyDrop::drop(&mut self.allocation) };
        }
    }
}
