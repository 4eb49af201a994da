//! Replaying graphs, beside those that the driver captures from one stream.

mod captured;
mod chains;
mod decoder;

use captured::Captured;
use kernarg::{Code, Grid, Runtime};

use crate::cuda::{Cuda, argument, ptx};
use crate::launch::{CUDA_SOURCE, ITEMS, operands, saxpy};
use crate::report::{Contender, Effort, Report, Result};

const REPLAYS: usize = 50;

pub fn run(report: &mut Report) -> Result {
    if let Some(cuda) = Cuda::open(report, "graph")? {
        chain(report, &cuda, 10)?;
        chain(report, &cuda, 100)?;
        chains::compare(report, &cuda.device, Some(&cuda))?;
        decoder::compare(report, &cuda)?;
    }
    let others = crate::opencl::open(report, "graph").into_iter();
    (others.chain(Runtime::Cpu.devices()?))
        .try_for_each(|device| chains::compare(report, &device, None))
}

/// Small launches, each of which waits for the one before. Times are for one.
fn chain(report: &mut Report, cuda: &Cuda, kernels: usize) -> Result {
    let ptx = ptx(CUDA_SOURCE)?;
    let function = cuda.function(&ptx, "saxpy")?;
    let buffers = operands(&cuda.device.queue()?)?;
    let (a, x, y, n) = (
        2.0f32,
        buffers[0].address()?,
        buffers[1].address()?,
        ITEMS as u32,
    );
    // SAFETY: the handles and the buffers outlive it, and the kernel keeps below the length that it is given.
    let captured = unsafe {
        Captured::new(cuda, |queue| {
            (0..kernels).try_for_each(|_| {
                let mut arguments = [argument(&a), argument(&x), argument(&y), argument(&n)];
                cuda.launch(
                    queue.as_cuda()?.as_raw(),
                    function.as_raw(),
                    [1, n],
                    &mut arguments,
                )
            })
        })
    }?;
    let mut contenders = vec![captured.contender(REPLAYS)];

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
    )
}
