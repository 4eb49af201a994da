//! A graph's small fills, many to a kernel.
//!
//! A model whose operators zero their outputs has a fill beside each launch. As nodes of their own, those cost
//! about 3 µs each, which is more than the launches do.

use kernarg_hal::Result;
use kernarg_hal::backend::{Action, Command, Step};
use kernarg_readers::{Image, Kind};

use crate::{Arguments, Context, Function, JitOptions, LaunchConfig, Module, Operation};

/// The entries of the kernel's parameter, which may have 4 KiB.
const MOST: usize = 256;
/// Saving fewer nodes is not worth loading a module for.
const FEWEST: usize = 4;
const LARGEST_BYTES: usize = 16 << 20;
const THREADS: u32 = 256;
const WORDS_PER_BLOCK: u32 = 16 << 10;

pub(super) fn load(context: &Context) -> Result<Function> {
    // `Module::load` would link the readers of all formats into each program.
    let image = Image::new(Kind::Ptx, include_bytes!("fills.ptx"))?;
    Module::from_image(context, &image, JitOptions::new())?.function("kernarg_fills")
}

#[derive(Clone, Copy)]
pub(super) struct Fill {
    /// Aligned to 16 bytes.
    to: u64,
    words: u32,
    value: u32,
}

impl Fill {
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let end = |fill: &Self| fill.to + 4 * u64::from(fill.words);
        self.to < end(other) && other.to < end(self)
    }

    /// `None` unless the kernel can do `action`.
    pub(super) fn of(action: &Action<'_>) -> Option<Self> {
        let &Action::Command(Command::Fill { to, pattern, bytes }) = action else {
            return None;
        };
        let fits = to.pointer() % 16 == 0 && bytes % 4 == 0 && bytes <= LARGEST_BYTES;
        (fits && matches!(pattern.len(), 1 | 2 | 4)).then(|| Self {
            to: to.pointer(),
            words: (bytes / 4) as u32,
            value: u32::from_ne_bytes(std::array::from_fn(|at| pattern[at % pattern.len()])),
        })
    }
}

/// Fills that do not overlap. They become one node, in the place of the first.
pub(super) struct Batch {
    pub(super) steps: Vec<usize>,
    pub(super) fills: Vec<Fill>,
}

impl Batch {
    pub(super) fn operation<R>(
        &self,
        kernel: &Function,
        take: impl FnOnce(Operation<'_>) -> R,
    ) -> R {
        let mut table = [[0; 4]; MOST];
        for (entry, fill) in table.iter_mut().zip(&self.fills) {
            *entry = [
                fill.to as u32,
                (fill.to >> 32) as u32,
                fill.words,
                fill.value,
            ];
        }
        let words = self.fills.iter().fold(1, |most, fill| fill.words.max(most));
        let blocks = [words.div_ceil(WORDS_PER_BLOCK), self.fills.len() as u32, 1];
        let config = LaunchConfig::new(blocks, [THREADS, 1, 1]);
        take(Operation::Kernel(
            kernel,
            config,
            Arguments::Packed(bytemuck::cast_slice(&table)),
        ))
    }
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) batches: Vec<Batch>,
    /// Whether each node must wait for the one before it. Otherwise a batch waits only for the batch before it.
    pub(super) is_serial: bool,
}

impl Plan {
    pub(super) fn new(steps: &[Step<'_>]) -> Self {
        // For each step, the latest that is no fill and that it is or waits for.
        let mut anchors = Vec::<Option<usize>>::with_capacity(steps.len());
        let (mut latest, mut is_serial) = (None, true);
        for (index, step) in steps.iter().enumerate() {
            let mut anchor = step
                .after
                .iter()
                .filter_map(|&earlier| anchors[earlier])
                .max();
            if Fill::of(&step.action).is_none() {
                is_serial &= anchor == latest.replace(index);
                anchor = latest;
            }
            anchors.push(anchor);
        }

        let mut batches = Vec::<Batch>::new();
        for (index, (step, anchor)) in steps.iter().zip(anchors).enumerate() {
            // Among steps that run side by side, a batch that waited for some would hold up the others.
            let Some(fill) = Fill::of(&step.action).filter(|_| is_serial || anchor.is_none())
            else {
                continue;
            };
            let can_join = |batch: &&mut Batch| {
                batch.steps.len() < MOST
                    && anchor < Some(batch.steps[0])
                    && !batch.fills.iter().any(|other| other.overlaps(&fill))
            };
            match batches.last_mut().filter(can_join) {
                Some(batch) => {
                    batch.steps.push(index);
                    batch.fills.push(fill);
                }
                None => batches.push(Batch {
                    steps: vec![index],
                    fills: vec![fill],
                }),
            }
        }
        match batches.iter().map(|batch| batch.steps.len() - 1).sum() {
            FEWEST.. => Self { batches, is_serial },
            _ => Self::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use kernarg_hal::backend::{Address, Place};

    use super::*;

    /// A step is a fill of the block that it names, or else a copy.
    fn plan(steps: impl Iterator<Item = (Option<usize>, Vec<usize>)>) -> (Vec<Vec<usize>>, bool) {
        let (steps, pattern, bytes) = (Vec::from_iter(steps), &[0][..], 64);
        let place = Place::Device(Address::default());
        let steps = steps.iter().map(|(block, after)| Step {
            action: Action::Command(match block.map(|nth| Address::default().add(nth * bytes)) {
                Some(to) => Command::Fill { to, pattern, bytes },
                None => Command::Copy {
                    from: place,
                    to: place,
                    bytes,
                },
            }),
            after,
            depth: 0,
        });
        let plan = Plan::new(&Vec::from_iter(steps));
        (
            plan.batches.into_iter().map(|batch| batch.steps).collect(),
            plan.is_serial,
        )
    }

    #[test]
    fn a_fill_joins_a_batch_only_if_it_could_run_in_its_place() {
        // Operator `n` is the steps `2n` and `2n + 1`. Its fill waits for operator `n - 3`.
        let operator = |n: usize| {
            let earlier = |by| n.checked_sub(by).map(|n| 2 * n + 1).into_iter();
            [
                (Some(n), earlier(3).collect()),
                (None, earlier(1).chain([2 * n]).collect()),
            ]
        };
        let batches = vec![vec![0, 2, 4], vec![6, 8, 10], vec![12]];
        assert_eq!(plan((0..7).flat_map(operator)), (batches, true));
    }

    #[test]
    fn fills_that_overlap_keep_their_order() {
        let fills = (0..8usize).map(|n| (Some(n % 4), n.checked_sub(1).into_iter().collect()));
        assert_eq!(
            plan(fills),
            (vec![vec![0, 1, 2, 3], vec![4, 5, 6, 7]], true)
        );
    }

    #[test]
    fn fills_behind_independent_steps_stay_apart() {
        let (starts, fills) = (
            (0..8).map(|_| (None, vec![])),
            (0..8).map(|n| (Some(n), vec![n])),
        );
        assert_eq!(plan(starts.chain(fills)), (vec![], false));
    }
}
