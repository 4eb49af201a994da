//! Commands on an adopted queue while another library captures it into a graph of its own.
//!
//! Such a command does not run now, and kernarg does not see when it does. So it takes no tick and notes no
//! use, and the graph's owner must keep the buffers. What that owner cannot keep, the device does: the
//! kernels' modules, and one fault record for all of them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{Address, MemoryKind};
use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Result, error};

use super::records::{decode, lease};
use super::{FAULT_RECORD_BYTES, WIDEST_FAULT_RECORD};
use crate::Queue;
use crate::memory::{Lease, Span};
use crate::module::LoadedModule;

/// What a device keeps for other libraries' graphs.
#[derive(Default)]
struct Kept {
    /// By their addresses.
    modules: Mutex<HashMap<usize, Arc<LoadedModule>>>,
    /// Pinned memory, which the kernels write in place.
    record: Lazy<Lease>,
    /// Held while the host reads the record and clears it.
    reading: Mutex<()>,
}

impl Queue {
    /// Whether another library is capturing this queue.
    #[inline]
    pub(crate) fn is_captured(&self) -> Result<bool> {
        Ok(self.is_adopted() && self.recorder.is_none() && self.backend().is_captured()?)
    }

    /// Waits on the host for the other queues' work that conflicts with a captured command's `spans`,
    /// since the graph could not.
    pub(crate) fn prepare_captured<'a>(&self, spans: impl Iterator<Item = Span<'a>>) -> Result<()> {
        let mut accesses = spans.filter_map(|span| span.access());
        accesses.try_for_each(|access| {
            let mut others = access
                .pending()
                .filter(|(on, _)| !Arc::ptr_eq(on, self.timeline()));
            others.try_for_each(|(on, tick)| on.wait(tick))
        })
    }

    /// Keeps a captured kernel's `module` loaded, and gives the record for its faults, of the widest size.
    pub(crate) fn keep_captured(&self, module: &Arc<LoadedModule>) -> Result<Address> {
        let kept = self.device.extension::<Kept>();
        lock(&kept.modules).insert(Arc::as_ptr(module).addr(), module.clone());
        let record = kept.record.get_or_try(|| {
            let record = lease(self, MemoryKind::Pinned, WIDEST_FAULT_RECORD)?;
            // SAFETY: pinned memory is leased idle, and this is that long.
            (record.host).inspect(|start| unsafe { start.write_bytes(0, WIDEST_FAULT_RECORD) });
            Ok(record)
        })?;
        (record.address).ok_or_else(|| error!(Unsupported, "kernels cannot write host memory"))
    }

    /// Reports, once, a fault of a `#[kernel]` in any other library's graph on this device.
    pub(super) fn report_captured_fault(&self) -> Result<()> {
        let kept = self.device.extension::<Kept>();
        let Some(start) = kept.record.get().and_then(|record| record.host) else {
            return Ok(());
        };
        let reading = lock(&kept.reading);
        // SAFETY: the record is that long. It is read as a device's memory, since a graph may be running.
        let read = |bytes| (0..bytes).map(|at| unsafe { start.add(at).read_volatile() });
        if read(FAULT_RECORD_BYTES).all(|byte| byte == 0) {
            return Ok(());
        }
        let record: Vec<u8> = read(WIDEST_FAULT_RECORD).collect();
        // SAFETY: as above.
        (0..FAULT_RECORD_BYTES)
            .rev()
            .for_each(|at| unsafe { start.add(at).write_volatile(0) });
        drop(reading);
        Err(decode(&record))
    }
}
