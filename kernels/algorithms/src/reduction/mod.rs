//! Reductions of a whole slice, and of each of its rows.

pub(crate) mod any_order;
mod in_order;

use kernarg::builtins::{Number, Value};
use kernarg::{Pod, Portable, Queue, Result, Slice, SliceMut, closure};

use crate::arguments::{check_len, check_single, fetch, rows};
use crate::keys::is_float;

/// The sum of `x`. Integers wrap, and `f16` and `bf16` are added in `f32` and rounded once.
pub fn sum<'a, T: Number>(queue: &Queue, x: impl Into<Slice<'a, T>>) -> Result<T> {
    let x = x.into();
    fetch(queue, |result| sum_into(queue, x, result))
}

/// As [`sum`], into the one element of `result`.
pub fn sum_into<'a, 'b, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    result: impl Into<SliceMut<'b, T>>,
) -> Result<()> {
    let (x, result) = (x.into(), result.into());
    check_single("result", &result)?;
    match const { size_of::<T>() == 2 } && is_float::<T>() {
        true => sum_as::<T, f32>(queue, x, result),
        false => sum_as::<T, T>(queue, x, result),
    }
}

fn sum_as<T: Number, A: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    result: SliceMut<'_, T>,
) -> Result<()> {
    let finish = closure!(|sum: A| sum.cast::<T>());
    let add = closure!(|a: A, b: A| a + b);
    let lift = closure!(|x: T, _: usize| x.cast::<A>());
    any_order::fold(queue, x, result, A::ZERO, lift, add, finish)
}

/// `initial` and all of `x`, combined by the [operator](crate#operators) `op`.
///
/// ```
/// use kernarg::{Device, closure};
///
/// let queue = Device::best()?.queue()?;
/// let x = queue.upload(&[0b0011u8, 0b0110])?;
/// assert_eq!(kernarg_algorithms::reduce(&queue, &x, 0b1000, closure!(|a: u8, b: u8| a | b))?, 0b1111);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[doc(alias = "fold")]
pub fn reduce<'a, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<T> {
    let x = x.into();
    fetch(queue, |result| reduce_into(queue, x, result, initial, op))
}

/// As [`reduce`], into the one element of `result`.
pub fn reduce_into<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    result: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (x, result) = (x.into(), result.into());
    check_single("result", &result)?;
    reduce_rows(queue, x, x.len(), result, initial, op)
}

/// As [`reduce`], for each row of `width` elements. `results` has one element for each row.
pub fn reduce_rows<'a, 'b, T: Value + Pod, F: Fn(T, T) -> T + 'static>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    width: usize,
    results: impl Into<SliceMut<'b, T>>,
    initial: T,
    op: impl Portable<F>,
) -> Result<()> {
    let (x, results) = (x.into(), results.into());
    let rows = rows(x.len(), width)?;
    if width > 0 {
        check_len("results", results.len(), "the number of rows is", rows)?;
    }
    in_order::fold_rows(queue, x, results, initial, op)
}
