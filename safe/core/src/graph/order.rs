//! Which steps of a graph must wait for which.
//!
//! Two steps conflict if one writes bytes that the other uses. The steps are dealt into a few *chains*,
//! each of which runs in order. A step then has at most one edge from each chain, so neither the edges
//! nor the work of finding them grow faster than the steps.

use std::collections::HashMap;
use std::ops::Range;

use smallvec::SmallVec;

/// The most steps that can run side by side. No device runs more than this many queues at once.
pub(super) const CHAINS: usize = 32;
/// The uses of one piece of memory that are told apart. Past this, each chain's are merged.
const USES: usize = 8 * CHAINS;

/// A read or a write of part of something that steps share.
#[derive(Clone)]
pub(super) struct Touch {
    /// What is shared, by its address.
    pub(super) memory: usize,
    pub(super) range: Range<usize>,
    pub(super) write: bool,
}

/// A step's place among the others.
#[derive(Clone, PartialEq)]
pub(super) struct Position {
    /// The earlier steps that it waits for. None of them follows from another.
    pub(super) after: SmallVec<[usize; 2]>,
    pub(super) chain: usize,
    /// The most steps that lie in a row before it.
    pub(super) depth: usize,
}

/// For each chain, how many steps had been added when its last one that matters was. Zero is none.
type Clock = [usize; CHAINS];

#[derive(Default)]
pub(super) struct Order {
    pub(super) positions: Vec<Position>,
    /// For each step, itself and all that it follows.
    clocks: Vec<Clock>,
    /// The last step of each chain.
    tails: Vec<usize>,
    uses: HashMap<usize, Vec<Use>>,
}

struct Use {
    range: Range<usize>,
    write: bool,
    step: usize,
    chain: usize,
}

impl Touch {
    /// A write to all of `shared`, which keeps the steps that have it in order.
    pub(super) fn all_of<T: ?Sized>(shared: &T) -> Self {
        Self {
            memory: std::ptr::from_ref(shared).addr(),
            range: 0..usize::MAX,
            write: true,
        }
    }

    /// Every step has one. A step that may `write` any memory then keeps its place among all the others.
    pub(super) fn anything(write: bool) -> Self {
        Self {
            memory: 0,
            range: 0..usize::MAX,
            write,
        }
    }

    fn conflicts(&self, earlier: &Use) -> bool {
        (self.write || earlier.write)
            && self.range.start < earlier.range.end
            && earlier.range.start < self.range.end
    }
}

impl Order {
    /// Places a step after all the earlier ones that it conflicts with.
    pub(super) fn add(&mut self, touches: &[Touch]) {
        let step = self.positions.len();
        let mut needs: Clock = [0; CHAINS];
        for touch in touches {
            let earlier = self.uses.get(&touch.memory).into_iter().flatten();
            for earlier in earlier.filter(|earlier| touch.conflicts(earlier)) {
                needs[earlier.chain] = needs[earlier.chain].max(earlier.step + 1);
            }
        }
        let chain = self.choose(&self.closure(&needs));
        match self.tails.get_mut(chain) {
            Some(tail) => needs[chain] = std::mem::replace(tail, step) + 1,
            None => self.tails.push(step),
        }

        let mut latest_first: SmallVec<[usize; CHAINS]> = steps(&needs).collect();
        latest_first.sort_unstable_by(|a, b| b.cmp(a));
        let (mut clock, mut after) = ([0; CHAINS], SmallVec::<[usize; 2]>::new());
        for earlier in latest_first {
            if clock[self.positions[earlier].chain] <= earlier {
                after.push(earlier);
                join(&mut clock, &self.clocks[earlier]);
            }
        }
        clock[chain] = step + 1;
        let depths = after.iter().map(|&step| self.positions[step].depth + 1);
        let depth = depths.max().unwrap_or(0);
        self.clocks.push(clock);
        self.positions.push(Position {
            after,
            chain,
            depth,
        });
        for touch in touches {
            note(
                self.uses.entry(touch.memory).or_default(),
                touch,
                step,
                chain,
            );
        }
    }

    /// The steps in `needs`, and all that they follow.
    fn closure(&self, needs: &Clock) -> Clock {
        let mut clock = [0; CHAINS];
        steps(needs).for_each(|step| join(&mut clock, &self.clocks[step]));
        clock
    }

    /// The chain for a step that follows `clock`: the longest that it follows anyway, or else a new one.
    /// When there are no more, the step has to wait for the shortest.
    fn choose(&self, clock: &Clock) -> usize {
        let depth = |chain: &usize| self.positions[self.tails[*chain]].depth;
        let chains = 0..self.tails.len();
        let followed = chains.clone().filter(|&c| clock[c] > self.tails[c]);
        (followed.max_by_key(depth))
            .or((chains.end < CHAINS).then_some(chains.end))
            .or_else(|| chains.min_by_key(depth))
            .unwrap_or(0)
    }
}

fn steps(clock: &Clock) -> impl Iterator<Item = usize> {
    clock.iter().filter_map(|count| count.checked_sub(1))
}

fn join(clock: &mut Clock, other: &Clock) {
    for (count, other) in clock.iter_mut().zip(other) {
        *count = (*count).max(*other);
    }
}

/// Adds a step's `touch` to the `uses` of its memory, in place of those that it stands in for.
fn note(uses: &mut Vec<Use>, touch: &Touch, step: usize, chain: usize) {
    let Touch { range, write, .. } = touch.clone();
    uses.retain(|old| {
        let is_covered = range.start <= old.range.start && old.range.end <= range.end;
        !(is_covered && (write || (!old.write && old.chain == chain)))
    });
    uses.push(Use {
        range,
        write,
        step,
        chain,
    });
    if uses.len() > USES {
        uses.sort_unstable_by_key(|used| (used.chain, used.write));
        uses.dedup_by(|next, kept| {
            let is_alike = (next.chain, next.write) == (kept.chain, kept.write);
            if is_alike {
                kept.range =
                    kept.range.start.min(next.range.start)..kept.range.end.max(next.range.end);
                kept.step = kept.step.max(next.step);
            }
            is_alike
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touch(memory: usize, range: Range<usize>, write: bool) -> Touch {
        Touch {
            memory,
            range,
            write,
        }
    }

    fn edges(steps: &[Vec<Touch>]) -> Vec<Vec<usize>> {
        let mut order = Order::default();
        steps.iter().for_each(|touches| order.add(touches));
        order.positions.iter().map(|p| p.after.to_vec()).collect()
    }

    /// Reads the first buffers, and writes the last.
    fn step(buffers: &[usize]) -> Vec<Touch> {
        let each = buffers.iter().enumerate();
        each.map(|(at, &memory)| touch(memory, 0..8, at + 1 == buffers.len()))
            .collect()
    }

    #[test]
    fn a_diamond_has_its_four_edges_and_no_other() {
        let steps = [&[0][..], &[0, 1], &[0, 2], &[0, 1, 2, 3]].map(step);
        assert_eq!(edges(&steps), [vec![], vec![0], vec![0], vec![2, 1]]);
    }

    #[test]
    fn parts_of_one_buffer_that_do_not_overlap_need_no_edge() {
        let steps = [0..4, 4..8, 3..5].map(|range| vec![touch(0, range, true)]);
        assert_eq!(edges(&steps), [vec![], vec![], vec![1, 0]]);
    }

    #[test]
    fn chains_that_zero_a_new_buffer_for_each_step_stay_apart() {
        let mut order = Order::default();
        for chain in 0..8 {
            for buffer in (1..=50).map(|link| chain * 100 + link) {
                order.add(&step(&[buffer]));
                order.add(&step(&[9999, buffer - 1, buffer]));
            }
        }
        let depth = order.positions.iter().map(|p| p.depth).max().unwrap();
        assert!(depth < 75, "{depth}");
    }

    #[test]
    fn every_conflict_among_random_steps_has_a_path() {
        for seed in 0..40 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (buffers, size) = (random.usize(1..60), 1 << random.u32(1..14));
            let mut one = || {
                let (start, write) = (random.usize(..size), random.u8(..4) == 0);
                let most = if random.u8(..50) == 0 { size } else { 4 };
                touch(
                    random.usize(..buffers),
                    start..start + random.usize(1..most),
                    write,
                )
            };
            let steps: Vec<_> = (0..500).map(|_| vec![one(), one()]).collect();
            let mut before: Vec<Vec<bool>> = Vec::new();
            for (step, after) in edges(&steps).into_iter().enumerate() {
                let follows = |a: usize| after.iter().any(|&b| a == b || (a < b && before[b][a]));
                before.push((0..step).map(follows).collect());
                for (earlier, touches) in steps[..step].iter().enumerate() {
                    let clash = |(a, b): (&Touch, &Touch)| {
                        let overlap = a.range.start < b.range.end && b.range.start < a.range.end;
                        a.memory == b.memory && (a.write || b.write) && overlap
                    };
                    let mut pairs = touches
                        .iter()
                        .flat_map(|a| steps[step].iter().map(move |b| (a, b)));
                    assert!(before[step][earlier] || !pairs.any(clash), "seed {seed}");
                }
            }
        }
    }
}
