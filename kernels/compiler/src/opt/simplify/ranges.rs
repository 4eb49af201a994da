//! Range analysis: the bounds of values and the inequalities between them, from the operations that
//! make them and from the conditions that hold.

use super::{Job, Simplifier};
use crate::ir::{Op, SMALL, SMALL_GROUPS};
use crate::opt::interval::Interval;
use crate::{Binary, Builtin, Compare, MAX_GROUP_SIZE, Param, Type, Unary, Value};

/// How far a question or a fact is followed through other values.
const DEPTH: u32 = 6;

impl Simplifier {
    /// The values that `value` can have here. A float's range says nothing.
    pub(super) fn range(&self, value: Value) -> Interval {
        let (range, ty) = (self.facts.range(value), self.new.ty(value));
        match self.new.op(value) {
            Op::Cast(source) => {
                range.meet(self.converted(source, self.facts.range(source), ty), ty)
            }
            _ => range,
        }
    }

    /// Bounds on the number that `value` is.
    pub(super) fn numbers(&self, value: Value) -> Interval {
        self.range(value).numbers(self.new.ty(value))
    }

    /// The range of `source`, which is `range`, after a cast.
    fn converted(&self, source: Value, range: Interval, to: Type) -> Interval {
        let from = self.new.ty(source);
        if from.is_float() || to.is_float() {
            return match to.is_integer().then(|| self.ceiling(source, DEPTH)) {
                Some(Some(most)) => Interval::new(to.least(), most.min(to.greatest())),
                _ => Interval::full(to),
            };
        }
        range.cast(from, to)
    }

    /// The range of `op`, from those of its operands.
    pub(super) fn derive(&self, ty: Type, op: Op) -> Interval {
        let size = if self.new.small {
            SMALL.into()
        } else {
            ty.greatest()
        };
        let group = |axis: usize| match self.new.group_size {
            Some(size) => Interval::point(size[axis].into()),
            None => Interval::new(1, MAX_GROUP_SIZE.into()),
        };
        let groups = |axis| match axis {
            1.. if self.new.small => SMALL_GROUPS.into(),
            _ => (size - 1) / group(axis).lo + 1,
        };
        match op {
            _ if ty.is_float() => Interval::full(ty),
            Op::Constant(bits) => Interval::point(ty.number(bits)),
            Op::Param(Param::Length(_)) => Interval::new(0, size),
            Op::Param(Param::Items(_)) => Interval::new(1, size),
            Op::Param(Param::Scalar(n, _)) if self.new.sizes[n] => Interval::new(0, size),
            Op::Builtin(Builtin::GlobalId, _) => Interval::new(0, size - 1),
            Op::Builtin(Builtin::GlobalSize, _) => Interval::new(1, size),
            Op::Builtin(Builtin::LocalId, axis) => Interval::new(0, group(axis).hi - 1),
            Op::Builtin(Builtin::LocalSize, axis) => group(axis),
            Op::Builtin(Builtin::GroupId, axis) => Interval::new(0, groups(axis) - 1),
            Op::Builtin(Builtin::GroupCount, axis) => Interval::new(1, groups(axis)),
            Op::Unary(Unary::CountOnes | Unary::LeadingZeros, a) => {
                Interval::new(0, self.new.ty(a).bits().into())
            }
            Op::Binary(Binary::Max, a, b) if self.is_opposite(a, b) => {
                let Interval { lo, hi } = self.numbers(a);
                Interval::new(lo.max(-hi).max(0), hi.max(-lo))
            }
            Op::Binary(op, a, b) => {
                let range = Interval::binary(op, self.range(a), self.range(b), ty);
                match (op == Binary::Sub).then(|| self.distance(b, a)).flatten() {
                    Some(least) => range.meet(
                        Interval::new(least.into(), self.numbers(a).hi - self.numbers(b).lo),
                        ty,
                    ),
                    None => range,
                }
            }
            Op::Select(_, a, b) => self.range(a).hull(self.range(b)).wrap(ty),
            Op::Cast(a) => self.converted(a, self.range(a), ty),
            _ => Interval::full(ty),
        }
    }

    /// Whether `b` is the number `-a`, as in an absolute value.
    fn is_opposite(&self, a: Value, b: Value) -> bool {
        let ty = self.new.ty(a);
        let is_negation = matches!(self.new.op(b), Op::Binary(Binary::Sub, zero, x)
            if x == a && self.new.constant(zero) == Some(0));
        is_negation && ty.is_signed() && self.numbers(a).lo > ty.least()
    }

    /// Notes that `value` lies in `range`, and what follows for the value that it was made from.
    pub(super) fn refine(&mut self, mut value: Value, mut range: Interval) {
        for _ in 0..DEPTH {
            let (ty, before) = (self.new.ty(value), self.facts.range(value));
            range = before.meet(range, ty);
            if range == before || ty.is_float() {
                return;
            }
            self.facts.set_range(value, range);
            if let Some((base, c)) = self.new.with_constant(Binary::Add, value) {
                (value, range) = (base, range.shifted(-i128::from(c)));
            } else if let Some(source) = self.same_number(value) {
                (value, range) = (source, range.numbers(ty));
            } else {
                return;
            }
        }
    }

    /// The integer that `value` is a cast of, if the cast keeps its number.
    pub(super) fn same_number(&self, value: Value) -> Option<Value> {
        let (ty, Op::Cast(source)) = self.new.values[value.0] else {
            return None;
        };
        (ty.is_integer() && self.new.ty(source).is_integer() && self.numbers(source).fits(ty))
            .then_some(source)
    }

    /// The first form of the number that `value` is.
    pub(super) fn root(&self, value: Value) -> Value {
        std::iter::successors(Some(value), |&value| self.same_number(value))
            .last()
            .unwrap_or(value)
    }

    /// `Some(true)` if the integers are known to have `a < b`, and `Some(false)` if only `a <= b`.
    pub(super) fn ordered(&self, a: Value, b: Value) -> Option<bool> {
        let (x, y) = (self.numbers(a), self.numbers(b));
        if x.hi < y.lo {
            return Some(true);
        }
        let goal = self.root(b);
        let parts = |value| {
            let sum = self.new.with_constant(Binary::Add, value);
            let exact = sum.and_then(|(x, c)| Some((x, self.offset_without_wrap(x, c)?)));
            exact.unwrap_or((value, 0))
        };
        let [(p, c), (q, d)] = [self.root(a), goal].map(parts);
        if p == q && c <= d {
            return Some(c < d);
        }
        let as_operand = || match self.new.op(goal) {
            Op::Binary(Binary::Add, p, q) => {
                [(p, q), (q, p)].into_iter().find_map(|(term, rest)| {
                    let (x, y) = (self.numbers(term), self.numbers(rest));
                    let rises = y.lo >= 0 && x.hi + y.hi <= self.new.ty(p).greatest();
                    (rises && self.root(term) == self.root(a)).then_some(y.lo > 0)
                })
            }
            Op::Binary(op, p, q) if op == Binary::Max || op == Binary::Mul && self.grows(p, q) => {
                [p, q]
                    .into_iter()
                    .any(|operand| self.root(operand) == self.root(a))
                    .then_some(false)
            }
            _ => None,
        };
        self.chain(a, goal, DEPTH / 2)
            .or((x.hi == y.lo).then_some(false))
            .or_else(as_operand)
    }

    /// The least that `b - a` can be, if it is not negative. A loop from `a + 1` to `b` has no bound on its turns without it.
    fn distance(&self, a: Value, b: Value) -> Option<i64> {
        let (strict, goal) = (self.ordered(a, b)?, self.root(b));
        let known = self.facts.above(self.root(a)).iter().rev().take(6);
        let gaps = known.filter(|&&(upper, _)| self.root(upper) == goal);
        gaps.map(|&(_, gap)| gap).chain([strict.into()]).max()
    }

    /// Whether `p * q` is positive, and does not wrap.
    fn grows(&self, p: Value, q: Value) -> bool {
        let (x, y) = (self.numbers(p), self.numbers(q));
        x.lo > 0
            && y.lo > 0
            && x.hi
                .checked_mul(y.hi)
                .is_some_and(|most| most <= self.new.ty(p).greatest())
    }

    fn chain(&self, a: Value, goal: Value, depth: u32) -> Option<bool> {
        let a = self.root(a);
        if a == goal || depth == 0 {
            return (a == goal).then_some(false);
        }
        let unsigned = !self.new.ty(a).is_signed();
        let by_construction = match self.new.op(a) {
            Op::Binary(Binary::Min, x, y) => [Some((x, false)), Some((y, false))],
            Op::Binary(Binary::Rem, _, y) if unsigned && self.numbers(y).lo > 0 => {
                [Some((y, true)), None]
            }
            Op::Binary(Binary::Div | Binary::Shr, x, _) if unsigned => [Some((x, false)), None],
            _ => {
                let lessened =
                    |&(x, c): &(Value, u64)| self.offset_without_wrap(x, c).is_some_and(|c| c < 0);
                [
                    self.new
                        .with_constant(Binary::Add, a)
                        .filter(lessened)
                        .map(|(x, _)| (x, true)),
                    None,
                ]
            }
        };
        let steps = self
            .facts
            .above(a)
            .iter()
            .rev()
            .take(6)
            .filter(|&&(_, gap)| gap >= 0)
            .take(4)
            .map(|&(upper, gap)| (upper, gap > 0))
            .chain(by_construction.into_iter().flatten());
        steps
            .filter_map(|(upper, strict)| Some(self.chain(upper, goal, depth - 1)? | strict))
            .max()
    }

    /// The bits `c` as a signed number, if adding that to `x` cannot wrap.
    pub(super) fn offset_without_wrap(&self, x: Value, c: u64) -> Option<i128> {
        let ty = self.new.ty(x);
        Some(ty.signed().number(c)).filter(|&c| self.numbers(x).shifted(c).fits(ty))
    }

    /// Notes that `condition` is `truth` from here to the end of the scope.
    pub(super) fn assume(&mut self, condition: Value, truth: bool) {
        let mut pending = vec![(condition, truth)];
        while let Some((condition, truth)) = pending.pop() {
            if self.range(condition).single().is_some() {
                continue;
            }
            self.refine(condition, Interval::point(truth.into()));
            match (self.new.op(condition), truth) {
                (Op::Unary(Unary::Not, a), _) => pending.push((a, !truth)),
                (Op::Binary(Binary::And, a, b), true) | (Op::Binary(Binary::Or, a, b), false) => {
                    pending.extend([(a.max(b), truth), (a.min(b), truth)]);
                }
                (Op::Compare(op, a, b), _) if self.new.ty(a).is_integer() => {
                    match if truth { (op, a, b) } else { inverse(op, a, b) } {
                        (Compare::Eq, a, b) => [(a, b), (b, a)]
                            .into_iter()
                            .for_each(|(a, b)| self.assume_order(a, b, false)),
                        (Compare::Ne, a, b) => {
                            if let Some((a, b)) = [(a, b), (b, a)]
                                .into_iter()
                                .find(|&(a, b)| self.ordered(a, b).is_some())
                            {
                                self.assume_order(a, b, true);
                            }
                        }
                        (op, a, b) => self.assume_order(a, b, op == Compare::Lt),
                    }
                }
                _ => {}
            }
        }
    }

    fn assume_order(&mut self, lower: Value, upper: Value, strict: bool) {
        let (ty, gap) = (self.new.ty(lower), i128::from(strict));
        let (least, most) = (self.numbers(lower).lo + gap, self.numbers(upper).hi - gap);
        if least <= ty.greatest() && most >= ty.least() {
            self.refine(lower, Interval::new(ty.least(), most));
            self.refine(upper, Interval::new(least, ty.greatest()));
            let lower = self.root(lower);
            self.facts.order(lower, upper, strict.into());
            // An index loses its constant, which moves outwards.
            if let Some((x, c)) = self.new.with_constant(Binary::Add, lower)
                && let Some(c) = self.offset_without_wrap(x, c)
                && let Ok(gap) = i64::try_from(c + gap)
            {
                self.facts.order(self.root(x), upper, gap);
                self.leave_room(x, upper, gap);
            } else {
                self.leave_room(lower, upper, strict.into());
            }
        }
    }

    /// Where `x + parameter + gap <= upper`, notes the limit of `x` alone, which premises can use.
    fn leave_room(&mut self, sum: Value, upper: Value, gap: i64) {
        let (Type::U64, Op::Binary(Binary::Add, a, b)) = self.new.values[sum.0] else {
            return;
        };
        let is_parameter = |it: &(Value, Value)| matches!(self.new.op(it.1), Op::Param(_));
        let is_exact = self.numbers(a).hi + self.numbers(b).hi <= Type::U64.greatest();
        if let Some((x, parameter)) = [(a, b), (b, a)].into_iter().find(is_parameter)
            && self.job == Job::Presume
            && self.new.ty(upper) == Type::U64
            && is_exact
            && gap >= 0
        {
            let room = self.binary(Binary::Sub, upper, parameter);
            self.facts.order(self.root(x), room, gap);
        }
    }
}

/// The comparison of integers that holds when this one does not.
pub(super) fn inverse(op: Compare, a: Value, b: Value) -> (Compare, Value, Value) {
    match op {
        Compare::Eq => (Compare::Ne, a, b),
        Compare::Ne => (Compare::Eq, a, b),
        Compare::Lt => (Compare::Le, b, a),
        Compare::Le => (Compare::Lt, b, a),
        Compare::Gt => (Compare::Le, a, b),
        Compare::Ge => (Compare::Lt, a, b),
    }
}
