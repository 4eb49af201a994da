// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_language_t>
    pub struct amd_comgr_language_t(u32) {
        AMD_COMGR_LANGUAGE_NONE = 0,
        AMD_COMGR_LANGUAGE_OPENCL_1_2 = 1,
        AMD_COMGR_LANGUAGE_OPENCL_2_0 = 2,
        AMD_COMGR_LANGUAGE_HC = 3,
        AMD_COMGR_LANGUAGE_HIP = 4,
        AMD_COMGR_LANGUAGE_LLVM_IR = 5,
        AMD_COMGR_LANGUAGE_LAST = 5,
    }
}

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_action_info_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_kind_t>
    pub struct amd_comgr_action_kind_t(u32) {
        AMD_COMGR_ACTION_SOURCE_TO_PREPROCESSOR = 0,
        AMD_COMGR_ACTION_ADD_PRECOMPILED_HEADERS = 1,
        AMD_COMGR_ACTION_COMPILE_SOURCE_TO_BC = 2,
        AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES = 3,
        AMD_COMGR_ACTION_LINK_BC_TO_BC = 4,
        AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC = 5,
        AMD_COMGR_ACTION_CODEGEN_BC_TO_RELOCATABLE = 6,
        AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY = 7,
        AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_RELOCATABLE = 8,
        AMD_COMGR_ACTION_LINK_RELOCATABLE_TO_EXECUTABLE = 9,
        AMD_COMGR_ACTION_ASSEMBLE_SOURCE_TO_RELOCATABLE = 10,
        AMD_COMGR_ACTION_DISASSEMBLE_RELOCATABLE_TO_SOURCE = 11,
        AMD_COMGR_ACTION_DISASSEMBLE_EXECUTABLE_TO_SOURCE = 12,
        AMD_COMGR_ACTION_DISASSEMBLE_BYTES_TO_SOURCE = 13,
        AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN = 14,
        AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC = 15,
        AMD_COMGR_ACTION_COMPILE_SOURCE_TO_RELOCATABLE = 16,
        AMD_COMGR_ACTION_COMPILE_SOURCE_TO_EXECUTABLE = 17,
        AMD_COMGR_ACTION_UNBUNDLE = 18,
        AMD_COMGR_ACTION_LAST = 18,
        /// Only later releases have it.
        AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE = 19,
        /// Only later releases have it.
        AMD_COMGR_ACTION_TRANSLATE_SPIRV_TO_BC = 22,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_data_count>
    fn amd_comgr_action_data_count(
        data_set: amd_comgr_data_set_t, data_kind: amd_comgr_data_kind_t, count: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_data_get_data>
    fn amd_comgr_action_data_get_data(
        data_set: amd_comgr_data_set_t, data_kind: amd_comgr_data_kind_t, index: usize,
        data: *mut amd_comgr_data_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_bundle_entry_id>
    fn amd_comgr_action_info_get_bundle_entry_id(
        action_info: amd_comgr_action_info_t, index: usize, size: *mut usize,
        bundle_entry_id: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_bundle_entry_id_count>
    fn amd_comgr_action_info_get_bundle_entry_id_count(
        action_info: amd_comgr_action_info_t, count: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_isa_name>
    fn amd_comgr_action_info_get_isa_name(
        action_info: amd_comgr_action_info_t, size: *mut usize, isa_name: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_language>
    fn amd_comgr_action_info_get_language(
        action_info: amd_comgr_action_info_t, language: *mut amd_comgr_language_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_logging>
    fn amd_comgr_action_info_get_logging(
        action_info: amd_comgr_action_info_t, logging: *mut bool,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_option_list_count>
    fn amd_comgr_action_info_get_option_list_count(
        action_info: amd_comgr_action_info_t, count: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_option_list_item>
    fn amd_comgr_action_info_get_option_list_item(
        action_info: amd_comgr_action_info_t, index: usize, size: *mut usize, option: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_options>
    fn amd_comgr_action_info_get_options(
        action_info: amd_comgr_action_info_t, size: *mut usize, options: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_get_working_directory_path>
    fn amd_comgr_action_info_get_working_directory_path(
        action_info: amd_comgr_action_info_t, size: *mut usize, path: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_bundle_entry_ids>
    fn amd_comgr_action_info_set_bundle_entry_ids(
        action_info: amd_comgr_action_info_t, bundle_entry_ids: *mut *const c_char, count: usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn amd_comgr_action_info_set_device_lib_linking(
        action_info: amd_comgr_action_info_t, should_link_device_libs: bool,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_isa_name>
    fn amd_comgr_action_info_set_isa_name(
        action_info: amd_comgr_action_info_t, isa_name: *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_language>
    fn amd_comgr_action_info_set_language(
        action_info: amd_comgr_action_info_t, language: amd_comgr_language_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_logging>
    fn amd_comgr_action_info_set_logging(
        action_info: amd_comgr_action_info_t, logging: bool,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_option_list>
    fn amd_comgr_action_info_set_option_list(
        action_info: amd_comgr_action_info_t, options: *mut *const c_char, count: usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_options>
    fn amd_comgr_action_info_set_options(
        action_info: amd_comgr_action_info_t, options: *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// Only later releases have it.
    fn amd_comgr_action_info_set_vfs(
        action_info: amd_comgr_action_info_t, should_use_vfs: bool,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_action_info_set_working_directory_path>
    fn amd_comgr_action_info_set_working_directory_path(
        action_info: amd_comgr_action_info_t, path: *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_create_action_info>
    fn amd_comgr_create_action_info(
        action_info: *mut amd_comgr_action_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_destroy_action_info>
    fn amd_comgr_destroy_action_info(
        action_info: amd_comgr_action_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_do_action>
    fn amd_comgr_do_action(
        kind: amd_comgr_action_kind_t, info: amd_comgr_action_info_t, input: amd_comgr_data_set_t,
        result: amd_comgr_data_set_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
