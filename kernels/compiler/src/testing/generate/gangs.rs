//! What aims at the `cpu` device: numbers that are regular from item to item or nearly so, rows of
//! neighbouring accesses, and each operation on awkward operands.

use fastrand::Rng;

use super::memory::{Access, Array};
use super::values::ORDERS;
use super::{Generator, INTEGERS};
use crate::{Binary, Builtin, Compare, Order, Range, Shuffle, Type, Unary, Value};

/// The items and the group of a launch that fills several gangs.
pub(super) fn grid(rng: &mut Rng, whole: bool) -> ([u64; 3], [u32; 3]) {
    let groups = [
        [32, 1, 1],
        [64, 1, 1],
        [40, 1, 1],
        [16, 4, 1],
        [8, 1, 1],
        [32, 2, 1],
        [12, 3, 1],
    ];
    let group = groups[rng.usize(..groups.len())];
    let mut items = group.map(u64::from);
    items[0] *= 96 / items.iter().product::<u64>();
    if !whole {
        items[0] -= rng.u64(..2) * rng.u64(..8);
    }
    (items, group)
}

impl Generator {
    pub(super) fn gang_statement(&mut self, depth: u32) {
        match self.rng.u8(..17) {
            0..3 => self.operation(),
            10 | 11 if depth < 3 => {
                let range = if self.rng.bool() {
                    self.grid_stride()
                } else {
                    self.own_chunk()
                };
                self.walk(range, depth);
            }
            12 if self.together => self.constant_shuffle(),
            13 if self.together && !self.by_subgroup => self.shared_atomics(),
            14 if !self.cooperates && depth == 0 => {
                let (beyond, at) = (self.boundary(), self.here());
                self.record();
                self.b.begin_if(beyond, at);
                self.b.return_();
                self.b.end();
            }
            16 => self.either(),
            15 => self.mixed_array(),
            3 => {
                let ty = self.line_type();
                let line = self.line(ty);
                self.observe(line);
            }
            4 if depth < 3 => {
                let condition = self.boundary();
                self.branch(condition, |this| this.statements(depth));
            }
            _ => {
                let Some(array) = self.array(|_| true) else {
                    return;
                };
                let condition = match self.rng.u8(..4) {
                    0 => self.boundary(),
                    1 => self.condition(1),
                    _ => self.b.constant(Type::Bool, 1),
                };
                self.branch(condition, |this| this.row(array));
            }
        }
    }

    fn line_type(&mut self) -> Type {
        self.one_of(&[
            Type::U64,
            Type::U64,
            Type::U64,
            Type::I64,
            Type::U32,
            Type::I32,
        ])
    }

    /// A number that all items share, mostly one that is within the launch's ids.
    fn landmark(&mut self, ty: Type) -> Value {
        let bits = match self.rng.u8(..8) {
            0 => return self.as_uniform(true, |this| this.leaf(ty)),
            1 => self.input(ty),
            2..5 => self.one_of(&[1, 2, 4, 8, 16, 31, 32, 63, 64]),
            _ => self.rng.u64(..140),
        };
        let mut number = self.b.constant(ty, bits & ty.mask());
        if self.rng.bool() {
            // The compiler cannot know that the grid has fewer items.
            let items = self.builtin(Builtin::GlobalSize, 2);
            let zero = self.b.binary_with(Binary::Shr, items, 8);
            let zero = self.b.cast(zero, ty);
            number = self.b.binary(Binary::Add, number, zero);
        }
        number
    }

    /// What a few steps make of an id.
    fn line(&mut self, ty: Type) -> Value {
        use Binary::*;
        let id = self.one_of(&[Builtin::GlobalId, Builtin::GlobalId, Builtin::LocalId]);
        let mut line = self.builtin(id, 0);
        for _ in 0..self.rng.u32(..4) {
            let ty = if self.chance(25) {
                self.line_type()
            } else {
                self.b.type_of(line)
            };
            let (own, other) = (self.b.cast(line, ty), self.landmark(ty));
            line = match self.one_of(&[Add, Add, Sub, Sub, Mul, Div, Rem, Shr, And, Min, Max, Xor])
            {
                Sub if self.rng.bool() => self.b.binary(Sub, other, own),
                op @ (Div | Rem) => {
                    let other = self.b.binary_with(Max, other, 1);
                    self.b.binary(op, own, other)
                }
                op @ (Mul | Shr) if self.chance(70) => {
                    self.b.binary_with(op, own, self.rng.u64(2..7))
                }
                Xor => {
                    let holds = self.b.compare(ORDERS[self.rng.usize(..6)], own, other);
                    self.b.select(holds, other, own)
                }
                op => self.b.binary(op, own, other),
            };
        }
        let mut line = self.b.cast(line, ty);
        if self.chance(10) {
            let (holds, other) = (
                self.as_uniform(true, |this| this.condition(0)),
                self.nudged(line, 40),
            );
            line = self.b.select(holds, line, other);
        }
        self.keep(line)
    }

    /// A condition that holds on one side of some item.
    fn boundary(&mut self) -> Value {
        let (ty, op) = (self.line_type(), self.one_of(&ORDERS));
        let (mut line, mut landmark) = (self.line(ty), self.landmark(ty));
        if self.chance(25) {
            // Of two parallel lines, one wraps at some item.
            let ends = [0, ty.greatest() as u64].map(|end| end.wrapping_sub(self.rng.u64(..70)));
            let end = self.one_of(&ends) & ty.mask();
            line = self.b.binary_with(Binary::Add, line, end);
            landmark = self.b.binary(Binary::Add, line, landmark);
        }
        let mut holds = self.b.compare(op, line, landmark);
        if self.chance(25) {
            let (op, other) = (self.one_of(&[Binary::And, Binary::Or]), self.boundary());
            holds = self.b.binary(op, holds, other);
        } else if self.chance(15) {
            let (a, b) = (self.boundary(), self.condition(0));
            let number = self.b.select(holds, a, b);
            let number = self.b.cast(number, Type::U32);
            holds = self.b.compare_with(Compare::Ne, number, 0);
        }
        self.keep(holds)
    }

    /// From an id to some end, in as many steps for most neighbours.
    fn grid_stride(&mut self) -> Range {
        let (start, end) = (self.builtin(Builtin::GlobalId, 0), self.landmark(Type::U64));
        let (start, end) = (
            self.b.binary_with(Binary::And, start, 127),
            self.b.binary_with(Binary::Min, end, 150),
        );
        Range {
            start,
            end: self.b.binary_with(Binary::Add, end, self.rng.u64(..3) * 64),
            inclusive: false,
            step: Some(
                self.b
                    .constant(Type::U64, [32, 64, 96][self.rng.usize(..3)]),
            ),
            order: Order::Up,
        }
    }

    /// The item's own chunk of some length, perhaps without its first few numbers.
    fn own_chunk(&mut self) -> Range {
        let (id, size) = (self.builtin(Builtin::GlobalId, 0), self.landmark(Type::U64));
        let size = self.b.binary_with(Binary::Min, size, 19);
        let (start, len) = (
            self.b.binary(Binary::Mul, id, size),
            self.landmark(Type::U64),
        );
        let (end, len) = (
            self.b.binary(Binary::Add, start, size),
            self.b.binary_with(Binary::Mul, len, 8),
        );
        Range {
            start: self.b.binary_with(Binary::Add, start, self.rng.u64(..3)),
            end: self.b.binary(Binary::Min, end, len),
            inclusive: false,
            step: None,
            order: Order::Up,
        }
    }

    fn walk(&mut self, range: Range, depth: u32) {
        let (at, together) = (self.here(), std::mem::replace(&mut self.together, false));
        let (_, visited) = self.b.begin_for(range, at);
        self.scope(|this| {
            this.keep(visited);
            if let Some(array) = this.array(|_| true) {
                let inside = this.b.compare(Compare::Lt, visited, array.length);
                this.branch(inside, |this| this.touch(array, visited));
            }
            this.observe(visited);
            this.statements(depth);
        });
        self.b.end();
        self.together = together;
    }

    /// A value that one arm of a branch loads, and that the other has at hand.
    fn either(&mut self) {
        let (ty, condition, at) = (self.number_type(), self.boundary(), self.here());
        let (variable, other) = (self.b.variable(ty), self.leaf(ty));
        self.b.begin_if(condition, at);
        self.scope(|this| {
            let loaded = this.operand(ty);
            this.b.set(variable, loaded);
        });
        self.b.begin_else();
        self.b.set(variable, other);
        self.b.end();
        let value = self.b.get(variable);
        self.observe(value);
    }

    fn constant_shuffle(&mut self) {
        let kind = self.one_of(&[Shuffle::Index, Shuffle::Up, Shuffle::Down, Shuffle::Xor]);
        let (ty, at) = (self.number_type(), self.here());
        let (value, n) = (
            self.operand(ty),
            self.b.constant(Type::U32, self.rng.u64(..33)),
        );
        let result = self.b.shuffle(kind, value, n, at);
        self.observe(result);
    }

    /// Atomics whose results are known, since each item has a shared element of its own.
    fn shared_atomics(&mut self) {
        let ty = self.one_of(&[
            Type::U32,
            Type::I32,
            Type::I64,
            Type::U64,
            Type::F32,
            Type::F64,
        ]);
        let (array, own) = (self.shared(ty, 128, Access::Own), self.b.local_index());
        let own = self.b.binary_with(Binary::Xor, own, self.rng.u64(..2));
        for _ in 0..3 {
            let condition = self.boundary();
            self.branch(condition, |this| this.own_atomic(array, own));
        }
    }

    /// A local array that is written and read in scalars of different sizes.
    fn mixed_array(&mut self) {
        let memory = self.b.local(32);
        for word in 0..4 {
            let (offset, value) = (
                self.b.constant(Type::U64, 8 * word),
                self.operand(Type::U64),
            );
            self.b.store(memory, offset, value);
        }
        let (ty, index) = (self.one_of(&INTEGERS), self.line(Type::U64));
        let offset = self
            .b
            .binary_with(Binary::And, index, 32 - u64::from(ty.size()));
        let value = self.b.load(ty, memory, offset);
        self.observe(value);
    }

    /// Accesses to neighbouring elements, mostly in order.
    fn row(&mut self, array: Array) {
        let length = self.b.kernel.constant(array.length);
        let count = self
            .one_of(&[1, 1, 2, 3, 4, 8, 16])
            .min(length.unwrap_or(u64::MAX));
        let start = match self.rng.u8(..8) {
            _ if array.part_of.is_some() => self.b.constant(Type::U64, 0),
            0 => self.any_index(1),
            _ => self.line(Type::U64),
        };
        let starts = self.b.binary_with(Binary::Max, array.length, count - 1);
        let starts = self.b.binary_with(Binary::Sub, starts, count - 1);
        let fits = match self.chance(self.daring) {
            true => self.b.constant(Type::Bool, 1),
            false => self.b.compare(Compare::Lt, start, starts),
        };
        let manner = self.rng.u8(..4);
        self.branch(fits, |this| {
            for n in 0..count {
                let n = if this.chance(5) {
                    this.rng.u64(..count)
                } else {
                    n
                };
                let index = this.b.binary_with(Binary::Add, start, n);
                match (array.access, manner) {
                    (Access::Own, 0) => this.write(array, index, 0),
                    (Access::Own, 1) => {
                        this.read(array, index);
                        this.write(array, index, 0);
                    }
                    _ => this.touch(array, index),
                }
            }
        });
    }

    /// Bits near a power of two, a limit, or a tie in rounding.
    fn awkward(&mut self, ty: Type) -> u64 {
        let (power, nudge) = (self.rng.i32(-2..66), self.rng.i64(-1..2));
        let sign = self.one_of(&[1.0, 1.0, -1.0]);
        let bits = match (self.rng.u8(..4), ty) {
            (0, _) => self.input(ty),
            (1, _) | (_, Type::F16) => self.rng.u64(..) >> (self.rng.u32(..2) * self.rng.u32(..64)),
            (_, Type::F32) => u64::from((sign as f32 * 2f32.powi(power)).to_bits()),
            (_, Type::F64) => (sign * 2f64.powi(power)).to_bits(),
            _ => {
                let top = 1u64 << self.rng.u32(..ty.bits());
                (top | top >> self.one_of(&[11, 24, 53])).wrapping_mul(sign as i64 as u64)
            }
        };
        bits.wrapping_add_signed(nudge) & ty.mask()
    }

    /// A value that differs from item to item, and that the compiler knows nothing of.
    fn operand(&mut self, ty: Type) -> Value {
        let size = ty.size() as usize;
        let scalar = |_| self.awkward(ty).to_le_bytes().into_iter().take(size);
        let bytes = Vec::from_iter((0..64).flat_map(scalar));
        let (table, index) = (
            self.b.table(&bytes),
            self.b.binary_with(Binary::And, self.slot, 63),
        );
        let offset = self.b.binary_with(Binary::Mul, index, size as u64);
        let value = self.b.load(ty, table, offset);
        self.keep(value)
    }

    fn operation(&mut self) {
        use {Binary::*, Type::*, Unary::*};
        let all = [&INTEGERS[..], &[F16, F32, F32, F64, F64]].concat();
        let (ty, to) = (self.one_of(&all), self.one_of(&all));
        let a = self.operand(ty);
        let b = if self.chance(25) {
            self.constant(ty)
        } else {
            self.operand(ty)
        };
        let result = match (self.rng.u8(..10), ty.is_float()) {
            (0..4, _) => self.b.cast(a, to),
            (4, _) => self.b.compare(ORDERS[self.rng.usize(..6)], a, b),
            (5, true) => self.b.mul_add(a, b, a),
            (6, true) => {
                let op = self.one_of(&[Neg, Abs, Sqrt, Floor, Ceil, Trunc, RoundTiesEven]);
                self.b.unary(op, a)
            }
            (_, true) => {
                let op = self.one_of(&[Add, Sub, Mul, Div, Min, Max]);
                self.b.binary(op, a, b)
            }
            (5, false) => {
                let op = self.one_of(&[Abs, CountOnes, LeadingZeros, TrailingZeros, SwapBytes]);
                self.b.unary(op, a)
            }
            _ => match self.one_of(&[Mul, MulHigh, Div, Rem, Shl, Shr, Min, Max]) {
                op @ (Div | Rem) => {
                    let b = self.b.binary_with(Or, b, 1);
                    self.b.binary(op, a, b)
                }
                op => self.b.binary(op, a, b),
            },
        };
        self.observe(result);
    }
}
