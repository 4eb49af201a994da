// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csric02Info>
#[repr(C)] #[derive(Debug)] pub struct csric02Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csric02Info_t>
pub type csric02Info_t = *mut csric02Info;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsric02Info>
#[repr(C)] #[derive(Debug)] pub struct bsric02Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsric02Info_t>
pub type bsric02Info_t = *mut bsric02Info;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csrilu02Info>
#[repr(C)] #[derive(Debug)] pub struct csrilu02Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=csrilu02Info_t>
pub type csrilu02Info_t = *mut csrilu02Info;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrilu02Info>
#[repr(C)] #[derive(Debug)] pub struct bsrilu02Info([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=bsrilu02Info_t>
pub type bsrilu02Info_t = *mut bsrilu02Info;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02>
    fn cusparseCbsric02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_analysis>
    fn cusparseCbsric02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_bufferSize>
    fn cusparseCbsric02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsric02_bufferSizeExt>
    fn cusparseCbsric02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02>
    fn cusparseCbsrilu02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_analysis>
    fn cusparseCbsrilu02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_bufferSize>
    fn cusparseCbsrilu02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_bufferSizeExt>
    fn cusparseCbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuComplex, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCbsrilu02_numericBoost>
    fn cusparseCbsrilu02_numericBoost(
        handle: cusparseHandle_t, info: bsrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02>
    fn cusparseCcsric02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_analysis>
    fn cusparseCcsric02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_bufferSize>
    fn cusparseCcsric02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsric02_bufferSizeExt>
    fn cusparseCcsric02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuComplex, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csric02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02>
    fn cusparseCcsrilu02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_analysis>
    fn cusparseCcsrilu02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_bufferSize>
    fn cusparseCcsrilu02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_bufferSizeExt>
    fn cusparseCcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuComplex, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csrilu02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCcsrilu02_numericBoost>
    fn cusparseCcsrilu02_numericBoost(
        handle: cusparseHandle_t, info: csrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut cuComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgpsvInterleavedBatch>
    fn cusparseCgpsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *mut cuComplex, dl: *mut cuComplex,
        d: *mut cuComplex, du: *mut cuComplex, dw: *mut cuComplex, x: *mut cuComplex,
        batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgpsvInterleavedBatch_bufferSizeExt>
    fn cusparseCgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *const cuComplex, dl: *const cuComplex,
        d: *const cuComplex, du: *const cuComplex, dw: *const cuComplex, x: *const cuComplex,
        batchCount: c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2>
    fn cusparseCgtsv2(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, B: *mut cuComplex, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2StridedBatch>
    fn cusparseCgtsv2StridedBatch(
        handle: cusparseHandle_t, m: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, x: *mut cuComplex, batchCount: c_int, batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2StridedBatch_bufferSizeExt>
    fn cusparseCgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, x: *const cuComplex, batchCount: c_int, batchStride: c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_bufferSizeExt>
    fn cusparseCgtsv2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, B: *const cuComplex, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_nopivot>
    fn cusparseCgtsv2_nopivot(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, B: *mut cuComplex, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsv2_nopivot_bufferSizeExt>
    fn cusparseCgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, B: *const cuComplex, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsvInterleavedBatch>
    fn cusparseCgtsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *mut cuComplex, d: *mut cuComplex,
        du: *mut cuComplex, x: *mut cuComplex, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCgtsvInterleavedBatch_bufferSizeExt>
    fn cusparseCgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *const cuComplex, d: *const cuComplex,
        du: *const cuComplex, x: *const cuComplex, batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsric02Info>
    fn cusparseCreateBsric02Info(info: *mut bsric02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateBsrilu02Info>
    fn cusparseCreateBsrilu02Info(
        info: *mut bsrilu02Info_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsric02Info>
    fn cusparseCreateCsric02Info(info: *mut csric02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseCreateCsrilu02Info>
    fn cusparseCreateCsrilu02Info(
        info: *mut csrilu02Info_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02>
    fn cusparseDbsric02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_analysis>
    fn cusparseDbsric02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_bufferSize>
    fn cusparseDbsric02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsric02_bufferSizeExt>
    fn cusparseDbsric02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02>
    fn cusparseDbsrilu02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_analysis>
    fn cusparseDbsrilu02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_bufferSize>
    fn cusparseDbsrilu02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_bufferSizeExt>
    fn cusparseDbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f64, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDbsrilu02_numericBoost>
    fn cusparseDbsrilu02_numericBoost(
        handle: cusparseHandle_t, info: bsrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02>
    fn cusparseDcsric02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_analysis>
    fn cusparseDcsric02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csric02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_bufferSize>
    fn cusparseDcsric02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csric02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsric02_bufferSizeExt>
    fn cusparseDcsric02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f64, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csric02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02>
    fn cusparseDcsrilu02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f64, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_analysis>
    fn cusparseDcsrilu02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csrilu02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_bufferSize>
    fn cusparseDcsrilu02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f64, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csrilu02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_bufferSizeExt>
    fn cusparseDcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f64, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csrilu02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDcsrilu02_numericBoost>
    fn cusparseDcsrilu02_numericBoost(
        handle: cusparseHandle_t, info: csrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut f64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsric02Info>
    fn cusparseDestroyBsric02Info(info: bsric02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyBsrilu02Info>
    fn cusparseDestroyBsrilu02Info(info: bsrilu02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsric02Info>
    fn cusparseDestroyCsric02Info(info: csric02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDestroyCsrilu02Info>
    fn cusparseDestroyCsrilu02Info(info: csrilu02Info_t) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgpsvInterleavedBatch>
    fn cusparseDgpsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *mut f64, dl: *mut f64, d: *mut f64,
        du: *mut f64, dw: *mut f64, x: *mut f64, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgpsvInterleavedBatch_bufferSizeExt>
    fn cusparseDgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *const f64, dl: *const f64,
        d: *const f64, du: *const f64, dw: *const f64, x: *const f64, batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2>
    fn cusparseDgtsv2(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f64, d: *const f64, du: *const f64,
        B: *mut f64, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2StridedBatch>
    fn cusparseDgtsv2StridedBatch(
        handle: cusparseHandle_t, m: c_int, dl: *const f64, d: *const f64, du: *const f64,
        x: *mut f64, batchCount: c_int, batchStride: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2StridedBatch_bufferSizeExt>
    fn cusparseDgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, dl: *const f64, d: *const f64, du: *const f64,
        x: *const f64, batchCount: c_int, batchStride: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_bufferSizeExt>
    fn cusparseDgtsv2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f64, d: *const f64, du: *const f64,
        B: *const f64, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_nopivot>
    fn cusparseDgtsv2_nopivot(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f64, d: *const f64, du: *const f64,
        B: *mut f64, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsv2_nopivot_bufferSizeExt>
    fn cusparseDgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f64, d: *const f64, du: *const f64,
        B: *const f64, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsvInterleavedBatch>
    fn cusparseDgtsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *mut f64, d: *mut f64, du: *mut f64,
        x: *mut f64, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseDgtsvInterleavedBatch_bufferSizeExt>
    fn cusparseDgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *const f64, d: *const f64,
        du: *const f64, x: *const f64, batchCount: c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02>
    fn cusparseSbsric02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_analysis>
    fn cusparseSbsric02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        policy: cusparseSolvePolicy_t, pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_bufferSize>
    fn cusparseSbsric02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsric02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsric02_bufferSizeExt>
    fn cusparseSbsric02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsric02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02>
    fn cusparseSbsrilu02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_analysis>
    fn cusparseSbsrilu02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_bufferSize>
    fn cusparseSbsrilu02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockDim: c_int, info: bsrilu02Info_t,
        pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_bufferSizeExt>
    fn cusparseSbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut f32, bsrSortedRowPtr: *const c_int,
        bsrSortedColInd: *const c_int, blockSize: c_int, info: bsrilu02Info_t,
        pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSbsrilu02_numericBoost>
    fn cusparseSbsrilu02_numericBoost(
        handle: cusparseHandle_t, info: bsrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02>
    fn cusparseScsric02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_analysis>
    fn cusparseScsric02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csric02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_bufferSize>
    fn cusparseScsric02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csric02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsric02_bufferSizeExt>
    fn cusparseScsric02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f32, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csric02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02>
    fn cusparseScsrilu02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut f32, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_analysis>
    fn cusparseScsrilu02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csrilu02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_bufferSize>
    fn cusparseScsrilu02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut f32, csrSortedRowPtrA: *const c_int, csrSortedColIndA: *const c_int,
        info: csrilu02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_bufferSizeExt>
    fn cusparseScsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut f32, csrSortedRowPtr: *const c_int, csrSortedColInd: *const c_int,
        info: csrilu02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScsrilu02_numericBoost>
    fn cusparseScsrilu02_numericBoost(
        handle: cusparseHandle_t, info: csrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut f32,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgpsvInterleavedBatch>
    fn cusparseSgpsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *mut f32, dl: *mut f32, d: *mut f32,
        du: *mut f32, dw: *mut f32, x: *mut f32, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgpsvInterleavedBatch_bufferSizeExt>
    fn cusparseSgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *const f32, dl: *const f32,
        d: *const f32, du: *const f32, dw: *const f32, x: *const f32, batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2>
    fn cusparseSgtsv2(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f32, d: *const f32, du: *const f32,
        B: *mut f32, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2StridedBatch>
    fn cusparseSgtsv2StridedBatch(
        handle: cusparseHandle_t, m: c_int, dl: *const f32, d: *const f32, du: *const f32,
        x: *mut f32, batchCount: c_int, batchStride: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2StridedBatch_bufferSizeExt>
    fn cusparseSgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, dl: *const f32, d: *const f32, du: *const f32,
        x: *const f32, batchCount: c_int, batchStride: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_bufferSizeExt>
    fn cusparseSgtsv2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f32, d: *const f32, du: *const f32,
        B: *const f32, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_nopivot>
    fn cusparseSgtsv2_nopivot(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f32, d: *const f32, du: *const f32,
        B: *mut f32, ldb: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsv2_nopivot_bufferSizeExt>
    fn cusparseSgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const f32, d: *const f32, du: *const f32,
        B: *const f32, ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsvInterleavedBatch>
    fn cusparseSgtsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *mut f32, d: *mut f32, du: *mut f32,
        x: *mut f32, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSgtsvInterleavedBatch_bufferSizeExt>
    fn cusparseSgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *const f32, d: *const f32,
        du: *const f32, x: *const f32, batchCount: c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsric02_zeroPivot>
    fn cusparseXbsric02_zeroPivot(
        handle: cusparseHandle_t, info: bsric02Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXbsrilu02_zeroPivot>
    fn cusparseXbsrilu02_zeroPivot(
        handle: cusparseHandle_t, info: bsrilu02Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsric02_zeroPivot>
    fn cusparseXcsric02_zeroPivot(
        handle: cusparseHandle_t, info: csric02Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseXcsrilu02_zeroPivot>
    fn cusparseXcsrilu02_zeroPivot(
        handle: cusparseHandle_t, info: csrilu02Info_t, position: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02>
    fn cusparseZbsric02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsric02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_analysis>
    fn cusparseZbsric02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *const cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsric02Info_t, policy: cusparseSolvePolicy_t, pInputBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_bufferSize>
    fn cusparseZbsric02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsric02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsric02_bufferSizeExt>
    fn cusparseZbsric02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockSize: c_int,
        info: bsric02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02>
    fn cusparseZbsrilu02(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsrilu02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_analysis>
    fn cusparseZbsrilu02_analysis(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsrilu02Info_t, policy: cusparseSolvePolicy_t, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_bufferSize>
    fn cusparseZbsrilu02_bufferSize(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockDim: c_int,
        info: bsrilu02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_bufferSizeExt>
    fn cusparseZbsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, dirA: cusparseDirection_t, mb: c_int, nnzb: c_int,
        descrA: cusparseMatDescr_t, bsrSortedVal: *mut cuDoubleComplex,
        bsrSortedRowPtr: *const c_int, bsrSortedColInd: *const c_int, blockSize: c_int,
        info: bsrilu02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZbsrilu02_numericBoost>
    fn cusparseZbsrilu02_numericBoost(
        handle: cusparseHandle_t, info: bsrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02>
    fn cusparseZcsric02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_analysis>
    fn cusparseZcsric02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_bufferSize>
    fn cusparseZcsric02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csric02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsric02_bufferSizeExt>
    fn cusparseZcsric02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuDoubleComplex, csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int, info: csric02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02>
    fn cusparseZcsrilu02(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA_valM: *mut cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_analysis>
    fn cusparseZcsrilu02_analysis(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *const cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, policy: cusparseSolvePolicy_t,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_bufferSize>
    fn cusparseZcsrilu02_bufferSize(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedValA: *mut cuDoubleComplex, csrSortedRowPtrA: *const c_int,
        csrSortedColIndA: *const c_int, info: csrilu02Info_t, pBufferSizeInBytes: *mut c_int,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_bufferSizeExt>
    fn cusparseZcsrilu02_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrSortedVal: *mut cuDoubleComplex, csrSortedRowPtr: *const c_int,
        csrSortedColInd: *const c_int, info: csrilu02Info_t, pBufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZcsrilu02_numericBoost>
    fn cusparseZcsrilu02_numericBoost(
        handle: cusparseHandle_t, info: csrilu02Info_t, enable_boost: c_int, tol: *mut f64,
        boost_val: *mut cuDoubleComplex,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgpsvInterleavedBatch>
    fn cusparseZgpsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *mut cuDoubleComplex,
        dl: *mut cuDoubleComplex, d: *mut cuDoubleComplex, du: *mut cuDoubleComplex,
        dw: *mut cuDoubleComplex, x: *mut cuDoubleComplex, batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgpsvInterleavedBatch_bufferSizeExt>
    fn cusparseZgpsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, ds: *const cuDoubleComplex,
        dl: *const cuDoubleComplex, d: *const cuDoubleComplex, du: *const cuDoubleComplex,
        dw: *const cuDoubleComplex, x: *const cuDoubleComplex, batchCount: c_int,
        pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2>
    fn cusparseZgtsv2(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex, du: *const cuDoubleComplex, B: *mut cuDoubleComplex, ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2StridedBatch>
    fn cusparseZgtsv2StridedBatch(
        handle: cusparseHandle_t, m: c_int, dl: *const cuDoubleComplex, d: *const cuDoubleComplex,
        du: *const cuDoubleComplex, x: *mut cuDoubleComplex, batchCount: c_int, batchStride: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2StridedBatch_bufferSizeExt>
    fn cusparseZgtsv2StridedBatch_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, dl: *const cuDoubleComplex, d: *const cuDoubleComplex,
        du: *const cuDoubleComplex, x: *const cuDoubleComplex, batchCount: c_int,
        batchStride: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_bufferSizeExt>
    fn cusparseZgtsv2_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex, du: *const cuDoubleComplex, B: *const cuDoubleComplex,
        ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_nopivot>
    fn cusparseZgtsv2_nopivot(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex, du: *const cuDoubleComplex, B: *mut cuDoubleComplex, ldb: c_int,
        pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsv2_nopivot_bufferSizeExt>
    fn cusparseZgtsv2_nopivot_bufferSizeExt(
        handle: cusparseHandle_t, m: c_int, n: c_int, dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex, du: *const cuDoubleComplex, B: *const cuDoubleComplex,
        ldb: c_int, bufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsvInterleavedBatch>
    fn cusparseZgtsvInterleavedBatch(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *mut cuDoubleComplex,
        d: *mut cuDoubleComplex, du: *mut cuDoubleComplex, x: *mut cuDoubleComplex,
        batchCount: c_int, pBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseZgtsvInterleavedBatch_bufferSizeExt>
    fn cusparseZgtsvInterleavedBatch_bufferSizeExt(
        handle: cusparseHandle_t, algo: c_int, m: c_int, dl: *const cuDoubleComplex,
        d: *const cuDoubleComplex, du: *const cuDoubleComplex, x: *const cuDoubleComplex,
        batchCount: c_int, pBufferSizeInBytes: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
}
