// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_status_t>
    pub struct amd_comgr_status_t(u32) {
        AMD_COMGR_STATUS_SUCCESS = 0,
        AMD_COMGR_STATUS_ERROR = 1,
        AMD_COMGR_STATUS_ERROR_INVALID_ARGUMENT = 2,
        AMD_COMGR_STATUS_ERROR_OUT_OF_RESOURCES = 3,
        /// Not in the header: what a function gives that the library lacks.
        AMD_COMGR_STATUS_ERROR_NOT_SUPPORTED = 0x7fff0000,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://github.com/ROCm/llvm-project/blob/rocm-6.3.3/amd/comgr/include/amd_comgr.h.in#:~:text=amd_comgr_status_string>
    fn amd_comgr_status_string(
        status: amd_comgr_status_t, status_string: *mut *const c_char,
    ) -> amd_comgr_status_t, else NOT_SUPPORTED;
}
