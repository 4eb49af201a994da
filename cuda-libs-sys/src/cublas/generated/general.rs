// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDataType_t>
pub type cublasDataType_t = cudaDataType;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasContext>
#[repr(C)] #[derive(Debug)] pub struct cublasContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHandle_t>
pub type cublasHandle_t = *mut cublasContext;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLogCallback>
pub type cublasLogCallback = Option<unsafe extern "system" fn(msg: *const c_char)>;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStatus_t>
    pub struct cublasStatus_t(u32) {
        CUBLAS_STATUS_SUCCESS = 0,
        CUBLAS_STATUS_NOT_INITIALIZED = 1,
        CUBLAS_STATUS_ALLOC_FAILED = 3,
        CUBLAS_STATUS_INVALID_VALUE = 7,
        CUBLAS_STATUS_ARCH_MISMATCH = 8,
        CUBLAS_STATUS_MAPPING_ERROR = 11,
        CUBLAS_STATUS_EXECUTION_FAILED = 13,
        CUBLAS_STATUS_INTERNAL_ERROR = 14,
        CUBLAS_STATUS_NOT_SUPPORTED = 15,
        CUBLAS_STATUS_LICENSE_ERROR = 16,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasFillMode_t>
    pub struct cublasFillMode_t(u32) {
        CUBLAS_FILL_MODE_LOWER = 0,
        CUBLAS_FILL_MODE_UPPER = 1,
        CUBLAS_FILL_MODE_FULL = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDiagType_t>
    pub struct cublasDiagType_t(u32) {
        CUBLAS_DIAG_NON_UNIT = 0,
        CUBLAS_DIAG_UNIT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSideMode_t>
    pub struct cublasSideMode_t(u32) {
        CUBLAS_SIDE_LEFT = 0,
        CUBLAS_SIDE_RIGHT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasOperation_t>
    pub struct cublasOperation_t(u32) {
        CUBLAS_OP_N = 0,
        CUBLAS_OP_T = 1,
        CUBLAS_OP_C = 2,
        CUBLAS_OP_HERMITAN = 2,
        CUBLAS_OP_CONJG = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasPointerMode_t>
    pub struct cublasPointerMode_t(u32) {
        CUBLAS_POINTER_MODE_HOST = 0,
        CUBLAS_POINTER_MODE_DEVICE = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAtomicsMode_t>
    pub struct cublasAtomicsMode_t(u32) {
        CUBLAS_ATOMICS_NOT_ALLOWED = 0,
        CUBLAS_ATOMICS_ALLOWED = 1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasMath_t>
    pub struct cublasMath_t(u32) {
        CUBLAS_DEFAULT_MATH = 0x0,
        CUBLAS_TENSOR_OP_MATH = 0x1,
        CUBLAS_PEDANTIC_MATH = 0x2,
        CUBLAS_TF32_TENSOR_OP_MATH = 0x3,
        CUBLAS_FP32_EMULATED_BF16X9_MATH = 0x4,
        CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 0x8,
        CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 0x10,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasComputeType_t>
    pub struct cublasComputeType_t(u32) {
        CUBLAS_COMPUTE_16F = 64,
        CUBLAS_COMPUTE_16F_PEDANTIC = 65,
        CUBLAS_COMPUTE_32F = 68,
        CUBLAS_COMPUTE_32F_PEDANTIC = 69,
        CUBLAS_COMPUTE_32F_FAST_16F = 74,
        CUBLAS_COMPUTE_32F_FAST_16BF = 75,
        CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
        CUBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78,
        CUBLAS_COMPUTE_64F = 70,
        CUBLAS_COMPUTE_64F_PEDANTIC = 71,
        CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79,
        CUBLAS_COMPUTE_32I = 72,
        CUBLAS_COMPUTE_32I_PEDANTIC = 73,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasEmulationStrategy_t>
    pub struct cublasEmulationStrategy_t(u32) {
        CUBLAS_EMULATION_STRATEGY_DEFAULT = 0,
        CUBLAS_EMULATION_STRATEGY_PERFORMANT = 1,
        CUBLAS_EMULATION_STRATEGY_EAGER = 2,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetrfBatched>
    fn cublasCgetrfBatched(
        handle: cublasHandle_t, n: c_int, A: *const *mut cuComplex, lda: c_int, P: *mut c_int,
        info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetriBatched>
    fn cublasCgetriBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const cuComplex, lda: c_int, P: *const c_int,
        C: *const *mut cuComplex, ldc: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgetrsBatched>
    fn cublasCgetrsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        Aarray: *const *const cuComplex, lda: c_int, devIpiv: *const c_int,
        Barray: *const *mut cuComplex, ldb: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCreate>
    fn cublasCreate_v2(handle: *mut cublasHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDestroy>
    fn cublasDestroy_v2(handle: cublasHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetrfBatched>
    fn cublasDgetrfBatched(
        handle: cublasHandle_t, n: c_int, A: *const *mut f64, lda: c_int, P: *mut c_int,
        info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetriBatched>
    fn cublasDgetriBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const f64, lda: c_int, P: *const c_int,
        C: *const *mut f64, ldc: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgetrsBatched>
    fn cublasDgetrsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        Aarray: *const *const f64, lda: c_int, devIpiv: *const c_int, Barray: *const *mut f64,
        ldb: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetAtomicsMode>
    fn cublasGetAtomicsMode(
        handle: cublasHandle_t, mode: *mut cublasAtomicsMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetCudartVersion>
    fn cublasGetCudartVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetEmulationSpecialValuesSupport>
    fn cublasGetEmulationSpecialValuesSupport(
        handle: cublasHandle_t, mask: *mut cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetEmulationStrategy>
    fn cublasGetEmulationStrategy(
        handle: cublasHandle_t, emulationStrategy: *mut cublasEmulationStrategy_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaBitCountPointer>
    fn cublasGetFixedPointEmulationMantissaBitCountPointer(
        handle: cublasHandle_t, mantissaBitCount: *mut *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaBitOffset>
    fn cublasGetFixedPointEmulationMantissaBitOffset(
        handle: cublasHandle_t, mantissaBitOffset: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMantissaControl>
    fn cublasGetFixedPointEmulationMantissaControl(
        handle: cublasHandle_t, mantissaControl: *mut cudaEmulationMantissaControl,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetFixedPointEmulationMaxMantissaBitCount>
    fn cublasGetFixedPointEmulationMaxMantissaBitCount(
        handle: cublasHandle_t, maxMantissaBitCount: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetLoggerCallback>
    fn cublasGetLoggerCallback(
        userCallback: *mut cublasLogCallback,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMathMode>
    fn cublasGetMathMode(
        handle: cublasHandle_t, mode: *mut cublasMath_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrix>
    fn cublasGetMatrix(
        rows: c_int, cols: c_int, elemSize: c_int, A: *const c_void, lda: c_int, B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrixAsync>
    fn cublasGetMatrixAsync(
        rows: c_int, cols: c_int, elemSize: c_int, A: *const c_void, lda: c_int, B: *mut c_void,
        ldb: c_int, stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrixAsync>
    fn cublasGetMatrixAsync_64(
        rows: i64, cols: i64, elemSize: i64, A: *const c_void, lda: i64, B: *mut c_void, ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetMatrix>
    fn cublasGetMatrix_64(
        rows: i64, cols: i64, elemSize: i64, A: *const c_void, lda: i64, B: *mut c_void, ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetPointerMode>
    fn cublasGetPointerMode_v2(
        handle: cublasHandle_t, mode: *mut cublasPointerMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetProperty>
    fn cublasGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetSmCountTarget>
    fn cublasGetSmCountTarget(
        handle: cublasHandle_t, smCountTarget: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStatusName>
    fn cublasGetStatusName(status: cublasStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStatusString>
    fn cublasGetStatusString(status: cublasStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetStream>
    fn cublasGetStream_v2(
        handle: cublasHandle_t, streamId: *mut cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVector>
    fn cublasGetVector(
        n: c_int, elemSize: c_int, x: *const c_void, incx: c_int, y: *mut c_void, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVectorAsync>
    fn cublasGetVectorAsync(
        n: c_int, elemSize: c_int, devicePtr: *const c_void, incx: c_int, hostPtr: *mut c_void,
        incy: c_int, stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVectorAsync>
    fn cublasGetVectorAsync_64(
        n: i64, elemSize: i64, devicePtr: *const c_void, incx: i64, hostPtr: *mut c_void, incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVector>
    fn cublasGetVector_64(
        n: i64, elemSize: i64, x: *const c_void, incx: i64, y: *mut c_void, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGetVersion>
    fn cublasGetVersion_v2(
        handle: cublasHandle_t, version: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLoggerConfigure>
    fn cublasLoggerConfigure(
        logIsOn: c_int, logToStdOut: c_int, logToStdErr: c_int, logFileName: *const c_char,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetAtomicsMode>
    fn cublasSetAtomicsMode(
        handle: cublasHandle_t, mode: cublasAtomicsMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetEmulationSpecialValuesSupport>
    fn cublasSetEmulationSpecialValuesSupport(
        handle: cublasHandle_t, mask: cudaEmulationSpecialValuesSupport,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetEmulationStrategy>
    fn cublasSetEmulationStrategy(
        handle: cublasHandle_t, emulationStrategy: cublasEmulationStrategy_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaBitCountPointer>
    fn cublasSetFixedPointEmulationMantissaBitCountPointer(
        handle: cublasHandle_t, mantissaBitCount: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaBitOffset>
    fn cublasSetFixedPointEmulationMantissaBitOffset(
        handle: cublasHandle_t, mantissaBitOffset: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMantissaControl>
    fn cublasSetFixedPointEmulationMantissaControl(
        handle: cublasHandle_t, mantissaControl: cudaEmulationMantissaControl,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetFixedPointEmulationMaxMantissaBitCount>
    fn cublasSetFixedPointEmulationMaxMantissaBitCount(
        handle: cublasHandle_t, maxMantissaBitCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetLoggerCallback>
    fn cublasSetLoggerCallback(
        userCallback: cublasLogCallback,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMathMode>
    fn cublasSetMathMode(
        handle: cublasHandle_t, mode: cublasMath_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrix>
    fn cublasSetMatrix(
        rows: c_int, cols: c_int, elemSize: c_int, A: *const c_void, lda: c_int, B: *mut c_void,
        ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrixAsync>
    fn cublasSetMatrixAsync(
        rows: c_int, cols: c_int, elemSize: c_int, A: *const c_void, lda: c_int, B: *mut c_void,
        ldb: c_int, stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrixAsync>
    fn cublasSetMatrixAsync_64(
        rows: i64, cols: i64, elemSize: i64, A: *const c_void, lda: i64, B: *mut c_void, ldb: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetMatrix>
    fn cublasSetMatrix_64(
        rows: i64, cols: i64, elemSize: i64, A: *const c_void, lda: i64, B: *mut c_void, ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetPointerMode>
    fn cublasSetPointerMode_v2(
        handle: cublasHandle_t, mode: cublasPointerMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetSmCountTarget>
    fn cublasSetSmCountTarget(
        handle: cublasHandle_t, smCountTarget: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetStream>
    fn cublasSetStream_v2(
        handle: cublasHandle_t, streamId: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVector>
    fn cublasSetVector(
        n: c_int, elemSize: c_int, x: *const c_void, incx: c_int, devicePtr: *mut c_void,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVectorAsync>
    fn cublasSetVectorAsync(
        n: c_int, elemSize: c_int, hostPtr: *const c_void, incx: c_int, devicePtr: *mut c_void,
        incy: c_int, stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVectorAsync>
    fn cublasSetVectorAsync_64(
        n: i64, elemSize: i64, hostPtr: *const c_void, incx: i64, devicePtr: *mut c_void, incy: i64,
        stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetVector>
    fn cublasSetVector_64(
        n: i64, elemSize: i64, x: *const c_void, incx: i64, devicePtr: *mut c_void, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSetWorkspace>
    fn cublasSetWorkspace_v2(
        handle: cublasHandle_t, workspace: *mut c_void, workspaceSizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetrfBatched>
    fn cublasSgetrfBatched(
        handle: cublasHandle_t, n: c_int, A: *const *mut f32, lda: c_int, P: *mut c_int,
        info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetriBatched>
    fn cublasSgetriBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const f32, lda: c_int, P: *const c_int,
        C: *const *mut f32, ldc: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgetrsBatched>
    fn cublasSgetrsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        Aarray: *const *const f32, lda: c_int, devIpiv: *const c_int, Barray: *const *mut f32,
        ldb: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXerbla>
    fn cublasXerbla(srName: *const c_char, info: c_int), else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetrfBatched>
    fn cublasZgetrfBatched(
        handle: cublasHandle_t, n: c_int, A: *const *mut cuDoubleComplex, lda: c_int, P: *mut c_int,
        info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetriBatched>
    fn cublasZgetriBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const cuDoubleComplex, lda: c_int,
        P: *const c_int, C: *const *mut cuDoubleComplex, ldc: c_int, info: *mut c_int,
        batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgetrsBatched>
    fn cublasZgetrsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        Aarray: *const *const cuDoubleComplex, lda: c_int, devIpiv: *const c_int,
        Barray: *const *mut cuDoubleComplex, ldb: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
