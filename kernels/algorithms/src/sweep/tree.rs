//! How the groups of one launch learn the total of all tiles before their own, though none may wait for another.
//!
//! The totals form a tree in a buffer. A node of level 0 is a tile's total, and one of a higher level combines 32 of the
//! level below. What precedes a tile is then at most 31 nodes of each level, which four subgroups read side by side.
//! Each group publishes its tile's node, and the higher ones that end with it.
//!
//! A subgroup that has asked for a node [`PATIENCE`] times in vain computes it, from its children or from the elements,
//! and publishes it for all. This is the decoupled fallback of Smith, Levien and Owens (SPAA 2025). But where their chain
//! combines whatever is ready, each node here has one definition, so floats come out the same whoever computes it.
//!
//! Each 32 bits of a node lie in an atomic word of their own, beside a flag that says so. That needs no fence.

use kernarg::builtins::*;
use kernarg::{Pod, device};

use crate::parts::{then, total_of_run, zeroed};
use crate::style::{LARGEST, SUBGROUPS};

const LEVELS: usize = SUBGROUPS / 2;
const FAN: u32 = SUBGROUP_SIZE as u32;
const FAN_BITS: u32 = FAN.ilog2();

pub(crate) const MAX_TILES: usize = FAN.pow(LEVELS as u32) as usize;

/// On a GPU this many polls take about a tenth of a millisecond, and a running group answers within a few.
const PATIENCE: u32 = 256;

const IS_PUBLISHED: u64 = 1 << 32;

type Words = [u32; LARGEST / 4];

const fn words_of_node<A>() -> usize {
    size_of::<A>().div_ceil(4)
}

/// The length of the buffer, which starts as zeros. Each level has half the room of the one below.
pub(crate) fn words<A>(tiles: usize) -> usize {
    if tiles > 1 {
        2 * tiles * words_of_node::<A>()
    } else {
        0
    }
}

#[device]
fn place<A>(level: u32, node: u32) -> usize {
    let room = 2 * group_count(0) as u32;
    ((room - (room >> level) + node) * const { words_of_node::<A>() as u32 }) as usize
}

#[device]
fn publish<A: Value + Pod>(tree: &mut [u64], level: u32, node: u32, total: A) {
    let (words, at): (Words, _) = (reinterpret(total), place::<A>(level, node));
    if lane_id() == 0 {
        #[unroll]
        for n in 0..const { words_of_node::<A>() } {
            atomic_store(&mut tree[at + n], IS_PUBLISHED | u64::from(words[n]));
        }
    }
}

#[device]
fn poll<A: Value + Pod>(tree: &[u64], level: u32, node: u32) -> Option<A> {
    let (mut words, mut flags, at): (Words, _, _) =
        (zeroed(), IS_PUBLISHED, place::<A>(level, node));
    #[unroll]
    for n in 0..const { words_of_node::<A>() } {
        let word = atomic_load(&tree[at + n]);
        (words[n], flags) = (word as u32, flags & word);
    }
    (flags != 0).then_some(reinterpret(words))
}

/// Some of the children of one node: the first `count` of them, which are at `level`.
#[device]
#[derive(Clone, Copy)]
struct Children {
    level: u32,
    parent: u32,
    count: u32,
}

/// Combines the `wanted` nodes, in every lane.
#[device]
fn collect<A: Value + Pod>(
    tree: &mut [u64],
    wanted: Children,
    op: &impl Fn(A, A) -> A,
    total_of_tile: &impl Fn(usize) -> A,
) -> A {
    let (mut now, mut found, mut patience) = (wanted, None, PATIENCE);
    let lane = lane_id() as u32;
    loop {
        let is_asked = lane < now.count;
        if is_asked && found.is_none() {
            found = poll(tree, now.level, now.parent * FAN + lane);
        }
        let missing = subgroup_ballot(is_asked && found.is_none());
        let node = now.parent * FAN + missing.trailing_zeros();
        if missing == 0 {
            let guarded = |a: A, b: A| if is_asked { op(a, b) } else { b };
            let total = shuffle(
                subgroup_inclusive_scan(found.unwrap_or(zeroed()), guarded),
                now.count as usize - 1,
            );
            if now.level == wanted.level {
                return total;
            }
            publish(tree, now.level + 1, now.parent, total);
            (now, found) = (wanted, None);
        } else if patience > 0 {
            patience -= 1;
        } else if now.level > 0 {
            (now, found) = (
                Children {
                    level: now.level - 1,
                    parent: node,
                    count: FAN,
                },
                None,
            );
        } else {
            publish(tree, 0, node, total_of_tile(node as usize));
        }
    }
}

/// Combines all that precedes the subgroup's part of `tile`, given the part's `own` total. An empty part has none, and
/// gets none. Each subgroup must be able to compute the total of any earlier tile, to the bit.
#[device]
pub(crate) fn preceding<A: Value + Pod>(
    tree: &mut [u64],
    tile: usize,
    own: Option<A>,
    op: &impl Fn(A, A) -> A,
    total_of_tile: impl Fn(usize) -> A,
) -> Option<A> {
    let parts = shared_unzeroed::<[A; SUBGROUPS]>();
    let levels = shared_unzeroed::<[A; LEVELS]>();
    if lane_id() == 0 {
        parts[subgroup_id()] = own.unwrap_or(zeroed());
    }
    barrier();

    // The first subgroups read a level each. The others publish a level each, unless no tile follows.
    let (is_followed, tile) = (tile + 1 < group_count(0), tile as u32);
    let (is_reader, level) = (subgroup_id() < LEVELS, (subgroup_id() % LEVELS) as u32);
    let node = tile >> (FAN_BITS * level);
    let ends_node = is_followed && (tile + 1) >> (FAN_BITS * level) != node;
    if !is_reader && level == 0 {
        if is_followed {
            let total = total_of_run(0, SUBGROUPS, |part| parts[part], op);
            publish(tree, 0, tile, total);
        }
    } else if if is_reader {
        !node.is_multiple_of(FAN)
    } else {
        ends_node
    } {
        let wanted = match is_reader {
            true => Children {
                level,
                parent: node / FAN,
                count: node % FAN,
            },
            false => Children {
                level: level - 1,
                parent: node,
                count: FAN,
            },
        };
        let total = collect(tree, wanted, op, &total_of_tile);
        if !is_reader {
            publish(tree, level, node, total);
        } else if lane_id() == 0 {
            levels[level as usize] = total;
        }
    }
    barrier();

    let mut before = None;
    if own.is_some() {
        #[unroll]
        for level in (0..LEVELS).rev() {
            if !(tile >> (FAN_BITS * level as u32)).is_multiple_of(FAN) {
                before = Some(then(before, levels[level], op));
            }
        }
        #[unroll]
        for part in 0..SUBGROUPS - 1 {
            if part < subgroup_id() {
                before = Some(then(before, parts[part], op));
            }
        }
    }
    before
}
