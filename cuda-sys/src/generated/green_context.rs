// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgreenCtx_st>
#[repr(C)] #[derive(Debug)] pub struct CUgreenCtx_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgreenCtx>
pub type CUgreenCtx = *mut CUgreenCtx_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResourceDesc_st>
#[repr(C)] #[derive(Debug)] pub struct CUdevResourceDesc_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResourceDesc>
pub type CUdevResourceDesc = *mut CUdevResourceDesc_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResource>
pub type CUdevResource = CUdevResource_v1;

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUgreenCtxCreate_flags>
    pub struct CUgreenCtxCreate_flags(u32) {
        CU_GREEN_CTX_DEFAULT_STREAM = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevSmResourceGroup_flags>
    pub struct CUdevSmResourceGroup_flags(u32) {
        CU_DEV_SM_RESOURCE_GROUP_DEFAULT = 0x0,
        CU_DEV_SM_RESOURCE_GROUP_BACKFILL = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevSmResourceSplitByCount_flags>
    pub struct CUdevSmResourceSplitByCount_flags(u32) {
        CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 0x1,
        CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 0x2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResourceType>
    pub struct CUdevResourceType(u32) {
        CU_DEV_RESOURCE_TYPE_INVALID = 0,
        CU_DEV_RESOURCE_TYPE_SM = 1,
        CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG = 1000,
        CU_DEV_RESOURCE_TYPE_WORKQUEUE = 0x2710,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevSmResource>
    pub struct CUdevSmResource {
        pub smCount: c_uint,
        pub minSmPartitionSize: c_uint,
        pub smCoscheduledAlignment: c_uint,
        pub flags: c_uint,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevWorkqueueConfigScope>
    pub struct CUdevWorkqueueConfigScope(u32) {
        CU_WORKQUEUE_SCOPE_DEVICE_CTX = 0,
        CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevWorkqueueConfigResource>
    pub struct CUdevWorkqueueConfigResource {
        pub device: CUdevice,
        pub wqConcurrencyLimit: c_uint,
        pub sharingScope: CUdevWorkqueueConfigScope,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevWorkqueueResource>
    pub struct CUdevWorkqueueResource {
        pub reserved: [c_uchar; 40],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CU_DEV_SM_RESOURCE_GROUP_PARAMS>
    pub struct CU_DEV_SM_RESOURCE_GROUP_PARAMS {
        pub smCount: c_uint,
        pub coscheduledSmCount: c_uint,
        pub preferredCoscheduledSmCount: c_uint,
        pub flags: c_uint,
        pub reserved: [c_uint; 12],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResource>
    pub struct CUdevResource_v1 {
        pub type_: CUdevResourceType,
        pub _internal_padding: [c_uchar; 92],
        pub anon1: CUdevResource_v1_anon1,
        pub nextResource: *mut CUdevResource_v1,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=CUdevResource>
    pub union CUdevResource_v1_anon1 {
        pub sm: CUdevSmResource,
        pub wqConfig: CUdevWorkqueueConfigResource,
        pub wq: CUdevWorkqueueResource,
        pub _oversize: [c_uchar; 40],
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuCtxFromGreenCtx>
    fn cuCtxFromGreenCtx(
        pContext: *mut CUcontext, hCtx: CUgreenCtx,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuCtxGetDevResource>
    fn cuCtxGetDevResource(
        hCtx: CUcontext, resource: *mut CUdevResource, type_: CUdevResourceType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuDevResourceGenerateDesc>
    fn cuDevResourceGenerateDesc(
        phDesc: *mut CUdevResourceDesc, resources: *mut CUdevResource, nbResources: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuDevSmResourceSplit>
    fn cuDevSmResourceSplit(
        result: *mut CUdevResource, nbGroups: c_uint, input: *const CUdevResource,
        remainder: *mut CUdevResource, flags: c_uint,
        groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuDevSmResourceSplitByCount>
    fn cuDevSmResourceSplitByCount(
        result: *mut CUdevResource, nbGroups: *mut c_uint, input: *const CUdevResource,
        remainder: *mut CUdevResource, flags: c_uint, minCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuDeviceGetDevResource>
    fn cuDeviceGetDevResource(
        device: CUdevice, resource: *mut CUdevResource, type_: CUdevResourceType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxCreate>
    fn cuGreenCtxCreate(
        phCtx: *mut CUgreenCtx, desc: CUdevResourceDesc, dev: CUdevice, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxDestroy>
    fn cuGreenCtxDestroy(hCtx: CUgreenCtx) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxGetDevResource>
    fn cuGreenCtxGetDevResource(
        hCtx: CUgreenCtx, resource: *mut CUdevResource, type_: CUdevResourceType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxGetId>
    fn cuGreenCtxGetId(
        greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxRecordEvent>
    fn cuGreenCtxRecordEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxStreamCreate>
    fn cuGreenCtxStreamCreate(
        phStream: *mut CUstream, greenCtx: CUgreenCtx, flags: c_uint, priority: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuGreenCtxWaitEvent>
    fn cuGreenCtxWaitEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuStreamGetDevResource>
    fn cuStreamGetDevResource(
        hStream: CUstream, resource: *mut CUdevResource, type_: CUdevResourceType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuStreamGetDevResource>
    fn cuStreamGetDevResource_ptsz(
        hStream: CUstream, resource: *mut CUdevResource, type_: CUdevResourceType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html#:~:text=cuStreamGetGreenCtx>
    fn cuStreamGetGreenCtx(
        hStream: CUstream, phCtx: *mut CUgreenCtx,
    ) -> CUresult, else NOT_SUPPORTED;
}
