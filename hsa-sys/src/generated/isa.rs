// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_isa_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_info_t>
    pub struct hsa_isa_info_t(u32) {
        HSA_ISA_INFO_NAME_LENGTH = 0,
        HSA_ISA_INFO_NAME = 1,
        HSA_ISA_INFO_CALL_CONVENTION_COUNT = 2,
        HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONT_SIZE = 3,
        HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONTS_PER_COMPUTE_UNIT = 4,
        HSA_ISA_INFO_MACHINE_MODELS = 5,
        HSA_ISA_INFO_PROFILES = 6,
        HSA_ISA_INFO_DEFAULT_FLOAT_ROUNDING_MODES = 7,
        HSA_ISA_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES = 8,
        HSA_ISA_INFO_FAST_F16_OPERATION = 9,
        HSA_ISA_INFO_WORKGROUP_MAX_DIM = 12,
        HSA_ISA_INFO_WORKGROUP_MAX_SIZE = 13,
        HSA_ISA_INFO_GRID_MAX_DIM = 14,
        HSA_ISA_INFO_GRID_MAX_SIZE = 16,
        HSA_ISA_INFO_FBARRIER_MAX_SIZE = 17,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_fp_type_t>
    pub struct hsa_fp_type_t(u32) {
        HSA_FP_TYPE_16 = 1,
        HSA_FP_TYPE_32 = 2,
        HSA_FP_TYPE_64 = 4,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_flush_mode_t>
    pub struct hsa_flush_mode_t(u32) {
        HSA_FLUSH_MODE_FTZ = 1,
        HSA_FLUSH_MODE_NON_FTZ = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_round_method_t>
    pub struct hsa_round_method_t(u32) {
        HSA_ROUND_METHOD_SINGLE = 1,
        HSA_ROUND_METHOD_DOUBLE = 2,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_wavefront_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_wavefront_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_wavefront_info_t>
    pub struct hsa_wavefront_info_t(u32) {
        HSA_WAVEFRONT_INFO_SIZE = 0,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_agent_iterate_isas>
    fn hsa_agent_iterate_isas(
        agent: hsa_agent_t,
        callback: Option<unsafe extern "C" fn(isa: hsa_isa_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_compatible>
    fn hsa_isa_compatible(
        code_object_isa: hsa_isa_t, agent_isa: hsa_isa_t, result: *mut bool,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_from_name>
    fn hsa_isa_from_name(
        name: *const c_char, isa: *mut hsa_isa_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_get_exception_policies>
    fn hsa_isa_get_exception_policies(
        isa: hsa_isa_t, profile: hsa_profile_t, mask: *mut u16,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_get_info>
    fn hsa_isa_get_info(
        isa: hsa_isa_t, attribute: hsa_isa_info_t, index: u32, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_get_info_alt>
    fn hsa_isa_get_info_alt(
        isa: hsa_isa_t, attribute: hsa_isa_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_get_round_method>
    fn hsa_isa_get_round_method(
        isa: hsa_isa_t, fp_type: hsa_fp_type_t, flush_mode: hsa_flush_mode_t,
        round_method: *mut hsa_round_method_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_isa_iterate_wavefronts>
    fn hsa_isa_iterate_wavefronts(
        isa: hsa_isa_t,
        callback: Option<unsafe extern "C" fn(wavefront: hsa_wavefront_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_wavefront_get_info>
    fn hsa_wavefront_get_info(
        wavefront: hsa_wavefront_t, attribute: hsa_wavefront_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
