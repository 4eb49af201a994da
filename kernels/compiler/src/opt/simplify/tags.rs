//! A *tag* is a choice among constants that only tells which way a branch went, as in an `Option` or an
//! `Ordering`. Its tests come down to the branch's condition, and what they select moves into the branch.

use rustc_hash::FxHashMap;

use super::{Flow, Job, Simplifier};
use crate::ir::{Op, Stmt};
use crate::lower::GENERATED;
use crate::{Binary, Compare, Type, Value, Variable};

/// The most statements that are copied into both arms.
const MAX_TAIL: usize = 12;

impl Simplifier {
    pub(super) fn held_constant(&self, variable: Variable) -> Option<Value> {
        (self.facts.held(variable)).filter(|&it| self.new.constant(it).is_some())
    }

    /// The variables that `body`, which has just been built, has left with a constant, and those.
    pub(super) fn constants_set_by(&self, body: &[Stmt]) -> Vec<(Variable, Value)> {
        let constant = |stmt: &Stmt| match *stmt {
            Stmt::Set(variable, _) => Some((variable, self.held_constant(variable)?)),
            _ => None,
        };
        body.iter().filter_map(constant).collect()
    }

    /// Compares a choice among constants, such as an `Option`'s tag or an `Ordering`, with another.
    pub(super) fn test_of_tag(&mut self, op: Compare, tag: Value, with: Value) -> Option<Value> {
        let Op::Select(condition, a, b) = self.new.op(tag) else {
            return None;
        };
        if self.new.constant(with).is_none() || !self.is_tag(tag, 2) {
            return None;
        }
        let [a, b] = [a, b].map(|side| self.make(Type::Bool, Op::Compare(op, side, with)));
        Some(self.make(Type::Bool, Op::Select(condition, a, b)))
    }

    fn is_tag(&self, value: Value, choices: u32) -> bool {
        match self.new.op(value) {
            Op::Select(_, a, b) if choices > 0 => {
                [a, b].iter().all(|&it| self.is_tag(it, choices - 1))
            }
            op => matches!(op, Op::Constant(_)),
        }
    }

    /// `x <= y & x != y` and `x < y | x == y`, to which tests of an `Ordering` come down.
    pub(super) fn one_comparison(&mut self, op: Binary, a: Value, b: Value) -> Option<Value> {
        use {Binary::*, Compare::*};
        let (Op::Compare(order, x, y), Op::Compare(equality, p, q)) =
            (self.new.op(a), self.new.op(b))
        else {
            return None;
        };
        let order = match (op, order, equality) {
            _ if ![(p, q), (q, p)].contains(&(x, y)) || self.new.ty(x).is_float() => return None,
            (And, Le, Ne) => Lt,
            (Or, Lt, Eq) => Le,
            _ => return None,
        };
        Some(self.make(Type::Bool, Op::Compare(order, x, y)))
    }

    /// Builds the branch that `body` starts with, if it has a [tail](Self::tail), which goes into both arms.
    /// An `Option`'s payload then needs no default. Gives the number of statements taken.
    pub(super) fn branch_with_tail(&mut self, body: &[Stmt]) -> Option<(Flow, usize)> {
        let (first, rest) = body.split_first()?;
        let Stmt::If {
            condition,
            ref then,
            ref otherwise,
            at,
        } = *first
        else {
            return None;
        };
        if !matches!(self.job, Job::Unroll { .. }) || at == GENERATED {
            return None;
        }
        let tail = &rest[..self.tail(condition, rest)?];
        let [then, otherwise] = [then, otherwise].map(|arm| [arm, tail].concat());
        self.new.lines.current = self.old.lines.of(first);
        let flow = self.branch(condition, &then, &otherwise, at);
        Some((flow, 1 + tail.len()))
    }

    /// The length of the shortest start of `rest` that chooses by `condition`, and leaves no value behind.
    fn tail(&self, condition: Value, rest: &[Stmt]) -> Option<usize> {
        let (mut unused, mut chooses) = (FxHashMap::default(), false);
        for (n, stmt) in rest.iter().take(MAX_TAIL).enumerate() {
            match *stmt {
                Stmt::Let(value) => {
                    chooses |= matches!(self.old.op(value), Op::Select(by, ..) if by == condition)
                }
                Stmt::Get(..) | Stmt::Set(..) => {}
                _ => return None,
            }
            for operand in stmt.operands(&self.old) {
                unused.entry(operand).and_modify(|uses| *uses -= 1);
            }
            unused.extend(stmt.results().iter().map(|&it| (it, self.uses[it.0])));
            if chooses && unused.values().all(|&uses| uses == 0) {
                return Some(n + 1);
            }
        }
        None
    }
}
