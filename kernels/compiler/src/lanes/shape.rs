//! How a value differs from lane to lane, and the operations that keep that simple.

use super::emit::{Emitter, carrier, class};
use super::ids::Ids;
use super::{Op, Reg};
use crate::{Binary, Compare, Kernel, Type, Value, ir};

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
    /// The pure `value` of `kernel`, if its operands are `args`.
    pub fn apply(&mut self, kernel: &Kernel, ids: &Ids, value: Value, args: &[Shape]) -> Shape {
        use ir::Op::*;
        let ty = kernel.ty(value);
        match kernel.op(value) {
            Builtin(builtin, axis) => ids.builtin(self, builtin, axis),
            Unary(op, a) => self.lanewise(args, |e, r| e.unary(op, kernel.ty(a), r[0])),
            Binary(op, ..) => self.arithmetic(op, ty, args[0], args[1]),
            Compare(op, a, _) => self.comparison(op, kernel.ty(a), args[0], args[1]),
            MulAdd(..) => self.lanewise(args, |e, r| e.alike(Op::MulAdd(ty), ty, r)),
            Select(..) => self.choice(ty, args[0], args[1], args[2]),
            Cast(a) => self.conversion(kernel.ty(a), ty, args[0]),
            Bitcast(_) => self.lanewise(args, |e, r| e.reinterpret(ty, r[0])),
            op @ (Constant(_) | Param(_) | Effect) => unreachable!("no statement computes {op:?}"),
        }
    }

    /// `first + lane`, of `U64`s. `first` is a multiple of the lanes.
    pub fn rising(&mut self, first: Reg) -> Shape {
        self.note_multiple_of_lanes(first);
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
    pub fn consecutive(&self, shape: Shape) -> Option<Reg> {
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
    pub fn regular(&mut self, op: Binary, ty: Type, a: Shape, b: Shape) -> Option<Shape> {
        use Binary::*;
        let ((a_first, a_step), (b_first, b_step)) = (self.line(a)?, self.line(b)?);
        let step = match (op, a, b) {
            (_, Uniform(_), Uniform(_)) => a_step,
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
                return self.within_period(Rem, ty.unsigned(), a, period);
            }
            (Min | Max, Uniform(_), _) => return self.regular(op, ty, b, a),
            (Min | Max, _, Uniform(_)) => {
                let [least, most] = self.bounds(ty, a)?;
                let [low, high] = if op == Min {
                    [most, b_first]
                } else {
                    [b_first, least]
                };
                return self.hope(Compare::Le, ty, low, high).map(|()| a);
            }
            _ => return None,
        };
        let first = self.operate(op, ty, a_first, b_first);
        Some(self.linear(first, step))
    }

    /// Whether the lanes of a line differ only in bits that are zero in the first.
    fn is_aligned(&self, first: Reg, step: Reg) -> bool {
        let step = self.bits(step).filter(|&step| step < 1 << 24);
        step.is_some_and(|step| (step * u64::from(self.lanes() - 1)).ilog2() < self.zeros(first))
    }

    /// The least and the greatest lane of an integer, in the hope that it does not wrap.
    pub fn bounds(&mut self, ty: Type, shape: Shape) -> Option<[Reg; 2]> {
        let (first, step) = self.line(shape)?;
        let rise = self.binary_with(Binary::Mul, ty, step, u64::from(self.lanes() - 1));
        let last = self.binary(Binary::Add, ty, first, rise);
        if first == last || self.is_aligned(first, step) {
            return Some([first, last]);
        }
        // With steps of this size, a line that wraps ends on the wrong side of its start.
        let most = 1 << (ty.bits() - 7);
        let falls = self
            .bits(step)
            .is_some_and(|bits| (-most..0).contains(&ty.signed().number(bits)));
        if !falls {
            let most = self.constant(ty, most as u64);
            self.hope(Compare::Le, ty.unsigned(), step, most)?;
        }
        let [low, high] = if falls { [last, first] } else { [first, last] };
        self.hope(Compare::Le, ty, low, high).map(|()| [low, high])
    }

    /// Divides numbers that rise or fall by one, in the hope that all have one quotient.
    fn within_period(&mut self, op: Binary, ty: Type, a: Shape, period: Reg) -> Option<Shape> {
        let ((first, step), lanes, unsigned) = (self.line(a)?, self.lanes(), ty.unsigned());
        let is_whole = self.zeros(period) >= lanes.ilog2();
        let is_long = |n: u64| ty.number(n) >= if is_whole { 1 } else { 4 * i128::from(lanes) };
        if ty.signed().number(self.bits(step)?).abs() != 1 || !self.bits(period).is_none_or(is_long)
        {
            return None;
        }
        let [least, _] = self.bounds(ty, a)?;
        if ty.is_signed() {
            let zero = self.constant(ty, 0);
            self.hope(Compare::Le, ty, zero, least)?;
            self.hope(Compare::Le, ty, zero, period)?;
        }
        let quotient = self.divide(Binary::Div, unsigned, least, period);
        let start = self.binary(Binary::Mul, ty, quotient, period);
        if !is_whole || !self.is_aligned(first, step) {
            let rest = self.binary(Binary::Sub, ty, least, start);
            let room = self.binary(Binary::Sub, ty, period, rest);
            let width = self.constant(ty, lanes.into());
            self.hope(Compare::Le, unsigned, width, room)?;
        }
        Some(match op {
            Binary::Div => Uniform(quotient),
            _ if self
                .bits(period)
                .is_some_and(|n| n.is_power_of_two() && n.ilog2() <= self.zeros(first))
                && first == least =>
            {
                Linear {
                    first: self.constant(ty, 0),
                    step,
                }
            }
            _ => Linear {
                first: self.binary(Binary::Sub, ty, first, start),
                step,
            },
        })
    }

    /// Chooses between a line and the bound that it is clamped to, in the hope that no lane is clamped.
    fn usual_side(&mut self, condition: Shape, a: Shape, b: Shape) -> Option<Shape> {
        let (line, clamped) = match (condition, a, b) {
            (Varying(mask), Linear { .. }, Uniform(_)) => (a, self.not(mask)),
            (Varying(mask), Uniform(_), Linear { .. }) => (b, mask),
            _ => return None,
        };
        let (gang, none) = (self.gang(), self.constant(Type::U32, 0));
        let clamped = self.binary(Binary::And, Type::U32, clamped, gang);
        self.hope(Compare::Eq, Type::U32, clamped, none)
            .map(|()| line)
    }

    /// The mask of all lanes.
    pub fn gang(&mut self) -> Reg {
        self.constant(Type::U32, u64::MAX >> (64 - self.lanes()))
    }

    pub fn comparison(&mut self, op: Compare, ty: Type, a: Shape, b: Shape) -> Shape {
        self.regular_comparison(op, ty, a, b)
            .unwrap_or_else(|| self.lanewise(&[a, b], |e, r| e.compare(op, ty, r[0], r[1])))
    }

    /// A comparison without a vector, if there is a way.
    pub fn regular_comparison(
        &mut self,
        op: Compare,
        ty: Type,
        a: Shape,
        b: Shape,
    ) -> Option<Shape> {
        let (line, bound, is_flipped) = match (a, b) {
            (Uniform(a), Uniform(b)) => return Some(Uniform(self.compare(op, ty, a, b))),
            (_, Uniform(bound)) => (a, bound, false),
            (Uniform(bound), _) => (b, bound, true),
            (
                Linear { first, step },
                Linear {
                    first: other,
                    step: same,
                },
            ) if step == same => {
                // Parallel lines keep their order, unless one wraps.
                self.bounds(ty, a).and(self.bounds(ty, b))?;
                return Some(Uniform(self.compare(op, ty, first, other)));
            }
            _ => return None,
        };
        let first = self.consecutive(line)?;
        let meets = self.binary(Binary::Sub, ty, bound, first);
        let before = self.first_lanes(meets);
        let equal = self.binary_with(Binary::Add, Type::U32, before, 1);
        let mut mask = equal;
        if let Compare::Lt | Compare::Le = op {
            self.bounds(ty, line)?;
            let reach = self.binary(Binary::Max, ty, bound, first);
            let below = self.binary(Binary::Sub, ty, reach, first);
            mask = self.first_lanes(below);
            if (op == Compare::Le) != is_flipped {
                mask = self.binary(Binary::Or, Type::U32, mask, equal);
            }
        }
        let negates = op == Compare::Ne || (is_flipped && op != Compare::Eq);
        Some(Varying(if negates { self.not(mask) } else { mask }))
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
            && (to.size() <= from.size() || self.bounds(from, a).is_some())
        {
            let first = self.convert(from, to, first);
            let step = self.convert(from.signed(), to, step);
            return self.linear(first, step);
        }
        self.lanewise(&[a], |e, r| e.cast(from, to, r[0]))
    }
}
