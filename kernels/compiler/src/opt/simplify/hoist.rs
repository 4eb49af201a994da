//! Tests many checks at once, ahead of the code that they guard.
//!
//! A branch between two loads keeps the second from starting early. So a run of statements, or a
//! counted loop, becomes
//!
//! ```text
//! if a check is going to fail { the code as it was; return }
//! the code without its checks
//! ```
//!
//! which faults at the same place and after the same stores.

use std::collections::HashSet;
use std::mem::replace;

use super::loops::Head;
use super::runs::{Run, Test};
use super::{Flow, Job, Simplifier};
use crate::ir::{Address, Op, Space, Stmt};
use crate::lower::GENERATED;
use crate::visit::{any, escapes};
use crate::{Binary, Compare, Effect, Type, Unary, Value};

/// A loop that cannot have this many turns keeps its checks.
const MANY_TURNS: i128 = 8;

/// An index as `base + distance` or, if `below`, as `base - distance`.
#[derive(Clone, Copy)]
struct Neighbour {
    /// An old value.
    base: Value,
    below: bool,
    /// A new value, under 2^62.
    distance: Value,
}

impl Simplifier {
    /// Computes the old `value` ahead of its place among `lets`.
    pub(super) fn early(&mut self, lets: &[Value], value: Value) -> Value {
        let mut needed = HashSet::from([value]);
        for defined in lets.iter().rev() {
            if needed.contains(defined) {
                needed.extend(self.old.op(*defined).operands());
            }
        }
        for &defined in lets.iter().filter(|defined| needed.contains(defined)) {
            self.compute(defined);
        }
        self.value(value)
    }

    /// What `build` makes, as the code of an item that is going to fault.
    fn doomed(&mut self, build: impl FnOnce(&mut Self)) -> Vec<Stmt> {
        let (mark, was) = (self.facts.mark(), replace(&mut self.hoists, false));
        let (mut body, ()) = self.nested(build);
        body.push(Stmt::Return);
        self.hoists = was;
        self.facts.rewind(mark);
        body
    }

    /// Runs `doomed` if any of `failures` holds, whatever is assumed of them by now.
    fn divert(&mut self, failures: Vec<Value>, doomed: Vec<Stmt>) {
        let either = |a, b| self.emit(Type::Bool, Op::Binary(Binary::Or, a, b));
        if let Some(condition) = failures.into_iter().reduce(either) {
            self.out.push(Stmt::If {
                condition,
                then: doomed,
                otherwise: Vec::new(),
                at: GENERATED,
            });
        }
    }

    /// Adds `!ok` to `failures`, unless it is known to be false.
    fn probe(&mut self, ok: Value, failures: &mut Vec<Value>) {
        if self.new.constant(ok) != Some(1) {
            failures.push(self.make(Type::Bool, Op::Unary(Unary::Not, ok)));
        }
    }

    /// Builds `body`, in which the checks of `passed` are known to pass.
    fn past<T>(&mut self, passed: HashSet<Value>, build: impl FnOnce(&mut Self) -> T) -> T {
        let before = replace(&mut self.passed, passed);
        let result = build(self);
        self.passed = before;
        result
    }

    /// `body` is the statements of `run`.
    pub(super) fn guarded(&mut self, run: &Run, body: &[Stmt]) -> Flow {
        let doomed = self.doomed(|this| _ = this.body(body));
        let mut witnesses = self.witnesses(run);
        let mut failures = Vec::new();
        for test in 0..run.tests.len() {
            self.settle(run, test, &mut witnesses, &mut failures);
        }
        self.divert(failures, doomed);
        let was = replace(&mut self.hoists, false);
        let flow = self.past(run.tests.iter().map(|test| test.ok).collect(), |this| {
            this.body(body)
        });
        self.hoists = was;
        flow
    }

    /// Makes a test known to pass, so that later ones can rely on it. One with
    /// [witnesses](Self::witnesses) follows from those. Any other is added to `failures`.
    fn settle(
        &mut self,
        run: &Run,
        test: usize,
        witnesses: &mut [Option<Vec<usize>>],
        failures: &mut Vec<Value>,
    ) {
        let Some(others) = witnesses[test].take() else {
            return;
        };
        others
            .iter()
            .for_each(|&other| self.settle(run, other, witnesses, failures));
        let mut ok = self.early(&run.lets, run.tests[test].ok);
        for &(condition, holds) in &run.tests[test].path {
            let mut avoided = self.early(&run.lets, condition);
            if holds {
                avoided = self.make(Type::Bool, Op::Unary(Unary::Not, avoided));
            }
            ok = self.binary(Binary::Or, ok, avoided);
        }
        if others.is_empty() {
            self.probe(ok, failures);
        }
        self.assume(ok, true);
    }

    /// For each test, its *witnesses*, if it has any: two other tests against the same length, whose
    /// indices lie on either side of its own. If both pass, so does it.
    fn witnesses(&mut self, run: &Run) -> Vec<Option<Vec<usize>>> {
        let forms: Vec<_> = run
            .tests
            .iter()
            .map(|test| self.neighbours(run, test))
            .collect();
        let is_strict = |test: usize| {
            matches!(
                self.old.op(run.tests[test].ok),
                Op::Compare(Compare::Lt, ..)
            )
        };
        let mut witnesses = vec![Vec::new(); forms.len()];
        for (n, form) in forms.iter().enumerate() {
            let Some((length, own)) = form else { continue };
            let find = |fits: &dyn Fn(Neighbour) -> bool| {
                (0..forms.len()).find(|&other| {
                    let alike = other != n
                        && witnesses[other].is_empty()
                        && is_strict(other) == is_strict(n)
                        && run.tests[other].path == run.tests[n].path;
                    alike
                        && forms[other].as_ref().is_some_and(|(its_length, its)| {
                            its_length == length && its.iter().copied().any(fits)
                        })
                })
            };
            let between = |&own: &Neighbour| {
                Some(vec![
                    find(&|its| self.precedes(its, own))?,
                    find(&|its| self.precedes(own, its))?,
                ])
            };
            witnesses[n] = own.iter().find_map(between).unwrap_or_default();
        }
        witnesses.into_iter().map(Some).collect()
    }

    /// Reads a test as `index < length`: the length, and the ways to see the index.
    fn neighbours(&mut self, run: &Run, test: &Test) -> Option<(Value, Vec<Neighbour>)> {
        let (index, length) = self.index_check(test.ok)?;
        let zero = self.constant(Type::U64, 0);
        let mut forms = vec![Neighbour {
            base: index,
            below: false,
            distance: zero,
        }];
        let terms = match self.old.op(index) {
            Op::Binary(Binary::Add, a, b) => vec![(a, false, b), (b, false, a)],
            Op::Binary(Binary::Sub, a, b) => vec![(a, true, b)],
            _ => Vec::new(),
        };
        for (base, below, distance) in terms {
            forms.push(
                match self
                    .old
                    .constant(distance)
                    .filter(|&bits| (bits as i64) < 0)
                {
                    Some(bits) => Neighbour {
                        base,
                        below: !below,
                        distance: self.constant(Type::U64, bits.wrapping_neg()),
                    },
                    None => Neighbour {
                        base,
                        below,
                        distance: self.early(&run.lets, distance),
                    },
                },
            );
        }
        let limit = self.early(&run.lets, length);
        forms.retain(|form| self.numbers(form.distance).hi < 1 << 62);
        (self.numbers(limit).hi < 1 << 62).then_some((length, forms))
    }

    fn precedes(&self, a: Neighbour, b: Neighbour) -> bool {
        a.base == b.base
            && match (a.below, b.below) {
                (false, false) => self.ordered(a.distance, b.distance).is_some(),
                (true, true) => self.ordered(b.distance, a.distance).is_some(),
                (below, _) => below,
            }
    }

    /// The old `ok` as `index < length` or `index <= length`, of `U64`s.
    fn index_check(&self, ok: Value) -> Option<(Value, Value)> {
        match self.old.op(ok) {
            Op::Compare(Compare::Lt | Compare::Le, index, length)
                if self.old.ty(index) == Type::U64 =>
            {
                Some((index, length))
            }
            _ => None,
        }
    }

    /// Builds a counted loop with `build`, after testing what checks it can for all its turns.
    ///
    /// An index `a + b * turn` that is in range on the first, the second and the last turn is in
    /// range on all: the first two bound `b`, so nothing wraps on the way.
    pub(super) fn guarded_loop(
        &mut self,
        turn: Value,
        last: Value,
        body: &[Stmt],
        head: Head,
        build: impl FnOnce(&mut Self),
    ) {
        let many = (MANY_TURNS..1 << 32).contains(&self.numbers(last).hi);
        if self.job != Job::GuardLoops || !self.hoists || !many || escapes(body) {
            return build(self);
        }
        let size = self.size(body);
        if size > self.fuel {
            return build(self);
        }
        let (lets, oks) = self.linear_checks(turn, body);
        if oks.is_empty() || !self.spend(size) {
            return build(self);
        }
        let is_hoisted = |stmt: &Stmt| matches!(stmt, Stmt::Check { ok, .. } if oks.contains(ok));
        let mut alone = body.to_vec();
        let meets = |stmt: &Stmt| stmt.synchronizes() || stmt.is_inline(Effect::Item);
        if any(body, &meets) {
            // An item cannot run barriers alone. It may go straight to its fault if it would leave
            // nothing behind but shared memory, which a fault leaves unspecified.
            let lasts = |stmt: &Stmt| {
                let reports = matches!(
                    stmt,
                    Stmt::Check { .. } | Stmt::Report(_) | Stmt::Observe { .. }
                );
                let written = stmt
                    .address()
                    .filter(|_| !matches!(stmt, Stmt::Load { .. }));
                let is_buffer =
                    |at: Address| matches!(self.old.space(at.memory), Space::Buffer { .. });
                let is_opaque = stmt
                    .inline()
                    .is_some_and(|code| code.effect == Effect::Item);
                (reports && !is_hoisted(stmt)) || written.is_some_and(is_buffer) || is_opaque
            };
            if any(body, &lasts) {
                return build(self);
            }
            alone.retain(|stmt| {
                is_hoisted(stmt) || matches!(stmt, Stmt::Let(value) if lets.contains(value))
            });
        }
        let doomed = self.doomed(|this| this.rolled(turn, last, &alone, head));
        let (zero, second) = (
            self.constant(Type::U64, 0),
            self.binary_with(Binary::Min, last, 1),
        );
        let mut failures = Vec::new();
        for sample in [zero, second, last] {
            self.values[turn.0] = Some(sample);
            for &ok in &oks {
                let ok = self.early(&lets, ok);
                self.probe(ok, &mut failures);
            }
        }
        self.divert(failures, doomed);
        self.past(oks.into_iter().collect(), build);
    }

    /// The values of a loop's body that follow from its turn alone, and the conditions of the checks
    /// that it makes on every turn, if they are fixed or bound a linear index.
    fn linear_checks(&mut self, turn: Value, body: &[Stmt]) -> (Vec<Value>, Vec<Value>) {
        let (mut changing, mut linear, mut late) =
            (HashSet::from([turn]), HashSet::from([turn]), HashSet::new());
        let (mut lets, mut oks) = (Vec::new(), Vec::new());
        for stmt in body {
            if stmt
                .operands(&self.old)
                .iter()
                .any(|operand| late.contains(operand))
            {
                late.extend(stmt.results().iter().copied());
                continue;
            }
            let is_fixed = |value| !changing.contains(&value);
            let is_linear = |value| is_fixed(value) || linear.contains(&value);
            if let Stmt::Let(value) = *stmt
                && !self.old.may_trap(value)
            {
                let op = self.old.op(value);
                let stays_linear = match op {
                    Op::Binary(Binary::Add | Binary::Sub, a, b) => is_linear(a) && is_linear(b),
                    Op::Binary(Binary::Mul, a, b) => {
                        (is_fixed(a) && is_linear(b)) || (is_linear(a) && is_fixed(b))
                    }
                    _ => false,
                };
                if !op.operands().all(is_fixed) {
                    changing.insert(value);
                    linear.extend(stays_linear.then_some(value));
                }
                lets.push(value);
            } else if let Stmt::Check { ok, .. } = *stmt {
                let bound = self
                    .index_check(ok)
                    .filter(|&(index, length)| is_linear(index) && is_fixed(length));
                let length = bound.map(|(_, length)| self.early(&lets, length));
                if is_fixed(ok) || length.is_some_and(|length| self.numbers(length).hi < 1 << 31) {
                    oks.push(ok);
                }
            } else {
                late.extend(stmt.results().iter().copied());
            }
        }
        (lets, oks)
    }
}
