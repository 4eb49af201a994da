//! Staged values and places, and how one becomes the other.

use std::cell::OnceCell;
use std::rc::Rc;

use kernarg_compiler::{Memory, Value, Variable};

use super::{Id, Stage};
use crate::value::{Layout, Shape};

/// An immutable value.
#[derive(Clone, PartialEq)]
pub(crate) enum Node {
    /// The value of code that is never reached.
    Nothing,
    Scalar(Value),
    /// A struct or a tuple.
    Fields(Vec<(&'static str, Node)>),
    /// An array, by its elements.
    List(&'static Layout, Vec<Node>),
    /// An array of equal elements.
    Repeat(&'static Layout, Box<Node>),
    /// An array in memory that no longer changes.
    Stored(&'static Layout, Spot),
    Ref(Box<Place>),
}

/// Where a value is kept. Arrays are always in memory, since their index need not be constant.
#[derive(Clone, PartialEq)]
pub(crate) enum Place {
    /// An immutable scalar or reference.
    Fixed(Node),
    Variable(Variable),
    Fields(Vec<(&'static str, Place)>),
    Memory(&'static Layout, Spot),
    Slice {
        element: &'static Layout,
        first: Spot,
        len: Value,
    },
    /// A 2D or 3D array, with the length and stride of each axis.
    Strided {
        element: &'static Layout,
        first: Spot,
        axes: Vec<(Value, Value)>,
    },
    /// A mutable reference: a place whose offset and length are in these variables.
    Pointer(Box<Place>, Vec<Variable>),
    /// A variable that takes its form from the first value stored in it, and its scope's depth.
    Pending(Rc<OnceCell<Place>>, usize),
}

/// A byte in memory.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Spot {
    pub(crate) memory: Memory,
    pub(crate) offset: Value,
    pub(crate) owner: Owner,
}

/// Who may write to some memory.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Nobody,
    Item,
    /// It is a buffer or a shared array.
    Everyone,
}

impl Place {
    pub(super) const NOWHERE: Self = Self::Fixed(Node::Nothing);

    pub(crate) fn reference(self) -> Node {
        Node::Ref(Box::new(self))
    }

    /// What may differ between two references into the same memory.
    fn coordinates(&mut self) -> Vec<&mut Value> {
        match self {
            Self::Memory(_, spot) => vec![&mut spot.offset],
            Self::Slice { first, len, .. } => vec![&mut first.offset, len],
            _ => Vec::new(),
        }
    }
}

impl Stage {
    /// The place that the reference `id` points at.
    pub(super) fn target(&self, id: Id) -> Place {
        match self.node(id) {
            Node::Ref(place) => *place,
            // Any load from it or store to it is an error, if it can be reached.
            _ => Place::NOWHERE,
        }
    }

    /// As [`Self::target`], but following any references that are kept there.
    pub(super) fn resolve(&mut self, id: Id) -> Place {
        let mut place = self.target(id);
        loop {
            place = match place {
                Place::Pending(form, _) => form.get().cloned().unwrap_or(Place::NOWHERE),
                Place::Fixed(Node::Ref(target)) => *target,
                Place::Pointer(target, variables) => self.follow(*target, &variables),
                _ => return place,
            };
        }
    }

    fn follow(&mut self, mut target: Place, variables: &[Variable]) -> Place {
        for (value, &variable) in target.coordinates().into_iter().zip(variables) {
            *value = self.ir.get(variable);
        }
        target
    }

    /// An immutable place that holds `node`.
    pub(super) fn hold(&mut self, node: Node) -> Place {
        match node {
            Node::Fields(fields) => {
                let fields = fields.into_iter();
                Place::Fields(fields.map(|(name, part)| (name, self.hold(part))).collect())
            }
            Node::Stored(layout, spot) => Place::Memory(layout, spot),
            Node::List(layout, _) | Node::Repeat(layout, _) => {
                Place::Memory(layout, self.freeze(layout, &node))
            }
            _ => Place::Fixed(node),
        }
    }

    /// A mutable place that can hold values like `node`.
    fn allocate(&mut self, node: &Node, depth: usize) -> Place {
        match node {
            Node::Nothing => Place::Pending(Rc::default(), depth),
            Node::Scalar(value) => Place::Variable(self.ir.variable(self.ir.type_of(*value))),
            Node::Fields(fields) => {
                let fields = fields.iter();
                Place::Fields(
                    fields
                        .map(|(name, part)| (*name, self.allocate(part, depth)))
                        .collect(),
                )
            }
            Node::List(layout, _) | Node::Repeat(layout, _) | Node::Stored(layout, _) => {
                Place::Memory(layout, self.local(layout, depth))
            }
            Node::Ref(target) => {
                let mut target = target.clone();
                let variables = (target.coordinates().iter())
                    .map(|_| self.ir.variable(kernarg_compiler::Type::U64))
                    .collect();
                Place::Pointer(target, variables)
            }
        }
    }

    pub(super) fn load(&mut self, place: &Place) -> Node {
        match place {
            Place::Fixed(node) => node.clone(),
            Place::Variable(variable) => Node::Scalar(self.ir.get(*variable)),
            Place::Fields(fields) => {
                let fields = fields.iter();
                Node::Fields(
                    fields
                        .map(|(name, part)| (*name, self.load(part)))
                        .collect(),
                )
            }
            Place::Memory(layout, spot) => self.read(layout, *spot),
            Place::Pointer(target, variables) => {
                self.follow((**target).clone(), variables).reference()
            }
            Place::Pending(form, _) => form.get().map_or(Node::Nothing, |place| self.load(place)),
            Place::Slice { .. } | Place::Strided { .. } => Node::Nothing,
        }
    }

    pub(super) fn store(&mut self, place: &Place, node: &Node) {
        match (place, node) {
            (Place::Fixed(Node::Nothing), _) | (_, Node::Nothing) => self.lose(),
            (Place::Pending(form, depth), _) => {
                let place = form.get_or_init(|| self.allocate(node, *depth));
                self.store(place, node);
            }
            (Place::Variable(variable), Node::Scalar(value)) => self.ir.set(*variable, *value),
            (Place::Fields(places), Node::Fields(_)) => {
                for (name, place) in places {
                    self.store(place, node.field(name));
                }
            }
            (Place::Memory(layout, spot), _) if spot.owner != Owner::Nobody => {
                self.write(layout, *spot, node)
            }
            (Place::Pointer(known, variables), Node::Ref(target)) => {
                let (mut known, mut target) = (known.clone(), target.clone());
                let pairs = known.coordinates().into_iter().zip(target.coordinates());
                for ((old, new), &variable) in pairs.zip(variables) {
                    self.ir.set(variable, *new);
                    *old = *new;
                }
                if known != target {
                    self.refuse(
                        "a reference must always point into the same buffer, array or variable; \
                         branch around its use instead, or choose an index",
                    );
                }
            }
            _ => self.refuse("a kernel cannot assign to a constant or a temporary value"),
        }
    }

    pub(super) fn field(&mut self, whole: Place, name: &str) -> Place {
        let part = match whole {
            Place::Fixed(Node::Nothing) => Some(whole),
            Place::Fields(fields) => {
                (fields.into_iter()).find_map(|(known, part)| (known == name).then_some(part))
            }
            Place::Memory(
                &Layout {
                    shape: Shape::Struct(fields),
                    ..
                },
                spot,
            ) => {
                let field = fields.iter().find(|field| field.name == name);
                field.map(|field| Place::Memory(field.layout, self.after(spot, field.offset)))
            }
            _ => None,
        };
        part.unwrap_or_else(|| {
            self.refuse("a kernel cannot reach a field through `Deref`");
            Place::NOWHERE
        })
    }
}

impl Node {
    pub(super) fn field(&self, name: &str) -> &Self {
        let found = match self {
            Self::Fields(fields) => fields.iter().find(|(known, _)| *known == name),
            _ => None,
        };
        found.map_or(&Self::Nothing, |(_, part)| part)
    }
}
