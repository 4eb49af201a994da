//! Conversions between f16 and f64, which holds every f16 and every product of two exactly.

use super::math::power_of_two;

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET_NAN: u16 = 0x7e00;

pub fn to_f64(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), bits & 0x3ff);
    let magnitude = match exponent {
        0 => f64::from(fraction) * power_of_two(-24),
        31 => f64::from_bits(f64::INFINITY.to_bits() | u64::from(fraction) << 42),
        _ => f64::from(fraction | 0x400) * power_of_two(exponent - 25),
    };
    if bits & SIGN == 0 {
        magnitude
    } else {
        -magnitude
    }
}

pub fn nearest(value: f64) -> u16 {
    convert(value, f64::round_ties_even, INFINITY)
}

pub fn toward_zero(value: f64) -> u16 {
    convert(value, f64::trunc, INFINITY - u16::from(value.is_finite()))
}

fn convert(value: f64, round: impl Fn(f64) -> f64, largest: u16) -> u16 {
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    if value.is_nan() {
        return sign | QUIET_NAN | (value.to_bits() >> 42) as u16 & 0x3ff;
    }
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).clamp(-14, 16);
    // A significand that rounds up to 2048 carries into the exponent by itself.
    let significand = round(value.abs() * power_of_two(10 - exponent)) as u16;
    sign | (((exponent + 14) as u16) << 10)
        .saturating_add(significand)
        .min(largest)
}
