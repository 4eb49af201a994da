//! Listing and opening GPUs.

use std::sync::Arc;

use kernarg_hal::backend::{
    BuildModule, Description, Format, MemoryKind, Pageable, Properties, QueueSettings, Target,
    downcast, own_device,
};
use kernarg_hal::sync::Lazy;
use kernarg_hal::{DeviceKind, QueueOptions, Result, backend, bail};
use kernarg_toolchain::{amdgpu, variables};

use super::context::Context;
use super::graph::Graph;
use super::memory::Memory;
use super::module::Module;
use super::queue::Queue;
use crate::{Agent, Compiler, Grain, MemoryPool};

/// It lives as long as the process, and so keeps the runtime running.
pub(super) struct Adapter(Arc<Gpu>);

/// What lasts from one opening of a device to the next.
pub(super) struct Gpu {
    pub(super) agent: Agent,
    pub(super) description: Description,
    /// The host's memory, for an integrated GPU to which the firmware has given little of it.
    pub(super) spare_pool: Option<MemoryPool>,
    compiler: Lazy<Compiler>,
}

impl Adapter {
    pub(super) fn new(agent: Agent) -> Result<Self> {
        let target = agent.isa()?.target().to_owned();
        let product = agent.product_name()?;
        let (major, minor) = agent.runtime().version()?;
        let extensions = agent.runtime().extension_version()?;
        let extensions =
            extensions.map(|(major, minor)| format!(", with AMD's extensions {major}.{minor}"));
        let (own, integrated) = (
            agent.memory_pool(Grain::Coarse)?.info().size,
            agent.is_integrated()?,
        );
        let spare_pool = integrated
            .then(|| agent.nearest_cpu()?.memory_pool(Grain::Coarse))
            .transpose()?;
        let spare_pool = spare_pool.filter(|pool| pool.info().size > own);
        let memory = spare_pool.as_ref().map_or(own, |pool| pool.info().size) as u64;
        // The digits as text are what HIP and AMD's OpenCL give as the UUID.
        let uuid = agent.uuid()?;
        let uuid = uuid.and_then(|uuid| uuid.strip_prefix("GPU-")?.as_bytes().try_into().ok());
        let properties = Properties {
            name: if product.is_empty() {
                agent.name()?
            } else {
                product
            },
            vendor: agent.vendor_name()?,
            kind: DeviceKind::Gpu,
            architecture: target.clone(),
            driver_version: format!("ROCr {major}.{minor}{}", extensions.unwrap_or_default()),
            uuid,
            pci_address: Some(agent.pci_address()?),
            compute_units: agent.compute_units()? as usize,
            subgroup_size: agent.wavefront_size()? as usize,
            memory,
            max_buffer: memory,
            max_shared_memory: agent.group_memory()?,
            max_group_items: agent.max_workgroup_size()? as usize,
            max_group_size: agent.max_workgroup_dimensions()?.map(usize::from),
            max_groups: [u32::MAX.into(); 3],
            integrated,
            f64: true,
            atomics_64: true,
            pointers: true,
            shared_buffers: true,
        };
        let description = Description {
            properties,
            target: Target::Amdgpu { id: target },
            pageable: Pageable::Never,
            host_atomics: agent.has_host_atomics()?,
            max_items: u32::MAX.into(),
            dlpack_type: 10, // kDLROCM
            tuning: backend::Tuning::GPU,
        };
        Ok(Self(Arc::new(Gpu {
            agent,
            description,
            spare_pool,
            compiler: Lazy::new(),
        })))
    }
}

impl backend::Adapter for Adapter {
    fn description(&self) -> &Description {
        &self.0.description
    }

    fn open(&self) -> Result<Box<dyn backend::Device>> {
        let context = Arc::new(Context::new(&self.0)?);
        Ok(Box::new(Device { context }))
    }
}

/// An open device.
pub struct Device {
    pub(super) context: Arc<Context>,
}

impl Device {
    fn source_compiler(&self) -> Result<&Compiler> {
        let gpu = &self.context.gpu;
        let target = &gpu.description.properties.architecture;
        gpu.compiler.get_or_try(|| {
            // Those of ROCm 6.3, which is the first that is known to load version 6.
            let takes_version_6 = gpu.agent.runtime().extension_version()? >= Some((1, 6));
            Ok(amdgpu::for_loader(Compiler::new(target)?, takes_version_6))
        })
    }
}

/// Compiles and links for a [`Device`].
pub const BUILD: BuildModule = |device, pieces, options, load_source| {
    let device: &Device = own_device(device)?;
    let context = &device.context;
    let build = || {
        Module::build(&context.gpu.agent, pieces, options, || {
            device.source_compiler()
        })
    };
    let module = context.guard(build)?;
    if pieces.iter().any(|piece| piece.format != Format::Amdgpu) {
        context.load_source.get_or_init(|| load_source);
    }
    Ok(Box::new(module))
};

impl backend::Device for Device {
    fn queue(&self, options: QueueOptions) -> Result<Box<dyn backend::Queue>> {
        let options = QueueSettings::of(options);
        let context = &self.context;
        let hardware = context.guard(|| context.hardware_queue(options.priority))?;
        Ok(Box::new(Queue::new(context, hardware, options.timing)))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Box<dyn backend::Memory>> {
        let context = &self.context;
        Ok(Box::new(
            context.guard(|| Memory::allocate(context, kind, bytes))?,
        ))
    }

    fn free_memory(&self) -> Result<Option<u64>> {
        let Gpu {
            agent, spare_pool, ..
        } = &*self.context.gpu;
        Ok(agent.available_memory()?.filter(|_| spare_pool.is_none()))
    }

    fn finish_foreign_work(&self) -> Result<()> {
        let context = &self.context;
        #[cfg(unix)]
        if let Some(card) = context.gpu.description.properties.pci_address {
            super::hip::synchronize(card)?;
        }
        context.guard(|| context.wait_for_hardware_queues())
    }

    fn enable_access(&self, memory: &dyn backend::Memory) -> Result<bool> {
        downcast::<Memory>(memory).map_or(Ok(false), |memory| memory.share(&self.context.gpu.agent))
    }

    fn compiler(&self, format: Format) -> Result<String> {
        match format {
            Format::OpenClC => Ok(self.source_compiler()?.name().to_owned()),
            // clang comes first for HIP, and `compiler_file` may be comgr's. So the key names it in full.
            Format::Hip => {
                let clang = Compiler::clang(&self.context.gpu.description.properties.architecture);
                let compiler = clang.or_else(|_| self.source_compiler().cloned())?;
                let values: Vec<_> = variables::AMD.iter().map(std::env::var_os).collect();
                Ok(format!("{} with {values:?}", compiler.name()))
            }
            Format::Amdgpu | Format::Native => Ok("ROCr".to_owned()),
            _ => bail!(
                Unsupported,
                "an HSA device takes only AMDGPU code objects, OpenCL C and HIP"
            ),
        }
    }

    fn compiler_variables(&self, format: Format) -> Option<&'static [&'static str]> {
        (format == Format::OpenClC).then_some(variables::AMD)
    }

    fn compiler_file(&self) -> Option<std::path::PathBuf> {
        Some(amdgpu::path(self.source_compiler().ok()?).into())
    }

    fn graph(&self, steps: &[backend::Step<'_>]) -> Result<Option<Box<dyn backend::Graph>>> {
        Ok(Graph::new(&self.context, steps)?.map(|graph| Box::new(graph) as _))
    }
}
