//! The passes of a sort in which each group takes a tile of keys.
//!
//! A group sorts its tile by the digit in shared memory, and then writes each digit's keys side by side. It learns where
//! from two launches before it, so no group depends on another. The first counts the digits of *batches* of tiles, and the
//! second scans the counts of the batches.

use std::array::from_fn;

use kernarg::builtins::*;
use kernarg::{Grid, Pod, Queue, Result, SliceMut, kernel};

use super::each_pass;
use super::in_tile::{arrange, count, load_ranks, load_values, place_in_tile, tile_of_values};
use crate::group;
use crate::keys::{DIGIT_BITS, Order, RADIX, digit_of};
use crate::parts::{Part, VECTOR, zeroed};
use crate::style::{EMULATION, ITEMS, SUBGROUPS};

/// The batches that one item scans, and the most that there are.
const PER_ITEM: usize = 8;
const MAX_BATCHES: usize = PER_ITEM * RADIX;

/// The most keys that one item takes.
const MAX_ROWS: usize = 48;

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
    // Larger tiles write longer stretches, which a long sort is bound by. Two arrays need them more than one.
    if const { PAIRS && registers::<K, V, PAIRS>() == 2 } && keys.len() >= 1 << 25 && fits(12288) {
        sort_in::<K, V, PAIRS, MAX_ROWS, 12288>(queue, keys, values, order)
    } else if const { size_of::<K>() <= 4 && size_of::<V>() <= 4 }
        && keys.len() >= 1 << 22
        && fits(8192)
    {
        sort_in::<K, V, PAIRS, 32, 8192>(queue, keys, values, order)
    } else if fits(4096) {
        sort_in::<K, V, PAIRS, 16, 4096>(queue, keys, values, order)
    } else {
        sort_in::<K, V, PAIRS, 4, 1024>(queue, keys, values, order)
    }
}

/// The registers that a key and its value take.
const fn registers<K, V, const PAIRS: bool>() -> usize {
    size_of::<K>().div_ceil(4) + if PAIRS { size_of::<V>().div_ceil(4) } else { 0 }
}

/// The most groups for a compute unit that leave each item registers for its `rows`.
const fn resident_groups<K, V, const PAIRS: bool>(rows: usize) -> usize {
    match rows * registers::<K, V, PAIRS>() {
        registers if rows > 16 || registers > 32 => 2,
        _ if size_of::<K>() == 8 => 3,
        _ => 4,
    }
}

/// Each item takes `ROWS` keys, which makes a `TILE`.
fn sort_in<K: Integer, V: Value + Pod, const PAIRS: bool, const ROWS: usize, const TILE: usize>(
    queue: &Queue,
    keys: SliceMut<'_, K>,
    values: SliceMut<'_, V>,
    order: Order<K>,
) -> Result<()> {
    let tiles = keys.len().div_ceil(TILE);
    let grid = Grid::groups(tiles, ITEMS);
    // Larger tiles are for long sorts alone.
    if const { TILE <= 4096 } && tiles == 1 {
        return sort_tile::launch::<K, V, PAIRS, ROWS, TILE>(queue, grid, keys, values, order);
    }
    let batch = tiles.div_ceil(MAX_BATCHES);
    let batches = tiles.div_ceil(batch);
    let mut in_batch = queue.unzeroed(tiles)?;
    let mut counts = queue.unzeroed(batches)?;
    let mut totals = queue.unzeroed(RADIX)?;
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
            let mut vectors = [[K::ZERO; VECTOR]; MAX_ROWS / VECTOR];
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

#[kernel(group_size = ITEMS, resident_groups = resident_groups::<K, V, PAIRS>(ROWS))]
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
    let total = totals[digit];
    let earlier = in_batches[tile / batch][digit] + in_batch[tile][digit] as usize;

    let tile_keys = shared_unzeroed::<[K; TILE]>();
    let tile_values = tile_of_values::<V, PAIRS, TILE>();
    let places = shared_unzeroed::<[usize; RADIX]>();
    let (counters, start, smaller) = count::<K, ROWS>(own_keys, shift, total);
    places[digit] = (smaller + earlier).wrapping_sub(start);
    let own_values = load_values::<V, PAIRS, ROWS, TILE>(values, part);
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
        let keys = at.map(|at| tile_keys[at]);
        let values = at.map(|at| if PAIRS { tile_values[at] } else { zeroed() });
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
    let mut own_values = load_values::<V, PAIRS, ROWS, TILE>(values, part);
    let tile_keys = shared_unzeroed::<[K; TILE]>();
    let tile_values = tile_of_values::<V, PAIRS, TILE>();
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
