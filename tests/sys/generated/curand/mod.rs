// Written by `cargo gen`. Do not edit.

use kernarg_cuda_libs_sys::curand::*;

abi! {
    folders [
        "libcurand-dev-10.4.2.51/targets/x86_64-linux/include",
        "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-crt-dev_linux-64-13.2.78/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_FP16_H__", "#define __CUDA_BF16_H__", "#define __CUDA_FP8_H__",
        "typedef struct __half { unsigned short bits; } __half;",
        "typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;",
        "#include <curand.h>",
    ]
    records {
    }
    enums {
        curandStatus_t "" [
            CURAND_STATUS_SUCCESS, CURAND_STATUS_VERSION_MISMATCH, CURAND_STATUS_NOT_INITIALIZED,
            CURAND_STATUS_ALLOCATION_FAILED, CURAND_STATUS_TYPE_ERROR, CURAND_STATUS_OUT_OF_RANGE,
            CURAND_STATUS_LENGTH_NOT_MULTIPLE, CURAND_STATUS_DOUBLE_PRECISION_REQUIRED,
            CURAND_STATUS_LAUNCH_FAILURE, CURAND_STATUS_PREEXISTING_FAILURE,
            CURAND_STATUS_INITIALIZATION_FAILED, CURAND_STATUS_ARCH_MISMATCH,
            CURAND_STATUS_INTERNAL_ERROR,
        ]
        curandRngType_t "" [
            CURAND_RNG_TEST, CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_XORWOW,
            CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_MT19937,
            CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_DEFAULT, CURAND_RNG_QUASI_SOBOL32,
            CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, CURAND_RNG_QUASI_SOBOL64,
            CURAND_RNG_QUASI_SCRAMBLED_SOBOL64,
        ]
        curandOrdering_t "" [
            CURAND_ORDERING_PSEUDO_BEST, CURAND_ORDERING_PSEUDO_DEFAULT,
            CURAND_ORDERING_PSEUDO_SEEDED, CURAND_ORDERING_PSEUDO_LEGACY,
            CURAND_ORDERING_PSEUDO_DYNAMIC, CURAND_ORDERING_QUASI_DEFAULT,
        ]
        curandDirectionVectorSet_t "" [
            CURAND_DIRECTION_VECTORS_32_JOEKUO6, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6,
            CURAND_DIRECTION_VECTORS_64_JOEKUO6, CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6,
        ]
        curandMethod_t "" [
            CURAND_CHOOSE_BEST, CURAND_ITR, CURAND_KNUTH, CURAND_HITR, CURAND_M1, CURAND_M2,
            CURAND_BINARY_SEARCH, CURAND_DISCRETE_GAUSS, CURAND_REJECTION, CURAND_DEVICE_API,
            CURAND_FAST_REJECTION, CURAND_3RD, CURAND_DEFINITION, CURAND_POISSON,
        ]
    }
    aliases [
        curandDirectionVectors32_t, curandDirectionVectors64_t, curandGenerator_t,
        curandDistribution_st, curandDistribution_t, curandDistributionShift_t,
        curandDistributionM2Shift_t, curandHistogramM2_t, curandHistogramM2K_st,
        curandHistogramM2K_t, curandHistogramM2V_st, curandHistogramM2V_t,
        curandDiscreteDistribution_t,
    ]
    constants [
        CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH, CURAND_VER_BUILD, CURAND_VERSION,
    ]
    texts []
}
