//! The arithmetic of 128-bit integers, on their halves. Staging calls it for the operators.

use kernarg_macros::library;

use super::intrinsics::cast;
use crate::number::Float;
use crate::twin::{Fact, any, fact_of};

/// The lower half, and the upper.
type Wide = (u64, u64);

macro_rules! facts {
    ($($fact:ident = $function:ident $(<$ty:ty>)? ($($argument:tt)*);)*) => {$(
        pub(crate) const $fact: Fact = fact_of(|| $function::__twin$(::<$ty>)?($(any::<$argument>()),*));
    )*};
}

facts! {
    ABS = abs(_); NEG = neg(_); COUNT_ONES = count_ones(_);
    LEADING_ZEROS = leading_zeros(_); TRAILING_ZEROS = trailing_zeros(_);
    ADD = add(_ _ _); SUB = sub(_ _ _); MUL = mul(_ _ _); DIV = div(_ _ _); REM = rem(_ _ _);
    SHL = shl(_ _ _); SHR = shr(_ _ _); ROTATE_LEFT = rotate_left(_ _ _); ROTATE_RIGHT = rotate_right(_ _ _);
    MIN = min(_ _ _); MAX = max(_ _ _); EQUAL = equal(_ _ _); LESS = less(_ _ _);
    TO_F32 = to_float<f32>(_ _); TO_F64 = to_float<f64>(_ _);
    FROM_F32 = from_float<f32>(_ _); FROM_F64 = from_float<f64>(_ _);
}

#[library]
fn is_negative(a: Wide, signed: bool) -> bool {
    signed && (a.1 as i64) < 0
}

#[library]
fn equal(a: Wide, b: Wide, _signed: bool) -> bool {
    (a.0 == b.0) & (a.1 == b.1)
}

#[library]
fn less(a: Wide, b: Wide, signed: bool) -> bool {
    let above = if signed {
        (a.1 as i64) < b.1 as i64
    } else {
        a.1 < b.1
    };
    above | (a.1 == b.1) & (a.0 < b.0)
}

#[library]
fn min(a: Wide, b: Wide, signed: bool) -> Wide {
    if less(b, a, signed) { b } else { a }
}

#[library]
fn max(a: Wide, b: Wide, signed: bool) -> Wide {
    if less(b, a, signed) { a } else { b }
}

#[library]
fn add(a: Wide, b: Wide, _signed: bool) -> Wide {
    (a.0 + b.0, a.1 + b.1 + (a.0 + b.0 < a.0) as u64)
}

#[library]
fn sub(a: Wide, b: Wide, _signed: bool) -> Wide {
    (a.0 - b.0, a.1 - b.1 - (a.0 < b.0) as u64)
}

#[library]
fn mul(a: Wide, b: Wide, _signed: bool) -> Wide {
    (a.0 * b.0, a.0.mul_high(b.0) + a.0 * b.1 + a.1 * b.0)
}

#[library]
fn neg(a: Wide) -> Wide {
    sub((0, 0), a, true)
}

#[library]
fn negated_if(a: Wide, negates: bool) -> Wide {
    if negates { neg(a) } else { a }
}

#[library]
fn abs(a: Wide) -> Wide {
    negated_if(a, is_negative(a, true))
}

#[library]
fn count_ones(a: Wide) -> u32 {
    a.0.count_ones() + a.1.count_ones()
}

#[library]
fn leading_zeros(a: Wide) -> u32 {
    if a.1 == 0 {
        64 + a.0.leading_zeros()
    } else {
        a.1.leading_zeros()
    }
}

#[library]
fn trailing_zeros(a: Wide) -> u32 {
    if a.0 == 0 {
        64 + a.1.trailing_zeros()
    } else {
        a.0.trailing_zeros()
    }
}

/// A half's own shifts take only the low six bits of the count.
#[library]
fn shl(a: Wide, (n, _): Wide, _signed: bool) -> Wide {
    if n & 64 == 0 {
        (a.0 << n, a.1 << n | a.0 >> 1 >> !n)
    } else {
        (0, a.0 << n)
    }
}

#[library]
fn shr(a: Wide, (n, _): Wide, signed: bool) -> Wide {
    let (high, sign) = if signed {
        ((a.1 as i64 >> n) as u64, (a.1 as i64 >> 63) as u64)
    } else {
        (a.1 >> n, 0)
    };
    if n & 64 == 0 {
        (a.0 >> n | a.1 << 1 << !n, high)
    } else {
        (high, sign)
    }
}

#[library]
fn rotate_left(a: Wide, n: Wide, _signed: bool) -> Wide {
    let (moved, wrapped) = (shl(a, n, false), shr(a, neg(n), false));
    (moved.0 | wrapped.0, moved.1 | wrapped.1)
}

#[library]
fn rotate_right(a: Wide, n: Wide, _signed: bool) -> Wide {
    rotate_left(a, neg(n), false)
}

/// One 32-bit digit of `(high, digit) / divisor` and the remainder, as in Knuth's algorithm D. The
/// divisor has its top bit set, and is above `high`.
#[library]
fn divide_digit(high: u64, digit: u64, divisor: u64) -> (u64, u64) {
    let (upper, lower) = (divisor >> 32, divisor & 0xffff_ffff);
    let mut guess = high / upper;
    let mut rest = high - guess * upper;
    while rest >> 32 == 0 && (guess >> 32 != 0 || guess * lower > rest << 32 | digit) {
        (guess, rest) = (guess - 1, rest + upper);
    }
    (guess, (high << 32 | digit) - guess * divisor)
}

/// `a / divisor`, which fits in a half.
#[library]
fn divide_long(a: Wide, divisor: u64) -> u64 {
    let shift = divisor.leading_zeros() as u64;
    let ((low, high), divisor) = (shl(a, (shift, 0), false), divisor << shift);
    let (first, rest) = divide_digit(high, low >> 32, divisor);
    first << 32 | divide_digit(rest, low & 0xffff_ffff, divisor).0
}

#[library]
fn divide_unsigned(a: Wide, b: Wide) -> Wide {
    // With a wide divisor, its top half gives a quotient that is right or one too great.
    let (is_narrow, shift) = (b.1 == 0, b.1.leading_zeros() as u64);
    let (high, part, divisor) = match is_narrow {
        true => (a.1 / b.0, (a.0, a.1 % b.0), b.0),
        false => (0, shr(a, (1, 0), false), shl(b, (shift, 0), false).1),
    };
    let low = divide_long(part, divisor);
    if is_narrow {
        (low, high)
    } else {
        let guess = (low >> (63 - shift)).saturating_sub(1);
        let rest = sub(a, mul(b, (guess, 0), false), false);
        (guess + !less(rest, b, false) as u64, 0)
    }
}

#[library]
fn div(a: Wide, b: Wide, signed: bool) -> Wide {
    assert!(b.0 | b.1 != 0, "division by zero");
    let overflows = signed && equal(a, (0, 1 << 63), true) & (b.0 & b.1 == !0);
    assert!(!overflows, "division of the least integer by -1 overflows");
    let (first, second) = (is_negative(a, signed), is_negative(b, signed));
    negated_if(
        divide_unsigned(negated_if(a, first), negated_if(b, second)),
        first != second,
    )
}

#[library]
fn rem(a: Wide, b: Wide, signed: bool) -> Wide {
    sub(a, mul(div(a, b, signed), b, signed), signed)
}

/// The bits below the top 64 only say whether there are any, so the number is rounded once.
#[library]
fn to_float<T: Float>(a: Wide, signed: bool) -> T {
    let is_negative = is_negative(a, signed);
    let a = negated_if(a, is_negative);
    let magnitude = if a.1 == 0 {
        cast::<T, _>(a.0)
    } else {
        let shift = a.1.leading_zeros() as u64;
        let (rest, top) = shl(a, (shift, 0), false);
        cast::<T, _>(top | (rest != 0) as u64)
            * cast::<T, _>(1u64 << (63 - shift))
            * (T::ONE + T::ONE)
    };
    if is_negative { -magnitude } else { magnitude }
}

#[library]
fn from_float<T: Float>(x: T, signed: bool) -> Wide {
    let (magnitude, unit) = (x.abs(), cast::<T, _>(1u64 << 63) * (T::ONE + T::ONE));
    let high = cast::<u64, _>(magnitude / unit);
    let low = if high == !0 {
        high
    } else {
        cast(magnitude - cast::<T, _>(high) * unit)
    };
    match (signed, x < T::ZERO) {
        (false, true) => (0, 0),
        (false, false) => (low, high),
        (true, true) => neg(min((low, high), (0, 1 << 63), false)),
        (true, false) => min((low, high), (!0, !0 >> 1), false),
    }
}
