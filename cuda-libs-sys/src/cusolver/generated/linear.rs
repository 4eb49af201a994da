// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgels>
    fn cusolverDnCCgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgels_bufferSize>
    fn cusolverDnCCgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgesv>
    fn cusolverDnCCgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCCgesv_bufferSize>
    fn cusolverDnCCgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgels>
    fn cusolverDnCEgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgels_bufferSize>
    fn cusolverDnCEgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgesv>
    fn cusolverDnCEgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCEgesv_bufferSize>
    fn cusolverDnCEgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgels>
    fn cusolverDnCKgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgels_bufferSize>
    fn cusolverDnCKgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgesv>
    fn cusolverDnCKgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCKgesv_bufferSize>
    fn cusolverDnCKgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgels>
    fn cusolverDnCYgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgels_bufferSize>
    fn cusolverDnCYgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuComplex, ldda: cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgesv>
    fn cusolverDnCYgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCYgesv_bufferSize>
    fn cusolverDnCYgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut cuComplex,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut cuComplex, lddb: cusolver_int_t,
        dX: *mut cuComplex, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgeqrf>
    fn cusolverDnCgeqrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int,
        TAU: *mut cuComplex, Workspace: *mut cuComplex, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgeqrf_bufferSize>
    fn cusolverDnCgeqrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrf>
    fn cusolverDnCgetrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int,
        Workspace: *mut cuComplex, devIpiv: *mut c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrf_bufferSize>
    fn cusolverDnCgetrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuComplex, lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCgetrs>
    fn cusolverDnCgetrs(
        handle: cusolverDnHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        A: *const cuComplex, lda: c_int, devIpiv: *const c_int, B: *mut cuComplex, ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClaswp>
    fn cusolverDnClaswp(
        handle: cusolverDnHandle_t, n: c_int, A: *mut cuComplex, lda: c_int, k1: c_int, k2: c_int,
        devIpiv: *const c_int, incx: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClauum>
    fn cusolverDnClauum(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        work: *mut cuComplex, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnClauum_bufferSize>
    fn cusolverDnClauum_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrf>
    fn cusolverDnCpotrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        Workspace: *mut cuComplex, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrfBatched>
    fn cusolverDnCpotrfBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, Aarray: *mut *mut cuComplex,
        lda: c_int, infoArray: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrf_bufferSize>
    fn cusolverDnCpotrf_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotri>
    fn cusolverDnCpotri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        work: *mut cuComplex, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotri_bufferSize>
    fn cusolverDnCpotri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrs>
    fn cusolverDnCpotrs(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int,
        A: *const cuComplex, lda: c_int, B: *mut cuComplex, ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCpotrsBatched>
    fn cusolverDnCpotrsBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int,
        A: *mut *mut cuComplex, lda: c_int, B: *mut *mut cuComplex, ldb: c_int, d_info: *mut c_int,
        batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytrf>
    fn cusolverDnCsytrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        ipiv: *mut c_int, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytrf_bufferSize>
    fn cusolverDnCsytrf_bufferSize(
        handle: cusolverDnHandle_t, n: c_int, A: *mut cuComplex, lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytri>
    fn cusolverDnCsytri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        ipiv: *const c_int, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCsytri_bufferSize>
    fn cusolverDnCsytri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuComplex, lda: c_int,
        ipiv: *const c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungqr>
    fn cusolverDnCungqr(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *mut cuComplex, lda: c_int,
        tau: *const cuComplex, work: *mut cuComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCungqr_bufferSize>
    fn cusolverDnCungqr_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *const cuComplex, lda: c_int,
        tau: *const cuComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmqr>
    fn cusolverDnCunmqr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const cuComplex, lda: c_int, tau: *const cuComplex,
        C: *mut cuComplex, ldc: c_int, work: *mut cuComplex, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnCunmqr_bufferSize>
    fn cusolverDnCunmqr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const cuComplex, lda: c_int, tau: *const cuComplex,
        C: *const cuComplex, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgels>
    fn cusolverDnDBgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgels_bufferSize>
    fn cusolverDnDBgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgesv>
    fn cusolverDnDBgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDBgesv_bufferSize>
    fn cusolverDnDBgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgels>
    fn cusolverDnDDgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgels_bufferSize>
    fn cusolverDnDDgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgesv>
    fn cusolverDnDDgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDDgesv_bufferSize>
    fn cusolverDnDDgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgels>
    fn cusolverDnDHgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgels_bufferSize>
    fn cusolverDnDHgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgesv>
    fn cusolverDnDHgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDHgesv_bufferSize>
    fn cusolverDnDHgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgels>
    fn cusolverDnDSgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgels_bufferSize>
    fn cusolverDnDSgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgesv>
    fn cusolverDnDSgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDSgesv_bufferSize>
    fn cusolverDnDSgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgels>
    fn cusolverDnDXgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgels_bufferSize>
    fn cusolverDnDXgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f64, ldda: cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t, dX: *mut f64,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgesv>
    fn cusolverDnDXgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDXgesv_bufferSize>
    fn cusolverDnDXgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f64,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f64, lddb: cusolver_int_t,
        dX: *mut f64, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgeqrf>
    fn cusolverDnDgeqrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, TAU: *mut f64,
        Workspace: *mut f64, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgeqrf_bufferSize>
    fn cusolverDnDgeqrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrf>
    fn cusolverDnDgetrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int,
        Workspace: *mut f64, devIpiv: *mut c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrf_bufferSize>
    fn cusolverDnDgetrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDgetrs>
    fn cusolverDnDgetrs(
        handle: cusolverDnHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int, A: *const f64,
        lda: c_int, devIpiv: *const c_int, B: *mut f64, ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlaswp>
    fn cusolverDnDlaswp(
        handle: cusolverDnHandle_t, n: c_int, A: *mut f64, lda: c_int, k1: c_int, k2: c_int,
        devIpiv: *const c_int, incx: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlauum>
    fn cusolverDnDlauum(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        work: *mut f64, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDlauum_bufferSize>
    fn cusolverDnDlauum_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgqr>
    fn cusolverDnDorgqr(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *mut f64, lda: c_int,
        tau: *const f64, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDorgqr_bufferSize>
    fn cusolverDnDorgqr_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *const f64, lda: c_int,
        tau: *const f64, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormqr>
    fn cusolverDnDormqr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const f64, lda: c_int, tau: *const f64, C: *mut f64, ldc: c_int,
        work: *mut f64, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDormqr_bufferSize>
    fn cusolverDnDormqr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const f64, lda: c_int, tau: *const f64, C: *const f64, ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrf>
    fn cusolverDnDpotrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        Workspace: *mut f64, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrfBatched>
    fn cusolverDnDpotrfBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, Aarray: *mut *mut f64,
        lda: c_int, infoArray: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrf_bufferSize>
    fn cusolverDnDpotrf_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotri>
    fn cusolverDnDpotri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        work: *mut f64, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotri_bufferSize>
    fn cusolverDnDpotri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrs>
    fn cusolverDnDpotrs(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int, A: *const f64,
        lda: c_int, B: *mut f64, ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDpotrsBatched>
    fn cusolverDnDpotrsBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int, A: *mut *mut f64,
        lda: c_int, B: *mut *mut f64, ldb: c_int, d_info: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrf>
    fn cusolverDnDsytrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        ipiv: *mut c_int, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytrf_bufferSize>
    fn cusolverDnDsytrf_bufferSize(
        handle: cusolverDnHandle_t, n: c_int, A: *mut f64, lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytri>
    fn cusolverDnDsytri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        ipiv: *const c_int, work: *mut f64, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnDsytri_bufferSize>
    fn cusolverDnDsytri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f64, lda: c_int,
        ipiv: *const c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGeqrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, dataTypeTau: cudaDataType,
        tau: *mut c_void, computeType: cudaDataType, pBuffer: *mut c_void, workspaceInBytes: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGeqrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, dataTypeTau: cudaDataType,
        tau: *const c_void, computeType: cudaDataType, workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGetrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, ipiv: *mut i64,
        computeType: cudaDataType, pBuffer: *mut c_void, workspaceInBytes: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGetrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnGetrs(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, trans: cublasOperation_t, n: i64,
        nrhs: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64, ipiv: *const i64,
        dataTypeB: cudaDataType, B: *mut c_void, ldb: i64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnPotrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, computeType: cudaDataType,
        pBuffer: *mut c_void, workspaceInBytes: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnPotrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, computeType: cudaDataType,
        workspaceInBytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cusolverDnPotrs(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        nrhs: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64, dataTypeB: cudaDataType,
        B: *mut c_void, ldb: i64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgels>
    fn cusolverDnSBgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgels_bufferSize>
    fn cusolverDnSBgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgesv>
    fn cusolverDnSBgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSBgesv_bufferSize>
    fn cusolverDnSBgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgels>
    fn cusolverDnSHgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgels_bufferSize>
    fn cusolverDnSHgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgesv>
    fn cusolverDnSHgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSHgesv_bufferSize>
    fn cusolverDnSHgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgels>
    fn cusolverDnSSgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgels_bufferSize>
    fn cusolverDnSSgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgesv>
    fn cusolverDnSSgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSSgesv_bufferSize>
    fn cusolverDnSSgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgels>
    fn cusolverDnSXgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgels_bufferSize>
    fn cusolverDnSXgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut f32, ldda: cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t, dX: *mut f32,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgesv>
    fn cusolverDnSXgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSXgesv_bufferSize>
    fn cusolverDnSXgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t, dA: *mut f32,
        ldda: cusolver_int_t, dipiv: *mut cusolver_int_t, dB: *mut f32, lddb: cusolver_int_t,
        dX: *mut f32, lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgeqrf>
    fn cusolverDnSgeqrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, TAU: *mut f32,
        Workspace: *mut f32, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgeqrf_bufferSize>
    fn cusolverDnSgeqrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrf>
    fn cusolverDnSgetrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int,
        Workspace: *mut f32, devIpiv: *mut c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrf_bufferSize>
    fn cusolverDnSgetrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSgetrs>
    fn cusolverDnSgetrs(
        handle: cusolverDnHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int, A: *const f32,
        lda: c_int, devIpiv: *const c_int, B: *mut f32, ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlaswp>
    fn cusolverDnSlaswp(
        handle: cusolverDnHandle_t, n: c_int, A: *mut f32, lda: c_int, k1: c_int, k2: c_int,
        devIpiv: *const c_int, incx: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlauum>
    fn cusolverDnSlauum(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        work: *mut f32, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSlauum_bufferSize>
    fn cusolverDnSlauum_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgqr>
    fn cusolverDnSorgqr(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *mut f32, lda: c_int,
        tau: *const f32, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSorgqr_bufferSize>
    fn cusolverDnSorgqr_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *const f32, lda: c_int,
        tau: *const f32, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormqr>
    fn cusolverDnSormqr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const f32, lda: c_int, tau: *const f32, C: *mut f32, ldc: c_int,
        work: *mut f32, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSormqr_bufferSize>
    fn cusolverDnSormqr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const f32, lda: c_int, tau: *const f32, C: *const f32, ldc: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrf>
    fn cusolverDnSpotrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        Workspace: *mut f32, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrfBatched>
    fn cusolverDnSpotrfBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, Aarray: *mut *mut f32,
        lda: c_int, infoArray: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrf_bufferSize>
    fn cusolverDnSpotrf_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotri>
    fn cusolverDnSpotri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        work: *mut f32, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotri_bufferSize>
    fn cusolverDnSpotri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrs>
    fn cusolverDnSpotrs(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int, A: *const f32,
        lda: c_int, B: *mut f32, ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSpotrsBatched>
    fn cusolverDnSpotrsBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int, A: *mut *mut f32,
        lda: c_int, B: *mut *mut f32, ldb: c_int, d_info: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrf>
    fn cusolverDnSsytrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        ipiv: *mut c_int, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytrf_bufferSize>
    fn cusolverDnSsytrf_bufferSize(
        handle: cusolverDnHandle_t, n: c_int, A: *mut f32, lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytri>
    fn cusolverDnSsytri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        ipiv: *const c_int, work: *mut f32, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnSsytri_bufferSize>
    fn cusolverDnSsytri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut f32, lda: c_int,
        ipiv: *const c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeqrf>
    fn cusolverDnXgeqrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, dataTypeTau: cudaDataType,
        tau: *mut c_void, computeType: cudaDataType, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgeqrf_bufferSize>
    fn cusolverDnXgeqrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, dataTypeTau: cudaDataType,
        tau: *const c_void, computeType: cudaDataType, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrf>
    fn cusolverDnXgetrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, ipiv: *mut i64,
        computeType: cudaDataType, bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize,
        bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrf_bufferSize>
    fn cusolverDnXgetrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, m: i64, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXgetrs>
    fn cusolverDnXgetrs(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, trans: cublasOperation_t, n: i64,
        nrhs: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64, ipiv: *const i64,
        dataTypeB: cudaDataType, B: *mut c_void, ldb: i64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXlarft>
    fn cusolverDnXlarft(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, direct: cusolverDirectMode_t,
        storev: cusolverStorevMode_t, n: i64, k: i64, dataTypeV: cudaDataType, V: *const c_void,
        ldv: i64, dataTypeTau: cudaDataType, tau: *const c_void, dataTypeT: cudaDataType,
        T: *mut c_void, ldt: i64, computeType: cudaDataType, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXlarft_bufferSize>
    fn cusolverDnXlarft_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, direct: cusolverDirectMode_t,
        storev: cusolverStorevMode_t, n: i64, k: i64, dataTypeV: cudaDataType, V: *const c_void,
        ldv: i64, dataTypeTau: cudaDataType, tau: *const c_void, dataTypeT: cudaDataType,
        T: *mut c_void, ldt: i64, computeType: cudaDataType, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrf>
    fn cusolverDnXpotrf(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, computeType: cudaDataType,
        bufferOnDevice: *mut c_void, workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void,
        workspaceInBytesOnHost: usize, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrf_bufferSize>
    fn cusolverDnXpotrf_bufferSize(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, computeType: cudaDataType,
        workspaceInBytesOnDevice: *mut usize, workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXpotrs>
    fn cusolverDnXpotrs(
        handle: cusolverDnHandle_t, params: cusolverDnParams_t, uplo: cublasFillMode_t, n: i64,
        nrhs: i64, dataTypeA: cudaDataType, A: *const c_void, lda: i64, dataTypeB: cudaDataType,
        B: *mut c_void, ldb: i64, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsytrs>
    fn cusolverDnXsytrs(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: i64, nrhs: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, ipiv: *const i64,
        dataTypeB: cudaDataType, B: *mut c_void, ldb: i64, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXsytrs_bufferSize>
    fn cusolverDnXsytrs_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: i64, nrhs: i64,
        dataTypeA: cudaDataType, A: *const c_void, lda: i64, ipiv: *const i64,
        dataTypeB: cudaDataType, B: *mut c_void, ldb: i64, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXtrtri>
    fn cusolverDnXtrtri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, diag: cublasDiagType_t, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, bufferOnDevice: *mut c_void,
        workspaceInBytesOnDevice: usize, bufferOnHost: *mut c_void, workspaceInBytesOnHost: usize,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnXtrtri_bufferSize>
    fn cusolverDnXtrtri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, diag: cublasDiagType_t, n: i64,
        dataTypeA: cudaDataType, A: *mut c_void, lda: i64, workspaceInBytesOnDevice: *mut usize,
        workspaceInBytesOnHost: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgels>
    fn cusolverDnZCgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: usize, iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgels_bufferSize>
    fn cusolverDnZCgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgesv>
    fn cusolverDnZCgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZCgesv_bufferSize>
    fn cusolverDnZCgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgels>
    fn cusolverDnZEgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: usize, iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgels_bufferSize>
    fn cusolverDnZEgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgesv>
    fn cusolverDnZEgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZEgesv_bufferSize>
    fn cusolverDnZEgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgels>
    fn cusolverDnZKgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: usize, iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgels_bufferSize>
    fn cusolverDnZKgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgesv>
    fn cusolverDnZKgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZKgesv_bufferSize>
    fn cusolverDnZKgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgels>
    fn cusolverDnZYgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: usize, iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgels_bufferSize>
    fn cusolverDnZYgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgesv>
    fn cusolverDnZYgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZYgesv_bufferSize>
    fn cusolverDnZYgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgels>
    fn cusolverDnZZgels(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: usize, iter: *mut cusolver_int_t,
        d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgels_bufferSize>
    fn cusolverDnZZgels_bufferSize(
        handle: cusolverDnHandle_t, m: cusolver_int_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dB: *mut cuDoubleComplex,
        lddb: cusolver_int_t, dX: *mut cuDoubleComplex, lddx: cusolver_int_t,
        dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgesv>
    fn cusolverDnZZgesv(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: usize,
        iter: *mut cusolver_int_t, d_info: *mut cusolver_int_t,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZZgesv_bufferSize>
    fn cusolverDnZZgesv_bufferSize(
        handle: cusolverDnHandle_t, n: cusolver_int_t, nrhs: cusolver_int_t,
        dA: *mut cuDoubleComplex, ldda: cusolver_int_t, dipiv: *mut cusolver_int_t,
        dB: *mut cuDoubleComplex, lddb: cusolver_int_t, dX: *mut cuDoubleComplex,
        lddx: cusolver_int_t, dWorkspace: *mut c_void, lwork_bytes: *mut usize,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgeqrf>
    fn cusolverDnZgeqrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        TAU: *mut cuDoubleComplex, Workspace: *mut cuDoubleComplex, Lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgeqrf_bufferSize>
    fn cusolverDnZgeqrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrf>
    fn cusolverDnZgetrf(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        Workspace: *mut cuDoubleComplex, devIpiv: *mut c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrf_bufferSize>
    fn cusolverDnZgetrf_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZgetrs>
    fn cusolverDnZgetrs(
        handle: cusolverDnHandle_t, trans: cublasOperation_t, n: c_int, nrhs: c_int,
        A: *const cuDoubleComplex, lda: c_int, devIpiv: *const c_int, B: *mut cuDoubleComplex,
        ldb: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlaswp>
    fn cusolverDnZlaswp(
        handle: cusolverDnHandle_t, n: c_int, A: *mut cuDoubleComplex, lda: c_int, k1: c_int,
        k2: c_int, devIpiv: *const c_int, incx: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlauum>
    fn cusolverDnZlauum(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, work: *mut cuDoubleComplex, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZlauum_bufferSize>
    fn cusolverDnZlauum_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrf>
    fn cusolverDnZpotrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, Workspace: *mut cuDoubleComplex, Lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrfBatched>
    fn cusolverDnZpotrfBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int,
        Aarray: *mut *mut cuDoubleComplex, lda: c_int, infoArray: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrf_bufferSize>
    fn cusolverDnZpotrf_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, Lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotri>
    fn cusolverDnZpotri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, work: *mut cuDoubleComplex, lwork: c_int, devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotri_bufferSize>
    fn cusolverDnZpotri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrs>
    fn cusolverDnZpotrs(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int,
        A: *const cuDoubleComplex, lda: c_int, B: *mut cuDoubleComplex, ldb: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZpotrsBatched>
    fn cusolverDnZpotrsBatched(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, nrhs: c_int,
        A: *mut *mut cuDoubleComplex, lda: c_int, B: *mut *mut cuDoubleComplex, ldb: c_int,
        d_info: *mut c_int, batchSize: c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytrf>
    fn cusolverDnZsytrf(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, ipiv: *mut c_int, work: *mut cuDoubleComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytrf_bufferSize>
    fn cusolverDnZsytrf_bufferSize(
        handle: cusolverDnHandle_t, n: c_int, A: *mut cuDoubleComplex, lda: c_int,
        lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytri>
    fn cusolverDnZsytri(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, ipiv: *const c_int, work: *mut cuDoubleComplex, lwork: c_int, info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZsytri_bufferSize>
    fn cusolverDnZsytri_bufferSize(
        handle: cusolverDnHandle_t, uplo: cublasFillMode_t, n: c_int, A: *mut cuDoubleComplex,
        lda: c_int, ipiv: *const c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungqr>
    fn cusolverDnZungqr(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *mut cuDoubleComplex,
        lda: c_int, tau: *const cuDoubleComplex, work: *mut cuDoubleComplex, lwork: c_int,
        info: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZungqr_bufferSize>
    fn cusolverDnZungqr_bufferSize(
        handle: cusolverDnHandle_t, m: c_int, n: c_int, k: c_int, A: *const cuDoubleComplex,
        lda: c_int, tau: *const cuDoubleComplex, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmqr>
    fn cusolverDnZunmqr(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const cuDoubleComplex, lda: c_int, tau: *const cuDoubleComplex,
        C: *mut cuDoubleComplex, ldc: c_int, work: *mut cuDoubleComplex, lwork: c_int,
        devInfo: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cusolver/index.html#:~:text=cusolverDnZunmqr_bufferSize>
    fn cusolverDnZunmqr_bufferSize(
        handle: cusolverDnHandle_t, side: cublasSideMode_t, trans: cublasOperation_t, m: c_int,
        n: c_int, k: c_int, A: *const cuDoubleComplex, lda: c_int, tau: *const cuDoubleComplex,
        C: *const cuDoubleComplex, ldc: c_int, lwork: *mut c_int,
    ) -> cusolverStatus_t, else NOT_SUPPORTED;
}
