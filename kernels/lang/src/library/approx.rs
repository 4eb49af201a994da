//! The twins of `builtins::approx`.

use std::f32::consts::{LN_2, LOG2_E};

use kernarg_macros::library;

use super::target::inline_pure;
use crate::builtins::target::cuda_architecture;

/// Each function is `$quick` from the architecture `$sm` on, and elsewhere `$exact`.
macro_rules! approximations {
    ($($name:ident($($argument:ident),*) = $exact:expr, from $sm:literal $quick:expr;)*) => {$(
        #[library]
        pub fn $name($($argument: f32),*) -> f32 {
            if cuda_architecture() >= $sm { $quick } else { $exact }
        }
    )*};
}

approximations! {
    exp(x) = x.exp(), from 35 inline_pure::<f32, _>("ex2.approx.ftz.f32 %0, %1;", x * LOG2_E);
    exp2(x) = x.exp2(), from 35 inline_pure::<f32, _>("ex2.approx.ftz.f32 %0, %1;", x);
    ln(x) = x.ln(), from 35 inline_pure::<f32, _>("lg2.approx.ftz.f32 %0, %1;", x) * LN_2;
    sin(x) = x.sin(), from 35 inline_pure::<f32, _>("sin.approx.ftz.f32 %0, %1;", x);
    cos(x) = x.cos(), from 35 inline_pure::<f32, _>("cos.approx.ftz.f32 %0, %1;", x);
    tanh(x) = x.tanh(), from 75 inline_pure::<f32, _>("tanh.approx.f32 %0, %1;", x);
    rsqrt(x) = crate::math::rsqrt(x), from 35 inline_pure::<f32, _>("rsqrt.approx.ftz.f32 %0, %1;", x);
    div(x, y) = x / y, from 35 inline_pure::<f32, _>("div.approx.ftz.f32 %0, %1, %2;", (x, y));
}
