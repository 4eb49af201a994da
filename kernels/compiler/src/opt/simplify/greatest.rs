//! Tests only the greatest of several indices that are the same rising function of different values.
//!
//! A gather such as `dense[column * width + j]` needs 64 bits to check each index, and two registers to hold it.

use super::{Job, Simplifier};
use crate::ir::Op;
use crate::{Binary, Compare, Type, Value};

/// The most sums that may stand around the product.
const MAX_TERMS: usize = 3;

impl Simplifier {
    /// `a | b`, where both say that an index is past one length. `a` may also end in such a test.
    pub(super) fn either_is_past(&mut self, a: Value, b: Value) -> Option<Value> {
        let (length, index) = self.is_past(b).filter(|_| self.job == Job::Narrow)?;
        let (others, last) = match self.new.op(a) {
            Op::Binary(Binary::Or, others, last) => (Some(others), last),
            _ => (None, a),
        };
        let (_, other) = self.is_past(last).filter(|it| it.0 == length)?;
        let greater = self.greater(other, index, MAX_TERMS)?;
        let test = self.make(Type::Bool, Op::Compare(Compare::Le, length, greater));
        Some(others.map_or(test, |it| {
            self.emit(Type::Bool, Op::Binary(Binary::Or, it, test))
        }))
    }

    /// `test` as `length <= index`.
    fn is_past(&self, test: Value) -> Option<(Value, Value)> {
        match self.new.op(test) {
            Op::Compare(Compare::Le, length, index) if self.new.ty(index) == Type::U64 => {
                Some((length, index))
            }
            _ => None,
        }
    }

    /// The greater of `a` and `b`, if they differ only in a factor of 32 bits, and nothing wraps.
    fn greater(&mut self, a: Value, b: Value, terms: usize) -> Option<Value> {
        let (Op::Binary(op, p, q), Op::Binary(its_op, r, s)) = (self.new.op(a), self.new.op(b))
        else {
            return None;
        };
        let (shared, x, _, y) = [(p, q, r, s), (p, q, s, r), (q, p, r, s), (q, p, s, r)]
            .into_iter()
            .find(|it| op == its_op && it.0 == it.2)?;
        let (fixed, most) = (
            self.numbers(shared).hi,
            self.numbers(x).hi.max(self.numbers(y).hi),
        );
        let greater = match op {
            Binary::Add if terms > 0 && most + fixed <= u64::MAX.into() => {
                self.greater(x, y, terms - 1)?
            }
            Binary::Mul if most.max(fixed) <= u32::MAX.into() => self.binary(Binary::Max, x, y),
            _ => return None,
        };
        Some(self.binary(op, greater, shared))
    }
}
