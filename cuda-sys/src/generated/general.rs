// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=cuuint32_t>
pub type cuuint32_t = u32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=cuuint64_t>
pub type cuuint64_t = u64;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_VERSION>
pub const CUDA_VERSION: c_int = 0x32dc;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuuid>
    pub struct CUuuid {
        pub bytes: [c_char; 16],
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdriverProcAddress_flags>
    pub struct CUdriverProcAddress_flags(u32) {
        CU_GET_PROC_ADDRESS_DEFAULT = 0x0,
        CU_GET_PROC_ADDRESS_LEGACY_STREAM = 0x1,
        CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 0x2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdriverProcAddressQueryResult>
    pub struct CUdriverProcAddressQueryResult(u32) {
        CU_GET_PROC_ADDRESS_SUCCESS = 0,
        CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html#:~:text=cuDriverGetVersion>
    fn cuDriverGetVersion(driverVersion: *mut c_int) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuGetExportTable>
    fn cuGetExportTable(
        ppExportTable: *mut *const c_void, pExportTableId: *const CUuuid,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html#:~:text=cuGetProcAddress>
    fn cuGetProcAddress(
        symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html#:~:text=cuGetProcAddress>
    fn cuGetProcAddress_v2(
        symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t,
        symbolStatus: *mut CUdriverProcAddressQueryResult,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__INITIALIZE.html#:~:text=cuInit>
    fn cuInit(Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
}
