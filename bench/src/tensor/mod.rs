//! The examples that use tensor cores, beside cuBLAS and PyTorch.

#[path = "../../../safe/examples/attention/kernel.rs"]
mod attention;
#[path = "../../../safe/examples/tensor_matmul/kernel.rs"]
mod matmul;
mod pytorch;

use std::cell::RefCell;

use half::{bf16, f16};
use kernarg::builtins::Number;
use kernarg::builtins::tiles::Multiplicand;
use kernarg::{Buffer, Code, Queue};
use kernarg_cuda_libs::{Blas, Float, Gemm};

use crate::cuda::Cuda;
use crate::launches::on_device_clock;
use crate::report::{Contender, Effort, Report, Result};
use attention::{HEAD, attend};
use matmul::multiply;

const SIDE: usize = 4096;
const TOKENS: usize = 4096;
const HEADS: usize = 32;

const EFFORT: Effort = Effort {
    rounds: 21,
    operations: 8,
};

/// A float of 16 bits.
trait Half: Multiplicand<Sum = f32> + Float {
    const NAME: &str;
    const IN_PYTORCH: &str;
}

impl Half for f16 {
    const NAME: &str = "f16";
    const IN_PYTORCH: &str = "float16";
}

impl Half for bf16 {
    const NAME: &str = "bf16";
    const IN_PYTORCH: &str = "bfloat16";
}

type Launch<'a, T> = &'a dyn Fn(&mut Buffer<T>) -> Result;

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = Cuda::open(report, "tensor")? else {
        return Ok(());
    };
    let queue = cuda
        .device
        .queue_with(kernarg::QueueOptions::new().timing(true))?;
    let cublas = Blas::new(&cuda.device)?;
    products::<f16>(report, &queue, &cublas)?;
    products::<bf16>(report, &queue, &cublas)?;
    attentions::<f16>(report, &queue)?;
    attentions::<bf16>(report, &queue)
}

/// Numbers from -1 to 1.
pub fn random<T: Number>(len: usize, seed: u64) -> Vec<T> {
    let mut random = fastrand::Rng::with_seed(seed);
    Vec::from_iter((0..len).map(|_| T::from_f32(2.0 * random.f32() - 1.0)))
}

/// Fails unless `got` differs from `expected` by less than a hundredth of its size.
pub fn check<T: Number>(name: &str, got: &[T], expected: &[T]) -> Result {
    let norm = |terms: &mut dyn Iterator<Item = f64>| terms.map(|x| x * x).sum::<f64>().sqrt();
    let errors = &mut got
        .iter()
        .zip(expected)
        .map(|(a, b)| a.cast::<f64>() - b.cast::<f64>());
    let error = norm(errors) / norm(&mut expected.iter().map(|x| x.cast()));
    match error < 1e-2 {
        true => Ok(()),
        false => Err(format!("{name} is off by {error:.1e}").into()),
    }
}

/// What `launch` writes to `len` elements that start as NaNs.
fn result<T: Half>(queue: &Queue, len: usize, launch: Launch<T>) -> Result<Vec<T>> {
    let mut out = queue.upload(&vec![T::from_f32(f32::NAN); len])?;
    launch(&mut out)?;
    Ok(queue.download(&out)?)
}

fn products<T: Half>(report: &mut Report, queue: &Queue, cublas: &Blas) -> Result {
    let (shape, len) = ([SIDE; 2], SIDE * SIDE);
    let (a, b) = (
        queue.upload(&random::<T>(len, 1))?,
        queue.upload(&random::<T>(len, 2))?,
    );
    let (left, right) = (a.view(shape)?, b.view(shape)?);
    // What is exported for Ampere has no `wgmma`.
    let older = matmul::matmul::definition::<T, 128, 128, 128>();
    // SAFETY: the code is that export.
    unsafe { older.preload(queue.device(), &Code::ptx(older.ptx(86)?))? };
    let launches: [(&str, Launch<T>); 3] = [
        ("cuBLAS", &|c| {
            Ok(cublas.gemm(queue, &Gemm::row_major(SIDE, SIDE, SIDE), &a, &b, c)?)
        }),
        ("#[kernel]", &|c| {
            Ok(multiply::<T, 128, 256, 256>(
                queue,
                left,
                right,
                c.view_mut(shape)?,
            )?)
        }),
        ("#[kernel], mma.sync alone", &|c| {
            Ok(multiply::<T, 128, 128, 128>(
                queue,
                left,
                right,
                c.view_mut(shape)?,
            )?)
        }),
    ];
    let expected = result(queue, len, launches[0].1)?;
    for (name, launch) in &launches[1..] {
        check(name, &result(queue, len, launch)?, &expected)?;
    }
    let out = &RefCell::new(queue.zeros(len)?);
    let contenders = launches.map(|(name, launch)| {
        on_device_clock(name, queue, EFFORT, move || launch(&mut out.borrow_mut()))
    });
    report.compare(
        &format!("matmul, {}, {SIDE}³", T::NAME),
        EFFORT,
        contenders.into(),
    )
}

fn attentions<T: Half>(report: &mut Report, queue: &Queue) -> Result {
    let (shape, len) = ([HEAD, TOKENS, HEADS], HEAD * TOKENS * HEADS);
    // Scores that differ by several units, so that the softmax matters.
    let data = Vec::from_iter(random::<T>(3 * len, 3).into_iter().map(|x| x + x + x));
    let (mut pytorch, expected) =
        pytorch::Attention::start(T::IN_PYTORCH, shape, &data, EFFORT.operations)?;
    let all = queue.upload(&data)?;
    let part = |n: usize| all.slice(n * len..(n + 1) * len)?.view(shape);
    let inputs = [part(0)?, part(1)?, part(2)?];
    let launch: Launch<T> = &|out| Ok(attend::<T, 128, 128>(queue, inputs, out.view_mut(shape)?)?);
    check("attention", &result(queue, len, launch)?, &expected)?;
    let out = &RefCell::new(queue.zeros(len)?);
    let contenders = vec![
        Contender::timed(pytorch.name().to_owned(), || pytorch.time()),
        on_device_clock("#[kernel]", queue, EFFORT, || launch(&mut out.borrow_mut())),
    ];
    let work = format!("attention, {}, {HEADS} × {TOKENS} × {HEAD}", T::NAME);
    report.compare(&work, EFFORT, contenders)
}
