//! The IR's arithmetic on registers, be they scalars or vectors.

use super::emit::{Emitter, carrier, class};
use super::{Op, Reg};
use crate::{Binary, Compare, Type, Unary};

impl Emitter {
    /// The IR's constant with these bits.
    pub fn literal(&mut self, ty: Type, bits: u64) -> Reg {
        match ty {
            Type::Bool => self.constant(ty, bits.wrapping_neg()),
            _ => self.constant(ty, ty.number(bits) as u64),
        }
    }

    /// The `ty` whose bits the `U64` `word` has.
    pub fn decode(&mut self, ty: Type, word: Reg) -> Reg {
        let bits = self.convert(Type::U64, carrier(ty.unsigned()), word);
        if ty == Type::Bool {
            let zero = self.constant(ty, 0);
            return self.compare(Compare::Ne, Type::U32, bits, zero);
        }
        self.reinterpret(ty, bits)
    }

    /// `args`, all as vectors if any is one.
    fn matched(&mut self, args: &[Reg]) -> (Vec<Reg>, bool) {
        let is_vector = args.iter().any(|&arg| self.class_of(arg).is_vector);
        let widen = |&arg| if is_vector { self.splat(arg) } else { arg };
        (args.iter().map(widen).collect(), is_vector)
    }

    /// An operation that gives a `ty` for each lane of its operands.
    pub fn alike(&mut self, op: Op, ty: Type, args: &[Reg]) -> Reg {
        let (args, is_vector) = self.matched(args);
        self.pure(op, class(ty, is_vector), &args)
    }

    /// One instruction on registers of `ty`'s carrier.
    pub fn binary(&mut self, op: Binary, ty: Type, a: Reg, b: Reg) -> Reg {
        use Binary::*;
        let commutes = matches!(op, Add | Mul | And | Or | Xor) && ty.is_integer();
        match (self.bits(a), self.bits(b)) {
            (Some(_), None) if commutes => self.binary(op, ty, b, a),
            (None, Some(factor)) if op == Mul && commutes && factor.is_power_of_two() => {
                let shifted = self.binary_with(Shl, ty, a, factor.ilog2().into());
                self.matched(&[shifted, b]).0[0]
            }
            _ => {
                let signs = matches!(op, MulHigh | Shr | Min | Max) || ty.is_float();
                let ty = if signs {
                    carrier(ty)
                } else {
                    class(ty, false).ty
                };
                self.alike(Op::Binary(op, ty), ty, &[a, b])
            }
        }
    }

    pub fn binary_with(&mut self, op: Binary, ty: Type, a: Reg, bits: u64) -> Reg {
        let b = self.constant(ty, bits);
        self.binary(op, ty, a, b)
    }

    pub fn compare(&mut self, op: Compare, ty: Type, a: Reg, b: Reg) -> Reg {
        // Such is a `bool` that has been kept as a number.
        if let (Compare::Eq | Compare::Ne, Some((Op::Select, &[mask, yes, no]))) =
            (op, self.definition(a))
            && [yes, no, b].map(|reg| self.bits(reg)) == [Some(1), Some(0), Some(0)]
            && ty.is_integer()
        {
            return if op == Compare::Ne {
                mask
            } else {
                self.not(mask)
            };
        }
        let (args, _) = self.matched(&[a, b]);
        self.pure(
            Op::Compare(op, carrier(ty)),
            class(Type::Bool, false),
            &args,
        )
    }

    /// `mask` must have no lanes that differ, unless `a` or `b` is a vector.
    pub fn select(&mut self, mask: Reg, a: Reg, b: Reg) -> Reg {
        if let Some(opposite) = self.negation(mask) {
            return self.select(opposite, b, a);
        }
        let (args, _) = self.matched(&[a, b]);
        self.pure(
            Op::Select,
            self.class_of(args[0]),
            &[mask, args[0], args[1]],
        )
    }

    /// The mask that `mask` was made from by [`not`](Self::not).
    fn negation(&self, mask: Reg) -> Option<Reg> {
        match self.definition(mask)? {
            (Op::Binary(Binary::Xor, _), &[a, b]) if self.bits(b) == Some(u32::MAX.into()) => {
                Some(a)
            }
            _ => None,
        }
    }

    pub fn not(&mut self, mask: Reg) -> Reg {
        self.negation(mask)
            .unwrap_or_else(|| self.binary_with(Binary::Xor, Type::U32, mask, u64::MAX))
    }

    pub fn first_lanes(&mut self, count: Reg) -> Reg {
        self.pure(Op::FirstLanes, class(Type::Bool, false), &[count])
    }

    /// One instruction at most, between types that registers hold.
    pub fn convert(&mut self, from: Type, to: Type, a: Reg) -> Reg {
        if from == to || (from.is_integer() && to.is_integer() && from.size() == to.size()) {
            return a;
        }
        match self.definition(a) {
            Some((Op::Convert(Type::I32 | Type::U32, Type::U64), args))
                if from.is_integer() && to.is_integer() =>
            {
                args[0]
            }
            _ if from.is_float() || to.is_float() => self.alike(Op::Convert(from, to), to, &[a]),
            _ if to.size() == 4 => self.alike(Op::Convert(Type::U64, Type::U32), to, &[a]),
            _ => self.alike(Op::Convert(from, Type::U64), to, &[a]),
        }
    }

    /// Extends the low bits of `a`, if `ty` is narrower than its carrier.
    pub fn wrap(&mut self, ty: Type, a: Reg) -> Reg {
        let spare = u64::from(carrier(ty).bits() - ty.bits());
        if spare == 0 || ty == Type::Bool {
            a
        } else if ty.is_signed() {
            let raised = self.binary_with(Binary::Shl, ty, a, spare);
            self.binary_with(Binary::Shr, ty, raised, spare)
        } else {
            self.binary_with(Binary::And, ty, a, ty.mask())
        }
    }

    /// The low bits of `a` as a `ty`.
    pub fn reinterpret(&mut self, ty: Type, a: Reg) -> Reg {
        match class(ty, false).ty == self.class_of(a).ty {
            true => self.wrap(ty, a),
            false => self.alike(Op::Copy, ty, &[a]),
        }
    }

    /// Rust's `as`, from anything but `Bool`.
    pub fn cast(&mut self, from: Type, to: Type, a: Reg) -> Reg {
        match (from, to) {
            _ if from == to => a,
            (Type::F16, Type::F32) | (Type::F32 | Type::F64, Type::F16) => {
                self.convert(from, to, a)
            }
            (Type::F16, _) | (_, Type::F16) => {
                let float = self.cast(from, Type::F32, a);
                self.cast(Type::F32, to, float)
            }
            (Type::U8 | Type::U16, Type::F32 | Type::F64) => self.convert(Type::I32, to, a),
            _ => {
                let wide = self.convert(carrier(from), carrier(to), a);
                let keeps = from.is_integer()
                    && to.least() <= from.least()
                    && from.greatest() <= to.greatest();
                if keeps { wide } else { self.wrap(to, wide) }
            }
        }
    }

    pub fn unary(&mut self, op: Unary, ty: Type, mut a: Reg) -> Reg {
        match op {
            Unary::Not => self.not(a),
            Unary::CountOnes => self.count_ones(ty, a),
            Unary::LeadingZeros => {
                for power in 0..ty.bits().ilog2() {
                    let lower = self.binary_with(Binary::Shr, ty, a, 1 << power);
                    a = self.binary(Binary::Or, ty, a, lower);
                }
                let leading = self.binary_with(Binary::Xor, ty, a, u64::MAX);
                self.count_ones(ty, leading)
            }
            _ => self.alike(Op::Unary(op, ty), ty, &[a]),
        }
    }

    /// Sums ever wider fields of the unsigned `a`.
    fn count_ones(&mut self, ty: Type, mut a: Reg) -> Reg {
        for width in (0..ty.bits().ilog2()).map(|power| 1 << power) {
            let higher = self.binary_with(Binary::Shr, ty, a, width);
            let even = u64::MAX / ((1 << width) + 1);
            // From a byte on, no sum can carry into its neighbour.
            let keep = if width < 8 { even } else { u64::MAX };
            let [low, high] = [a, higher].map(|x| self.binary_with(Binary::And, ty, x, keep));
            a = self.binary(Binary::Add, ty, low, high);
        }
        let count = self.convert(ty, Type::U32, a);
        self.binary_with(Binary::And, Type::U32, count, 0xff)
    }

    /// The IR's `op` on values of `ty`.
    pub fn operate(&mut self, op: Binary, ty: Type, a: Reg, b: Reg) -> Reg {
        use Binary::*;
        let result = match op {
            _ if ty == Type::F16 => {
                let [a, b] = [a, b].map(|half| self.cast(ty, Type::F32, half));
                let float = self.binary(op, Type::F32, a, b);
                return self.cast(Type::F32, ty, float);
            }
            Div | Rem if ty.is_integer() => self.divide(op, carrier(ty), a, b),
            Shl | Shr => {
                let amount = self.convert(Type::U32, carrier(ty), b);
                self.binary(op, ty, a, amount)
            }
            MulHigh if ty.size() < 4 => {
                let product = self.binary(Mul, ty, a, b);
                self.binary_with(Shr, ty, product, ty.bits().into())
            }
            _ => self.binary(op, ty, a, b),
        };
        match op {
            Add | Sub | Mul | Shl => self.wrap(ty, result),
            _ => result,
        }
    }

    /// `Div` or `Rem` on integers of 32 or 64 bits. A divisor of zero gives some value.
    pub fn divide(&mut self, op: Binary, ty: Type, a: Reg, b: Reg) -> Reg {
        use Binary::*;
        let quotient = if ty.is_signed() {
            let signs = [a, b].map(|x| self.binary_with(Shr, ty, x, u64::from(ty.bits() - 1)));
            let [a, b] =
                [(a, signs[0]), (b, signs[1])].map(|(x, sign)| self.negate_if(ty, x, sign));
            let magnitude = self.quotient(ty.unsigned(), a, b);
            let sign = self.binary(Xor, ty, signs[0], signs[1]);
            self.negate_if(ty, magnitude, sign)
        } else {
            self.quotient(ty, a, b)
        };
        if op == Div {
            return quotient;
        }
        let product = self.binary(Mul, ty, quotient, b);
        self.binary(Sub, ty, a, product)
    }

    /// `-a` where `sign` is all ones, and `a` where it is zero.
    fn negate_if(&mut self, ty: Type, a: Reg, sign: Reg) -> Reg {
        let flipped = self.binary(Binary::Xor, ty, a, sign);
        self.binary(Binary::Sub, ty, flipped, sign)
    }

    fn quotient(&mut self, ty: Type, a: Reg, b: Reg) -> Reg {
        use Binary::*;
        match self.bits(b) {
            Some(divisor) if divisor.is_power_of_two() => {
                let shift = self.constant(ty, divisor.ilog2().into());
                let (args, _) = self.matched(&[a, shift, b]);
                self.binary(Shr, ty, args[0], args[1])
            }
            // Granlund and Montgomery's multiplication by a rounded-up reciprocal.
            Some(divisor @ 1..) => {
                let factor = crate::opt::divisions::long_factor(divisor.into(), ty.bits());
                let high = self.binary_with(MulHigh, ty, a, factor);
                let rest = self.binary(Sub, ty, a, high);
                let half = self.binary_with(Shr, ty, rest, 1);
                let sum = self.binary(Add, ty, half, high);
                self.binary_with(Shr, ty, sum, divisor.ilog2().into())
            }
            // An `f64` has bits enough that the quotient is never rounded up to an integer.
            _ if ty == Type::U32 && self.matched(&[a, b]).1 => {
                let [a, b] = [a, b].map(|x| self.convert(ty, Type::F64, x));
                let exact = self.binary(Div, Type::F64, a, b);
                self.convert(Type::F64, ty, exact)
            }
            _ => {
                let divisor = self.binary_with(Max, ty, b, 1);
                self.binary(Div, ty, a, divisor)
            }
        }
    }
}
