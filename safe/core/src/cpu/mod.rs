//! The `cpu` back end, which runs `#[kernel]`s on all cores.

mod host;
mod kernel;
mod queue;

use std::alloc::{self, Layout};
use std::ptr::NonNull;
use std::sync::Arc;

use kernarg_hal::backend::{
    self, Address, BuildModule, Description, Driver, Format, MemoryKind, Pageable, Properties,
    Target, Tuning,
};
use kernarg_hal::{Error, Result, error};
pub use kernel::HostKernel;
pub(crate) use kernel::Kernel;

use crate::{DeviceKind, QueueOptions};

/// The most items in a group, as on GPUs.
const MAX_GROUP_ITEMS: usize = 1024;

pub(crate) const DRIVER: Driver = Driver {
    adapters,
    passed_over: Vec::new,
    libraries: &[],
};

pub(crate) const BUILD: BuildModule = |_, _, _, _| Err(takes_no_code());

fn adapters() -> Result<Vec<Arc<dyn backend::Adapter>>> {
    let (identity, memory) = (host::identity(), host::memory());
    let properties = Properties {
        name: identity.name,
        vendor: identity.vendor,
        kind: DeviceKind::Cpu,
        architecture: std::env::consts::ARCH.to_owned(),
        driver_version: env!("CARGO_PKG_VERSION").to_owned(),
        uuid: None,
        pci_address: None,
        compute_units: crate::workers::cores(),
        subgroup_size: 1,
        memory,
        max_buffer: memory,
        max_shared_memory: 1 << 20,
        max_group_items: MAX_GROUP_ITEMS,
        max_group_size: [MAX_GROUP_ITEMS; 3],
        max_groups: [u64::MAX; 3],
        integrated: false,
        f64: true,
        atomics_64: true,
        pointers: true,
        shared_buffers: true,
    };
    Ok(vec![Arc::new(Adapter(Description {
        properties,
        target: Target::Host,
        pageable: Pageable::Fast,
        host_atomics: true,
        max_items: u64::MAX,
        dlpack_type: crate::dlpack::CPU,
        tuning: Tuning {
            min_group_items: 1,
            ..Tuning::GPU
        },
    }))])
}

struct Adapter(Description);

impl backend::Adapter for Adapter {
    fn description(&self) -> &Description {
        &self.0
    }

    fn open(&self) -> Result<Box<dyn backend::Device>> {
        Ok(Box::new(Device))
    }
}

struct Device;

fn takes_no_code() -> Error {
    error!(
        Unsupported,
        "the cpu device runs only `#[kernel]`s, and loads no other code"
    )
}

impl backend::Device for Device {
    fn queue(&self, _: QueueOptions) -> Result<Box<dyn backend::Queue>> {
        Ok(Box::new(queue::Queue::new()?))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn backend::Memory>> {
        let layout = Layout::from_size_align(bytes.max(1), 256).ok();
        let memory = layout.and_then(|layout| {
            // SAFETY: the size is not zero.
            let start = NonNull::new(unsafe { alloc::alloc(layout) })?;
            Some(Memory {
                start,
                layout,
                kind,
            })
        });
        match memory {
            Some(memory) => Ok(Box::new(memory)),
            None => Err(error!(
                OutOfMemory,
                "the host cannot allocate {bytes} bytes"
            )),
        }
    }

    fn free_memory(&self) -> Result<Option<u64>> {
        Ok(host::free_memory())
    }

    fn compiler(&self, _: Format) -> Result<String> {
        Err(takes_no_code())
    }
}

struct Memory {
    start: NonNull<u8>,
    layout: Layout,
    kind: MemoryKind,
}

// SAFETY: it owns its allocation, which only `unsafe` calls follow the pointer into.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

impl backend::Memory for Memory {
    fn address(&self) -> Option<Address> {
        let base = self.start.as_ptr().expose_provenance() as u64;
        Some(Address { base, offset: 0 })
    }

    fn host(&self) -> Option<NonNull<u8>> {
        (self.kind != MemoryKind::Device).then_some(self.start)
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: it was allocated with this layout, and outlives the commands that use it.
        unsafe { alloc::dealloc(self.start.as_ptr(), self.layout) };
    }
}
