//! Arithmetic in vector registers.

use kernarg_compiler::lanes::{Op, Reg};
use kernarg_compiler::{Binary, Compare, Type, Unary};

use super::{Parts, Selector};
use crate::avx2::machine::Shift;
use crate::avx2::opcodes::*;

/// The top bit of a lane.
pub(super) fn sign(size: u32) -> u64 {
    1 << (8 * size - 1)
}

impl Selector<'_> {
    pub(super) fn unary(&mut self, op: Unary, ty: Type, a: Reg) -> Parts {
        let size = ty.size();
        self.zip(&[a], |s, a| match op {
            Unary::Neg => s.vector_with(PXOR, a[0], size, sign(size)),
            Unary::Abs => s.vector_with(PAND, a[0], size, sign(size) - 1),
            Unary::Sqrt => s.vector(SQRT.of(size), a),
            Unary::Floor => s.vector(ROUND.of(size).with(DOWN), a),
            Unary::Ceil => s.vector(ROUND.of(size).with(UP), a),
            Unary::Trunc => s.vector(ROUND.of(size).with(TO_ZERO), a),
            Unary::RoundTiesEven => s.vector(ROUND.of(size).with(TO_NEAREST), a),
            _ => unreachable!("floats have no {op:?}"),
        })
    }

    pub(super) fn on_vectors(&mut self, op: Binary, ty: Type, args: &[Reg]) -> Option<Parts> {
        use {Binary::*, Type::*};
        let size = ty.size();
        let single = match (op, ty) {
            (Add, F32 | F64) => ADD.of(size),
            (Sub, F32 | F64) => SUB.of(size),
            (Mul, F32 | F64) => MUL.of(size),
            (Div, F32 | F64) => DIV.of(size),
            (Min | Max, F32 | F64) => return Some(self.extreme_floats(op, ty, args)),
            (Add, _) => PADD.of(size),
            (Sub, _) => PSUB.of(size),
            (And, _) => PAND,
            (Or, _) => POR,
            (Xor, _) => PXOR,
            (Mul, U32 | I32) => PMULLD,
            (Min, I32) => PMINSD,
            (Min, U32) => PMINUD,
            (Max, I32) => PMAXSD,
            (Max, U32) => PMAXUD,
            (Shl | Shr, _) => return Some(self.shift(Shift::of(op, ty), size, args)),
            (Mul, _) => return Some(self.long_products(args)),
            (MulHigh, I32 | U32 | U64) => {
                return Some(self.zip(args, |s, parts| s.high_product(ty, parts[0], parts[1])));
            }
            (Min | Max, _) => {
                return Some(self.zip(args, |s, parts| {
                    let (a, b) = (parts[0], parts[1]);
                    let is_less = s.compare_parts(Compare::Lt, ty, a, b);
                    let [otherwise, then] = if op == Min { [b, a] } else { [a, b] };
                    s.vector(BLENDV.of(8), &[otherwise, then, is_less])
                }));
            }
            _ => return None,
        };
        Some(self.zip(args, |s, parts| s.vector(single, parts)))
    }

    /// `Min` or `Max`, which of a NaN and a number give the number.
    fn extreme_floats(&mut self, op: Binary, ty: Type, args: &[Reg]) -> Parts {
        let size = ty.size();
        let op = if op == Binary::Min { MIN } else { MAX }.of(size);
        let is_number = |bits: u64| match ty {
            Type::F32 => !f32::from_bits(bits as u32).is_nan(),
            _ => !f64::from_bits(bits).is_nan(),
        };
        let is_plain = self.bits(args[1]).is_some_and(is_number);
        self.zip(args, |s, parts| {
            let (a, b) = (parts[0], parts[1]);
            if is_plain {
                return s.vector(op, parts);
            }
            let found = s.vector(op, &[b, a]);
            let is_nan = s.vector(CMP.of(size).with(UNORD_Q), &[a, a]);
            s.vector(BLENDV.of(size), &[found, b, is_nan])
        })
    }

    fn shift(&mut self, shift: Shift, size: u32, args: &[Reg]) -> Parts {
        let count = self.bits(args[1]);
        let shifted = |s: &mut Self, shift, a, by| match (count, shift) {
            (Some(count), _) => s.shift_lanes(shift, size, a, count as u8),
            (None, Shift::Left) => s.vector(PSLLV.of(size), &[a, by]),
            (None, Shift::Right) => s.vector(PSRLV.of(size), &[a, by]),
            (None, Shift::SignedRight) => s.vector(PSRAVD, &[a, by]),
        };
        self.zip(args, |s, parts| {
            if shift != Shift::SignedRight || size == 4 {
                return shifted(s, shift, parts[0], parts[1]);
            }
            let zero = s.filled(8, 0);
            let signs = s.vector(PCMPGT.of(8), &[zero, parts[0]]);
            let positive = s.vector(PXOR, &[parts[0], signs]);
            let less = shifted(s, Shift::Right, positive, parts[1]);
            s.vector(PXOR, &[less, signs])
        })
    }

    /// Whether the `U64` lane register `reg` is known to fit a `U32` and an `I32`.
    fn fits(&self, reg: Reg) -> [bool; 2] {
        match self.definition(reg) {
            Some((Op::Constant(n), _)) => {
                [u32::try_from(n).is_ok(), i32::try_from(n as i64).is_ok()]
            }
            Some((Op::Splat, args)) => self.fits(args[0]),
            Some((Op::Convert(from, _), _)) => [from == Type::U32, from == Type::I32],
            _ => [false; 2],
        }
    }

    fn high_half(&mut self, a: Reg) -> Reg {
        self.shift_lanes(Shift::Right, 8, a, 32)
    }

    fn long_products(&mut self, args: &[Reg]) -> Parts {
        let fits = [self.fits(args[0]), self.fits(args[1])];
        self.zip(args, |s, parts| {
            if fits[0][1] && fits[1][1] {
                return s.vector(PMULDQ, parts);
            }
            let mut sum = s.vector(PMULUDQ, parts);
            for n in (0..2).filter(|&n| !fits[n][0]) {
                let high = match s.bits(args[n]) {
                    Some(bits) => s.filled(8, bits >> 32),
                    None => s.high_half(parts[n]),
                };
                let cross = s.vector(PMULUDQ, &[high, parts[1 - n]]);
                let cross = s.shift_lanes(Shift::Left, 8, cross, 32);
                sum = s.vector(PADD.of(8), &[sum, cross]);
            }
            sum
        })
    }

    fn high_product(&mut self, ty: Type, a: Reg, b: Reg) -> Reg {
        let multiply = if ty.is_signed() { PMULDQ } else { PMULUDQ };
        let [a_high, b_high] = [a, b].map(|x| self.high_half(x));
        let [low, high] = [[a, b], [a_high, b_high]].map(|pair| self.vector(multiply, &pair));
        let carry = self.high_half(low);
        if ty.size() == 4 {
            return self.vector(PBLENDD.with(0b1010_1010), &[carry, high]);
        }
        let (mut total, mut carry) = (high, carry);
        for pair in [[a_high, b], [a, b_high]] {
            let cross = self.vector(PMULUDQ, &pair);
            let sum = self.vector(PADD.of(8), &[cross, carry]);
            let above = self.high_half(sum);
            total = self.vector(PADD.of(8), &[total, above]);
            carry = self.vector_with(PAND, sum, 8, u32::MAX.into());
        }
        total
    }

    /// All ones in the lanes that compare so.
    pub(super) fn compare_parts(&mut self, op: Compare, ty: Type, a: Reg, b: Reg) -> Reg {
        let size = ty.size();
        if ty.is_float() {
            let predicate = match op {
                Compare::Eq => EQ_OQ,
                Compare::Ne => NEQ_UQ,
                Compare::Lt => LT_OQ,
                _ => LE_OQ,
            };
            return self.vector(CMP.of(size).with(predicate), &[a, b]);
        }
        let opposite = match op {
            Compare::Eq => return self.vector(PCMPEQ.of(size), &[a, b]),
            Compare::Lt if ty.is_signed() => return self.vector(PCMPGT.of(size), &[b, a]),
            Compare::Lt if size == 8 => {
                let signed = [b, a].map(|x| self.vector_with(PXOR, x, size, sign(size)));
                return self.vector(PCMPGT.of(size), &signed);
            }
            Compare::Le if size == 4 => {
                let least = self.vector(if ty.is_signed() { PMINSD } else { PMINUD }, &[a, b]);
                return self.vector(PCMPEQ.of(size), &[least, a]);
            }
            Compare::Ne => Compare::Eq,
            Compare::Lt => Compare::Le,
            _ => Compare::Lt,
        };
        let fails = self.compare_parts(opposite, ty, b, a);
        self.vector_with(PXOR, fails, 8, u64::MAX)
    }
}
