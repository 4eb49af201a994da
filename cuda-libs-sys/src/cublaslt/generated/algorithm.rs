// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreference_t>
pub type cublasLtMatmulPreference_t = *mut cublasLtMatmulPreferenceOpaque_t;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgo_t>
    pub struct cublasLtMatmulAlgo_t {
        pub data: [u64; 8],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceOpaque_t>
    pub struct cublasLtMatmulPreferenceOpaque_t {
        pub data: [u64; 12],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceAttributes_t>
    pub struct cublasLtMatmulPreferenceAttributes_t(u32) {
        CUBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
        CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
        CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
        CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
        CUBLASLT_MATMUL_PREF_IMPL_MASK = 12,
        CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM = 13,
        CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS = 14,
        CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS = 15,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulHeuristicResult_t>
    pub struct cublasLtMatmulHeuristicResult_t {
        pub algo: cublasLtMatmulAlgo_t,
        pub workspaceSize: usize,
        pub state: cublasStatus_t,
        pub wavesCount: f32,
        pub reserved: [c_int; 4],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCapAttributes_t>
    pub struct cublasLtMatmulAlgoCapAttributes_t(u32) {
        CUBLASLT_ALGO_CAP_SPLITK_SUPPORT = 0,
        CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK = 1,
        CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT = 2,
        CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT = 3,
        CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT = 4,
        CUBLASLT_ALGO_CAP_UPLO_SUPPORT = 5,
        CUBLASLT_ALGO_CAP_TILE_IDS = 6,
        CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX = 7,
        CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
        CUBLASLT_ALGO_CAP_POINTER_MODE_MASK = 11,
        CUBLASLT_ALGO_CAP_EPILOGUE_MASK = 12,
        CUBLASLT_ALGO_CAP_STAGES_IDS = 13,
        CUBLASLT_ALGO_CAP_LD_NEGATIVE = 14,
        CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS = 15,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES = 16,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES = 17,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES = 18,
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES = 19,
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT = 21,
        CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT = 22,
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT = 23,
        /// Only earlier releases have it.
        CUBLASLT_ALGO_CAP_ATOMIC_SYNC = 20,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigAttributes_t>
    pub struct cublasLtMatmulAlgoConfigAttributes_t(u32) {
        CUBLASLT_ALGO_CONFIG_ID = 0,
        CUBLASLT_ALGO_CONFIG_TILE_ID = 1,
        CUBLASLT_ALGO_CONFIG_SPLITK_NUM = 2,
        CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME = 3,
        CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING = 4,
        CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION = 5,
        CUBLASLT_ALGO_CONFIG_STAGES_ID = 6,
        CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID = 7,
        CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID = 8,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHeuristicsCacheGetCapacity>
    fn cublasLtHeuristicsCacheGetCapacity(
        capacity: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtHeuristicsCacheSetCapacity>
    fn cublasLtHeuristicsCacheSetCapacity(capacity: usize) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCapGetAttribute>
    fn cublasLtMatmulAlgoCapGetAttribute(
        algo: *const cublasLtMatmulAlgo_t, attr: cublasLtMatmulAlgoCapAttributes_t,
        buf: *mut c_void, sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoCheck>
    fn cublasLtMatmulAlgoCheck(
        lightHandle: cublasLtHandle_t, operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t, Bdesc: cublasLtMatrixLayout_t, Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t, algo: *const cublasLtMatmulAlgo_t,
        result: *mut cublasLtMatmulHeuristicResult_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigGetAttribute>
    fn cublasLtMatmulAlgoConfigGetAttribute(
        algo: *const cublasLtMatmulAlgo_t, attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *mut c_void, sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoConfigSetAttribute>
    fn cublasLtMatmulAlgoConfigSetAttribute(
        algo: *mut cublasLtMatmulAlgo_t, attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *const c_void, sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoGetHeuristic>
    fn cublasLtMatmulAlgoGetHeuristic(
        lightHandle: cublasLtHandle_t, operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t, Bdesc: cublasLtMatrixLayout_t, Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t, preference: cublasLtMatmulPreference_t,
        requestedAlgoCount: c_int, heuristicResultsArray: *mut cublasLtMatmulHeuristicResult_t,
        returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoGetIds>
    fn cublasLtMatmulAlgoGetIds(
        lightHandle: cublasLtHandle_t, computeType: cublasComputeType_t, scaleType: cudaDataType_t,
        Atype: cudaDataType_t, Btype: cudaDataType_t, Ctype: cudaDataType_t, Dtype: cudaDataType_t,
        requestedAlgoCount: c_int, algoIdsArray: *mut c_int, returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulAlgoInit>
    fn cublasLtMatmulAlgoInit(
        lightHandle: cublasLtHandle_t, computeType: cublasComputeType_t, scaleType: cudaDataType_t,
        Atype: cudaDataType_t, Btype: cudaDataType_t, Ctype: cudaDataType_t, Dtype: cudaDataType_t,
        algoId: c_int, algo: *mut cublasLtMatmulAlgo_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceCreate>
    fn cublasLtMatmulPreferenceCreate(
        pref: *mut cublasLtMatmulPreference_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceDestroy>
    fn cublasLtMatmulPreferenceDestroy(
        pref: cublasLtMatmulPreference_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceGetAttribute>
    fn cublasLtMatmulPreferenceGetAttribute(
        pref: cublasLtMatmulPreference_t, attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *mut c_void, sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceInit_internal>
    fn cublasLtMatmulPreferenceInit_internal(
        pref: cublasLtMatmulPreference_t, size: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatmulPreferenceSetAttribute>
    fn cublasLtMatmulPreferenceSetAttribute(
        pref: cublasLtMatmulPreference_t, attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *const c_void, sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
