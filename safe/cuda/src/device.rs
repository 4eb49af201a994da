//! The driver's version, and its devices.

use std::fmt;

use kernarg_hal::{Result, bail};

use super::Version;
use super::status::{call, driver, get, text};
use super::sys::{Api, CUdevice, CUdevice_attribute};

/// The newest PTX that a `driver` of this version takes.
pub(crate) fn newest_ptx(driver: Version) -> Version {
    // CUDA 12.6 brought no new PTX, so the rest of that series is one behind.
    let behind = u32::from(driver.major == 12 && driver.minor >= 6);
    Version::new(driver.major.saturating_sub(4), driver.minor - behind)
}

/// The newest CUDA version that the driver serves, such as 12.4.
#[doc(alias = "cuDriverGetVersion")]
pub fn driver_version() -> Result<Version> {
    version_of(driver()?)
}

pub(super) fn version_of(api: &Api) -> Result<Version> {
    // SAFETY: the call only writes its result.
    let number = unsafe { get!(api, cuDriverGetVersion())? }.unsigned_abs();
    Ok(Version::new(number / 1000, number % 1000 / 10))
}

/// A GPU. It holds no resource; a [`Context`](super::Context) does.
#[doc(alias = "CUdevice")]
#[derive(Clone, Copy)]
pub struct Device {
    raw: CUdevice,
    pub(super) api: &'static Api,
}

impl Device {
    /// The device at this place among those that `CUDA_VISIBLE_DEVICES` leaves.
    #[doc(alias = "cuDeviceGet")]
    pub fn new(ordinal: usize) -> Result<Self> {
        let all = Self::all()?;
        match all.get(ordinal) {
            Some(device) => Ok(*device),
            None => bail!(
                NoDevice,
                "there is no CUDA device {ordinal} among {}",
                all.len()
            ),
        }
    }

    /// Every visible device. The first call loads the driver.
    #[doc(alias = "cuDeviceGetCount")]
    pub fn all() -> Result<Vec<Self>> {
        let api = driver()?;
        // SAFETY: the call only writes its result.
        let count = unsafe { get!(api, cuDeviceGetCount())? };
        (0..count)
            // SAFETY: as above.
            .map(|ordinal| unsafe { get!(api, cuDeviceGet(ordinal)) }.map(|raw| Self { raw, api }))
            .collect()
    }

    /// The device that another library calls `raw`.
    pub fn from_raw(raw: CUdevice) -> Result<Self> {
        match Self::all()?.into_iter().find(|device| device.raw == raw) {
            Some(device) => Ok(device),
            None => bail!(NoDevice, "{raw} is not a CUDA device"),
        }
    }

    /// The driver's handle.
    pub fn as_raw(self) -> CUdevice {
        self.raw
    }

    /// The product's name.
    #[doc(alias = "cuDeviceGetName")]
    pub fn name(self) -> Result<String> {
        let mut name = [0u8; 256];
        // SAFETY: the buffer has the length given.
        unsafe {
            call!(
                self.api,
                cuDeviceGetName(name.as_mut_ptr().cast(), 256, self.raw)
            )?
        };
        Ok(text(&name))
    }

    /// The UUID of the card or, from driver 11.4 on, of its MIG instance.
    #[doc(alias = "cuDeviceGetUuid")]
    pub fn uuid(self) -> Result<[u8; 16]> {
        // SAFETY: the calls only write their result.
        let uuid = unsafe {
            match self.api.has("cuDeviceGetUuid_v2") {
                true => get!(self.api, cuDeviceGetUuid_v2(self.raw))?,
                false => get!(self.api, cuDeviceGetUuid(self.raw))?,
            }
        };
        Ok(bytemuck::cast(uuid.bytes))
    }

    /// The bytes of memory on the device.
    #[doc(alias = "cuDeviceTotalMem")]
    pub fn total_memory(self) -> Result<usize> {
        // SAFETY: the call only writes its result.
        unsafe { get!(self.api, cuDeviceTotalMem_v2(self.raw)) }
    }

    /// One property. An attribute that is newer than the driver is an error.
    #[doc(alias = "cuDeviceGetAttribute")]
    pub fn attribute(self, attribute: CUdevice_attribute) -> Result<i32> {
        // SAFETY: the driver checks the attribute, and only writes the result.
        unsafe { get!(self.api, cuDeviceGetAttribute(attribute, self.raw)) }
    }

    /// The compute capability: 9.0 for `sm_90`.
    pub fn compute_capability(self) -> Result<Version> {
        let major = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
        let minor = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
        Ok(Version::new(
            self.attribute(major)?.unsigned_abs(),
            self.attribute(minor)?.unsigned_abs(),
        ))
    }

    /// Whether this device's kernels can be given access to the memory of `peer`.
    #[doc(alias = "cuDeviceCanAccessPeer")]
    pub fn can_access_peer(self, peer: Self) -> Result<bool> {
        // SAFETY: the call only writes its result.
        Ok(unsafe { get!(self.api, cuDeviceCanAccessPeer(self.raw, peer.raw))? } != 0)
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Device {}

impl std::hash::Hash for Device {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.raw.hash(state);
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Device").field(&self.raw).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::{Version, newest_ptx};

    #[test]
    fn each_driver_maps_to_the_ptx_that_it_brought() {
        let pairs = [
            (110, 70),
            (118, 78),
            (125, 85),
            (126, 85),
            (128, 87),
            (129, 88),
            (130, 90),
        ];
        let version = |number: u32| Version::new(number / 10, number % 10);
        for (driver, ptx) in pairs {
            assert_eq!(newest_ptx(version(driver)), version(ptx));
        }
    }
}
