//! Device, pinned and shared memory.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use kernarg_hal::backend::{Address, MemoryKind};
use kernarg_hal::sync::{Lazy, lock};
use kernarg_hal::{Result, backend, error, fork};

use super::device::{Model, Shared};
use crate as cl;
use crate::sys::*;

/// The most sub-buffers kept for one allocation. Further ranges are passed as pointers.
const WINDOWS: usize = 512;

pub(super) struct Memory {
    storage: Storage,
    address: Option<Address>,
    host: Option<NonNull<u8>>,
    device: Arc<Shared>,
}

// SAFETY: `host` is an address that only `unsafe` code follows.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

enum Storage {
    /// It is among the device's [`Allocations`] too.
    Svm(Arc<Allocation>),
    /// Shared virtual memory that someone else frees.
    Borrowed,
    /// Mapped for as long as it lives, if there is a host pointer.
    Buffer(cl::Buffer),
}

/// A device's shared virtual memory by its address, for the calls that take only buffers.
#[derive(Default)]
pub(super) struct Allocations(Mutex<HashMap<u64, Arc<Allocation>>>);

type Windows = HashMap<(usize, usize), cl::Buffer>;

pub(super) struct Allocation {
    /// Sub-buffers of `alias`, by offset and length. Memory that the host maps gets none.
    windows: Option<Mutex<Windows>>,
    alias: Lazy<cl::Buffer>,
    svm: cl::Svm,
}

impl Allocations {
    pub(super) fn find(&self, base: u64) -> Option<Arc<Allocation>> {
        lock(&self.0).get(&base).cloned()
    }
}

impl Allocation {
    /// The buffer whose storage this is.
    pub(super) fn alias(&self) -> Result<&cl::Buffer> {
        self.alias.get_or_try(|| self.svm.as_buffer())
    }

    /// A `cl_mem` for `bytes` from `offset` on, which lives as long as this does, if one can be had.
    pub(super) fn window(&self, offset: usize, bytes: usize) -> Option<cl_mem> {
        let mut windows = lock(self.windows.as_ref()?);
        let has_room = windows.len() < WINDOWS;
        match windows.entry((offset, bytes)) {
            Entry::Occupied(known) => Some(known.get().as_raw()),
            Entry::Vacant(new) if has_room => {
                let window = self
                    .alias()
                    .and_then(|alias| alias.sub_buffer(offset, bytes));
                Some(new.insert(window.ok()?).as_raw())
            }
            Entry::Vacant(_) => None,
        }
    }
}

impl Memory {
    pub(super) fn allocate(device: &Arc<Shared>, kind: MemoryKind, bytes: usize) -> Result<Self> {
        let context = &device.context;
        // SAFETY: there is no host memory, and the portable layer knows that none is initialised.
        let buffer = |flags| unsafe { cl::Buffer::new(context, flags, bytes, null_mut()) };
        // SAFETY: as above.
        let svm = |flags| unsafe { cl::Svm::new(context, CL_MEM_READ_WRITE | flags, bytes) };
        match (kind, device.model) {
            (MemoryKind::Device, Model::Buffers) => {
                let buffer = buffer(CL_MEM_READ_WRITE)?;
                let base = buffer.as_raw() as u64;
                Self::from_buffer(device, buffer, base).committed()
            }
            (MemoryKind::Shared, Model::Buffers) => Err(error!(
                Unsupported,
                "this OpenCL device has no shared virtual memory"
            )),
            (MemoryKind::Pinned, Model::Buffers | Model::CoarseSvm) => {
                Self::mapped(device, buffer(CL_MEM_ALLOC_HOST_PTR)?)
            }
            (MemoryKind::Pinned | MemoryKind::Shared, Model::FineSvm) => Ok(Self::from_svm(
                device,
                svm(CL_MEM_SVM_FINE_GRAIN_BUFFER)?,
                true,
            )),
            (MemoryKind::Device | MemoryKind::Shared, _) => {
                let host = kind == MemoryKind::Shared;
                Self::from_svm(device, svm(CL_MEM_READ_WRITE)?, host).committed()
            }
        }
    }

    /// Memory that kernels find at `base`.
    fn new(device: &Arc<Shared>, storage: Storage, base: u64) -> Self {
        let address = Some(Address { base, offset: 0 });
        Self {
            storage,
            address,
            host: None,
            device: device.clone(),
        }
    }

    pub(super) fn from_buffer(device: &Arc<Shared>, buffer: cl::Buffer, base: u64) -> Self {
        Self::new(device, Storage::Buffer(buffer), base)
    }

    pub(super) fn borrowed(device: &Arc<Shared>, base: u64) -> Self {
        Self::new(device, Storage::Borrowed, base)
    }

    pub(super) fn from_svm(device: &Arc<Shared>, svm: cl::Svm, host: bool) -> Self {
        let pointer = svm.as_raw();
        let base = pointer.as_ptr() as u64;
        let allocation = Arc::new(Allocation {
            windows: (!host).then(Mutex::default),
            alias: Lazy::new(),
            svm,
        });
        lock(&device.allocations.0).insert(base, allocation.clone());
        let mut memory = Self::new(device, Storage::Svm(allocation), base);
        memory.host = host.then_some(pointer);
        memory
    }

    /// A buffer that starts where this memory does, if there can be one.
    pub(super) fn as_buffer(&self) -> Option<Result<&cl::Buffer>> {
        match &self.storage {
            Storage::Svm(allocation) => Some(allocation.alias()),
            Storage::Buffer(buffer) => Some(Ok(buffer)),
            Storage::Borrowed => None,
        }
    }

    /// A buffer of the caller's own over this memory, if that is shared virtual memory of ours.
    pub(super) fn new_alias(&self) -> Option<Result<cl::Buffer>> {
        match &self.storage {
            Storage::Svm(allocation) => Some(allocation.svm.as_buffer()),
            Storage::Buffer(_) | Storage::Borrowed => None,
        }
    }

    /// OpenCL's way to pin memory. Kernels cannot use a buffer while it is mapped.
    fn mapped(device: &Arc<Shared>, buffer: cl::Buffer) -> Result<Self> {
        let (queue, flags) = (device.service()?, CL_MAP_READ | CL_MAP_WRITE);
        // SAFETY: the range is the whole buffer, which is unmapped before it is dropped.
        let host = NonNull::new(unsafe { queue.map(buffer.at(0), buffer.size(), flags)? });
        let storage = Storage::Buffer(buffer);
        let memory = Self {
            storage,
            address: None,
            host,
            device: device.clone(),
        };
        queue.finish().map(|()| memory)
    }

    /// A GPU's driver finds room only at first use, which is too late for the pool to make any.
    fn committed(self) -> Result<Self> {
        let Some(address) = self.address.filter(|_| self.device.discrete) else {
            return Ok(self);
        };
        let device = self.device.clone();
        // SAFETY: the memory has at least one byte.
        unsafe { device.service()?.zero(self, device.locate(address), 1) }
    }
}

impl backend::Memory for Memory {
    fn address(&self) -> Option<Address> {
        self.address
    }

    fn host(&self) -> Option<NonNull<u8>> {
        self.host
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        self.device.frees.fetch_add(1, Ordering::AcqRel);
        match (&self.storage, self.host) {
            _ if fork::happened() => {}
            (Storage::Svm(allocation), _) => {
                let base = allocation.svm.as_raw().as_ptr() as u64;
                lock(&self.device.allocations.0).remove(&base);
            }
            (Storage::Buffer(buffer), Some(host)) => {
                let _ = self.device.service().and_then(|queue| {
                    // SAFETY: `mapped` made this mapping, and nothing uses it any more.
                    unsafe { queue.unmap(buffer.at(0), host.as_ptr())? };
                    queue.finish()
                });
            }
            _ => {}
        }
    }
}
