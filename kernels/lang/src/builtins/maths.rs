//! The functions of the maths library that the standard library lacks.

use super::Float;
use crate::{device, math};

/// The error function, within 3 ulp. Every device gives the same bits, and so does plain host code.
#[device(crate = crate)]
pub fn erf<T: Float>(x: T) -> T {
    math::erf(x)
}

/// `1 / x.sqrt()`, within 2 ulp. Every device gives the same bits, and so does plain host code.
#[device(crate = crate)]
pub fn rsqrt<T: Float>(x: T) -> T {
    math::rsqrt(x)
}
