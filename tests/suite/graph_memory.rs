//! Buffers that a recording makes, uploads, or holds.

use std::sync::Arc;

use kernarg::{Buffer, Device, ErrorKind, Grid, HostView, Pool, Queue};
use kernarg_tests::{Outcome, assert_error, cases, each_device};

use crate::held::{self, Gate};
use crate::model::{mix, mixed};

cases![held::start, held::play =>
    memory_of_an_old_recording_is_reused_only_after_its_replays,
    held_buffer_is_ordered_with_other_queues,
];

cases![each_device =>
    operators_that_make_their_outputs_are_recorded_unchanged,
    uploads_keep_the_data_of_their_moment,
    later_steps_reuse_the_memory_of_dropped_buffers,
    graph_keeps_its_memory_from_the_pool_and_gives_it_back,
    buffer_that_outlives_the_recording_is_zero_until_a_replay,
    buffer_in_reused_memory_must_be_lent_for_writing,
    held_weights_need_not_be_named_again,
];

const LEN: usize = 64;
/// A buffer of this many elements is reused as soon as it is dropped.
const LARGE: usize = 1 << 22;

fn operator(queue: &Queue, salt: u32, input: &Buffer<u32>) -> kernarg::Result<Buffer<u32>> {
    let mut output = queue.zeros(input.len())?;
    mix::launch(queue, Grid::items(input.len()), salt, input, &mut output).map(|()| output)
}

fn operators_that_make_their_outputs_are_recorded_unchanged(device: &Device) -> Outcome {
    let model = |queue: &Queue, input: &Buffer<u32>| {
        (2..6).try_fold(operator(queue, 1, input)?, |x, salt| {
            operator(queue, salt << salt, &x)
        })
    };
    let (queue, mut output) = (device.queue()?, None);
    let mut input = queue.zeros(LEN)?;
    let mut graph = queue.graph(|queue| model(queue, &input).map(|made| output = Some(made)))?;
    let mut output = output.expect("the closure ran");
    for value in [5, 6] {
        queue.fill(&mut input, value)?;
        graph.replay((&input, &mut output))?;
        assert_eq!(
            queue.download(&output)?,
            queue.download(&model(&queue, &input)?)?
        );
    }
    drop(output);
    let missing = graph.replay((&input,));
    assert_error(missing, ErrorKind::InvalidArgument, &["step 8 (a fill)"]);
    Ok(())
}

fn uploads_keep_the_data_of_their_moment(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let (mut out, mut data) = (queue.zeros::<u32>(8)?, [1, 2, 3, 4]);
    let mut graph = queue.graph(|queue| {
        queue.copy(&queue.upload(&data[..2])?, out.slice_mut(..2)?)?;
        data = [5, 6, 7, 8];
        queue.write(&data[..2], out.slice_mut(2..4)?)?;
        queue.write_async([9, 10], out.slice_mut(4..6)?)?;
        let column = HostView::new(&data, [2, 2])?.part([1, 0], [1, 2])?;
        queue.copy_box(column, out.view_mut([1, 8])?.part([0, 6], [1, 2])?)
    })?;
    for _ in 0..2 {
        queue.write_async([0; 8], &mut out)?;
        graph.replay((&mut out,))?;
        assert_eq!(queue.download(&out)?, [1, 2, 5, 6, 9, 10, 6, 8]);
    }
    Ok(())
}

fn later_steps_reuse_the_memory_of_dropped_buffers(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let mut out = queue.zeros::<u32>(40)?;
    let mut graph = queue.graph(|queue| {
        (0..40).try_for_each(|step| {
            let mut temporary = pool.zeros::<u32>(queue, LARGE - step)?;
            queue.fill(temporary.slice_mut(step % 2..2)?, step as u32)?;
            queue.copy(temporary.slice(..1)?, out.slice_mut(step..=step)?)
        })
    })?;
    assert!(
        pool.statistics()?.in_use <= 3 * 4 * LARGE,
        "{:?}",
        pool.statistics()
    );
    graph.replay((&mut out,))?;
    let evens = Vec::from_iter((0..40).map(|step| step * (1 - step % 2)));
    assert_eq!(queue.download(&out)?, evens);
    Ok(())
}

fn graph_keeps_its_memory_from_the_pool_and_gives_it_back(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let record = |queue: &Queue| queue.fill(&mut pool.zeros::<u32>(queue, LEN)?, 9);
    let mut graph = queue.graph(record)?;
    pool.trim()?;
    let bystander = pool.zeros::<u32>(&queue, LEN)?;
    graph.replay(())?;
    assert_eq!(queue.download(&bystander)?, [0; LEN]);
    drop(bystander);

    let one = pool.statistics()?.in_use;
    graph.update(record)?;
    assert!(
        graph
            .update(|queue| record(queue).and_then(|()| queue.wait()))
            .is_err()
    );
    assert_eq!(pool.statistics()?.in_use, one);
    graph.replay(())?;
    drop(graph);
    assert!(one > 0 && pool.statistics()?.in_use == 0);
    Ok(())
}

fn memory_of_an_old_recording_is_reused_only_after_its_replays(device: &Device) -> Outcome {
    let (queue, other, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    let record = |queue: &Queue| held::store(queue, 0, &mut pool.zeros(queue, 1)?);
    let mut graph = queue.graph(record)?;
    // The pool then has a spare block, so that nothing is allocated while the queue is held.
    graph.update(record)?;
    queue.wait()?;
    let gate = Gate::hold(&queue)?;
    graph.replay(())?;
    graph.update(record)?;
    let next = pool.zeros::<u32>(&other, 1)?;
    gate.open_for(&other)?;
    assert_eq!(other.download(&next)?, [0]);
    Ok(())
}

fn buffer_that_outlives_the_recording_is_zero_until_a_replay(device: &Device) -> Outcome {
    let (queue, pool, mut made) = (device.queue()?, Pool::new(device)?, None);
    drop(pool.upload(&queue, &[7u32; LEN])?);
    let mut graph =
        queue.graph(|queue| pool.upload(queue, &[3u32; LEN]).map(|it| made = Some(it)))?;
    let mut made = made.expect("the closure ran");
    assert_eq!(device.queue()?.download(&made)?, [0; LEN]);
    graph.replay((&mut made,))?;
    drop(graph);
    assert_eq!(device.queue()?.download(&made)?, [3; LEN]);
    Ok(())
}

fn buffer_in_reused_memory_must_be_lent_for_writing(device: &Device) -> Outcome {
    let (queue, mut heir) = (device.queue()?, None);
    let mut graph = queue.graph(|queue| {
        queue.fill(&mut queue.zeros::<u32>(LARGE)?, 1)?;
        // SAFETY: it is never read.
        heir = Some(unsafe { queue.uninit::<u32>(LARGE - 1) }?);
        Ok(())
    })?;
    let mut heir = heir.expect("the closure ran");
    for refused in [
        graph.replay(()),
        graph.replay((&heir,)),
        graph.replay((heir.slice_mut(1..)?,)),
    ] {
        assert_error(refused, ErrorKind::InvalidArgument, &["outlived", "step 0"]);
    }
    Ok(graph.replay((&mut heir,))?)
}

fn held_weights_need_not_be_named_again(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let (mut weights, mut out) = (pool.upload(&queue, &[4; LEN])?, queue.zeros(LEN)?);
    let mut writer = queue.graph(|queue| queue.fill(&mut weights, 0))?;
    let weights = Arc::new(weights);
    let mut graph =
        queue.graph(|queue| mix::launch(queue, Grid::items(LEN), 1, &*weights, &mut out))?;
    assert_error(
        graph.replay((&mut out,)),
        ErrorKind::InvalidArgument,
        &["Graph::hold"],
    );
    graph.hold(weights.clone())?;
    graph.replay((&mut out,))?;
    graph.update(|queue| mix::launch(queue, Grid::items(LEN), 2, &*weights, &mut out))?;

    writer.hold(weights)?;
    assert_error(writer.replay(()), ErrorKind::InvalidArgument, &["writes"]);
    drop(writer);
    graph.replay((&mut out,))?;
    drop(graph);
    assert_eq!(pool.statistics()?.in_use, 0);
    assert_eq!(queue.download(&out)?, [mixed(2, 4, mixed(1, 4, 0)); LEN]);
    Ok(())
}

fn held_buffer_is_ordered_with_other_queues(device: &Device) -> Outcome {
    let (queue, other) = (device.queue()?, device.queue()?);
    let (mut weights, mut out) = (queue.zeros(1)?, queue.zeros(1)?);
    let mut graph = queue.graph(|queue| held::add(queue, 0, &weights, &mut out))?;
    let gate = Gate::hold(&other)?;
    other.fill(&mut weights, 5)?;
    graph.hold(Arc::new(weights))?;
    graph.replay((&mut out,))?;
    gate.open_for(&queue)?;
    assert_eq!(queue.download(&out)?, [5]);
    Ok(())
}
