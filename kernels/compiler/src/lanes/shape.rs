//! How a value differs from lane to lane, and the operations that keep that simple.

use super::emit::{Emitter, carrier, class};
use super::{Op, Reg};
use crate::{Binary, Compare, Type};

/// A value in all lanes of a gang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A scalar. A `Bool` is 0 or `u32::MAX`.
    Uniform(Reg),
    /// The integer `first + lane * step` of 32 or 64 bits, which may wrap.
    Linear { first: Reg, step: Reg },
    /// A vector, or the mask of a `Bool`.
    Varying(Reg),
}

use Shape::{Linear, Uniform, Varying};

impl Emitter {
    /// `first + lane`, of `U64`s.
    pub fn rising(&mut self, first: Reg) -> Shape {
        let step = self.constant(Type::U64, (self.lanes() > 1).into());
        self.linear(first, step)
    }

    pub fn linear(&mut self, first: Reg, step: Reg) -> Shape {
        match self.bits(step) {
            Some(0) => Uniform(first),
            _ => Linear { first, step },
        }
    }

    /// The first lane and the step of an integer, unless it is `Varying`.
    pub fn line(&mut self, shape: Shape) -> Option<(Reg, Reg)> {
        match shape {
            Uniform(first) => Some((first, self.constant(self.class_of(first).ty, 0))),
            Linear { first, step } => Some((first, step)),
            Varying(_) => None,
        }
    }

    /// The first lane of what rises by one.
    fn consecutive(&self, shape: Shape) -> Option<Reg> {
        match shape {
            Linear { first, step } if self.bits(step) == Some(1) => Some(first),
            _ => None,
        }
    }

    /// One register with all of `shape`.
    pub fn whole(&mut self, shape: Shape) -> Reg {
        match shape {
            Uniform(reg) | Varying(reg) => reg,
            Linear { first, step } => {
                let ty = self.class_of(first).ty;
                let lanes = self.pure(Op::LaneNumbers, class(ty, true), &[]);
                let rise = self.binary(Binary::Mul, ty, lanes, step);
                self.binary(Binary::Add, ty, rise, first)
            }
        }
    }

    /// A vector with all of `shape`, which is no `Bool`.
    pub fn vector(&mut self, shape: Shape) -> Reg {
        let whole = self.whole(shape);
        self.splat(whole)
    }

    /// What `build` makes of the registers of `args`, lane by lane.
    pub fn lanewise(
        &mut self,
        args: &[Shape],
        build: impl FnOnce(&mut Self, &[Reg]) -> Reg,
    ) -> Shape {
        let regs = Vec::from_iter(args.iter().map(|&arg| self.whole(arg)));
        let result = build(self, &regs);
        match args.iter().all(|arg| matches!(arg, Uniform(_))) {
            true => Uniform(result),
            false => Varying(result),
        }
    }

    pub fn arithmetic(&mut self, op: Binary, ty: Type, a: Shape, b: Shape) -> Shape {
        let has_line = matches!(a, Linear { .. }) || matches!(b, Linear { .. });
        let regular = (has_line && ty.size() >= 4).then(|| self.regular(op, ty, a, b));
        regular
            .flatten()
            .unwrap_or_else(|| self.lanewise(&[a, b], |e, r| e.operate(op, ty, r[0], r[1])))
    }

    /// `op` without a vector, if there is a way.
    fn regular(&mut self, op: Binary, ty: Type, a: Shape, b: Shape) -> Option<Shape> {
        use Binary::*;
        let ((a_first, a_step), (b_first, b_step)) = (self.line(a)?, self.line(b)?);
        let step = match (op, a, b) {
            (Add | Sub, ..) if op == Sub && a_step == b_step => self.constant(ty, 0),
            (Add | Sub, ..) => self.binary(op, ty, a_step, b_step),
            (Mul | Shl, _, Uniform(_)) => self.operate(op, ty, a_step, b_first),
            (Mul, Uniform(_), _) => self.binary(op, ty, b_step, a_first),
            (Div | Rem, _, Uniform(_)) => return self.within_period(op, ty, a, b_first),
            (Shr, _, Uniform(_)) => {
                let period = self.constant(ty, 1u64.checked_shl(self.bits(b_first)? as u32)?);
                return self.within_period(Div, ty, a, period);
            }
            (And, _, Uniform(_)) => {
                let period = self.bits(b_first)?.wrapping_add(1);
                let period = period
                    .is_power_of_two()
                    .then(|| self.constant(ty, period))?;
                return self.within_period(Rem, ty, a, period);
            }
            (Min | Max, Uniform(_), _) => return self.regular(op, ty, b, a),
            (Min | Max, _, Uniform(_)) => {
                let [low, high] = if op == Min { [a, b] } else { [b, a] };
                let keeps = self.comparison(Compare::Le, ty, low, high);
                return self.usual_side(keeps, a, b);
            }
            _ => return None,
        };
        let first = self.operate(op, ty, a_first, b_first);
        Some(self.linear(first, step))
    }

    /// Divides consecutive numbers, on the guess that all have one quotient.
    fn within_period(&mut self, op: Binary, ty: Type, a: Shape, period: Reg) -> Option<Shape> {
        let (first, lanes, unsigned) =
            (self.consecutive(a)?, u64::from(self.lanes()), ty.unsigned());
        let is_long = |n: u64| ty.number(n) > 0 && (n.is_multiple_of(lanes) || n >= 8 * lanes);
        if !self.can_guess(&[first, period]) || !self.bits(period).is_none_or(is_long) {
            return None;
        }
        let [width, most, last_first] = [lanes, ty.greatest() as u64, ty.greatest() as u64 - lanes]
            .map(|bits| self.constant(ty, bits));
        let rest = self.divide(Binary::Rem, unsigned, first, period);
        let room = self.binary(Binary::Sub, ty, period, rest);
        self.guess(Compare::Le, unsigned, width, room);
        self.guess(Compare::Le, unsigned, first, last_first);
        if ty.is_signed() {
            self.guess(Compare::Le, unsigned, period, most);
        }
        Some(match op {
            Binary::Div => Uniform(self.divide(op, unsigned, first, period)),
            _ => Linear {
                first: rest,
                step: self.constant(ty, 1),
            },
        })
    }

    /// Chooses between a line and the bound that it is clamped to, on the guess that no lane is clamped.
    fn usual_side(&mut self, condition: Shape, a: Shape, b: Shape) -> Option<Shape> {
        let (Varying(mask), (Linear { .. }, Uniform(_)) | (Uniform(_), Linear { .. })) =
            (condition, (a, b))
        else {
            return None;
        };
        if !self.can_guess(&[mask]) {
            return None;
        }
        let (line, clamped) = match a {
            Linear { .. } => (a, self.not(mask)),
            _ => (b, mask),
        };
        let all = u64::MAX >> (64 - self.lanes());
        let (clamped, none) = (
            self.binary_with(Binary::And, Type::U32, clamped, all),
            self.constant(Type::U32, 0),
        );
        self.guess(Compare::Eq, Type::U32, clamped, none);
        Some(line)
    }

    pub fn comparison(&mut self, op: Compare, ty: Type, a: Shape, b: Shape) -> Shape {
        let (first, bound, is_flipped) = match (self.consecutive(a), a, self.consecutive(b), b) {
            (Some(first), _, _, Uniform(bound)) => (first, bound, false),
            (_, Uniform(bound), Some(first), _) => (first, bound, true),
            _ => return self.lanewise(&[a, b], |e, r| e.compare(op, ty, r[0], r[1])),
        };
        // The lanes below the bound run from the one with the least number to the one that meets it.
        let least = self.constant(ty, ty.least() as u64);
        let [start, meets] =
            [least, bound].map(|number| self.binary(Binary::Sub, ty, number, first));
        let [before_start, before_meets] = [start, meets].map(|lane| self.first_lanes(lane));
        let wraps = self.compare(Compare::Lt, ty.unsigned(), meets, start);
        let between = self.binary(Binary::Xor, Type::U32, before_start, before_meets);
        let below = self.binary(Binary::Xor, Type::U32, between, wraps);
        let equal = self.binary_with(Binary::Add, Type::U32, before_meets, 1);
        let mask = match (op, is_flipped) {
            (Compare::Eq | Compare::Ne, _) => equal,
            (Compare::Lt, false) | (Compare::Le, true) => below,
            _ => self.binary(Binary::Or, Type::U32, below, equal),
        };
        let negates = op == Compare::Ne || (is_flipped && op != Compare::Eq);
        Varying(if negates { self.not(mask) } else { mask })
    }

    pub fn choice(&mut self, ty: Type, condition: Shape, a: Shape, b: Shape) -> Shape {
        if ty == Type::Bool {
            return self.lanewise(&[condition, a, b], |e, r| {
                let other = e.not(r[0]);
                let [a, b] =
                    [(r[0], r[1]), (other, r[2])].map(|(x, y)| e.binary(Binary::And, ty, x, y));
                e.binary(Binary::Or, ty, a, b)
            });
        }
        let Uniform(mask) = condition else {
            return self.usual_side(condition, a, b).unwrap_or_else(|| {
                let (mask, a, b) = (self.whole(condition), self.vector(a), self.vector(b));
                Varying(self.select(mask, a, b))
            });
        };
        if let (Linear { .. }, Linear { .. }) = (a, b)
            && let (Some((a, a_step)), Some((b, b_step))) = (self.line(a), self.line(b))
            && a_step == b_step
        {
            let first = self.select(mask, a, b);
            return self.linear(first, a_step);
        }
        self.lanewise(&[a, b], |e, r| e.select(mask, r[0], r[1]))
    }

    pub fn conversion(&mut self, from: Type, to: Type, a: Shape) -> Shape {
        if from == to {
            return a;
        } else if from == Type::Bool {
            let [one, zero] = [1, 0].map(|bits| Uniform(self.constant(Type::U32, bits)));
            let bit = self.choice(Type::U32, a, one, zero);
            return self.conversion(Type::U32, to, bit);
        }
        if let Linear { first, step } = a
            && to.is_integer()
            && to == carrier(to)
            && (to.size() <= from.size() || self.can_guess(&[first, step]))
        {
            let (first, step) = (
                self.convert(from, to, first),
                self.convert(from.signed(), to, step),
            );
            if to.size() > from.size() {
                // The guess is that the last lane has not wrapped.
                let rise = self.binary_with(Binary::Mul, to, step, u64::from(self.lanes() - 1));
                let last = self.binary(Binary::Add, to, first, rise);
                let above_least = self.binary_with(Binary::Sub, to, last, from.least() as u64);
                let span = self.constant(to, u32::MAX.into());
                self.guess(Compare::Le, Type::U64, above_least, span);
            }
            return self.linear(first, step);
        }
        self.lanewise(&[a], |e, r| e.cast(from, to, r[0]))
    }
}
