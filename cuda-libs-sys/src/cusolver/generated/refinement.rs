// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParams>
#[repr(C)] #[derive(Debug)] pub struct cusolverDnIRSParams([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParams_t>
pub type cusolverDnIRSParams_t = *mut cusolverDnIRSParams;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfos>
#[repr(C)] #[derive(Debug)] pub struct cusolverDnIRSInfos([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfos_t>
pub type cusolverDnIRSInfos_t = *mut cusolverDnIRSInfos;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverIRSRefinement_t>
    pub struct cusolverIRSRefinement_t(u32) {
        CUSOLVER_IRS_REFINE_NOT_SET = 1100,
        CUSOLVER_IRS_REFINE_NONE = 1101,
        CUSOLVER_IRS_REFINE_CLASSICAL = 1102,
        CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103,
        CUSOLVER_IRS_REFINE_GMRES = 1104,
        CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105,
        CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106,
        CUSOLVER_PREC_DD = 1150,
        CUSOLVER_PREC_SS = 1151,
        CUSOLVER_PREC_SHT = 1152,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosCreate>
    fn cusolverDnIRSInfosCreate(
        infos_ptr: *mut cusolverDnIRSInfos_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosDestroy>
    fn cusolverDnIRSInfosDestroy(
        infos: cusolverDnIRSInfos_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetMaxIters>
    fn cusolverDnIRSInfosGetMaxIters(
        infos: cusolverDnIRSInfos_t, maxiters: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetNiters>
    fn cusolverDnIRSInfosGetNiters(
        infos: cusolverDnIRSInfos_t, niters: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetOuterNiters>
    fn cusolverDnIRSInfosGetOuterNiters(
        infos: cusolverDnIRSInfos_t, outer_niters: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosGetResidualHistory>
    fn cusolverDnIRSInfosGetResidualHistory(
        infos: cusolverDnIRSInfos_t, residual_history: *mut *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSInfosRequestResidual>
    fn cusolverDnIRSInfosRequestResidual(
        infos: cusolverDnIRSInfos_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsCreate>
    fn cusolverDnIRSParamsCreate(
        params_ptr: *mut cusolverDnIRSParams_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsDestroy>
    fn cusolverDnIRSParamsDestroy(
        params: cusolverDnIRSParams_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsDisableFallback>
    fn cusolverDnIRSParamsDisableFallback(
        params: cusolverDnIRSParams_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsEnableFallback>
    fn cusolverDnIRSParamsEnableFallback(
        params: cusolverDnIRSParams_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsGetMaxIters>
    fn cusolverDnIRSParamsGetMaxIters(
        params: cusolverDnIRSParams_t, maxiters: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetMaxIters>
    fn cusolverDnIRSParamsSetMaxIters(
        params: cusolverDnIRSParams_t, maxiters: cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetMaxItersInner>
    fn cusolverDnIRSParamsSetMaxItersInner(
        params: cusolverDnIRSParams_t, maxiters_inner: cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetRefinementSolver>
    fn cusolverDnIRSParamsSetRefinementSolver(
        params: cusolverDnIRSParams_t, refinement_solver: cusolverIRSRefinement_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverLowestPrecision>
    fn cusolverDnIRSParamsSetSolverLowestPrecision(
        params: cusolverDnIRSParams_t, solver_lowest_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverMainPrecision>
    fn cusolverDnIRSParamsSetSolverMainPrecision(
        params: cusolverDnIRSParams_t, solver_main_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetSolverPrecisions>
    fn cusolverDnIRSParamsSetSolverPrecisions(
        params: cusolverDnIRSParams_t, solver_main_precision: cusolverPrecType_t,
        solver_lowest_precision: cusolverPrecType_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetTol>
    fn cusolverDnIRSParamsSetTol(
        params: cusolverDnIRSParams_t, val: f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSParamsSetTolInner>
    fn cusolverDnIRSParamsSetTolInner(
        params: cusolverDnIRSParams_t, val: f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgels>
    fn cusolverDnIRSXgels(
        handle: cusolverDnHandle_t, gels_irs_params: cusolverDnIRSParams_t,
        gels_irs_infos: cusolverDnIRSInfos_t, m: cusolver_int_t, n: cusolver_int_t,
        nrhs: cusolver_int_t, dA: *mut c_void, ldda: cusolver_int_t, dB: *mut c_void,
        lddb: cusolver_int_t, dX: *mut c_void, lddx: cusolver_int_t, dWorkspace: *mut c_void,
        lwork_bytes: usize, niters: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgels_bufferSize>
    fn cusolverDnIRSXgels_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnIRSParams_t, m: cusolver_int_t,
        n: cusolver_int_t, nrhs: cusolver_int_t, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgesv>
    fn cusolverDnIRSXgesv(
        handle: cusolverDnHandle_t, gesv_irs_params: cusolverDnIRSParams_t,
        gesv_irs_infos: cusolverDnIRSInfos_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut c_void, ldda: cusolver_int_t, dB: *mut c_void, lddb: cusolver_int_t,
        dX: *mut c_void, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        niters: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnIRSXgesv_bufferSize>
    fn cusolverDnIRSXgesv_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnIRSParams_t, n: cusolver_int_t,
        nrhs: cusolver_int_t, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
