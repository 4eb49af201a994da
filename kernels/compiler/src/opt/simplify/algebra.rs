//! Algebraic simplification of each new value.
//!
//! A constant moves to the right and then outwards, so that an index ends as `x * k + c`: neighbours
//! then share `x`, and `c` becomes part of the instruction that loads.

use super::facts::Key;
use super::ranges::inverse;
use super::{Job, Simplifier};
use crate::ir::{Op, Stmt};
use crate::opt::eval;
use crate::{Binary, Compare, Type, Unary, Value};

impl Simplifier {
    /// A value that is `op` of new values.
    pub(super) fn make(&mut self, ty: Type, op: Op) -> Value {
        if let Some(bits) = eval::op(&self.new, ty, op, |value| self.new.constant(value)) {
            return self.constant(ty, bits);
        }
        let (op, range) = (self.commuted(op), self.derive(ty, op));
        let simpler = match op {
            _ if range.single().is_some() => return self.constant(ty, range.lo as u64),
            Op::Binary(op, a, b) if ty.is_float() => self.float(ty, op, a, b),
            Op::Binary(op, a, b) => self.identity(op, a, b).or_else(|| self.regrouped(op, a, b)),
            Op::Compare(op, a, b) if self.new.ty(a).is_integer() => self
                .decided(op, a, b)
                .or_else(|| self.test_of_tag(op, a, b)),
            Op::Unary(Unary::Not, a) => self.negated(a),
            Op::Select(condition, a, b) => self.chosen(condition, a, b),
            Op::Cast(a) => self.recast(a, ty),
            Op::Bitcast(a) => match self.new.op(a) {
                // The two floats of 16 bits have other numbers for the same bits.
                Op::Bitcast(first) if ty.is_float() && self.new.ty(first) != ty => None,
                Op::Bitcast(first) => Some(self.cast(first, ty)),
                _ => None,
            },
            _ => None,
        };
        let value = simpler
            .or_else(|| self.narrowed(ty, op, range))
            .unwrap_or_else(|| self.emit(ty, op));
        self.refine(value, range);
        self.settled(value)
    }

    /// A value that is exactly `op`.
    pub(super) fn emit(&mut self, ty: Type, op: Op) -> Value {
        self.facts.find(Key::Op(ty, op)).unwrap_or_else(|| {
            let value = self.define(ty, op, self.derive(ty, op));
            self.facts.remember(Key::Op(ty, op), value);
            self.out.push(Stmt::Let(value));
            value
        })
    }

    pub(super) fn binary(&mut self, op: Binary, a: Value, b: Value) -> Value {
        self.make(self.new.ty(a), Op::Binary(op, a, b))
    }

    pub(super) fn binary_with(&mut self, op: Binary, a: Value, bits: u64) -> Value {
        let ty = if matches!(op, Binary::Shl | Binary::Shr) {
            Type::U32
        } else {
            self.new.ty(a)
        };
        let b = self.constant(ty, bits);
        self.binary(op, a, b)
    }

    pub(super) fn cast(&mut self, a: Value, to: Type) -> Value {
        if self.new.ty(a) == to {
            a
        } else {
            self.make(to, Op::Cast(a))
        }
    }

    fn commuted(&self, op: Op) -> Op {
        use Binary::*;
        let rank = |value| (self.new.constant(value).is_some(), value);
        match op {
            Op::Binary(op @ (Add | Mul | And | Or | Xor | Min | Max), a, b)
                if rank(a) > rank(b) =>
            {
                Op::Binary(op, b, a)
            }
            _ => op,
        }
    }

    /// Dividing by a power of two is multiplying by its reciprocal, when that is normal too.
    fn float(&mut self, ty: Type, op: Binary, a: Value, b: Value) -> Option<Value> {
        let divisor = eval::float(ty, self.new.constant(b).filter(|_| op == Binary::Div)?)?;
        let exact = divisor.to_bits() << 12 == 0 && (1e-37..1e37).contains(&divisor.abs());
        let reciprocal = eval::float_bits(ty, divisor.recip()).filter(|_| exact)?;
        Some(self.binary_with(Binary::Mul, a, reciprocal))
    }

    /// An integer operation that comes down to an operand or to a cheaper operation.
    fn identity(&mut self, op: Binary, a: Value, b: Value) -> Option<Value> {
        use Binary::*;
        let (ty, x) = (self.new.ty(a), self.numbers(a));
        match op {
            Sub | Xor if a == b => return Some(self.constant(ty, 0)),
            And | Or if a == b => return Some(a),
            And | Or if ty == Type::Bool && self.new.constant(b).is_none() => {
                return (self.one_comparison(op, a, b))
                    .or_else(|| self.one_comparison(op, b, a))
                    .or_else(|| (op == Or).then(|| self.either_is_past(a, b))?);
            }
            Min | Max if self.ordered(a, b).is_some() => {
                return Some(if op == Min { a } else { b });
            }
            Min | Max if self.ordered(b, a).is_some() => {
                return Some(if op == Min { b } else { a });
            }
            Rem if x.lo >= 0 && self.ordered(a, b) == Some(true) => return Some(a),
            _ => {}
        }
        let c = self.new.constant(b)?;
        let halves = x.lo >= 0 && ty.number(c) > 0 && c.is_power_of_two();
        Some(match op {
            Add | Sub | Or | Xor | Shl | Shr if c == 0 => a,
            Mul | Div if c == 1 => a,
            And if c == ty.mask() || (x.lo >= 0 && x.hi < 1 << c.trailing_ones()) => a,
            Sub => self.binary_with(Add, a, c.wrapping_neg()),
            // Bits that are shifted out are no index, and may be part of a rotation.
            Shl if self.keeps_bits(a, c & 63) => self.binary_with(Mul, a, 1 << (c & 63)),
            Div if halves => self.binary_with(Shr, a, c.trailing_zeros().into()),
            Rem if halves => self.binary_with(And, a, c - 1),
            _ => return None,
        })
    }

    /// Whether `a`, taken as a signed or an unsigned number, survives a shift to the left.
    fn keeps_bits(&self, a: Value, by: u64) -> bool {
        let ty = self.new.ty(a);
        let range = self.range(a).centered(ty);
        range.hi.max(-range.lo) <= (ty.mask() >> by).into()
    }

    /// Moves constants outwards.
    fn regrouped(&mut self, op: Binary, a: Value, b: Value) -> Option<Value> {
        use Binary::{Add, Mul, Sub};
        let (left, right) = (
            self.new.with_constant(Add, a),
            self.new.with_constant(Add, b),
        );
        let (inner, c) = match (op, left, right, self.new.constant(b)) {
            (Add, Some((x, c)), _, Some(k)) => (x, c.wrapping_add(k)),
            (Mul, Some((x, c)), _, Some(k)) => (self.binary(Mul, x, b), c.wrapping_mul(k)),
            (Mul, .., None) => {
                return self
                    .next_multiple(a, b)
                    .or_else(|| self.next_multiple(b, a));
            }
            (Mul, None, _, Some(k)) => {
                let (x, factor) = self.new.with_constant(Mul, a)?;
                return Some(self.binary_with(Mul, x, factor.wrapping_mul(k)));
            }
            (Add | Sub, Some((x, c)), ..) => (self.binary(op, x, b), c),
            (Add | Sub, _, Some((y, c)), _) => (
                self.binary(op, a, y),
                if op == Add { c } else { c.wrapping_neg() },
            ),
            (Sub, ..) => {
                return match self.new.op(a) {
                    Op::Binary(Add, x, y) if x == b || y == b => Some(if x == b { y } else { x }),
                    _ => None,
                };
            }
            _ => return None,
        };
        Some(self.binary_with(Add, inner, c))
    }

    /// `(x + 1) * factor` as `x * factor + factor`, if that product is at hand. Such are the ends of a row, whose
    /// length is then plain.
    fn next_multiple(&mut self, sum: Value, factor: Value) -> Option<Value> {
        let (x, 1) = self.new.with_constant(Binary::Add, sum)? else {
            return None;
        };
        let product = self.commuted(Op::Binary(Binary::Mul, x, factor));
        let product = self.facts.find(Key::Op(self.new.ty(x), product))?;
        Some(self.binary(Binary::Add, product, factor))
    }

    fn decided(&mut self, op: Compare, a: Value, b: Value) -> Option<Value> {
        let truth = match (op, self.ordered(a, b), self.ordered(b, a)) {
            (Compare::Lt, Some(true), _) | (Compare::Le, Some(_), _) => true,
            (Compare::Lt, _, Some(_)) | (Compare::Le, _, Some(true)) => false,
            (Compare::Eq | Compare::Ne, Some(true), _)
            | (Compare::Eq | Compare::Ne, _, Some(true)) => op == Compare::Ne,
            (Compare::Eq | Compare::Ne, Some(_), Some(_)) => op == Compare::Eq,
            _ => return None,
        };
        Some(self.constant(Type::Bool, truth.into()))
    }

    fn negated(&mut self, a: Value) -> Option<Value> {
        match self.new.op(a) {
            Op::Unary(Unary::Not, first) => Some(first),
            Op::Compare(op, a, b) if self.new.ty(a).is_integer() => {
                let (op, a, b) = inverse(op, a, b);
                Some(self.make(Type::Bool, Op::Compare(op, a, b)))
            }
            _ => None,
        }
    }

    fn chosen(&mut self, condition: Value, a: Value, b: Value) -> Option<Value> {
        if let Some(truth) = self.new.constant(condition) {
            return Some(if truth != 0 { a } else { b });
        } else if a == b {
            return Some(a);
        } else if self.new.ty(a).is_integer() {
            return match self.new.op(condition) {
                Op::Compare(Compare::Lt | Compare::Le, x, y) if (x, y) == (a, b) => {
                    Some(self.binary(Binary::Min, a, b))
                }
                Op::Compare(Compare::Lt | Compare::Le, x, y) if (x, y) == (b, a) => {
                    Some(self.binary(Binary::Max, a, b))
                }
                _ => None,
            };
        } else if self.new.ty(a) != Type::Bool {
            return None;
        }
        // What each side is when it is chosen.
        let known = |side, truth| {
            if side == condition {
                Some(truth)
            } else {
                self.new.constant(side)
            }
        };
        let (op, negate, other) = match (known(a, 1), known(b, 0)) {
            (Some(1), _) => (Binary::Or, false, b),
            (_, Some(0)) => (Binary::And, false, a),
            (Some(_), _) => (Binary::And, true, b),
            (_, Some(_)) => (Binary::Or, true, a),
            _ => return None,
        };
        let condition = if negate {
            self.make(Type::Bool, Op::Unary(Unary::Not, condition))
        } else {
            condition
        };
        Some(self.binary(op, condition, other))
    }

    fn recast(&mut self, a: Value, to: Type) -> Option<Value> {
        let from = self.new.ty(a);
        if from == to {
            return Some(a);
        } else if !from.is_integer() || !to.is_integer() {
            return None;
        }
        let widens = to.size() > from.size();
        if widens && self.job == Job::Narrow {
            return None;
        }
        if let Op::Cast(first) = self.new.op(a)
            && self.new.ty(first).is_integer()
            && (!widens || self.same_number(a).is_some())
        {
            return Some(self.cast(first, to));
        }
        let (x, c) = self.new.with_constant(Binary::Add, a)?;
        let c = if widens {
            self.offset_without_wrap(x, c)? as u64
        } else {
            c
        };
        let x = self.cast(x, to);
        Some(self.binary_with(Binary::Add, x, c))
    }
}
