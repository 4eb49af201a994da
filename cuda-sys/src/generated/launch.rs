// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUfunc_st>
#[repr(C)] #[derive(Debug)] pub struct CUfunc_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUfunction>
pub type CUfunction = *mut CUfunc_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUhostFn>
pub type CUhostFn = Option<unsafe extern "system" fn(userData: *mut c_void)>;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUaccessPolicyWindow>
pub type CUaccessPolicyWindow = CUaccessPolicyWindow_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUoccupancyB2DSize>
pub type CUoccupancyB2DSize = Option<unsafe extern "system" fn(blockSize: c_int) -> usize>;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_LAUNCH_PARAMS>
pub type CUDA_LAUNCH_PARAMS = CUDA_LAUNCH_PARAMS_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC>
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC>
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM>
pub const CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_END_AS_INT>
pub const CU_LAUNCH_PARAM_END_AS_INT: c_uint = 0;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_END>
pub const CU_LAUNCH_PARAM_END: *mut c_void = core::ptr::without_provenance_mut(0);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT>
pub const CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_BUFFER_POINTER>
pub const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = core::ptr::without_provenance_mut(1);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT>
pub const CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_LAUNCH_PARAM_BUFFER_SIZE>
pub const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = core::ptr::without_provenance_mut(2);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_PARAM_TR_DEFAULT>
pub const CU_PARAM_TR_DEFAULT: c_int = -1;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUhostTaskSyncMode>
    pub struct CUhostTaskSyncMode(u32) {
        CU_HOST_TASK_BLOCKING = 0,
        CU_HOST_TASK_SPINWAIT = 1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUoccupancy_flags>
    pub struct CUoccupancy_flags(u32) {
        CU_OCCUPANCY_DEFAULT = 0x0,
        CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUfunction_attribute>
    pub struct CUfunction_attribute(u32) {
        CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
        CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
        CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES = 2,
        CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
        CU_FUNC_ATTRIBUTE_NUM_REGS = 4,
        CU_FUNC_ATTRIBUTE_PTX_VERSION = 5,
        CU_FUNC_ATTRIBUTE_BINARY_VERSION = 6,
        CU_FUNC_ATTRIBUTE_CACHE_MODE_CA = 7,
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
        CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 9,
        CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET = 10,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH = 11,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT = 12,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH = 13,
        CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14,
        CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 15,
        CU_FUNC_ATTRIBUTE_MAX = 16,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUfunc_cache>
    pub struct CUfunc_cache(u32) {
        CU_FUNC_CACHE_PREFER_NONE = 0,
        CU_FUNC_CACHE_PREFER_SHARED = 1,
        CU_FUNC_CACHE_PREFER_L1 = 2,
        CU_FUNC_CACHE_PREFER_EQUAL = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUshared_carveout>
    pub struct CUshared_carveout(i32) {
        CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
        CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100,
        CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUaccessProperty>
    pub struct CUaccessProperty(u32) {
        CU_ACCESS_PROPERTY_NORMAL = 0,
        CU_ACCESS_PROPERTY_STREAMING = 1,
        CU_ACCESS_PROPERTY_PERSISTING = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUaccessPolicyWindow>
    pub struct CUaccessPolicyWindow_v1 {
        pub base_ptr: *mut c_void,
        pub num_bytes: usize,
        pub hitRatio: f32,
        pub hitProp: CUaccessProperty,
        pub missProp: CUaccessProperty,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUclusterSchedulingPolicy>
    pub struct CUclusterSchedulingPolicy(u32) {
        CU_CLUSTER_SCHEDULING_POLICY_DEFAULT = 0,
        CU_CLUSTER_SCHEDULING_POLICY_SPREAD = 1,
        CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchMemSyncDomain>
    pub struct CUlaunchMemSyncDomain(u32) {
        CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT = 0,
        CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchMemSyncDomainMap>
    pub struct CUlaunchMemSyncDomainMap {
        pub default_: c_uchar,
        pub remote: c_uchar,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributePortableClusterMode>
    pub struct CUlaunchAttributePortableClusterMode(u32) {
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT = 0,
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE = 1,
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeID>
    pub struct CUlaunchAttributeID(u32) {
        CU_LAUNCH_ATTRIBUTE_IGNORE = 0,
        CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW = 1,
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE = 2,
        CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY = 3,
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION = 4,
        CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5,
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION = 6,
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT = 7,
        CU_LAUNCH_ATTRIBUTE_PRIORITY = 8,
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP = 9,
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN = 10,
        CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION = 11,
        CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT = 12,
        CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE = 13,
        CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
        CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING = 16,
        CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE = 17,
        CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE = 18,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub union CUlaunchAttributeValue {
        pub pad: [c_char; 64],
        pub accessPolicyWindow: CUaccessPolicyWindow,
        pub cooperative: c_int,
        pub syncPolicy: CUsynchronizationPolicy,
        pub clusterDim: CUlaunchAttributeValue_clusterDim,
        pub clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy,
        pub programmaticStreamSerializationAllowed: c_int,
        pub programmaticEvent: CUlaunchAttributeValue_programmaticEvent,
        pub launchCompletionEvent: CUlaunchAttributeValue_launchCompletionEvent,
        pub priority: c_int,
        pub memSyncDomainMap: CUlaunchMemSyncDomainMap,
        pub memSyncDomain: CUlaunchMemSyncDomain,
        pub preferredClusterDim: CUlaunchAttributeValue_preferredClusterDim,
        pub deviceUpdatableKernelNode: CUlaunchAttributeValue_deviceUpdatableKernelNode,
        pub sharedMemCarveout: c_uint,
        pub nvlinkUtilCentricScheduling: c_uint,
        pub portableClusterSizeMode: CUlaunchAttributePortableClusterMode,
        pub sharedMemoryMode: CUsharedMemoryMode,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub struct CUlaunchAttributeValue_clusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub struct CUlaunchAttributeValue_programmaticEvent {
        pub event: CUevent,
        pub flags: c_int,
        pub triggerAtBlockStart: c_int,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub struct CUlaunchAttributeValue_launchCompletionEvent {
        pub event: CUevent,
        pub flags: c_int,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub struct CUlaunchAttributeValue_preferredClusterDim {
        pub x: c_uint,
        pub y: c_uint,
        pub z: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttributeValue>
    pub struct CUlaunchAttributeValue_deviceUpdatableKernelNode {
        pub deviceUpdatable: c_int,
        pub devNode: CUgraphDeviceNode,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchAttribute>
    pub struct CUlaunchAttribute {
        pub id: CUlaunchAttributeID,
        pub pad: [c_char; 4],
        pub value: CUlaunchAttributeValue,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlaunchConfig>
    pub struct CUlaunchConfig {
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub hStream: CUstream,
        pub attrs: *mut CUlaunchAttribute,
        pub numAttrs: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_LAUNCH_PARAMS>
    pub struct CUDA_LAUNCH_PARAMS_v1 {
        pub function: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub hStream: CUstream,
        pub kernelParams: *mut *mut c_void,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=CUfunctionLoadingState>
    pub struct CUfunctionLoadingState(u32) {
        CU_FUNCTION_LOADING_STATE_UNLOADED = 0,
        CU_FUNCTION_LOADING_STATE_LOADED = 1,
        CU_FUNCTION_LOADING_STATE_MAX = 2,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncGetAttribute>
    fn cuFuncGetAttribute(
        pi: *mut c_int, attrib: CUfunction_attribute, hfunc: CUfunction,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncGetModule>
    fn cuFuncGetModule(hmod: *mut CUmodule, hfunc: CUfunction) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncGetName>
    fn cuFuncGetName(name: *mut *const c_char, hfunc: CUfunction) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncGetParamCount>
    fn cuFuncGetParamCount(
        func: CUfunction, paramCount: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncGetParamInfo>
    fn cuFuncGetParamInfo(
        func: CUfunction, paramIndex: usize, paramOffset: *mut usize, paramSize: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncIsLoaded>
    fn cuFuncIsLoaded(
        state: *mut CUfunctionLoadingState, function: CUfunction,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncLoad>
    fn cuFuncLoad(function: CUfunction) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncSetAttribute>
    fn cuFuncSetAttribute(
        hfunc: CUfunction, attrib: CUfunction_attribute, value: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuFuncSetBlockShape>
    fn cuFuncSetBlockShape(
        hfunc: CUfunction, x: c_int, y: c_int, z: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuFuncSetCacheConfig>
    fn cuFuncSetCacheConfig(
        hfunc: CUfunction, config: CUfunc_cache,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuFuncSetSharedMemConfig>
    fn cuFuncSetSharedMemConfig(
        hfunc: CUfunction, config: CUsharedconfig,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuFuncSetSharedSize>
    fn cuFuncSetSharedSize(hfunc: CUfunction, bytes: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuLaunch>
    fn cuLaunch(f: CUfunction) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchCooperativeKernel>
    fn cuLaunchCooperativeKernel(
        f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint,
        blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream,
        kernelParams: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchCooperativeKernelMultiDevice>
    fn cuLaunchCooperativeKernelMultiDevice(
        launchParamsList: *mut CUDA_LAUNCH_PARAMS, numDevices: c_uint, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchCooperativeKernel>
    fn cuLaunchCooperativeKernel_ptsz(
        f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint,
        blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream,
        kernelParams: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuLaunchGrid>
    fn cuLaunchGrid(
        f: CUfunction, grid_width: c_int, grid_height: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuLaunchGridAsync>
    fn cuLaunchGridAsync(
        f: CUfunction, grid_width: c_int, grid_height: c_int, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchHostFunc>
    fn cuLaunchHostFunc(
        hStream: CUstream, fn_: CUhostFn, userData: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchHostFunc>
    fn cuLaunchHostFunc_ptsz(
        hStream: CUstream, fn_: CUhostFn, userData: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchHostFunc>
    fn cuLaunchHostFunc_v2(
        hStream: CUstream, fn_: CUhostFn, userData: *mut c_void, syncMode: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchHostFunc>
    fn cuLaunchHostFunc_v2_ptsz(
        hStream: CUstream, fn_: CUhostFn, userData: *mut c_void, syncMode: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchKernel>
    fn cuLaunchKernel(
        f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint,
        blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream,
        kernelParams: *mut *mut c_void, extra: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchKernelEx>
    fn cuLaunchKernelEx(
        config: *const CUlaunchConfig, f: CUfunction, kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchKernelEx>
    fn cuLaunchKernelEx_ptsz(
        config: *const CUlaunchConfig, f: CUfunction, kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html#:~:text=cuLaunchKernel>
    fn cuLaunchKernel_ptsz(
        f: CUfunction, gridDimX: c_uint, gridDimY: c_uint, gridDimZ: c_uint, blockDimX: c_uint,
        blockDimY: c_uint, blockDimZ: c_uint, sharedMemBytes: c_uint, hStream: CUstream,
        kernelParams: *mut *mut c_void, extra: *mut *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyAvailableDynamicSMemPerBlock>
    fn cuOccupancyAvailableDynamicSMemPerBlock(
        dynamicSmemSize: *mut usize, func: CUfunction, numBlocks: c_int, blockSize: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxActiveBlocksPerMultiprocessor>
    fn cuOccupancyMaxActiveBlocksPerMultiprocessor(
        numBlocks: *mut c_int, func: CUfunction, blockSize: c_int, dynamicSMemSize: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags>
    fn cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        numBlocks: *mut c_int, func: CUfunction, blockSize: c_int, dynamicSMemSize: usize,
        flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxActiveClusters>
    fn cuOccupancyMaxActiveClusters(
        numClusters: *mut c_int, func: CUfunction, config: *const CUlaunchConfig,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxPotentialBlockSize>
    fn cuOccupancyMaxPotentialBlockSize(
        minGridSize: *mut c_int, blockSize: *mut c_int, func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: usize,
        blockSizeLimit: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxPotentialBlockSizeWithFlags>
    fn cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize: *mut c_int, blockSize: *mut c_int, func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize, dynamicSMemSize: usize,
        blockSizeLimit: c_int, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__OCCUPANCY.html#:~:text=cuOccupancyMaxPotentialClusterSize>
    fn cuOccupancyMaxPotentialClusterSize(
        clusterSize: *mut c_int, func: CUfunction, config: *const CUlaunchConfig,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuParamSetSize>
    fn cuParamSetSize(hfunc: CUfunction, numbytes: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuParamSetTexRef>
    fn cuParamSetTexRef(
        hfunc: CUfunction, texunit: c_int, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuParamSetf>
    fn cuParamSetf(hfunc: CUfunction, offset: c_int, value: f32) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuParamSeti>
    fn cuParamSeti(hfunc: CUfunction, offset: c_int, value: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html#:~:text=cuParamSetv>
    fn cuParamSetv(
        hfunc: CUfunction, offset: c_int, ptr: *mut c_void, numbytes: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
}
