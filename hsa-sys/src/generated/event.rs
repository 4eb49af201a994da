// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_system_event_callback_t>
pub type hsa_amd_system_event_callback_t = Option<unsafe extern "C" fn(event: *const hsa_amd_event_t, data: *mut c_void) -> hsa_status_t>;

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_default_float_rounding_mode_t>
    pub struct hsa_default_float_rounding_mode_t(u32) {
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT = 0,
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_ZERO = 1,
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_event_type_t>
    pub struct hsa_amd_event_type_t(u32) {
        HSA_AMD_GPU_MEMORY_FAULT_EVENT = 0,
        HSA_AMD_GPU_HW_EXCEPTION_EVENT = 1,
        HSA_AMD_GPU_MEMORY_ERROR_EVENT = 2,
        /// Only later releases have it.
        HSA_AMD_SYSTEM_SHUTDOWN_EVENT = 3,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_fault_reason_t>
    pub struct hsa_amd_memory_fault_reason_t(u32) {
        HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT = 0x1,
        HSA_AMD_MEMORY_FAULT_READ_ONLY = 0x2,
        HSA_AMD_MEMORY_FAULT_NX = 0x4,
        HSA_AMD_MEMORY_FAULT_HOST_ONLY = 0x8,
        HSA_AMD_MEMORY_FAULT_DRAMECC = 0x10,
        HSA_AMD_MEMORY_FAULT_IMPRECISE = 0x20,
        HSA_AMD_MEMORY_FAULT_SRAMECC = 0x40,
        HSA_AMD_MEMORY_FAULT_HANG = 0x80000000,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_gpu_memory_fault_info_t>
    pub struct hsa_amd_gpu_memory_fault_info_t {
        pub agent: hsa_agent_t,
        pub virtual_address: u64,
        pub fault_reason_mask: u32,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_error_reason_t>
    pub struct hsa_amd_memory_error_reason_t(u32) {
        HSA_AMD_MEMORY_ERROR_MEMORY_IN_USE = 0x1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_gpu_memory_error_info_t>
    pub struct hsa_amd_gpu_memory_error_info_t {
        pub agent: hsa_agent_t,
        pub virtual_address: u64,
        pub error_reason_mask: u32,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_hw_exception_reset_type_t>
    pub struct hsa_amd_hw_exception_reset_type_t(u32) {
        HSA_AMD_HW_EXCEPTION_RESET_TYPE_OTHER = 0x1,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_hw_exception_reset_cause_t>
    pub struct hsa_amd_hw_exception_reset_cause_t(u32) {
        HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG = 0x1,
        HSA_AMD_HW_EXCEPTION_CAUSE_ECC = 0x2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_gpu_hw_exception_info_t>
    pub struct hsa_amd_gpu_hw_exception_info_t {
        pub agent: hsa_agent_t,
        pub reset_type: hsa_amd_hw_exception_reset_type_t,
        pub reset_cause: hsa_amd_hw_exception_reset_cause_t,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_event_t>
    pub struct hsa_amd_event_t {
        pub event_type: hsa_amd_event_type_t,
        pub anon1: hsa_amd_event_t_anon1,
    }
}

c_union! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_event_t>
    pub union hsa_amd_event_t_anon1 {
        pub memory_fault: hsa_amd_gpu_memory_fault_info_t,
        pub hw_exception: hsa_amd_gpu_hw_exception_info_t,
        pub memory_error: hsa_amd_gpu_memory_error_info_t,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_register_system_event_handler>
    fn hsa_amd_register_system_event_handler(
        callback: hsa_amd_system_event_callback_t, data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
