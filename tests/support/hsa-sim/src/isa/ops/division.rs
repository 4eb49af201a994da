//! The three helpers of a correctly rounded division. `scale` moves the operands away from the
//! ends of the range, `fmas` is the last step and scales back, and `fixup` settles special cases.

use super::math::{frexp, ldexp};

macro_rules! division {
    ($module:ident, $float:ty, by $step:literal, far $far:literal) => {
        pub mod $module {
            use super::ldexp;

            const FRACTION: u32 = <$float>::MANTISSA_DIGITS - 1;

            fn exponent(value: $float) -> i32 {
                (value.abs().to_bits() >> FRACTION) as i32
            }

            fn shift(value: $float, by: i32) -> $float {
                ldexp(value.into(), by) as $float
            }

            /// `value` is one of the other two. The flag says that the quotient is scaled.
            pub fn scale(value: $float, divisor: $float, dividend: $float) -> ($float, bool) {
                let only = |which, by| {
                    (
                        if value == which {
                            shift(value, by)
                        } else {
                            value
                        },
                        true,
                    )
                };
                let huge_divisor = divisor.abs() > 1.0 / <$float>::MIN_POSITIVE;
                let tiny_quotient = (dividend / divisor).abs() < <$float>::MIN_POSITIVE;
                if divisor == 0.0 || dividend == 0.0 {
                    (<$float>::NAN, false)
                } else if exponent(dividend) - exponent(divisor) >= $far {
                    only(divisor, $step)
                } else if divisor.is_subnormal() {
                    (shift(value, $step), false)
                } else if huge_divisor && tiny_quotient {
                    only(divisor, -$step)
                } else if huge_divisor {
                    (shift(value, -$step), false)
                } else if tiny_quotient {
                    only(dividend, $step)
                } else if exponent(dividend) <= FRACTION as i32 + 1 {
                    (shift(value, $step), false)
                } else {
                    (value, false)
                }
            }

            /// `a * b + c`, scaled back if `scaled`, and rounded once.
            pub fn fmas(a: $float, b: $float, c: $float, scaled: bool) -> $float {
                let sum = a.mul_add(b, c);
                if !scaled {
                    return sum;
                } else if c.abs() >= 2.0 {
                    return shift(sum, $step);
                }
                // Scaling down to a denormal rounds again. If that is a tie, the first rounding's
                // error breaks it.
                let lost = sum - shift(shift(sum, -$step), $step);
                let tie = lost.abs() == shift(<$float>::from_bits(1), $step - 1);
                let error = a.mul_add(b, c - sum);
                let nudge = if tie && error != 0.0 {
                    lost.copysign(error)
                } else {
                    -0.0
                };
                shift(sum + nudge, -$step)
            }
        }
    };
}

division!(single, f32, by 64, far 96);
division!(double, f64, by 128, far 768);

/// The answer for a format whose smallest denormal is 2 to the power of `least`.
pub fn fixup(quotient: f64, divisor: f64, dividend: f64, least: i32) -> f64 {
    let ordinary = |value: f64| value.is_finite() && value != 0.0;
    if !ordinary(divisor) || !ordinary(dividend) {
        return dividend / divisor;
    }
    let magnitude = if frexp(dividend).1 - frexp(divisor).1 < least - 1 {
        0.0
    } else if quotient.is_nan() {
        f64::INFINITY
    } else {
        quotient
    };
    magnitude.copysign(divisor.signum() * dividend.signum())
}
