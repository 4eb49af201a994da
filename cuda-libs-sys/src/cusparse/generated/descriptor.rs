// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpVecDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseDnVecDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpMatDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseDnMatDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecDescr_t>
pub type cusparseSpVecDescr_t = *mut cusparseSpVecDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecDescr_t>
pub type cusparseDnVecDescr_t = *mut cusparseDnVecDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatDescr_t>
pub type cusparseSpMatDescr_t = *mut cusparseSpMatDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatDescr_t>
pub type cusparseDnMatDescr_t = *mut cusparseDnMatDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecDescr_t>
pub type cusparseConstSpVecDescr_t = *const cusparseSpVecDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecDescr_t>
pub type cusparseConstDnVecDescr_t = *const cusparseDnVecDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpMatDescr_t>
pub type cusparseConstSpMatDescr_t = *const cusparseSpMatDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatDescr_t>
pub type cusparseConstDnMatDescr_t = *const cusparseDnMatDescr;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatAttribute_t>
    pub struct cusparseSpMatAttribute_t(u32) {
        CUSPARSE_SPMAT_FILL_MODE = 0,
        CUSPARSE_SPMAT_DIAG_TYPE = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatGet>
    fn cusparseConstDnMatGet(
        dnMatDescr: cusparseConstDnMatDescr_t, rows: *mut i64, cols: *mut i64, ld: *mut i64,
        values: *mut *const c_void, type_: *mut cudaDataType, order: *mut cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnMatGetValues>
    fn cusparseConstDnMatGetValues(
        dnMatDescr: cusparseConstDnMatDescr_t, values: *mut *const c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecGet>
    fn cusparseConstDnVecGet(
        dnVecDescr: cusparseConstDnVecDescr_t, size: *mut i64, values: *mut *const c_void,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstDnVecGetValues>
    fn cusparseConstDnVecGetValues(
        dnVecDescr: cusparseConstDnVecDescr_t, values: *mut *const c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpMatGetValues>
    fn cusparseConstSpMatGetValues(
        spMatDescr: cusparseConstSpMatDescr_t, values: *mut *const c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecGet>
    fn cusparseConstSpVecGet(
        spVecDescr: cusparseConstSpVecDescr_t, size: *mut i64, nnz: *mut i64,
        indices: *mut *const c_void, values: *mut *const c_void, idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t, valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseConstSpVecGetValues>
    fn cusparseConstSpVecGetValues(
        spVecDescr: cusparseConstSpVecDescr_t, values: *mut *const c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreate>
    fn cusparseCreate(handle: *mut cusparseHandle_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBlockedEll>
    fn cusparseCreateBlockedEll(
        spMatDescr: *mut cusparseSpMatDescr_t, rows: i64, cols: i64, ellBlockSize: i64,
        ellCols: i64, ellColInd: *mut c_void, ellValue: *mut c_void,
        ellIdxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsr>
    fn cusparseCreateBsr(
        spMatDescr: *mut cusparseSpMatDescr_t, brows: i64, bcols: i64, bnnz: i64, rowBlockSize: i64,
        colBlockSize: i64, bsrRowOffsets: *mut c_void, bsrColInd: *mut c_void,
        bsrValues: *mut c_void, bsrRowOffsetsType: cusparseIndexType_t,
        bsrColIndType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrsm2Info>
    fn cusparseCreateBsrsm2Info(info: *mut bsrsm2Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrsv2Info>
    fn cusparseCreateBsrsv2Info(info: *mut bsrsv2Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateColorInfo>
    fn cusparseCreateColorInfo(
        info: *mut cusparseColorInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstBlockedEll>
    fn cusparseCreateConstBlockedEll(
        spMatDescr: *mut cusparseConstSpMatDescr_t, rows: i64, cols: i64, ellBlockSize: i64,
        ellCols: i64, ellColInd: *const c_void, ellValue: *const c_void,
        ellIdxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstBsr>
    fn cusparseCreateConstBsr(
        spMatDescr: *mut cusparseConstSpMatDescr_t, brows: i64, bcols: i64, bnnz: i64,
        rowBlockDim: i64, colBlockDim: i64, bsrRowOffsets: *const c_void, bsrColInd: *const c_void,
        bsrValues: *const c_void, bsrRowOffsetsType: cusparseIndexType_t,
        bsrColIndType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
        order: cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCoo>
    fn cusparseCreateConstCoo(
        spMatDescr: *mut cusparseConstSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        cooRowInd: *const c_void, cooColInd: *const c_void, cooValues: *const c_void,
        cooIdxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCsc>
    fn cusparseCreateConstCsc(
        spMatDescr: *mut cusparseConstSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        cscColOffsets: *const c_void, cscRowInd: *const c_void, cscValues: *const c_void,
        cscColOffsetsType: cusparseIndexType_t, cscRowIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstCsr>
    fn cusparseCreateConstCsr(
        spMatDescr: *mut cusparseConstSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        csrRowOffsets: *const c_void, csrColInd: *const c_void, csrValues: *const c_void,
        csrRowOffsetsType: cusparseIndexType_t, csrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstDnMat>
    fn cusparseCreateConstDnMat(
        dnMatDescr: *mut cusparseConstDnMatDescr_t, rows: i64, cols: i64, ld: i64,
        values: *const c_void, valueType: cudaDataType, order: cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstDnVec>
    fn cusparseCreateConstDnVec(
        dnVecDescr: *mut cusparseConstDnVecDescr_t, size: i64, values: *const c_void,
        valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstSlicedEll>
    fn cusparseCreateConstSlicedEll(
        spMatDescr: *mut cusparseConstSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        sellValuesSize: i64, sliceSize: i64, sellSliceOffsets: *const c_void,
        sellColInd: *const c_void, sellValues: *const c_void,
        sellSliceOffsetsType: cusparseIndexType_t, sellColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateConstSpVec>
    fn cusparseCreateConstSpVec(
        spVecDescr: *mut cusparseConstSpVecDescr_t, size: i64, nnz: i64, indices: *const c_void,
        values: *const c_void, idxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCoo>
    fn cusparseCreateCoo(
        spMatDescr: *mut cusparseSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        cooRowInd: *mut c_void, cooColInd: *mut c_void, cooValues: *mut c_void,
        cooIdxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsc>
    fn cusparseCreateCsc(
        spMatDescr: *mut cusparseSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        cscColOffsets: *mut c_void, cscRowInd: *mut c_void, cscValues: *mut c_void,
        cscColOffsetsType: cusparseIndexType_t, cscRowIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsr>
    fn cusparseCreateCsr(
        spMatDescr: *mut cusparseSpMatDescr_t, rows: i64, cols: i64, nnz: i64,
        csrRowOffsets: *mut c_void, csrColInd: *mut c_void, csrValues: *mut c_void,
        csrRowOffsetsType: cusparseIndexType_t, csrColIndType: cusparseIndexType_t,
        idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateDnMat>
    fn cusparseCreateDnMat(
        dnMatDescr: *mut cusparseDnMatDescr_t, rows: i64, cols: i64, ld: i64, values: *mut c_void,
        valueType: cudaDataType, order: cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateDnVec>
    fn cusparseCreateDnVec(
        dnVecDescr: *mut cusparseDnVecDescr_t, size: i64, values: *mut c_void,
        valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateIdentityPermutation>
    fn cusparseCreateIdentityPermutation(
        handle: cusparseHandle_t, n: c_int, p: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateMatDescr>
    fn cusparseCreateMatDescr(
        descrA: *mut cusparseMatDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateSlicedEll>
    fn cusparseCreateSlicedEll(
        spMatDescr: *mut cusparseSpMatDescr_t, rows: i64, cols: i64, nnz: i64, sellValuesSize: i64,
        sliceSize: i64, sellSliceOffsets: *mut c_void, sellColInd: *mut c_void,
        sellValues: *mut c_void, sellSliceOffsetsType: cusparseIndexType_t,
        sellColIndType: cusparseIndexType_t, idxBase: cusparseIndexBase_t, valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateSpVec>
    fn cusparseCreateSpVec(
        spVecDescr: *mut cusparseSpVecDescr_t, size: i64, nnz: i64, indices: *mut c_void,
        values: *mut c_void, idxType: cusparseIndexType_t, idxBase: cusparseIndexBase_t,
        valueType: cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroy>
    fn cusparseDestroy(handle: cusparseHandle_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrsm2Info>
    fn cusparseDestroyBsrsm2Info(info: bsrsm2Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrsv2Info>
    fn cusparseDestroyBsrsv2Info(info: bsrsv2Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyColorInfo>
    fn cusparseDestroyColorInfo(info: cusparseColorInfo_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyDnMat>
    fn cusparseDestroyDnMat(
        dnMatDescr: cusparseConstDnMatDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyDnVec>
    fn cusparseDestroyDnVec(
        dnVecDescr: cusparseConstDnVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyMatDescr>
    fn cusparseDestroyMatDescr(descrA: cusparseMatDescr_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroySpMat>
    fn cusparseDestroySpMat(
        spMatDescr: cusparseConstSpMatDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroySpVec>
    fn cusparseDestroySpVec(
        spVecDescr: cusparseConstSpVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGet>
    fn cusparseDnMatGet(
        dnMatDescr: cusparseDnMatDescr_t, rows: *mut i64, cols: *mut i64, ld: *mut i64,
        values: *mut *mut c_void, type_: *mut cudaDataType, order: *mut cusparseOrder_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGetStridedBatch>
    fn cusparseDnMatGetStridedBatch(
        dnMatDescr: cusparseConstDnMatDescr_t, batchCount: *mut c_int, batchStride: *mut i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatGetValues>
    fn cusparseDnMatGetValues(
        dnMatDescr: cusparseDnMatDescr_t, values: *mut *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatSetStridedBatch>
    fn cusparseDnMatSetStridedBatch(
        dnMatDescr: cusparseDnMatDescr_t, batchCount: c_int, batchStride: i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnMatSetValues>
    fn cusparseDnMatSetValues(
        dnMatDescr: cusparseDnMatDescr_t, values: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecGet>
    fn cusparseDnVecGet(
        dnVecDescr: cusparseDnVecDescr_t, size: *mut i64, values: *mut *mut c_void,
        valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecGetValues>
    fn cusparseDnVecGetValues(
        dnVecDescr: cusparseDnVecDescr_t, values: *mut *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnVecSetValues>
    fn cusparseDnVecSetValues(
        dnVecDescr: cusparseDnVecDescr_t, values: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetAttribute>
    fn cusparseSpMatGetAttribute(
        spMatDescr: cusparseConstSpMatDescr_t, attribute: cusparseSpMatAttribute_t,
        data: *mut c_void, dataSize: usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetFormat>
    fn cusparseSpMatGetFormat(
        spMatDescr: cusparseConstSpMatDescr_t, format: *mut cusparseFormat_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetIndexBase>
    fn cusparseSpMatGetIndexBase(
        spMatDescr: cusparseConstSpMatDescr_t, idxBase: *mut cusparseIndexBase_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetSize>
    fn cusparseSpMatGetSize(
        spMatDescr: cusparseConstSpMatDescr_t, rows: *mut i64, cols: *mut i64, nnz: *mut i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetStridedBatch>
    fn cusparseSpMatGetStridedBatch(
        spMatDescr: cusparseConstSpMatDescr_t, batchCount: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatGetValues>
    fn cusparseSpMatGetValues(
        spMatDescr: cusparseSpMatDescr_t, values: *mut *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatSetAttribute>
    fn cusparseSpMatSetAttribute(
        spMatDescr: cusparseSpMatDescr_t, attribute: cusparseSpMatAttribute_t, data: *mut c_void,
        dataSize: usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMatSetValues>
    fn cusparseSpMatSetValues(
        spMatDescr: cusparseSpMatDescr_t, values: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGet>
    fn cusparseSpVecGet(
        spVecDescr: cusparseSpVecDescr_t, size: *mut i64, nnz: *mut i64, indices: *mut *mut c_void,
        values: *mut *mut c_void, idxType: *mut cusparseIndexType_t,
        idxBase: *mut cusparseIndexBase_t, valueType: *mut cudaDataType,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGetIndexBase>
    fn cusparseSpVecGetIndexBase(
        spVecDescr: cusparseConstSpVecDescr_t, idxBase: *mut cusparseIndexBase_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecGetValues>
    fn cusparseSpVecGetValues(
        spVecDescr: cusparseSpVecDescr_t, values: *mut *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVecSetValues>
    fn cusparseSpVecSetValues(
        spVecDescr: cusparseSpVecDescr_t, values: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
}
