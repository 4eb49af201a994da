//! The caching allocator, the same for every runtime and kind of memory.
//!
//! Sizes are rounded up to classes. Small blocks are cut from slabs, and large ones are
//! allocations of their own. A released block keeps its pending uses, so it can be handed out
//! again at once.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::PoolStatistics;
use super::block::{Block, Segment};
use crate::backend::{self, MemoryKind};
use crate::error::{Result, error};
use crate::queue::Timeline;
use crate::sync::lock;
use crate::{Device, ErrorKind, Properties, fork};

/// Every block starts at a multiple of this, as NVIDIA's OpenCL asks of a sub-buffer.
const SMALLEST: usize = 512;
/// The largest block that is cut from a slab.
const SMALL: usize = 64 << 10;
const SLAB: usize = 2 << 20;
/// A pool may hold this much however little is in use.
const ALLOWANCE: usize = 128 << 20;
/// How many of a class's newest blocks are tried for one that needs no wait.
const CANDIDATES: usize = 4;

pub(crate) struct Cache {
    kind: MemoryKind,
    /// Parts of a `cl_mem` cannot be passed to foreign kernels, and SVM is mapped whole.
    slabs: bool,
    largest: usize,
    held: Arc<AtomicUsize>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By capacity, oldest first.
    bins: BTreeMap<usize, VecDeque<Box<Block>>>,
    /// The slab being cut, and how much of it is gone.
    slab: Option<(Arc<Segment>, usize)>,
    limit: Option<usize>,
    releases: u64,
    statistics: PoolStatistics,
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

impl Cache {
    pub(crate) fn new(kind: MemoryKind, properties: &Properties) -> Arc<Self> {
        let largest = usize::try_from(properties.max_buffer).unwrap_or(usize::MAX);
        Arc::new(Self {
            kind,
            slabs: properties.pointers && kind != MemoryKind::Shared && largest >= SLAB,
            largest: largest.min(isize::MAX as usize),
            held: Arc::default(),
            state: Mutex::default(),
        })
    }

    /// A block of at least `bytes`, which is not zero. A pinned block has no pending use.
    /// Any other may have some, but if possible only on `timeline`.
    #[inline]
    pub(crate) fn lease(
        self: &Arc<Self>,
        device: &Device,
        bytes: usize,
        timeline: Option<&Arc<Timeline>>,
    ) -> Result<Lease> {
        fork::check()?;
        let class = size_class(bytes).filter(|&class| class <= self.largest && pooling_is_on());
        let capacity = class.unwrap_or(bytes);
        let mut found = lock(&self.state).take(capacity, self.kind, timeline);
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
        Ok(Lease {
            block: ManuallyDrop::new(block),
            cache: Some(self.clone()),
        })
    }

    #[cold]
    fn allocate(&self, device: &Device, bytes: usize, capacity: usize) -> Result<Box<Block>> {
        let backend = device.backend()?;
        if bytes > self.largest {
            let largest = self.largest;
            let cause = format!("the largest buffer is {largest} bytes");
            return Err(self.out_of_memory(device, bytes).advice(cause));
        }
        let block = match self.grow(backend, capacity) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                device.trim_pools();
                self.own_block(backend, bytes)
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

    fn grow(&self, backend: &dyn backend::Device, capacity: usize) -> Result<Box<Block>> {
        let mut state = lock(&self.state);
        let small = capacity <= SMALL && self.slabs && state.limit.is_none() && pooling_is_on();
        if small && let Some(block) = state.cut(self.kind, capacity) {
            return Ok(block);
        }
        // Holding at most twice the peak keeps sizes that drift from piling up old classes.
        let statistics = &state.statistics;
        let peak = statistics
            .peak
            .max(statistics.in_use.saturating_add(capacity));
        let budget = peak.saturating_mul(2).max(ALLOWANCE);
        let keep = budget.saturating_sub(statistics.in_use.saturating_add(capacity));
        let evicted = state.evict(keep);
        drop(state);
        drop(evicted);
        if !small {
            return self.own_block(backend, capacity);
        }
        let slab = self.segment(backend, SLAB)?;
        let replaced = lock(&self.state).slab.replace((slab.clone(), capacity));
        drop(replaced);
        Ok(Block::new(slab, self.kind, 0, capacity))
    }

    fn own_block(&self, backend: &dyn backend::Device, bytes: usize) -> Result<Box<Block>> {
        Ok(Block::new(
            self.segment(backend, bytes)?,
            self.kind,
            0,
            bytes,
        ))
    }

    fn segment(&self, backend: &dyn backend::Device, bytes: usize) -> Result<Arc<Segment>> {
        let _span = tracing::debug_span!("allocate", bytes, kind = ?self.kind).entered();
        let memory = backend.allocate(self.kind, bytes)?;
        lock(&self.state).statistics.allocations += 1;
        Ok(Segment::new(memory, bytes, self.held.clone()))
    }

    fn out_of_memory(&self, device: &Device, bytes: usize) -> crate::Error {
        let held = self.held.load(Ordering::Relaxed);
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
    fn release(&self, mut block: Box<Block>) {
        block.uses.bequeath();
        let mut state = lock(&self.state);
        state.statistics.in_use -= block.capacity;
        // Under a limit, slabs are left to empty, since no part of one can be given back.
        if !pooling_is_on() || (state.limit.is_some() && block.is_in_slab()) {
            drop(state);
            return;
        }
        state.releases += 1;
        block.released = state.releases;
        state.statistics.cached += block.capacity;
        state
            .bins
            .entry(block.capacity)
            .or_default()
            .push_back(block);
        if let Some(limit) = state.limit {
            let evicted = state.evict(limit);
            drop(state);
            drop(evicted);
        }
    }

    /// Gives back all that no buffer uses, once the device is done with it.
    pub(crate) fn trim(&self) {
        let mut state = lock(&self.state);
        let unused = (state.evict(0), state.empty_slabs());
        state.bins.retain(|_, bin| !bin.is_empty());
        drop(state);
        drop(unused);
    }

    pub(super) fn set_limit(&self, limit: Option<usize>) {
        let mut state = lock(&self.state);
        state.limit = limit;
        let unused = limit.map(|limit| (state.empty_slabs(), state.evict(limit)));
        drop(state);
        drop(unused);
    }

    pub(super) fn statistics(&self) -> PoolStatistics {
        PoolStatistics {
            held: self.held.load(Ordering::Relaxed),
            ..lock(&self.state).statistics
        }
    }
}

impl State {
    #[inline]
    fn take(
        &mut self,
        capacity: usize,
        kind: MemoryKind,
        timeline: Option<&Arc<Timeline>>,
    ) -> Option<Box<Block>> {
        let mut fitting = self
            .bins
            .range_mut(capacity..=capacity.saturating_add(capacity / 4));
        let (_, bin) = fitting.find(|(_, bin)| !bin.is_empty())?;
        let free = timeline
            .filter(|_| kind != MemoryKind::Pinned)
            .and_then(|timeline| {
                let newest = bin.iter_mut().enumerate().rev();
                newest
                    .take(CANDIDATES)
                    .find_map(|(index, block)| block.uses.is_free_for(timeline).then_some(index))
            });
        // Failing that, the oldest block is the likeliest to be idle.
        let block = bin.remove(free.unwrap_or(0))?;
        self.statistics.cached -= block.capacity;
        self.statistics.reuses += 1;
        self.lend(block.capacity);
        Some(block)
    }

    /// Undoes [`Self::take`]. The block goes last, so that the next lease tries another.
    fn put_back(&mut self, block: Box<Block>) {
        self.statistics.reuses -= 1;
        self.statistics.in_use -= block.capacity;
        self.statistics.cached += block.capacity;
        self.bins
            .entry(block.capacity)
            .or_default()
            .push_back(block);
    }

    #[inline]
    fn lend(&mut self, bytes: usize) {
        let statistics = &mut self.statistics;
        statistics.in_use += bytes;
        statistics.peak = statistics.peak.max(statistics.in_use);
    }

    fn cut(&mut self, kind: MemoryKind, capacity: usize) -> Option<Box<Block>> {
        let (slab, used) = self
            .slab
            .as_mut()
            .filter(|(_, used)| used + capacity <= SLAB)?;
        *used += capacity;
        Some(Block::new(slab.clone(), kind, *used - capacity, capacity))
    }

    /// Takes out the oldest blocks that are whole allocations, until at most `keep` bytes are cached.
    #[expect(clippy::vec_box, reason = "blocks are boxed in the bins")]
    fn evict(&mut self, keep: usize) -> Vec<Box<Block>> {
        let mut evicted = Vec::new();
        while self.statistics.cached > keep {
            let oldest = self.bins.values_mut().filter_map(|bin| {
                let index = bin.iter().position(|block| !block.is_in_slab())?;
                Some((bin[index].released, index, bin))
            });
            let oldest = oldest.min_by_key(|(released, ..)| *released);
            let Some(block) = oldest.and_then(|(_, index, bin)| bin.remove(index)) else {
                break;
            };
            self.statistics.cached -= block.capacity;
            evicted.push(block);
        }
        evicted
    }

    /// Takes out the slabs in which no buffer lies, with their blocks.
    fn empty_slabs(&mut self) -> impl Sized + use<> {
        let mut ours: HashMap<u64, usize> = HashMap::new();
        let cached = self.bins.values().flatten().map(|block| &*block.segment);
        let segments: Vec<_> = cached
            .chain(self.slab.iter().map(|(slab, _)| slab))
            .collect();
        for segment in &segments {
            *ours.entry(segment.id).or_default() += 1;
        }
        for segment in segments {
            if ours.get(&segment.id) != Some(&Arc::strong_count(segment)) {
                ours.remove(&segment.id);
            }
        }
        let mut blocks = Vec::new();
        for bin in self.bins.values_mut() {
            let unused = |block: &Block| block.is_in_slab() && ours.contains_key(&block.segment.id);
            let (gone, kept): (VecDeque<_>, _) = bin.drain(..).partition(|block| unused(block));
            *bin = kept;
            blocks.extend(gone);
        }
        self.statistics.cached -= blocks.iter().map(|block| block.capacity).sum::<usize>();
        (
            blocks,
            self.slab.take_if(|(slab, _)| ours.contains_key(&slab.id)),
        )
    }
}

/// A block on loan, which goes back to its cache on drop.
pub(crate) struct Lease {
    block: ManuallyDrop<Box<Block>>,
    /// `None` for adopted memory.
    cache: Option<Arc<Cache>>,
}

impl Lease {
    pub(super) fn adopt(memory: Box<dyn backend::Memory>, bytes: usize) -> Self {
        let segment = Segment::new(memory, bytes, Arc::default());
        Self {
            block: ManuallyDrop::new(Block::new(segment, MemoryKind::Device, 0, bytes)),
            cache: None,
        }
    }
}

impl Deref for Lease {
    type Target = Block;

    #[inline]
    fn deref(&self) -> &Block {
        &self.block
    }
}

impl Drop for Lease {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is the field's only use in `drop`, and nothing reads it afterwards.
        let block = unsafe { ManuallyDrop::take(&mut self.block) };
        if let Some(cache) = self.cache.as_ref().filter(|_| !fork::happened()) {
            cache.release(block);
        }
    }
}
