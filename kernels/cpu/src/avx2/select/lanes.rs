//! Moves values between lanes.

use kernarg_compiler::Type;
use kernarg_compiler::lanes::Reg;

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
            let (values, numbers) = (self.lay_out(0, &parts), self.lay_out(1, &self.parts(numbers)));
            let mut walk = Walk::Indexed(values, numbers, Type::U32, 8);
            return parts.iter().map(|_| self.gather(8, &mut walk)).collect();
        }
        self.zip(&[numbers], |s, numbers| {
            let mut found = Vec::from_iter(parts.iter().map(|&part| s.vector(PERMD, &[numbers[0], part])));
            // The bits of a number above its third choose among the parts.
            for bit in 3..3 + parts.len().ilog2() as u8 {
                let choice = s.shift_lanes(Shift::Left, 4, numbers[0], 31 - bit);
                let choose = |pair: &[Reg]| s.vector(BLENDV.of(4), &[pair[0], pair[1], choice]);
                found = found.chunks(2).map(choose).collect();
            }
            found[0]
        })
    }
}
