//! `kernarg-algorithms` beside CUB, cuRAND and cuBLAS on a GPU, and beside rayon on the host.

mod cub;
mod host;
mod products;
mod words;

use kernarg::{Queue, QueueOptions, Runtime};

use crate::cuda::Cuda;
use crate::report::{Report, Result};

/// Timing queues on one GPU, by CUDA and then by any OpenCL, with their names.
type Queues = [(&'static str, Queue)];

pub fn run(report: &mut Report) -> Result {
    if let Some(cuda) = Cuda::open(report, "algorithms")? {
        let by_opencl = Runtime::OpenCl.devices().unwrap_or_default();
        let by_opencl = by_opencl
            .iter()
            .find(|device| device.is_same_card(&cuda.device));
        let mut queues = Vec::new();
        for (name, device) in [
            ("kernarg", Some(&cuda.device)),
            ("kernarg on OpenCL", by_opencl),
        ] {
            match device {
                Some(device) => {
                    queues.push((name, device.queue_with(QueueOptions::new().timing(true))?))
                }
                None => report.note(format!("{name}: skipped, for want of a device")),
            }
        }
        words::run(report, &queues)?;
        products::run(report, &queues)?;
    }
    host::run(report)
}
