//! Computes in 32 bits what is known to fit them: a GPU takes two or more instructions for 64.

use super::{Job, Simplifier};
use crate::ir::Op;
use crate::opt::interval::Interval;
use crate::{Binary, Compare, Type, Value};

pub(super) fn variables(types: &mut [Type], bounds: &[Interval]) {
    for (ty, range) in types.iter_mut().zip(bounds) {
        if *ty == Type::U64 && range.fits(Type::U32) {
            *ty = Type::U32;
        }
    }
}

fn is_wide(ty: Type) -> bool {
    matches!(ty, Type::U64 | Type::I64)
}

impl Simplifier {
    /// `op`, whose results lie in `range`, with fewer bits.
    pub(super) fn narrowed(&mut self, ty: Type, op: Op, range: Interval) -> Option<Value> {
        use Binary::*;
        if self.job != Job::Narrow {
            return None;
        }
        let fits = |this: &Self, value| this.numbers(value).fits(Type::U32);
        let narrow = match op {
            Op::Cast(a) if matches!(ty, Type::U32 | Type::I32) && self.is_of_float(a) => {
                let narrow = self.saturated(a);
                let is_same = fits(self, a) || self.numbers(narrow).hi < u32::MAX.into();
                is_same.then_some(narrow)?
            }
            Op::Cast(a)
                if ty == Type::U64 && self.new.ty(a).is_float() && range.fits(Type::U32) =>
            {
                self.cast(a, Type::U32)
            }
            Op::Binary(Min, a, b)
                if [(a, b), (b, a)]
                    .into_iter()
                    .any(|(a, b)| self.is_of_float(a) && fits(self, b)) =>
            {
                let (a, b) = (self.saturated(a), self.saturated(b));
                self.binary(Min, a, b)
            }
            Op::Compare(op, a, b)
                if [(a, b), (b, a)]
                    .into_iter()
                    .any(|(a, b)| self.is_of_float(a) && self.numbers(b).hi < u32::MAX.into()) =>
            {
                let op = Op::Compare(op, self.saturated(a), self.saturated(b));
                return Some(self.make(ty, op));
            }
            Op::Compare(op, a, b) if is_wide(self.new.ty(a)) => {
                let wide = self.new.ty(a);
                // Extending the sign keeps the unsigned order too.
                let near_zero = |value| self.range(value).centered(wide).fits(Type::I32);
                let as_type = match (fits(self, a) && fits(self, b), near_zero(a) && near_zero(b)) {
                    (false, false) => return self.without_offset(op, a, b),
                    (false, true) if wide.is_signed() => Type::I32,
                    _ => Type::U32,
                };
                let (a, b) = (self.cast(a, as_type), self.cast(b, as_type));
                let (a, b) = (self.rebalanced(a, b))
                    .or_else(|| self.rebalanced(b, a).map(|(b, a)| (a, b)))
                    .unwrap_or((a, b));
                let op = Op::Compare(op, a, b);
                return Some(self.make(ty, op));
            }
            Op::Cast(a) if ty.is_float() && is_wide(self.new.ty(a)) && fits(self, a) => {
                self.cast(a, Type::U32)
            }
            _ if !is_wide(ty) => return None,
            Op::Binary(Mul, a, b) if !range.fits(Type::U32) => {
                // A factor that is plainly widened saves the driver the products of its upper half.
                let [a, b] = [a, b].map(|factor| {
                    let narrow = self.cast(factor, if fits(self, factor) { Type::U32 } else { ty });
                    self.cast(narrow, ty)
                });
                return Some(self.emit(ty, Op::Binary(Mul, a, b)));
            }
            Op::Binary(Add | Sub | Mul | And | Or | Xor, ..) | Op::Select(..)
                if range.fits(Type::U32) =>
            {
                self.in_32_bits(op, range)
            }
            Op::Binary(Add | Sub, ..) if range.centered(ty).fits(Type::I32) => {
                let bits = self.in_32_bits(op, range);
                self.cast(bits, Type::I32)
            }
            Op::Binary(Shr, a, by) if fits(self, a) && self.numbers(by).hi < 32 => {
                self.in_32_bits(op, range)
            }
            Op::Binary(Div | Rem | Min | Max, a, b) if fits(self, a) && fits(self, b) => {
                self.in_32_bits(op, range)
            }
            // All divisors above the dividend give the same.
            Op::Binary(op @ (Div | Rem), a, b)
                if ty == Type::U64 && self.numbers(a).hi < u32::MAX.into() =>
            {
                let b = self.binary_with(Min, b, u32::MAX.into());
                self.in_32_bits(Op::Binary(op, a, b), range)
            }
            // The upper half is then plainly zero.
            Op::Cast(a) if self.new.ty(a) == Type::I32 && fits(self, a) => self.emit(Type::U32, op),
            _ => return None,
        };
        Some(self.cast(narrow, ty))
    }

    /// Whether `value` is a float that was cast to a `U64`.
    fn is_of_float(&self, value: Value) -> bool {
        matches!(self.new.values[value.0], (Type::U64, Op::Cast(a)) if self.new.ty(a).is_float())
    }

    /// The nearest `U32` to `value`, which fits one or [is of a float](Self::is_of_float).
    fn saturated(&mut self, value: Value) -> Value {
        let narrow = match self.new.op(value) {
            Op::Cast(float) if self.is_of_float(value) => self.cast(float, Type::U32),
            _ => self.cast(value, Type::U32),
        };
        if self.numbers(value).fits(Type::U32) {
            self.refine(narrow, self.numbers(value));
        }
        narrow
    }

    /// The old `sum` as `a * b + (c + d)`, if it is `(a * b + c) + d` and `c + d` is narrow.
    pub(super) fn product_last(&mut self, sum: Value) -> Option<Value> {
        if self.job != Job::Narrow {
            return None;
        }
        let terms = |value| match self.old.values[value] {
            (Type::U64, Op::Binary(Binary::Add, a, b)) => Some([(a, b), (b, a)]),
            _ => None,
        };
        let (inner, d) = terms(sum.0)?.into_iter().find(|&(inner, d)| {
            self.uses[inner.0] == 1 && terms(inner.0).is_some() && self.old.constant(d).is_none()
        })?;
        terms(inner.0)?.into_iter().find_map(|(product, c)| {
            let [product, c, d] = [product, c, d].map(|term| self.value(term));
            let narrow = Interval::binary(Binary::Add, self.range(c), self.range(d), Type::U64)
                .fits(Type::U32);
            (narrow && matches!(self.new.op(product), Op::Binary(Binary::Mul, ..))).then(|| {
                let rest = self.binary(Binary::Add, c, d);
                self.binary(Binary::Add, product, rest)
            })
        })
    }

    /// Compares `x + c` with a limit in 32 bits, where only the sum needs more, by lowering the limit.
    fn without_offset(&mut self, op: Compare, a: Value, b: Value) -> Option<Value> {
        // The comparison is `sum - slack < limit`, or its opposite.
        let (is_below, slack, sum, limit) = match (op, self.numbers(b).fits(Type::U32)) {
            (Compare::Lt, true) => (true, 0, a, b),
            (Compare::Le, true) => (true, 1, a, b),
            (Compare::Lt, false) => (false, 1, b, a),
            (Compare::Le, false) => (false, 0, b, a),
            _ => return None,
        };
        let (x, c) = self.new.with_constant(Binary::Add, sum)?;
        let c = u32::try_from(c.checked_sub(slack)?).ok()?.into();
        if [x, limit]
            .iter()
            .any(|&it| !self.numbers(it).fits(Type::U32))
        {
            return None;
        }
        let [x, limit] = [x, limit].map(|value| self.cast(value, Type::U32));
        let limit = self.binary_with(Binary::Max, limit, c);
        let limit = self.binary_with(Binary::Sub, limit, c);
        let op = match is_below {
            true => Op::Compare(Compare::Lt, x, limit),
            false => Op::Compare(Compare::Le, limit, x),
        };
        Some(self.make(Type::Bool, op))
    }

    /// `x + c` and a parameter as `x` and `parameter - c`, which all items compute as one.
    fn rebalanced(&mut self, sum: Value, limit: Value) -> Option<(Value, Value)> {
        let (x, c) = self.new.with_constant(Binary::Add, sum)?;
        let c = self.offset_without_wrap(x, c)?;
        let is_parameter = matches!(self.new.op(self.same_number(limit)?), Op::Param(_));
        let ranges = [self.numbers(x), self.numbers(limit).shifted(-c)];
        (is_parameter && ranges.iter().all(|range| range.fits(Type::I32))).then(|| {
            let [x, limit] = [x, limit].map(|value| self.cast(value, Type::I32));
            (x, self.binary_with(Binary::Sub, limit, c as u64))
        })
    }

    fn in_32_bits(&mut self, op: Op, range: Interval) -> Value {
        let op = op.map(|value| {
            if is_wide(self.new.ty(value)) {
                self.cast(value, Type::U32)
            } else {
                value
            }
        });
        let value = self.make(Type::U32, op);
        self.refine(value, range);
        value
    }
}
