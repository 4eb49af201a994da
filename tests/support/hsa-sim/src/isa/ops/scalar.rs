//! Scalar operations. A parameter named `old` is the destination's value.

use super::Type;
use super::integer::{add_with_carry, found, low_ones, sub_with_borrow};
use super::lane::Input;

#[derive(Debug)]
pub struct ScalarOp {
    pub code: u32,
    pub name: &'static str,
    pub sources: &'static [Type],
    /// `Type::Mask` for a comparison, whose only result is SCC.
    pub result: Type,
    pub compute: fn([u64; 2], &mut bool) -> u64,
}

/// Makes tables whose rows can use the condition code under the name given first.
macro_rules! scalar_ops {
    ($scc:ident; $($table:ident {
        $($code:literal $name:ident($($param:ident: $type:ty),*) -> $result:ty = $body:expr;)*
    })*) => {$(
        pub const $table: &[ScalarOp] = &[$(ScalarOp {
            code: $code,
            name: stringify!($name),
            sources: &[$(<$type>::TYPE),*],
            result: <$result>::TYPE,
            compute: |[$($param,)* ..], #[allow(unused_variables)] $scc| {
                $(let $param = $param as $type;)*
                let result: $result = $body;
                result as u64
            },
        }),*];
    )*};
}

/// Takes SCC from a result's flag.
fn flagged<T>(scc: &mut bool, (value, flag): (T, bool)) -> T {
    *scc = flag;
    value
}

/// Sets SCC when a result is not zero.
fn tested<T: Default + PartialEq>(scc: &mut bool, value: T) -> T {
    *scc = value != T::default();
    value
}

fn shift_add(a: u32, shift: u32, b: u32) -> (u32, bool) {
    let sum = (u64::from(a) << shift) + u64::from(b);
    (sum as u32, sum >> 32 != 0)
}

/// `value` is already shifted down. The field's width is in the high half of `control`.
fn field(value: i128, control: u32, signed: bool) -> i128 {
    let unused = 128 - (control >> 16 & 127);
    match unused {
        128 => 0,
        _ if signed => value << unused >> unused,
        _ => ((value as u128) << unused >> unused) as i128,
    }
}

scalar_ops! {
    scc;
    SOP2 {
        0 s_add_u32(a: u32, b: u32) -> u32 = flagged(scc, a.overflowing_add(b));
        1 s_sub_u32(a: u32, b: u32) -> u32 = flagged(scc, a.overflowing_sub(b));
        2 s_add_i32(a: i32, b: i32) -> i32 = flagged(scc, a.overflowing_add(b));
        3 s_sub_i32(a: i32, b: i32) -> i32 = flagged(scc, a.overflowing_sub(b));
        4 s_addc_u32(a: u32, b: u32) -> u32 = flagged(scc, add_with_carry(a, b, *scc));
        5 s_subb_u32(a: u32, b: u32) -> u32 = flagged(scc, sub_with_borrow(a, b, *scc));
        6 s_min_i32(a: i32, b: i32) -> i32 = flagged(scc, (a.min(b), a < b));
        7 s_min_u32(a: u32, b: u32) -> u32 = flagged(scc, (a.min(b), a < b));
        8 s_max_i32(a: i32, b: i32) -> i32 = flagged(scc, (a.max(b), a > b));
        9 s_max_u32(a: u32, b: u32) -> u32 = flagged(scc, (a.max(b), a > b));
        10 s_cselect_b32(a: u32, b: u32) -> u32 = if *scc { a } else { b };
        11 s_cselect_b64(a: u64, b: u64) -> u64 = if *scc { a } else { b };
        12 s_and_b32(a: u32, b: u32) -> u32 = tested(scc, a & b);
        13 s_and_b64(a: u64, b: u64) -> u64 = tested(scc, a & b);
        14 s_or_b32(a: u32, b: u32) -> u32 = tested(scc, a | b);
        15 s_or_b64(a: u64, b: u64) -> u64 = tested(scc, a | b);
        16 s_xor_b32(a: u32, b: u32) -> u32 = tested(scc, a ^ b);
        17 s_xor_b64(a: u64, b: u64) -> u64 = tested(scc, a ^ b);
        18 s_andn2_b32(a: u32, b: u32) -> u32 = tested(scc, a & !b);
        19 s_andn2_b64(a: u64, b: u64) -> u64 = tested(scc, a & !b);
        20 s_orn2_b32(a: u32, b: u32) -> u32 = tested(scc, a | !b);
        21 s_orn2_b64(a: u64, b: u64) -> u64 = tested(scc, a | !b);
        22 s_nand_b32(a: u32, b: u32) -> u32 = tested(scc, !(a & b));
        23 s_nand_b64(a: u64, b: u64) -> u64 = tested(scc, !(a & b));
        24 s_nor_b32(a: u32, b: u32) -> u32 = tested(scc, !(a | b));
        25 s_nor_b64(a: u64, b: u64) -> u64 = tested(scc, !(a | b));
        26 s_xnor_b32(a: u32, b: u32) -> u32 = tested(scc, !(a ^ b));
        27 s_xnor_b64(a: u64, b: u64) -> u64 = tested(scc, !(a ^ b));
        28 s_lshl_b32(a: u32, b: u32) -> u32 = tested(scc, a.wrapping_shl(b));
        29 s_lshl_b64(a: u64, b: u32) -> u64 = tested(scc, a.wrapping_shl(b));
        30 s_lshr_b32(a: u32, b: u32) -> u32 = tested(scc, a.wrapping_shr(b));
        31 s_lshr_b64(a: u64, b: u32) -> u64 = tested(scc, a.wrapping_shr(b));
        32 s_ashr_i32(a: i32, b: u32) -> i32 = tested(scc, a.wrapping_shr(b));
        33 s_ashr_i64(a: i64, b: u32) -> i64 = tested(scc, a.wrapping_shr(b));
        34 s_bfm_b32(a: u32, b: u32) -> u32 = low_ones(a).wrapping_shl(b);
        35 s_bfm_b64(a: u32, b: u32) -> u64 = (1u64.wrapping_shl(a) - 1).wrapping_shl(b);
        36 s_mul_i32(a: i32, b: i32) -> i32 = a.wrapping_mul(b);
        37 s_bfe_u32(a: u32, b: u32) -> u32 = tested(scc, field(a.wrapping_shr(b).into(), b, false) as u32);
        38 s_bfe_i32(a: i32, b: u32) -> i32 = tested(scc, field(a.wrapping_shr(b).into(), b, true) as i32);
        39 s_bfe_u64(a: u64, b: u32) -> u64 = tested(scc, field(a.wrapping_shr(b).into(), b, false) as u64);
        40 s_bfe_i64(a: i64, b: u32) -> i64 = tested(scc, field(a.wrapping_shr(b).into(), b, true) as i64);
        42 s_absdiff_i32(a: i32, b: i32) -> i32 = tested(scc, a.wrapping_sub(b).wrapping_abs());
        44 s_mul_hi_u32(a: u32, b: u32) -> u32 = ((u64::from(a) * u64::from(b)) >> 32) as u32;
        45 s_mul_hi_i32(a: i32, b: i32) -> i32 = ((i64::from(a) * i64::from(b)) >> 32) as i32;
        46 s_lshl1_add_u32(a: u32, b: u32) -> u32 = flagged(scc, shift_add(a, 1, b));
        47 s_lshl2_add_u32(a: u32, b: u32) -> u32 = flagged(scc, shift_add(a, 2, b));
        48 s_lshl3_add_u32(a: u32, b: u32) -> u32 = flagged(scc, shift_add(a, 3, b));
        49 s_lshl4_add_u32(a: u32, b: u32) -> u32 = flagged(scc, shift_add(a, 4, b));
        50 s_pack_ll_b32_b16(a: u32, b: u32) -> u32 = a & 0xffff | b << 16;
        51 s_pack_lh_b32_b16(a: u32, b: u32) -> u32 = a & 0xffff | b & !0xffff;
        52 s_pack_hh_b32_b16(a: u32, b: u32) -> u32 = a >> 16 | b & !0xffff;
    }
    SOP1 {
        0 s_mov_b32(a: u32) -> u32 = a;
        1 s_mov_b64(a: u64) -> u64 = a;
        2 s_cmov_b32(a: u32, old: u32) -> u32 = if *scc { a } else { old };
        3 s_cmov_b64(a: u64, old: u64) -> u64 = if *scc { a } else { old };
        4 s_not_b32(a: u32) -> u32 = tested(scc, !a);
        5 s_not_b64(a: u64) -> u64 = tested(scc, !a);
        8 s_brev_b32(a: u32) -> u32 = a.reverse_bits();
        9 s_brev_b64(a: u64) -> u64 = a.reverse_bits();
        10 s_bcnt0_i32_b32(a: u32) -> u32 = tested(scc, a.count_zeros());
        11 s_bcnt0_i32_b64(a: u64) -> u32 = tested(scc, a.count_zeros());
        12 s_bcnt1_i32_b32(a: u32) -> u32 = tested(scc, a.count_ones());
        13 s_bcnt1_i32_b64(a: u64) -> u32 = tested(scc, a.count_ones());
        14 s_ff0_i32_b32(a: u32) -> u32 = found(a.trailing_ones(), 32);
        15 s_ff0_i32_b64(a: u64) -> u32 = found(a.trailing_ones(), 64);
        16 s_ff1_i32_b32(a: u32) -> u32 = found(a.trailing_zeros(), 32);
        17 s_ff1_i32_b64(a: u64) -> u32 = found(a.trailing_zeros(), 64);
        18 s_flbit_i32_b32(a: u32) -> u32 = found(a.leading_zeros(), 32);
        19 s_flbit_i32_b64(a: u64) -> u32 = found(a.leading_zeros(), 64);
        20 s_flbit_i32(a: i32) -> u32 = found((a ^ a >> 31).leading_zeros(), 32);
        21 s_flbit_i32_i64(a: i64) -> u32 = found((a ^ a >> 63).leading_zeros(), 64);
        22 s_sext_i32_i8(a: u32) -> i32 = (a as i8).into();
        23 s_sext_i32_i16(a: u32) -> i32 = (a as i16).into();
        24 s_bitset0_b32(a: u32, old: u32) -> u32 = old & !1u32.wrapping_shl(a);
        25 s_bitset0_b64(a: u32, old: u64) -> u64 = old & !1u64.wrapping_shl(a);
        26 s_bitset1_b32(a: u32, old: u32) -> u32 = old | 1u32.wrapping_shl(a);
        27 s_bitset1_b64(a: u32, old: u64) -> u64 = old | 1u64.wrapping_shl(a);
        48 s_abs_i32(a: i32) -> i32 = tested(scc, a.wrapping_abs());
    }
    SOPC {
        0 s_cmp_eq_i32(a: i32, b: i32) -> bool = tested(scc, a == b);
        1 s_cmp_lg_i32(a: i32, b: i32) -> bool = tested(scc, a != b);
        2 s_cmp_gt_i32(a: i32, b: i32) -> bool = tested(scc, a > b);
        3 s_cmp_ge_i32(a: i32, b: i32) -> bool = tested(scc, a >= b);
        4 s_cmp_lt_i32(a: i32, b: i32) -> bool = tested(scc, a < b);
        5 s_cmp_le_i32(a: i32, b: i32) -> bool = tested(scc, a <= b);
        6 s_cmp_eq_u32(a: u32, b: u32) -> bool = tested(scc, a == b);
        7 s_cmp_lg_u32(a: u32, b: u32) -> bool = tested(scc, a != b);
        8 s_cmp_gt_u32(a: u32, b: u32) -> bool = tested(scc, a > b);
        9 s_cmp_ge_u32(a: u32, b: u32) -> bool = tested(scc, a >= b);
        10 s_cmp_lt_u32(a: u32, b: u32) -> bool = tested(scc, a < b);
        11 s_cmp_le_u32(a: u32, b: u32) -> bool = tested(scc, a <= b);
        12 s_bitcmp0_b32(a: u32, b: u32) -> bool = tested(scc, a.wrapping_shr(b) & 1 == 0);
        13 s_bitcmp1_b32(a: u32, b: u32) -> bool = tested(scc, a.wrapping_shr(b) & 1 == 1);
        14 s_bitcmp0_b64(a: u64, b: u32) -> bool = tested(scc, a.wrapping_shr(b) & 1 == 0);
        15 s_bitcmp1_b64(a: u64, b: u32) -> bool = tested(scc, a.wrapping_shr(b) & 1 == 1);
        18 s_cmp_eq_u64(a: u64, b: u64) -> bool = tested(scc, a == b);
        19 s_cmp_lg_u64(a: u64, b: u64) -> bool = tested(scc, a != b);
    }
    RDNA3 {
        53 s_pack_hl_b32_b16(a: u32, b: u32) -> u32 = a >> 16 | b << 16;
    }
    SOPK {
        0 s_movk_i32(a: u32) -> u32 = a;
        1 s_cmovk_i32(a: u32, old: u32) -> u32 = if *scc { a } else { old };
        14 s_addk_i32(a: i32, old: i32) -> i32 = flagged(scc, a.overflowing_add(old));
        15 s_mulk_i32(a: i32, old: i32) -> i32 = a.wrapping_mul(old);
    }
}

pub fn named(name: &str) -> Option<&'static ScalarOp> {
    [SOP2, SOP1, RDNA3]
        .into_iter()
        .flatten()
        .find(|op| op.name == name)
}

pub fn find(table: &'static [ScalarOp], code: u32) -> Option<&'static ScalarOp> {
    table.iter().find(|op| op.code == code)
}
