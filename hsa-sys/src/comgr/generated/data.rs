// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_data_kind_t>
    pub struct amd_comgr_data_kind_t(u32) {
        AMD_COMGR_DATA_KIND_UNDEF = 0,
        AMD_COMGR_DATA_KIND_SOURCE = 1,
        AMD_COMGR_DATA_KIND_INCLUDE = 2,
        AMD_COMGR_DATA_KIND_PRECOMPILED_HEADER = 3,
        AMD_COMGR_DATA_KIND_DIAGNOSTIC = 4,
        AMD_COMGR_DATA_KIND_LOG = 5,
        AMD_COMGR_DATA_KIND_BC = 6,
        AMD_COMGR_DATA_KIND_RELOCATABLE = 7,
        AMD_COMGR_DATA_KIND_EXECUTABLE = 8,
        AMD_COMGR_DATA_KIND_BYTES = 9,
        AMD_COMGR_DATA_KIND_FATBIN = 16,
        AMD_COMGR_DATA_KIND_AR = 17,
        AMD_COMGR_DATA_KIND_BC_BUNDLE = 18,
        AMD_COMGR_DATA_KIND_AR_BUNDLE = 19,
        AMD_COMGR_DATA_KIND_OBJ_BUNDLE = 20,
        AMD_COMGR_DATA_KIND_LAST = 20,
        /// Only later releases have it.
        AMD_COMGR_DATA_KIND_SPIRV = 21,
    }
}

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_data_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_data_t {
        pub handle: u64,
    }
}

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_data_set_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_data_set_t {
        pub handle: u64,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_create_data>
    fn amd_comgr_create_data(
        kind: amd_comgr_data_kind_t, data: *mut amd_comgr_data_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_create_data_set>
    fn amd_comgr_create_data_set(
        data_set: *mut amd_comgr_data_set_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_data_set_add>
    fn amd_comgr_data_set_add(
        data_set: amd_comgr_data_set_t, data: amd_comgr_data_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_data_set_remove>
    fn amd_comgr_data_set_remove(
        data_set: amd_comgr_data_set_t, data_kind: amd_comgr_data_kind_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_destroy_data_set>
    fn amd_comgr_destroy_data_set(
        data_set: amd_comgr_data_set_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_data>
    fn amd_comgr_get_data(
        data: amd_comgr_data_t, size: *mut usize, bytes: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_data_isa_name>
    fn amd_comgr_get_data_isa_name(
        data: amd_comgr_data_t, size: *mut usize, isa_name: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_data_kind>
    fn amd_comgr_get_data_kind(
        data: amd_comgr_data_t, kind: *mut amd_comgr_data_kind_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_data_name>
    fn amd_comgr_get_data_name(
        data: amd_comgr_data_t, size: *mut usize, name: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_release_data>
    fn amd_comgr_release_data(data: amd_comgr_data_t) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_set_data>
    fn amd_comgr_set_data(
        data: amd_comgr_data_t, size: usize, bytes: *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_set_data_from_file_slice>
    fn amd_comgr_set_data_from_file_slice(
        data: amd_comgr_data_t, file_descriptor: c_int, offset: u64, size: u64,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_set_data_name>
    fn amd_comgr_set_data_name(
        data: amd_comgr_data_t, name: *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
