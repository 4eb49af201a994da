//! Fault records: the small pieces of memory in which `#[kernel]`s write their faults.
//!
//! The host reads a record only after an event that follows its kernels. Where kernels cannot write
//! host memory, a copy of the record is queued before that event, so reading it never waits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use kernarg_hal::backend::{Address, Command, MemoryKind, Place};
use kernarg_hal::{Error, Result, backend, error};

use super::{RecordEvent, Timeline};
use crate::Queue;
use crate::memory::Lease;

/// The size of a fault record. It is all zeros until a kernel fills it.
pub const FAULT_RECORD_BYTES: usize = 64;

/// Gives the error that a record stands for, if it is filled.
type Decoder = fn(&[u8; FAULT_RECORD_BYTES]) -> Option<Error>;

static DECODER: OnceLock<Decoder> = OnceLock::new();

/// Says how records are read, which only the kernels' compiler knows. It must be called before the
/// first launch that takes one.
pub fn set_fault_decoder(decoder: Decoder) {
    DECODER.get_or_init(|| decoder);
}

/// The records in a [`Page`].
pub(super) const RECORDS: usize = 40;
/// A page on the device takes an allocation of this size to itself, since the buffers that
/// share a slab also share the sub-buffers that OpenCL keeps for it.
const OWN_ALLOCATION: usize = 128 << 10;

/// From one record to the next in such a page. Each starts a sub-buffer, which on NVIDIA is quicker
/// to pass than a pointer, and is aligned to this.
const SPREAD: usize = 512;
const _: () = assert!(RECORDS * SPREAD <= OWN_ALLOCATION);

/// Zeroed records, which a queue hands out in turn.
pub(super) struct Page {
    host: Lease,
    written: Written,
    /// Whether a record has been found filled, so that the page cannot be used again.
    is_used: AtomicBool,
}

/// Where kernels write a page's records.
enum Written {
    /// In the host's memory, at this address.
    InPlace(Address),
    /// [`SPREAD`] apart, as they then are on the host.
    Together(DeviceRecords),
    /// Each in a `cl_mem` of its own. Without pointers, a part of one would take a sub-buffer for
    /// each launch, and PoCL 7 crashes when those come and go under pending work.
    Apart(Vec<DeviceRecords>),
}

/// Records in the device's own memory. A graph has one, since its launches' arguments are fixed.
pub(crate) struct DeviceRecords {
    _memory: Lease,
    pub(crate) first: Address,
}

/// One record of a page.
pub(super) struct FaultSlot {
    pub(super) page: Arc<Page>,
    pub(super) index: usize,
}

fn lease(queue: &Queue, kind: MemoryKind, bytes: usize, on: &Arc<Timeline>) -> Result<Lease> {
    let device = queue.device();
    device.allocator(kind).lease(device, bytes, Some(on))
}

fn zero(to: Address, bytes: usize) -> Command<'static> {
    Command::Fill {
        to,
        pattern: &[0; 4],
        bytes,
    }
}

impl DeviceRecords {
    /// Queues the zeroing at once, even on a handle that records a graph.
    pub(crate) fn new(queue: &Queue, bytes: usize) -> Result<Self> {
        let timeline = queue.timeline();
        let memory = lease(queue, MemoryKind::Device, bytes, timeline)?;
        let first = (memory.address).ok_or_else(|| error!(Unsupported, "memory has no address"))?;
        let access = std::iter::once(memory.uses.whole(true));
        // SAFETY: the lease is that long, and its uses keep it alive.
        let fill = || unsafe { queue.backend().submit(&zero(first, bytes)) };
        timeline.enqueue(access, RecordEvent::IfShared, fill)?;
        Ok(Self {
            _memory: memory,
            first,
        })
    }

    /// Queues moving the first record to `slot`, which leaves it zero.
    ///
    /// # Safety
    /// Both are of `queue`'s device, and are kept until these commands have run.
    pub(super) unsafe fn move_to(
        &self,
        slot: &FaultSlot,
        queue: &dyn backend::Queue,
    ) -> Result<()> {
        let copy = Command::Copy {
            from: Place::Device(self.first),
            to: Place::Device(slot.address()),
            bytes: FAULT_RECORD_BYTES,
        };
        // SAFETY: the caller's promise.
        unsafe {
            queue.submit(&copy)?;
            queue.submit(&zero(self.first, FAULT_RECORD_BYTES))
        }
    }
}

impl Page {
    pub(super) fn new(queue: &Queue) -> Result<Self> {
        let pinned = |stride| {
            lease(
                queue,
                MemoryKind::Pinned,
                RECORDS * stride,
                queue.timeline(),
            )
        };
        let mut host = pinned(FAULT_RECORD_BYTES)?;
        let written = if let (Some(first), Some(start)) = (host.address, host.host) {
            // SAFETY: pinned memory is leased idle, and this is that long.
            unsafe { start.write_bytes(0, RECORDS * FAULT_RECORD_BYTES) };
            Written::InPlace(first)
        } else if queue.device().properties().pointers {
            host = pinned(SPREAD)?;
            Written::Together(DeviceRecords::new(queue, OWN_ALLOCATION)?)
        } else {
            let records = (0..RECORDS).map(|_| DeviceRecords::new(queue, FAULT_RECORD_BYTES));
            Written::Apart(records.collect::<Result<_>>()?)
        };
        Ok(Self {
            host,
            written,
            is_used: AtomicBool::new(false),
        })
    }

    pub(super) fn is_blank(&mut self) -> bool {
        !*self.is_used.get_mut()
    }

    fn on_host(&self, index: usize) -> *mut u8 {
        let start = self
            .host
            .host
            .map_or(std::ptr::null_mut(), |at| at.as_ptr());
        start.wrapping_add(match self.written {
            Written::Together(_) => index * SPREAD,
            _ => index * FAULT_RECORD_BYTES,
        })
    }

    #[inline]
    fn address(&self, index: usize) -> Address {
        match &self.written {
            Written::InPlace(first) => first.add(index * FAULT_RECORD_BYTES),
            Written::Together(records) => records.first.add(index * SPREAD),
            Written::Apart(records) => records[index].first,
        }
    }
}

impl FaultSlot {
    #[inline]
    pub(super) fn address(&self) -> Address {
        self.page.address(self.index)
    }

    /// Queues whatever brings the records from this to `last`, of the same page, to the host.
    ///
    /// # Safety
    /// The page is of `queue`'s device, and is kept until the copy has run.
    pub(super) unsafe fn fetch_to(&self, last: &Self, queue: &dyn backend::Queue) -> Result<()> {
        let fetch = |index, bytes| {
            let from = Place::Device(self.page.address(index));
            let to = Place::Pinned(self.page.on_host(index));
            // SAFETY: the caller's promise, and both ends have these records.
            unsafe { queue.submit(&Command::Copy { from, to, bytes }) }
        };
        let size = FAULT_RECORD_BYTES;
        match self.page.written {
            Written::InPlace(_) => Ok(()),
            Written::Together(_) => fetch(self.index, (last.index - self.index) * SPREAD + size),
            Written::Apart(_) => (self.index..=last.index).try_for_each(|index| fetch(index, size)),
        }
    }

    /// Keeps the page from being used again, since this record may not be zero.
    pub(super) fn spend(&self) {
        self.page.is_used.store(true, Ordering::Relaxed);
    }

    /// The fault in this record, if there is one.
    ///
    /// # Safety
    /// The record's kernels and its fetch have run.
    pub(super) unsafe fn read(&self) -> Option<Error> {
        // SAFETY: the page holds the record, which nothing writes any more.
        let record = unsafe { &*self.page.on_host(self.index).cast() };
        DECODER.get()?(record).inspect(|_| self.spend())
    }
}
