//! Values in buffers, shared arrays and tables, where they lie as on the host.

use std::rc::Rc;

use kernarg_compiler::{self as ir, Binary, Compare, Value};

use super::node::{Fields, find};
use super::place::Sort;
use super::{Flow, Kind, Node, Owner, Place, Spot, Stage};
use crate::data::{Field, Layout, Shape, Type, Variants};

const NO_REPR: &str = "an enum in a buffer needs a `repr`, such as `#[repr(u32)]`";

impl Stage {
    pub(crate) fn start_of(&mut self, memory: ir::Memory, owner: Owner) -> Spot {
        let offset = self.size(0);
        Spot {
            memory,
            offset,
            owner,
        }
    }

    pub(crate) fn after(&mut self, spot: Spot, bytes: usize) -> Spot {
        let bytes = self.size(bytes);
        let offset = self.ir.binary(Binary::Add, spot.offset, bytes);
        Spot { offset, ..spot }
    }

    pub(super) fn read(&mut self, layout: &'static Layout, spot: Spot) -> Flow<Node> {
        self.step()?;
        match &layout.shape {
            Shape::Scalar(leaf) => Ok(Node::Scalar(self.ir.load(
                leaf.ty,
                spot.memory,
                spot.offset,
            ))),
            Shape::Struct(ty, fields) => {
                let fields =
                    self.read_fields(fields.iter().map(|field| (field, field.offset)), spot)?;
                self.record(*ty, fields)
            }
            Shape::Array(..) => self.load_array(&Place::Memory(layout, spot)),
            Shape::Enum(variants) => {
                let (ty, tag) = (variants.ty, self.read_tag(variants, spot)?);
                // One variant's bytes may be a bad tag to another, which must then not be read.
                let has_tags = |field: &Field| !field.layout.is_dense();
                if variants
                    .fields
                    .iter()
                    .any(|fields| fields.iter().any(has_tags))
                {
                    return self.switch(
                        tag,
                        &Vec::from_iter(0..ty.variants.len()),
                        &mut |stage, number| {
                            let fields = stage.read_fields(variants.offsets(number), spot)?;
                            stage.variant(ty, number, fields)
                        },
                    );
                }
                let all = (0..ty.variants.len())
                    .map(|number| self.read_fields(variants.offsets(number), spot).map(Some));
                Ok(Node::Enum(ty, tag, all.collect::<Flow<_>>()?))
            }
            _ => self.lost(),
        }
    }

    fn read_fields(
        &mut self,
        fields: impl Iterator<Item = (&'static Field, usize)>,
        spot: Spot,
    ) -> Flow<Fields<Node>> {
        let parts = fields.map(|(field, offset)| {
            let part = self.after(spot, offset);
            Ok((field.name.into(), self.read(field.layout, part)?))
        });
        parts.collect()
    }

    /// The number of the variant that is at `spot`. An unknown tag is a fault.
    pub(super) fn read_tag(&mut self, variants: &Variants, spot: Spot) -> Flow<Value> {
        let Some(ty) = variants.tag_type() else {
            return self.refuse(NO_REPR);
        };
        let (tag, count) = (
            self.ir.load(ty, spot.memory, spot.offset),
            variants.ty.variants.len(),
        );
        let number = if variants.ty.counts_from_zero() && ty.size() <= 4 {
            self.ir.cast(tag, ir::Type::U32)
        } else {
            let none = self.ordinal(count);
            (variants.ty.variants.iter().enumerate()).fold(none, |others, (number, variant)| {
                let (known, number) = (
                    self.ir.constant(ty, variant.discriminant as u64),
                    self.ordinal(number),
                );
                let is_it = self.ir.compare(Compare::Eq, tag, known);
                self.ir.select(is_it, number, others)
            })
        };
        let count = self.ordinal(count);
        let is_known = self.ir.compare(Compare::Lt, number, count);
        self.assert(
            is_known,
            "an enum's tag is invalid: it is none of its variants",
        );
        Ok(number)
    }

    /// The discriminant of the variant with this number, as an `into`.
    pub(super) fn discriminant(
        &mut self,
        ty: &Type,
        number: Value,
        into: ir::Type,
        shift: u32,
    ) -> Value {
        if ty.counts_from_zero() && shift == 0 {
            return self.ir.cast(number, into);
        }
        let none = self.ir.constant(into, 0);
        ty.variants
            .iter()
            .enumerate()
            .fold(none, |others, (known, variant)| {
                let (known, value) = (
                    self.ordinal(known),
                    self.ir
                        .constant(into, (variant.discriminant >> shift) as u64),
                );
                let is_it = self.ir.compare(Compare::Eq, number, known);
                self.ir.select(is_it, value, others)
            })
    }

    pub(super) fn write(&mut self, layout: &'static Layout, spot: Spot, node: &Node) -> Flow<()> {
        self.step()?;
        match (&layout.shape, node) {
            _ if layout.size == 0 => Ok(()),
            _ if spot.owner == Owner::Nobody => {
                self.refuse("a kernel cannot assign to a constant or a static")
            }
            (Shape::Scalar(_), Node::Scalar(value)) => {
                self.ir.store(spot.memory, spot.offset, *value);
                Ok(())
            }
            (Shape::Struct(_, fields), Node::Record(_, parts)) => self.write_fields(
                fields.iter().map(|field| (field, field.offset)),
                spot,
                parts,
            ),
            (Shape::Array(..), _) => self.store_array(&Place::Memory(layout, spot), node),
            (Shape::Enum(variants), Node::Enum(ty, number, parts)) => {
                let Some(into) = variants.tag_type() else {
                    return self.refuse(NO_REPR);
                };
                let tag = self.discriminant(ty, *number, into, 0);
                self.ir.store(spot.memory, spot.offset, tag);
                for (variant, parts) in parts.iter().enumerate() {
                    if let Some(parts) = parts.as_ref().filter(|parts| !parts.is_empty()) {
                        let is_it = self.is_ordinal(*number, variant);
                        self.when(is_it, |stage| {
                            stage.write_fields(variants.offsets(variant), spot, parts)
                        })?;
                    }
                }
                Ok(())
            }
            _ => self.lost(),
        }
    }

    fn write_fields(
        &mut self,
        mut fields: impl Iterator<Item = (&'static Field, usize)>,
        spot: Spot,
        parts: &Fields<Node>,
    ) -> Flow<()> {
        fields.try_for_each(|(field, offset)| {
            match (find(parts, field.name), self.after(spot, offset)) {
                (Some(part), spot) => self.write(field.layout, spot, part),
                (None, _) => self.lost(),
            }
        })
    }

    /// A struct, or with no type a tuple.
    pub(crate) fn record(&mut self, ty: Option<&'static Type>, fields: Fields<Node>) -> Flow<Node> {
        ty.map_or(Ok(()), |ty| self.admit(ty))?;
        Ok(Node::Record(ty.map_or(Kind::Tuple, Kind::Struct), fields))
    }

    pub(super) fn variant(
        &mut self,
        ty: &'static Type,
        number: usize,
        fields: Fields<Node>,
    ) -> Flow<Node> {
        self.admit(ty)?;
        let variants: Rc<[_]> = (0..ty.variants.len())
            .map(|n| (n == number).then(|| fields.clone()))
            .collect();
        Ok(Node::Enum(ty, self.ordinal(number), variants))
    }

    /// Refuses a value whose `Clone` may do more than copy.
    pub(crate) fn admit_clone(&mut self, node: &Node) -> Flow<()> {
        let each = |stage: &mut Self, fields: &Fields<Node>| {
            fields.iter().try_for_each(|it| stage.admit_clone(&it.1))
        };
        match node {
            Node::Record(Kind::Struct(ty), _) | Node::Enum(ty, ..) if !ty.derives_clone => self
                .refuse(format_args!(
                    "a kernel can clone a `{}` only if it derives `Clone` below its `#[device]`",
                    (ty.name)()
                )),
            Node::Record(_, fields) => each(self, fields),
            Node::Enum(_, _, variants) => variants
                .iter()
                .flatten()
                .try_for_each(|fields| each(self, fields)),
            Node::List(elements) => elements
                .iter()
                .try_for_each(|element| self.admit_clone(element)),
            Node::Repeat(element, _) => self.admit_clone(element),
            Node::Stored(first, 1..) => self
                .load(first)
                .and_then(|element| self.admit_clone(&element)),
            _ => Ok(()),
        }
    }

    /// Where the variant in `place` comes by its discriminant. A struct's is 0.
    pub(crate) fn rank(&mut self, place: &Place) -> Flow<Value> {
        let Sort::Enum(ty) = place.sort() else {
            return Ok(self.ordinal(0));
        };
        let number = self.tag(place)?;
        if ty.variants.is_sorted_by_key(|variant| variant.discriminant) {
            return Ok(number);
        }
        Ok(ty
            .variants
            .iter()
            .enumerate()
            .fold(number, |others, (known, variant)| {
                let rank = ty
                    .variants
                    .iter()
                    .filter(|it| it.discriminant < variant.discriminant)
                    .count();
                let (is_it, rank) = (self.is_ordinal(number, known), self.ordinal(rank));
                self.ir.select(is_it, rank, others)
            }))
    }

    fn admit(&mut self, ty: &Type) -> Flow<()> {
        match ty.has_drop {
            true => self.refuse(format_args!(
                "a kernel cannot hold a `{}`, since it never runs `Drop`",
                (ty.name)()
            )),
            false => Ok(()),
        }
    }
}

impl Type {
    fn counts_from_zero(&self) -> bool {
        self.variants
            .iter()
            .zip(0..)
            .all(|(variant, number)| variant.discriminant == number)
    }
}
