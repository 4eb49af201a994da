// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_deallocation_callback_t>
pub type hsa_amd_deallocation_callback_t = Option<unsafe extern "C" fn(ptr: *mut c_void, user_data: *mut c_void)>;

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agent_memory_properties_t>
    pub struct hsa_amd_agent_memory_properties_t(u32) {
        HSA_AMD_MEMORY_PROPERTY_AGENT_IS_APU = 1,
    }
}

c_flags! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_sdma_engine_id_t>
    pub struct hsa_amd_sdma_engine_id_t(u32) {
        HSA_AMD_SDMA_ENGINE_0 = 0x1,
        HSA_AMD_SDMA_ENGINE_1 = 0x2,
        HSA_AMD_SDMA_ENGINE_2 = 0x4,
        HSA_AMD_SDMA_ENGINE_3 = 0x8,
        HSA_AMD_SDMA_ENGINE_4 = 0x10,
        HSA_AMD_SDMA_ENGINE_5 = 0x20,
        HSA_AMD_SDMA_ENGINE_6 = 0x40,
        HSA_AMD_SDMA_ENGINE_7 = 0x80,
        HSA_AMD_SDMA_ENGINE_8 = 0x100,
        HSA_AMD_SDMA_ENGINE_9 = 0x200,
        HSA_AMD_SDMA_ENGINE_10 = 0x400,
        HSA_AMD_SDMA_ENGINE_11 = 0x800,
        HSA_AMD_SDMA_ENGINE_12 = 0x1000,
        HSA_AMD_SDMA_ENGINE_13 = 0x2000,
        HSA_AMD_SDMA_ENGINE_14 = 0x4000,
        HSA_AMD_SDMA_ENGINE_15 = 0x8000,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_pitched_ptr_t>
    pub struct hsa_pitched_ptr_t {
        pub base: *mut c_void,
        pub pitch: usize,
        pub slice: usize,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_copy_direction_t>
    pub struct hsa_amd_copy_direction_t(u32) {
        hsaHostToHost = 0,
        hsaHostToDevice = 1,
        hsaDeviceToHost = 2,
        hsaDeviceToDevice = 3,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_pointer_type_t>
    pub struct hsa_amd_pointer_type_t(u32) {
        HSA_EXT_POINTER_TYPE_UNKNOWN = 0,
        HSA_EXT_POINTER_TYPE_HSA = 1,
        HSA_EXT_POINTER_TYPE_LOCKED = 2,
        HSA_EXT_POINTER_TYPE_GRAPHICS = 3,
        HSA_EXT_POINTER_TYPE_IPC = 4,
        /// Only later releases have it.
        HSA_EXT_POINTER_TYPE_RESERVED_ADDR = 5,
        /// Only later releases have it.
        HSA_EXT_POINTER_TYPE_HSA_VMEM = 6,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_pointer_info_t>
    pub struct hsa_amd_pointer_info_t {
        pub size: u32,
        pub type_: hsa_amd_pointer_type_t,
        pub agentBaseAddress: *mut c_void,
        pub hostBaseAddress: *mut c_void,
        pub sizeInBytes: usize,
        pub userData: *mut c_void,
        pub agentOwner: hsa_agent_t,
        pub global_flags: u32,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_memory_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_amd_ipc_memory_t {
        pub handle: [u32; 8],
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_type_t>
    pub struct hsa_amd_memory_type_t(u32) {
        MEMORY_TYPE_NONE = 0,
        MEMORY_TYPE_PINNED = 1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_access_desc_t>
    pub struct hsa_amd_memory_access_desc_t {
        pub permissions: hsa_access_permission_t,
        pub agent_handle: hsa_agent_t,
    }
}

c_enum! {
    /// Only later releases have it.
    pub struct hsa_amd_dma_buf_mapping_type_t(u32) {
        HSA_AMD_DMABUF_MAPPING_TYPE_NONE = 0,
        HSA_AMD_DMABUF_MAPPING_TYPE_PCIE = 1,
    }
}

c_struct! {
    /// [`hsa_amd_pointer_info_t`], as later releases have it.
    pub struct hsa_amd_pointer_info_v2_t {
        pub size: u32,
        pub type_: hsa_amd_pointer_type_t,
        pub agentBaseAddress: *mut c_void,
        pub hostBaseAddress: *mut c_void,
        pub sizeInBytes: usize,
        pub userData: *mut c_void,
        pub agentOwner: hsa_agent_t,
        pub global_flags: u32,
        pub registered: bool,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_agents_allow_access>
    fn hsa_amd_agents_allow_access(
        num_agents: u32, agents: *const hsa_agent_t, flags: *const u32, ptr: *const c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_deregister_deallocation_callback>
    fn hsa_amd_deregister_deallocation_callback(
        ptr: *mut c_void, callback: hsa_amd_deallocation_callback_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_interop_map_buffer>
    fn hsa_amd_interop_map_buffer(
        num_agents: u32, agents: *mut hsa_agent_t, interop_handle: c_int, flags: u32,
        size: *mut usize, ptr: *mut *mut c_void, metadata_size: *mut usize,
        metadata: *mut *const c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_interop_unmap_buffer>
    fn hsa_amd_interop_unmap_buffer(ptr: *mut c_void) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_memory_attach>
    fn hsa_amd_ipc_memory_attach(
        handle: *const hsa_amd_ipc_memory_t, len: usize, num_agents: u32,
        mapping_agents: *const hsa_agent_t, mapped_ptr: *mut *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_memory_create>
    fn hsa_amd_ipc_memory_create(
        ptr: *mut c_void, len: usize, handle: *mut hsa_amd_ipc_memory_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_memory_detach>
    fn hsa_amd_ipc_memory_detach(mapped_ptr: *mut c_void) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_async_copy>
    fn hsa_amd_memory_async_copy(
        dst: *mut c_void, dst_agent: hsa_agent_t, src: *const c_void, src_agent: hsa_agent_t,
        size: usize, num_dep_signals: u32, dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_async_copy_on_engine>
    fn hsa_amd_memory_async_copy_on_engine(
        dst: *mut c_void, dst_agent: hsa_agent_t, src: *const c_void, src_agent: hsa_agent_t,
        size: usize, num_dep_signals: u32, dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t, engine_id: hsa_amd_sdma_engine_id_t,
        force_copy_on_sdma: bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_async_copy_rect>
    fn hsa_amd_memory_async_copy_rect(
        dst: *const hsa_pitched_ptr_t, dst_offset: *const hsa_dim3_t, src: *const hsa_pitched_ptr_t,
        src_offset: *const hsa_dim3_t, range: *const hsa_dim3_t, copy_agent: hsa_agent_t,
        dir: hsa_amd_copy_direction_t, num_dep_signals: u32, dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_copy_engine_status>
    fn hsa_amd_memory_copy_engine_status(
        dst_agent: hsa_agent_t, src_agent: hsa_agent_t, engine_ids_mask: *mut u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_fill>
    fn hsa_amd_memory_fill(
        ptr: *mut c_void, value: u32, count: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn hsa_amd_memory_get_preferred_copy_engine(
        dst_agent: hsa_agent_t, src_agent: hsa_agent_t, recommended_ids_mask: *mut u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_lock>
    fn hsa_amd_memory_lock(
        host_ptr: *mut c_void, size: usize, agents: *mut hsa_agent_t, num_agent: c_int,
        agent_ptr: *mut *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_migrate>
    fn hsa_amd_memory_migrate(
        ptr: *const c_void, memory_pool: hsa_amd_memory_pool_t, flags: u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_memory_unlock>
    fn hsa_amd_memory_unlock(host_ptr: *mut c_void) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_pointer_info>
    fn hsa_amd_pointer_info(
        ptr: *const c_void, info: *mut hsa_amd_pointer_info_t,
        alloc: Option<unsafe extern "C" fn(arg1: usize) -> *mut c_void>,
        num_agents_accessible: *mut u32, accessible: *mut *mut hsa_agent_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_pointer_info_set_userdata>
    fn hsa_amd_pointer_info_set_userdata(
        ptr: *const c_void, userdata: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_portable_close_dmabuf>
    fn hsa_amd_portable_close_dmabuf(dmabuf: c_int) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_portable_export_dmabuf>
    fn hsa_amd_portable_export_dmabuf(
        ptr: *const c_void, size: usize, dmabuf: *mut c_int, offset: *mut u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn hsa_amd_portable_export_dmabuf_v2(
        ptr: *const c_void, size: usize, dmabuf: *mut c_int, offset: *mut u64, flags: u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_register_deallocation_callback>
    fn hsa_amd_register_deallocation_callback(
        ptr: *mut c_void, callback: hsa_amd_deallocation_callback_t, user_data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_reader_create_from_memory>
    fn hsa_code_object_reader_create_from_memory(
        code_object: *const c_void, size: usize, code_object_reader: *mut hsa_code_object_reader_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_allocate>
    fn hsa_memory_allocate(
        region: hsa_region_t, size: usize, ptr: *mut *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_assign_agent>
    fn hsa_memory_assign_agent(
        ptr: *mut c_void, agent: hsa_agent_t, access: hsa_access_permission_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_copy>
    fn hsa_memory_copy(
        dst: *mut c_void, src: *const c_void, size: usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_deregister>
    fn hsa_memory_deregister(ptr: *mut c_void, size: usize) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_free>
    fn hsa_memory_free(ptr: *mut c_void) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_memory_register>
    fn hsa_memory_register(ptr: *mut c_void, size: usize) -> hsa_status_t, else NOT_SUPPORTED;
}
