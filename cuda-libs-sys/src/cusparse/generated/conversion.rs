// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csru2csrInfo>
#[repr(C)] #[derive(Debug)] pub struct csru2csrInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csru2csrInfo_t>
pub type csru2csrInfo_t = *mut csru2csrInfo;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=pruneInfo>
#[repr(C)] #[derive(Debug)] pub struct pruneInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=pruneInfo_t>
pub type pruneInfo_t = *mut pruneInfo;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2CscAlg_t>
    pub struct cusparseCsr2CscAlg_t(u32) {
        CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
        CUSPARSE_CSR2CSC_ALG1 = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDenseAlg_t>
    pub struct cusparseSparseToDenseAlg_t(u32) {
        CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparseAlg_t>
    pub struct cusparseDenseToSparseAlg_t(u32) {
        CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsr2csr>
    fn cusparseCbsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut cuComplex, csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2bsr>
    fn cusparseCcsr2bsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuComplex, bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2csr_compress>
    fn cusparseCcsr2csr_compress(
        handle: cusparseHandle_t, m: c_int, n: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex, csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int, nnzA: c_int, nnzPerRow: *const c_int,
        csrSortedValC: *mut cuComplex, csrSortedColIndC: *mut c_int, csrSortedRowPtrC: *mut c_int,
        tol: cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2csru>
    fn cusparseCcsr2csru(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut cuComplex, csrRowPtr: *const c_int, csrColInd: *mut c_int,
        info: csru2csrInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr>
    fn cusparseCcsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, descrC: cusparseMatDescr_t, bsrSortedValC: *mut cuComplex,
        bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr_bufferSize>
    fn cusparseCcsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsr2gebsr_bufferSizeExt>
    fn cusparseCcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsru2csr>
    fn cusparseCcsru2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut cuComplex, csrRowPtr: *const c_int, csrColInd: *mut c_int,
        info: csru2csrInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsru2csr_bufferSizeExt>
    fn cusparseCcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *mut cuComplex,
        csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2csr>
    fn cusparseCgebsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut cuComplex, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr>
    fn cusparseCgebsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        descrC: cusparseMatDescr_t, bsrSortedValC: *mut cuComplex, bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int, rowBlockDimC: c_int, colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr_bufferSize>
    fn cusparseCgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgebsr2gebsr_bufferSizeExt>
    fn cusparseCgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuComplex, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCnnz>
    fn cusparseCnnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, A: *const cuComplex, lda: c_int, nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCnnz_compress>
    fn cusparseCnnz_compress(
        handle: cusparseHandle_t, m: c_int, descr: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int, nnzPerRow: *mut c_int,
        nnzC: *mut c_int, tol: cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsru2csrInfo>
    fn cusparseCreateCsru2csrInfo(
        info: *mut csru2csrInfo_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreatePruneInfo>
    fn cusparseCreatePruneInfo(info: *mut pruneInfo_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2cscEx2>
    fn cusparseCsr2cscEx2(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *const c_void,
        csrRowPtr: *const c_int, csrColInd: *const c_int, cscVal: *mut c_void,
        cscColPtr: *mut c_int, cscRowInd: *mut c_int, valType: cudaDataType,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, alg: cusparseCsr2CscAlg_t,
        buffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCsr2cscEx2_bufferSize>
    fn cusparseCsr2cscEx2_bufferSize(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *const c_void,
        csrRowPtr: *const c_int, csrColInd: *const c_int, cscVal: *mut c_void,
        cscColPtr: *mut c_int, cscRowInd: *mut c_int, valType: cudaDataType,
        copyValues: cusparseAction_t, idxBase: cusparseIndexBase_t, alg: cusparseCsr2CscAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsr2csr>
    fn cusparseDbsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f64, csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2bsr>
    fn cusparseDcsr2bsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f64, bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2csr_compress>
    fn cusparseDcsr2csr_compress(
        handle: cusparseHandle_t, m: c_int, n: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedColIndA: *const c_int, csrSortedRowPtrA: *const c_int,
        nnzA: c_int, nnzPerRow: *const c_int, csrSortedValC: *mut f64, csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int, tol: f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2csru>
    fn cusparseDcsr2csru(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut f64, csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr>
    fn cusparseDcsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, descrC: cusparseMatDescr_t, bsrSortedValC: *mut f64,
        bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr_bufferSize>
    fn cusparseDcsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsr2gebsr_bufferSizeExt>
    fn cusparseDcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsru2csr>
    fn cusparseDcsru2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut f64, csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsru2csr_bufferSizeExt>
    fn cusparseDcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *mut f64,
        csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_analysis>
    fn cusparseDenseToSparse_analysis(
        handle: cusparseHandle_t, matA: cusparseConstDnMatDescr_t, matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_bufferSize>
    fn cusparseDenseToSparse_bufferSize(
        handle: cusparseHandle_t, matA: cusparseConstDnMatDescr_t, matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDenseToSparse_convert>
    fn cusparseDenseToSparse_convert(
        handle: cusparseHandle_t, matA: cusparseConstDnMatDescr_t, matB: cusparseSpMatDescr_t,
        alg: cusparseDenseToSparseAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsru2csrInfo>
    fn cusparseDestroyCsru2csrInfo(info: csru2csrInfo_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyPruneInfo>
    fn cusparseDestroyPruneInfo(info: pruneInfo_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2csr>
    fn cusparseDgebsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f64, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr>
    fn cusparseDgebsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        descrC: cusparseMatDescr_t, bsrSortedValC: *mut f64, bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int, rowBlockDimC: c_int, colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr_bufferSize>
    fn cusparseDgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgebsr2gebsr_bufferSizeExt>
    fn cusparseDgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f64, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnnz>
    fn cusparseDnnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, A: *const f64, lda: c_int, nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDnnz_compress>
    fn cusparseDnnz_compress(
        handle: cusparseHandle_t, m: c_int, descr: cusparseMatDescr_t, csrSortedValA: *const f64,
        csrSortedRowPtrA: *const c_int, nnzPerRow: *mut c_int, nnzC: *mut c_int, tol: f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csr>
    fn cusparseDpruneCsr2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrByPercentage>
    fn cusparseDpruneCsr2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrByPercentage_bufferSizeExt>
    fn cusparseDpruneCsr2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int, info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrNnz>
    fn cusparseDpruneCsr2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csrNnzByPercentage>
    fn cusparseDpruneCsr2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneCsr2csr_bufferSizeExt>
    fn cusparseDpruneCsr2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csr>
    fn cusparseDpruneDense2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedValC: *mut f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrByPercentage>
    fn cusparseDpruneDense2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f64, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int, info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrByPercentage_bufferSizeExt>
    fn cusparseDpruneDense2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *const f64, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, info: pruneInfo_t, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrNnz>
    fn cusparseDpruneDense2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csrNnzByPercentage>
    fn cusparseDpruneDense2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDpruneDense2csr_bufferSizeExt>
    fn cusparseDpruneDense2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f64, lda: c_int,
        threshold: *const f64, descrC: cusparseMatDescr_t, csrSortedValC: *const f64,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csr>
    fn cusparseHpruneCsr2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, threshold: *const __half, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut __half, csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csrByPercentage>
    fn cusparseHpruneCsr2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, percentage: f32, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut __half, csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int,
        info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csrByPercentage_bufferSizeExt>
    fn cusparseHpruneCsr2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, percentage: f32, descrC: cusparseMatDescr_t,
        csrSortedValC: *const __half, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, info: pruneInfo_t, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csrNnz>
    fn cusparseHpruneCsr2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, threshold: *const __half, descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csrNnzByPercentage>
    fn cusparseHpruneCsr2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, percentage: f32, descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int, info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneCsr2csr_bufferSizeExt>
    fn cusparseHpruneCsr2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const __half, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, threshold: *const __half, descrC: cusparseMatDescr_t,
        csrSortedValC: *const __half, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csr>
    fn cusparseHpruneDense2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int,
        threshold: *const __half, descrC: cusparseMatDescr_t, csrSortedValC: *mut __half,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csrByPercentage>
    fn cusparseHpruneDense2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut __half, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int, info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csrByPercentage_bufferSizeExt>
    fn cusparseHpruneDense2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *const __half, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, info: pruneInfo_t, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csrNnz>
    fn cusparseHpruneDense2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int,
        threshold: *const __half, descrC: cusparseMatDescr_t, csrRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csrNnzByPercentage>
    fn cusparseHpruneDense2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseHpruneDense2csr_bufferSizeExt>
    fn cusparseHpruneDense2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const __half, lda: c_int,
        threshold: *const __half, descrC: cusparseMatDescr_t, csrSortedValC: *const __half,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsr2csr>
    fn cusparseSbsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        csrSortedValC: *mut f32, csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2bsr>
    fn cusparseScsr2bsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, blockDim: c_int, descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut f32, bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2csr_compress>
    fn cusparseScsr2csr_compress(
        handle: cusparseHandle_t, m: c_int, n: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedColIndA: *const c_int, csrSortedRowPtrA: *const c_int,
        nnzA: c_int, nnzPerRow: *const c_int, csrSortedValC: *mut f32, csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int, tol: f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2csru>
    fn cusparseScsr2csru(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut f32, csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr>
    fn cusparseScsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, descrC: cusparseMatDescr_t, bsrSortedValC: *mut f32,
        bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr_bufferSize>
    fn cusparseScsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsr2gebsr_bufferSizeExt>
    fn cusparseScsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsru2csr>
    fn cusparseScsru2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut f32, csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsru2csr_bufferSizeExt>
    fn cusparseScsru2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *mut f32,
        csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2csr>
    fn cusparseSgebsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDim: c_int, colBlockDim: c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f32, csrSortedRowPtrC: *mut c_int,
        csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr>
    fn cusparseSgebsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        descrC: cusparseMatDescr_t, bsrSortedValC: *mut f32, bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int, rowBlockDimC: c_int, colBlockDimC: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr_bufferSize>
    fn cusparseSgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgebsr2gebsr_bufferSizeExt>
    fn cusparseSgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const f32, bsrSortedRowPtrA: *const c_int,
        bsrSortedColIndA: *const c_int, rowBlockDimA: c_int, colBlockDimA: c_int,
        rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSnnz>
    fn cusparseSnnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, A: *const f32, lda: c_int, nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSnnz_compress>
    fn cusparseSnnz_compress(
        handle: cusparseHandle_t, m: c_int, descr: cusparseMatDescr_t, csrSortedValA: *const f32,
        csrSortedRowPtrA: *const c_int, nnzPerRow: *mut c_int, nnzC: *mut c_int, tol: f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_nnz>
    fn cusparseSpGEMMreuse_nnz(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t, alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize2: *mut usize, externalBuffer2: *mut c_void, bufferSize3: *mut usize,
        externalBuffer3: *mut c_void, bufferSize4: *mut usize, externalBuffer4: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDense>
    fn cusparseSparseToDense(
        handle: cusparseHandle_t, matA: cusparseConstSpMatDescr_t, matB: cusparseDnMatDescr_t,
        alg: cusparseSparseToDenseAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSparseToDense_bufferSize>
    fn cusparseSparseToDense_bufferSize(
        handle: cusparseHandle_t, matA: cusparseConstSpMatDescr_t, matB: cusparseDnMatDescr_t,
        alg: cusparseSparseToDenseAlg_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csr>
    fn cusparseSpruneCsr2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrByPercentage>
    fn cusparseSpruneCsr2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, info: pruneInfo_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrByPercentage_bufferSizeExt>
    fn cusparseSpruneCsr2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int, info: pruneInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrNnz>
    fn cusparseSpruneCsr2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csrNnzByPercentage>
    fn cusparseSpruneCsr2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        percentage: f32, descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneCsr2csr_bufferSizeExt>
    fn cusparseSpruneCsr2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csr>
    fn cusparseSpruneDense2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrSortedValC: *mut f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrByPercentage>
    fn cusparseSpruneDense2csrByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut f32, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *mut c_int, info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrByPercentage_bufferSizeExt>
    fn cusparseSpruneDense2csrByPercentage_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrSortedValC: *const f32, csrSortedRowPtrC: *const c_int,
        csrSortedColIndC: *const c_int, info: pruneInfo_t, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrNnz>
    fn cusparseSpruneDense2csrNnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csrNnzByPercentage>
    fn cusparseSpruneDense2csrNnzByPercentage(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int, percentage: f32,
        descrC: cusparseMatDescr_t, csrRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int,
        info: pruneInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpruneDense2csr_bufferSizeExt>
    fn cusparseSpruneDense2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, A: *const f32, lda: c_int,
        threshold: *const f32, descrC: cusparseMatDescr_t, csrSortedValC: *const f32,
        csrSortedRowPtrC: *const c_int, csrSortedColIndC: *const c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoo2csr>
    fn cusparseXcoo2csr(
        handle: cusparseHandle_t, cooRowInd: *const c_int, nnz: c_int, m: c_int,
        csrSortedRowPtr: *mut c_int, idxBase: cusparseIndexBase_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosortByColumn>
    fn cusparseXcoosortByColumn(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, cooRowsA: *mut c_int,
        cooColsA: *mut c_int, P: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosortByRow>
    fn cusparseXcoosortByRow(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, cooRowsA: *mut c_int,
        cooColsA: *mut c_int, P: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcoosort_bufferSizeExt>
    fn cusparseXcoosort_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, cooRowsA: *const c_int,
        cooColsA: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcscsort>
    fn cusparseXcscsort(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        cscColPtrA: *const c_int, cscRowIndA: *mut c_int, P: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcscsort_bufferSizeExt>
    fn cusparseXcscsort_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, cscColPtrA: *const c_int,
        cscRowIndA: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2bsrNnz>
    fn cusparseXcsr2bsrNnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        blockDim: c_int, descrC: cusparseMatDescr_t, bsrSortedRowPtrC: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2coo>
    fn cusparseXcsr2coo(
        handle: cusparseHandle_t, csrSortedRowPtr: *const c_int, nnz: c_int, m: c_int,
        cooRowInd: *mut c_int, idxBase: cusparseIndexBase_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsr2gebsrNnz>
    fn cusparseXcsr2gebsrNnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        descrC: cusparseMatDescr_t, bsrSortedRowPtrC: *mut c_int, rowBlockDim: c_int,
        colBlockDim: c_int, nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrgeam2Nnz>
    fn cusparseXcsrgeam2Nnz(
        handle: cusparseHandle_t, m: c_int, n: c_int, descrA: cusparseMatDescr_t, nnzA: c_int,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, descrB: cusparseMatDescr_t,
        nnzB: c_int, csrSortedRowPtrB: *const c_int, csrSortedColIndB: *const c_int,
        descrC: cusparseMatDescr_t, csrSortedRowPtrC: *mut c_int, nnzTotalDevHostPtr: *mut c_int,
        workspace: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrsort>
    fn cusparseXcsrsort(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *mut c_int, P: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrsort_bufferSizeExt>
    fn cusparseXcsrsort_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrRowPtrA: *const c_int,
        csrColIndA: *const c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXgebsr2csr>
    fn cusparseXgebsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int,
        rowBlockDim: c_int, colBlockDim: c_int, descrC: cusparseMatDescr_t,
        csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXgebsr2gebsrNnz>
    fn cusparseXgebsr2gebsrNnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int,
        rowBlockDimA: c_int, colBlockDimA: c_int, descrC: cusparseMatDescr_t,
        bsrSortedRowPtrC: *mut c_int, rowBlockDimC: c_int, colBlockDimC: c_int,
        nnzTotalDevHostPtr: *mut c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsr2csr>
    fn cusparseZbsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, blockDim: c_int,
        descrC: cusparseMatDescr_t, csrSortedValC: *mut cuDoubleComplex,
        csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2bsr>
    fn cusparseZcsr2bsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, blockDim: c_int,
        descrC: cusparseMatDescr_t, bsrSortedValC: *mut cuDoubleComplex,
        bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2csr_compress>
    fn cusparseZcsr2csr_compress(
        handle: cusparseHandle_t, m: c_int, n: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex, csrSortedColIndA: *const c_int,
        csrSortedRowPtrA: *const c_int, nnzA: c_int, nnzPerRow: *const c_int,
        csrSortedValC: *mut cuDoubleComplex, csrSortedColIndC: *mut c_int,
        csrSortedRowPtrC: *mut c_int, tol: cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2csru>
    fn cusparseZcsr2csru(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *mut c_int,
        info: csru2csrInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr>
    fn cusparseZcsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, descrC: cusparseMatDescr_t,
        bsrSortedValC: *mut cuDoubleComplex, bsrSortedRowPtrC: *mut c_int,
        bsrSortedColIndC: *mut c_int, rowBlockDim: c_int, colBlockDim: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr_bufferSize>
    fn cusparseZcsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsr2gebsr_bufferSizeExt>
    fn cusparseZcsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, csrSortedValA: *const cuDoubleComplex,
        csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsru2csr>
    fn cusparseZcsru2csr(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *mut cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *mut c_int,
        info: csru2csrInfo_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsru2csr_bufferSizeExt>
    fn cusparseZcsru2csr_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, nnz: c_int, csrVal: *mut cuDoubleComplex,
        csrRowPtr: *const c_int, csrColInd: *mut c_int, info: csru2csrInfo_t,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2csr>
    fn cusparseZgebsr2csr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, rowBlockDim: c_int,
        colBlockDim: c_int, descrC: cusparseMatDescr_t, csrSortedValC: *mut cuDoubleComplex,
        csrSortedRowPtrC: *mut c_int, csrSortedColIndC: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr>
    fn cusparseZgebsr2gebsr(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, rowBlockDimA: c_int,
        colBlockDimA: c_int, descrC: cusparseMatDescr_t, bsrSortedValC: *mut cuDoubleComplex,
        bsrSortedRowPtrC: *mut c_int, bsrSortedColIndC: *mut c_int, rowBlockDimC: c_int,
        colBlockDimC: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr_bufferSize>
    fn cusparseZgebsr2gebsr_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, rowBlockDimA: c_int,
        colBlockDimA: c_int, rowBlockDimC: c_int, colBlockDimC: c_int,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgebsr2gebsr_bufferSizeExt>
    fn cusparseZgebsr2gebsr_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedValA: *const cuDoubleComplex,
        bsrSortedRowPtrA: *const c_int, bsrSortedColIndA: *const c_int, rowBlockDimA: c_int,
        colBlockDimA: c_int, rowBlockDimC: c_int, colBlockDimC: c_int, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZnnz>
    fn cusparseZnnz(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, m: c_int, n: c_int,
        descrA: cusparseMatDescr_t, A: *const cuDoubleComplex, lda: c_int, nnzPerRowCol: *mut c_int,
        nnzTotalDevHostPtr: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZnnz_compress>
    fn cusparseZnnz_compress(
        handle: cusparseHandle_t, m: c_int, descr: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        nnzPerRow: *mut c_int, nnzC: *mut c_int, tol: cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
}
