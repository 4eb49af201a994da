//! The suite's kernels in other languages.

use kernarg::{Code, Device, Kernel, Module, Runtime};
use kernarg_tests::{Outcome, missing, skip};

/// `source` as OpenCL C or CUDA C, whichever `device` takes.
pub fn code_for(device: &Device, source: &str) -> Outcome<Code> {
    let code = Code::opencl_c(source).or(Code::cuda_c(source));
    match device.runtime() {
        Runtime::Cpu => Err(skip("the cpu device runs no foreign code")),
        _ if device.supports(&code) => Ok(code),
        runtime => Err(missing(runtime.name(), "its compiler is not installed")),
    }
}

/// `source`, after the macros that make it both languages.
pub fn with_prelude(source: &str) -> String {
    [include_str!("prelude.c"), source].concat()
}

pub fn module(device: &Device) -> Outcome<Module> {
    Ok(device.load(&code_for(device, &with_prelude(include_str!("foreign.c")))?)?)
}

pub fn kernel(device: &Device, name: &str) -> Outcome<Kernel> {
    Ok(module(device)?.kernel(name)?)
}
