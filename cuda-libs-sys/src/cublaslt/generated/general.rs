// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtContext>
#[repr(C)] #[derive(Debug)] pub struct cublasLtContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHandle_t>
pub type cublasLtHandle_t = *mut cublasLtContext;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDesc_t>
pub type cublasLtEmulationDesc_t = *mut cublasLtEmulationDescOpaque_t;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtNumericalImplFlags_t>
pub type cublasLtNumericalImplFlags_t = u64;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerCallback_t>
pub type cublasLtLoggerCallback_t = Option<unsafe extern "system" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA: u64 = 1;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA: u64 = 2;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA: u64 = 4;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA: u64 = 8;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK: u64 = 254;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK: u64 = 255;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F: u64 = 256;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F: u64 = 512;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F: u64 = 1024;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I: u64 = 0x800;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK: u64 = 0xff00;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F: u64 = 0x10000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF: u64 = 0x20000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32: u64 = 0x40000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F: u64 = 0x80000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F: u64 = 0x100000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I: u64 = 0x200000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3: u64 = 0x400000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2: u64 = 0x800000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK: u64 = 0xff0000;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN>
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN: u64 = 0x100000000;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescOpaque_t>
    pub struct cublasLtEmulationDescOpaque_t {
        pub data: [u64; 8],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtPointerMode_t>
    pub struct cublasLtPointerMode_t(u32) {
        CUBLASLT_POINTER_MODE_HOST = 0,
        CUBLASLT_POINTER_MODE_DEVICE = 1,
        CUBLASLT_POINTER_MODE_DEVICE_VECTOR = 2,
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtPointerModeMask_t>
    pub struct cublasLtPointerModeMask_t(u32) {
        CUBLASLT_POINTER_MODE_MASK_HOST = 0x1,
        CUBLASLT_POINTER_MODE_MASK_DEVICE = 0x2,
        CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR = 0x4,
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO = 0x8,
        CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST = 0x10,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtBatchMode_t>
    pub struct cublasLtBatchMode_t(u32) {
        CUBLASLT_BATCH_MODE_STRIDED = 0,
        CUBLASLT_BATCH_MODE_POINTER_ARRAY = 1,
        CUBLASLT_BATCH_MODE_GROUPED = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtIntegerWidth_t>
    pub struct cublasLtIntegerWidth_t(u32) {
        CUBLASLT_INTEGER_WIDTH_32 = 0,
        CUBLASLT_INTEGER_WIDTH_64 = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescAttributes_t>
    pub struct cublasLtEmulationDescAttributes_t(u32) {
        CUBLASLT_EMULATION_DESC_STRATEGY = 0,
        CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT = 1,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL = 2,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT = 3,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET = 4,
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER = 5,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtReductionScheme_t>
    pub struct cublasLtReductionScheme_t(u32) {
        CUBLASLT_REDUCTION_SCHEME_NONE = 0,
        CUBLASLT_REDUCTION_SCHEME_INPLACE = 1,
        CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE = 2,
        CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE = 4,
        CUBLASLT_REDUCTION_SCHEME_MASK = 7,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtCreate>
    fn cublasLtCreate(lightHandle: *mut cublasLtHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtDestroy>
    fn cublasLtDestroy(lightHandle: cublasLtHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtDisableCpuInstructionsSetMask>
    fn cublasLtDisableCpuInstructionsSetMask(mask: c_uint) -> c_uint, else 0;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescCreate>
    fn cublasLtEmulationDescCreate(
        emulationDesc: *mut cublasLtEmulationDesc_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescDestroy>
    fn cublasLtEmulationDescDestroy(
        emulationDesc: cublasLtEmulationDesc_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescGetAttribute>
    fn cublasLtEmulationDescGetAttribute(
        emulationDesc: cublasLtEmulationDesc_t, attr: cublasLtEmulationDescAttributes_t,
        buf: *mut c_void, sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescInit_internal>
    fn cublasLtEmulationDescInit_internal(
        emulationDesc: cublasLtEmulationDesc_t, size: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEmulationDescSetAttribute>
    fn cublasLtEmulationDescSetAttribute(
        emulationDesc: cublasLtEmulationDesc_t, attr: cublasLtEmulationDescAttributes_t,
        buf: *const c_void, sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetCudartVersion>
    fn cublasLtGetCudartVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetProperty>
    fn cublasLtGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetStatusName>
    fn cublasLtGetStatusName(status: cublasStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetStatusString>
    fn cublasLtGetStatusString(status: cublasStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGetVersion>
    fn cublasLtGetVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerForceDisable>
    fn cublasLtLoggerForceDisable() -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerOpenFile>
    fn cublasLtLoggerOpenFile(logFile: *const c_char) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetCallback>
    fn cublasLtLoggerSetCallback(
        callback: cublasLtLoggerCallback_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetFile>
    fn cublasLtLoggerSetFile(file: *mut FILE) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetLevel>
    fn cublasLtLoggerSetLevel(level: c_int) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtLoggerSetMask>
    fn cublasLtLoggerSetMask(mask: c_int) -> cublasStatus_t, else NOT_SUPPORTED;
}
