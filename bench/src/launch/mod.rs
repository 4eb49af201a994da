//! The cost of a launch: a saxpy too small to take any time, launched many times and then awaited.

mod cuda;
mod opencl;

use std::sync::Barrier;
use std::time::Instant;

use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, Grid, Kernel, Queue, kernel};
use kernarg_harness::CountingHeap;

use crate::report::{Contender, Effort, Report, Result};

pub use cuda::SOURCE as CUDA_SOURCE;

pub const ITEMS: usize = 256;
const LAUNCHES: usize = 1000;
const THREADS: usize = 8;
const LIVE_BUFFERS: usize = 100_000;

#[kernel]
pub fn saxpy(a: f32, x: &[f32], y: &mut [f32]) {
    let i = global_id(0);
    y[i] += a * x[i];
}

/// One thread's queue and buffers: a call makes [`LAUNCHES`] launches and waits for them.
type Batch<'a> = Box<dyn FnMut() -> Result + Send + 'a>;

/// A contender's name, and how to set it up for one thread.
type Entry<'a> = (&'static str, Box<dyn Fn() -> Result<Batch<'a>> + 'a>);

pub fn run(report: &mut Report) -> Result {
    cuda::run(report)?;
    opencl::run(report)
}

pub fn operands(queue: &Queue) -> Result<[Buffer<f32>; 2]> {
    Ok([queue.upload(&[1.0; ITEMS])?, queue.zeros(ITEMS)?])
}

/// kernarg's two ways to launch.
fn portable<'a>(device: &'a Device, foreign: &'a Kernel) -> [Entry<'a>; 2] {
    fn batch<'a>(
        device: &Device,
        launch: impl Fn(&Queue, &Buffer<f32>, &mut Buffer<f32>) -> kernarg::Result<()> + Send + 'a,
    ) -> Result<Batch<'a>> {
        let queue = device.queue()?;
        let [x, mut y] = operands(&queue)?;
        launch(&queue, &x, &mut y)?;
        if queue.download(&y)? != [2.0; ITEMS] {
            return Err("a wrong result".into());
        }
        Ok(Box::new(move || {
            (0..LAUNCHES).try_for_each(|_| launch(&queue, &x, &mut y))?;
            Ok(queue.wait()?)
        }))
    }
    let grid = Grid::groups(1, ITEMS);
    // SAFETY: the kernel keeps below the length that it is given.
    let foreign = move |queue: &Queue, x: &_, y: &mut _| unsafe {
        queue.launch(foreign, grid, (2.0f32, x, y, ITEMS as u32))
    };
    let rust =
        |queue: &Queue, x: &_, y: &mut _| saxpy::launch(queue, Grid::items(ITEMS), 2.0, x, y);
    [
        (
            "kernarg, foreign kernel",
            Box::new(move || batch(device, foreign)),
        ),
        ("kernarg, #[kernel]", Box::new(move || batch(device, rust))),
    ]
}

/// Compares `entries` on one thread, on many, and beside many live buffers.
fn compare(report: &mut Report, device: &Device, entries: &[Entry<'_>]) -> Result {
    let runtime = device.runtime();
    for (name, set_up) in entries
        .iter()
        .filter(|(name, _)| name.starts_with("kernarg"))
    {
        let (mut batch, mut result) = (set_up()?, Ok(()));
        batch()?;
        let count = CountingHeap::allocations_in(|| result = batch());
        report.note(format!(
            "{name}: {count} heap allocations in {LAUNCHES} launches"
        ));
        result?;
    }
    on_threads(report, &format!("launch, {runtime}"), 1, entries)?;
    on_threads(
        report,
        &format!("launch, {runtime}, {THREADS} threads"),
        THREADS,
        entries,
    )?;
    if device.properties().pointers {
        let queue = device.queue()?;
        let _live = (0..LIVE_BUFFERS)
            .map(|_| queue.zeros::<f32>(64))
            .collect::<kernarg::Result<Vec<_>>>()?;
        queue.wait()?;
        on_threads(
            report,
            &format!("launch, {runtime}, {LIVE_BUFFERS} live buffers"),
            1,
            entries,
        )?;
    }
    Ok(())
}

fn on_threads(report: &mut Report, work: &str, threads: usize, entries: &[Entry<'_>]) -> Result {
    let mut contenders = Vec::new();
    for (name, set_up) in entries {
        let mut batches = (0..threads).map(|_| set_up()).collect::<Result<Vec<_>>>()?;
        contenders.push(match threads {
            1 => Contender::new(*name, batches.remove(0)),
            _ => Contender::timed(*name, move || together(&mut batches)),
        });
    }
    let effort = Effort {
        rounds: if threads == 1 { 61 } else { 9 },
        operations: LAUNCHES * threads,
    };
    report.compare(work, effort, contenders)
}

/// The time from the threads' common start to the end of the last.
fn together(batches: &mut [Batch<'_>]) -> Result<std::time::Duration> {
    let start = Barrier::new(batches.len() + 1);
    std::thread::scope(|scope| {
        let spawn = |batch: &mut Batch<'_>| {
            start.wait();
            batch()
        };
        let threads: Vec<_> = batches
            .iter_mut()
            .map(|batch| scope.spawn(move || spawn(batch)))
            .collect();
        start.wait();
        let clock = Instant::now();
        for thread in threads {
            thread.join().map_err(|_| "a thread panicked")??;
        }
        Ok(clock.elapsed())
    })
}
