//! Lays arguments out as a C struct, on the stack.

use std::fmt;

use kernarg_hal::backend::{Address, Slot, Value};
use smallvec::SmallVec;

use super::KernelArg;
use crate::memory::Span;
use crate::queue::Access;

/// How an argument is checked against a parameter.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Class {
    Integer,
    Float,
    Aggregate,
    Buffer,
    /// An image, a sampler or a size of local memory.
    Object,
}

/// What a launch must do for the arguments of [`Class::Object`].
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Objects {
    None,
    /// Turn them into what the device takes.
    Some,
    /// Refuse them, since one lies inside a struct or an array.
    Nested,
}

/// A buffer that a launch uses.
#[derive(Clone, Copy)]
pub(crate) struct Used<'a> {
    pub(crate) span: Span<'a>,
    /// The argument that it is or lies in, if any.
    pub(crate) argument: Option<usize>,
    /// Whether it is an argument itself.
    pub(crate) direct: bool,
}

/// Packed arguments. It takes the heap only past a size that kernels hardly reach.
#[doc(hidden)]
pub struct Packer<'a> {
    pub(super) bytes: SmallVec<[u8; 1024]>,
    pub(super) slots: SmallVec<[Slot; 40]>,
    pub(super) used: SmallVec<[Used<'a>; 24]>,
    /// The argument that is the fault record, which the queue chooses as it takes the launch.
    pub(super) fault_record: Option<usize>,
    pub(crate) objects: Objects,
    /// The argument that is being given its value.
    filling: (usize, Class),
}

impl<'a> Packer<'a> {
    /// One with no arguments.
    #[inline]
    #[expect(clippy::new_without_default, reason = "it is no part of the API")]
    pub fn new() -> Self {
        Self {
            bytes: SmallVec::new(),
            slots: SmallVec::new(),
            used: SmallVec::new(),
            fault_record: None,
            objects: Objects::None,
            filling: (0, Class::Aggregate),
        }
    }

    /// Appends an argument.
    #[inline]
    pub(crate) fn push<A: KernelArg>(&mut self, argument: &'a A) {
        let slot = slot_after(self.bytes.len(), A::SIZE, A::ALIGN, A::CLASS);
        let index = self.slots.len();
        self.lay_out(&[slot]);
        self.fill(index, slot.offset, argument);
    }

    /// The slots of a list of arguments, each given by its size, alignment and class.
    pub(super) const fn layout<const N: usize>(arguments: [(usize, usize, Class); N]) -> [Slot; N] {
        let mut slots = [slot_after(0, 0, 0, Class::Aggregate); N];
        let (mut index, mut end) = (0, 0);
        while index < N {
            let (size, align, class) = arguments[index];
            slots[index] = slot_after(end, size, align, class);
            end = slots[index].offset + size;
            index += 1;
        }
        slots
    }

    /// Appends zeroed arguments, which lie after those that there are.
    #[inline(always)]
    pub(super) fn lay_out(&mut self, slots: &[Slot]) {
        let start = self.bytes.len();
        let added = (slots.last()).map_or(0, |last| last.offset + last.size - start);
        // SAFETY: `spare` is valid for that many bytes, which are written before they are counted.
        unsafe {
            spare(&mut self.bytes, added).write_bytes(0, added);
            self.bytes.set_len(start + added);
        }
        append(&mut self.slots, slots);
    }

    /// Gives argument `index`, which is laid out at `offset`, its value.
    #[inline(always)]
    pub(super) fn fill<A: KernelArg>(&mut self, index: usize, offset: usize, argument: &'a A) {
        self.filling = (index, A::CLASS);
        argument.pack(offset, self);
    }

    /// Orders and keeps alive a buffer that the kernel reaches through a pointer stored elsewhere.
    #[inline]
    pub(crate) fn reaches(&mut self, span: Span<'a>) {
        self.used.push(Used {
            span,
            argument: None,
            direct: false,
        });
    }

    #[inline]
    pub(crate) fn put(&mut self, at: usize, bytes: &[u8]) {
        if let Some(place) = self
            .bytes
            .get_mut(at..)
            .and_then(|rest| rest.get_mut(..bytes.len()))
        {
            place.copy_from_slice(bytes);
        }
    }

    /// A span with no address is written as null, and refused by the check before a launch.
    #[inline(always)]
    pub(super) fn put_span(&mut self, at: usize, span: Span<'a>) {
        let ((index, class), address) = (self.filling, span.address().unwrap_or_default());
        let used = Used {
            span,
            argument: Some(index),
            direct: class == Class::Buffer,
        };
        append(&mut self.used, &[used]);
        self.put(at, &address.pointer().to_ne_bytes());
        if used.direct {
            self.slots[index].value = Value::Buffer(address, span.bytes);
        }
    }

    /// Writes an address that is not tracked.
    #[inline]
    pub(super) fn put_address(&mut self, at: usize, address: u64) {
        self.put(at, &address.to_ne_bytes());
        if let ((index, Class::Buffer), 1..) = (self.filling, address) {
            self.slots[index].value = Value::Pointer;
        }
    }

    /// Gives an argument of [`Class::Object`] its `value`. An image comes with its memory.
    pub(crate) fn put_object(&mut self, value: Value, span: Option<Span<'a>>) {
        let (index, class) = self.filling;
        let objects = if class == Class::Object {
            Objects::Some
        } else {
            Objects::Nested
        };
        (self.objects, self.slots[index].value) = (self.objects.max(objects), value);
        self.used.extend(span.map(|span| Used {
            span,
            argument: Some(index),
            direct: true,
        }));
    }

    /// Appends an argument of these bytes, aligned as a C type of that size can be.
    pub(super) fn push_bytes(&mut self, bytes: &[u8]) {
        let align = 1 << bytes.len().trailing_zeros().min(3);
        let slot = slot_after(self.bytes.len(), bytes.len(), align, Class::Aggregate);
        self.lay_out(&[slot]);
        self.put(slot.offset, bytes);
    }

    /// Replaces argument `index` by the only argument of `other`, which has the same size.
    pub(super) fn replace(&mut self, index: usize, other: &Self) {
        self.put(self.slots[index].offset, &other.bytes);
        self.slots[index].value = other.slots[0].value;
        self.objects = self.objects.max(other.objects);
        self.used.retain(|used| used.argument != Some(index));
        self.used.extend(other.used.iter().map(|&used| Used {
            argument: Some(index),
            ..used
        }));
    }

    #[inline]
    pub(super) fn copy_from(&mut self, other: &'a Packer<'_>) {
        append(&mut self.bytes, &other.bytes);
        append(&mut self.slots, &other.slots);
        append(&mut self.used, &other.used);
        self.objects = other.objects;
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    #[inline]
    pub(crate) fn used(&self) -> &[Used<'a>] {
        &self.used
    }

    #[inline]
    pub(crate) fn spans(&self) -> impl Iterator<Item = Span<'a>> + Clone {
        self.used.iter().map(|used| used.span)
    }

    #[inline]
    pub(crate) fn accesses(&self) -> impl Iterator<Item = Access<'_>> + Clone {
        self.used.iter().filter_map(|used| used.span.access())
    }

    /// The values, which may yet need a fault record, and the buffers.
    #[inline]
    pub(crate) fn split(&mut self) -> (Values<'_>, &[Used<'a>]) {
        let values = Values {
            bytes: &mut self.bytes,
            slots: &mut self.slots,
            fault_record: self.fault_record,
        };
        (values, &self.used)
    }
}

/// Packed arguments without their buffers' borrows.
pub(crate) struct Values<'p> {
    bytes: &'p mut [u8],
    slots: &'p mut [Slot],
    fault_record: Option<usize>,
}

impl<'p> Values<'p> {
    #[inline]
    pub(crate) fn need_fault_record(&self) -> bool {
        self.fault_record.is_some()
    }

    /// Makes an argument a pointer to `bytes` at `address`.
    #[inline(always)]
    pub(crate) fn point(&mut self, index: usize, address: Address, bytes: usize) {
        let slot = &mut self.slots[index];
        slot.value = Value::Buffer(address, bytes);
        self.bytes[slot.offset..][..8].copy_from_slice(&address.pointer().to_ne_bytes());
    }

    /// The bytes and the slots, with the `width` bytes at `record` in their place if they take a
    /// fault record.
    #[inline(always)]
    pub(crate) fn with_fault_record(
        mut self,
        record: Address,
        width: usize,
    ) -> (&'p [u8], &'p [Slot]) {
        if let Some(index) = self.fault_record {
            self.point(index, record, width);
        }
        (self.bytes, self.slots)
    }
}

/// The slot of an argument that comes after `end` bytes. A buffer's is null so far.
#[inline]
const fn slot_after(end: usize, size: usize, align: usize, class: Class) -> Slot {
    Slot {
        offset: end.next_multiple_of(if align == 0 { 1 } else { align }),
        size,
        value: match class {
            Class::Integer => Value::Integer,
            Class::Float => Value::Float,
            Class::Aggregate | Class::Object => Value::Aggregate,
            Class::Buffer => Value::Buffer(Address { base: 0, offset: 0 }, 0),
        },
    }
}

/// Room for `count` more items, past the last. `SmallVec`'s own ways to grow take several hundred
/// instructions for each launch.
#[inline(always)]
fn spare<T, const N: usize>(items: &mut SmallVec<[T; N]>, count: usize) -> *mut T {
    if items.capacity() - items.len() < count {
        items.reserve(count);
    }
    let len = items.len();
    items.as_mut_ptr().wrapping_add(len)
}

#[inline(always)]
pub(super) fn append<T: Copy, const N: usize>(items: &mut SmallVec<[T; N]>, more: &[T]) {
    // SAFETY: `spare` is valid for that many items, which are written before they are counted.
    unsafe {
        spare(items, more.len()).copy_from_nonoverlapping(more.as_ptr(), more.len());
        items.set_len(items.len() + more.len());
    }
}

impl fmt::Debug for Packer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.slots()).finish()
    }
}
