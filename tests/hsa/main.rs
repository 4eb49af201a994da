//! `kernarg::hsa` and what is particular to HSA under the portable API.
//!
//! These run on an AMD GPU, or under `tests/with-hsa`. Those that break the rules on purpose, or
//! count what the driver holds, need the simulator.

mod code;
mod compiler;
mod faults;
mod interop;
mod memory;
mod portable;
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
    let roles = [
        compiler::ROLES,
        faults::ROLES,
        portable::ROLES,
        queue::ROLES,
        runtime::ROLES,
        #[cfg(target_os = "linux")]
        stand_in::ROLES,
    ]
    .concat();
    kernarg_tests::main(&roles, || {
        let modules = [
            code::cases,
            compiler::cases,
            faults::cases,
            interop::cases,
            memory::cases,
            portable::cases,
            queue::cases,
            runtime::cases,
            signal::cases,
            #[cfg(target_os = "linux")]
            stand_in::cases,
        ];
        modules.iter().flat_map(|cases| cases()).collect()
    })
}
