//! What the lanes of a subgroup do together. All of them must reach each such operation.

use super::Builder;
use crate::ir::{Op, Reduction, Stmt};
use crate::{Binary, Compare, Kernel, Location, SUBGROUP_SIZE, Shuffle, Type, Value};

impl Kernel {
    /// The fewest lanes that a subgroup may have.
    pub(crate) fn fewest_lanes(&self) -> u32 {
        let items = |size: [u32; 3]| size.into_iter().fold(1, u32::wrapping_mul);
        self.group_size
            .map_or(1, |size| items(size).wrapping_sub(1) % SUBGROUP_SIZE + 1)
    }

    /// Whether `value` is just as [`Builder::local_index`] made it.
    pub(crate) fn is_local_index(&self, value: Value) -> bool {
        use crate::Builtin::{LocalId, LocalSize};
        let peel = |index, axis| {
            let Op::Binary(Binary::Add, scaled, id) = self.op(index) else {
                return None;
            };
            let Op::Binary(Binary::Mul, outer, size) = self.op(scaled) else {
                return None;
            };
            let expected = [LocalId, LocalSize].map(|builtin| Op::Builtin(builtin, axis));
            ([self.op(id), self.op(size)] == expected).then_some(outer)
        };
        let masked = self.with_constant(Binary::And, value);
        let start = masked.and_then(|(index, _)| (0..3).try_fold(index, peel));
        start.is_some_and(|start| self.constant(start) == Some(0))
    }
}

impl Builder {
    /// The item's lane, and the number of lanes in its subgroup, as `U64`s.
    pub(crate) fn lanes(&mut self) -> (Value, Value) {
        let index = self.local_index();
        let lane = self.binary_with(Binary::And, index, u64::from(SUBGROUP_SIZE - 1));
        if self.kernel.fewest_lanes() == SUBGROUP_SIZE {
            return (lane, self.constant(Type::U64, SUBGROUP_SIZE.into()));
        }
        let (first, count) = (self.binary(Binary::Sub, index, lane), self.local_count());
        let left = self.binary(Binary::Sub, count, first);
        (
            lane,
            self.binary_with(Binary::Min, left, SUBGROUP_SIZE.into()),
        )
    }

    /// `value` as another lane has it; `n` is any unsigned integer.
    pub fn shuffle(&mut self, kind: Shuffle, value: Value, n: Value, at: Location) -> Value {
        let n = self.cast(n, Type::U64);
        let n = self.binary_with(Binary::Min, n, SUBGROUP_SIZE.into());
        let n = self.cast(n, Type::U32);
        self.push_shuffle(kind, value, n, at)
    }

    /// `n` is a `U32` of at most [`SUBGROUP_SIZE`].
    pub(crate) fn push_shuffle(
        &mut self,
        kind: Shuffle,
        value: Value,
        n: Value,
        at: Location,
    ) -> Value {
        let result = self.result(self.type_of(value));
        self.kernel.synchronizes = true;
        self.body.push(Stmt::Shuffle {
            result,
            kind,
            value,
            n,
            at,
        });
        result
    }

    /// The lane that a shuffle reads, as a `U32`, given the result of [`lanes`](Self::lanes).
    pub(crate) fn source_lane(
        &mut self,
        kind: Shuffle,
        n: Value,
        (own, lanes): (Value, Value),
    ) -> Value {
        let [own, lanes] = [own, lanes].map(|value| self.cast(value, Type::U32));
        let wanted = match kind {
            Shuffle::Index => n,
            Shuffle::Up => self.binary(Binary::Sub, own, n),
            Shuffle::Down => self.binary(Binary::Add, own, n),
            Shuffle::Xor => self.binary(Binary::Xor, own, n),
        };
        let exists = self.compare(Compare::Lt, wanted, lanes);
        self.select(exists, wanted, own)
    }

    /// Combines `value` over the subgroup with `Add`, `Mul`, `Min`, `Max`, `And`, `Or` or `Xor`,
    /// and gives every lane the result.
    ///
    /// The order is fixed: for d in 16, 8, 4, 2, 1, each lane i < d for which lane i + d exists
    /// takes `op(v[i], v[i + d])`; the result is `v[0]`.
    pub fn subgroup_reduce(&mut self, op: Binary, value: Value, at: Location) -> Value {
        use Binary::*;
        let combines = matches!(op, Add | Mul | Min | Max | And | Or | Xor);
        self.require(combines, format_args!("{op:?} is no reduction"));
        self.binary(op, value, value);
        self.reduce(Reduction::Fold(op), value, at)
    }

    /// The `U32` with a bit for each lane in which `condition` holds.
    pub fn ballot(&mut self, condition: Value, at: Location) -> Value {
        self.expect(condition, Type::Bool);
        self.reduce(Reduction::Ballot, condition, at)
    }

    pub(crate) fn reduce(&mut self, op: Reduction, value: Value, at: Location) -> Value {
        let result = self.result(match op {
            Reduction::Ballot => Type::U32,
            Reduction::Fold(_) | Reduction::AnyInGroup => self.type_of(value),
        });
        self.kernel.synchronizes = true;
        self.body.push(Stmt::Reduce {
            result,
            op,
            value,
            at,
        });
        result
    }
}
