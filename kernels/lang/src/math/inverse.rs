//! Inverse trigonometric and hyperbolic functions.

use super::real::{Real, power_of_two};
use super::{fits, logarithm};
use kernarg_macros::library;

/// quarters π/2 - angle.
#[library]
fn short_of<T: Real>(quarters: T, angle: T) -> T {
    let half_pi = T::HALF_PI;
    quarters.mul_add(half_pi.0, quarters.mul_add(half_pi.1, -angle))
}

/// For a non-negative a: asin(a) up to one half, and acos(a) beyond it.
#[library]
fn lesser_arc<T: Real>(a: T) -> T {
    let far = a > T::HALF;
    let z = if far {
        a.mul_add(-T::HALF, T::HALF)
    } else {
        a * a
    };
    let s = if far { z.sqrt() } else { a };
    let arc = (z * fits::asin(z)).mul_add(s, s);
    if far { arc + arc } else { arc }
}

#[library]
pub fn asin<T: Real>(x: T) -> T {
    let arc = lesser_arc(x.abs());
    (if x.abs() > T::HALF {
        short_of(T::ONE, arc)
    } else {
        arc
    })
    .copysign(x)
}

#[library]
pub fn acos<T: Real>(x: T) -> T {
    let arc = lesser_arc(x.abs());
    if x > T::HALF {
        arc
    } else if x < -T::HALF {
        short_of(T::TWO, arc)
    } else {
        short_of(T::ONE, arc.copysign(x))
    }
}

#[library]
pub fn atan<T: Real>(x: T) -> T {
    atan2(x, T::ONE)
}

#[library]
pub fn atan2<T: Real>(y: T, x: T) -> T {
    let (rise, run) = (y.abs(), x.abs());
    let steep = rise > run;
    let (lesser, greater) = if steep { (run, rise) } else { (rise, run) };
    let quotient = lesser / greater;
    // Two zeros, or two infinities, have no quotient.
    let t = if rise == run {
        if rise == T::ZERO { rise } else { T::ONE }
    } else {
        quotient
    };
    let arc = (t * t * fits::atan(t * t)).mul_add(t, t);
    let angle = match (steep, x.is_sign_negative()) {
        (false, false) => arc,
        (true, false) => short_of(T::ONE, arc),
        (true, true) => short_of(T::ONE, -arc),
        (false, true) => short_of(T::TWO, arc),
    };
    angle.copysign(y)
}

/// ln(1 + near) for an a of moderate size. Beyond that, where a square might overflow, ln(2a).
#[library]
fn area<T: Real>(a: T, near: T) -> T {
    let (huge, ln_2) = (a > power_of_two::<T>(30), T::LN_2);
    logarithm::ln_1p(if huge { a - T::ONE } else { near }) + if huge { ln_2.0 } else { T::ZERO }
}

#[library]
pub fn asinh<T: Real>(x: T) -> T {
    let a = x.abs();
    area(a, a.mul_add(a / (T::ONE + a.mul_add(a, T::ONE).sqrt()), a)).copysign(x)
}

#[library]
pub fn acosh<T: Real>(x: T) -> T {
    let t = x - T::ONE;
    if x < T::ONE {
        T::NAN
    } else {
        area(x, t + t.mul_add(t, t + t).sqrt())
    }
}

#[library]
pub fn atanh<T: Real>(x: T) -> T {
    let a = x.abs();
    (T::HALF * logarithm::ln_1p((a + a) / (T::ONE - a))).copysign(x)
}
