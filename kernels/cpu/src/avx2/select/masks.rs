//! Comparisons and selections.
//!
//! Lane code has a mask as bits of an integer. One that comes from vectors is also kept as those, so
//! that a selection need not go through the bits.

use kernarg_compiler::lanes::{Op, Reg};
use kernarg_compiler::{Binary, Compare, Type};

use super::{Parts, Selector};
use crate::avx2::machine::{Alu, Bank, Machine, Shift, VECTOR, Width};
use crate::avx2::opcodes::*;

/// A mask as the top bits of lanes.
#[derive(Clone)]
pub(super) enum Spread {
    /// With the bytes of a lane.
    Lanes(u32, Parts),
    /// All ones or all zeros.
    Uniform(Reg),
}

impl Selector<'_> {
    pub(super) fn compare(&mut self, op: Compare, ty: Type, to: Reg, args: &[Reg]) -> Reg {
        if self.bank(args[0]) == Bank::Integer {
            let [yes, no] = [u32::MAX.into(), 0].map(|bits| self.immediate(bits));
            return self.choose(
                op,
                ty,
                [self.scalar(args[0]), self.scalar(args[1]), yes, no],
            );
        }
        let parts = self.zip(args, |s, parts| s.compare_parts(op, ty, parts[0], parts[1]));
        match self.class(args[0]).is_vector {
            true => self.keep(to, Spread::Lanes(ty.size(), parts)),
            false => self.keep(to, Spread::Uniform(parts[0])),
        }
    }

    /// Notes `spread` as a form of the mask `to`, and gives its bits.
    fn keep(&mut self, to: Reg, spread: Spread) -> Reg {
        if self.is_fixed(to) {
            self.spreads.insert(to, spread.clone());
        }
        let (size, parts) = match spread {
            Spread::Uniform(all) => return self.integer(Machine::Signs(PMOVMSKB), &[all]),
            Spread::Lanes(size, parts) => (size, parts),
        };
        if let (4, &[a, b, c, d]) = (size, &parts[..]) {
            let words = [[a, b], [c, d]].map(|pair| self.vector(PACKSSDW, &pair));
            let bytes = self.vector(PACKSSWB, &words);
            let order = self.constant(4, |n| (n / 2 + n % 2 * 4) as u64);
            let ordered = self.vector(PERMD, &[order, bytes]);
            return self.integer(Machine::Signs(PMOVMSKB), &[ordered]);
        }
        let signs = Machine::Signs(MOVMSK.of(size));
        let mut bits = self.integer(signs, &parts[..1]);
        for (n, &part) in parts.iter().enumerate().skip(1) {
            let (more, first) = (
                self.integer(signs, &[part]),
                (n * VECTOR) as u64 / u64::from(size),
            );
            let more = self.integer_with(Machine::Shift(Shift::Left, Width::W32), more, first);
            bits = self.integer(Machine::Alu(Alu::Or, Width::W32), &[bits, more]);
        }
        bits
    }

    /// `op` on masks that have vector forms, if that is what `args` are.
    pub(super) fn on_masks(&mut self, op: Binary, to: Reg, args: &[Reg]) -> Option<Reg> {
        let op = match op {
            Binary::And => PAND,
            Binary::Or => POR,
            Binary::Xor => PXOR,
            _ => return None,
        };
        let Spread::Lanes(size, parts) = self.spreads.get(&args[0])?.clone() else {
            return None;
        };
        let is_negation = op == PXOR && self.bits(args[1]) == Some(u32::MAX.into());
        let others = match self.spreads.contains_key(&args[1]) {
            true => self.spread(args[1], size),
            false if is_negation => vec![self.filled(8, u64::MAX); parts.len()],
            false => return None,
        };
        let pairs = parts.into_iter().zip(others);
        let parts = Vec::from_iter(pairs.map(|(a, b)| self.vector(op, &[a, b])));
        let bits = self.keep(to, Spread::Lanes(size, parts));
        // The operand's own bits are most likely needed too.
        let flip = Machine::Alu(Alu::Xor, Width::W32);
        Some(match is_negation {
            true => self.integer_with(flip, self.scalar(args[0]), u32::MAX.into()),
            false => bits,
        })
    }

    /// The lane register `mask` as the top bits of lanes of `size` bytes.
    pub(super) fn spread(&mut self, mask: Reg, size: u32) -> Parts {
        if let Some(known) = self.recent.get(&(mask, size)) {
            return known.clone();
        }
        let parts = match self.spreads.get(&mask).cloned() {
            Some(Spread::Uniform(all)) => vec![all; self.lanes * size as usize / VECTOR],
            Some(Spread::Lanes(own, parts)) if own == size => parts,
            Some(Spread::Lanes(4, parts)) => self.widen(&parts, PMOVSXDQ),
            Some(Spread::Lanes(_, parts)) => self.halves(&parts, true),
            None => {
                let bits = self.emit(Machine::Broadcast(size), Bank::Vector, &[self.scalar(mask)]);
                let counts = self.by_lane(size, |lane| u64::from(8 * size - 1) - lane as u64);
                let raise = |count| self.vector(PSLLV.of(size), &[bits, count]);
                counts.into_iter().map(raise).collect()
            }
        };
        self.recent.insert((mask, size), parts.clone());
        parts
    }

    pub(super) fn select(&mut self, to: Reg, args: &[Reg]) -> Parts {
        let (class, mask) = (self.class(to), args[0]);
        if self.bank(to) == Bank::Integer {
            let [a, b] = [args[1], args[2]].map(|arg| self.scalar(arg));
            let (op, ty, x, y) = match self.definition(mask) {
                Some((Op::Compare(op, ty), &[x, y])) if self.bank(x) == Bank::Integer => {
                    (op, ty, self.scalar(x), self.scalar(y))
                }
                _ => (Compare::Ne, Type::U32, self.scalar(mask), self.immediate(0)),
            };
            return vec![self.choose(op, ty, [x, y, a, b])];
        }
        let size = class.ty.size();
        let masks = match self.spreads.get(&mask) {
            _ if class.is_vector => self.spread(mask, size),
            Some(&Spread::Uniform(all)) => vec![all],
            _ => self.vectors(mask),
        };
        let mut masks = masks.into_iter();
        self.zip(&args[1..], |s, parts| {
            let operands = Vec::from_iter([parts[1], parts[0]].into_iter().chain(masks.next()));
            s.vector(BLENDV.of(size), &operands)
        })
    }
}
