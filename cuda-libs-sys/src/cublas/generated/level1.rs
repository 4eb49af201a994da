// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAsumEx>
    fn cublasAsumEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        result: *mut c_void, resultType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAsumEx>
    fn cublasAsumEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        result: *mut c_void, resultType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAxpyEx>
    fn cublasAxpyEx(
        handle: cublasHandle_t, n: c_int, alpha: *const c_void, alphaType: cudaDataType,
        x: *const c_void, xType: cudaDataType, incx: c_int, y: *mut c_void, yType: cudaDataType,
        incy: c_int, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasAxpyEx>
    fn cublasAxpyEx_64(
        handle: cublasHandle_t, n: i64, alpha: *const c_void, alphaType: cudaDataType,
        x: *const c_void, xType: cudaDataType, incx: i64, y: *mut c_void, yType: cudaDataType,
        incy: i64, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy>
    fn cublasCaxpy_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const cuComplex, x: *const cuComplex, incx: c_int,
        y: *mut cuComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCaxpy>
    fn cublasCaxpy_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const cuComplex, x: *const cuComplex, incx: i64,
        y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy>
    fn cublasCcopy_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCcopy>
    fn cublasCcopy_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, y: *mut cuComplex,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc>
    fn cublasCdotc_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, y: *const cuComplex,
        incy: c_int, result: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotc>
    fn cublasCdotc_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, y: *const cuComplex,
        incy: i64, result: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu>
    fn cublasCdotu_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, y: *const cuComplex,
        incy: c_int, result: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCdotu>
    fn cublasCdotu_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, y: *const cuComplex,
        incy: i64, result: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCopyEx>
    fn cublasCopyEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        y: *mut c_void, yType: cudaDataType, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCopyEx>
    fn cublasCopyEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        y: *mut c_void, yType: cudaDataType, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot>
    fn cublasCrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuComplex, incx: c_int, y: *mut cuComplex,
        incy: c_int, c: *const f32, s: *const cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrot>
    fn cublasCrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuComplex, incx: i64, y: *mut cuComplex, incy: i64,
        c: *const f32, s: *const cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCrotg>
    fn cublasCrotg_v2(
        handle: cublasHandle_t, a: *mut cuComplex, b: *mut cuComplex, c: *mut f32,
        s: *mut cuComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal>
    fn cublasCscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const cuComplex, x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCscal>
    fn cublasCscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const cuComplex, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot>
    fn cublasCsrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuComplex, incx: c_int, y: *mut cuComplex,
        incy: c_int, c: *const f32, s: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsrot>
    fn cublasCsrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuComplex, incx: i64, y: *mut cuComplex, incy: i64,
        c: *const f32, s: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal>
    fn cublasCsscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f32, x: *mut cuComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCsscal>
    fn cublasCsscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f32, x: *mut cuComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap>
    fn cublasCswap_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuComplex, incx: c_int, y: *mut cuComplex,
        incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasCswap>
    fn cublasCswap_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuComplex, incx: i64, y: *mut cuComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy>
    fn cublasDaxpy_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int,
        y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDaxpy>
    fn cublasDaxpy_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *mut f64,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy>
    fn cublasDcopy_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDcopy>
    fn cublasDcopy_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot>
    fn cublasDdot_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, y: *const f64, incy: c_int,
        result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDdot>
    fn cublasDdot_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, y: *const f64, incy: i64,
        result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2>
    fn cublasDnrm2_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDnrm2>
    fn cublasDnrm2_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotEx>
    fn cublasDotEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        y: *const c_void, yType: cudaDataType, incy: c_int, result: *mut c_void,
        resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotEx>
    fn cublasDotEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        y: *const c_void, yType: cudaDataType, incy: i64, result: *mut c_void,
        resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotcEx>
    fn cublasDotcEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        y: *const c_void, yType: cudaDataType, incy: c_int, result: *mut c_void,
        resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDotcEx>
    fn cublasDotcEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        y: *const c_void, yType: cudaDataType, incy: i64, result: *mut c_void,
        resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot>
    fn cublasDrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f64, incx: c_int, y: *mut f64, incy: c_int,
        c: *const f64, s: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrot>
    fn cublasDrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64,
        c: *const f64, s: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotg>
    fn cublasDrotg_v2(
        handle: cublasHandle_t, a: *mut f64, b: *mut f64, c: *mut f64, s: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDrotmg>
    fn cublasDrotmg_v2(
        handle: cublasHandle_t, d1: *mut f64, d2: *mut f64, x1: *mut f64, y1: *const f64,
        param: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal>
    fn cublasDscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f64, x: *mut f64, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDscal>
    fn cublasDscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f64, x: *mut f64, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap>
    fn cublasDswap_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f64, incx: c_int, y: *mut f64, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDswap>
    fn cublasDswap_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2>
    fn cublasDznrm2_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasDznrm2>
    fn cublasDznrm2_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64, result: *mut f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIamaxEx>
    fn cublasIamaxEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIamaxEx>
    fn cublasIamaxEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIaminEx>
    fn cublasIaminEx(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIaminEx>
    fn cublasIaminEx_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax>
    fn cublasIcamax_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamax>
    fn cublasIcamax_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin>
    fn cublasIcamin_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIcamin>
    fn cublasIcamin_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax>
    fn cublasIdamax_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamax>
    fn cublasIdamax_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin>
    fn cublasIdamin_v2(
        handle: cublasHandle_t, n: c_int, x: *const f64, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIdamin>
    fn cublasIdamin_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f64, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax>
    fn cublasIsamax_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamax>
    fn cublasIsamax_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin>
    fn cublasIsamin_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIsamin>
    fn cublasIsamin_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax>
    fn cublasIzamax_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamax>
    fn cublasIzamax_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin>
    fn cublasIzamin_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int,
        result: *mut c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasIzamin>
    fn cublasIzamin_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64, result: *mut i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasNrm2Ex>
    fn cublasNrm2Ex(
        handle: cublasHandle_t, n: c_int, x: *const c_void, xType: cudaDataType, incx: c_int,
        result: *mut c_void, resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasNrm2Ex>
    fn cublasNrm2Ex_64(
        handle: cublasHandle_t, n: i64, x: *const c_void, xType: cudaDataType, incx: i64,
        result: *mut c_void, resultType: cudaDataType, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotEx>
    fn cublasRotEx(
        handle: cublasHandle_t, n: c_int, x: *mut c_void, xType: cudaDataType, incx: c_int,
        y: *mut c_void, yType: cudaDataType, incy: c_int, c: *const c_void, s: *const c_void,
        csType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotEx>
    fn cublasRotEx_64(
        handle: cublasHandle_t, n: i64, x: *mut c_void, xType: cudaDataType, incx: i64,
        y: *mut c_void, yType: cudaDataType, incy: i64, c: *const c_void, s: *const c_void,
        csType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotgEx>
    fn cublasRotgEx(
        handle: cublasHandle_t, a: *mut c_void, b: *mut c_void, abType: cudaDataType,
        c: *mut c_void, s: *mut c_void, csType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmEx>
    fn cublasRotmEx(
        handle: cublasHandle_t, n: c_int, x: *mut c_void, xType: cudaDataType, incx: c_int,
        y: *mut c_void, yType: cudaDataType, incy: c_int, param: *const c_void,
        paramType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmEx>
    fn cublasRotmEx_64(
        handle: cublasHandle_t, n: i64, x: *mut c_void, xType: cudaDataType, incx: i64,
        y: *mut c_void, yType: cudaDataType, incy: i64, param: *const c_void,
        paramType: cudaDataType, executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasRotmgEx>
    fn cublasRotmgEx(
        handle: cublasHandle_t, d1: *mut c_void, d1Type: cudaDataType, d2: *mut c_void,
        d2Type: cudaDataType, x1: *mut c_void, x1Type: cudaDataType, y1: *const c_void,
        y1Type: cudaDataType, param: *mut c_void, paramType: cudaDataType,
        executiontype: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy>
    fn cublasSaxpy_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int,
        y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSaxpy>
    fn cublasSaxpy_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *mut f32,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScalEx>
    fn cublasScalEx(
        handle: cublasHandle_t, n: c_int, alpha: *const c_void, alphaType: cudaDataType,
        x: *mut c_void, xType: cudaDataType, incx: c_int, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScalEx>
    fn cublasScalEx_64(
        handle: cublasHandle_t, n: i64, alpha: *const c_void, alphaType: cudaDataType,
        x: *mut c_void, xType: cudaDataType, incx: i64, executionType: cudaDataType,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2>
    fn cublasScnrm2_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuComplex, incx: c_int, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScnrm2>
    fn cublasScnrm2_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuComplex, incx: i64, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy>
    fn cublasScopy_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasScopy>
    fn cublasScopy_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot>
    fn cublasSdot_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, y: *const f32, incy: c_int,
        result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSdot>
    fn cublasSdot_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, y: *const f32, incy: i64,
        result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2>
    fn cublasSnrm2_v2(
        handle: cublasHandle_t, n: c_int, x: *const f32, incx: c_int, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSnrm2>
    fn cublasSnrm2_v2_64(
        handle: cublasHandle_t, n: i64, x: *const f32, incx: i64, result: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot>
    fn cublasSrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f32, incx: c_int, y: *mut f32, incy: c_int,
        c: *const f32, s: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrot>
    fn cublasSrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64,
        c: *const f32, s: *const f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotg>
    fn cublasSrotg_v2(
        handle: cublasHandle_t, a: *mut f32, b: *mut f32, c: *mut f32, s: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSrotmg>
    fn cublasSrotmg_v2(
        handle: cublasHandle_t, d1: *mut f32, d2: *mut f32, x1: *mut f32, y1: *const f32,
        param: *mut f32,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal>
    fn cublasSscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f32, x: *mut f32, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSscal>
    fn cublasSscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f32, x: *mut f32, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap>
    fn cublasSswap_v2(
        handle: cublasHandle_t, n: c_int, x: *mut f32, incx: c_int, y: *mut f32, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSswap>
    fn cublasSswap_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSwapEx>
    fn cublasSwapEx(
        handle: cublasHandle_t, n: c_int, x: *mut c_void, xType: cudaDataType, incx: c_int,
        y: *mut c_void, yType: cudaDataType, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasSwapEx>
    fn cublasSwapEx_64(
        handle: cublasHandle_t, n: i64, x: *mut c_void, xType: cudaDataType, incx: i64,
        y: *mut c_void, yType: cudaDataType, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy>
    fn cublasZaxpy_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const cuDoubleComplex, x: *const cuDoubleComplex,
        incx: c_int, y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZaxpy>
    fn cublasZaxpy_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const cuDoubleComplex, x: *const cuDoubleComplex,
        incx: i64, y: *mut cuDoubleComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy>
    fn cublasZcopy_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int,
        y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZcopy>
    fn cublasZcopy_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64,
        y: *mut cuDoubleComplex, incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc>
    fn cublasZdotc_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int,
        y: *const cuDoubleComplex, incy: c_int, result: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotc>
    fn cublasZdotc_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64,
        y: *const cuDoubleComplex, incy: i64, result: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu>
    fn cublasZdotu_v2(
        handle: cublasHandle_t, n: c_int, x: *const cuDoubleComplex, incx: c_int,
        y: *const cuDoubleComplex, incy: c_int, result: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdotu>
    fn cublasZdotu_v2_64(
        handle: cublasHandle_t, n: i64, x: *const cuDoubleComplex, incx: i64,
        y: *const cuDoubleComplex, incy: i64, result: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot>
    fn cublasZdrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuDoubleComplex, incx: c_int,
        y: *mut cuDoubleComplex, incy: c_int, c: *const f64, s: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdrot>
    fn cublasZdrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuDoubleComplex, incx: i64, y: *mut cuDoubleComplex,
        incy: i64, c: *const f64, s: *const f64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal>
    fn cublasZdscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const f64, x: *mut cuDoubleComplex, incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZdscal>
    fn cublasZdscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const f64, x: *mut cuDoubleComplex, incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot>
    fn cublasZrot_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuDoubleComplex, incx: c_int,
        y: *mut cuDoubleComplex, incy: c_int, c: *const f64, s: *const cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrot>
    fn cublasZrot_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuDoubleComplex, incx: i64, y: *mut cuDoubleComplex,
        incy: i64, c: *const f64, s: *const cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZrotg>
    fn cublasZrotg_v2(
        handle: cublasHandle_t, a: *mut cuDoubleComplex, b: *mut cuDoubleComplex, c: *mut f64,
        s: *mut cuDoubleComplex,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal>
    fn cublasZscal_v2(
        handle: cublasHandle_t, n: c_int, alpha: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZscal>
    fn cublasZscal_v2_64(
        handle: cublasHandle_t, n: i64, alpha: *const cuDoubleComplex, x: *mut cuDoubleComplex,
        incx: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap>
    fn cublasZswap_v2(
        handle: cublasHandle_t, n: c_int, x: *mut cuDoubleComplex, incx: c_int,
        y: *mut cuDoubleComplex, incy: c_int,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cublas/index.html#:~:text=cublasZswap>
    fn cublasZswap_v2_64(
        handle: cublasHandle_t, n: i64, x: *mut cuDoubleComplex, incx: i64, y: *mut cuDoubleComplex,
        incy: i64,
    ) -> cublasStatus_t, else NOT_SUPPORTED;
}
