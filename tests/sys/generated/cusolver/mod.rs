// Written by `cargo gen`. Do not edit.

use kernarg_cuda_libs_sys::cusolver::*;

abi! {
    folders [
        "libcusolver-dev-12.1.0.51/targets/x86_64-linux/include",
        "libcublas-dev-13.3.0.5/targets/x86_64-linux/include",
        "libcusparse-dev-12.7.9.17/targets/x86_64-linux/include",
        "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-crt-dev_linux-64-13.2.78/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_FP16_H__", "#define __CUDA_BF16_H__", "#define __CUDA_FP8_H__",
        "typedef struct __half { unsigned short bits; } __half;",
        "typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;",
        "#include <cusolverDn.h>", "#include <cusolverSp.h>",
        "#include <cusolverSp_LOWLEVEL_PREVIEW.h>", "#include <cusolverRf.h>",
        "#include <cusolver_common.h>",
    ]
    records {
    }
    enums {
        cusolverDnFunction_t "" [CUSOLVERDN_GETRF, CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED]
        cusolverStatus_t "" [
            CUSOLVER_STATUS_SUCCESS, CUSOLVER_STATUS_NOT_INITIALIZED, CUSOLVER_STATUS_ALLOC_FAILED,
            CUSOLVER_STATUS_INVALID_VALUE, CUSOLVER_STATUS_ARCH_MISMATCH,
            CUSOLVER_STATUS_MAPPING_ERROR, CUSOLVER_STATUS_EXECUTION_FAILED,
            CUSOLVER_STATUS_INTERNAL_ERROR, CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
            CUSOLVER_STATUS_NOT_SUPPORTED, CUSOLVER_STATUS_ZERO_PIVOT,
            CUSOLVER_STATUS_INVALID_LICENSE, CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED,
            CUSOLVER_STATUS_IRS_PARAMS_INVALID, CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC,
            CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE, CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER,
            CUSOLVER_STATUS_IRS_INTERNAL_ERROR, CUSOLVER_STATUS_IRS_NOT_SUPPORTED,
            CUSOLVER_STATUS_IRS_OUT_OF_RANGE,
            CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES,
            CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED, CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED,
            CUSOLVER_STATUS_IRS_MATRIX_SINGULAR, CUSOLVER_STATUS_INVALID_WORKSPACE,
        ]
        cusolverEigType_t "" [CUSOLVER_EIG_TYPE_1, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3]
        cusolverEigMode_t "" [CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR]
        cusolverEigRange_t "" [CUSOLVER_EIG_RANGE_ALL, CUSOLVER_EIG_RANGE_I, CUSOLVER_EIG_RANGE_V]
        cusolverNorm_t "" [
            CUSOLVER_INF_NORM, CUSOLVER_MAX_NORM, CUSOLVER_ONE_NORM, CUSOLVER_FRO_NORM,
        ]
        cusolverIRSRefinement_t "" [
            CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_IRS_REFINE_NONE, CUSOLVER_IRS_REFINE_CLASSICAL,
            CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, CUSOLVER_IRS_REFINE_GMRES,
            CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, CUSOLVER_PREC_DD,
            CUSOLVER_PREC_SS, CUSOLVER_PREC_SHT,
        ]
        cusolverPrecType_t "" [
            CUSOLVER_R_8I, CUSOLVER_R_8U, CUSOLVER_R_64F, CUSOLVER_R_32F, CUSOLVER_R_16F,
            CUSOLVER_R_16BF, CUSOLVER_R_TF32, CUSOLVER_R_AP, CUSOLVER_C_8I, CUSOLVER_C_8U,
            CUSOLVER_C_64F, CUSOLVER_C_32F, CUSOLVER_C_16F, CUSOLVER_C_16BF, CUSOLVER_C_TF32,
            CUSOLVER_C_AP,
        ]
        cusolverAlgMode_t "" [CUSOLVER_ALG_0, CUSOLVER_ALG_1, CUSOLVER_ALG_2]
        cusolverStorevMode_t "" [CUBLAS_STOREV_COLUMNWISE, CUBLAS_STOREV_ROWWISE]
        cusolverDirectMode_t "" [CUBLAS_DIRECT_FORWARD, CUBLAS_DIRECT_BACKWARD]
        cusolverDeterministicMode_t "" [
            CUSOLVER_DETERMINISTIC_RESULTS, CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS,
        ]
        cusolverMathMode_t "" [
            CUSOLVER_DEFAULT_MATH, CUSOLVER_FP32_EMULATED_BF16X9_MATH,
            CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, CUSOLVER_FP32_FP64_EMULATED_MATH,
        ]
        cusolverRfResetValuesFastMode_t "" [
            CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON,
        ]
        cusolverRfMatrixFormat_t "" [CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_MATRIX_FORMAT_CSC]
        cusolverRfUnitDiagonal_t "" [
            CUSOLVERRF_UNIT_DIAGONAL_STORED_L, CUSOLVERRF_UNIT_DIAGONAL_STORED_U,
            CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U,
        ]
        cusolverRfFactorization_t "" [
            CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_FACTORIZATION_ALG1,
            CUSOLVERRF_FACTORIZATION_ALG2,
        ]
        cusolverRfTriangularSolve_t "" [
            CUSOLVERRF_TRIANGULAR_SOLVE_ALG1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2,
            CUSOLVERRF_TRIANGULAR_SOLVE_ALG3,
        ]
        cusolverRfNumericBoostReport_t "" [
            CUSOLVERRF_NUMERIC_BOOST_NOT_USED, CUSOLVERRF_NUMERIC_BOOST_USED,
        ]
    }
    aliases [
        cusolverDnHandle_t, syevjInfo_t, gesvdjInfo_t, cusolverDnIRSParams_t, cusolverDnIRSInfos_t,
        cusolverDnParams_t, cusolver_int_t, cusolverDnLoggerCallback_t, cusolverSpHandle_t,
        csrqrInfo_t, csrluInfoHost_t, csrqrInfoHost_t, csrcholInfoHost_t, csrcholInfo_t,
        cusolverRfHandle_t,
    ]
    constants [
        CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH, CUSOLVER_VER_BUILD,
        CUSOLVER_VERSION,
    ]
    texts []
}
