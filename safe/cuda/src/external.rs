//! Memory and semaphores that Vulkan or Direct3D made.

use std::ops::Deref;
#[cfg(unix)]
use std::os::fd::{AsRawFd, IntoRawFd, OwnedFd as OsHandle};
#[cfg(windows)]
use std::os::windows::io::{AsRawHandle, OwnedHandle as OsHandle};
use std::sync::Arc;

use bytemuck::Pod;
use kernarg_hal::{Result, bail};

use super::handle::{Handle, accessors, release};
use super::memory::size_of_array;
use super::status::{call, get};
use super::sys::{
    self, CUexternalMemory, CUexternalMemoryHandleType, CUexternalSemaphore,
    CUexternalSemaphoreHandleType,
};
use super::{Context, DeviceMemory, Stream};

/// Puts an [`OsHandle`] into the `handle` union of a descriptor.
macro_rules! describe {
    ($descriptor:ident, $handle:ident) => {
        #[cfg(unix)]
        {
            $descriptor.handle.fd = $handle.as_raw_fd();
        }
        #[cfg(windows)]
        {
            $descriptor.handle.win32.handle = $handle.as_raw_handle();
        }
    };
}

/// After an import, the driver owns a file descriptor, and has no more need of a Windows handle.
fn imported(handle: OsHandle) {
    #[cfg(unix)]
    let _ = handle.into_raw_fd();
    #[cfg(windows)]
    drop(handle);
}

/// What exported [`ExternalMemory`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum ExternalMemoryKind {
    /// Vulkan, as an opaque file descriptor or Windows handle.
    Opaque,
    /// As `Opaque`, for an allocation that is dedicated to one buffer or image.
    OpaqueDedicated,
    /// Direct3D 12, from an `ID3D12Heap`.
    #[cfg(windows)]
    D3d12Heap,
    /// Direct3D 12, from a committed `ID3D12Resource`.
    #[cfg(windows)]
    D3d12Resource,
}

/// Another API's allocation on the same GPU. Clones are the same import.
#[doc(alias = "CUexternalMemory")]
#[derive(Clone, Debug)]
pub struct ExternalMemory {
    handle: Arc<Handle<CUexternalMemory>>,
    bytes: usize,
}

impl ExternalMemory {
    /// Imports the memory behind an `OwnedFd` or, on Windows, an `OwnedHandle`.
    ///
    /// # Safety
    /// `handle` was exported as `kind` says, from an allocation of `bytes` on the context's GPU.
    #[doc(alias = "cuImportExternalMemory")]
    pub unsafe fn import(
        context: &Context,
        kind: ExternalMemoryKind,
        handle: OsHandle,
        bytes: usize,
    ) -> Result<Self> {
        use CUexternalMemoryHandleType as T;
        let opaque = match cfg!(windows) {
            true => T::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32,
            false => T::CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD,
        };
        let (type_, flags) = match kind {
            ExternalMemoryKind::Opaque => (opaque, 0),
            ExternalMemoryKind::OpaqueDedicated => (opaque, sys::CUDA_EXTERNAL_MEMORY_DEDICATED),
            #[cfg(windows)]
            ExternalMemoryKind::D3d12Heap => (T::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP, 0),
            #[cfg(windows)]
            ExternalMemoryKind::D3d12Resource => (
                T::CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE,
                sys::CUDA_EXTERNAL_MEMORY_DEDICATED,
            ),
        };
        let mut descriptor = sys::CUDA_EXTERNAL_MEMORY_HANDLE_DESC {
            type_,
            flags,
            size: bytes as u64,
            ..Default::default()
        };
        describe!(descriptor, handle);
        // SAFETY: the caller promises the handle and its size.
        let raw = unsafe { get!(context.enter()?, cuImportExternalMemory(&descriptor))? };
        imported(handle);
        let handle = Arc::new(Handle::new(context, raw, release!(cuDestroyExternalMemory)));
        Ok(Self { handle, bytes })
    }

    accessors!(CUexternalMemory);

    /// Gives `len` elements, starting `offset` bytes in, an address in the context.
    #[doc(alias = "cuExternalMemoryGetMappedBuffer")]
    pub fn map<T: Pod>(&self, offset: usize, len: usize) -> Result<ExternalBuffer<T>> {
        let bytes = size_of_array::<T>(len)?;
        if offset.checked_add(bytes).is_none_or(|end| end > self.bytes) {
            bail!(
                OutOfRange,
                "{bytes} bytes from {offset} on do not fit in {}",
                self.bytes
            );
        }
        if !offset.is_multiple_of(align_of::<T>()) {
            bail!(
                InvalidArgument,
                "offset {offset} is not aligned to {} bytes",
                align_of::<T>()
            );
        }
        let descriptor = sys::CUDA_EXTERNAL_MEMORY_BUFFER_DESC {
            offset: offset as u64,
            size: bytes as u64,
            ..Default::default()
        };
        // SAFETY: the range is inside the import, which `self` keeps alive.
        let elements = DeviceMemory::allocate(self.context(), len, |api, _| unsafe {
            get!(
                api,
                cuExternalMemoryGetMappedBuffer(self.as_raw(), &descriptor)
            )
        })?;
        Ok(ExternalBuffer {
            elements,
            _import: self.clone(),
        })
    }
}

/// Part of an [`ExternalMemory`], which it keeps alive. It dereferences to [`DeviceMemory`].
#[derive(Debug)]
pub struct ExternalBuffer<T> {
    elements: DeviceMemory<T>,
    _import: ExternalMemory,
}

impl<T: Pod> ExternalBuffer<T> {
    /// Copies `data` to the elements from `start` on.
    pub fn write(&mut self, start: usize, data: &[T]) -> Result<()> {
        self.elements.write(start, data)
    }
}

impl<T> Deref for ExternalBuffer<T> {
    type Target = DeviceMemory<T>;

    fn deref(&self) -> &DeviceMemory<T> {
        &self.elements
    }
}

/// What exported an [`ExternalSemaphore`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum ExternalSemaphoreKind {
    /// Vulkan, from a semaphore that is signalled or not. Values mean nothing to it.
    Binary,
    /// Vulkan, from a semaphore that counts. It needs driver 11.2.
    Timeline,
    /// Direct3D 12, from an `ID3D12Fence`.
    #[cfg(windows)]
    D3d12Fence,
}

/// Another API's semaphore, which orders its queues and CUDA's streams.
#[doc(alias = "CUexternalSemaphore")]
#[derive(Debug)]
pub struct ExternalSemaphore {
    handle: Handle<CUexternalSemaphore>,
}

impl ExternalSemaphore {
    /// Imports the semaphore behind an `OwnedFd` or, on Windows, an `OwnedHandle`.
    ///
    /// # Safety
    /// `handle` was exported as `kind` says, on the context's GPU.
    #[doc(alias = "cuImportExternalSemaphore")]
    pub unsafe fn import(
        context: &Context,
        kind: ExternalSemaphoreKind,
        handle: OsHandle,
    ) -> Result<Self> {
        use CUexternalSemaphoreHandleType as T;
        use ExternalSemaphoreKind as K;
        let type_ = match (kind, cfg!(windows)) {
            (K::Binary, false) => T::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD,
            (K::Binary, true) => T::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32,
            (K::Timeline, false) => T::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD,
            (K::Timeline, true) => T::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32,
            #[cfg(windows)]
            (K::D3d12Fence, _) => T::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE,
        };
        let mut descriptor = sys::CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC {
            type_,
            ..Default::default()
        };
        describe!(descriptor, handle);
        // SAFETY: the caller promises the handle.
        let raw = unsafe { get!(context.enter()?, cuImportExternalSemaphore(&descriptor))? };
        imported(handle);
        let handle = Handle::new(context, raw, release!(cuDestroyExternalSemaphore));
        Ok(Self { handle })
    }

    accessors!(CUexternalSemaphore);

    /// Queues on `stream` the setting of the semaphore to `value`.
    ///
    /// # Safety
    /// `self` lives until that has run, and the exporter's rules for signalling are kept.
    #[doc(alias = "cuSignalExternalSemaphoresAsync")]
    pub unsafe fn signal(&self, stream: &Stream, value: u64) -> Result<()> {
        self.context().expect(stream.context(), "stream")?;
        let mut params = sys::CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS::default();
        params.params.fence.value = value;
        let api = self.context().enter()?;
        // SAFETY: both lists have one entry, and the caller promises the rest.
        unsafe {
            call!(
                api,
                cuSignalExternalSemaphoresAsync(&self.as_raw(), &params, 1, stream.as_raw())
            )
        }
    }

    /// Makes later work on `stream` wait until the semaphore reaches `value`.
    ///
    /// # Safety
    /// `self` lives until the wait is over. A binary semaphore's signal is queued already.
    #[doc(alias = "cuWaitExternalSemaphoresAsync")]
    pub unsafe fn wait(&self, stream: &Stream, value: u64) -> Result<()> {
        self.context().expect(stream.context(), "stream")?;
        let mut params = sys::CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS::default();
        params.params.fence.value = value;
        let api = self.context().enter()?;
        // SAFETY: both lists have one entry, and the caller promises the rest.
        unsafe {
            call!(
                api,
                cuWaitExternalSemaphoresAsync(&self.as_raw(), &params, 1, stream.as_raw())
            )
        }
    }
}
