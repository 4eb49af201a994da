// Written by `cargo gen`. Do not edit.

use kernarg_cuda_libs_sys::types::*;

abi! {
    folders [
        "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-crt-dev_linux-64-13.2.78/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_FP16_H__", "#define __CUDA_BF16_H__", "#define __CUDA_FP8_H__",
        "typedef struct __half { unsigned short bits; } __half;",
        "typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;",
        "#include <library_types.h>", "#include <cuComplex.h>", "#include <driver_types.h>",
    ]
    records {
        float2 "" [x, y]
        double2 "" [x, y]
    }
    enums {
        cudaDataType_t "" [
            CUDA_R_16F, CUDA_C_16F, CUDA_R_16BF, CUDA_C_16BF, CUDA_R_32F, CUDA_C_32F, CUDA_R_64F,
            CUDA_C_64F, CUDA_R_4I, CUDA_C_4I, CUDA_R_4U, CUDA_C_4U, CUDA_R_8I, CUDA_C_8I, CUDA_R_8U,
            CUDA_C_8U, CUDA_R_16I, CUDA_C_16I, CUDA_R_16U, CUDA_C_16U, CUDA_R_32I, CUDA_C_32I,
            CUDA_R_32U, CUDA_C_32U, CUDA_R_64I, CUDA_C_64I, CUDA_R_64U, CUDA_C_64U, CUDA_R_8F_E4M3,
            CUDA_R_8F_UE4M3, CUDA_R_8F_E5M2, CUDA_R_8F_UE8M0, CUDA_R_6F_E2M3, CUDA_R_6F_E3M2,
            CUDA_R_4F_E2M1,
        ]
        cudaEmulationStrategy_t "" [
            CUDA_EMULATION_STRATEGY_DEFAULT, CUDA_EMULATION_STRATEGY_PERFORMANT,
            CUDA_EMULATION_STRATEGY_EAGER,
        ]
        cudaEmulationMantissaControl_t "" [
            CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
        ]
        cudaEmulationSpecialValuesSupport_t "" [
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT,
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
            CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
        ]
        libraryPropertyType_t "" [MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL]
    }
    aliases [
        cudaDataType, cudaEmulationStrategy, cudaEmulationMantissaControl,
        cudaEmulationSpecialValuesSupport, libraryPropertyType, cuFloatComplex, cuDoubleComplex,
        cuComplex, cudaStream_t, cudaGraph_t,
    ]
    constants []
    texts []
}
