//! Allocations.

use std::ptr::NonNull;

use kernarg_hal::backend;
use kernarg_hal::backend::{Address, Place};

use crate::sys::CUdeviceptr;
use crate::{Context, DeviceMemory, ManagedMemory, PinnedMemory};

pub(super) enum Memory {
    Device(DeviceMemory<u8>),
    Pinned(PinnedMemory<u8>),
    Managed(ManagedMemory<u8>),
    /// Another library's, which may be of a kind that peer access does not cover.
    Adopted(DeviceMemory<u8>),
}

impl Memory {
    /// The context whose peers can address this memory.
    pub(super) fn shareable_context(&self) -> Option<&Context> {
        match self {
            Self::Device(memory) => Some(memory.context()),
            Self::Pinned(memory) => Some(memory.context()),
            Self::Managed(memory) => Some(memory.context()),
            Self::Adopted(_) => None,
        }
    }

    fn pointer(&self) -> CUdeviceptr {
        match self {
            Self::Device(memory) | Self::Adopted(memory) => memory.as_raw(),
            Self::Pinned(memory) => memory.device_pointer(),
            Self::Managed(memory) => memory.as_raw(),
        }
    }
}

impl backend::Memory for Memory {
    fn address(&self) -> Option<Address> {
        Some(Address {
            base: self.pointer(),
            offset: 0,
        })
    }

    fn host(&self) -> Option<NonNull<u8>> {
        match self {
            Self::Pinned(_) | Self::Managed(_) => NonNull::new(self.pointer() as *mut u8),
            Self::Device(_) | Self::Adopted(_) => None,
        }
    }
}

/// Host and devices share one address space, so the driver tells by the pointer which it is.
#[inline]
pub(super) fn pointer(place: Place) -> CUdeviceptr {
    match place {
        Place::Device(address) => address.pointer(),
        Place::Pinned(pointer) | Place::Pageable(pointer) => pointer as CUdeviceptr,
    }
}
