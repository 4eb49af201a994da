//! Fits a linear model by gradient descent on several ranks, and checks that they learn what one does.
//!
//! Each rank is a process with a part of the samples. It works out the gradient of its part with cuBLAS,
//! NCCL sums those, and a `#[kernel]` takes the step. The whole step is recorded once, and replayed.
//!
//! ```sh
//! cargo run --release -p kernarg-cuda-libs --example data_parallel -- 4
//! ```
//!
//! With fewer GPUs than ranks, the ranks pose as different hosts and share the GPUs over the loopback network.

use std::error::Error;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Runtime, kernel};
use kernarg_cuda_libs::{Blas, Communicator, Gemv, GroupId, Matrix, Reduction};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAMPLES: usize = 5040;
const FEATURES: usize = 64;
const STEPS: usize = 30;

#[kernel]
fn descend(rate: f32, gradient: &[f32], weights: &mut [f32]) {
    let i = global_id(0);
    weights[i] -= rate * gradient[i];
}

/// A number from -1 to 1 that looks random.
fn noise(index: usize) -> f32 {
    let bits = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((bits ^ (bits >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as f32 / (1 << 23) as f32
        - 1.0
}

/// The weights that the samples were made with.
fn truth() -> impl Iterator<Item = f32> {
    (0..FEATURES).map(|feature| noise(SAMPLES * FEATURES + feature))
}

/// The weights after all steps, on this rank's part of the samples or else on all.
fn train(device: &Device, group: Option<&Communicator>) -> Result<Vec<f32>> {
    let (rank, ranks) = group.map_or((0, 1), |group| (group.rank(), group.ranks()));
    let rows = SAMPLES * rank / ranks..SAMPLES * (rank + 1) / ranks;
    let x: Vec<_> = (rows.start * FEATURES..rows.end * FEATURES)
        .map(noise)
        .collect();
    let y: Vec<f32> = (x.chunks(FEATURES))
        .map(|row| row.iter().zip(truth()).map(|(x, weight)| x * weight).sum())
        .collect();

    let (queue, blas) = (device.queue()?, Blas::new(device)?);
    let (x, y, mut weights) = (queue.upload(&x)?, queue.upload(&y)?, queue.zeros(FEATURES)?);
    let samples = Matrix::row_major(rows.len(), FEATURES);
    let mut step = queue.graph(|queue| {
        let (mut errors, mut gradient) = (queue.zeros(rows.len())?, queue.zeros(FEATURES)?);
        queue.copy(&y, &mut errors)?;
        blas.gemv(
            queue,
            &Gemv::new(samples).scale(1.0, -1.0),
            &x,
            &weights,
            &mut errors,
        )?;
        blas.gemv(
            queue,
            &Gemv::new(samples.transposed()),
            &x,
            &errors,
            &mut gradient,
        )?;
        if let Some(group) = group {
            group.all_reduce_in_place(queue, Reduction::Sum, &mut gradient)?;
        }
        let rate = 1.5 / SAMPLES as f32;
        descend::launch(queue, Grid::items(FEATURES), rate, &gradient, &mut weights)
    })?;
    for _ in 0..STEPS {
        step.replay((&x, &y, &mut weights))?;
    }
    Ok(queue.download(&weights)?)
}

/// One rank, which reads the group's id from its input.
fn work(rank: usize, ranks: usize) -> Result<()> {
    let mut id = GroupId([0; 128]);
    std::io::stdin().read_exact(&mut id.0)?;
    let devices = Runtime::Cuda.devices()?;
    let device = &devices[rank % devices.len()];
    // SAFETY: every rank runs this function, and so makes the same calls.
    let group = unsafe { Communicator::join(device, &id, rank, ranks, Duration::from_secs(60)) }?;
    let (together, alone) = (train(device, Some(&group))?, train(device, None)?);
    let gap = |other: &mut dyn Iterator<Item = f32>| {
        let gaps = together.iter().zip(other).map(|(a, b)| (a - b).abs());
        gaps.max_by(f32::total_cmp).unwrap_or(0.0)
    };
    let (to_alone, to_truth) = (gap(&mut alone.into_iter()), gap(&mut truth()));
    println!(
        "rank {rank} on {device}: within {to_alone:.1e} of one rank, and {to_truth:.1e} of the truth"
    );
    if to_alone < 1e-5 && to_truth < 1e-3 {
        Ok(())
    } else {
        Err("the weights differ".into())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<usize> = std::env::args()
        .skip(1)
        .map(|text| text.parse())
        .collect::<std::result::Result<_, _>>()?;
    let ranks = match arguments[..] {
        [] => 2,
        [ranks @ 1..=SAMPLES] => ranks,
        [ranks, rank] => return work(rank, ranks),
        _ => return Err("usage: data_parallel [RANKS]".into()),
    };
    // SAFETY: no other thread has started yet. All ranks are on this machine.
    unsafe { std::env::set_var("NCCL_SOCKET_IFNAME", "lo") };
    let (gpus, id) = (Runtime::Cuda.devices()?.len(), GroupId::new()?);
    let mut children = Vec::new();
    for rank in 0..ranks {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([ranks, rank].map(|number| number.to_string()));
        if ranks > gpus {
            command.env("NCCL_HOSTID", format!("rank-{rank}"));
        }
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or("no pipe")?.write_all(&id.0)?;
        children.push(child);
    }
    for mut child in children {
        if !child.wait()?.success() {
            return Err("a rank failed".into());
        }
    }
    println!("{ranks} ranks match one");
    Ok(())
}
