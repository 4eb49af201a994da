//! Allocations, and host memory that is locked for GPUs.

use std::ffi::c_void;
use std::mem::{self, ManuallyDrop};
use std::ops::{Deref, DerefMut, Range};
use std::sync::Mutex;
use std::{ptr, slice};

use bytemuck::Pod;
use kernarg_hal::sync::lock;
use kernarg_hal::{Ownership, Result, bail, error, fork};

use super::status::{call, query};
use super::sys::hsa_agent_t;
use super::{Agent, AgentKind, Condition, Grain, Location, Signal, copy_async, fault};

/// The most that [`Allocation::read`] and [`Allocation::write`] move at a time.
const STAGING_BYTES: usize = 4 << 20;

/// Bytes from a [`MemoryPool`](super::MemoryPool) or a [`Region`](super::Region).
///
/// Dropping it frees them at once, without waiting for any GPU.
#[derive(Debug)]
pub struct Allocation {
    /// Null if it is empty.
    start: *mut c_void,
    len: usize,
    source: Source,
    owner: Agent,
    allowed: Mutex<Vec<hsa_agent_t>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Pool,
    Region,
    Borrowed,
}

// SAFETY: the memory belongs to no thread, and safe code writes it only through `&mut self`.
unsafe impl Send for Allocation {}
// SAFETY: as above.
unsafe impl Sync for Allocation {}

impl Allocation {
    pub(super) fn new(owner: &Agent, start: *mut c_void, len: usize, source: Source) -> Self {
        Self {
            start,
            len,
            source,
            owner: owner.clone(),
            allowed: Mutex::default(),
        }
    }

    /// Zeroes a new allocation, which was rounded up to whole words.
    pub(super) fn zeroed(mut self) -> Result<Self> {
        self.fill_words(0, self.len.div_ceil(4))?;
        Ok(self)
    }

    /// Wraps memory from a pool.
    ///
    /// # Safety
    /// The `len` bytes at `start` are initialised memory from a pool of `owner`'s, aligned to 4,
    /// that nothing else uses while a method of this does. If it is borrowed it outlives this.
    /// If it is owned, `start` is what the allocation returned, and nothing else frees it.
    pub unsafe fn from_raw(
        owner: &Agent,
        start: *mut c_void,
        len: usize,
        ownership: Ownership,
    ) -> Self {
        let source = match ownership {
            Ownership::Borrowed => Source::Borrowed,
            Ownership::Owned => Source::Pool,
        };
        Self::new(owner, start, len, source)
    }

    /// The first byte, or null if there is none. The host can follow it only into a CPU's memory.
    pub fn as_raw(&self) -> *mut c_void {
        self.start
    }

    /// Gives up the memory without freeing it. It lasts while the runtime runs.
    pub fn into_raw(mut self) -> *mut c_void {
        self.source = Source::Borrowed;
        self.start
    }

    /// The first byte's address, as a kernel takes it.
    pub fn address(&self) -> u64 {
        self.start.expose_provenance() as u64
    }

    /// The size in bytes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the size is zero.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The agent from whose pool or region it came.
    pub fn owner(&self) -> &Agent {
        &self.owner
    }

    /// The first byte, as one end of a copy.
    pub fn location(&self) -> Location<'_> {
        Location::new(&self.owner, self.address())
    }

    /// Lets `agent` use this memory, beside the agents that were let in through this handle
    /// before. The runtime keeps only the latest list, so any others lose their access.
    #[doc(alias = "hsa_amd_agents_allow_access")]
    pub fn allow_access(&self, agent: &Agent) -> Result<()> {
        fork::check()?;
        let mut allowed = lock(&self.allowed);
        let raw = agent.as_raw();
        if self.is_empty() || self.owner == *agent || allowed.contains(&raw) {
            return Ok(());
        }
        // A GPU lists the host's regions too, so the owner may be one that must be named.
        let mut agents = [&allowed[..], &[raw]].concat();
        if self.owner.kind() == AgentKind::Gpu {
            agents.push(self.owner.as_raw());
        }
        // SAFETY: the memory and the agents are live, and the count is the list's.
        unsafe {
            call!(
                agent.runtime().api(),
                hsa_amd_agents_allow_access(
                    agents.len() as u32,
                    agents.as_ptr(),
                    ptr::null(),
                    self.start
                )
            )
        }?;
        allowed.push(raw);
        Ok(())
    }

    /// Sets every word, and returns when that is done. The size must be a multiple of 4.
    #[doc(alias = "hsa_amd_memory_fill")]
    pub fn fill(&mut self, word: u32) -> Result<()> {
        if !self.len.is_multiple_of(4) {
            bail!(
                InvalidArgument,
                "{} bytes cannot be filled with 4-byte words",
                self.len
            );
        }
        self.fill_words(word, self.len / 4)
    }

    fn fill_words(&mut self, word: u32, count: usize) -> Result<()> {
        fault::check()?;
        if count == 0 {
            return Ok(());
        }
        if self.owner.kind() == AgentKind::Cpu {
            // ROCr would repeat only the low byte in memory that no GPU maps.
            let words = self.start.cast::<mem::MaybeUninit<u32>>();
            // SAFETY: the host addresses these aligned words, and we hold them exclusively.
            unsafe { slice::from_raw_parts_mut(words, count) }.fill(mem::MaybeUninit::new(word));
            return Ok(());
        }
        let api = self.owner.runtime().api();
        // SAFETY: the words lie inside memory that we hold exclusively.
        unsafe { call!(api, hsa_amd_memory_fill(self.start, word, count)) }
    }

    /// Copies `data` to `offset` bytes from the start, and returns when that is done.
    #[doc(alias = "hsa_memory_copy")]
    pub fn write<T: Pod>(&mut self, offset: usize, data: &[T]) -> Result<()> {
        let source = data.as_ptr().cast::<u8>();
        self.transfer(offset, size_of_val(data), Way::In, |host, part| {
            // SAFETY: `part` lies inside `data`, and `host` has room for it.
            unsafe { host.copy_from_nonoverlapping(source.add(part.start), part.len()) }
        })
    }

    /// Fills `data` from `offset` bytes from the start.
    pub fn read<T: Pod>(&self, offset: usize, data: &mut [T]) -> Result<()> {
        let bytes = size_of_val(data);
        let target = data.as_mut_ptr().cast::<u8>();
        self.transfer(offset, bytes, Way::Out, |host, part| {
            // SAFETY: `part` lies inside `data`, `host` holds that much, and any bytes are a `T`.
            unsafe { host.copy_to_nonoverlapping(target.add(part.start), part.len()) }
        })
    }

    /// Calls `visit` with each part of the bytes, and the place where the host finds it.
    ///
    /// `hsa_memory_copy` would wait for ever after a fault, and cannot lock read-only pages.
    fn transfer(
        &self,
        offset: usize,
        bytes: usize,
        way: Way,
        mut visit: impl FnMut(*mut u8, Range<usize>),
    ) -> Result<()> {
        fault::check()?;
        if offset > self.len || bytes > self.len - offset {
            bail!(
                OutOfRange,
                "{bytes} bytes at offset {offset} do not fit in {}",
                self.len
            );
        }
        if bytes == 0 {
            return Ok(());
        }
        if self.owner.kind() == AgentKind::Cpu {
            visit(self.start.cast::<u8>().wrapping_add(offset), 0..bytes);
            return Ok(());
        }
        let pool = self.owner.nearest_cpu()?.memory_pool(Grain::Fine)?;
        // SAFETY: each part is written before it is read.
        let staging = unsafe { pool.allocate_uninit(bytes.min(STAGING_BYTES)) }?;
        staging.allow_access(&self.owner)?;
        let mut held = (staging, Signal::new(self.owner.runtime(), 0)?);
        for start in (0..bytes).step_by(STAGING_BYTES) {
            let (staging, done) = &held;
            let part = start..bytes.min(start + STAGING_BYTES);
            let (mut to, mut from) = (staging.location(), self.location().add(offset + start));
            if way == Way::In {
                visit(staging.start.cast(), part.clone());
                mem::swap(&mut to, &mut from);
            }
            done.arm();
            // SAFETY: both ranges are mapped for the GPU, and are held until the copy is done.
            unsafe { copy_async(to, from, part.len(), &[], done) }?;
            // If the wait fails, the copy may yet run.
            let busy = ManuallyDrop::new(held);
            busy.1.wait(Condition::Equal(0))?;
            held = ManuallyDrop::into_inner(busy);
            if way == Way::Out {
                visit(held.0.start.cast(), part);
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Eq, PartialEq)]
enum Way {
    In,
    Out,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        let api = self.owner.runtime().api();
        // SAFETY: we own the memory, and whoever gave it to a GPU promised that the GPU is done.
        let _ = unsafe {
            match self.source {
                _ if self.start.is_null() => Ok(()),
                Source::Borrowed => Ok(()),
                Source::Pool => call!(api, hsa_amd_memory_pool_free(self.start)),
                Source::Region => call!(api, hsa_memory_free(self.start)),
            }
        };
    }
}

/// Ordinary host memory that GPUs can use, at an [address](Self::address) of their own, until
/// this is dropped.
#[derive(Debug)]
pub struct LockedMemory<'a, T> {
    /// Not a reference, since a GPU writes here while this is shared.
    host: ptr::NonNull<[T]>,
    borrow: std::marker::PhantomData<&'a mut [T]>,
    address: u64,
    cpu: Agent,
}

// SAFETY: it stands for a `&mut [T]`, and the lock belongs to no thread.
unsafe impl<T: Send> Send for LockedMemory<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for LockedMemory<'_, T> {}

impl<'a, T: Pod> LockedMemory<'a, T> {
    /// Pins `data` and maps it for `agents`, of which there must be one or more.
    #[doc(alias = "hsa_amd_memory_lock")]
    pub fn new(data: &'a mut [T], agents: &[&Agent]) -> Result<Self> {
        let first = agents.first();
        let first = first.ok_or_else(|| error!(InvalidArgument, "no agent to lock memory for"))?;
        let cpu = first.nearest_cpu()?;
        let bytes = size_of_val(data);
        let host = ptr::NonNull::from(data);
        let mut raw: Vec<_> = agents.iter().map(|agent| agent.as_raw()).collect();
        raw.sort_by_key(|agent| agent.handle);
        raw.dedup();
        let mapped: *mut c_void = match bytes {
            0 => ptr::null_mut(),
            // SAFETY: the memory is ours, the count is the list's, and the result is a pointer.
            _ => unsafe {
                query!(
                    cpu.runtime().api(),
                    hsa_amd_memory_lock(
                        host.as_ptr().cast(),
                        bytes,
                        raw.as_mut_ptr(),
                        raw.len() as i32
                    )
                )
            }?,
        };
        Ok(Self {
            host,
            borrow: std::marker::PhantomData,
            address: mapped.expose_provenance() as u64,
            cpu,
        })
    }

    /// Where GPUs find the first element. It need not be the host's address.
    pub fn address(&self) -> u64 {
        self.address
    }

    /// The first element, as one end of a copy to or from a GPU.
    pub fn location(&self) -> Location<'_> {
        Location::new(&self.cpu, self.address)
    }
}

impl<T> Deref for LockedMemory<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: we hold the borrow, and whoever gave it to a GPU promised not to race with it.
        unsafe { self.host.as_ref() }
    }
}

impl<T> DerefMut for LockedMemory<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { self.host.as_mut() }
    }
}

impl<T> Drop for LockedMemory<'_, T> {
    fn drop(&mut self) {
        if self.address != 0 {
            let api = self.cpu.runtime().api();
            // SAFETY: this is the pointer that was locked.
            let _ = unsafe { call!(api, hsa_amd_memory_unlock(self.host.as_ptr().cast())) };
        }
    }
}
