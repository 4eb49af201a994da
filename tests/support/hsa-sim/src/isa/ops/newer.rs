//! The vector operations that later processors add to Vega's, or put in the place of its own.

use super::half;
use super::lane::Half;
use super::math::{max, min};

fn dot_halves(a: u32, b: u32, c: f32) -> f32 {
    let product = |at: u32| half::to_f64((a >> at) as u16) * half::to_f64((b >> at) as u16);
    (product(0) + product(16) + f64::from(c)) as f32
}

/// The sum of the products of the bytes of `a` and `b`, which are signed if bits 0 and 1 of `signs` say so.
fn dot_bytes(a: u32, b: u32, signs: u32) -> i32 {
    let bytes = |word: u32, sign: u32| {
        let is_signed = signs & sign != 0;
        (word.to_le_bytes()).map(|byte| {
            if is_signed {
                (byte as i8).into()
            } else {
                i32::from(byte)
            }
        })
    };
    let products = bytes(a, 1).into_iter().zip(bytes(b, 2));
    products.map(|(a, b)| a * b).sum()
}

vector_ops! {
    CDNA2:
    0x104 v_fmac_f64(a: f64, b: f64, old: f64) -> f64 = a.mul_add(b, old);
    0x137 v_dot2c_f32_f16(a: u32, b: u32, old: f32) -> f32 = dot_halves(a, b, old);
    0x139 v_dot4c_i32_i8(a: u32, b: u32, old: i32) -> i32 = old.wrapping_add(dot_bytes(a, b, 3));
    0x13b v_fmac_f32(a: f32, b: f32, old: f32) -> f32 = a.mul_add(b, old);
    0x13d v_xnor_b32(a: u32, b: u32) -> u32 = !(a ^ b);
    0x3a0 v_fma_mix_f32(a: f32, b: f32, c: f32) -> f32 = a.mul_add(b, c);
    0x3a1 v_fma_mixlo_f16(a: f32, b: f32, c: f32) -> Half = a.mul_add(b, c).into();
    0x3a2 v_fma_mixhi_f16(a: f32, b: f32, c: f32) -> Half = a.mul_add(b, c).into();
    0x3a3 v_dot2_f32_f16(a: u32, b: u32, c: f32) -> f32 = dot_halves(a, b, c);
    0x3a8 v_dot4_i32_i8(a: u32, b: u32, c: i32) -> i32 = c.wrapping_add(dot_bytes(a, b, 3));
    0x3a9 v_dot4_u32_u8(a: u32, b: u32, c: i32) -> i32 = c.wrapping_add(dot_bytes(a, b, 0));
}

vector_ops! {
    CDNA3:
    0x117 v_fmamk_f32(a: f32, b: f32, literal: f32) -> f32 = a.mul_add(literal, b);
    0x118 v_fmaak_f32(a: f32, b: f32, literal: f32) -> f32 = a.mul_add(b, literal);
    0x178 v_mov_b64(a: u64) -> u64 = a;
    0x208 v_lshl_add_u64(a: u64, b: u32, c: u64) -> u64 = (a << (b & 7)).wrapping_add(c);
}

// These have no number in Vega's encodings.
vector_ops! {
    RDNA3:
    0 v_mov_b16(a: u16) -> u16 = a;
    0 v_not_b16(a: u16) -> u16 = !a;
    0 v_and_b16(a: u16, b: u16) -> u16 = a & b;
    0 v_or_b16(a: u16, b: u16) -> u16 = a | b;
    0 v_xor_b16(a: u16, b: u16) -> u16 = a ^ b;
    0 v_cndmask_b16(a: u16, b: u16, second: bool) -> u16 = if second { b } else { a };
    0 v_cvt_i32_i16(a: i16) -> i32 = a.into();
    0 v_cvt_u32_u16(a: u16) -> u32 = a.into();
    0 v_xor3_b32(a: u32, b: u32, c: u32) -> u32 = a ^ b ^ c;
    0 v_fmac_f16(a: Half, b: Half, old: Half) -> Half = a.mul_add(b, old);
    0 v_fmamk_f16(a: Half, b: Half, literal: Half) -> Half = a.mul_add(literal, b);
    0 v_fmaak_f16(a: Half, b: Half, literal: Half) -> Half = a.mul_add(b, literal);
    0 v_maxmin_f16(a: Half, b: Half, c: Half) -> Half = min(max(a, b), c);
    0 v_minmax_f16(a: Half, b: Half, c: Half) -> Half = max(min(a, b), c);
    0 v_maxmin_f32(a: f32, b: f32, c: f32) -> f32 = min(max(a.into(), b.into()), c.into()) as f32;
    0 v_minmax_f32(a: f32, b: f32, c: f32) -> f32 = max(min(a.into(), b.into()), c.into()) as f32;
    0 v_maxmin_u32(a: u32, b: u32, c: u32) -> u32 = a.max(b).min(c);
    0 v_minmax_u32(a: u32, b: u32, c: u32) -> u32 = a.min(b).max(c);
    0 v_maxmin_i32(a: i32, b: i32, c: i32) -> i32 = a.max(b).min(c);
    0 v_minmax_i32(a: i32, b: i32, c: i32) -> i32 = a.min(b).max(c);
    0 v_dot4_i32_iu8(a: u32, b: u32, c: i32, signs: u32) -> i32 = c.wrapping_add(dot_bytes(a, b, signs));
}
