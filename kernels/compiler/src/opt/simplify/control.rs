//! Branches and blocks.

use std::collections::BTreeMap;

use super::{Flow, Simplifier};
use crate::ir::{Op, Stmt};
use crate::visit::any;
use crate::{Effect, Label, Location, Type, Unary, Value, Variable};

/// The most operations that are computed in vain so that a branch can become a selection.
const SPECULATION: usize = 12;

impl Simplifier {
    pub(super) fn branch(
        &mut self,
        condition: Value,
        then: &[Stmt],
        otherwise: &[Stmt],
        at: Location,
    ) -> Flow {
        let condition = self.value(condition);
        if let Some(truth) = self.new.constant(condition) {
            return self.body(if truth != 0 { then } else { otherwise });
        }
        if self
            .speculation(then)
            .saturating_add(self.speculation(otherwise))
            <= SPECULATION
        {
            for (variable, value) in self.select(condition, then, otherwise, &BTreeMap::new()) {
                self.set(variable, value);
            }
            return Flow::Continues;
        }
        // A branch that leaves goes first, and the other one joins the code after it.
        let leaves = |body: &[Stmt]| matches!(body.last(), Some(Stmt::Break(_) | Stmt::Return));
        let (condition, then, otherwise) =
            if then.is_empty() || (leaves(otherwise) && !leaves(then)) {
                (
                    self.make(Type::Bool, Op::Unary(Unary::Not, condition)),
                    otherwise,
                    then,
                )
            } else {
                (condition, then, otherwise)
            };
        let (mut tags, mut choices) = (Vec::new(), Vec::new());
        let (then, flow, mut assigned) = self.arm(condition, true, |this| {
            let flow = this.body(then);
            tags = this.constants_set_by(then);
            flow
        });
        if flow == Flow::Leaves {
            self.out.push(Stmt::If {
                condition,
                then,
                otherwise: Vec::new(),
                at,
            });
            // Whichever block the branch leaves must learn of its assignments.
            for variable in assigned {
                self.facts.hold(variable, self.facts.held(variable), true);
            }
            self.assume(condition, false);
            return self.body(otherwise);
        }
        let (otherwise, _, more) = self.arm(condition, false, |this| {
            let flow = this.body(otherwise);
            let choice = |(variable, a)| Some((variable, a, this.held_constant(variable)?));
            choices.extend(tags.into_iter().filter_map(choice));
            flow
        });
        assigned.extend(more);
        self.facts.clobber(assigned);
        self.out.push(Stmt::If {
            condition,
            then,
            otherwise,
            at,
        });
        // Each of these is a tag, which follows from the condition.
        for (variable, a, b) in choices {
            let value = self.make(self.new.ty(a), Op::Select(condition, a, b));
            self.set(variable, value);
        }
        Flow::Continues
    }

    /// Builds a scope in which `condition` is `truth`, and gives the variables that it assigns.
    pub(super) fn arm(
        &mut self,
        condition: Value,
        truth: bool,
        build: impl FnOnce(&mut Self) -> Flow,
    ) -> (Vec<Stmt>, Flow, Vec<Variable>) {
        let mark = self.facts.mark();
        self.assume(condition, truth);
        let (body, flow) = self.nested(build);
        (body, flow, self.facts.rewind(mark))
    }

    /// The cost of running `body` whether it is wanted or not.
    fn speculation(&self, body: &[Stmt]) -> usize {
        let cost = |stmt: &Stmt| match *stmt {
            Stmt::Get(..) | Stmt::Set(..) => 0,
            Stmt::Let(value) if self.old.is_cheap(value) => 1,
            Stmt::If {
                ref then,
                ref otherwise,
                ..
            } => self
                .speculation(then)
                .saturating_add(self.speculation(otherwise))
                .saturating_add(1),
            Stmt::Inline(_) if !stmt.is_inline(Effect::Item) => 1,
            Stmt::Let(_)
            | Stmt::Inline(_)
            | Stmt::Load { .. }
            | Stmt::Store { .. }
            | Stmt::Atomic { .. }
            | Stmt::CompareExchange { .. }
            | Stmt::Shuffle { .. }
            | Stmt::Reduce { .. }
            | Stmt::Barrier(_)
            | Stmt::Fence(_)
            | Stmt::Check { .. }
            | Stmt::Report(_)
            | Stmt::Assume(_)
            | Stmt::Observe { .. }
            | Stmt::Block(..)
            | Stmt::Loop(_)
            | Stmt::For { .. }
            | Stmt::Break(_)
            | Stmt::Return => usize::MAX,
        };
        let within = |sum: usize, stmt| {
            Some(sum.saturating_add(cost(stmt))).filter(|&sum| sum <= SPECULATION)
        };
        body.iter().try_fold(0, within).unwrap_or(usize::MAX)
    }

    /// Computes both branches, and gives what the variables are afterwards. `before` holds the
    /// assignments that are still to be made.
    fn select(
        &mut self,
        condition: Value,
        then: &[Stmt],
        otherwise: &[Stmt],
        before: &BTreeMap<Variable, Value>,
    ) -> BTreeMap<Variable, Value> {
        let sides = [then, otherwise].map(|body| self.speculate(body, before.clone()));
        let mut after = BTreeMap::new();
        for &variable in sides.iter().flat_map(BTreeMap::keys) {
            let [a, b] = [0, 1].map(|side| {
                sides[side]
                    .get(&variable)
                    .copied()
                    .unwrap_or_else(|| self.get(variable))
            });
            after.insert(
                variable,
                self.make(self.new.ty(a), Op::Select(condition, a, b)),
            );
        }
        after
    }

    fn speculate(
        &mut self,
        body: &[Stmt],
        mut held: BTreeMap<Variable, Value>,
    ) -> BTreeMap<Variable, Value> {
        for stmt in body {
            if let Stmt::Set(variable, value) = *stmt {
                held.insert(variable, self.value(value));
            } else if let Stmt::Get(value, variable) = *stmt
                && let Some(&assigned) = held.get(&variable)
            {
                self.values[value.0] = Some(assigned);
            } else if let Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } = *stmt
            {
                let condition = self.value(condition);
                held = self.select(condition, then, otherwise, &held);
            } else {
                self.statement(stmt);
            }
        }
        held
    }

    pub(super) fn block(&mut self, old: Label, body: &[Stmt]) -> Flow {
        let (label, mark) = (self.new.new_label(), self.facts.mark());
        self.labels[old.0] = label;
        let (mut body, mut flow) = self.nested(|this| this.body(body));
        let breaks = |stmt: &Stmt| matches!(*stmt, Stmt::Break(target) if target == label);
        if body.pop_if(|last| breaks(last)).is_some() {
            flow = Flow::Continues;
        }
        if !any(&body, &breaks) {
            self.out.append(&mut body);
            return flow;
        }
        let assigned = self.facts.rewind(mark);
        self.facts.clobber(assigned);
        self.out.push(Stmt::Block(label, body));
        Flow::Continues
    }
}
