//! NCCL, with ranks that share one GPU by posing as different hosts.

use std::time::Duration;

use half::bf16;
use kernarg::ErrorKind::{Driver, InvalidArgument, OutOfRange};
use kernarg::{Buffer, Queue};
use kernarg_cuda_libs::{Communicator, GroupId, Number, Reduction};
use kernarg_tests::{Child, Outcome, arguments, assert_error, cases, on_threads, roles};

use super::found;
use crate::{device, on_gpu};

roles![lead, collectives, desert, wait_alone];

cases![on_gpu =>
    three_ranks_match_the_host,
    work_that_waits_for_a_rank_that_has_left_can_be_aborted,
    a_rank_that_never_comes_is_an_error,
];

const PATIENCE: Duration = Duration::from_secs(120);

fn child(role: &str) -> Child {
    Child::new(role)
        .env("NCCL_SOCKET_IFNAME", "lo")
        .env("NCCL_IB_DISABLE", "1")
}

/// Makes the group's id, and starts a process for each rank. Its arguments are their role and their number.
fn lead() -> Outcome {
    let (id, arguments) = (found(GroupId::new())?, arguments());
    let id = id.0.map(|byte| byte.to_string()).join(",");
    on_threads(arguments[1].parse()?, |rank| {
        let child = child(&arguments[0]).env("NCCL_HOSTID", format!("rank-{rank}"));
        child
            .arg(&id)
            .arg(rank.to_string())
            .arg(&arguments[1])
            .run()
            .map(drop)
    })
}

fn join() -> Outcome<(Queue, Communicator)> {
    let (device, arguments, mut id) = (device()?, arguments(), GroupId([0; 128]));
    for (byte, text) in id.0.iter_mut().zip(arguments[0].split(',')) {
        *byte = text.parse()?;
    }
    let group = unsafe {
        Communicator::join(
            &device,
            &id,
            arguments[1].parse()?,
            arguments[2].parse()?,
            PATIENCE,
        )
    }?;
    Ok((device.queue()?, group))
}

fn three_ranks_match_the_host() -> Outcome {
    device()?;
    child("lead").arg("collectives").arg("3").run().map(drop)
}

fn collectives() -> Outcome {
    let (queue, group) = join()?;
    each_call(&queue, &group, |x| x as i8)?;
    each_call(&queue, &group, |x| x as u64)?;
    each_call(&queue, &group, |x| x as f32)?;
    each_call(&queue, &group, |x| bf16::from_f32(x as f32))?;

    // Collectives on buffers that have nothing in common must still keep their order in a graph.
    let (mut short, mut long) = (queue.upload(&[1u32])?, queue.upload(&[2u32; 1 << 16])?);
    let mut graph = queue.graph(|queue| {
        group.all_reduce_in_place(queue, Reduction::Sum, &mut long)?;
        group.all_reduce_in_place(queue, Reduction::Sum, &mut short)
    })?;
    assert_error(
        group.broadcast(&queue, 3, &mut short),
        OutOfRange,
        &["no rank 3 of 3"],
    );
    assert_error(
        group.send(&queue, group.rank(), &short),
        InvalidArgument,
        &["itself"],
    );
    assert_error(
        group.all_gather(&queue, &short, &mut long),
        InvalidArgument,
        &["must have 3"],
    );
    drop(group);
    (0..2).try_for_each(|_| graph.replay((&mut short, &mut long)))?;
    assert_eq!(
        (queue.download(&short)?, queue.download(&long)?),
        (vec![9], vec![18; 1 << 16])
    );
    Ok(())
}

fn each_call<T: Number + PartialEq + std::fmt::Debug>(
    queue: &Queue,
    group: &Communicator,
    of: fn(usize) -> T,
) -> Outcome {
    let rank = group.rank();
    let upload = |values: &[usize]| queue.upload(&Vec::from_iter(values.iter().copied().map(of)));
    let holds = |buffer: &Buffer<T>, wanted: &[usize]| {
        assert_eq!(
            queue.download(buffer)?,
            Vec::from_iter(wanted.iter().copied().map(of))
        );
        Outcome::Ok(())
    };
    let (own, mut result, mut one) = (
        upload(&[rank + 1, rank + 2, rank + 3])?,
        upload(&[0; 3])?,
        upload(&[0])?,
    );
    for (reduction, wanted) in [
        (Reduction::Sum, [6, 9, 12]),
        (Reduction::Product, [6, 24, 60]),
        (Reduction::Min, [1, 2, 3]),
        (Reduction::Max, [3, 4, 5]),
    ] {
        group.all_reduce(queue, reduction, &own, &mut result)?;
        holds(&result, &wanted)?;
    }
    let mut mean = upload(&[3 * rank])?;
    group.all_reduce_in_place(queue, Reduction::Mean, &mut mean)?;
    holds(&mean, &[3])?;
    group.reduce_scatter(queue, Reduction::Sum, &own, &mut one)?;
    holds(&one, &[6 + 3 * rank])?;
    group.all_gather(queue, &one, &mut result)?;
    holds(&result, &[6, 9, 12])?;
    group.reduce(queue, Reduction::Sum, 1, &mut one)?;
    holds(&one, &[[6, 27, 12][rank]])?;
    group.broadcast(queue, 1, &mut one)?;
    holds(&one, &[27])?;

    let (next, previous) = ((rank + 1) % 3, (rank + 2) % 3);
    group.exchange(
        queue,
        &[(next, own.as_slice())],
        &mut [(previous, result.as_mut_slice())],
    )?;
    holds(&result, &[previous + 1, previous + 2, previous + 3])?;
    match rank {
        0 => group.send(queue, 2, own.slice(1..2)?)?,
        2 => group.receive(queue, 0, &mut one)?,
        _ => {}
    }
    holds(&one, &[[27, 27, 2][rank]])
}

fn work_that_waits_for_a_rank_that_has_left_can_be_aborted() -> Outcome {
    device()?;
    child("lead").arg("desert").arg("2").run().map(drop)
}

fn desert() -> Outcome {
    let (queue, mut group) = join()?;
    let mut data = queue.upload(&[1u32])?;
    group.all_reduce_in_place(&queue, Reduction::Sum, &mut data)?;
    assert_eq!(queue.download(&data)?, [2]);
    if group.rank() == 0 {
        group.all_reduce_in_place(&queue, Reduction::Sum, &mut data)?;
        assert!(!queue.record()?.wait_timeout(Duration::from_millis(200))?);
    }
    group.abort()?;
    assert_error(
        group.broadcast(&queue, 0, &mut data),
        InvalidArgument,
        &["aborted"],
    );
    Ok(queue.wait()?)
}

fn a_rank_that_never_comes_is_an_error() -> Outcome {
    device()?;
    child("wait_alone").run().map(drop)
}

fn wait_alone() -> Outcome {
    let (device, id) = (device()?, found(GroupId::new())?);
    let join = |rank, patience| unsafe { Communicator::join(&device, &id, rank, 2, patience) };
    assert_error(join(2, PATIENCE), OutOfRange, &["no rank 2 of 2"]);
    assert_error(join(0, Duration::from_secs(2)), Driver, &["within 2s"]);
    Ok(())
}
