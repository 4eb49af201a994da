// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_file_t>
pub type hsa_file_t = c_int;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=HSA_VERSION_1_0>
pub const HSA_VERSION_1_0: u32 = 1;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=HSA_AMD_INTERFACE_VERSION_MAJOR>
pub const HSA_AMD_INTERFACE_VERSION_MAJOR: u32 = 1;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=HSA_AMD_INTERFACE_VERSION_MINOR>
pub const HSA_AMD_INTERFACE_VERSION_MINOR: u32 = 6;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_dim3_t>
    pub struct hsa_dim3_t {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_access_permission_t>
    pub struct hsa_access_permission_t(u32) {
        HSA_ACCESS_PERMISSION_NONE = 0,
        HSA_ACCESS_PERMISSION_RO = 1,
        HSA_ACCESS_PERMISSION_WO = 2,
        HSA_ACCESS_PERMISSION_RW = 3,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_endianness_t>
    pub struct hsa_endianness_t(u32) {
        HSA_ENDIANNESS_LITTLE = 0,
        HSA_ENDIANNESS_BIG = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_machine_model_t>
    pub struct hsa_machine_model_t(u32) {
        HSA_MACHINE_MODEL_SMALL = 0,
        HSA_MACHINE_MODEL_LARGE = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_profile_t>
    pub struct hsa_profile_t(u32) {
        HSA_PROFILE_BASE = 0,
        HSA_PROFILE_FULL = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_info_t>
    pub struct hsa_system_info_t(u32) {
        HSA_SYSTEM_INFO_VERSION_MAJOR = 0,
        HSA_SYSTEM_INFO_VERSION_MINOR = 1,
        HSA_SYSTEM_INFO_TIMESTAMP = 2,
        HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY = 3,
        HSA_SYSTEM_INFO_SIGNAL_MAX_WAIT = 4,
        HSA_SYSTEM_INFO_ENDIANNESS = 5,
        HSA_SYSTEM_INFO_MACHINE_MODEL = 6,
        HSA_SYSTEM_INFO_EXTENSIONS = 7,
        HSA_AMD_SYSTEM_INFO_BUILD_VERSION = 512,
        HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED = 513,
        HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT = 514,
        HSA_AMD_SYSTEM_INFO_MWAITX_ENABLED = 515,
        HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED = 516,
        HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED = 517,
        HSA_AMD_SYSTEM_INFO_XNACK_ENABLED = 518,
        HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR = 519,
        HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR = 520,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_extension_t>
    pub struct hsa_extension_t(u32) {
        HSA_EXTENSION_FINALIZER = 0,
        HSA_EXTENSION_IMAGES = 1,
        HSA_EXTENSION_PERFORMANCE_COUNTERS = 2,
        HSA_EXTENSION_PROFILING_EVENTS = 3,
        HSA_EXTENSION_STD_LAST = 3,
        HSA_AMD_FIRST_EXTENSION = 512,
        HSA_EXTENSION_AMD_PROFILER = 512,
        HSA_EXTENSION_AMD_LOADER = 513,
        HSA_EXTENSION_AMD_AQLPROFILE = 514,
        HSA_EXTENSION_AMD_PC_SAMPLING = 515,
        HSA_AMD_LAST_EXTENSION = 515,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_exception_policy_t>
    pub struct hsa_exception_policy_t(u32) {
        HSA_EXCEPTION_POLICY_BREAK = 0x1,
        HSA_EXCEPTION_POLICY_DETECT = 0x2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_callback_data_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_callback_data_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_iommu_version_t>
    pub struct hsa_amd_iommu_version_t(u32) {
        HSA_IOMMU_SUPPORT_NONE = 0,
        HSA_IOMMU_SUPPORT_V2 = 1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_hdp_flush_t>
    pub struct hsa_amd_hdp_flush_t {
        pub HDP_MEM_FLUSH_CNTL: *mut u32,
        pub HDP_REG_FLUSH_CNTL: *mut u32,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_coherency_type_t>
    pub struct hsa_amd_coherency_type_t(u32) {
        HSA_AMD_COHERENCY_TYPE_COHERENT = 0,
        HSA_AMD_COHERENCY_TYPE_NONCOHERENT = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_log_flag_t>
    pub struct hsa_amd_log_flag_t(u32) {
        HSA_AMD_LOG_FLAG_BLIT_KERNEL_PKTS = 0,
        /// Only later releases have it.
        HSA_AMD_LOG_FLAG_AQL = 0,
        /// Only later releases have it.
        HSA_AMD_LOG_FLAG_SDMA = 1,
        /// Only later releases have it.
        HSA_AMD_LOG_FLAG_INFO = 2,
    }
}

c_struct! {
    /// Only later releases have it.
    pub struct hsa_amd_clock_counters_t {
        pub gpu_clock_counter: u64,
        pub cpu_clock_counter: u64,
        pub system_clock_counter: u64,
        pub system_clock_frequency: u64,
    }
}

c_struct! {
    /// Only later releases have it.
    pub struct hsa_amd_ais_file_handle_t {
        pub anon1: hsa_amd_ais_file_handle_t_anon1,
    }
}

c_union! {
    /// Only later releases have it.
    pub union hsa_amd_ais_file_handle_t_anon1 {
        pub handle: *mut c_void,
        pub fd: c_int,
        pub pad: [u8; 8],
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// Only later releases have it.
    fn hsa_amd_ais_file_read(
        handle: hsa_amd_ais_file_handle_t, devicePtr: *mut c_void, size: u64, file_offset: i64,
        size_copied: *mut u64, status: *mut i32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn hsa_amd_ais_file_write(
        handle: hsa_amd_ais_file_handle_t, devicePtr: *mut c_void, size: u64, file_offset: i64,
        size_copied: *mut u64, status: *mut i32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_async_function>
    fn hsa_amd_async_function(
        callback: Option<unsafe extern "C" fn(arg: *mut c_void)>, arg: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_coherency_get_type>
    fn hsa_amd_coherency_get_type(
        agent: hsa_agent_t, type_: *mut hsa_amd_coherency_type_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_coherency_set_type>
    fn hsa_amd_coherency_set_type(
        agent: hsa_agent_t, type_: hsa_amd_coherency_type_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_enable_logging>
    fn hsa_amd_enable_logging(
        flags: *mut u8, file: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_extension_get_name>
    fn hsa_extension_get_name(
        extension: u16, name: *mut *const c_char,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_init>
    fn hsa_init() -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_shut_down>
    fn hsa_shut_down() -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_extension_supported>
    fn hsa_system_extension_supported(
        extension: u16, version_major: u16, version_minor: u16, result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_get_extension_table>
    fn hsa_system_get_extension_table(
        extension: u16, version_major: u16, version_minor: u16, table: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_get_info>
    fn hsa_system_get_info(
        attribute: hsa_system_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_get_major_extension_table>
    fn hsa_system_get_major_extension_table(
        extension: u16, version_major: u16, table_length: usize, table: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_system_major_extension_supported>
    fn hsa_system_major_extension_supported(
        extension: u16, version_major: u16, version_minor: *mut u16, result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
