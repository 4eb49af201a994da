//! Statements, and the mask of the lanes that run them.
//!
//! The mask is never empty: when the last active lane leaves, the code jumps to the nearest place at
//! which other lanes are waiting.

use super::emit::{Emitter, Scope, class};
use super::shape::Shape;
use super::{Lowering, Op, Reg};
use crate::ir::{Report, Stmt};
use crate::{Binary, Compare, Label, Type, Value};

pub(super) struct Control<'a> {
    /// The mask of the active lanes, with no bits above the last lane.
    pub active: Reg,
    /// The label at the end of the kernel's body.
    pub end: u32,
    /// For each block, whether some lanes may leave it ahead of others.
    pub parted: Vec<bool>,
    open: Vec<Open<'a>>,
}

/// A block, or another construct that parts the lanes.
struct Open<'a> {
    body: &'a Vec<Stmt>,
    /// The label just after the body.
    end: u32,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With the mask of the lanes that have left it, if they can do so ahead of others.
    Block(Label, Option<Reg>),
    /// An arm of a branch, or a counted loop, that only some lanes run.
    Parting,
    /// A rare exit that only some lanes take. The others get their variables back afterwards.
    Exit,
}

impl<'a> Control<'a> {
    pub fn new(emit: &mut Emitter, parted: Vec<bool>) -> Self {
        Self {
            active: emit.mutable(class(Type::Bool, false)),
            end: emit.label(),
            parted,
            open: Vec::new(),
        }
    }

    /// The innermost construct after which idle lanes may be waiting.
    fn parting(&self) -> Option<&Open<'a>> {
        let parts = |open: &&Open<'_>| !matches!(open.kind, Kind::Block(_, None));
        self.open.iter().rfind(parts)
    }

    /// The body after which the first idle lanes go on with the variables as they are.
    pub fn waiting_after(&self) -> Option<&'a Vec<Stmt>> {
        let parting = self.parting().filter(|open| open.kind != Kind::Exit);
        parting.map(|open| open.body)
    }

    /// Where to go when no lane is active.
    fn next(&self) -> u32 {
        self.parting().map_or(self.end, |open| open.end)
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn body(&mut self, body: &'a [Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        match *stmt {
            Stmt::Let(value) => self.values[value.0] = Some(self.compute(value)),
            Stmt::Get(value, variable) => self.values[value.0] = Some(self.get(variable)),
            Stmt::Set(variable, value) => {
                let value = self.value(value);
                self.set(variable, value);
            }
            Stmt::Load {
                ref results, from, ..
            } => self.load_all(results, from),
            Stmt::Store { ref values, to, .. } => self.store_all(values, to),
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => {
                let ty = self.kernel.ty(value);
                self.update(result, at, &[value], |access| Op::Atomic(op, ty, access));
            }
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => {
                self.update(result, at, &[value, expected], Op::CompareExchange);
            }
            Stmt::Shuffle {
                result,
                value,
                lane,
                ..
            } => self.shuffle(result, value, lane),
            Stmt::Reduce {
                result, op, value, ..
            } => self.reduce(result, op, value),
            Stmt::Observe { id, ref values } => self.observe(id, values),
            Stmt::Barrier(_) => self.emit.effect(Op::Yield, &[]),
            Stmt::Check { ok, report } => self.check(ok, report),
            Stmt::Report(report) => self.report(self.control.active, report),
            Stmt::Assume(_) => {}
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => match self.value(condition) {
                Shape::Uniform(mask) => self.jump(mask, then, otherwise, stmt.is_rare_exit()),
                Shape::Linear { first: mask, .. } | Shape::Varying(mask) => {
                    match stmt.is_rare_exit() {
                        true => self.rare_exit(mask, then),
                        false => self.part(mask, then, otherwise),
                    }
                }
            },
            Stmt::Block(label, ref body) => self.block(label, body),
            Stmt::Loop(ref body) => {
                let top = self.begin_loop();
                self.body(body);
                self.emit.effect(Op::Jump(top), &[]);
                self.emit.close();
            }
            Stmt::For {
                turn,
                last,
                ref body,
                ..
            } => self.counted(turn, last, body),
            Stmt::Break(label) => self.leave_block(label),
            Stmt::Return => self.retire(),
        }
    }

    fn within(&mut self, body: &'a Vec<Stmt>, end: u32, kind: Kind) {
        self.control.open.push(Open { body, end, kind });
        self.body(body);
        self.control.open.pop();
    }

    /// The active lanes that are in `mask`, and those that are not.
    fn split(&mut self, mask: Reg) -> [Reg; 2] {
        let (e, active) = (&mut self.emit, self.control.active);
        [mask, e.not(mask)].map(|mask| e.binary(Binary::And, Type::U32, active, mask))
    }

    /// Adds the lanes of `more` to the mutable `mask`.
    fn gather(&mut self, mask: Reg, more: Reg) {
        let both = self.emit.binary(Binary::Or, Type::U32, mask, more);
        self.emit.assign(mask, both);
    }

    fn no_lanes(&mut self) -> Reg {
        self.emit.constant(Type::U32, 0)
    }

    /// Makes `mask` the active lanes, which may be none.
    fn go_on_with(&mut self, mask: Reg) {
        self.emit.assign(self.control.active, mask);
        self.emit
            .branch_if_empty(self.control.active, self.control.next());
    }

    /// Leaves no lane active.
    fn retire(&mut self) {
        let none = self.no_lanes();
        self.emit.assign(self.control.active, none);
        self.emit.effect(Op::Jump(self.control.next()), &[]);
    }

    /// A branch that all lanes take alike.
    fn jump(&mut self, mask: Reg, then: &'a [Stmt], otherwise: &'a [Stmt], is_rare: bool) {
        let (zero, e) = (self.no_lanes(), &mut self.emit);
        let (compare, ty, args) = match e.definition(mask) {
            Some((Op::Compare(op, ty), &[a, b])) if ty.is_integer() => match op {
                Compare::Eq => (Compare::Ne, ty, [a, b]),
                Compare::Ne => (Compare::Eq, ty, [a, b]),
                Compare::Lt => (Compare::Le, ty, [b, a]),
                _ => (Compare::Lt, ty, [b, a]),
            },
            _ => (Compare::Eq, Type::U32, [mask, zero]),
        };
        let [other, end] = [e.label(), e.label()];
        e.open(if is_rare { Scope::Rare } else { Scope::Plain });
        e.branch_likely(compare, ty, args, other, is_rare);
        self.body(then);
        if !otherwise.is_empty() {
            self.emit.effect(Op::Jump(end), &[]);
        }
        self.emit.close_at(other);
        self.emit.open(Scope::Plain);
        self.body(otherwise);
        self.emit.close_at(end);
    }

    /// A branch on which the lanes may differ.
    fn part(&mut self, mask: Reg, then: &'a Vec<Stmt>, otherwise: &'a Vec<Stmt>) {
        let (active, [taken, mut waiting]) = (self.control.active, self.split(mask));
        let mut lanes = taken;
        for body in [then, otherwise] {
            if std::ptr::eq(body, otherwise) {
                if body.is_empty() {
                    break;
                }
                (lanes, waiting) = (waiting, self.emit.snapshot(active));
            }
            let end = self.emit.label();
            self.emit.open(Scope::Plain);
            self.emit.assign(active, lanes);
            self.emit.branch_if_empty(active, end);
            self.within(body, end, Kind::Parting);
            self.emit.close_at(end);
        }
        let all = self.emit.binary(Binary::Or, Type::U32, active, waiting);
        self.go_on_with(all);
    }

    fn rare_exit(&mut self, mask: Reg, body: &'a Vec<Stmt>) {
        let (none, active) = (self.no_lanes(), self.control.active);
        let leaving = self.emit.binary(Binary::And, Type::U32, active, mask);
        let go_on = self.emit.rarely_unless(Compare::Eq, [leaving, none]);
        let staying = self.emit.binary(Binary::Xor, Type::U32, active, leaving);
        let (saved, end) = (self.save_variables(body), self.emit.label());
        self.emit.open(Scope::Plain);
        self.emit.assign(active, leaving);
        self.within(body, end, Kind::Exit);
        self.emit.close_at(end);
        saved
            .into_iter()
            .for_each(|(home, copy)| self.emit.assign(home, copy));
        self.go_on_with(staying);
        self.emit.close_at(go_on);
    }

    fn check(&mut self, ok: Value, report: Report) {
        let (ok, none, active) = (self.value(ok), self.no_lanes(), self.control.active);
        let e = &mut self.emit;
        let mask = e.whole(ok);
        let go_on = match (ok, e.definition(mask)) {
            (Shape::Uniform(_), Some((Op::Compare(op, ty), &[a, b]))) if ty.is_integer() => {
                let label = e.label();
                e.open(Scope::Rare);
                e.branch_likely(op, ty, [a, b], label, true);
                label
            }
            _ => {
                let failing = self.split(mask)[1];
                self.emit.rarely_unless(Compare::Eq, [failing, none])
            }
        };
        let passing = self.emit.binary(Binary::And, Type::U32, active, mask);
        let failing = self.emit.binary(Binary::Xor, Type::U32, active, passing);
        self.report(failing, report);
        if self.kernel.synchronizes {
            // The others would go on with values that the faulting item never wrote.
            let done = self.emit.constant(Type::U64, 0);
            self.emit.effect(Op::Exit, &[done]);
        } else {
            self.go_on_with(passing);
        }
        self.emit.close_at(go_on);
    }

    fn report(&mut self, mask: Reg, report: Report) {
        let [index, length] = [report.index, report.length].map(|value| {
            let value = self.value(value);
            self.emit.whole(value)
        });
        self.emit
            .effect(Op::Report(report.site), &[mask, index, length]);
    }

    fn block(&mut self, label: Label, body: &'a Vec<Stmt>) {
        let (none, end) = (self.no_lanes(), self.emit.label());
        let left = self.control.parted[label.0].then(|| self.emit.mutable_copy(none));
        self.emit.open(Scope::Plain);
        self.within(body, end, Kind::Block(label, left));
        self.emit.close_at(end);
        if let Some(left) = left {
            let all = self
                .emit
                .binary(Binary::Or, Type::U32, self.control.active, left);
            self.go_on_with(all);
        }
    }

    fn leave_block(&mut self, label: Label) {
        let mut is_early = false;
        for open in self.control.open.iter().rev() {
            match open.kind {
                Kind::Block(own, left) if own == label => {
                    match (is_early, left) {
                        (false, _) => return self.emit.effect(Op::Jump(open.end), &[]),
                        (true, Some(left)) => self.gather(left, self.control.active),
                        (true, None) => {
                            (self.control.parted[label.0], self.is_settled) = (true, false)
                        }
                    }
                    return self.retire();
                }
                kind => is_early |= !matches!(kind, Kind::Block(_, None)),
            }
        }
    }

    /// Opens the scope of a loop, and gives the label that starts a turn.
    fn begin_loop(&mut self) -> u32 {
        let top = self.emit.label();
        self.emit.open(Scope::Loop);
        self.emit.effect(Op::Label(top), &[]);
        top
    }

    fn counted(&mut self, turn: Value, last: Value, body: &'a Vec<Stmt>) {
        let (ty, last, none) = (self.kernel.ty(turn), self.value(last), self.no_lanes());
        let zero = self.emit.constant(ty, 0);
        let (next, done) = (self.emit.mutable_copy(zero), self.emit.mutable_copy(none));
        let top = self.begin_loop();
        let now = self.emit.snapshot(next);
        self.values[turn.0] = Some(Shape::Uniform(now));
        let advance = |e: &mut Emitter| {
            let after = e.binary_with(Binary::Add, ty, now, 1);
            e.assign(next, after);
        };
        if let Shape::Uniform(last) = last {
            self.body(body);
            advance(&mut self.emit);
            let count = self.emit.binary_with(Binary::Add, ty, last, 1);
            self.emit.branch(Compare::Ne, ty, [next, count], top);
            return self.emit.close();
        }
        let end = self.emit.label();
        self.within(body, end, Kind::Parting);
        let is_last = self
            .emit
            .comparison(Compare::Eq, ty, last, Shape::Uniform(now));
        let is_last = self.emit.whole(is_last);
        let [finished, going_on] = self.split(is_last);
        self.gather(done, finished);
        advance(&mut self.emit);
        self.emit.assign(self.control.active, going_on);
        self.emit
            .branch(Compare::Ne, Type::U32, [going_on, none], top);
        self.emit.close_at(end);
        self.go_on_with(done);
    }
}
