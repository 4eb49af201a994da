//! Subgroup operations by the instructions of AMD's waves. A subgroup is a wave of 32 lanes, or half of one of 64.

use super::Writer;
use crate::{SUBGROUP_SIZE, Shuffle, Value};

/// Only `uicmp` serves both widths in old compilers.
pub(super) const MACROS: &str =
    "#define LANE __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))
#if __has_builtin(__builtin_amdgcn_uicmp)
#define BALLOT(x) __builtin_amdgcn_uicmp(x, 0, 33)
#else
#define BALLOT(x) __builtin_amdgcn_ballot_w64(x)
#endif";

impl Writer<'_> {
    pub(super) fn shuffle(&mut self, result: Value, kind: Shuffle, value: Value, n: Value) {
        let flipped = self
            .kernel
            .constant(n)
            .filter(|&n| n < SUBGROUP_SIZE.into());
        let [value, n] = [value, n].map(|value| self.value(value));
        let call = match (kind, flipped) {
            // The pattern keeps five bits of the lane's number, and flips those from its bit 10 on.
            (Shuffle::Xor, Some(bits)) => format!("ds_swizzle({value}, {:#x})", bits << 10 | 31),
            (Shuffle::Xor, None) => format!("ds_bpermute(4 * (LANE ^ {n}), {value})"),
            (Shuffle::Index, _) => format!("ds_bpermute(4 * ((LANE & 32) + {n}), {value})"),
            (Shuffle::Up | Shuffle::Down, _) => unreachable!("{kind:?} was lowered"),
        };
        self.define(result, &format!("__builtin_amdgcn_{call}"));
    }

    pub(super) fn ballot(&mut self, result: Value, condition: Value) {
        self.define(
            result,
            &format!("BALLOT({}) >> (LANE & 32)", self.value(condition)),
        );
    }
}
