//! Bounds a float that has been clamped, so that the index which is made of it can have 32 bits.

use super::Simplifier;
use crate::ir::Op;
use crate::opt::eval;
use crate::{Binary, Compare, Type, Unary, Value};

impl Simplifier {
    /// An integer that the float `value` does not exceed, though it may be NaN. It is not negative.
    pub(super) fn ceiling(&self, value: Value, depth: u32) -> Option<i128> {
        let of = |operand| self.ceiling(operand, depth.checked_sub(1)?);
        match self.new.op(value) {
            Op::Binary(Binary::Min, a, b) => self.limit(a).or_else(|| self.limit(b)),
            Op::Unary(Unary::Floor | Unary::Ceil | Unary::Trunc, a) => of(a),
            Op::Binary(Binary::Max, a, b) => Some(of(a)?.max(of(b)?)),
            Op::Select(condition, a, b) => match self.new.op(condition) {
                Op::Compare(Compare::Lt | Compare::Le, x, y) if (x, y) == (a, b) => {
                    self.limit(a).or_else(|| self.limit(b))
                }
                _ => Some(of(a)?.max(of(b)?)),
            },
            _ => self.limit(value),
        }
    }

    /// As [`Self::ceiling`], for a value that is never NaN.
    fn limit(&self, value: Value) -> Option<i128> {
        match self.new.values[value.0] {
            (ty, Op::Constant(bits)) => {
                let number = eval::float(ty, bits).filter(|it| it.is_finite())?;
                Some(number.max(0.0).ceil() as i128)
            }
            // No rounding passes a power of two.
            (Type::F32 | Type::F64, Op::Cast(a)) if self.new.ty(a).is_integer() => {
                let most = self.facts.range(a).numbers(self.new.ty(a)).hi;
                Some((most.max(0) as u128).next_power_of_two() as i128)
            }
            _ => None,
        }
    }
}
