//! How a group sorts its tile by one digit, stably.
//!
//! Each subgroup counts its digits, and a scan of all the counts says where its keys of each digit go. It then places one row
//! of keys after another, in which votes find the lanes that have the same digit.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Pod, device};

use crate::group;
use crate::keys::{DIGIT_BITS, Order, RADIX, digit_of};
use crate::parts::{Part, ROUND, VECTOR, own_offset, zeroed};
use crate::style::{ITEMS, SUBGROUPS};
use crate::subgroup::count_below;

const _: () = assert!(ITEMS == RADIX);

#[device]
pub(super) fn tile_of_values<V: Value + Pod, const PAIRS: bool, const TILE: usize>()
-> &'static mut [V] {
    if PAIRS {
        shared_unzeroed::<[V; TILE]>()
    } else {
        shared_unzeroed::<[V; 1]>()
    }
}

/// Each subgroup holds one stretch of the tile, in rows of an element for each lane.
#[device]
pub(super) fn place_in_tile<const ROWS: usize>(row: usize) -> usize {
    (subgroup_id() * ROWS + row) * SUBGROUP_SIZE + lane_id()
}

/// The item's elements of a tile, with `padding` past the end.
#[device]
fn load<T: Copy, const ROWS: usize, const TILE: usize>(
    x: &[T],
    tile: Part,
    padding: T,
) -> [T; ROWS] {
    let (x, mut own) = (tile.of(x), [padding; ROWS]);
    if x.len() == TILE {
        #[unroll]
        for row in 0..ROWS {
            own[row] = x[..TILE][place_in_tile::<ROWS>(row)];
        }
    } else {
        #[unroll]
        for row in 0..ROWS {
            if place_in_tile::<ROWS>(row) < x.len() {
                own[row] = x[place_in_tile::<ROWS>(row)];
            }
        }
    }
    own
}

/// The same for keys, which become their ranks. The padding is sorted last.
#[device]
pub(super) fn load_ranks<K: Integer, const ROWS: usize, const TILE: usize>(
    keys: &[K],
    tile: Part,
    order: Order<K>,
) -> [K; ROWS] {
    let mut own = load::<K, ROWS, TILE>(keys, tile, order.bits(K::MAX));
    #[unroll]
    for key in &mut own {
        *key = order.rank(*key);
    }
    own
}

/// The same for values, of which there are none without `PAIRS`.
#[device]
pub(super) fn load_values<
    V: Value + Pod,
    const PAIRS: bool,
    const ROWS: usize,
    const TILE: usize,
>(
    values: &[V],
    tile: Part,
) -> [V; ROWS] {
    if PAIRS {
        load::<V, ROWS, TILE>(values, tile, zeroed())
    } else {
        [zeroed(); ROWS]
    }
}

/// Gives the subgroup's counters, which say where its first key of each digit goes in the tile.
///
/// Each item stands for one digit. It also gets where that digit starts in the tile, and the sum of `total` over the items
/// before it.
#[device]
pub(super) fn count<K: Integer, const ROWS: usize>(
    keys: [K; ROWS],
    shift: u32,
    total: usize,
) -> (&'static mut [u32; RADIX], usize, usize) {
    let counters = shared_unzeroed::<[[u32; RADIX]; SUBGROUPS]>();
    #[unroll]
    for n in 0..const { RADIX / ROUND } {
        store_vector(&mut counters[subgroup_id()], own_offset(n), [0; VECTOR]);
    }
    barrier();
    #[unroll]
    for row in 0..ROWS {
        // Written as in `arrange`, the digits would be kept for it, in as many registers again as the keys take.
        let digit = keys[row].rotate_right(shift).cast::<u8>();
        atomic_add(&mut counters[subgroup_id()][usize::from(digit)], 1);
    }
    barrier();

    let digit = local_id(0);
    let counts: [u32; SUBGROUPS] = from_fn(|subgroup| counters[subgroup][digit]);
    // A tile's count fits 16 bits, and no buffer has 2⁴⁸ keys, so one scan serves both.
    let both = group::exclusive_scan(
        total << 16 | counts.iter().sum::<u32>() as usize,
        0,
        |a, b| a + b,
    );
    let mut next = u32::from(both as u16);
    #[unroll]
    for subgroup in 0..SUBGROUPS {
        counters[subgroup][digit] = next;
        next += counts[subgroup];
    }
    barrier();
    (
        &mut counters[subgroup_id()],
        usize::from(both as u16),
        both >> 16,
    )
}

/// Calls `put` with each row of the item, and the place that its key takes when the tile is sorted by the digit.
#[device]
pub(super) fn arrange<K: Integer, const ROWS: usize>(
    keys: [K; ROWS],
    shift: u32,
    counters: &mut [u32; RADIX],
    mut put: impl FnMut(usize, usize),
) {
    #[unroll]
    for row in 0..ROWS {
        let (digit, mut peers) = (digit_of(keys[row], shift), u32::MAX);
        #[unroll]
        for bit in 0..DIGIT_BITS {
            let is_set = digit as u32 & (1 << bit) != 0;
            let lanes = subgroup_ballot(is_set);
            peers &= if is_set { lanes } else { !lanes };
        }
        // The last lane with this digit takes places for all of them. It has done so when the shuffle ends, and so before
        // any lane takes those of the next row.
        let last = 31 - peers.leading_zeros();
        let below = count_below(peers);
        let first = if lane_id() as u32 == last {
            atomic_add(&mut counters[digit], below + 1)
        } else {
            0
        };
        put(
            row,
            (shuffle(first, last as usize % SUBGROUP_SIZE) + below) as usize,
        );
    }
    barrier();
}
