//! Fault records: the small pieces of memory in which `#[kernel]`s write their faults.
//!
//! The host reads a record only after an event that follows its kernels. Where kernels cannot make atomics
//! on host memory, a copy of the record is queued before that event, so reading it never waits.
//!
//! A kernel may ask for a *wide* record, to write the details of its fault after the usual bytes. All
//! later records of its queue are then as wide, so that other launches need not look at their size.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use kernarg_hal::backend::{Address, Command, MemoryKind, Place};
use kernarg_hal::{Error, Result, backend, error};

use super::RecordEvent;
use crate::Queue;
use crate::memory::Lease;

/// The size of a fault record. It is all zeros until a kernel fills it.
pub const FAULT_RECORD_BYTES: usize = 64;

/// The most bytes that a record may have with its details.
pub const WIDEST_FAULT_RECORD: usize = (32 << 10) + SPREAD;

/// Gives the error that a filled record stands for. It is called under no lock, and must not unwind.
type Decoder = fn(&[u8]) -> Error;

static DECODER: OnceLock<Decoder> = OnceLock::new();

/// Says how records are read, which only the kernels' compiler knows. It must be called before the
/// first launch that takes one.
pub fn set_fault_decoder(decoder: Decoder) {
    DECODER.get_or_init(|| decoder);
}

pub(super) fn decode(record: &[u8]) -> Error {
    match DECODER.get() {
        Some(decoder) => decoder(record),
        None => error!(KernelFault, "a kernel faulted"),
    }
}

/// The records in a [`Page`].
pub(super) const RECORDS: usize = 40;
/// A page on the device takes an allocation of this size to itself, since the buffers that
/// share a slab also share the sub-buffers that OpenCL keeps for it.
const OWN_ALLOCATION: usize = 128 << 10;

/// Each record in such a page starts a sub-buffer, which on NVIDIA is quicker to pass than a
/// pointer, and is aligned to this.
const SPREAD: usize = 512;

/// Zeroed records, which a queue hands out in turn.
pub(super) struct Page {
    host: Lease,
    written: Written,
    /// The size of a record.
    width: usize,
    /// From one record to the next.
    stride: usize,
    /// Whether a record has been found filled, so that the page cannot be used again.
    is_used: AtomicBool,
}

/// Where kernels write a page's records.
enum Written {
    /// In the host's memory, at this address.
    InPlace(Address),
    /// In one allocation, as far apart as on the host.
    Together(DeviceRecords),
    /// Each in a `cl_mem` of its own. Without pointers, a part of one would take a sub-buffer for
    /// each launch, and PoCL 7 crashes when those come and go under pending work.
    Apart(Vec<DeviceRecords>),
}

/// Records in the device's own memory. A graph has one, since its launches' arguments are fixed.
pub(crate) struct DeviceRecords {
    pub(super) memory: Lease,
    pub(crate) first: Address,
}

/// One record of a page.
pub(super) struct FaultSlot {
    pub(super) page: Arc<Page>,
    pub(super) index: usize,
}

pub(super) fn lease(queue: &Queue, kind: MemoryKind, bytes: usize) -> Result<Lease> {
    let (device, on) = (queue.device(), queue.timeline());
    device.allocator(kind).lease(device, bytes, Some(on))
}

fn zero(to: Address, bytes: usize) -> Command<'static> {
    Command::Fill {
        to,
        pattern: if bytes.is_multiple_of(4) {
            &[0; 4]
        } else {
            &[0]
        },
        bytes,
    }
}

impl Queue {
    /// Queues zeroing the first `bytes` of `memory`, which has that many, even on a handle that records
    /// a graph. Gives its address.
    pub(crate) fn zero_now(&self, memory: &Lease, bytes: usize) -> Result<Address> {
        let first = (memory.address).ok_or_else(|| error!(Unsupported, "memory has no address"))?;
        let access = std::iter::once(memory.uses.whole(true));
        // SAFETY: the lease is that long, and its uses keep it alive.
        let fill = || unsafe { self.backend().submit(&zero(first, bytes)) };
        self.timeline()
            .enqueue(access, RecordEvent::IfShared, fill)?;
        Ok(first)
    }
}

impl DeviceRecords {
    /// Queues the zeroing at once, even on a handle that records a graph.
    pub(crate) fn new(queue: &Queue, bytes: usize) -> Result<Self> {
        Self::with_zeros(queue, bytes, bytes)
    }

    /// As [`Self::new`], with only the first `zeros` of the `bytes` zeroed.
    pub(super) fn with_zeros(queue: &Queue, bytes: usize, zeros: usize) -> Result<Self> {
        let memory = lease(queue, MemoryKind::Device, bytes)?;
        let first = queue.zero_now(&memory, zeros)?;
        Ok(Self { memory, first })
    }

    /// Queues moving the first `bytes` to `slot`, which leaves them zero.
    ///
    /// # Safety
    /// Both are that long and of `queue`'s device, and are kept until these commands have run.
    pub(super) unsafe fn move_to(
        &self,
        slot: &FaultSlot,
        bytes: usize,
        queue: &dyn backend::Queue,
    ) -> Result<()> {
        let copy = Command::Copy {
            from: Place::Device(self.first),
            to: Place::Device(slot.address()),
            bytes,
        };
        // SAFETY: the caller's promise.
        unsafe {
            queue.submit(&copy)?;
            queue.submit(&zero(self.first, bytes))
        }
    }
}

impl Page {
    /// With records of at least `width` bytes.
    pub(super) fn new(queue: &Queue, width: usize) -> Result<Self> {
        let pinned = |stride| lease(queue, MemoryKind::Pinned, RECORDS * stride);
        let width = width
            .next_multiple_of(FAULT_RECORD_BYTES)
            .max(FAULT_RECORD_BYTES);
        let (mut host, mut stride) = (pinned(width)?, width);
        let in_place = host
            .address
            .filter(|_| queue.device().description().host_atomics);
        let written = if let (Some(first), Some(start)) = (in_place, host.host) {
            // SAFETY: pinned memory is leased idle, and this is that long.
            unsafe { start.write_bytes(0, RECORDS * width) };
            Written::InPlace(first)
        } else if queue.device().properties().pointers {
            stride = width.next_multiple_of(SPREAD);
            host = pinned(stride)?;
            Written::Together(DeviceRecords::new(
                queue,
                OWN_ALLOCATION.max(RECORDS * stride),
            )?)
        } else {
            let records = (0..RECORDS).map(|_| DeviceRecords::new(queue, width));
            Written::Apart(records.collect::<Result<_>>()?)
        };
        Ok(Self {
            host,
            written,
            width,
            stride,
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
        start.wrapping_add(index * self.stride)
    }

    #[inline]
    fn address(&self, index: usize) -> Address {
        match &self.written {
            Written::InPlace(first) => first.add(index * self.stride),
            Written::Together(records) => records.first.add(index * self.stride),
            Written::Apart(records) => records[index].first,
        }
    }
}

impl FaultSlot {
    #[inline]
    pub(super) fn address(&self) -> Address {
        self.page.address(self.index)
    }

    pub(super) fn width(&self) -> usize {
        self.page.width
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
        let (size, stride) = (self.width(), self.page.stride);
        match self.page.written {
            Written::InPlace(_) => Ok(()),
            Written::Together(_) => fetch(self.index, (last.index - self.index) * stride + size),
            Written::Apart(_) => (self.index..=last.index).try_for_each(|index| fetch(index, size)),
        }
    }

    /// Keeps the page from being used again, since this record may not be zero.
    pub(super) fn spend(&self) {
        self.page.is_used.store(true, Ordering::Relaxed);
    }

    /// The record, if it is filled.
    ///
    /// # Safety
    /// The record's kernels and its fetch have run.
    pub(super) unsafe fn read(&self) -> Option<Box<[u8]>> {
        // SAFETY: the page holds the record, which nothing writes any more.
        let record =
            unsafe { std::slice::from_raw_parts(self.page.on_host(self.index), self.width()) };
        (record[..FAULT_RECORD_BYTES] != [0; FAULT_RECORD_BYTES]).then(|| {
            self.spend();
            record.into()
        })
    }
}
