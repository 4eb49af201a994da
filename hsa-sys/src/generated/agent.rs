// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_agent_t {
        pub handle: u64,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_feature_t>
    pub struct hsa_agent_feature_t(u32) {
        HSA_AGENT_FEATURE_KERNEL_DISPATCH = 0x1,
        HSA_AGENT_FEATURE_AGENT_DISPATCH = 0x2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_device_type_t>
    pub struct hsa_device_type_t(u32) {
        HSA_DEVICE_TYPE_CPU = 0,
        HSA_DEVICE_TYPE_GPU = 1,
        HSA_DEVICE_TYPE_DSP = 2,
        HSA_DEVICE_TYPE_AIE = 3,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_info_t>
    pub struct hsa_agent_info_t(u32) {
        HSA_AGENT_INFO_NAME = 0,
        HSA_AGENT_INFO_VENDOR_NAME = 1,
        HSA_AGENT_INFO_FEATURE = 2,
        HSA_AGENT_INFO_MACHINE_MODEL = 3,
        HSA_AGENT_INFO_PROFILE = 4,
        HSA_AGENT_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 5,
        HSA_AGENT_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES = 23,
        HSA_AGENT_INFO_FAST_F16_OPERATION = 24,
        HSA_AGENT_INFO_WAVEFRONT_SIZE = 6,
        HSA_AGENT_INFO_WORKGROUP_MAX_DIM = 7,
        HSA_AGENT_INFO_WORKGROUP_MAX_SIZE = 8,
        HSA_AGENT_INFO_GRID_MAX_DIM = 9,
        HSA_AGENT_INFO_GRID_MAX_SIZE = 10,
        HSA_AGENT_INFO_FBARRIER_MAX_SIZE = 11,
        HSA_AGENT_INFO_QUEUES_MAX = 12,
        HSA_AGENT_INFO_QUEUE_MIN_SIZE = 13,
        HSA_AGENT_INFO_QUEUE_MAX_SIZE = 14,
        HSA_AGENT_INFO_QUEUE_TYPE = 15,
        HSA_AGENT_INFO_NODE = 16,
        HSA_AGENT_INFO_DEVICE = 17,
        HSA_AGENT_INFO_CACHE_SIZE = 18,
        HSA_AGENT_INFO_ISA = 19,
        HSA_AGENT_INFO_EXTENSIONS = 20,
        HSA_AGENT_INFO_VERSION_MAJOR = 21,
        HSA_AGENT_INFO_VERSION_MINOR = 22,
        HSA_AGENT_INFO_LAST = 0x7fffffff,
        HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS = 0x3000,
        HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS = 0x3001,
        HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS = 0x3002,
        HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS = 0x3003,
        HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS = 0x3004,
        HSA_EXT_AGENT_INFO_IMAGE_2DDEPTH_MAX_ELEMENTS = 0x3005,
        HSA_EXT_AGENT_INFO_IMAGE_2DADEPTH_MAX_ELEMENTS = 0x3006,
        HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS = 0x3007,
        HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS = 0x3008,
        HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES = 0x3009,
        HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES = 0x300a,
        HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS = 0x300b,
        HSA_EXT_AGENT_INFO_IMAGE_LINEAR_ROW_PITCH_ALIGNMENT = 0x300c,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_cache_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_cache_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_cache_info_t>
    pub struct hsa_cache_info_t(u32) {
        HSA_CACHE_INFO_NAME_LENGTH = 0,
        HSA_CACHE_INFO_NAME = 1,
        HSA_CACHE_INFO_LEVEL = 2,
        HSA_CACHE_INFO_SIZE = 3,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_info_t>
    pub struct hsa_amd_agent_info_t(u32) {
        HSA_AMD_AGENT_INFO_CHIP_ID = 0xa000,
        HSA_AMD_AGENT_INFO_CACHELINE_SIZE = 0xa001,
        HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT = 0xa002,
        HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY = 0xa003,
        HSA_AMD_AGENT_INFO_DRIVER_NODE_ID = 0xa004,
        HSA_AMD_AGENT_INFO_MAX_ADDRESS_WATCH_POINTS = 0xa005,
        HSA_AMD_AGENT_INFO_BDFID = 0xa006,
        HSA_AMD_AGENT_INFO_MEMORY_WIDTH = 0xa007,
        HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY = 0xa008,
        HSA_AMD_AGENT_INFO_PRODUCT_NAME = 0xa009,
        HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU = 0xa00a,
        HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU = 0xa00b,
        HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES = 0xa00c,
        HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE = 0xa00d,
        HSA_AMD_AGENT_INFO_HDP_FLUSH = 0xa00e,
        HSA_AMD_AGENT_INFO_DOMAIN = 0xa00f,
        HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES = 0xa010,
        HSA_AMD_AGENT_INFO_UUID = 0xa011,
        HSA_AMD_AGENT_INFO_ASIC_REVISION = 0xa012,
        HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS = 0xa013,
        HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT = 0xa014,
        HSA_AMD_AGENT_INFO_MEMORY_AVAIL = 0xa015,
        HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY = 0xa016,
        HSA_AMD_AGENT_INFO_ASIC_FAMILY_ID = 0xa107,
        HSA_AMD_AGENT_INFO_UCODE_VERSION = 0xa108,
        HSA_AMD_AGENT_INFO_SDMA_UCODE_VERSION = 0xa109,
        HSA_AMD_AGENT_INFO_NUM_SDMA_ENG = 0xa10a,
        HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG = 0xa10b,
        HSA_AMD_AGENT_INFO_IOMMU_SUPPORT = 0xa110,
        HSA_AMD_AGENT_INFO_NUM_XCC = 0xa111,
        HSA_AMD_AGENT_INFO_DRIVER_UID = 0xa112,
        HSA_AMD_AGENT_INFO_NEAREST_CPU = 0xa113,
        HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES = 0xa114,
        HSA_AMD_AGENT_INFO_AQL_EXTENSIONS = 0xa115,
        /// Only later releases have it.
        HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_MAX = 0xa116,
        /// Only later releases have it.
        HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_CURRENT = 0xa117,
        /// Only later releases have it.
        HSA_AMD_AGENT_INFO_CLOCK_COUNTERS = 0xa118,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_extension_supported>
    fn hsa_agent_extension_supported(
        extension: u16, agent: hsa_agent_t, version_major: u16, version_minor: u16,
        result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_get_exception_policies>
    fn hsa_agent_get_exception_policies(
        agent: hsa_agent_t, profile: hsa_profile_t, mask: *mut u16,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_get_info>
    fn hsa_agent_get_info(
        agent: hsa_agent_t, attribute: hsa_agent_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_iterate_caches>
    fn hsa_agent_iterate_caches(
        agent: hsa_agent_t,
        callback: Option<unsafe extern "C" fn(cache: hsa_cache_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_major_extension_supported>
    fn hsa_agent_major_extension_supported(
        extension: u16, agent: hsa_agent_t, version_major: u16, version_minor: *mut u16,
        result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_set_async_scratch_limit>
    fn hsa_amd_agent_set_async_scratch_limit(
        agent: hsa_agent_t, threshold: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_cache_get_info>
    fn hsa_cache_get_info(
        cache: hsa_cache_t, attribute: hsa_cache_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_iterate_agents>
    fn hsa_iterate_agents(
        callback: Option<unsafe extern "C" fn(agent: hsa_agent_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
