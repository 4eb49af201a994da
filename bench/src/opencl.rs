//! What the OpenCL benchmarks share.

use kernarg::opencl::sys::{CL_SUCCESS, cl_status};
use kernarg::{Device, DeviceKind, Runtime};
use opencl3::context::Context;

use crate::report::{Report, Result};

/// An OpenCL GPU, or else any OpenCL device. `None`, with a note, where there is none.
pub fn open(report: &mut Report, benchmark: &str) -> Option<Device> {
    let devices = Runtime::OpenCl.devices().unwrap_or_default();
    let device = devices
        .into_iter()
        .min_by_key(|device| device.properties().kind != DeviceKind::Gpu);
    report.note(match &device {
        Some(device) => format!(
            "{benchmark} on {device}, driver {}",
            device.properties().driver_version
        ),
        None => format!("{benchmark} skips OpenCL: there is no device"),
    });
    device
}

/// A context of opencl3's on the same device. Calls by hand use its handles too.
pub fn peer_context(device: &Device) -> Result<Context> {
    let id = device.as_opencl()?.devices()[0].as_raw();
    Ok(Context::from_device(&opencl3::device::Device::new(
        id.cast(),
    ))?)
}

#[inline]
pub fn check(status: cl_status) -> Result {
    if status == CL_SUCCESS {
        Ok(())
    } else {
        Err(status.to_string().into())
    }
}
