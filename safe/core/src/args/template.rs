//! Arguments for the kernels that kernarg writes, whose layout is known before their values.

use kernarg_hal::backend::{Address, Slot, Value};
use smallvec::SmallVec;

use super::Packer;
use super::packer::{Used, append};
use crate::Device;
use crate::memory::Span;

/// The layout of a kernel's parameters, so that a launch only has to fill them in.
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct Template {
    slots: Vec<Slot>,
    zeros: Vec<u8>,
    /// Buffers are `cl_mem`s, which go whole, with the offset as a parameter of its own.
    whole_buffers: bool,
}

impl Template {
    /// Lays out scalars, each given by its size and its kind. A buffer counts as 8 bytes of integer.
    pub fn new(scalars: impl IntoIterator<Item = (usize, Value)>, device: &Device) -> Self {
        let mut end = 0usize;
        let slots = scalars.into_iter().map(|(size, value)| {
            let offset = end.next_multiple_of(size);
            end = offset + size;
            Slot {
                offset,
                size,
                value,
            }
        });
        Self {
            slots: slots.collect(),
            zeros: vec![0; end],
            whole_buffers: !device.properties().pointers,
        }
    }

    /// Gives `packer`, which is empty, these arguments to be filled in.
    #[inline]
    pub fn lay_out<'p, 'a>(&self, packer: &'p mut Packer<'a>) -> Blanks<'p, 'a> {
        append(&mut packer.bytes, &self.zeros);
        append(&mut packer.slots, &self.slots);
        Blanks {
            bytes: &mut packer.bytes,
            slots: &mut packer.slots,
            used: &mut packer.used,
            fault_record: &mut packer.fault_record,
            whole_buffers: self.whole_buffers,
        }
    }

    /// The bytes from where the kernel's pointer to `span` points to the span's start.
    #[inline]
    pub fn offset_of(&self, span: Span<'_>) -> usize {
        let address = span.address().filter(|_| self.whole_buffers);
        address.unwrap_or_default().offset
    }
}

/// Arguments whose layout is known, and whose values are not yet.
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub struct Blanks<'p, 'a> {
    bytes: &'p mut [u8],
    slots: &'p mut [Slot],
    used: &'p mut SmallVec<[Used<'a>; 24]>,
    fault_record: &'p mut Option<usize>,
    whole_buffers: bool,
}

impl<'a> Blanks<'_, 'a> {
    /// `value` has the argument's size.
    #[inline(always)]
    pub fn set<const SIZE: usize>(&mut self, index: usize, value: [u8; SIZE]) {
        self.bytes[self.slots[index].offset..][..SIZE].copy_from_slice(&value);
    }

    /// Makes an argument a pointer to `span`, which is ordered and kept alive. The kernel must add
    /// [`Template::offset_of`]. To the kernel's author, it is `argument`.
    #[inline(always)]
    pub fn set_buffer(&mut self, index: usize, span: Span<'a>, argument: usize) {
        let mut address = span.address().unwrap_or_default();
        if self.whole_buffers {
            address.offset = 0;
        }
        self.set_address(index, address, span.bytes);
        let used = Used {
            span,
            argument: Some(argument),
            direct: true,
        };
        append(self.used, &[used]);
    }

    /// Makes an argument a pointer that is not tracked. The caller sees to its memory.
    #[inline(always)]
    pub fn set_address(&mut self, index: usize, address: Address, bytes: usize) {
        self.slots[index].value = Value::Buffer(address, bytes);
        self.set(index, address.pointer().to_ne_bytes());
    }

    /// Leaves an argument for the fault record, which the queue chooses as it takes the launch.
    #[inline(always)]
    pub fn leave_for_fault_record(&mut self, index: usize) {
        *self.fault_record = Some(index);
    }
}
