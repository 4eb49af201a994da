// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayout_t>
pub type cublasLtMatrixLayout_t = *mut cublasLtMatrixLayoutOpaque_t;
/// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDesc_t>
pub type cublasLtMatrixTransformDesc_t = *mut cublasLtMatrixTransformDescOpaque_t;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutOpaque_t>
    pub struct cublasLtMatrixLayoutOpaque_t {
        pub data: [u64; 14],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescOpaque_t>
    pub struct cublasLtMatrixTransformDescOpaque_t {
        pub data: [u64; 8],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtOrder_t>
    pub struct cublasLtOrder_t(u32) {
        CUBLASLT_ORDER_COL = 0,
        CUBLASLT_ORDER_ROW = 1,
        CUBLASLT_ORDER_COL32 = 2,
        CUBLASLT_ORDER_COL4_4R2_8C = 3,
        CUBLASLT_ORDER_COL32_2R_4R4 = 4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutAttribute_t>
    pub struct cublasLtMatrixLayoutAttribute_t(u32) {
        CUBLASLT_MATRIX_LAYOUT_TYPE = 0,
        CUBLASLT_MATRIX_LAYOUT_ORDER = 1,
        CUBLASLT_MATRIX_LAYOUT_ROWS = 2,
        CUBLASLT_MATRIX_LAYOUT_COLS = 3,
        CUBLASLT_MATRIX_LAYOUT_LD = 4,
        CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
        CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
        CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET = 7,
        CUBLASLT_MATRIX_LAYOUT_BATCH_MODE = 8,
        CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY = 9,
        CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY = 10,
        CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY = 11,
        CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH = 12,
        CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH = 13,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescAttributes_t>
    pub struct cublasLtMatrixTransformDescAttributes_t(u32) {
        CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
        CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGroupedMatrixLayoutCreate>
    fn cublasLtGroupedMatrixLayoutCreate(
        matLayout: *mut cublasLtMatrixLayout_t, type_: cudaDataType, groupCount: c_int,
        rows_array: *const c_void, cols_array: *const c_void, ld_array: *const c_void,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtGroupedMatrixLayoutInit_internal>
    fn cublasLtGroupedMatrixLayoutInit_internal(
        matLayout: cublasLtMatrixLayout_t, size: usize, type_: cudaDataType, groupCount: c_int,
        rows_array: *const c_void, cols_array: *const c_void, ld_array: *const c_void,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutCreate>
    fn cublasLtMatrixLayoutCreate(
        matLayout: *mut cublasLtMatrixLayout_t, type_: cudaDataType, rows: u64, cols: u64, ld: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutDestroy>
    fn cublasLtMatrixLayoutDestroy(
        matLayout: cublasLtMatrixLayout_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutGetAttribute>
    fn cublasLtMatrixLayoutGetAttribute(
        matLayout: cublasLtMatrixLayout_t, attr: cublasLtMatrixLayoutAttribute_t, buf: *mut c_void,
        sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutInit_internal>
    fn cublasLtMatrixLayoutInit_internal(
        matLayout: cublasLtMatrixLayout_t, size: usize, type_: cudaDataType, rows: u64, cols: u64,
        ld: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixLayoutSetAttribute>
    fn cublasLtMatrixLayoutSetAttribute(
        matLayout: cublasLtMatrixLayout_t, attr: cublasLtMatrixLayoutAttribute_t,
        buf: *const c_void, sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransform>
    fn cublasLtMatrixTransform(
        lightHandle: cublasLtHandle_t, transformDesc: cublasLtMatrixTransformDesc_t,
        alpha: *const c_void, A: *const c_void, Adesc: cublasLtMatrixLayout_t, beta: *const c_void,
        B: *const c_void, Bdesc: cublasLtMatrixLayout_t, C: *mut c_void,
        Cdesc: cublasLtMatrixLayout_t, stream: cudaStream_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescCreate>
    fn cublasLtMatrixTransformDescCreate(
        transformDesc: *mut cublasLtMatrixTransformDesc_t, scaleType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescDestroy>
    fn cublasLtMatrixTransformDescDestroy(
        transformDesc: cublasLtMatrixTransformDesc_t,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescGetAttribute>
    fn cublasLtMatrixTransformDescGetAttribute(
        transformDesc: cublasLtMatrixTransformDesc_t, attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *mut c_void, sizeInBytes: usize, sizeWritten: *mut usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescInit_internal>
    fn cublasLtMatrixTransformDescInit_internal(
        transformDesc: cublasLtMatrixTransformDesc_t, size: usize, scaleType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasLtMatrixTransformDescSetAttribute>
    fn cublasLtMatrixTransformDescSetAttribute(
        transformDesc: cublasLtMatrixTransformDesc_t, attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *const c_void, sizeInBytes: usize,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
