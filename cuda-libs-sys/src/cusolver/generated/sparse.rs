// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpContext>
#[repr(C)] #[derive(Debug)] pub struct cusolverSpContext([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpHandle_t>
pub type cusolverSpHandle_t = *mut cusolverSpContext;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrqrInfo>
#[repr(C)] #[derive(Debug)] pub struct csrqrInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrqrInfo_t>
pub type csrqrInfo_t = *mut csrqrInfo;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrluInfoHost>
#[repr(C)] #[derive(Debug)] pub struct csrluInfoHost([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrluInfoHost_t>
pub type csrluInfoHost_t = *mut csrluInfoHost;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrqrInfoHost>
#[repr(C)] #[derive(Debug)] pub struct csrqrInfoHost([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrqrInfoHost_t>
pub type csrqrInfoHost_t = *mut csrqrInfoHost;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrcholInfoHost>
#[repr(C)] #[derive(Debug)] pub struct csrcholInfoHost([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrcholInfoHost_t>
pub type csrcholInfoHost_t = *mut csrcholInfoHost;
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrcholInfo>
#[repr(C)] #[derive(Debug)] pub struct csrcholInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=csrcholInfo_t>
pub type csrcholInfo_t = *mut csrcholInfo;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholBufferInfo>
    fn cusolverSpCcsrcholBufferInfo(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholBufferInfoHost>
    fn cusolverSpCcsrcholBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholDiag>
    fn cusolverSpCcsrcholDiag(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, diag: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholFactor>
    fn cusolverSpCcsrcholFactor(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholFactorHost>
    fn cusolverSpCcsrcholFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholSolve>
    fn cusolverSpCcsrcholSolve(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuComplex, x: *mut cuComplex,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholSolveHost>
    fn cusolverSpCcsrcholSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuComplex, x: *mut cuComplex,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholZeroPivot>
    fn cusolverSpCcsrcholZeroPivot(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrcholZeroPivotHost>
    fn cusolverSpCcsrcholZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrcholInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigsHost>
    fn cusolverSpCcsreigsHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        left_bottom_corner: cuComplex, right_upper_corner: cuComplex, num_eigs: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigvsi>
    fn cusolverSpCcsreigvsi(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu0: cuComplex, x0: *const cuComplex, maxite: c_int, eps: f32, mu: *mut cuComplex,
        x: *mut cuComplex,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsreigvsiHost>
    fn cusolverSpCcsreigvsiHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu0: cuComplex, x0: *const cuComplex, maxite: c_int, tol: f32, mu: *mut cuComplex,
        x: *mut cuComplex,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsqvqrHost>
    fn cusolverSpCcsrlsqvqrHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuComplex, tol: f32, rankA: *mut c_int, x: *mut cuComplex, p: *mut c_int,
        min_norm: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvchol>
    fn cusolverSpCcsrlsvchol(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuComplex, tol: f32, reorder: c_int, x: *mut cuComplex, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvcholHost>
    fn cusolverSpCcsrlsvcholHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuComplex, tol: f32, reorder: c_int, x: *mut cuComplex, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvluHost>
    fn cusolverSpCcsrlsvluHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuComplex, tol: f32, reorder: c_int, x: *mut cuComplex, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvqr>
    fn cusolverSpCcsrlsvqr(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuComplex, tol: f32, reorder: c_int, x: *mut cuComplex, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrlsvqrHost>
    fn cusolverSpCcsrlsvqrHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuComplex, tol: f32, reorder: c_int, x: *mut cuComplex, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrluBufferInfoHost>
    fn cusolverSpCcsrluBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrluExtractHost>
    fn cusolverSpCcsrluExtractHost(
        handle: cusolverSpHandle_t, P: *mut c_int, Q: *mut c_int, descrL: cusparseMatDescr_t,
        csrValL: *mut cuComplex, csrRowPtrL: *mut c_int, csrColIndL: *mut c_int,
        descrU: cusparseMatDescr_t, csrValU: *mut cuComplex, csrRowPtrU: *mut c_int,
        csrColIndU: *mut c_int, info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrluFactorHost>
    fn cusolverSpCcsrluFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, pivot_threshold: f32, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrluSolveHost>
    fn cusolverSpCcsrluSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuComplex, x: *mut cuComplex,
        info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrluZeroPivotHost>
    fn cusolverSpCcsrluZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrluInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrBufferInfo>
    fn cusolverSpCcsrqrBufferInfo(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrBufferInfoBatched>
    fn cusolverSpCcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        batchSize: c_int, info: csrqrInfo_t, internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrBufferInfoHost>
    fn cusolverSpCcsrqrBufferInfoHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrFactor>
    fn cusolverSpCcsrqrFactor(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut cuComplex,
        x: *mut cuComplex, info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrFactorHost>
    fn cusolverSpCcsrqrFactorHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut cuComplex,
        x: *mut cuComplex, info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrSetup>
    fn cusolverSpCcsrqrSetup(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu: cuComplex, info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrSetupHost>
    fn cusolverSpCcsrqrSetupHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu: cuComplex, info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrSolve>
    fn cusolverSpCcsrqrSolve(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut cuComplex, x: *mut cuComplex,
        info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrSolveHost>
    fn cusolverSpCcsrqrSolveHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut cuComplex, x: *mut cuComplex,
        info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrZeroPivot>
    fn cusolverSpCcsrqrZeroPivot(
        handle: cusolverSpHandle_t, info: csrqrInfo_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrZeroPivotHost>
    fn cusolverSpCcsrqrZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrqrInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrqrsvBatched>
    fn cusolverSpCcsrqrsvBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuComplex, x: *mut cuComplex, batchSize: c_int, info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCcsrzfdHost>
    fn cusolverSpCcsrzfdHost(
        handle: cusolverSpHandle_t, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        P: *mut c_int, numnz: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreate>
    fn cusolverSpCreate(handle: *mut cusolverSpHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrcholInfo>
    fn cusolverSpCreateCsrcholInfo(
        info: *mut csrcholInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrcholInfoHost>
    fn cusolverSpCreateCsrcholInfoHost(
        info: *mut csrcholInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrluInfoHost>
    fn cusolverSpCreateCsrluInfoHost(
        info: *mut csrluInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrqrInfo>
    fn cusolverSpCreateCsrqrInfo(info: *mut csrqrInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpCreateCsrqrInfoHost>
    fn cusolverSpCreateCsrqrInfoHost(
        info: *mut csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholBufferInfo>
    fn cusolverSpDcsrcholBufferInfo(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholBufferInfoHost>
    fn cusolverSpDcsrcholBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholDiag>
    fn cusolverSpDcsrcholDiag(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, diag: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholFactor>
    fn cusolverSpDcsrcholFactor(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholFactorHost>
    fn cusolverSpDcsrcholFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholSolve>
    fn cusolverSpDcsrcholSolve(
        handle: cusolverSpHandle_t, n: c_int, b: *const f64, x: *mut f64, info: csrcholInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholSolveHost>
    fn cusolverSpDcsrcholSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const f64, x: *mut f64, info: csrcholInfoHost_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholZeroPivot>
    fn cusolverSpDcsrcholZeroPivot(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrcholZeroPivotHost>
    fn cusolverSpDcsrcholZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrcholInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigsHost>
    fn cusolverSpDcsreigsHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        left_bottom_corner: cuDoubleComplex, right_upper_corner: cuDoubleComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigvsi>
    fn cusolverSpDcsreigvsi(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu0: f64,
        x0: *const f64, maxite: c_int, eps: f64, mu: *mut f64, x: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsreigvsiHost>
    fn cusolverSpDcsreigvsiHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu0: f64,
        x0: *const f64, maxite: c_int, tol: f64, mu: *mut f64, x: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsqvqrHost>
    fn cusolverSpDcsrlsqvqrHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f64,
        tol: f64, rankA: *mut c_int, x: *mut f64, p: *mut c_int, min_norm: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvchol>
    fn cusolverSpDcsrlsvchol(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f64, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f64,
        tol: f64, reorder: c_int, x: *mut f64, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvcholHost>
    fn cusolverSpDcsrlsvcholHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f64, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f64,
        tol: f64, reorder: c_int, x: *mut f64, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvluHost>
    fn cusolverSpDcsrlsvluHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f64,
        tol: f64, reorder: c_int, x: *mut f64, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvqr>
    fn cusolverSpDcsrlsvqr(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f64, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f64,
        tol: f64, reorder: c_int, x: *mut f64, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrlsvqrHost>
    fn cusolverSpDcsrlsvqrHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f64,
        tol: f64, reorder: c_int, x: *mut f64, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrluBufferInfoHost>
    fn cusolverSpDcsrluBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrluExtractHost>
    fn cusolverSpDcsrluExtractHost(
        handle: cusolverSpHandle_t, P: *mut c_int, Q: *mut c_int, descrL: cusparseMatDescr_t,
        csrValL: *mut f64, csrRowPtrL: *mut c_int, csrColIndL: *mut c_int,
        descrU: cusparseMatDescr_t, csrValU: *mut f64, csrRowPtrU: *mut c_int,
        csrColIndU: *mut c_int, info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrluFactorHost>
    fn cusolverSpDcsrluFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, pivot_threshold: f64, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrluSolveHost>
    fn cusolverSpDcsrluSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const f64, x: *mut f64, info: csrluInfoHost_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrluZeroPivotHost>
    fn cusolverSpDcsrluZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrluInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrBufferInfo>
    fn cusolverSpDcsrqrBufferInfo(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrqrInfo_t,
        internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrBufferInfoBatched>
    fn cusolverSpDcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f64, csrRowPtr: *const c_int, csrColInd: *const c_int, batchSize: c_int,
        info: csrqrInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrBufferInfoHost>
    fn cusolverSpDcsrqrBufferInfoHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrFactor>
    fn cusolverSpDcsrqrFactor(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut f64, x: *mut f64,
        info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrFactorHost>
    fn cusolverSpDcsrqrFactorHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut f64, x: *mut f64,
        info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrSetup>
    fn cusolverSpDcsrqrSetup(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu: f64,
        info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrSetupHost>
    fn cusolverSpDcsrqrSetupHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu: f64,
        info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrSolve>
    fn cusolverSpDcsrqrSolve(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut f64, x: *mut f64, info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrSolveHost>
    fn cusolverSpDcsrqrSolveHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut f64, x: *mut f64,
        info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrZeroPivot>
    fn cusolverSpDcsrqrZeroPivot(
        handle: cusolverSpHandle_t, info: csrqrInfo_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrZeroPivotHost>
    fn cusolverSpDcsrqrZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrqrInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrqrsvBatched>
    fn cusolverSpDcsrqrsvBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f64,
        x: *mut f64, batchSize: c_int, info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDcsrzfdHost>
    fn cusolverSpDcsrzfdHost(
        handle: cusolverSpHandle_t, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f64, csrRowPtrA: *const c_int, csrColIndA: *const c_int, P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroy>
    fn cusolverSpDestroy(handle: cusolverSpHandle_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrcholInfo>
    fn cusolverSpDestroyCsrcholInfo(info: csrcholInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrcholInfoHost>
    fn cusolverSpDestroyCsrcholInfoHost(
        info: csrcholInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrluInfoHost>
    fn cusolverSpDestroyCsrluInfoHost(
        info: csrluInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrqrInfo>
    fn cusolverSpDestroyCsrqrInfo(info: csrqrInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpDestroyCsrqrInfoHost>
    fn cusolverSpDestroyCsrqrInfoHost(
        info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpGetStream>
    fn cusolverSpGetStream(
        handle: cusolverSpHandle_t, streamId: *mut cudaStream_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholBufferInfo>
    fn cusolverSpScsrcholBufferInfo(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholBufferInfoHost>
    fn cusolverSpScsrcholBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholDiag>
    fn cusolverSpScsrcholDiag(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, diag: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholFactor>
    fn cusolverSpScsrcholFactor(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholFactorHost>
    fn cusolverSpScsrcholFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholSolve>
    fn cusolverSpScsrcholSolve(
        handle: cusolverSpHandle_t, n: c_int, b: *const f32, x: *mut f32, info: csrcholInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholSolveHost>
    fn cusolverSpScsrcholSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const f32, x: *mut f32, info: csrcholInfoHost_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholZeroPivot>
    fn cusolverSpScsrcholZeroPivot(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrcholZeroPivotHost>
    fn cusolverSpScsrcholZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrcholInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigsHost>
    fn cusolverSpScsreigsHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        left_bottom_corner: cuComplex, right_upper_corner: cuComplex, num_eigs: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigvsi>
    fn cusolverSpScsreigvsi(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu0: f32,
        x0: *const f32, maxite: c_int, eps: f32, mu: *mut f32, x: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsreigvsiHost>
    fn cusolverSpScsreigvsiHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu0: f32,
        x0: *const f32, maxite: c_int, tol: f32, mu: *mut f32, x: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsqvqrHost>
    fn cusolverSpScsrlsqvqrHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f32,
        tol: f32, rankA: *mut c_int, x: *mut f32, p: *mut c_int, min_norm: *mut f32,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvchol>
    fn cusolverSpScsrlsvchol(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f32, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f32,
        tol: f32, reorder: c_int, x: *mut f32, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvcholHost>
    fn cusolverSpScsrlsvcholHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f32, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f32,
        tol: f32, reorder: c_int, x: *mut f32, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvluHost>
    fn cusolverSpScsrlsvluHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f32,
        tol: f32, reorder: c_int, x: *mut f32, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvqr>
    fn cusolverSpScsrlsvqr(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f32, csrRowPtr: *const c_int, csrColInd: *const c_int, b: *const f32,
        tol: f32, reorder: c_int, x: *mut f32, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrlsvqrHost>
    fn cusolverSpScsrlsvqrHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f32,
        tol: f32, reorder: c_int, x: *mut f32, singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrluBufferInfoHost>
    fn cusolverSpScsrluBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrluExtractHost>
    fn cusolverSpScsrluExtractHost(
        handle: cusolverSpHandle_t, P: *mut c_int, Q: *mut c_int, descrL: cusparseMatDescr_t,
        csrValL: *mut f32, csrRowPtrL: *mut c_int, csrColIndL: *mut c_int,
        descrU: cusparseMatDescr_t, csrValU: *mut f32, csrRowPtrU: *mut c_int,
        csrColIndU: *mut c_int, info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrluFactorHost>
    fn cusolverSpScsrluFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, pivot_threshold: f32, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrluSolveHost>
    fn cusolverSpScsrluSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const f32, x: *mut f32, info: csrluInfoHost_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrluZeroPivotHost>
    fn cusolverSpScsrluZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrluInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrBufferInfo>
    fn cusolverSpScsrqrBufferInfo(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrqrInfo_t,
        internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrBufferInfoBatched>
    fn cusolverSpScsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const f32, csrRowPtr: *const c_int, csrColInd: *const c_int, batchSize: c_int,
        info: csrqrInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrBufferInfoHost>
    fn cusolverSpScsrqrBufferInfoHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrFactor>
    fn cusolverSpScsrqrFactor(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut f32, x: *mut f32,
        info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrFactorHost>
    fn cusolverSpScsrqrFactorHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut f32, x: *mut f32,
        info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrSetup>
    fn cusolverSpScsrqrSetup(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu: f32,
        info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrSetupHost>
    fn cusolverSpScsrqrSetupHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, mu: f32,
        info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrSolve>
    fn cusolverSpScsrqrSolve(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut f32, x: *mut f32, info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrSolveHost>
    fn cusolverSpScsrqrSolveHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut f32, x: *mut f32,
        info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrZeroPivot>
    fn cusolverSpScsrqrZeroPivot(
        handle: cusolverSpHandle_t, info: csrqrInfo_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrZeroPivotHost>
    fn cusolverSpScsrqrZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrqrInfoHost_t, tol: f32, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrqrsvBatched>
    fn cusolverSpScsrqrsvBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, b: *const f32,
        x: *mut f32, batchSize: c_int, info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpScsrzfdHost>
    fn cusolverSpScsrzfdHost(
        handle: cusolverSpHandle_t, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const f32, csrRowPtrA: *const c_int, csrColIndA: *const c_int, P: *mut c_int,
        numnz: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpSetStream>
    fn cusolverSpSetStream(
        handle: cusolverSpHandle_t, streamId: cudaStream_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrcholAnalysis>
    fn cusolverSpXcsrcholAnalysis(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrcholInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrcholAnalysisHost>
    fn cusolverSpXcsrcholAnalysisHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrcholInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrissymHost>
    fn cusolverSpXcsrissymHost(
        handle: cusolverSpHandle_t, m: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrEndPtrA: *const c_int, csrColIndA: *const c_int,
        issym: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrluAnalysisHost>
    fn cusolverSpXcsrluAnalysisHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrluInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrluNnzHost>
    fn cusolverSpXcsrluNnzHost(
        handle: cusolverSpHandle_t, nnzLRef: *mut c_int, nnzURef: *mut c_int, info: csrluInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrmetisndHost>
    fn cusolverSpXcsrmetisndHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, options: *const i64, p: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrpermHost>
    fn cusolverSpXcsrpermHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *mut c_int, csrColIndA: *mut c_int, p: *const c_int, q: *const c_int,
        map: *mut c_int, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrperm_bufferSizeHost>
    fn cusolverSpXcsrperm_bufferSizeHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, p: *const c_int, q: *const c_int,
        bufferSizeInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrqrAnalysis>
    fn cusolverSpXcsrqrAnalysis(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrqrAnalysisBatched>
    fn cusolverSpXcsrqrAnalysisBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrqrAnalysisHost>
    fn cusolverSpXcsrqrAnalysisHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymamdHost>
    fn cusolverSpXcsrsymamdHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, p: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymmdqHost>
    fn cusolverSpXcsrsymmdqHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, p: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpXcsrsymrcmHost>
    fn cusolverSpXcsrsymrcmHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrRowPtrA: *const c_int, csrColIndA: *const c_int, p: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholBufferInfo>
    fn cusolverSpZcsrcholBufferInfo(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholBufferInfoHost>
    fn cusolverSpZcsrcholBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholDiag>
    fn cusolverSpZcsrcholDiag(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, diag: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholFactor>
    fn cusolverSpZcsrcholFactor(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholFactorHost>
    fn cusolverSpZcsrcholFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholSolve>
    fn cusolverSpZcsrcholSolve(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        info: csrcholInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholSolveHost>
    fn cusolverSpZcsrcholSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        info: csrcholInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholZeroPivot>
    fn cusolverSpZcsrcholZeroPivot(
        handle: cusolverSpHandle_t, info: csrcholInfo_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrcholZeroPivotHost>
    fn cusolverSpZcsrcholZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrcholInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigsHost>
    fn cusolverSpZcsreigsHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        left_bottom_corner: cuDoubleComplex, right_upper_corner: cuDoubleComplex,
        num_eigs: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigvsi>
    fn cusolverSpZcsreigvsi(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu0: cuDoubleComplex, x0: *const cuDoubleComplex, maxite: c_int, eps: f64,
        mu: *mut cuDoubleComplex, x: *mut cuDoubleComplex,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsreigvsiHost>
    fn cusolverSpZcsreigvsiHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu0: cuDoubleComplex, x0: *const cuDoubleComplex, maxite: c_int, tol: f64,
        mu: *mut cuDoubleComplex, x: *mut cuDoubleComplex,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsqvqrHost>
    fn cusolverSpZcsrlsqvqrHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuDoubleComplex, tol: f64, rankA: *mut c_int, x: *mut cuDoubleComplex,
        p: *mut c_int, min_norm: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvchol>
    fn cusolverSpZcsrlsvchol(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuDoubleComplex, tol: f64, reorder: c_int, x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvcholHost>
    fn cusolverSpZcsrlsvcholHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuDoubleComplex, tol: f64, reorder: c_int, x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvluHost>
    fn cusolverSpZcsrlsvluHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuDoubleComplex, tol: f64, reorder: c_int, x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvqr>
    fn cusolverSpZcsrlsvqr(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        b: *const cuDoubleComplex, tol: f64, reorder: c_int, x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrlsvqrHost>
    fn cusolverSpZcsrlsvqrHost(
        handle: cusolverSpHandle_t, m: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuDoubleComplex, tol: f64, reorder: c_int, x: *mut cuDoubleComplex,
        singularity: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrluBufferInfoHost>
    fn cusolverSpZcsrluBufferInfoHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrluExtractHost>
    fn cusolverSpZcsrluExtractHost(
        handle: cusolverSpHandle_t, P: *mut c_int, Q: *mut c_int, descrL: cusparseMatDescr_t,
        csrValL: *mut cuDoubleComplex, csrRowPtrL: *mut c_int, csrColIndL: *mut c_int,
        descrU: cusparseMatDescr_t, csrValU: *mut cuDoubleComplex, csrRowPtrU: *mut c_int,
        csrColIndU: *mut c_int, info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrluFactorHost>
    fn cusolverSpZcsrluFactorHost(
        handle: cusolverSpHandle_t, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrluInfoHost_t, pivot_threshold: f64, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrluSolveHost>
    fn cusolverSpZcsrluSolveHost(
        handle: cusolverSpHandle_t, n: c_int, b: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        info: csrluInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrluZeroPivotHost>
    fn cusolverSpZcsrluZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrluInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrBufferInfo>
    fn cusolverSpZcsrqrBufferInfo(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfo_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrBufferInfoBatched>
    fn cusolverSpZcsrqrBufferInfoBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrVal: *const cuDoubleComplex, csrRowPtr: *const c_int, csrColInd: *const c_int,
        batchSize: c_int, info: csrqrInfo_t, internalDataInBytes: *mut usize,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrBufferInfoHost>
    fn cusolverSpZcsrqrBufferInfoHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        info: csrqrInfoHost_t, internalDataInBytes: *mut usize, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrFactor>
    fn cusolverSpZcsrqrFactor(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex, info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrFactorHost>
    fn cusolverSpZcsrqrFactorHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, b: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex, info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrSetup>
    fn cusolverSpZcsrqrSetup(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu: cuDoubleComplex, info: csrqrInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrSetupHost>
    fn cusolverSpZcsrqrSetupHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnzA: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        mu: cuDoubleComplex, info: csrqrInfoHost_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrSolve>
    fn cusolverSpZcsrqrSolve(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex, info: csrqrInfo_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrSolveHost>
    fn cusolverSpZcsrqrSolveHost(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, b: *mut cuDoubleComplex,
        x: *mut cuDoubleComplex, info: csrqrInfoHost_t, pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrZeroPivot>
    fn cusolverSpZcsrqrZeroPivot(
        handle: cusolverSpHandle_t, info: csrqrInfo_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrZeroPivotHost>
    fn cusolverSpZcsrqrZeroPivotHost(
        handle: cusolverSpHandle_t, info: csrqrInfoHost_t, tol: f64, position: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrqrsvBatched>
    fn cusolverSpZcsrqrsvBatched(
        handle: cusolverSpHandle_t, m: c_int, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        b: *const cuDoubleComplex, x: *mut cuDoubleComplex, batchSize: c_int, info: csrqrInfo_t,
        pBuffer: *mut c_void,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverSpZcsrzfdHost>
    fn cusolverSpZcsrzfdHost(
        handle: cusolverSpHandle_t, n: c_int, nnz: c_int, descrA: cusparseMatDescr_t,
        csrValA: *const cuDoubleComplex, csrRowPtrA: *const c_int, csrColIndA: *const c_int,
        P: *mut c_int, numnz: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
