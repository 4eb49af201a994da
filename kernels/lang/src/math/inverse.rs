//! Inverse trigonometric and hyperbolic functions.

use super::real::{Real, at_most, flipped, from_top, power_of_two, quotient, reciprocal, top};
use super::{fits, logarithm};
use kernarg_macros::library;

/// asin(s), for an s up to one half whose square is z.
#[library]
fn lesser_arc<T: Real>(s: T, z: T) -> T {
    (z * fits::asin(z)).mul_add(s, s)
}

/// Half of acos(|x|), for an |x| from one half on.
#[library]
fn half_arc<T: Real>(x: T) -> T {
    let z = x.abs().mul_add(-T::HALF, T::HALF);
    lesser_arc(z.sqrt(), z)
}

#[library]
pub fn asin<T: Real>(x: T) -> T {
    let half_pi = T::HALF_PI;
    let arc = if x.abs() > T::HALF {
        half_arc(x).mul_add(-T::TWO, half_pi.0) + half_pi.1
    } else {
        lesser_arc(x, x * x)
    };
    arc.copysign(x)
}

#[library]
pub fn acos<T: Real>(x: T) -> T {
    let half_pi = T::HALF_PI;
    if x.abs() > T::HALF {
        let start = if x < T::ZERO {
            T::TWO * half_pi.0
        } else {
            T::ZERO
        };
        flipped(half_arc(x), top(x)).mul_add(T::TWO, start)
    } else {
        half_pi.0 - lesser_arc(x, x * x)
    }
}

/// atan(t), for t up to 1.
#[library]
fn lesser_angle<T: Real>(t: T) -> T {
    (t * t * t).mul_add(fits::atan(t * t), t)
}

#[library]
pub fn atan<T: Real>(x: T) -> T {
    let (a, half_pi) = (x.abs(), T::HALF_PI);
    let mut t = a;
    if a > T::ONE {
        t = if const { size_of::<T>() == 8 } {
            a.recip()
        } else {
            reciprocal(at_most(a, power_of_two(60)))
        };
    }
    let arc = lesser_angle(t);
    (if a > T::ONE { half_pi.0 - arc } else { arc }).copysign(x)
}

#[library]
pub fn atan2<T: Real>(y: T, x: T) -> T {
    let (rise, run, half_pi) = (y.abs(), x.abs(), T::HALF_PI);
    let steep = rise > run;
    let (lesser, greater) = if steep { (run, rise) } else { (rise, run) };
    let quotient = lesser / greater;
    // Two zeros, or two infinities, have no quotient.
    let same = if rise == T::ZERO { T::ZERO } else { T::ONE };
    let arc = lesser_angle(if rise == run { same } else { quotient });
    let angle = if steep { half_pi.0 - arc } else { arc };
    let behind = T::TWO * half_pi.0 - angle;
    (if x.is_sign_negative() { behind } else { angle }).copysign(y)
}

/// ln(1 + near) for an a of moderate size. Beyond that, where a square might overflow, ln(2a).
#[library]
fn area<T: Real>(a: T, near: T) -> T {
    let (huge, ln_2) = (a > power_of_two::<T>(60), T::LN_2);
    let logarithm = logarithm::finite_ln_1p(if huge { a } else { near });
    let area = if huge { logarithm + ln_2.0 } else { logarithm };
    if a < T::INFINITY { area } else { a }
}

#[library]
pub fn asinh<T: Real>(x: T) -> T {
    let a = x.abs();
    let root = a.mul_add(a, T::ONE).sqrt();
    // Newton's step restores what the root lost to rounding. Its factor, 1 / (2 root), has to be
    // close only for a root near 1.
    let lost = a.mul_add(a, root.mul_add(-root, T::ONE));
    let factor = from_top::<T>(top(T::ONE) + top(T::HALF) - top(root));
    area(a, a + lost.mul_add(factor, root - T::ONE)).copysign(x)
}

#[library]
pub fn acosh<T: Real>(x: T) -> T {
    let t = x - T::ONE;
    let area = area(x, t + t.mul_add(x, t).sqrt());
    if x < T::ONE { T::NAN } else { area }
}

#[library]
pub fn atanh<T: Real>(x: T) -> T {
    let a = x.abs();
    let area = T::HALF * logarithm::finite_ln_1p(quotient(a, a.mul_add(-T::HALF, T::HALF)));
    // This is infinite for 1, and NaN from the next float on.
    let beyond = (T::ONE + T::EPSILON - a).mul_add(T::INFINITY, T::INFINITY);
    (if a < T::ONE { area } else { beyond }).copysign(x)
}
