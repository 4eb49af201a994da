//! Loads, stores and the ways into a place, whatever kind it is.

use std::rc::Rc;

use kernarg_compiler::Value;

use super::cell::Form;
use super::node::find;
use super::{Flow, Kind, Node, Place, Stage};
use crate::data::{Shape, Type};

/// What a place holds.
pub(super) enum Sort {
    Scalar,
    /// With the number of its fields.
    Record(Kind, usize),
    Enum(&'static Type),
    Ref,
    Function(Node),
    Other,
}

impl Place {
    pub(super) fn sort(&self) -> Sort {
        match self {
            Self::Fixed(node) => match node {
                Node::Scalar(_) => Sort::Scalar,
                Node::Record(kind, fields) => Sort::Record(kind.clone(), fields.len()),
                Node::Enum(ty, ..) => Sort::Enum(ty),
                Node::Ref(_) => Sort::Ref,
                Node::Function(_) | Node::Body(_) => Sort::Function(node.clone()),
                _ => Sort::Other,
            },
            Self::Local(cell, _) => match cell.form() {
                Form::Variable(_) | Form::Scalars(_) => Sort::Scalar,
                Form::Record(kind, fields) => Sort::Record(kind, fields.len()),
                Form::Enum(ty, ..) => Sort::Enum(ty),
                Form::Ref(..) => Sort::Ref,
                Form::Same(node) => Sort::Function(node),
                Form::Empty | Form::Array(..) => Sort::Other,
            },
            Self::Memory(layout, _) => match &layout.shape {
                Shape::Scalar(_) => Sort::Scalar,
                Shape::Struct(ty, fields) => {
                    Sort::Record(ty.map_or(Kind::Tuple, Kind::Struct), fields.len())
                }
                Shape::Enum(variants) => Sort::Enum(variants.ty),
                _ => Sort::Other,
            },
            Self::Choice(_, all) => {
                let mut sorts = all.iter().map(Self::sort);
                sorts
                    .find(|sort| !matches!(sort, Sort::Other))
                    .unwrap_or(Sort::Other)
            }
            _ => Sort::Other,
        }
    }

    /// Whether nothing has been stored there, so that no item can read it.
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Local(cell, _) => matches!(cell.form(), Form::Empty),
            Self::Choice(_, all) => all.iter().all(Self::is_empty),
            _ => false,
        }
    }
}

impl Stage {
    pub(crate) fn load(&mut self, place: &Place) -> Flow<Node> {
        self.each_choice(place, &mut |stage, place| match place {
            Place::Fixed(node) => Ok(node.clone()),
            Place::Local(cell, index) => stage.get(cell, *index),
            Place::Memory(layout, spot) => stage.read(layout, *spot),
            Place::Window(first, len) => stage.load_elements(Place::clone(first), *len),
            _ => stage.lost(),
        })
    }

    pub(crate) fn store(&mut self, place: &Place, node: &Node) -> Flow<()> {
        let stored = self.each_choice(place, &mut |stage, place| {
            match place {
                Place::Local(cell, index) => stage.set(cell, *index, node),
                Place::Memory(layout, spot) => stage.write(layout, *spot, node),
                Place::Window(first, _) => stage.store_elements(first, node),
                _ if stage.bytes(node) == 0 => Ok(()),
                _ => stage.refuse("a kernel cannot assign to a constant or a static"),
            }
            .map(|()| Node::unit())
        });
        stored.map(drop)
    }

    /// Stages `visit` for each place that `place` can be, and merges the results.
    pub(crate) fn each_choice(
        &mut self,
        place: &Place,
        visit: &mut dyn FnMut(&mut Self, &Place) -> Flow<Node>,
    ) -> Flow<Node> {
        let (which, all) = match place {
            Place::Choice(which, all) => (*which, all.clone()),
            Place::Slice(first, len) => match &**first {
                Place::Choice(which, all) => (
                    *which,
                    all.iter()
                        .map(|first| Place::Slice(Rc::new(first.clone()), *len))
                        .collect(),
                ),
                _ => return visit(self, place),
            },
            _ => return visit(self, place),
        };
        let numbers = Vec::from_iter(0..all.len());
        self.switch(which, &numbers, &mut |stage, number| {
            stage.each_choice(&all[number], visit)
        })
    }

    /// The part that `part` finds in each place that `place` can be. It must touch no memory.
    pub(super) fn project(
        &mut self,
        place: &Place,
        part: &mut dyn FnMut(&mut Self, &Place) -> Flow<Place>,
    ) -> Flow<Place> {
        match place {
            Place::Choice(which, all) => {
                let parts = all.iter().map(|place| self.project(place, part));
                Ok(Place::Choice(*which, parts.collect::<Flow<_>>()?))
            }
            // Whatever reads it finds that it cannot be reached.
            _ if place.is_empty() => Ok(place.clone()),
            _ => part(self, place),
        }
    }

    /// What the reference `node` points at.
    pub(crate) fn target(&mut self, node: &Node) -> Flow<Place> {
        match node {
            Node::Ref(place) => Ok(Place::clone(place)),
            _ => self.lost(),
        }
    }

    /// What the reference in `place` points at.
    pub(super) fn deref(&mut self, place: &Place) -> Flow<Place> {
        let node = self.load(place)?;
        self.target(&node)
    }

    /// What is behind any references in `place`.
    pub(crate) fn resolve(&mut self, mut place: Place) -> Flow<Place> {
        while let Sort::Ref = place.sort() {
            place = self.deref(&place)?;
        }
        Ok(place)
    }

    /// What is behind any references in `node`.
    pub(crate) fn behind(&mut self, node: &Node) -> Flow<Place> {
        self.resolve(Place::Fixed(node.clone()))
    }

    pub(crate) fn peeled(&mut self, node: &Node) -> Flow<Node> {
        let place = self.behind(node)?;
        self.load(&place)
    }

    pub(crate) fn scalar(&mut self, node: &Node) -> Flow<Value> {
        match self.peeled(node)? {
            Node::Scalar(value) => Ok(value),
            _ => self.lost(),
        }
    }

    /// The value in `place` with as many references ahead of it as the type `name` has. Rust adds or
    /// follows them at a method's receiver, and follows them in a coercion.
    pub(super) fn adjust(&mut self, place: Place, name: &str) -> Flow<Node> {
        let (mut wanted, mut rest) = (0, name);
        while let Some(after) = rest.strip_prefix('&') {
            (wanted, rest) = (wanted + 1, after.strip_prefix("mut ").unwrap_or(after));
        }
        let mut chain = vec![place];
        while let Some(last) = chain.last().filter(|last| matches!(last.sort(), Sort::Ref)) {
            chain.push(self.deref(&last.clone())?);
        }
        match (
            wanted,
            chain
                .len()
                .checked_sub(wanted.max(1))
                .map(|at| chain.swap_remove(at)),
        ) {
            (0, Some(place)) => self.load(&place),
            (_, Some(Place::Fixed(node))) => self.hold(node).map(Place::reference),
            (_, Some(place)) => Ok(place.reference()),
            // It leads to something that nothing has stored.
            (_, None) => self.unreachable(),
        }
    }

    /// A field of a struct or a tuple, or of this variant.
    pub(crate) fn field(
        &mut self,
        whole: &Place,
        variant: Option<usize>,
        name: &str,
    ) -> Flow<Place> {
        self.project(whole, &mut |stage, whole| {
            let absent = || Place::Local(stage.new_variable(), None);
            let part = match (whole, variant) {
                (Place::Fixed(Node::Record(_, fields)), None) => {
                    find(fields, name).cloned().map(Place::Fixed)
                }
                (Place::Fixed(Node::Enum(_, _, variants)), Some(number)) => match &variants[number]
                {
                    Some(fields) => find(fields, name).cloned().map(Place::Fixed),
                    None => Some(absent()),
                },
                (Place::Local(cell, index), _) => {
                    let fields = match (cell.form(), variant) {
                        (Form::Record(_, fields), None) => fields,
                        (Form::Enum(_, _, variants), Some(number)) => match &variants[number] {
                            Some(fields) => fields.clone(),
                            None => return Ok(absent()),
                        },
                        _ => return stage.lost(),
                    };
                    find(&fields, name).map(|cell| Place::Local(cell.clone(), *index))
                }
                (Place::Memory(layout, spot), _) => {
                    let field = match (&layout.shape, variant) {
                        (Shape::Struct(_, fields), None) => fields
                            .iter()
                            .find(|it| it.name == name)
                            .map(|it| (it, it.offset)),
                        (Shape::Enum(variants), Some(number)) => {
                            variants.offsets(number).find(|it| it.0.name == name)
                        }
                        _ => None,
                    };
                    field.map(|(field, offset)| {
                        Place::Memory(field.layout, stage.after(*spot, offset))
                    })
                }
                _ => None,
            };
            part.map_or_else(|| stage.lost(), Ok)
        })
    }

    /// The number of the variant that the enum in `place` is.
    pub(crate) fn tag(&mut self, place: &Place) -> Flow<Value> {
        let tag = self.each_choice(place, &mut |stage, place| match place {
            Place::Fixed(Node::Enum(_, tag, _)) => Ok(Node::Scalar(*tag)),
            Place::Local(cell, index) => match cell.form() {
                Form::Enum(_, tag, variants) => {
                    stage.get_tag(&tag, &variants, *index).map(Node::Scalar)
                }
                _ => stage.unreachable(),
            },
            Place::Memory(layout, spot) => match &layout.shape {
                Shape::Enum(variants) => stage.read_tag(variants, *spot).map(Node::Scalar),
                _ => stage.lost(),
            },
            _ => stage.lost(),
        })?;
        self.scalar(&tag)
    }
}

impl Place {
    /// How many fields this variant has, unless the enum here cannot be it.
    pub(super) fn variant_len(&self, number: usize) -> Option<usize> {
        match self {
            Self::Fixed(Node::Enum(_, _, variants)) => variants[number].as_ref().map(|it| it.len()),
            Self::Local(cell, _) => match cell.form() {
                Form::Enum(_, _, variants) => variants[number].as_ref().map(|it| it.len()),
                _ => None,
            },
            Self::Memory(layout, _) => match &layout.shape {
                Shape::Enum(variants) => Some(variants.fields[number].len()),
                _ => None,
            },
            Self::Choice(_, all) => all.iter().find_map(|place| place.variant_len(number)),
            _ => None,
        }
    }
}
