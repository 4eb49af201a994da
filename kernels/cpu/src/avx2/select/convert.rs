//! Rust's `as`. Scalars take the same way as vectors wherever a float is involved.

use kernarg_compiler::Type;
use kernarg_compiler::lanes::Reg;

use super::vector::sign;
use super::{Parts, Selector};
use crate::avx2::machine::{Bank, Machine, Shift};
use crate::avx2::opcodes::*;

fn single(x: f32) -> u64 {
    x.to_bits().into()
}

/// Two to the power `n`. From 52 on, the low bits of its fraction count in units of 2^(n - 52).
fn power(n: u64) -> f64 {
    f64::from_bits((1023 + n) << 52)
}

impl Selector<'_> {
    pub(super) fn convert(&mut self, from: Type, to: Type, a: Reg) -> Option<Parts> {
        if self.class(a).is_vector {
            return self.convert_parts(from, to, &self.parts(a));
        } else if from.is_integer() && to.is_integer() {
            return Some(vec![match to {
                Type::U32 => self.integer(Machine::Extend { is_signed: false }, &[self.scalar(a)]),
                _ => self.widened(from.is_signed(), self.scalar(a)),
            }]);
        }
        let part = self.vectors(a)[0];
        let result = self.convert_parts(from, to, &[part; 2])?[0];
        Some(vec![match to {
            Type::F32 | Type::F64 => result,
            _ => self.first_lane(to, result),
        }])
    }

    fn convert_parts(&mut self, from: Type, to: Type, parts: &[Reg]) -> Option<Parts> {
        use Type::*;
        Some(match (from, to) {
            (U32, U64) => self.widen(parts, PMOVZXDQ),
            (I32, U64) => self.widen(parts, PMOVSXDQ),
            (U64, U32) => self.halves(parts, false),
            (F32, F64) => self.widen(parts, CVTPS2PD),
            (F64, F32) => self.narrow(parts, |s, a| s.vector(CVTPD2PS, &[a])),
            (F16, F32) => self.map(parts, |s, a| {
                let packed = s.pack(2, a);
                s.vector(CVTPH2PS, &[packed])
            }),
            (F32, F16) => self.map(parts, |s, a| {
                let packed = s.emit(Machine::Extract(CVTPS2PH.with(0)), Bank::Vector, &[a]);
                s.vector(PMOVZXWD, &[packed])
            }),
            (I32, F32) => self.map(parts, |s, a| s.vector(CVTDQ2PS, &[a])),
            (U32, F32) => self.map(parts, |s, a| {
                let high = s.shift_lanes(Shift::Right, 4, a, 16);
                let low = s.vector_with(PAND, a, 4, 0xffff);
                let [high, low] = [high, low].map(|half| s.vector(CVTDQ2PS, &[half]));
                let unit = s.filled(4, single(65536.0));
                s.emit(Machine::MulAdd(4), Bank::Vector, &[high, unit, low])
            }),
            (I32, F64) => self.widen(parts, CVTDQ2PD),
            (U32, F64) => {
                let wide = self.widen(parts, PMOVZXDQ);
                self.map(&wide, |s, a| {
                    let raised = s.vector_with(POR, a, 8, power(52).to_bits());
                    s.vector_with(SUB.of(8), raised, 8, power(52).to_bits())
                })
            }
            (I64 | U64, F64) => self.map(parts, |s, a| s.long_to_double(from, a)),
            (I64 | U64, F32) => self.narrow(parts, |s, a| {
                let short = s.shortened(from, a);
                let exact = s.long_to_double(from, short);
                s.vector(CVTPD2PS, &[exact])
            }),
            (F32, I32) => self.map(parts, |s, a| {
                // What is out of range comes out as the least integer.
                let rough = s.vector(CVTTPS2DQ, &[a]);
                let is_above = s.vector_with(CMP.of(4).with(GE_OQ), a, 4, single(power(31) as f32));
                let saturated = s.vector(PXOR, &[rough, is_above]);
                let is_number = s.vector(CMP.of(4).with(ORD_Q), &[a, a]);
                s.vector(PAND, &[saturated, is_number])
            }),
            (F32, U32) => self.map(parts, |s, a| {
                let a = s.vector_with(MAX.of(4), a, 4, 0);
                let less = s.vector_with(SUB.of(4), a, 4, single(power(31) as f32));
                let [low, high] = [a, less].map(|x| s.vector(CVTTPS2DQ, &[x]));
                let high = s.vector(POR, &[high, low]);
                let found = s.vector(BLENDV.of(4), &[low, high, low]);
                let is_above = s.vector_with(CMP.of(4).with(GE_OQ), a, 4, single(power(32) as f32));
                s.vector(POR, &[found, is_above])
            }),
            (F64, I32) => self.narrow(parts, |s, a| {
                let is_number = s.vector(CMP.of(8).with(ORD_Q), &[a, a]);
                let a = s.vector(PAND, &[a, is_number]);
                let a = s.vector_with(MIN.of(8), a, 8, f64::from(i32::MAX).to_bits());
                s.vector(CVTTPD2DQ, &[a])
            }),
            (F64, U32) => {
                let raised = self.map(parts, |s, a| {
                    let a = s.vector_with(MAX.of(8), a, 8, 0);
                    let a = s.vector_with(MIN.of(8), a, 8, f64::from(u32::MAX).to_bits());
                    let whole = s.vector(ROUND.of(8).with(TO_ZERO), &[a]);
                    s.vector_with(ADD.of(8), whole, 8, power(52).to_bits())
                });
                self.halves(&raised, false)
            }
            (F32, I64 | U64) => {
                let doubles = self.widen(parts, CVTPS2PD);
                return self.convert_parts(F64, to, &doubles);
            }
            (F64, I64 | U64) => self.map(parts, |s, a| s.double_to_long(to, a)),
            _ => return None,
        })
    }

    /// Sums the two halves, each of which is exact as the fraction of a float.
    fn long_to_double(&mut self, ty: Type, a: Reg) -> Reg {
        let (flip, bias) = match ty.is_signed() {
            true => (sign(4), power(63)),
            false => (0, 0.0),
        };
        let low = self.vector_with(PBLENDD.with(0b1010_1010), a, 8, power(52).to_bits());
        let high = self.shift_lanes(Shift::Right, 8, a, 32);
        let high = self.vector_with(PXOR, high, 8, power(84).to_bits() | flip);
        let high = self.vector_with(SUB.of(8), high, 8, (power(84) + bias + power(52)).to_bits());
        self.vector(ADD.of(8), &[high, low])
    }

    /// An integer that an `f64` holds exactly, and that rounds to the same `f32` as `a`. Of a large
    /// number's low 12 bits it keeps only whether any is set.
    fn shortened(&mut self, ty: Type, a: Reg) -> Reg {
        let low = self.vector_with(PAND, a, 8, 0x7ff);
        let carried = self.vector_with(PADD.of(8), low, 8, 0x7ff);
        let marked = self.vector(POR, &[a, carried]);
        let short = self.vector_with(PAND, marked, 8, !0x7ff);
        let raised = self.vector_with(PADD.of(8), a, 8, u64::from(ty.is_signed()) << 52);
        let above = self.shift_lanes(Shift::Right, 8, raised, 53);
        let is_small = self.vector_with(PCMPEQ.of(8), above, 8, 0);
        self.vector(BLENDV.of(8), &[short, a, is_small])
    }

    /// Shifts the significand into place. A shift by more than 63, or by a negative count, gives zero.
    fn double_to_long(&mut self, ty: Type, a: Reg) -> Reg {
        let is_number = self.vector(CMP.of(8).with(ORD_Q), &[a, a]);
        let a = self.vector(PAND, &[a, is_number]);
        let magnitude = match ty.is_signed() {
            true => self.vector_with(PAND, a, 8, sign(8) - 1),
            false => self.vector_with(MAX.of(8), a, 8, 0),
        };
        let fraction = self.shift_lanes(Shift::Left, 8, magnitude, 11);
        let significand = self.vector_with(POR, fraction, 8, sign(8));
        let (exponent, top) = (
            self.shift_lanes(Shift::Right, 8, magnitude, 52),
            self.filled(8, 1023 + 63),
        );
        let count = self.vector(PSUB.of(8), &[top, exponent]);
        let whole = self.vector(PSRLV.of(8), &[significand, count]);
        let limit = power(64 - u64::from(ty.is_signed())).to_bits();
        let is_beyond = self.vector_with(CMP.of(8).with(GE_OQ), magnitude, 8, limit);
        if !ty.is_signed() {
            return self.vector(POR, &[whole, is_beyond]);
        }
        let zero = self.filled(8, 0);
        let signs = self.vector(PCMPGT.of(8), &[zero, a]);
        let flipped = self.vector(PXOR, &[whole, signs]);
        let number = self.vector(PSUB.of(8), &[flipped, signs]);
        let extreme = self.vector_with(PXOR, signs, 8, sign(8) - 1);
        self.vector(BLENDV.of(8), &[number, extreme, is_beyond])
    }

    fn map(&mut self, parts: &[Reg], mut build: impl FnMut(&mut Self, Reg) -> Reg) -> Parts {
        parts.iter().map(|&part| build(self, part)).collect()
    }

    pub(super) fn upper_half(&mut self, a: Reg) -> Reg {
        self.emit(Machine::Extract(EXTRACTF128), Bank::Vector, &[a])
    }

    /// `op`, which doubles the size of a lane, on each half of `parts`.
    pub(super) fn widen(&mut self, parts: &[Reg], op: Vex) -> Parts {
        let both = |&part: &Reg| [part, self.upper_half(part)].map(|half| self.vector(op, &[half]));
        parts.iter().flat_map(both).collect()
    }

    /// Joins the halves that `build` makes of `parts`.
    fn narrow(&mut self, parts: &[Reg], mut build: impl FnMut(&mut Self, Reg) -> Reg) -> Parts {
        let join = |pair: &[Reg]| {
            let halves = self.map(pair, &mut build);
            self.vector(INSERTF128, &halves)
        };
        parts.chunks(2).map(join).collect()
    }

    /// The high or the low 4 bytes of each lane of 8.
    pub(super) fn halves(&mut self, parts: &[Reg], high: bool) -> Parts {
        let join = |pair: &[Reg]| {
            let mixed = self.vector(SHUFPS.with(if high { 0xdd } else { 0x88 }), pair);
            self.vector(PERMQ.with(0b11_01_10_00), &[mixed])
        };
        parts.chunks(2).map(join).collect()
    }

    /// The low `size` bytes of each lane of 4, side by side from the start of a register.
    pub(super) fn pack(&mut self, size: u32, a: Reg) -> Reg {
        let size = size as usize;
        let order = self.constant(1, |n| (n % (4 * size) / size * 4 + n % size) as u64);
        let packed = self.vector(PSHUFB, &[a, order]);
        let upper = self.upper_half(packed);
        self.vector(UNPCKL.of(4 * size as u32).l0(), &[packed, upper])
    }
}
