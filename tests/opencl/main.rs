//! OpenCL's wrappers, its drivers' traps, and the portable API over a stand-in driver.

mod discovery;
mod interop;
mod portable;
mod rig;
mod signatures;
mod spirv;
#[cfg(target_os = "linux")]
mod stand_in;
mod wrappers;

fn main() -> std::process::ExitCode {
    kernarg_tests::main()
}
