//! Vector operations on integers.

use crate::join;

/// The bits of a comparison's opcode choose among less, equal, greater and unordered.
#[inline(always)]
pub fn satisfies<T: PartialOrd>(a: T, b: T, condition: u32) -> bool {
    let relation = u32::from(a < b) | u32::from(a == b) << 1 | u32::from(a > b) << 2;
    (relation | u32::from(relation == 0) << 3) & condition != 0
}

pub fn add_with_carry(a: u32, b: u32, carry: bool) -> (u32, bool) {
    let sum = u64::from(a) + u64::from(b) + u64::from(carry);
    (sum as u32, sum >> 32 != 0)
}

pub fn sub_with_borrow(a: u32, b: u32, borrow: bool) -> (u32, bool) {
    let difference = i64::from(a) - i64::from(b) - i64::from(borrow);
    (difference as u32, difference < 0)
}

/// A count of zeros, or -1 if that is all `width` bits.
pub fn found(zeros: u32, width: u32) -> u32 {
    if zeros == width { !0 } else { zeros }
}

pub fn low_ones(count: u32) -> u32 {
    (1 << (count & 31)) - 1
}

fn mul_u24(a: u32, b: u32) -> u64 {
    u64::from(a & 0xff_ffff) * u64::from(b & 0xff_ffff)
}

fn mul_i24(a: i32, b: i32) -> i64 {
    i64::from(a << 8 >> 8) * i64::from(b << 8 >> 8)
}

fn signed_field(value: i32, at: u32, width: u32) -> i32 {
    let unused = 32 - (width & 31);
    if unused == 32 {
        0
    } else {
        value >> (at & 31) << unused >> unused
    }
}

fn median<T: Ord + Copy>(a: T, b: T, c: T) -> T {
    c.clamp(a.min(b), a.max(b))
}

fn mad_i16_clamped(a: i16, b: i16, c: i16) -> i16 {
    (i32::from(a) * i32::from(b) + i32::from(c)).clamp(-0x8000, 0x7fff) as i16
}

/// Each byte of `selectors` picks a byte of `data`, the sign of one of its halves, or a constant.
fn permute(data: u64, selectors: u32) -> u32 {
    u32::from_le_bytes(selectors.to_le_bytes().map(|selector| match selector {
        0..8 => (data >> (8 * selector)) as u8,
        8..12 => ((data >> (16 * (selector - 8) + 8)) as i8 >> 7) as u8,
        12 => 0,
        _ => 0xff,
    }))
}

vector_ops! {
    OPS:
    0x0a0 v_cmp_i16(a: i16, b: i16, condition: u32) -> bool = satisfies(a, b, condition);
    0x0a8 v_cmp_u16(a: u16, b: u16, condition: u32) -> bool = satisfies(a, b, condition);
    0x0c0 v_cmp_i32(a: i32, b: i32, condition: u32) -> bool = satisfies(a, b, condition);
    0x0c8 v_cmp_u32(a: u32, b: u32, condition: u32) -> bool = satisfies(a, b, condition);
    0x0e0 v_cmp_i64(a: i64, b: i64, condition: u32) -> bool = satisfies(a, b, condition);
    0x0e8 v_cmp_u64(a: u64, b: u64, condition: u32) -> bool = satisfies(a, b, condition);

    0x100 v_cndmask_b32(a: u32, b: u32, second: bool) -> u32 = if second { b } else { a };
    0x141 v_mov_b32(a: u32) -> u32 = a;

    0x110 v_lshrrev_b32(a: u32, b: u32) -> u32 = b.wrapping_shr(a);
    0x111 v_ashrrev_i32(a: u32, b: i32) -> i32 = b.wrapping_shr(a);
    0x112 v_lshlrev_b32(a: u32, b: u32) -> u32 = b.wrapping_shl(a);
    0x113 v_and_b32(a: u32, b: u32) -> u32 = a & b;
    0x114 v_or_b32(a: u32, b: u32) -> u32 = a | b;
    0x115 v_xor_b32(a: u32, b: u32) -> u32 = a ^ b;
    0x16b v_not_b32(a: u32) -> u32 = !a;
    0x16c v_bfrev_b32(a: u32) -> u32 = a.reverse_bits();
    0x16d v_ffbh_u32(a: u32) -> u32 = found(a.leading_zeros(), 32);
    0x16e v_ffbl_b32(a: u32) -> u32 = found(a.trailing_zeros(), 32);
    0x16f v_ffbh_i32(a: i32) -> u32 = found((a ^ a >> 31).leading_zeros(), 32);
    0x1c8 v_bfe_u32(a: u32, b: u32, c: u32) -> u32 = a.wrapping_shr(b) & low_ones(c);
    0x1c9 v_bfe_i32(a: i32, b: u32, c: u32) -> i32 = signed_field(a, b, c);
    0x1ca v_bfi_b32(a: u32, b: u32, c: u32) -> u32 = a & b | !a & c;
    0x1ce v_alignbit_b32(a: u32, b: u32, c: u32) -> u32 = (join(b, a) >> (c & 31)) as u32;
    0x1cf v_alignbyte_b32(a: u32, b: u32, c: u32) -> u32 = (join(b, a) >> (8 * (c & 3))) as u32;
    0x1ed v_perm_b32(a: u32, b: u32, c: u32) -> u32 = permute(join(b, a), c);
    0x200 v_lshl_or_b32(a: u32, b: u32, c: u32) -> u32 = a.wrapping_shl(b) | c;
    0x201 v_and_or_b32(a: u32, b: u32, c: u32) -> u32 = a & b | c;
    0x202 v_or3_b32(a: u32, b: u32, c: u32) -> u32 = a | b | c;
    0x28b v_bcnt_u32_b32(a: u32, b: u32) -> u32 = b.wrapping_add(a.count_ones());
    0x28c v_mbcnt_lo_u32_b32(a: u32, b: u32, own: u32) -> u32 = b.wrapping_add((join(a, 0) & !(!0 << own)).count_ones());
    0x28d v_mbcnt_hi_u32_b32(a: u32, b: u32, own: u32) -> u32 = b.wrapping_add((join(0, a) & !(!0 << own)).count_ones());
    0x28f v_lshlrev_b64(a: u32, b: u64) -> u64 = b.wrapping_shl(a);
    0x290 v_lshrrev_b64(a: u32, b: u64) -> u64 = b.wrapping_shr(a);
    0x291 v_ashrrev_i64(a: u32, b: i64) -> i64 = b.wrapping_shr(a);
    0x293 v_bfm_b32(a: u32, b: u32) -> u32 = low_ones(a).wrapping_shl(b);

    0x119 v_add_co_u32(a: u32, b: u32) -> (u32, bool) = a.overflowing_add(b), clamped (a.saturating_add(b), a > !b);
    0x11a v_sub_co_u32(a: u32, b: u32) -> (u32, bool) = a.overflowing_sub(b), clamped (a.saturating_sub(b), a < b);
    0x11b v_subrev_co_u32(a: u32, b: u32) -> (u32, bool) = b.overflowing_sub(a), clamped (b.saturating_sub(a), b < a);
    0x11c v_addc_co_u32(a: u32, b: u32, carry: bool) -> (u32, bool) = add_with_carry(a, b, carry);
    0x11d v_subb_co_u32(a: u32, b: u32, borrow: bool) -> (u32, bool) = sub_with_borrow(a, b, borrow);
    0x11e v_subbrev_co_u32(a: u32, b: u32, borrow: bool) -> (u32, bool) = sub_with_borrow(b, a, borrow);
    0x134 v_add_u32(a: u32, b: u32) -> u32 = a.wrapping_add(b), clamped a.saturating_add(b);
    0x135 v_sub_u32(a: u32, b: u32) -> u32 = a.wrapping_sub(b), clamped a.saturating_sub(b);
    0x136 v_subrev_u32(a: u32, b: u32) -> u32 = b.wrapping_sub(a), clamped b.saturating_sub(a);
    0x29c v_add_i32(a: i32, b: i32) -> i32 = a.wrapping_add(b), clamped a.saturating_add(b);
    0x29d v_sub_i32(a: i32, b: i32) -> i32 = a.wrapping_sub(b), clamped a.saturating_sub(b);
    0x1dc v_sad_u32(a: u32, b: u32, c: u32) -> u32 = a.abs_diff(b).wrapping_add(c);
    0x1f3 v_xad_u32(a: u32, b: u32, c: u32) -> u32 = (a ^ b).wrapping_add(c);
    0x1fd v_lshl_add_u32(a: u32, b: u32, c: u32) -> u32 = a.wrapping_shl(b).wrapping_add(c);
    0x1fe v_add_lshl_u32(a: u32, b: u32, c: u32) -> u32 = a.wrapping_add(b).wrapping_shl(c);
    0x1ff v_add3_u32(a: u32, b: u32, c: u32) -> u32 = a.wrapping_add(b).wrapping_add(c);

    0x106 v_mul_i32_i24(a: i32, b: i32) -> i32 = mul_i24(a, b) as i32;
    0x107 v_mul_hi_i32_i24(a: i32, b: i32) -> i32 = (mul_i24(a, b) >> 32) as i32;
    0x108 v_mul_u32_u24(a: u32, b: u32) -> u32 = mul_u24(a, b) as u32;
    0x109 v_mul_hi_u32_u24(a: u32, b: u32) -> u32 = (mul_u24(a, b) >> 32) as u32;
    0x1c2 v_mad_i32_i24(a: i32, b: i32, c: i32) -> i32 = c.wrapping_add(mul_i24(a, b) as i32);
    0x1c3 v_mad_u32_u24(a: u32, b: u32, c: u32) -> u32 = c.wrapping_add(mul_u24(a, b) as u32);
    0x1e8 v_mad_u64_u32(a: u32, b: u32, c: u64) -> (u64, bool) = c.overflowing_add(u64::from(a) * u64::from(b));
    0x1e9 v_mad_i64_i32(a: i32, b: i32, c: i64) -> (i64, bool) = c.overflowing_add(i64::from(a) * i64::from(b));
    0x1f1 v_mad_u32_u16(a: u16, b: u16, c: u32) -> u32 = c.wrapping_add(u32::from(a) * u32::from(b));
    0x1f2 v_mad_i32_i16(a: i16, b: i16, c: i32) -> i32 = c.wrapping_add(i32::from(a) * i32::from(b));
    0x285 v_mul_lo_u32(a: u32, b: u32) -> u32 = a.wrapping_mul(b);
    0x286 v_mul_hi_u32(a: u32, b: u32) -> u32 = ((u64::from(a) * u64::from(b)) >> 32) as u32;
    0x287 v_mul_hi_i32(a: i32, b: i32) -> i32 = ((i64::from(a) * i64::from(b)) >> 32) as i32;

    0x10c v_min_i32(a: i32, b: i32) -> i32 = a.min(b);
    0x10d v_max_i32(a: i32, b: i32) -> i32 = a.max(b);
    0x10e v_min_u32(a: u32, b: u32) -> u32 = a.min(b);
    0x10f v_max_u32(a: u32, b: u32) -> u32 = a.max(b);
    0x1d1 v_min3_i32(a: i32, b: i32, c: i32) -> i32 = a.min(b).min(c);
    0x1d2 v_min3_u32(a: u32, b: u32, c: u32) -> u32 = a.min(b).min(c);
    0x1d4 v_max3_i32(a: i32, b: i32, c: i32) -> i32 = a.max(b).max(c);
    0x1d5 v_max3_u32(a: u32, b: u32, c: u32) -> u32 = a.max(b).max(c);
    0x1d7 v_med3_i32(a: i32, b: i32, c: i32) -> i32 = median(a, b, c);
    0x1d8 v_med3_u32(a: u32, b: u32, c: u32) -> u32 = median(a, b, c);

    0x126 v_add_u16(a: u16, b: u16) -> u16 = a.wrapping_add(b), clamped a.saturating_add(b);
    0x127 v_sub_u16(a: u16, b: u16) -> u16 = a.wrapping_sub(b), clamped a.saturating_sub(b);
    0x128 v_subrev_u16(a: u16, b: u16) -> u16 = b.wrapping_sub(a), clamped b.saturating_sub(a);
    0x129 v_mul_lo_u16(a: u16, b: u16) -> u16 = a.wrapping_mul(b);
    0x12a v_lshlrev_b16(a: u16, b: u16) -> u16 = b.wrapping_shl(a.into());
    0x12b v_lshrrev_b16(a: u16, b: u16) -> u16 = b.wrapping_shr(a.into());
    0x12c v_ashrrev_i16(a: u16, b: i16) -> i16 = b.wrapping_shr(a.into());
    0x12f v_max_u16(a: u16, b: u16) -> u16 = a.max(b);
    0x130 v_max_i16(a: i16, b: i16) -> i16 = a.max(b);
    0x131 v_min_u16(a: u16, b: u16) -> u16 = a.min(b);
    0x132 v_min_i16(a: i16, b: i16) -> i16 = a.min(b);
    0x18f v_sat_pk_u8_i16(a: i32) -> u16 = ((a >> 16).clamp(0, 255) << 8 | (a << 16 >> 16).clamp(0, 255)) as u16;
    0x1eb v_mad_legacy_u16(a: u16, b: u16, c: u16) -> u16 = a.wrapping_mul(b).wrapping_add(c);
    0x1ec v_mad_legacy_i16(a: i16, b: i16, c: i16) -> i16 = a.wrapping_mul(b).wrapping_add(c);
    0x1f5 v_min3_i16(a: i16, b: i16, c: i16) -> i16 = a.min(b).min(c);
    0x1f6 v_min3_u16(a: u16, b: u16, c: u16) -> u16 = a.min(b).min(c);
    0x1f8 v_max3_i16(a: i16, b: i16, c: i16) -> i16 = a.max(b).max(c);
    0x1f9 v_max3_u16(a: u16, b: u16, c: u16) -> u16 = a.max(b).max(c);
    0x1fb v_med3_i16(a: i16, b: i16, c: i16) -> i16 = median(a, b, c);
    0x1fc v_med3_u16(a: u16, b: u16, c: u16) -> u16 = median(a, b, c);
    0x204 v_mad_u16(a: u16, b: u16, c: u16) -> u16 = a.wrapping_mul(b).wrapping_add(c), clamped a.saturating_mul(b).saturating_add(c);
    0x205 v_mad_i16(a: i16, b: i16, c: i16) -> i16 = a.wrapping_mul(b).wrapping_add(c), clamped mad_i16_clamped(a, b, c);
    0x29e v_add_i16(a: i16, b: i16) -> i16 = a.wrapping_add(b), clamped a.saturating_add(b);
    0x29f v_sub_i16(a: i16, b: i16) -> i16 = a.wrapping_sub(b), clamped a.saturating_sub(b);
}
