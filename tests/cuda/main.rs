//! `kernarg::cuda` and its back end, on a GPU if there is one and on a stand-in for the driver.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each test keeps the contracts in plain sight"
)]

use std::process::ExitCode;

use kernarg::cuda::{Context, Device};
use kernarg_tests::{Case, Child, Outcome, missing};

/// Lists functions with their names, so that a child process can be told which to run.
macro_rules! tests {
    ($($function:ident),* $(,)?) => {
        pub const TESTS: &[crate::Test] = &[$((stringify!($function), $function)),*];
    };
}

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
mod portable;
#[cfg(target_os = "linux")]
mod stand_in;
#[cfg(target_os = "linux")]
mod vulkan;
mod wrappers;

type Test = (&'static str, fn() -> Outcome);

const KERNELS: &str = include_str!("kernels.ptx");

#[derive(Clone, Copy, PartialEq)]
enum Needs {
    /// Runs on a GPU and on each stand-in.
    Driver,
    /// As `Driver`, in a process of its own.
    Process,
    Gpu,
    GpuAndProcess,
    StandIn,
}

const GROUPS: &[(&str, &[Test], Needs)] = &[
    ("wrappers", wrappers::TESTS, Needs::Driver),
    ("portable", portable::TESTS, Needs::Driver),
    ("interop", interop::TESTS, Needs::Driver),
    ("isolated", isolated::TESTS, Needs::Process),
    ("features", features::TESTS, Needs::Gpu),
    ("compile", compile::TESTS, Needs::Gpu),
    #[cfg(target_os = "linux")]
    ("vulkan", vulkan::TESTS, Needs::GpuAndProcess),
    #[cfg(target_os = "linux")]
    ("contexts", contexts::TESTS, Needs::StandIn),
    #[cfg(target_os = "linux")]
    ("economy", economy::TESTS, Needs::StandIn),
    #[cfg(target_os = "linux")]
    ("faults", faults::TESTS, Needs::StandIn),
];

fn main() -> ExitCode {
    let roles = [("test", run_test as _), ("ipc", features::ipc_partner as _)];
    kernarg_tests::main(&roles, cases)
}

fn cases() -> Vec<Case> {
    let mut cases = compile::without_a_gpu();
    for &(group, tests, needs) in GROUPS {
        for &(name, test) in tests {
            let on_gpu = format!("gpu::{group}::{name}");
            match needs {
                Needs::Driver | Needs::Gpu => cases.push(Case::new(on_gpu, test)),
                Needs::Process | Needs::GpuAndProcess => cases.push(Case::new(on_gpu, move || {
                    gpu()?;
                    Child::new("test").arg(name).run().map(drop)
                })),
                Needs::StandIn => {}
            }
            #[cfg(target_os = "linux")]
            if !matches!(needs, Needs::Gpu | Needs::GpuAndProcess) {
                cases.extend(stand_in::cases(group, name));
            }
        }
    }
    cases
}

fn run_test(arguments: &[String]) -> Outcome {
    let mut tests = GROUPS.iter().flat_map(|group| group.1);
    let (_, test) = tests
        .find(|(name, _)| *name == arguments[0])
        .expect("a test of that name");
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
