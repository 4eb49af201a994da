//! The costs of pools, futures, queues and graphs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::{Arc, mpsc};
use std::task::{Context, Wake, Waker};
use std::time::{Duration, Instant};

use kernarg::{Buffer, Device, Graph, Grid, Kernargs, Pool, Queue, kernel};

use super::Growth;
use crate::report::Result;

pub fn run(growth: &mut Growth<'_>, device: &Device) -> Result {
    let queue = &device.queue()?;
    // Eight sizes of this much take the pool past what it may always keep.
    growth.time("pool, small sizes that drift", (20, "MiB live"), |mib| {
        Ok(move || drift(queue, mib << 20))
    })?;
    futures(growth, device, "pending futures, one queue", |_| 1)?;
    futures(
        growth,
        device,
        "pending futures, 300 on each queue",
        |futures| futures / 300,
    )?;
    for (work, is_relay) in [
        ("queues in a relay", true),
        ("queues that read one buffer", false),
    ] {
        growth.time(work, (50, "queues"), |count| {
            let queues = queues(device, count)?;
            let (mut common, mut own) = (queue.zeros(1)?, buffers(queue, count)?);
            Ok(move || {
                timed(|| {
                    for (queue, own) in queues.iter().zip(&mut own) {
                        match is_relay {
                            true => stir::launch(queue, Grid::items(1), 1, &*own, &mut common)?,
                            false => stir::launch(queue, Grid::items(1), 1, &common, own)?,
                        }
                    }
                    queue.fill(&mut common, 0)?;
                    Ok(queues.iter().chain([queue]).try_for_each(Queue::wait)?)
                })
            })
        })?;
    }
    growth.time("buffers in a recording", (3000, "buffers"), |count| {
        let mut buffers = buffers(queue, count)?;
        Ok(move || timed(|| fill_each(queue, &mut buffers)))
    })?;
    growth.time("buffers in a replay", (3000, "buffers"), |count| {
        let mut buffers = buffers(queue, count)?;
        let mut graph = fill_each(queue, &mut buffers)?;
        Ok(move || {
            let mut lent = Kernargs::new();
            buffers
                .iter_mut()
                .for_each(|buffer| _ = lent.uses_mut(buffer));
            timed(|| Ok(graph.replay(&lent).and_then(|()| queue.wait())?))
        })
    })
}

#[kernel]
fn stir(turns: u64, from: &[u64], to: &mut [u64]) {
    let mut state = to[0];
    for turn in 0..turns {
        state = (state ^ (state >> 9))
            .wrapping_mul(0x2545_f491_4f6c_dd1d)
            .wrapping_add(turn);
    }
    to[0] = state ^ from[0];
}

/// The time of `work`, without the drop of its result.
fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|_result| start.elapsed())
}

fn queues(device: &Device, count: usize) -> kernarg::Result<Vec<Queue>> {
    (0..count).map(|_| device.queue()).collect()
}

fn buffers(queue: &Queue, count: usize) -> kernarg::Result<Vec<Buffer<u64>>> {
    let buffers = (0..count).map(|_| queue.zeros(1)).collect();
    queue.wait().and(buffers)
}

fn fill_each(queue: &Queue, buffers: &mut [Buffer<u64>]) -> Result<Graph> {
    Ok(queue.graph(|queue| buffers.iter_mut().try_for_each(|to| queue.fill(to, 0)))?)
}

/// Has `bytes` live in buffers of each small size in turn.
fn drift(queue: &Queue, bytes: usize) -> Result<Duration> {
    let pool = Pool::new(queue.device())?;
    timed(|| {
        for size in (9..=16).map(|power| 1 << power) {
            // SAFETY: nothing reads them.
            let live = (0..bytes / size).map(|_| unsafe { pool.uninit::<u8>(queue, size) });
            drop(live.collect::<kernarg::Result<Vec<_>>>()?);
        }
        Ok(())
    })
}

/// The process's threads, where the system lists them.
fn threads() -> Option<usize> {
    Some(std::fs::read_dir("/proc/self/task").ok()?.count())
}

/// Times futures on `queues_for` their number of queues, and counts the threads that they take.
fn futures(
    growth: &mut Growth<'_>,
    device: &Device,
    work: &str,
    queues_for: fn(usize) -> usize,
) -> Result {
    let most_threads = &RefCell::new(BTreeMap::new());
    growth.time(work, (9000, "futures"), |count| {
        let (queues, mut turns) = (queues(device, queues_for(count))?, 1 << 20);
        Ok(move || {
            while turns < 1 << 40 {
                if let Some((time, threads)) = pend(&queues, count, turns)? {
                    let mut most = most_threads.borrow_mut();
                    let most = most.entry(count).or_default();
                    *most = threads.max(*most);
                    return Ok(time);
                }
                turns *= 2;
            }
            Err("the device is never busy".into())
        })
    })?;
    if let [Some(few), Some(many)] = Vec::from_iter(most_threads.take().into_values())[..] {
        let ratio = many as f64 / few.max(1) as f64;
        (growth.report).note(format!(
            "{work}: {few} threads, then {many}, a ratio of {ratio:.1}"
        ));
        growth.judge(&format!("threads for {work}"), ratio);
    }
    Ok(())
}

/// Polls `count` futures behind a kernel of `turns`, the newest first. Gives the time to poll and
/// to wake them, and the threads that were added; or `None` if the kernel ended too soon.
fn pend(queues: &[Queue], count: usize, turns: u64) -> Result<Option<(Duration, Option<usize>)>> {
    struct Task(mpsc::Sender<Instant>);
    impl Wake for Task {
        fn wake(self: Arc<Self>) {
            // Nobody listens if the kernel ended too soon.
            let _ = self.0.send(Instant::now());
        }
    }
    let (from, mut to) = (queues[0].zeros(1)?, queues[0].zeros(1)?);
    stir::launch(&queues[0], Grid::items(1), turns, &from, &mut to)?;
    let (busy, mut futures) = (queues[0].record()?, Vec::new());
    for queue in queues {
        queue.wait_for(&busy)?;
        // A hundred to an event, since a driver blocks at about a thousand pending commands.
        for _ in 0..count / queues.len() / 100 {
            futures.extend(std::iter::repeat_n(queue.record()?, 100));
        }
    }
    let (sender, woken) = mpsc::channel();
    let (waker, before) = (Waker::from(Arc::new(Task(sender))), threads());
    let polling = timed(|| {
        for future in futures.iter_mut().rev() {
            let _ = Pin::new(future).poll(&mut Context::from_waker(&waker))?;
        }
        Ok(())
    })?;
    let added = threads()
        .zip(before)
        .map(|(now, before)| now.saturating_sub(before));
    let was_pending = !busy.is_complete()?;
    queues.iter().try_for_each(Queue::wait)?;
    let wakes = Vec::from_iter(
        woken
            .iter()
            .take(if was_pending { futures.len() } else { 0 }),
    );
    let span = wakes.iter().min().zip(wakes.iter().max());
    Ok(span.map(|(first, last)| (polling + (*last - *first), added)))
}
