// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUctx_st>
#[repr(C)] #[derive(Debug)] pub struct CUctx_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcontext>
pub type CUcontext = *mut CUctx_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinitySmCount>
pub type CUexecAffinitySmCount = CUexecAffinitySmCount_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinityParam>
pub type CUexecAffinityParam = CUexecAffinityParam_v1;

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUctx_flags>
    pub struct CUctx_flags(u32) {
        CU_CTX_SCHED_AUTO = 0x0,
        CU_CTX_SCHED_SPIN = 0x1,
        CU_CTX_SCHED_YIELD = 0x2,
        CU_CTX_SCHED_BLOCKING_SYNC = 0x4,
        CU_CTX_BLOCKING_SYNC = 0x4,
        CU_CTX_SCHED_MASK = 0x7,
        CU_CTX_MAP_HOST = 0x8,
        CU_CTX_LMEM_RESIZE_TO_MAX = 0x10,
        CU_CTX_COREDUMP_ENABLE = 0x20,
        CU_CTX_USER_COREDUMP_ENABLE = 0x40,
        CU_CTX_SYNC_MEMOPS = 0x80,
        CU_CTX_FLAGS_MASK = 0xff,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=cl_context_flags>
    pub struct cl_context_flags(u32) {
        NVCL_CTX_SCHED_AUTO = 0x0,
        NVCL_CTX_SCHED_SPIN = 0x1,
        NVCL_CTX_SCHED_YIELD = 0x2,
        NVCL_CTX_SCHED_BLOCKING_SYNC = 0x4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsharedconfig>
    pub struct CUsharedconfig(u32) {
        CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE = 0,
        CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE = 1,
        CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlimit>
    pub struct CUlimit(u32) {
        CU_LIMIT_STACK_SIZE = 0,
        CU_LIMIT_PRINTF_FIFO_SIZE = 1,
        CU_LIMIT_MALLOC_HEAP_SIZE = 2,
        CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH = 3,
        CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT = 4,
        CU_LIMIT_MAX_L2_FETCH_GRANULARITY = 5,
        CU_LIMIT_PERSISTING_L2_CACHE_SIZE = 6,
        CU_LIMIT_SHMEM_SIZE = 7,
        CU_LIMIT_CIG_ENABLED = 8,
        CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED = 9,
        CU_LIMIT_MAX = 10,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinityType>
    pub struct CUexecAffinityType(u32) {
        CU_EXEC_AFFINITY_TYPE_SM_COUNT = 0,
        CU_EXEC_AFFINITY_TYPE_MAX = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinitySmCount>
    pub struct CUexecAffinitySmCount_v1 {
        pub val: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinityParam>
    pub struct CUexecAffinityParam_v1 {
        pub type_: CUexecAffinityType,
        pub param: CUexecAffinityParam_v1_param,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinityParam>
    pub union CUexecAffinityParam_v1_param {
        pub smCount: CUexecAffinitySmCount,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcigDataType>
    pub struct CUcigDataType(u32) {
        CIG_DATA_TYPE_D3D12_COMMAND_QUEUE = 1,
        CIG_DATA_TYPE_NV_BLOB = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUctxCigParam>
    pub struct CUctxCigParam {
        pub sharedDataType: CUcigDataType,
        pub sharedData: *mut c_void,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUctxCreateParams>
    pub struct CUctxCreateParams {
        pub execAffinityParams: *mut CUexecAffinityParam,
        pub numExecAffinityParams: c_int,
        pub cigParams: *mut CUctxCigParam,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html#:~:text=cuCtxAttach>
    fn cuCtxAttach(pctx: *mut CUcontext, flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxCreate>
    fn cuCtxCreate(
        pctx: *mut CUcontext, flags: c_uint, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxCreate>
    fn cuCtxCreate_v2(
        pctx: *mut CUcontext, flags: c_uint, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxCreate>
    fn cuCtxCreate_v3(
        pctx: *mut CUcontext, paramsArray: *mut CUexecAffinityParam, numParams: c_int,
        flags: c_uint, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxCreate>
    fn cuCtxCreate_v4(
        pctx: *mut CUcontext, ctxCreateParams: *mut CUctxCreateParams, flags: c_uint, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxDestroy>
    fn cuCtxDestroy(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxDestroy>
    fn cuCtxDestroy_v2(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html#:~:text=cuCtxDetach>
    fn cuCtxDetach(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html#:~:text=cuCtxDisablePeerAccess>
    fn cuCtxDisablePeerAccess(peerContext: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html#:~:text=cuCtxEnablePeerAccess>
    fn cuCtxEnablePeerAccess(peerContext: CUcontext, Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetApiVersion>
    fn cuCtxGetApiVersion(ctx: CUcontext, version: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetCacheConfig>
    fn cuCtxGetCacheConfig(pconfig: *mut CUfunc_cache) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetCurrent>
    fn cuCtxGetCurrent(pctx: *mut CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetDevice>
    fn cuCtxGetDevice(device: *mut CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetDevice>
    fn cuCtxGetDevice_v2(device: *mut CUdevice, ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetExecAffinity>
    fn cuCtxGetExecAffinity(
        pExecAffinity: *mut CUexecAffinityParam, type_: CUexecAffinityType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetFlags>
    fn cuCtxGetFlags(flags: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetId>
    fn cuCtxGetId(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetLimit>
    fn cuCtxGetLimit(pvalue: *mut usize, limit: CUlimit) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html#:~:text=cuCtxGetSharedMemConfig>
    fn cuCtxGetSharedMemConfig(pConfig: *mut CUsharedconfig) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxGetStreamPriorityRange>
    fn cuCtxGetStreamPriorityRange(
        leastPriority: *mut c_int, greatestPriority: *mut c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxPopCurrent>
    fn cuCtxPopCurrent(pctx: *mut CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxPopCurrent>
    fn cuCtxPopCurrent_v2(pctx: *mut CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxPushCurrent>
    fn cuCtxPushCurrent(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxPushCurrent>
    fn cuCtxPushCurrent_v2(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxResetPersistingL2Cache>
    fn cuCtxResetPersistingL2Cache() -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSetCacheConfig>
    fn cuCtxSetCacheConfig(config: CUfunc_cache) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSetCurrent>
    fn cuCtxSetCurrent(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSetFlags>
    fn cuCtxSetFlags(flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSetLimit>
    fn cuCtxSetLimit(limit: CUlimit, value: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html#:~:text=cuCtxSetSharedMemConfig>
    fn cuCtxSetSharedMemConfig(config: CUsharedconfig) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSynchronize>
    fn cuCtxSynchronize() -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxSynchronize>
    fn cuCtxSynchronize_v2(ctx: CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceGetExecAffinitySupport>
    fn cuDeviceGetExecAffinitySupport(
        pi: *mut c_int, type_: CUexecAffinityType, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxGetState>
    fn cuDevicePrimaryCtxGetState(
        dev: CUdevice, flags: *mut c_uint, active: *mut c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxRelease>
    fn cuDevicePrimaryCtxRelease(dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxRelease>
    fn cuDevicePrimaryCtxRelease_v2(dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxReset>
    fn cuDevicePrimaryCtxReset(dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxReset>
    fn cuDevicePrimaryCtxReset_v2(dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxRetain>
    fn cuDevicePrimaryCtxRetain(
        pctx: *mut CUcontext, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxSetFlags>
    fn cuDevicePrimaryCtxSetFlags(dev: CUdevice, flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html#:~:text=cuDevicePrimaryCtxSetFlags>
    fn cuDevicePrimaryCtxSetFlags_v2(dev: CUdevice, flags: c_uint) -> CUresult, else NOT_SUPPORTED;
}
