//! What the items of a group do together.

use super::Generator;
use super::memory::{Access, Array};
use crate::{Binary, Shuffle, Type};

impl Generator {
    pub(super) fn cooperate(&mut self, depth: u32) {
        use Binary::*;
        let (ty, at) = (self.any_type(), self.here());
        let result = match self.rng.u8(..20) {
            0..6 => return self.b.barrier(at),
            6..10 => return self.exchange(depth),
            10..12 => return self.gather(),
            12 => return self.fault_or_long_loop(),
            13..17 => {
                let kind = self.one_of(&[Shuffle::Index, Shuffle::Up, Shuffle::Down, Shuffle::Xor]);
                let (value, n) = (self.value(ty, 1), self.leaf(Type::U32));
                self.b.shuffle(kind, value, n, at)
            }
            _ => {
                let op = match ty {
                    Type::Bool => self.one_of(&[And, Or, Xor]),
                    _ if ty.is_float() => self.one_of(&[Add, Min, Max]),
                    _ => self.one_of(&[Add, Mul, Min, Max, And, Or, Xor]),
                };
                let value = self.value(ty, 1);
                self.b.subgroup_reduce(op, value, at)
            }
        };
        self.keep(result);
        self.observe(result);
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
