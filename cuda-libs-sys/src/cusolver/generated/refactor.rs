// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfCommon>
#[repr(C)] #[derive(Debug)] pub struct cusolverRfCommon([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfHandle_t>
pub type cusolverRfHandle_t = *mut cusolverRfCommon;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfResetValuesFastMode_t>
    pub struct cusolverRfResetValuesFastMode_t(u32) {
        CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0,
        CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfMatrixFormat_t>
    pub struct cusolverRfMatrixFormat_t(u32) {
        CUSOLVERRF_MATRIX_FORMAT_CSR = 0,
        CUSOLVERRF_MATRIX_FORMAT_CSC = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfUnitDiagonal_t>
    pub struct cusolverRfUnitDiagonal_t(u32) {
        CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0,
        CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1,
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2,
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfFactorization_t>
    pub struct cusolverRfFactorization_t(u32) {
        CUSOLVERRF_FACTORIZATION_ALG0 = 0,
        CUSOLVERRF_FACTORIZATION_ALG1 = 1,
        CUSOLVERRF_FACTORIZATION_ALG2 = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfTriangularSolve_t>
    pub struct cusolverRfTriangularSolve_t(u32) {
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1,
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2,
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfNumericBoostReport_t>
    pub struct cusolverRfNumericBoostReport_t(u32) {
        CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0,
        CUSOLVERRF_NUMERIC_BOOST_USED = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfAccessBundledFactorsDevice>
    fn cusolverRfAccessBundledFactorsDevice(
        handle: cusolverRfHandle_t, nnzM: *mut c_int, Mp: *mut *mut c_int, Mi: *mut *mut c_int,
        Mx: *mut *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfAnalyze>
    fn cusolverRfAnalyze(handle: cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchAnalyze>
    fn cusolverRfBatchAnalyze(handle: cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchRefactor>
    fn cusolverRfBatchRefactor(handle: cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchResetValues>
    fn cusolverRfBatchResetValues(
        batchSize: c_int, n: c_int, nnzA: c_int, csrRowPtrA: *mut c_int, csrColIndA: *mut c_int,
        csrValA_array: *mut *mut f64, P: *mut c_int, Q: *mut c_int, handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchSetupHost>
    fn cusolverRfBatchSetupHost(
        batchSize: c_int, n: c_int, nnzA: c_int, h_csrRowPtrA: *mut c_int, h_csrColIndA: *mut c_int,
        h_csrValA_array: *mut *mut f64, nnzL: c_int, h_csrRowPtrL: *mut c_int,
        h_csrColIndL: *mut c_int, h_csrValL: *mut f64, nnzU: c_int, h_csrRowPtrU: *mut c_int,
        h_csrColIndU: *mut c_int, h_csrValU: *mut f64, h_P: *mut c_int, h_Q: *mut c_int,
        handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchSolve>
    fn cusolverRfBatchSolve(
        handle: cusolverRfHandle_t, P: *mut c_int, Q: *mut c_int, nrhs: c_int, Temp: *mut f64,
        ldt: c_int, XF_array: *mut *mut f64, ldxf: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfBatchZeroPivot>
    fn cusolverRfBatchZeroPivot(
        handle: cusolverRfHandle_t, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfCreate>
    fn cusolverRfCreate(handle: *mut cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfDestroy>
    fn cusolverRfDestroy(handle: cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfExtractBundledFactorsHost>
    fn cusolverRfExtractBundledFactorsHost(
        handle: cusolverRfHandle_t, h_nnzM: *mut c_int, h_Mp: *mut *mut c_int,
        h_Mi: *mut *mut c_int, h_Mx: *mut *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfExtractSplitFactorsHost>
    fn cusolverRfExtractSplitFactorsHost(
        handle: cusolverRfHandle_t, h_nnzL: *mut c_int, h_csrRowPtrL: *mut *mut c_int,
        h_csrColIndL: *mut *mut c_int, h_csrValL: *mut *mut f64, h_nnzU: *mut c_int,
        h_csrRowPtrU: *mut *mut c_int, h_csrColIndU: *mut *mut c_int, h_csrValU: *mut *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetAlgs>
    fn cusolverRfGetAlgs(
        handle: cusolverRfHandle_t, factAlg: *mut cusolverRfFactorization_t,
        solveAlg: *mut cusolverRfTriangularSolve_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetMatrixFormat>
    fn cusolverRfGetMatrixFormat(
        handle: cusolverRfHandle_t, format: *mut cusolverRfMatrixFormat_t,
        diag: *mut cusolverRfUnitDiagonal_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetNumericBoostReport>
    fn cusolverRfGetNumericBoostReport(
        handle: cusolverRfHandle_t, report: *mut cusolverRfNumericBoostReport_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetNumericProperties>
    fn cusolverRfGetNumericProperties(
        handle: cusolverRfHandle_t, zero: *mut f64, boost: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfGetResetValuesFastMode>
    fn cusolverRfGetResetValuesFastMode(
        handle: cusolverRfHandle_t, fastMode: *mut cusolverRfResetValuesFastMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfRefactor>
    fn cusolverRfRefactor(handle: cusolverRfHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfResetValues>
    fn cusolverRfResetValues(
        n: c_int, nnzA: c_int, csrRowPtrA: *mut c_int, csrColIndA: *mut c_int, csrValA: *mut f64,
        P: *mut c_int, Q: *mut c_int, handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetAlgs>
    fn cusolverRfSetAlgs(
        handle: cusolverRfHandle_t, factAlg: cusolverRfFactorization_t,
        solveAlg: cusolverRfTriangularSolve_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetMatrixFormat>
    fn cusolverRfSetMatrixFormat(
        handle: cusolverRfHandle_t, format: cusolverRfMatrixFormat_t,
        diag: cusolverRfUnitDiagonal_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetNumericProperties>
    fn cusolverRfSetNumericProperties(
        handle: cusolverRfHandle_t, zero: f64, boost: f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetResetValuesFastMode>
    fn cusolverRfSetResetValuesFastMode(
        handle: cusolverRfHandle_t, fastMode: cusolverRfResetValuesFastMode_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetupDevice>
    fn cusolverRfSetupDevice(
        n: c_int, nnzA: c_int, csrRowPtrA: *mut c_int, csrColIndA: *mut c_int, csrValA: *mut f64,
        nnzL: c_int, csrRowPtrL: *mut c_int, csrColIndL: *mut c_int, csrValL: *mut f64, nnzU: c_int,
        csrRowPtrU: *mut c_int, csrColIndU: *mut c_int, csrValU: *mut f64, P: *mut c_int,
        Q: *mut c_int, handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSetupHost>
    fn cusolverRfSetupHost(
        n: c_int, nnzA: c_int, h_csrRowPtrA: *mut c_int, h_csrColIndA: *mut c_int,
        h_csrValA: *mut f64, nnzL: c_int, h_csrRowPtrL: *mut c_int, h_csrColIndL: *mut c_int,
        h_csrValL: *mut f64, nnzU: c_int, h_csrRowPtrU: *mut c_int, h_csrColIndU: *mut c_int,
        h_csrValU: *mut f64, h_P: *mut c_int, h_Q: *mut c_int, handle: cusolverRfHandle_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverRfSolve>
    fn cusolverRfSolve(
        handle: cusolverRfHandle_t, P: *mut c_int, Q: *mut c_int, nrhs: c_int, Temp: *mut f64,
        ldt: c_int, XF: *mut f64, ldxf: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
