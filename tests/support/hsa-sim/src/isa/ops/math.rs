//! Floating-point functions, with the hardware's answers at the edges.

use std::ffi::c_int;
use std::num::FpCategory;

unsafe extern "C" {
    pub safe fn ldexp(value: f64, exponent: c_int) -> f64;
    #[link_name = "frexp"]
    safe fn c_frexp(value: f64, exponent: &mut c_int) -> f64;
}

/// The fraction bits of 2/π, computed by Machin's formula.
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9836e4e441529,
    0xfc2757d1f534ddc0,
    0xdb6295993c439041,
    0xfe5163abdebbc561,
    0xb7246e3a424dd2e0,
    0x06492eea09d1921c,
    0xfe1deb1cb129a73e,
    0xe88235f52ebb4484,
    0xe99c7026b45f7e41,
    0x3991d639835339f4,
    0x9c845f8bbdf9283b,
    0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea,
    0x6bfb5fb11f8d5d08,
    0x56033046fc7b6bab,
];

/// For an exponent in the normal range.
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

pub fn frexp(value: f64) -> (f64, i32) {
    let mut exponent = 0;
    let fraction = c_frexp(value, &mut exponent);
    (fraction, if value.is_finite() { exponent } else { 0 })
}

pub fn flush(value: f32) -> f32 {
    if value.abs() < f32::MIN_POSITIVE {
        0f32.copysign(value)
    } else {
        value
    }
}

/// The f32 approximations know no denormals, whatever the mode.
pub fn approximate(value: f32, function: impl Fn(f64) -> f64) -> f32 {
    flush(function(flush(value).into()) as f32)
}

/// Rounds twice, and knows no denormals.
pub fn mad(a: f32, b: f32, c: f32) -> f32 {
    flush(flush(flush(a) * flush(b)) + flush(c))
}

pub fn min(a: f64, b: f64) -> f64 {
    if a.is_nan() || b < a || (a == b && b.is_sign_negative()) {
        b
    } else {
        a
    }
}

pub fn max(a: f64, b: f64) -> f64 {
    if a.is_nan() || b > a || (a == b && b.is_sign_positive()) {
        b
    } else {
        a
    }
}

pub fn median(a: f64, b: f64, c: f64) -> f64 {
    if a.is_nan() || b.is_nan() || c.is_nan() {
        min(min(a, b), c)
    } else {
        max(min(a, b), min(max(a, b), c))
    }
}

/// Always below 1, even when rounded to `digits` bits.
pub fn fract(value: f64, digits: i32) -> f64 {
    (value - value.floor()).clamp(0.0, 1.0 - power_of_two(-digits))
}

/// The sine of an angle in whole turns.
pub fn sin_turns(turns: f64) -> f64 {
    let angle = turns - turns.round();
    let folded = if angle.abs() > 0.25 {
        0.5f64.copysign(angle) - angle
    } else {
        angle
    };
    if turns == 0.0 {
        turns
    } else {
        (folded * std::f64::consts::TAU).sin()
    }
}

pub fn cos_turns(turns: f64) -> f64 {
    sin_turns(0.25 - (turns - turns.round()).abs())
}

/// Whether the value is in one of the ten classes that the bits of `classes` choose.
pub fn is_class(value: f64, smallest_normal: f64, quiet: bool, classes: u32) -> bool {
    let distance_from_zero = match value.classify() {
        FpCategory::Nan => return classes >> u32::from(quiet) & 1 == 1,
        FpCategory::Zero => 0,
        FpCategory::Infinite => 3,
        _ => 1 + u32::from(value.abs() >= smallest_normal),
    };
    let class = if value.is_sign_negative() {
        5 - distance_from_zero
    } else {
        6 + distance_from_zero
    };
    classes >> class & 1 == 1
}

/// The 53 bits of 2/π that are piece `piece` of what reducing `angle` needs.
pub fn two_over_pi(angle: f64, piece: u32) -> f64 {
    let exponent = (angle.abs().to_bits() >> 52) as usize;
    let skipped = piece as usize % 32 * 53 + exponent.saturating_sub(1077);
    let word = |index: usize| u128::from(TWO_OVER_PI.get(index).copied().unwrap_or(0));
    let bits = (word(skipped / 64) << 64 | word(skipped / 64 + 1)) << (skipped % 64) >> (128 - 53);
    ldexp(
        bits as f64,
        if exponent >= 1968 { 128 } else { 0 } - 53 - skipped as i32,
    )
}
