//! Long streams of launches on the same buffers, which a queue does not note each time.

use kernarg::{Buffer, Device, ErrorKind, Queue};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::held::{self, Gate, OUTSIDE, add, store};

cases![held::start, held::play =>
    other_queue_waits_for_a_stream_that_goes_on_after_an_event,
    other_queue_waits_for_a_stream_that_cannot_fault,
    new_buffer_in_a_stream_is_ordered,
    fault_in_a_stream_spoils_a_buffer_that_was_mended_meanwhile,
    stream_takes_on_a_fault_that_comes_from_another_queue,
];

/// More launches than a queue tells apart for faults, and than any buffer gets events for.
const LONG: u32 = 64;

fn stream(queue: &Queue, ones: &Buffer<u32>, sum: &mut Buffer<u32>) -> kernarg::Result<()> {
    (0..LONG).try_for_each(|_| add(queue, 0, ones, sum))
}

fn other_queue_waits_for_a_stream_that_goes_on_after_an_event(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (ones, mut sum) = (queue.upload(&[1])?, queue.zeros(1)?);
    let mut copy = other.zeros::<u32>(1)?;
    stream(&queue, &ones, &mut sum)?;
    queue.wait()?;
    let gate = Gate::hold(&queue)?;
    stream(&queue, &ones, &mut sum)?;
    other.copy(&sum, &mut copy)?;
    gate.open_for(&other)?;
    assert_eq!(other.download(&copy)?, [2 * LONG]);
    Ok(())
}

fn other_queue_waits_for_a_stream_that_cannot_fault(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (mut filled, mut copy) = (queue.zeros::<u32>(1)?, other.zeros(1)?);
    let mut graph = queue.graph(|queue| queue.fill(&mut filled, 1))?;
    (0..LONG).try_for_each(|_| graph.replay((&mut filled,)))?;
    queue.wait()?;
    let gate = Gate::hold(&queue)?;
    graph.replay((&mut filled,))?;
    other.copy(&filled, &mut copy)?;
    gate.open_for(&other)
}

fn new_buffer_in_a_stream_is_ordered(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (ones, mut sum) = (queue.upload(&[1])?, queue.zeros(1)?);
    let (mut late, mut copy) = (queue.zeros(1)?, other.zeros::<u32>(1)?);
    queue.wait()?;
    let gate = Gate::hold(&queue)?;
    stream(&queue, &ones, &mut sum)?;
    add(&queue, 0, &sum, &mut late)?;
    other.copy(&late, &mut copy)?;
    gate.open_for(&other)?;
    assert_eq!(other.download(&copy)?, [LONG]);
    Ok(())
}

fn fault_in_a_stream_spoils_a_buffer_that_was_mended_meanwhile(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (ones, mut sum, mut spare) = (queue.upload(&[1])?, queue.zeros(1)?, queue.zeros(1)?);
    for _ in 0..LONG {
        add(&queue, 0, &ones, &mut sum)?;
        add(&queue, 0, &ones, &mut spare)?;
    }
    queue.fill(&mut sum, 0)?;
    add(&queue, OUTSIDE, &ones, &mut sum)?;
    assert_error(other.download(&sum), ErrorKind::KernelFault, &[]);
    Ok(())
}

fn stream_takes_on_a_fault_that_comes_from_another_queue(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (mut ones, mut sum) = (queue.upload(&[1])?, queue.zeros(1)?);
    stream(&queue, &ones, &mut sum)?;
    store(&other, OUTSIDE, &mut ones)?;
    stream(&queue, &ones, &mut sum)?;
    assert_error(queue.download(&sum), ErrorKind::KernelFault, &[]);
    Ok(())
}
