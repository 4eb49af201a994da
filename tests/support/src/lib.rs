//! Runs the same cases on every device present.

pub mod library;
pub mod tour;

use std::path::PathBuf;

use kernarg::{Device, DeviceKind, Error, ErrorKind, Runtime};
pub use kernarg_harness::*;

/// A case for one device.
pub type DeviceCase = fn(&Device) -> Outcome;

/// For [`cases!`]: runs a function on each device.
pub fn each_device(name: Name, case: DeviceCase) -> Vec<Case> {
    on_devices(Runtime::ALL, name, case)
}

/// For [`cases!`]: runs a function on each device of `runtimes`.
pub fn each_device_of(runtimes: &[Runtime]) -> impl Fn(Name, DeviceCase) -> Vec<Case> {
    move |name, case| on_devices(runtimes, name, case)
}

/// A runtime's devices, or the stop for a case that needs them. `KERNARG_RUNTIME` limits them.
pub fn devices(runtime: Runtime) -> Outcome<Vec<Device>> {
    let chosen = std::env::var("KERNARG_RUNTIME").unwrap_or_default();
    if !chosen.trim().is_empty()
        && !chosen
            .split(',')
            .any(|name| name.parse().ok() == Some(runtime))
    {
        return Err(missing(
            runtime.name(),
            format_args!("KERNARG_RUNTIME leaves out {runtime}"),
        ));
    }
    runtime
        .devices()
        .map_err(|error| missing(runtime.name(), error))
}

/// A case `runtimeN::module::function` for each device. An absent runtime gets one case for the
/// whole module, which says so.
pub fn on_devices(
    runtimes: &[Runtime],
    name: Name,
    case: impl Fn(&Device) -> Outcome + Copy + Send + 'static,
) -> Vec<Case> {
    let mut cases = Vec::new();
    for &runtime in runtimes {
        match devices(runtime) {
            Ok(devices) => {
                cases.extend(devices.into_iter().enumerate().map(|(index, device)| {
                    Case::new(format!("{runtime}{index}::{name}"), move || case(&device))
                }));
            }
            Err(stop) => cases.push(Case::new(
                format!("{runtime}::{}", name.whole_module()),
                || Err(stop),
            )),
        }
    }
    cases
}

/// A child that plays `role`, and in which [`Device::best`] is `device`.
pub fn child_on(device: &Device, role: &str) -> Outcome<Child> {
    let runtime = device.runtime();
    let index = runtime
        .devices()?
        .iter()
        .position(|listed| listed == device);
    let index = index.ok_or_else(|| Stop::Failed(format!("{device} is not listed")))?;
    Ok(Child::new(role)
        .env("KERNARG_RUNTIME", runtime.name())
        .env("KERNARG_DEVICE", index.to_string()))
}

/// Asserts that `result` is an error of `kind` whose text has each of `parts`, and returns it.
#[track_caller]
pub fn assert_error<T>(result: kernarg::Result<T>, kind: ErrorKind, parts: &[&str]) -> Error {
    let Err(error) = result else {
        panic!("expected a {kind:?} error, but the call succeeded");
    };
    assert_eq!(error.kind(), kind, "{error}");
    for part in parts {
        assert!(
            error.to_string().contains(part),
            "`{part}` is not in: {error}"
        );
    }
    error
}

/// The folder of an older CUDA toolkit's programs.
pub fn cuda_tools(version: u32) -> Outcome<PathBuf> {
    let variable = format!("KERNARG_TEST_CUDA_{version}");
    let reason = format!("{variable} names no folder with the programs of CUDA {version}");
    let folder = std::env::var_os(variable).map(PathBuf::from);
    folder.ok_or_else(|| missing(&format!("cuda{version}"), reason))
}

/// Whether `device` is a GPU made of silicon.
pub fn is_real_gpu(device: &Device) -> bool {
    device.properties().kind == DeviceKind::Gpu && !device.name().contains("Simulated")
}

/// Runs `work` with each number below `threads`, all at once.
pub fn on_threads(threads: u32, work: impl Fn(u32) -> Outcome + Sync) -> Outcome {
    std::thread::scope(|scope| {
        let work = &work;
        let threads: Vec<_> = (0..threads)
            .map(|thread| scope.spawn(move || work(thread)))
            .collect();
        threads.into_iter().try_for_each(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
