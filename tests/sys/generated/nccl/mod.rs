// Written by `cargo gen`. Do not edit.

use kernarg_cuda_libs_sys::nccl::*;

abi! {
    folders [
        "nccl-2.29.3.1/include", "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-crt-dev_linux-64-13.2.78/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_FP16_H__", "#define __CUDA_BF16_H__", "#define __CUDA_FP8_H__",
        "typedef struct __half { unsigned short bits; } __half;",
        "typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;", "#include <nccl.h>",
    ]
    records {
        ncclUniqueId "" [internal]
        ncclConfig_t "" [
            size, magic, version, blocking, cgaClusterSize, minCTAs, maxCTAs, netName, splitShare,
            trafficClass, commName, collnetEnable, CTAPolicy, shrinkShare, nvlsCTAs,
            nChannelsPerNetPeer, nvlinkCentricSched, graphUsageMode, numRmaCtx,
        ]
        ncclSimInfo_t "" [size, magic, version, estimatedTime]
        ncclWaitSignalDesc_t "" [opCnt, peer, sigIdx, ctx]
    }
    enums {
        ncclResult_t "" [
            ncclSuccess, ncclUnhandledCudaError, ncclSystemError, ncclInternalError,
            ncclInvalidArgument, ncclInvalidUsage, ncclRemoteError, ncclInProgress, ncclNumResults,
        ]
        ncclRedOp_dummy_t "" [ncclNumOps_dummy]
        ncclRedOp_t "" [ncclSum, ncclProd, ncclMax, ncclMin, ncclAvg, ncclNumOps, ncclMaxRedOp]
        ncclDataType_t "" [
            ncclInt8, ncclChar, ncclUint8, ncclInt32, ncclInt, ncclUint32, ncclInt64, ncclUint64,
            ncclFloat16, ncclHalf, ncclFloat32, ncclFloat, ncclFloat64, ncclDouble, ncclBfloat16,
            ncclFloat8e4m3, ncclFloat8e5m2, ncclNumTypes,
        ]
        ncclScalarResidence_t "" [ncclScalarDevice, ncclScalarHostImmediate]
    }
    aliases [ncclComm_t, ncclWindow_t]
    constants [
        NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH, NCCL_VERSION_CODE, NCCL_COMM_NULL, NCCL_UNIQUE_ID_BYTES,
        NCCL_CONFIG_UNDEF_INT, NCCL_SPLIT_NOCOLOR, NCCL_API_MAGIC, NCCL_WIN_DEFAULT,
        NCCL_WIN_COLL_SYMMETRIC, NCCL_WIN_REQUIRED_ALIGNMENT, NCCL_CTA_POLICY_DEFAULT,
        NCCL_CTA_POLICY_EFFICIENCY, NCCL_CTA_POLICY_ZERO, NCCL_SHRINK_DEFAULT, NCCL_SHRINK_ABORT,
        NCCL_REVOKE_DEFAULT,
    ]
    texts [NCCL_SUFFIX]
}
