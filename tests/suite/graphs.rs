//! Recording and replaying.

use kernarg::{Buffer, Device, ErrorKind, Grid, HostViewMut, Kernargs, Pool, Queue};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::held::{self, Gate, add};
use crate::model::{mix, mixed};
use crate::ordering::keep_busy;

cases![held::start, held::play => replay_is_ordered_with_other_queues];

cases![each_device =>
    replay_runs_what_was_recorded_each_time,
    update_swaps_buffers_and_changes_scalars_under_queued_replays,
    update_may_change_the_steps,
    replay_needs_every_buffer_as_it_was_borrowed,
    replay_refuses_a_new_buffer_in_the_same_memory,
    replay_takes_parts_that_cover_what_was_recorded,
    replay_finds_the_one_missing_among_many_buffers,
    graph_keeps_its_kernel_loaded,
    what_cannot_be_recorded_is_an_error,
    fault_in_a_replay_is_reported,
];

const LEN: usize = 64;

fn step(queue: &Queue, salt: u32, from: &Buffer<u32>, to: &mut Buffer<u32>) -> kernarg::Result<()> {
    mix::launch(queue, Grid::items(LEN), salt, from, to)
}

fn replay_runs_what_was_recorded_each_time(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut a, mut b, mut out) = (queue.zeros(LEN)?, queue.zeros(LEN)?, queue.pinned(LEN)?);
    let mut graph = queue.graph(|queue| {
        queue.fill(&mut a, 3)?;
        step(queue, 1, &a, &mut b)?;
        queue.copy(&b, &mut out)
    })?;
    assert_eq!(queue.download(&b)?, [0; LEN]);
    let mut expected = 0;
    for _ in 0..3 {
        graph.replay((&mut out, &mut b, &mut a))?;
        expected = mixed(1, 3, expected);
    }
    drop(graph);
    assert_eq!(*out.host()?, [expected; LEN]);
    Ok(queue.graph(|_| Ok(()))?.replay(())?)
}

fn update_swaps_buffers_and_changes_scalars_under_queued_replays(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut old, mut new) = (queue.upload(&[1; LEN])?, queue.zeros(LEN)?);
    let (mut host_old, mut host_new) = (1, 0);
    let mut graph = queue.graph(|queue| step(queue, 0, &old, &mut new))?;
    let _busy = keep_busy(&queue)?;
    for time in 0..9 {
        graph.update(|queue| step(queue, time, &old, &mut new))?;
        graph.replay((&old, &mut new))?;
        std::mem::swap(&mut old, &mut new);
        (host_old, host_new) = (mixed(time, host_old, host_new), host_old);
    }
    assert_eq!(queue.download(&old)?, [host_old; LEN]);
    Ok(())
}

fn update_may_change_the_steps(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut a, mut b) = (queue.zeros::<u32>(LEN)?, queue.zeros::<u32>(LEN)?);
    let mut graph = queue.graph(|queue| queue.fill(&mut a, 1))?;
    graph.replay((&mut a,))?;
    graph.update(|queue| queue.fill(a.slice_mut(..2)?, 0x0102_0304))?;
    graph.replay((&mut a,))?;
    graph.update(|queue| queue.copy(&a, &mut b))?;
    assert_error(graph.update(Queue::wait), ErrorKind::InvalidArgument, &[]);
    graph.replay((&a, &mut b))?;
    assert_eq!(
        queue.download(b.slice(..3)?)?,
        [0x0102_0304, 0x0102_0304, 1]
    );
    Ok(())
}

fn replay_is_ordered_with_other_queues(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (mut a, mut b) = (queue.zeros(1)?, queue.zeros(1)?);
    let mut graph = queue.graph(|queue| add(queue, 0, &a, &mut b))?;
    let gate = Gate::hold(&other)?;
    other.fill(&mut a, 5)?;
    graph.replay((&a, &mut b))?;
    gate.open_for(&queue)?;

    let gate = Gate::hold(&queue)?;
    graph.replay((&a, &mut b))?;
    other.fill(&mut a, 6)?;
    gate.open_for(&other)?;
    assert_eq!(other.download(&b)?, [10]);
    Ok(())
}

fn replay_needs_every_buffer_as_it_was_borrowed(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let (a, mut b) = (pool.zeros(&queue, LEN)?, queue.zeros(LEN)?);
    let mut graph = queue.graph(|queue| step(queue, 1, &a, &mut b))?;
    assert_error(
        graph.replay((&mut b,)),
        ErrorKind::InvalidArgument,
        &["reads 256 bytes", "argument 1 of step 0 (kernel `mix`)"],
    );
    assert_error(
        graph.replay((&a, &b)),
        ErrorKind::InvalidArgument,
        &["writes", "&mut"],
    );
    assert_error(
        graph.replay((a.slice(1..)?, &mut b)),
        ErrorKind::InvalidArgument,
        &[],
    );
    drop(a);
    pool.trim()?;
    // The driver may well give the same address again.
    let impostor = pool.zeros::<u32>(&queue, LEN)?;
    assert_error(
        graph.replay((&impostor, &mut b)),
        ErrorKind::InvalidArgument,
        &[],
    );
    Ok(())
}

fn replay_refuses_a_new_buffer_in_the_same_memory(device: &Device) -> Outcome {
    fn check<P>(queue: &Queue, make: impl Fn() -> kernarg::Result<Buffer<u32, P>>) -> Outcome {
        let (sevens, mut old) = (queue.upload(&[7; 2])?, make()?);
        let mut graph = queue.graph(|queue| queue.copy(&sevens, old.slice_mut(1..3)?))?;
        graph.replay((&sevens, &mut old))?;
        queue.wait()?;
        drop(old);
        let mut new = make()?;
        assert_error(
            graph.replay((&sevens, &mut new)),
            ErrorKind::InvalidArgument,
            &["writes 8 bytes", "the destination of step 0 (a copy)"],
        );
        let part = new.slice_mut(1..3)?;
        assert_error(
            graph.replay((&sevens, part)),
            ErrorKind::InvalidArgument,
            &[],
        );
        assert_eq!(queue.download(new.slice(..4)?)?, [0; 4]);

        // The commands may be the same to the bit, and the buffer is still the new one.
        graph.update(|queue| queue.copy(&sevens, new.slice_mut(1..3)?))?;
        let mut moved = Box::new(new);
        graph.replay((&sevens, &mut *moved))?;
        assert_eq!(queue.download(moved.slice(..4)?)?, [0, 7, 7, 0]);
        Ok(())
    }
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    for len in [4, 1 << 16] {
        check(&queue, || pool.zeros(&queue, len))?;
        check(&queue, || queue.pinned(len))?;
        if device.properties().shared_buffers {
            check(&queue, || queue.shared(len))?;
        }
    }
    Ok(())
}

fn replay_takes_parts_that_cover_what_was_recorded(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let mut buffer = queue.zeros::<u32>(8)?;
    let mut graph = queue.graph(|queue| queue.fill(buffer.slice_mut(2..6)?, 3))?;
    let (mut front, mut back) = buffer.split_at_mut(4)?;
    for refused in [
        graph.replay((&mut front,)),
        graph.replay((&mut front, &back)),
        graph.replay((&mut front, back.slice_mut(1..)?)),
    ] {
        assert_error(refused, ErrorKind::InvalidArgument, &["writes 16 bytes"]);
    }
    graph.replay((back, front))?;
    assert_eq!(queue.download(&buffer)?, [0, 0, 3, 3, 3, 3, 0, 0]);
    Ok(())
}

fn replay_finds_the_one_missing_among_many_buffers(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let buffers = (0..60).map(|_| queue.zeros::<u32>(1));
    let mut buffers = buffers.collect::<Result<Vec<_>, _>>()?;
    let mut graph = queue.graph(|queue| buffers.iter_mut().try_for_each(|to| queue.fill(to, 1)))?;
    for missing in [Some(0), Some(31), Some(59), None] {
        let mut lent = Kernargs::new();
        for (index, buffer) in buffers.iter_mut().enumerate().rev() {
            if Some(index) != missing {
                lent.uses_mut(buffer);
            }
        }
        assert_eq!(graph.replay(&lent).is_ok(), missing.is_none());
    }
    assert_eq!(queue.download(&buffers[31])?, [1]);
    Ok(())
}

fn graph_keeps_its_kernel_loaded(device: &Device) -> Outcome {
    let (queue, scale) = (device.queue()?, crate::foreign::kernel(device, "scale")?);
    let mut data = queue.upload(&[1.0f32])?;
    // SAFETY: the kernel keeps below the length that it is given.
    let mut graph = queue.graph(|queue| unsafe {
        queue.launch(&scale, Grid::items(1), (2.0f32, &mut data, 1u32))
    })?;
    drop(scale);
    let _busy = keep_busy(&queue)?;
    graph.replay((&mut data,))?;
    graph.replay((&mut data,))?;
    drop(graph);
    assert_eq!(queue.download(&data)?, [4.0]);
    Ok(())
}

fn what_cannot_be_recorded_is_an_error(device: &Device) -> Outcome {
    fn refused<T>(result: kernarg::Result<T>) {
        assert_error(result, ErrorKind::InvalidArgument, &["graph"]);
    }
    let queue = device.queue()?;
    let (mut buffer, mut escaped) = (queue.zeros::<u32>(1)?, None);
    queue.graph(|queue| {
        refused(queue.wait());
        refused(queue.record());
        refused(queue.pinned::<u32>(1));
        refused(queue.download(&buffer));
        refused(queue.download_async(&buffer));
        refused(queue.copy_box(buffer.view([1, 1])?, HostViewMut::new(&mut [0], [1, 1])?));
        refused(queue.graph(|_| Ok(())));
        escaped = Some(queue.clone());
        Ok(())
    })?;
    let escaped = escaped.expect("the closure ran");
    refused(escaped.fill(&mut buffer, 1));
    refused(escaped.zeros::<u32>(1));
    Ok(())
}

fn fault_in_a_replay_is_reported(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (short, mut b) = (queue.zeros(LEN - 1)?, queue.zeros(LEN)?);
    let mut graph = queue.graph(|queue| step(queue, 1, &short, &mut b))?;
    queue.wait()?;
    for _ in 0..2 {
        graph.replay((&short, &mut b))?;
        assert_error(queue.wait(), ErrorKind::KernelFault, &["mix"]);
    }
    Ok(())
}
