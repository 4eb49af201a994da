//! Who is told of a `#[kernel]`'s fault, and who is not.

use std::time::Duration;

use fastrand::Rng;
use kernarg::{Buffer, Device, ErrorKind, Event, Pool, Queue, Runtime};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::held::{self, OUTSIDE, add, store};
use crate::ordering::queues;

cases![held::start, held::play =>
    event_reports_earlier_faults_and_no_later_one,
    replay_faults_between_its_own_events,
    fault_reaches_each_user_whichever_waits_first,
    fault_goes_down_a_long_chain_of_dropped_queues,
    fault_crosses_devices,
    fault_spares_what_did_not_use_its_result,
    overwriting_a_spoiled_buffer_mends_it,
    fault_is_found_in_a_long_stream,
    fault_does_not_follow_reused_memory,
    random_faults_match_the_model,
];

/// Asserts that `result` is the fault of a launch with this `index`.
#[track_caller]
fn told<T>(result: kernarg::Result<T>, index: usize) {
    assert_error(
        result,
        ErrorKind::KernelFault,
        &[&format!("index {index} ")],
    );
}

fn buffers<const N: usize>(queue: &Queue) -> [Buffer<u32>; N] {
    [(); N].map(|()| queue.zeros(2).unwrap())
}

fn event_reports_earlier_faults_and_no_later_one(device: &Device) -> Outcome {
    let ways: [fn(&Event) -> kernarg::Result<()>; 4] = [
        Event::wait,
        |event| event.is_complete().map(drop),
        |event| event.wait_timeout(Duration::MAX).map(drop),
        |event| pollster::block_on(event.clone()),
    ];
    let queue = device.queue()?;
    let [mut buffer] = buffers(&queue);
    for wait in ways {
        let mut events = Vec::new();
        for index in [0, OUTSIDE, 1, OUTSIDE + 1] {
            store(&queue, index, &mut buffer)?;
            events.push(queue.record()?);
        }
        store(&queue, OUTSIDE + 2, &mut buffer)?;
        // A callback shows that all of it has run, and takes no fault.
        let (sender, ended) = std::sync::mpsc::channel();
        (queue.record()?).on_complete(move |outcome| sender.send(outcome).unwrap())?;
        ended.recv()??;

        wait(&events[0])?;
        told(wait(&events[1]), OUTSIDE);
        wait(&events[1])?;
        wait(&events[2])?;
        told(wait(&events[3]), OUTSIDE + 1);
        told(queue.wait(), OUTSIDE + 2);
        queue.wait()?;
    }
    Ok(())
}

fn replay_faults_between_its_own_events(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let [mut before, mut buffer] = buffers(&queue);
    let mut graph = queue.graph(|_| Ok(()))?;
    let mut events = Vec::new();
    store(&queue, 0, &mut before)?;
    for index in [0, OUTSIDE, 1, OUTSIDE + 1] {
        graph.update(|queue| store(queue, index, &mut buffer))?;
        (0..2).try_for_each(|_| graph.replay((&mut buffer,)))?;
        events.push(queue.record()?);
    }
    drop(graph);
    assert_eq!(other.download(&before)?, [1, 0]);
    told(other.download(&buffer), OUTSIDE);
    events[0].wait()?;
    told(events[1].wait(), OUTSIDE);
    events[2].wait()?;
    told(events[3].wait(), OUTSIDE + 1);
    Ok(queue.wait()?)
}

fn fault_reaches_each_user_whichever_waits_first(device: &Device) -> Outcome {
    for first in 0..7 {
        let queues = queues(device, 5)?;
        let ([mut x, mut y, mut z], mut pinned) = (buffers(&queues[0]), queues[0].pinned(2)?);
        store(&queues[0], OUTSIDE, &mut x)?;
        queues[1].copy(&x, &mut y)?;
        add(&queues[2], 0, &y, &mut z)?;
        queues[3].wait_for(&queues[2].record()?)?;
        queues[0].copy(&x, &mut pinned)?;
        let mut download = Some(queues[0].download_async(&x)?);
        let mut download_was_first = false;
        for turn in (first..7).chain(0..first) {
            let mut wait = || match turn {
                0..4 => queues[turn].wait(),
                4 => queues[4].download(&z).map(drop),
                5 => pinned.host().map(drop),
                _ => download.take().map_or(Ok(()), |own| own.wait().map(drop)),
            };
            // A download is a wait of its queue's too.
            if !(turn == 0 && download_was_first) {
                told(wait(), OUTSIDE);
            }
            wait()?;
            download_was_first |= turn == 6;
        }
    }
    Ok(())
}

fn fault_goes_down_a_long_chain_of_dropped_queues(device: &Device) -> Outcome {
    let mut queues = queues(device, 50)?;
    let [mut from, mut to] = buffers(&queues[0]);
    store(&queues[0], OUTSIDE, &mut from)?;
    for queue in &queues[1..] {
        queue.copy(&from, &mut to)?;
        std::mem::swap(&mut from, &mut to);
    }
    let middle = queues.swap_remove(20);
    drop(queues);
    told(device.queue()?.download(&from), OUTSIDE);
    told(middle.wait(), OUTSIDE);
    Ok(())
}

fn fault_crosses_devices(device: &Device) -> Outcome {
    let others = [device.runtime().devices()?, Runtime::Cpu.devices()?].concat();
    for other in others.iter().filter(|other| *other != device) {
        let (here, there, waiter) = (device.queue()?, other.queue()?, other.queue()?);
        let ([mut spoiled, good], [mut away]) = (buffers(&here), buffers(&there));
        store(&here, OUTSIDE, &mut spoiled)?;
        waiter.wait_for(&here.record()?)?;
        told(here.wait(), OUTSIDE);
        told(waiter.wait(), OUTSIDE);
        for queue in [&there, &other.queue()?] {
            let mut cross = |from| {
                queue
                    .copy_across(from, &mut away)
                    .and_then(|()| queue.wait())
            };
            cross(&good)?;
            told(cross(&spoiled), OUTSIDE);
            cross(&spoiled)?;
        }
    }
    Ok(())
}

fn fault_spares_what_did_not_use_its_result(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let [mut before, mut spoiled, mut after, mut parts] = buffers(&queue);
    let mut pinned = queue.pinned(2)?;
    (0..100).try_for_each(|_| store(&queue, 0, &mut before))?;
    add(&queue, OUTSIDE, &before, &mut spoiled)?;
    add(&queue, 1, &before, &mut after)?;
    queue.copy(spoiled.slice(..1)?, parts.slice_mut(..1)?)?;
    queue.copy(&after, &mut pinned)?;
    assert_eq!(other.download(&before)?, [1, 0]);
    assert_eq!(other.download(&after)?, [0, 1]);
    assert_eq!(other.download(parts.slice(1..)?)?, [0]);
    assert_eq!(*pinned.host()?, [0, 1]);
    // It has to wait for the kernel that read this, and uses nothing of it.
    store(&other, 1, &mut before)?;
    other.wait()?;
    told(other.download(&parts), OUTSIDE);
    told(queue.wait(), OUTSIDE);
    Ok(())
}

fn overwriting_a_spoiled_buffer_mends_it(device: &Device) -> Outcome {
    type Overwrite = fn(&Queue, &Queue, &mut Buffer<u32>) -> kernarg::Result<()>;
    let ways: [Overwrite; 6] = [
        |own, _, buffer| own.fill(buffer, 1),
        |own, _, buffer| {
            own.fill(&mut *buffer, 1)
                .and_then(|()| store(own, 0, buffer))
        },
        |_, other, buffer| other.write(&[1, 1], buffer),
        |own, _, buffer| (0..2).try_for_each(|at| own.fill(buffer.slice_mut(at..=at)?, 1)),
        |_, other, buffer| (0..2).try_for_each(|at| other.fill(buffer.slice_mut(at..=at)?, 1)),
        |own, _, buffer| {
            told(own.wait(), OUTSIDE);
            (0..2).try_for_each(|at| store(own, at, buffer))
        },
    ];
    for overwrite in ways {
        let (own, other) = (device.queue()?, device.queue()?);
        let [mut buffer] = buffers(&own);
        store(&own, OUTSIDE, &mut buffer)?;
        overwrite(&own, &other, &mut buffer)?;
        assert_eq!(device.queue()?.download(&buffer)?, [1, 1]);
        other.wait()?;
    }
    Ok(())
}

fn fault_is_found_in_a_long_stream(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let [mut buffer, mut copy] = buffers(&queue);
    for (bad, events) in [(0, false), (70, false), (99, false), (45, true), (99, true)] {
        let mut recorded = Vec::new();
        for step in 0..100 {
            store(&queue, if step == bad { OUTSIDE } else { 0 }, &mut buffer)?;
            queue.copy(&buffer, &mut copy)?;
            recorded.extend(events.then(|| queue.record()).transpose()?);
        }
        told(other.download(&copy), OUTSIDE);
        for (step, event) in recorded.iter().enumerate() {
            assert_eq!(event.wait().is_err(), step == bad, "step {step}");
        }
        assert_eq!(queue.wait().is_ok(), events);
    }
    Ok(())
}

fn fault_does_not_follow_reused_memory(device: &Device) -> Outcome {
    let (a, b, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    store(&a, OUTSIDE, &mut pool.zeros(&a, 4)?)?;
    // SAFETY: only the element that is stored is read.
    let mut next = unsafe { pool.uninit::<u32>(&b, 4) }?;
    store(&b, 0, &mut next)?;
    assert_eq!(b.download(next.slice(..1)?)?, [1]);
    assert_eq!(pool.statistics()?.reuses, 1);
    told(a.wait(), OUTSIDE);
    Ok(())
}

/// The model keeps sets of faults as bits: those in each buffer, and those that each queue has
/// met and has reported.
fn random_faults_match_the_model(device: &Device) -> Outcome {
    for seed in 0..20 {
        let (queues, mut random) = (queues(device, 3)?, Rng::with_seed(seed));
        let mut buffers: [_; 5] = buffers(&queues[0]);
        let (mut spoiled, mut met, mut reported) = ([0u8; 5], [0u8; 3], [0u8; 3]);
        let mut faults = (0..8).map(|bit| 1 << bit);
        for step in 0..60 {
            let (q, a, shift) = (random.usize(..3), random.usize(..5), random.usize(1..5));
            let (queue, b) = (&queues[q], (a + shift) % 5);
            let [from, to] = buffers.get_disjoint_mut([a, b])?;
            let (mut result, mut outcome) = (None, None);
            match random.u8(..12) {
                0..5 => {
                    let own = (random.u8(..3) == 0).then(|| faults.next()).flatten();
                    add(queue, own.map_or(0, |_| OUTSIDE), from, to)?;
                    result = Some(spoiled[a] | spoiled[b] | own.unwrap_or(0));
                }
                5 | 6 => result = queue.copy(&*from, to).map(|()| Some(spoiled[a]))?,
                7 | 8 => result = queue.fill(to, 0).map(|()| Some(0))?,
                9 => {
                    let other = (q + 1) % 3;
                    queue.wait_for(&queues[other].record()?)?;
                    met[q] |= met[other] & !reported[other];
                }
                10 => outcome = Some(queue.wait()),
                _ => {
                    met[q] |= spoiled[a];
                    outcome = Some(queue.download(&*from).map(drop));
                }
            }
            if let Some(result) = result {
                spoiled[b] = result & !reported[q];
                met[q] |= result;
            }
            if let Some(outcome) = outcome {
                assert_eq!(
                    outcome.is_err(),
                    met[q] != reported[q],
                    "seed {seed}, step {step}"
                );
                reported[q] = met[q];
            }
        }
    }
    Ok(())
}
