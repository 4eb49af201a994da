// Written by `cargo gen`. Do not edit.

use kernarg_hsa_sys::*;

abi! {
    folders ["libhsa-runtime-dev-7.2.4/usr/include"]
    source [
        "#include <hsa/hsa.h>", "#include <hsa/hsa_ext_image.h>",
        "#include <hsa/hsa_ext_finalize.h>", "#include <hsa/hsa_ven_amd_pc_sampling.h>",
        "#include <hsa/hsa_ext_amd.h>", "#include <hsa/hsa_ven_amd_loader.h>",
        "typedef hsa_ext_images_1_pfn_t hsa_ext_images_1_pfn_v2_t;",
        "typedef hsa_amd_aie_ert_start_kernel_data_t hsa_amd_aie_ert_start_kernel_data_v2_t;",
        "typedef hsa_amd_pointer_info_t hsa_amd_pointer_info_v2_t;",
    ]
    records {
        hsa_ext_sampler_descriptor_v2_t "" [coordinate_mode, filter_mode, address_modes]
        hsa_ext_images_1_pfn_v2_t "" [
            hsa_ext_image_get_capability, hsa_ext_image_data_get_info, hsa_ext_image_create,
            hsa_ext_image_destroy, hsa_ext_image_copy, hsa_ext_image_import, hsa_ext_image_export,
            hsa_ext_image_clear, hsa_ext_sampler_create, hsa_ext_sampler_destroy,
            hsa_ext_image_get_capability_with_layout, hsa_ext_image_data_get_info_with_layout,
            hsa_ext_image_create_with_layout, hsa_ext_sampler_create_v2,
        ]
        hsa_amd_aie_ert_start_kernel_data_v2_t "" [pdi_addr, data]
        hsa_amd_clock_counters_t "" [
            gpu_clock_counter, cpu_clock_counter, system_clock_counter, system_clock_frequency,
        ]
        hsa_amd_pointer_info_v2_t "" [
            size, type_, agentBaseAddress, hostBaseAddress, sizeInBytes, userData, agentOwner,
            global_flags, registered,
        ]
        hsa_amd_ais_file_handle_t "" [anon1, anon1.handle, anon1.fd, anon1.pad]
    }
    enums {
        hsa_amd_agent_info_t "" [
            HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_MAX, HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_CURRENT,
            HSA_AMD_AGENT_INFO_CLOCK_COUNTERS,
        ]
        hsa_amd_memory_pool_flag_t "" [HSA_AMD_MEMORY_POOL_UNCACHED_FLAG]
        hsa_amd_pointer_type_t "" [
            HSA_EXT_POINTER_TYPE_RESERVED_ADDR, HSA_EXT_POINTER_TYPE_HSA_VMEM,
        ]
        hsa_amd_event_type_t "" [HSA_AMD_SYSTEM_SHUTDOWN_EVENT]
        hsa_amd_log_flag_t "" [HSA_AMD_LOG_FLAG_AQL, HSA_AMD_LOG_FLAG_SDMA, HSA_AMD_LOG_FLAG_INFO]
        hsa_amd_dma_buf_mapping_type_t "" [
            HSA_AMD_DMABUF_MAPPING_TYPE_NONE, HSA_AMD_DMABUF_MAPPING_TYPE_PCIE,
        ]
        hsa_amd_queue_create_flag_t "" [
            HSA_AMD_QUEUE_CREATE_SYSTEM_MEM, HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF,
            HSA_AMD_QUEUE_CREATE_DEVICE_MEM_QUEUE_DESCRIPTOR,
        ]
        hsa_amd_vmem_address_reserve_flag_t "" [HSA_AMD_VMEM_ADDRESS_NO_REGISTER]
    }
    aliases []
    constants []
    texts []
}
