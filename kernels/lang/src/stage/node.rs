//! Staged values and places.

use std::borrow::Cow;
use std::rc::Rc;

use kernarg_compiler::{Memory, Value};

use super::call::Closure;
use super::cell::Cell;
use super::loops::Body;
use crate::data::{Layout, Shape, Type};
use crate::twin::Fact;

/// The name of a field.
pub(crate) type Name = Cow<'static, str>;

/// The name of a tuple's field.
pub(crate) fn numbered(position: usize) -> Name {
    match "0123456789".get(position..=position) {
        Some(digit) => digit.into(),
        None => position.to_string().into(),
    }
}

pub(crate) type Fields<T> = Rc<[(Name, T)]>;

pub(super) fn find<'a, T>(fields: &'a [(Name, T)], name: &str) -> Option<&'a T> {
    fields
        .iter()
        .find(|(known, _)| known == name)
        .map(|(_, part)| part)
}

/// An immutable value.
#[derive(Clone)]
#[allow(
    missing_debug_implementations,
    private_interfaces,
    reason = "only natives see it"
)]
pub enum Node {
    Scalar(Value),
    Record(Kind, Fields<Node>),
    /// With the variant's number, and the fields of each variant that it can be.
    Enum(&'static Type, Value, Rc<[Option<Fields<Node>>]>),
    /// An array, by its elements.
    List(Rc<[Node]>),
    /// An array of equal elements.
    Repeat(Rc<Node>, usize),
    /// An array whose elements no longer change, by the first of them.
    Stored(Rc<Place>, usize),
    Ref(Rc<Place>),
    Function(Fact),
    /// The body of a `for` loop, which the iterator calls.
    Body(Rc<Body>),
}

#[derive(Clone)]
pub(crate) enum Kind {
    /// Also a range, and a type of the standard library's whose fields are private.
    Tuple,
    Struct(&'static Type),
    /// Its fields are what it captures.
    Closure(Rc<Closure>),
}

/// Where a value is kept.
#[derive(Clone)]
pub(crate) enum Place {
    Fixed(Node),
    /// Inside an array, with the position among all the elements that the cell holds.
    Local(Cell, Option<Value>),
    Memory(&'static Layout, Spot),
    /// By its first element and its length.
    Slice(Rc<Place>, Value),
    /// A part of a slice that is seen as an array, by its first element and its length.
    Window(Rc<Place>, usize),
    /// A 2D or 3D array, by its first element and the length and stride of each axis.
    Strided(Rc<Place>, Rc<[(Value, Value)]>),
    Text(&'static str),
    /// One of several, by its number.
    Choice(Value, Rc<[Place]>),
}

/// A byte in a buffer, a shared array or a table.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub(crate) memory: Memory,
    pub(crate) offset: Value,
    pub(crate) owner: Owner,
}

/// Who may write to some memory.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Nobody,
    Everyone,
}

impl Node {
    pub(crate) fn unit() -> Self {
        Self::tuple([])
    }

    pub(crate) fn tuple(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Record(Kind::Tuple, Self::positional(parts))
    }

    pub(crate) fn positional(parts: impl IntoIterator<Item = Self>) -> Fields<Self> {
        (parts.into_iter().enumerate())
            .map(|(position, part)| (numbered(position), part))
            .collect()
    }

    /// Its length, if it is an array.
    pub(super) fn len(&self) -> Option<usize> {
        match self {
            Self::List(elements) => Some(elements.len()),
            Self::Repeat(_, len) | Self::Stored(_, len) => Some(*len),
            _ => None,
        }
    }

    /// Whether it holds an array that is not in memory.
    pub(super) fn has_loose_array(&self) -> bool {
        let among = |fields: &Fields<Self>| fields.iter().any(|(_, part)| part.has_loose_array());
        match self {
            Self::List(_) | Self::Repeat(..) => true,
            Self::Record(_, fields) => among(fields),
            Self::Enum(_, _, variants) => variants.iter().flatten().any(among),
            _ => false,
        }
    }
}

impl Place {
    pub(crate) fn reference(self) -> Node {
        Node::Ref(Rc::new(self))
    }

    /// Whether the two differ at most in the values that [`Self::with_values`] visits.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let len = |layout: &Layout| match layout.shape {
            Shape::Array(_, len) => Some(len),
            _ => None,
        };
        match (self, other) {
            (Self::Local(a, _), Self::Local(b, _)) => a.is(b),
            (Self::Memory(a, here), Self::Memory(b, there)) => {
                here.memory == there.memory && (a.size, len(a)) == (b.size, len(b))
            }
            (Self::Slice(a, _), Self::Slice(b, _)) | (Self::Strided(a, _), Self::Strided(b, _)) => {
                a.is_like(b)
            }
            (Self::Window(a, m), Self::Window(b, n)) => m == n && a.is_like(b),
            (Self::Fixed(Node::Stored(a, m)), Self::Fixed(Node::Stored(b, n))) => {
                m == n && a.is_like(b)
            }
            (Self::Text(a), Self::Text(b)) => a == b,
            _ => false,
        }
    }

    /// The place with what `change` makes of each of its offsets, lengths and strides.
    pub(super) fn with_values(&self, change: &mut dyn FnMut(Value) -> Value) -> Self {
        match self {
            Self::Local(cell, index) => Self::Local(cell.clone(), index.map(change)),
            Self::Memory(layout, spot) => Self::Memory(
                layout,
                Spot {
                    offset: change(spot.offset),
                    ..*spot
                },
            ),
            Self::Slice(first, len) => {
                Self::Slice(Rc::new(first.with_values(change)), change(*len))
            }
            Self::Window(first, len) => Self::Window(Rc::new(first.with_values(change)), *len),
            Self::Fixed(Node::Stored(first, len)) => {
                Self::Fixed(Node::Stored(Rc::new(first.with_values(change)), *len))
            }
            Self::Strided(first, axes) => {
                let first = Rc::new(first.with_values(change));
                Self::Strided(
                    first,
                    axes.iter()
                        .map(|&(len, stride)| (change(len), change(stride)))
                        .collect(),
                )
            }
            _ => self.clone(),
        }
    }
}
