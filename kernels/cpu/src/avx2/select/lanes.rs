//! Moves values between lanes.

use kernarg_compiler::lanes::{Op, Reg};
use kernarg_compiler::{Binary, Compare, Type};

use super::memory::Walk;
use super::{Parts, Selector};
use crate::avx2::machine::{Shift, VECTOR};
use crate::avx2::opcodes::*;

impl Selector<'_> {
    /// The first lane of the vector `a`, as a scalar.
    pub(super) fn narrow_to_scalar(&mut self, a: Reg) -> Reg {
        match (self.class(a).ty, self.parts(a)[0]) {
            (ty, part) if ty.is_float() => self.vector(BROADCAST.of(ty.size()), &[part]),
            (ty, part) => self.first_lane(ty, part),
        }
    }

    pub(super) fn butterfly(&mut self, distance: u32, a: Reg) -> Parts {
        let (bytes, parts) = ((distance * self.class(a).ty.size()) as usize, self.parts(a));
        let part = |n: usize| match bytes {
            4 => self.vector(SHUFPS.with(0b10_11_00_01), &[parts[n]; 2]),
            8 => self.vector(SHUFPS.with(0b01_00_11_10), &[parts[n]; 2]),
            16 => self.vector(PERM2F128.with(1), &[parts[n]; 2]),
            _ => parts[n ^ (bytes / VECTOR)],
        };
        (0..parts.len()).map(part).collect()
    }

    pub(super) fn permute(&mut self, a: Reg, numbers: Reg) -> Parts {
        let parts = self.parts(a);
        if self.class(a).ty.size() == 8 {
            let (values, numbers) = (
                self.lay_out(0, &parts),
                self.lay_out(1, &self.parts(numbers)),
            );
            let mut walk = Walk::Indexed(values, numbers, Type::U32, 8);
            return parts.iter().map(|_| self.gather(8, &mut walk)).collect();
        }
        let known = (0..self.lanes).map(|lane| self.lane_value(numbers, lane as u32, 8));
        if let Some(numbers) = known.collect::<Option<Vec<_>>>() {
            return numbers
                .chunks(8)
                .map(|numbers| self.pick(&parts, numbers))
                .collect();
        }
        self.zip(&[numbers], |s, numbers| {
            let mut found = Vec::from_iter(
                parts
                    .iter()
                    .map(|&part| s.vector(PERMD, &[numbers[0], part])),
            );
            // The bits of a number above its third choose among the parts.
            for bit in 3..3 + parts.len().ilog2() as u8 {
                let choice = s.shift_lanes(Shift::Left, 4, numbers[0], 31 - bit);
                let choose = |pair: &[Reg]| s.vector(BLENDV.of(4), &[pair[0], pair[1], choice]);
                found = found.chunks(2).map(choose).collect();
            }
            found[0]
        })
    }

    /// The part that has the lanes of `parts` with these eight `numbers`.
    fn pick(&mut self, parts: &[Reg], numbers: &[u32]) -> Reg {
        let mut found = None;
        for (n, &(mut part)) in parts.iter().enumerate() {
            let own = || (0..8).filter(|&lane| numbers[lane] as usize / 8 == n);
            if own().any(|lane| numbers[lane] as usize % 8 != lane) {
                let order = self.constant(4, |lane| numbers[lane].into());
                part = self.vector(PERMD, &[order, part]);
            }
            found = match (found, own().map(|lane| 1 << lane).sum()) {
                (_, 0) => found,
                (None, _) => Some(part),
                (Some(others), lanes) => Some(self.vector(PBLENDD.with(lanes), &[others, part])),
            };
        }
        found.unwrap_or(parts[0])
    }

    /// One lane of the `U32` lane register `reg`, if it follows from constants within `depth` steps. Of a
    /// mask, only that lane's bit is right.
    fn lane_value(&self, reg: Reg, lane: u32, depth: u32) -> Option<u32> {
        let (op, args) = self
            .definition(reg)
            .filter(|_| self.class(reg).ty == Type::U32)?;
        let arg = |n: usize| self.lane_value(args[n], lane, depth.checked_sub(1)?);
        Some(match op {
            Op::Constant(bits) => bits as u32,
            Op::LaneNumbers => lane,
            Op::Splat => arg(0)?,
            Op::Binary(Binary::Add, _) => arg(0)?.wrapping_add(arg(1)?),
            Op::Binary(Binary::And, _) => arg(0)? & arg(1)?,
            Op::Binary(Binary::Xor, _) => arg(0)? ^ arg(1)?,
            Op::Compare(Compare::Lt, Type::U32) => u32::from(arg(0)? < arg(1)?).wrapping_neg(),
            Op::Select => arg(if arg(0)? >> lane & 1 == 1 { 1 } else { 2 })?,
            _ => return None,
        })
    }
}
