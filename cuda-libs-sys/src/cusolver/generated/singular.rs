// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=gesvdjInfo>
#[repr(C)] #[derive(Debug)] pub struct gesvdjInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=gesvdjInfo_t>
pub type gesvdjInfo_t = *mut gesvdjInfo;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgebrd>
    fn cusolverDnCgebrd(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int, D: *mut f32,
        E: *mut f32, TAUQ: *mut cuComplex, TAUP: *mut cuComplex, Work: *mut cuComplex, Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgebrd_bufferSize>
    fn cusolverDnCgebrd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvd>
    fn cusolverDnCgesvd(
        handle: cusolverDnHandle_t, jobu: c_schar, jobvt: c_schar, m: c_int, n: c_int,
        A: *mut cuComplex, lda: c_int, S: *mut f32, U: *mut cuComplex, ldu: c_int,
        VT: *mut cuComplex, ldvt: c_int, work: *mut cuComplex, lwork: c_int, rwork: *mut f32,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvd_bufferSize>
    fn cusolverDnCgesvd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdaStridedBatched>
    fn cusolverDnCgesvdaStridedBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const cuComplex, lda: c_int, strideA: c_longlong, d_S: *mut f32, strideS: c_longlong,
        d_U: *mut cuComplex, ldu: c_int, strideU: c_longlong, d_V: *mut cuComplex, ldv: c_int,
        strideV: c_longlong, d_work: *mut cuComplex, lwork: c_int, d_info: *mut c_int,
        h_R_nrmF: *mut f64, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdaStridedBatched_bufferSize>
    fn cusolverDnCgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const cuComplex, lda: c_int, strideA: c_longlong, d_S: *const f32,
        strideS: c_longlong, d_U: *const cuComplex, ldu: c_int, strideU: c_longlong,
        d_V: *const cuComplex, ldv: c_int, strideV: c_longlong, lwork: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdj>
    fn cusolverDnCgesvdj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *mut cuComplex, lda: c_int, S: *mut f32, U: *mut cuComplex, ldu: c_int,
        V: *mut cuComplex, ldv: c_int, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
        params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdjBatched>
    fn cusolverDnCgesvdjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int, A: *mut cuComplex,
        lda: c_int, S: *mut f32, U: *mut cuComplex, ldu: c_int, V: *mut cuComplex, ldv: c_int,
        work: *mut cuComplex, lwork: c_int, info: *mut c_int, params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdjBatched_bufferSize>
    fn cusolverDnCgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int,
        A: *const cuComplex, lda: c_int, S: *const f32, U: *const cuComplex, ldu: c_int,
        V: *const cuComplex, ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgesvdj_bufferSize>
    fn cusolverDnCgesvdj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *const cuComplex, lda: c_int, S: *const f32, U: *const cuComplex, ldu: c_int,
        V: *const cuComplex, ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateGesvdjInfo>
    fn cusolverDnCreateGesvdjInfo(info: *mut gesvdjInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungbr>
    fn cusolverDnCungbr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *mut cuComplex, lda: c_int, tau: *const cuComplex, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungbr_bufferSize>
    fn cusolverDnCungbr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *const cuComplex, lda: c_int, tau: *const cuComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroyGesvdjInfo>
    fn cusolverDnDestroyGesvdjInfo(info: gesvdjInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgebrd>
    fn cusolverDnDgebrd(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, D: *mut f64,
        E: *mut f64, TAUQ: *mut f64, TAUP: *mut f64, Work: *mut f64, Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgebrd_bufferSize>
    fn cusolverDnDgebrd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvd>
    fn cusolverDnDgesvd(
        handle: cusolverDnHandle_t, jobu: c_schar, jobvt: c_schar, m: c_int, n: c_int, A: *mut f64,
        lda: c_int, S: *mut f64, U: *mut f64, ldu: c_int, VT: *mut f64, ldvt: c_int, work: *mut f64,
        lwork: c_int, rwork: *mut f64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvd_bufferSize>
    fn cusolverDnDgesvd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdaStridedBatched>
    fn cusolverDnDgesvdaStridedBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const f64, lda: c_int, strideA: c_longlong, d_S: *mut f64, strideS: c_longlong,
        d_U: *mut f64, ldu: c_int, strideU: c_longlong, d_V: *mut f64, ldv: c_int,
        strideV: c_longlong, d_work: *mut f64, lwork: c_int, d_info: *mut c_int, h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdaStridedBatched_bufferSize>
    fn cusolverDnDgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const f64, lda: c_int, strideA: c_longlong, d_S: *const f64, strideS: c_longlong,
        d_U: *const f64, ldu: c_int, strideU: c_longlong, d_V: *const f64, ldv: c_int,
        strideV: c_longlong, lwork: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdj>
    fn cusolverDnDgesvdj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *mut f64, lda: c_int, S: *mut f64, U: *mut f64, ldu: c_int, V: *mut f64, ldv: c_int,
        work: *mut f64, lwork: c_int, info: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdjBatched>
    fn cusolverDnDgesvdjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int, A: *mut f64,
        lda: c_int, S: *mut f64, U: *mut f64, ldu: c_int, V: *mut f64, ldv: c_int, work: *mut f64,
        lwork: c_int, info: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdjBatched_bufferSize>
    fn cusolverDnDgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int, A: *const f64,
        lda: c_int, S: *const f64, U: *const f64, ldu: c_int, V: *const f64, ldv: c_int,
        lwork: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgesvdj_bufferSize>
    fn cusolverDnDgesvdj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *const f64, lda: c_int, S: *const f64, U: *const f64, ldu: c_int, V: *const f64,
        ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgbr>
    fn cusolverDnDorgbr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *mut f64, lda: c_int, tau: *const f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgbr_bufferSize>
    fn cusolverDnDorgbr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *const f64, lda: c_int, tau: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGesvd(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobvt: c_schar,
        m: i64, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64, dataTypeS: cudaDataType,
        S: *mut c_void, dataTypeU: cudaDataType, U: *mut c_void, ldu: i64, dataTypeVT: cudaDataType,
        VT: *mut c_void, ldvt: i64, computeType: cudaDataType, pBuffer: *mut c_void,
        workspaceInBytes: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGesvd_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobvt: c_schar,
        m: i64, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeS: cudaDataType, S: *const c_void, dataTypeU: cudaDataType, U: *const c_void,
        ldu: i64, dataTypeVT: cudaDataType, VT: *const c_void, ldvt: i64, computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgebrd>
    fn cusolverDnSgebrd(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, D: *mut f32,
        E: *mut f32, TAUQ: *mut f32, TAUP: *mut f32, Work: *mut f32, Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgebrd_bufferSize>
    fn cusolverDnSgebrd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvd>
    fn cusolverDnSgesvd(
        handle: cusolverDnHandle_t, jobu: c_schar, jobvt: c_schar, m: c_int, n: c_int, A: *mut f32,
        lda: c_int, S: *mut f32, U: *mut f32, ldu: c_int, VT: *mut f32, ldvt: c_int, work: *mut f32,
        lwork: c_int, rwork: *mut f32, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvd_bufferSize>
    fn cusolverDnSgesvd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdaStridedBatched>
    fn cusolverDnSgesvdaStridedBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const f32, lda: c_int, strideA: c_longlong, d_S: *mut f32, strideS: c_longlong,
        d_U: *mut f32, ldu: c_int, strideU: c_longlong, d_V: *mut f32, ldv: c_int,
        strideV: c_longlong, d_work: *mut f32, lwork: c_int, d_info: *mut c_int, h_R_nrmF: *mut f64,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdaStridedBatched_bufferSize>
    fn cusolverDnSgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const f32, lda: c_int, strideA: c_longlong, d_S: *const f32, strideS: c_longlong,
        d_U: *const f32, ldu: c_int, strideU: c_longlong, d_V: *const f32, ldv: c_int,
        strideV: c_longlong, lwork: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdj>
    fn cusolverDnSgesvdj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *mut f32, lda: c_int, S: *mut f32, U: *mut f32, ldu: c_int, V: *mut f32, ldv: c_int,
        work: *mut f32, lwork: c_int, info: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdjBatched>
    fn cusolverDnSgesvdjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int, A: *mut f32,
        lda: c_int, S: *mut f32, U: *mut f32, ldu: c_int, V: *mut f32, ldv: c_int, work: *mut f32,
        lwork: c_int, info: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdjBatched_bufferSize>
    fn cusolverDnSgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int, A: *const f32,
        lda: c_int, S: *const f32, U: *const f32, ldu: c_int, V: *const f32, ldv: c_int,
        lwork: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgesvdj_bufferSize>
    fn cusolverDnSgesvdj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *const f32, lda: c_int, S: *const f32, U: *const f32, ldu: c_int, V: *const f32,
        ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgbr>
    fn cusolverDnSorgbr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *mut f32, lda: c_int, tau: *const f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgbr_bufferSize>
    fn cusolverDnSorgbr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *const f32, lda: c_int, tau: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvd>
    fn cusolverDnXgesvd(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobvt: c_schar,
        m: i64, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64, dataTypeS: cudaDataType,
        S: *mut c_void, dataTypeU: cudaDataType, U: *mut c_void, ldu: i64, dataTypeVT: cudaDataType,
        VT: *mut c_void, ldvt: i64, computeType: cudaDataType, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvd_bufferSize>
    fn cusolverDnXgesvd_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobvt: c_schar,
        m: i64, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeS: cudaDataType, S: *const c_void, dataTypeU: cudaDataType, U: *const c_void,
        ldu: i64, dataTypeVT: cudaDataType, VT: *const c_void, ldvt: i64, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjGetResidual>
    fn cusolverDnXgesvdjGetResidual(
        handle: cusolverDnHandle_t, info: gesvdjInfo_t, residual: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjGetSweeps>
    fn cusolverDnXgesvdjGetSweeps(
        handle: cusolverDnHandle_t, info: gesvdjInfo_t, executed_sweeps: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetMaxSweeps>
    fn cusolverDnXgesvdjSetMaxSweeps(
        info: gesvdjInfo_t, max_sweeps: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetSortEig>
    fn cusolverDnXgesvdjSetSortEig(
        info: gesvdjInfo_t, sort_svd: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdjSetTolerance>
    fn cusolverDnXgesvdjSetTolerance(
        info: gesvdjInfo_t, tolerance: f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdp>
    fn cusolverDnXgesvdp(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        econ: c_int, m: i64, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64,
        dataTypeS: cudaDataType, S: *mut c_void, dataTypeU: cudaDataType, U: *mut c_void, ldu: i64,
        dataTypeV: cudaDataType, V: *mut c_void, ldv: i64, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, d_info: *mut c_int, h_err_sigma: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdp_bufferSize>
    fn cusolverDnXgesvdp_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        econ: c_int, m: i64, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeS: cudaDataType, S: *const c_void, dataTypeU: cudaDataType, U: *const c_void,
        ldu: i64, dataTypeV: cudaDataType, V: *const c_void, ldv: i64, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdr>
    fn cusolverDnXgesvdr(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobv: c_schar,
        m: i64, n: i64, k: i64, p: i64, niters: i64, dataTypeA: cudaDataType, A: *mut c_void,
        lda: i64, dataTypeSrand: cudaDataType, Srand: *mut c_void, dataTypeUrand: cudaDataType,
        Urand: *mut c_void, ldUrand: i64, dataTypeVrand: cudaDataType, Vrand: *mut c_void,
        ldVrand: i64, computeType: cudaDataType, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
        d_info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgesvdr_bufferSize>
    fn cusolverDnXgesvdr_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobu: c_schar, jobv: c_schar,
        m: i64, n: i64, k: i64, p: i64, niters: i64, dataTypeA: cudaDataType, A: *const c_void,
        lda: i64, dataTypeSrand: cudaDataType, Srand: *const c_void, dataTypeUrand: cudaDataType,
        Urand: *const c_void, ldUrand: i64, dataTypeVrand: cudaDataType, Vrand: *const c_void,
        ldVrand: i64, computeType: cudaDataType, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgebrd>
    fn cusolverDnZgebrd(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        D: *mut f64, E: *mut f64, TAUQ: *mut cuDoubleComplex, TAUP: *mut cuDoubleComplex,
        Work: *mut cuDoubleComplex, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgebrd_bufferSize>
    fn cusolverDnZgebrd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvd>
    fn cusolverDnZgesvd(
        handle: cusolverDnHandle_t, jobu: c_schar, jobvt: c_schar, m: c_int, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, S: *mut f64, U: *mut cuDoubleComplex, ldu: c_int,
        VT: *mut cuDoubleComplex, ldvt: c_int, work: *mut cuDoubleComplex, lwork: c_int,
        rwork: *mut f64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvd_bufferSize>
    fn cusolverDnZgesvd_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdaStridedBatched>
    fn cusolverDnZgesvdaStridedBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const cuDoubleComplex, lda: c_int, strideA: c_longlong, d_S: *mut f64,
        strideS: c_longlong, d_U: *mut cuDoubleComplex, ldu: c_int, strideU: c_longlong,
        d_V: *mut cuDoubleComplex, ldv: c_int, strideV: c_longlong, d_work: *mut cuDoubleComplex,
        lwork: c_int, d_info: *mut c_int, h_R_nrmF: *mut f64, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdaStridedBatched_bufferSize>
    fn cusolverDnZgesvdaStridedBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, rank: c_int, m: c_int, n: c_int,
        d_A: *const cuDoubleComplex, lda: c_int, strideA: c_longlong, d_S: *const f64,
        strideS: c_longlong, d_U: *const cuDoubleComplex, ldu: c_int, strideU: c_longlong,
        d_V: *const cuDoubleComplex, ldv: c_int, strideV: c_longlong, lwork: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdj>
    fn cusolverDnZgesvdj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, S: *mut f64, U: *mut cuDoubleComplex, ldu: c_int,
        V: *mut cuDoubleComplex, ldv: c_int, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdjBatched>
    fn cusolverDnZgesvdjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, S: *mut f64, U: *mut cuDoubleComplex, ldu: c_int,
        V: *mut cuDoubleComplex, ldv: c_int, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int, params: gesvdjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdjBatched_bufferSize>
    fn cusolverDnZgesvdjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, m: c_int, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, S: *const f64, U: *const cuDoubleComplex, ldu: c_int,
        V: *const cuDoubleComplex, ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgesvdj_bufferSize>
    fn cusolverDnZgesvdj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, econ: c_int, m: c_int, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, S: *const f64, U: *const cuDoubleComplex, ldu: c_int,
        V: *const cuDoubleComplex, ldv: c_int, lwork: *mut c_int, params: gesvdjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungbr>
    fn cusolverDnZungbr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *mut cuDoubleComplex, lda: c_int, tau: *const cuDoubleComplex,
        work: *mut cuDoubleComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungbr_bufferSize>
    fn cusolverDnZungbr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, m: c_int, n: c_int, k: c_int,
        A: *const cuDoubleComplex, lda: c_int, tau: *const cuDoubleComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
