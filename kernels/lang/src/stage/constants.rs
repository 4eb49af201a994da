//! Literals, constants and tables. They are read in place, since one may be larger than a stack.

use std::any::TypeId;
use std::{ptr, slice};

use super::{Node, Owner, Place, Spot, Stage, Val, hold, with};
use crate::limits::{MAX_TABLE_BYTES, too_large_tables};
use crate::value::{Layout, Ref, Shape, Value};

/// What a literal or a constant can be.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot hold a value of type `{Self}`",
    note = "kernels have numbers, `bool`, arrays, tuples, and structs that are marked `#[device]`"
)]
pub trait Constant: Sized {
    fn staged(&self) -> Val<Self>;
}

#[diagnostic::do_not_recommend]
impl<T: Value> Constant for T {
    fn staged(&self) -> Val<Self> {
        // SAFETY: the layout is that of `self`.
        Val::new(|stage| unsafe { stage.constant(&T::LAYOUT, ptr::from_ref(self).cast()) })
    }
}

#[diagnostic::do_not_recommend]
impl<T: Value> Constant for &'static [T] {
    fn staged(&self) -> Val<Self> {
        once(*self, || {
            Val::new(|stage| {
                let element = &T::LAYOUT;
                // SAFETY: the layout and the length are the slice's.
                let first = unsafe { stage.table(element, self.len(), self.as_ptr().cast()) };
                let len = stage.size(self.len());
                Place::Slice {
                    element,
                    first,
                    len,
                }
                .reference()
            })
        })
    }
}

#[diagnostic::do_not_recommend]
impl<T: Value, const N: usize> Constant for &'static [T; N] {
    fn staged(&self) -> Val<Self> {
        at_constant(*self).retype()
    }
}

pub fn constant<T: Constant>(value: T) -> Val<T> {
    value.staged()
}

/// The value of a constant that may be large.
pub fn copy<T: Constant>(value: &T) -> Val<T> {
    with(|stage| stage.count_copy(size_of::<T>()));
    value.staged()
}

pub fn at_constant<T: Constant>(value: &'static T) -> Val<Ref<T>> {
    once(value, || hold(value.staged()))
}

/// Stages `constant` only the first time, so that a table costs its size once.
fn once<C: ?Sized, T>(constant: &'static C, make: impl FnOnce() -> Val<T>) -> Val<T> {
    let size = size_of_val(constant);
    // Slices of nothing differ only in their lengths.
    if size == 0 {
        return make();
    }
    let key = (TypeId::of::<C>(), ptr::from_ref(constant).addr(), size);
    if let Some(node) = with(|stage| stage.constants.get(&key).cloned()) {
        return Val::new(|_| node);
    }
    let value = make();
    with(|stage| stage.constants.insert(key, stage.node(value.id())));
    value
}

impl Stage {
    /// The constant with this layout at `value`.
    ///
    /// # Safety
    /// `value` points at such a value.
    unsafe fn constant(&mut self, layout: &'static Layout, value: *const u8) -> Node {
        match layout.shape {
            _ if !self.goes_on() => Node::Nothing,
            Shape::Scalar(leaf) => {
                let mut bits = [0; 8];
                // SAFETY: a scalar has at most 8 bytes, none of them padding.
                unsafe { value.copy_to(bits.as_mut_ptr(), layout.size) };
                Node::Scalar(self.ir.constant(leaf.ty, u64::from_le_bytes(bits)))
            }
            Shape::Struct(fields) => Node::Fields(Vec::from_iter(fields.iter().map(|field| {
                // SAFETY: the field is inside the struct.
                (field.name, unsafe {
                    self.constant(field.layout, value.add(field.offset))
                })
            }))),
            Shape::Array(element, len) => {
                // SAFETY: the caller's promise.
                Node::Stored(layout, unsafe { self.table(element, len, value) })
            }
        }
    }

    /// # Safety
    /// `first` points at `len` values with the layout `element`.
    unsafe fn table(&mut self, element: &Layout, len: usize, first: *const u8) -> Spot {
        let size = element.size * len;
        let memory = if size > MAX_TABLE_BYTES {
            self.fail(too_large_tables());
            self.ir.table(&[])
        } else if element.is_dense() {
            // SAFETY: the values have no padding.
            self.ir.table(unsafe { slice::from_raw_parts(first, size) })
        } else {
            let mut bytes = vec![0; size];
            for start in (0..size).step_by(element.size) {
                element.leaves(start, &mut |offset, leaf| {
                    let scalar = &mut bytes[offset..][..leaf.ty.size() as usize];
                    // SAFETY: the scalar is inside one of the values.
                    unsafe { first.add(offset).copy_to(scalar.as_mut_ptr(), scalar.len()) };
                });
            }
            self.ir.table(&bytes)
        };
        if self.tables.insert(memory) {
            self.table_bytes += size;
        }
        if self.table_bytes > MAX_TABLE_BYTES {
            self.fail(too_large_tables());
        }
        self.start_of(memory, Owner::Nobody)
    }
}
