// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseContext>
#[repr(C)] #[derive(Debug)] pub struct cusparseContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHandle_t>
pub type cusparseHandle_t = *mut cusparseContext;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseMatDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseMatDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseMatDescr_t>
pub type cusparseMatDescr_t = *mut cusparseMatDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsv2Info>
#[repr(C)] #[derive(Debug)] pub struct bsrsv2Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsv2Info_t>
pub type bsrsv2Info_t = *mut bsrsv2Info;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsm2Info>
#[repr(C)] #[derive(Debug)] pub struct bsrsm2Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrsm2Info_t>
pub type bsrsm2Info_t = *mut bsrsm2Info;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseColorInfo>
#[repr(C)] #[derive(Debug)] pub struct cusparseColorInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseColorInfo_t>
pub type cusparseColorInfo_t = *mut cusparseColorInfo;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerCallback_t>
pub type cusparseLoggerCallback_t = Option<unsafe extern "system" fn(logLevel: c_int, functionName: *const c_char, message: *const c_char)>;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=CUSPARSE_VER_MAJOR>
pub const CUSPARSE_VER_MAJOR: c_int = 12;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=CUSPARSE_VER_MINOR>
pub const CUSPARSE_VER_MINOR: c_int = 7;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=CUSPARSE_VER_PATCH>
pub const CUSPARSE_VER_PATCH: c_int = 9;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=CUSPARSE_VER_BUILD>
pub const CUSPARSE_VER_BUILD: c_int = 17;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=CUSPARSE_VERSION>
pub const CUSPARSE_VERSION: c_int = 0x31a5;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseStatus_t>
    pub struct cusparseStatus_t(u32) {
        CUSPARSE_STATUS_SUCCESS = 0,
        CUSPARSE_STATUS_NOT_INITIALIZED = 1,
        CUSPARSE_STATUS_ALLOC_FAILED = 2,
        CUSPARSE_STATUS_INVALID_VALUE = 3,
        CUSPARSE_STATUS_ARCH_MISMATCH = 4,
        CUSPARSE_STATUS_MAPPING_ERROR = 5,
        CUSPARSE_STATUS_EXECUTION_FAILED = 6,
        CUSPARSE_STATUS_INTERNAL_ERROR = 7,
        CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
        CUSPARSE_STATUS_ZERO_PIVOT = 9,
        CUSPARSE_STATUS_NOT_SUPPORTED = 10,
        CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparsePointerMode_t>
    pub struct cusparsePointerMode_t(u32) {
        CUSPARSE_POINTER_MODE_HOST = 0,
        CUSPARSE_POINTER_MODE_DEVICE = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseAction_t>
    pub struct cusparseAction_t(u32) {
        CUSPARSE_ACTION_SYMBOLIC = 0,
        CUSPARSE_ACTION_NUMERIC = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseMatrixType_t>
    pub struct cusparseMatrixType_t(u32) {
        CUSPARSE_MATRIX_TYPE_GENERAL = 0,
        CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
        CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
        CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseFillMode_t>
    pub struct cusparseFillMode_t(u32) {
        CUSPARSE_FILL_MODE_LOWER = 0,
        CUSPARSE_FILL_MODE_UPPER = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDiagType_t>
    pub struct cusparseDiagType_t(u32) {
        CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
        CUSPARSE_DIAG_TYPE_UNIT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseIndexBase_t>
    pub struct cusparseIndexBase_t(u32) {
        CUSPARSE_INDEX_BASE_ZERO = 0,
        CUSPARSE_INDEX_BASE_ONE = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseOperation_t>
    pub struct cusparseOperation_t(u32) {
        CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
        CUSPARSE_OPERATION_TRANSPOSE = 1,
        CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDirection_t>
    pub struct cusparseDirection_t(u32) {
        CUSPARSE_DIRECTION_ROW = 0,
        CUSPARSE_DIRECTION_COLUMN = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSolvePolicy_t>
    pub struct cusparseSolvePolicy_t(u32) {
        CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
        CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseColorAlg_t>
    pub struct cusparseColorAlg_t(u32) {
        CUSPARSE_COLOR_ALG0 = 0,
        CUSPARSE_COLOR_ALG1 = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseFormat_t>
    pub struct cusparseFormat_t(u32) {
        CUSPARSE_FORMAT_CSR = 1,
        CUSPARSE_FORMAT_CSC = 2,
        CUSPARSE_FORMAT_COO = 3,
        CUSPARSE_FORMAT_BLOCKED_ELL = 5,
        CUSPARSE_FORMAT_BSR = 6,
        CUSPARSE_FORMAT_SLICED_ELLPACK = 7,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseOrder_t>
    pub struct cusparseOrder_t(u32) {
        CUSPARSE_ORDER_COL = 1,
        CUSPARSE_ORDER_ROW = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseIndexType_t>
    pub struct cusparseIndexType_t(u32) {
        CUSPARSE_INDEX_16U = 1,
        CUSPARSE_INDEX_32I = 2,
        CUSPARSE_INDEX_64I = 3,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseBlockedEllGet>
    fn cusparseBlockedEllGet(
        spMatDescr: cusparseSpMatDescr_t, rows: *mut i64, cols: *mut i64, ellBlockSize: *mut i64,
        ellCols: *mut i64, ellColInd: *mut *mut c_void, ellValue: *mut *mut c_void,
        ellIdxType: *mut cusparseIndexType_t, idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseBsrSetStridedBatch>
    fn cusparseBsrSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t, batchCount: c_int, offsetsBatchStride: i64,
        columnsBatchStride: i64, ValuesBatchStride: i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrmm>
    fn cusparseCbsrmm(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, kb: c_int, nnzb: c_int,
        alpha: *const cuComplex, descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockSize: c_int,
        B: *const cuComplex, ldb: c_int, beta: *const cuComplex, C: *mut cuComplex, ldc: c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrmv>
    fn cusparseCbsrmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nb: c_int, nnzb: c_int, alpha: *const cuComplex, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, x: *const cuComplex,
        beta: *const cuComplex, y: *mut cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_analysis>
    fn cusparseCbsrsm2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_bufferSize>
    fn cusparseCbsrsm2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_bufferSizeExt>
    fn cusparseCbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsm2_solve>
    fn cusparseCbsrsm2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, alpha: *const cuComplex,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t, B: *const cuComplex,
        ldb: c_int, X: *mut cuComplex, ldx: c_int, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_analysis>
    fn cusparseCbsrsv2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_bufferSize>
    fn cusparseCbsrsv2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut cuComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_bufferSizeExt>
    fn cusparseCbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut cuComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockSize: c_int,
        info: bsrsv2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrsv2_solve>
    fn cusparseCbsrsv2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, alpha: *const cuComplex, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, info: bsrsv2Info_t, f: *const cuComplex,
        x: *mut cuComplex, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrxmv>
    fn cusparseCbsrxmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        sizeOfMask: c_int, mb: c_int, nb: c_int, nnzb: c_int, alpha: *const cuComplex,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex,
        bsrSortedMaskPtrA: *const c_int, bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        x: *const cuComplex, beta: *const cuComplex, y: *mut cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrcolor>
    fn cusparseCcsrcolor(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, fractionToColor: *const f32, ncolors: *mut c_int,
        coloring: *mut c_int, reordering: *mut c_int, info: cusparseColorInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrgeam2>
    fn cusparseCcsrgeam2(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const cuComplex,
        descrA: cusparseMatDescr_t, nnzA: c_int, csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, beta: *const cuComplex,
        descrB: cusparseMatDescr_t, nnzB: c_int, csrSortedValB: *const cuComplex,
        csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuComplex, csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrgeam2_bufferSizeExt>
    fn cusparseCcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const cuComplex,
        descrA: cusparseMatDescr_t, nnzA: c_int, csrSortedValA: *const cuComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, beta: *const cuComplex,
        descrB: cusparseMatDescr_t, nnzB: c_int, csrSortedValB: *const cuComplex,
        csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *const cuComplex, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc>
    fn cusparseCgebsr2gebsc(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, bscVal: *mut cuComplex, bscRowInd: *mut c_int, bscColPtr: *mut c_int,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc_bufferSize>
    fn cusparseCgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsc_bufferSizeExt>
    fn cusparseCgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const cuComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgemvi>
    fn cusparseCgemvi(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int,
        alpha: *const cuComplex, A: *const cuComplex, lda: c_int, nnz: c_int,
        xVal: *const cuComplex, xInd: *const c_int, beta: *const cuComplex, y: *mut cuComplex,
        idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgemvi_bufferSize>
    fn cusparseCgemvi_bufferSize(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int, nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstBlockedEllGet>
    fn cusparseConstBlockedEllGet(
        spMatDescr: cusparseConstSpMatDescr_t, rows: *mut i64, cols: *mut i64,
        ellBlockSize: *mut i64, ellCols: *mut i64, ellColInd: *mut *const c_void,
        ellValue: *mut *const c_void, ellIdxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t, valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCooGet>
    fn cusparseConstCooGet(
        spMatDescr: cusparseConstSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        cooRowInd: *mut *const c_void, cooColInd: *mut *const c_void, cooValues: *mut *const c_void,
        idxType: *mut cusparseIndexType_t, idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCscGet>
    fn cusparseConstCscGet(
        spMatDescr: cusparseConstSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        cscColOffsets: *mut *const c_void, cscRowInd: *mut *const c_void,
        cscValues: *mut *const c_void, cscColOffsetsType: *mut cusparseIndexType_t,
        cscRowIndType: *mut cusparseIndexType_t, idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstCsrGet>
    fn cusparseConstCsrGet(
        spMatDescr: cusparseConstSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        csrRowOffsets: *mut *const c_void, csrColInd: *mut *const c_void,
        csrValues: *mut *const c_void, csrRowOffsetsType: *mut cusparseIndexType_t,
        csrColIndType: *mut cusparseIndexType_t, idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooGet>
    fn cusparseCooGet(
        spMatDescr: cusparseSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        cooRowInd: *mut *mut c_void, cooColInd: *mut *mut c_void, cooValues: *mut *mut c_void,
        idxType: *mut cusparseIndexType_t, idxBase: *mut cusparseIndexBase_t,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooSetPointers>
    fn cusparseCooSetPointers(
        spMatDescr: cusparseSpMatDescr_t, cooRows: *mut c_void, cooColumns: *mut c_void,
        cooValues: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCooSetStridedBatch>
    fn cusparseCooSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t, batchCount: c_int, batchStride: i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCscGet>
    fn cusparseCscGet(
        spMatDescr: cusparseSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        cscColOffsets: *mut *mut c_void, cscRowInd: *mut *mut c_void, cscValues: *mut *mut c_void,
        cscColOffsetsType: *mut cusparseIndexType_t, cscRowIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t, valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCscSetPointers>
    fn cusparseCscSetPointers(
        spMatDescr: cusparseSpMatDescr_t, cscColOffsets: *mut c_void, cscRowInd: *mut c_void,
        cscValues: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrGet>
    fn cusparseCsrGet(
        spMatDescr: cusparseSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
        csrRowOffsets: *mut *mut c_void, csrColInd: *mut *mut c_void, csrValues: *mut *mut c_void,
        csrRowOffsetsType: *mut cusparseIndexType_t, csrColIndType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t, valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrSetPointers>
    fn cusparseCsrSetPointers(
        spMatDescr: cusparseSpMatDescr_t, csrRowOffsets: *mut c_void, csrColInd: *mut c_void,
        csrValues: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsrSetStridedBatch>
    fn cusparseCsrSetStridedBatch(
        spMatDescr: cusparseSpMatDescr_t, batchCount: c_int, offsetsBatchStride: i64,
        columnsValuesBatchStride: i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrmm>
    fn cusparseDbsrmm(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, kb: c_int, nnzb: c_int, alpha: *const f64,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockSize: c_int, B: *const f64, ldb: c_int,
        beta: *const f64, C: *mut f64, ldc: c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrmv>
    fn cusparseDbsrmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nb: c_int, nnzb: c_int, alpha: *const f64, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int,
        blockDim: c_int, x: *const f64, beta: *const f64, y: *mut f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_analysis>
    fn cusparseDbsrsm2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f64, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_bufferSize>
    fn cusparseDbsrsm2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_bufferSizeExt>
    fn cusparseDbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsm2_solve>
    fn cusparseDbsrsm2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, alpha: *const f64,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t, B: *const f64,
        ldb: c_int, X: *mut f64, ldx: c_int, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_analysis>
    fn cusparseDbsrsv2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_bufferSize>
    fn cusparseDbsrsv2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut f64,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_bufferSizeExt>
    fn cusparseDbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut f64,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockSize: c_int,
        info: bsrsv2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrsv2_solve>
    fn cusparseDbsrsv2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, alpha: *const f64, descrA: cusparseMatDescr_t, bsrSortedValA: *const f64,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, f: *const f64, x: *mut f64, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrxmv>
    fn cusparseDbsrxmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        sizeOfMask: c_int, mb: c_int, nb: c_int, nnzb: c_int, alpha: *const f64,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int, bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, x: *const f64, beta: *const f64,
        y: *mut f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrcolor>
    fn cusparseDcsrcolor(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        fractionToColor: *const f64, ncolors: *mut c_int, coloring: *mut c_int,
        reordering: *mut c_int, info: cusparseColorInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrgeam2>
    fn cusparseDcsrgeam2(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const f64, descrA: cusparseMatDescr_t,
        nnzA: c_int, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, beta: *const f64, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const f64, csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f64, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrgeam2_bufferSizeExt>
    fn cusparseDcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const f64, descrA: cusparseMatDescr_t,
        nnzA: c_int, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, beta: *const f64, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const f64, csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *const f64, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc>
    fn cusparseDgebsr2gebsc(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, bscVal: *mut f64, bscRowInd: *mut c_int, bscColPtr: *mut c_int,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc_bufferSize>
    fn cusparseDgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsc_bufferSizeExt>
    fn cusparseDgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f64,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgemvi>
    fn cusparseDgemvi(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int,
        alpha: *const f64, A: *const f64, lda: c_int, nnz: c_int, xVal: *const f64,
        xInd: *const c_int, beta: *const f64, y: *mut f64, idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgemvi_bufferSize>
    fn cusparseDgemvi_bufferSize(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int, nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetErrorName>
    fn cusparseGetErrorName(status: cusparseStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetErrorString>
    fn cusparseGetErrorString(status: cusparseStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatDiagType>
    fn cusparseGetMatDiagType(
        descrA: cusparseMatDescr_t,
    ) -> cusparseDiagType_t, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatFillMode>
    fn cusparseGetMatFillMode(
        descrA: cusparseMatDescr_t,
    ) -> cusparseFillMode_t, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatIndexBase>
    fn cusparseGetMatIndexBase(
        descrA: cusparseMatDescr_t,
    ) -> cusparseIndexBase_t, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetMatType>
    fn cusparseGetMatType(
        descrA: cusparseMatDescr_t,
    ) -> cusparseMatrixType_t, else kernarg_loader::required();
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetPointerMode>
    fn cusparseGetPointerMode(
        handle: cusparseHandle_t, mode: *mut cusparsePointerMode_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetProperty>
    fn cusparseGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetStream>
    fn cusparseGetStream(
        handle: cusparseHandle_t, streamId: *mut cudaStream_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGetVersion>
    fn cusparseGetVersion(
        handle: cusparseHandle_t, version: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerForceDisable>
    fn cusparseLoggerForceDisable() -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerOpenFile>
    fn cusparseLoggerOpenFile(logFile: *const c_char) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetCallback>
    fn cusparseLoggerSetCallback(
        callback: cusparseLoggerCallback_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetFile>
    fn cusparseLoggerSetFile(file: *mut FILE) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetLevel>
    fn cusparseLoggerSetLevel(level: c_int) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseLoggerSetMask>
    fn cusparseLoggerSetMask(mask: c_int) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseRot>
    fn cusparseRot(
        handle: cusparseHandle_t, c_coeff: *const c_void, s_coeff: *const c_void,
        vecX: cusparseSpVecDescr_t, vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrmm>
    fn cusparseSbsrmm(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, kb: c_int, nnzb: c_int, alpha: *const f32,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockSize: c_int, B: *const f32, ldb: c_int,
        beta: *const f32, C: *mut f32, ldc: c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrmv>
    fn cusparseSbsrmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nb: c_int, nnzb: c_int, alpha: *const f32, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int,
        blockDim: c_int, x: *const f32, beta: *const f32, y: *mut f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_analysis>
    fn cusparseSbsrsm2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *const f32, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_bufferSize>
    fn cusparseSbsrsm2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_bufferSizeExt>
    fn cusparseSbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int,
        blockSize: c_int, info: bsrsm2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsm2_solve>
    fn cusparseSbsrsm2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, alpha: *const f32,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t, B: *const f32,
        ldb: c_int, X: *mut f32, ldx: c_int, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_analysis>
    fn cusparseSbsrsv2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_bufferSize>
    fn cusparseSbsrsv2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut f32,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_bufferSizeExt>
    fn cusparseSbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut f32,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockSize: c_int,
        info: bsrsv2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrsv2_solve>
    fn cusparseSbsrsv2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, alpha: *const f32, descrA: cusparseMatDescr_t, bsrSortedValA: *const f32,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, f: *const f32, x: *mut f32, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrxmv>
    fn cusparseSbsrxmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        sizeOfMask: c_int, mb: c_int, nb: c_int, nnzb: c_int, alpha: *const f32,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedMaskPtrA: *const c_int,
        bsrSortedRowPtrA: *const c_int, bsrSortedEndPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, x: *const f32, beta: *const f32,
        y: *mut f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrcolor>
    fn cusparseScsrcolor(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        fractionToColor: *const f32, ncolors: *mut c_int, coloring: *mut c_int,
        reordering: *mut c_int, info: cusparseColorInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrgeam2>
    fn cusparseScsrgeam2(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const f32, descrA: cusparseMatDescr_t,
        nnzA: c_int, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, beta: *const f32, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const f32, csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f32, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrgeam2_bufferSizeExt>
    fn cusparseScsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const f32, descrA: cusparseMatDescr_t,
        nnzA: c_int, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, beta: *const f32, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const f32, csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *const f32, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatDiagType>
    fn cusparseSetMatDiagType(
        descrA: cusparseMatDescr_t, diagType: cusparseDiagType_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatFillMode>
    fn cusparseSetMatFillMode(
        descrA: cusparseMatDescr_t, fillMode: cusparseFillMode_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatIndexBase>
    fn cusparseSetMatIndexBase(
        descrA: cusparseMatDescr_t, base: cusparseIndexBase_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetMatType>
    fn cusparseSetMatType(
        descrA: cusparseMatDescr_t, type_: cusparseMatrixType_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetPointerMode>
    fn cusparseSetPointerMode(
        handle: cusparseHandle_t, mode: cusparsePointerMode_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSetStream>
    fn cusparseSetStream(
        handle: cusparseHandle_t, streamId: cudaStream_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc>
    fn cusparseSgebsr2gebsc(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, bscVal: *mut f32, bscRowInd: *mut c_int, bscColPtr: *mut c_int,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc_bufferSize>
    fn cusparseSgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsc_bufferSizeExt>
    fn cusparseSgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int, bsrSortedVal: *const f32,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgemvi>
    fn cusparseSgemvi(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int,
        alpha: *const f32, A: *const f32, lda: c_int, nnz: c_int, xVal: *const f32,
        xInd: *const c_int, beta: *const f32, y: *mut f32, idxBase: cusparseIndexBase_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgemvi_bufferSize>
    fn cusparseSgemvi_bufferSize(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int, nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrsm2_zeroPivot>
    fn cusparseXbsrsm2_zeroPivot(
        handle: cusparseHandle_t, info: bsrsm2Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrsv2_zeroPivot>
    fn cusparseXbsrsv2_zeroPivot(
        handle: cusparseHandle_t, info: bsrsv2Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrmm>
    fn cusparseZbsrmm(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, kb: c_int, nnzb: c_int,
        alpha: *const cuDoubleComplex, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockSize: c_int, B: *const cuDoubleComplex, ldb: c_int,
        beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrmv>
    fn cusparseZbsrmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nb: c_int, nnzb: c_int, alpha: *const cuDoubleComplex, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, x: *const cuDoubleComplex,
        beta: *const cuDoubleComplex, y: *mut cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_analysis>
    fn cusparseZbsrsm2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_bufferSize>
    fn cusparseZbsrsm2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_bufferSizeExt>
    fn cusparseZbsrsm2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transB: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int, descrA: cusparseMatDescr_t,
        bsrSortedVal: *mut cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsm2_solve>
    fn cusparseZbsrsm2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        transXY: cusparseOperation_t, mb: c_int, n: c_int, nnzb: c_int,
        alpha: *const cuDoubleComplex, descrA: cusparseMatDescr_t,
        bsrSortedVal: *const cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrsm2Info_t,
        B: *const cuDoubleComplex, ldb: c_int, X: *mut cuDoubleComplex, ldx: c_int,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_analysis>
    fn cusparseZbsrsv2_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_bufferSize>
    fn cusparseZbsrsv2_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        info: bsrsv2Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_bufferSizeExt>
    fn cusparseZbsrsv2_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, descrA: cusparseMatDescr_t, bsrSortedValA: *mut cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockSize: c_int,
        info: bsrsv2Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrsv2_solve>
    fn cusparseZbsrsv2_solve(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t, mb: c_int,
        nnzb: c_int, alpha: *const cuDoubleComplex, descrA: cusparseMatDescr_t,
        bsrSortedValA: *const cuDoubleComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, info: bsrsv2Info_t,
        f: *const cuDoubleComplex, x: *mut cuDoubleComplex, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrxmv>
    fn cusparseZbsrxmv(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, transA: cusparseOperation_t,
        sizeOfMask: c_int, mb: c_int, nb: c_int, nnzb: c_int, alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedMaskPtrA: *const c_int, bsrSortedRowPtrA: *const c_int,
        bsrSortedEndPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        x: *const cuDoubleComplex, beta: *const cuDoubleComplex, y: *mut cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrcolor>
    fn cusparseZcsrcolor(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, fractionToColor: *const f64, ncolors: *mut c_int,
        coloring: *mut c_int, reordering: *mut c_int, info: cusparseColorInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrgeam2>
    fn cusparseZcsrgeam2(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t, nnzA: c_int, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        beta: *const cuDoubleComplex, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const cuDoubleComplex, csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuDoubleComplex, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrgeam2_bufferSizeExt>
    fn cusparseZcsrgeam2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, alpha: *const cuDoubleComplex,
        descrA: cusparseMatDescr_t, nnzA: c_int, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        beta: *const cuDoubleComplex, descrB: cusparseMatDescr_t, nnzB: c_int,
        csrSortedValB: *const cuDoubleComplex, csrSortedRowPtrB: *const c_int,
        csrSortedColIndB: *const c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *const cuDoubleComplex, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc>
    fn cusparseZgebsr2gebsc(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        bscVal: *mut cuDoubleComplex, bscRowInd: *mut c_int, bscColPtr: *mut c_int,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc_bufferSize>
    fn cusparseZgebsr2gebsc_bufferSize(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsc_bufferSizeExt>
    fn cusparseZgebsr2gebsc_bufferSizeExt(
        handle: cusparseHandle_t, mb: c_int, nb: c_int, nnzb: c_int,
        bsrSortedVal: *const cuDoubleComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgemvi>
    fn cusparseZgemvi(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int,
        alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: c_int, nnz: c_int,
        xVal: *const cuDoubleComplex, xInd: *const c_int, beta: *const cuDoubleComplex,
        y: *mut cuDoubleComplex, idxBase: cusparseIndexBase_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgemvi_bufferSize>
    fn cusparseZgemvi_bufferSize(
        handle: cusparseHandle_t, transA: cusparseOperation_t, m: c_int, n: c_int, nnz: c_int,
        pBufferSize: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
}
