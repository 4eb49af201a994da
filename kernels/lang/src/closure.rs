//! Closures that the host hands to a kernel.

use std::fmt;
use std::marker::PhantomData;

use crate::argument::{Argument, by_value};
use crate::data::Value;
use crate::twin::{Called, Known};

/// Makes a closure that a kernel can take, for a parameter with a bound such as `Fn(f32) -> f32`.
///
/// Its body is in the language of [`#[kernel]`](macro@crate::kernel), and its parameters need their
/// types written. It copies what it captures, which must be [`Value`](crate::builtins::Value)s. They are
/// arguments of the launch, so the kernel is compiled once for each closure in the source, whatever
/// their values are.
///
/// ```
/// use kernarg::{Device, Grid, InOut, builtins::global_id, closure, kernel};
///
/// #[kernel]
/// fn apply(f: impl Fn(f32) -> f32, data: &mut [f32]) {
///     data[global_id(0)] = f(data[global_id(0)]);
/// }
///
/// let (queue, scale, mut data) = (Device::best()?.queue()?, 3.0, [1.0, 2.0]);
/// apply::launch(&queue, Grid::items(2), closure!(|x: f32| x * scale), InOut(&mut data))?;
/// assert_eq!(data, [3.0, 6.0]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[macro_export]
macro_rules! closure {
    ($($closure:tt)+) => {
        $crate::__private::make_closure!($crate, $($closure)+)
    };
}

/// What [`closure!`](crate::closure) makes of a closure of type `F`.
///
/// It is the bound for a function of your own that passes one on to a launch.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot take `{Self}` as a closure",
    note = "write it inside `kernarg::closure!( .. )`"
)]
pub trait Portable<F>: sealed::Sealed + Copy + 'static {
    #[doc(hidden)]
    type Captures: Value;
    #[doc(hidden)]
    type Twin: Known;

    #[doc(hidden)]
    fn captures(&self) -> Argument<'_>;
}

mod sealed {
    pub trait Sealed {}
}

/// The captures `C` of a closure `F`, and the twin `K` of a function that makes it of them.
pub struct Closure<F, C, K>(C, PhantomData<fn() -> (F, K)>);

pub fn closure<F, C: Value, K, R>(captures: C, _: F, _: fn(C) -> Called<R, K>) -> Closure<F, C, K> {
    Closure(captures, PhantomData)
}

impl<F, C: Copy, K> Clone for Closure<F, C, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F, C: Copy, K> Copy for Closure<F, C, K> {}

impl<F, C, K> fmt::Debug for Closure<F, C, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Closure").finish_non_exhaustive()
    }
}

impl<F, C, K> sealed::Sealed for Closure<F, C, K> {}

impl<F: 'static, C: Value, K: Known + 'static> Portable<F> for Closure<F, C, K> {
    type Captures = C;
    type Twin = K;

    #[inline(always)]
    fn captures(&self) -> Argument<'_> {
        by_value(&self.0)
    }
}
