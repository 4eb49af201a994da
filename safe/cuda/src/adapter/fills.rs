//! A graph's small fills, many to a kernel.
//!
//! A model whose operators zero their outputs has a fill beside each launch. As nodes of their own, those cost
//! about 3 µs each, which is more than the launches do.

use std::collections::HashMap;

use kernarg_hal::Result;
use kernarg_hal::backend::{Action, Command, Step};

use crate::{Arguments, Context, Function, LaunchConfig, Module, Operation};

/// The entries of the kernel's parameter, which may have 4 KiB.
const MOST: usize = 256;
/// Fewer are not worth loading a module for.
const FEWEST: usize = 4;
const LARGEST_BYTES: usize = 16 << 20;
const THREADS: u32 = 256;
const WORDS_PER_BLOCK: u32 = 16 << 10;

pub(super) fn load(context: &Context) -> Result<Function> {
    Module::load(context, include_bytes!("fills.ptx"))?.function("kernarg_fills")
}

#[derive(Clone, Copy)]
pub(super) struct Fill {
    /// Aligned to 16 bytes.
    to: u64,
    words: u32,
    value: u32,
}

impl Fill {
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

/// Steps that become one node, in the place of the first. None waits for a step after that place.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) steps: Vec<usize>,
    pub(super) fills: Vec<Fill>,
    /// The latest step that one of them waits for, which follows all the others.
    pub(super) after: Option<usize>,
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

/// For each step, the first step of its line. Each step of a line waits for the one before it, and a fill is on
/// a line of its own.
pub(super) fn lines(steps: &[Step<'_>]) -> Vec<usize> {
    let (mut lines, mut is_open) = (Vec::new(), Vec::new());
    for (index, step) in steps.iter().enumerate() {
        let is_work = Fill::of(&step.action).is_none();
        let before = step
            .after
            .iter()
            .filter(|&&earlier| is_work && is_open[earlier])
            .max();
        before.inspect(|&&earlier| is_open[earlier] = false);
        lines.push(before.map_or(index, |&earlier| lines[earlier]));
        is_open.push(is_work);
    }
    lines
}

/// Fills share a batch if they wait for nothing, or for the same line. So independent lines stay so.
pub(super) fn batches(steps: &[Step<'_>], lines: &[usize]) -> Vec<Batch> {
    let (mut all, mut open) = (Vec::new(), HashMap::<Option<usize>, Batch>::new());
    for (index, step) in steps.iter().enumerate() {
        let line = step.after.first().map(|&earlier| lines[earlier]);
        let is_of_one_line = step
            .after
            .iter()
            .all(|&earlier| Some(lines[earlier]) == line);
        let Some(fill) = Fill::of(&step.action).filter(|_| is_of_one_line) else {
            continue;
        };
        let batch = open.entry(line).or_default();
        let is_late = |first| step.after.iter().any(|earlier| earlier >= first);
        if batch.steps.len() == MOST || batch.steps.first().is_some_and(is_late) {
            all.push(std::mem::take(batch));
        }
        batch.steps.push(index);
        batch.fills.push(fill);
        batch.after = batch.after.max(step.after.iter().copied().max());
    }
    all.extend(open.into_values());
    all.retain(|batch| batch.steps.len() >= FEWEST);
    all
}

#[cfg(test)]
mod tests {
    use kernarg_hal::backend::{Address, Place};

    use super::*;

    /// The batches' steps and what they wait for, where `true` is a fill.
    fn plan(steps: &[(bool, Vec<usize>)]) -> Vec<(Vec<usize>, Option<usize>)> {
        let (to, pattern, bytes) = (Address::default(), &[0][..], 64);
        let (from, place) = (Place::Device(to), Place::Device(to));
        let steps = Vec::from_iter(steps.iter().map(|(is_fill, after)| Step {
            action: Action::Command(match is_fill {
                true => Command::Fill { to, pattern, bytes },
                false => Command::Copy {
                    from,
                    to: place,
                    bytes,
                },
            }),
            after,
            depth: 0,
        }));
        let batches = batches(&steps, &lines(&steps)).into_iter();
        let mut plan = Vec::from_iter(batches.map(|batch| (batch.steps, batch.after)));
        plan.sort();
        plan
    }

    #[test]
    fn a_fill_joins_a_batch_only_if_it_could_run_in_its_place() {
        // Operator `n` is the steps `2n` and `2n + 1`, and reuses the memory that operator `n - 4` last read.
        let operator = |n: usize| {
            let (reader, previous) = (
                n.checked_sub(4).map(|n| 2 * n + 1),
                n.checked_sub(1).map(|n| 2 * n + 1),
            );
            [
                (true, Vec::from_iter(reader)),
                (false, previous.into_iter().chain([2 * n]).collect()),
            ]
        };
        let expected = [
            (vec![0, 2, 4, 6], None),
            (vec![8, 10, 12, 14], Some(7)),
            (vec![16, 18, 20, 22], Some(15)),
        ];
        assert_eq!(plan(&Vec::from_iter((0..14).flat_map(operator))), expected);
    }

    #[test]
    fn fills_behind_different_lines_stay_apart() {
        let starts = (0..8).map(|_| (false, vec![]));
        assert_eq!(
            plan(&Vec::from_iter(
                starts.chain((0..8).map(|line| (true, vec![line])))
            )),
            []
        );
    }
}
