//! Replaying a chain of small launches. Times are for one kernel of the chain.

use std::ptr::null_mut;

use kernarg::cuda::sys::CUstreamCaptureMode;
use kernarg::{Code, Grid};

use crate::cuda::{Cuda, argument, check, ptx};
use crate::launch::{CUDA_SOURCE, ITEMS, operands, saxpy};
use crate::report::{Contender, Effort, Report, Result};

const REPLAYS: usize = 50;

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = Cuda::open(report, "graph")? else {
        return Ok(());
    };
    [10, 100]
        .into_iter()
        .try_for_each(|kernels| chain(report, &cuda, kernels))
}

fn chain(report: &mut Report, cuda: &Cuda, kernels: usize) -> Result {
    let (ptx, api) = (ptx(CUDA_SOURCE)?, cuda.api);
    let (function, stream) = (cuda.function(&ptx, "saxpy")?, cuda.stream()?);
    let buffers = operands(&cuda.device.queue()?)?;
    let (a, x, y, n) = (
        2.0f32,
        buffers[0].address()?,
        buffers[1].address()?,
        ITEMS as u32,
    );
    let (mut graph, mut exec) = (null_mut(), null_mut());
    // SAFETY: the handles are live, and the kernel keeps below the length that it is given.
    unsafe {
        check(api.cuStreamBeginCapture_v2(
            stream.as_raw(),
            CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL,
        ))?;
        for _ in 0..kernels {
            let mut arguments = [argument(&a), argument(&x), argument(&y), argument(&n)];
            cuda.launch(stream.as_raw(), function.as_raw(), [1, n], &mut arguments)?;
        }
        check(api.cuStreamEndCapture(stream.as_raw(), &mut graph))?;
        check(api.cuGraphInstantiateWithFlags(&mut exec, graph, 0))?;
    }
    let mut contenders = vec![Contender::new("cuGraphLaunch", || {
        for _ in 0..REPLAYS {
            // SAFETY: the graph and its buffers are live.
            check(unsafe { api.cuGraphLaunch(exec, stream.as_raw()) })?;
        }
        cuda.finish(&stream)
    })];

    let kernel = cuda.device.load(&Code::ptx(&ptx))?.kernel("saxpy")?;
    for (name, foreign) in [
        ("kernarg, foreign kernel", true),
        ("kernarg, #[kernel]", false),
    ] {
        let queue = cuda.device.queue()?;
        let [x, mut y] = operands(&queue)?;
        let mut graph = queue.graph(|queue| {
            (0..kernels).try_for_each(|_| match foreign {
                // SAFETY: the kernel keeps below the length that it is given.
                true => unsafe {
                    queue.launch(&kernel, Grid::groups(1, ITEMS), (a, &x, &mut y, n))
                },
                false => saxpy::launch(queue, Grid::groups(1, ITEMS), a, &x, &mut y),
            })
        })?;
        contenders.push(Contender::new(name, move || {
            (0..REPLAYS).try_for_each(|_| graph.replay((&x, &mut y)))?;
            Ok(queue.wait()?)
        }));
    }
    let effort = Effort {
        rounds: 31,
        operations: REPLAYS * kernels,
    };
    report.compare(
        &format!("replay a graph of {kernels} kernels"),
        effort,
        contenders,
    )?;
    // SAFETY: both are idle, and not used again.
    unsafe { check(api.cuGraphExecDestroy(exec)).and(check(api.cuGraphDestroy(graph))) }
}
