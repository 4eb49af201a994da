//! Subgroup operations by the hardware's instructions. A subgroup is a warp of NVIDIA's, or on AMD a wave of 32
//! lanes or half of one of 64.

use super::{ON_NVIDIA, Writer};
use crate::interface::emit;
use crate::{SUBGROUP_SIZE, Shuffle, Value};

const NVIDIA: &str = r#"#define SHFL(mode, x, n) ({ uint y; __asm volatile("shfl.sync." mode ".b32 %0, %1, %2, 31, -1;" : "=r"(y) : "r"((uint)(x)), "r"((uint)(n)) : "memory"); y; })
#define FROM_LANE(x, n) SHFL("idx", x, n)
#define FROM_XOR(x, n) SHFL("bfly", x, n)
#define SWIZZLE FROM_XOR
#define BALLOT(x) ({ uint y; __asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }" : "=r"(y) : "r"((uint)(x)) : "memory"); y; })"#;

/// A swizzle's pattern keeps five bits of the lane's number, and flips those from its bit 10 on. Only `uicmp`
/// serves both widths in old compilers.
const AMD: &str = "#define LANE __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))
#define FROM_LANE(x, n) __builtin_amdgcn_ds_bpermute(4 * ((LANE & 32) + (n)), x)
#define FROM_XOR(x, n) __builtin_amdgcn_ds_bpermute(4 * (LANE ^ (n)), x)
#define SWIZZLE(x, n) __builtin_amdgcn_ds_swizzle(x, (n) << 10 | 31)
#if __has_builtin(__builtin_amdgcn_uicmp)
#define BALLOT(x) (__builtin_amdgcn_uicmp(x, 0, 33) >> (LANE & 32))
#else
#define BALLOT(x) (__builtin_amdgcn_ballot_w64(x) >> (LANE & 32))
#endif";

impl Writer<'_> {
    pub(super) fn define_exchanges(&mut self) {
        emit!(self, "{ON_NVIDIA}\n{NVIDIA}\n#else\n{AMD}\n#endif");
    }

    pub(super) fn shuffle(&mut self, result: Value, kind: Shuffle, value: Value, n: Value) {
        let flipped = self
            .kernel
            .constant(n)
            .filter(|&n| n < SUBGROUP_SIZE.into());
        let [value, n] = [value, n].map(|value| self.value(value));
        let call = match (kind, flipped) {
            (Shuffle::Xor, Some(bits)) => format!("SWIZZLE({value}, {bits})"),
            (Shuffle::Xor, None) => format!("FROM_XOR({value}, {n})"),
            (Shuffle::Index, _) => format!("FROM_LANE({value}, {n})"),
            (Shuffle::Up | Shuffle::Down, _) => unreachable!("{kind:?} was lowered"),
        };
        self.define(result, &call);
    }

    pub(super) fn ballot(&mut self, result: Value, condition: Value) {
        self.define(result, &format!("BALLOT({})", self.value(condition)));
    }
}
