//! An array that grows in place, on the driver's virtual memory.

use std::ops::Deref;

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::handle::{Handle, release};
use super::memory::{size_of_array, zero};
use super::status::{call, get};
use super::sys::{
    CUdeviceptr, CUmemAccess_flags, CUmemAccessDesc, CUmemAllocationGranularity_flags,
    CUmemAllocationProp, CUmemAllocationType,
};
use super::{Context, DeviceMemory, Location};

/// An address and a size in bytes.
type Span = (CUdeviceptr, usize);

/// An array in the device's memory that grows without moving, so pointers into it stay valid and
/// nothing is copied.
///
/// Addresses for the greatest length are reserved at the start, which takes no memory. It
/// dereferences to [`DeviceMemory`], with the elements that it has so far.
///
/// ```no_run
/// # use kernarg::cuda::{Context, Device, GrowableMemory};
/// # let context = Context::primary(Device::new(0)?)?;
/// let mut cache = GrowableMemory::<f32>::reserve(&context, 1 << 36)?;
/// let address = cache.as_raw();
/// cache.grow(1_000)?;
/// cache.grow(5_000_000)?;
/// assert_eq!(cache.as_raw(), address);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Debug)]
pub struct GrowableMemory<T> {
    elements: DeviceMemory<T>,
    max_len: usize,
    granule: usize,
    /// They lie end to end, and are dropped before the addresses that they are in.
    mappings: Vec<Handle<Span>>,
    addresses: Handle<Span>,
}

impl<T: Pod> GrowableMemory<T> {
    /// An empty array that can grow to `max_len` elements.
    #[doc(alias = "cuMemAddressReserve")]
    pub fn reserve(context: &Context, max_len: usize) -> Result<Self> {
        let bytes = size_of_array::<T>(max_len)?;
        let api = context.enter()?;
        let least = CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
        // SAFETY: the call only writes its result.
        let granule = unsafe {
            get!(
                api,
                cuMemGetAllocationGranularity(&properties(context), least)
            )?
        };
        let bytes = bytes.max(1).next_multiple_of(granule);
        // SAFETY: as above.
        let start = unsafe { get!(api, cuMemAddressReserve(bytes, 0, 0, 0))? };
        Ok(Self {
            // SAFETY: no element is there yet, and `grow` maps each before it counts it.
            elements: unsafe { DeviceMemory::from_raw(context, start, 0, Ownership::Borrowed) },
            max_len,
            granule,
            mappings: Vec::new(),
            // SAFETY: the handle owns the addresses, and nothing is mapped in them by then.
            addresses: Handle::new(context, (start, bytes), |api, (start, bytes)| unsafe {
                call!(api, cuMemAddressFree(start, bytes))
            }),
        })
    }

    /// The length that it can grow to.
    pub fn max_len(&self) -> usize {
        self.max_len
    }

    /// Adds zeroed elements until there are `len`. Work on the earlier ones may run meanwhile.
    #[doc(alias = "cuMemCreate", alias = "cuMemMap", alias = "cuMemSetAccess")]
    pub fn grow(&mut self, len: usize) -> Result<()> {
        if len > self.max_len {
            bail!(
                OutOfRange,
                "the array was reserved for {} elements, not {len}",
                self.max_len
            );
        }
        if len <= self.len() {
            return Ok(());
        }
        let (start, bytes) = (self.addresses.raw.0, len * size_of::<T>());
        let mapped: usize = self.mappings.iter().map(|mapping| mapping.raw.1).sum();
        if bytes > mapped {
            let missing = (bytes - mapped).next_multiple_of(self.granule);
            self.mappings
                .push(self.map(start + mapped as u64, missing)?);
        }
        let old = self.bytes();
        // SAFETY: the range is mapped, and holds no element yet.
        unsafe { zero(self.context(), start + old as u64, bytes - old)? };
        self.elements.len = len;
        Ok(())
    }

    /// Copies `data` to the elements from `start` on.
    pub fn write(&mut self, start: usize, data: &[T]) -> Result<()> {
        self.elements.write(start, data)
    }

    /// Puts new memory at addresses that are reserved and not yet mapped.
    fn map(&self, start: CUdeviceptr, bytes: usize) -> Result<Handle<Span>> {
        let context = self.context();
        let (api, properties) = (context.enter()?, properties(context));
        // SAFETY: the call only writes its result.
        let memory = unsafe { get!(api, cuMemCreate(bytes, &properties, 0))? };
        // The mapping keeps the memory after this handle is dropped.
        let memory = Handle::new(context, memory, release!(cuMemRelease));
        // SAFETY: `self` has reserved the addresses, and the memory has their size.
        unsafe { call!(api, cuMemMap(start, bytes, 0, memory.raw, 0))? };
        // SAFETY: the handle owns the mapping.
        let mapping = Handle::new(context, (start, bytes), |api, (start, bytes)| unsafe {
            call!(api, cuMemUnmap(start, bytes))
        });
        let access = CUmemAccessDesc {
            location: properties.location,
            flags: CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE,
        };
        // SAFETY: the range is mapped.
        unsafe { call!(api, cuMemSetAccess(start, bytes, &access, 1))? };
        Ok(mapping)
    }
}

impl<T> Deref for GrowableMemory<T> {
    type Target = DeviceMemory<T>;

    fn deref(&self) -> &DeviceMemory<T> {
        &self.elements
    }
}

fn properties(context: &Context) -> CUmemAllocationProp {
    CUmemAllocationProp {
        type_: CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED,
        location: Location::Device(context.device()).to_raw(),
        ..Default::default()
    }
}
