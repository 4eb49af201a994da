//! Where memory comes from: AMD's pools, and the core specification's regions.

use std::ffi::c_void;

use kernarg_hal::{Result, bail};

use super::memory::Source;
use super::status::{call, query};
use super::sys::{
    hsa_amd_agent_memory_pool_info_t, hsa_amd_memory_pool_access_t as RawAccess,
    hsa_amd_memory_pool_info_t as PoolInfo, hsa_amd_memory_pool_link_info_t, hsa_amd_memory_pool_t,
    hsa_region_info_t as RegionInfo, hsa_region_t,
};
use super::{Agent, Allocation};

/// The kinds of memory that a kernel addresses.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Segment {
    /// Shared by all work-items and, where allowed, by other agents.
    Global,
    /// Constant while a kernel runs.
    ReadOnly,
    /// A work-item's own.
    Private,
    /// A work-group's own.
    Group,
    /// Any other.
    Other,
}

/// When one agent sees what another wrote to global memory.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Grain {
    /// Even while a kernel runs, through atomics of system scope.
    Fine,
    /// Between packets only, after fences of system scope.
    Coarse,
}

/// Whether an agent can use a pool's memory.
#[doc(alias = "hsa_amd_memory_pool_access_t")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Access {
    /// It cannot.
    Never,
    /// After [`Allocation::allow_access`].
    OnRequest,
    /// From the start.
    Always,
}

/// What a [`MemoryPool`] or a [`Region`] is like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MemoryInfo {
    /// The segment that it belongs to.
    pub segment: Segment,
    /// The grain of global memory.
    pub grain: Option<Grain>,
    /// Whether it can hold kernel arguments.
    pub kernarg: bool,
    /// Whether the host can allocate from it.
    pub allocatable: bool,
    /// Its size in bytes.
    pub size: usize,
    /// The alignment of allocations, or 0 if there can be none.
    pub alignment: usize,
}

impl MemoryInfo {
    /// Pools and regions number their segments and flags alike.
    fn new(segment: u32, flags: u32, allocatable: u8, size: usize, alignment: usize) -> Self {
        const KERNARG: u32 = 1;
        const FINE: u32 = 2;
        const COARSE: u32 = 4;
        let segment = match segment {
            0 => Segment::Global,
            1 => Segment::ReadOnly,
            2 => Segment::Private,
            3 => Segment::Group,
            _ => Segment::Other,
        };
        let has = |flag| segment == Segment::Global && flags & flag != 0;
        Self {
            segment,
            grain: (has(FINE).then_some(Grain::Fine)).or(has(COARSE).then_some(Grain::Coarse)),
            kernarg: has(KERNARG),
            allocatable: allocatable != 0,
            size,
            alignment,
        }
    }

    /// The size to ask for: whole words, so that all of it can be filled.
    fn request(&self, bytes: usize) -> Result<usize> {
        if !self.allocatable {
            bail!(
                InvalidArgument,
                "the host cannot allocate from this {:?} memory",
                self.segment
            );
        }
        match bytes.checked_next_multiple_of(4) {
            Some(words) if isize::try_from(words).is_ok() => Ok(words),
            _ => bail!(OutOfMemory, "{bytes} bytes is more than any memory holds"),
        }
    }
}

/// Memory of one kind that one agent owns.
#[doc(alias = "hsa_amd_memory_pool_t")]
#[derive(Clone, Debug)]
pub struct MemoryPool {
    raw: hsa_amd_memory_pool_t,
    owner: Agent,
    info: MemoryInfo,
}

impl MemoryPool {
    /// Wraps a pool. Pools belong to the runtime, so there is nothing to own.
    ///
    /// # Safety
    /// `raw` is one of `owner`'s pools.
    pub unsafe fn from_raw(owner: &Agent, raw: hsa_amd_memory_pool_t) -> Result<Self> {
        macro_rules! get {
            ($attribute:ident) => {
                query!(
                    owner.runtime().api(),
                    hsa_amd_memory_pool_get_info(raw, PoolInfo::$attribute)
                )?
            };
        }
        // SAFETY: the caller's promise, and each attribute has its parameter's type.
        let info = unsafe {
            MemoryInfo::new(
                get!(HSA_AMD_MEMORY_POOL_INFO_SEGMENT),
                get!(HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS),
                get!(HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED),
                get!(HSA_AMD_MEMORY_POOL_INFO_SIZE),
                get!(HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT),
            )
        };
        let owner = owner.clone();
        Ok(Self { raw, owner, info })
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_amd_memory_pool_t {
        self.raw
    }

    /// The agent that owns it.
    pub fn owner(&self) -> &Agent {
        &self.owner
    }

    /// What it is like.
    pub fn info(&self) -> &MemoryInfo {
        &self.info
    }

    /// Whether `agent` can use this pool's memory.
    #[doc(alias = "hsa_amd_agent_memory_pool_get_info")]
    pub fn access(&self, agent: &Agent) -> Result<Access> {
        let attribute = hsa_amd_agent_memory_pool_info_t::HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS;
        // SAFETY: the agent and the pool are live, and the attribute is of this type.
        let access = unsafe {
            query!(
                agent.runtime().api(),
                hsa_amd_agent_memory_pool_get_info(agent.as_raw(), self.raw, attribute)
            )
        }?;
        Ok(match access {
            RawAccess::HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT => Access::Always,
            RawAccess::HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT => Access::OnRequest,
            _ => Access::Never,
        })
    }

    /// Whether each link from `agent` to this memory carries atomics.
    pub(super) fn has_atomics_from(&self, agent: &Agent) -> Result<bool> {
        use hsa_amd_agent_memory_pool_info_t as Info;

        let (api, agent) = (agent.runtime().api(), agent.as_raw());
        // SAFETY: the agent and the pool are live, the count is a `u32`, and there is room for that many
        // links, of which zeros are a valid value.
        let links = unsafe {
            let count = Info::HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS;
            let count: u32 = query!(
                api,
                hsa_amd_agent_memory_pool_get_info(agent, self.raw, count)
            )?;
            // ROCr writes one even where it counts none.
            let mut links =
                vec![std::mem::zeroed::<hsa_amd_memory_pool_link_info_t>(); count.max(1) as usize];
            let list = Info::HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO;
            call!(
                api,
                hsa_amd_agent_memory_pool_get_info(
                    agent,
                    self.raw,
                    list,
                    links.as_mut_ptr().cast()
                )
            )?;
            links.truncate(count as usize);
            links
        };
        Ok(links
            .iter()
            .all(|link| link.atomic_support_32bit && link.atomic_support_64bit))
    }

    /// Allocates zeroed memory, which at first only the pool's owner can use.
    #[doc(alias = "hsa_amd_memory_pool_allocate")]
    pub fn allocate(&self, bytes: usize) -> Result<Allocation> {
        // SAFETY: it is filled before anyone can read it.
        unsafe { self.allocate_uninit(bytes) }?.zeroed()
    }

    /// Allocates memory that holds whatever it held before.
    ///
    /// # Safety
    /// No byte is read before it is written.
    pub unsafe fn allocate_uninit(&self, bytes: usize) -> Result<Allocation> {
        let api = self.owner.runtime().api();
        let start: *mut c_void = match self.info.request(bytes)? {
            0 => std::ptr::null_mut(),
            // SAFETY: the pool is live, and the result is a pointer.
            size => unsafe { query!(api, hsa_amd_memory_pool_allocate(self.raw, size, 0)) }?,
        };
        Ok(Allocation::new(&self.owner, start, bytes, Source::Pool))
    }
}

/// Memory of one kind that an agent can use. A [`MemoryPool`] tells more, and controls access.
#[doc(alias = "hsa_region_t")]
#[derive(Clone, Debug)]
pub struct Region {
    raw: hsa_region_t,
    agent: Agent,
    info: MemoryInfo,
}

impl Region {
    /// Wraps a region. Regions belong to the runtime, so there is nothing to own.
    ///
    /// # Safety
    /// `raw` is one of the regions that `agent` lists.
    pub unsafe fn from_raw(agent: &Agent, raw: hsa_region_t) -> Result<Self> {
        macro_rules! get {
            ($attribute:ident) => {
                query!(
                    agent.runtime().api(),
                    hsa_region_get_info(raw, RegionInfo::$attribute)
                )?
            };
        }
        // SAFETY: the caller's promise, and each attribute has its parameter's type.
        let info = unsafe {
            MemoryInfo::new(
                get!(HSA_REGION_INFO_SEGMENT),
                get!(HSA_REGION_INFO_GLOBAL_FLAGS),
                get!(HSA_REGION_INFO_RUNTIME_ALLOC_ALLOWED),
                get!(HSA_REGION_INFO_SIZE),
                get!(HSA_REGION_INFO_RUNTIME_ALLOC_ALIGNMENT),
            )
        };
        let agent = agent.clone();
        Ok(Self { raw, agent, info })
    }

    /// The handle.
    pub fn as_raw(&self) -> hsa_region_t {
        self.raw
    }

    /// What it is like.
    pub fn info(&self) -> &MemoryInfo {
        &self.info
    }

    /// Allocates zeroed memory. Every GPU can use what comes from a region of the host's.
    #[doc(alias = "hsa_memory_allocate")]
    pub fn allocate(&self, bytes: usize) -> Result<Allocation> {
        let api = self.agent.runtime().api();
        let start: *mut c_void = match self.info.request(bytes)? {
            0 => std::ptr::null_mut(),
            // SAFETY: the region is live, and the result is a pointer.
            size => unsafe { query!(api, hsa_memory_allocate(self.raw, size)) }?,
        };
        Allocation::new(&self.agent, start, bytes, Source::Region).zeroed()
    }
}
