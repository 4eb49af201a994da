// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgelsBatched>
    fn cublasCgelsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, nrhs: c_int,
        Aarray: *const *mut cuComplex, lda: c_int, Carray: *const *mut cuComplex, ldc: c_int,
        info: *mut c_int, devInfoArray: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeqrfBatched>
    fn cublasCgeqrfBatched(
        handle: cublasHandle_t, m: c_int, n: c_int, Aarray: *const *mut cuComplex, lda: c_int,
        TauArray: *const *mut cuComplex, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCmatinvBatched>
    fn cublasCmatinvBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const cuComplex, lda: c_int,
        Ainv: *const *mut cuComplex, lda_inv: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsmBatched>
    fn cublasCtrsmBatched(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const *const cuComplex, lda: c_int, B: *const *mut cuComplex,
        ldb: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsmBatched>
    fn cublasCtrsmBatched_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const cuComplex,
        A: *const *const cuComplex, lda: i64, B: *const *mut cuComplex, ldb: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm>
    fn cublasCtrsm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *mut cuComplex, ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsm>
    fn cublasCtrsm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, B: *mut cuComplex, ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv>
    fn cublasCtrsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const cuComplex, lda: c_int, x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrsv>
    fn cublasCtrsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const cuComplex, lda: i64, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgelsBatched>
    fn cublasDgelsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, nrhs: c_int,
        Aarray: *const *mut f64, lda: c_int, Carray: *const *mut f64, ldc: c_int, info: *mut c_int,
        devInfoArray: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeqrfBatched>
    fn cublasDgeqrfBatched(
        handle: cublasHandle_t, m: c_int, n: c_int, Aarray: *const *mut f64, lda: c_int,
        TauArray: *const *mut f64, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDmatinvBatched>
    fn cublasDmatinvBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const f64, lda: c_int, Ainv: *const *mut f64,
        lda_inv: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsmBatched>
    fn cublasDtrsmBatched(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f64,
        A: *const *const f64, lda: c_int, B: *const *mut f64, ldb: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsmBatched>
    fn cublasDtrsmBatched_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f64,
        A: *const *const f64, lda: i64, B: *const *mut f64, ldb: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm>
    fn cublasDtrsm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f64,
        A: *const f64, lda: c_int, B: *mut f64, ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsm>
    fn cublasDtrsm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f64,
        A: *const f64, lda: i64, B: *mut f64, ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv>
    fn cublasDtrsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const f64, lda: c_int, x: *mut f64, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrsv>
    fn cublasDtrsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgelsBatched>
    fn cublasSgelsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, nrhs: c_int,
        Aarray: *const *mut f32, lda: c_int, Carray: *const *mut f32, ldc: c_int, info: *mut c_int,
        devInfoArray: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeqrfBatched>
    fn cublasSgeqrfBatched(
        handle: cublasHandle_t, m: c_int, n: c_int, Aarray: *const *mut f32, lda: c_int,
        TauArray: *const *mut f32, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSmatinvBatched>
    fn cublasSmatinvBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const f32, lda: c_int, Ainv: *const *mut f32,
        lda_inv: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsmBatched>
    fn cublasStrsmBatched(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const *const f32, lda: c_int, B: *const *mut f32, ldb: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsmBatched>
    fn cublasStrsmBatched_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f32,
        A: *const *const f32, lda: i64, B: *const *mut f32, ldb: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm>
    fn cublasStrsm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const f32, lda: c_int, B: *mut f32, ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsm>
    fn cublasStrsm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f32,
        A: *const f32, lda: i64, B: *mut f32, ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv>
    fn cublasStrsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const f32, lda: c_int, x: *mut f32, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrsv>
    fn cublasStrsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgelsBatched>
    fn cublasZgelsBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, nrhs: c_int,
        Aarray: *const *mut cuDoubleComplex, lda: c_int, Carray: *const *mut cuDoubleComplex,
        ldc: c_int, info: *mut c_int, devInfoArray: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeqrfBatched>
    fn cublasZgeqrfBatched(
        handle: cublasHandle_t, m: c_int, n: c_int, Aarray: *const *mut cuDoubleComplex, lda: c_int,
        TauArray: *const *mut cuDoubleComplex, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZmatinvBatched>
    fn cublasZmatinvBatched(
        handle: cublasHandle_t, n: c_int, A: *const *const cuDoubleComplex, lda: c_int,
        Ainv: *const *mut cuDoubleComplex, lda_inv: c_int, info: *mut c_int, batchSize: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsmBatched>
    fn cublasZtrsmBatched(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const *const cuDoubleComplex, lda: c_int,
        B: *const *mut cuDoubleComplex, ldb: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsmBatched>
    fn cublasZtrsmBatched_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const *const cuDoubleComplex, lda: i64,
        B: *const *mut cuDoubleComplex, ldb: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm>
    fn cublasZtrsm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *mut cuDoubleComplex, ldb: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsm>
    fn cublasZtrsm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64, B: *mut cuDoubleComplex,
        ldb: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv>
    fn cublasZtrsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const cuDoubleComplex, lda: c_int,
        x: *mut cuDoubleComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrsv>
    fn cublasZtrsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const cuDoubleComplex, lda: i64,
        x: *mut cuDoubleComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
