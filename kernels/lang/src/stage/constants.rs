//! Constants and tables. They are read in place, since one may be larger than a stack.

use std::rc::Rc;

use super::{Flow, Node, Owner, Place, Stage};
use crate::data::{Layout, Shape, encode};
use crate::limits::{MAX_TABLE_BYTES, too_large_tables};
use crate::twin::Fact;

impl Stage {
    pub(super) fn constant(&mut self, fact: Fact) -> Flow<Node> {
        match fact {
            Fact::Constant(layout, show) => {
                // An array that is no table is stored where it is first used.
                let key = matches!(layout.shape, Shape::Array(..) | Shape::Struct(..)) && layout.is_storable();
                let key = key.then_some((show as usize, std::ptr::from_ref(layout).addr()));
                if let Some(known) = key.and_then(|key| self.constants.get(&key)) {
                    return Ok(known.clone());
                }
                let mut node = Err(super::Stop);
                // SAFETY: the layout is that of what `show` shows.
                show(&mut |value| node = unsafe { self.read_constant(layout, value) });
                self.constants.extend(key.zip(node.as_ref().ok().cloned()));
                node
            }
            Fact::Unit(ty, variant) => match variant() {
                Some(_) if ty.variants.is_empty() => self.record(Some(ty), Rc::new([])),
                Some(number) => self.variant(ty, number, Rc::new([])),
                None => self.refuse(format_args!(
                    "a kernel can read this constant only if its name is in capitals, and each field of `{}` can be one",
                    (ty.name)()
                )),
            },
            function => Ok(Node::Function(function)),
        }
    }

    /// # Safety
    /// `value` points at a constant with this layout.
    unsafe fn read_constant(&mut self, layout: &'static Layout, value: *const u8) -> Flow<Node> {
        self.step()?;
        // SAFETY: each part is inside the value or behind one of its references, which are `'static`.
        unsafe {
            match &layout.shape {
                Shape::Scalar(leaf) => {
                    let mut bits = [0; 8];
                    value.copy_to(bits.as_mut_ptr(), layout.size);
                    Ok(Node::Scalar(
                        self.ir.constant(leaf.ty, u64::from_le_bytes(bits)),
                    ))
                }
                Shape::Struct(ty, fields) => {
                    let parts = fields.iter().map(|it| {
                        Ok((
                            it.name.into(),
                            self.read_constant(it.layout, value.add(it.offset))?,
                        ))
                    });
                    parts
                        .collect::<Flow<_>>()
                        .and_then(|fields| self.record(*ty, fields))
                }
                Shape::Enum(variants) => {
                    let number = (variants.variant)(value);
                    let parts = variants.fields[number]
                        .iter()
                        .enumerate()
                        .map(|(position, it)| {
                            Ok((
                                it.name.into(),
                                self.read_constant(it.layout, (variants.field)(value, position))?,
                            ))
                        });
                    parts
                        .collect::<Flow<_>>()
                        .and_then(|fields| self.variant(variants.ty, number, fields))
                }
                Shape::Array(element, len) => self.table(element, *len, value),
                Shape::Reference(target, _) => match target.shape {
                    Shape::Text => Ok(Place::Text(*value.cast()).reference()),
                    Shape::Slice(element) => {
                        let slice = *value.cast::<*const [u8]>();
                        self.table(element, slice.len(), slice.cast())
                            .and_then(|it| self.hold(it))
                            .map(Place::reference)
                    }
                    _ => self
                        .read_constant(target, *value.cast())
                        .and_then(|it| self.hold(it))
                        .map(Place::reference),
                },
                _ => Ok(Node::unit()),
            }
        }
    }

    /// # Safety
    /// `first` points at `len` constants with the layout `element`.
    unsafe fn table(
        &mut self,
        element: &'static Layout,
        len: usize,
        first: *const u8,
    ) -> Flow<Node> {
        let size = element.size * len;
        // SAFETY: the caller's promise.
        let nth = |position: usize| unsafe { first.add(position * element.size) };
        let memory = if size > MAX_TABLE_BYTES {
            return self.fail(too_large_tables());
        } else if !element.is_storable() {
            // SAFETY: the caller's promise.
            let elements =
                (0..len).map(|position| unsafe { self.read_constant(element, nth(position)) });
            return elements.collect::<Flow<_>>().map(Node::List);
        } else if element.is_dense() {
            // SAFETY: the values have no padding.
            self.ir
                .table(unsafe { std::slice::from_raw_parts(first, size) })
        } else {
            let mut bytes = vec![0; size];
            for (position, bytes) in bytes.chunks_mut(element.size).enumerate() {
                // SAFETY: the caller's promise.
                unsafe { encode(element, nth(position), bytes) };
            }
            self.ir.table(&bytes)
        };
        if self.tables.insert(memory) {
            self.table_bytes += size;
        }
        if self.table_bytes > MAX_TABLE_BYTES {
            return self.fail(too_large_tables());
        }
        Ok(Node::Stored(
            Rc::new(Place::Memory(element, self.start_of(memory, Owner::Nobody))),
            len,
        ))
    }
}
