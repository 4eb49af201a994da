// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=syevjInfo>
#[repr(C)] #[derive(Debug)] pub struct syevjInfo([u8; 0]);
/// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=syevjInfo_t>
pub type syevjInfo_t = *mut syevjInfo;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigType_t>
    pub struct cusolverEigType_t(u32) {
        CUSOLVER_EIG_TYPE_1 = 1,
        CUSOLVER_EIG_TYPE_2 = 2,
        CUSOLVER_EIG_TYPE_3 = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigMode_t>
    pub struct cusolverEigMode_t(u32) {
        CUSOLVER_EIG_MODE_NOVECTOR = 0,
        CUSOLVER_EIG_MODE_VECTOR = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverEigRange_t>
    pub struct cusolverEigRange_t(u32) {
        CUSOLVER_EIG_RANGE_ALL = 1001,
        CUSOLVER_EIG_RANGE_I = 1002,
        CUSOLVER_EIG_RANGE_V = 1003,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverStorevMode_t>
    pub struct cusolverStorevMode_t(u32) {
        CUBLAS_STOREV_COLUMNWISE = 0,
        CUBLAS_STOREV_ROWWISE = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevd>
    fn cusolverDnCheevd(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuComplex, lda: c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevd_bufferSize>
    fn cusolverDnCheevd_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuComplex, lda: c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevdx>
    fn cusolverDnCheevdx(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int, vl: f32, vu: f32,
        il: c_int, iu: c_int, meig: *mut c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevdx_bufferSize>
    fn cusolverDnCheevdx_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuComplex, lda: c_int, vl: f32, vu: f32,
        il: c_int, iu: c_int, meig: *mut c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevj>
    fn cusolverDnCheevj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuComplex, lda: c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevjBatched>
    fn cusolverDnCheevjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuComplex, lda: c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int, params: syevjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevjBatched_bufferSize>
    fn cusolverDnCheevjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuComplex, lda: c_int, W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCheevj_bufferSize>
    fn cusolverDnCheevj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuComplex, lda: c_int, W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvd>
    fn cusolverDnChegvd(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int, B: *mut cuComplex,
        ldb: c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvd_bufferSize>
    fn cusolverDnChegvd_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvdx>
    fn cusolverDnChegvdx(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        B: *mut cuComplex, ldb: c_int, vl: f32, vu: f32, il: c_int, iu: c_int, meig: *mut c_int,
        W: *mut f32, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvdx_bufferSize>
    fn cusolverDnChegvdx_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *const cuComplex,
        lda: c_int, B: *const cuComplex, ldb: c_int, vl: f32, vu: f32, il: c_int, iu: c_int,
        meig: *mut c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvj>
    fn cusolverDnChegvj(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int, B: *mut cuComplex,
        ldb: c_int, W: *mut f32, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChegvj_bufferSize>
    fn cusolverDnChegvj_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuComplex, lda: c_int, B: *const cuComplex,
        ldb: c_int, W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChetrd>
    fn cusolverDnChetrd(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        d: *mut f32, e: *mut f32, tau: *mut cuComplex, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnChetrd_bufferSize>
    fn cusolverDnChetrd_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuComplex,
        lda: c_int, d: *const f32, e: *const f32, tau: *const cuComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCreateSyevjInfo>
    fn cusolverDnCreateSyevjInfo(info: *mut syevjInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungtr>
    fn cusolverDnCungtr(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        tau: *const cuComplex, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungtr_bufferSize>
    fn cusolverDnCungtr_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuComplex,
        lda: c_int, tau: *const cuComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmtr>
    fn cusolverDnCunmtr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int,
        tau: *mut cuComplex, C: *mut cuComplex, ldc: c_int, work: *mut cuComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmtr_bufferSize>
    fn cusolverDnCunmtr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *const cuComplex, lda: c_int,
        tau: *const cuComplex, C: *const cuComplex, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDestroySyevjInfo>
    fn cusolverDnDestroySyevjInfo(info: syevjInfo_t) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgtr>
    fn cusolverDnDorgtr(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        tau: *const f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgtr_bufferSize>
    fn cusolverDnDorgtr_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int,
        tau: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormtr>
    fn cusolverDnDormtr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, tau: *mut f64,
        C: *mut f64, ldc: c_int, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormtr_bufferSize>
    fn cusolverDnDormtr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *const f64, lda: c_int, tau: *const f64,
        C: *const f64, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevd>
    fn cusolverDnDsyevd(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f64, lda: c_int, W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevd_bufferSize>
    fn cusolverDnDsyevd_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f64, lda: c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevdx>
    fn cusolverDnDsyevdx(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int, vl: f64, vu: f64, il: c_int,
        iu: c_int, meig: *mut c_int, W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevdx_bufferSize>
    fn cusolverDnDsyevdx_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int, vl: f64, vu: f64, il: c_int,
        iu: c_int, meig: *mut c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevj>
    fn cusolverDnDsyevj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f64, lda: c_int, W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevjBatched>
    fn cusolverDnDsyevjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f64, lda: c_int, W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
        params: syevjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevjBatched_bufferSize>
    fn cusolverDnDsyevjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f64, lda: c_int, W: *const f64, lwork: *mut c_int, params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsyevj_bufferSize>
    fn cusolverDnDsyevj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f64, lda: c_int, W: *const f64, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvd>
    fn cusolverDnDsygvd(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int, B: *mut f64, ldb: c_int,
        W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvd_bufferSize>
    fn cusolverDnDsygvd_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int, B: *const f64, ldb: c_int,
        W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvdx>
    fn cusolverDnDsygvdx(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        B: *mut f64, ldb: c_int, vl: f64, vu: f64, il: c_int, iu: c_int, meig: *mut c_int,
        W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvdx_bufferSize>
    fn cusolverDnDsygvdx_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int,
        B: *const f64, ldb: c_int, vl: f64, vu: f64, il: c_int, iu: c_int, meig: *mut c_int,
        W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvj>
    fn cusolverDnDsygvj(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int, B: *mut f64, ldb: c_int,
        W: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsygvj_bufferSize>
    fn cusolverDnDsygvj_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int, B: *const f64, ldb: c_int,
        W: *const f64, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrd>
    fn cusolverDnDsytrd(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        d: *mut f64, e: *mut f64, tau: *mut f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrd_bufferSize>
    fn cusolverDnDsytrd_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f64, lda: c_int,
        d: *const f64, e: *const f64, tau: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnLoggerSetLevel>
    fn cusolverDnLoggerSetLevel(level: c_int) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgtr>
    fn cusolverDnSorgtr(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        tau: *const f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgtr_bufferSize>
    fn cusolverDnSorgtr_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int,
        tau: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormtr>
    fn cusolverDnSormtr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, tau: *mut f32,
        C: *mut f32, ldc: c_int, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormtr_bufferSize>
    fn cusolverDnSormtr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *const f32, lda: c_int, tau: *const f32,
        C: *const f32, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevd>
    fn cusolverDnSsyevd(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f32, lda: c_int, W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevd_bufferSize>
    fn cusolverDnSsyevd_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f32, lda: c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevdx>
    fn cusolverDnSsyevdx(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int, vl: f32, vu: f32, il: c_int,
        iu: c_int, meig: *mut c_int, W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevdx_bufferSize>
    fn cusolverDnSsyevdx_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int, vl: f32, vu: f32, il: c_int,
        iu: c_int, meig: *mut c_int, W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevj>
    fn cusolverDnSsyevj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f32, lda: c_int, W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevjBatched>
    fn cusolverDnSsyevjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut f32, lda: c_int, W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
        params: syevjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevjBatched_bufferSize>
    fn cusolverDnSsyevjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f32, lda: c_int, W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsyevj_bufferSize>
    fn cusolverDnSsyevj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const f32, lda: c_int, W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvd>
    fn cusolverDnSsygvd(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int, B: *mut f32, ldb: c_int,
        W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvd_bufferSize>
    fn cusolverDnSsygvd_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int, B: *const f32, ldb: c_int,
        W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvdx>
    fn cusolverDnSsygvdx(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        B: *mut f32, ldb: c_int, vl: f32, vu: f32, il: c_int, iu: c_int, meig: *mut c_int,
        W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvdx_bufferSize>
    fn cusolverDnSsygvdx_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int,
        B: *const f32, ldb: c_int, vl: f32, vu: f32, il: c_int, iu: c_int, meig: *mut c_int,
        W: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvj>
    fn cusolverDnSsygvj(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int, B: *mut f32, ldb: c_int,
        W: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsygvj_bufferSize>
    fn cusolverDnSsygvj_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int, B: *const f32, ldb: c_int,
        W: *const f32, lwork: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrd>
    fn cusolverDnSsytrd(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        d: *mut f32, e: *mut f32, tau: *mut f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrd_bufferSize>
    fn cusolverDnSsytrd_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const f32, lda: c_int,
        d: *const f32, e: *const f32, tau: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnSyevd(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64,
        dataTypeW: cudaDataType, W: *mut c_void, computeType: cudaDataType, pBuffer: *mut c_void,
        workspaceInBytes: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnSyevd_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeW: cudaDataType, W: *const c_void, computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnSyevdx(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        A: *mut c_void, lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64,
        meig64: *mut i64, dataTypeW: cudaDataType, W: *mut c_void, computeType: cudaDataType,
        pBuffer: *mut c_void, workspaceInBytes: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnSyevdx_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        A: *const c_void, lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64,
        h_meig: *mut i64, dataTypeW: cudaDataType, W: *const c_void, computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeev>
    fn cusolverDnXgeev(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobvl: cusolverEigMode_t,
        jobvr: cusolverEigMode_t, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64,
        dataTypeW: cudaDataType, W: *mut c_void, dataTypeVL: cudaDataType, VL: *mut c_void,
        ldvl: i64, dataTypeVR: cudaDataType, VR: *mut c_void, ldvr: i64, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeev_bufferSize>
    fn cusolverDnXgeev_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobvl: cusolverEigMode_t,
        jobvr: cusolverEigMode_t, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeW: cudaDataType, W: *const c_void, dataTypeVL: cudaDataType, VL: *const c_void,
        ldvl: i64, dataTypeVR: cudaDataType, VR: *const c_void, ldvr: i64,
        computeType: cudaDataType, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevBatched>
    fn cusolverDnXsyevBatched(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64,
        dataTypeW: cudaDataType, W: *mut c_void, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, info: *mut c_int, batchSize: i64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevBatched_bufferSize>
    fn cusolverDnXsyevBatched_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeW: cudaDataType, W: *const c_void, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize, batchSize: i64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevd>
    fn cusolverDnXsyevd(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *mut c_void, lda: i64,
        dataTypeW: cudaDataType, W: *mut c_void, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevd_bufferSize>
    fn cusolverDnXsyevd_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64,
        dataTypeW: cudaDataType, W: *const c_void, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevdx>
    fn cusolverDnXsyevdx(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        A: *mut c_void, lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64,
        meig64: *mut i64, dataTypeW: cudaDataType, W: *mut c_void, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevdx_bufferSize>
    fn cusolverDnXsyevdx_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        A: *const c_void, lda: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64,
        h_meig: *mut i64, dataTypeW: cudaDataType, W: *const c_void, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjGetResidual>
    fn cusolverDnXsyevjGetResidual(
        handle: cusolverDnHandle_t, info: syevjInfo_t, residual: *mut f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjGetSweeps>
    fn cusolverDnXsyevjGetSweeps(
        handle: cusolverDnHandle_t, info: syevjInfo_t, executed_sweeps: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetMaxSweeps>
    fn cusolverDnXsyevjSetMaxSweeps(
        info: syevjInfo_t, max_sweeps: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetSortEig>
    fn cusolverDnXsyevjSetSortEig(
        info: syevjInfo_t, sort_eig: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsyevjSetTolerance>
    fn cusolverDnXsyevjSetTolerance(
        info: syevjInfo_t, tolerance: f64,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvd>
    fn cusolverDnXsygvd(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, itype: cusolverEigType_t,
        jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        d_A: *mut c_void, lda: i64, dataTypeB: cudaDataType, d_B: *mut c_void, ldb: i64,
        dataTypeW: cudaDataType, d_W: *mut c_void, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, d_info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvd_bufferSize>
    fn cusolverDnXsygvd_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, itype: cusolverEigType_t,
        jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        d_A: *const c_void, lda: i64, dataTypeB: cudaDataType, d_B: *const c_void, ldb: i64,
        dataTypeW: cudaDataType, d_W: *const c_void, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvdx>
    fn cusolverDnXsygvdx(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, itype: cusolverEigType_t,
        jobz: cusolverEigMode_t, range: cusolverEigRange_t, uplo: cublasFillMode_t, n: i64,
        dataTypeA: cudaDataType, d_A: *mut c_void, lda: i64, dataTypeB: cudaDataType,
        d_B: *mut c_void, ldb: i64, vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64,
        meig: *mut i64, dataTypeW: cudaDataType, d_W: *mut c_void, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, d_info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsygvdx_bufferSize>
    fn cusolverDnXsygvdx_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, itype: cusolverEigType_t,
        jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: i64, dataTypeA: cudaDataType,
        d_A: *const c_void, lda: i64, dataTypeB: cudaDataType, d_B: *const c_void, ldb: i64,
        vl: *mut c_void, vu: *mut c_void, il: i64, iu: i64, meig: *mut i64, dataTypeW: cudaDataType,
        d_W: *const c_void, computeType: cudaDataType, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevd>
    fn cusolverDnZheevd(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevd_bufferSize>
    fn cusolverDnZheevd_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevdx>
    fn cusolverDnZheevdx(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex, lda: c_int, vl: f64, vu: f64,
        il: c_int, iu: c_int, meig: *mut c_int, W: *mut f64, work: *mut cuDoubleComplex,
        lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevdx_bufferSize>
    fn cusolverDnZheevdx_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, range: cusolverEigRange_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex, lda: c_int, vl: f64, vu: f64,
        il: c_int, iu: c_int, meig: *mut c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevj>
    fn cusolverDnZheevj(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevjBatched>
    fn cusolverDnZheevjBatched(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *mut cuDoubleComplex, lda: c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int, params: syevjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevjBatched_bufferSize>
    fn cusolverDnZheevjBatched_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, W: *const f64, lwork: *mut c_int,
        params: syevjInfo_t, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZheevj_bufferSize>
    fn cusolverDnZheevj_bufferSize(
        handle: cusolverDnHandle_t, jobz: cusolverEigMode_t, uplo: cublasFillMode_t, n: c_int,
        A: *const cuDoubleComplex, lda: c_int, W: *const f64, lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvd>
    fn cusolverDnZhegvd(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        B: *mut cuDoubleComplex, ldb: c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvd_bufferSize>
    fn cusolverDnZhegvd_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvdx>
    fn cusolverDnZhegvdx(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, B: *mut cuDoubleComplex, ldb: c_int, vl: f64, vu: f64, il: c_int, iu: c_int,
        meig: *mut c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvdx_bufferSize>
    fn cusolverDnZhegvdx_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        range: cusolverEigRange_t, uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex,
        lda: c_int, B: *const cuDoubleComplex, ldb: c_int, vl: f64, vu: f64, il: c_int, iu: c_int,
        meig: *mut c_int, W: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvj>
    fn cusolverDnZhegvj(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        B: *mut cuDoubleComplex, ldb: c_int, W: *mut f64, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int, params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhegvj_bufferSize>
    fn cusolverDnZhegvj_bufferSize(
        handle: cusolverDnHandle_t, itype: cusolverEigType_t, jobz: cusolverEigMode_t,
        uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex, lda: c_int,
        B: *const cuDoubleComplex, ldb: c_int, W: *const f64, lwork: *mut c_int,
        params: syevjInfo_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhetrd>
    fn cusolverDnZhetrd(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, d: *mut f64, e: *mut f64, tau: *mut cuDoubleComplex, work: *mut cuDoubleComplex,
        lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZhetrd_bufferSize>
    fn cusolverDnZhetrd_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex,
        lda: c_int, d: *const f64, e: *const f64, tau: *const cuDoubleComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungtr>
    fn cusolverDnZungtr(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, tau: *const cuDoubleComplex, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungtr_bufferSize>
    fn cusolverDnZungtr_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *const cuDoubleComplex,
        lda: c_int, tau: *const cuDoubleComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmtr>
    fn cusolverDnZunmtr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        tau: *mut cuDoubleComplex, C: *mut cuDoubleComplex, ldc: c_int, work: *mut cuDoubleComplex,
        lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmtr_bufferSize>
    fn cusolverDnZunmtr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t,
        trans: cublasOperation_t, m: c_int, n: c_int, A: *const cuDoubleComplex, lda: c_int,
        tau: *const cuDoubleComplex, C: *const cuDoubleComplex, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
