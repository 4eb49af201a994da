//! Runs cuFFT on a kernarg buffer and queue, and checks the result against a plain DFT.
//!
//! It needs an NVIDIA GPU, and cuFFT where the system's loader finds it or named as the argument.

use std::error::Error;
use std::f64::consts::TAU;
use std::ffi::{c_int, c_void};

use kernarg::Runtime;
use libloading::Library;

const LEN: usize = 1024;
const COMPLEX_TO_COMPLEX: c_int = 0x29;
const FORWARD: c_int = -1;
const NAMES: [&str; 5] = [
    "libcufft.so.12",
    "libcufft.so.11",
    "libcufft.so.10",
    "cufft64_12.dll",
    "cufft64_11.dll",
];

type Complex = [f32; 2];
type Plan = c_int;
type Status = c_int;

/// The four functions that are needed, in place of a -sys crate.
struct Cufft {
    plan: unsafe extern "system" fn(*mut Plan, c_int, c_int, c_int) -> Status,
    set_stream: unsafe extern "system" fn(Plan, *mut c_void) -> Status,
    execute: unsafe extern "system" fn(Plan, u64, u64, c_int) -> Status,
    destroy: unsafe extern "system" fn(Plan) -> Status,
}

impl Cufft {
    fn load() -> Result<Self, Box<dyn Error>> {
        let mut names = std::env::args().skip(1).chain(NAMES.map(String::from));
        // SAFETY: these are cuFFT's names, and its functions have these types.
        unsafe {
            let library = names.find_map(|name| Library::new(name).ok());
            let library = Box::leak(Box::new(
                library.ok_or("cuFFT was not found; give its path")?,
            ));
            Ok(Self {
                plan: *library.get(b"cufftPlan1d")?,
                set_stream: *library.get(b"cufftSetStream")?,
                execute: *library.get(b"cufftExecC2C")?,
                destroy: *library.get(b"cufftDestroy")?,
            })
        }
    }
}

fn check(status: Status) -> Result<(), String> {
    match status {
        0 => Ok(()),
        _ => Err(format!("cuFFT gave status {status}")),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let device = Runtime::Cuda.devices()?.remove(0);
    let (queue, context, cufft) = (device.queue()?, device.as_cuda()?, Cufft::load()?);
    let signal: Vec<Complex> = (0..LEN)
        .map(|_| [fastrand::f32(), fastrand::f32()])
        .collect();
    let input = queue.upload(&signal)?;
    let mut output = queue.zeros::<Complex>(LEN)?;

    // cuFFT works in the thread's current context.
    let mut plan = 0;
    // SAFETY: the call only writes the plan.
    check(context.with_current(|| unsafe {
        (cufft.plan)(&mut plan, LEN as c_int, COMPLEX_TO_COMPLEX, 1)
    })?)?;
    // SAFETY: the transform runs on the queue's stream, reads `input` and writes `output`.
    unsafe {
        queue.external((&input, &mut output), |stream, pointers| {
            context.with_current(|| {
                check((cufft.set_stream)(plan, stream))?;
                check((cufft.execute)(plan, pointers[0], pointers[1], FORWARD))
            })
        })???;
    }
    // Any queue would wait for the transform, as for a launch.
    let spectrum = device.queue()?.download(&output)?;
    // SAFETY: the transform has run.
    check(context.with_current(|| unsafe { (cufft.destroy)(plan) })?)?;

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
