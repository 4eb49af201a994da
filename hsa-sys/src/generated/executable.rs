// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_reader_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_code_object_reader_t {
        pub handle: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_executable_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_state_t>
    pub struct hsa_executable_state_t(u32) {
        HSA_EXECUTABLE_STATE_UNFROZEN = 0,
        HSA_EXECUTABLE_STATE_FROZEN = 1,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_loaded_code_object_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_loaded_code_object_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_info_t>
    pub struct hsa_executable_info_t(u32) {
        HSA_EXECUTABLE_INFO_PROFILE = 1,
        HSA_EXECUTABLE_INFO_STATE = 2,
        HSA_EXECUTABLE_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 3,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_symbol_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_executable_symbol_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_symbol_kind_t>
    pub struct hsa_symbol_kind_t(u32) {
        HSA_SYMBOL_KIND_VARIABLE = 0,
        HSA_SYMBOL_KIND_KERNEL = 1,
        HSA_SYMBOL_KIND_INDIRECT_FUNCTION = 2,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_symbol_linkage_t>
    pub struct hsa_symbol_linkage_t(u32) {
        HSA_SYMBOL_LINKAGE_MODULE = 0,
        HSA_SYMBOL_LINKAGE_PROGRAM = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_variable_allocation_t>
    pub struct hsa_variable_allocation_t(u32) {
        HSA_VARIABLE_ALLOCATION_AGENT = 0,
        HSA_VARIABLE_ALLOCATION_PROGRAM = 1,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_symbol_info_t>
    pub struct hsa_executable_symbol_info_t(u32) {
        HSA_EXECUTABLE_SYMBOL_INFO_TYPE = 0,
        HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH = 1,
        HSA_EXECUTABLE_SYMBOL_INFO_NAME = 2,
        HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME_LENGTH = 3,
        HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME = 4,
        HSA_EXECUTABLE_SYMBOL_INFO_AGENT = 20,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS = 21,
        HSA_EXECUTABLE_SYMBOL_INFO_LINKAGE = 5,
        HSA_EXECUTABLE_SYMBOL_INFO_IS_DEFINITION = 17,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALLOCATION = 6,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SEGMENT = 7,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALIGNMENT = 8,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE = 9,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST = 10,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT = 22,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE = 11,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT = 12,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE = 13,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE = 14,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK = 15,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_CALL_CONVENTION = 18,
        HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_OBJECT = 23,
        HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION = 16,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_code_object_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_type_t>
    pub struct hsa_code_object_type_t(u32) {
        HSA_CODE_OBJECT_TYPE_PROGRAM = 0,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_info_t>
    pub struct hsa_code_object_info_t(u32) {
        HSA_CODE_OBJECT_INFO_VERSION = 0,
        HSA_CODE_OBJECT_INFO_TYPE = 1,
        HSA_CODE_OBJECT_INFO_ISA = 2,
        HSA_CODE_OBJECT_INFO_MACHINE_MODEL = 3,
        HSA_CODE_OBJECT_INFO_PROFILE = 4,
        HSA_CODE_OBJECT_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 5,
    }
}

c_struct! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_symbol_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct hsa_code_symbol_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_symbol_info_t>
    pub struct hsa_code_symbol_info_t(u32) {
        HSA_CODE_SYMBOL_INFO_TYPE = 0,
        HSA_CODE_SYMBOL_INFO_NAME_LENGTH = 1,
        HSA_CODE_SYMBOL_INFO_NAME = 2,
        HSA_CODE_SYMBOL_INFO_MODULE_NAME_LENGTH = 3,
        HSA_CODE_SYMBOL_INFO_MODULE_NAME = 4,
        HSA_CODE_SYMBOL_INFO_LINKAGE = 5,
        HSA_CODE_SYMBOL_INFO_IS_DEFINITION = 17,
        HSA_CODE_SYMBOL_INFO_VARIABLE_ALLOCATION = 6,
        HSA_CODE_SYMBOL_INFO_VARIABLE_SEGMENT = 7,
        HSA_CODE_SYMBOL_INFO_VARIABLE_ALIGNMENT = 8,
        HSA_CODE_SYMBOL_INFO_VARIABLE_SIZE = 9,
        HSA_CODE_SYMBOL_INFO_VARIABLE_IS_CONST = 10,
        HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE = 11,
        HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT = 12,
        HSA_CODE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE = 13,
        HSA_CODE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE = 14,
        HSA_CODE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK = 15,
        HSA_CODE_SYMBOL_INFO_KERNEL_CALL_CONVENTION = 18,
        HSA_CODE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION = 16,
        HSA_CODE_SYMBOL_INFO_KERNEL_WAVEFRONT_SIZE = 19,
    }
}

c_functions! {
    impl Api, extern "C" if feature = "link";

    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_deserialize>
    fn hsa_code_object_deserialize(
        serialized_code_object: *mut c_void, serialized_code_object_size: usize,
        options: *const c_char, code_object: *mut hsa_code_object_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_destroy>
    fn hsa_code_object_destroy(code_object: hsa_code_object_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_get_info>
    fn hsa_code_object_get_info(
        code_object: hsa_code_object_t, attribute: hsa_code_object_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_get_symbol>
    fn hsa_code_object_get_symbol(
        code_object: hsa_code_object_t, symbol_name: *const c_char, symbol: *mut hsa_code_symbol_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_get_symbol_from_name>
    fn hsa_code_object_get_symbol_from_name(
        code_object: hsa_code_object_t, module_name: *const c_char, symbol_name: *const c_char,
        symbol: *mut hsa_code_symbol_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_iterate_symbols>
    fn hsa_code_object_iterate_symbols(
        code_object: hsa_code_object_t,
        callback: Option<unsafe extern "C" fn(code_object: hsa_code_object_t, symbol: hsa_code_symbol_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_reader_create_from_file>
    fn hsa_code_object_reader_create_from_file(
        file: hsa_file_t, code_object_reader: *mut hsa_code_object_reader_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_reader_destroy>
    fn hsa_code_object_reader_destroy(
        code_object_reader: hsa_code_object_reader_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_object_serialize>
    fn hsa_code_object_serialize(
        code_object: hsa_code_object_t,
        alloc_callback: Option<unsafe extern "C" fn(size: usize, data: hsa_callback_data_t, address: *mut *mut c_void) -> hsa_status_t>,
        callback_data: hsa_callback_data_t, options: *const c_char,
        serialized_code_object: *mut *mut c_void, serialized_code_object_size: *mut usize,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_code_symbol_get_info>
    fn hsa_code_symbol_get_info(
        code_symbol: hsa_code_symbol_t, attribute: hsa_code_symbol_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_agent_global_variable_define>
    fn hsa_executable_agent_global_variable_define(
        executable: hsa_executable_t, agent: hsa_agent_t, variable_name: *const c_char,
        address: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_create>
    fn hsa_executable_create(
        profile: hsa_profile_t, executable_state: hsa_executable_state_t, options: *const c_char,
        executable: *mut hsa_executable_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_create_alt>
    fn hsa_executable_create_alt(
        profile: hsa_profile_t, default_float_rounding_mode: hsa_default_float_rounding_mode_t,
        options: *const c_char, executable: *mut hsa_executable_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_destroy>
    fn hsa_executable_destroy(executable: hsa_executable_t) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_freeze>
    fn hsa_executable_freeze(
        executable: hsa_executable_t, options: *const c_char,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_get_info>
    fn hsa_executable_get_info(
        executable: hsa_executable_t, attribute: hsa_executable_info_t, value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_get_symbol>
    fn hsa_executable_get_symbol(
        executable: hsa_executable_t, module_name: *const c_char, symbol_name: *const c_char,
        agent: hsa_agent_t, call_convention: i32, symbol: *mut hsa_executable_symbol_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_get_symbol_by_name>
    fn hsa_executable_get_symbol_by_name(
        executable: hsa_executable_t, symbol_name: *const c_char, agent: *const hsa_agent_t,
        symbol: *mut hsa_executable_symbol_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_global_variable_define>
    fn hsa_executable_global_variable_define(
        executable: hsa_executable_t, variable_name: *const c_char, address: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_iterate_agent_symbols>
    fn hsa_executable_iterate_agent_symbols(
        executable: hsa_executable_t, agent: hsa_agent_t,
        callback: Option<unsafe extern "C" fn(exec: hsa_executable_t, agent: hsa_agent_t, symbol: hsa_executable_symbol_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_iterate_program_symbols>
    fn hsa_executable_iterate_program_symbols(
        executable: hsa_executable_t,
        callback: Option<unsafe extern "C" fn(exec: hsa_executable_t, symbol: hsa_executable_symbol_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_iterate_symbols>
    fn hsa_executable_iterate_symbols(
        executable: hsa_executable_t,
        callback: Option<unsafe extern "C" fn(exec: hsa_executable_t, symbol: hsa_executable_symbol_t, data: *mut c_void) -> hsa_status_t>,
        data: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_load_agent_code_object>
    fn hsa_executable_load_agent_code_object(
        executable: hsa_executable_t, agent: hsa_agent_t,
        code_object_reader: hsa_code_object_reader_t, options: *const c_char,
        loaded_code_object: *mut hsa_loaded_code_object_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_load_code_object>
    fn hsa_executable_load_code_object(
        executable: hsa_executable_t, agent: hsa_agent_t, code_object: hsa_code_object_t,
        options: *const c_char,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_load_program_code_object>
    fn hsa_executable_load_program_code_object(
        executable: hsa_executable_t, code_object_reader: hsa_code_object_reader_t,
        options: *const c_char, loaded_code_object: *mut hsa_loaded_code_object_t,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_readonly_variable_define>
    fn hsa_executable_readonly_variable_define(
        executable: hsa_executable_t, agent: hsa_agent_t, variable_name: *const c_char,
        address: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_symbol_get_info>
    fn hsa_executable_symbol_get_info(
        executable_symbol: hsa_executable_symbol_t, attribute: hsa_executable_symbol_info_t,
        value: *mut c_void,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_validate>
    fn hsa_executable_validate(
        executable: hsa_executable_t, result: *mut u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/ROCR-Runtime/blob/rocm-6.3.3/runtime/hsa-runtime/inc/hsa.h#:~:text=hsa_executable_validate_alt>
    fn hsa_executable_validate_alt(
        executable: hsa_executable_t, options: *const c_char, result: *mut u32,
    ) -> hsa_status_t, else NOT_SUPPORTED;
}
