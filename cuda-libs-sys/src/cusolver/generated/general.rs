// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnContext>
#[repr(C)] #[derive(Debug)] pub struct cusolverDnContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnHandle_t>
pub type cusolverDnHandle_t = *mut cusolverDnContext;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnParams>
#[repr(C)] #[derive(Debug)] pub struct cusolverDnParams([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnParams_t>
pub type cusolverDnParams_t = *mut cusolverDnParams;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolver_int_t>
pub type cusolver_int_t = c_int;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerCallback_t>
pub type cusolverDnLoggerCallback_t = Option<unsafe extern "system" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=CUSOLVER_VER_MAJOR>
pub const CUSOLVER_VER_MAJOR: c_int = 12;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=CUSOLVER_VER_MINOR>
pub const CUSOLVER_VER_MINOR: c_int = 1;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=CUSOLVER_VER_PATCH>
pub const CUSOLVER_VER_PATCH: c_int = 0;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=CUSOLVER_VER_BUILD>
pub const CUSOLVER_VER_BUILD: c_int = 51;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=CUSOLVER_VERSION>
pub const CUSOLVER_VERSION: c_int = 0x2f44;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnFunction_t>
    pub struct cusolverDnFunction_t(u32) {
        CUSOLVERDN_GETRF = 0,
        CUSOLVERDN_POTRF = 1,
        CUSOLVERDN_SYEVBATCHED = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverStatus_t>
    pub struct cusolverStatus_t(u32) {
        CUSOLVER_STATUS_SUCCESS = 0,
        CUSOLVER_STATUS_NOT_INITIALIZED = 1,
        CUSOLVER_STATUS_ALLOC_FAILED = 2,
        CUSOLVER_STATUS_INVALID_VALUE = 3,
        CUSOLVER_STATUS_ARCH_MISMATCH = 4,
        CUSOLVER_STATUS_MAPPING_ERROR = 5,
        CUSOLVER_STATUS_EXECUTION_FAILED = 6,
        CUSOLVER_STATUS_INTERNAL_ERROR = 7,
        CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSOLVER_STATUS_NOT_SUPPORTED = 9,
        CUSOLVER_STATUS_ZERO_PIVOT = 10,
        CUSOLVER_STATUS_INVALID_LICENSE = 11,
        CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15,
        CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16,
        CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
        CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21,
        CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22,
        CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23,
        CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
        CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26,
        CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30,
        CUSOLVER_STATUS_INVALID_WORKSPACE = 31,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverNorm_t>
    pub struct cusolverNorm_t(u32) {
        CUSOLVER_INF_NORM = 104,
        CUSOLVER_MAX_NORM = 105,
        CUSOLVER_ONE_NORM = 106,
        CUSOLVER_FRO_NORM = 107,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverPrecType_t>
    pub struct cusolverPrecType_t(u32) {
        CUSOLVER_R_8I = 1201,
        CUSOLVER_R_8U = 1202,
        CUSOLVER_R_64F = 1203,
        CUSOLVER_R_32F = 1204,
        CUSOLVER_R_16F = 1205,
        CUSOLVER_R_16BF = 1206,
        CUSOLVER_R_TF32 = 1207,
        CUSOLVER_R_AP = 1208,
        CUSOLVER_C_8I = 1211,
        CUSOLVER_C_8U = 1212,
        CUSOLVER_C_64F = 1213,
        CUSOLVER_C_32F = 1214,
        CUSOLVER_C_16F = 1215,
        CUSOLVER_C_16BF = 1216,
        CUSOLVER_C_TF32 = 1217,
        CUSOLVER_C_AP = 1218,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverAlgMode_t>
    pub struct cusolverAlgMode_t(u32) {
        CUSOLVER_ALG_0 = 0,
        CUSOLVER_ALG_1 = 1,
        CUSOLVER_ALG_2 = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDirectMode_t>
    pub struct cusolverDirectMode_t(u32) {
        CUBLAS_DIRECT_FORWARD = 0,
        CUBLAS_DIRECT_BACKWARD = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDeterministicMode_t>
    pub struct cusolverDeterministicMode_t(u32) {
        CUSOLVER_DETERMINISTIC_RESULTS = 1,
        CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverMathMode_t>
    pub struct cusolverMathMode_t(u32) {
        CUSOLVER_DEFAULT_MATH = 1,
        CUSOLVER_FP32_EMULATED_BF16X9_MATH = 2,
        CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 4,
        CUSOLVER_FP32_FP64_EMULATED_MATH = 6,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreate>
    fn cusolverDnCreate(handle: *mut cusolverDnHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateParams>
    fn cusolverDnCreateParams(
        params: *mut cusolverDnParams_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroy>
    fn cusolverDnDestroy(handle: cusolverDnHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroyParams>
    fn cusolverDnDestroyParams(params: cusolverDnParams_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetDeterministicMode>
    fn cusolverDnGetDeterministicMode(
        handle: cusolverDnHandle_t, mode: *mut cusolverDeterministicMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetEmulationSpecialValuesSupport>
    fn cusolverDnGetEmulationSpecialValuesSupport(
        handle: cusolverDnHandle_t, mask: *mut cudaEmulationSpecialValuesSupport_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetEmulationStrategy>
    fn cusolverDnGetEmulationStrategy(
        handle: cusolverDnHandle_t, strategy: *mut cudaEmulationStrategy_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMantissaBitOffset>
    fn cusolverDnGetFixedPointEmulationMantissaBitOffset(
        handle: cusolverDnHandle_t, mantissaBitOffset: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMantissaControl>
    fn cusolverDnGetFixedPointEmulationMantissaControl(
        handle: cusolverDnHandle_t, control: *mut cudaEmulationMantissaControl_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetFixedPointEmulationMaxMantissaBitCount>
    fn cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
        handle: cusolverDnHandle_t, mantissaBitCount: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetMathMode>
    fn cusolverDnGetMathMode(
        handle: cusolverDnHandle_t, mode: *mut cusolverMathMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnGetStream>
    fn cusolverDnGetStream(
        handle: cusolverDnHandle_t, streamId: *mut cudaStream_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerForceDisable>
    fn cusolverDnLoggerForceDisable() -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerOpenFile>
    fn cusolverDnLoggerOpenFile(logFile: *const c_char) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetCallback>
    fn cusolverDnLoggerSetCallback(
        callback: cusolverDnLoggerCallback_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetFile>
    fn cusolverDnLoggerSetFile(file: *mut FILE) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetMask>
    fn cusolverDnLoggerSetMask(mask: c_int) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetAdvOptions>
    fn cusolverDnSetAdvOptions(
        params: cusolverDnParams_t, function: cusolverDnFunction_t, algo: cusolverAlgMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetDeterministicMode>
    fn cusolverDnSetDeterministicMode(
        handle: cusolverDnHandle_t, mode: cusolverDeterministicMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetEmulationSpecialValuesSupport>
    fn cusolverDnSetEmulationSpecialValuesSupport(
        handle: cusolverDnHandle_t, mask: cudaEmulationSpecialValuesSupport_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetEmulationStrategy>
    fn cusolverDnSetEmulationStrategy(
        handle: cusolverDnHandle_t, strategy: cudaEmulationStrategy_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMantissaBitOffset>
    fn cusolverDnSetFixedPointEmulationMantissaBitOffset(
        handle: cusolverDnHandle_t, mantissaBitOffset: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMantissaControl>
    fn cusolverDnSetFixedPointEmulationMantissaControl(
        handle: cusolverDnHandle_t, control: cudaEmulationMantissaControl_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetFixedPointEmulationMaxMantissaBitCount>
    fn cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
        handle: cusolverDnHandle_t, mantissaBitCount: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetMathMode>
    fn cusolverDnSetMathMode(
        handle: cusolverDnHandle_t, mode: cusolverMathMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSetStream>
    fn cusolverDnSetStream(
        handle: cusolverDnHandle_t, streamId: cudaStream_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverGetProperty>
    fn cusolverGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverGetVersion>
    fn cusolverGetVersion(version: *mut c_int) -> cusolverStatus_t, else NOT_SUPPORTED;
}
