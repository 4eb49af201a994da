//! Which of a graph's steps wait for which.

use fastrand::Rng;
use kernarg::builtins::{atomic_add, atomic_load};
use kernarg::{Buffer, Device, Grid, Kernargs, Queue, Runtime, kernel};
use kernarg_tests::{Outcome, cases, child_on, each_device, each_device_of, roles, skip};

use crate::model::mix;

roles![meet_in_a_graph];

cases![each_device => random_steps_give_what_one_queue_gives, many_fills_write_only_their_parts];
cases![each_device_of(&[Runtime::Cpu, Runtime::Cuda]) => independent_steps_run_side_by_side];

const LEN: usize = 96;

/// Launches, copies and fills on random parts of `buffers`, some of which it replaces by new ones.
fn scramble(queue: &Queue, seed: u64, buffers: &mut [Buffer<u32>]) -> kernarg::Result<()> {
    let mut random = Rng::with_seed(seed);
    for _ in 0..60 {
        random.shuffle(buffers);
        let [from, to, ..] = buffers else {
            unreachable!("there are several")
        };
        let len = 32 * random.usize(1..=2);
        let [source, target] = [(); 2].map(|()| 32 * random.usize(..=(LEN - len) / 32));
        let (source, mut target) = (
            from.slice(source..source + len)?,
            to.slice_mut(target..target + len)?,
        );
        match random.u8(..8) {
            0 => queue.fill(target, random.u32(..))?,
            1 => queue.copy(source, target)?,
            2 => {
                let mut temporary = queue.zeros(len)?;
                mix::launch(queue, Grid::items(len), 1, source, &mut temporary)?;
                mix::launch(queue, Grid::items(len), 2, &temporary, &mut target)?;
            }
            _ => mix::launch(queue, Grid::items(len), random.u32(..), source, &mut target)?,
        }
    }
    Ok(())
}

fn random_steps_give_what_one_queue_gives(device: &Device) -> Outcome {
    let queue = device.queue()?;
    for seed in 0..4 {
        let buffers = || {
            (0..3 + 3 * seed)
                .map(|n| queue.upload(&[n as u32; LEN]))
                .collect()
        };
        let made: [kernarg::Result<Vec<_>>; 2] = [buffers(), buffers()];
        let [direct, recorded] = made;
        let (mut direct, mut recorded) = (direct?, recorded?);
        let mut graph = queue.graph(|queue| scramble(queue, seed, &mut recorded))?;
        scramble(&queue, seed, &mut direct)?;
        let mut lent = Kernargs::new();
        recorded
            .iter_mut()
            .for_each(|buffer| _ = lent.uses_mut(buffer));
        graph.replay(&lent)?;
        drop(lent);
        for (direct, recorded) in direct.iter().zip(&recorded) {
            assert_eq!(
                queue.download(direct)?,
                queue.download(recorded)?,
                "seed {seed}"
            );
        }
    }
    Ok(())
}

/// Counts itself in, and waits a long while for the other to.
#[kernel]
fn meet(count: &mut [u32], seen: &mut [u32]) {
    atomic_add(&mut count[0], 1);
    for _ in 0..1u32 << 30 {
        seen[0] = atomic_load(&count[0]);
        if seen[0] == 2 {
            break;
        }
    }
}

fn meet_in_a_graph() -> Outcome {
    let device = Device::best()?;
    let queue = device.queue()?;
    // Two buffers over one word, so that the graph sees nothing that the steps share.
    let word = queue.zeros::<u32>(1)?.into_dlpack()?;
    // SAFETY: only atomic operations touch it.
    let alias = || unsafe { Buffer::<u32>::from_dlpack(&device, &word) };
    let (mut a, mut b, mut seen) = (alias()?, alias()?, queue.zeros::<u32>(2)?);
    let mut graph = queue.graph(|queue| {
        meet::launch(queue, Grid::items(1), &mut a, seen.slice_mut(..1)?)?;
        meet::launch(queue, Grid::items(1), &mut b, seen.slice_mut(1..)?)
    })?;
    graph.replay((&mut a, &mut b, &mut seen))?;
    assert_eq!(queue.download(&seen)?, [2, 2]);
    Ok(())
}

/// In a process of its own, where no other work shares the device's hardware queues.
fn independent_steps_run_side_by_side(device: &Device) -> Outcome {
    if std::env::vars_os().any(|(name, _)| name.to_string_lossy().starts_with("NV_SANITIZER_")) {
        return Err(skip("compute-sanitizer runs one kernel at a time"));
    }
    child_on(device, "meet_in_a_graph")?.run().map(drop)
}

/// CUDA runs them as one kernel.
fn many_fills_write_only_their_parts(device: &Device) -> Outcome {
    let (queue, mut random) = (device.queue()?, Rng::with_seed(5));
    let lengths = (0..300).map(|part| {
        if part == 7 {
            100_001
        } else {
            random.usize(1..40)
        }
    });
    let (mut parts, mut expected) = (Vec::new(), Vec::new());
    for (value, len) in (1u16..).zip(lengths) {
        // Some start or end where a word does not.
        let start = expected.len().next_multiple_of(8) + usize::from(value % 16 == 0);
        let len = 2 * len + usize::from(value % 32 == 1);
        expected.resize(start, 0);
        expected.resize(start + len, value);
        parts.push((start..start + len, value));
    }
    let (mut first, mut second) = (
        queue.zeros::<u16>(expected.len())?,
        queue.zeros::<u16>(expected.len())?,
    );
    let fill = |queue: &Queue, to: &mut Buffer<u16>| {
        (parts.iter()).try_for_each(|(part, value)| queue.fill(to.slice_mut(part.clone())?, *value))
    };
    let mut graph = queue.graph(|queue| fill(queue, &mut first))?;
    graph.replay((&mut first,))?;
    graph.update(|queue| fill(queue, &mut second))?;
    graph.replay((&mut second,))?;
    assert!(queue.download(&first)? == expected && queue.download(&second)? == expected);
    Ok(())
}
