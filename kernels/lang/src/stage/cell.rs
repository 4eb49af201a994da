//! An item's own variables.
//!
//! A *cell* takes its form from the values that are stored in it. So a variable can hold any variant that
//! it is ever given, or a reference into any of several memories, and costs nothing for the others. Each
//! scalar is a variable of the IR, or inside an array, a local array of its own.

use std::cell::RefCell;
use std::rc::Rc;

use kernarg_compiler::{self as ir, Binary, Value};

use super::node::{Fields, find};
use super::{Flow, Kind, Node, Place, Stage};
use crate::data::Type;

#[derive(Clone)]
pub(crate) struct Cell(Rc<Inner>);

struct Inner {
    /// How many values it holds, if it is inside an array.
    count: Option<usize>,
    life: Life,
    form: RefCell<Form>,
}

#[derive(Clone, Copy)]
pub(super) enum Life {
    /// It was declared when this many loops had begun.
    Variable(usize),
    /// It takes the value of a branch or a block, so it is read only after its last store.
    Result,
    /// It is stored to once.
    Frozen,
}

#[derive(Clone)]
pub(super) enum Form {
    Empty,
    Variable(ir::Variable),
    Scalars(Rc<Array>),
    Record(Kind, Fields<Cell>),
    Enum(&'static Type, Cell, Rc<[Option<Fields<Cell>>]>),
    Array(Cell, usize),
    /// With the number of the target.
    Ref(Cell, Rc<[Target]>),
    /// A function, which has no state.
    Same(Node),
}

/// What a reference in a cell may point at.
#[derive(Clone)]
pub(super) enum Target {
    /// An immutable value, which is kept in place of its address.
    Copy(Cell),
    /// A place like this one, with the values in these cells.
    Like(Place, Rc<[Cell]>),
}

/// The local arrays of the IR.
pub(crate) struct Arrays {
    pub(crate) bytes: usize,
    /// Those that no cell has any more, if arrays share memory. Only arrays of one type and size do, so
    /// that no driver sees memory under two.
    spare: Option<Rc<RefCell<Vec<Spare>>>>,
}

type Spare = (ir::Type, usize, ir::Memory);

pub(super) struct Array(Spare, Option<Rc<RefCell<Vec<Spare>>>>);

impl Drop for Array {
    fn drop(&mut self) {
        self.1
            .iter()
            .for_each(|spare| spare.borrow_mut().push(self.0));
    }
}

impl Arrays {
    pub(super) fn new(share: bool) -> Self {
        let spare = share.then(Rc::default);
        Self { bytes: 0, spare }
    }
}

impl Cell {
    pub(super) fn new(life: Life) -> Self {
        Self::with(None, life)
    }

    fn with(count: Option<usize>, life: Life) -> Self {
        let form = RefCell::new(Form::Empty);
        Self(Rc::new(Inner { count, life, form }))
    }

    fn part(&self) -> Self {
        Self::with(self.0.count, self.0.life)
    }

    fn parts(&self, fields: &Fields<Node>) -> Fields<Self> {
        fields
            .iter()
            .map(|(name, _)| (name.clone(), self.part()))
            .collect()
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn form(&self) -> Form {
        self.0.form.borrow().clone()
    }

    pub(super) fn is_frozen(&self) -> bool {
        matches!(self.0.life, Life::Frozen)
    }

    /// About the size of one of its values.
    pub(super) fn bytes(&self) -> usize {
        let all = |fields: &Fields<Self>| {
            (fields.iter()).fold(0, |sum, (_, part)| part.bytes().saturating_add(sum))
        };
        match self.form() {
            Form::Empty | Form::Same(_) => 0,
            Form::Scalars(array) => array.0.0.size() as usize,
            Form::Record(_, fields) => all(&fields),
            Form::Enum(_, _, variants) => variants
                .iter()
                .flatten()
                .map(all)
                .fold(4, usize::saturating_add),
            Form::Array(element, len) => element.bytes().saturating_mul(len),
            Form::Variable(_) | Form::Ref(..) => 8,
        }
    }
}

impl Stage {
    pub(super) fn new_variable(&self) -> Cell {
        Cell::new(Life::Variable(self.growth.loops))
    }

    /// The elements of a new array, which a loop fills.
    pub(super) fn new_elements(&self, len: usize) -> Cell {
        Cell::with(Some(len), Life::Variable(self.growth.loops))
    }

    /// Puts `node` in a new cell.
    pub(super) fn keep(&mut self, cell: Cell, node: &Node) -> Flow<Place> {
        self.set(&cell, None, node)?;
        Ok(Place::Local(cell, None))
    }

    /// An immutable place that holds `node`. Arrays are put in memory, since their index need not be
    /// constant.
    pub(super) fn hold(&mut self, node: Node) -> Flow<Place> {
        self.freeze(node).map(Place::Fixed)
    }

    fn freeze(&mut self, node: Node) -> Flow<Node> {
        let each = |stage: &mut Self, fields: &Fields<Node>| -> Flow<Fields<Node>> {
            fields
                .iter()
                .map(|(name, part)| Ok((name.clone(), stage.freeze(part.clone())?)))
                .collect()
        };
        Ok(match &node {
            _ if !node.has_loose_array() => node,
            Node::Record(kind, fields) => Node::Record(kind.clone(), each(self, fields)?),
            Node::Enum(ty, tag, variants) => {
                let variants = variants
                    .iter()
                    .map(|it| it.as_ref().map(|it| each(self, it)).transpose());
                Node::Enum(ty, *tag, variants.collect::<Flow<_>>()?)
            }
            _ => {
                let place = self.keep(Cell::new(Life::Frozen), &node)?;
                self.load(&place)?
            }
        })
    }

    /// Ends the construct whose result is in `cell`. Only some ways through it set a variant's fields, so
    /// those are cleared ahead of it. Otherwise they would seem to live on from its last run, and hold a
    /// register that makes each run wait for the one before.
    pub(super) fn end_with(&mut self, cell: &Cell) {
        self.clear_optional(cell, false);
        self.ir.end();
    }

    fn clear_optional(&mut self, cell: &Cell, is_optional: bool) {
        match cell.form() {
            Form::Variable(variable) if is_optional => self.ir.clear_ahead(variable),
            Form::Record(_, fields) => fields
                .iter()
                .for_each(|it| self.clear_optional(&it.1, is_optional)),
            Form::Enum(_, tag, variants) => {
                let is_partial = is_optional || variants.iter().flatten().count() > 1;
                self.clear_optional(&tag, is_optional);
                for (_, part) in variants.iter().flatten().flat_map(|fields| &**fields) {
                    self.clear_optional(part, is_partial);
                }
            }
            Form::Ref(which, targets) => {
                self.clear_optional(&which, is_optional);
                for target in &*targets {
                    let cells = match target {
                        Target::Copy(copy) => std::slice::from_ref(copy),
                        Target::Like(_, cells) => cells,
                    };
                    cells
                        .iter()
                        .for_each(|it| self.clear_optional(it, is_optional || targets.len() > 1));
                }
            }
            _ => {}
        }
    }

    fn grow(&mut self, cell: &Cell, form: Form) -> Form {
        if let Life::Variable(born) = cell.0.life {
            self.growth.note(born);
        }
        cell.0.form.replace(form.clone());
        form
    }

    /// The form that `node` gives an empty cell.
    fn form_for(&mut self, cell: &Cell, node: &Node) -> Form {
        let array = |len: usize| {
            let count = cell.0.count.unwrap_or(1).saturating_mul(len);
            Form::Array(Cell::with(Some(count), cell.0.life), len)
        };
        match (node, cell.0.count) {
            (Node::Scalar(value), None) => {
                Form::Variable(self.ir.variable(self.ir.type_of(*value)))
            }
            (Node::Scalar(value), Some(count)) => {
                Form::Scalars(self.array(self.ir.type_of(*value), count))
            }
            (Node::Record(kind, fields), _) => Form::Record(kind.clone(), cell.parts(fields)),
            (Node::Enum(ty, _, variants), _) => {
                Form::Enum(ty, cell.part(), variants.iter().map(|_| None).collect())
            }
            (Node::List(_) | Node::Repeat(..) | Node::Stored(..), _) => {
                array(node.len().unwrap_or(0))
            }
            (Node::Ref(_), _) => Form::Ref(cell.part(), Rc::new([])),
            (Node::Function(_) | Node::Body(_), _) => Form::Same(node.clone()),
        }
    }

    fn array(&mut self, ty: ir::Type, count: usize) -> Rc<Array> {
        let spare = self.arrays.spare.as_ref().and_then(|spare| {
            let position = spare
                .borrow()
                .iter()
                .position(|it| (it.0, it.1) == (ty, count))?;
            Some(spare.borrow_mut().swap_remove(position))
        });
        let array = spare.unwrap_or_else(|| {
            let bytes = count.saturating_mul(ty.size() as usize);
            self.arrays.bytes = self.arrays.bytes.saturating_add(bytes);
            (ty, count, self.ir.local(bytes as u64))
        });
        Rc::new(Array(array, self.arrays.spare.clone()))
    }

    fn offset_in(&mut self, array: &Array, index: Option<Value>) -> Value {
        let (index, size) = (
            index.unwrap_or_else(|| self.size(0)),
            self.size(array.0.0.size() as usize),
        );
        self.ir.binary(Binary::Mul, index, size)
    }

    pub(super) fn set(&mut self, cell: &Cell, index: Option<Value>, node: &Node) -> Flow<()> {
        self.step()?;
        let form = match cell.form() {
            Form::Empty => {
                let form = self.form_for(cell, node);
                self.grow(cell, form)
            }
            form => form,
        };
        match (form, node) {
            (Form::Variable(variable), Node::Scalar(value)) => self.ir.set(variable, *value),
            (Form::Scalars(array), Node::Scalar(value)) => {
                let offset = self.offset_in(&array, index);
                self.ir.store(array.0.2, offset, *value);
            }
            (Form::Record(known, cells), Node::Record(kind, fields)) if known.is_like(kind) => {
                self.set_fields(&cells, index, fields)?;
            }
            (Form::Enum(ty, tag, known), Node::Enum(_, value, variants)) => {
                self.set(&tag, index, &Node::Scalar(*value))?;
                let pairs = || known.iter().zip(variants.iter());
                let all = pairs()
                    .map(|(old, new)| old.clone().or_else(|| Some(cell.parts(new.as_ref()?))));
                let all: Rc<[_]> = all.collect();
                if pairs().any(|(old, new)| old.is_none() && new.is_some()) {
                    self.grow(cell, Form::Enum(ty, tag, all.clone()));
                }
                for (cells, fields) in all.iter().zip(variants.iter()) {
                    if let (Some(cells), Some(fields)) = (cells, fields) {
                        self.set_fields(cells, index, fields)?;
                    }
                }
            }
            (Form::Array(_, len), _) if node.len() == Some(len) => {
                self.store_array(&Place::Local(cell.clone(), index), node)?;
            }
            (Form::Ref(..), Node::Ref(target)) => {
                self.each_choice(target, &mut |stage, target| {
                    stage.point(cell, index, target)
                })?;
            }
            (Form::Same(known), _) if known.is_same_function(node) => {}
            (Form::Same(_) | Form::Record(Kind::Closure(_), _), _) => {
                return self.refuse(
                    "a kernel cannot choose a function as it runs; use an enum and `match`",
                );
            }
            _ => return self.lost(),
        }
        Ok(())
    }

    fn set_fields(
        &mut self,
        cells: &Fields<Cell>,
        index: Option<Value>,
        fields: &Fields<Node>,
    ) -> Flow<()> {
        cells
            .iter()
            .try_for_each(|(name, cell)| match find(fields, name) {
                Some(part) => self.set(cell, index, part),
                None => self.lost(),
            })
    }

    /// Stores a reference to `place`, which is no choice.
    fn point(&mut self, cell: &Cell, index: Option<Value>, place: &Place) -> Flow<Node> {
        let Form::Ref(which, mut targets) = cell.form() else {
            return self.lost();
        };
        // An array is never copied: it may be large, or one of several lengths behind a slice.
        let place = &match place {
            Place::Fixed(node) if node.len().is_some() => self.hold(node.clone())?,
            _ => place.clone(),
        };
        let is_copied = matches!(place, Place::Fixed(node) if node.len().is_none());
        let mut values = Vec::new();
        place.with_values(&mut |value| {
            values.push(value);
            value
        });
        let known = targets.iter().position(|target| match target {
            Target::Copy(_) => is_copied,
            Target::Like(like, _) => like.is_like(place),
        });
        if known.is_none() {
            let new = match is_copied {
                true => Target::Copy(cell.part()),
                false => Target::Like(place.clone(), values.iter().map(|_| cell.part()).collect()),
            };
            targets = targets.iter().cloned().chain([new]).collect();
            self.grow(cell, Form::Ref(which.clone(), targets.clone()));
        }
        let number = known.unwrap_or(targets.len() - 1);
        let ordinal = Node::Scalar(self.ordinal(number));
        self.set(&which, index, &ordinal)?;
        match (&targets[number], place) {
            (Target::Copy(copy), Place::Fixed(node)) => self.set(copy, index, node)?,
            (Target::Like(_, cells), _) => {
                for (cell, value) in cells.iter().zip(values) {
                    self.set(cell, index, &Node::Scalar(value))?;
                }
            }
            _ => return self.lost(),
        }
        Ok(Node::unit())
    }

    pub(super) fn get(&mut self, cell: &Cell, index: Option<Value>) -> Flow<Node> {
        self.step()?;
        Ok(match cell.form() {
            Form::Empty => return self.unreachable(),
            Form::Variable(variable) => Node::Scalar(self.ir.get(variable)),
            Form::Scalars(array) => {
                let offset = self.offset_in(&array, index);
                Node::Scalar(self.ir.load(array.0.0, array.0.2, offset))
            }
            Form::Record(kind, cells) => Node::Record(kind, self.get_fields(&cells, index)?),
            Form::Enum(ty, tag, variants) => {
                let tag = self.get_tag(&tag, &variants, index)?;
                let variants = variants
                    .iter()
                    .map(|it| it.as_ref().map(|it| self.get_fields(it, index)).transpose());
                Node::Enum(ty, tag, variants.collect::<Flow<_>>()?)
            }
            Form::Array(..) => self.load_array(&Place::Local(cell.clone(), index))?,
            Form::Ref(which, targets) => {
                let places = targets.iter().map(|target| self.follow(target, index));
                match &places.collect::<Flow<Vec<_>>>()?[..] {
                    [only] => only.clone().reference(),
                    all => Place::Choice(self.get_scalar(&which, index)?, all.into()).reference(),
                }
            }
            Form::Same(node) => node,
        })
    }

    /// It is a constant if only one variant has been stored.
    pub(super) fn get_tag(
        &mut self,
        tag: &Cell,
        variants: &[Option<Fields<Cell>>],
        index: Option<Value>,
    ) -> Flow<Value> {
        let mut present = (0..variants.len()).filter(|&number| variants[number].is_some());
        match (present.next(), present.next()) {
            (Some(only), None) => Ok(self.ordinal(only)),
            _ => self.get_scalar(tag, index),
        }
    }

    fn get_scalar(&mut self, cell: &Cell, index: Option<Value>) -> Flow<Value> {
        let node = self.get(cell, index)?;
        self.scalar(&node)
    }

    fn get_fields(&mut self, cells: &Fields<Cell>, index: Option<Value>) -> Flow<Fields<Node>> {
        cells
            .iter()
            .map(|(name, cell)| Ok((name.clone(), self.get(cell, index)?)))
            .collect()
    }

    fn follow(&mut self, target: &Target, index: Option<Value>) -> Flow<Place> {
        match target {
            Target::Copy(copy) => self.get(copy, index).map(Place::Fixed),
            Target::Like(like, cells) => {
                let values = cells.iter().map(|cell| self.get_scalar(cell, index));
                let mut values = values.collect::<Flow<Vec<_>>>()?.into_iter();
                Ok(like.with_values(&mut |old| values.next().unwrap_or(old)))
            }
        }
    }
}
