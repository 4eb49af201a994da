//! The bytes of one value as another, with no trip through memory.

use std::collections::BTreeMap;

use kernarg_compiler::{Binary, Type, Value};

use super::node::find;
use super::{Flow, Node, Place, Stage};
use crate::data::{Layout, Shape};

/// The scalars of a value as unsigned integers, by their offsets.
type Scalars = BTreeMap<usize, Value>;

impl Stage {
    /// Both layouts are of `Pod` types. Bytes that `value` lacks are zero.
    pub(crate) fn bytes_as(&mut self, value: &Node, from: &Layout, to: &Layout) -> Flow<Node> {
        let mut scalars = Scalars::new();
        self.take_apart(value, from, 0, &mut scalars)?;
        self.put_together(to, 0, &scalars)
    }

    fn take_apart(
        &mut self,
        node: &Node,
        layout: &Layout,
        at: usize,
        all: &mut Scalars,
    ) -> Flow<()> {
        self.step()?;
        match (&layout.shape, node) {
            _ if layout.size == 0 => Ok(()),
            (Shape::Scalar(leaf), &Node::Scalar(value)) => {
                all.insert(at, self.ir.bitcast(value, leaf.ty.unsigned()));
                Ok(())
            }
            (Shape::Struct(_, fields), Node::Record(_, parts)) => {
                fields
                    .iter()
                    .try_for_each(|field| match find(parts, field.name) {
                        Some(part) => self.take_apart(part, field.layout, at + field.offset, all),
                        None => self.lost(),
                    })
            }
            (&Shape::Array(element, len), _) => {
                let whole = Place::Fixed(node.clone());
                (0..len).try_for_each(|n| {
                    let part = self.element(&whole, n).and_then(|it| self.load(&it))?;
                    self.take_apart(&part, element, at + n * element.size, all)
                })
            }
            _ => self.lost(),
        }
    }

    fn put_together(&mut self, layout: &Layout, at: usize, all: &Scalars) -> Flow<Node> {
        self.step()?;
        match layout.shape {
            Shape::Scalar(leaf) => {
                let bits = self.bits_at(leaf.ty.unsigned(), at, all);
                Ok(Node::Scalar(self.ir.bitcast(bits, leaf.ty)))
            }
            Shape::Struct(ty, fields) => {
                let parts = fields.iter().map(|field| {
                    let part = self.put_together(field.layout, at + field.offset, all)?;
                    Ok((field.name.into(), part))
                });
                let parts = parts.collect::<Flow<_>>()?;
                self.record(ty, parts)
            }
            Shape::Array(element, len) if layout.size == 0 => Ok(Node::Repeat(
                self.put_together(element, at, all)?.into(),
                len,
            )),
            Shape::Array(element, len) => (0..len)
                .map(|n| self.put_together(element, at + n * element.size, all))
                .collect::<Flow<_>>()
                .map(Node::List),
            _ => self.lost(),
        }
    }

    /// The unsigned integer `ty` that starts `at` this byte. Every device is little-endian.
    fn bits_at(&mut self, ty: Type, at: usize, all: &Scalars) -> Value {
        let mut bits = None;
        for (&start, &scalar) in all.range(at.saturating_sub(7)..at + ty.size() as usize) {
            if start + self.ir.type_of(scalar).size() as usize <= at {
                continue;
            }
            let [down, up] = [at.saturating_sub(start), start.saturating_sub(at)];
            let [down, up] = [down, up].map(|bytes| self.ordinal(8 * bytes));
            let part = self.ir.binary(Binary::Shr, scalar, down);
            let part = self.ir.cast(part, ty);
            let part = self.ir.binary(Binary::Shl, part, up);
            bits = Some(bits.map_or(part, |bits| self.ir.binary(Binary::Or, bits, part)));
        }
        bits.unwrap_or_else(|| self.ir.constant(ty, 0))
    }
}
