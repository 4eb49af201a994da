// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_region_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_region_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_region_segment_t>
    pub struct hsa_region_segment_t(u32) {
        HSA_REGION_SEGMENT_GLOBAL = 0,
        HSA_REGION_SEGMENT_READONLY = 1,
        HSA_REGION_SEGMENT_PRIVATE = 2,
        HSA_REGION_SEGMENT_GROUP = 3,
        HSA_REGION_SEGMENT_KERNARG = 4,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_region_global_flag_t>
    pub struct hsa_region_global_flag_t(u32) {
        HSA_REGION_GLOBAL_FLAG_KERNARG = 0x1,
        HSA_REGION_GLOBAL_FLAG_FINE_GRAINED = 0x2,
        HSA_REGION_GLOBAL_FLAG_COARSE_GRAINED = 0x4,
        HSA_REGION_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED = 0x8,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_region_info_t>
    pub struct hsa_region_info_t(u32) {
        HSA_REGION_INFO_SEGMENT = 0,
        HSA_REGION_INFO_GLOBAL_FLAGS = 1,
        HSA_REGION_INFO_SIZE = 2,
        HSA_REGION_INFO_ALLOC_MAX_SIZE = 4,
        HSA_REGION_INFO_ALLOC_MAX_PRIVATE_WORKGROUP_SIZE = 8,
        HSA_REGION_INFO_RUNTIME_ALLOC_ALLOWED = 5,
        HSA_REGION_INFO_RUNTIME_ALLOC_GRANULE = 6,
        HSA_REGION_INFO_RUNTIME_ALLOC_ALIGNMENT = 7,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_variable_segment_t>
    pub struct hsa_variable_segment_t(u32) {
        HSA_VARIABLE_SEGMENT_GLOBAL = 0,
        HSA_VARIABLE_SEGMENT_READONLY = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_region_info_t>
    pub struct hsa_amd_region_info_t(u32) {
        HSA_AMD_REGION_INFO_HOST_ACCESSIBLE = 0xa000,
        HSA_AMD_REGION_INFO_BASE = 0xa001,
        HSA_AMD_REGION_INFO_BUS_WIDTH = 0xa002,
        HSA_AMD_REGION_INFO_MAX_CLOCK_FREQUENCY = 0xa003,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_segment_t>
    pub struct hsa_amd_segment_t(u32) {
        HSA_AMD_SEGMENT_GLOBAL = 0,
        HSA_AMD_SEGMENT_READONLY = 1,
        HSA_AMD_SEGMENT_PRIVATE = 2,
        HSA_AMD_SEGMENT_GROUP = 3,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_amd_memory_pool_t {
        pub handle: u64,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_global_flag_t>
    pub struct hsa_amd_memory_pool_global_flag_t(u32) {
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT = 0x1,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED = 0x2,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED = 0x4,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED = 0x8,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_location_t>
    pub struct hsa_amd_memory_pool_location_t(u32) {
        HSA_AMD_MEMORY_POOL_LOCATION_CPU = 0,
        HSA_AMD_MEMORY_POOL_LOCATION_GPU = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_info_t>
    pub struct hsa_amd_memory_pool_info_t(u32) {
        HSA_AMD_MEMORY_POOL_INFO_SEGMENT = 0,
        HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS = 1,
        HSA_AMD_MEMORY_POOL_INFO_SIZE = 2,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED = 5,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE = 6,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT = 7,
        HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL = 15,
        HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE = 16,
        HSA_AMD_MEMORY_POOL_INFO_LOCATION = 17,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE = 18,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_flag_t>
    pub struct hsa_amd_memory_pool_flag_t(u32) {
        HSA_AMD_MEMORY_POOL_STANDARD_FLAG = 0x0,
        HSA_AMD_MEMORY_POOL_PCIE_FLAG = 0x1,
        HSA_AMD_MEMORY_POOL_CONTIGUOUS_FLAG = 0x2,
        HSA_AMD_MEMORY_POOL_EXECUTABLE_FLAG = 0x4,
        /// Only later releases have it.
        HSA_AMD_MEMORY_POOL_UNCACHED_FLAG = 0x8,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_access_t>
    pub struct hsa_amd_memory_pool_access_t(u32) {
        HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED = 0,
        HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT = 1,
        HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_link_info_type_t>
    pub struct hsa_amd_link_info_type_t(u32) {
        HSA_AMD_LINK_INFO_TYPE_HYPERTRANSPORT = 0,
        HSA_AMD_LINK_INFO_TYPE_QPI = 1,
        HSA_AMD_LINK_INFO_TYPE_PCIE = 2,
        HSA_AMD_LINK_INFO_TYPE_INFINBAND = 3,
        HSA_AMD_LINK_INFO_TYPE_XGMI = 4,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_link_info_t>
    pub struct hsa_amd_memory_pool_link_info_t {
        pub min_latency: u32,
        pub max_latency: u32,
        pub min_bandwidth: u32,
        pub max_bandwidth: u32,
        pub atomic_support_32bit: bool,
        pub atomic_support_64bit: bool,
        pub coherent_support: bool,
        pub link_type: hsa_amd_link_info_type_t,
        pub numa_distance: u32,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_memory_pool_info_t>
    pub struct hsa_amd_agent_memory_pool_info_t(u32) {
        HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS = 0,
        HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS = 1,
        HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO = 2,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_iterate_regions>
    fn hsa_agent_iterate_regions(
        agent: hsa_agent_t,
        callback: Option<unsafe extern "C" fn(region: hsa_region_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_iterate_memory_pools>
    fn hsa_amd_agent_iterate_memory_pools(
        agent: hsa_agent_t,
        callback: Option<unsafe extern "C" fn(memory_pool: hsa_amd_memory_pool_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_memory_pool_get_info>
    fn hsa_amd_agent_memory_pool_get_info(
        agent: hsa_agent_t, memory_pool: hsa_amd_memory_pool_t,
        attribute: hsa_amd_agent_memory_pool_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_lock_to_pool>
    fn hsa_amd_memory_lock_to_pool(
        host_ptr: *mut c_void, size: usize, agents: *mut hsa_agent_t, num_agent: c_int,
        pool: hsa_amd_memory_pool_t, flags: u32, agent_ptr: *mut *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_allocate>
    fn hsa_amd_memory_pool_allocate(
        memory_pool: hsa_amd_memory_pool_t, size: usize, flags: u32, ptr: *mut *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_can_migrate>
    fn hsa_amd_memory_pool_can_migrate(
        src_memory_pool: hsa_amd_memory_pool_t, dst_memory_pool: hsa_amd_memory_pool_t,
        result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_free>
    fn hsa_amd_memory_pool_free(ptr: *mut c_void) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_pool_get_info>
    fn hsa_amd_memory_pool_get_info(
        memory_pool: hsa_amd_memory_pool_t, attribute: hsa_amd_memory_pool_info_t,
        value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_region_get_info>
    fn hsa_region_get_info(
        region: hsa_region_t, attribute: hsa_region_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
