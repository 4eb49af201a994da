//! Device memory for a `#[kernel]`'s constant tables, where they are too many or too large to be
//! compiled into its code.

use kernarg_hal::backend::{Address, Command, MemoryKind, Place};
use kernarg_hal::{Result, bail};

use crate::module::LoadedModule;
use crate::{Device, QueueOptions};

impl LoadedModule {
    /// Copies `tables`, which are not empty, to memory that lives as long as this new module, and waits.
    ///
    /// The memory is no `Buffer`, since the device owns the module, which therefore may not hold the
    /// device. Nothing writes to it again, so launches need no ordering for it.
    pub fn upload_tables(&self, device: &Device, tables: &[u8]) -> Result<Address> {
        let (backend, bytes) = (device.backend()?, tables.len());
        let staging = backend.allocate(MemoryKind::Pinned, bytes)?;
        let memory = backend.allocate(MemoryKind::Device, bytes)?;
        let (Some(host), Some(address)) = (staging.host(), memory.address()) else {
            bail!(Unsupported, "the memory for its tables has no address");
        };
        let host = host.as_ptr();
        // SAFETY: the pinned memory is new, and as long as `tables`.
        unsafe { host.copy_from_nonoverlapping(tables.as_ptr(), bytes) };
        let queue = backend.queue(QueueOptions::default())?;
        let (from, to) = (Place::Pinned(host), Place::Device(address));
        // SAFETY: both allocations have `bytes`, and live until the queue has finished.
        unsafe { queue.submit(&Command::Copy { from, to, bytes })? };
        if let Err(error) = queue.finish() {
            // The copy may still be running.
            std::mem::forget((queue, staging, memory));
            return Err(error);
        }
        self.tables.get_or_init(|| memory);
        Ok(address)
    }
}
