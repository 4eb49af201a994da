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
    let roles = [
        discovery::ROLES,
        signatures::ROLES,
        #[cfg(target_os = "linux")]
        stand_in::ROLES,
    ];
    kernarg_tests::main(&roles.concat(), || {
        let cases = [
            wrappers::cases(),
            portable::cases(),
            signatures::cases(),
            interop::cases(),
            discovery::cases(),
            #[cfg(target_os = "linux")]
            stand_in::cases(),
        ];
        cases.into_iter().flatten().collect()
    })
}
