// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbol_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_symbol_t {
        pub handle: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbolizer_info_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_symbolizer_info_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbol_type_t>
    pub struct amd_comgr_symbol_type_t(i32) {
        AMD_COMGR_SYMBOL_TYPE_UNKNOWN = -1,
        AMD_COMGR_SYMBOL_TYPE_NOTYPE = 0,
        AMD_COMGR_SYMBOL_TYPE_OBJECT = 1,
        AMD_COMGR_SYMBOL_TYPE_FUNC = 2,
        AMD_COMGR_SYMBOL_TYPE_SECTION = 3,
        AMD_COMGR_SYMBOL_TYPE_FILE = 4,
        AMD_COMGR_SYMBOL_TYPE_COMMON = 5,
        AMD_COMGR_SYMBOL_TYPE_AMDGPU_HSA_KERNEL = 10,
    }
}

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbol_info_t>
    pub struct amd_comgr_symbol_info_t(u32) {
        AMD_COMGR_SYMBOL_INFO_NAME_LENGTH = 0,
        AMD_COMGR_SYMBOL_INFO_NAME = 1,
        AMD_COMGR_SYMBOL_INFO_TYPE = 2,
        AMD_COMGR_SYMBOL_INFO_SIZE = 3,
        AMD_COMGR_SYMBOL_INFO_IS_UNDEFINED = 4,
        AMD_COMGR_SYMBOL_INFO_VALUE = 5,
        AMD_COMGR_SYMBOL_INFO_LAST = 5,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_create_symbolizer_info>
    fn amd_comgr_create_symbolizer_info(
        code_object: amd_comgr_data_t,
        print_symbol_callback: Option<unsafe extern "C" fn(symbol: *const c_char, user_data: *mut c_void)>,
        symbolizer_info: *mut amd_comgr_symbolizer_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_demangle_symbol_name>
    fn amd_comgr_demangle_symbol_name(
        mangled_symbol_name: amd_comgr_data_t, demangled_symbol_name: *mut amd_comgr_data_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_destroy_symbolizer_info>
    fn amd_comgr_destroy_symbolizer_info(
        symbolizer_info: amd_comgr_symbolizer_info_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_mangled_name>
    fn amd_comgr_get_mangled_name(
        data: amd_comgr_data_t, index: usize, size: *mut usize, mangled_name: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_iterate_symbols>
    fn amd_comgr_iterate_symbols(
        data: amd_comgr_data_t,
        callback: Option<unsafe extern "C" fn(symbol: amd_comgr_symbol_t, user_data: *mut c_void) -> amd_comgr_status_t>,
        user_data: *mut c_void,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_map_name_expression_to_symbol_name>
    fn amd_comgr_map_name_expression_to_symbol_name(
        data: amd_comgr_data_t, size: *mut usize, name_expression: *mut c_char,
        symbol_name: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_populate_mangled_names>
    fn amd_comgr_populate_mangled_names(
        data: amd_comgr_data_t, count: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_populate_name_expression_map>
    fn amd_comgr_populate_name_expression_map(
        data: amd_comgr_data_t, count: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbol_get_info>
    fn amd_comgr_symbol_get_info(
        symbol: amd_comgr_symbol_t, attribute: amd_comgr_symbol_info_t, value: *mut c_void,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbol_lookup>
    fn amd_comgr_symbol_lookup(
        data: amd_comgr_data_t, name: *const c_char, symbol: *mut amd_comgr_symbol_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_symbolize>
    fn amd_comgr_symbolize(
        symbolizer_info: amd_comgr_symbolizer_info_t, address: u64, is_code: bool,
        user_data: *mut c_void,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
