//! Memory that the host addresses too: pinned and managed.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};
use std::ptr::{self, NonNull};

use bytemuck::Pod;
use kernarg_hal::{Ownership, Result, bail};

use super::handle::{Handle, accessors, release};
use super::memory::{size_of_array, zero};
use super::status::{call, get};
use super::sys::{self, CUdevice, CUdeviceptr, CUmem_advise, CUmemLocation, CUmemLocationType};
use super::{Arg, Context, Device, DeviceMemory, Stream};

const FOR_ALL_DEVICES: u32 = sys::CU_MEMHOSTALLOC_PORTABLE | sys::CU_MEMHOSTALLOC_DEVICEMAP;
const FOR_ALL_STREAMS: u32 = sys::CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL.0;

/// Page-locked host memory, which copies reach at full speed and every device's kernels address.
///
/// It is a slice. Whoever queues work on it promises not to touch it until that has run.
#[derive(Debug)]
pub struct PinnedMemory<T> {
    handle: Handle<*mut c_void>,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> PinnedMemory<T> {
    /// Allocates `len` zeroed elements.
    #[doc(alias = "cuMemHostAlloc")]
    pub fn zeroed(context: &Context, len: usize) -> Result<Self> {
        // SAFETY: the memory has `len` elements, all written before it is returned.
        unsafe {
            let memory = Self::uninit(context, len)?;
            memory.as_raw().cast::<T>().write_bytes(0, len);
            Ok(memory)
        }
    }

    /// # Safety
    /// The result is not used as a slice before all of it is written.
    pub(crate) unsafe fn uninit(context: &Context, len: usize) -> Result<Self> {
        let (raw, ownership) = match size_of_array::<T>(len)? {
            0 => (ptr::dangling_mut::<T>().cast(), Ownership::Borrowed),
            bytes => {
                // SAFETY: the call only writes its result.
                let raw =
                    unsafe { get!(context.enter()?, cuMemHostAlloc(bytes, FOR_ALL_DEVICES))? };
                (raw, Ownership::Owned)
            }
        };
        Ok(Self {
            handle: Handle::adopt(context, raw, ownership, release!(cuMemFreeHost)),
            len,
            element: PhantomData,
        })
    }

    accessors!(*mut c_void);

    /// The address for copies and kernels.
    pub fn device_pointer(&self) -> CUdeviceptr {
        self.as_raw() as CUdeviceptr
    }

    /// The pointer to the first element, as a kernel's argument.
    pub fn arg(&self) -> Arg<'_> {
        Arg::new(&self.handle.raw)
    }
}

impl<T: Pod> Deref for PinnedMemory<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `self` owns `len` initialised elements.
        unsafe { std::slice::from_raw_parts(self.as_raw().cast(), self.len) }
    }
}

impl<T: Pod> DerefMut for PinnedMemory<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: `self` owns `len` initialised elements, and is borrowed alone.
        unsafe { std::slice::from_raw_parts_mut(self.as_raw().cast(), self.len) }
    }
}

/// Where pages of [`ManagedMemory`] may be.
#[doc(alias = "CUmemLocation")]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Location {
    /// In the host's memory.
    Host,
    /// In this device's memory.
    Device(Device),
}

impl Location {
    pub(super) fn to_raw(self) -> CUmemLocation {
        let (kind, id) = match self {
            Self::Host => (CUmemLocationType::CU_MEM_LOCATION_TYPE_HOST, 0),
            Self::Device(device) => (
                CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
                device.as_raw(),
            ),
        };
        let mut raw = CUmemLocation {
            type_: kind,
            ..Default::default()
        };
        raw.anon1.id = id;
        raw
    }

    /// How drivers before 12.2 name it.
    fn to_device(self) -> CUdevice {
        match self {
            Self::Host => sys::CU_DEVICE_CPU,
            Self::Device(device) => device.as_raw(),
        }
    }
}

/// A hint on how [`ManagedMemory`] will be used. It never changes a result.
#[doc(alias = "CUmem_advise")]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Advice {
    /// Whether each reader should get its own copy, which makes writes slow.
    ReadMostly(bool),
    /// Where the pages should stay, if anywhere.
    PreferredLocation(Option<Location>),
    /// Whether the pages should stay mapped for this processor, wherever they are.
    AccessedBy(Location, bool),
}

/// An array whose pages move to whichever processor touches them.
#[derive(Debug)]
pub struct ManagedMemory<T>(DeviceMemory<T>);

impl<T: Pod> ManagedMemory<T> {
    /// Allocates `len` zeroed elements.
    #[doc(alias = "cuMemAllocManaged")]
    pub fn zeroed(context: &Context, len: usize) -> Result<Self> {
        // SAFETY: all of the new memory is written before it is returned.
        unsafe {
            let memory = Self::uninit(context, len)?;
            zero(context, memory.as_raw(), memory.bytes())?;
            Ok(memory)
        }
    }

    /// Allocates `len` elements without touching their pages.
    ///
    /// # Safety
    /// No element is read before it is written.
    pub unsafe fn uninit(context: &Context, len: usize) -> Result<Self> {
        // SAFETY: the call only writes its result.
        let allocate =
            |api: &sys::Api, bytes| unsafe { get!(api, cuMemAllocManaged(bytes, FOR_ALL_STREAMS)) };
        DeviceMemory::allocate(context, len, allocate).map(Self)
    }

    /// The elements, for the host to read.
    ///
    /// # Safety
    /// No kernel or copy writes them meanwhile. On a device without
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS`, no kernel at all runs meanwhile.
    pub unsafe fn as_slice(&self) -> &[T] {
        // SAFETY: `self` owns the elements, and the caller keeps the device away.
        unsafe { self.elements().as_ref() }
    }

    /// The elements, for the host to write.
    ///
    /// # Safety
    /// As for [`as_slice`](Self::as_slice), and nothing reads them either.
    pub unsafe fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: `self` owns the elements, and the caller keeps the device away.
        unsafe { self.elements().as_mut() }
    }

    /// Queues moving the pages of `elements` to `location`.
    #[doc(alias = "cuMemPrefetchAsync")]
    pub fn prefetch(
        &self,
        elements: Range<usize>,
        location: Location,
        stream: &Stream,
    ) -> Result<()> {
        let Some((at, bytes)) = self.range(elements)? else {
            return Ok(());
        };
        let api = stream.context().enter()?;
        let stream = stream.as_raw();
        // SAFETY: the range is managed memory. Moving pages changes no content, and freeing them
        // waits for the move.
        unsafe {
            match api.has("cuMemPrefetchAsync_v2") {
                true => call!(
                    api,
                    cuMemPrefetchAsync_v2(at, bytes, location.to_raw(), 0, stream)
                ),
                false => call!(
                    api,
                    cuMemPrefetchAsync(at, bytes, location.to_device(), stream)
                ),
            }
        }
    }

    /// Tells the driver how the pages of `elements` will be used.
    #[doc(alias = "cuMemAdvise")]
    pub fn advise(&self, elements: Range<usize>, advice: Advice) -> Result<()> {
        use CUmem_advise as A;
        let Some((at, bytes)) = self.range(elements)? else {
            return Ok(());
        };
        let (advice, location) = match advice {
            Advice::ReadMostly(true) => (A::CU_MEM_ADVISE_SET_READ_MOSTLY, Location::Host),
            Advice::ReadMostly(false) => (A::CU_MEM_ADVISE_UNSET_READ_MOSTLY, Location::Host),
            Advice::PreferredLocation(Some(at)) => (A::CU_MEM_ADVISE_SET_PREFERRED_LOCATION, at),
            Advice::PreferredLocation(None) => {
                (A::CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, Location::Host)
            }
            Advice::AccessedBy(user, true) => (A::CU_MEM_ADVISE_SET_ACCESSED_BY, user),
            Advice::AccessedBy(user, false) => (A::CU_MEM_ADVISE_UNSET_ACCESSED_BY, user),
        };
        let api = self.context().enter()?;
        // SAFETY: the range is managed memory, and advice changes no content.
        unsafe {
            match api.has("cuMemAdvise_v2") {
                true => call!(api, cuMemAdvise_v2(at, bytes, advice, location.to_raw())),
                false => call!(api, cuMemAdvise(at, bytes, advice, location.to_device())),
            }
        }
    }

    fn elements(&self) -> NonNull<[T]> {
        let first = NonNull::new(self.as_raw() as *mut T).unwrap_or(NonNull::dangling());
        NonNull::slice_from_raw_parts(first, self.len())
    }

    /// The address and size of `elements`, unless they are empty.
    fn range(&self, elements: Range<usize>) -> Result<Option<(CUdeviceptr, usize)>> {
        if elements.start > elements.end {
            bail!(OutOfRange, "the range {elements:?} ends before it starts");
        }
        let at = self.pointer(elements.start, elements.len())?;
        let bytes = elements.len() * size_of::<T>();
        Ok((bytes > 0).then_some((at, bytes)))
    }
}

/// Managed memory goes wherever device memory is read.
impl<T> Deref for ManagedMemory<T> {
    type Target = DeviceMemory<T>;

    fn deref(&self) -> &DeviceMemory<T> {
        &self.0
    }
}
