//! What the lanes of a subgroup do together, in your own kernels.
//!
//! Every lane must make the call. A group's last subgroup may have fewer than 32.
//!
//! ```
//! use kernarg::builtins::global_id;
//! use kernarg::{Device, Grid, InOut, kernel};
//! use kernarg_algorithms::subgroup;
//!
//! #[kernel]
//! fn sort_each(x: &mut [f32]) {
//!     x[global_id(0)] = subgroup::sort(x[global_id(0)], |a, b| a < b);
//! }
//!
//! let mut x = [3.0, 1.0, 2.0];
//! sort_each::launch(&Device::best()?.queue()?, Grid::groups(1, 3), InOut(&mut x))?;
//! assert_eq!(x, [1.0, 2.0, 3.0]);
//! # Ok::<(), kernarg::Error>(())
//! ```

use kernarg::builtins::*;
use kernarg::device;

use crate::group::items;

/// `value` of all lanes, combined by the [operator](crate#operators) `op`. Each lane gets the result.
#[device]
pub fn reduce<T: Value>(value: T, op: impl Fn(T, T) -> T) -> T {
    shuffle(inclusive_scan(value, op), lanes() - 1)
}

/// `value` of the lanes up to and with the item's own, combined by `op`.
#[device]
pub fn inclusive_scan<T: Value>(value: T, op: impl Fn(T, T) -> T) -> T {
    subgroup_inclusive_scan(value, op)
}

/// `initial` and `value` of the lanes below the item's own, combined by `op`.
#[device]
pub fn exclusive_scan<T: Value>(value: T, initial: T, op: impl Fn(T, T) -> T) -> T {
    subgroup_exclusive_scan(value, &op).map_or(initial, |lower| op(initial, lower))
}

/// What this lane would hold if `value` of all lanes were sorted by `is_less`. Equal values keep their order.
///
/// If `is_less` is no order, as `<` is not with NaNs, the values are still only permuted.
#[device]
pub fn sort<T: Value>(value: T, is_less: impl Fn(T, T) -> bool) -> T {
    let mut own = (value, lane_id() as u32);
    // A bitonic network whose comparisons all point one way, so that lanes which are not there count as the greatest.
    #[unroll]
    for mask in [1, 3, 1, 7, 2, 1, 15, 4, 2, 1, 31, 8, 4, 2, 1] {
        let (other, partner) = (shuffle_xor(own, mask), lane_id() ^ mask);
        let (low, high) = if lane_id() < partner {
            (own, other)
        } else {
            (other, own)
        };
        if partner < lanes()
            && if high.1 < low.1 {
                !is_less(low.0, high.0)
            } else {
                is_less(high.0, low.0)
            }
        {
            own = other;
        }
    }
    own.0
}

#[device]
pub(crate) fn lanes() -> usize {
    (items() - subgroup_id() * SUBGROUP_SIZE).min(SUBGROUP_SIZE)
}

/// How many lanes of a ballot lie below the item's own.
#[device]
pub(crate) fn count_below(ballot: u32) -> u32 {
    (ballot & ((1 << lane_id()) - 1)).count_ones()
}
