// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpSVDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVDescr_t>
pub type cusparseSpSVDescr_t = *mut cusparseSpSVDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpSMDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMDescr_t>
pub type cusparseSpSMDescr_t = *mut cusparseSpSMDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMDescr>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpGEMMDescr([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMDescr_t>
pub type cusparseSpGEMMDescr_t = *mut cusparseSpGEMMDescr;
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOpPlan>
#[repr(C)] #[derive(Debug)] pub struct cusparseSpMMOpPlan([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOpPlan_t>
pub type cusparseSpMMOpPlan_t = *mut cusparseSpMMOpPlan;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMVAlg_t>
    pub struct cusparseSpMVAlg_t(u32) {
        CUSPARSE_SPMV_ALG_DEFAULT = 0,
        CUSPARSE_SPMV_CSR_ALG1 = 2,
        CUSPARSE_SPMV_CSR_ALG2 = 3,
        CUSPARSE_SPMV_COO_ALG1 = 1,
        CUSPARSE_SPMV_COO_ALG2 = 4,
        CUSPARSE_SPMV_SELL_ALG1 = 5,
        CUSPARSE_SPMV_BSR_ALG1 = 6,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVAlg_t>
    pub struct cusparseSpSVAlg_t(u32) {
        CUSPARSE_SPSV_ALG_DEFAULT = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSVUpdate_t>
    pub struct cusparseSpSVUpdate_t(u32) {
        CUSPARSE_SPSV_UPDATE_GENERAL = 0,
        CUSPARSE_SPSV_UPDATE_DIAGONAL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMAlg_t>
    pub struct cusparseSpSMAlg_t(u32) {
        CUSPARSE_SPSM_ALG_DEFAULT = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSMUpdate_t>
    pub struct cusparseSpSMUpdate_t(u32) {
        CUSPARSE_SPSM_UPDATE_GENERAL = 0,
        CUSPARSE_SPSM_UPDATE_DIAGONAL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMAlg_t>
    pub struct cusparseSpMMAlg_t(u32) {
        CUSPARSE_SPMM_ALG_DEFAULT = 0,
        CUSPARSE_SPMM_COO_ALG1 = 1,
        CUSPARSE_SPMM_COO_ALG2 = 2,
        CUSPARSE_SPMM_COO_ALG3 = 3,
        CUSPARSE_SPMM_COO_ALG4 = 5,
        CUSPARSE_SPMM_CSR_ALG1 = 4,
        CUSPARSE_SPMM_CSR_ALG2 = 6,
        CUSPARSE_SPMM_CSR_ALG3 = 12,
        CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
        CUSPARSE_SPMM_BSR_ALG1 = 14,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMAlg_t>
    pub struct cusparseSpGEMMAlg_t(u32) {
        CUSPARSE_SPGEMM_DEFAULT = 0,
        CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
        CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
        CUSPARSE_SPGEMM_ALG1 = 3,
        CUSPARSE_SPGEMM_ALG2 = 4,
        CUSPARSE_SPGEMM_ALG3 = 5,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMMAlg_t>
    pub struct cusparseSDDMMAlg_t(u32) {
        CUSPARSE_SDDMM_ALG_DEFAULT = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOpAlg_t>
    pub struct cusparseSpMMOpAlg_t(u32) {
        CUSPARSE_SPMM_OP_ALG_DEFAULT = 0,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseAxpby>
    fn cusparseAxpby(
        handle: cusparseHandle_t, alpha: *const c_void, vecX: cusparseConstSpVecDescr_t,
        beta: *const c_void, vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseGather>
    fn cusparseGather(
        handle: cusparseHandle_t, vecY: cusparseConstDnVecDescr_t, vecX: cusparseSpVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM>
    fn cusparseSDDMM(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstDnMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM_bufferSize>
    fn cusparseSDDMM_bufferSize(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstDnMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSDDMM_preprocess>
    fn cusparseSDDMM_preprocess(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstDnMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSDDMMAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseScatter>
    fn cusparseScatter(
        handle: cusparseHandle_t, vecX: cusparseConstSpVecDescr_t, vecY: cusparseDnVecDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_compute>
    fn cusparseSpGEMM_compute(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t, bufferSize2: *mut usize,
        externalBuffer2: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_copy>
    fn cusparseSpGEMM_copy(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_createDescr>
    fn cusparseSpGEMM_createDescr(
        descr: *mut cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_destroyDescr>
    fn cusparseSpGEMM_destroyDescr(
        descr: cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_estimateMemory>
    fn cusparseSpGEMM_estimateMemory(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t, chunk_fraction: f32,
        bufferSize3: *mut usize, externalBuffer3: *mut c_void, bufferSize2: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_getNumProducts>
    fn cusparseSpGEMM_getNumProducts(
        spgemmDescr: cusparseSpGEMMDescr_t, num_prods: *mut i64,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMM_workEstimation>
    fn cusparseSpGEMM_workEstimation(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t, bufferSize1: *mut usize,
        externalBuffer1: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_compute>
    fn cusparseSpGEMMreuse_compute(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        beta: *const c_void, matC: cusparseSpMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_copy>
    fn cusparseSpGEMMreuse_copy(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t, alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize5: *mut usize, externalBuffer5: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpGEMMreuse_workEstimation>
    fn cusparseSpGEMMreuse_workEstimation(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        matA: cusparseConstSpMatDescr_t, matB: cusparseConstSpMatDescr_t,
        matC: cusparseSpMatDescr_t, alg: cusparseSpGEMMAlg_t, spgemmDescr: cusparseSpGEMMDescr_t,
        bufferSize1: *mut usize, externalBuffer1: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM>
    fn cusparseSpMM(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseDnMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpMMAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp>
    fn cusparseSpMMOp(
        plan: cusparseSpMMOpPlan_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp_createPlan>
    fn cusparseSpMMOp_createPlan(
        handle: cusparseHandle_t, plan: *mut cusparseSpMMOpPlan_t, opA: cusparseOperation_t,
        opB: cusparseOperation_t, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t, computeType: cudaDataType, alg: cusparseSpMMOpAlg_t,
        addOperationLtoirBuffer: *const c_void, addOperationBufferSize: usize,
        mulOperationLtoirBuffer: *const c_void, mulOperationBufferSize: usize,
        epilogueLtoirBuffer: *const c_void, epilogueBufferSize: usize,
        SpMMWorkspaceSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMMOp_destroyPlan>
    fn cusparseSpMMOp_destroyPlan(
        plan: cusparseSpMMOpPlan_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM_bufferSize>
    fn cusparseSpMM_bufferSize(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseDnMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpMMAlg_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMM_preprocess>
    fn cusparseSpMM_preprocess(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        beta: *const c_void, matC: cusparseDnMatDescr_t, computeType: cudaDataType,
        alg: cusparseSpMMAlg_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV>
    fn cusparseSpMV(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t, beta: *const c_void,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpMVAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV_bufferSize>
    fn cusparseSpMV_bufferSize(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t, beta: *const c_void,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpMVAlg_t,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpMV_preprocess>
    fn cusparseSpMV_preprocess(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t, beta: *const c_void,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpMVAlg_t,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_analysis>
    fn cusparseSpSM_analysis(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t, computeType: cudaDataType, alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_bufferSize>
    fn cusparseSpSM_bufferSize(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t, computeType: cudaDataType, alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_createDescr>
    fn cusparseSpSM_createDescr(
        descr: *mut cusparseSpSMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_destroyDescr>
    fn cusparseSpSM_destroyDescr(
        descr: cusparseSpSMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_solve>
    fn cusparseSpSM_solve(
        handle: cusparseHandle_t, opA: cusparseOperation_t, opB: cusparseOperation_t,
        alpha: *const c_void, matA: cusparseConstSpMatDescr_t, matB: cusparseConstDnMatDescr_t,
        matC: cusparseDnMatDescr_t, computeType: cudaDataType, alg: cusparseSpSMAlg_t,
        spsmDescr: cusparseSpSMDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSM_updateMatrix>
    fn cusparseSpSM_updateMatrix(
        handle: cusparseHandle_t, spsmDescr: cusparseSpSMDescr_t, newValues: *mut c_void,
        updatePart: cusparseSpSMUpdate_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_analysis>
    fn cusparseSpSV_analysis(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t, externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_bufferSize>
    fn cusparseSpSV_bufferSize(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t, bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_createDescr>
    fn cusparseSpSV_createDescr(
        descr: *mut cusparseSpSVDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_destroyDescr>
    fn cusparseSpSV_destroyDescr(
        descr: cusparseSpSVDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_solve>
    fn cusparseSpSV_solve(
        handle: cusparseHandle_t, opA: cusparseOperation_t, alpha: *const c_void,
        matA: cusparseConstSpMatDescr_t, vecX: cusparseConstDnVecDescr_t,
        vecY: cusparseDnVecDescr_t, computeType: cudaDataType, alg: cusparseSpSVAlg_t,
        spsvDescr: cusparseSpSVDescr_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpSV_updateMatrix>
    fn cusparseSpSV_updateMatrix(
        handle: cusparseHandle_t, spsvDescr: cusparseSpSVDescr_t, newValues: *mut c_void,
        updatePart: cusparseSpSVUpdate_t,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVV>
    fn cusparseSpVV(
        handle: cusparseHandle_t, opX: cusparseOperation_t, vecX: cusparseConstSpVecDescr_t,
        vecY: cusparseConstDnVecDescr_t, result: *mut c_void, computeType: cudaDataType,
        externalBuffer: *mut c_void,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusparse/index.html#:~:text=cusparseSpVV_bufferSize>
    fn cusparseSpVV_bufferSize(
        handle: cusparseHandle_t, opX: cusparseOperation_t, vecX: cusparseConstSpVecDescr_t,
        vecY: cusparseConstDnVecDescr_t, result: *const c_void, computeType: cudaDataType,
        bufferSize: *mut usize,
    ) -> cusparseStatus_t, else NOT_SUPPORTED;
}
