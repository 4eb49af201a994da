//! Radix sorts, from the lowest digit to the highest.
//!
//! Each pass counts its digits, scans the counts, and moves the elements between the arguments and a scratch copy.
//! All scratch memory is taken first, and each pass is a permutation, so an error loses no element.

mod in_tile;
mod runs;
mod tiles;

use kernarg::builtins::{Integer, Number, Value};
use kernarg::{Pod, Queue, Result, Slice, SliceMut, closure};

use crate::arguments::check_len;
use crate::keys::{DIGIT_BITS, Direction, Order, with_bits};
use crate::style::Style;
use crate::{gather, tabulate};

/// Sorts `keys` from the least on. Floats are in the order of `total_cmp`.
///
/// It takes scratch memory of the size of `keys`, and a little more.
pub fn sort<'a, K: Number>(queue: &Queue, keys: impl Into<SliceMut<'a, K>>) -> Result<()> {
    with_bits!(K, sort_numbers::<_, K>(queue, keys.into(), Direction::Up))
}

/// As [`sort`], from the greatest on.
pub fn sort_descending<'a, K: Number>(
    queue: &Queue,
    keys: impl Into<SliceMut<'a, K>>,
) -> Result<()> {
    with_bits!(K, sort_numbers::<_, K>(queue, keys.into(), Direction::Down))
}

/// As [`sort`], and moves each of `values` with its key. Equal keys keep their order.
///
/// The scratch memory has a copy of the values too, and if those have more than 8 bytes, 16 more for each.
#[doc(alias("argsort", "sort_pairs"))]
pub fn sort_by_key<'a, 'b, K: Number, V: Value + Pod>(
    queue: &Queue,
    keys: impl Into<SliceMut<'a, K>>,
    values: impl Into<SliceMut<'b, V>>,
) -> Result<()> {
    with_bits!(
        K,
        sort_with_values::<_, K, V>(queue, keys.into(), values.into(), Direction::Up)
    )
}

/// As [`sort_by_key`], from the greatest key on. Equal keys still keep their order.
pub fn sort_by_key_descending<'a, 'b, K: Number, V: Value + Pod>(
    queue: &Queue,
    keys: impl Into<SliceMut<'a, K>>,
    values: impl Into<SliceMut<'b, V>>,
) -> Result<()> {
    with_bits!(
        K,
        sort_with_values::<_, K, V>(queue, keys.into(), values.into(), Direction::Down)
    )
}

fn sort_numbers<K: Integer, T: Number>(
    queue: &Queue,
    keys: SliceMut<'_, T>,
    direction: Direction,
) -> Result<()> {
    let (keys, mut none) = (keys.cast()?, queue.unzeroed::<u8>(0)?);
    radix_sort::<K, u8, false>(queue, keys, none.as_mut_slice(), Order::of::<T>(direction))
}

fn sort_with_values<K: Integer, T: Number, V: Value + Pod>(
    queue: &Queue,
    keys: SliceMut<'_, T>,
    values: SliceMut<'_, V>,
    direction: Direction,
) -> Result<()> {
    check_len("values", values.len(), "`keys` has", keys.len())?;
    let (keys, order) = (keys.cast()?, Order::<K>::of::<T>(direction));
    if const { size_of::<V>() <= 8 } {
        sort_pairs(queue, keys, values, order)
    } else {
        // A large value moves only once.
        let (unsorted, mut positions) = (queue.duplicate(&values)?, queue.unzeroed(keys.len())?);
        tabulate(queue, &mut positions, closure!(|at: usize| at))?;
        sort_pairs(queue, keys, positions.as_mut_slice(), order)?;
        gather(queue, &unsorted, &positions, values)
    }
}

pub(crate) fn sort_pairs<K: Integer, V: Value + Pod>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    radix_sort::<K, V, true>(queue, keys, values, order)
}

/// Without `PAIRS`, `values` is empty.
fn radix_sort<K: Integer, V: Value + Pod, const PAIRS: bool>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    match Style::of(queue, size_of::<K>()) {
        _ if keys.len() < 2 => Ok(()),
        Style::Runs => runs::sort::<K, V, PAIRS>(queue, keys, values, order),
        _ => tiles::sort::<K, V, PAIRS>(queue, keys, values, order),
    }
}

/// What one pass moves, and by which digit.
struct Pass<'a, K, V> {
    shift: u32,
    keys: Slice<'a, K>,
    values: Slice<'a, V>,
    sorted_keys: SliceMut<'a, K>,
    sorted_values: SliceMut<'a, V>,
}

/// Has `queue_pass` queue the pass of each digit in turn.
fn each_pass<K: Integer, V: Pod>(
    queue: &Queue,
    mut keys: SliceMut<'_, K>,
    mut values: SliceMut<'_, V>,
    mut queue_pass: impl FnMut(Pass<'_, K, V>) -> Result<()>,
) -> Result<()> {
    let (mut spare_keys, mut spare_values) =
        (queue.unzeroed(keys.len())?, queue.unzeroed(values.len())?);
    let mut from = (keys.slice_mut(..)?, values.slice_mut(..)?);
    let mut to = (spare_keys.as_mut_slice(), spare_values.as_mut_slice());
    for shift in (0..K::BITS).step_by(DIGIT_BITS as usize) {
        queue_pass(Pass {
            shift,
            keys: (&from.0).into(),
            values: (&from.1).into(),
            sorted_keys: (&mut to.0).into(),
            sorted_values: (&mut to.1).into(),
        })?;
        (from, to) = (to, from);
    }
    if !(K::BITS / DIGIT_BITS).is_multiple_of(2) {
        queue.copy(from.0, to.0)?;
        queue.copy(from.1, to.1)?;
    }
    Ok(())
}
