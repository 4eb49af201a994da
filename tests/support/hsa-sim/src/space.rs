//! Memory as one GPU sees it.

use std::collections::BTreeMap;
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::HOST;
use crate::Node;
use crate::fault::{Kind, QueueError, Result, violation};
use crate::machine::{self, Quirk};
use crate::memory::{self, Block, Flags};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Read,
    Write,
    Atomic,
}

/// Addresses that a packet used in one way.
#[derive(Clone, Debug)]
pub struct Span {
    pub range: Range<u64>,
    pub usage: Use,
    /// Whether a GPU keeps this memory in its caches.
    pub cached: bool,
}

impl Span {
    /// The first address in both.
    pub fn meets(&self, other: &Range<u64>) -> Option<u64> {
        let start = self.range.start.max(other.start);
        (start < self.range.end.min(other.end)).then_some(start)
    }
}

/// Translates the addresses of one packet. It holds each block that it has seen, so a pointer
/// from it stays valid for as long as it lives, even if the host frees the memory.
#[derive(Debug)]
pub struct Space {
    gpu: Node,
    seen: Vec<Seen>,
}

/// The accesses that start in one line of this many bytes count as one, with the gaps between them.
const LINE: u64 = 128;

/// What a packet has used of one block, in one way. A block may hold the buffers of several queues.
#[derive(Debug)]
struct Seen {
    block: Arc<Block>,
    usage: Use,
    lines: BTreeMap<u64, Range<u64>>,
}

impl Seen {
    fn add(&mut self, address: u64, length: u64) -> *mut u8 {
        let range = self.lines.entry(address / LINE).or_insert(address..address);
        *range = range.start.min(address)..range.end.max(address + length);
        self.block.pointer(address)
    }

    fn into_spans(self) -> Vec<Span> {
        let (usage, cached) = (self.usage, self.block.flags.contains(Flags::COARSE_GRAINED));
        let mut spans = Vec::<Span>::new();
        for range in self.lines.into_values() {
            match spans.last_mut().map(|last| &mut last.range) {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => spans.push(Span {
                    range,
                    usage,
                    cached,
                }),
            }
        }
        spans
    }
}

/// The block in which `gpu` finds `length` bytes at `address`.
pub fn block(gpu: Node, address: u64, length: u64, usage: Use) -> Result<Arc<Block>> {
    let table = memory::table();
    match table.at(address) {
        Some(block) if block.holds(address, length) && block.is_mapped(gpu) => Ok(block.clone()),
        _ => {
            let reason = table.diagnose(address, length);
            let kind = if address >> 48 == 0 {
                Kind::Memory(address)
            } else {
                Kind::Queue(QueueError::Aperture)
            };
            let verb = if usage == Use::Read {
                "reads"
            } else {
                "writes"
            };
            kind.because(format!("{verb} {length} bytes at {address:#x}, {reason}"))
        }
    }
}

/// A copy of memory that the packet processor reads for itself.
pub fn read(gpu: Node, address: u64, bytes: &mut [u8]) -> Result {
    let block = block(gpu, address, bytes.len() as u64, Use::Read)?;
    // SAFETY: the block holds the range, and cannot overlap a Rust slice.
    unsafe {
        block
            .pointer(address)
            .copy_to_nonoverlapping(bytes.as_mut_ptr(), bytes.len())
    };
    Ok(())
}

impl Space {
    pub fn new(gpu: Node) -> Self {
        Self {
            gpu,
            seen: Vec::new(),
        }
    }

    /// The host pointer for `length` bytes at `address`.
    pub fn resolve(&mut self, address: u64, length: u64, usage: Use) -> Result<*mut u8> {
        if let Some(pointer) = self.resolve_seen(address, length, usage) {
            return Ok(pointer);
        }
        let mut seen = Seen {
            block: block(self.gpu, address, length, usage)?,
            usage,
            lines: BTreeMap::new(),
        };
        if usage == Use::Atomic && seen.block.owner == HOST && machine::has(Quirk::NoAtomics) {
            return violation(format!(
                "an atomic on the host's memory at {address:#x}, over a link that has none"
            ));
        }
        let pointer = seen.add(address, length);
        self.seen.push(seen);
        Ok(pointer)
    }

    /// The same, if the range lies in a block that has been used in this way before.
    pub fn resolve_seen(&mut self, address: u64, length: u64, usage: Use) -> Option<*mut u8> {
        let seen = self.seen.iter_mut().find(|seen| {
            seen.usage == usage
                && seen.block.holds(address, length)
                && seen.block.is_mapped(self.gpu)
        })?;
        Some(seen.add(address, length))
    }

    /// What the packet read and wrote. Atomic accesses race with nothing, and are left out.
    pub fn into_footprint(self) -> Vec<Span> {
        let plain = self
            .seen
            .into_iter()
            .filter(|seen| seen.usage != Use::Atomic);
        plain.flat_map(Seen::into_spans).collect()
    }
}

/// A type for which any bits are valid, and which another thread may change.
pub trait Shared: Sync {}
impl Shared for AtomicU32 {}
impl Shared for AtomicU64 {}

/// A structure that host and GPU both use.
#[derive(Debug)]
pub struct Mapped<T> {
    block: Arc<Block>,
    address: u64,
    target: std::marker::PhantomData<T>,
}

impl<T: Shared> Mapped<T> {
    pub fn new(gpu: Node, address: u64) -> Result<Self> {
        let block = block(gpu, address, size_of::<T>() as u64, Use::Atomic)?;
        if !address.is_multiple_of(align_of::<T>() as u64) {
            return violation(format!(
                "{address:#x} is not aligned to {} bytes",
                align_of::<T>()
            ));
        }
        Ok(Self {
            block,
            address,
            target: std::marker::PhantomData,
        })
    }

    pub fn address(&self) -> u64 {
        self.address
    }
}

impl<T> Clone for Mapped<T> {
    fn clone(&self) -> Self {
        Self {
            block: self.block.clone(),
            ..*self
        }
    }
}

impl<T: Shared> Deref for Mapped<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: `new` checked the bounds and the alignment, `self` keeps the memory alive, and
        // `T` is made of atomics.
        unsafe { &*self.block.pointer(self.address).cast() }
    }
}
