//! The -sys crates against the vendors' headers, small C libraries, and the real runtimes.

mod abi;
#[cfg(target_os = "linux")]
mod absent_functions;
#[cfg(target_os = "linux")]
mod discovery;
mod runtimes;
#[cfg(target_os = "linux")]
mod sandbox;
mod values;

use std::process::ExitCode;

use kernarg_harness::{Outcome, missing};

/// The machine's C compiler.
fn cc() -> Outcome<std::process::Command> {
    // `cc` wants a target, but chooses by it only when it is not the host.
    let target = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
    let mut build = cc::Build::new();
    build
        .target(&target)
        .host(&target)
        .opt_level(0)
        .warnings(false)
        .cargo_metadata(false);
    let compiler = build
        .try_get_compiler()
        .map_err(|error| missing("tools", error))?;
    Ok(compiler.to_command())
}

fn main() -> ExitCode {
    let roles = [
        #[cfg(target_os = "linux")]
        absent_functions::ROLES,
        runtimes::ROLES,
        #[cfg(target_os = "linux")]
        sandbox::ROLES,
    ];
    kernarg_harness::main(&roles.concat(), || {
        let groups = [
            abi::cases(),
            #[cfg(target_os = "linux")]
            absent_functions::cases(),
            #[cfg(target_os = "linux")]
            discovery::cases(),
            runtimes::cases(),
            values::cases(),
        ];
        groups.into_iter().flatten().collect()
    })
}
