//! The OpenCL back end. Buffers are shared virtual memory where there is any, and else `cl_mem`s.

mod describe;
mod device;
mod event;
mod first_launches;
mod handles;
mod image;
mod kernel;
mod log;
mod memory;
mod module;
mod native;
mod options;
mod queue;
mod signature;
mod sizes;

use std::sync::{Arc, OnceLock};

pub use device::{BUILD, Device};
pub use handles::*;
use kernarg_hal::backend::{self, Dependency, Description, Driver};
use kernarg_hal::{Result, error};

use crate as cl;

/// OpenCL, for the list of runtimes.
pub const DRIVER: Driver = Driver {
    adapters,
    passed_over: || PASSED_OVER.get().cloned().unwrap_or_default(),
    libraries: &[Dependency {
        label: "library",
        find: || Ok(cl::sys::load()?.library().clone()),
        optional: None,
    }],
};

static PASSED_OVER: OnceLock<Vec<String>> = OnceLock::new();

fn adapters() -> Result<Vec<Arc<dyn backend::Adapter>>> {
    let mut adapters: Vec<Arc<dyn backend::Adapter>> = Vec::new();
    let platforms = cl::Platform::all()?;
    let mut passed_over = cl::Platform::broken().to_vec();
    // One broken driver must not hide the others.
    for platform in platforms {
        let mut pass = |why: String| {
            tracing::debug!(target: "kernarg::opencl", platform = platform.name(), why, "passed over");
            passed_over.push(format!("{}: {why}", platform.name()));
        };
        match platform.devices() {
            Ok(devices) if devices.is_empty() => pass("it has no device".into()),
            Ok(devices) => {
                for device in devices {
                    match Adapter::new(device) {
                        Ok(adapter) => adapters.push(Arc::new(adapter)),
                        Err(why) => pass(why.to_string()),
                    }
                }
            }
            Err(why) => pass(why.to_string()),
        }
    }
    if adapters.is_empty() {
        return Err(error!(
            NoDevice,
            "no OpenCL device can be used\n  {}",
            passed_over.join("\n  ")
        ));
    }
    PASSED_OVER.get_or_init(|| passed_over);
    Ok(adapters)
}

struct Adapter {
    device: cl::Device,
    description: Description,
}

impl Adapter {
    fn new(device: cl::Device) -> Result<Self> {
        let description = describe::describe(&device, describe::has_svm(&device)?)?;
        Ok(Self {
            device,
            description,
        })
    }
}

impl backend::Adapter for Adapter {
    fn description(&self) -> &Description {
        &self.description
    }

    fn open(&self) -> Result<Box<dyn backend::Device>> {
        let context = cl::Context::new(std::slice::from_ref(&self.device))?;
        Ok(Box::new(device::Device::new(context, &self.description)?))
    }
}
