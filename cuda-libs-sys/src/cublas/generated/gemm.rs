// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmAlgo_t>
    pub struct cublasGemmAlgo_t(i32) {
        CUBLAS_GEMM_DFALT = -1,
        CUBLAS_GEMM_DEFAULT = -1,
        CUBLAS_GEMM_ALGO0 = 0,
        CUBLAS_GEMM_ALGO1 = 1,
        CUBLAS_GEMM_ALGO2 = 2,
        CUBLAS_GEMM_ALGO3 = 3,
        CUBLAS_GEMM_ALGO4 = 4,
        CUBLAS_GEMM_ALGO5 = 5,
        CUBLAS_GEMM_ALGO6 = 6,
        CUBLAS_GEMM_ALGO7 = 7,
        CUBLAS_GEMM_ALGO8 = 8,
        CUBLAS_GEMM_ALGO9 = 9,
        CUBLAS_GEMM_ALGO10 = 10,
        CUBLAS_GEMM_ALGO11 = 11,
        CUBLAS_GEMM_ALGO12 = 12,
        CUBLAS_GEMM_ALGO13 = 13,
        CUBLAS_GEMM_ALGO14 = 14,
        CUBLAS_GEMM_ALGO15 = 15,
        CUBLAS_GEMM_ALGO16 = 16,
        CUBLAS_GEMM_ALGO17 = 17,
        CUBLAS_GEMM_ALGO18 = 18,
        CUBLAS_GEMM_ALGO19 = 19,
        CUBLAS_GEMM_ALGO20 = 20,
        CUBLAS_GEMM_ALGO21 = 21,
        CUBLAS_GEMM_ALGO22 = 22,
        CUBLAS_GEMM_ALGO23 = 23,
        CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
        CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
        CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
        CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
        CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
        CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
        CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
        CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
        CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
        CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
        CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
        CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
        CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
        CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
        CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
        CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
        CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
        CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
        CUBLAS_GEMM_AUTOTUNE = 999,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3m>
    fn cublasCgemm3m(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int,
        B: *const cuComplex, ldb: c_int, beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mBatched>
    fn cublasCgemm3mBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, Aarray: *const *const cuComplex, lda: c_int,
        Barray: *const *const cuComplex, ldb: c_int, beta: *const cuComplex,
        Carray: *const *mut cuComplex, ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mBatched>
    fn cublasCgemm3mBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, Aarray: *const *const cuComplex, lda: i64,
        Barray: *const *const cuComplex, ldb: i64, beta: *const cuComplex,
        Carray: *const *mut cuComplex, ldc: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mEx>
    fn cublasCgemm3mEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType,
        lda: c_int, B: *const c_void, Btype: cudaDataType, ldb: c_int, beta: *const cuComplex,
        C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mEx>
    fn cublasCgemm3mEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: i64,
        B: *const c_void, Btype: cudaDataType, ldb: i64, beta: *const cuComplex, C: *mut c_void,
        Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mStridedBatched>
    fn cublasCgemm3mStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int,
        strideA: c_longlong, B: *const cuComplex, ldb: c_int, strideB: c_longlong,
        beta: *const cuComplex, C: *mut cuComplex, ldc: c_int, strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3mStridedBatched>
    fn cublasCgemm3mStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const cuComplex, lda: i64, strideA: c_longlong,
        B: *const cuComplex, ldb: i64, strideB: c_longlong, beta: *const cuComplex,
        C: *mut cuComplex, ldc: i64, strideC: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm3m>
    fn cublasCgemm3m_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex,
        ldb: i64, beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmBatched>
    fn cublasCgemmBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, Aarray: *const *const cuComplex, lda: c_int,
        Barray: *const *const cuComplex, ldb: c_int, beta: *const cuComplex,
        Carray: *const *mut cuComplex, ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmBatched>
    fn cublasCgemmBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, Aarray: *const *const cuComplex, lda: i64,
        Barray: *const *const cuComplex, ldb: i64, beta: *const cuComplex,
        Carray: *const *mut cuComplex, ldc: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmEx>
    fn cublasCgemmEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType,
        lda: c_int, B: *const c_void, Btype: cudaDataType, ldb: c_int, beta: *const cuComplex,
        C: *mut c_void, Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmEx>
    fn cublasCgemmEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const c_void, Atype: cudaDataType, lda: i64,
        B: *const c_void, Btype: cudaDataType, ldb: i64, beta: *const cuComplex, C: *mut c_void,
        Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmStridedBatched>
    fn cublasCgemmStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int,
        strideA: c_longlong, B: *const cuComplex, ldb: c_int, strideB: c_longlong,
        beta: *const cuComplex, C: *mut cuComplex, ldc: c_int, strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemmStridedBatched>
    fn cublasCgemmStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const cuComplex, lda: i64, strideA: c_longlong,
        B: *const cuComplex, ldb: i64, strideB: c_longlong, beta: *const cuComplex,
        C: *mut cuComplex, ldc: i64, strideC: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm>
    fn cublasCgemm_v2(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuComplex, A: *const cuComplex, lda: c_int,
        B: *const cuComplex, ldb: c_int, beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCgemm>
    fn cublasCgemm_v2_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuComplex, A: *const cuComplex, lda: i64, B: *const cuComplex,
        ldb: i64, beta: *const cuComplex, C: *mut cuComplex, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmBatched>
    fn cublasDgemmBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f64, Aarray: *const *const f64, lda: c_int,
        Barray: *const *const f64, ldb: c_int, beta: *const f64, Carray: *const *mut f64,
        ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmBatched>
    fn cublasDgemmBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f64, Aarray: *const *const f64, lda: i64,
        Barray: *const *const f64, ldb: i64, beta: *const f64, Carray: *const *mut f64, ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmGroupedBatched>
    fn cublasDgemmGroupedBatched(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const c_int, n_array: *const c_int,
        k_array: *const c_int, alpha_array: *const f64, Aarray: *const *const f64,
        lda_array: *const c_int, Barray: *const *const f64, ldb_array: *const c_int,
        beta_array: *const f64, Carray: *const *mut f64, ldc_array: *const c_int,
        group_count: c_int, group_size: *const c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmGroupedBatched>
    fn cublasDgemmGroupedBatched_64(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const i64, n_array: *const i64,
        k_array: *const i64, alpha_array: *const f64, Aarray: *const *const f64,
        lda_array: *const i64, Barray: *const *const f64, ldb_array: *const i64,
        beta_array: *const f64, Carray: *const *mut f64, ldc_array: *const i64, group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmStridedBatched>
    fn cublasDgemmStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f64, A: *const f64, lda: c_int, strideA: c_longlong,
        B: *const f64, ldb: c_int, strideB: c_longlong, beta: *const f64, C: *mut f64, ldc: c_int,
        strideC: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemmStridedBatched>
    fn cublasDgemmStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, strideA: c_longlong,
        B: *const f64, ldb: i64, strideB: c_longlong, beta: *const f64, C: *mut f64, ldc: i64,
        strideC: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm>
    fn cublasDgemm_v2(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f64, A: *const f64, lda: c_int, B: *const f64, ldb: c_int,
        beta: *const f64, C: *mut f64, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDgemm>
    fn cublasDgemm_v2_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64,
        beta: *const f64, C: *mut f64, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmBatchedEx>
    fn cublasGemmBatchedEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const c_void, Aarray: *const *const c_void, Atype: cudaDataType,
        lda: c_int, Barray: *const *const c_void, Btype: cudaDataType, ldb: c_int,
        beta: *const c_void, Carray: *const *mut c_void, Ctype: cudaDataType, ldc: c_int,
        batchCount: c_int, computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmBatchedEx>
    fn cublasGemmBatchedEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const c_void, Aarray: *const *const c_void, Atype: cudaDataType,
        lda: i64, Barray: *const *const c_void, Btype: cudaDataType, ldb: i64, beta: *const c_void,
        Carray: *const *mut c_void, Ctype: cudaDataType, ldc: i64, batchCount: i64,
        computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmEx>
    fn cublasGemmEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const c_void, A: *const c_void, Atype: cudaDataType, lda: c_int,
        B: *const c_void, Btype: cudaDataType, ldb: c_int, beta: *const c_void, C: *mut c_void,
        Ctype: cudaDataType, ldc: c_int, computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmEx>
    fn cublasGemmEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const c_void, A: *const c_void, Atype: cudaDataType, lda: i64,
        B: *const c_void, Btype: cudaDataType, ldb: i64, beta: *const c_void, C: *mut c_void,
        Ctype: cudaDataType, ldc: i64, computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmGroupedBatchedEx>
    fn cublasGemmGroupedBatchedEx(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const c_int, n_array: *const c_int,
        k_array: *const c_int, alpha_array: *const c_void, Aarray: *const *const c_void,
        Atype: cudaDataType_t, lda_array: *const c_int, Barray: *const *const c_void,
        Btype: cudaDataType_t, ldb_array: *const c_int, beta_array: *const c_void,
        Carray: *const *mut c_void, Ctype: cudaDataType_t, ldc_array: *const c_int,
        group_count: c_int, group_size: *const c_int, computeType: cublasComputeType_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmGroupedBatchedEx>
    fn cublasGemmGroupedBatchedEx_64(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const i64, n_array: *const i64,
        k_array: *const i64, alpha_array: *const c_void, Aarray: *const *const c_void,
        Atype: cudaDataType_t, lda_array: *const i64, Barray: *const *const c_void,
        Btype: cudaDataType_t, ldb_array: *const i64, beta_array: *const c_void,
        Carray: *const *mut c_void, Ctype: cudaDataType_t, ldc_array: *const i64, group_count: i64,
        group_size: *const i64, computeType: cublasComputeType_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmStridedBatchedEx>
    fn cublasGemmStridedBatchedEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const c_void, A: *const c_void, Atype: cudaDataType, lda: c_int,
        strideA: c_longlong, B: *const c_void, Btype: cudaDataType, ldb: c_int, strideB: c_longlong,
        beta: *const c_void, C: *mut c_void, Ctype: cudaDataType, ldc: c_int, strideC: c_longlong,
        batchCount: c_int, computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasGemmStridedBatchedEx>
    fn cublasGemmStridedBatchedEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const c_void, A: *const c_void, Atype: cudaDataType, lda: i64,
        strideA: c_longlong, B: *const c_void, Btype: cudaDataType, ldb: i64, strideB: c_longlong,
        beta: *const c_void, C: *mut c_void, Ctype: cudaDataType, ldc: i64, strideC: c_longlong,
        batchCount: i64, computeType: cublasComputeType_t, algo: cublasGemmAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemm>
    fn cublasHgemm(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const __half, A: *const __half, lda: c_int, B: *const __half,
        ldb: c_int, beta: *const __half, C: *mut __half, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmBatched>
    fn cublasHgemmBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const __half, Aarray: *const *const __half, lda: c_int,
        Barray: *const *const __half, ldb: c_int, beta: *const __half, Carray: *const *mut __half,
        ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmBatched>
    fn cublasHgemmBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const __half, Aarray: *const *const __half, lda: i64,
        Barray: *const *const __half, ldb: i64, beta: *const __half, Carray: *const *mut __half,
        ldc: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmStridedBatched>
    fn cublasHgemmStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const __half, A: *const __half, lda: c_int, strideA: c_longlong,
        B: *const __half, ldb: c_int, strideB: c_longlong, beta: *const __half, C: *mut __half,
        ldc: c_int, strideC: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemmStridedBatched>
    fn cublasHgemmStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const __half, A: *const __half, lda: i64, strideA: c_longlong,
        B: *const __half, ldb: i64, strideB: c_longlong, beta: *const __half, C: *mut __half,
        ldc: i64, strideC: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasHgemm>
    fn cublasHgemm_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const __half, A: *const __half, lda: i64, B: *const __half,
        ldb: i64, beta: *const __half, C: *mut __half, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmBatched>
    fn cublasSgemmBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f32, Aarray: *const *const f32, lda: c_int,
        Barray: *const *const f32, ldb: c_int, beta: *const f32, Carray: *const *mut f32,
        ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmBatched>
    fn cublasSgemmBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f32, Aarray: *const *const f32, lda: i64,
        Barray: *const *const f32, ldb: i64, beta: *const f32, Carray: *const *mut f32, ldc: i64,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmEx>
    fn cublasSgemmEx(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: c_int,
        B: *const c_void, Btype: cudaDataType, ldb: c_int, beta: *const f32, C: *mut c_void,
        Ctype: cudaDataType, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmEx>
    fn cublasSgemmEx_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f32, A: *const c_void, Atype: cudaDataType, lda: i64,
        B: *const c_void, Btype: cudaDataType, ldb: i64, beta: *const f32, C: *mut c_void,
        Ctype: cudaDataType, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmGroupedBatched>
    fn cublasSgemmGroupedBatched(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const c_int, n_array: *const c_int,
        k_array: *const c_int, alpha_array: *const f32, Aarray: *const *const f32,
        lda_array: *const c_int, Barray: *const *const f32, ldb_array: *const c_int,
        beta_array: *const f32, Carray: *const *mut f32, ldc_array: *const c_int,
        group_count: c_int, group_size: *const c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmGroupedBatched>
    fn cublasSgemmGroupedBatched_64(
        handle: cublasHandle_t, transa_array: *const cublasOperation_t,
        transb_array: *const cublasOperation_t, m_array: *const i64, n_array: *const i64,
        k_array: *const i64, alpha_array: *const f32, Aarray: *const *const f32,
        lda_array: *const i64, Barray: *const *const f32, ldb_array: *const i64,
        beta_array: *const f32, Carray: *const *mut f32, ldc_array: *const i64, group_count: i64,
        group_size: *const i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmStridedBatched>
    fn cublasSgemmStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f32, A: *const f32, lda: c_int, strideA: c_longlong,
        B: *const f32, ldb: c_int, strideB: c_longlong, beta: *const f32, C: *mut f32, ldc: c_int,
        strideC: c_longlong, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemmStridedBatched>
    fn cublasSgemmStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, strideA: c_longlong,
        B: *const f32, ldb: i64, strideB: c_longlong, beta: *const f32, C: *mut f32, ldc: i64,
        strideC: c_longlong, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm>
    fn cublasSgemm_v2(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const f32, A: *const f32, lda: c_int, B: *const f32, ldb: c_int,
        beta: *const f32, C: *mut f32, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSgemm>
    fn cublasSgemm_v2_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64,
        beta: *const f32, C: *mut f32, ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasUint8gemmBias>
    fn cublasUint8gemmBias(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t,
        transc: cublasOperation_t, m: c_int, n: c_int, k: c_int, A: *const c_uchar, A_bias: c_int,
        lda: c_int, B: *const c_uchar, B_bias: c_int, ldb: c_int, C: *mut c_uchar, C_bias: c_int,
        ldc: c_int, C_mult: c_int, C_shift: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm3m>
    fn cublasZgemm3m(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm3m>
    fn cublasZgemm3m_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmBatched>
    fn cublasZgemmBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuDoubleComplex, Aarray: *const *const cuDoubleComplex,
        lda: c_int, Barray: *const *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex, ldc: c_int, batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmBatched>
    fn cublasZgemmBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuDoubleComplex, Aarray: *const *const cuDoubleComplex,
        lda: i64, Barray: *const *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex,
        Carray: *const *mut cuDoubleComplex, ldc: i64, batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmStridedBatched>
    fn cublasZgemmStridedBatched(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        strideA: c_longlong, B: *const cuDoubleComplex, ldb: c_int, strideB: c_longlong,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: c_int, strideC: c_longlong,
        batchCount: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemmStridedBatched>
    fn cublasZgemmStridedBatched_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        strideA: c_longlong, B: *const cuDoubleComplex, ldb: i64, strideB: c_longlong,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: i64, strideC: c_longlong,
        batchCount: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm>
    fn cublasZgemm_v2(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, beta: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZgemm>
    fn cublasZgemm_v2_64(
        handle: cublasHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: i64,
        n: i64, k: i64, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: i64,
        B: *const cuDoubleComplex, ldb: i64, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex,
        ldc: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
