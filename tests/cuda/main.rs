//! `kernarg::cuda` and its back end, on a GPU if there is one and on a stand-in for the driver.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each test keeps the contracts in plain sight"
)]

use std::process::ExitCode;

use kernarg::cuda::{Context, Device};
use kernarg_tests::{Case, Child, Name, Outcome, missing};

mod captures;
mod compile;
#[cfg(target_os = "linux")]
mod contexts;
#[cfg(target_os = "linux")]
mod economy;
#[cfg(target_os = "linux")]
mod faults;
mod features;
mod interop;
mod isolated;
mod libraries;
mod portable;
#[cfg(target_os = "linux")]
mod stand_in;
#[cfg(target_os = "linux")]
mod vulkan;
mod wrappers;

type Test = fn() -> Outcome;

const KERNELS: &str = include_str!("kernels.ptx");

fn main() -> ExitCode {
    kernarg_tests::main()
}

/// For `cases!`: runs a test on a GPU.
fn on_gpu(name: Name, test: Test) -> Vec<Case> {
    vec![Case::new(format!("gpu::{name}"), test)]
}

/// For `cases!`, with [`play`]: runs a test on a GPU, in a process of its own.
fn alone_on_gpu(name: Name, _: Test) -> Vec<Case> {
    vec![Case::new(format!("gpu::{name}"), move || {
        gpu()?;
        Child::new(name.function).run().map(drop)
    })]
}

/// For `cases!`, with [`play`]: runs a test on a GPU and on each stand-in.
fn on_each_driver(name: Name, test: Test) -> Vec<Case> {
    with_stand_ins(on_gpu, name, test)
}

/// As [`on_each_driver`], always in a process of its own.
fn alone_on_each_driver(name: Name, test: Test) -> Vec<Case> {
    with_stand_ins(alone_on_gpu, name, test)
}

fn with_stand_ins(on_gpu: fn(Name, Test) -> Vec<Case>, name: Name, test: Test) -> Vec<Case> {
    let cases = [
        on_gpu(name, test),
        #[cfg(target_os = "linux")]
        stand_in::on_stand_ins(name, test),
    ];
    cases.into_iter().flatten().collect()
}

/// Runs a test in a child. Over a stand-in, it may leave nothing behind.
fn play(test: Test) -> Outcome {
    test()?;
    #[cfg(target_os = "linux")]
    if stand_in::is_loaded() {
        stand_in::assert_nothing_is_left("the test");
    }
    Ok(())
}

fn gpu() -> Outcome<Device> {
    Device::new(0).map_err(|error| missing("cuda", error))
}

fn context() -> Outcome<Context> {
    Ok(Context::primary(gpu()?)?)
}

fn device() -> Outcome<kernarg::Device> {
    gpu()?;
    Ok(kernarg::Runtime::Cuda.devices()?.remove(0))
}

/// The thread's current context.
fn current() -> kernarg::cuda::sys::CUcontext {
    let mut raw = std::ptr::null_mut();
    let _ = unsafe {
        kernarg::cuda::sys::load()
            .unwrap()
            .cuCtxGetCurrent(&mut raw)
    };
    raw
}
