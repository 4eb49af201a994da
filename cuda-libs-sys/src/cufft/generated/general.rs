// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftReal>
pub type cufftReal = f32;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftDoubleReal>
pub type cufftDoubleReal = f64;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftComplex>
pub type cufftComplex = cuComplex;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftDoubleComplex>
pub type cufftDoubleComplex = cuDoubleComplex;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftHandle>
pub type cufftHandle = c_int;

/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_VER_MAJOR>
pub const CUFFT_VER_MAJOR: c_int = 12;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_VER_MINOR>
pub const CUFFT_VER_MINOR: c_int = 2;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_VER_PATCH>
pub const CUFFT_VER_PATCH: c_int = 0;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_VER_BUILD>
pub const CUFFT_VER_BUILD: c_int = 37;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_VERSION>
pub const CUFFT_VERSION: c_int = 0x2fa8;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=MAX_CUFFT_ERROR>
pub const MAX_CUFFT_ERROR: c_int = 21;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_FORWARD>
pub const CUFFT_FORWARD: c_int = -1;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_INVERSE>
pub const CUFFT_INVERSE: c_int = 1;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_COMPATIBILITY_DEFAULT>
pub const CUFFT_COMPATIBILITY_DEFAULT: cufftCompatibility = cufftCompatibility(1);
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=MAX_SHIM_RANK>
pub const MAX_SHIM_RANK: c_int = 3;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUFFT_PLAN_NULL>
pub const CUFFT_PLAN_NULL: c_int = -1;
/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=MAX_CUDA_DESCRIPTOR_GPUS>
pub const MAX_CUDA_DESCRIPTOR_GPUS: c_int = 64;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftResult>
    pub struct cufftResult(u32) {
        CUFFT_SUCCESS = 0,
        CUFFT_INVALID_PLAN = 1,
        CUFFT_ALLOC_FAILED = 2,
        CUFFT_INVALID_TYPE = 3,
        CUFFT_INVALID_VALUE = 4,
        CUFFT_INTERNAL_ERROR = 5,
        CUFFT_EXEC_FAILED = 6,
        CUFFT_SETUP_FAILED = 7,
        CUFFT_INVALID_SIZE = 8,
        CUFFT_UNALIGNED_DATA = 9,
        CUFFT_INVALID_DEVICE = 11,
        CUFFT_NO_WORKSPACE = 13,
        CUFFT_NOT_IMPLEMENTED = 14,
        CUFFT_NOT_SUPPORTED = 16,
        CUFFT_MISSING_DEPENDENCY = 17,
        CUFFT_NVRTC_FAILURE = 18,
        CUFFT_NVJITLINK_FAILURE = 19,
        CUFFT_NVSHMEM_FAILURE = 20,
        /// Only earlier releases have it.
        CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
        /// Only earlier releases have it.
        CUFFT_PARSE_ERROR = 12,
        /// Only earlier releases have it.
        CUFFT_LICENSE_ERROR = 15,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftType>
    pub struct cufftType(u32) {
        CUFFT_R2C = 42,
        CUFFT_C2R = 44,
        CUFFT_C2C = 41,
        CUFFT_D2Z = 106,
        CUFFT_Z2D = 108,
        CUFFT_Z2Z = 105,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCompatibility>
    pub struct cufftCompatibility(u32) {
        CUFFT_COMPATIBILITY_FFTW_PADDING = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftProperty>
    pub struct cufftProperty(u32) {
        NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
        NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=libFormat>
    pub struct libFormat(u32) {
        LIB_FORMAT_CUFFT = 0,
        LIB_FORMAT_UNDEFINED = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftCreate>
    fn cufftCreate(handle: *mut cufftHandle) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftDestroy>
    fn cufftDestroy(plan: cufftHandle) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftEstimate1d>
    fn cufftEstimate1d(
        nx: c_int, type_: cufftType, batch: c_int, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftEstimate2d>
    fn cufftEstimate2d(
        nx: c_int, ny: c_int, type_: cufftType, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftEstimate3d>
    fn cufftEstimate3d(
        nx: c_int, ny: c_int, nz: c_int, type_: cufftType, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftEstimateMany>
    fn cufftEstimateMany(
        rank: c_int, n: *mut c_int, inembed: *mut c_int, istride: c_int, idist: c_int,
        onembed: *mut c_int, ostride: c_int, odist: c_int, type_: cufftType, batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecC2C>
    fn cufftExecC2C(
        plan: cufftHandle, idata: *mut cufftComplex, odata: *mut cufftComplex, direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecC2R>
    fn cufftExecC2R(
        plan: cufftHandle, idata: *mut cufftComplex, odata: *mut cufftReal,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecD2Z>
    fn cufftExecD2Z(
        plan: cufftHandle, idata: *mut cufftDoubleReal, odata: *mut cufftDoubleComplex,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecR2C>
    fn cufftExecR2C(
        plan: cufftHandle, idata: *mut cufftReal, odata: *mut cufftComplex,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecZ2D>
    fn cufftExecZ2D(
        plan: cufftHandle, idata: *mut cufftDoubleComplex, odata: *mut cufftDoubleReal,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftExecZ2Z>
    fn cufftExecZ2Z(
        plan: cufftHandle, idata: *mut cufftDoubleComplex, odata: *mut cufftDoubleComplex,
        direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetPlanPropertyInt64>
    fn cufftGetPlanPropertyInt64(
        plan: cufftHandle, property: cufftProperty, returnPtrValue: *mut c_longlong,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetProperty>
    fn cufftGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSize>
    fn cufftGetSize(handle: cufftHandle, workSize: *mut usize) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSize1d>
    fn cufftGetSize1d(
        handle: cufftHandle, nx: c_int, type_: cufftType, batch: c_int, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSize2d>
    fn cufftGetSize2d(
        handle: cufftHandle, nx: c_int, ny: c_int, type_: cufftType, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSize3d>
    fn cufftGetSize3d(
        handle: cufftHandle, nx: c_int, ny: c_int, nz: c_int, type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSizeMany>
    fn cufftGetSizeMany(
        handle: cufftHandle, rank: c_int, n: *mut c_int, inembed: *mut c_int, istride: c_int,
        idist: c_int, onembed: *mut c_int, ostride: c_int, odist: c_int, type_: cufftType,
        batch: c_int, workArea: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetSizeMany64>
    fn cufftGetSizeMany64(
        plan: cufftHandle, rank: c_int, n: *mut c_longlong, inembed: *mut c_longlong,
        istride: c_longlong, idist: c_longlong, onembed: *mut c_longlong, ostride: c_longlong,
        odist: c_longlong, type_: cufftType, batch: c_longlong, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftGetVersion>
    fn cufftGetVersion(version: *mut c_int) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftMakePlan1d>
    fn cufftMakePlan1d(
        plan: cufftHandle, nx: c_int, type_: cufftType, batch: c_int, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftMakePlan2d>
    fn cufftMakePlan2d(
        plan: cufftHandle, nx: c_int, ny: c_int, type_: cufftType, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftMakePlan3d>
    fn cufftMakePlan3d(
        plan: cufftHandle, nx: c_int, ny: c_int, nz: c_int, type_: cufftType, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftMakePlanMany>
    fn cufftMakePlanMany(
        plan: cufftHandle, rank: c_int, n: *mut c_int, inembed: *mut c_int, istride: c_int,
        idist: c_int, onembed: *mut c_int, ostride: c_int, odist: c_int, type_: cufftType,
        batch: c_int, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftMakePlanMany64>
    fn cufftMakePlanMany64(
        plan: cufftHandle, rank: c_int, n: *mut c_longlong, inembed: *mut c_longlong,
        istride: c_longlong, idist: c_longlong, onembed: *mut c_longlong, ostride: c_longlong,
        odist: c_longlong, type_: cufftType, batch: c_longlong, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftPlan1d>
    fn cufftPlan1d(
        plan: *mut cufftHandle, nx: c_int, type_: cufftType, batch: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftPlan2d>
    fn cufftPlan2d(
        plan: *mut cufftHandle, nx: c_int, ny: c_int, type_: cufftType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftPlan3d>
    fn cufftPlan3d(
        plan: *mut cufftHandle, nx: c_int, ny: c_int, nz: c_int, type_: cufftType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftPlanMany>
    fn cufftPlanMany(
        plan: *mut cufftHandle, rank: c_int, n: *mut c_int, inembed: *mut c_int, istride: c_int,
        idist: c_int, onembed: *mut c_int, ostride: c_int, odist: c_int, type_: cufftType,
        batch: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftResetPlanProperty>
    fn cufftResetPlanProperty(
        plan: cufftHandle, property: cufftProperty,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftSetAutoAllocation>
    fn cufftSetAutoAllocation(
        plan: cufftHandle, autoAllocate: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftSetPlanPropertyInt64>
    fn cufftSetPlanPropertyInt64(
        plan: cufftHandle, property: cufftProperty, inputValueInt: c_longlong,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftSetStream>
    fn cufftSetStream(plan: cufftHandle, stream: cudaStream_t) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftSetWorkArea>
    fn cufftSetWorkArea(
        plan: cufftHandle, workArea: *mut c_void,
    ) -> cufftResult, else NOT_SUPPORTED;
}
