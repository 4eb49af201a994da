//! What the items of a group do together.

use std::mem::replace;

use super::Generator;
use super::control::DEPTH;
use super::memory::{Access, Array};
use super::values::ORDERS;
use crate::{Binary, Builtin, Fence, Shuffle, Type, Value};

/// Groups of several subgroups.
pub(super) const SHAPES: [[u32; 3]; 6] = [
    [33, 1, 1],
    [64, 1, 1],
    [70, 1, 1],
    [32, 2, 1],
    [16, 2, 2],
    [12, 3, 1],
];

impl Generator {
    pub(super) fn cooperate(&mut self, depth: u32) {
        let (ty, at) = (self.any_type(), self.here());
        let result = match self.rng.u8(if self.by_subgroup { 13 } else { 0 }..25) {
            0..6 => return self.b.barrier(at),
            6..10 => return self.exchange(depth),
            10..12 => return self.gather(),
            12 => return self.fault_or_long_loop(),
            13..17 => {
                let kind = self.one_of(&[Shuffle::Index, Shuffle::Up, Shuffle::Down, Shuffle::Xor]);
                let (value, n) = (self.value(ty, 1), self.leaf(Type::U32));
                self.b.shuffle(kind, value, n, at)
            }
            17 => {
                let [is_device_wide, is_sequential] = [(); 2].map(|()| self.rng.bool());
                return self.b.fence(Fence {
                    is_device_wide,
                    is_sequential,
                });
            }
            18..21 if depth < DEPTH => return self.part_subgroups(depth),
            _ => self.agreed(),
        };
        self.keep(result);
        self.observe(result);
    }

    /// The result of an operation that gives all lanes the same.
    pub(super) fn agreed(&mut self) -> Value {
        use Binary::*;
        let (ty, at) = (self.any_type(), self.here());
        let op = match ty {
            Type::Bool => self.one_of(&[And, Or, Xor]),
            _ if ty.is_float() => self.one_of(&[Add, Min, Max]),
            _ => self.one_of(&[Add, Mul, Min, Max, And, Or, Xor]),
        };
        let value = self.value(ty, 1);
        match self.rng.u8(..5) {
            0 => {
                let condition = self.condition(1);
                self.b.ballot(condition, at)
            }
            1 => {
                let any = self.as_uniform(true, |this| this.leaf(Type::U32));
                let lane = self
                    .b
                    .binary_with(And, any, self.rng.u64(..2) * self.rng.u64(..40));
                self.b.shuffle(Shuffle::Index, value, lane, at)
            }
            _ => self.b.subgroup_reduce(op, value, at),
        }
    }

    /// A number that is the same in each subgroup, or nearly so. The builder must refuse the latter.
    fn of_subgroup(&mut self) -> Value {
        let id = match self.rng.u8(..8) {
            0..3 => return self.agreed(),
            3..6 if self.b.kernel.group_size.is_some() => {
                let builtin = self.one_of(&[Builtin::LocalId, Builtin::GlobalId]);
                let axis = self.one_of(&[0, 0, 1]);
                self.builtin(builtin, axis)
            }
            _ => self.b.local_index(),
        };
        let ty = self.one_of(&[Type::U64, Type::U64, Type::U32, Type::I8]);
        let (id, other) = (self.b.cast(id, ty), self.one_of(&[64u64, 31, 16]));
        let size = if self.chance(90) { 32 } else { other };
        match self.rng.u8(..9) {
            0 => self.b.binary_with(Binary::Div, id, size),
            1 => self.b.binary_with(Binary::And, id, size.wrapping_neg()),
            2 => {
                let op = self.one_of(&ORDERS);
                self.b.compare_with(op, id, size)
            }
            _ => self.b.binary_with(Binary::Shr, id, size.ilog2().into()),
        }
    }

    /// Statements in which each subgroup goes its own way. If one can leave them for a place past a
    /// barrier, the builder refuses the kernel.
    pub(super) fn part_subgroups(&mut self, depth: u32) {
        let was = replace(&mut self.by_subgroup, true);
        self.scope(|this| {
            for ty in [this.types[1], this.types[0], Type::U32, Type::U64] {
                let own = this.of_subgroup();
                let own = this.b.cast(own, ty);
                this.as_uniform(true, |this| this.keep(own));
            }
            match this.rng.u8(..5) {
                0 => this.conditional(depth),
                1 => this.counted(depth),
                2 => this.conditional_loop(depth),
                3 => this.block(depth),
                _ => this.leave(),
            }
            this.statements(depth);
        });
        self.by_subgroup = was || (depth == 0 && self.chance(30));
    }

    pub(super) fn shared(&mut self, ty: Type, length: u64, access: Access) -> Array {
        let memory = self.b.shared(length * u64::from(ty.size()));
        self.fixed(memory, ty, length, access)
    }

    /// Lets the items read `array` between two barriers, or from one on if they are in no loop.
    fn publish(&mut self, array: Array, make: impl FnOnce(&mut Self)) {
        let (array, at) = (
            Array {
                access: Access::Read,
                ..array
            },
            self.here(),
        );
        self.b.barrier(at);
        self.scope(|this| {
            this.arrays.push(array);
            let index = this.index(array, 1);
            this.touch(array, index);
            make(this);
        });
        if self.exits.iter().any(|exit| exit.is_loop) {
            self.b.barrier(at);
        }
    }

    /// Each item may write its own element of a shared array, and then reads the others'.
    fn exchange(&mut self, depth: u32) {
        let (ty, items) = (self.number_type(), self.grid.group.iter().product::<u32>());
        let (array, own) = (
            self.shared(ty, items.into(), Access::Own),
            self.b.local_index(),
        );
        if self.chance(30) {
            let condition = self.condition(1);
            self.branch(condition, |this| this.write(array, own, 1));
        } else {
            self.write(array, own, 1);
        }
        self.publish(array, |this| this.statements(depth));
    }

    /// The items combine values into a shared array, and then read the results.
    fn gather(&mut self) {
        let ((ty, op), length) = (self.combination(), self.rng.u64(1..6));
        let array = self.shared(ty, length, Access::Combine(op));
        let index = self.index(array, 1);
        self.touch(array, index);
        self.publish(array, |_| ());
    }

    /// A loop to a length minus one, which an item can only reach if that does not wrap.
    fn fault_or_long_loop(&mut self) {
        let Some(array) = self.array(|access| access == Access::Constant) else {
            return;
        };
        let index = self.index(array, 1);
        self.touch(array, index);
        let (zero, end) = (
            self.b.constant(Type::U64, 0),
            self.b.binary_with(Binary::Sub, array.length, 1),
        );
        self.over(zero, end, |this, turn| {
            this.observe(turn);
            if this.chance(30) {
                let at = this.here();
                this.b.barrier(at);
            }
        });
    }
}
