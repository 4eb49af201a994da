// Written by `cargo gen`. Do not edit.

use kernarg_hsa_sys::*;

abi! {
    folders ["rocr-runtime-6.3.3/include"]
    source [
        "#include <hsa/hsa.h>", "#include <hsa/hsa_ext_image.h>",
        "#include <hsa/hsa_ext_finalize.h>", "#include <hsa/hsa_ven_amd_pc_sampling.h>",
        "#include <hsa/hsa_ext_amd.h>", "#include <hsa/hsa_ven_amd_loader.h>",
    ]
    records {
        hsa_dim3_t "" [x, y, z]
        hsa_agent_t "" [handle]
        hsa_cache_t "" [handle]
        hsa_signal_t "" [handle]
        hsa_signal_group_t "" [handle]
        hsa_region_t "" [handle]
        hsa_queue_t "" [type_, features, base_address, doorbell_signal, size, reserved1, id]
        hsa_kernel_dispatch_packet_t "" [
            header, setup, workgroup_size_x, workgroup_size_y, workgroup_size_z, reserved0,
            grid_size_x, grid_size_y, grid_size_z, private_segment_size, group_segment_size,
            kernel_object, kernarg_address, reserved2, completion_signal,
        ]
        hsa_agent_dispatch_packet_t "" [
            header, type_, reserved0, return_address, arg, reserved2, completion_signal,
        ]
        hsa_barrier_and_packet_t "" [
            header, reserved0, reserved1, dep_signal, reserved2, completion_signal,
        ]
        hsa_barrier_or_packet_t "" [
            header, reserved0, reserved1, dep_signal, reserved2, completion_signal,
        ]
        hsa_isa_t "" [handle]
        hsa_wavefront_t "" [handle]
        hsa_code_object_reader_t "" [handle]
        hsa_executable_t "" [handle]
        hsa_loaded_code_object_t "" [handle]
        hsa_executable_symbol_t "" [handle]
        hsa_code_object_t "" [handle]
        hsa_callback_data_t "" [handle]
        hsa_code_symbol_t "" [handle]
        hsa_ext_image_t "" [handle]
        hsa_ext_image_format_t "" [channel_type, channel_order]
        hsa_ext_image_descriptor_t "" [geometry, width, height, depth, array_size, format]
        hsa_ext_image_data_info_t "" [size, alignment]
        hsa_ext_image_region_t "" [offset, range]
        hsa_ext_sampler_t "" [handle]
        hsa_ext_sampler_descriptor_t "" [coordinate_mode, filter_mode, address_mode]
        hsa_ext_images_1_00_pfn_t "" [
            hsa_ext_image_get_capability, hsa_ext_image_data_get_info, hsa_ext_image_create,
            hsa_ext_image_destroy, hsa_ext_image_copy, hsa_ext_image_import, hsa_ext_image_export,
            hsa_ext_image_clear, hsa_ext_sampler_create, hsa_ext_sampler_destroy,
        ]
        hsa_ext_images_1_pfn_t "" [
            hsa_ext_image_get_capability, hsa_ext_image_data_get_info, hsa_ext_image_create,
            hsa_ext_image_destroy, hsa_ext_image_copy, hsa_ext_image_import, hsa_ext_image_export,
            hsa_ext_image_clear, hsa_ext_sampler_create, hsa_ext_sampler_destroy,
            hsa_ext_image_get_capability_with_layout, hsa_ext_image_data_get_info_with_layout,
            hsa_ext_image_create_with_layout,
        ]
        hsa_ext_program_t "" [handle]
        hsa_ext_control_directives_t "" [
            control_directives_mask, break_exceptions_mask, detect_exceptions_mask,
            max_dynamic_group_size, max_flat_grid_size, max_flat_workgroup_size, reserved1,
            required_grid_size, required_workgroup_size, required_dim, reserved2,
        ]
        hsa_ext_finalizer_1_00_pfn_t "" [
            hsa_ext_program_create, hsa_ext_program_destroy, hsa_ext_program_add_module,
            hsa_ext_program_iterate_modules, hsa_ext_program_get_info, hsa_ext_program_finalize,
        ]
        perf_sample_hosttrap_v1_t "" [
            pc, exec_mask, workgroup_id_x, workgroup_id_y, workgroup_id_z, hw_id, reserved0,
            reserved1, timestamp, correlation_id,
        ]
        perf_sample_snapshot_v1_t "" [
            pc, exec_mask, workgroup_id_x, workgroup_id_y, workgroup_id_z, hw_id,
            perf_snapshot_data, perf_snapshot_data1, perf_snapshot_data2, timestamp, correlation_id,
        ]
        hsa_ven_amd_pcs_t "" [handle]
        hsa_ven_amd_pcs_configuration_t "" [method, units, min_interval, max_interval, flags]
        hsa_ven_amd_pc_sampling_1_00_pfn_t "" [
            hsa_ven_amd_pcs_iterate_configuration, hsa_ven_amd_pcs_create,
            hsa_ven_amd_pcs_create_from_id, hsa_ven_amd_pcs_destroy, hsa_ven_amd_pcs_start,
            hsa_ven_amd_pcs_stop, hsa_ven_amd_pcs_flush,
        ]
        hsa_amd_vendor_packet_header_t "" [header, AmdFormat, reserved]
        hsa_amd_barrier_value_packet_t "" [
            header, reserved0, signal, value, mask, cond, reserved1, reserved2, reserved3,
            completion_signal,
        ]
        hsa_amd_aie_ert_start_kernel_header_t "" []
        hsa_amd_aie_ert_start_kernel_data_t "" [cu_mask, data]
        hsa_amd_aie_ert_command_chain_data_t "" [
            command_count, submit_index, error_index, reserved, data,
        ]
        hsa_amd_aie_ert_packet_t "" [
            header, anon1, reserved0, reserved1, reserved2, reserved3, reserved4, reserved5,
            payload_data,
        ]
        hsa_amd_hdp_flush_t "" [HDP_MEM_FLUSH_CNTL, HDP_REG_FLUSH_CNTL]
        hsa_amd_profiling_dispatch_time_t "" [start, end]
        hsa_amd_profiling_async_copy_time_t "" [start, end]
        hsa_amd_image_descriptor_t "" [version, deviceID, data]
        hsa_amd_memory_pool_t "" [handle]
        hsa_pitched_ptr_t "" [base, pitch, slice]
        hsa_amd_memory_pool_link_info_t "" [
            min_latency, max_latency, min_bandwidth, max_bandwidth, atomic_support_32bit,
            atomic_support_64bit, coherent_support, link_type, numa_distance,
        ]
        hsa_amd_pointer_info_t "" [
            size, type_, agentBaseAddress, hostBaseAddress, sizeInBytes, userData, agentOwner,
            global_flags,
        ]
        hsa_amd_ipc_memory_t "" [handle]
        hsa_amd_gpu_memory_fault_info_t "" [agent, virtual_address, fault_reason_mask]
        hsa_amd_gpu_memory_error_info_t "" [agent, virtual_address, error_reason_mask]
        hsa_amd_gpu_hw_exception_info_t "" [agent, reset_type, reset_cause]
        hsa_amd_event_t "" [
            event_type, anon1, anon1.memory_fault, anon1.hw_exception, anon1.memory_error,
        ]
        hsa_amd_svm_attribute_pair_t "" [attribute, value]
        hsa_amd_vmem_alloc_handle_t "" [handle]
        hsa_amd_memory_access_desc_t "" [permissions, agent_handle]
        hsa_ven_amd_loader_segment_descriptor_t "" [
            agent, executable, code_object_storage_type, code_object_storage_base,
            code_object_storage_size, code_object_storage_offset, segment_base, segment_size,
        ]
        hsa_ven_amd_loader_1_00_pfn_t "" [
            hsa_ven_amd_loader_query_host_address, hsa_ven_amd_loader_query_segment_descriptors,
            hsa_ven_amd_loader_query_executable,
        ]
        hsa_ven_amd_loader_1_01_pfn_t "" [
            hsa_ven_amd_loader_query_host_address, hsa_ven_amd_loader_query_segment_descriptors,
            hsa_ven_amd_loader_query_executable,
            hsa_ven_amd_loader_executable_iterate_loaded_code_objects,
            hsa_ven_amd_loader_loaded_code_object_get_info,
        ]
        hsa_ven_amd_loader_1_02_pfn_t "" [
            hsa_ven_amd_loader_query_host_address, hsa_ven_amd_loader_query_segment_descriptors,
            hsa_ven_amd_loader_query_executable,
            hsa_ven_amd_loader_executable_iterate_loaded_code_objects,
            hsa_ven_amd_loader_loaded_code_object_get_info,
            hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size,
        ]
        hsa_ven_amd_loader_1_03_pfn_t "" [
            hsa_ven_amd_loader_query_host_address, hsa_ven_amd_loader_query_segment_descriptors,
            hsa_ven_amd_loader_query_executable,
            hsa_ven_amd_loader_executable_iterate_loaded_code_objects,
            hsa_ven_amd_loader_loaded_code_object_get_info,
            hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size,
            hsa_ven_amd_loader_iterate_executables,
        ]
    }
    enums {
        hsa_status_t "" [
            HSA_STATUS_SUCCESS, HSA_STATUS_INFO_BREAK, HSA_STATUS_ERROR,
            HSA_STATUS_ERROR_INVALID_ARGUMENT, HSA_STATUS_ERROR_INVALID_QUEUE_CREATION,
            HSA_STATUS_ERROR_INVALID_ALLOCATION, HSA_STATUS_ERROR_INVALID_AGENT,
            HSA_STATUS_ERROR_INVALID_REGION, HSA_STATUS_ERROR_INVALID_SIGNAL,
            HSA_STATUS_ERROR_INVALID_QUEUE, HSA_STATUS_ERROR_OUT_OF_RESOURCES,
            HSA_STATUS_ERROR_INVALID_PACKET_FORMAT, HSA_STATUS_ERROR_RESOURCE_FREE,
            HSA_STATUS_ERROR_NOT_INITIALIZED, HSA_STATUS_ERROR_REFCOUNT_OVERFLOW,
            HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS, HSA_STATUS_ERROR_INVALID_INDEX,
            HSA_STATUS_ERROR_INVALID_ISA, HSA_STATUS_ERROR_INVALID_ISA_NAME,
            HSA_STATUS_ERROR_INVALID_CODE_OBJECT, HSA_STATUS_ERROR_INVALID_EXECUTABLE,
            HSA_STATUS_ERROR_FROZEN_EXECUTABLE, HSA_STATUS_ERROR_INVALID_SYMBOL_NAME,
            HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED, HSA_STATUS_ERROR_VARIABLE_UNDEFINED,
            HSA_STATUS_ERROR_EXCEPTION, HSA_STATUS_ERROR_INVALID_CODE_SYMBOL,
            HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL, HSA_STATUS_ERROR_INVALID_FILE,
            HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER, HSA_STATUS_ERROR_INVALID_CACHE,
            HSA_STATUS_ERROR_INVALID_WAVEFRONT, HSA_STATUS_ERROR_INVALID_SIGNAL_GROUP,
            HSA_STATUS_ERROR_INVALID_RUNTIME_STATE, HSA_STATUS_ERROR_FATAL,
            HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED,
            HSA_EXT_STATUS_ERROR_IMAGE_SIZE_UNSUPPORTED,
            HSA_EXT_STATUS_ERROR_IMAGE_PITCH_UNSUPPORTED,
            HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED,
            HSA_EXT_STATUS_ERROR_INVALID_PROGRAM, HSA_EXT_STATUS_ERROR_INVALID_MODULE,
            HSA_EXT_STATUS_ERROR_INCOMPATIBLE_MODULE, HSA_EXT_STATUS_ERROR_MODULE_ALREADY_INCLUDED,
            HSA_EXT_STATUS_ERROR_SYMBOL_MISMATCH, HSA_EXT_STATUS_ERROR_FINALIZATION_FAILED,
            HSA_EXT_STATUS_ERROR_DIRECTIVE_MISMATCH, HSA_STATUS_ERROR_INVALID_MEMORY_POOL,
            HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION, HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION,
            HSA_STATUS_ERROR_MEMORY_FAULT, HSA_STATUS_CU_MASK_REDUCED,
            HSA_STATUS_ERROR_OUT_OF_REGISTERS, HSA_STATUS_ERROR_RESOURCE_BUSY,
        ]
        hsa_access_permission_t "" [
            HSA_ACCESS_PERMISSION_NONE, HSA_ACCESS_PERMISSION_RO, HSA_ACCESS_PERMISSION_WO,
            HSA_ACCESS_PERMISSION_RW,
        ]
        hsa_endianness_t "" [HSA_ENDIANNESS_LITTLE, HSA_ENDIANNESS_BIG]
        hsa_machine_model_t "" [HSA_MACHINE_MODEL_SMALL, HSA_MACHINE_MODEL_LARGE]
        hsa_profile_t "" [HSA_PROFILE_BASE, HSA_PROFILE_FULL]
        hsa_system_info_t "" [
            HSA_SYSTEM_INFO_VERSION_MAJOR, HSA_SYSTEM_INFO_VERSION_MINOR, HSA_SYSTEM_INFO_TIMESTAMP,
            HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, HSA_SYSTEM_INFO_SIGNAL_MAX_WAIT,
            HSA_SYSTEM_INFO_ENDIANNESS, HSA_SYSTEM_INFO_MACHINE_MODEL, HSA_SYSTEM_INFO_EXTENSIONS,
            HSA_AMD_SYSTEM_INFO_BUILD_VERSION, HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED,
            HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT, HSA_AMD_SYSTEM_INFO_MWAITX_ENABLED,
            HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED, HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED,
            HSA_AMD_SYSTEM_INFO_XNACK_ENABLED, HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR,
            HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR,
        ]
        hsa_extension_t "" [
            HSA_EXTENSION_FINALIZER, HSA_EXTENSION_IMAGES, HSA_EXTENSION_PERFORMANCE_COUNTERS,
            HSA_EXTENSION_PROFILING_EVENTS, HSA_EXTENSION_STD_LAST, HSA_AMD_FIRST_EXTENSION,
            HSA_EXTENSION_AMD_PROFILER, HSA_EXTENSION_AMD_LOADER, HSA_EXTENSION_AMD_AQLPROFILE,
            HSA_EXTENSION_AMD_PC_SAMPLING, HSA_AMD_LAST_EXTENSION,
        ]
        hsa_agent_feature_t "" [HSA_AGENT_FEATURE_KERNEL_DISPATCH, HSA_AGENT_FEATURE_AGENT_DISPATCH]
        hsa_device_type_t "" [
            HSA_DEVICE_TYPE_CPU, HSA_DEVICE_TYPE_GPU, HSA_DEVICE_TYPE_DSP, HSA_DEVICE_TYPE_AIE,
        ]
        hsa_default_float_rounding_mode_t "" [
            HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, HSA_DEFAULT_FLOAT_ROUNDING_MODE_ZERO,
            HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR,
        ]
        hsa_agent_info_t "" [
            HSA_AGENT_INFO_NAME, HSA_AGENT_INFO_VENDOR_NAME, HSA_AGENT_INFO_FEATURE,
            HSA_AGENT_INFO_MACHINE_MODEL, HSA_AGENT_INFO_PROFILE,
            HSA_AGENT_INFO_DEFAULT_FLOAT_ROUNDING_MODE,
            HSA_AGENT_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES,
            HSA_AGENT_INFO_FAST_F16_OPERATION, HSA_AGENT_INFO_WAVEFRONT_SIZE,
            HSA_AGENT_INFO_WORKGROUP_MAX_DIM, HSA_AGENT_INFO_WORKGROUP_MAX_SIZE,
            HSA_AGENT_INFO_GRID_MAX_DIM, HSA_AGENT_INFO_GRID_MAX_SIZE,
            HSA_AGENT_INFO_FBARRIER_MAX_SIZE, HSA_AGENT_INFO_QUEUES_MAX,
            HSA_AGENT_INFO_QUEUE_MIN_SIZE, HSA_AGENT_INFO_QUEUE_MAX_SIZE, HSA_AGENT_INFO_QUEUE_TYPE,
            HSA_AGENT_INFO_NODE, HSA_AGENT_INFO_DEVICE, HSA_AGENT_INFO_CACHE_SIZE,
            HSA_AGENT_INFO_ISA, HSA_AGENT_INFO_EXTENSIONS, HSA_AGENT_INFO_VERSION_MAJOR,
            HSA_AGENT_INFO_VERSION_MINOR, HSA_AGENT_INFO_LAST,
            HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS, HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS,
            HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS, HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS,
            HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS,
            HSA_EXT_AGENT_INFO_IMAGE_2DDEPTH_MAX_ELEMENTS,
            HSA_EXT_AGENT_INFO_IMAGE_2DADEPTH_MAX_ELEMENTS,
            HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS, HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS,
            HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES, HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES,
            HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS,
            HSA_EXT_AGENT_INFO_IMAGE_LINEAR_ROW_PITCH_ALIGNMENT,
        ]
        hsa_exception_policy_t "" [HSA_EXCEPTION_POLICY_BREAK, HSA_EXCEPTION_POLICY_DETECT]
        hsa_cache_info_t "" [
            HSA_CACHE_INFO_NAME_LENGTH, HSA_CACHE_INFO_NAME, HSA_CACHE_INFO_LEVEL,
            HSA_CACHE_INFO_SIZE,
        ]
        hsa_signal_condition_t "" [
            HSA_SIGNAL_CONDITION_EQ, HSA_SIGNAL_CONDITION_NE, HSA_SIGNAL_CONDITION_LT,
            HSA_SIGNAL_CONDITION_GTE,
        ]
        hsa_wait_state_t "" [HSA_WAIT_STATE_BLOCKED, HSA_WAIT_STATE_ACTIVE]
        hsa_queue_type_t "" [
            HSA_QUEUE_TYPE_MULTI, HSA_QUEUE_TYPE_SINGLE, HSA_QUEUE_TYPE_COOPERATIVE,
        ]
        hsa_queue_feature_t "" [HSA_QUEUE_FEATURE_KERNEL_DISPATCH, HSA_QUEUE_FEATURE_AGENT_DISPATCH]
        hsa_packet_type_t "" [
            HSA_PACKET_TYPE_VENDOR_SPECIFIC, HSA_PACKET_TYPE_INVALID,
            HSA_PACKET_TYPE_KERNEL_DISPATCH, HSA_PACKET_TYPE_BARRIER_AND,
            HSA_PACKET_TYPE_AGENT_DISPATCH, HSA_PACKET_TYPE_BARRIER_OR,
        ]
        hsa_fence_scope_t "" [HSA_FENCE_SCOPE_NONE, HSA_FENCE_SCOPE_AGENT, HSA_FENCE_SCOPE_SYSTEM]
        hsa_packet_header_t "" [
            HSA_PACKET_HEADER_TYPE, HSA_PACKET_HEADER_BARRIER,
            HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE, HSA_PACKET_HEADER_ACQUIRE_FENCE_SCOPE,
            HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE, HSA_PACKET_HEADER_RELEASE_FENCE_SCOPE,
        ]
        hsa_packet_header_width_t "" [
            HSA_PACKET_HEADER_WIDTH_TYPE, HSA_PACKET_HEADER_WIDTH_BARRIER,
            HSA_PACKET_HEADER_WIDTH_SCACQUIRE_FENCE_SCOPE,
            HSA_PACKET_HEADER_WIDTH_ACQUIRE_FENCE_SCOPE,
            HSA_PACKET_HEADER_WIDTH_SCRELEASE_FENCE_SCOPE,
            HSA_PACKET_HEADER_WIDTH_RELEASE_FENCE_SCOPE,
        ]
        hsa_kernel_dispatch_packet_setup_t "" [HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS]
        hsa_kernel_dispatch_packet_setup_width_t "" [
            HSA_KERNEL_DISPATCH_PACKET_SETUP_WIDTH_DIMENSIONS,
        ]
        hsa_region_segment_t "" [
            HSA_REGION_SEGMENT_GLOBAL, HSA_REGION_SEGMENT_READONLY, HSA_REGION_SEGMENT_PRIVATE,
            HSA_REGION_SEGMENT_GROUP, HSA_REGION_SEGMENT_KERNARG,
        ]
        hsa_region_global_flag_t "" [
            HSA_REGION_GLOBAL_FLAG_KERNARG, HSA_REGION_GLOBAL_FLAG_FINE_GRAINED,
            HSA_REGION_GLOBAL_FLAG_COARSE_GRAINED,
            HSA_REGION_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED,
        ]
        hsa_region_info_t "" [
            HSA_REGION_INFO_SEGMENT, HSA_REGION_INFO_GLOBAL_FLAGS, HSA_REGION_INFO_SIZE,
            HSA_REGION_INFO_ALLOC_MAX_SIZE, HSA_REGION_INFO_ALLOC_MAX_PRIVATE_WORKGROUP_SIZE,
            HSA_REGION_INFO_RUNTIME_ALLOC_ALLOWED, HSA_REGION_INFO_RUNTIME_ALLOC_GRANULE,
            HSA_REGION_INFO_RUNTIME_ALLOC_ALIGNMENT,
        ]
        hsa_isa_info_t "" [
            HSA_ISA_INFO_NAME_LENGTH, HSA_ISA_INFO_NAME, HSA_ISA_INFO_CALL_CONVENTION_COUNT,
            HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONT_SIZE,
            HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONTS_PER_COMPUTE_UNIT,
            HSA_ISA_INFO_MACHINE_MODELS, HSA_ISA_INFO_PROFILES,
            HSA_ISA_INFO_DEFAULT_FLOAT_ROUNDING_MODES,
            HSA_ISA_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES, HSA_ISA_INFO_FAST_F16_OPERATION,
            HSA_ISA_INFO_WORKGROUP_MAX_DIM, HSA_ISA_INFO_WORKGROUP_MAX_SIZE,
            HSA_ISA_INFO_GRID_MAX_DIM, HSA_ISA_INFO_GRID_MAX_SIZE, HSA_ISA_INFO_FBARRIER_MAX_SIZE,
        ]
        hsa_fp_type_t "" [HSA_FP_TYPE_16, HSA_FP_TYPE_32, HSA_FP_TYPE_64]
        hsa_flush_mode_t "" [HSA_FLUSH_MODE_FTZ, HSA_FLUSH_MODE_NON_FTZ]
        hsa_round_method_t "" [HSA_ROUND_METHOD_SINGLE, HSA_ROUND_METHOD_DOUBLE]
        hsa_wavefront_info_t "" [HSA_WAVEFRONT_INFO_SIZE]
        hsa_executable_state_t "" [HSA_EXECUTABLE_STATE_UNFROZEN, HSA_EXECUTABLE_STATE_FROZEN]
        hsa_executable_info_t "" [
            HSA_EXECUTABLE_INFO_PROFILE, HSA_EXECUTABLE_INFO_STATE,
            HSA_EXECUTABLE_INFO_DEFAULT_FLOAT_ROUNDING_MODE,
        ]
        hsa_symbol_kind_t "" [
            HSA_SYMBOL_KIND_VARIABLE, HSA_SYMBOL_KIND_KERNEL, HSA_SYMBOL_KIND_INDIRECT_FUNCTION,
        ]
        hsa_symbol_linkage_t "" [HSA_SYMBOL_LINKAGE_MODULE, HSA_SYMBOL_LINKAGE_PROGRAM]
        hsa_variable_allocation_t "" [
            HSA_VARIABLE_ALLOCATION_AGENT, HSA_VARIABLE_ALLOCATION_PROGRAM,
        ]
        hsa_variable_segment_t "" [HSA_VARIABLE_SEGMENT_GLOBAL, HSA_VARIABLE_SEGMENT_READONLY]
        hsa_executable_symbol_info_t "" [
            HSA_EXECUTABLE_SYMBOL_INFO_TYPE, HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH,
            HSA_EXECUTABLE_SYMBOL_INFO_NAME, HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME_LENGTH,
            HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME, HSA_EXECUTABLE_SYMBOL_INFO_AGENT,
            HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS, HSA_EXECUTABLE_SYMBOL_INFO_LINKAGE,
            HSA_EXECUTABLE_SYMBOL_INFO_IS_DEFINITION,
            HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALLOCATION,
            HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SEGMENT,
            HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALIGNMENT, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE,
            HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK,
            HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_CALL_CONVENTION,
            HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_OBJECT,
            HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION,
        ]
        hsa_code_object_type_t "" [HSA_CODE_OBJECT_TYPE_PROGRAM]
        hsa_code_object_info_t "" [
            HSA_CODE_OBJECT_INFO_VERSION, HSA_CODE_OBJECT_INFO_TYPE, HSA_CODE_OBJECT_INFO_ISA,
            HSA_CODE_OBJECT_INFO_MACHINE_MODEL, HSA_CODE_OBJECT_INFO_PROFILE,
            HSA_CODE_OBJECT_INFO_DEFAULT_FLOAT_ROUNDING_MODE,
        ]
        hsa_code_symbol_info_t "" [
            HSA_CODE_SYMBOL_INFO_TYPE, HSA_CODE_SYMBOL_INFO_NAME_LENGTH, HSA_CODE_SYMBOL_INFO_NAME,
            HSA_CODE_SYMBOL_INFO_MODULE_NAME_LENGTH, HSA_CODE_SYMBOL_INFO_MODULE_NAME,
            HSA_CODE_SYMBOL_INFO_LINKAGE, HSA_CODE_SYMBOL_INFO_IS_DEFINITION,
            HSA_CODE_SYMBOL_INFO_VARIABLE_ALLOCATION, HSA_CODE_SYMBOL_INFO_VARIABLE_SEGMENT,
            HSA_CODE_SYMBOL_INFO_VARIABLE_ALIGNMENT, HSA_CODE_SYMBOL_INFO_VARIABLE_SIZE,
            HSA_CODE_SYMBOL_INFO_VARIABLE_IS_CONST,
            HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE,
            HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT,
            HSA_CODE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE,
            HSA_CODE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE,
            HSA_CODE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK,
            HSA_CODE_SYMBOL_INFO_KERNEL_CALL_CONVENTION,
            HSA_CODE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION,
            HSA_CODE_SYMBOL_INFO_KERNEL_WAVEFRONT_SIZE,
        ]
        hsa_ext_image_geometry_t "" [
            HSA_EXT_IMAGE_GEOMETRY_1D, HSA_EXT_IMAGE_GEOMETRY_2D, HSA_EXT_IMAGE_GEOMETRY_3D,
            HSA_EXT_IMAGE_GEOMETRY_1DA, HSA_EXT_IMAGE_GEOMETRY_2DA, HSA_EXT_IMAGE_GEOMETRY_1DB,
            HSA_EXT_IMAGE_GEOMETRY_2DDEPTH, HSA_EXT_IMAGE_GEOMETRY_2DADEPTH,
        ]
        hsa_ext_image_channel_type_t "" [
            HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT8, HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT16,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT8, HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT16,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT24, HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_101010, HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT8,
            HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT16, HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT32,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8, HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16,
            HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32, HSA_EXT_IMAGE_CHANNEL_TYPE_HALF_FLOAT,
            HSA_EXT_IMAGE_CHANNEL_TYPE_FLOAT,
        ]
        hsa_ext_image_channel_order_t "" [
            HSA_EXT_IMAGE_CHANNEL_ORDER_A, HSA_EXT_IMAGE_CHANNEL_ORDER_R,
            HSA_EXT_IMAGE_CHANNEL_ORDER_RX, HSA_EXT_IMAGE_CHANNEL_ORDER_RG,
            HSA_EXT_IMAGE_CHANNEL_ORDER_RGX, HSA_EXT_IMAGE_CHANNEL_ORDER_RA,
            HSA_EXT_IMAGE_CHANNEL_ORDER_RGB, HSA_EXT_IMAGE_CHANNEL_ORDER_RGBX,
            HSA_EXT_IMAGE_CHANNEL_ORDER_RGBA, HSA_EXT_IMAGE_CHANNEL_ORDER_BGRA,
            HSA_EXT_IMAGE_CHANNEL_ORDER_ARGB, HSA_EXT_IMAGE_CHANNEL_ORDER_ABGR,
            HSA_EXT_IMAGE_CHANNEL_ORDER_SRGB, HSA_EXT_IMAGE_CHANNEL_ORDER_SRGBX,
            HSA_EXT_IMAGE_CHANNEL_ORDER_SRGBA, HSA_EXT_IMAGE_CHANNEL_ORDER_SBGRA,
            HSA_EXT_IMAGE_CHANNEL_ORDER_INTENSITY, HSA_EXT_IMAGE_CHANNEL_ORDER_LUMINANCE,
            HSA_EXT_IMAGE_CHANNEL_ORDER_DEPTH, HSA_EXT_IMAGE_CHANNEL_ORDER_DEPTH_STENCIL,
        ]
        hsa_ext_image_capability_t "" [
            HSA_EXT_IMAGE_CAPABILITY_NOT_SUPPORTED, HSA_EXT_IMAGE_CAPABILITY_READ_ONLY,
            HSA_EXT_IMAGE_CAPABILITY_WRITE_ONLY, HSA_EXT_IMAGE_CAPABILITY_READ_WRITE,
            HSA_EXT_IMAGE_CAPABILITY_READ_MODIFY_WRITE,
            HSA_EXT_IMAGE_CAPABILITY_ACCESS_INVARIANT_DATA_LAYOUT,
        ]
        hsa_ext_image_data_layout_t "" [
            HSA_EXT_IMAGE_DATA_LAYOUT_OPAQUE, HSA_EXT_IMAGE_DATA_LAYOUT_LINEAR,
        ]
        hsa_ext_sampler_addressing_mode_t "" [
            HSA_EXT_SAMPLER_ADDRESSING_MODE_UNDEFINED,
            HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
            HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_BORDER, HSA_EXT_SAMPLER_ADDRESSING_MODE_REPEAT,
            HSA_EXT_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT,
        ]
        hsa_ext_sampler_coordinate_mode_t "" [
            HSA_EXT_SAMPLER_COORDINATE_MODE_UNNORMALIZED,
            HSA_EXT_SAMPLER_COORDINATE_MODE_NORMALIZED,
        ]
        hsa_ext_sampler_filter_mode_t "" [
            HSA_EXT_SAMPLER_FILTER_MODE_NEAREST, HSA_EXT_SAMPLER_FILTER_MODE_LINEAR,
        ]
        hsa_ext_program_info_t "" [
            HSA_EXT_PROGRAM_INFO_MACHINE_MODEL, HSA_EXT_PROGRAM_INFO_PROFILE,
            HSA_EXT_PROGRAM_INFO_DEFAULT_FLOAT_ROUNDING_MODE,
        ]
        hsa_ext_finalizer_call_convention_t "" [HSA_EXT_FINALIZER_CALL_CONVENTION_AUTO]
        hsa_ven_amd_pcs_method_kind_t "" [
            HSA_VEN_AMD_PCS_METHOD_HOSTTRAP_V1, HSA_VEN_AMD_PCS_METHOD_STOCHASTIC_V1,
        ]
        hsa_ven_amd_pcs_units_t "" [
            HSA_VEN_AMD_PCS_INTERVAL_UNITS_MICRO_SECONDS,
            HSA_VEN_AMD_PCS_INTERVAL_UNITS_CLOCK_CYCLES,
            HSA_VEN_AMD_PCS_INTERVAL_UNITS_INSTRUCTIONS,
        ]
        hsa_ven_amd_pcs_configuration_flags_t "" [
            HSA_VEN_AMD_PCS_CONFIGURATION_FLAGS_INTERVAL_POWER_OF_2,
        ]
        hsa_amd_packet_type_t "" [HSA_AMD_PACKET_TYPE_BARRIER_VALUE, HSA_AMD_PACKET_TYPE_AIE_ERT]
        hsa_amd_aie_ert_state "" [
            HSA_AMD_AIE_ERT_STATE_NEW, HSA_AMD_AIE_ERT_STATE_QUEUED, HSA_AMD_AIE_ERT_STATE_RUNNING,
            HSA_AMD_AIE_ERT_STATE_COMPLETED, HSA_AMD_AIE_ERT_STATE_ERROR,
            HSA_AMD_AIE_ERT_STATE_ABORT, HSA_AMD_AIE_ERT_STATE_SUBMITTED,
            HSA_AMD_AIE_ERT_STATE_TIMEOUT, HSA_AMD_AIE_ERT_STATE_NORESPONSE,
            HSA_AMD_AIE_ERT_STATE_SKERROR, HSA_AMD_AIE_ERT_STATE_SKCRASHED,
            HSA_AMD_AIE_ERT_STATE_MAX,
        ]
        hsa_amd_aie_ert_cmd_opcode_t "" [
            HSA_AMD_AIE_ERT_START_CU, HSA_AMD_AIE_ERT_START_KERNEL, HSA_AMD_AIE_ERT_CONFIGURE,
            HSA_AMD_AIE_ERT_EXIT, HSA_AMD_AIE_ERT_ABORT, HSA_AMD_AIE_ERT_EXEC_WRITE,
            HSA_AMD_AIE_ERT_CU_STAT, HSA_AMD_AIE_ERT_START_COPYBO, HSA_AMD_AIE_ERT_SK_CONFIG,
            HSA_AMD_AIE_ERT_SK_START, HSA_AMD_AIE_ERT_SK_UNCONFIG, HSA_AMD_AIE_ERT_INIT_CU,
            HSA_AMD_AIE_ERT_START_FA, HSA_AMD_AIE_ERT_CLK_CALIB, HSA_AMD_AIE_ERT_MB_VALIDATE,
            HSA_AMD_AIE_ERT_START_KEY_VAL, HSA_AMD_AIE_ERT_ACCESS_TEST_C,
            HSA_AMD_AIE_ERT_ACCESS_TEST, HSA_AMD_AIE_ERT_START_DPU, HSA_AMD_AIE_ERT_CMD_CHAIN,
            HSA_AMD_AIE_ERT_START_NPU, HSA_AMD_AIE_ERT_START_NPU_PREEMPT,
        ]
        hsa_amd_aie_ert_cmd_type_t "" [
            HSA_AMD_AIE_ERT_CMD_TYPE_DEFAULT, HSA_AMD_AIE_ERT_CMD_TYPE_KDS_LOCAL,
            HSA_AMD_AIE_ERT_CMD_TYPE_CTRL, HSA_AMD_AIE_ERT_CMD_TYPE_CU,
            HSA_AMD_AIE_ERT_CMD_TYPE_SCU,
        ]
        hsa_amd_iommu_version_t "" [HSA_IOMMU_SUPPORT_NONE, HSA_IOMMU_SUPPORT_V2]
        hsa_amd_agent_info_t "" [
            HSA_AMD_AGENT_INFO_CHIP_ID, HSA_AMD_AGENT_INFO_CACHELINE_SIZE,
            HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT, HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY,
            HSA_AMD_AGENT_INFO_DRIVER_NODE_ID, HSA_AMD_AGENT_INFO_MAX_ADDRESS_WATCH_POINTS,
            HSA_AMD_AGENT_INFO_BDFID, HSA_AMD_AGENT_INFO_MEMORY_WIDTH,
            HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY, HSA_AMD_AGENT_INFO_PRODUCT_NAME,
            HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU, HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU,
            HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES, HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE,
            HSA_AMD_AGENT_INFO_HDP_FLUSH, HSA_AMD_AGENT_INFO_DOMAIN,
            HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES, HSA_AMD_AGENT_INFO_UUID,
            HSA_AMD_AGENT_INFO_ASIC_REVISION, HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS,
            HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT, HSA_AMD_AGENT_INFO_MEMORY_AVAIL,
            HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY, HSA_AMD_AGENT_INFO_ASIC_FAMILY_ID,
            HSA_AMD_AGENT_INFO_UCODE_VERSION, HSA_AMD_AGENT_INFO_SDMA_UCODE_VERSION,
            HSA_AMD_AGENT_INFO_NUM_SDMA_ENG, HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG,
            HSA_AMD_AGENT_INFO_IOMMU_SUPPORT, HSA_AMD_AGENT_INFO_NUM_XCC,
            HSA_AMD_AGENT_INFO_DRIVER_UID, HSA_AMD_AGENT_INFO_NEAREST_CPU,
            HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES, HSA_AMD_AGENT_INFO_AQL_EXTENSIONS,
        ]
        hsa_amd_agent_memory_properties_t "" [HSA_AMD_MEMORY_PROPERTY_AGENT_IS_APU]
        hsa_amd_sdma_engine_id_t "" [
            HSA_AMD_SDMA_ENGINE_0, HSA_AMD_SDMA_ENGINE_1, HSA_AMD_SDMA_ENGINE_2,
            HSA_AMD_SDMA_ENGINE_3, HSA_AMD_SDMA_ENGINE_4, HSA_AMD_SDMA_ENGINE_5,
            HSA_AMD_SDMA_ENGINE_6, HSA_AMD_SDMA_ENGINE_7, HSA_AMD_SDMA_ENGINE_8,
            HSA_AMD_SDMA_ENGINE_9, HSA_AMD_SDMA_ENGINE_10, HSA_AMD_SDMA_ENGINE_11,
            HSA_AMD_SDMA_ENGINE_12, HSA_AMD_SDMA_ENGINE_13, HSA_AMD_SDMA_ENGINE_14,
            HSA_AMD_SDMA_ENGINE_15,
        ]
        hsa_amd_region_info_t "" [
            HSA_AMD_REGION_INFO_HOST_ACCESSIBLE, HSA_AMD_REGION_INFO_BASE,
            HSA_AMD_REGION_INFO_BUS_WIDTH, HSA_AMD_REGION_INFO_MAX_CLOCK_FREQUENCY,
        ]
        hsa_amd_coherency_type_t "" [
            HSA_AMD_COHERENCY_TYPE_COHERENT, HSA_AMD_COHERENCY_TYPE_NONCOHERENT,
        ]
        hsa_amd_signal_attribute_t "" [HSA_AMD_SIGNAL_AMD_GPU_ONLY, HSA_AMD_SIGNAL_IPC]
        hsa_amd_segment_t "" [
            HSA_AMD_SEGMENT_GLOBAL, HSA_AMD_SEGMENT_READONLY, HSA_AMD_SEGMENT_PRIVATE,
            HSA_AMD_SEGMENT_GROUP,
        ]
        hsa_amd_memory_pool_global_flag_t "" [
            HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT,
            HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED,
            HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED,
            HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED,
        ]
        hsa_amd_memory_pool_location_t "" [
            HSA_AMD_MEMORY_POOL_LOCATION_CPU, HSA_AMD_MEMORY_POOL_LOCATION_GPU,
        ]
        hsa_amd_memory_pool_info_t "" [
            HSA_AMD_MEMORY_POOL_INFO_SEGMENT, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS,
            HSA_AMD_MEMORY_POOL_INFO_SIZE, HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED,
            HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE,
            HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT,
            HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL, HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE,
            HSA_AMD_MEMORY_POOL_INFO_LOCATION, HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE,
        ]
        hsa_amd_memory_pool_flag_t "" [
            HSA_AMD_MEMORY_POOL_STANDARD_FLAG, HSA_AMD_MEMORY_POOL_PCIE_FLAG,
            HSA_AMD_MEMORY_POOL_CONTIGUOUS_FLAG, HSA_AMD_MEMORY_POOL_EXECUTABLE_FLAG,
        ]
        hsa_amd_copy_direction_t "" [
            hsaHostToHost, hsaHostToDevice, hsaDeviceToHost, hsaDeviceToDevice,
        ]
        hsa_amd_memory_pool_access_t "" [
            HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED, HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT,
            HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT,
        ]
        hsa_amd_link_info_type_t "" [
            HSA_AMD_LINK_INFO_TYPE_HYPERTRANSPORT, HSA_AMD_LINK_INFO_TYPE_QPI,
            HSA_AMD_LINK_INFO_TYPE_PCIE, HSA_AMD_LINK_INFO_TYPE_INFINBAND,
            HSA_AMD_LINK_INFO_TYPE_XGMI,
        ]
        hsa_amd_agent_memory_pool_info_t "" [
            HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS, HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS,
            HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO,
        ]
        hsa_amd_pointer_type_t "" [
            HSA_EXT_POINTER_TYPE_UNKNOWN, HSA_EXT_POINTER_TYPE_HSA, HSA_EXT_POINTER_TYPE_LOCKED,
            HSA_EXT_POINTER_TYPE_GRAPHICS, HSA_EXT_POINTER_TYPE_IPC,
        ]
        hsa_amd_event_type_t "" [
            HSA_AMD_GPU_MEMORY_FAULT_EVENT, HSA_AMD_GPU_HW_EXCEPTION_EVENT,
            HSA_AMD_GPU_MEMORY_ERROR_EVENT,
        ]
        hsa_amd_memory_fault_reason_t "" [
            HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT, HSA_AMD_MEMORY_FAULT_READ_ONLY,
            HSA_AMD_MEMORY_FAULT_NX, HSA_AMD_MEMORY_FAULT_HOST_ONLY, HSA_AMD_MEMORY_FAULT_DRAMECC,
            HSA_AMD_MEMORY_FAULT_IMPRECISE, HSA_AMD_MEMORY_FAULT_SRAMECC, HSA_AMD_MEMORY_FAULT_HANG,
        ]
        hsa_amd_memory_error_reason_t "" [HSA_AMD_MEMORY_ERROR_MEMORY_IN_USE]
        hsa_amd_hw_exception_reset_type_t "" [HSA_AMD_HW_EXCEPTION_RESET_TYPE_OTHER]
        hsa_amd_hw_exception_reset_cause_t "" [
            HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG, HSA_AMD_HW_EXCEPTION_CAUSE_ECC,
        ]
        hsa_amd_queue_priority_t "" [
            HSA_AMD_QUEUE_PRIORITY_LOW, HSA_AMD_QUEUE_PRIORITY_NORMAL, HSA_AMD_QUEUE_PRIORITY_HIGH,
        ]
        hsa_amd_svm_model_t "" [
            HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED, HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED,
            HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE,
        ]
        hsa_amd_svm_attribute_t "" [
            HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG, HSA_AMD_SVM_ATTRIB_READ_ONLY,
            HSA_AMD_SVM_ATTRIB_HIVE_LOCAL, HSA_AMD_SVM_ATTRIB_MIGRATION_GRANULARITY,
            HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION, HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION,
            HSA_AMD_SVM_ATTRIB_READ_MOSTLY, HSA_AMD_SVM_ATTRIB_GPU_EXEC,
            HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE,
            HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS, HSA_AMD_SVM_ATTRIB_ACCESS_QUERY,
        ]
        hsa_amd_memory_type_t "" [MEMORY_TYPE_NONE, MEMORY_TYPE_PINNED]
        hsa_queue_info_attribute_t "" [HSA_AMD_QUEUE_INFO_AGENT, HSA_AMD_QUEUE_INFO_DOORBELL_ID]
        hsa_amd_log_flag_t "" [HSA_AMD_LOG_FLAG_BLIT_KERNEL_PKTS]
        hsa_ven_amd_loader_code_object_storage_type_t "" [
            HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_NONE,
            HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_FILE,
            HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_MEMORY,
        ]
        hsa_ven_amd_loader_loaded_code_object_kind_t "" [
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_KIND_PROGRAM,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_KIND_AGENT,
        ]
        hsa_ven_amd_loader_loaded_code_object_info_t "" [
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_EXECUTABLE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_KIND,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_AGENT,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_TYPE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_MEMORY_BASE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_MEMORY_SIZE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_FILE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_DELTA,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_BASE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_SIZE,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI_LENGTH,
            HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI,
        ]
    }
    aliases [
        hsa_file_t, hsa_signal_value_t, hsa_queue_type32_t, hsa_ext_image_channel_type32_t,
        hsa_ext_image_channel_order32_t, hsa_ext_sampler_addressing_mode32_t,
        hsa_ext_sampler_coordinate_mode32_t, hsa_ext_sampler_filter_mode32_t, BrigModule_t,
        hsa_ext_module_t, hsa_ven_amd_pcs_data_copy_callback_t,
        hsa_ven_amd_pcs_data_ready_callback_t, hsa_ven_amd_pcs_iterate_configuration_callback_t,
        hsa_signal_condition32_t, hsa_amd_packet_type8_t, hsa_amd_signal_handler,
        hsa_amd_ipc_signal_t, hsa_amd_system_event_callback_t, hsa_amd_deallocation_callback_t,
    ]
    constants [HSA_VERSION_1_0, HSA_AMD_INTERFACE_VERSION_MAJOR, HSA_AMD_INTERFACE_VERSION_MINOR]
    texts []
}
