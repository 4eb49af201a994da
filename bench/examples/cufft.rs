//! Calls a raw library on a kernarg buffer and queue: cuFFT, whose result is checked against a plain DFT.
//!
//! `kernarg_cuda_libs::Fft` does this safely. What has no safe form yet, such as cuDNN, is called this way.

use std::error::Error;
use std::f64::consts::TAU;
use std::ffi::c_int;

use kernarg::Runtime;
use kernarg_cuda_libs::sys::cufft::{self, CUFFT_FORWARD, cufftResult, cufftType};

const LEN: usize = 1024;

type Complex = [f32; 2];

fn check(status: cufftResult) -> Result<(), String> {
    match status {
        cufftResult::CUFFT_SUCCESS => Ok(()),
        _ => Err(format!("cuFFT gave {status}")),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let device = Runtime::Cuda.devices()?.remove(0);
    let (queue, context, cufft) = (device.queue()?, device.as_cuda()?, cufft::load()?);
    let signal: Vec<Complex> = (0..LEN)
        .map(|_| [fastrand::f32(), fastrand::f32()])
        .collect();
    let input = queue.upload(&signal)?;
    let mut output = queue.zeros::<Complex>(LEN)?;

    // cuFFT works in the thread's current context.
    let mut plan = 0;
    // SAFETY: the call only writes the plan.
    check(context.with_current(|| unsafe {
        cufft.cufftPlan1d(&mut plan, LEN as c_int, cufftType::CUFFT_C2C, 1)
    })?)?;
    // SAFETY: the transform runs on the queue's stream, reads `input` and writes `output`.
    unsafe {
        queue.external((&input, &mut output), |stream, pointers| {
            context.with_current(|| {
                check(cufft.cufftSetStream(plan, stream.cast()))?;
                check(cufft.cufftExecC2C(plan, pointers[0] as _, pointers[1] as _, CUFFT_FORWARD))
            })
        })???;
    }
    // Any queue would wait for the transform, as for a launch.
    let spectrum = device.queue()?.download(&output)?;
    // SAFETY: the transform has run.
    check(context.with_current(|| unsafe { cufft.cufftDestroy(plan) })?)?;

    let errors = spectrum.iter().enumerate().map(|(k, &[re, im])| {
        let [exact_re, exact_im] = dft(&signal, k);
        (f64::from(re) - exact_re).hypot(f64::from(im) - exact_im)
    });
    let worst = errors.max_by(f64::total_cmp).unwrap_or_default();
    println!("{device}: cuFFT of {LEN} points is within {worst:.1e} of the DFT");
    if worst < 1e-3 {
        Ok(())
    } else {
        Err("that is too far".into())
    }
}

/// Term `k` of the transform, by its definition.
fn dft(signal: &[Complex], k: usize) -> [f64; 2] {
    signal
        .iter()
        .enumerate()
        .fold([0.0; 2], |[re, im], (n, value)| {
            let (sin, cos) = (-TAU * (k * n) as f64 / LEN as f64).sin_cos();
            let [a, b] = value.map(f64::from);
            [re + a * cos - b * sin, im + a * sin + b * cos]
        })
}
