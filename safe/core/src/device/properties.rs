//! What a device is and what it can do.

use kernarg_hal::backend::{self, Pageable, Target, Tuning};
use kernarg_hal::{DeviceKind, PciAddress};

use super::Runtime;

/// A device's identity, capabilities and limits. Sizes are in bytes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Properties {
    /// The product's name.
    pub name: String,
    /// Who makes it.
    pub vendor: String,
    /// The runtime through which it is reached.
    pub runtime: Runtime,
    /// The class of hardware.
    pub kind: DeviceKind,
    /// Whether it is a GPU that shares the host's memory, being part of the processor.
    pub integrated: bool,
    /// What code is built for: `sm_90`, `gfx90a:xnack-`, or an OpenCL device's version text.
    pub architecture: String,
    /// The driver's version, as it spells it.
    pub driver_version: String,
    /// The card's UUID, if the runtime tells it.
    pub uuid: Option<[u8; 16]>,
    /// The card's PCI address, if the runtime tells it.
    pub pci_address: Option<PciAddress>,
    /// Multiprocessors, compute units or cores.
    pub compute_units: usize,
    /// The items in a warp or wavefront, or 1 where there is no such thing.
    pub subgroup_size: usize,
    /// All of the device's memory.
    pub memory: u64,
    /// The largest single buffer.
    pub max_buffer: u64,
    /// The shared (OpenCL: local) memory that one group may use.
    pub max_shared_memory: usize,
    /// The items in one group.
    pub max_group_items: usize,
    /// A group's size along each axis.
    pub max_group_size: [usize; 3],
    /// The groups along each axis in one launch of foreign code.
    pub max_groups: [u64; 3],
    /// Whether kernels can compute with `f64`.
    pub f64: bool,
    /// Whether kernels can make atomics on 64 bits.
    pub atomics_64: bool,
    /// Whether buffers have addresses, which structs and other buffers can hold. OpenCL without
    /// SVM has none.
    pub pointers: bool,
    /// Whether shared buffers can be made.
    pub shared_buffers: bool,
}

/// An adapter's [`backend::Description`], with the properties in the form that users see.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the adapter's struct has them")]
pub struct Description {
    pub properties: Properties,
    pub target: Target,
    pub pageable: Pageable,
    pub host_atomics: bool,
    pub max_items: u64,
    pub dlpack_type: i32,
    pub tuning: Tuning,
}

impl Description {
    pub(crate) fn new(runtime: Runtime, described: backend::Description) -> Self {
        let from = described.properties;
        Self {
            properties: Properties {
                runtime,
                name: from.name,
                vendor: from.vendor,
                kind: from.kind,
                architecture: from.architecture,
                driver_version: from.driver_version,
                uuid: from.uuid,
                pci_address: from.pci_address,
                compute_units: from.compute_units,
                subgroup_size: from.subgroup_size,
                memory: from.memory,
                max_buffer: from.max_buffer,
                max_shared_memory: from.max_shared_memory,
                max_group_items: from.max_group_items,
                max_group_size: from.max_group_size,
                max_groups: from.max_groups,
                integrated: from.integrated,
                f64: from.f64,
                atomics_64: from.atomics_64,
                pointers: from.pointers,
                shared_buffers: from.shared_buffers,
            },
            target: described.target,
            pageable: described.pageable,
            host_atomics: described.host_atomics,
            max_items: described.max_items,
            dlpack_type: described.dlpack_type,
            tuning: described.tuning,
        }
    }
}
