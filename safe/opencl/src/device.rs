//! Devices, their properties, and their division into sub-devices.

use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::call::{self, call, query};
use super::handle::Handle;
use super::sys::*;
use super::{Platform, Version, platform};

/// A device, or a part of one.
#[doc(alias = "cl_device_id")]
#[derive(Clone, Debug)]
pub struct Device {
    raw: cl_device_id,
    platform: Platform,
    /// Only sub-devices are counted.
    _part: Option<Arc<Part>>,
}

#[derive(Debug)]
struct Part {
    _handle: Handle<cl_device_id>,
    _parent: Device,
}

// SAFETY: any thread may use a device's id.
unsafe impl Send for Device {}
// SAFETY: as above.
unsafe impl Sync for Device {}

/// How [`Device::partition`] divides compute units.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Partition<'a> {
    /// As many sub-devices as can have this many units each.
    Equally(u32),
    /// One sub-device for each of these counts.
    ByCounts(&'a [u32]),
    /// One sub-device for each NUMA node, or each cache of a level.
    ByAffinity(cl_device_affinity_domain),
}

impl Device {
    /// # Safety
    /// `platform` listed `raw`.
    pub(super) unsafe fn root(platform: Platform, raw: cl_device_id) -> Self {
        Self {
            raw,
            platform,
            _part: None,
        }
    }

    /// Wraps a device or sub-device. After an error the reference is still the caller's.
    ///
    /// # Safety
    /// `raw` is live. If it is `Owned`, the caller gives up a reference to it.
    pub unsafe fn from_raw(raw: cl_device_id, ownership: Ownership) -> Result<Self> {
        let driver = platform::driver()?;
        // SAFETY: the caller's device is live, and so is its parent, which we retain.
        unsafe {
            let platform = query!(driver, clGetDeviceInfo(raw, CL_DEVICE_PLATFORM)).handle()?;
            let platform = Platform::from_raw(platform)?;
            let parent: cl_device_id = match platform.version() >= Version::new(1, 2) {
                true => query!(driver, clGetDeviceInfo(raw, CL_DEVICE_PARENT_DEVICE)).handle()?,
                false => std::ptr::null_mut(),
            };
            if parent.is_null() {
                return Ok(Self::root(platform, raw));
            }
            let parent = Self::from_raw(parent, Ownership::Borrowed)?;
            Ok(parent.part(Handle::adopt(platform.driver(), raw, ownership)?))
        }
    }

    fn part(&self, handle: Handle<cl_device_id>) -> Self {
        Self {
            raw: handle.raw,
            platform: self.platform,
            _part: Some(Arc::new(Part {
                _handle: handle,
                _parent: self.clone(),
            })),
        }
    }

    /// The device's id, valid as long as `self`.
    pub fn as_raw(&self) -> cl_device_id {
        self.raw
    }

    /// The platform that it belongs to.
    pub fn platform(&self) -> Platform {
        self.platform
    }

    /// Any property that is one value, such as `CL_DEVICE_MAX_COMPUTE_UNITS`, a `u32`. A type of
    /// the wrong size is an error.
    #[doc(alias = "clGetDeviceInfo")]
    pub fn info<T: Pod>(&self, name: cl_device_info) -> Result<T> {
        // SAFETY: `self` keeps the device alive.
        unsafe { query!(self.platform.driver(), clGetDeviceInfo(self.raw, name)) }.value()
    }

    /// Any property that is a list, such as `CL_DEVICE_MAX_WORK_ITEM_SIZES`.
    pub fn info_list<T: Pod>(&self, name: cl_device_info) -> Result<Vec<T>> {
        // SAFETY: `self` keeps the device alive.
        unsafe { query!(self.platform.driver(), clGetDeviceInfo(self.raw, name)) }.list()
    }

    /// Any property that is text, such as `CL_DRIVER_VERSION`.
    pub fn info_text(&self, name: cl_device_info) -> Result<String> {
        // SAFETY: `self` keeps the device alive.
        unsafe { query!(self.platform.driver(), clGetDeviceInfo(self.raw, name)) }.text()
    }

    /// The product's name.
    pub fn name(&self) -> Result<String> {
        self.info_text(CL_DEVICE_NAME)
    }

    /// Whether it says that it is a GPU, a CPU or an accelerator.
    pub fn kind(&self) -> Result<cl_device_type> {
        self.info(CL_DEVICE_TYPE)
            .map(cl_device_type::from_bits_retain)
    }

    /// The version of OpenCL that it supports, which may be below its platform's.
    pub fn version(&self) -> Result<Version> {
        Ok(Version::parse(&self.info_text(CL_DEVICE_VERSION)?))
    }

    /// The newest OpenCL C that it compiles in full.
    pub fn language_version(&self) -> Result<Version> {
        match self.platform.version() >= Version::new(1, 1) {
            true => Ok(Version::parse(&self.info_text(CL_DEVICE_OPENCL_C_VERSION)?)),
            false => Ok(Version::new(1, 0)),
        }
    }

    /// The names of its extensions.
    pub fn extensions(&self) -> Result<Vec<String>> {
        self.words(CL_DEVICE_EXTENSIONS)
    }

    /// Whether it has the extension `name`.
    pub fn has_extension(&self, name: &str) -> Result<bool> {
        Ok(self.extensions()?.iter().any(|found| found == name))
    }

    /// The intermediate languages that it takes, such as `SPIR-V_1.2`.
    pub fn intermediate_languages(&self) -> Result<Vec<String>> {
        match self.is_at_least(Version::new(2, 1))? || self.has_extension("cl_khr_il_program")? {
            true => self.words(CL_DEVICE_IL_VERSION),
            false => Ok(Vec::new()),
        }
    }

    /// The kinds of shared virtual memory that it has, if any.
    pub fn svm(&self) -> Result<cl_device_svm_capabilities> {
        let version = Version::new(2, 0);
        let bits = match self.platform.offers("clSVMAlloc", version) && self.is_at_least(version)? {
            true => self.info(CL_DEVICE_SVM_CAPABILITIES)?,
            false => 0,
        };
        Ok(cl_device_svm_capabilities::from_bits_retain(bits))
    }

    /// The bytes that the start of a sub-buffer must be a multiple of.
    pub fn sub_buffer_alignment(&self) -> Result<usize> {
        Ok((self.info::<u32>(CL_DEVICE_MEM_BASE_ADDR_ALIGN)? as usize / 8).max(1))
    }

    /// Divides the device. Each part can be used like a whole device.
    #[doc(alias = "clCreateSubDevices")]
    pub fn partition(&self, how: Partition<'_>) -> Result<Vec<Self>> {
        self.platform.require("a sub-device", Version::new(1, 2))?;
        let (scheme, values) = self.partition_values(how)?;
        if !self
            .info_list::<isize>(CL_DEVICE_PARTITION_PROPERTIES)?
            .contains(&scheme)
        {
            bail!(Unsupported, "{} cannot be divided as {how:?}", self.name()?);
        }
        // One zero ends a list of counts, and one the properties.
        let properties = [&[scheme], values.as_slice(), &[0, 0]].concat();
        let driver = self.platform.driver();
        // SAFETY: the device is live, the properties are terminated, and `handles` sizes the list.
        let parts = call::handles(|capacity, list, count| unsafe {
            call!(
                driver,
                clCreateSubDevices(self.raw, properties.as_ptr(), capacity, list, count)
            )
        })?;
        // SAFETY: each comes with one reference.
        Ok(parts
            .into_iter()
            .map(|raw| self.part(unsafe { Handle::new(driver, raw) }))
            .collect())
    }

    fn partition_values(&self, how: Partition<'_>) -> Result<(isize, Vec<isize>)> {
        let (scheme, counts) = match &how {
            Partition::Equally(count) => (CL_DEVICE_PARTITION_EQUALLY, std::slice::from_ref(count)),
            Partition::ByCounts(counts) => (CL_DEVICE_PARTITION_BY_COUNTS, *counts),
            Partition::ByAffinity(domain) => {
                return Ok((
                    CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
                    vec![domain.bits() as isize],
                ));
            }
        };
        let units: u32 = self.info(CL_DEVICE_MAX_COMPUTE_UNITS)?;
        let asked: u64 = counts.iter().copied().map(u64::from).sum();
        if counts.contains(&0) || !(1..=units.into()).contains(&asked) {
            bail!(
                OutOfRange,
                "{units} compute units cannot be divided as {how:?}"
            );
        }
        Ok((scheme, counts.iter().map(|&count| count as isize).collect()))
    }

    pub(crate) fn is_at_least(&self, version: Version) -> Result<bool> {
        Ok(self.platform.version() >= version && self.version()? >= version)
    }

    fn words(&self, name: cl_device_info) -> Result<Vec<String>> {
        Ok(self
            .info_text(name)?
            .split_whitespace()
            .map(str::to_owned)
            .collect())
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Device {}
