//! `#[kernel]`s on the `cpu` device and on PoCL, beside the plain loops that a user would run with rayon.

mod classic;
mod inference;
mod unseen;

use std::iter::repeat_with;

use bytemuck::Pod;
use kernarg::{Buffer, Device, DeviceKind, Queue, Runtime};

use crate::report::{Contender, Effort, Report, Result};

/// The inputs of a workload, and how many outputs it has.
struct Data<A, B> {
    a: Vec<A>,
    b: Vec<B>,
    outputs: usize,
}

impl<A> Data<A, u8> {
    fn one(a: Vec<A>, outputs: usize) -> Self {
        let b = vec![0];
        Self { a, b, outputs }
    }
}

struct Bench<'a> {
    report: &'a mut Report,
    /// The `cpu` device comes last.
    queues: Vec<(&'static str, Queue)>,
    effort: Effort,
    /// The time of each workload on the `cpu` device, over that of its plain loop.
    ratios: Vec<f64>,
}

impl Bench<'_> {
    /// Requires that all give about the same outputs, and then times them.
    fn compare<A: Pod, B: Pod, T: Pod + Into<f64>>(
        &mut self,
        work: &str,
        Data { a, b, outputs }: Data<A, B>,
        plain: impl Fn(&[A], &[B], &mut [T]),
        launch: impl Fn(&Queue, &Buffer<A>, &Buffer<B>, &mut Buffer<T>) -> kernarg::Result<()>,
    ) -> Result {
        let (effort, launch) = (self.effort, &launch);
        let mut expected = vec![T::zeroed(); outputs];
        plain(&a, &b, &mut expected);
        let mut contenders = Vec::new();
        for (name, queue) in &self.queues {
            let (a, b, mut out) = (queue.upload(&a)?, queue.upload(&b)?, queue.zeros(outputs)?);
            launch(queue, &a, &b, &mut out)?;
            if !agree(&queue.download(&out)?, &expected) {
                return Err(format!("{work}: the result of {name} is wrong").into());
            }
            contenders.push(Contender::new(*name, move || {
                (0..effort.operations).try_for_each(|_| launch(queue, &a, &b, &mut out))?;
                Ok(queue.wait()?)
            }));
        }
        let baseline = Contender::repeated("plain loop", effort, || {
            plain(&a, &b, std::hint::black_box(&mut expected));
            Ok(())
        });
        contenders.insert(0, baseline);
        self.report.compare(work, effort, contenders)?;
        self.ratios.push(self.report.last_ratio());
        Ok(())
    }

    /// Notes the geometric mean and the greatest of the ratios from the `first` on.
    fn summarize(&mut self, which: &str, first: usize) {
        let ratios = &self.ratios[first..];
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let (count, worst) = (ratios.len(), ratios.iter().copied().fold(0.0, f64::max));
        self.report.note(format!(
            "cpu: {count} {which} have a geometric mean of {mean:.2}, and the worst is {worst:.2}"
        ));
    }
}

/// Floats may differ by what another order of summing, or another maths library, makes of them.
fn agree<T: Pod + Into<f64>>(found: &[T], expected: &[T]) -> bool {
    let size = expected.iter().map(|&x| x.into().abs()).fold(0.0, f64::max);
    let is_whole = expected.iter().all(|&x| x.into().fract() == 0.0);
    let tolerance = if is_whole { 0.0 } else { 1e-4 * size };
    let is_near = |(&a, &b): (&T, &T)| (a.into() - b.into()).abs() <= tolerance;
    size > 0.0 && found.iter().zip(expected).all(is_near)
}

fn random<T>(count: usize, mut one: impl FnMut(&mut fastrand::Rng) -> T) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(count as u64);
    repeat_with(|| one(&mut rng)).take(count).collect()
}

/// From -1 to 1.
fn floats(count: usize) -> Vec<f32> {
    random(count, |rng| 2.0 * rng.f32() - 1.0)
}

pub fn run(report: &mut Report) -> Result {
    let is_host = |device: &&Device| device.properties().kind == DeviceKind::Cpu;
    let mut queues = Vec::new();
    for (name, runtime) in [("PoCL", Runtime::OpenCl), ("cpu", Runtime::Cpu)] {
        match runtime.devices().unwrap_or_default().iter().find(is_host) {
            Some(device) => {
                let cores = device.properties().compute_units;
                report.note(format!("{name}: {}, {cores} cores", device.name()));
                queues.push((name, device.queue()?));
            }
            None => report.note(format!("{name}: skipped, for want of a device")),
        }
    }
    let mut bench = Bench {
        report,
        queues,
        effort: Effort {
            rounds: 21,
            operations: 4,
        },
        ratios: Vec::new(),
    };
    classic::run(&mut bench)?;
    inference::run(&mut bench)?;
    let tuned = bench.ratios.len();
    bench.summarize("kernels that the engine was tuned on", 0);
    unseen::run(&mut bench)?;
    bench.summarize("kernels that were held back", tuned);
    bench.summarize("kernels in all", 0);
    Ok(())
}
