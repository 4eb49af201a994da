//! Brings the faults of `#[kernel]`s to the waits that depend on them.
//!
//! A queue's kernels write their first fault into its record. The next wait on that queue reports
//! it, and so does the next wait on each queue that used what the faulting work wrote.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use kernarg_compiler::FaultRecord;
use smallvec::SmallVec;

use super::{Record, Timeline};
use crate::backend::{self, Address, Command, MemoryKind, Place};
use crate::error::{Error, Result, error};
use crate::memory::Lease;
use crate::sync::lock;
use crate::{Device, lang};

#[derive(Default)]
pub(super) struct Faults {
    /// Whether this queue has a record, or depends on one that has.
    possible: AtomicBool,
    /// No tick up to this has a fault that is still to be reported here.
    cleared: AtomicU64,
    /// Held while the record is read and reset.
    record: Mutex<Option<Recorder>>,
    known: Mutex<Known>,
}

struct Recorder {
    queue: Arc<dyn backend::Queue>,
    memory: Lease,
    address: Address,
    /// The record has been read after this tick.
    read: u64,
}

#[derive(Default)]
struct Known {
    fault: Option<Fault>,
    upstream: Vec<Upstream>,
}

struct Fault {
    error: Error,
    /// It happened at this tick or earlier.
    latest: u64,
    told_downstream: bool,
}

/// Work of another queue, directly or not, whose results this one has used.
#[derive(Clone)]
struct Upstream {
    timeline: Arc<Timeline>,
    tick: u64,
    /// Our first and last tick that began to depend on it.
    first: u64,
    last: u64,
}

impl Timeline {
    #[inline]
    pub(super) fn may_fault(&self, tick: u64) -> bool {
        let faults = &self.faults;
        faults.possible.load(Ordering::Acquire) && tick > faults.cleared.load(Ordering::Acquire)
    }

    /// Gives this timeline a zeroed fault record.
    pub(super) fn make_fault_record(
        self: &Arc<Self>,
        device: &Device,
        queue: &Arc<dyn backend::Queue>,
    ) -> Result<Address> {
        let lease = |kind| device.cache(kind).lease(device, FaultRecord::SIZE, None);
        let mut memory = lease(MemoryKind::Pinned)?;
        if memory.address.is_none() {
            memory = lease(MemoryKind::Device)?;
        }
        let address = memory
            .address
            .ok_or_else(|| error!(Unsupported, "memory has no address"))?;
        let recorder = Recorder {
            queue: queue.clone(),
            memory,
            address,
            read: 0,
        };
        match recorder.memory.host {
            // SAFETY: pinned memory is leased idle, and this is at least a record long.
            Some(host) => unsafe { host.write_bytes(0, FaultRecord::SIZE) },
            None => drop(recorder.reset(self)?),
        }
        *lock(&self.faults.record) = Some(recorder);
        self.faults.possible.store(true, Ordering::Release);
        Ok(address)
    }

    /// Notes that our ticks from `from` on use the results of `other` up to `tick`.
    pub(super) fn depend_on(self: &Arc<Self>, other: &Arc<Self>, tick: u64, from: u64) {
        if !other.may_fault(tick) {
            return;
        }
        let mut sources: SmallVec<[_; 8]> = SmallVec::new();
        sources.push((other.clone(), tick));
        let theirs = lock(&other.faults.known);
        let indirect = theirs.upstream.iter().filter(|source| source.first <= tick);
        sources.extend(indirect.map(|source| (source.timeline.clone(), source.tick)));
        drop(theirs);

        let upstream = &mut lock(&self.faults.known).upstream;
        upstream.retain(|source| source.timeline.may_fault(source.tick));
        for (timeline, tick) in sources {
            match upstream
                .iter_mut()
                .find(|known| Arc::ptr_eq(&known.timeline, &timeline))
            {
                Some(known) => (known.tick, known.last) = (known.tick.max(tick), from),
                None if Arc::ptr_eq(&timeline, self) => {}
                None => upstream.push(Upstream {
                    timeline,
                    tick,
                    first: from,
                    last: from,
                }),
            }
        }
        self.faults.possible.store(true, Ordering::Release);
    }

    /// Reports, once, a fault of the work up to `tick`, which has run, or of work that it used.
    #[inline]
    pub(crate) fn report_fault(self: &Arc<Self>, tick: u64) -> Result<()> {
        if !self.may_fault(tick) {
            return Ok(());
        }
        self.gather_faults(tick)?;
        let fault = lock(&self.faults.known).fault.take();
        self.faults.cleared.fetch_max(tick, Ordering::AcqRel);
        fault.map_or(Ok(()), |fault| Err(fault.error))
    }

    /// Keeps the last fault for the queues downstream, and lets go of all else.
    pub(super) fn close_faults(self: &Arc<Self>) {
        let tick = self.completed();
        // With the device lost there is no record to read, and every wait says so anyway.
        let _ = self.gather_faults(tick);
        let recorder = lock(&self.faults.record).take();
        let mut known = lock(&self.faults.known);
        if known.fault.is_none() {
            self.faults.possible.store(false, Ordering::Release);
        }
        let upstream = std::mem::take(&mut known.upstream);
        drop(known);
        drop((recorder, upstream));
    }

    fn gather_faults(self: &Arc<Self>, tick: u64) -> Result<()> {
        self.read_record(tick)?;
        let due: SmallVec<[_; 8]> = {
            let known = lock(&self.faults.known);
            known
                .upstream
                .iter()
                .filter(|source| source.first <= tick)
                .cloned()
                .collect()
        };
        for source in &due {
            if let Some(error) = source.timeline.fault_for_downstream(source.tick)? {
                self.keep_fault(error, tick);
            }
        }
        if !due.is_empty() {
            lock(&self.faults.known)
                .upstream
                .retain(|source| source.last > tick);
        }
        Ok(())
    }

    fn fault_for_downstream(self: &Arc<Self>, tick: u64) -> Result<Option<Error>> {
        if !self.may_fault(tick) {
            return Ok(None);
        }
        self.read_record(tick)?;
        let mut known = lock(&self.faults.known);
        let fault = known.fault.as_mut();
        let fault = fault.filter(|fault| tick <= fault.latest || !fault.told_downstream);
        Ok(fault.map(|fault| {
            fault.told_downstream = true;
            fault.error.clone()
        }))
    }

    fn keep_fault(&self, error: Error, latest: u64) {
        let mut known = lock(&self.faults.known);
        match &mut known.fault {
            Some(first) if !first.told_downstream => first.latest = first.latest.max(latest),
            slot => {
                *slot = Some(Fault {
                    error,
                    latest,
                    told_downstream: false,
                });
            }
        }
    }

    /// Moves a fault of the work up to `tick` from the record to the host, and resets the record.
    fn read_record(self: &Arc<Self>, tick: u64) -> Result<()> {
        let mut recorder = lock(&self.faults.record);
        let Some(recorder) = recorder.as_mut().filter(|recorder| tick > recorder.read) else {
            return Ok(());
        };
        if recorder.memory.host.is_some_and(|host| !is_set(host)) {
            return Ok(());
        }
        let mut bytes = [0; FaultRecord::SIZE];
        let latest = recorder.read(self, &mut bytes)?;
        if FaultRecord::read(&bytes).is_some() {
            self.keep_fault(lang::describe_fault(&bytes), latest);
            self.wait(recorder.reset(self)?)?;
        }
        Ok(())
    }
}

/// Whether a kernel has finished writing the record at `host`.
fn is_set(host: NonNull<u8>) -> bool {
    // SAFETY: the record is live, aligned and initialised, and devices set this word atomically.
    unsafe { AtomicU32::from_ptr(host.as_ptr().cast()) }.load(Ordering::Acquire) != 0
}

impl Recorder {
    fn submit(&self, timeline: &Arc<Timeline>, command: Command<'_>) -> Result<u64> {
        let access = std::iter::once(self.memory.uses.whole(true));
        // SAFETY: the lease is live, and its uses keep it so; `read` waits for its own copy.
        timeline.enqueue(access, Record::IfShared, || unsafe {
            self.queue.submit(&command)
        })
    }

    fn reset(&self, timeline: &Arc<Timeline>) -> Result<u64> {
        let fill = Command::Fill {
            to: self.address,
            pattern: &[0; 4],
            bytes: FaultRecord::SIZE,
        };
        self.submit(timeline, fill)
    }

    /// Copies the record once all that is queued has run, and returns the last tick of that.
    fn read(
        &mut self,
        timeline: &Arc<Timeline>,
        bytes: &mut [u8; FaultRecord::SIZE],
    ) -> Result<u64> {
        self.read = if let Some(host) = self.memory.host {
            let tick = timeline.finish()?;
            // SAFETY: the record is live, and once it is set no kernel writes it again.
            *bytes = unsafe { host.cast().read_volatile() };
            tick
        } else {
            let copy = Command::Copy {
                from: Place::Device(self.address),
                to: Place::Pageable(bytes.as_mut_ptr()),
                bytes: bytes.len(),
            };
            timeline.wait_for_borrower(self.submit(timeline, copy))?
        };
        Ok(self.read)
    }
}
