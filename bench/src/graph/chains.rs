//! Eight independent chains of small kernels, whose order a graph finds from the borrows.

use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, Grid, Kernargs, Queue, kernel};

use super::Captured;
use crate::cuda::Cuda;
use crate::report::{Contender, Effort, Report, Result};

const CHAINS: usize = 8;
const LINKS: usize = 32;
const ITEMS: usize = 256;
const REPLAYS: usize = 10;

#[kernel]
fn stir(rounds: u32, values: &mut [u32]) {
    let mut value = values[global_id(0)];
    for round in 0..rounds {
        value = (value ^ (value >> 7))
            .wrapping_mul(0x9e37_79b9)
            .wrapping_add(round);
    }
    values[global_id(0)] = value;
}

/// One chain after another, as a program would write them.
fn launch(queue: &Queue, rounds: u32, chains: &mut [Buffer<u32>]) -> kernarg::Result<()> {
    let link =
        |values: &mut Buffer<u32>| stir::launch(queue, Grid::groups(1, ITEMS), rounds, values);
    (chains.iter_mut()).try_for_each(|values| (0..LINKS).try_for_each(|_| link(values)))
}

/// Against a capture of one stream where there is `cuda`, and otherwise against launches on one queue.
pub fn compare(report: &mut Report, device: &Device, cuda: Option<&Cuda>) -> Result {
    for rounds in [1, 2000] {
        let queue = device.queue()?;
        let chains = || {
            (0..CHAINS)
                .map(|_| queue.zeros(ITEMS))
                .collect::<kernarg::Result<Vec<_>>>()
        };
        let (mut theirs, mut ours) = (chains()?, chains()?);
        let mut graph = queue.graph(|queue| launch(queue, rounds, &mut ours))?;
        // SAFETY: the buffers outlive it.
        let capture =
            |cuda| unsafe { Captured::new(cuda, |queue| Ok(launch(queue, rounds, &mut theirs)?)) };
        let captured = cuda.map(capture).transpose()?;
        let mut lent = Kernargs::new();
        ours.iter_mut().for_each(|values| _ = lent.uses_mut(values));
        let contenders = vec![
            match &captured {
                Some(captured) => captured.contender(REPLAYS),
                None => Contender::new("launches on one queue", || {
                    (0..REPLAYS).try_for_each(|_| launch(&queue, rounds, &mut theirs))?;
                    Ok(queue.wait()?)
                }),
            },
            Contender::new("kernarg", || {
                (0..REPLAYS).try_for_each(|_| graph.replay(&lent))?;
                Ok(queue.wait()?)
            }),
        ];
        let effort = Effort {
            rounds: 15,
            operations: REPLAYS,
        };
        let work = format!(
            "{CHAINS} chains of {LINKS}, {rounds} rounds, {}",
            device.runtime()
        );
        report.compare(&work, effort, contenders)?;
        drop(lent);
        for (theirs, ours) in theirs.iter().zip(&ours) {
            if queue.download(theirs)? != queue.download(ours)? {
                return Err(format!("{work}: the results differ").into());
            }
        }
    }
    Ok(())
}
