//! Kernels, their attributes and their occupancy.

use std::ops::Range;

use kernarg_hal::{Explain, Result, error};

use super::status::{ask, call, get};
use super::sys::{CUfunc_cache, CUfunction, CUfunction_attribute};
use super::{Context, LaunchConfig, Module};

/// A kernel in a [`Module`], which it keeps loaded.
#[doc(alias = "CUfunction")]
#[derive(Clone, Debug)]
pub struct Function {
    raw: CUfunction,
    module: Module,
}

// SAFETY: a function holds no launch state, so any threads may use it at once.
unsafe impl Send for Function {}
// SAFETY: as above.
unsafe impl Sync for Function {}

/// The launch that keeps the most threads resident.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub struct Occupancy {
    /// The threads in a block.
    pub block_size: u32,
    /// The fewest such blocks that fill the device.
    pub min_grid_size: u32,
}

impl Function {
    /// Wraps a function that another library looked up.
    ///
    /// # Safety
    /// `raw` is a function of `module`.
    pub unsafe fn from_raw(module: &Module, raw: CUfunction) -> Self {
        let module = module.clone();
        Self { raw, module }
    }

    /// The driver's handle, valid while the module is loaded.
    #[inline]
    pub fn as_raw(&self) -> CUfunction {
        self.raw
    }

    /// The module that this is part of.
    pub fn module(&self) -> &Module {
        &self.module
    }

    #[inline]
    pub(super) fn context(&self) -> &Context {
        self.module.context()
    }

    /// One property, such as the registers that a thread takes.
    #[doc(alias = "cuFuncGetAttribute")]
    pub fn attribute(&self, attribute: CUfunction_attribute) -> Result<i32> {
        // SAFETY: `self` keeps the module loaded, and the driver checks the attribute.
        unsafe {
            get!(
                self.context().enter()?,
                cuFuncGetAttribute(attribute, self.raw)
            )
        }
    }

    /// Sets one of the properties that can be set, for all later launches.
    #[doc(alias = "cuFuncSetAttribute")]
    pub fn set_attribute(&self, attribute: CUfunction_attribute, value: i32) -> Result<()> {
        // SAFETY: `self` keeps the module loaded, and the driver checks the attribute and value.
        unsafe {
            call!(
                self.context().enter()?,
                cuFuncSetAttribute(self.raw, attribute, value)
            )
        }
    }

    /// Allows launches with up to `bytes` of dynamic shared memory. Without this, static and
    /// dynamic shared memory together are limited to 48 KiB.
    pub fn set_max_dynamic_shared(&self, bytes: u32) -> Result<()> {
        let attribute = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        self.set_attribute(attribute, int(bytes)?)
            .map_err(|error| error.context(format_args!("allowing {bytes} bytes of shared memory")))
    }

    /// Says whether the kernel would rather have more L1 cache or more shared memory.
    #[doc(alias = "cuFuncSetCacheConfig")]
    pub fn set_cache_config(&self, config: CUfunc_cache) -> Result<()> {
        // SAFETY: `self` keeps the module loaded, and the driver checks the value.
        unsafe {
            call!(
                self.context().enter()?,
                cuFuncSetCacheConfig(self.raw, config)
            )
        }
    }

    /// The bytes that each parameter takes in [`Arguments::Packed`](super::Arguments::Packed).
    /// Drivers before 12.4 do not tell.
    #[doc(alias = "cuFuncGetParamInfo")]
    pub fn parameters(&self) -> Result<Option<Vec<Range<usize>>>> {
        self.first_parameters(usize::MAX)
    }

    /// Stops at `count`, since compute-sanitizer reports the refusal that marks the end.
    pub(crate) fn first_parameters(&self, count: usize) -> Result<Option<Vec<Range<usize>>>> {
        let api = self.context().enter()?;
        if !api.has("cuFuncGetParamInfo") {
            return Ok(None);
        }
        let mut parameters = Vec::new();
        for index in 0..count {
            let (mut offset, mut size) = (0, 0);
            // SAFETY: `self` keeps the module loaded, and the driver checks the index.
            if !unsafe {
                ask!(
                    api,
                    cuFuncGetParamInfo(self.raw, index, &mut offset, &mut size),
                    CUDA_ERROR_INVALID_VALUE
                )?
            } {
                break;
            }
            parameters.push(offset..offset + size);
        }
        Ok(Some(parameters))
    }

    /// How many blocks of `block_size` threads, each with `shared_bytes` of dynamic shared memory,
    /// one multiprocessor holds at once.
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessor")]
    pub fn max_active_blocks(&self, block_size: u32, shared_bytes: u32) -> Result<u32> {
        let (api, block_size) = (self.context().enter()?, int(block_size)?);
        // SAFETY: `self` keeps the module loaded.
        unsafe {
            get!(
                api,
                cuOccupancyMaxActiveBlocksPerMultiprocessor(
                    self.raw,
                    block_size,
                    shared_bytes as usize
                )
            )
        }
        .map(i32::unsigned_abs)
    }

    /// The best launch for blocks that each take `shared_bytes` of dynamic shared memory.
    #[doc(alias = "cuOccupancyMaxPotentialBlockSize")]
    pub fn max_potential_block_size(&self, shared_bytes: u32) -> Result<Occupancy> {
        let (api, mut block_size) = (self.context().enter()?, 0);
        // SAFETY: `self` keeps the module loaded; the callback is optional.
        let grid_size = unsafe {
            get!(
                api,
                cuOccupancyMaxPotentialBlockSize(
                    &mut block_size,
                    self.raw,
                    None,
                    shared_bytes as usize,
                    0
                )
            )?
        };
        Ok(Occupancy {
            block_size: block_size.unsigned_abs(),
            min_grid_size: grid_size.unsigned_abs(),
        })
    }

    /// How many of the clusters in `config` the device holds at once.
    #[doc(alias = "cuOccupancyMaxActiveClusters")]
    pub fn max_active_clusters(&self, config: &LaunchConfig) -> Result<u32> {
        let api = self.context().enter()?;
        // SAFETY: `self` keeps the module loaded, and the configuration lives through the call.
        config
            .with_raw(std::ptr::null_mut(), |raw| unsafe {
                get!(api, cuOccupancyMaxActiveClusters(self.raw, raw))
            })
            .map(i32::unsigned_abs)
    }

    /// The most blocks in a cluster, for the grid, blocks and shared memory in `config`.
    #[doc(alias = "cuOccupancyMaxPotentialClusterSize")]
    pub fn max_cluster_size(&self, config: &LaunchConfig) -> Result<u32> {
        let api = self.context().enter()?;
        // SAFETY: `self` keeps the module loaded, and the configuration lives through the call.
        config
            .with_raw(std::ptr::null_mut(), |raw| unsafe {
                get!(api, cuOccupancyMaxPotentialClusterSize(self.raw, raw))
            })
            .map(i32::unsigned_abs)
    }
}

fn int(value: u32) -> Result<i32> {
    value
        .try_into()
        .map_err(|_| error!(OutOfRange, "{value} is more than CUDA can count"))
}
