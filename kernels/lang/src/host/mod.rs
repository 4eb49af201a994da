//! What the host version of a function calls.
//!
//! That version is an `async fn`, so that a barrier can yield to the group's other items, and gives
//! a `Result`, so that a fault can end the item without unwinding.

mod builtins;
mod kernel;
mod places;
mod stack;
mod work;

use std::fmt;
use std::mem::ManuallyDrop;
use std::panic::Location;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub use Option::{None, Some};
pub use Result::Ok;
use kernarg_compiler::{self as ir, Fault, Site};
pub(crate) use kernel::Kernel;
pub use places::*;
pub(crate) use stack::Needs;
pub use stack::{apart, weigh};
pub use work::{Item, Work};

use super::fault::Report;
pub use super::methods::host as method;
pub use super::operators::host::*;
use super::scalar::Scalar;
use super::sequence::Outside;
pub use super::{function, written};

/// The outcome of anything that can fault.
pub type Step<T> = Result<T, Stop>;

/// The fault that ended an item.
#[derive(Debug)]
pub struct Stop(pub(crate) Box<Report>);

#[track_caller]
fn here() -> ir::Location {
    let (file, line) = (Location::caller().file(), Location::caller().line());
    ir::Location { file, line }
}

impl Stop {
    #[cold]
    #[track_caller]
    pub(crate) fn new(fault: Fault, (index, length): Outside) -> Self {
        let site = Site { fault, at: here() };
        Self(Box::new(Report::new(site, index as u64, length as u64)))
    }
}

#[cold]
#[track_caller]
pub fn panic<T>(message: fmt::Arguments<'_>) -> Step<T> {
    let mut stop = Stop::new(Fault::Panic(""), (0, 0));
    stop.0.message = Some(message.to_string());
    Err(stop)
}

/// Runs a function that has no barrier.
#[inline(always)]
fn finish<T>(call: impl Future<Output = Step<T>>) -> Step<T> {
    // Dropping it on unwind would keep its variables out of registers.
    let mut call = ManuallyDrop::new(call);
    // SAFETY: it is never moved, and since it holds only numbers and pointers, needs no drop.
    match unsafe { Pin::new_unchecked(&mut *call) }.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic(format_args!(
            "a barrier was reached that the kernel's IR lacks"
        )),
    }
}

/// Runs a library function, and blames its faults on the caller's line.
#[inline(always)]
#[track_caller]
pub(crate) fn as_caller<T>(call: impl Future<Output = Step<T>>) -> Step<T> {
    let mut result = finish(call);
    if let Err(stop) = &mut result {
        stop.0.site.at = here();
    }
    result
}

#[inline(always)]
pub fn discard<T>(_: T) {}

/// A copy of the subject of a `match`, which leaves its guards free to use the variable.
#[inline(always)]
pub fn hold<T>(value: T) -> T {
    value
}

/// `x as T`, for types that `as` does not take.
#[inline(always)]
pub fn cast<T: Scalar>(x: impl Scalar) -> T {
    T::narrow(x.widen())
}

/// The argument of `step_by`.
#[inline(always)]
#[track_caller]
pub fn step(step: usize) -> Step<usize> {
    match step {
        0 => Err(Stop::new(Fault::Panic("step_by(0)"), (0, 0))),
        _ => Ok(step),
    }
}
