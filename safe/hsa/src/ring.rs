//! Writing to a queue's two rings: the packets, and the kernel arguments that they point at.

use std::borrow::Borrow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, MutexGuard};
use std::time::Duration;
use std::{hint, slice, thread};

use kernarg_hal::Result;

use super::kernel::put;
use super::printf::{Formats, Printer};
use super::sys::hsa_signal_t;
use super::{Agent, Allocation, Header, Kernel, Packet, Queue, Scope, Signal};

const SEGMENTS: usize = 8;
/// The size of a segment, and so the most that one kernel's arguments can take.
pub(super) const SEGMENT_BYTES: usize = 64 << 10;
/// The alignment of a segment. Pools allocate whole pages.
pub(super) const SEGMENT_ALIGNMENT: usize = 4096;
/// No two dispatches share a cache line.
const CACHE_LINE: usize = 64;

/// Kernarg memory, handed out in order.
///
/// The read index tells when a packet's slot is free, not when its kernel has ended, and a signal
/// for each dispatch would cost an interrupt. So a barrier packet follows each full segment, and
/// the segment is written again only after that packet has completed.
#[derive(Debug)]
pub(super) struct Kernargs {
    memory: Allocation,
    /// For each segment, 0 unless packets may still read it. The current one's is always 0.
    busy: Vec<Signal>,
    current: usize,
    used: usize,
    /// Made for the first kernel that needs it.
    printer: Option<Printer>,
}

impl Kernargs {
    pub(super) fn new(agent: &Agent) -> Result<Self> {
        // SAFETY: a dispatch's bytes are zeroed as they are handed out.
        let memory = unsafe {
            agent
                .kernarg_pool()?
                .allocate_uninit(SEGMENTS * SEGMENT_BYTES)
        }?;
        memory.allow_access(agent)?;
        let busy = (0..SEGMENTS).map(|_| Signal::new(agent.runtime(), 0));
        Ok(Self {
            memory,
            busy: busy.collect::<Result<_>>()?,
            current: 0,
            used: 0,
            printer: None,
        })
    }
}

/// Exclusive use of a queue's rings. One doorbell, at the drop, covers all that it wrote.
pub(crate) struct Writer<'a> {
    queue: &'a Queue,
    kernargs: MutexGuard<'a, Kernargs>,
    /// The last packet written, if the doorbell has not been told of it.
    unannounced: Option<u64>,
}

impl<'a> Writer<'a> {
    #[inline]
    pub(super) fn new(queue: &'a Queue, kernargs: MutexGuard<'a, Kernargs>) -> Self {
        Self {
            queue,
            kernargs,
            unannounced: None,
        }
    }

    /// Writes the dispatch of `kernel` that `encode` gives, after it has filled in the zeroed
    /// arguments.
    ///
    /// # Safety
    /// As for [`Queue::dispatch`].
    #[inline]
    pub(crate) unsafe fn dispatch(
        &mut self,
        kernel: &Kernel,
        encode: impl FnOnce(&mut [u8]) -> Result<Packet>,
    ) -> Result<()> {
        let size = kernel.kernarg_size();
        let alignment = kernel.kernarg_alignment().max(CACHE_LINE);
        let mut start = self.kernargs.used.next_multiple_of(alignment);
        if start + size.max(1) > SEGMENT_BYTES {
            self.next_segment()?;
            start = 0;
        }
        let ring = &mut *self.kernargs;
        let offset = ring.current * SEGMENT_BYTES + start;
        // SAFETY: a kernel's arguments fit in a segment, which the host addresses. No packet
        // points past `used` in this one, and we hold the lock.
        let arguments = unsafe {
            let first = ring.memory.as_raw().cast::<u8>().add(offset);
            first.write_bytes(0, size);
            slice::from_raw_parts_mut(first, size)
        };
        let mut packet = encode(arguments)?;
        kernel.name_services(arguments, self.queue);
        packet.0[Packet::KERNARG] = ring.memory.address() + offset as u64;
        ring.used = start + size.max(1);
        // SAFETY: the caller's promise.
        unsafe {
            match &kernel.services.printf {
                None => self.publish(&packet),
                Some((offset, formats)) => {
                    self.publish_printing(&packet, arguments, *offset, formats)
                }
            }
        }
    }

    /// Gives a dispatch the buffer for `printf`, and holds later packets back until that has been printed.
    ///
    /// # Safety
    /// As for [`Self::publish`].
    #[cold]
    unsafe fn publish_printing(
        &mut self,
        packet: &Packet,
        arguments: &mut [u8],
        offset: u32,
        formats: &Arc<Formats>,
    ) -> Result<()> {
        let printer = match &mut self.kernargs.printer {
            Some(printer) => printer,
            none => none.insert(Printer::new(self.queue.agent())?),
        };
        put(arguments, offset, 8, printer.address());
        let gate = printer.gate_for(formats);
        // SAFETY: the caller's promise, and the queue keeps the printer until it has stopped.
        unsafe {
            self.publish(packet)?;
            self.publish(&Packet::barrier(Header::STRICT, false, []).completing(Some(&gate)))?;
            self.publish(&Packet::barrier(Header::STRICT, false, [&gate]))
        }
    }

    /// Writes as many barrier-AND packets as `dependencies` need, and one or more.
    ///
    /// # Safety
    /// As for [`Queue::barrier`].
    pub(crate) unsafe fn barrier(
        &mut self,
        header: Header,
        dependencies: &[impl Borrow<Signal>],
        completion: Option<&Signal>,
    ) -> Result<()> {
        let mut groups = dependencies.chunks(Packet::DEPENDENCIES);
        let last = groups.next_back().unwrap_or_default();
        let unfenced = Header {
            acquire: Scope::None,
            release: Scope::None,
            ..header
        };
        for group in groups {
            let packet = Packet::barrier(unfenced, false, group.iter().map(Borrow::borrow));
            // SAFETY: the caller's promise.
            unsafe { self.publish(&packet) }?;
        }
        let packet = Packet::barrier(header, false, last.iter().map(Borrow::borrow));
        // SAFETY: the caller's promise.
        unsafe { self.publish(&packet.completing(completion)) }
    }

    #[cold]
    fn next_segment(&mut self) -> Result<()> {
        let (full, next) = (
            self.kernargs.current,
            (self.kernargs.current + 1) % SEGMENTS,
        );
        self.announce();
        self.queue.wait_for(&self.kernargs.busy[next])?;
        let index = self.reserve()?;
        let busy = &self.kernargs.busy[full];
        busy.arm();
        let packet = Packet::barrier(Header::STRICT, false, []).completing(Some(busy));
        // SAFETY: the slot is ours, and the queue keeps the signal until it has stopped.
        unsafe { self.write(index, &packet) };
        self.kernargs.current = next;
        self.kernargs.used = 0;
        Ok(())
    }

    /// # Safety
    /// The packet is valid, and all that it names lasts until it has completed.
    #[inline]
    pub(super) unsafe fn publish(&mut self, packet: &Packet) -> Result<()> {
        let index = self.reserve()?;
        // SAFETY: the slot is ours, and the caller vouches for the packet.
        unsafe { self.write(index, packet) };
        Ok(())
    }

    /// Claims the next slot. A claimed slot must be written, so it is claimed only once it is
    /// free; and by compare-and-swap, since other libraries may write to this queue too.
    #[inline]
    fn reserve(&mut self) -> Result<u64> {
        let (api, raw) = (self.queue.agent().runtime().api(), self.queue.as_raw());
        let mut rounds = 0u32;
        loop {
            // SAFETY: the queue is live.
            unsafe {
                let read = api.hsa_queue_load_read_index_scacquire(raw);
                let index = api.hsa_queue_load_write_index_relaxed(raw);
                if index.wrapping_sub(read) < self.queue.size().into()
                    && api.hsa_queue_cas_write_index_scacq_screl(raw, index, index + 1) == index
                {
                    return Ok(index);
                }
            }
            self.announce();
            self.queue.check()?;
            // Nothing signals that a slot is free.
            match rounds {
                0..64 => hint::spin_loop(),
                64..256 => thread::yield_now(),
                _ => thread::sleep(Duration::from_micros(100)),
            }
            rounds = rounds.saturating_add(1);
        }
    }

    /// # Safety
    /// As for [`Self::publish`], and `index` came from [`Self::reserve`].
    #[inline]
    unsafe fn write(&mut self, index: u64, packet: &Packet) {
        let words: [u32; 16] = bytemuck::cast(packet.0);
        let position = index as usize & (self.queue.size() as usize - 1);
        // SAFETY: the slot lies in the ring. The packet processor reads none of it while its
        // header is invalid, and the header and setup change last, in one store.
        unsafe {
            let slot = (*self.queue.as_raw())
                .base_address
                .cast::<u32>()
                .add(position * 16);
            slot.add(1)
                .copy_from_nonoverlapping(words[1..].as_ptr(), 15);
            flush_write_combining();
            AtomicU32::from_ptr(slot).store(words[0], Ordering::Release);
        }
        self.unannounced = Some(index);
    }

    #[inline]
    fn announce(&mut self) {
        if let Some(index) = self.unannounced.take() {
            let api = self.queue.agent().runtime().api();
            flush_write_combining();
            // SAFETY: the queue is live, and the packet at `index` is written.
            unsafe {
                let doorbell: hsa_signal_t = (*self.queue.as_raw()).doorbell_signal;
                api.hsa_signal_store_screlease(doorbell, index as i64);
            }
        }
    }
}

impl Drop for Writer<'_> {
    #[inline]
    fn drop(&mut self) {
        self.announce();
    }
}

/// ROCr can be told to put a ring in GPU memory. On x86 the host's stores to that are combined,
/// and a release store does not order them.
#[inline]
fn flush_write_combining() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}
