// Written by `cargo gen`. Do not edit.

use super::*;

c_struct! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_metadata_node_t>
    #[derive(Eq, Hash, PartialEq)]
    pub struct amd_comgr_metadata_node_t {
        pub handle: u64,
    }
}

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_metadata_kind_t>
    pub struct amd_comgr_metadata_kind_t(u32) {
        AMD_COMGR_METADATA_KIND_NULL = 0,
        AMD_COMGR_METADATA_KIND_STRING = 1,
        AMD_COMGR_METADATA_KIND_MAP = 2,
        AMD_COMGR_METADATA_KIND_LIST = 3,
        AMD_COMGR_METADATA_KIND_LAST = 3,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_destroy_metadata>
    fn amd_comgr_destroy_metadata(
        metadata: amd_comgr_metadata_node_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_data_metadata>
    fn amd_comgr_get_data_metadata(
        data: amd_comgr_data_t, metadata: *mut amd_comgr_metadata_node_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_isa_metadata>
    fn amd_comgr_get_isa_metadata(
        isa_name: *const c_char, metadata: *mut amd_comgr_metadata_node_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_metadata_kind>
    fn amd_comgr_get_metadata_kind(
        metadata: amd_comgr_metadata_node_t, kind: *mut amd_comgr_metadata_kind_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_metadata_list_size>
    fn amd_comgr_get_metadata_list_size(
        metadata: amd_comgr_metadata_node_t, size: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_metadata_map_size>
    fn amd_comgr_get_metadata_map_size(
        metadata: amd_comgr_metadata_node_t, size: *mut usize,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_get_metadata_string>
    fn amd_comgr_get_metadata_string(
        metadata: amd_comgr_metadata_node_t, size: *mut usize, string: *mut c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_index_list_metadata>
    fn amd_comgr_index_list_metadata(
        metadata: amd_comgr_metadata_node_t, index: usize, value: *mut amd_comgr_metadata_node_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_iterate_map_metadata>
    fn amd_comgr_iterate_map_metadata(
        metadata: amd_comgr_metadata_node_t,
        callback: Option<unsafe extern "C" fn(key: amd_comgr_metadata_node_t, value: amd_comgr_metadata_node_t, user_data: *mut c_void) -> amd_comgr_status_t>,
        user_data: *mut c_void,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_metadata_lookup>
    fn amd_comgr_metadata_lookup(
        metadata: amd_comgr_metadata_node_t, key: *const c_char,
        value: *mut amd_comgr_metadata_node_t,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
