//! `kernarg::hsa` and what is particular to HSA under the portable API.
//!
//! These run on an AMD GPU, or under `tests/with-hsa`. Those that break the rules on purpose, or
//! count what the driver holds, need the simulator.

mod code;
mod compiler;
mod faults;
mod interop;
mod machines;
mod memory;
mod portable;
mod printing;
mod queue;
mod runtime;
mod signal;
#[cfg(target_os = "linux")]
mod stand_in;
mod support;

use std::process::ExitCode;

#[global_allocator]
static HEAP: kernarg_tests::CountingHeap = kernarg_tests::CountingHeap;

fn main() -> ExitCode {
    kernarg_tests::main()
}
