//! The -sys crates against the vendors' headers, small C libraries, and the real runtimes.

mod abi;
#[cfg(target_os = "linux")]
mod absent_functions;
#[cfg(target_os = "linux")]
mod discovery;
#[cfg(target_os = "linux")]
mod libraries;
mod runtimes;
#[cfg(target_os = "linux")]
mod sandbox;
mod values;

use std::process::ExitCode;

fn main() -> ExitCode {
    kernarg_harness::main()
}
