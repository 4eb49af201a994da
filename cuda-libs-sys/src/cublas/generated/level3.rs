// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdgmm>
    fn cublasCdgmm(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: c_int, n: c_int, A: *const cuComplex,
        lda: c_int, x: *const cuComplex, incx: c_int, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdgmm>
    fn cublasCdgmm_64(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: i64, n: i64, A: *const cuComplex,
        lda: i64, x: *const cuComplex, incx: i64, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeam>
    fn cublasCgeam(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, beta: *const cuComplex,
        B: *const cuComplex, ldb: c_int, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgeam>
    fn cublasCgeam_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, alpha: *const cuComplex, A: *const cuComplex, lda: i64, beta: *const cuComplex,
        B: *const cuComplex, ldb: i64, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm>
    fn cublasChemm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex, ldb: c_int,
        beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasChemm>
    fn cublasChemm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k>
    fn cublasCher2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, beta: *const f32, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCher2k>
    fn cublasCher2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const f32, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk3mEx>
    fn cublasCherk3mEx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: c_int,
        beta: *const f32, C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk3mEx>
    fn cublasCherk3mEx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: i64, beta: *const f32,
        C: *mut c_void, Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkEx>
    fn cublasCherkEx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: c_int,
        beta: *const f32, C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkEx>
    fn cublasCherkEx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: i64, beta: *const f32,
        C: *mut c_void, Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk>
    fn cublasCherk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const cuComplex, lda: c_int, beta: *const f32,
        C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherk>
    fn cublasCherk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const cuComplex, lda: i64, beta: *const f32, C: *mut cuComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkx>
    fn cublasCherkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, beta: *const f32, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCherkx>
    fn cublasCherkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const f32, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm>
    fn cublasCsymm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex, ldb: c_int,
        beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsymm>
    fn cublasCsymm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k>
    fn cublasCsyr2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyr2k>
    fn cublasCsyr2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk3mEx>
    fn cublasCsyrk3mEx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: c_int,
        beta: *const cuComplex, C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk3mEx>
    fn cublasCsyrk3mEx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: i64,
        beta: *const cuComplex, C: *mut c_void, Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkEx>
    fn cublasCsyrkEx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: c_int,
        beta: *const cuComplex, C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkEx>
    fn cublasCsyrkEx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: i64,
        beta: *const cuComplex, C: *mut c_void, Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk>
    fn cublasCsyrk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, beta: *const cuComplex,
        C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrk>
    fn cublasCsyrk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, beta: *const cuComplex,
        C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkx>
    fn cublasCsyrkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsyrkx>
    fn cublasCsyrkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64,
        beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm>
    fn cublasCtrmm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, B: *const cuComplex, ldb: c_int,
        C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCtrmm>
    fn cublasCtrmm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const cuComplex,
        A: *const cuComplex, lda: i64, B: *const cuComplex, ldb: i64, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdgmm>
    fn cublasDdgmm(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: c_int, n: c_int, A: *const f64,
        lda: c_int, x: *const f64, incx: c_int, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdgmm>
    fn cublasDdgmm_64(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: i64, n: i64, A: *const f64, lda: i64,
        x: *const f64, incx: i64, C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeam>
    fn cublasDgeam(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, alpha: *const f64, A: *const f64, lda: c_int, beta: *const f64, B: *const f64,
        ldb: c_int, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgeam>
    fn cublasDgeam_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, alpha: *const f64, A: *const f64, lda: i64, beta: *const f64, B: *const f64,
        ldb: i64, C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm>
    fn cublasDsymm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const f64, A: *const f64, lda: c_int, B: *const f64, ldb: c_int, beta: *const f64,
        C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsymm>
    fn cublasDsymm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64, beta: *const f64,
        C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k>
    fn cublasDsyr2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f64, A: *const f64, lda: c_int, B: *const f64, ldb: c_int,
        beta: *const f64, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyr2k>
    fn cublasDsyr2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64, beta: *const f64,
        C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk>
    fn cublasDsyrk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f64, A: *const f64, lda: c_int, beta: *const f64, C: *mut f64,
        ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrk>
    fn cublasDsyrk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f64, A: *const f64, lda: i64, beta: *const f64, C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrkx>
    fn cublasDsyrkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f64, A: *const f64, lda: c_int, B: *const f64, ldb: c_int,
        beta: *const f64, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDsyrkx>
    fn cublasDsyrkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64, beta: *const f64,
        C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm>
    fn cublasDtrmm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f64,
        A: *const f64, lda: c_int, B: *const f64, ldb: c_int, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDtrmm>
    fn cublasDtrmm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f64,
        A: *const f64, lda: i64, B: *const f64, ldb: i64, C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdgmm>
    fn cublasSdgmm(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: c_int, n: c_int, A: *const f32,
        lda: c_int, x: *const f32, incx: c_int, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdgmm>
    fn cublasSdgmm_64(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: i64, n: i64, A: *const f32, lda: i64,
        x: *const f32, incx: i64, C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeam>
    fn cublasSgeam(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, alpha: *const f32, A: *const f32, lda: c_int, beta: *const f32, B: *const f32,
        ldb: c_int, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgeam>
    fn cublasSgeam_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, alpha: *const f32, A: *const f32, lda: i64, beta: *const f32, B: *const f32,
        ldb: i64, C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm>
    fn cublasSsymm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const f32, A: *const f32, lda: c_int, B: *const f32, ldb: c_int, beta: *const f32,
        C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsymm>
    fn cublasSsymm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64, beta: *const f32,
        C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k>
    fn cublasSsyr2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const f32, lda: c_int, B: *const f32, ldb: c_int,
        beta: *const f32, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyr2k>
    fn cublasSsyr2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64, beta: *const f32,
        C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk>
    fn cublasSsyrk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const f32, lda: c_int, beta: *const f32, C: *mut f32,
        ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrk>
    fn cublasSsyrk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const f32, lda: i64, beta: *const f32, C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrkx>
    fn cublasSsyrkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f32, A: *const f32, lda: c_int, B: *const f32, ldb: c_int,
        beta: *const f32, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSsyrkx>
    fn cublasSsyrkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64, beta: *const f32,
        C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm>
    fn cublasStrmm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int, alpha: *const f32,
        A: *const f32, lda: c_int, B: *const f32, ldb: c_int, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasStrmm>
    fn cublasStrmm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64, alpha: *const f32,
        A: *const f32, lda: i64, B: *const f32, ldb: i64, C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdgmm>
    fn cublasZdgmm(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: c_int, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, x: *const cuDoubleComplex, incx: c_int,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdgmm>
    fn cublasZdgmm_64(
        handle: cublasHandle_t, mode: cublasSideMode_t, m: i64, n: i64, A: *const cuDoubleComplex,
        lda: i64, x: *const cuDoubleComplex, incx: i64, C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeam>
    fn cublasZgeam(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        beta: *const cuDoubleComplex, B: *const cuDoubleComplex, ldb: c_int,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgeam>
    fn cublasZgeam_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        beta: *const cuDoubleComplex, B: *const cuDoubleComplex, ldb: i64, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm>
    fn cublasZhemm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZhemm>
    fn cublasZhemm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k>
    fn cublasZher2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const f64, C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZher2k>
    fn cublasZher2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const f64, C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk>
    fn cublasZherk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const f64, A: *const cuDoubleComplex, lda: c_int, beta: *const f64,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherk>
    fn cublasZherk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const f64, A: *const cuDoubleComplex, lda: i64, beta: *const f64,
        C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherkx>
    fn cublasZherkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const f64, C: *mut cuDoubleComplex,
        ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZherkx>
    fn cublasZherkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const f64, C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm>
    fn cublasZsymm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsymm>
    fn cublasZsymm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k>
    fn cublasZsyr2k_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyr2k>
    fn cublasZsyr2k_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk>
    fn cublasZsyrk_v2(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrk>
    fn cublasZsyrk_v2_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrkx>
    fn cublasZsyrkx(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: c_int,
        k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZsyrkx>
    fn cublasZsyrkx_64(
        handle: cublasHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: i64, k: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm>
    fn cublasZtrmm_v2(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZtrmm>
    fn cublasZtrmm_v2_64(
        handle: cublasHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, diag: cublasDiagType_t, m: i64, n: i64,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, C: *mut cuDoubleComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
