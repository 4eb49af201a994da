//! Contexts.

use std::ptr::null_mut;
use std::sync::Arc;

use kernarg_hal::{Ownership, Result, bail};

use super::call::{self, Driver, create, query};
use super::handle::Handle;
use super::sys::*;
use super::{Device, Platform, platform};

/// Devices of one platform that share memory objects, programs and events.
#[doc(alias = "cl_context")]
#[derive(Clone, Debug)]
pub struct Context(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    handle: Handle<cl_context>,
    /// Never empty.
    devices: Vec<Device>,
}

impl Context {
    /// Makes a context for one or more devices of one platform.
    #[doc(alias = "clCreateContext")]
    pub fn new(devices: &[Device]) -> Result<Self> {
        let Some(platform) = devices.first().map(Device::platform) else {
            bail!(InvalidArgument, "a context needs at least one device");
        };
        for (index, device) in devices.iter().enumerate() {
            if device.platform() != platform {
                let (one, other) = (platform.name(), device.platform().name());
                bail!(
                    WrongDevice,
                    "a context cannot have devices of both {one} and {other}"
                );
            }
            if devices[..index].contains(device) {
                bail!(InvalidArgument, "device {index} is in the list twice");
            }
        }
        let ids: Vec<_> = devices.iter().map(Device::as_raw).collect();
        let (driver, count) = (platform.driver(), call::count(&ids)?);
        let properties = [CL_CONTEXT_PLATFORM, platform.as_raw() as isize, 0];
        // SAFETY: the devices are live and of this platform, and the properties are terminated.
        let handle = unsafe {
            let properties = properties.as_ptr();
            let raw = create!(
                driver,
                clCreateContext(properties, count, ids.as_ptr(), None, null_mut())
            )?;
            Handle::new(driver, raw)
        };
        let devices = devices.to_vec();
        Ok(Self(Arc::new(Inner { handle, devices })))
    }

    /// Wraps a context. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(raw: cl_context, ownership: Ownership) -> Result<Self> {
        let driver = platform::driver()?;
        // SAFETY: the caller's context is live, and so are its devices.
        unsafe {
            let ids = query!(driver, clGetContextInfo(raw, CL_CONTEXT_DEVICES)).list::<usize>()?;
            let devices = ids
                .into_iter()
                .map(|id| Device::from_raw(id as cl_device_id, Ownership::Borrowed))
                .collect::<Result<Vec<_>>>()?;
            if devices.is_empty() {
                bail!(NoDevice, "the context has no device");
            }
            let handle = Handle::adopt(devices[0].platform().driver(), raw, ownership)?;
            Ok(Self(Arc::new(Inner { handle, devices })))
        }
    }

    /// The same context, with programs built for `device` alone.
    pub(crate) fn narrow(&self, device: &Device) -> Result<Self> {
        self.check_device(device)?;
        // SAFETY: `self` keeps the context alive.
        let handle = unsafe { Handle::adopt(self.driver(), self.as_raw(), Ownership::Borrowed)? };
        let devices = vec![device.clone()];
        Ok(Self(Arc::new(Inner { handle, devices })))
    }

    /// The handle, valid as long as `self`.
    pub fn as_raw(&self) -> cl_context {
        self.0.handle.raw
    }

    /// Its devices.
    pub fn devices(&self) -> &[Device] {
        &self.0.devices
    }

    /// The platform of its devices.
    #[inline]
    pub fn platform(&self) -> Platform {
        self.0.devices[0].platform()
    }

    #[inline]
    pub(super) fn driver(&self) -> &'static Driver {
        self.0.handle.driver
    }

    pub(super) fn check_device(&self, device: &Device) -> Result<()> {
        if !self.devices().contains(device) {
            bail!(
                WrongDevice,
                "{} is not a device of this context",
                device.name()?
            );
        }
        Ok(())
    }

    /// Fails unless `owner`, the context of `what`, is this one. A driver that is given another
    /// vendor's handle crashes.
    #[inline]
    pub(super) fn check_owns(&self, what: &str, owner: cl_context) -> Result<()> {
        if owner != self.as_raw() {
            bail!(WrongDevice, "the {what} belongs to another OpenCL context");
        }
        Ok(())
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        self.as_raw() == other.as_raw()
    }
}

impl Eq for Context {}
