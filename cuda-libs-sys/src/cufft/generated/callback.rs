// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackLoadC>
pub type cufftCallbackLoadC = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftComplex>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackLoadZ>
pub type cufftCallbackLoadZ = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleComplex>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackLoadR>
pub type cufftCallbackLoadR = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftReal>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackLoadD>
pub type cufftCallbackLoadD = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: usize, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleReal>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackStoreC>
pub type cufftCallbackStoreC = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: usize, element: cufftComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackStoreZ>
pub type cufftCallbackStoreZ = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: usize, element: cufftDoubleComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackStoreR>
pub type cufftCallbackStoreR = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: usize, element: cufftReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCallbackStoreD>
pub type cufftCallbackStoreD = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: usize, element: cufftDoubleReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackLoadC>
pub type cufftJITCallbackLoadC = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftComplex>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackLoadZ>
pub type cufftJITCallbackLoadZ = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleComplex>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackLoadR>
pub type cufftJITCallbackLoadR = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftReal>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackLoadD>
pub type cufftJITCallbackLoadD = Option<unsafe extern "system" fn(dataIn: *mut c_void, offset: c_ulonglong, callerInfo: *mut c_void, sharedPointer: *mut c_void) -> cufftDoubleReal>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackStoreC>
pub type cufftJITCallbackStoreC = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackStoreZ>
pub type cufftJITCallbackStoreZ = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftDoubleComplex, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackStoreR>
pub type cufftJITCallbackStoreR = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftJITCallbackStoreD>
pub type cufftJITCallbackStoreD = Option<unsafe extern "system" fn(dataOut: *mut c_void, offset: c_ulonglong, element: cufftDoubleReal, callerInfo: *mut c_void, sharedPointer: *mut c_void)>;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtCallbackType>
    pub struct cufftXtCallbackType(u32) {
        CUFFT_CB_LD_COMPLEX = 0,
        CUFFT_CB_LD_COMPLEX_DOUBLE = 1,
        CUFFT_CB_LD_REAL = 2,
        CUFFT_CB_LD_REAL_DOUBLE = 3,
        CUFFT_CB_ST_COMPLEX = 4,
        CUFFT_CB_ST_COMPLEX_DOUBLE = 5,
        CUFFT_CB_ST_REAL = 6,
        CUFFT_CB_ST_REAL_DOUBLE = 7,
        CUFFT_CB_UNDEFINED = 8,
    }
}

c_functions! {
    impl Api, extern "system";

    /// Only earlier releases have it.
    fn __cufftXtSetJITCallback_12_7(
        plan: cufftHandle, lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void, lto_callback_fatbin_size: usize,
        type_: cufftXtCallbackType, caller_info: *mut *mut c_void,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtClearCallback>
    fn cufftXtClearCallback(
        plan: cufftHandle, cbType: cufftXtCallbackType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetCallback>
    fn cufftXtSetCallback(
        plan: cufftHandle, callback_routine: *mut *mut c_void, cbType: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetCallbackSharedSize>
    fn cufftXtSetCallbackSharedSize(
        plan: cufftHandle, cbType: cufftXtCallbackType, sharedSize: usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetJITCallback>
    fn cufftXtSetJITCallback(
        plan: cufftHandle, lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void, lto_callback_fatbin_size: usize,
        type_: cufftXtCallbackType, caller_info: *mut *mut c_void,
    ) -> cufftResult, else NOT_SUPPORTED;
}
