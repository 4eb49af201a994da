//! What kernels often say, and so has a rewrite of its own. Each is sometimes not quite that.

use super::Generator;
use super::values::ORDERS;
use crate::{Binary, Builtin, Compare, Type, Unary};

impl Generator {
    /// Makes `body` for the items whose ids are below limits of the kernel's own, with which a kernel starts.
    pub(super) fn within_own_limits(&mut self, body: impl FnOnce(&mut Self)) {
        let (block, mut open) = (self.b.begin_block(), 1);
        for _ in 0..self.rng.u8(1..4) {
            let axis = self.one_of(&[0, 0, 0, 1, 2]);
            let (id, any) = (self.builtin(Builtin::GlobalId, axis), self.pool[0].it);
            let limit = self.b.binary_with(Binary::And, any, self.rng.u64(1..8));
            let op = self.one_of(&[Compare::Lt, Compare::Lt, Compare::Le]);
            let (inside, at) = (self.b.compare(op, id, limit), self.here());
            if self.chance(30) {
                self.b.begin_if(inside, at);
                open += 1;
            } else {
                let outside = self.b.unary(Unary::Not, inside);
                self.b.break_if(outside, block, at);
            }
        }
        self.scope(body);
        for _ in 0..open {
            self.b.end();
            if self.chance(10) {
                self.record();
            }
        }
    }

    pub(super) fn idiom(&mut self) {
        match self.rng.u8(..5) {
            0 => self.row_ends(),
            1 => self.tag(),
            2 => self.ordering(),
            3 => self.distance(),
            _ => self.margin(),
        }
    }

    /// What `cmp` gives, and a test of that.
    fn ordering(&mut self) {
        let ty = self.number_type();
        let [a, b] = [(); 2].map(|()| self.leaf(ty));
        let mut tag = self.b.constant(Type::U32, 2);
        for (usual, bits) in [(Compare::Eq, 1), (Compare::Lt, 0)] {
            let (any, [x, y]) = (self.one_of(&ORDERS), self.one_of(&[[a, b], [b, a]]));
            let op = self.one_of(&[usual, usual, any]);
            let (holds, own) = (self.b.compare(op, x, y), self.b.constant(Type::U32, bits));
            tag = self.b.select(holds, own, tag);
        }
        let op = self.one_of(&ORDERS);
        let found = self.b.compare_with(op, tag, self.rng.u64(..3));
        self.observe(found);
    }

    /// An absolute value, and what follows from its range.
    fn distance(&mut self) {
        let [from, to] = [(); 2].map(|()| self.integer_type());
        let (any, edge) = (self.value(from, 1), self.constant(to));
        let any = self.b.cast(any, to);
        let distance = self.b.unary(Unary::Abs, any);
        self.probe(distance, edge);
    }

    /// An access beside an index that keeps a margin to a limit.
    fn margin(&mut self) {
        let (Some(array), margin) = (self.array(|_| true), self.pool[0].it) else {
            return;
        };
        let (last, odd) = (
            self.b.binary(Binary::Sub, array.length, margin),
            self.b.binary_with(Binary::And, self.slot, 1),
        );
        let (near, beside) = (self.b.binary(Binary::Xor, last, odd), self.any_index(0));
        let index = self.b.binary_with(Binary::And, near, 63);
        let end = self.b.binary(Binary::Add, index, margin);
        let (end, op) = (
            self.nudged(end, 1),
            self.one_of(&[Compare::Lt, Compare::Le]),
        );
        let inside = self.b.compare(op, end, array.length);
        let beside = self.b.binary(Binary::Min, beside, margin);
        let beside = self.one_of(&[beside, margin]);
        let index = self.b.binary(Binary::Add, index, beside);
        self.branch(inside, |this| this.touch(array, index));
    }

    /// Where a row starts and ends.
    fn row_ends(&mut self) {
        let ty = self.integer_type();
        let [row, width] = [(); 2].map(|()| self.leaf(ty));
        let next = self.nudged(row, 2);
        let [start, end] = [row, next].map(|row| self.b.binary(Binary::Mul, row, width));
        let length = self.b.binary(Binary::Sub, end, start);
        self.observe(length);
        self.probe(start, end);
    }

    /// A variable that tells which arm of a branch has run, and a test of it.
    fn tag(&mut self) {
        let ty = self.any_type();
        let (variable, condition, at) = (self.b.variable(ty), self.condition(1), self.here());
        let arm = |this: &mut Self| {
            if this.chance(80) {
                let tag = this.b.constant(ty, this.rng.u64(..3) & ty.mask());
                this.b.set(variable, tag);
            }
            if this.chance(15) {
                let (again, other) = (this.condition(0), this.leaf(ty));
                this.branch(again, |this| this.b.set(variable, other));
            }
            this.record();
        };
        self.b.begin_if(condition, at);
        self.construct(false, arm);
        self.b.begin_else();
        self.construct(false, arm);
        self.b.end();
        let mut found = self.b.get(variable);
        if ty != Type::Bool {
            let op = self.one_of(&ORDERS);
            found = self.b.compare_with(op, found, self.rng.u64(..3));
        }
        let [a, b] = [(); 2].map(|()| self.leaf(Type::U64));
        let chosen = self.b.select(found, a, b);
        self.observe(chosen);
        if self.chance(50) {
            self.keep(chosen);
        }
    }
}
