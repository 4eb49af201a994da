//! Values in memory: reading, writing, indexing and cutting.

use kernarg_compiler::{Binary, Compare, Fault, Location, Order, Range, Site, Value};

use super::{Node, Owner, Place, Spot, Stage};
use crate::value::{Layout, Shape};

/// Arrays of up to this many bytes are moved element by element, and larger ones by a loop.
const UNROLLED: usize = 512;

/// A slice: its element's layout, its first element and its length.
pub(super) type Slice = (&'static Layout, Spot, Value);

impl Stage {
    pub(crate) fn start_of(&mut self, memory: kernarg_compiler::Memory, owner: Owner) -> Spot {
        let offset = self.size(0);
        Spot {
            memory,
            offset,
            owner,
        }
    }

    /// Puts `node` in new memory that nothing else writes.
    pub(super) fn freeze(&mut self, layout: &'static Layout, node: &Node) -> Spot {
        let spot = self.local(layout, self.depth);
        self.write(layout, spot, node);
        Spot {
            owner: Owner::Nobody,
            ..spot
        }
    }

    pub(super) fn after(&mut self, spot: Spot, bytes: usize) -> Spot {
        let bytes = self.size(bytes);
        let offset = self.ir.binary(Binary::Add, spot.offset, bytes);
        Spot { offset, ..spot }
    }

    pub(super) fn element(&mut self, element: &Layout, first: Spot, index: Value) -> Spot {
        let size = self.size(element.size);
        let bytes = self.ir.binary(Binary::Mul, index, size);
        let offset = self.ir.binary(Binary::Add, first.offset, bytes);
        Spot { offset, ..first }
    }

    pub(super) fn read(&mut self, layout: &'static Layout, spot: Spot) -> Node {
        match layout.shape {
            _ if !self.goes_on() => Node::Nothing,
            _ if layout.size == 0 && matches!(layout.shape, Shape::Array(..)) => {
                Node::Stored(layout, spot)
            }
            Shape::Scalar(leaf) => Node::Scalar(self.ir.load(leaf.ty, spot.memory, spot.offset)),
            Shape::Struct(fields) => Node::Fields(Vec::from_iter(fields.iter().map(|field| {
                let part = self.after(spot, field.offset);
                (field.name, self.read(field.layout, part))
            }))),
            Shape::Array(..) if spot.owner == Owner::Nobody => Node::Stored(layout, spot),
            Shape::Array(element, len) if layout.size <= UNROLLED => {
                let elements = (0..len).map(|index| {
                    let part = self.after(spot, index * element.size);
                    self.read(element, part)
                });
                Node::List(layout, elements.collect())
            }
            Shape::Array(..) => {
                Node::Stored(layout, self.freeze(layout, &Node::Stored(layout, spot)))
            }
        }
    }

    pub(super) fn write(&mut self, layout: &'static Layout, spot: Spot, node: &Node) {
        match (&layout.shape, node) {
            _ if layout.size == 0 || !self.goes_on() => {}
            (Shape::Scalar(_), Node::Scalar(value)) => {
                self.ir.store(spot.memory, spot.offset, *value)
            }
            (Shape::Struct(fields), _) => {
                for field in *fields {
                    let part = self.after(spot, field.offset);
                    self.write(field.layout, part, node.field(field.name));
                }
            }
            (Shape::Array(element, _), Node::List(_, elements)) => {
                for (index, node) in elements.iter().enumerate() {
                    let part = self.after(spot, index * element.size);
                    self.write(element, part, node);
                }
            }
            (&Shape::Array(element, len), Node::Repeat(_, node)) => {
                self.for_each(layout, len, &mut |stage, index| {
                    let to = stage.element(element, spot, index);
                    stage.write(element, to, node);
                });
            }
            (&Shape::Array(element, len), Node::Stored(_, source)) => {
                // Nothing writes the source during the copy, so nested arrays need no snapshot.
                let source = Spot {
                    owner: Owner::Nobody,
                    ..*source
                };
                self.for_each(layout, len, &mut |stage, index| {
                    let [from, to] =
                        [source, spot].map(|first| stage.element(element, first, index));
                    let node = stage.read(element, from);
                    stage.write(element, to, &node);
                });
            }
            _ => self.lose(),
        }
    }

    fn for_each(&mut self, array: &Layout, len: usize, visit: &mut dyn FnMut(&mut Self, Value)) {
        if array.size <= UNROLLED {
            for index in 0..len {
                let index = self.size(index);
                visit(self, index);
            }
            return;
        }
        let range = Range {
            start: self.size(0),
            end: self.size(len),
            inclusive: false,
            step: None,
            order: Order::Up,
        };
        let (_, index) = self.ir.begin_for(range, self.latest);
        visit(self, index);
        self.ir.end();
    }

    /// `place` as a slice, unless it belongs to code that is never reached.
    pub(super) fn as_slice(&mut self, place: Place) -> Option<Slice> {
        match place {
            Place::Slice {
                element,
                first,
                len,
            } => Some((element, first, len)),
            Place::Memory(
                &Layout {
                    shape: Shape::Array(element, len),
                    ..
                },
                first,
            ) => Some((element, first, self.size(len))),
            _ => None,
        }
    }

    /// The element at `index`, which is checked if there is a line to blame.
    pub(super) fn index(
        &mut self,
        whole: Place,
        index: Node,
        check: Option<Location>,
    ) -> Option<Place> {
        let (element, first, position) = match (whole, index) {
            (
                Place::Strided {
                    element,
                    first,
                    axes,
                },
                index,
            ) => {
                let mut position = self.size(0);
                for (axis, (len, stride)) in axes.into_iter().enumerate() {
                    let index = self.part(&index, axis)?;
                    match check {
                        Some(at) => self.ir.check_index(index, len, at),
                        None => self.ir.check_index_on_host(index, len, self.latest),
                    }
                    let distance = self.ir.binary(Binary::Mul, index, stride);
                    position = self.ir.binary(Binary::Add, position, distance);
                }
                (element, first, position)
            }
            (whole, Node::Scalar(index)) => {
                let (element, first, len) = self.as_slice(whole)?;
                match check {
                    Some(at) => self.ir.check_index(index, len, at),
                    None => self.ir.check_index_on_host(index, len, self.latest),
                }
                (element, first, index)
            }
            _ => return None,
        };
        Some(Place::Memory(
            element,
            self.element(element, first, position),
        ))
    }

    /// One element of an array of scalars.
    pub(super) fn part(&mut self, array: &Node, index: usize) -> Option<Value> {
        let node = match array {
            Node::List(_, elements) => elements.get(index)?.clone(),
            Node::Repeat(_, node) => (**node).clone(),
            &Node::Stored(
                &Layout {
                    shape: Shape::Array(element, _),
                    ..
                },
                first,
            ) => {
                let spot = self.after(first, index * element.size);
                self.read(element, spot)
            }
            _ => return None,
        };
        match node {
            Node::Scalar(value) => Some(value),
            _ => None,
        }
    }

    /// `slice[start..end]`.
    pub(super) fn cut(&mut self, slice: Slice, start: Value, end: Value, at: Location) -> Place {
        let (element, first, len) = slice;
        for (index, limit) in [(end, len), (start, end)] {
            let inside = self.ir.compare(Compare::Le, index, limit);
            let fault = Fault::Range;
            self.ir.check(inside, Site { fault, at }, index, limit);
        }
        Place::Slice {
            element,
            first: self.element(element, first, start),
            len: self.ir.binary(Binary::Sub, end, start),
        }
    }
}
