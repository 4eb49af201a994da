//! Bundles, compile options, linking and the cache, on every device and against LLVM's tools.

mod building;
#[cfg(unix)]
mod cache;
mod choosing;
mod compiling;
mod includes;
mod llvm;
mod modules;
mod toolchain;
mod tools;

use std::process::ExitCode;

use kernarg::{Code, Device, Grid, Module};
use kernarg_tests::{Outcome, skip};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../../formats/tests/samples/", $name)).as_slice()
    };
}
use sample;

fn main() -> ExitCode {
    kernarg_tests::main()
}

/// `text` as OpenCL C and as CUDA C, which `KERNEL`, `DEVICE` and `GLOBAL` make alike.
fn source(text: &str) -> Code {
    dialects(Code::opencl_c(text), Code::cuda_c(text))
}

fn dialects(opencl_c: Code, cuda_c: Code) -> Code {
    let opencl_c = opencl_c
        .define("KERNEL", "kernel")
        .define("DEVICE", "")
        .define("GLOBAL", "global");
    opencl_c.or(cuda_c
        .define("KERNEL", "extern \"C\" __global__")
        .define("DEVICE", "extern \"C\" __device__")
        .define("GLOBAL", ""))
}

/// The text of a kernel `run` that writes `value`.
fn writing(value: &str) -> String {
    format!("KERNEL void run(GLOBAL int *out) {{ *out = {value}; }}")
}

fn supported(device: &Device, code: &Code) -> Outcome {
    if device.supports(code) {
        Ok(())
    } else {
        Err(skip("the device takes no such code"))
    }
}

/// What the kernel `run` of `code` writes.
fn result_of(device: &Device, code: &Code) -> Outcome<i32> {
    run(device, &device.load(code)?)
}

fn run(device: &Device, module: &Module) -> Outcome<i32> {
    let queue = device.queue()?;
    let mut out = queue.zeros::<i32>(1)?;
    // SAFETY: every `run` writes one `int`.
    unsafe { queue.launch(&module.kernel("run")?, Grid::groups(1, 1), (&mut out,))? };
    Ok(queue.download(&out)?[0])
}
