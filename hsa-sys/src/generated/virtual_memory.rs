// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_model_t>
    pub struct hsa_amd_svm_model_t(u32) {
        HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED = 0,
        HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED = 1,
        HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_attribute_t>
    pub struct hsa_amd_svm_attribute_t(u32) {
        HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG = 0,
        HSA_AMD_SVM_ATTRIB_READ_ONLY = 1,
        HSA_AMD_SVM_ATTRIB_HIVE_LOCAL = 2,
        HSA_AMD_SVM_ATTRIB_MIGRATION_GRANULARITY = 3,
        HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION = 4,
        HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION = 5,
        HSA_AMD_SVM_ATTRIB_READ_MOSTLY = 6,
        HSA_AMD_SVM_ATTRIB_GPU_EXEC = 7,
        HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE = 512,
        HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE = 513,
        HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS = 514,
        HSA_AMD_SVM_ATTRIB_ACCESS_QUERY = 515,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_attribute_pair_t>
    pub struct hsa_amd_svm_attribute_pair_t {
        pub attribute: u64,
        pub value: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_alloc_handle_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_amd_vmem_alloc_handle_t {
        pub handle: u64,
    }
}

c_enum! {
    /// Only later releases have it.
    pub struct hsa_amd_vmem_address_reserve_flag_t(u32) {
        HSA_AMD_VMEM_ADDRESS_NO_REGISTER = 1,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_attributes_get>
    fn hsa_amd_svm_attributes_get(
        ptr: *mut c_void, size: usize, attribute_list: *mut hsa_amd_svm_attribute_pair_t,
        attribute_count: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_attributes_set>
    fn hsa_amd_svm_attributes_set(
        ptr: *mut c_void, size: usize, attribute_list: *mut hsa_amd_svm_attribute_pair_t,
        attribute_count: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_svm_prefetch_async>
    fn hsa_amd_svm_prefetch_async(
        ptr: *mut c_void, size: usize, agent: hsa_agent_t, num_dep_signals: u32,
        dep_signals: *const hsa_signal_t, completion_signal: hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_address_free>
    fn hsa_amd_vmem_address_free(va: *mut c_void, size: usize) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_address_reserve>
    fn hsa_amd_vmem_address_reserve(
        va: *mut *mut c_void, size: usize, address: u64, flags: u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_address_reserve_align>
    fn hsa_amd_vmem_address_reserve_align(
        va: *mut *mut c_void, size: usize, address: u64, alignment: u64, flags: u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_export_shareable_handle>
    fn hsa_amd_vmem_export_shareable_handle(
        dmabuf_fd: *mut c_int, handle: hsa_amd_vmem_alloc_handle_t, flags: u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_get_access>
    fn hsa_amd_vmem_get_access(
        va: *mut c_void, perms: *mut hsa_access_permission_t, agent_handle: hsa_agent_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_get_alloc_properties_from_handle>
    fn hsa_amd_vmem_get_alloc_properties_from_handle(
        memory_handle: hsa_amd_vmem_alloc_handle_t, pool: *mut hsa_amd_memory_pool_t,
        type_: *mut hsa_amd_memory_type_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_handle_create>
    fn hsa_amd_vmem_handle_create(
        pool: hsa_amd_memory_pool_t, size: usize, type_: hsa_amd_memory_type_t, flags: u64,
        memory_handle: *mut hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_handle_release>
    fn hsa_amd_vmem_handle_release(
        memory_handle: hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_import_shareable_handle>
    fn hsa_amd_vmem_import_shareable_handle(
        dmabuf_fd: c_int, handle: *mut hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_map>
    fn hsa_amd_vmem_map(
        va: *mut c_void, size: usize, in_offset: usize, memory_handle: hsa_amd_vmem_alloc_handle_t,
        flags: u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_retain_alloc_handle>
    fn hsa_amd_vmem_retain_alloc_handle(
        memory_handle: *mut hsa_amd_vmem_alloc_handle_t, addr: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_set_access>
    fn hsa_amd_vmem_set_access(
        va: *mut c_void, size: usize, desc: *const hsa_amd_memory_access_desc_t, desc_cnt: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vmem_unmap>
    fn hsa_amd_vmem_unmap(va: *mut c_void, size: usize) -> hsa_status_t, else NOT_SUPPORTED;
}
