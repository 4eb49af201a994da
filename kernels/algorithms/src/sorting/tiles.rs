//! The passes of a sort in which each group takes a tile of keys.
//!
//! A group sorts its tile by the digit in shared memory, and then writes each digit's keys side by side. It learns where
//! from two launches before it, so no group depends on another. The first counts the digits of *batches* of tiles, and the
//! second scans the counts of the batches.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Queue, Result, SliceMut, device, kernel};

use super::each_pass;
use crate::group;
use crate::keys::{DIGIT_BITS, Order, RADIX, digit_of};
use crate::parts::{Part, ROUND, VECTOR, own_offset, zeroed};
use crate::style::{EMULATION, ITEMS, SUBGROUPS};

/// The batches that one item scans, and the most that there are.
const PER_ITEM: usize = 8;
const MAX_BATCHES: usize = PER_ITEM * RADIX;

pub(super) fn sort<K: Integer, V: Value + Pod, const PAIRS: bool>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    let device = queue.device().properties();
    let bytes = size_of::<K>() + if PAIRS { size_of::<V>() } else { 0 };
    let fits = |tile: usize| {
        tile * bytes + (SUBGROUPS + 2) * 4 * RADIX + EMULATION <= device.max_shared_memory
    };
    match crate::tune("CFG", 0) {
        _ if keys.len() < 1 << 22 => {}
        24 => return sort_in::<K, V, PAIRS, 24, 6144>(queue, keys, values, order),
        32 => return sort_in::<K, V, PAIRS, 32, 8192>(queue, keys, values, order),
        40 => return sort_in::<K, V, PAIRS, 40, 10240>(queue, keys, values, order),
        48 => return sort_in::<K, V, PAIRS, 48, 12288>(queue, keys, values, order),
        _ => {}
    }
    if fits(4096) {
        sort_in::<K, V, PAIRS, 16, 4096>(queue, keys, values, order)
    } else {
        sort_in::<K, V, PAIRS, 4, 1024>(queue, keys, values, order)
    }
}

/// Each of `SUBGROUPS` subgroups takes `ROWS` keys for each lane, which makes a `TILE`.
fn sort_in<K: Integer, V: Value + Pod, const PAIRS: bool, const ROWS: usize, const TILE: usize>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    let tiles = keys.len().div_ceil(TILE);
    let grid = Grid::groups(tiles, ITEMS);
    if tiles == 1 {
        return sort_tile::launch::<K, V, PAIRS, ROWS, TILE>(queue, grid, keys, values, order);
    }
    let batch = tiles.div_ceil(MAX_BATCHES);
    let batches = tiles.div_ceil(batch);
    let (mut in_batch, mut counts, mut totals) = (
        queue.unzeroed(tiles)?,
        queue.unzeroed(batches)?,
        queue.unzeroed(RADIX)?,
    );
    each_pass(queue, keys, values, |pass| {
        count_batch::launch::<K, TILE>(
            queue,
            Grid::groups(batches, RADIX),
            pass.keys,
            order,
            pass.shift,
            batch,
            &mut in_batch,
            &mut counts,
        )?;
        scan_batches::launch(queue, Grid::groups(RADIX, RADIX), &mut counts, &mut totals)?;
        move_tile::launch::<K, V, PAIRS, ROWS, TILE>(
            queue,
            grid,
            pass.keys,
            pass.values,
            order,
            pass.shift,
            batch,
            &in_batch,
            &counts,
            &totals,
            pass.sorted_keys,
            pass.sorted_values,
        )
    })
}

/// Counts the digits of a batch. Each of its tiles gets the counts of those before it `in_batch`.
#[kernel(group_size = RADIX)]
fn count_batch<K: Integer, const TILE: usize>(
    keys: &[K],
    order: Order<K>,
    shift: u32,
    batch: usize,
    in_batch: &mut [[u32; RADIX]],
    counts: &mut [[usize; RADIX]],
) {
    let (own, digit) = (shared::<[u32; RADIX]>(), local_id(0));
    for tile in group_id(0) * batch..in_batch.len().min((group_id(0) + 1) * batch) {
        in_batch[tile][digit] = own[digit];
        barrier();
        let rest = &keys[tile * TILE..];
        if rest.len() >= TILE {
            let mut vectors = [[K::ZERO; VECTOR]; 16];
            #[unroll]
            for round in 0..const { TILE / (RADIX * VECTOR) } {
                vectors[round] = load_vector(&rest[..TILE], (round * RADIX + local_id(0)) * VECTOR);
            }
            #[unroll]
            for round in 0..const { TILE / (RADIX * VECTOR) } {
                for key in vectors[round] {
                    atomic_add(&mut own[order.digit(key, shift)], 1);
                }
            }
        } else {
            for at in (local_id(0)..rest.len()).step_by(RADIX) {
                atomic_add(&mut own[order.digit(rest[at], shift)], 1);
            }
        }
        barrier();
    }
    counts[group_id(0)][digit] = own[digit] as usize;
}

/// Replaces each count by the sum of that digit's counts in the batches before it. A group takes one digit.
#[kernel(group_size = RADIX)]
fn scan_batches(counts: &mut [[usize; RADIX]], totals: &mut [usize]) {
    let (digit, first) = (group_id(0) % RADIX, local_id(0) * PER_ITEM);
    let own: [usize; PER_ITEM] = from_fn(|n| counts.get(first + n).map_or(0, |batch| batch[digit]));
    let mut running = group::exclusive_scan(own.iter().sum(), 0usize, |a, b| a + b);
    #[unroll]
    for n in 0..PER_ITEM {
        if let Some(batch) = counts.get_mut(first + n) {
            batch[digit] = running;
        }
        running += own[n];
    }
    if local_id(0) == RADIX - 1 {
        totals[digit] = running;
    }
}

#[kernel(group_size = ITEMS, resident_groups = crate::tune("SORT", 1))]
#[allow(clippy::too_many_arguments)]
fn move_tile<
    K: Integer,
    V: Value + Pod,
    const PAIRS: bool,
    const ROWS: usize,
    const TILE: usize,
>(
    keys: &[K],
    values: &[V],
    order: Order<K>,
    shift: u32,
    batch: usize,
    in_batch: &[[u32; RADIX]],
    in_batches: &[[usize; RADIX]],
    totals: &[usize],
    sorted_keys: &mut [K],
    sorted_values: &mut [V],
) {
    let (tile, digit) = (group_id(0), local_id(0));
    let part = Part::new(tile * TILE, TILE, keys.len());
    let own_keys = load_ranks::<K, ROWS, TILE>(keys, part, order);
    let (total, earlier) = (
        totals[digit],
        in_batches[tile / batch][digit] + in_batch[tile][digit] as usize,
    );

    let (tile_keys, tile_values) = (
        shared_unzeroed::<[K; TILE]>(),
        tile_of_values::<V, PAIRS, TILE>(),
    );
    let places = shared_unzeroed::<[usize; RADIX]>();
    let (counters, start, smaller) = count::<K, ROWS>(own_keys, shift, total);
    places[digit] = (smaller + earlier).wrapping_sub(start);
    let own_values = if PAIRS {
        load::<V, ROWS, TILE>(values, part, zeroed())
    } else {
        [zeroed(); ROWS]
    };
    arrange(own_keys, shift, counters, |row, at| {
        tile_keys[at.min(TILE - 1)] = own_keys[row];
        if PAIRS {
            tile_values[at.min(TILE - 1)] = own_values[row];
        }
    });

    // Four rows at a time, so that their reads of shared memory overlap. Padding belongs past the end.
    let len = sorted_keys.len();
    let sorted_values = &mut sorted_values[..if PAIRS { len } else { 0 }];
    #[unroll]
    for rows in 0..const { ROWS / 4 } {
        let at: [usize; 4] = from_fn(|n| (4 * rows + n) * ITEMS + local_id(0));
        let (keys, values) = (
            at.map(|at| tile_keys[at]),
            at.map(|at| if PAIRS { tile_values[at] } else { zeroed() }),
        );
        let starts = keys.map(|key| places[digit_of(key, shift)]);
        #[unroll]
        for n in 0..4 {
            // All but the longest sorts can drop the upper half.
            let to = starts[n].wrapping_add(at[n]);
            let to = if len >> 31 == 0 {
                to as u32 as usize
            } else {
                to
            };
            if to < len {
                sorted_keys[to] = order.bits(keys[n]);
                if PAIRS {
                    sorted_values[to] = values[n];
                }
            }
        }
    }
}

/// All passes of a sort that has one tile.
#[kernel(group_size = ITEMS)]
fn sort_tile<
    K: Integer,
    V: Value + Pod,
    const PAIRS: bool,
    const ROWS: usize,
    const TILE: usize,
>(
    keys: &mut [K],
    values: &mut [V],
    order: Order<K>,
) {
    let part = Part::new(0, TILE, keys.len());
    let mut own_keys = load_ranks::<K, ROWS, TILE>(keys, part, order);
    let mut own_values = if PAIRS {
        load::<V, ROWS, TILE>(values, part, zeroed())
    } else {
        [zeroed(); ROWS]
    };
    let (tile_keys, tile_values) = (
        shared_unzeroed::<[K; TILE]>(),
        tile_of_values::<V, PAIRS, TILE>(),
    );
    #[unroll(1)]
    for digit in 0..K::BITS / DIGIT_BITS {
        let (counters, ..) = count::<K, ROWS>(own_keys, digit * DIGIT_BITS, 0);
        arrange(own_keys, digit * DIGIT_BITS, counters, |row, at| {
            tile_keys[at.min(TILE - 1)] = own_keys[row];
            if PAIRS {
                tile_values[at.min(TILE - 1)] = own_values[row];
            }
        });
        #[unroll]
        for row in 0..ROWS {
            own_keys[row] = tile_keys[place_in_tile::<ROWS>(row)];
            if PAIRS {
                own_values[row] = tile_values[place_in_tile::<ROWS>(row)];
            }
        }
    }
    #[unroll]
    for row in 0..ROWS {
        if part.has(place_in_tile::<ROWS>(row)) {
            keys[place_in_tile::<ROWS>(row)] = order.bits(own_keys[row]);
            if PAIRS {
                values[place_in_tile::<ROWS>(row)] = own_values[row];
            }
        }
    }
}

#[device]
fn tile_of_values<V: Value + Pod, const PAIRS: bool, const TILE: usize>() -> &'static mut [V] {
    if PAIRS {
        shared_unzeroed::<[V; TILE]>()
    } else {
        shared_unzeroed::<[V; 1]>()
    }
}

/// Each subgroup holds one stretch of the tile, in rows of an element for each lane.
#[device]
fn place_in_tile<const ROWS: usize>(row: usize) -> usize {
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
fn load_ranks<K: Integer, const ROWS: usize, const TILE: usize>(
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

/// Gives the subgroup's counters, which say where its first key of each digit goes in the tile.
///
/// An item whose number is a digit also gets where that digit starts in the tile, and the sum of `total` over the items
/// before it.
#[device]
fn count<K: Integer, const ROWS: usize>(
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
fn arrange<K: Integer, const ROWS: usize>(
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
        let (last, below) = (
            31 - peers.leading_zeros(),
            (peers & ((1 << lane_id()) - 1)).count_ones(),
        );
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
