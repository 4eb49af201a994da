//! The functions of floats that no instruction computes, written in the kernel language.
//!
//! They use only operations that every device rounds alike, so all devices give the same bits.

mod exponential;
mod fits;
mod inverse;
mod logarithm;
mod real;
mod rounding;
mod trigonometric;

use super::number::{Float, Number};
use kernarg_macros::{device, library};

/// Makes each function take any float: an `f16` is computed as an `f32`.
macro_rules! for_any_float {
    ($($module:ident<$bound:ident> $arguments:tt: $($name:ident)*;)*) => {
        $($(for_any_float!([library] $module $name $bound $arguments);)*)*
    };
    ([$mark:meta] $module:ident $name:ident $bound:ident ($($float:ident),* $(; $integer:ident)?)) => {
        #[$mark]
        pub fn $name<T: $bound>($($float: T),* $(, $integer: i32)?) -> T {
            if const { size_of::<T>() == 8 } {
                $module::$name($($float.cast::<f64>()),* $(, $integer)?).cast()
            } else {
                $module::$name($($float.cast::<f32>()),* $(, $integer)?).cast()
            }
        }
    };
}

for_any_float! {
    exponential<Float>(x): cosh exp exp2 exp_m1 sinh tanh;
    exponential<Float>(x, y): powf;
    exponential<Float>(x; n): powi;
    inverse<Float>(x): acos acosh asin asinh atan atanh;
    inverse<Float>(y, x): atan2;
    logarithm<Float>(x): ln ln_1p log10 log2;
    logarithm<Float>(x, base): log;
    rounding<Float>(x): cbrt round;
    rounding<Float>(x, y): hypot;
    rounding<Number>(x, y): float_rem;
    trigonometric<Float>(x): cos sin tan;
}

// The host has no such functions, so it runs these too.
for_any_float!([device(crate = crate)] exponential erf Float (x));
for_any_float!([device(crate = crate)] rounding rsqrt Float (x));

#[library]
pub fn sin_cos<T: Float>(x: T) -> (T, T) {
    if const { size_of::<T>() == 8 } {
        let (sine, cosine) = trigonometric::sin_cos(x.cast::<f64>());
        (sine.cast(), cosine.cast())
    } else {
        let (sine, cosine) = trigonometric::sin_cos(x.cast::<f32>());
        (sine.cast(), cosine.cast())
    }
}
