//! Arrays and slices: indexing, cutting and copying.

use std::mem::replace;
use std::rc::Rc;

use kernarg_compiler::{Binary, Compare, Fault, Site, Unroll, Value};

use super::cell::{Cell, Form, Life};
use super::node::Fields;
use super::{Flow, Node, Owner, Place, Spot, Stage};
use crate::data::Shape;

/// Arrays of up to this many bytes are moved element by element, and larger ones by a loop.
const UNROLLED: usize = 512;

/// The longest array for which a function is staged once for each element.
const SPELT_OUT: usize = 16;

/// Who checks an index.
#[derive(Clone, Copy)]
pub(crate) enum Check {
    Always,
    /// `get_unchecked`
    OnHost,
    /// The library knows that it is in range.
    Never,
}

impl Place {
    /// About the size of what it holds.
    fn bytes(&self) -> usize {
        match self {
            Self::Local(cell, _) => cell.bytes(),
            Self::Memory(layout, _) => layout.size,
            _ => 8,
        }
    }
}

impl Stage {
    /// About the size of `node`.
    pub(super) fn bytes(&self, node: &Node) -> usize {
        let all = |fields: &Fields<Node>| {
            fields
                .iter()
                .map(|it| self.bytes(&it.1))
                .fold(0, usize::saturating_add)
        };
        match node {
            Node::Scalar(value) => self.ir.type_of(*value).size() as usize,
            Node::Record(_, fields) => all(fields),
            Node::Enum(_, _, variants) => variants
                .iter()
                .flatten()
                .map(all)
                .fold(4, usize::saturating_add),
            Node::List(elements) => elements
                .iter()
                .map(|it| self.bytes(it))
                .fold(0, usize::saturating_add),
            Node::Repeat(element, len) => self.bytes(element).saturating_mul(*len),
            Node::Stored(first, len) => first.bytes().saturating_mul(*len),
            Node::Ref(_) => 8,
            Node::Function(_) | Node::Body(_) => 0,
        }
    }

    /// The first element and the length of a slice or an array.
    pub(crate) fn as_slice(&mut self, place: &Place) -> Flow<(Place, Value)> {
        let (first, len) = match place {
            Place::Slice(first, len) => return Ok((Place::clone(first), *len)),
            Place::Choice(which, all) => {
                let (firsts, lens): (Vec<_>, Vec<_>) = all
                    .iter()
                    .map(|it| self.as_slice(it))
                    .collect::<Flow<_>>()?;
                let mut len = lens[0];
                for (number, &other) in lens.iter().enumerate().skip(1) {
                    let known = self.ir.as_constant(len);
                    if known.is_none() || known != self.ir.as_constant(other) {
                        let is_it = self.is_ordinal(*which, number);
                        len = self.ir.select(is_it, other, len);
                    }
                }
                return Ok((Place::Choice(*which, firsts.into()), len));
            }
            _ if place.is_empty() => (place.clone(), 0),
            _ => self.as_array(place)?,
        };
        Ok((first, self.size(len)))
    }

    fn as_array(&mut self, place: &Place) -> Flow<(Place, usize)> {
        match place {
            Place::Fixed(Node::Stored(first, len)) | Place::Window(first, len) => {
                Ok((Place::clone(first), *len))
            }
            Place::Fixed(node @ (Node::List(_) | Node::Repeat(..))) => {
                let stored = self.hold(node.clone())?;
                self.as_array(&stored)
            }
            Place::Local(cell, index) => match cell.form() {
                Form::Array(element, len) => {
                    let count = self.size(len);
                    let first = index.map(|index| self.ir.binary(Binary::Mul, index, count));
                    Ok((
                        Place::Local(element, Some(first.unwrap_or_else(|| self.size(0)))),
                        len,
                    ))
                }
                _ => self.lost(),
            },
            Place::Memory(layout, spot) => match layout.shape {
                Shape::Array(element, len) => Ok((Place::Memory(element, *spot), len)),
                _ => self.lost(),
            },
            _ => self.lost(),
        }
    }

    /// The element that is `distance` after `first`.
    pub(crate) fn advance(&mut self, first: &Place, distance: Value) -> Flow<Place> {
        match first {
            Place::Local(cell, index) => Ok(Place::Local(
                cell.clone(),
                index.map(|index| self.ir.binary(Binary::Add, index, distance)),
            )),
            Place::Memory(element, spot) => {
                let size = self.size(element.size);
                let bytes = self.ir.binary(Binary::Mul, distance, size);
                let offset = self.ir.binary(Binary::Add, spot.offset, bytes);
                Ok(Place::Memory(element, Spot { offset, ..*spot }))
            }
            Place::Window(first, len) => {
                let count = self.size(*len);
                let distance = self.ir.binary(Binary::Mul, distance, count);
                Ok(Place::Window(Rc::new(self.advance(first, distance)?), *len))
            }
            Place::Choice(..) => {
                self.project(first, &mut |stage, first| stage.advance(first, distance))
            }
            _ => self.lost(),
        }
    }

    /// The `len` elements from `first` on, as an array.
    pub(crate) fn window(&mut self, first: &Place, len: usize) -> Flow<Place> {
        self.project(first, &mut |_, first| {
            Ok(Place::Window(Rc::new(first.clone()), len))
        })
    }

    /// An element that is known to be there.
    pub(crate) fn element(&mut self, whole: &Place, position: usize) -> Flow<Place> {
        match whole {
            Place::Fixed(Node::List(elements)) if position < elements.len() => {
                Ok(Place::Fixed(elements[position].clone()))
            }
            Place::Fixed(Node::Repeat(element, _)) => Ok(Place::Fixed(Node::clone(element))),
            _ => {
                let ((first, _), position) = (self.as_slice(whole)?, self.size(position));
                self.advance(&first, position)
            }
        }
    }

    fn check_index(&mut self, index: Value, len: Value, check: Check) {
        match check {
            Check::Always => self.ir.check_index(index, len, self.at),
            Check::OnHost => self.ir.check_index_on_host(index, len, self.at),
            Check::Never => {}
        }
    }

    /// `whole[index]`, where `index` is an array for a 2D or 3D array.
    pub(crate) fn index(&mut self, whole: &Place, index: &Node, check: Check) -> Flow<Place> {
        if let Node::Scalar(index) = *index {
            let (first, len) = self.as_slice(whole)?;
            self.check_index(index, len, check);
            return self.advance(&first, index);
        }
        let (first, axes) = self.as_strided(whole)?;
        let (index, mut position) = (Place::Fixed(index.clone()), self.size(0));
        for (axis, &(len, stride)) in axes.iter().enumerate() {
            let index = self.element(&index, axis)?;
            let index = self.scalar(&index.reference())?;
            self.check_index(index, len, check);
            let distance = self.ir.binary(Binary::Mul, index, stride);
            position = self.ir.binary(Binary::Add, position, distance);
        }
        self.advance(&first, position)
    }

    /// The first element of a 2D or 3D array, and the length and stride of each axis.
    pub(crate) fn as_strided(&mut self, place: &Place) -> Flow<(Place, Vec<(Value, Value)>)> {
        match place {
            Place::Strided(first, axes) => Ok((Place::clone(first), axes.to_vec())),
            Place::Choice(which, all) => {
                let (firsts, all): (Vec<_>, Vec<_>) = all
                    .iter()
                    .map(|it| self.as_strided(it))
                    .collect::<Flow<_>>()?;
                let mut axes = all[0].clone();
                for (number, others) in all.iter().enumerate().skip(1) {
                    let is_it = self.is_ordinal(*which, number);
                    for (axis, other) in axes.iter_mut().zip(others) {
                        *axis = (
                            self.ir.select(is_it, other.0, axis.0),
                            self.ir.select(is_it, other.1, axis.1),
                        );
                    }
                }
                Ok((Place::Choice(*which, firsts.into()), axes))
            }
            _ => self.lost(),
        }
    }

    /// The elements of a 3D array whose last index is `z`.
    pub(crate) fn plane(&mut self, whole: &Place, z: Value) -> Flow<Place> {
        let (first, axes) = self.as_strided(whole)?;
        let [x, y, (depth, stride)] = axes[..] else {
            return self.lost();
        };
        self.check_index(z, depth, Check::Always);
        let distance = self.ir.binary(Binary::Mul, z, stride);
        let first = self.advance(&first, distance)?;
        self.project(&first, &mut |_, first| {
            Ok(Place::Strided(Rc::new(first.clone()), [x, y].into()))
        })
    }

    /// `whole[start..end]`.
    pub(crate) fn cut(&mut self, whole: &Place, start: Value, end: Value) -> Flow<Place> {
        let (first, len) = self.as_slice(whole)?;
        for (index, limit) in [(end, len), (start, end)] {
            let (inside, fault, at) = (
                self.ir.compare(Compare::Le, index, limit),
                Fault::Range,
                self.at,
            );
            self.ir.check(inside, Site { fault, at }, index, limit);
        }
        Ok(Place::Slice(
            Rc::new(self.advance(&first, start)?),
            self.difference(end, start),
        ))
    }

    /// `a - b`, which stays a constant if both are.
    pub(super) fn difference(&mut self, a: Value, b: Value) -> Value {
        match (self.ir.as_constant(a), self.ir.as_constant(b)) {
            (Some(a), Some(b)) => self.size(a.wrapping_sub(b) as usize),
            _ => self.ir.binary(Binary::Sub, a, b),
        }
    }

    pub(super) fn load_array(&mut self, place: &Place) -> Flow<Node> {
        let (first, len) = self.as_array(place)?;
        self.load_elements(first, len)
    }

    /// The array of the `len` elements from `first` on.
    pub(crate) fn load_elements(&mut self, first: Place, len: usize) -> Flow<Node> {
        let is_frozen = match &first {
            Place::Local(cell, _) => cell.is_frozen(),
            Place::Memory(_, spot) => spot.owner == Owner::Nobody,
            _ => false,
        };
        let size = first.bytes().saturating_mul(len);
        if is_frozen || size == 0 {
            return Ok(Node::Stored(Rc::new(first), len));
        } else if size > UNROLLED {
            let copy = self.keep(Cell::new(Life::Frozen), &Node::Stored(Rc::new(first), len))?;
            return self.load(&copy);
        }
        let elements = (0..len).map(|position| {
            let position = self.size(position);
            let element = self.advance(&first, position)?;
            self.load(&element)
        });
        elements.collect::<Flow<_>>().map(Node::List)
    }

    pub(super) fn store_array(&mut self, place: &Place, node: &Node) -> Flow<()> {
        let (to, _) = self.as_array(place)?;
        self.store_elements(&to, node)
    }

    /// Stores the array `node` from `to` on.
    pub(crate) fn store_elements(&mut self, to: &Place, node: &Node) -> Flow<()> {
        let Some(len) = node.len() else {
            return self.lost();
        };
        let store = |stage: &mut Self, index: Value, position: usize| {
            let element = match node {
                Node::List(elements) => elements[position].clone(),
                Node::Repeat(element, _) => Node::clone(element),
                Node::Stored(from, _) => {
                    let from = stage.advance(from, index)?;
                    stage.glance(&from)?
                }
                _ => return stage.lost(),
            };
            let to = stage.advance(to, index)?;
            stage.store(&to, &element)
        };
        if self.bytes(node) > UNROLLED && !matches!(node, Node::List(_)) {
            // An array stays out of registers while any loop indexes it.
            let fits = self.bytes(node) <= 2 * UNROLLED;
            let unroll = if fits { Unroll::Whole } else { Unroll::Any };
            let outer = replace(&mut self.unroll, unroll);
            let stored = self.count_to(len, &mut |stage, index| store(stage, index, 0));
            self.unroll = outer;
            return stored;
        }
        // Elements of no size have only their form to give.
        let len = if self.bytes(node) == 0 && !matches!(node, Node::List(_)) {
            len.min(1)
        } else {
            len
        };
        (0..len).try_for_each(|position| {
            let index = self.size(position);
            store(self, index, position)
        })
    }

    /// The value in `place`, which nothing writes before it is used, so an array needs no copy.
    fn glance(&mut self, place: &Place) -> Flow<Node> {
        let is_array = match place {
            Place::Local(cell, _) => matches!(cell.form(), Form::Array(..)),
            Place::Memory(layout, _) => matches!(layout.shape, Shape::Array(..)),
            _ => false,
        };
        match is_array {
            true => self
                .as_array(place)
                .map(|(first, len)| Node::Stored(Rc::new(first), len)),
            false => self.load(place),
        }
    }

    /// An array of `len` elements, each of which `make` gives for its index.
    pub(crate) fn generate(
        &mut self,
        len: usize,
        make: &mut dyn FnMut(&mut Self, Value) -> Flow<Node>,
    ) -> Flow<Node> {
        if len <= SPELT_OUT {
            let elements = (0..len).map(|position| {
                let index = self.size(position);
                make(self, index)
            });
            return elements.collect::<Flow<_>>().map(Node::List);
        }
        let (first, start) = (self.new_elements(len), self.size(0));
        self.count_to(len, &mut |stage, index| {
            let element = make(stage, index)?;
            stage.set(&first, Some(index), &element)
        })?;
        Ok(Node::Stored(Rc::new(Place::Local(first, Some(start))), len))
    }
}
