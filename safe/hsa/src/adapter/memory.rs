//! Device, pinned and shared memory.

use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::Arc;

use kernarg_hal::backend::{Address, MemoryKind};
use kernarg_hal::{Error, ErrorKind, Result, backend};

use super::context::Context;
use crate::{Access, Agent, AgentKind, Allocation, Grain, MemoryPool};

pub(super) struct Memory {
    /// Leaked if the device is lost, since a stuck copy may name it.
    allocation: ManuallyDrop<Allocation>,
    /// Where it came from, unless it was adopted.
    pool: Option<MemoryPool>,
    context: Arc<Context>,
}

impl Memory {
    pub(super) fn allocate(context: &Arc<Context>, kind: MemoryKind, bytes: usize) -> Result<Self> {
        let in_pool = |pool: &MemoryPool| {
            // SAFETY: the portable layer writes memory before it lets safe code read it.
            let allocation = unsafe { pool.allocate_uninit(bytes) }?;
            if pool.owner() != &context.gpu.agent {
                allocation.allow_access(&context.gpu.agent)?;
            }
            Ok(Self::new(context, allocation, Some(pool.clone())))
        };
        match (kind, &context.gpu.spare_pool) {
            (MemoryKind::Pinned | MemoryKind::Shared, _) => in_pool(&context.host_pool),
            (MemoryKind::Device, None) => in_pool(&context.device_pool),
            (MemoryKind::Device, Some(spare)) => {
                in_pool(&context.device_pool).or_else(|error: Error| {
                    if error.kind() == ErrorKind::OutOfMemory {
                        in_pool(spare)
                    } else {
                        Err(error)
                    }
                })
            }
        }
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
        // The GPU caches what it borrows from the host as it does its own memory.
        let is_spare =
            (self.pool.as_ref()).is_some_and(|pool| pool.info().grain == Some(Grain::Coarse));
        let on_host = self.allocation.owner().kind() == AgentKind::Cpu && !is_spare;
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
