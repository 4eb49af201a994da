//! What the kernel compiler writes: on every device, and before the vendors' compilers.

mod amd_tiles;
mod differential;
mod host;
mod items;
mod machine;
mod maths;
mod memory;
mod narrow;
mod samples;
mod tools;

use std::process::ExitCode;

use kernarg::{Device, Runtime};
use kernarg_tests::{Outcome, cases, each_device};

use differential::*;
use machine::*;
use maths::*;
use memory::*;
use tools::*;

/// The device that the others are compared with, whatever `KERNARG_RUNTIME` says.
fn cpu() -> Outcome<Device> {
    Ok(Runtime::Cpu.devices()?.remove(0))
}

cases![
    ptxas_accepts_the_ptx_for_older_gpus,
    ptxas_11_accepts_all_the_ptx,
    ptxas_12_accepts_all_the_ptx,
    the_installed_ptxas_accepts_all_the_ptx,
    intel_s_compiler_accepts_all_the_opencl_c,
    clang_accepts_all_the_opencl_c_for_amd,
    threads_join_ahead_of_barriers_and_shuffles_on_sm_61,
    ptxas_deletes_no_loop,
];

cases![each_device =>
    random_kernels_compute_as_the_host_does,
    random_kernels_fault_as_the_host_does,
    random_kernels_exchange_as_the_host_does,
    f32_functions_stay_within_their_error,
    f64_functions_stay_within_their_error,
    approximations_stay_within_their_error,
    vectors_of_each_width_move_at_any_alignment,
    atomics_of_each_type_agree_with_the_host,
    fault_among_barriers_ends_the_group,
];

fn main() -> ExitCode {
    kernarg_tests::main()
}
