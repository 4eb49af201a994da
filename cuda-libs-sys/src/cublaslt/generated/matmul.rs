// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDesc_t>
pub type cublasLtMatmulDesc_t = *mut cublasLtMatmulDescOpaque_t;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescOpaque_t>
    pub struct cublasLtMatmulDescOpaque_t {
        pub data: [u64; 32],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulMatrixScale_t>
    pub struct cublasLtMatmulMatrixScale_t(u32) {
        CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
        CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4,
        CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5,
        CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F = 6,
        CUBLASLT_MATMUL_MATRIX_SCALE_END = 7,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescAttributes_t>
    pub struct cublasLtMatmulDescAttributes_t(u32) {
        CUBLASLT_MATMUL_DESC_COMPUTE_TYPE = 0,
        CUBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
        CUBLASLT_MATMUL_DESC_POINTER_MODE = 2,
        CUBLASLT_MATMUL_DESC_TRANSA = 3,
        CUBLASLT_MATMUL_DESC_TRANSB = 4,
        CUBLASLT_MATMUL_DESC_TRANSC = 5,
        CUBLASLT_MATMUL_DESC_FILL_MODE = 6,
        CUBLASLT_MATMUL_DESC_EPILOGUE = 7,
        CUBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
        CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
        CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE = 14,
        CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15,
        CUBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
        CUBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
        CUBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
        CUBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
        CUBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 23,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
        CUBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
        CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
        CUBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
        CUBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
        CUBLASLT_MATMUL_DESC_C_SCALE_MODE = 33,
        CUBLASLT_MATMUL_DESC_D_SCALE_MODE = 34,
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE = 35,
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER = 36,
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE = 37,
        CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR = 38,
        CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE = 39,
        CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE = 40,
        /// Only earlier releases have it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS = 27,
        /// Only earlier releases have it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS = 28,
        /// Only earlier releases have it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER = 29,
        /// Only earlier releases have it.
        CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER = 30,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtEpilogue_t>
    pub struct cublasLtEpilogue_t(u32) {
        CUBLASLT_EPILOGUE_DEFAULT = 1,
        CUBLASLT_EPILOGUE_RELU = 2,
        CUBLASLT_EPILOGUE_RELU_AUX = 130,
        CUBLASLT_EPILOGUE_BIAS = 4,
        CUBLASLT_EPILOGUE_RELU_BIAS = 6,
        CUBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
        CUBLASLT_EPILOGUE_DRELU = 136,
        CUBLASLT_EPILOGUE_DRELU_BGRAD = 152,
        CUBLASLT_EPILOGUE_GELU = 32,
        CUBLASLT_EPILOGUE_GELU_AUX = 160,
        CUBLASLT_EPILOGUE_GELU_BIAS = 36,
        CUBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
        CUBLASLT_EPILOGUE_DGELU = 192,
        CUBLASLT_EPILOGUE_DGELU_BGRAD = 208,
        CUBLASLT_EPILOGUE_BGRADA = 256,
        CUBLASLT_EPILOGUE_BGRADB = 512,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulSearch_t>
    pub struct cublasLtMatmulSearch_t(u32) {
        CUBLASLT_SEARCH_BEST_FIT = 0,
        CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID = 1,
        CUBLASLT_SEARCH_RESERVED_02 = 2,
        CUBLASLT_SEARCH_RESERVED_03 = 3,
        CUBLASLT_SEARCH_RESERVED_04 = 4,
        CUBLASLT_SEARCH_RESERVED_05 = 5,
        CUBLASLT_SEARCH_RESERVED_06 = 6,
        CUBLASLT_SEARCH_RESERVED_07 = 7,
        CUBLASLT_SEARCH_RESERVED_08 = 8,
        CUBLASLT_SEARCH_RESERVED_09 = 9,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmul>
    fn cublasLtMatmul(
        lightHandle: cublasLtHandle_t, computeDesc: cublasLtMatmulDesc_t, alpha: *const c_void,
        A: *const c_void, Adesc: cublasLtMatrixLayout_t, B: *const c_void,
        Bdesc: cublasLtMatrixLayout_t, beta: *const c_void, C: *const c_void,
        Cdesc: cublasLtMatrixLayout_t, D: *mut c_void, Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t, workspace: *mut c_void, workspaceSizeInBytes: usize,
        stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescCreate>
    fn cublasLtMatmulDescCreate(
        matmulDesc: *mut cublasLtMatmulDesc_t, computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescDestroy>
    fn cublasLtMatmulDescDestroy(
        matmulDesc: cublasLtMatmulDesc_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescGetAttribute>
    fn cublasLtMatmulDescGetAttribute(
        matmulDesc: cublasLtMatmulDesc_t, attr: cublasLtMatmulDescAttributes_t, buf: *mut c_void,
        sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescInit_internal>
    fn cublasLtMatmulDescInit_internal(
        matmulDesc: cublasLtMatmulDesc_t, size: usize, computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulDescSetAttribute>
    fn cublasLtMatmulDescSetAttribute(
        matmulDesc: cublasLtMatmulDesc_t, attr: cublasLtMatmulDescAttributes_t, buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
