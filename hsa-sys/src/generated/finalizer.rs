// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=BrigModuleHeader>
#[repr(C)] #[derive(Debug)] pub struct BrigModuleHeader([u8; 0]);
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=BrigModule_t>
pub type BrigModule_t = *mut BrigModuleHeader;
/// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_module_t>
pub type hsa_ext_module_t = BrigModule_t;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_ext_program_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_info_t>
    pub struct hsa_ext_program_info_t(u32) {
        HSA_EXT_PROGRAM_INFO_MACHINE_MODEL = 0,
        HSA_EXT_PROGRAM_INFO_PROFILE = 1,
        HSA_EXT_PROGRAM_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_finalizer_call_convention_t>
    pub struct hsa_ext_finalizer_call_convention_t(i32) {
        HSA_EXT_FINALIZER_CALL_CONVENTION_AUTO = -1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_control_directives_t>
    pub struct hsa_ext_control_directives_t {
        pub control_directives_mask: u64,
        pub break_exceptions_mask: u16,
        pub detect_exceptions_mask: u16,
        pub max_dynamic_group_size: u32,
        pub max_flat_grid_size: u64,
        pub max_flat_workgroup_size: u32,
        pub reserved1: u32,
        pub required_grid_size: [u64; 3],
        pub required_workgroup_size: hsa_dim3_t,
        pub required_dim: u8,
        pub reserved2: [u8; 75],
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_finalizer_1_00_pfn_t>
    pub struct hsa_ext_finalizer_1_00_pfn_t {
        pub hsa_ext_program_create: Option<unsafe extern "C" fn(machine_model: hsa_machine_model_t, profile: hsa_profile_t, default_float_rounding_mode: hsa_default_float_rounding_mode_t, options: *const c_char, program: *mut hsa_ext_program_t) -> hsa_status_t>,
        pub hsa_ext_program_destroy: Option<unsafe extern "C" fn(program: hsa_ext_program_t) -> hsa_status_t>,
        pub hsa_ext_program_add_module: Option<unsafe extern "C" fn(program: hsa_ext_program_t, module: hsa_ext_module_t) -> hsa_status_t>,
        pub hsa_ext_program_iterate_modules: Option<unsafe extern "C" fn(program: hsa_ext_program_t, callback: Option<unsafe extern "C" fn(program: hsa_ext_program_t, module: hsa_ext_module_t, data: *mut c_void) -> hsa_status_t>, data: *mut c_void) -> hsa_status_t>,
        pub hsa_ext_program_get_info: Option<unsafe extern "C" fn(program: hsa_ext_program_t, attribute: hsa_ext_program_info_t, value: *mut c_void) -> hsa_status_t>,
        pub hsa_ext_program_finalize: Option<unsafe extern "C" fn(program: hsa_ext_program_t, isa: hsa_isa_t, call_convention: i32, control_directives: hsa_ext_control_directives_t, options: *const c_char, code_object_type: hsa_code_object_type_t, code_object: *mut hsa_code_object_t) -> hsa_status_t>,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_add_module>
    fn hsa_ext_program_add_module(
        program: hsa_ext_program_t, module: hsa_ext_module_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_create>
    fn hsa_ext_program_create(
        machine_model: hsa_machine_model_t, profile: hsa_profile_t,
        default_float_rounding_mode: hsa_default_float_rounding_mode_t, options: *const c_char,
        program: *mut hsa_ext_program_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_destroy>
    fn hsa_ext_program_destroy(program: hsa_ext_program_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_finalize>
    fn hsa_ext_program_finalize(
        program: hsa_ext_program_t, isa: hsa_isa_t, call_convention: i32,
        control_directives: hsa_ext_control_directives_t, options: *const c_char,
        code_object_type: hsa_code_object_type_t, code_object: *mut hsa_code_object_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_get_info>
    fn hsa_ext_program_get_info(
        program: hsa_ext_program_t, attribute: hsa_ext_program_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa_ext_finalize.h#:~:text=hsa_ext_program_iterate_modules>
    fn hsa_ext_program_iterate_modules(
        program: hsa_ext_program_t,
        callback: Option<unsafe extern "C" fn(program: hsa_ext_program_t, module: hsa_ext_module_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
