//! Rounding, remainders and lengths.

use super::real::{Real, decompose, power_of_two, scale};
use kernarg_macros::library;

#[library]
pub fn round<T: Real>(x: T) -> T {
    let whole = x.trunc();
    if (x - whole).abs() >= T::HALF {
        whole + T::ONE.copysign(x)
    } else {
        whole
    }
}

/// `x % y`, exactly: long division with digits small enough that no step rounds.
#[library]
pub fn float_rem<T: Real>(x: T, y: T) -> T {
    let (mut rest, divisor) = (x.abs(), y.abs());
    if !(rest < T::INFINITY && divisor > T::ZERO) {
        return T::NAN;
    }
    let (significand, exponent) = decompose(divisor);
    while rest >= divisor {
        let step = scale(
            significand,
            exponent.max(decompose(rest).1 - T::FRACTION as i32 + 3),
        );
        rest = (rest / step).trunc().max(T::ONE).mul_add(-step, rest);
        if rest < T::ZERO {
            rest += step;
        }
    }
    rest.copysign(x)
}

#[library]
pub fn hypot<T: Real>(x: T, y: T) -> T {
    let (a, b) = (x.abs(), y.abs());
    // Scaling keeps the squares from overflowing and from vanishing.
    let (edge, shift) = (const { T::BIAS * 2 / 5 }, const { T::BIAS * 7 / 10 });
    let shift = if a.max(b) > power_of_two::<T>(edge) {
        -shift
    } else if a.max(b) < power_of_two::<T>(-edge) {
        shift
    } else {
        0
    };
    let (p, q) = (a * power_of_two::<T>(shift), b * power_of_two::<T>(shift));
    let length = p.mul_add(p, q * q).sqrt() * power_of_two::<T>(-shift);
    if a == T::INFINITY || b == T::INFINITY {
        T::INFINITY
    } else {
        length
    }
}
