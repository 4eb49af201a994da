//! The memory that the driver knows: allocations and locked ranges.
//!
//! Where the addresses are ours to choose, none is handed out twice and blocks lie apart, so a stale
//! pointer or an overrun always faults. The address of GPU memory, like that of a locked range, means nothing to the host.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use crate::isa::Program;
use crate::machine::capacity;
use crate::{HOST, Node, lock};

pub const PAGE: u64 = 4096;
/// Addresses that Linux does not use unasked.
const ARENA: Range<u64> = 0x2000_0000_0000..0x5000_0000_0000;
const GAP: u64 = 64 << 10;
/// How much of a new GPU allocation holds junk. The rest stays untouched, and so costs nothing.
const JUNK: u64 = 256 << 10;

bitflags::bitflags! {
    /// The bits of `HsaMemFlags` that matter here.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Flags: u32 {
        const SCRATCH = 1 << 9;
        const EXECUTABLE = 1 << 12;
        const COARSE_GRAINED = 1 << 13;
        const KERNARG = 1 << 17;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Allocated,
    Locked,
    /// The driver's own.
    Driver,
}

/// A range of GPU addresses and the host memory behind it.
#[derive(Debug)]
pub struct Block {
    pub address: u64,
    pub size: u64,
    pub owner: Node,
    pub flags: Flags,
    pub origin: Origin,
    /// The host address of the first byte.
    pub backing: usize,
    /// One bit for each node that maps the block.
    pub mapped: AtomicU32,
    pub user_data: AtomicUsize,
    pub program: OnceLock<Program>,
}

impl Block {
    pub fn is_mapped(&self, gpu: Node) -> bool {
        self.mapped.load(Relaxed) & 1 << gpu != 0
    }

    pub fn holds(&self, address: u64, length: u64) -> bool {
        let offset = address.wrapping_sub(self.address);
        offset < self.size && length <= self.size - offset
    }

    /// The host pointer for an address that the block holds.
    pub fn pointer(&self, address: u64) -> *mut u8 {
        (self.backing + (address - self.address) as usize) as *mut u8
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.origin != Origin::Locked {
            let (pages, size) = (self.backing as *mut _, self.size as usize);
            // SAFETY: the block owns this mapping, and whoever uses it holds the block.
            unsafe {
                // Pages of the device file would outlast their mappings.
                libc::madvise(pages, size, libc::MADV_REMOVE);
                libc::munmap(pages, size);
            }
        }
    }
}

struct Lock {
    block: Arc<Block>,
    count: usize,
}

pub struct Table {
    blocks: BTreeMap<u64, Arc<Block>>,
    locks: Vec<Lock>,
    used: BTreeMap<Node, u64>,
    next: u64,
}

pub fn table() -> MutexGuard<'static, Table> {
    static TABLE: Mutex<Table> = Mutex::new(Table {
        blocks: BTreeMap::new(),
        locks: Vec::new(),
        used: BTreeMap::new(),
        next: ARENA.start,
    });
    lock(&TABLE)
}

/// Whether the process has pages at these addresses.
pub fn is_mapped_for_host(pointer: u64, size: u64) -> bool {
    let length = size.saturating_add(pointer % PAGE) as usize;
    // SAFETY: with this flag the call only checks that the pages exist.
    unsafe { libc::msync((pointer - pointer % PAGE) as *mut _, length, libc::MS_ASYNC) == 0 }
}

/// ROCr's scratch pool is address space only.
fn cost(size: u64, flags: Flags) -> u64 {
    if flags.contains(Flags::SCRATCH) {
        0
    } else {
        size
    }
}

fn map_pages(at: Option<u64>, size: u64) -> Option<usize> {
    let fixed = if at.is_some() {
        libc::MAP_FIXED_NOREPLACE
    } else {
        0
    };
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | fixed;
    let access = libc::PROT_READ | libc::PROT_WRITE;
    // SAFETY: with these flags no existing mapping is replaced.
    let pages = unsafe {
        libc::mmap(
            at.unwrap_or(0) as *mut _,
            size as usize,
            access,
            flags,
            -1,
            0,
        )
    };
    (pages != libc::MAP_FAILED).then_some(pages as usize)
}

impl Table {
    fn reserve(&mut self, size: u64) -> Option<u64> {
        let end = self.next.checked_add(size).filter(|&end| end < ARENA.end)?;
        Some(std::mem::replace(
            &mut self.next,
            end.next_multiple_of(GAP) + GAP,
        ))
    }

    fn insert(
        &mut self,
        range: Range<u64>,
        backing: usize,
        owner: Node,
        flags: Flags,
        origin: Origin,
    ) -> Arc<Block> {
        let block = Arc::new(Block {
            address: range.start,
            size: range.end - range.start,
            owner,
            flags,
            origin,
            backing,
            mapped: AtomicU32::new(0),
            user_data: AtomicUsize::new(0),
            program: OnceLock::new(),
        });
        self.blocks.insert(block.address, block.clone());
        block
    }

    fn remove(&mut self, block: &Block) {
        block.mapped.store(0, SeqCst);
        self.blocks.remove(&block.address);
    }

    pub fn allocate(&mut self, owner: Node, size: u64, flags: Flags) -> Option<u64> {
        if cost(size, flags) > capacity(owner) - self.used(owner) {
            return None;
        }
        let address = self.reserve(size)?;
        let backing = map_pages((owner == HOST).then_some(address), size)?;
        self.adopt(
            address..address + size,
            backing,
            owner,
            flags,
            Origin::Allocated,
        );
        Some(address)
    }

    /// Takes in a range whose address is chosen. Unless it is locked, `backing` is a new mapping, which it then owns.
    pub fn adopt(
        &mut self,
        range: Range<u64>,
        backing: usize,
        owner: Node,
        flags: Flags,
        origin: Origin,
    ) {
        let cost = cost(range.end - range.start, flags);
        let block = self.insert(range, backing, owner, flags, origin);
        match origin {
            Origin::Allocated => *self.used.entry(owner).or_default() += cost,
            Origin::Locked => self.locks.push(Lock { block, count: 1 }),
            Origin::Driver => {}
        }
        if owner != HOST {
            // SAFETY: the new mapping has at least `cost` bytes.
            unsafe { (backing as *mut u8).write_bytes(0xa5, cost.min(JUNK) as usize) };
        }
    }

    /// Undoes [`Self::adopt`].
    pub fn disown(&mut self, address: u64) {
        if !self.free(address)
            && let Some(block) = self.blocks.get(&address).cloned()
        {
            self.locks.retain(|lock| lock.block.address != address);
            self.remove(&block);
        }
    }

    /// Host memory that every GPU maps for good.
    pub fn driver_memory(&mut self, size: u64) -> u64 {
        let address = self.reserve(size).expect("address space");
        let backing = map_pages(Some(address), size).expect("memory for the driver");
        let block = self.insert(
            address..address + size,
            backing,
            HOST,
            Flags::empty(),
            Origin::Driver,
        );
        block.mapped.store(!0, SeqCst);
        address
    }

    /// Says whether there was such an allocation.
    pub fn free(&mut self, address: u64) -> bool {
        let block = self
            .blocks
            .get(&address)
            .filter(|block| block.origin == Origin::Allocated);
        let Some(block) = block.cloned() else {
            return false;
        };
        *self.used.entry(block.owner).or_default() -= cost(block.size, block.flags);
        self.remove(&block);
        true
    }

    /// Gives host memory a GPU address. Locking one range again counts.
    pub fn lock(&mut self, pointer: u64, size: u64, flags: Flags) -> Option<()> {
        let same =
            |lock: &&mut Lock| (lock.block.backing as u64, lock.block.size) == (pointer, size);
        if let Some(lock) = self.locks.iter_mut().find(same) {
            lock.count += 1;
        } else {
            let address = self.reserve(size.checked_add(PAGE)?)? + pointer % PAGE;
            self.adopt(
                address..address + size,
                pointer as usize,
                HOST,
                flags,
                Origin::Locked,
            );
        }
        Some(())
    }

    /// Undoes the latest lock at this host address, and says whether there was one.
    pub fn unlock(&mut self, pointer: u64) -> bool {
        let found = self
            .locks
            .iter()
            .rposition(|lock| lock.block.backing as u64 == pointer);
        let Some(index) = found else { return false };
        self.locks[index].count -= 1;
        if self.locks[index].count == 0 {
            let lock = self.locks.remove(index);
            self.remove(&lock.block);
        }
        true
    }

    /// The block that holds a GPU address.
    pub fn at(&self, address: u64) -> Option<&Arc<Block>> {
        self.below(address).filter(|block| block.holds(address, 1))
    }

    fn below(&self, address: u64) -> Option<&Arc<Block>> {
        self.blocks
            .range(..=address)
            .next_back()
            .map(|(_, block)| block)
    }

    /// The locked ranges that hold a host address, latest first.
    pub fn locked_at(&self, pointer: u64) -> impl Iterator<Item = &Arc<Block>> {
        let blocks = self.locks.iter().rev().map(|lock| &lock.block);
        blocks.filter(move |block| pointer.wrapping_sub(block.backing as u64) < block.size)
    }

    /// Why a GPU cannot reach `length` bytes at `address`.
    pub fn diagnose(&self, address: u64, length: u64) -> String {
        match self.below(address) {
            Some(block) if block.holds(address, length) => {
                "memory that is not mapped for this GPU".into()
            }
            Some(block) if address - block.address < block.size + GAP => {
                format!(
                    "past the end of the {} bytes at {:#x}",
                    block.size, block.address
                )
            }
            _ if (ARENA.start..self.next).contains(&address) => {
                "memory that was freed or unlocked".into()
            }
            _ if self.locked_at(address).next().is_some() => {
                "the host's address of locked memory".into()
            }
            _ => "memory that the driver does not know".into(),
        }
    }

    pub fn allocations(&self) -> impl Iterator<Item = &Block> {
        self.blocks
            .values()
            .map(|block| &**block)
            .filter(|block| block.origin == Origin::Allocated)
    }

    pub fn used(&self, node: Node) -> u64 {
        self.used.get(&node).copied().unwrap_or(0)
    }

    pub fn locks(&self) -> usize {
        self.locks.iter().map(|lock| lock.count).sum()
    }
}
