//! Arrays, indices, loads and stores.

use super::{Content, Generator, Known};
use crate::{Atomic, Binary, Compare, Fault, Memory, Order, Range, Site, Type, Value};

/// What an item may index freely, with no race.
#[derive(Clone, Copy)]
pub(super) struct Array {
    pub memory: Memory,
    pub ty: Type,
    /// The scalars in an element.
    pub lanes: u64,
    /// The element of the memory that the array starts at, and the elements of the whole memory.
    pub part_of: Option<(Value, Value)>,
    pub length: Value,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// It never changes, so a load at a uniform index is uniform.
    Constant,
    /// Nobody writes it for now.
    Read,
    /// It is the item's own.
    Own,
    /// All items combine values into it in this way.
    Combine(Atomic),
}

impl Generator {
    pub(super) fn declare_buffers(&mut self) {
        for _ in 0..self.rng.usize(1..3) {
            let ty = self.number_type();
            self.buffer(ty, None, Access::Constant);
        }
        let ty = self.number_type();
        if self.slots() == 1 {
            self.buffer(ty, None, Access::Own);
        } else {
            let each = match self.wide {
                true => self.one_of(&[1, 1, 1, 2, 3, 4, 8, 16]),
                false => self.rng.u64(1..9),
            };
            let array = self.buffer(ty, Some(self.slots() * each), Access::Own);
            let start = self.b.binary_with(Binary::Mul, self.slot, each);
            self.arrays[array].part_of = Some((start, self.arrays[array].length));
            self.arrays[array].length = self.b.constant(Type::U64, each);
        }
        if self.chance(20) {
            let (ty, op) = self.combination();
            self.buffer(ty, None, Access::Combine(op));
        }
        if self.chance(20) {
            let (ty, length) = (self.number_type(), self.rng.u64(1..20));
            let bytes = self.bytes(ty, length);
            let memory = self.b.table(&bytes);
            let table = self.fixed(memory, ty, length, Access::Constant);
            self.arrays.push(table);
        }
    }

    /// A type and an atomic operation for which the order of the items does not matter.
    pub(super) fn combination(&mut self) -> (Type, Atomic) {
        use {Atomic::*, Type::*};
        (
            self.one_of(&[U32, I32, U64, I64]),
            self.one_of(&[Add, Add, Sub, Min, Max, And, Or, Xor]),
        )
    }

    fn buffer(&mut self, ty: Type, length: Option<u64>, access: Access) -> usize {
        let (lanes, size) = (self.one_of(&[1, 1, 1, 1, 2, 3, 4]), u64::from(ty.size()));
        self.buffers.push(Content { ty, lanes, length });
        let (memory, it) = self
            .b
            .buffer_param(size * lanes, size, access != Access::Constant);
        self.pool.push(Known {
            it,
            ty: Type::U64,
            uniform: true,
        });
        self.arrays.push(Array {
            memory,
            ty,
            lanes,
            part_of: None,
            length: it,
            access,
        });
        self.arrays.len() - 1
    }

    pub(super) fn fixed(&mut self, memory: Memory, ty: Type, length: u64, access: Access) -> Array {
        let length = self.b.constant(Type::U64, length);
        Array {
            memory,
            ty,
            lanes: 1,
            part_of: None,
            length,
            access,
        }
    }

    /// Declares a local array and fills it, element by element or in a loop.
    pub(super) fn local_array(&mut self) -> Array {
        let (ty, length) = (self.number_type(), self.one_of(&[1, 2, 3, 4, 4, 8, 40]));
        let memory = self.b.local(length * u64::from(ty.size()));
        let array = self.fixed(memory, ty, length, Access::Own);
        if length <= 4 && self.chance(70) {
            for index in 0..length {
                let index = self.b.constant(Type::U64, index);
                self.write(array, index, 0);
            }
        } else {
            let start = self.b.constant(Type::U64, 0);
            self.over(start, array.length, |this, index| {
                this.write(array, index, 0)
            });
        }
        self.arrays.push(array);
        array
    }

    /// `for index in start..end`, around what `body` makes.
    pub(super) fn over(&mut self, start: Value, end: Value, body: impl FnOnce(&mut Self, Value)) {
        let (inclusive, step, order, at) = (false, None, Order::Up, self.here());
        let (_, index) = self.b.begin_for(
            Range {
                start,
                end,
                inclusive,
                step,
                order,
            },
            at,
        );
        self.scope(|this| body(this, index));
        self.b.end();
    }

    pub(super) fn array(&mut self, fits: impl Fn(Access) -> bool) -> Option<Array> {
        let uniform = self.uniform;
        let usable =
            |array: &&Array| fits(array.access) && (!uniform || array.access == Access::Constant);
        let found: Vec<_> = self.arrays.iter().filter(usable).copied().collect();
        self.rng.choice(found)
    }

    /// Any number as an index, often one from a narrow or signed type.
    pub(super) fn any_index(&mut self, depth: u32) -> Value {
        let ty = self.integer_type();
        let index = self.value(ty, depth);
        let mut index = self.b.cast(index, Type::U64);
        if self.chance(10) {
            // One that just fits 32 bits, or just does not.
            let mask = self.one_of(&[0xff, 0x7fff_ffff, 0xffff_fff0]);
            let added = self.one_of(&[1, 8, 0x7fff_ffff, 0x8000_0001, 0xffff_ff00]);
            index = self.b.binary_with(Binary::And, index, mask);
            index = self.b.binary_with(Binary::Add, index, added);
        }
        self.keep(index)
    }

    /// An index that is mostly in range, in a way that the optimiser can see or just cannot.
    pub(super) fn index(&mut self, array: Array, depth: u32) -> Value {
        use Binary::*;
        let (any, last) = (
            self.any_index(depth),
            self.b.binary_with(Sub, array.length, 1),
        );
        if self.chance(self.daring) {
            return any;
        }
        let inside = match self.rng.u8(..8) {
            0 | 1 => self.b.binary(Min, any, last),
            2 => self.b.binary(And, any, last),
            3 => {
                let (inside, zero) = (
                    self.b.compare(Compare::Lt, any, array.length),
                    self.b.constant(Type::U64, 0),
                );
                self.b.select(inside, any, zero)
            }
            4 => {
                let small = self.b.constant(Type::U64, self.rng.u64(..4));
                self.b.binary(Min, small, last)
            }
            _ => {
                let length = self.b.binary_with(Max, array.length, 1);
                self.b.binary(Rem, any, length)
            }
        };
        let index = match self.rng.u8(..100) {
            n if n < self.daring => self.nudged(inside, 1),
            80.. => self.b.binary(Sub, last, inside),
            _ => inside,
        };
        self.keep(index)
    }

    /// Checks `index`, and gives the offset of a scalar of that element.
    fn offset(&mut self, array: Array, mut index: Value) -> Value {
        let at = self.here();
        self.b.check_index(index, array.length, at);
        if let Some((start, length)) = array.part_of {
            index = self.b.binary(Binary::Add, start, index);
            self.b.check_index(index, length, at);
        }
        let size = u64::from(array.ty.size());
        let element = self.b.binary_with(Binary::Mul, index, size * array.lanes);
        self.b
            .binary_with(Binary::Add, element, self.rng.u64(..array.lanes) * size)
    }

    pub(super) fn read(&mut self, array: Array, index: Value) -> Value {
        let offset = self.offset(array, index);
        let value = self.b.load(array.ty, array.memory, offset);
        self.keep(value)
    }

    pub(super) fn write(&mut self, array: Array, index: Value, depth: u32) {
        let value = self.value(array.ty, depth);
        let (value, offset) = (self.tamed(value), self.offset(array, index));
        self.b.store(array.memory, offset, value);
    }

    pub(super) fn load(&mut self, depth: u32) -> Option<Value> {
        let array = self.array(|access| !matches!(access, Access::Combine(_)))?;
        let index = self.index(array, depth);
        Some(self.read(array, index))
    }

    /// Does with one element whatever the array allows.
    pub(super) fn touch(&mut self, array: Array, index: Value) {
        let is_own = array.access == Access::Own;
        if let Access::Combine(op) = array.access {
            let (value, offset) = (self.value(array.ty, 1), self.offset(array, index));
            self.b.atomic(op, array.memory, offset, value);
        } else if is_own && array.ty.size() >= 4 && self.chance(12) {
            self.own_atomic(array, index);
        } else if is_own && self.chance(55) {
            let depth = self.rng.u32(..2);
            self.write(array, index, depth);
        } else {
            let value = self.read(array, index);
            self.observe(value);
        }
    }

    /// An atomic that no other item competes with, so that its result is known.
    pub(super) fn own_atomic(&mut self, array: Array, index: Value) {
        let (Array { memory, ty, .. }, value) = (array, self.value(array.ty, 1));
        let (value, offset) = (self.tamed(value), self.offset(array, index));
        let old = match self.rng.u8(..6) {
            0 => return self.b.atomic_store(memory, offset, value),
            1 => self.b.atomic_load(ty, memory, offset),
            2 => self.b.atomic(Atomic::Swap, memory, offset, value),
            _ if ty.is_float() => self.b.atomic(Atomic::Add, memory, offset, value),
            3 => {
                let expected = self.leaf(ty);
                self.b.compare_exchange(memory, offset, expected, value)
            }
            _ => {
                let (_, op) = self.combination();
                self.b.atomic(op, memory, offset, value)
            }
        };
        self.observe(old);
    }

    /// A small index that is a multiple of `lanes` if some arguments are, or is just not.
    fn nearly_aligned(&mut self, lanes: u64, depth: u32) -> Value {
        use Binary::*;
        if depth == 0 {
            let (any, factor) = (self.leaf(Type::U64), self.one_of(&[1, 1, lanes / 2, lanes]));
            return self.b.binary_with(Mul, any, factor.max(1));
        }
        let (a, op) = (
            self.nearly_aligned(lanes, depth - 1),
            self.one_of(&[Add, Sub, Mul, And, Or, Min]),
        );
        let b = self.nearly_aligned(lanes, depth - 1);
        match self.rng.u8(..4) {
            0 => self.b.binary_with(Shr, a, 1),
            1 => self.handed_on(a, b),
            _ => self.b.binary(op, a, b),
        }
    }

    /// A variable after a loop, in which it keeps `first` or takes another's `second`.
    fn handed_on(&mut self, first: Value, second: Value) -> Value {
        let [own, other] = [(); 2].map(|()| self.b.variable(Type::U64));
        let (zero, any) = (self.b.constant(Type::U64, 0), self.leaf(Type::U64));
        let turns = self.b.binary_with(Binary::Or, any, 2);
        let turns = self.b.binary_with(Binary::And, turns, 3);
        self.b.set(own, first);
        self.over(zero, turns, |this, _| {
            let (keeps, kept, taken) = (this.condition(0), this.b.get(own), this.b.get(other));
            let next = this.b.select(keeps, kept, taken);
            this.b.set(own, next);
            this.b.set(other, second);
        });
        self.b.get(own)
    }

    /// Moves several elements at once, from wherever they start.
    pub(super) fn vector(&mut self) {
        let Some(array) = self.array(|access| !matches!(access, Access::Combine(_))) else {
            return;
        };
        let size = u64::from(array.ty.size());
        let lanes = (2 << self.rng.u32(..4)).min(16 / size);
        let index = self.index(array, 1);
        let index = self
            .b
            .binary_with(Binary::And, index, [!0, !(lanes - 1)][self.rng.usize(..2)]);
        let index = if self.chance(50) {
            let depth = self.rng.u32(..3);
            let any = self.nearly_aligned(lanes, depth);
            self.b.binary_with(Binary::And, any, 15)
        } else {
            index
        };
        let (end, at) = (self.b.binary_with(Binary::Add, index, lanes), self.here());
        let fits = self.b.compare(Compare::Le, end, array.length);
        self.branch(fits, |this| {
            let offset = this.offset(array, index);
            this.b.check(
                fits,
                Site {
                    fault: Fault::Range,
                    at,
                },
                end,
                array.length,
            );
            if array.access == Access::Own && this.chance(50) {
                let scalar = |_| {
                    let value = this.leaf(array.ty);
                    this.tamed(value)
                };
                let values: Vec<_> = (0..lanes).map(scalar).collect();
                this.b.store_vector(array.memory, offset, &values);
            } else {
                let values = this
                    .b
                    .load_vector(array.ty, lanes as usize, array.memory, offset);
                values.into_iter().for_each(|value| this.observe(value));
            }
        });
    }

    /// Accesses around one index, as a stencil makes them, some under conditions.
    pub(super) fn neighbours(&mut self, array: Array) {
        let (base, reach) = (self.index(array, 1), self.any_index(1));
        let reach = self.b.binary_with(Binary::And, reach, self.rng.u64(..4));
        let (condition, conditional) = (self.condition(0), self.one_of(&[0, 1, 4]));
        for _ in 0..self.rng.usize(2..6) {
            let index = match self.rng.u8(..6) {
                0 => self.b.binary(Binary::Add, base, reach),
                1 => self.b.binary(Binary::Sub, base, reach),
                _ => self.nudged(base, 2),
            };
            match self.rng.u8(..8) {
                n if n < conditional => self.branch(condition, |this| this.touch(array, index)),
                5 | 6 => {
                    let (fault, at) = (Fault::Range, self.here());
                    let reaches = self.b.compare(Compare::Le, index, array.length);
                    self.b
                        .check(reaches, Site { fault, at }, index, array.length);
                }
                7 => {
                    let inside = self.b.compare(Compare::Lt, index, array.length);
                    self.branch(inside, |this| this.touch(array, index));
                }
                _ => self.touch(array, index),
            }
        }
    }

    /// An access under conditions that keep it in range, or nearly do.
    pub(super) fn guarded(&mut self, array: Array) {
        let (index, limit) = (self.any_index(2), self.any_index(1));
        let steps = match self.rng.u8(..4) {
            0 => vec![(index, limit), (limit, array.length)],
            1 => vec![(self.nudged(index, 2), array.length)],
            _ => vec![(index, array.length)],
        };
        let mut inside = self.b.constant(Type::Bool, 1);
        for (lower, upper) in steps {
            let ty = if self.chance(12) {
                self.integer_type()
            } else {
                Type::U64
            };
            let [lower, upper] = [lower, upper].map(|value| self.b.cast(value, ty));
            let op = self.one_of(&[Compare::Lt, Compare::Lt, Compare::Le]);
            let holds = self.b.compare(op, lower, upper);
            inside = self.b.binary(Binary::And, inside, holds);
        }
        self.branch(inside, |this| {
            this.probe(index, array.length);
            let index = if this.chance(25) {
                this.nudged(index, 1)
            } else {
                index
            };
            this.touch(array, index);
        });
    }

    /// An access at `start + stride * visited` or the like, in a loop that visits that.
    pub(super) fn strided(&mut self, array: Array, visited: Value, [start, stride]: [Value; 2]) {
        let visited = self.b.cast(visited, Type::U64);
        let distance = if self.chance(50) {
            visited
        } else {
            self.b.binary(Binary::Mul, visited, stride)
        };
        let index = match self.rng.u8(..7) {
            6 => {
                let op = self.one_of(&[Binary::Xor, Binary::And, Binary::Rem]);
                self.b.binary_with(op, distance, self.rng.u64(3..24))
            }
            0 | 1 => distance,
            2 => self.nudged(distance, 1),
            3 => self.b.binary(Binary::Sub, start, distance),
            _ => self.b.binary(Binary::Add, start, distance),
        };
        // An index that is looked up, as in a sparse matrix.
        if self.chance(30)
            && let Some(indices) = self.array(|access| access == Access::Constant)
        {
            let found = self.read(indices, index);
            let found = self.b.cast(found, Type::U64);
            let found = self.b.binary_with(Binary::And, found, self.rng.u64(..8));
            return self.touch(array, found);
        }
        self.touch(array, index);
    }
}
