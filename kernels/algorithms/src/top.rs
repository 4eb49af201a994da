//! The greatest or least few elements.
//!
//! Counting one digit after another, from the highest, finds the rank of the last element that is taken. Those before it
//! and as many of its equals as fit are then selected, and sorted.

use kernarg::builtins::*;
use kernarg::{Grid, Queue, Result, Slice, SliceMut, kernel};

use crate::arguments::check_len;
use crate::counting::{grid_with_shared_bins, tally};
use crate::elements;
use crate::keys::{DIGIT_BITS, Direction, Order, RADIX, with_bits};
use crate::selection::{RESIDENT_GROUPS, select_pass};
use crate::sorting::sort_pairs;
use crate::sweep::{Holds, Plan, group_size, sweep};

/// Fills `values` with the greatest elements of `x`, from the greatest on, and `positions` with where they are.
///
/// It gives what [`sort_by_key_descending`](crate::sort_by_key_descending) would put first, so equal elements keep their
/// order. `values` may not be longer than `x`.
pub fn top_k<'a, 'b, 'c, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    values: impl Into<SliceMut<'b, T>>,
    positions: impl Into<SliceMut<'c, usize>>,
) -> Result<()> {
    with_bits!(
        T,
        first_numbers::<_, T>(
            queue,
            x.into(),
            values.into(),
            positions.into(),
            Direction::Down
        )
    )
}

/// As [`top_k`], with the least elements, from the least on.
pub fn bottom_k<'a, 'b, 'c, T: Number>(
    queue: &Queue,
    x: impl Into<Slice<'a, T>>,
    values: impl Into<SliceMut<'b, T>>,
    positions: impl Into<SliceMut<'c, usize>>,
) -> Result<()> {
    with_bits!(
        T,
        first_numbers::<_, T>(
            queue,
            x.into(),
            values.into(),
            positions.into(),
            Direction::Up
        )
    )
}

fn first_numbers<K: Integer, T: Number>(
    queue: &Queue,
    x: Slice<'_, T>,
    values: SliceMut<'_, T>,
    positions: SliceMut<'_, usize>,
    direction: Direction,
) -> Result<()> {
    first_keys(
        queue,
        x.cast()?,
        values.cast()?,
        positions,
        Order::<K>::of::<T>(direction),
    )
}

/// So many elements can be counted in 32 bits, which every device's atomics have.
const CHUNK: usize = 1 << 31;

/// The places in the search's state: the digits that are known of the last element's rank, and how many elements have
/// a rank that is below whatever the other digits are.
const RANK: usize = 0;
const AHEAD: usize = 1;

fn first_keys<K: Integer>(
    queue: &Queue,
    x: Slice<'_, K>,
    mut values: SliceMut<'_, K>,
    mut positions: SliceMut<'_, usize>,
    order: Order<K>,
) -> Result<()> {
    let (len, k) = (x.len(), values.len());
    check_len("positions", positions.len(), "`values` has", k)?;
    if k > len {
        refuse!(
            InvalidArgument,
            "`values` has {k} elements, but `x` has only {len}"
        );
    } else if k == 0 {
        return Ok(());
    }
    let mut state = queue.zeros::<u64>(2)?;
    let mut counts = queue.zeros::<u32>(len.div_ceil(CHUNK) * RADIX)?;
    for shift in (0..K::BITS / DIGIT_BITS)
        .rev()
        .map(|digit| digit * DIGIT_BITS)
    {
        for (n, start) in (0..len).step_by(CHUNK).enumerate() {
            let x = x.slice(start..len.min(start + CHUNK))?;
            let counts = counts.slice_mut(n * RADIX..(n + 1) * RADIX)?;
            match grid_with_shared_bins(queue, x.len(), RADIX) {
                Some(grid) => count_candidates::launch::<K, true>(
                    queue, grid, x, order, shift, &state, counts,
                ),
                None => count_candidates::launch::<K, false>(
                    queue,
                    elements::grid(x.len()),
                    x,
                    order,
                    shift,
                    &state,
                    counts,
                ),
            }?;
        }
        choose_digit::launch(queue, Grid::items(1), &mut counts, k, shift, &mut state)?;
    }

    // The outputs are written last, so that an error leaves them as they were.
    let (mut found, mut places, mut count) =
        (queue.unzeroed(k)?, queue.unzeroed(k)?, queue.unzeroed(1)?);
    for are_equal in [false, true] {
        sweep!(
            queue,
            len,
            K,
            Holds::Nothing,
            select_first::<K>(
                x,
                order,
                &state,
                are_equal,
                &mut found,
                &mut places,
                &mut count
            )
        )?;
    }
    sort_pairs(queue, found.as_mut_slice(), places.as_mut_slice(), order)?;
    queue.copy(&found, &mut values)?;
    queue.copy(&places, &mut positions)
}

/// Counts the digit at `shift` of the elements whose higher digits are those of the last element.
#[kernel]
fn count_candidates<K: Integer, const SHARES: bool>(
    x: &[K],
    order: Order<K>,
    shift: u32,
    state: &[u64],
    counts: &mut [u32],
) {
    let known = state[RANK].cast::<K>();
    tally::<K, u32, SHARES>(x, counts, |bits| {
        let digit = ((order.rank(bits) ^ known) >> shift).cast::<usize>();
        (digit < RADIX).then_some(digit)
    });
}

/// Also clears `counts` for the next digit.
#[kernel]
fn choose_digit(counts: &mut [u32], k: usize, shift: u32, state: &mut [u64]) {
    let (mut ahead, mut chosen) = (state[AHEAD], 0);
    for digit in 0..RADIX {
        let count: u64 = (digit..counts.len())
            .step_by(RADIX)
            .map(|at| u64::from(counts[at]))
            .sum();
        if chosen == digit && ahead + count < k as u64 {
            (ahead, chosen) = (ahead + count, digit + 1);
        }
    }
    counts.fill(0);
    state[RANK] |= (chosen as u64) << shift;
    state[AHEAD] = ahead;
}

/// Takes the elements whose rank is below that of the last, or those that `are_equal` to it.
#[kernel(group_size = group_size(PASS), resident_groups = RESIDENT_GROUPS)]
#[allow(clippy::too_many_arguments)]
fn select_first<K: Integer, const PASS: u8>(
    plan: Plan,
    totals: &mut [usize],
    tree: &mut [u64],
    x: &[K],
    order: Order<K>,
    state: &[u64],
    are_equal: bool,
    values: &mut [K],
    positions: &mut [usize],
    count: &mut [usize],
) {
    let last = state[RANK].cast::<K>();
    let first = if are_equal { state[AHEAD] as usize } else { 0 };
    let keep = |_: usize, bits: K| {
        if are_equal {
            order.rank(bits) == last
        } else {
            order.rank(bits) < last
        }
    };
    select_pass::<K, PASS>(
        plan,
        totals,
        tree,
        x,
        count,
        &keep,
        |at, bits, is_kept, kept| {
            if is_kept && first + kept < values.len() {
                (values[first + kept], positions[first + kept]) = (bits, at);
            }
        },
    );
}
