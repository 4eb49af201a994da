//! What the items of a group do together, in your own kernels.
//!
//! Every item must make the call, which has the barriers that it needs. A group may have any size, and its items are in the
//! order of [`local_index`](local_index()). Each reduction or scan in the source takes shared memory for 32 values.
//!
//! ```
//! use kernarg::builtins::global_id;
//! use kernarg::{Device, Grid, InOut, kernel};
//! use kernarg_algorithms::group;
//!
//! #[kernel]
//! fn shares_of_total(x: &mut [f32]) {
//!     let own = x[global_id(0)];
//!     x[global_id(0)] = own / group::reduce(own, |a, b| a + b);
//! }
//!
//! let mut x = [2.0; 64];
//! shares_of_total::launch(&Device::best()?.queue()?, Grid::groups(1, 64), InOut(&mut x))?;
//! assert_eq!(x, [1.0 / 64.0; 64]);
//! # Ok::<(), kernarg::Error>(())
//! ```

use kernarg::builtins::*;
use kernarg::{Pod, device};

use crate::parts::{then, total_of_run};
use crate::subgroup::lanes;

const MAX_SUBGROUPS: usize = 1024 / SUBGROUP_SIZE;

/// `value` of all items, combined by the [operator](crate#operators) `op`. Each item gets the result.
#[device]
pub fn reduce<T: Value + Pod>(value: T, op: impl Fn(T, T) -> T) -> T {
    let totals = totals_of_subgroups(subgroup_inclusive_scan(value, &op));
    total_of_run(
        0,
        items().div_ceil(SUBGROUP_SIZE),
        |n| totals[n % MAX_SUBGROUPS],
        &op,
    )
}

/// `value` of the items up to and with this one, combined by `op`.
#[device]
pub fn inclusive_scan<T: Value + Pod>(value: T, op: impl Fn(T, T) -> T) -> T {
    let scanned = subgroup_inclusive_scan(value, &op);
    then(earlier_subgroups(scanned, &op), scanned, &op)
}

/// `initial` and `value` of the items before this one, combined by `op`.
#[device]
pub fn exclusive_scan<T: Value + Pod>(value: T, initial: T, op: impl Fn(T, T) -> T) -> T {
    let scanned = subgroup_inclusive_scan(value, &op);
    let lower = shuffle_up(scanned, 1);
    let earlier = earlier_subgroups(scanned, &op).map_or(initial, |earlier| op(initial, earlier));
    if lane_id() > 0 {
        op(earlier, lower)
    } else {
        earlier
    }
}

/// Sorts `data` by `is_less`. It is the same slice for each item, of any length, and mostly in shared memory.
///
/// Equal elements may change places. If `is_less` is no order, as `<` is not with NaNs, they are still only permuted.
#[device]
pub fn sort<T: Copy>(data: &mut [T], is_less: impl Fn(T, T) -> bool) {
    // A bitonic network whose comparisons all point one way, so that elements past the end count as the greatest.
    let len = data.len().next_power_of_two();
    barrier();
    for merge in 0..len.trailing_zeros() {
        for step in (0..merge + 1).rev() {
            let distance = 1usize << step;
            let mask = if step == merge {
                2 * distance - 1
            } else {
                distance
            };
            for pair in (local_index()..len / 2).step_by(items()) {
                let low = 2 * pair - (pair & (distance - 1));
                if low ^ mask < data.len() && is_less(data[low ^ mask], data[low]) {
                    data.swap(low, low ^ mask);
                }
            }
            barrier();
        }
    }
}

#[device]
pub(crate) fn items() -> usize {
    local_size(0) * local_size(1) * local_size(2)
}

/// What the last lane of each subgroup has as `scanned`.
#[device]
fn totals_of_subgroups<T: Value + Pod>(scanned: T) -> &'static [T; MAX_SUBGROUPS] {
    let totals = shared_unzeroed::<[T; MAX_SUBGROUPS]>();
    // In a loop, some items may still be reading what was there.
    barrier();
    if lane_id() == lanes() - 1 {
        totals[subgroup_id() % MAX_SUBGROUPS] = scanned;
    }
    barrier();
    totals
}

#[device]
fn earlier_subgroups<T: Value + Pod>(scanned: T, op: &impl Fn(T, T) -> T) -> Option<T> {
    let totals = totals_of_subgroups(scanned);
    (subgroup_id() > 0).then(|| total_of_run(0, subgroup_id(), |n| totals[n % MAX_SUBGROUPS], op))
}
