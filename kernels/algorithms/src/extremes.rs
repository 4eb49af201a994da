//! The least and the greatest element, and where they are.
//!
//! Ranks are counted from that of the first number, which wraps the NaNs of both signs around to the end.

use kernarg::builtins::{Integer, Number};
use kernarg::{Queue, Result, Slice, SliceMut, closure};

use crate::arguments::{check_single, fetch};
use crate::keys::{Direction, Order, with_bits};
use crate::reduction::any_order::fold;

macro_rules! extremes {
    ($($(#[$doc:meta])* $name:ident, $into:ident -> $result:ty = $find:ident $direction:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name<'a, T: Number>(queue: &Queue, x: impl Into<Slice<'a, T>>) -> Result<Option<$result>> {
            let x = x.into();
            (!x.is_empty()).then(|| fetch(queue, |result| $into(queue, x, result))).transpose()
        }

        #[doc = concat!("As [`", stringify!($name), "`], into the one element of `result`. An empty `x` is an error.")]
        pub fn $into<'a, 'b, T: Number>(
            queue: &Queue,
            x: impl Into<Slice<'a, T>>,
            result: impl Into<SliceMut<'b, $result>>,
        ) -> Result<()> {
            let (x, result) = (x.into(), result.into());
            check_single("result", &result)?;
            if x.is_empty() {
                refuse!(InvalidArgument, "`x` is empty, so it has no least or greatest element");
            }
            with_bits!(T, $find::<_, T>(queue, x, result, Direction::$direction))
        }
    )*};
}

extremes! {
    /// The least element of `x`, unless it is empty.
    ///
    /// As in `f32::min`, the result is NaN only if all elements are. -0 is below +0.
    min, min_into -> T = value_of_first Up;
    /// The greatest element of `x`, unless it is empty. Floats compare as in [`min`].
    max, max_into -> T = value_of_first Down;
    /// The first position of what [`min`] gives.
    #[doc(alias("argmin", "min_element"))]
    arg_min, arg_min_into -> usize = position_of_first Up;
    /// The first position of what [`max`] gives.
    #[doc(alias("argmax", "max_element"))]
    arg_max, arg_max_into -> usize = position_of_first Down;
}

fn value_of_first<K: Integer, T: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    result: SliceMut<'_, T>,
    direction: Direction,
) -> Result<()> {
    let order = Order::<K>::of::<T>(direction);
    find_value(
        queue,
        x.cast()?,
        result.cast()?,
        order,
        order.least_number::<T>(),
    )
}

fn find_value<K: Integer>(
    queue: &Queue,
    x: Slice<'_, K>,
    result: SliceMut<'_, K>,
    order: Order<K>,
    least: K,
) -> Result<()> {
    let lift = closure!(|bits: K, _: usize| order.rank(bits).wrapping_sub(least));
    let finish = closure!(|rank: K| order.bits(rank.wrapping_add(least)));
    let lesser = closure!(|a: K, b: K| a.min(b));
    fold(queue, x, result, K::MAX, lift, lesser, finish)
}

fn position_of_first<K: Integer, T: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    result: SliceMut<'_, usize>,
    direction: Direction,
) -> Result<()> {
    let order = Order::<K>::of::<T>(direction);
    find_position(queue, x.cast()?, result, order, order.least_number::<T>())
}

fn find_position<K: Integer>(
    queue: &Queue,
    x: Slice<'_, K>,
    result: SliceMut<'_, usize>,
    order: Order<K>,
    least: K,
) -> Result<()> {
    let lift = closure!(|bits: K, at: usize| [
        order.rank(bits).wrapping_sub(least).cast::<u64>(),
        at as u64
    ]);
    let first = closure!(|a: [u64; 2], b: [u64; 2]| {
        let is_ahead = (b[0] < a[0]) | ((b[0] == a[0]) & (b[1] < a[1]));
        if is_ahead { b } else { a }
    });
    let position = closure!(|found: [u64; 2]| found[1] as usize);
    fold(queue, x, result, [u64::MAX; 2], lift, first, position)
}
