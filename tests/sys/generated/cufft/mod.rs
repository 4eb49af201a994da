// Written by `cargo gen`. Do not edit.

use kernarg_cuda_libs_sys::cufft::*;

abi! {
    folders [
        "libcufft-dev-12.2.0.37/targets/x86_64-linux/include",
        "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-crt-dev_linux-64-13.2.78/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_FP16_H__", "#define __CUDA_BF16_H__", "#define __CUDA_FP8_H__",
        "typedef struct __half { unsigned short bits; } __half;",
        "typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;",
        "#include <cufft.h>", "#include <cufftXt.h>", "#include <cudalibxt.h>",
    ]
    records {
        cudaXtDesc "" [version, nGPUs, GPUs, data, size, cudaXtState]
        cudaLibXtDesc "" [version, descriptor, library, subFormat, libDescriptor]
        cufftXt1dFactors "" [
            size, stringCount, stringLength, substringLength, factor1, factor2, stringMask,
            substringMask, factor1Mask, factor2Mask, stringShift, substringShift, factor1Shift,
            factor2Shift,
        ]
    }
    enums {
        cufftResult "" [
            CUFFT_SUCCESS, CUFFT_INVALID_PLAN, CUFFT_ALLOC_FAILED, CUFFT_INVALID_TYPE,
            CUFFT_INVALID_VALUE, CUFFT_INTERNAL_ERROR, CUFFT_EXEC_FAILED, CUFFT_SETUP_FAILED,
            CUFFT_INVALID_SIZE, CUFFT_UNALIGNED_DATA, CUFFT_INVALID_DEVICE, CUFFT_NO_WORKSPACE,
            CUFFT_NOT_IMPLEMENTED, CUFFT_NOT_SUPPORTED, CUFFT_MISSING_DEPENDENCY,
            CUFFT_NVRTC_FAILURE, CUFFT_NVJITLINK_FAILURE, CUFFT_NVSHMEM_FAILURE,
        ]
        cufftType "" [CUFFT_R2C, CUFFT_C2R, CUFFT_C2C, CUFFT_D2Z, CUFFT_Z2D, CUFFT_Z2Z]
        cufftCompatibility "" [CUFFT_COMPATIBILITY_FFTW_PADDING]
        cufftProperty "" [
            NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS,
        ]
        libFormat "" [LIB_FORMAT_CUFFT, LIB_FORMAT_UNDEFINED]
        cufftXtSubFormat "" [
            CUFFT_XT_FORMAT_INPUT, CUFFT_XT_FORMAT_OUTPUT, CUFFT_XT_FORMAT_INPLACE,
            CUFFT_XT_FORMAT_INPLACE_SHUFFLED, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED,
            CUFFT_XT_FORMAT_DISTRIBUTED_INPUT, CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT,
            CUFFT_FORMAT_UNDEFINED,
        ]
        cufftXtCopyType "" [
            CUFFT_COPY_HOST_TO_DEVICE, CUFFT_COPY_DEVICE_TO_HOST, CUFFT_COPY_DEVICE_TO_DEVICE,
            CUFFT_COPY_UNDEFINED,
        ]
        cufftXtQueryType "" [CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED]
        cufftXtWorkAreaPolicy "" [
            CUFFT_WORKAREA_MINIMAL, CUFFT_WORKAREA_USER, CUFFT_WORKAREA_PERFORMANCE,
        ]
        cufftXtCallbackType "" [
            CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_LD_REAL,
            CUFFT_CB_LD_REAL_DOUBLE, CUFFT_CB_ST_COMPLEX, CUFFT_CB_ST_COMPLEX_DOUBLE,
            CUFFT_CB_ST_REAL, CUFFT_CB_ST_REAL_DOUBLE, CUFFT_CB_UNDEFINED,
        ]
    }
    aliases [
        cufftReal, cufftDoubleReal, cufftComplex, cufftDoubleComplex, cufftHandle,
        cufftCallbackLoadC, cufftCallbackLoadZ, cufftCallbackLoadR, cufftCallbackLoadD,
        cufftCallbackStoreC, cufftCallbackStoreZ, cufftCallbackStoreR, cufftCallbackStoreD,
        cufftJITCallbackLoadC, cufftJITCallbackLoadZ, cufftJITCallbackLoadR, cufftJITCallbackLoadD,
        cufftJITCallbackStoreC, cufftJITCallbackStoreZ, cufftJITCallbackStoreR,
        cufftJITCallbackStoreD,
    ]
    constants [
        CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH, CUFFT_VER_BUILD, CUFFT_VERSION,
        MAX_CUFFT_ERROR, CUFFT_FORWARD, CUFFT_INVERSE, CUFFT_COMPATIBILITY_DEFAULT, MAX_SHIM_RANK,
        CUFFT_PLAN_NULL, CUDA_XT_DESCRIPTOR_VERSION, MAX_CUDA_DESCRIPTOR_GPUS,
    ]
    texts []
}
