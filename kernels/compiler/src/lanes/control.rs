//! Statements, and the mask of the lanes that run them.
//!
//! The mask is never empty: when the last active lane leaves, the code jumps to the nearest place at
//! which other lanes are waiting.

use super::emit::{Emitter, Scope, class};
use super::likely::{Likely, Test};
use super::shape::Shape;
use super::{Lowering, Op, Reg, Rows, ahead};
use crate::ir::{Report, Stmt};
use crate::{Binary, Compare, Label, Type, Value};

pub(super) struct Control<'a> {
    /// The mask of the active lanes, with no bits above the last lane.
    pub active: Reg,
    /// The label at the end of the kernel's body.
    pub end: u32,
    /// For each block, whether some lanes may leave it ahead of others.
    pub parted: Vec<bool>,
    /// See [`Code::diverges`](super::Code::diverges).
    pub diverges: bool,
    open: Vec<Open<'a>>,
    /// How many places so far take lanes away until the end of a block or the kernel.
    departures: usize,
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
    /// An arm of a branch, or a counted loop, that only some lanes run. If it is regular, all or none
    /// do in most gangs.
    Parting { is_regular: bool },
    /// A rare exit that only some lanes take. The others get their variables back afterwards.
    Exit,
}

impl<'a> Control<'a> {
    pub fn new(emit: &mut Emitter, parted: Vec<bool>) -> Self {
        Self {
            active: emit.mutable(class(Type::Bool, false)),
            end: emit.label(),
            parted,
            diverges: false,
            open: Vec::new(),
            departures: 0,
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

    /// Whether all lanes are likely to be active.
    pub fn is_regular(&self) -> bool {
        self.parting()
            .is_none_or(|open| open.kind == Kind::Parting { is_regular: true })
    }

    /// Where to go when no lane is active.
    fn next(&self) -> u32 {
        self.parting().map_or(self.end, |open| open.end)
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn body(&mut self, body: &'a [Stmt]) {
        for (n, stmt) in body.iter().enumerate() {
            self.statement(stmt, &body[n + 1..]);
        }
    }

    /// The mask of the active lanes, as a constant where all are known to be.
    pub(super) fn active(&mut self) -> Reg {
        let starts_full = self.emit.layout.rows == Rows::Whole && self.host.stays_together;
        match self.emit.lanes() == 1 || (starts_full && self.control.parting().is_none()) {
            true => self.emit.gang(),
            false => self.control.active,
        }
    }

    /// Whether all lanes are active.
    pub(super) fn fullness(&mut self) -> Test {
        Test::new(Compare::Eq, Type::U32, self.active(), self.emit.gang())
    }

    /// `rest` follows `stmt` in its list.
    fn statement(&mut self, stmt: &'a Stmt, rest: &[Stmt]) {
        match *stmt {
            Stmt::Let(value) => self.compute(value),
            Stmt::Get(value, variable) => self.values[value.0] = Some(self.get(variable)),
            Stmt::Set(variable, _) if ahead::overwrites(rest, variable) => {}
            Stmt::Set(variable, value) => {
                let value = self.value(value);
                self.set(variable, value);
            }
            Stmt::Load {
                ref results,
                from,
                volatile,
            } => self.load_all(results, from, if volatile { &[] } else { rest }),
            Stmt::Store {
                ref values,
                to,
                volatile,
            } => self.store_all(values, to, if volatile { &[] } else { rest }),
            Stmt::Atomic {
                result,
                op,
                at,
                value,
            } => self.atomic(result, op, at, value),
            Stmt::CompareExchange {
                result,
                at,
                expected,
                value,
            } => self.update(result, at, &[value, expected], &Op::CompareExchange),
            Stmt::Shuffle {
                result, value, n, ..
            } => self.shuffle(result, value, n),
            Stmt::Reduce {
                result, op, value, ..
            } => self.reduce(result, op, value),
            Stmt::Fence(fence) if fence.is_device_wide => self.emit.effect(Op::Fence, &[]),
            // All gangs of a group run on one thread.
            Stmt::Fence(_) => {}
            Stmt::Observe { id, ref values } => self.observe(id, values),
            Stmt::Barrier(_) => self.emit.effect(Op::Yield, &[]),
            Stmt::Check { ok, report } => self.check(ok, report),
            Stmt::Report(report) => self.report(self.control.active, report),
            Stmt::Assume(_) => {}
            Stmt::Inline(_) => unreachable!("the host has no inline code"),
            Stmt::If {
                condition,
                ref then,
                ..
            } if stmt.is_rare_exit() => self.rare_exit(condition, then),
            Stmt::If {
                condition,
                ref then,
                ref otherwise,
                ..
            } => match (self.value(condition), &then[..], &otherwise[..]) {
                (Shape::Uniform(mask), ..) => self.jump(mask, then, otherwise),
                (_, [Stmt::Break(label)], []) => self.leave_if(condition, Some(*label)),
                (_, [Stmt::Return], []) => self.leave_if(condition, None),
                _ => self.part(condition, then, otherwise),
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
    pub(super) fn split(&mut self, mask: Reg) -> [Reg; 2] {
        let (active, e) = (self.active(), &mut self.emit);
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
        self.control.departures += 1;
        let none = self.no_lanes();
        self.emit.assign(self.control.active, none);
        self.emit.effect(Op::Jump(self.control.next()), &[]);
    }

    /// A branch that all lanes take alike.
    fn jump(&mut self, mask: Reg, then: &'a [Stmt], otherwise: &'a [Stmt]) {
        let e = &mut self.emit;
        let (test, [other, end]) = (e.is_true(mask), [e.label(), e.label()]);
        e.branch(test.negated(), other);
        e.open(Scope::Plain);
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
    fn part(&mut self, condition: Value, then: &'a Vec<Stmt>, otherwise: &'a Vec<Stmt>) {
        let (active, before, past) = (self.control.active, self.active(), self.emit.label());
        let (before, departures) = (self.emit.snapshot(before), self.control.departures);
        let kind = Kind::Parting {
            is_regular: self.is_regular(condition),
        };
        self.emit.open(Scope::Plain);
        if otherwise.is_empty() {
            self.branch_if_none(condition, past);
        }
        let mask = self.mask(condition, true);
        let [taken, mut waiting] = self.split(mask);
        self.arm(taken, then, kind);
        if !otherwise.is_empty() {
            let lanes = std::mem::replace(&mut waiting, self.emit.snapshot(active));
            self.arm(lanes, otherwise, kind);
        }
        if self.control.departures == departures {
            self.emit.assign(active, before);
        } else {
            let all = self.emit.binary(Binary::Or, Type::U32, active, waiting);
            self.go_on_with(all);
        }
        self.emit.close_at(past);
    }

    /// Runs `body` with `lanes`, which may be none.
    fn arm(&mut self, lanes: Reg, body: &'a Vec<Stmt>, kind: Kind) {
        let end = self.emit.label();
        self.emit.open(Scope::Plain);
        self.emit.assign(self.control.active, lanes);
        self.emit.branch_if_empty(self.control.active, end);
        self.within(body, end, kind);
        self.emit.close_at(end);
    }

    /// Lets the lanes in which `condition` holds leave a block or the kernel. A branch on whether there
    /// are any would be hard to predict.
    fn leave_if(&mut self, condition: Value, label: Option<Label>) {
        let mask = self.mask(condition, false);
        let [leaving, staying] = self.split(mask);
        if let Some(label) = label {
            self.control.diverges |= !self.is_regular(condition);
            self.leave_early(label, leaving);
        }
        self.control.departures += 1;
        self.go_on_with(staying);
    }

    /// Runs `fault` with the mask of the active lanes in which `value` is not `truth`, if there are any.
    fn unless(&mut self, value: Value, truth: bool, fault: impl FnOnce(&mut Self, Reg)) {
        let proof = self.proof(value, truth);
        let Some(go_on) = self.emit.rarely_unless(&proof) else {
            return;
        };
        let mask = self.value(value);
        let mask = self.emit.whole(mask);
        let [yes, no] = self.split(mask);
        let [failing, passing] = if truth { [no, yes] } else { [yes, no] };
        self.emit.branch_if_empty(failing, go_on);
        fault(self, failing);
        if self.kernel.synchronizes {
            // The others would go on with values that the faulting item never wrote.
            self.emit.effect(Op::Exit, &[]);
        } else {
            self.control.departures += 1;
            self.go_on_with(passing);
        }
        self.emit.close_at(go_on);
    }

    fn rare_exit(&mut self, condition: Value, body: &'a Vec<Stmt>) {
        self.unless(condition, false, |this, leaving| {
            let saved = this.save_variables(body);
            this.arm(leaving, body, Kind::Exit);
            for (home, copy) in saved {
                this.emit.assign(home, copy);
            }
        });
    }

    fn check(&mut self, ok: Value, report: Report) {
        self.unless(ok, true, |this, failing| this.report(failing, report));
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
        let stops = |open: &&Open<'_>| !matches!(open.kind, Kind::Block(own, None) if own != label);
        match self.control.open.iter().rfind(stops) {
            Some(open) if matches!(open.kind, Kind::Block(own, _) if own == label) => {
                self.emit.effect(Op::Jump(open.end), &[]);
            }
            _ => {
                self.leave_early(label, self.control.active);
                self.retire();
            }
        }
    }

    /// Notes that `lanes` wait at the end of a block for the others.
    fn leave_early(&mut self, label: Label, lanes: Reg) {
        let mask = |open: &Open<'_>| match open.kind {
            Kind::Block(own, left) if own == label => left,
            _ => None,
        };
        match self.control.open.iter().find_map(mask) {
            Some(left) => self.gather(left, lanes),
            None => (self.control.parted[label.0], self.is_settled) = (true, false),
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
        let likely = self
            .likely(last)
            .filter(|likely| matches!(likely.shape, Shape::Uniform(_)));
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
            self.emit
                .branch(Test::new(Compare::Ne, ty, next, count), top);
            return self.emit.close();
        }
        let end = self.emit.label();
        let is_regular = likely.is_some();
        self.control.diverges |= !is_regular;
        self.within(body, end, Kind::Parting { is_regular });
        advance(&mut self.emit);
        if let Some(Likely { shape, mut tests }) = likely {
            let last = self.emit.whole(shape);
            tests.push(Test::new(Compare::Ne, ty, now, last));
            self.emit.branch_if_all(&tests, top);
        }
        let is_last = self
            .emit
            .comparison(Compare::Eq, ty, last, Shape::Uniform(now));
        let is_last = self.emit.whole(is_last);
        let finished = self
            .emit
            .binary(Binary::And, Type::U32, self.control.active, is_last);
        let going_on = self
            .emit
            .binary(Binary::Xor, Type::U32, self.control.active, finished);
        self.gather(done, finished);
        self.emit.assign(self.control.active, going_on);
        self.emit
            .branch(Test::new(Compare::Ne, Type::U32, going_on, none), top);
        self.emit.close_at(end);
        self.go_on_with(done);
    }
}
