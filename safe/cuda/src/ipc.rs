//! Sharing memory and events with another process on the same machine.

use bytemuck::{Pod, Zeroable};
use kernarg_hal::{Ownership, Result, bail};

use super::handle::release;
use super::memory::size_of_array;
use super::status::{call, get};
use super::sys::{CUipcEventHandle, CUipcMem_flags, CUipcMemHandle};
use super::{Context, DeviceMemory, Event};

/// Names [`DeviceMemory`] to another process. It is `Pod`, so any channel can carry its bytes.
#[doc(alias = "CUipcMemHandle")]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[repr(transparent)]
pub struct IpcMemoryHandle([u8; 64]);

/// Names an [`Event`] to another process. It is `Pod`, so any channel can carry its bytes.
#[doc(alias = "CUipcEventHandle")]
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[repr(transparent)]
pub struct IpcEventHandle([u8; 64]);

// SAFETY: it is an array of bytes, and nothing more.
unsafe impl Zeroable for IpcMemoryHandle {}
// SAFETY: it is an array of bytes, and nothing more.
unsafe impl Pod for IpcMemoryHandle {}
// SAFETY: it is an array of bytes, and nothing more.
unsafe impl Zeroable for IpcEventHandle {}
// SAFETY: it is an array of bytes, and nothing more.
unsafe impl Pod for IpcEventHandle {}

impl<T: Pod> DeviceMemory<T> {
    /// A handle by which another process can open this memory, which must be a whole allocation.
    #[doc(alias = "cuIpcGetMemHandle")]
    pub fn ipc_handle(&self) -> Result<IpcMemoryHandle> {
        if self.bytes() == 0 {
            bail!(InvalidArgument, "empty memory cannot be shared");
        }
        // SAFETY: `self` keeps the memory alive.
        let raw = unsafe { get!(self.context().enter()?, cuIpcGetMemHandle(self.as_raw()))? };
        Ok(IpcMemoryHandle(bytemuck::cast(raw.reserved)))
    }

    /// Opens the first `len` elements of another process's memory. Dropping the result closes it.
    ///
    /// # Safety
    /// `handle` is from [`ipc_handle`](Self::ipc_handle), and that memory outlives the result.
    #[doc(alias = "cuIpcOpenMemHandle", alias = "cuIpcCloseMemHandle")]
    pub unsafe fn open_ipc(context: &Context, handle: IpcMemoryHandle, len: usize) -> Result<Self> {
        let bytes = size_of_array::<T>(len)?;
        let api = context.enter()?;
        let handle = CUipcMemHandle {
            reserved: bytemuck::cast(handle.0),
        };
        let flags = CUipcMem_flags::CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS.0;
        // SAFETY: the caller promises the handle.
        let raw = unsafe {
            match api.has("cuIpcOpenMemHandle_v2") {
                true => get!(api, cuIpcOpenMemHandle_v2(handle, flags))?,
                false => get!(api, cuIpcOpenMemHandle(handle, flags))?,
            }
        };
        let memory = Self::wrap(
            context,
            raw,
            len,
            Ownership::Owned,
            release!(cuIpcCloseMemHandle),
        );
        let (mut base, mut size) = (0, 0);
        // SAFETY: the call only writes its results.
        unsafe { call!(api, cuMemGetAddressRange_v2(&mut base, &mut size, raw))? };
        let available = size - (raw - base) as usize;
        if bytes > available {
            bail!(
                OutOfRange,
                "the shared memory has {available} bytes, not {bytes}"
            );
        }
        Ok(memory)
    }
}

impl Event {
    /// A handle by which another process can open this event, which must have been made with
    /// [`EventFlags::INTERPROCESS`](super::EventFlags::INTERPROCESS).
    #[doc(alias = "cuIpcGetEventHandle")]
    pub fn ipc_handle(&self) -> Result<IpcEventHandle> {
        // SAFETY: `self` keeps the event alive.
        let raw = unsafe { get!(self.context().enter()?, cuIpcGetEventHandle(self.as_raw()))? };
        Ok(IpcEventHandle(bytemuck::cast(raw.reserved)))
    }

    /// Opens another process's event.
    ///
    /// # Safety
    /// `handle` is from [`ipc_handle`](Self::ipc_handle), and that event outlives all use of the
    /// result.
    #[doc(alias = "cuIpcOpenEventHandle")]
    pub unsafe fn open_ipc(context: &Context, handle: IpcEventHandle) -> Result<Self> {
        let handle = CUipcEventHandle {
            reserved: bytemuck::cast(handle.0),
        };
        // SAFETY: the caller promises the handle, and what it opens is ours to destroy.
        unsafe {
            let raw = get!(context.enter()?, cuIpcOpenEventHandle(handle))?;
            Ok(Self::from_raw(context, raw, Ownership::Owned))
        }
    }
}
