//! Expressions, as values and as places.

use std::rc::Rc;

use kernarg_tree::{Expr, FieldValue, Kind as Syntax, Use};

use super::call::{Frame, RETURN};
use super::pattern::Subject;
use super::place::Sort;
use super::{Flow, Kind, Node, Place, Stage};
use crate::limits::{MAX_NESTING, too_deep_calls};
use crate::twin::Fact;

/// Whether `expr` only names a place.
fn is_path(expr: &Expr) -> bool {
    match &expr.kind {
        Syntax::Field { base: inner, .. } | Syntax::Deref { pointer: inner } => is_path(inner),
        kind => matches!(kind, Syntax::Local { .. }),
    }
}

impl Stage {
    pub(super) fn value(&mut self, frame: &Rc<Frame>, expr: &'static Expr) -> Flow<Node> {
        self.nested(frame, expr, |stage| stage.evaluate(frame, expr))
    }

    /// With `mutable`, the place is to be written.
    pub(super) fn place(
        &mut self,
        frame: &Rc<Frame>,
        expr: &'static Expr,
        mutable: bool,
    ) -> Flow<Place> {
        self.nested(frame, expr, |stage| stage.find(frame, expr, mutable))
    }

    /// Stages `expr` at its line, and then goes back to the line around it.
    fn nested<T>(
        &mut self,
        frame: &Frame,
        expr: &Expr,
        inside: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let outside = self.at;
        if self.depth == MAX_NESTING {
            return self.fail(too_deep_calls(outside));
        }
        self.locate(frame, expr.at);
        self.depth += 1;
        let result = inside(self);
        (self.at, self.depth) = (outside, self.depth - 1);
        result
    }

    pub(super) fn value_or_unit(
        &mut self,
        frame: &Rc<Frame>,
        expr: Option<&'static Expr>,
    ) -> Flow<Node> {
        expr.map_or(Ok(Node::unit()), |expr| self.value(frame, expr))
    }

    pub(super) fn values(&mut self, frame: &Rc<Frame>, all: &'static [Expr]) -> Flow<Vec<Node>> {
        all.iter().map(|expr| self.value(frame, expr)).collect()
    }

    fn evaluate(&mut self, frame: &Rc<Frame>, expr: &'static Expr) -> Flow<Node> {
        match &expr.kind {
            Syntax::Local { .. }
            | Syntax::Field { .. }
            | Syntax::Index { .. }
            | Syntax::Deref { .. } => self
                .find(frame, expr, false)
                .and_then(|place| self.load(&place)),
            Syntax::Number { number, ty } => self.literal(number, &frame.fact(*ty)),
            Syntax::Bool { value } => Ok(Node::Scalar(self.boolean(*value))),
            Syntax::Text { text } => Ok(Place::Text(text).reference()),
            Syntax::Constant { value } => self.constant(frame.fact(*value)),
            Syntax::Borrow { place, mutable } => self.borrow(frame, place, *mutable),
            Syntax::Coerce { value, ty } => match (self.value(frame, value)?, frame.fact(*ty)) {
                (node, Fact::Name(name)) if !name().contains("dyn ") => {
                    self.adjust(Place::Fixed(node), name())
                }
                _ => self.refuse(
                    "a kernel cannot use `dyn`; use a generic parameter, or an enum of the types",
                ),
            },
            Syntax::Assign { to, value } => {
                let value = Subject::of(Place::Fixed(self.value(frame, value)?));
                self.destructure(frame, to, &value).map(|()| Node::unit())
            }
            Syntax::Update {
                place,
                value,
                operator,
                order,
            } => {
                let left_first =
                    order.is_some_and(|order| !matches!(frame.fact(order), Fact::Nothing));
                self.update(frame, place, value, &frame.fact(*operator), left_first)
            }
            Syntax::Compare {
                left,
                right,
                operator,
            } => self.comparison(frame, [left, right], &frame.fact(*operator)),
            Syntax::Logic { left, right, both } => {
                let test = |stage: &mut Self, side| {
                    stage
                        .value(frame, side)
                        .and_then(|node| stage.scalar(&node))
                };
                let first = test(self, left)?;
                self.logic(first, *both, |stage| test(stage, right))
                    .map(Node::Scalar)
            }
            Syntax::Cast { value, to } => self
                .value(frame, value)
                .and_then(|node| self.cast(&node, &frame.fact(*to))),
            Syntax::Call { callee, arguments } => self
                .values(frame, arguments)
                .and_then(|arguments| self.call(&frame.fact(*callee), arguments)),
            Syntax::Invoke { callee, arguments } => {
                let callee = self.place(frame, callee, false)?;
                self.values(frame, arguments)
                    .and_then(|arguments| self.invoke(callee, arguments))
            }
            Syntax::Method {
                callee,
                receiver,
                arguments,
            } => self.method(frame, &frame.fact(*callee), receiver, arguments),
            Syntax::Tuple { fields } => self.values(frame, fields).map(Node::tuple),
            Syntax::Array { elements } => self
                .values(frame, elements)
                .map(|all| Node::List(all.into())),
            Syntax::Repeat { element, len } => {
                match (self.value(frame, element)?, frame.fact(*len)) {
                    (element, Fact::Size(len)) => Ok(Node::Repeat(Rc::new(element), len)),
                    _ => self.lost(),
                }
            }
            Syntax::Struct {
                ty,
                name,
                fields,
                rest,
            } => self.structure(frame, frame.fact(*ty), name, fields, rest.as_deref()),
            Syntax::Range {
                start,
                end,
                inclusive,
            } => self.range(frame, [start, end].map(Option::as_deref), *inclusive),
            Syntax::Closure { closure } => self.closure(frame, closure),
            Syntax::Block {
                label,
                statements,
                tail,
            } => self.block(frame, *label, statements, tail.as_deref()),
            Syntax::If {
                branches,
                otherwise,
            } => self.branches(frame, branches, otherwise.as_deref()),
            Syntax::Match { subject, arms } => self.arms(frame, subject, arms),
            Syntax::Loop {
                label,
                conditions,
                body,
            } => self.repeat(frame, *label, conditions, body),
            Syntax::For { each } => self.each(frame, each),
            Syntax::Break { label, value } => self.jump(frame, *label, value.as_deref()),
            Syntax::Return { value } => {
                self.jump(frame, Use::Only { variable: RETURN }, value.as_deref())
            }
            Syntax::Continue { label } => match frame.next(*label) {
                Some(next) => self.next_turn(&next),
                None => self.lost(),
            },
            Syntax::Try { value, convert } => self.attempt(frame, value, &frame.fact(*convert)),
            Syntax::Print { to_stderr, message } => self.print(frame, message, *to_stderr),
            Syntax::Panic { text, message } => self.fault(frame, text, message.as_ref()),
        }
    }

    fn find(&mut self, frame: &Rc<Frame>, expr: &'static Expr, mutable: bool) -> Flow<Place> {
        match &expr.kind {
            Syntax::Local { variable } => frame.place(*variable).map_or_else(|| self.lost(), Ok),
            Syntax::Deref { pointer } => self
                .value(frame, pointer)
                .and_then(|node| self.target(&node)),
            Syntax::Field { base, name, owner } => {
                let whole = self
                    .place(frame, base, mutable)
                    .and_then(|base| self.resolve(base))?;
                match (whole.sort(), frame.fact(*owner)) {
                    (Sort::Record(Kind::Struct(ty), _), Fact::Name(owner))
                        if (ty.name)() != owner() =>
                    {
                        self.lost()
                    }
                    _ => self.field(&whole, None, name),
                }
            }
            Syntax::Index { base, index, how } => {
                let Fact::Several(&[reading, writing]) = frame.fact(*how) else {
                    return self.lost();
                };
                let callee = if mutable { writing } else { reading };
                let arguments = match callee {
                    // A built-in index is evaluated before the way to its array is followed.
                    Fact::Native(..) if is_path(base) => {
                        let index = self.value(frame, index)?;
                        vec![self.place(frame, base, mutable)?.reference(), index]
                    }
                    Fact::Native(..) => vec![
                        self.place(frame, base, mutable)?.reference(),
                        self.value(frame, index)?,
                    ],
                    _ => vec![
                        self.receiver(frame, &callee, base)?,
                        self.value(frame, index)?,
                    ],
                };
                self.call(&callee, arguments)
                    .and_then(|node| self.target(&node))
            }
            _ => self
                .evaluate(frame, expr)
                .and_then(|node| self.temporary(node, mutable)),
        }
    }

    fn borrow(&mut self, frame: &Rc<Frame>, place: &'static Expr, mutable: bool) -> Flow<Node> {
        match self.place(frame, place, mutable)? {
            Place::Fixed(node) => self.hold(node).map(Place::reference),
            place => Ok(place.reference()),
        }
    }

    fn receiver(
        &mut self,
        frame: &Rc<Frame>,
        callee: &Fact,
        receiver: &'static Expr,
    ) -> Flow<Node> {
        let Some(name) = self.receiver_type(callee)? else {
            return self.value(frame, receiver);
        };
        let place = self.place(frame, receiver, name.starts_with("&mut "))?;
        self.adjust(place, name)
    }

    fn method(
        &mut self,
        frame: &Rc<Frame>,
        callee: &Fact,
        receiver: &'static Expr,
        rest: &'static [Expr],
    ) -> Flow<Node> {
        let mut arguments = vec![self.receiver(frame, callee, receiver)?];
        arguments.extend(self.values(frame, rest)?);
        self.call(callee, arguments)
    }

    fn update(
        &mut self,
        frame: &Rc<Frame>,
        place: &'static Expr,
        value: &'static Expr,
        operator: &Fact,
        left_first: bool,
    ) -> Flow<Node> {
        let early = left_first
            .then(|| self.place(frame, place, true))
            .transpose()?;
        let value = self.value(frame, value)?;
        let place = early.map_or_else(|| self.place(frame, place, true), Ok)?;
        self.call(operator, vec![place.reference(), value])
    }

    /// A built-in comparison reads its left side at once, and any other borrows it.
    fn comparison(
        &mut self,
        frame: &Rc<Frame>,
        sides: [&'static Expr; 2],
        operator: &Fact,
    ) -> Flow<Node> {
        let sides = sides.into_iter().map(|side| match operator {
            Fact::Native(..) => self.value(frame, side),
            _ => self.borrow(frame, side, false),
        });
        sides
            .collect::<Flow<_>>()
            .and_then(|sides| self.call(operator, sides))
    }

    fn structure(
        &mut self,
        frame: &Rc<Frame>,
        ty: Fact,
        name: &str,
        given: &'static [FieldValue],
        rest: Option<&'static Expr>,
    ) -> Flow<Node> {
        let fields = given
            .iter()
            .map(|field| Ok((field.name.as_str().into(), self.value(frame, &field.value)?)));
        let mut fields = fields.collect::<Flow<Vec<_>>>()?;
        if let Some(Node::Record(_, rest)) = rest.map(|rest| self.value(frame, rest)).transpose()? {
            fields.extend(
                rest.iter()
                    .filter(|(name, _)| given.iter().all(|it| it.name != *name))
                    .cloned(),
            );
        }
        match ty {
            Fact::Type(ty) if ty.variants.is_empty() => self.record(Some(ty), fields.into()),
            Fact::Type(ty) => self
                .variant_named(ty, name)
                .and_then(|number| self.variant(ty, number, fields.into())),
            _ => self.lost(),
        }
    }

    fn range(
        &mut self,
        frame: &Rc<Frame>,
        ends: [Option<&'static Expr>; 2],
        inclusive: bool,
    ) -> Flow<Node> {
        let mut fields = Vec::new();
        for (name, end) in ["start", "end"].into_iter().zip(ends) {
            fields.extend(
                end.map(|end| self.value(frame, end))
                    .transpose()?
                    .map(|end| (name.into(), end)),
            );
        }
        // The fields of `a..=b` are private, and the library keeps a third for whether it is used up.
        if inclusive && fields.len() == 2 {
            let is_over = Node::Scalar(self.boolean(false));
            return Ok(Node::tuple(
                fields.into_iter().map(|(_, end)| end).chain([is_over]),
            ));
        }
        self.record(None, fields.into())
    }

    fn jump(&mut self, frame: &Rc<Frame>, label: Use, value: Option<&'static Expr>) -> Flow<Node> {
        match (self.value_or_unit(frame, value)?, frame.exit(label)) {
            (node, Some(exit)) => self.leave(&exit, &node),
            (_, None) => self.lost(),
        }
    }

    /// `value?`
    fn attempt(&mut self, frame: &Rc<Frame>, value: &'static Expr, convert: &Fact) -> Flow<Node> {
        let (Node::Enum(ty, tag, variants), Some(exit)) = (
            self.value(frame, value)?,
            frame.exit(Use::Only { variable: RETURN }),
        ) else {
            return self.lost();
        };
        let bad = usize::from(ty.variant("Err").is_some());
        if let Some(fields) = &variants[bad] {
            let fails = self.is_ordinal(tag, bad);
            self.when(fails, |stage| {
                let fields = match (convert, fields.first()) {
                    (Fact::Nothing, _) | (_, None) => fields.clone(),
                    (_, Some((_, error))) => {
                        Node::positional([stage.call(convert, vec![error.clone()])?])
                    }
                };
                let result = stage.variant(ty, bad, fields)?;
                stage.leave(&exit, &result)
            })?;
        }
        match variants[1 - bad].as_ref().and_then(|fields| fields.first()) {
            Some((_, value)) => Ok(value.clone()),
            None => self.unreachable(),
        }
    }
}
