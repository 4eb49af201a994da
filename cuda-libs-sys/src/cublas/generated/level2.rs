// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLAS_VER_MAJOR>
pub const CUBLAS_VER_MAJOR: c_int = 13;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLAS_VER_MINOR>
pub const CUBLAS_VER_MINOR: c_int = 3;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLAS_VER_PATCH>
pub const CUBLAS_VER_PATCH: c_int = 0;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLAS_VER_BUILD>
pub const CUBLAS_VER_BUILD: c_int = 5;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=CUBLAS_VERSION>
pub const CUBLAS_VERSION: c_int = 0x1fcfc;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv>
    fn cublasCgbmv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, x: *const cuComplex, incx: c_int,
        beta: *const cuComplex, y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgbmv>
    fn cublasCgbmv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, kl: i64, ku: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, x: *const cuComplex, incx: i64,
        beta: *const cuComplex, y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvBatched>
    fn cublasCgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuComplex, Aarray: *const *const cuComplex, lda: c_int,
        xarray: *const *const cuComplex, incx: c_int, beta: *const cuComplex,
        yarray: *const *mut cuComplex, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvBatched>
    fn cublasCgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const cuComplex,
        Aarray: *const *const cuComplex, lda: i64, xarray: *const *const cuComplex, incx: i64,
        beta: *const cuComplex, yarray: *const *mut cuComplex, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvStridedBatched>
    fn cublasCgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, strideA: c_longlong,
        x: *const cuComplex, incx: c_int, stridex: c_longlong, beta: *const cuComplex,
        y: *mut cuComplex, incy: c_int, stridey: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemvStridedBatched>
    fn cublasCgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, strideA: c_longlong, x: *const cuComplex, incx: i64,
        stridex: c_longlong, beta: *const cuComplex, y: *mut cuComplex, incy: i64,
        stridey: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv>
    fn cublasCgemv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, x: *const cuComplex, incx: c_int,
        beta: *const cuComplex, y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemv>
    fn cublasCgemv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, x: *const cuComplex, incx: i64, beta: *const cuComplex,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc>
    fn cublasCgerc_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const cuComplex, x: *const cuComplex,
        incx: c_int, y: *const cuComplex, incy: c_int, A: *mut cuComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgerc>
    fn cublasCgerc_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const cuComplex, x: *const cuComplex,
        incx: i64, y: *const cuComplex, incy: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru>
    fn cublasCgeru_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const cuComplex, x: *const cuComplex,
        incx: c_int, y: *const cuComplex, incy: c_int, A: *mut cuComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeru>
    fn cublasCgeru_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const cuComplex, x: *const cuComplex,
        incx: i64, y: *const cuComplex, incy: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv>
    fn cublasChbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, k: c_int, alpha: *const cuComplex,
        A: *const cuComplex, lda: c_int, x: *const cuComplex, incx: c_int, beta: *const cuComplex,
        y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChbmv>
    fn cublasChbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, k: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, x: *const cuComplex, incx: i64, beta: *const cuComplex,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv>
    fn cublasChemv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        A: *const cuComplex, lda: c_int, x: *const cuComplex, incx: c_int, beta: *const cuComplex,
        y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemv>
    fn cublasChemv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, x: *const cuComplex, incx: i64, beta: *const cuComplex,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2>
    fn cublasCher2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        x: *const cuComplex, incx: c_int, y: *const cuComplex, incy: c_int, A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2>
    fn cublasCher2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        x: *const cuComplex, incx: i64, y: *const cuComplex, incy: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher>
    fn cublasCher_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32,
        x: *const cuComplex, incx: c_int, A: *mut cuComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher>
    fn cublasCher_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32,
        x: *const cuComplex, incx: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv>
    fn cublasChpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        AP: *const cuComplex, x: *const cuComplex, incx: c_int, beta: *const cuComplex,
        y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpmv>
    fn cublasChpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        AP: *const cuComplex, x: *const cuComplex, incx: i64, beta: *const cuComplex,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2>
    fn cublasChpr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        x: *const cuComplex, incx: c_int, y: *const cuComplex, incy: c_int, AP: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr2>
    fn cublasChpr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        x: *const cuComplex, incx: i64, y: *const cuComplex, incy: i64, AP: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr>
    fn cublasChpr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32,
        x: *const cuComplex, incx: c_int, AP: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChpr>
    fn cublasChpr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32,
        x: *const cuComplex, incx: i64, AP: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv>
    fn cublasCsymv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        A: *const cuComplex, lda: c_int, x: *const cuComplex, incx: c_int, beta: *const cuComplex,
        y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymv>
    fn cublasCsymv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, x: *const cuComplex, incx: i64, beta: *const cuComplex,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2>
    fn cublasCsyr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        x: *const cuComplex, incx: c_int, y: *const cuComplex, incy: c_int, A: *mut cuComplex,
        lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2>
    fn cublasCsyr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        x: *const cuComplex, incx: i64, y: *const cuComplex, incy: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr>
    fn cublasCsyr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuComplex,
        x: *const cuComplex, incx: c_int, A: *mut cuComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr>
    fn cublasCsyr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuComplex,
        x: *const cuComplex, incx: i64, A: *mut cuComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv>
    fn cublasCtbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const cuComplex, lda: c_int,
        x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbmv>
    fn cublasCtbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const cuComplex, lda: i64, x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv>
    fn cublasCtbsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const cuComplex, lda: c_int,
        x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtbsv>
    fn cublasCtbsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const cuComplex, lda: i64, x: *mut cuComplex,
        incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv>
    fn cublasCtpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const cuComplex, x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpmv>
    fn cublasCtpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const cuComplex, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv>
    fn cublasCtpsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const cuComplex, x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpsv>
    fn cublasCtpsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const cuComplex, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtpttr>
    fn cublasCtpttr(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, AP: *const cuComplex,
        A: *mut cuComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv>
    fn cublasCtrmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const cuComplex, lda: c_int, x: *mut cuComplex,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmv>
    fn cublasCtrmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const cuComplex, lda: i64, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrttp>
    fn cublasCtrttp(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuComplex, lda: c_int,
        AP: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum>
    fn cublasDasum_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDasum>
    fn cublasDasum_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv>
    fn cublasDgbmv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int,
        alpha: *const f64, A: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64,
        y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgbmv>
    fn cublasDgbmv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, kl: i64, ku: i64,
        alpha: *const f64, A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64,
        y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvBatched>
    fn cublasDgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f64,
        Aarray: *const *const f64, lda: c_int, xarray: *const *const f64, incx: c_int,
        beta: *const f64, yarray: *const *mut f64, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvBatched>
    fn cublasDgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f64,
        Aarray: *const *const f64, lda: i64, xarray: *const *const f64, incx: i64, beta: *const f64,
        yarray: *const *mut f64, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvStridedBatched>
    fn cublasDgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f64,
        A: *const f64, lda: c_int, strideA: c_longlong, x: *const f64, incx: c_int,
        stridex: c_longlong, beta: *const f64, y: *mut f64, incy: c_int, stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemvStridedBatched>
    fn cublasDgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f64,
        A: *const f64, lda: i64, strideA: c_longlong, x: *const f64, incx: i64, stridex: c_longlong,
        beta: *const f64, y: *mut f64, incy: i64, stridey: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv>
    fn cublasDgemv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f64,
        A: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemv>
    fn cublasDgemv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f64,
        A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger>
    fn cublasDger_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const f64, x: *const f64, incx: c_int,
        y: *const f64, incy: c_int, A: *mut f64, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDger>
    fn cublasDger_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const f64, x: *const f64, incx: i64,
        y: *const f64, incy: i64, A: *mut f64, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm>
    fn cublasDrotm_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f64, incx: c_int, y: *mut f64, incy: c_int,
        param: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotm>
    fn cublasDrotm_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64,
        param: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv>
    fn cublasDsbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, k: c_int, alpha: *const f64,
        A: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsbmv>
    fn cublasDsbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, k: i64, alpha: *const f64,
        A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv>
    fn cublasDspmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, AP: *const f64,
        x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspmv>
    fn cublasDspmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, AP: *const f64,
        x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2>
    fn cublasDspr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, x: *const f64,
        incx: c_int, y: *const f64, incy: c_int, AP: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr2>
    fn cublasDspr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, x: *const f64,
        incx: i64, y: *const f64, incy: i64, AP: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr>
    fn cublasDspr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, x: *const f64,
        incx: c_int, AP: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDspr>
    fn cublasDspr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, x: *const f64,
        incx: i64, AP: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv>
    fn cublasDsymv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, A: *const f64,
        lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymv>
    fn cublasDsymv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, A: *const f64,
        lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2>
    fn cublasDsyr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, x: *const f64,
        incx: c_int, y: *const f64, incy: c_int, A: *mut f64, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2>
    fn cublasDsyr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, x: *const f64,
        incx: i64, y: *const f64, incy: i64, A: *mut f64, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr>
    fn cublasDsyr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64, x: *const f64,
        incx: c_int, A: *mut f64, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr>
    fn cublasDsyr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64, x: *const f64,
        incx: i64, A: *mut f64, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv>
    fn cublasDtbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const f64, lda: c_int, x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbmv>
    fn cublasDtbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv>
    fn cublasDtbsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const f64, lda: c_int, x: *mut f64,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtbsv>
    fn cublasDtbsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv>
    fn cublasDtpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const f64, x: *mut f64, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpmv>
    fn cublasDtpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const f64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv>
    fn cublasDtpsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const f64, x: *mut f64, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpsv>
    fn cublasDtpsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const f64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtpttr>
    fn cublasDtpttr(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, AP: *const f64, A: *mut f64,
        lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv>
    fn cublasDtrmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const f64, lda: c_int, x: *mut f64, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmv>
    fn cublasDtrmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrttp>
    fn cublasDtrttp(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int,
        AP: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum>
    fn cublasDzasum_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDzasum>
    fn cublasDzasum_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvBatched>
    fn cublasHSHgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        Aarray: *const *const __half, lda: c_int, xarray: *const *const __half, incx: c_int,
        beta: *const f32, yarray: *const *mut __half, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvBatched>
    fn cublasHSHgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        Aarray: *const *const __half, lda: i64, xarray: *const *const __half, incx: i64,
        beta: *const f32, yarray: *const *mut __half, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvStridedBatched>
    fn cublasHSHgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const __half, lda: c_int, strideA: c_longlong, x: *const __half, incx: c_int,
        stridex: c_longlong, beta: *const f32, y: *mut __half, incy: c_int, stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSHgemvStridedBatched>
    fn cublasHSHgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const __half, lda: i64, strideA: c_longlong, x: *const __half, incx: i64,
        stridex: c_longlong, beta: *const f32, y: *mut __half, incy: i64, stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvBatched>
    fn cublasHSSgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        Aarray: *const *const __half, lda: c_int, xarray: *const *const __half, incx: c_int,
        beta: *const f32, yarray: *const *mut f32, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvBatched>
    fn cublasHSSgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        Aarray: *const *const __half, lda: i64, xarray: *const *const __half, incx: i64,
        beta: *const f32, yarray: *const *mut f32, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvStridedBatched>
    fn cublasHSSgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const __half, lda: c_int, strideA: c_longlong, x: *const __half, incx: c_int,
        stridex: c_longlong, beta: *const f32, y: *mut f32, incy: c_int, stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHSSgemvStridedBatched>
    fn cublasHSSgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const __half, lda: i64, strideA: c_longlong, x: *const __half, incx: i64,
        stridex: c_longlong, beta: *const f32, y: *mut f32, incy: i64, stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum>
    fn cublasSasum_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSasum>
    fn cublasSasum_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum>
    fn cublasScasum_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScasum>
    fn cublasScasum_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv>
    fn cublasSgbmv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int,
        alpha: *const f32, A: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32,
        y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgbmv>
    fn cublasSgbmv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, kl: i64, ku: i64,
        alpha: *const f32, A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32,
        y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvBatched>
    fn cublasSgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        Aarray: *const *const f32, lda: c_int, xarray: *const *const f32, incx: c_int,
        beta: *const f32, yarray: *const *mut f32, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvBatched>
    fn cublasSgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        Aarray: *const *const f32, lda: i64, xarray: *const *const f32, incx: i64, beta: *const f32,
        yarray: *const *mut f32, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvStridedBatched>
    fn cublasSgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const f32, lda: c_int, strideA: c_longlong, x: *const f32, incx: c_int,
        stridex: c_longlong, beta: *const f32, y: *mut f32, incy: c_int, stridey: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemvStridedBatched>
    fn cublasSgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const f32, lda: i64, strideA: c_longlong, x: *const f32, incx: i64, stridex: c_longlong,
        beta: *const f32, y: *mut f32, incy: i64, stridey: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv>
    fn cublasSgemv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemv>
    fn cublasSgemv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger>
    fn cublasSger_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const f32, x: *const f32, incx: c_int,
        y: *const f32, incy: c_int, A: *mut f32, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSger>
    fn cublasSger_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const f32, x: *const f32, incx: i64,
        y: *const f32, incy: i64, A: *mut f32, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm>
    fn cublasSrotm_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f32, incx: c_int, y: *mut f32, incy: c_int,
        param: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotm>
    fn cublasSrotm_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64,
        param: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv>
    fn cublasSsbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, k: c_int, alpha: *const f32,
        A: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsbmv>
    fn cublasSsbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, k: i64, alpha: *const f32,
        A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv>
    fn cublasSspmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, AP: *const f32,
        x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspmv>
    fn cublasSspmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, AP: *const f32,
        x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2>
    fn cublasSspr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, x: *const f32,
        incx: c_int, y: *const f32, incy: c_int, AP: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr2>
    fn cublasSspr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, x: *const f32,
        incx: i64, y: *const f32, incy: i64, AP: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr>
    fn cublasSspr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, x: *const f32,
        incx: c_int, AP: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSspr>
    fn cublasSspr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, x: *const f32,
        incx: i64, AP: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv>
    fn cublasSsymv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, A: *const f32,
        lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymv>
    fn cublasSsymv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, A: *const f32,
        lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2>
    fn cublasSsyr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, x: *const f32,
        incx: c_int, y: *const f32, incy: c_int, A: *mut f32, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2>
    fn cublasSsyr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, x: *const f32,
        incx: i64, y: *const f32, incy: i64, A: *mut f32, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr>
    fn cublasSsyr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f32, x: *const f32,
        incx: c_int, A: *mut f32, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr>
    fn cublasSsyr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f32, x: *const f32,
        incx: i64, A: *mut f32, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv>
    fn cublasStbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const f32, lda: c_int, x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbmv>
    fn cublasStbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv>
    fn cublasStbsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const f32, lda: c_int, x: *mut f32,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStbsv>
    fn cublasStbsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv>
    fn cublasStpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const f32, x: *mut f32, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpmv>
    fn cublasStpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const f32, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv>
    fn cublasStpsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const f32, x: *mut f32, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpsv>
    fn cublasStpsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const f32, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStpttr>
    fn cublasStpttr(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, AP: *const f32, A: *mut f32,
        lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv>
    fn cublasStrmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const f32, lda: c_int, x: *mut f32, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmv>
    fn cublasStrmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrttp>
    fn cublasStrttp(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int,
        AP: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvBatched>
    fn cublasTSSgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        Aarray: *const *const __nv_bfloat16, lda: c_int, xarray: *const *const __nv_bfloat16,
        incx: c_int, beta: *const f32, yarray: *const *mut f32, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvBatched>
    fn cublasTSSgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        Aarray: *const *const __nv_bfloat16, lda: i64, xarray: *const *const __nv_bfloat16,
        incx: i64, beta: *const f32, yarray: *const *mut f32, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvStridedBatched>
    fn cublasTSSgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const __nv_bfloat16, lda: c_int, strideA: c_longlong, x: *const __nv_bfloat16,
        incx: c_int, stridex: c_longlong, beta: *const f32, y: *mut f32, incy: c_int,
        stridey: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSSgemvStridedBatched>
    fn cublasTSSgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const __nv_bfloat16, lda: i64, strideA: c_longlong, x: *const __nv_bfloat16, incx: i64,
        stridex: c_longlong, beta: *const f32, y: *mut f32, incy: i64, stridey: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvBatched>
    fn cublasTSTgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        Aarray: *const *const __nv_bfloat16, lda: c_int, xarray: *const *const __nv_bfloat16,
        incx: c_int, beta: *const f32, yarray: *const *mut __nv_bfloat16, incy: c_int,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvBatched>
    fn cublasTSTgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        Aarray: *const *const __nv_bfloat16, lda: i64, xarray: *const *const __nv_bfloat16,
        incx: i64, beta: *const f32, yarray: *const *mut __nv_bfloat16, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvStridedBatched>
    fn cublasTSTgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const __nv_bfloat16, lda: c_int, strideA: c_longlong, x: *const __nv_bfloat16,
        incx: c_int, stridex: c_longlong, beta: *const f32, y: *mut __nv_bfloat16, incy: c_int,
        stridey: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasTSTgemvStridedBatched>
    fn cublasTSTgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, alpha: *const f32,
        A: *const __nv_bfloat16, lda: i64, strideA: c_longlong, x: *const __nv_bfloat16, incx: i64,
        stridex: c_longlong, beta: *const f32, y: *mut __nv_bfloat16, incy: i64,
        stridey: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv>
    fn cublasZgbmv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        x: *const cuDoubleComplex, incx: c_int, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgbmv>
    fn cublasZgbmv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64, kl: i64, ku: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        x: *const cuDoubleComplex, incx: i64, beta: *const cuDoubleComplex, y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvBatched>
    fn cublasZgemvBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, Aarray: *const *const cuDoubleComplex, lda: c_int,
        xarray: *const *const cuDoubleComplex, incx: c_int, beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex, incy: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvBatched>
    fn cublasZgemvBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, Aarray: *const *const cuDoubleComplex, lda: i64,
        xarray: *const *const cuDoubleComplex, incx: i64, beta: *const cuDoubleComplex,
        yarray: *const *mut cuDoubleComplex, incy: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvStridedBatched>
    fn cublasZgemvStridedBatched(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int, strideA: c_longlong,
        x: *const cuDoubleComplex, incx: c_int, stridex: c_longlong, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, incy: c_int, stridey: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemvStridedBatched>
    fn cublasZgemvStridedBatched_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64, strideA: c_longlong,
        x: *const cuDoubleComplex, incx: i64, stridex: c_longlong, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, incy: i64, stridey: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv>
    fn cublasZgemv_v2(
        handle: cublasHandle_t, trans: cublasOperation_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        x: *const cuDoubleComplex, incx: c_int, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemv>
    fn cublasZgemv_v2_64(
        handle: cublasHandle_t, trans: cublasOperation_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        x: *const cuDoubleComplex, incx: i64, beta: *const cuDoubleComplex, y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc>
    fn cublasZgerc_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, y: *const cuDoubleComplex, incy: c_int,
        A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgerc>
    fn cublasZgerc_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, y: *const cuDoubleComplex, incy: i64,
        A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru>
    fn cublasZgeru_v2(
        handle: cublasHandle_t, m: c_int, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, y: *const cuDoubleComplex, incy: c_int,
        A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeru>
    fn cublasZgeru_v2_64(
        handle: cublasHandle_t, m: i64, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, y: *const cuDoubleComplex, incy: i64,
        A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv>
    fn cublasZhbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, k: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        x: *const cuDoubleComplex, incx: c_int, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhbmv>
    fn cublasZhbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        x: *const cuDoubleComplex, incx: i64, beta: *const cuDoubleComplex, y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv>
    fn cublasZhemv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex, lda: c_int, x: *const cuDoubleComplex, incx: c_int,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemv>
    fn cublasZhemv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex, lda: i64, x: *const cuDoubleComplex, incx: i64,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2>
    fn cublasZher2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, y: *const cuDoubleComplex, incy: c_int,
        A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2>
    fn cublasZher2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, y: *const cuDoubleComplex, incy: i64,
        A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher>
    fn cublasZher_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64,
        x: *const cuDoubleComplex, incx: c_int, A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher>
    fn cublasZher_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64,
        x: *const cuDoubleComplex, incx: i64, A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv>
    fn cublasZhpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex, x: *const cuDoubleComplex, incx: c_int,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpmv>
    fn cublasZhpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        AP: *const cuDoubleComplex, x: *const cuDoubleComplex, incx: i64,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2>
    fn cublasZhpr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, y: *const cuDoubleComplex, incy: c_int,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr2>
    fn cublasZhpr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, y: *const cuDoubleComplex, incy: i64,
        AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr>
    fn cublasZhpr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const f64,
        x: *const cuDoubleComplex, incx: c_int, AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhpr>
    fn cublasZhpr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const f64,
        x: *const cuDoubleComplex, incx: i64, AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv>
    fn cublasZsymv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex, lda: c_int, x: *const cuDoubleComplex, incx: c_int,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymv>
    fn cublasZsymv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        A: *const cuDoubleComplex, lda: i64, x: *const cuDoubleComplex, incx: i64,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2>
    fn cublasZsyr2_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, y: *const cuDoubleComplex, incy: c_int,
        A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2>
    fn cublasZsyr2_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, y: *const cuDoubleComplex, incy: i64,
        A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr>
    fn cublasZsyr_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: c_int, A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr>
    fn cublasZsyr_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: i64, alpha: *const cuDoubleComplex,
        x: *const cuDoubleComplex, incx: i64, A: *mut cuDoubleComplex, lda: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv>
    fn cublasZtbmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const cuDoubleComplex, lda: c_int,
        x: *mut cuDoubleComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbmv>
    fn cublasZtbmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const cuDoubleComplex, lda: i64,
        x: *mut cuDoubleComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv>
    fn cublasZtbsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, k: c_int, A: *const cuDoubleComplex, lda: c_int,
        x: *mut cuDoubleComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtbsv>
    fn cublasZtbsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, k: i64, A: *const cuDoubleComplex, lda: i64,
        x: *mut cuDoubleComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv>
    fn cublasZtpmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpmv>
    fn cublasZtpmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv>
    fn cublasZtpsv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, AP: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpsv>
    fn cublasZtpsv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, AP: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtpttr>
    fn cublasZtpttr(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, AP: *const cuDoubleComplex,
        A: *mut cuDoubleComplex, lda: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv>
    fn cublasZtrmv_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: c_int, A: *const cuDoubleComplex, lda: c_int,
        x: *mut cuDoubleComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmv>
    fn cublasZtrmv_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t,
        diag: cublasDiagType_t, n: i64, A: *const cuDoubleComplex, lda: i64,
        x: *mut cuDoubleComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrttp>
    fn cublasZtrttp(
        handle: cublasHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex,
        lda: c_int, AP: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
