//! The *part* of a tile that one subgroup holds in registers.
//!
//! A part is read in *rounds*, in each of which every lane takes one vector. Operators never see what lies past the end,
//! so they need no identity.

use std::array::from_fn;

use kernarg::builtins::{
    SUBGROUP_SIZE, Value, lane_id, load_vector, shuffle, subgroup_inclusive_scan,
};
use kernarg::{Pod, device};

use crate::style::LARGEST;

/// The elements of a vector, and of a round.
pub(crate) const VECTOR: usize = 4;
pub(crate) const ROUND: usize = VECTOR * SUBGROUP_SIZE;

pub(crate) const MAX_ROUNDS: usize = 8;

/// The rounds of a part whose elements are `T`s.
pub(crate) const fn rounds<T>() -> usize {
    match size_of::<T>() {
        ..=4 => MAX_ROUNDS,
        bytes @ ..=LARGEST => LARGEST / bytes,
        _ => 1,
    }
}

pub(crate) const fn part_len<T>() -> usize {
    rounds::<T>() * ROUND
}

/// Where a part lies.
#[device]
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) start: usize,
    pub(crate) len: u32,
}

#[device]
impl Part {
    /// The `most` elements from `start` on, or those of them that are below `end`.
    pub(crate) fn new(start: usize, most: usize, end: usize) -> Self {
        let len = end.saturating_sub(start).min(most) as u32;
        Self { start, len }
    }

    pub(crate) fn has(self, offset: usize) -> bool {
        (offset as u32) < self.len
    }

    /// The item's vector of each round.
    pub(crate) fn load<T: Value + Pod>(self, x: &[T]) -> [[T; VECTOR]; MAX_ROUNDS] {
        let mut vectors = [[zeroed(); VECTOR]; MAX_ROUNDS];
        if self.len as usize == const { part_len::<T>() } {
            let whole = &x[self.start..][..const { part_len::<T>() }];
            #[unroll]
            for round in 0..const { rounds::<T>() } {
                vectors[round] = load_vector(whole, own_offset(round));
            }
        } else {
            #[unroll]
            for round in 0..const { rounds::<T>() } {
                vectors[round] = self.load_round(x, round);
            }
        }
        vectors
    }

    pub(crate) fn load_round<T: Value + Pod>(self, x: &[T], round: usize) -> [T; VECTOR] {
        let first = own_offset(round);
        from_fn(|n| {
            if self.has(first + n) {
                x[self.start + first + n]
            } else {
                zeroed()
            }
        })
    }

    /// Combines the elements of a round up to the last of the item's own `vector`.
    pub(crate) fn scan_round<T: Copy, A: Value + Pod>(
        self,
        round: usize,
        vector: [T; VECTOR],
        lift: &impl Fn(T, usize) -> A,
        op: &impl Fn(A, A) -> A,
    ) -> A {
        let (first, mut own) = (own_offset(round), zeroed());
        #[unroll]
        for n in 0..VECTOR {
            if self.has(first + n) {
                let next = lift(vector[n], self.start + first + n);
                own = if n == 0 { next } else { op(own, next) };
            }
        }
        subgroup_inclusive_scan(own, |a: A, b: A| if self.has(first) { op(a, b) } else { b })
    }

    /// `before`, and then all of the round that `scanned` is from.
    pub(crate) fn add_round<A: Value>(
        self,
        before: Option<A>,
        round: usize,
        scanned: A,
        op: &impl Fn(A, A) -> A,
    ) -> Option<A> {
        let last = self.len.wrapping_sub((round * ROUND) as u32 + 1) / VECTOR as u32;
        let total = shuffle(scanned, last.min(SUBGROUP_SIZE as u32 - 1) as usize);
        if self.has(round * ROUND) {
            Some(then(before, total, op))
        } else {
            before
        }
    }
}

/// Where the item's vector of a round starts in its part.
#[device]
pub(crate) fn own_offset(round: usize) -> usize {
    round * ROUND + lane_id() * VECTOR
}

/// `before` combined with `next`.
#[device]
pub(crate) fn then<A>(before: Option<A>, next: A, op: &impl Fn(A, A) -> A) -> A {
    match before {
        Some(before) => op(before, next),
        None => next,
    }
}

/// What stands in for an element that is not there.
#[device]
pub(crate) fn zeroed<T: Value + Pod>() -> T {
    kernarg::builtins::reinterpret(0u8)
}
