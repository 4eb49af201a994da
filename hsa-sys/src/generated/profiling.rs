// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_data_copy_callback_t>
pub type hsa_ven_amd_pcs_data_copy_callback_t = Option<unsafe extern "C" fn(hsa_callback_data: *mut c_void, data_size: usize, destination: *mut c_void) -> hsa_status_t>;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_data_ready_callback_t>
pub type hsa_ven_amd_pcs_data_ready_callback_t = Option<unsafe extern "C" fn(client_callback_data: *mut c_void, data_size: usize, lost_sample_count: usize, data_copy_callback: hsa_ven_amd_pcs_data_copy_callback_t, hsa_callback_data: *mut c_void)>;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_iterate_configuration_callback_t>
pub type hsa_ven_amd_pcs_iterate_configuration_callback_t = Option<unsafe extern "C" fn(configuration: *const hsa_ven_amd_pcs_configuration_t, callback_data: *mut c_void) -> hsa_status_t>;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_signal_t>
pub type hsa_amd_ipc_signal_t = hsa_amd_ipc_memory_t;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=perf_sample_hosttrap_v1_t>
    pub struct perf_sample_hosttrap_v1_t {
        pub pc: u64,
        pub exec_mask: u64,
        pub workgroup_id_x: u32,
        pub workgroup_id_y: u32,
        pub workgroup_id_z: u32,
        pub bit_fields: u32,
        pub hw_id: u32,
        pub reserved0: u32,
        pub reserved1: u64,
        pub timestamp: u64,
        pub correlation_id: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=perf_sample_snapshot_v1_t>
    pub struct perf_sample_snapshot_v1_t {
        pub pc: u64,
        pub exec_mask: u64,
        pub workgroup_id_x: u32,
        pub workgroup_id_y: u32,
        pub workgroup_id_z: u32,
        pub bit_fields: u32,
        pub hw_id: u32,
        pub perf_snapshot_data: u32,
        pub perf_snapshot_data1: u32,
        pub perf_snapshot_data2: u32,
        pub timestamp: u64,
        pub correlation_id: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_method_kind_t>
    pub struct hsa_ven_amd_pcs_method_kind_t(u32) {
        HSA_VEN_AMD_PCS_METHOD_HOSTTRAP_V1 = 0,
        HSA_VEN_AMD_PCS_METHOD_STOCHASTIC_V1 = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_units_t>
    pub struct hsa_ven_amd_pcs_units_t(u32) {
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_MICRO_SECONDS = 0,
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_CLOCK_CYCLES = 1,
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_INSTRUCTIONS = 2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_ven_amd_pcs_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_configuration_flags_t>
    pub struct hsa_ven_amd_pcs_configuration_flags_t(u32) {
        HSA_VEN_AMD_PCS_CONFIGURATION_FLAGS_INTERVAL_POWER_OF_2 = 1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_configuration_t>
    pub struct hsa_ven_amd_pcs_configuration_t {
        pub method: hsa_ven_amd_pcs_method_kind_t,
        pub units: hsa_ven_amd_pcs_units_t,
        pub min_interval: usize,
        pub max_interval: usize,
        pub flags: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pc_sampling_1_00_pfn_t>
    pub struct hsa_ven_amd_pc_sampling_1_00_pfn_t {
        pub hsa_ven_amd_pcs_iterate_configuration: Option<unsafe extern "C" fn(agent: hsa_agent_t, configuration_callback: hsa_ven_amd_pcs_iterate_configuration_callback_t, callback_data: *mut c_void) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_create: Option<unsafe extern "C" fn(agent: hsa_agent_t, method: hsa_ven_amd_pcs_method_kind_t, units: hsa_ven_amd_pcs_units_t, interval: usize, latency: usize, buffer_size: usize, data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t, client_callback_data: *mut c_void, pc_sampling: *mut hsa_ven_amd_pcs_t) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_create_from_id: Option<unsafe extern "C" fn(pcs_id: u32, agent: hsa_agent_t, method: hsa_ven_amd_pcs_method_kind_t, units: hsa_ven_amd_pcs_units_t, interval: usize, latency: usize, buffer_size: usize, data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t, client_callback_data: *mut c_void, pc_sampling: *mut hsa_ven_amd_pcs_t) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_destroy: Option<unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_start: Option<unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_stop: Option<unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t>,
        pub hsa_ven_amd_pcs_flush: Option<unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t>,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_dispatch_time_t>
    pub struct hsa_amd_profiling_dispatch_time_t {
        pub start: u64,
        pub end: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_async_copy_time_t>
    pub struct hsa_amd_profiling_async_copy_time_t {
        pub start: u64,
        pub end: u64,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_signal_attach>
    fn hsa_amd_ipc_signal_attach(
        handle: *const hsa_amd_ipc_signal_t, signal: *mut hsa_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_ipc_signal_create>
    fn hsa_amd_ipc_signal_create(
        signal: hsa_signal_t, handle: *mut hsa_amd_ipc_signal_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_async_copy_enable>
    fn hsa_amd_profiling_async_copy_enable(enable: bool) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_convert_tick_to_system_domain>
    fn hsa_amd_profiling_convert_tick_to_system_domain(
        agent: hsa_agent_t, agent_tick: u64, system_tick: *mut u64,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_get_async_copy_time>
    fn hsa_amd_profiling_get_async_copy_time(
        signal: hsa_signal_t, time: *mut hsa_amd_profiling_async_copy_time_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_get_dispatch_time>
    fn hsa_amd_profiling_get_dispatch_time(
        agent: hsa_agent_t, signal: hsa_signal_t, time: *mut hsa_amd_profiling_dispatch_time_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_profiling_set_profiler_enabled>
    fn hsa_amd_profiling_set_profiler_enabled(
        queue: *mut hsa_queue_t, enable: c_int,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_spm_acquire>
    fn hsa_amd_spm_acquire(preferred_agent: hsa_agent_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_spm_release>
    fn hsa_amd_spm_release(preferred_agent: hsa_agent_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_spm_set_dest_buffer>
    fn hsa_amd_spm_set_dest_buffer(
        preferred_agent: hsa_agent_t, size_in_bytes: usize, timeout: *mut u32,
        size_copied: *mut u32, dest: *mut c_void, is_data_loss: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_create>
    fn hsa_ven_amd_pcs_create(
        agent: hsa_agent_t, method: hsa_ven_amd_pcs_method_kind_t, units: hsa_ven_amd_pcs_units_t,
        interval: usize, latency: usize, buffer_size: usize,
        data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
        client_callback_data: *mut c_void, pc_sampling: *mut hsa_ven_amd_pcs_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_create_from_id>
    fn hsa_ven_amd_pcs_create_from_id(
        pcs_id: u32, agent: hsa_agent_t, method: hsa_ven_amd_pcs_method_kind_t,
        units: hsa_ven_amd_pcs_units_t, interval: usize, latency: usize, buffer_size: usize,
        data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
        client_callback_data: *mut c_void, pc_sampling: *mut hsa_ven_amd_pcs_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_destroy>
    fn hsa_ven_amd_pcs_destroy(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_flush>
    fn hsa_ven_amd_pcs_flush(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_iterate_configuration>
    fn hsa_ven_amd_pcs_iterate_configuration(
        agent: hsa_agent_t,
        configuration_callback: hsa_ven_amd_pcs_iterate_configuration_callback_t,
        callback_data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_start>
    fn hsa_ven_amd_pcs_start(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ven_amd_pc_sampling.h#:~:text=hsa_ven_amd_pcs_stop>
    fn hsa_ven_amd_pcs_stop(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t, else NOT_SUPPORTED;
}
