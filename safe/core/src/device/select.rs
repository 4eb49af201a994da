//! Listing devices and choosing one.

use std::sync::{Arc, Mutex, Weak};

use kernarg_hal::backend::Adapter;
use kernarg_hal::sync::lock;
use kernarg_hal::{Error, Explain, Result, bail, error, fork};

use super::{Description, Device, Runtime, State, driver};
use crate::{Code, DeviceKind};

const RUNTIME_VARIABLE: &str = "KERNARG_RUNTIME";
const DEVICE_VARIABLE: &str = "KERNARG_DEVICE";

/// A device as its runtime listed it, with the state of its handles while there are any.
struct Listed {
    adapter: Arc<dyn Adapter>,
    state: Weak<State>,
}

/// One lock for all runtimes: PoCL finds no device when threads ask at once.
static LISTS: Mutex<Vec<(Runtime, Vec<Listed>)>> = Mutex::new(Vec::new());

impl Listed {
    fn device(&mut self, runtime: Runtime) -> Device {
        self.state.upgrade().map(Device).unwrap_or_else(|| {
            let description = Description::new(runtime, self.adapter.description().clone());
            let device = Device::new(description, Some(self.adapter.clone()));
            self.state = Arc::downgrade(&device.0);
            device
        })
    }
}

impl Runtime {
    /// This runtime's devices, whatever `KERNARG_RUNTIME` says. Having none is an error that
    /// says what was tried and what to install.
    ///
    /// # Errors
    /// - `NoRuntime`: its library is absent or unusable, or its cargo feature is off.
    /// - `NoDevice`: it has no device.
    pub fn devices(self) -> Result<Vec<Device>> {
        fork::watch()?;
        let mut lists = lock(&LISTS);
        let index = match lists.iter().position(|(runtime, _)| *runtime == self) {
            Some(index) => index,
            None => {
                let Some(driver) = driver(self) else {
                    bail!(NoRuntime, "kernarg was built without its `{self}` feature");
                };
                // SAFETY: this crate keeps the contract, and the lock and the list keep the calls apart.
                let adapters = unsafe { (driver.adapters)() }?;
                let listed = adapters.into_iter().map(|adapter| Listed {
                    adapter,
                    state: Weak::new(),
                });
                lists.push((self, listed.collect()));
                lists.len() - 1
            }
        };
        Ok(lists[index]
            .1
            .iter_mut()
            .map(|listed| listed.device(self))
            .collect())
    }
}

impl Device {
    /// Every device of every runtime that is there: CUDA's, HSA's, OpenCL's, then `cpu`.
    ///
    /// `KERNARG_RUNTIME`, a comma list, limits and orders the runtimes. One that it names and that
    /// is absent is an error.
    ///
    /// # Errors
    /// - `InvalidArgument`: `KERNARG_RUNTIME` holds a name that is no runtime's.
    /// - Those of [`Runtime::devices`], for a runtime that `KERNARG_RUNTIME` names.
    pub fn all() -> Result<Vec<Self>> {
        let choice = Choice::from_environment()?;
        let mut devices = Vec::new();
        for &runtime in choice.runtimes() {
            devices.extend(choice.devices(runtime)?);
        }
        Ok(devices)
    }

    /// The device that a program should use unless it knows better.
    ///
    /// That is a GPU before a CPU, a discrete GPU before an integrated one, and a GPU's native runtime before
    /// OpenCL. Runtimes are opened only until one has a discrete GPU, and OpenCL only if no other has any.
    /// With `KERNARG_RUNTIME` set, it is the best device of the first
    /// runtime named. `KERNARG_DEVICE` picks by an index into [`Device::all`] or by part of a name.
    ///
    /// # Errors
    /// - `NoDevice`: `KERNARG_DEVICE` matches no device.
    /// - Those of [`Device::all`].
    pub fn best() -> Result<Self> {
        best_where(|_| true, "")
    }

    /// As [`Device::best`], among the devices that support `code`.
    ///
    /// # Errors
    /// - `NoDevice`: no device supports `code`.
    /// - Those of [`Device::best`].
    pub fn best_for(code: &Code) -> Result<Self> {
        best_where(|device| device.supports(code), " that supports this code")
    }
}

/// The runtimes that `KERNARG_RUNTIME` names, if it is set.
struct Choice(Option<Vec<Runtime>>);

impl Choice {
    fn from_environment() -> Result<Self> {
        fork::watch()?;
        let Some(text) = variable(RUNTIME_VARIABLE) else {
            return Ok(Self(None));
        };
        let mut runtimes = Vec::new();
        for name in text.split(',').filter(|name| !name.trim().is_empty()) {
            let runtime = name
                .parse()
                .map_err(|e: Error| e.context(RUNTIME_VARIABLE))?;
            if !runtimes.contains(&runtime) {
                runtimes.push(runtime);
            }
        }
        Ok(Self(Some(runtimes).filter(|named| !named.is_empty())))
    }

    fn runtimes(&self) -> &[Runtime] {
        self.0.as_deref().unwrap_or(Runtime::ALL)
    }

    fn devices(&self, runtime: Runtime) -> Result<Vec<Device>> {
        match runtime.devices() {
            Ok(devices) => Ok(devices),
            Err(error) if self.0.is_some() => {
                Err(error.context(format_args!("{RUNTIME_VARIABLE} names {runtime}")))
            }
            Err(error) => {
                tracing::debug!(target: "kernarg::device", %runtime, %error, "passing over a runtime");
                Ok(Vec::new())
            }
        }
    }
}

/// The runtimes that `KERNARG_RUNTIME` names, if it names any.
pub fn named_runtimes() -> Result<Option<Vec<Runtime>>> {
    Ok(Choice::from_environment()?.0)
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?;
    Some(value.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}

/// Lower is better. Among equals the first wins, which puts PoCL before the `cpu` device.
fn rank(device: &Device) -> (u8, bool) {
    let kind = match device.properties().kind {
        DeviceKind::Gpu => 0,
        DeviceKind::Accelerator => 1,
        DeviceKind::Cpu => 2,
        _ => 3,
    };
    (kind, device.properties().integrated)
}

fn best_where(fits: impl Fn(&Device) -> bool, fitting: &str) -> Result<Device> {
    if let Some(wanted) = variable(DEVICE_VARIABLE) {
        let all = Device::all()?;
        let found = match wanted.parse::<usize>() {
            Ok(index) if index < all.len() => Some(&all[index]).filter(|device| fits(device)),
            // A short number is an index even when it is too large; `4090` is part of a name.
            Ok(_) if wanted.len() < 3 => None,
            _ => {
                let part = wanted.to_lowercase();
                let named = all
                    .iter()
                    .filter(|d| d.name().to_lowercase().contains(&part));
                named.filter(|device| fits(device)).min_by_key(|d| rank(d))
            }
        };
        return found.cloned().ok_or_else(|| {
            let list = numbered(&all);
            error!(
                NoDevice,
                "{DEVICE_VARIABLE}={wanted} names no device{fitting}; there are:{list}"
            )
        });
    }
    let choice = Choice::from_environment()?;
    let mut seen = Vec::new();
    let mut best: Option<Device> = None;
    for &runtime in choice.runtimes() {
        // Starting OpenCL's drivers can keep comgr from loading, which an integrated GPU of HSA's would need.
        if runtime == Runtime::OpenCl && best.as_ref().is_some_and(|best| rank(best).0 == 0) {
            break;
        }
        let devices = choice.devices(runtime)?;
        let fitting = devices.iter().filter(|device| fits(device)).cloned();
        best = best.into_iter().chain(fitting).min_by_key(rank);
        if best
            .as_ref()
            .is_some_and(|best| choice.0.is_some() || rank(best) == (0, false))
        {
            break;
        }
        seen.extend(devices);
    }
    match best {
        Some(device) => Ok(device),
        None => bail!(
            NoDevice,
            "found no device{fitting}; there are:{}\n  `kernarg doctor` says what each runtime lacks.",
            numbered(&seen)
        ),
    }
}

fn numbered(devices: &[Device]) -> String {
    let lines = devices.iter().enumerate();
    lines
        .map(|(index, device)| format!("\n  {index}: {device}"))
        .collect()
}
