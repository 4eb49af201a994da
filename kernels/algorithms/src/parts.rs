//! The *part* of a tile that one subgroup holds in registers.
//!
//! A part is read in *rounds*, in each of which every lane takes one vector. Operators never see what lies past the end,
//! so they need no identity.

use std::array::from_fn;

use kernarg::builtins::{
    SUBGROUP_SIZE, Value, lane_id, load_vector, shuffle, shuffle_up, store_vector,
    subgroup_inclusive_scan,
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

/// Where a part lies. Code for one that is known to be `WHOLE` tests no element.
#[device]
#[derive(Clone, Copy)]
pub(crate) struct Part<const WHOLE: bool = false> {
    pub(crate) start: usize,
    pub(crate) len: usize,
}

#[device]
impl Part {
    /// The `most` elements from `start` on, or those of them that are below `end`.
    pub(crate) fn new(start: usize, most: usize, end: usize) -> Self {
        let start = start.min(end);
        Self {
            start,
            len: most.min(end - start),
        }
    }

    /// The same part, which must have all its elements.
    pub(crate) fn whole<T>(self) -> Part<true> {
        Part {
            start: self.start,
            len: const { part_len::<T>() },
        }
    }

    pub(crate) fn is_whole<T>(self) -> bool {
        self.len == const { part_len::<T>() }
    }
}

#[device]
impl<const WHOLE: bool> Part<WHOLE> {
    pub(crate) fn has(self, offset: usize) -> bool {
        WHOLE || offset < self.len
    }

    /// Its elements of `x`.
    pub(crate) fn of<T>(self, x: &[T]) -> &[T] {
        &x[self.start..][..self.len]
    }

    pub(crate) fn rounds(self) -> usize {
        self.len.div_ceil(ROUND)
    }

    /// The item's vector of a round, from the part's `own` elements.
    pub(crate) fn load<T: Value + Pod>(self, own: &[T], round: usize) -> [T; VECTOR] {
        let first = own_offset(round);
        if WHOLE {
            load_vector(own, first)
        } else {
            from_fn(|n| {
                if first + n < own.len() {
                    own[first + n]
                } else {
                    zeroed()
                }
            })
        }
    }

    /// Those of all rounds, which are then under way at once.
    pub(crate) fn load_all<T: Value + Pod>(self, own: &[T]) -> [[T; VECTOR]; MAX_ROUNDS] {
        let mut vectors = [[zeroed(); VECTOR]; MAX_ROUNDS];
        #[unroll]
        for round in 0..const { rounds::<T>() } {
            vectors[round] = self.load(own, round);
        }
        vectors
    }

    /// Adds a round to `total`, in every lane. Gives all of the part that precedes the item's `vector`, if anything does.
    pub(crate) fn add_round<T: Copy, A: Value + Pod>(
        self,
        total: &mut Option<A>,
        round: usize,
        vector: [T; VECTOR],
        lift: &impl Fn(T, usize) -> A,
        op: &impl Fn(A, A) -> A,
    ) -> Option<A> {
        let (first, mut own) = (own_offset(round), zeroed());
        #[unroll]
        for n in 0..VECTOR {
            if self.has(first + n) {
                let next = lift(vector[n], self.start + first + n);
                own = if n == 0 { next } else { op(own, next) };
            }
        }
        let scanned =
            subgroup_inclusive_scan(own, |a: A, b: A| if self.has(first) { op(a, b) } else { b });
        let last = if WHOLE {
            SUBGROUP_SIZE
        } else {
            (self.len - round * ROUND).div_ceil(VECTOR)
        };
        let lower = shuffle_up(scanned, 1);
        let all = shuffle(scanned, last.min(SUBGROUP_SIZE) - 1);
        let before = if lane_id() > 0 && self.has(first) {
            Some(then(*total, lower, op))
        } else {
            *total
        };
        *total = Some(then(*total, all, op));
        before
    }

    /// Adds all rounds to `total`, one after another, which takes few registers.
    pub(crate) fn add_in_turn<T: Value + Pod, A: Value + Pod>(
        self,
        total: &mut Option<A>,
        own: &[T],
        lift: &impl Fn(T, usize) -> A,
        op: &impl Fn(A, A) -> A,
    ) {
        #[unroll(1)]
        for round in 0..self.rounds() {
            self.add_round(total, round, self.load(own, round), lift, op);
        }
    }
}

/// Where the item's vector of a round starts in its part.
#[device]
pub(crate) fn own_offset(round: usize) -> usize {
    round * ROUND + lane_id() * VECTOR
}

/// Writes `vector` to the start of `y`, but no more than `most` elements, or than fit.
#[device]
pub(crate) fn store_some<T: Value + Pod>(y: &mut [T], most: usize, vector: [T; VECTOR]) {
    if most >= VECTOR && y.len() >= VECTOR {
        store_vector(y, 0, vector);
    } else {
        #[unroll]
        for n in 0..VECTOR - 1 {
            if n < most && n < y.len() {
                y[n] = vector[n];
            }
        }
    }
}

/// `before` combined with `next`.
#[device]
pub(crate) fn then<A>(before: Option<A>, next: A, op: &impl Fn(A, A) -> A) -> A {
    match before {
        Some(before) => op(before, next),
        None => next,
    }
}

/// Combines `element(i)` from `start` to `end`, which is above it.
#[device]
pub(crate) fn total_of_run<A>(
    start: usize,
    end: usize,
    element: impl Fn(usize) -> A,
    op: &impl Fn(A, A) -> A,
) -> A {
    (start + 1..end).fold(element(start), |total, i| op(total, element(i)))
}

/// What stands in for an element that is not there.
#[device]
pub(crate) fn zeroed<T: Value + Pod>() -> T {
    kernarg::builtins::reinterpret(0u8)
}
