//! Arithmetic. What the IR has no instruction for is spelled out here, once for every writer.

use super::Builder;
use crate::ir::Op;
use crate::{Binary, Compare, Fault, Location, Site, Type, Unary, Value};

impl Builder {
    /// Applies `op` to `a`.
    pub fn unary(&mut self, op: Unary, a: Value) -> Value {
        use Unary::*;
        let ty = self.type_of(a);
        let applies = match op {
            Neg | Abs => ty != Type::Bool,
            Not => !ty.is_float(),
            CountOnes | LeadingZeros | TrailingZeros | ReverseBits | SwapBytes => ty.is_integer(),
            Sqrt | Floor | Ceil | Trunc | RoundTiesEven => ty.is_float(),
        };
        self.require(applies, format_args!("{ty:?} has no {op:?}"));
        match op {
            _ if !applies => a,
            _ if ty.is_half() => self.in_f32([a], |b, [a]| b.unary(op, a)),
            Neg if ty.is_integer() => {
                let zero = self.constant(ty, 0);
                self.binary(Binary::Sub, zero, a)
            }
            Abs if ty.is_signed() => {
                let negated = self.unary(Neg, a);
                self.binary(Binary::Max, a, negated)
            }
            Abs if ty.is_integer() => a,
            Not if ty.is_integer() => self.binary_with(Binary::Xor, a, u64::MAX),
            CountOnes | LeadingZeros | TrailingZeros | ReverseBits | SwapBytes => {
                let bits = self.cast(a, ty.unsigned());
                let result = self.bit_operation(op, bits);
                if matches!(op, ReverseBits | SwapBytes) {
                    self.cast(result, ty)
                } else {
                    result
                }
            }
            _ => self.pure(ty, Op::Unary(op, a)),
        }
    }

    /// Leaves only `CountOnes`, `LeadingZeros` and `ReverseBits`, of `U32` and `U64`.
    fn bit_operation(&mut self, op: Unary, a: Value) -> Value {
        let ty = self.type_of(a);
        let spare = 32u64.saturating_sub(ty.bits().into());
        let wide = if spare > 0 {
            self.cast(a, Type::U32)
        } else {
            a
        };
        match op {
            Unary::TrailingZeros => {
                let below = self.binary_with(Binary::Sub, a, 1);
                let clear = self.unary(Unary::Not, a);
                let trailing = self.binary(Binary::And, below, clear);
                self.bit_operation(Unary::CountOnes, trailing)
            }
            Unary::SwapBytes => self.swap_fields(a, 8),
            Unary::ReverseBits => {
                let reversed = self.pure(self.type_of(wide), Op::Unary(op, wide));
                let lowered = self.binary_with(Binary::Shr, reversed, spare);
                self.cast(lowered, ty)
            }
            Unary::LeadingZeros => {
                let count = self.pure(Type::U32, Op::Unary(op, wide));
                self.binary_with(Binary::Sub, count, spare)
            }
            _ => self.pure(Type::U32, Op::Unary(op, wide)),
        }
    }

    /// Reverses the order of the `width`-bit fields of the unsigned `a`.
    pub(crate) fn swap_fields(&mut self, mut a: Value, mut width: u64) -> Value {
        while width < self.type_of(a).bits().into() {
            let even = u64::MAX / ((1 << width) + 1);
            let low = self.binary_with(Binary::And, a, even);
            let raised = self.binary_with(Binary::Shl, low, width);
            let high = self.binary_with(Binary::Shr, a, width);
            let lowered = self.binary_with(Binary::And, high, even);
            a = self.binary(Binary::Or, raised, lowered);
            width *= 2;
        }
        a
    }

    /// Applies `op` to `a` and `b`.
    pub fn binary(&mut self, op: Binary, a: Value, b: Value) -> Value {
        use Binary::*;
        let ty = self.type_of(a);
        let shifts = matches!(op, Shl | Shr | RotateLeft | RotateRight);
        let applies = match op {
            Add | Sub | Mul | Div | Min | Max => ty != Type::Bool,
            And | Or | Xor => !ty.is_float(),
            _ => ty.is_integer() && self.type_of(b).is_integer(),
        };
        self.require(applies, format_args!("{ty:?} has no {op:?}"));
        if !shifts {
            self.expect(b, ty);
        }
        match op {
            _ if !applies => a,
            _ if ty.is_half() => self.in_f32([a, b], |s, [a, b]| s.binary(op, a, b)),
            Shl | Shr => {
                let amount = self.cast(b, Type::U32);
                let amount = self.binary_with(And, amount, u64::from(ty.bits() - 1));
                self.pure(ty, Op::Binary(op, a, amount))
            }
            RotateLeft | RotateRight => {
                let (first, second) = if op == RotateLeft {
                    (Shl, Shr)
                } else {
                    (Shr, Shl)
                };
                let bits = self.cast(a, ty.unsigned());
                let back = self.unary(Unary::Neg, b);
                let (moved, wrapped) =
                    (self.binary(first, bits, b), self.binary(second, bits, back));
                let rotated = self.binary(Or, moved, wrapped);
                self.cast(rotated, ty)
            }
            MulHigh if ty.size() < 4 => {
                let (a, b) = (self.cast(a, Type::I32), self.cast(b, Type::I32));
                let product = self.binary(Mul, a, b);
                let high = self.binary_with(Shr, product, ty.bits().into());
                self.cast(high, ty)
            }
            Div | Rem if ty.is_signed() => {
                // The hardware may trap on MIN / -1.
                let negates = self.compare_with(Compare::Eq, b, u64::MAX);
                let (one, negated) = (self.constant(ty, 1), self.unary(Unary::Neg, a));
                let (a, b) = (
                    self.select(negates, negated, a),
                    self.select(negates, one, b),
                );
                self.pure(ty, Op::Binary(op, a, b))
            }
            _ => self.pure(ty, Op::Binary(op, a, b)),
        }
    }

    /// `Div` or `Rem` as Rust's operators: integers fault on a zero divisor and on overflow.
    pub fn divide(&mut self, op: Binary, a: Value, b: Value, at: Location) -> Value {
        let ty = self.type_of(a);
        if !ty.is_integer() || !matches!(op, Binary::Div | Binary::Rem) {
            return self.binary(op, a, b);
        }
        self.expect(b, ty);
        let nonzero = self.compare_with(Compare::Ne, b, 0);
        self.assert(
            nonzero,
            Site {
                fault: Fault::DivisionByZero,
                at,
            },
        );
        if ty.is_signed() {
            let not_least = self.compare_with(Compare::Ne, a, ty.least() as u64);
            let not_negating = self.compare_with(Compare::Ne, b, u64::MAX);
            let fits = self.binary(Binary::Or, not_least, not_negating);
            self.assert(
                fits,
                Site {
                    fault: Fault::DivisionOverflow,
                    at,
                },
            );
        }
        self.pure(ty, Op::Binary(op, a, b))
    }

    /// Compares `a` with `b`.
    pub fn compare(&mut self, op: Compare, a: Value, b: Value) -> Value {
        let ty = self.type_of(a);
        self.expect(b, ty);
        let (a, b) = match ty {
            Type::F16 | Type::BF16 => (self.cast(a, Type::F32), self.cast(b, Type::F32)),
            Type::Bool => (self.cast(a, Type::U32), self.cast(b, Type::U32)),
            _ => (a, b),
        };
        let op = match op {
            Compare::Gt => Op::Compare(Compare::Lt, b, a),
            Compare::Ge => Op::Compare(Compare::Le, b, a),
            _ => Op::Compare(op, a, b),
        };
        self.pure(Type::Bool, op)
    }

    /// `a * b + c` on floats, rounded once. One of 16 bits is computed in `F32` and rounded again.
    pub fn mul_add(&mut self, a: Value, b: Value, c: Value) -> Value {
        let ty = self.type_of(a);
        self.require(ty.is_float(), format_args!("{ty:?} has no mul_add"));
        self.expect(b, ty);
        self.expect(c, ty);
        if ty.is_half() {
            return self.in_f32([a, b, c], |s, [a, b, c]| s.mul_add(a, b, c));
        }
        self.pure(ty, Op::MulAdd(a, b, c))
    }

    /// `a` if `condition`, else `b`.
    pub fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        let ty = self.type_of(a);
        self.expect(condition, Type::Bool);
        self.expect(b, ty);
        self.pure(ty, Op::Select(condition, a, b))
    }

    /// Rust's `as`. Nothing casts to `Bool`.
    ///
    /// A `BF16` is what the `half` crate makes: an integer is first rounded to `F32`, and an `F64` loses
    /// its low 32 bits.
    pub fn cast(&mut self, a: Value, to: Type) -> Value {
        let from = self.type_of(a);
        let through = match (from, to) {
            _ if from == to => return a,
            (_, Type::Bool) => {
                self.require(false, "nothing casts to Bool");
                None
            }
            (Type::Bool, _) if to.is_float() => Some(Type::U32),
            // An integer that `F32` would round is infinite as an `F16`, so this rounds once.
            (_, Type::F16) if !from.is_float() => Some(Type::F32),
            (Type::F64, Type::BF16) => {
                let short = self.shortened_for_bf16(a);
                return self.cast(short, to);
            }
            (_, Type::BF16) if from != Type::F32 => Some(Type::F32),
            (Type::F16 | Type::BF16, _) if to != Type::F32 => Some(Type::F32),
            _ if from.is_float() && to.is_integer() && to.size() < 4 => {
                let wide = self.cast(a, if to.is_signed() { Type::I32 } else { Type::U32 });
                let raised = self.binary_with(Binary::Max, wide, to.least() as u64);
                let clamped = self.binary_with(Binary::Min, raised, to.greatest() as u64);
                return self.cast(clamped, to);
            }
            _ => None,
        };
        let Some(through) = through else {
            return self.pure(to, Op::Cast(a));
        };
        let a = self.cast(a, through);
        self.cast(a, to)
    }

    /// An `F32` that rounds to the same `BF16` as the upper word of the `F64` `a` does.
    ///
    /// The word's last 11 bits only break a tie. As one bit above them, they fit a subnormal `F32` too.
    fn shortened_for_bf16(&mut self, a: Value) -> Value {
        const LAST: u64 = 0x7ff << 32;
        let bits = self.bitcast(a, Type::U64);
        let last = self.binary_with(Binary::And, bits, LAST);
        let carried = self.binary_with(Binary::Add, last, LAST);
        let marked = self.binary(Binary::Or, bits, carried);
        let kept = self.binary_with(Binary::And, marked, u64::MAX << 43);
        let short = self.bitcast(kept, Type::F64);
        let is_nan = self.compare(Compare::Ne, a, a);
        let short = self.select(is_nan, a, short);
        self.cast(short, Type::F32)
    }

    /// The bits of `a` as another type of the same size, neither of them `Bool`.
    pub fn bitcast(&mut self, a: Value, to: Type) -> Value {
        let from = self.type_of(a);
        let fits = from.bits() == to.bits();
        self.require(fits, format_args!("{from:?} and {to:?} differ in size"));
        if from != to && from.is_half() && to.is_half() {
            let bits = self.bitcast(a, Type::U16);
            self.bitcast(bits, to)
        } else if from.is_float() == to.is_float() {
            self.cast(a, to)
        } else {
            self.pure(to, Op::Bitcast(a))
        }
    }

    pub(crate) fn binary_with(&mut self, op: Binary, a: Value, bits: u64) -> Value {
        let b = self.constant(self.type_of(a), bits);
        self.binary(op, a, b)
    }

    pub(crate) fn compare_with(&mut self, op: Compare, a: Value, bits: u64) -> Value {
        let b = self.constant(self.type_of(a), bits);
        self.compare(op, a, b)
    }

    fn in_f32<const N: usize>(
        &mut self,
        halves: [Value; N],
        compute: impl FnOnce(&mut Self, [Value; N]) -> Value,
    ) -> Value {
        let floats = halves.map(|half| self.cast(half, Type::F32));
        let result = compute(self, floats);
        self.cast(result, self.type_of(halves[0]))
    }
}
