//! C's rules for laying out a struct, which `#[derive(KernelArg)]` follows.

use kernarg_core::__internal::Packer;
use kernarg_core::KernelArg;

/// The fields of a struct so far.
#[derive(Clone, Copy, Debug)]
pub struct CLayout {
    end: usize,
    align: usize,
}

impl CLayout {
    /// A struct with no field yet, aligned to at least `align`.
    pub const fn new(align: usize) -> Self {
        Self { end: 0, align }
    }

    pub const fn field<T: KernelArg>(self) -> Self {
        Self {
            end: self.end.next_multiple_of(T::ALIGN) + T::SIZE,
            align: if T::ALIGN > self.align {
                T::ALIGN
            } else {
                self.align
            },
        }
    }

    /// Adds a field, and writes it into the struct that starts at `at`.
    #[inline]
    pub fn pack<'a, T: KernelArg>(self, field: &'a T, at: usize, out: &mut Packer<'a>) -> Self {
        let with = self.field::<T>();
        field.pack(at + with.end - T::SIZE, out);
        with
    }

    /// As in C++, a struct with no bytes takes one.
    pub const fn size(self) -> usize {
        (if self.end == 0 { 1 } else { self.end }).next_multiple_of(self.align)
    }

    pub const fn align(self) -> usize {
        self.align
    }
}
