//! Loops, and unrolling them.

use super::{Flow, Job, Simplifier};
use crate::ir::{Op, Stmt};
use crate::opt::interval::Interval;
use crate::visit::{any, each, escapes};
use crate::{Binary, Compare, Location, Type, Value};

/// How many statements may be copied in one walk.
pub(super) const FUEL: usize = 8000;
/// The most turns, and statements, of a loop that is unrolled whole.
const MAX_TURNS: usize = 32;
const MAX_SIZE: usize = 1200;
/// The most statements in the body of a loop that is unrolled in part.
const MAX_PART: usize = 320;

impl Simplifier {
    pub(super) fn endless(&mut self, body: &[Stmt]) -> Flow {
        if self.unrolls(body) && self.peel(body) {
            return Flow::Leaves;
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

    pub(super) fn counted(
        &mut self,
        turn: Value,
        last: Value,
        body: &[Stmt],
        at: Location,
    ) -> Flow {
        let stays_rolled = self.rolled.get(last.0) == Some(&true);
        let (last, size) = (self.value(last), self.size(body));
        let known = self
            .new
            .constant(last)
            .filter(|&last| last < MAX_TURNS as u64);
        if let Some(last) = known
            && let total = (last as usize + 1) * size
            && (last == 0 || (self.unrolls(body) && total <= MAX_SIZE && self.spend(total)))
        {
            let first = self.constant(Type::U64, 0);
            return self.copies(turn, first, last + 1, body);
        }
        self.guarded_loop(turn, last, body, at, |this| match stays_rolled {
            true => this.rolled(turn, last, body, at),
            false => this.in_parts(turn, last, body, at),
        });
        Flow::Continues
    }

    /// A counted loop that takes several turns at a time, where that pays.
    fn in_parts(&mut self, turn: Value, last: Value, body: &[Stmt], at: Location) {
        let (most, size) = (self.numbers(last).hi, self.size(body));
        let straight =
            || !escapes(body) && !any(body, &|stmt| stmt.is_loop() || stmt.synchronizes());
        let fitting =
            |&factor: &u64| factor as usize * size <= MAX_PART && i128::from(factor) <= most;
        if matches!(self.job, Job::UnrollPartly { .. })
            && self.hoists
            && most < u64::MAX.into()
            && let Some(factor) = [8, 4].into_iter().find(fitting)
            && straight()
            && self.spend(factor as usize * size)
        {
            let count = self.binary_with(Binary::Add, last, 1);
            let rounds = self.binary_with(Binary::Div, count, factor);
            self.repeat(rounds, body, at, |this, round| {
                let first = this.binary_with(Binary::Mul, round, factor);
                this.copies(turn, first, factor, body)
            });
            let done = self.binary_with(Binary::Mul, rounds, factor);
            let rest = self.binary_with(Binary::Rem, count, factor);
            self.repeat(rest, body, at, |this, extra| {
                let first = this.binary(Binary::Add, done, extra);
                this.copies(turn, first, 1, body)
            });
        } else {
            self.rolled(turn, last, body, at);
        }
    }

    pub(super) fn rolled(&mut self, turn: Value, last: Value, body: &[Stmt], at: Location) {
        self.count_to(last, body, at, |this, first| {
            this.copies(turn, first, 1, body)
        });
    }

    /// `count` turns of `body` in a row, from the turn `first`.
    fn copies(&mut self, turn: Value, first: Value, count: u64, body: &[Stmt]) -> Flow {
        for n in 0..count {
            self.values[turn.0] = Some(self.binary_with(Binary::Add, first, n));
            if self.body(body) == Flow::Leaves {
                return Flow::Leaves;
            }
        }
        Flow::Continues
    }

    /// A loop of `count` turns, which may be none.
    fn repeat(
        &mut self,
        count: Value,
        body: &[Stmt],
        at: Location,
        build: impl FnOnce(&mut Self, Value) -> Flow,
    ) {
        let zero = self.constant(Type::U64, 0);
        let condition = self.make(Type::Bool, Op::Compare(Compare::Lt, zero, count));
        let (then, _, assigned) = self.arm(condition, true, |this| {
            let last = this.binary_with(Binary::Sub, count, 1);
            this.count_to(last, body, at, build);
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
    fn count_to(
        &mut self,
        last: Value,
        body: &[Stmt],
        at: Location,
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
            let wide = this.cast(turn, Type::U64);
            build(this, wide)
        });
        self.out.push(Stmt::For {
            turn,
            last,
            body,
            at,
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
        self.fuel
            .checked_sub(statements)
            .map(|left| self.fuel = left)
            .is_some()
    }

    /// About how many statements `body` has once its inner loops are unrolled. At least 1.
    pub(super) fn size(&self, body: &[Stmt]) -> usize {
        let of = |stmt: &Stmt| {
            let inner: usize = stmt.bodies().map(|body| self.size(body)).sum();
            let Stmt::For { last, .. } = *stmt else {
                let is_free = matches!(stmt, Stmt::Get(..) | Stmt::Set(..) | Stmt::Assume(_));
                return inner + usize::from(!is_free);
            };
            match self.old.constant(last) {
                Some(last) if last < MAX_TURNS as u64 && inner <= MAX_SIZE => {
                    inner * (last as usize + 1)
                }
                _ => inner,
            }
        };
        // What is free to run still has to be copied.
        let least = body.len() / 8 + 1;
        body.iter().map(of).sum::<usize>().max(least)
    }
}
