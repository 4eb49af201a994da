// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaDataType = cudaDataType_t;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaEmulationStrategy = cudaEmulationStrategy_t;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaEmulationMantissaControl = cudaEmulationMantissaControl_t;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaEmulationSpecialValuesSupport = cudaEmulationSpecialValuesSupport_t;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type libraryPropertyType = libraryPropertyType_t;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cuFloatComplex = float2;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cuDoubleComplex = double2;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cuComplex = cuFloatComplex;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaStream_t = kernarg_cuda_sys::CUstream;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
pub type cudaGraph_t = kernarg_cuda_sys::CUgraph;
/// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
#[repr(C)] #[derive(Debug)] pub struct FILE([u8; 0]);

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct __half {
        pub bits: c_ushort,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct __nv_bfloat16 {
        pub bits: c_ushort,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct cudaDataType_t(u32) {
        CUDA_R_16F = 2,
        CUDA_C_16F = 6,
        CUDA_R_16BF = 14,
        CUDA_C_16BF = 15,
        CUDA_R_32F = 0,
        CUDA_C_32F = 4,
        CUDA_R_64F = 1,
        CUDA_C_64F = 5,
        CUDA_R_4I = 16,
        CUDA_C_4I = 17,
        CUDA_R_4U = 18,
        CUDA_C_4U = 19,
        CUDA_R_8I = 3,
        CUDA_C_8I = 7,
        CUDA_R_8U = 8,
        CUDA_C_8U = 9,
        CUDA_R_16I = 20,
        CUDA_C_16I = 21,
        CUDA_R_16U = 22,
        CUDA_C_16U = 23,
        CUDA_R_32I = 10,
        CUDA_C_32I = 11,
        CUDA_R_32U = 12,
        CUDA_C_32U = 13,
        CUDA_R_64I = 24,
        CUDA_C_64I = 25,
        CUDA_R_64U = 26,
        CUDA_C_64U = 27,
        CUDA_R_8F_E4M3 = 28,
        CUDA_R_8F_UE4M3 = 28,
        CUDA_R_8F_E5M2 = 29,
        CUDA_R_8F_UE8M0 = 30,
        CUDA_R_6F_E2M3 = 31,
        CUDA_R_6F_E3M2 = 32,
        CUDA_R_4F_E2M1 = 33,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct cudaEmulationStrategy_t(u32) {
        CUDA_EMULATION_STRATEGY_DEFAULT = 0,
        CUDA_EMULATION_STRATEGY_PERFORMANT = 1,
        CUDA_EMULATION_STRATEGY_EAGER = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct cudaEmulationMantissaControl_t(u32) {
        CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0,
        CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct cudaEmulationSpecialValuesSupport_t(u32) {
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 0xffff,
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0,
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1,
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    pub struct libraryPropertyType_t(u32) {
        MAJOR_VERSION = 0,
        MINOR_VERSION = 1,
        PATCH_LEVEL = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    #[repr(align(8))]
    pub struct float2 {
        pub x: f32,
        pub y: f32,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html>
    #[repr(align(16))]
    pub struct double2 {
        pub x: f64,
        pub y: f64,
    }
}
