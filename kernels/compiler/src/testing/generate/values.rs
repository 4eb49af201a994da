//! Numbers, expressions and conditions.

use half::f16;

use super::{Generator, INTEGERS, Known};
use crate::ir::{MAX_DISPLACEMENT, SMALL};
use crate::{Binary, Builtin, Compare, Type, Unary, Value};

pub(super) const ORDERS: [Compare; 6] = {
    use Compare::*;
    [Eq, Ne, Lt, Le, Gt, Ge]
};

impl Generator {
    pub(super) fn integer_type(&mut self) -> Type {
        match self.rng.u8(..10) {
            0..3 => Type::U64,
            3..7 => self.types[0],
            7..9 => self.types[1],
            _ => self.one_of(&INTEGERS),
        }
    }

    /// A type that memory can hold.
    pub(super) fn number_type(&mut self) -> Type {
        match self.floats && self.chance(35) {
            true => self.one_of(&[Type::F32, Type::F32, Type::F64, Type::F16]),
            false => self.integer_type(),
        }
    }

    pub(super) fn any_type(&mut self) -> Type {
        if self.chance(8) {
            Type::Bool
        } else {
            self.number_type()
        }
    }

    /// The bits of an argument or a constant: mostly small, or else near some limit.
    pub(super) fn input(&mut self, ty: Type) -> u64 {
        let limits = [
            0,
            1 << 7,
            1 << 8,
            1 << 15,
            1 << 16,
            MAX_DISPLACEMENT,
            SMALL,
            1 << 31,
            1 << 32,
        ];
        let near = match self.rng.u8(..20) {
            0..6 => self.rng.u64(..5),
            6..12 => self.rng.u64(..40),
            12..16 => self
                .one_of(&[0, ty.least() as u64])
                .wrapping_add_signed(self.rng.i64(-4..3)),
            16..18 => self
                .one_of(&limits)
                .wrapping_add_signed(self.rng.i64(-2..2)),
            18 => 1 << self.rng.u32(..ty.bits()),
            _ => self.rng.u64(..),
        };
        let number = match self.rng.u8(..12) {
            _ if self.fast_math => f64::from(near as i8),
            0 => self.one_of(&[
                -0.0,
                0.5,
                2.5,
                1e-40,
                65520.0,
                3e38,
                f64::INFINITY,
                f64::NAN,
            ]),
            1..5 => near as i64 as f64 / 3.0,
            _ => near as i64 as f64,
        };
        match ty {
            Type::F16 => f16::from_f32(number as f32).to_bits().into(),
            Type::F32 => (number as f32).to_bits().into(),
            Type::F64 => number.to_bits(),
            _ => near & ty.mask(),
        }
    }

    pub(super) fn constant(&mut self, ty: Type) -> Value {
        let bits = self.input(ty);
        self.b.constant(ty, bits)
    }

    /// `value` plus a number from `-most` to `most`.
    pub(super) fn nudged(&mut self, value: Value, most: i64) -> Value {
        let by = self.rng.i64(-most..=most);
        self.b.binary_with(Binary::Add, value, by as u64)
    }

    pub(super) fn builtin(&mut self, builtin: Builtin, axis: usize) -> Value {
        let axis = self.b.constant(Type::U64, axis as u64);
        self.b.builtin(builtin, axis)
    }

    /// Lets later expressions use `value`.
    pub(super) fn keep(&mut self, it: Value) -> Value {
        let (ty, uniform) = (self.b.type_of(it), self.uniform);
        self.pool.push(Known { it, ty, uniform });
        it
    }

    /// What `make` gives, as a uniform value if `uniform`.
    pub(super) fn as_uniform<T>(&mut self, uniform: bool, make: impl FnOnce(&mut Self) -> T) -> T {
        let was = std::mem::replace(&mut self.uniform, uniform);
        let made = make(self);
        self.uniform = was;
        made
    }

    /// A value from the pool, most likely a recent one.
    fn pooled(&mut self, fits: impl Fn(Type) -> bool) -> Option<Value> {
        let uniform = self.uniform;
        let usable = |known: &&Known<Value>| fits(known.ty) && (known.uniform || !uniform);
        let found: Vec<_> = self
            .pool
            .iter()
            .rev()
            .filter(usable)
            .map(|known| known.it)
            .collect();
        let window = self.one_of(&[2, 5, usize::MAX]).min(found.len());
        self.rng.choice(&found[..window]).copied()
    }

    /// A value that takes little or no computing.
    pub(super) fn leaf(&mut self, ty: Type) -> Value {
        use Builtin::*;
        let found = match self.rng.u8(..20) {
            0..11 => self.pooled(|other| other == ty),
            11..13 => None,
            13..15 => {
                let variable = self.one_of(&self.variables.clone());
                (variable.uniform || !self.uniform).then(|| self.b.get(variable.it))
            }
            15 => {
                let all = [
                    GlobalSize, LocalSize, GroupId, GroupCount, GlobalId, GlobalId, LocalId,
                ];
                let builtin = self.one_of(&all[..if self.uniform { 4 } else { all.len() }]);
                let axis = self.one_of(&[0, 0, 0, 0, 1, 2]);
                Some(self.builtin(builtin, axis))
            }
            _ => return self.constant(ty),
        };
        match found.or_else(|| self.pooled(|_| true)) {
            Some(value) if self.b.type_of(value) == ty => value,
            Some(value) if ty != Type::Bool => {
                let value = self.b.cast(value, ty);
                self.keep(value)
            }
            _ => self.constant(ty),
        }
    }

    pub(super) fn value(&mut self, ty: Type, depth: u32) -> Value {
        if ty == Type::Bool {
            return self.condition(depth);
        } else if depth == 0 || self.chance(25) {
            return self.leaf(ty);
        }
        let value = match self.rng.u8(..20) {
            0..3 => {
                let from = self.any_type();
                let source = self.value(from, depth - 1);
                self.converted(source, ty)
            }
            3 => {
                let condition = self.condition(depth - 1);
                let [a, b] = [(); 2].map(|()| self.value(ty, depth - 1));
                // A minimum or a maximum, or nearly.
                let (op, [x, y]) = (self.one_of(&ORDERS), self.one_of(&[[a, b], [b, a]]));
                let condition = match self.chance(40) {
                    true => self.b.compare(op, x, y),
                    false => condition,
                };
                self.b.select(condition, a, b)
            }
            4..6 => {
                let loaded = self.load(depth - 1).unwrap_or_else(|| self.leaf(ty));
                self.b.cast(loaded, ty)
            }
            _ if ty.is_float() => self.float(ty, depth - 1),
            _ => self.integer(ty, depth - 1),
        };
        self.keep(value)
    }

    fn converted(&mut self, source: Value, ty: Type) -> Value {
        if self.b.type_of(source).bits() == ty.bits() && self.chance(30) {
            let bits = self.bits_of(source);
            return self.b.bitcast(bits, ty);
        }
        self.b.cast(source, ty)
    }

    fn integer(&mut self, ty: Type, depth: u32) -> Value {
        use {Binary::*, Unary::*};
        let a = self.value(ty, depth);
        if self.chance(6) {
            let op = self.one_of(&[
                Neg,
                Abs,
                Not,
                CountOnes,
                LeadingZeros,
                TrailingZeros,
                ReverseBits,
                SwapBytes,
            ]);
            let result = self.b.unary(op, a);
            return self.b.cast(result, ty);
        } else if self.chance(20) {
            return self.nudged(a, 3);
        }
        let op = match self.chance(6) {
            true => self.one_of(&[MulHigh, RotateLeft, RotateRight]),
            false => self.one_of(&[
                Add, Add, Sub, Sub, Mul, Mul, Div, Rem, And, And, Or, Xor, Shl, Shr, Min, Max,
            ]),
        };
        let mut b = if self.chance(40) {
            self.constant(ty)
        } else {
            self.value(ty, depth)
        };
        if let Div | Rem = op {
            // One that would be small if it were cut to 32 bits.
            if self.chance(25) {
                b = self.b.binary_with(Xor, b, 1 << 32);
            }
            if !self.chance(self.daring) {
                b = self.b.binary_with(Max, b, 1);
            }
            if self.chance(80) {
                let at = self.here();
                return self.b.divide(op, a, b, at);
            }
            b = self.b.binary_with(Or, b, 1);
        }
        self.b.binary(op, a, b)
    }

    fn float(&mut self, ty: Type, depth: u32) -> Value {
        use {Binary::*, Unary::*};
        let [a, b] = [(); 2].map(|()| self.value(ty, depth));
        match self.rng.u8(..10) {
            0..2 => {
                let op = self.one_of(&[Neg, Abs, Sqrt, Floor, Ceil, Trunc, RoundTiesEven]);
                self.b.unary(op, a)
            }
            2 => {
                let c = self.leaf(ty);
                self.b.mul_add(a, b, c)
            }
            _ => {
                let op = self.one_of(&[Add, Add, Sub, Mul, Mul, Div, Min, Max]);
                self.b.binary(op, a, b)
            }
        }
    }

    /// `value`, with zero in place of a NaN, whose bits differ between devices.
    pub(super) fn tamed(&mut self, value: Value) -> Value {
        let ty = self.b.type_of(value);
        if !ty.is_float() {
            return value;
        }
        let (is_number, zero) = (
            self.b.compare(Compare::Eq, value, value),
            self.b.constant(ty, 0),
        );
        self.b.select(is_number, value, zero)
    }

    /// An integer or `Bool` that tells `value` from any other.
    pub(super) fn bits_of(&mut self, value: Value) -> Value {
        let (ty, tamed) = (self.b.type_of(value), self.tamed(value));
        if ty.is_float() {
            self.b.bitcast(tamed, ty.unsigned())
        } else {
            value
        }
    }

    pub(super) fn condition(&mut self, depth: u32) -> Value {
        let condition = match self.rng.u8(..20) {
            0..3 if depth > 0 => {
                let [a, b] = [(); 2].map(|()| self.condition(depth - 1));
                let op = self.one_of(&[
                    Binary::And,
                    Binary::And,
                    Binary::Or,
                    Binary::Or,
                    Binary::Xor,
                ]);
                self.b.binary(op, a, b)
            }
            3 if depth > 0 => {
                let inner = self.condition(depth - 1);
                self.b.unary(Unary::Not, inner)
            }
            4 if depth > 0 => {
                let (condition, a, b) = (
                    self.condition(depth - 1),
                    self.leaf(Type::Bool),
                    self.leaf(Type::Bool),
                );
                self.b.select(condition, a, b)
            }
            5 => self.leaf(Type::Bool),
            _ => {
                let recent = self
                    .pooled(|ty| ty != Type::Bool)
                    .map(|it| self.b.type_of(it));
                let ty = recent.unwrap_or(Type::U64);
                let a = self.value(ty, depth);
                let b = if self.chance(35) {
                    self.constant(ty)
                } else {
                    self.value(ty, depth / 2)
                };
                let op = self.one_of(&ORDERS);
                self.b.compare(op, a, b)
            }
        };
        self.keep(condition)
    }

    /// Compares what is close to `a` with what is close to `b`, as the optimiser may think it can
    /// decide once it knows how the two are ordered.
    pub(super) fn probe(&mut self, a: Value, b: Value) {
        let ty = if self.chance(25) {
            self.integer_type()
        } else {
            self.b.type_of(a)
        };
        let [a, b] = [a, b].map(|value| {
            let near = match self.rng.u8(..8) {
                0..4 => value,
                4..7 => self.nudged(value, 2),
                _ => {
                    use Binary::*;
                    let (op, other) = (
                        self.one_of(&[Sub, Mul, Shr, Min, Max, And]),
                        self.leaf(self.b.type_of(value)),
                    );
                    self.b.binary(op, value, other)
                }
            };
            self.b.cast(near, ty)
        });
        let op = self.one_of(&ORDERS);
        let holds = self.b.compare(op, a, b);
        self.observe(holds);
    }
}
