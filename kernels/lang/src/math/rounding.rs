//! Rounding, remainders, roots and lengths.

use super::real::{Real, decompose, either, from_top, power_of_two, scale, top};
use kernarg_macros::{device, library};

#[library]
pub fn round<T: Real>(x: T) -> T {
    // With a whole half, the sum for the float just below one half would round up to 1.
    let nearly_half = T::HALF - T::EPSILON * T::from_f64(0.25);
    (x + nearly_half.copysign(x)).trunc()
}

/// What is left of `rest` after `times` steps, which may be one too many.
#[library]
fn left_over<T: Real>(rest: T, times: T, step: T) -> T {
    let rest = times.mul_add(-step, rest);
    if rest < T::ZERO { rest + step } else { rest }
}

/// `x % y`, exactly: long division with digits small enough that no step rounds.
#[library]
pub fn float_rem<T: Real>(x: T, y: T) -> T {
    let (mut rest, divisor) = (x.abs(), y.abs());
    let times = (rest / divisor).trunc();
    let at_once = left_over(rest, times, divisor);
    if (times < power_of_two(T::FRACTION as i32 - 2)) & (at_once < divisor) {
        rest = at_once;
    } else if rest < T::INFINITY && divisor > T::ZERO {
        let (significand, exponent) = decompose(divisor);
        while rest >= divisor {
            let exponent = exponent.max(decompose(rest).1 - T::FRACTION as i32 + 3);
            let step = scale(significand, (exponent + 2 * T::BIAS) as u32);
            let less = left_over(rest, (rest / step).trunc().max(T::ONE), step);
            // A device that flushes subnormals makes no headway with such a divisor, and would flush the result too.
            if less < rest {
                rest = less;
            } else {
                rest = T::ZERO;
                break;
            }
        }
    } else {
        rest = T::NAN;
    }
    rest.copysign(x)
}

#[library]
pub fn hypot<T: Real>(x: T, y: T) -> T {
    // Scaling keeps the squares from overflowing and from vanishing. Without its two lowest bits,
    // the greater exponent gives normal factors for both ways.
    let mask = top(T::INFINITY) & !(3 << T::SHIFT);
    let exponent = (top(x) & mask).max(top(y) & mask);
    let down = from_top::<T>(top(power_of_two::<T>(T::BIAS - 1)) - exponent);
    let (p, q) = (x * down, y * down);
    let length = p.mul_add(p, q * q).sqrt() * from_top::<T>(exponent | 1 << T::SHIFT);
    if (x.abs() == T::INFINITY) | (y.abs() == T::INFINITY) {
        T::INFINITY
    } else {
        length
    }
}

#[device(crate = crate)]
pub fn rsqrt<T: Real>(x: T) -> T {
    // Halving and negating the bits gives it to 3.5%.
    let mut y =
        from_top::<T>(top(either::<T>(1.321202e19, 9.603003e153)).wrapping_sub(top(x) >> 1));
    let error = |y: T| (x * y).mul_add(-y, T::ONE);
    for _ in 0..const { size_of::<T>() / 4 } {
        let e = error(y);
        y = (y * e).mul_add(e.mul_add(T::from_f64(0.375), T::HALF), y);
    }
    y = (y * T::HALF).mul_add(error(y), y);
    let least = top(T::MIN_POSITIVE);
    if top(x).wrapping_sub(least) >= top(T::INFINITY) - least {
        y = x.sqrt().recip();
    }
    y
}

#[library]
pub fn cbrt<T: Real>(x: T) -> T {
    let fraction = |above: f64, below: f64| T::from_f64(above / below);
    let is_tiny = x.abs() < power_of_two(64 - T::BIAS);
    let a = if is_tiny {
        x.abs() * power_of_two(96)
    } else {
        x.abs()
    };
    // The bits give y, the reciprocal of the root, to 3.5%. The series of (1 - e)^(-1/3) mends it.
    let mut y =
        from_top::<T>(top(either::<T>(5.570192e12, 4.331301e102)) - top(a).mul_high(u32::MAX / 3));
    let error = |y: T| (a * y).mul_add(-(y * y), T::ONE);
    let e = error(y);
    let series = e.mul_add(fraction(14.0, 81.0), fraction(2.0, 9.0));
    y = (y * e).mul_add(e.mul_add(series, fraction(1.0, 3.0)), y);
    if const { size_of::<T>() == 8 } {
        y = (y * error(y)).mul_add(fraction(1.0, 3.0), y);
    }
    let rough = a * (y * y);
    let root = (rough * rough)
        .mul_add(-rough, a)
        .mul_add(y * y * fraction(1.0, 3.0), rough);
    let root = if is_tiny {
        root * power_of_two(-32)
    } else {
        root
    };
    // Only zeros and infinities are their own doubles.
    if x + x == x { x } else { root.copysign(x) }
}
