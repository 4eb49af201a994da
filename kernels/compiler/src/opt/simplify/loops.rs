//! Loops, and unrolling them.

use super::{Flow, Job, Simplifier};
use crate::ir::{Op, Stmt};
use crate::opt::interval::Interval;
use crate::visit::{any, each, escapes};
use crate::{Binary, Compare, Location, Type, Unroll, Value};

/// How many statements may be copied in one walk.
pub(super) const FUEL: usize = 8000;
/// The most turns, and statements, of a loop that is unrolled whole.
const MAX_TURNS: usize = 32;
const MAX_SIZE: usize = 1200;
/// The most statements in the body of a loop that is unrolled in part.
const MAX_PART: usize = 320;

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
            Unroll::Any => turns <= MAX_TURNS as u64 && total <= MAX_SIZE && self.spend(total),
            Unroll::By(factor) if turns > factor.into() => false,
            Unroll::Whole | Unroll::By(_) => pay(&mut self.asked_fuel, total),
        }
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
        let factor = [8, 4].into_iter().find(fitting)?;
        let straight = !escapes(body) && !any(body, &|stmt| stmt.is_loop() || stmt.synchronizes());
        (straight && self.spend(factor as usize * size)).then_some(factor)
    }

    /// A counted loop that takes several turns at a time, if it has a [factor](Self::factor).
    fn in_parts(&mut self, turn: Value, last: Value, body: &[Stmt], head: Head) {
        let most = self.numbers(last).hi;
        if matches!(self.job, Job::UnrollPartly { .. })
            && self.hoists
            && most < u64::MAX.into()
            && let Some(factor) = self.factor(most, body, head)
        {
            let count = self.binary_with(Binary::Add, last, 1);
            let rounds = self.binary_with(Binary::Div, count, factor);
            self.repeat(rounds, body, head, |this, round| {
                let first = this.binary_with(Binary::Mul, round, factor);
                this.copies(turn, first, factor, body)
            });
            let done = self.binary_with(Binary::Mul, rounds, factor);
            let rest = self.binary_with(Binary::Rem, count, factor);
            self.repeat(rest, body, head, |this, extra| {
                let first = this.binary(Binary::Add, done, extra);
                this.copies(turn, first, 1, body)
            });
        } else {
            self.rolled(turn, last, body, head);
        }
    }

    pub(super) fn rolled(&mut self, turn: Value, last: Value, body: &[Stmt], head: Head) {
        self.count_to(last, body, head, |this, first| {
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
        head: Head,
        build: impl FnOnce(&mut Self, Value) -> Flow,
    ) {
        let zero = self.constant(Type::U64, 0);
        let condition = self.make(Type::Bool, Op::Compare(Compare::Lt, zero, count));
        let (then, _, assigned) = self.arm(condition, true, |this| {
            let last = this.binary_with(Binary::Sub, count, 1);
            this.count_to(last, body, head, build);
            Flow::Continues
        });
        self.facts.clobber(assigned);
        self.out.push(Stmt::If {
            condition,
            then,
            otherwise: Vec::new(),
            at: head.at,
        });
    }

    /// A loop whose turns, `0..=last`, are what `build` makes of `body`.
    fn count_to(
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
