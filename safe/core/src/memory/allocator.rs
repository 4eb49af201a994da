//! The caching allocator, the same for every runtime and kind of memory.
//!
//! Sizes are rounded up to size classes. Small blocks are cut from slabs, and large ones are driver
//! allocations of their own. A dropped buffer's block is cached with the work still pending on it,
//! so it can be handed out again at once: the next buffer's commands are ordered after that work.
//! Evicting a block waits for the work, and gives the block back to its slab or to the driver.

use std::sync::{Arc, Mutex, OnceLock};

use kernarg_hal::backend::MemoryKind;
use kernarg_hal::sync::lock;
use kernarg_hal::{Explain, Result, error, fork};

use super::PoolStatistics;
use super::bins::Bins;
use super::block::{Block, Segment, Tally};
use super::lease::{Home, Lease};
use super::slabs::{SLAB, Slabs};
use crate::queue::Timeline;
use crate::{Device, ErrorKind, Properties};

/// Every block starts at a multiple of this, as NVIDIA's OpenCL asks of a sub-buffer.
const SMALLEST: usize = 512;
/// The largest block that is cut from a slab.
const SMALL: usize = 64 << 10;
const ANY: usize = usize::MAX;
/// A pool may hold this much however little is in use.
const ALLOWANCE: usize = 128 << 20;

/// The allocator of one kind of memory on one device. A [`Pool`](super::Pool) is a handle to one.
pub(crate) struct Allocator {
    kind: MemoryKind,
    /// Whether small blocks are cut from slabs. Not so for `cl_mem`s, whose parts cannot be passed to
    /// foreign kernels, nor for shared memory, since SVM is mapped whole.
    has_slabs: bool,
    largest: usize,
    held: Arc<Tally>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    bins: Bins,
    slabs: Slabs,
    limit: Option<usize>,
    /// All but `cached` and `held`, which are counted elsewhere.
    statistics: PoolStatistics,
}

/// Where a new block comes from.
enum Source {
    /// Space in a slab that the pool has.
    Idle(Box<Block>),
    NewSlab,
    /// An allocation of its own, of this size.
    Own(usize),
}

fn pooling_is_on() -> bool {
    static ON: OnceLock<bool> = OnceLock::new();
    *ON.get_or_init(|| {
        let value = std::env::var("KERNARG_POOL").unwrap_or_default();
        !value.trim().eq_ignore_ascii_case("off")
    })
}

/// A power of two for small sizes, and one of eight steps between powers for large ones.
fn size_class(bytes: usize) -> Option<usize> {
    if bytes <= SMALL {
        return Some(bytes.max(SMALLEST).next_power_of_two());
    }
    bytes.checked_next_multiple_of(1 << (bytes.ilog2() - 3))
}

impl Allocator {
    /// What it holds is counted in `total` too.
    pub(super) fn new(
        kind: MemoryKind,
        properties: &Properties,
        total: Option<&Arc<Tally>>,
    ) -> Arc<Self> {
        let largest = usize::try_from(properties.max_buffer).unwrap_or(usize::MAX);
        Arc::new(Self {
            kind,
            has_slabs: properties.pointers && kind != MemoryKind::Shared && largest >= SLAB,
            largest: largest.min(isize::MAX as usize),
            held: Tally::part_of(total),
            state: Mutex::default(),
        })
    }

    /// A block of at least `bytes`, which is not zero. A pinned block has no pending use.
    /// Any other may have some, but if possible only on `timeline`.
    // Inlined, this and the lease's drop would be half of what a small program compiles.
    pub(crate) fn lease(
        self: &Arc<Self>,
        device: &Device,
        bytes: usize,
        timeline: Option<&Arc<Timeline>>,
    ) -> Result<Lease> {
        fork::check()?;
        let class = size_class(bytes).filter(|&class| class <= self.largest && pooling_is_on());
        let capacity = class.unwrap_or(bytes);
        let timeline = timeline.filter(|_| self.kind != MemoryKind::Pinned);
        let mut found = lock(&self.state).take(bytes, capacity, timeline);
        if self.kind == MemoryKind::Pinned {
            // Asking the driver must not happen under the lock.
            if let Some(busy) = found.take_if(|block| !block.uses.is_idle()) {
                lock(&self.state).put_back(busy);
            }
        }
        let block = match found {
            Some(block) => block,
            None => self.allocate(device, bytes, capacity)?,
        };
        Ok(Lease::new(block, Home::Pool(self.clone())))
    }

    /// The largest block that is worth using for `bytes`.
    pub(super) fn roomiest_for(bytes: usize) -> usize {
        let class = size_class(bytes).unwrap_or(bytes);
        class.saturating_add(class / 4)
    }

    #[cold]
    fn allocate(&self, device: &Device, bytes: usize, capacity: usize) -> Result<Box<Block>> {
        if bytes > self.largest {
            let largest = self.largest;
            let cause = format!("the largest buffer is {largest} bytes");
            return Err(self.out_of_memory(device, bytes).advice(cause));
        }
        let block = match self.make_way(device, bytes, capacity)? {
            Source::Idle(block) => Ok(block),
            Source::NewSlab => self.slab_block(device, capacity),
            Source::Own(size) => self.own_block(device, size),
        };
        let block = match block {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                device.allocators().trim();
                self.own_block(device, bytes)
                    .map_err(|error| match error.kind() {
                        ErrorKind::OutOfMemory => self.out_of_memory(device, bytes).advice(error),
                        _ => error,
                    })?
            }
            other => other?,
        };
        lock(&self.state).lend(block.capacity);
        Ok(block)
    }

    /// Evicts blocks until a new one fits both the pool's budget and the device's free memory.
    fn make_way(&self, device: &Device, bytes: usize, capacity: usize) -> Result<Source> {
        if !pooling_is_on() {
            return Ok(Source::Own(bytes));
        }
        let small = capacity <= SMALL && self.has_slabs && lock(&self.state).limit.is_none();
        let growth = if small { SLAB } else { capacity };
        // Holding at most twice the peak keeps sizes that drift from piling up old classes.
        let PoolStatistics { peak, in_use, .. } = self.statistics();
        let peak = peak.max(in_use.saturating_add(capacity));
        let budget = peak.saturating_mul(2).max(ALLOWANCE);
        // Asynchronous transfers take pinned memory, and must not wait for the earlier ones.
        let spares_busy = self.kind == MemoryKind::Pinned;
        let has_room = |state: &State| small && state.slabs.has_room(capacity);
        if small {
            // One live block holds a whole slab, so slabs get only half.
            self.evict_or_spare(SMALL, spares_busy, |state| {
                has_room(state) || state.slabs.bytes() + SLAB <= budget / 2
            });
        }
        self.evict_or_spare(ANY, spares_busy, |state| {
            has_room(state) || self.held.get().saturating_add(growth) <= budget
        });
        if small && let Some(block) = self.cut(capacity) {
            return Ok(Source::Idle(block));
        }
        let fits = self.kind == MemoryKind::Pinned
            || device.allocators().make_room(device, self, growth)?;
        Ok(match small {
            true => self.cut(capacity).map_or(Source::NewSlab, Source::Idle),
            false => Source::Own(if fits { capacity } else { bytes }),
        })
    }

    fn cut(&self, capacity: usize) -> Option<Box<Block>> {
        let (slab, offset) = lock(&self.state).slabs.cut(capacity)?;
        Some(Block::new(slab, self.kind, offset, capacity))
    }

    fn slab_block(&self, device: &Device, capacity: usize) -> Result<Box<Block>> {
        let slab = self.segment(device, SLAB)?;
        lock(&self.state).slabs.add(&slab, capacity);
        Ok(Block::new(slab, self.kind, 0, capacity))
    }

    fn own_block(&self, device: &Device, bytes: usize) -> Result<Box<Block>> {
        Ok(Block::new(
            self.segment(device, bytes)?,
            self.kind,
            0,
            bytes,
        ))
    }

    fn segment(&self, device: &Device, bytes: usize) -> Result<Arc<Segment>> {
        let _span =
            tracing::debug_span!(target: "kernarg::memory", "allocate", bytes, kind = ?self.kind)
                .entered();
        let memory = device.backend()?.allocate(self.kind, bytes)?;
        lock(&self.state).statistics.allocations += 1;
        Ok(Segment::new(memory, bytes, self.held.clone()))
    }

    fn out_of_memory(&self, device: &Device, bytes: usize) -> crate::Error {
        let held = self.held.get();
        let free = match device.free_memory() {
            Ok(Some(free)) => format!("{free} are free"),
            _ => "the runtime does not tell how many are free".to_owned(),
        };
        let total = device.properties().memory;
        error!(
            OutOfMemory,
            "out of memory on {device}: {bytes} bytes were asked for, the pool holds {held}, \
             and of the device's {total} {free}"
        )
    }

    #[inline]
    pub(super) fn release(&self, mut block: Box<Block>) {
        block.uses.bequeath();
        let mut state = lock(&self.state);
        state.statistics.in_use -= block.capacity;
        let limit = state.limit;
        // Under a limit, slabs are left to empty, since no part of one can be given back.
        if !pooling_is_on() || *block.retired.get_mut() || (limit.is_some() && block.is_in_slab()) {
            drop(state);
            return self.evict(*block);
        }
        state.bins.put(block);
        let exceeded = limit.filter(|&limit| state.bins.bytes() > limit);
        drop(state);
        if let Some(limit) = exceeded {
            self.evict_until(ANY, |state| state.bins.bytes() <= limit);
        }
    }

    /// Evicts the oldest blocks of up to `most` bytes until `enough` holds, or none is left of those cached now.
    #[cold]
    fn evict_until(&self, most: usize, enough: impl Fn(&State) -> bool) {
        self.evict_or_spare(most, false, enough);
    }

    /// As [`Self::evict_until`], but with `spares_busy` it stops at a block that it would wait for.
    fn evict_or_spare(&self, most: usize, spares_busy: bool, enough: impl Fn(&State) -> bool) {
        let mut state = lock(&self.state);
        let start = state.bins.now();
        while !enough(&state)
            && let Some(mut block) = state.bins.take_oldest(most, start)
        {
            drop(state);
            if spares_busy && !block.uses.is_idle() {
                return lock(&self.state).bins.put(block);
            }
            self.evict(*block);
            state = lock(&self.state);
        }
    }

    /// Waits for the block's uses and frees it, both of which must not happen under the lock.
    #[cold]
    fn evict(&self, mut block: Block) {
        if block.is_in_slab() && block.uses.wait_to_release() {
            let slabs = &mut lock(&self.state).slabs;
            slabs.join(&block.segment, block.offset, block.capacity);
        }
    }

    /// Tries to give `bytes` back to the driver, and tells how many it gave.
    pub(super) fn give_back(&self, bytes: usize) -> usize {
        let before = self.held.get();
        let given = || before.saturating_sub(self.held.get());
        self.evict_until(ANY, |_| given() >= bytes);
        given()
    }

    /// Gives back all that no buffer uses, once the device is done with it.
    pub(super) fn trim(&self) {
        self.evict_until(ANY, |_| false);
    }

    pub(super) fn set_limit(&self, limit: Option<usize>) {
        let before = std::mem::replace(&mut lock(&self.state).limit, limit);
        let Some(limit) = limit else { return };
        if self.has_slabs && before.is_none() {
            self.evict_until(SMALL, |_| false);
        }
        self.evict_until(ANY, |state| state.bins.bytes() <= limit);
    }

    pub(super) fn statistics(&self) -> PoolStatistics {
        let state = lock(&self.state);
        PoolStatistics {
            held: self.held.get(),
            cached: state.bins.bytes(),
            ..state.statistics
        }
    }
}

impl State {
    /// A cached block for `bytes`, whose class is `capacity`.
    #[inline]
    fn take(
        &mut self,
        bytes: usize,
        capacity: usize,
        timeline: Option<&Arc<Timeline>>,
    ) -> Option<Box<Block>> {
        let most = capacity.saturating_add(capacity / 4);
        let block = self.bins.take(bytes, most, timeline)?;
        self.statistics.reuses += 1;
        self.lend(block.capacity);
        Some(block)
    }

    /// Undoes [`Self::take`]. The block goes last, so that the next lease tries another.
    fn put_back(&mut self, block: Box<Block>) {
        self.statistics.reuses -= 1;
        self.statistics.in_use -= block.capacity;
        self.bins.put(block);
    }

    #[inline]
    fn lend(&mut self, bytes: usize) {
        let statistics = &mut self.statistics;
        statistics.in_use += bytes;
        statistics.peak = statistics.peak.max(statistics.in_use);
    }
}
