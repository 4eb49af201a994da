// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__.html#:~:text=cuuint32_t>
pub type cuuint32_t = u32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__.html#:~:text=cuuint64_t>
pub type cuuint64_t = u64;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmod_st>
#[repr(C)] #[derive(Debug)] pub struct CUmod_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUlib_st>
#[repr(C)] #[derive(Debug)] pub struct CUlib_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkern_st>
#[repr(C)] #[derive(Debug)] pub struct CUkern_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUextSemaphore_st>
#[repr(C)] #[derive(Debug)] pub struct CUextSemaphore_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncCallbackEntry_st>
#[repr(C)] #[derive(Debug)] pub struct CUasyncCallbackEntry_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncCallbackHandle>
pub type CUasyncCallbackHandle = *mut CUasyncCallbackEntry_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncCallback>
pub type CUasyncCallback = Option<unsafe extern "system" fn(info: *mut CUasyncNotificationInfo, userData: *mut c_void, callback: CUasyncCallbackHandle)>;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUaccessPolicyWindow>
pub type CUaccessPolicyWindow = CUaccessPolicyWindow_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinitySmCount>
pub type CUexecAffinitySmCount = CUexecAffinitySmCount_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUexecAffinityParam>
pub type CUexecAffinityParam = CUexecAffinityParam_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_VERSION>
pub const CUDA_VERSION: c_int = 0x32dc;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuuid>
    pub struct CUuuid {
        pub bytes: [c_char; 16],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUhostTaskSyncMode>
    pub struct CUhostTaskSyncMode(u32) {
        CU_HOST_TASK_BLOCKING = 0,
        CU_HOST_TASK_SPINWAIT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUatomicOperation>
    pub struct CUatomicOperation(u32) {
        CU_ATOMIC_OPERATION_INTEGER_ADD = 0,
        CU_ATOMIC_OPERATION_INTEGER_MIN = 1,
        CU_ATOMIC_OPERATION_INTEGER_MAX = 2,
        CU_ATOMIC_OPERATION_INTEGER_INCREMENT = 3,
        CU_ATOMIC_OPERATION_INTEGER_DECREMENT = 4,
        CU_ATOMIC_OPERATION_AND = 5,
        CU_ATOMIC_OPERATION_OR = 6,
        CU_ATOMIC_OPERATION_XOR = 7,
        CU_ATOMIC_OPERATION_EXCHANGE = 8,
        CU_ATOMIC_OPERATION_CAS = 9,
        CU_ATOMIC_OPERATION_FLOAT_ADD = 10,
        CU_ATOMIC_OPERATION_FLOAT_MIN = 11,
        CU_ATOMIC_OPERATION_FLOAT_MAX = 12,
        CU_ATOMIC_OPERATION_MAX = 13,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUatomicOperationCapability>
    pub struct CUatomicOperationCapability(u32) {
        CU_ATOMIC_CAPABILITY_SIGNED = 0x1,
        CU_ATOMIC_CAPABILITY_UNSIGNED = 0x2,
        CU_ATOMIC_CAPABILITY_REDUCTION = 0x4,
        CU_ATOMIC_CAPABILITY_SCALAR_32 = 0x8,
        CU_ATOMIC_CAPABILITY_SCALAR_64 = 0x10,
        CU_ATOMIC_CAPABILITY_SCALAR_128 = 0x20,
        CU_ATOMIC_CAPABILITY_VECTOR_32x4 = 0x40,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncNotificationType>
    pub struct CUasyncNotificationType(u32) {
        CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncNotificationInfo>
    pub struct CUasyncNotificationInfo {
        pub type_: CUasyncNotificationType,
        pub info: CUasyncNotificationInfo_info,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncNotificationInfo>
    pub union CUasyncNotificationInfo_info {
        pub overBudget: CUasyncNotificationInfo_info_overBudget,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUasyncNotificationInfo>
    pub struct CUasyncNotificationInfo_info_overBudget {
        pub bytesOverBudget: c_ulonglong,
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
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUshared_carveout>
    pub struct CUshared_carveout(i32) {
        CU_SHAREDMEM_CARVEOUT_DEFAULT = -1,
        CU_SHAREDMEM_CARVEOUT_MAX_SHARED = 100,
        CU_SHAREDMEM_CARVEOUT_MAX_L1 = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcomputemode>
    pub struct CUcomputemode(u32) {
        CU_COMPUTEMODE_DEFAULT = 0,
        CU_COMPUTEMODE_PROHIBITED = 2,
        CU_COMPUTEMODE_EXCLUSIVE_PROCESS = 3,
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
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsynchronizationPolicy>
    pub struct CUsynchronizationPolicy(u32) {
        CU_SYNC_POLICY_AUTO = 1,
        CU_SYNC_POLICY_SPIN = 2,
        CU_SYNC_POLICY_YIELD = 3,
        CU_SYNC_POLICY_BLOCKING_SYNC = 4,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdriverProcAddress_flags>
    pub struct CUdriverProcAddress_flags(u32) {
        CU_GET_PROC_ADDRESS_DEFAULT = 0x0,
        CU_GET_PROC_ADDRESS_LEGACY_STREAM = 0x1,
        CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 0x2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdriverProcAddressQueryResult>
    pub struct CUdriverProcAddressQueryResult(u32) {
        CU_GET_PROC_ADDRESS_SUCCESS = 0,
        CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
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

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUflushGPUDirectRDMAWritesOptions>
    pub struct CUflushGPUDirectRDMAWritesOptions(u32) {
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST = 0x1,
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS = 0x2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUGPUDirectRDMAWritesOrdering>
    pub struct CUGPUDirectRDMAWritesOrdering(u32) {
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE = 0,
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER = 100,
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES = 200,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUflushGPUDirectRDMAWritesScope>
    pub struct CUflushGPUDirectRDMAWritesScope(u32) {
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER = 100,
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES = 200,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUflushGPUDirectRDMAWritesTarget>
    pub struct CUflushGPUDirectRDMAWritesTarget(u32) {
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX = 0,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html#:~:text=cuDriverGetVersion>
    fn cuDriverGetVersion(driverVersion: *mut c_int) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuFlushGPUDirectRDMAWrites>
    fn cuFlushGPUDirectRDMAWrites(
        target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuGetExportTable>
    fn cuGetExportTable(
        ppExportTable: *mut *const c_void, pExportTableId: *const CUuuid,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html#:~:text=cuGetProcAddress>
    fn cuGetProcAddress(
        symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html#:~:text=cuGetProcAddress>
    fn cuGetProcAddress_v2(
        symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t,
        symbolStatus: *mut CUdriverProcAddressQueryResult,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__INITIALIZE.html#:~:text=cuInit>
    fn cuInit(Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
}
