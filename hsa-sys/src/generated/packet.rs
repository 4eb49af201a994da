// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_packet_type8_t>
pub type hsa_amd_packet_type8_t = u8;

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_packet_type_t>
    pub struct hsa_packet_type_t(u32) {
        HSA_PACKET_TYPE_VENDOR_SPECIFIC = 0,
        HSA_PACKET_TYPE_INVALID = 1,
        HSA_PACKET_TYPE_KERNEL_DISPATCH = 2,
        HSA_PACKET_TYPE_BARRIER_AND = 3,
        HSA_PACKET_TYPE_AGENT_DISPATCH = 4,
        HSA_PACKET_TYPE_BARRIER_OR = 5,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_fence_scope_t>
    pub struct hsa_fence_scope_t(u32) {
        HSA_FENCE_SCOPE_NONE = 0,
        HSA_FENCE_SCOPE_AGENT = 1,
        HSA_FENCE_SCOPE_SYSTEM = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_packet_header_t>
    pub struct hsa_packet_header_t(u32) {
        HSA_PACKET_HEADER_TYPE = 0,
        HSA_PACKET_HEADER_BARRIER = 8,
        HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE = 9,
        HSA_PACKET_HEADER_ACQUIRE_FENCE_SCOPE = 9,
        HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE = 11,
        HSA_PACKET_HEADER_RELEASE_FENCE_SCOPE = 11,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_packet_header_width_t>
    pub struct hsa_packet_header_width_t(u32) {
        HSA_PACKET_HEADER_WIDTH_TYPE = 8,
        HSA_PACKET_HEADER_WIDTH_BARRIER = 1,
        HSA_PACKET_HEADER_WIDTH_SCACQUIRE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_ACQUIRE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_SCRELEASE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_RELEASE_FENCE_SCOPE = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_kernel_dispatch_packet_setup_t>
    pub struct hsa_kernel_dispatch_packet_setup_t(u32) {
        HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS = 0,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_kernel_dispatch_packet_setup_width_t>
    pub struct hsa_kernel_dispatch_packet_setup_width_t(u32) {
        HSA_KERNEL_DISPATCH_PACKET_SETUP_WIDTH_DIMENSIONS = 2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_kernel_dispatch_packet_t>
    pub struct hsa_kernel_dispatch_packet_t {
        pub header: u16,
        pub setup: u16,
        pub workgroup_size_x: u16,
        pub workgroup_size_y: u16,
        pub workgroup_size_z: u16,
        pub reserved0: u16,
        pub grid_size_x: u32,
        pub grid_size_y: u32,
        pub grid_size_z: u32,
        pub private_segment_size: u32,
        pub group_segment_size: u32,
        pub kernel_object: u64,
        pub kernarg_address: *mut c_void,
        pub reserved2: u64,
        pub completion_signal: hsa_signal_t,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_dispatch_packet_t>
    pub struct hsa_agent_dispatch_packet_t {
        pub header: u16,
        pub type_: u16,
        pub reserved0: u32,
        pub return_address: *mut c_void,
        pub arg: [u64; 4],
        pub reserved2: u64,
        pub completion_signal: hsa_signal_t,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_barrier_and_packet_t>
    pub struct hsa_barrier_and_packet_t {
        pub header: u16,
        pub reserved0: u16,
        pub reserved1: u32,
        pub dep_signal: [hsa_signal_t; 5],
        pub reserved2: u64,
        pub completion_signal: hsa_signal_t,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_barrier_or_packet_t>
    pub struct hsa_barrier_or_packet_t {
        pub header: u16,
        pub reserved0: u16,
        pub reserved1: u32,
        pub dep_signal: [hsa_signal_t; 5],
        pub reserved2: u64,
        pub completion_signal: hsa_signal_t,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_packet_type_t>
    pub struct hsa_amd_packet_type_t(u32) {
        HSA_AMD_PACKET_TYPE_BARRIER_VALUE = 2,
        HSA_AMD_PACKET_TYPE_AIE_ERT = 3,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_vendor_packet_header_t>
    pub struct hsa_amd_vendor_packet_header_t {
        pub header: u16,
        pub AmdFormat: hsa_amd_packet_type8_t,
        pub reserved: u8,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_barrier_value_packet_t>
    pub struct hsa_amd_barrier_value_packet_t {
        pub header: hsa_amd_vendor_packet_header_t,
        pub reserved0: u32,
        pub signal: hsa_signal_t,
        pub value: hsa_signal_value_t,
        pub mask: hsa_signal_value_t,
        pub cond: hsa_signal_condition32_t,
        pub reserved1: u32,
        pub reserved2: u64,
        pub reserved3: u64,
        pub completion_signal: hsa_signal_t,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_state>
    pub struct hsa_amd_aie_ert_state(u32) {
        HSA_AMD_AIE_ERT_STATE_NEW = 1,
        HSA_AMD_AIE_ERT_STATE_QUEUED = 2,
        HSA_AMD_AIE_ERT_STATE_RUNNING = 3,
        HSA_AMD_AIE_ERT_STATE_COMPLETED = 4,
        HSA_AMD_AIE_ERT_STATE_ERROR = 5,
        HSA_AMD_AIE_ERT_STATE_ABORT = 6,
        HSA_AMD_AIE_ERT_STATE_SUBMITTED = 7,
        HSA_AMD_AIE_ERT_STATE_TIMEOUT = 8,
        HSA_AMD_AIE_ERT_STATE_NORESPONSE = 9,
        HSA_AMD_AIE_ERT_STATE_SKERROR = 10,
        HSA_AMD_AIE_ERT_STATE_SKCRASHED = 11,
        HSA_AMD_AIE_ERT_STATE_MAX = 12,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_cmd_opcode_t>
    pub struct hsa_amd_aie_ert_cmd_opcode_t(u32) {
        HSA_AMD_AIE_ERT_START_CU = 0,
        HSA_AMD_AIE_ERT_START_KERNEL = 0,
        HSA_AMD_AIE_ERT_CONFIGURE = 2,
        HSA_AMD_AIE_ERT_EXIT = 3,
        HSA_AMD_AIE_ERT_ABORT = 4,
        HSA_AMD_AIE_ERT_EXEC_WRITE = 5,
        HSA_AMD_AIE_ERT_CU_STAT = 6,
        HSA_AMD_AIE_ERT_START_COPYBO = 7,
        HSA_AMD_AIE_ERT_SK_CONFIG = 8,
        HSA_AMD_AIE_ERT_SK_START = 9,
        HSA_AMD_AIE_ERT_SK_UNCONFIG = 10,
        HSA_AMD_AIE_ERT_INIT_CU = 11,
        HSA_AMD_AIE_ERT_START_FA = 12,
        HSA_AMD_AIE_ERT_CLK_CALIB = 13,
        HSA_AMD_AIE_ERT_MB_VALIDATE = 14,
        HSA_AMD_AIE_ERT_START_KEY_VAL = 15,
        HSA_AMD_AIE_ERT_ACCESS_TEST_C = 16,
        HSA_AMD_AIE_ERT_ACCESS_TEST = 17,
        HSA_AMD_AIE_ERT_START_DPU = 18,
        HSA_AMD_AIE_ERT_CMD_CHAIN = 19,
        HSA_AMD_AIE_ERT_START_NPU = 20,
        HSA_AMD_AIE_ERT_START_NPU_PREEMPT = 21,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_cmd_type_t>
    pub struct hsa_amd_aie_ert_cmd_type_t(u32) {
        HSA_AMD_AIE_ERT_CMD_TYPE_DEFAULT = 0,
        HSA_AMD_AIE_ERT_CMD_TYPE_KDS_LOCAL = 1,
        HSA_AMD_AIE_ERT_CMD_TYPE_CTRL = 2,
        HSA_AMD_AIE_ERT_CMD_TYPE_CU = 3,
        HSA_AMD_AIE_ERT_CMD_TYPE_SCU = 4,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_start_kernel_header_t>
    #[repr(align(4))]
    pub struct hsa_amd_aie_ert_start_kernel_header_t {
        pub bit_fields: u32,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_start_kernel_data_t>
    pub struct hsa_amd_aie_ert_start_kernel_data_t {
        pub cu_mask: u32,
        pub data: [u32; 0],
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_command_chain_data_t>
    pub struct hsa_amd_aie_ert_command_chain_data_t {
        pub command_count: u32,
        pub submit_index: u32,
        pub error_index: u32,
        pub reserved: [u32; 3],
        pub data: [u64; 0],
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_packet_t>
    pub struct hsa_amd_aie_ert_packet_t {
        pub header: hsa_amd_vendor_packet_header_t,
        pub anon1: hsa_amd_aie_ert_packet_t_anon1,
        pub reserved0: u64,
        pub reserved1: u64,
        pub reserved2: u64,
        pub reserved3: u64,
        pub reserved4: u64,
        pub reserved5: u64,
        pub payload_data: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_amd.h#:~:text=hsa_amd_aie_ert_packet_t>
    #[repr(align(4))]
    pub struct hsa_amd_aie_ert_packet_t_anon1 {
        pub bit_fields: u32,
    }
}

c_struct! {
    /// [`hsa_amd_aie_ert_start_kernel_data_t`], as later releases have it.
    pub struct hsa_amd_aie_ert_start_kernel_data_v2_t {
        pub pdi_addr: *mut c_void,
        pub data: [u32; 0],
    }
}
