//! Loops, and unrolling them.

use std::collections::HashSet;

use super::{Flow, Job, Simplifier};
use crate::ir::{Address, Op, Space, Stmt};
use crate::opt::interval::Interval;
use crate::visit::{any, each, escapes};
use crate::{Binary, Compare, Location, Type, Unroll, Value};

/// How many statements may be copied in one walk.
pub(super) const FUEL: usize = 8000;
/// The most turns, and statements, of a loop that is unrolled whole.
const MAX_TURNS: usize = 32;
const MAX_SIZE: usize = 1200;
/// The same for a loop over a local array, which can then live in registers.
const MAX_ARRAY_TURNS: usize = 80;
const MAX_ARRAY_SIZE: usize = 4000;
/// The most statements in the body of a loop that is unrolled in part.
const MAX_PART: usize = 320;
/// The most statements in a body that does no more than fold what it loads.
const MAX_FOLD: usize = 9;

/// The most turns whose indices are loaded at once.
const MAX_GATHERS: u64 = 8;
/// As `FUEL`, for the loops whose source asks to have them unrolled.
pub(super) const ASKED_FUEL: usize = 200_000;

/// What a loop that counts keeps from pass to pass.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub at: Location,
    pub unroll: Unroll,
}

impl Simplifier {
    pub(super) fn endless(&mut self, body: &[Stmt]) -> Flow {
        if self.unrolls(body) && self.peel(body) {
            return Flow::Leaves;
        }
        if self.unrolls(body)
            && let Some(flow) = self.count_turns(body)
        {
            return flow;
        }
        if self.job == Job::Presume {
            self.load_invariants(body);
        }
        let body = self.turns(body, |this| this.body(body));
        self.out.push(Stmt::Loop(body));
        Flow::Leaves
    }

    /// Unrolls a loop if constants alone decide when it ends, and that is soon.
    fn peel(&mut self, body: &[Stmt]) -> bool {
        let (mark, size) = (self.facts.mark(), self.size(body));
        let mut unrolled = Vec::new();
        for _ in 0..=MAX_TURNS.min(MAX_SIZE / size) {
            if !self.spend(size) {
                break;
            }
            let (mut turn, flow) = self.nested(|this| this.body(body));
            if flow == Flow::Continues && escapes(&turn) {
                break;
            }
            unrolled.append(&mut turn);
            if flow == Flow::Leaves {
                self.out.append(&mut unrolled);
                return true;
            }
        }
        self.facts.rewind(mark);
        false
    }

    pub(super) fn counted(&mut self, turn: Value, last: Value, body: &[Stmt], head: Head) -> Flow {
        let stays_rolled = self.rolled.get(last.0) == Some(&true);
        let (last, size) = (self.value(last), self.size(body));
        if let Some(last) = self.new.constant(last)
            && (last == 0 || self.unrolls_whole(last.saturating_add(1), size, body, head))
        {
            let first = self.constant(Type::U64, 0);
            return self.copies(turn, first, last + 1, body);
        }
        self.guarded_loop(turn, last, body, head, |this| match stays_rolled {
            true => this.rolled(turn, last, body, head),
            false => this.in_parts(turn, last, body, head),
        });
        Flow::Continues
    }

    /// Whether to make `turns` copies of `body`, which has this `size`. If so, they are paid for.
    fn unrolls_whole(&mut self, turns: u64, size: usize, body: &[Stmt], head: Head) -> bool {
        let total = (turns as usize).saturating_mul(size);
        match head.unroll {
            _ if !self.unrolls(body) => false,
            Unroll::Any => {
                let within = |most: usize, size| turns <= most as u64 && total <= size;
                let pays = within(MAX_TURNS, MAX_SIZE)
                    || within(MAX_ARRAY_TURNS, MAX_ARRAY_SIZE) && self.indexes_local_array(body);
                pays && self.spend(total)
            }
            Unroll::By(factor) if turns > factor.into() => false,
            Unroll::Whole | Unroll::By(_) => pay(&mut self.asked_fuel, total),
        }
    }

    fn indexes_local_array(&self, body: &[Stmt]) -> bool {
        let is_indexed = |at: Address| {
            matches!(self.old.space(at.memory), Space::Local { .. })
                && at.constant(&self.old).is_none()
        };
        any(body, &|stmt| stmt.address().is_some_and(is_indexed))
    }

    /// How many turns of `body` to take at a time, where that pays or is asked for. They are paid for.
    fn factor(&mut self, most: i128, body: &[Stmt], head: Head) -> Option<u64> {
        let size = self.size(body);
        if let Unroll::By(factor) = head.unroll {
            let is_wanted = factor > 1 && !any(body, &Stmt::synchronizes);
            let total = factor as usize * size;
            return (is_wanted && pay(&mut self.asked_fuel, total)).then_some(factor.into());
        }
        let fitting =
            |&factor: &u64| factor as usize * size <= MAX_PART && i128::from(factor) <= most;
        let widest = self.widest_factor(body, size);
        let mut factors = [16, 8, 4].into_iter().filter(|&factor| factor <= widest);
        let factor = factors.find(fitting)?;
        let straight = !escapes(body) && !any(body, &|stmt| stmt.is_loop() || stmt.synchronizes());
        (straight && self.spend(2 * factor as usize * size)).then_some(factor)
    }

    /// The most turns of `body`, which has this `size`, that a GPU gains by taking at a time.
    fn widest_factor(&self, body: &[Stmt], size: usize) -> u64 {
        let is_slow = |stmt: &Stmt| matches!(*stmt, Stmt::Let(value) if !self.old.is_cheap(value));
        let mut accesses = body.iter().filter(|stmt| stmt.address().is_some());
        match (accesses.next(), accesses.next()) {
            // A division is a branch, across which each index that was loaded ahead takes a register.
            _ if any(body, &is_slow) && !self.independent(body).is_empty() => 4,
            // The sooner a row is read, the likelier the next loop over it finds it in the cache.
            (Some(Stmt::Load { .. }), None) if size <= MAX_FOLD && self.is_for_gpus() => 16,
            _ => 8,
        }
    }

    fn is_for_gpus(&self) -> bool {
        self.job == Job::UnrollPartly { ragged: true }
    }

    /// A counted loop that takes several turns at a time, if it has a [factor](Self::factor).
    fn in_parts(&mut self, turn: Value, last: Value, body: &[Stmt], head: Head) {
        let most = self.numbers(last).hi;
        if matches!(self.job, Job::UnrollPartly { .. })
            && self.hoists
            && most < u64::MAX.into()
            && let Some(factor) = self.factor(most, body, head)
        {
            self.compute_invariants(turn, body);
            let count = self.binary_with(Binary::Add, last, 1);
            let rounds = self.binary_with(Binary::Div, count, factor);
            self.repeat(rounds, body, head, |this, round| {
                let first = this.binary_with(Binary::Mul, round, factor);
                this.copies(turn, first, factor, body)
            });
            let done = self.binary_with(Binary::Mul, rounds, factor);
            let rest = self.binary_with(Binary::Rem, count, factor);
            if self.is_for_gpus() && head.unroll == Unroll::Any {
                // Without this branch, ptxas makes the loads of those turns ahead of the loop, which
                // then lacks the registers for its own.
                return self.unless_zero(rest, head, |this| {
                    this.left_over(turn, count, factor, body, head)
                });
            }
            self.repeat(rest, body, head, |this, extra| {
                let first = this.binary(Binary::Add, done, extra);
                this.copies(turn, first, 1, body)
            });
        } else {
            self.rolled(turn, last, body, head);
        }
    }

    /// Computes what is the same in every turn, so that the parts of an unrolled loop share it. Of what is
    /// under a condition, that is what costs little.
    fn compute_invariants(&mut self, turn: Value, body: &[Stmt]) {
        let mut varying = HashSet::from([turn]);
        let mut pending = Vec::from_iter(body.iter().rev().map(|stmt| (stmt, true)));
        while let Some((stmt, is_certain)) = pending.pop() {
            let moves = |value| {
                let is_fixed = !(self.old.op(value).operands()).any(|it| varying.contains(&it));
                is_fixed && !self.old.may_trap(value) && (is_certain || self.old.is_cheap(value))
            };
            match *stmt {
                Stmt::Let(value) if moves(value) => self.compute(value),
                Stmt::For { turn, .. } => _ = varying.insert(turn),
                _ => varying.extend(stmt.results()),
            }
            let inner = Vec::from_iter(stmt.bodies().flatten());
            pending.extend(inner.into_iter().rev().map(|stmt| (stmt, false)));
        }
    }

    /// The turns after the last multiple of `factor`: eight, four, two and one, as the bits of `count` say.
    fn left_over(&mut self, turn: Value, count: Value, factor: u64, body: &[Stmt], head: Head) {
        for turns in (0..factor.ilog2()).rev().map(|bit| 1 << bit) {
            let bit = self.binary_with(Binary::And, count, turns);
            self.unless_zero(bit, head, |this| {
                let first = this.binary_with(Binary::And, count, !(2 * turns - 1));
                this.copies(turn, first, turns, body);
            });
        }
    }

    pub(super) fn rolled(&mut self, turn: Value, last: Value, body: &[Stmt], head: Head) {
        self.count_to(last, body, head, |this, first| {
            this.copies(turn, first, 1, body)
        });
    }

    /// `count` turns of `body` in a row, from the turn `first`.
    fn copies(&mut self, turn: Value, first: Value, count: u64, body: &[Stmt]) -> Flow {
        let head = if count > 1 {
            self.independent(body)
        } else {
            Vec::new()
        };
        for n in 0..count {
            if n % MAX_GATHERS == 0 && !head.is_empty() {
                for ahead in n..count.min(n + MAX_GATHERS) {
                    self.values[turn.0] = Some(self.binary_with(Binary::Add, first, ahead));
                    head.iter().for_each(|stmt| _ = self.statement(stmt));
                }
            }
            self.values[turn.0] = Some(self.binary_with(Binary::Add, first, n));
            if self.body(body) == Flow::Leaves {
                return Flow::Leaves;
            }
        }
        Flow::Continues
    }

    /// The statements with which a turn loads the indices that it goes on to check, if they can run ahead of
    /// earlier turns. The loads of several turns then overlap, and their checks are tested at once.
    ///
    /// No check of one turn is what keeps another's accesses in bounds, except through a variable or in
    /// `unsafe` code. So what a turn does before its first check, without variables, is safe at any time.
    fn independent<'a>(&self, body: &'a [Stmt]) -> Vec<&'a Stmt> {
        let (mut head, mut varying, mut loaded) = (Vec::new(), HashSet::new(), HashSet::new());
        if !self.old.host_sites.is_empty() || escapes(body) {
            return head;
        }
        for stmt in body {
            let operands = stmt.operands(&self.old);
            let uses = |set: &HashSet<Value>| operands.iter().any(|it| set.contains(it));
            let (is_fixed, follows_load) = (!uses(&varying), uses(&loaded));
            match *stmt {
                Stmt::Check { .. } if follows_load => return head,
                Stmt::Assume(_) if is_fixed => head.push(stmt),
                Stmt::Let(value) if is_fixed && !self.old.may_trap(value) => {
                    loaded.extend(follows_load.then_some(value));
                    head.push(stmt);
                }
                Stmt::Load {
                    ref results, from, ..
                } if is_fixed
                    && results.len() == 1
                    && self.old.space(from.memory).is_read_only() =>
                {
                    loaded.extend(results);
                    head.push(stmt);
                }
                Stmt::Let(_)
                | Stmt::Get(..)
                | Stmt::Set(..)
                | Stmt::Load { .. }
                | Stmt::Store { .. } => varying.extend(stmt.results()),
                _ => break,
            }
        }
        Vec::new()
    }

    /// A loop of `count` turns, which may be none.
    fn repeat(
        &mut self,
        count: Value,
        body: &[Stmt],
        head: Head,
        build: impl FnOnce(&mut Self, Value) -> Flow,
    ) {
        self.unless_zero(count, head, |this| {
            let last = this.binary_with(Binary::Sub, count, 1);
            this.count_to(last, body, head, build);
        });
    }

    fn unless_zero(&mut self, count: Value, head: Head, build: impl FnOnce(&mut Self)) {
        let zero = self.constant(Type::U64, 0);
        let condition = self.make(Type::Bool, Op::Compare(Compare::Lt, zero, count));
        self.when(condition, head.at, build);
    }

    pub(super) fn when(&mut self, condition: Value, at: Location, build: impl FnOnce(&mut Self)) {
        if self.new.constant(condition) == Some(0) {
            return;
        }
        let (then, _, assigned) = self.arm(condition, true, |this| {
            build(this);
            Flow::Continues
        });
        self.facts.clobber(assigned);
        self.out.push(Stmt::If {
            condition,
            then,
            otherwise: Vec::new(),
            at,
        });
    }

    /// A loop whose turns, `0..=last`, are what `build` makes of `body`.
    pub(super) fn count_to(
        &mut self,
        last: Value,
        body: &[Stmt],
        head: Head,
        build: impl FnOnce(&mut Self, Value) -> Flow,
    ) {
        let range = Interval::new(0, self.numbers(last).hi);
        let ty = if self.job == Job::Narrow && range.fits(Type::U32) {
            Type::U32
        } else {
            Type::U64
        };
        let (turn, last) = (self.define(ty, Op::Effect, range), self.cast(last, ty));
        let body = self.turns(body, |this| {
            if this.job == Job::Presume {
                this.facts.order(turn, last, 0);
            }
            let wide = this.cast(turn, Type::U64);
            build(this, wide)
        });
        self.out.push(Stmt::For {
            turn,
            last,
            body,
            at: head.at,
            unroll: head.unroll,
        });
    }

    /// Builds a turn of a loop, in which nothing is known of the variables that `body` assigns.
    fn turns(&mut self, body: &[Stmt], build: impl FnOnce(&mut Self) -> Flow) -> Vec<Stmt> {
        let mut assigned = Vec::new();
        each(body, &mut |stmt| {
            if let Stmt::Set(variable, _) = *stmt {
                assigned.push(variable);
            }
        });
        self.facts.clobber(assigned);
        let mark = self.facts.mark();
        let (turn, _) = self.nested(build);
        self.facts.rewind(mark);
        turn
    }

    fn unrolls(&self, body: &[Stmt]) -> bool {
        matches!(self.job, Job::Unroll { barriers } if barriers || !any(body, &Stmt::synchronizes))
    }

    pub(super) fn spend(&mut self, statements: usize) -> bool {
        pay(&mut self.fuel, statements)
    }

    /// About how many statements `body` has once its inner loops are unrolled. At least 1.
    pub(super) fn size(&self, body: &[Stmt]) -> usize {
        let of = |stmt: &Stmt| {
            let inner: usize = stmt.bodies().map(|body| self.size(body)).sum();
            let Stmt::For { last, unroll, .. } = *stmt else {
                let is_free = matches!(stmt, Stmt::Get(..) | Stmt::Set(..) | Stmt::Assume(_));
                return inner + usize::from(!is_free);
            };
            match self.old.constant(last) {
                Some(last) if last < MAX_TURNS as u64 && inner <= MAX_SIZE => {
                    inner * (last as usize + 1)
                }
                Some(last) if unroll == Unroll::Whole && last < ASKED_FUEL as u64 => {
                    (inner * (last as usize + 1)).min(2 * ASKED_FUEL)
                }
                _ => inner,
            }
        };
        // What is free to run still has to be copied.
        let least = body.len() / 8 + 1;
        body.iter().map(of).sum::<usize>().max(least)
    }
}

fn pay(fuel: &mut usize, statements: usize) -> bool {
    let left = fuel.checked_sub(statements);
    left.map(|left| *fuel = left).is_some()
}
