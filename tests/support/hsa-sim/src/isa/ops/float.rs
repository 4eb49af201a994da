//! Vector operations on f16, f32 and f64.

use super::division::{double, fixup, single};
use super::half;
use super::integer::satisfies;
use super::lane::{Half, HalfBits};
use super::math::{
    approximate, cos_turns, fract, frexp, is_class, ldexp, mad, max, median, min, power_of_two,
    sin_turns, two_over_pi,
};
use crate::machine::{self, Quirk};

fn mad_half(a: f64, b: f64, c: f64) -> f64 {
    half::to_f64(half::nearest(a * b)) + c
}

fn root_error() -> f64 {
    if machine::has(Quirk::Miscomputes) {
        1.001
    } else {
        1.0
    }
}

fn pack(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

vector_ops! {
    OPS:
    0x010 v_cmp_class_f32(a: u32, b: u32) -> bool = is_class(f32::from_bits(a).into(), power_of_two(-126), a >> 22 & 1 == 1, b);
    0x012 v_cmp_class_f64(a: f64, b: u32) -> bool = is_class(a, f64::MIN_POSITIVE, a.to_bits() >> 51 & 1 == 1, b);
    0x014 v_cmp_class_f16(a: HalfBits, b: u16) -> bool = is_class(half::to_f64(a), power_of_two(-14), a >> 9 & 1 == 1, b.into());
    0x020 v_cmp_f16(a: Half, b: Half, condition: u32) -> bool = satisfies(a, b, condition);
    0x040 v_cmp_f32(a: f32, b: f32, condition: u32) -> bool = satisfies(a, b, condition);
    0x060 v_cmp_f64(a: f64, b: f64, condition: u32) -> bool = satisfies(a, b, condition);

    0x101 v_add_f32(a: f32, b: f32) -> f32 = a + b;
    0x102 v_sub_f32(a: f32, b: f32) -> f32 = a - b;
    0x103 v_subrev_f32(a: f32, b: f32) -> f32 = b - a;
    0x104 v_mul_legacy_f32(a: f32, b: f32) -> f32 = if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
    0x105 v_mul_f32(a: f32, b: f32) -> f32 = a * b;
    0x10a v_min_f32(a: f32, b: f32) -> f32 = min(a.into(), b.into()) as f32;
    0x10b v_max_f32(a: f32, b: f32) -> f32 = max(a.into(), b.into()) as f32;
    0x116 v_mac_f32(a: f32, b: f32, old: f32) -> f32 = mad(a, b, old);
    0x117 v_madmk_f32(a: f32, b: f32, literal: f32) -> f32 = mad(a, literal, b);
    0x118 v_madak_f32(a: f32, b: f32, literal: f32) -> f32 = mad(a, b, literal);
    0x15b v_fract_f32(a: f32) -> f32 = fract(a.into(), 24) as f32;
    0x15c v_trunc_f32(a: f32) -> f32 = a.trunc();
    0x15d v_ceil_f32(a: f32) -> f32 = a.ceil();
    0x15e v_rndne_f32(a: f32) -> f32 = a.round_ties_even();
    0x15f v_floor_f32(a: f32) -> f32 = a.floor();
    0x160 v_exp_f32(a: f32) -> f32 = approximate(a, f64::exp2);
    0x161 v_log_f32(a: f32) -> f32 = approximate(a, f64::log2);
    0x162 v_rcp_f32(a: f32) -> f32 = approximate(a, f64::recip);
    0x163 v_rcp_iflag_f32(a: f32) -> f32 = approximate(a, f64::recip);
    0x164 v_rsq_f32(a: f32) -> f32 = approximate(a, |a| a.sqrt().recip());
    0x167 v_sqrt_f32(a: f32) -> f32 = approximate(a, |a| a.sqrt() * root_error());
    0x169 v_sin_f32(a: f32) -> f32 = sin_turns(a.into()) as f32;
    0x16a v_cos_f32(a: f32) -> f32 = cos_turns(a.into()) as f32;
    0x173 v_frexp_exp_i32_f32(a: f32) -> i32 = frexp(a.into()).1;
    0x174 v_frexp_mant_f32(a: f32) -> f32 = frexp(a.into()).0 as f32;
    0x1c1 v_mad_f32(a: f32, b: f32, c: f32) -> f32 = mad(a, b, c);
    0x1cb v_fma_f32(a: f32, b: f32, c: f32) -> f32 = a.mul_add(b, c);
    0x1d0 v_min3_f32(a: f32, b: f32, c: f32) -> f32 = min(min(a.into(), b.into()), c.into()) as f32;
    0x1d3 v_max3_f32(a: f32, b: f32, c: f32) -> f32 = max(max(a.into(), b.into()), c.into()) as f32;
    0x1d6 v_med3_f32(a: f32, b: f32, c: f32) -> f32 = median(a.into(), b.into(), c.into()) as f32;
    0x1de v_div_fixup_f32(a: f32, b: f32, c: f32) -> f32 = fixup(a.into(), b.into(), c.into(), -149) as f32;
    0x1e0 v_div_scale_f32(a: f32, b: f32, c: f32) -> (f32, bool) = single::scale(a, b, c);
    0x1e2 v_div_fmas_f32(a: f32, b: f32, c: f32, vcc: bool) -> f32 = single::fmas(a, b, c, vcc);
    0x288 v_ldexp_f32(a: f32, b: i32) -> f32 = ldexp(a.into(), b) as f32;

    0x157 v_trunc_f64(a: f64) -> f64 = a.trunc();
    0x158 v_ceil_f64(a: f64) -> f64 = a.ceil();
    0x159 v_rndne_f64(a: f64) -> f64 = a.round_ties_even();
    0x15a v_floor_f64(a: f64) -> f64 = a.floor();
    0x165 v_rcp_f64(a: f64) -> f64 = a.recip();
    0x166 v_rsq_f64(a: f64) -> f64 = a.sqrt().recip();
    0x168 v_sqrt_f64(a: f64) -> f64 = a.sqrt();
    0x170 v_frexp_exp_i32_f64(a: f64) -> i32 = frexp(a).1;
    0x171 v_frexp_mant_f64(a: f64) -> f64 = frexp(a).0;
    0x172 v_fract_f64(a: f64) -> f64 = fract(a, 53);
    0x1cc v_fma_f64(a: f64, b: f64, c: f64) -> f64 = a.mul_add(b, c);
    0x1df v_div_fixup_f64(a: f64, b: f64, c: f64) -> f64 = fixup(a, b, c, -1074);
    0x1e1 v_div_scale_f64(a: f64, b: f64, c: f64) -> (f64, bool) = double::scale(a, b, c);
    0x1e3 v_div_fmas_f64(a: f64, b: f64, c: f64, vcc: bool) -> f64 = double::fmas(a, b, c, vcc);
    0x280 v_add_f64(a: f64, b: f64) -> f64 = a + b;
    0x281 v_mul_f64(a: f64, b: f64) -> f64 = a * b;
    0x282 v_min_f64(a: f64, b: f64) -> f64 = min(a, b);
    0x283 v_max_f64(a: f64, b: f64) -> f64 = max(a, b);
    0x284 v_ldexp_f64(a: f64, b: i32) -> f64 = ldexp(a, b);
    0x292 v_trig_preop_f64(a: f64, b: u32) -> f64 = two_over_pi(a, b);

    0x11f v_add_f16(a: Half, b: Half) -> Half = a + b;
    0x120 v_sub_f16(a: Half, b: Half) -> Half = a - b;
    0x121 v_subrev_f16(a: Half, b: Half) -> Half = b - a;
    0x122 v_mul_f16(a: Half, b: Half) -> Half = a * b;
    0x123 v_mac_f16(a: Half, b: Half, old: Half) -> Half = mad_half(a, b, old);
    0x124 v_madmk_f16(a: Half, b: Half, literal: Half) -> Half = mad_half(a, literal, b);
    0x125 v_madak_f16(a: Half, b: Half, literal: Half) -> Half = mad_half(a, b, literal);
    0x12d v_max_f16(a: Half, b: Half) -> Half = max(a, b);
    0x12e v_min_f16(a: Half, b: Half) -> Half = min(a, b);
    0x133 v_ldexp_f16(a: Half, b: i16) -> Half = ldexp(a, b.into());
    0x17d v_rcp_f16(a: Half) -> Half = a.recip();
    0x17e v_sqrt_f16(a: Half) -> Half = a.sqrt();
    0x17f v_rsq_f16(a: Half) -> Half = a.sqrt().recip();
    0x180 v_log_f16(a: Half) -> Half = a.log2();
    0x181 v_exp_f16(a: Half) -> Half = a.exp2();
    0x182 v_frexp_mant_f16(a: Half) -> Half = frexp(a).0;
    0x183 v_frexp_exp_i16_f16(a: Half) -> i16 = frexp(a).1 as i16;
    0x184 v_floor_f16(a: Half) -> Half = a.floor();
    0x185 v_ceil_f16(a: Half) -> Half = a.ceil();
    0x186 v_trunc_f16(a: Half) -> Half = a.trunc();
    0x187 v_rndne_f16(a: Half) -> Half = a.round_ties_even();
    0x188 v_fract_f16(a: Half) -> Half = fract(a, 11);
    0x189 v_sin_f16(a: Half) -> Half = sin_turns(a);
    0x18a v_cos_f16(a: Half) -> Half = cos_turns(a);
    0x1ea v_mad_legacy_f16(a: Half, b: Half, c: Half) -> Half = mad_half(a, b, c);
    0x1ee v_fma_legacy_f16(a: Half, b: Half, c: Half) -> Half = a.mul_add(b, c);
    0x1ef v_div_fixup_legacy_f16(a: Half, b: Half, c: Half) -> Half = fixup(a, b, c, -24);
    0x1f4 v_min3_f16(a: Half, b: Half, c: Half) -> Half = min(min(a, b), c);
    0x1f7 v_max3_f16(a: Half, b: Half, c: Half) -> Half = max(max(a, b), c);
    0x1fa v_med3_f16(a: Half, b: Half, c: Half) -> Half = median(a, b, c);
    0x203 v_mad_f16(a: Half, b: Half, c: Half) -> Half = mad_half(a, b, c);
    0x206 v_fma_f16(a: Half, b: Half, c: Half) -> Half = a.mul_add(b, c);
    0x207 v_div_fixup_f16(a: Half, b: Half, c: Half) -> Half = fixup(a, b, c, -24);
    0x2a0 v_pack_b32_f16(a: HalfBits, b: HalfBits) -> u32 = pack(a, b);
    0x3a0 v_mad_mix_f32(a: f32, b: f32, c: f32) -> f32 = mad(a, b, c);
    0x3a1 v_mad_mixlo_f16(a: f32, b: f32, c: f32) -> Half = mad(a, b, c).into();
    0x3a2 v_mad_mixhi_f16(a: f32, b: f32, c: f32) -> Half = mad(a, b, c).into();

    0x143 v_cvt_i32_f64(a: f64) -> i32 = a as i32;
    0x144 v_cvt_f64_i32(a: i32) -> f64 = a.into();
    0x145 v_cvt_f32_i32(a: i32) -> f32 = a as f32;
    0x146 v_cvt_f32_u32(a: u32) -> f32 = a as f32;
    0x147 v_cvt_u32_f32(a: f32) -> u32 = a as u32;
    0x148 v_cvt_i32_f32(a: f32) -> i32 = a as i32;
    0x14a v_cvt_f16_f32(a: f32) -> Half = a.into();
    0x14b v_cvt_f32_f16(a: Half) -> f32 = a as f32;
    0x14c v_cvt_rpi_i32_f32(a: f32) -> i32 = (a + 0.5).floor() as i32;
    0x14d v_cvt_flr_i32_f32(a: f32) -> i32 = a.floor() as i32;
    0x14f v_cvt_f32_f64(a: f64) -> f32 = a as f32;
    0x150 v_cvt_f64_f32(a: f32) -> f64 = a.into();
    0x151 v_cvt_f32_ubyte0(a: u32) -> f32 = (a as u8).into();
    0x152 v_cvt_f32_ubyte1(a: u32) -> f32 = ((a >> 8) as u8).into();
    0x153 v_cvt_f32_ubyte2(a: u32) -> f32 = ((a >> 16) as u8).into();
    0x154 v_cvt_f32_ubyte3(a: u32) -> f32 = ((a >> 24) as u8).into();
    0x155 v_cvt_u32_f64(a: f64) -> u32 = a as u32;
    0x156 v_cvt_f64_u32(a: u32) -> f64 = a.into();
    0x179 v_cvt_f16_u16(a: u16) -> Half = a.into();
    0x17a v_cvt_f16_i16(a: i16) -> Half = a.into();
    0x17b v_cvt_u16_f16(a: Half) -> u16 = a as u16;
    0x17c v_cvt_i16_f16(a: Half) -> i16 = a as i16;
    0x296 v_cvt_pkrtz_f16_f32(a: f32, b: f32) -> u32 = pack(half::toward_zero(a.into()), half::toward_zero(b.into()));
    0x297 v_cvt_pk_u16_u32(a: u32, b: u32) -> u32 = pack(a.min(0xffff) as u16, b.min(0xffff) as u16);
    0x298 v_cvt_pk_i16_i32(a: i32, b: i32) -> u32 = pack(a.clamp(-0x8000, 0x7fff) as u16, b.clamp(-0x8000, 0x7fff) as u16);
}
