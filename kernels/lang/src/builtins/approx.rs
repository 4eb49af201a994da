//! Quick approximations for `f32`, whose bits differ between devices.
//!
//! On CUDA each takes one or two instructions. Other devices compute the exact function. A subnormal
//! argument or result may count as zero.
//!
//! ```
//! use kernarg::builtins::{approx, global_id};
//!
//! #[kernarg::kernel]
//! fn sigmoid(data: &mut [f32]) {
//!     let i = global_id(0);
//!     data[i] = approx::div(1.0, 1.0 + approx::exp(-data[i]));
//! }
//! # sigmoid::definition().check()?;
//! # Ok::<(), kernarg::Error>(())
//! ```

composed! { approx:
    /// `x.exp()`, within 3 + 1.25 |x| ulp.
    #[doc(alias("__expf", "native_exp"))]
    fn exp(x: f32) -> f32 { x.exp() }

    /// `x.exp2()`, within 3 ulp.
    #[doc(alias = "native_exp2")]
    fn exp2(x: f32) -> f32 { x.exp2() }

    /// `x.ln()`, within 4·10⁻⁷ for an `x` from 0.5 to 2, and otherwise within 4 ulp.
    #[doc(alias("__logf", "native_log"))]
    fn ln(x: f32) -> f32 { x.ln() }

    /// `x.sin()`, within (4 + 2 |x|)·10⁻⁷.
    #[doc(alias("__sinf", "native_sin"))]
    fn sin(x: f32) -> f32 { x.sin() }

    /// `x.cos()`, within (4 + 2 |x|)·10⁻⁷.
    #[doc(alias("__cosf", "native_cos"))]
    fn cos(x: f32) -> f32 { x.cos() }

    /// `x.tanh()`, with a relative error below 5·10⁻⁴. CUDA has the instruction from `sm_75` on.
    #[doc(alias = "__tanhf")]
    fn tanh(x: f32) -> f32 { x.tanh() }

    /// `1.0 / x.sqrt()`, within 3 ulp.
    #[doc(alias("rsqrtf", "native_rsqrt"))]
    fn rsqrt(x: f32) -> f32 { super::rsqrt(x) }

    /// `x / y`, within 3 ulp. A `y` beyond ±2¹²⁶ may count as infinite.
    #[doc(alias("__fdividef", "native_divide"))]
    fn div(x: f32, y: f32) -> f32 { x / y }
}
