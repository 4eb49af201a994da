//! Each call of `kernarg-cuda-libs` beside the library's own function, on the same buffers.
//!
//! A turn makes a number of calls and waits for them. Small sizes show the host's cost, and large ones the GPU's.

mod blas;
mod others;

use std::ffi::c_void;
use std::fmt::Debug;

use kernarg::cuda::Stream;
use kernarg::{Buffer, Pod, Queue};

use crate::cuda::Cuda;
use crate::report::{Contender, Effort, Report, Result};

struct Bench<'a> {
    report: &'a mut Report,
    cuda: &'a Cuda,
    queue: Queue,
    /// For the raw calls.
    stream: Stream,
    ratios: Vec<f64>,
}

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = Cuda::open(report, "libraries")? else {
        return Ok(());
    };
    let mut bench = Bench {
        queue: cuda.device.queue()?,
        stream: cuda.stream()?,
        ratios: Vec::new(),
        cuda: &cuda,
        report,
    };
    blas::run(&mut bench)?;
    others::run(&mut bench)?;
    bench.report.summarize("library calls", &bench.ratios);
    additions(&mut bench)
}

/// What the safe layer adds to each call, beside the checks of its shapes.
fn additions(Bench { report, queue, .. }: &mut Bench<'_>) -> Result {
    const CALLS: usize = 1000;
    let (queue, context) = (&*queue, queue.device().as_cuda()?);
    let [a, b, c, d] = [(); 4].map(|()| queue.zeros::<f32>(1));
    let (a, b, mut c, mut d) = (a?, b?, c?, d?);
    let contenders = vec![
        Contender::new("entering the context", || {
            Ok((0..CALLS).try_for_each(|_| context.with_current(|| ()))?)
        }),
        Contender::new("ordering four buffers", || {
            // SAFETY: it does no work.
            let order = |_| unsafe { queue.external((&a, &b, &mut c, &mut d), |_, _| ()) };
            Ok((0..CALLS).try_for_each(order)?)
        }),
    ];
    let effort = Effort {
        rounds: 31,
        operations: CALLS,
    };
    report.compare("around a call", effort, contenders)
}

impl Bench<'_> {
    /// Both write `output`, and their first calls must write the same bits.
    fn compare<T: Pod>(
        &mut self,
        (work, calls): (&str, usize),
        mut output: Buffer<T>,
        mut raw: impl FnMut(*mut c_void) -> Result,
        mut safe: impl FnMut(&Queue, &mut Buffer<T>) -> kernarg::Result<()>,
    ) -> Result {
        let (queue, address) = (&self.queue, at(&output)?);
        let finish = || self.cuda.finish(&self.stream);
        queue.wait()?;
        raw(address).and_then(|()| finish())?;
        let wanted = queue.download(output.cast::<u8>()?)?;
        queue.fill(&mut output, T::zeroed())?;
        safe(queue, &mut output)?;
        if wanted != queue.download(output.cast::<u8>()?)? {
            return Err(format!("{work}: the results differ").into());
        }
        let contenders = vec![
            Contender::new("raw", || {
                (0..calls)
                    .try_for_each(|_| raw(address))
                    .and_then(|()| finish())
            }),
            Contender::new("kernarg", || {
                (0..calls).try_for_each(|_| safe(queue, &mut output))?;
                Ok(queue.wait()?)
            }),
        ];
        let effort = Effort {
            rounds: 31,
            operations: calls,
        };
        self.report.compare(work, effort, contenders)?;
        self.ratios.push(self.report.last_ratio());
        Ok(())
    }
}

fn at<T: Pod>(buffer: &Buffer<T>) -> Result<*mut c_void> {
    Ok(std::ptr::without_provenance_mut(buffer.address()? as usize))
}

/// Success is zero in each library, which is the default.
#[inline]
fn ok<S: Debug + Default + PartialEq>(status: S) -> Result {
    if status == S::default() {
        Ok(())
    } else {
        Err(format!("{status:?}").into())
    }
}

/// Numbers from -1 to 1.
fn random<T: Pod>(queue: &Queue, len: usize, convert: fn(f32) -> T) -> Result<Buffer<T>> {
    let mut random = fastrand::Rng::with_seed(len as u64);
    let values: Vec<_> = (0..len)
        .map(|_| convert(random.f32() * 2.0 - 1.0))
        .collect();
    Ok(queue.upload(&values)?)
}
