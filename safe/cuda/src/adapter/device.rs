//! Listing, describing and opening devices.

use std::sync::{Arc, Mutex, OnceLock};

use kernarg_hal::backend::{
    Build, BuildModule, Description, Format, MemoryKind, Pageable, Properties, QueueSettings, Step,
    Target, downcast, own_device,
};
use kernarg_hal::sync::lock;
use kernarg_hal::{DeviceKind, ErrorKind, Priority, QueueOptions, Result, backend, bail};
use kernarg_readers::Image;

use super::graph::Graph;
use super::memory::Memory;
use super::queue::Queue;
use crate::sys::CUdevice_attribute as Attribute;
use crate::{Context, Function, Ownership, Stream, WeakContext};

pub(super) fn adapters() -> Result<Vec<Arc<dyn backend::Adapter>>> {
    let devices = crate::Device::all()?;
    if devices.is_empty() {
        bail!(
            NoDevice,
            "the CUDA driver sees no GPU\n  Check nvidia-smi and CUDA_VISIBLE_DEVICES."
        );
    }
    devices
        .into_iter()
        .map(|device| Ok(Arc::new(Adapter::new(device)?) as _))
        .collect()
}

pub(super) struct Adapter {
    device: crate::Device,
    description: Description,
    /// Whether the host may touch managed memory while kernels run.
    managed: bool,
    max_pitch: usize,
}

impl Adapter {
    pub(super) fn new(device: crate::Device) -> Result<Self> {
        let get =
            |attribute| Ok::<_, kernarg_hal::Error>(device.attribute(attribute)?.unsigned_abs());
        let size = |attribute| get(attribute).map(|value| value as usize);
        let (capability, driver) = (device.compute_capability()?, crate::driver_version()?);
        let (sm, ptx) = (
            capability.major * 10 + capability.minor,
            crate::device::newest_ptx(driver),
        );
        let memory = device.total_memory()? as u64;
        let properties = Properties {
            name: device.name()?,
            vendor: "NVIDIA".into(),
            kind: DeviceKind::Gpu,
            architecture: format!("sm_{sm}"),
            driver_version: driver.to_string(),
            uuid: Some(device.uuid()?),
            pci_address: Some(kernarg_hal::pci_address(
                get(Attribute::CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID)?,
                get(Attribute::CU_DEVICE_ATTRIBUTE_PCI_BUS_ID)? as u8,
                get(Attribute::CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID)? as u8,
                0,
            )),
            compute_units: size(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
            subgroup_size: size(Attribute::CU_DEVICE_ATTRIBUTE_WARP_SIZE)?,
            memory,
            max_buffer: memory,
            max_shared_memory: size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?
                .max(size(
                    Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
                )?),
            max_group_items: size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
            max_group_size: [
                size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X)?,
                size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y)?,
                size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z)?,
            ],
            max_groups: [
                get(Attribute::CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X)?.into(),
                get(Attribute::CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y)?.into(),
                get(Attribute::CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z)?.into(),
            ],
            integrated: get(Attribute::CU_DEVICE_ATTRIBUTE_INTEGRATED)? != 0,
            f64: true,
            atomics_64: true,
            pointers: true,
            shared_buffers: true,
        };
        Ok(Self {
            device,
            managed: get(Attribute::CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS)? != 0,
            max_pitch: size(Attribute::CU_DEVICE_ATTRIBUTE_MAX_PITCH)?,
            description: Description {
                properties,
                target: Target::Nvidia {
                    sm,
                    ptx: (ptx.major, ptx.minor),
                },
                pageable: Pageable::Slow,
                host_atomics: true,
                max_items: u64::MAX,
                dlpack_type: 2, // kDLCUDA
                tuning: backend::Tuning::GPU,
            },
        })
    }

    pub(super) fn open_in(&self, context: Context) -> Device {
        Device {
            context,
            managed: self.managed,
            max_pitch: self.max_pitch,
            max_shared: self.description.properties.max_shared_memory,
            peers: Mutex::default(),
            fills: OnceLock::new(),
        }
    }
}

impl backend::Adapter for Adapter {
    fn description(&self) -> &Description {
        &self.description
    }

    fn open(&self) -> Result<Box<dyn backend::Device>> {
        Ok(Box::new(self.open_in(Context::primary(self.device)?)))
    }
}

/// An open device.
pub struct Device {
    pub(super) context: Context,
    managed: bool,
    pub(super) max_pitch: usize,
    pub(super) max_shared: usize,
    /// The contexts that were asked about, and whether this one reaches them.
    peers: Mutex<Vec<(WeakContext, bool)>>,
    /// The kernel of graphs' fills. A driver that cannot compile PTX has none.
    fills: OnceLock<Option<Function>>,
}

impl Device {
    fn connect(&self, peer: &Context) -> Result<bool> {
        if !self.context.device().can_access_peer(peer.device())? {
            return Ok(false);
        }
        match self.context.enable_peer_access(peer) {
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(false),
            result => result.map(|()| true),
        }
    }
}

/// Compiles and links for a [`Device`].
pub const BUILD: BuildModule = |device, pieces, options, _| {
    let device: &Device = own_device(device)?;
    let _relaxed = device.context.relax();
    Ok(Box::new(super::build::build(device, pieces, options)?))
};

impl backend::Device for Device {
    fn queue(&self, options: QueueOptions) -> Result<Box<dyn backend::Queue>> {
        let options = QueueSettings::of(options);
        // The driver clamps these. Its default is the lowest that it has.
        let priority = match options.priority {
            Priority::High => i32::MIN,
            _ => 0,
        };
        let stream = Stream::with_priority(&self.context, priority)?;
        Ok(Box::new(Queue::new(self, stream, options.timing)))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn backend::Memory>> {
        let (context, _relaxed) = (&self.context, self.context.relax());
        // SAFETY: these are never read as slices, and the portable layer writes before it reads.
        Ok(Box::new(unsafe {
            match kind {
                MemoryKind::Device => Memory::Device(crate::DeviceMemory::uninit(context, bytes)?),
                MemoryKind::Shared if self.managed => {
                    Memory::Managed(crate::ManagedMemory::uninit(context, bytes)?)
                }
                // Where any running kernel bars the host from all managed memory, pinned memory
                // stands in for it.
                MemoryKind::Shared | MemoryKind::Pinned => {
                    Memory::Pinned(crate::PinnedMemory::uninit(context, bytes)?)
                }
            }
        }))
    }

    fn image(&self, layout: &backend::ImageLayout) -> Result<Option<Box<dyn backend::Memory>>> {
        let _relaxed = self.context.relax();
        Ok(Some(Box::new(super::image::Image::new(
            &self.context,
            layout,
        )?)))
    }

    fn free_memory(&self) -> Result<Option<u64>> {
        Ok(Some(self.context.free_memory()? as u64))
    }

    fn finish_foreign_work(&self) -> Result<()> {
        self.context.synchronize()
    }

    unsafe fn order_foreign(&self, stream: isize, event: &dyn backend::Event) -> Result<bool> {
        let Some(event) = super::event_of(event) else {
            return Ok(false);
        };
        let raw = std::ptr::with_exposed_provenance_mut(stream.cast_unsigned());
        // SAFETY: the caller's promise. DLPack's 1 and 2 are the driver's names for the same streams.
        let stream = unsafe { Stream::from_raw(&self.context, raw, Ownership::Borrowed) };
        stream.wait(event).map(|()| true)
    }

    fn enable_access(&self, memory: &dyn backend::Memory) -> Result<bool> {
        let Some(peer) = downcast::<Memory>(memory).and_then(Memory::shareable_context) else {
            return Ok(false);
        };
        if *peer == self.context {
            return Ok(true);
        }
        let mut peers = lock(&self.peers);
        peers.retain(|(known, _)| known.is_alive());
        if let Some(&(_, reached)) = peers.iter().find(|(known, _)| known.is(peer)) {
            return Ok(reached);
        }
        let reached = self.connect(peer)?;
        peers.push((peer.downgrade(), reached));
        Ok(reached)
    }

    fn compiler(&self, format: Format) -> Result<String> {
        super::build::compiler(&self.context, format)
    }

    fn compiler_variables(&self, format: Format) -> Option<&'static [&'static str]> {
        matches!(format, Format::CudaC | Format::Hip)
            .then_some(kernarg_toolchain::variables::NVIDIA)
    }

    fn compiler_file(&self) -> Option<std::path::PathBuf> {
        Some(super::build::nvrtc(&self.context).ok()?.path().into())
    }

    fn load(&self, image: &Image, options: &Build<'_>) -> Result<Option<Box<dyn backend::Module>>> {
        if image.is_relocatable() {
            return Ok(None);
        }
        let _relaxed = self.context.relax();
        Ok(Some(Box::new(super::build::load(self, image, options)?)))
    }

    fn graph(&self, steps: &[Step<'_>]) -> Result<Option<Box<dyn backend::Graph>>> {
        let fills = || {
            self.fills
                .get_or_init(|| super::fills::load(&self.context).ok())
                .clone()
        };
        Ok(Graph::new(&self.context, steps, fills)?.map(|graph| Box::new(graph) as _))
    }
}
