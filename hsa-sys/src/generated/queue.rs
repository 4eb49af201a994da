// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_type32_t>
pub type hsa_queue_type32_t = u32;

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_type_t>
    pub struct hsa_queue_type_t(u32) {
        HSA_QUEUE_TYPE_MULTI = 0,
        HSA_QUEUE_TYPE_SINGLE = 1,
        HSA_QUEUE_TYPE_COOPERATIVE = 2,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_feature_t>
    pub struct hsa_queue_feature_t(u32) {
        HSA_QUEUE_FEATURE_KERNEL_DISPATCH = 0x1,
        HSA_QUEUE_FEATURE_AGENT_DISPATCH = 0x2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_t>
    pub struct hsa_queue_t {
        pub type_: hsa_queue_type32_t,
        pub features: u32,
        pub base_address: *mut c_void,
        pub doorbell_signal: hsa_signal_t,
        pub size: u32,
        pub reserved1: u32,
        pub id: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_queue_priority_t>
    pub struct hsa_amd_queue_priority_t(u32) {
        HSA_AMD_QUEUE_PRIORITY_LOW = 0,
        HSA_AMD_QUEUE_PRIORITY_NORMAL = 1,
        HSA_AMD_QUEUE_PRIORITY_HIGH = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_queue_info_attribute_t>
    pub struct hsa_queue_info_attribute_t(u32) {
        HSA_AMD_QUEUE_INFO_AGENT = 0,
        HSA_AMD_QUEUE_INFO_DOORBELL_ID = 1,
    }
}

c_flags! {
    /// Only later releases have it.
    pub struct hsa_amd_queue_create_flag_t(u32) {
        HSA_AMD_QUEUE_CREATE_SYSTEM_MEM = 0x0,
        HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF = 0x1,
        HSA_AMD_QUEUE_CREATE_DEVICE_MEM_QUEUE_DESCRIPTOR = 0x2,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_queue_cu_get_mask>
    fn hsa_amd_queue_cu_get_mask(
        queue: *const hsa_queue_t, num_cu_mask_count: u32, cu_mask: *mut u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_queue_cu_set_mask>
    fn hsa_amd_queue_cu_set_mask(
        queue: *const hsa_queue_t, num_cu_mask_count: u32, cu_mask: *const u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_queue_get_info>
    fn hsa_amd_queue_get_info(
        queue: *mut hsa_queue_t, attribute: hsa_queue_info_attribute_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_queue_set_priority>
    fn hsa_amd_queue_set_priority(
        queue: *mut hsa_queue_t, priority: hsa_amd_queue_priority_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_acq_rel>
    fn hsa_queue_add_write_index_acq_rel(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_acquire>
    fn hsa_queue_add_write_index_acquire(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_relaxed>
    fn hsa_queue_add_write_index_relaxed(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_release>
    fn hsa_queue_add_write_index_release(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_scacq_screl>
    fn hsa_queue_add_write_index_scacq_screl(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_scacquire>
    fn hsa_queue_add_write_index_scacquire(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_add_write_index_screlease>
    fn hsa_queue_add_write_index_screlease(
        queue: *const hsa_queue_t, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_acq_rel>
    fn hsa_queue_cas_write_index_acq_rel(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_acquire>
    fn hsa_queue_cas_write_index_acquire(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_relaxed>
    fn hsa_queue_cas_write_index_relaxed(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_release>
    fn hsa_queue_cas_write_index_release(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_scacq_screl>
    fn hsa_queue_cas_write_index_scacq_screl(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_scacquire>
    fn hsa_queue_cas_write_index_scacquire(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_cas_write_index_screlease>
    fn hsa_queue_cas_write_index_screlease(
        queue: *const hsa_queue_t, expected: u64, value: u64,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_create>
    fn hsa_queue_create(
        agent: hsa_agent_t, size: u32, type_: hsa_queue_type32_t,
        callback: Option<unsafe extern "C" fn(status: hsa_status_t, source: *mut hsa_queue_t, data: *mut c_void)>,
        data: *mut c_void, private_segment_size: u32, group_segment_size: u32,
        queue: *mut *mut hsa_queue_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_destroy>
    fn hsa_queue_destroy(queue: *mut hsa_queue_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_inactivate>
    fn hsa_queue_inactivate(queue: *mut hsa_queue_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_read_index_acquire>
    fn hsa_queue_load_read_index_acquire(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_read_index_relaxed>
    fn hsa_queue_load_read_index_relaxed(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_read_index_scacquire>
    fn hsa_queue_load_read_index_scacquire(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_write_index_acquire>
    fn hsa_queue_load_write_index_acquire(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_write_index_relaxed>
    fn hsa_queue_load_write_index_relaxed(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_load_write_index_scacquire>
    fn hsa_queue_load_write_index_scacquire(
        queue: *const hsa_queue_t,
    ) -> u64, else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_read_index_relaxed>
    fn hsa_queue_store_read_index_relaxed(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_read_index_release>
    fn hsa_queue_store_read_index_release(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_read_index_screlease>
    fn hsa_queue_store_read_index_screlease(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_write_index_relaxed>
    fn hsa_queue_store_write_index_relaxed(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_write_index_release>
    fn hsa_queue_store_write_index_release(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_queue_store_write_index_screlease>
    fn hsa_queue_store_write_index_screlease(
        queue: *const hsa_queue_t, value: u64,
    ), else kernarg_loader::required();
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_soft_queue_create>
    fn hsa_soft_queue_create(
        region: hsa_region_t, size: u32, type_: hsa_queue_type32_t, features: u32,
        doorbell_signal: hsa_signal_t, queue: *mut *mut hsa_queue_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
