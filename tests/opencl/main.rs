//! OpenCL's wrappers, its drivers' traps, and the portable API over a stand-in driver.

mod rig;
mod spirv;
mod wrappers;

fn main() -> std::process::ExitCode {
    kernarg_harness::main(&[], wrappers::cases)
}
