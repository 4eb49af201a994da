//! Replaces checks by [premises](crate::opt::premises), which bound their operands for a whole launch.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::Simplifier;
use crate::ir::{Op, Space, Stmt};
use crate::opt::Interval;
use crate::opt::premises::{Bound, Quantity, Rule};
use crate::{Binary, Builtin, Compare, Param, Type, Unary, Value};

/// The most values that one condition is followed through.
const MAX_VALUES: usize = 48;

/// The most inequalities that are used of one value. Those of the kernel's own guards come first.
const MAX_LIMITS: usize = 3;

/// The most loads that move out of one loop, and so take up registers all through it.
const MAX_INVARIANTS: usize = 8;

/// The bound of each value that has been reached, and `None` while that is being made.
type Seen = FxHashMap<Value, Option<Bound>>;

impl Simplifier {
    /// Makes a premise of the new condition `ok` as it stands here, if the sample meets that.
    pub(super) fn presume(&mut self, ok: Value) -> bool {
        self.new.constant(ok) == Some(1) || {
            let condition = self.bound(ok, &mut Seen::default());
            self.new.fitting.claim(&[condition])
        }
    }

    /// Rules out the old `condition` if it says that an id is past the grid's end, and each such id is below
    /// a limit that the grid covers. That the last group is full would hold for the sample only by chance.
    pub(super) fn presume_covered(&mut self, condition: Value) {
        let condition = self.value(condition);
        if self.is_covered(condition) {
            let holds = self.make(Type::Bool, Op::Unary(Unary::Not, condition));
            self.out.push(Stmt::Assume(holds));
            self.assume(condition, false);
        }
    }

    fn is_covered(&mut self, surplus: Value) -> bool {
        match self.new.op(surplus) {
            Op::Binary(Binary::Or, a, b) => self.is_covered(a) && self.is_covered(b),
            Op::Compare(Compare::Le, items, id)
                if matches!(self.new.op(items), Op::Param(Param::Items(_))) =>
            {
                let limits = self.facts.above(self.root(id)).iter();
                let limits = Vec::from_iter(limits.filter(|it| it.1 > 0).take(MAX_LIMITS).copied());
                limits.into_iter().any(|(limit, _)| {
                    let limit = self.cast(limit, Type::U64);
                    let covers = self.make(Type::Bool, Op::Compare(Compare::Le, limit, items));
                    self.presume(covers)
                })
            }
            _ => false,
        }
    }

    fn bound(&mut self, value: Value, seen: &mut Seen) -> Option<Bound> {
        let (ty, within) = (self.new.ty(value), self.range(value));
        match seen.get(&value) {
            Some(&Some(known)) => return Some(known),
            None if seen.len() < MAX_VALUES && within.single().is_none() => {}
            _ => return self.new.fitting.bound(ty, Rule::Any, within),
        }
        seen.insert(value, None);
        let rule = match self.new.op(value) {
            Op::Param(param) => {
                let quantity = match param {
                    Param::Items(axis) => Quantity::Items(axis),
                    _ => Quantity::Argument(param),
                };
                let sampled = self.new.fitting.sampled(quantity);
                sampled.map_or(Rule::Any, |_| Rule::Given(quantity))
            }
            Op::Builtin(builtin, axis) => self.place(builtin, axis)?,
            Op::Binary(op, a, b) => {
                let op = match (ty, op) {
                    (Type::Bool, Binary::And) => Binary::Min,
                    (Type::Bool, Binary::Or) => Binary::Max,
                    _ => op,
                };
                Rule::Binary(op, self.bound(a, seen)?, self.bound(b, seen)?)
            }
            Op::Compare(op, a, b) if self.new.ty(a).is_integer() => {
                Rule::Compare(op, self.bound(a, seen)?, self.bound(b, seen)?)
            }
            Op::Cast(a) if self.new.ty(a).is_integer() => Rule::Cast(self.bound(a, seen)?),
            Op::Select(_, a, b) => Rule::Either(self.bound(a, seen)?, self.bound(b, seen)?),
            _ => Rule::Any,
        };
        let mut bound = self.new.fitting.bound(ty, rule, within)?;
        seen.insert(value, Some(bound));
        if self.new.fitting.is_exact(bound) {
            return Some(bound);
        }
        let limits = Vec::from_iter(self.facts.above(value).iter().take(MAX_LIMITS).copied());
        for (upper, gap) in limits {
            if self.new.constant(upper).is_none() {
                let below = Rule::Below(bound, self.bound(upper, seen)?, gap);
                bound = self.new.fitting.bound(ty, below, within)?;
            }
        }
        seen.insert(value, Some(bound));
        Some(bound)
    }

    /// The rule for one of the hardware's ids or sizes, in a launch that is not split.
    fn place(&mut self, builtin: Builtin, axis: usize) -> Option<Rule> {
        let (fitting, ty) = (&mut self.new.fitting, Type::U64);
        let (size, any) = (
            fitting.given(ty, Quantity::GroupSize(axis))?,
            Interval::full(ty),
        );
        let limit = match builtin {
            Builtin::LocalSize | Builtin::LocalId => size,
            _ => {
                let (items, one) = (
                    fitting.given(ty, Quantity::Items(axis))?,
                    fitting.constant(ty, 1)?,
                );
                let steps = [(Binary::Sub, one), (Binary::Div, size), (Binary::Add, one)];
                let apply = |bound, (op, by)| fitting.bound(ty, Rule::Binary(op, bound, by), any);
                steps.into_iter().try_fold(items, apply)?
            }
        };
        Some(match builtin {
            Builtin::LocalSize | Builtin::GroupCount => Rule::Cast(limit),
            Builtin::LocalId | Builtin::GroupId => {
                Rule::Below(fitting.bound(ty, Rule::Any, any)?, limit, 1)
            }
            Builtin::GlobalId | Builtin::GlobalSize => Rule::Any,
        })
    }

    /// Makes ahead of a loop the loads that each turn of `body` would repeat, where a premise keeps them
    /// inside their buffers. The driver moves none across the loop's exit.
    pub(super) fn load_invariants(&mut self, body: &[Stmt]) {
        let (mut varying, mut lets, mut left) =
            (HashSet::<Value>::new(), Vec::new(), MAX_INVARIANTS);
        let mut pending = Vec::from_iter(body.iter().rev());
        while let Some(stmt) = pending.pop() {
            let is_fixed = !(stmt.operands(&self.old).iter()).any(|it| varying.contains(it));
            match *stmt {
                Stmt::Block(_, ref inner) => pending.extend(inner.iter().rev()),
                Stmt::Let(value) if is_fixed && !self.old.may_trap(value) => {
                    lets.push(value);
                    continue;
                }
                Stmt::Load {
                    ref results,
                    from,
                    volatile: false,
                } if is_fixed && results.len() == 1 && left > 0 => {
                    if let Space::Buffer {
                        index,
                        element,
                        writable: false,
                    } = self.old.space(from.memory)
                    {
                        left -= 1;
                        let offset = self.early(&lets, from.offset);
                        let length = self.global(Type::U64, Op::Param(Param::Length(index)));
                        let bytes = self.binary_with(Binary::Mul, length, element);
                        let inside = self.make(Type::Bool, Op::Compare(Compare::Lt, offset, bytes));
                        if self.presume(inside) {
                            self.statement(stmt);
                        }
                    }
                }
                _ => {}
            }
            varying.extend(stmt.results());
        }
    }
}
