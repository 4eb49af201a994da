//! Agents and their instruction sets.

use std::hash::{Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use kernarg_hal::{PciAddress, Result, bail, error};

use super::status::{call, if_known, list, query, text};
use super::sys::{
    hsa_agent_info_t as Info, hsa_agent_t, hsa_amd_agent_info_t as AmdInfo,
    hsa_amd_agent_memory_properties_t, hsa_amd_memory_pool_t, hsa_amd_profiling_dispatch_time_t,
    hsa_device_type_t, hsa_extension_t, hsa_isa_info_t, hsa_isa_t, hsa_profile_t, hsa_region_t,
};
use super::{Grain, MemoryPool, Region, Runtime, Segment, Signal};

/// A CPU or a GPU. It is cheap to clone.
#[doc(alias = "hsa_agent_t")]
#[derive(Clone, Debug)]
pub struct Agent {
    raw: hsa_agent_t,
    kind: AgentKind,
    runtime: Runtime,
}

/// The class of hardware behind an [`Agent`].
#[doc(alias = "hsa_device_type_t")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum AgentKind {
    /// One node of host cores, which owns that node's memory.
    Cpu,
    /// A GPU.
    Gpu,
    /// Anything else, such as an AI engine.
    Other,
}

/// Defines methods that each return one `u32` attribute.
macro_rules! numbers {
    ($($(#[$doc:meta])* $method:ident = $attribute:expr;)*) => {$(
        $(#[$doc])*
        pub fn $method(&self) -> Result<u32> {
            // SAFETY: the attribute is a `u32`.
            unsafe { self.info($attribute) }
        }
    )*};
}

impl Agent {
    /// Wraps an agent. Agents belong to the runtime, so there is nothing to own.
    ///
    /// # Safety
    /// `raw` is an agent of the running runtime.
    pub unsafe fn from_raw(runtime: &Runtime, raw: hsa_agent_t) -> Result<Self> {
        let attribute = Info::HSA_AGENT_INFO_DEVICE;
        // SAFETY: the caller's promise, and the attribute is of this type.
        let kind = match unsafe { query!(runtime.api(), hsa_agent_get_info(raw, attribute)) }? {
            hsa_device_type_t::HSA_DEVICE_TYPE_CPU => AgentKind::Cpu,
            hsa_device_type_t::HSA_DEVICE_TYPE_GPU => AgentKind::Gpu,
            _ => AgentKind::Other,
        };
        let runtime = runtime.clone();
        Ok(Self { raw, kind, runtime })
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_agent_t {
        self.raw
    }

    /// The runtime.
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// Whether this is a CPU or a GPU.
    pub fn kind(&self) -> AgentKind {
        self.kind
    }

    /// # Safety
    /// The attribute is a `T`, or text that fits in one.
    unsafe fn info<T>(&self, attribute: impl Into<Info>) -> Result<T> {
        // SAFETY: the agent is live, and the caller vouches for the type.
        unsafe {
            query!(
                self.runtime.api(),
                hsa_agent_get_info(self.raw, attribute.into())
            )
        }
    }

    /// As [`Self::info`], for an attribute that older runtimes refuse.
    unsafe fn newer_info<T>(&self, attribute: AmdInfo) -> Result<Option<T>> {
        // SAFETY: the caller's promise.
        if_known(unsafe { self.info(attribute) })
    }

    /// The name, which for a GPU is its processor: `gfx90a`.
    pub fn name(&self) -> Result<String> {
        // SAFETY: the attribute is 64 characters.
        Ok(text(&unsafe {
            self.info::<[u8; 64]>(Info::HSA_AGENT_INFO_NAME)
        }?))
    }

    /// The name on the box. It is empty if the driver does not know the card.
    pub fn product_name(&self) -> Result<String> {
        let attribute = AmdInfo::HSA_AMD_AGENT_INFO_PRODUCT_NAME;
        // SAFETY: the attribute is 64 characters.
        Ok(text(&unsafe { self.info::<[u8; 64]>(attribute) }?))
    }

    /// Who makes it.
    pub fn vendor_name(&self) -> Result<String> {
        // SAFETY: the attribute is 64 characters.
        Ok(text(&unsafe {
            self.info::<[u8; 64]>(Info::HSA_AGENT_INFO_VENDOR_NAME)
        }?))
    }

    /// `GPU-` and 16 hexadecimal digits, for a card that has a serial number.
    pub fn uuid(&self) -> Result<Option<String>> {
        // SAFETY: the attribute is at most 21 characters.
        let uuid = unsafe { self.newer_info::<[u8; 64]>(AmdInfo::HSA_AMD_AGENT_INFO_UUID) }?;
        Ok(uuid
            .map(|uuid| text(&uuid))
            .filter(|uuid| !uuid.ends_with("XX")))
    }

    /// Where a GPU sits on the PCI bus.
    pub fn pci_address(&self) -> Result<PciAddress> {
        // SAFETY: both attributes are `u32`s.
        let (domain, id): (u32, u32) = unsafe {
            (
                self.info(AmdInfo::HSA_AMD_AGENT_INFO_DOMAIN)?,
                self.info(AmdInfo::HSA_AMD_AGENT_INFO_BDFID)?,
            )
        };
        let (bus, device, function) = ((id >> 8) as u8, id as u8 >> 3, id as u8 & 7);
        Ok(kernarg_hal::pci_address(domain, bus, device, function))
    }

    numbers! {
        /// The compute units, or a CPU's cores.
        compute_units = AmdInfo::HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT;
        /// The work-items in a wavefront.
        wavefront_size = Info::HSA_AGENT_INFO_WAVEFRONT_SIZE;
        /// The most work-items in a work-group.
        max_workgroup_size = Info::HSA_AGENT_INFO_WORKGROUP_MAX_SIZE;
        /// The most queues that can exist at once. Fewer can run at once.
        max_queues = Info::HSA_AGENT_INFO_QUEUES_MAX;
    }

    /// Whether this GPU is part of the processor, and shares its memory. ROCr tells from ROCm 6.1 on.
    pub fn is_integrated(&self) -> Result<bool> {
        // SAFETY: the attribute is eight bytes of flags.
        let flags =
            unsafe { self.newer_info::<[u8; 8]>(AmdInfo::HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES) }?;
        // The constant is the number of the bit.
        let bit = hsa_amd_agent_memory_properties_t::HSA_AMD_MEMORY_PROPERTY_AGENT_IS_APU.0;
        Ok(flags.is_some_and(|flags| flags[0] >> bit & 1 == 1))
    }

    /// Whether this GPU's atomics reach the host's memory. Not every PCIe link carries them.
    pub(crate) fn has_host_atomics(&self) -> Result<bool> {
        self.nearest_cpu()?
            .memory_pool(Grain::Fine)?
            .has_atomics_from(self)
    }

    /// The most waves that can run at once.
    pub(crate) fn max_waves(&self) -> Result<u32> {
        // SAFETY: the attribute is a `u32`.
        let per_unit: u32 = unsafe { self.info(AmdInfo::HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU) }?;
        Ok(per_unit.saturating_mul(self.compute_units()?))
    }

    /// The most work-items along each axis of a work-group.
    pub fn max_workgroup_dimensions(&self) -> Result<[u16; 3]> {
        // SAFETY: the attribute is of this type.
        unsafe { self.info(Info::HSA_AGENT_INFO_WORKGROUP_MAX_DIM) }
    }

    /// The fewest and the most packets that a queue can hold.
    pub fn queue_sizes(&self) -> Result<RangeInclusive<u32>> {
        // SAFETY: both attributes are `u32`s.
        let size = |attribute| unsafe { self.info::<u32>(attribute) };
        Ok(size(Info::HSA_AGENT_INFO_QUEUE_MIN_SIZE)?..=size(Info::HSA_AGENT_INFO_QUEUE_MAX_SIZE)?)
    }

    /// The bytes of a GPU's memory that are still to be had, if the runtime tells.
    pub fn available_memory(&self) -> Result<Option<u64>> {
        // SAFETY: the attribute is a `u64`.
        unsafe { self.newer_info(AmdInfo::HSA_AMD_AGENT_INFO_MEMORY_AVAIL) }
    }

    /// The bytes of group memory that one work-group may use.
    pub fn group_memory(&self) -> Result<usize> {
        let pools = self.memory_pools()?;
        let mut infos = pools.iter().map(MemoryPool::info);
        let group = infos.find(|info| info.segment == Segment::Group);
        Ok(group.map_or(0, |info| info.size))
    }

    pub(super) fn profile(&self) -> Result<hsa_profile_t> {
        // SAFETY: the attribute is of this type.
        unsafe { self.info(Info::HSA_AGENT_INFO_PROFILE) }
    }

    /// Whether HSAIL can be finalized for this agent, which no current ROCr can do.
    ///
    /// It reads the agent's extension mask: the functions that are meant to tell always say yes.
    pub fn has_finalizer(&self) -> Result<bool> {
        // SAFETY: the attribute is of this type.
        let mask: [u8; 128] = unsafe { self.info(Info::HSA_AGENT_INFO_EXTENSIONS) }?;
        let bit = hsa_extension_t::HSA_EXTENSION_FINALIZER.0 as usize;
        Ok(mask[bit / 8] >> (bit % 8) & 1 == 1)
    }

    /// The instruction sets that it runs, best first. A CPU lists none.
    #[doc(alias = "hsa_agent_iterate_isas")]
    pub fn isas(&self) -> Result<Vec<Isa>> {
        if self.kind != AgentKind::Gpu {
            return Ok(Vec::new());
        }
        let api = self.runtime.api();
        let describe = |raw| {
            let length = hsa_isa_info_t::HSA_ISA_INFO_NAME_LENGTH;
            // SAFETY: the runtime has just listed `raw`, and the attribute is a `u32`.
            let length: u32 = unsafe { query!(api, hsa_isa_get_info_alt(raw, length)) }?;
            let mut name = vec![0u8; length as usize + 1];
            let attribute = hsa_isa_info_t::HSA_ISA_INFO_NAME;
            // SAFETY: there is room for the name and a NUL.
            unsafe {
                call!(
                    api,
                    hsa_isa_get_info_alt(raw, attribute, name.as_mut_ptr().cast())
                )
            }?;
            let name = text(&name);
            Ok(Isa { raw, name })
        };
        // SAFETY: the agent is live.
        let isas = unsafe { list!(api, hsa_agent_iterate_isas(self.raw) -> hsa_isa_t) }?;
        isas.into_iter().map(describe).collect()
    }

    /// The instruction set to compile for.
    pub fn isa(&self) -> Result<Isa> {
        let first = self.isas()?.into_iter().next();
        first.ok_or_else(|| {
            error!(
                InvalidArgument,
                "this agent is not a GPU, so it runs no code"
            )
        })
    }

    /// The memory that this agent owns.
    #[doc(alias = "hsa_amd_agent_iterate_memory_pools")]
    pub fn memory_pools(&self) -> Result<Vec<MemoryPool>> {
        let api = self.runtime.api();
        // SAFETY: the agent is live.
        unsafe {
            list!(api, hsa_amd_agent_iterate_memory_pools(self.raw) -> hsa_amd_memory_pool_t)
        }?
        .into_iter()
        // SAFETY: the runtime has just listed it for this agent.
        .map(|raw| unsafe { MemoryPool::from_raw(self, raw) })
        .collect()
    }

    /// This agent's pool of that grain. One that is not meant for kernargs is preferred, since
    /// GPUs do not cache those.
    pub fn memory_pool(&self, grain: Grain) -> Result<MemoryPool> {
        let pools = self.memory_pools()?.into_iter();
        pools
            .filter(|pool| pool.info().allocatable && pool.info().grain == Some(grain))
            .min_by_key(|pool| pool.info().kernarg)
            .ok_or_else(|| {
                error!(
                    Unsupported,
                    "this agent has no {grain:?}-grained memory pool"
                )
            })
    }

    /// The pool for this agent's kernel arguments, which a CPU owns.
    pub fn kernarg_pool(&self) -> Result<MemoryPool> {
        let pools = self.nearest_cpu()?.memory_pools()?;
        (pools.into_iter().find(|pool| pool.info().kernarg))
            .ok_or_else(|| error!(Unsupported, "the host has no kernarg memory pool"))
    }

    /// The CPU whose memory is closest, or the first that has any if the runtime does not tell.
    pub fn nearest_cpu(&self) -> Result<Agent> {
        // SAFETY: the attribute is an agent.
        let nearest: Option<hsa_agent_t> =
            unsafe { self.newer_info(AmdInfo::HSA_AMD_AGENT_INFO_NEAREST_CPU) }?;
        let mut agents = self.runtime.agents()?;
        agents.sort_by_key(|agent| Some(agent.raw) != nearest);
        for agent in agents {
            if agent.kind == AgentKind::Cpu && !agent.memory_pools()?.is_empty() {
                return Ok(agent);
            }
        }
        bail!(NoDevice, "ROCr lists no CPU that has memory")
    }

    /// The memory that this agent can use, as the core specification describes it.
    #[doc(alias = "hsa_agent_iterate_regions")]
    pub fn regions(&self) -> Result<Vec<Region>> {
        // SAFETY: the agent is live.
        unsafe { list!(self.runtime.api(), hsa_agent_iterate_regions(self.raw) -> hsa_region_t) }?
            .into_iter()
            // SAFETY: the runtime has just listed it for this agent.
            .map(|raw| unsafe { Region::from_raw(self, raw) })
            .collect()
    }

    /// When the packet that last completed `signal` began and ended, on the clock of
    /// [`Runtime::timestamp`]. The times mean something only if the packet went through a
    /// [profiling](super::QueueOptions::profiling) queue of this agent.
    #[doc(alias = "hsa_amd_profiling_get_dispatch_time")]
    pub fn dispatch_time(&self, signal: &Signal) -> Result<Range<Duration>> {
        // SAFETY: the agent and the signal are live, and the result is of this type.
        let time: hsa_amd_profiling_dispatch_time_t = unsafe {
            query!(
                self.runtime.api(),
                hsa_amd_profiling_get_dispatch_time(self.raw, signal.as_raw())
            )
        }?;
        Ok(self.runtime.duration(time.start)..self.runtime.duration(time.end))
    }
}

impl PartialEq for Agent {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Agent {}

impl Hash for Agent {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.raw.hash(state);
    }
}

/// An instruction set.
#[doc(alias = "hsa_isa_t")]
#[derive(Clone, Debug)]
pub struct Isa {
    raw: hsa_isa_t,
    name: String,
}

impl Isa {
    /// The handle.
    pub fn as_raw(&self) -> hsa_isa_t {
        self.raw
    }

    /// The full name: `amdgcn-amd-amdhsa--gfx90a:xnack-`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The target ID, which compilers take: `gfx90a:xnack-`.
    pub fn target(&self) -> &str {
        (self.name.split_once("--")).map_or(&self.name, |(_, target)| target)
    }
}
