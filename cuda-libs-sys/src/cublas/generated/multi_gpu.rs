// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtContext>
#[repr(C)] #[derive(Debug)] pub struct cublasXtContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtHandle_t>
pub type cublasXtHandle_t = *mut cublasXtContext;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtPinnedMemMode_t>
    pub struct cublasXtPinnedMemMode_t(u32) {
        CUBLASXT_PINNING_DISABLED = 0,
        CUBLASXT_PINNING_ENABLED = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtOpType_t>
    pub struct cublasXtOpType_t(u32) {
        CUBLASXT_FLOAT = 0,
        CUBLASXT_DOUBLE = 1,
        CUBLASXT_COMPLEX = 2,
        CUBLASXT_DOUBLECOMPLEX = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtBlasOp_t>
    pub struct cublasXtBlasOp_t(u32) {
        CUBLASXT_GEMM = 0,
        CUBLASXT_SYRK = 1,
        CUBLASXT_HERK = 2,
        CUBLASXT_SYMM = 3,
        CUBLASXT_HEMM = 4,
        CUBLASXT_TRSM = 5,
        CUBLASXT_SYR2K = 6,
        CUBLASXT_HER2K = 7,
        CUBLASXT_SPMM = 8,
        CUBLASXT_SYRKX = 9,
        CUBLASXT_HERKX = 10,
        CUBLASXT_TRMM = 11,
        CUBLASXT_ROUTINE_MAX = 12,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCgemm>
    fn cublasXtCgemm(
        handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize,
        n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize,
        B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtChemm>
    fn cublasXtChemm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCher2k>
    fn cublasXtCher2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const f32, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCherk>
    fn cublasXtCherk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f32, A: *const cuComplex, lda: usize, beta: *const f32,
        C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCherkx>
    fn cublasXtCherkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const f32, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCreate>
    fn cublasXtCreate(handle: *mut cublasXtHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCspmm>
    fn cublasXtCspmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuComplex, AP: *const cuComplex, B: *const cuComplex, ldb: usize,
        beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsymm>
    fn cublasXtCsymm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyr2k>
    fn cublasXtCsyr2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyrk>
    fn cublasXtCsyrk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, beta: *const cuComplex,
        C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCsyrkx>
    fn cublasXtCsyrkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex,
        ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCtrmm>
    fn cublasXtCtrmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize,
        alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize,
        C: *mut cuComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtCtrsm>
    fn cublasXtCtrsm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize,
        alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *mut cuComplex, ldb: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDestroy>
    fn cublasXtDestroy(handle: cublasXtHandle_t) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDeviceSelect>
    fn cublasXtDeviceSelect(
        handle: cublasXtHandle_t, nbDevices: c_int, deviceId: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDgemm>
    fn cublasXtDgemm(
        handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize,
        n: usize, k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize,
        beta: *const f64, C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDspmm>
    fn cublasXtDspmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const f64, AP: *const f64, B: *const f64, ldb: usize, beta: *const f64,
        C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsymm>
    fn cublasXtDsymm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize,
        beta: *const f64, C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyr2k>
    fn cublasXtDsyr2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize,
        beta: *const f64, C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyrk>
    fn cublasXtDsyrk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f64, A: *const f64, lda: usize, beta: *const f64, C: *mut f64,
        ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDsyrkx>
    fn cublasXtDsyrkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize,
        beta: *const f64, C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDtrmm>
    fn cublasXtDtrmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f64,
        A: *const f64, lda: usize, B: *const f64, ldb: usize, C: *mut f64, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtDtrsm>
    fn cublasXtDtrsm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f64,
        A: *const f64, lda: usize, B: *mut f64, ldb: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetBlockDim>
    fn cublasXtGetBlockDim(
        handle: cublasXtHandle_t, blockDim: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetNumBoards>
    fn cublasXtGetNumBoards(
        nbDevices: c_int, deviceId: *mut c_int, nbBoards: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtGetPinningMemMode>
    fn cublasXtGetPinningMemMode(
        handle: cublasXtHandle_t, mode: *mut cublasXtPinnedMemMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtMaxBoards>
    fn cublasXtMaxBoards(nbGpuBoards: *mut c_int) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetBlockDim>
    fn cublasXtSetBlockDim(
        handle: cublasXtHandle_t, blockDim: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetCpuRatio>
    fn cublasXtSetCpuRatio(
        handle: cublasXtHandle_t, blasOp: cublasXtBlasOp_t, type_: cublasXtOpType_t, ratio: f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetCpuRoutine>
    fn cublasXtSetCpuRoutine(
        handle: cublasXtHandle_t, blasOp: cublasXtBlasOp_t, type_: cublasXtOpType_t,
        blasFunctor: *mut c_void,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSetPinningMemMode>
    fn cublasXtSetPinningMemMode(
        handle: cublasXtHandle_t, mode: cublasXtPinnedMemMode_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSgemm>
    fn cublasXtSgemm(
        handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize,
        n: usize, k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize,
        beta: *const f32, C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSspmm>
    fn cublasXtSspmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const f32, AP: *const f32, B: *const f32, ldb: usize, beta: *const f32,
        C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsymm>
    fn cublasXtSsymm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize,
        beta: *const f32, C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyr2k>
    fn cublasXtSsyr2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize,
        beta: *const f32, C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyrk>
    fn cublasXtSsyrk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f32, A: *const f32, lda: usize, beta: *const f32, C: *mut f32,
        ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtSsyrkx>
    fn cublasXtSsyrkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize,
        beta: *const f32, C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtStrmm>
    fn cublasXtStrmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f32,
        A: *const f32, lda: usize, B: *const f32, ldb: usize, C: *mut f32, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtStrsm>
    fn cublasXtStrsm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f32,
        A: *const f32, lda: usize, B: *mut f32, ldb: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZgemm>
    fn cublasXtZgemm(
        handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize,
        n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZhemm>
    fn cublasXtZhemm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZher2k>
    fn cublasXtZher2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const f64, C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZherk>
    fn cublasXtZherk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const f64, A: *const cuDoubleComplex, lda: usize, beta: *const f64,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZherkx>
    fn cublasXtZherkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const f64, C: *mut cuDoubleComplex,
        ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZspmm>
    fn cublasXtZspmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuDoubleComplex, AP: *const cuDoubleComplex,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsymm>
    fn cublasXtZsymm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize,
        n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyr2k>
    fn cublasXtZsyr2k(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyrk>
    fn cublasXtZsyrk(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZsyrkx>
    fn cublasXtZsyrkx(
        handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize,
        k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZtrmm>
    fn cublasXtZtrmm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *const cuDoubleComplex, ldb: usize, C: *mut cuDoubleComplex, ldc: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasXtZtrsm>
    fn cublasXtZtrsm(
        handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize,
        B: *mut cuDoubleComplex, ldb: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
