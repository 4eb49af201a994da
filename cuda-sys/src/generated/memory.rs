// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdeviceptr>
pub type CUdeviceptr_v2 = c_ulonglong;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdeviceptr>
pub type CUdeviceptr = CUdeviceptr_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUextMemory_st>
#[repr(C)] #[derive(Debug)] pub struct CUextMemory_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemFabricHandle>
pub type CUmemFabricHandle = CUmemFabricHandle_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUipcMemHandle>
pub type CUipcMemHandle = CUipcMemHandle_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_POINTER_ATTRIBUTE_P2P_TOKENS>
pub type CUDA_POINTER_ATTRIBUTE_P2P_TOKENS = CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemLocation>
pub type CUmemLocation = CUmemLocation_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUdeviceptr>
pub type CUdeviceptr_v1 = c_uint;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_IPC_HANDLE_SIZE>
pub const CU_IPC_HANDLE_SIZE: usize = 64;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTALLOC_PORTABLE>
pub const CU_MEMHOSTALLOC_PORTABLE: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTALLOC_DEVICEMAP>
pub const CU_MEMHOSTALLOC_DEVICEMAP: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTALLOC_WRITECOMBINED>
pub const CU_MEMHOSTALLOC_WRITECOMBINED: c_uint = 4;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTREGISTER_PORTABLE>
pub const CU_MEMHOSTREGISTER_PORTABLE: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTREGISTER_DEVICEMAP>
pub const CU_MEMHOSTREGISTER_DEVICEMAP: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTREGISTER_IOMEMORY>
pub const CU_MEMHOSTREGISTER_IOMEMORY: c_uint = 4;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEMHOSTREGISTER_READ_ONLY>
pub const CU_MEMHOSTREGISTER_READ_ONLY: c_uint = 8;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemFabricHandle>
    pub struct CUmemFabricHandle_v1 {
        pub data: [c_uchar; 64],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUipcMemHandle>
    pub struct CUipcMemHandle_v1 {
        pub reserved: [c_char; 64],
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUipcMem_flags>
    pub struct CUipcMem_flags(u32) {
        CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAttach_flags>
    pub struct CUmemAttach_flags(u32) {
        CU_MEM_ATTACH_GLOBAL = 0x1,
        CU_MEM_ATTACH_HOST = 0x2,
        CU_MEM_ATTACH_SINGLE = 0x4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUpointer_attribute>
    pub struct CUpointer_attribute(u32) {
        CU_POINTER_ATTRIBUTE_CONTEXT = 1,
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        CU_POINTER_ATTRIBUTE_HOST_POINTER = 4,
        CU_POINTER_ATTRIBUTE_P2P_TOKENS = 5,
        CU_POINTER_ATTRIBUTE_SYNC_MEMOPS = 6,
        CU_POINTER_ATTRIBUTE_BUFFER_ID = 7,
        CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE = 10,
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR = 11,
        CU_POINTER_ATTRIBUTE_RANGE_SIZE = 12,
        CU_POINTER_ATTRIBUTE_MAPPED = 13,
        CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES = 14,
        CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE = 15,
        CU_POINTER_ATTRIBUTE_ACCESS_FLAGS = 16,
        CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE = 17,
        CU_POINTER_ATTRIBUTE_MAPPING_SIZE = 18,
        CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR = 19,
        CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID = 20,
        CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE = 21,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemorytype>
    pub struct CUmemorytype(u32) {
        CU_MEMORYTYPE_HOST = 1,
        CU_MEMORYTYPE_DEVICE = 2,
        CU_MEMORYTYPE_ARRAY = 3,
        CU_MEMORYTYPE_UNIFIED = 4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmem_advise>
    pub struct CUmem_advise(u32) {
        CU_MEM_ADVISE_SET_READ_MOSTLY = 1,
        CU_MEM_ADVISE_UNSET_READ_MOSTLY = 2,
        CU_MEM_ADVISE_SET_PREFERRED_LOCATION = 3,
        CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION = 4,
        CU_MEM_ADVISE_SET_ACCESSED_BY = 5,
        CU_MEM_ADVISE_UNSET_ACCESSED_BY = 6,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmem_range_attribute>
    pub struct CUmem_range_attribute(u32) {
        CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY = 1,
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION = 2,
        CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY = 3,
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION = 4,
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE = 5,
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID = 6,
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE = 7,
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID = 8,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsharedMemoryMode>
    pub struct CUsharedMemoryMode(u32) {
        CU_SHARED_MEMORY_MODE_DEFAULT = 0,
        CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE = 1,
        CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_POINTER_ATTRIBUTE_P2P_TOKENS>
    pub struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 {
        pub p2pToken: c_ulonglong,
        pub vaSpaceToken: c_uint,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS>
    pub struct CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS(u32) {
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE = 0x0,
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ = 0x1,
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE = 0x3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemLocationType>
    pub struct CUmemLocationType(u32) {
        CU_MEM_LOCATION_TYPE_INVALID = 0,
        CU_MEM_LOCATION_TYPE_NONE = 0,
        CU_MEM_LOCATION_TYPE_DEVICE = 1,
        CU_MEM_LOCATION_TYPE_HOST = 2,
        CU_MEM_LOCATION_TYPE_HOST_NUMA = 3,
        CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT = 4,
        CU_MEM_LOCATION_TYPE_INVISIBLE = 5,
        CU_MEM_LOCATION_TYPE_MAX = 0x7fffffff,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemRangeHandleType>
    pub struct CUmemRangeHandleType(u32) {
        CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD = 1,
        CU_MEM_RANGE_HANDLE_TYPE_MAX = 0x7fffffff,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemRangeFlags>
    pub struct CUmemRangeFlags(u32) {
        CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemOperationType>
    pub struct CUmemOperationType(u32) {
        CU_MEM_OPERATION_TYPE_MAP = 1,
        CU_MEM_OPERATION_TYPE_UNMAP = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemHandleType>
    pub struct CUmemHandleType(u32) {
        CU_MEM_HANDLE_TYPE_GENERIC = 0,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemLocation>
    pub struct CUmemLocation_v1 {
        pub type_: CUmemLocationType,
        pub anon1: CUmemLocation_v1_anon1,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemLocation>
    pub union CUmemLocation_v1_anon1 {
        pub id: c_int,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=CUmemDecompressAlgorithm>
    pub struct CUmemDecompressAlgorithm(u32) {
        CU_MEM_DECOMPRESS_UNSUPPORTED = 0x0,
        CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 0x1,
        CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 0x2,
        CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 0x4,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=CUmemDecompressParams>
    pub struct CUmemDecompressParams {
        pub srcNumBytes: usize,
        pub dstNumBytes: usize,
        pub dstActBytes: *mut cuuint32_t,
        pub src: *const c_void,
        pub dst: *mut c_void,
        pub algo: CUmemDecompressAlgorithm,
        pub padding: [c_uchar; 20],
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceTotalMem>
    fn cuDeviceTotalMem(bytes: *mut c_uint, dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceTotalMem>
    fn cuDeviceTotalMem_v2(bytes: *mut usize, dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcCloseMemHandle>
    fn cuIpcCloseMemHandle(dptr: CUdeviceptr) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcGetMemHandle>
    fn cuIpcGetMemHandle(
        pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcOpenMemHandle>
    fn cuIpcOpenMemHandle(
        pdptr: *mut CUdeviceptr, handle: CUipcMemHandle, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcOpenMemHandle>
    fn cuIpcOpenMemHandle_v2(
        pdptr: *mut CUdeviceptr, handle: CUipcMemHandle, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemAdvise>
    fn cuMemAdvise(
        devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, device: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemAdvise>
    fn cuMemAdvise_v2(
        devPtr: CUdeviceptr, count: usize, advice: CUmem_advise, location: CUmemLocation,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAlloc>
    fn cuMemAlloc(dptr: *mut CUdeviceptr_v1, bytesize: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAllocHost>
    fn cuMemAllocHost(pp: *mut *mut c_void, bytesize: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAllocHost>
    fn cuMemAllocHost_v2(pp: *mut *mut c_void, bytesize: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAllocManaged>
    fn cuMemAllocManaged(
        dptr: *mut CUdeviceptr, bytesize: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAllocPitch>
    fn cuMemAllocPitch(
        dptr: *mut CUdeviceptr_v1, pPitch: *mut c_uint, WidthInBytes: c_uint, Height: c_uint,
        ElementSizeBytes: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAllocPitch>
    fn cuMemAllocPitch_v2(
        dptr: *mut CUdeviceptr, pPitch: *mut usize, WidthInBytes: usize, Height: usize,
        ElementSizeBytes: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemAlloc>
    fn cuMemAlloc_v2(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemBatchDecompressAsync>
    fn cuMemBatchDecompressAsync(
        paramsArray: *mut CUmemDecompressParams, count: usize, flags: c_uint,
        errorIndex: *mut usize, stream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemBatchDecompressAsync>
    fn cuMemBatchDecompressAsync_ptsz(
        paramsArray: *mut CUmemDecompressParams, count: usize, flags: c_uint,
        errorIndex: *mut usize, stream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemDiscardAndPrefetchBatchAsync>
    fn cuMemDiscardAndPrefetchBatchAsync(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemDiscardAndPrefetchBatchAsync>
    fn cuMemDiscardAndPrefetchBatchAsync_ptsz(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemDiscardBatchAsync>
    fn cuMemDiscardBatchAsync(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemDiscardBatchAsync>
    fn cuMemDiscardBatchAsync_ptsz(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemFree>
    fn cuMemFree(dptr: CUdeviceptr_v1) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemFreeHost>
    fn cuMemFreeHost(p: *mut c_void) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemFree>
    fn cuMemFree_v2(dptr: CUdeviceptr) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemGetAddressRange>
    fn cuMemGetAddressRange(
        pbase: *mut CUdeviceptr_v1, psize: *mut c_uint, dptr: CUdeviceptr_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemGetAddressRange>
    fn cuMemGetAddressRange_v2(
        pbase: *mut CUdeviceptr, psize: *mut usize, dptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemGetAllocationGranularity>
    fn cuMemGetAllocationGranularity(
        granularity: *mut usize, prop: *const CUmemAllocationProp,
        option: CUmemAllocationGranularity_flags,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemGetAllocationPropertiesFromHandle>
    fn cuMemGetAllocationPropertiesFromHandle(
        prop: *mut CUmemAllocationProp, handle: CUmemGenericAllocationHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemGetHandleForAddressRange>
    fn cuMemGetHandleForAddressRange(
        handle: *mut c_void, dptr: CUdeviceptr, size: usize, handleType: CUmemRangeHandleType,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemGetInfo>
    fn cuMemGetInfo(free: *mut c_uint, total: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemGetInfo>
    fn cuMemGetInfo_v2(free: *mut usize, total: *mut usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostAlloc>
    fn cuMemHostAlloc(
        pp: *mut *mut c_void, bytesize: usize, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostGetDevicePointer>
    fn cuMemHostGetDevicePointer(
        pdptr: *mut CUdeviceptr_v1, p: *mut c_void, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostGetDevicePointer>
    fn cuMemHostGetDevicePointer_v2(
        pdptr: *mut CUdeviceptr, p: *mut c_void, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostGetFlags>
    fn cuMemHostGetFlags(pFlags: *mut c_uint, p: *mut c_void) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostRegister>
    fn cuMemHostRegister(
        p: *mut c_void, bytesize: usize, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostRegister>
    fn cuMemHostRegister_v2(
        p: *mut c_void, bytesize: usize, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemHostUnregister>
    fn cuMemHostUnregister(p: *mut c_void) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchAsync>
    fn cuMemPrefetchAsync(
        devPtr: CUdeviceptr, count: usize, dstDevice: CUdevice, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchAsync>
    fn cuMemPrefetchAsync_ptsz(
        devPtr: CUdeviceptr, count: usize, dstDevice: CUdevice, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchAsync>
    fn cuMemPrefetchAsync_v2(
        devPtr: CUdeviceptr, count: usize, location: CUmemLocation, flags: c_uint,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchAsync>
    fn cuMemPrefetchAsync_v2_ptsz(
        devPtr: CUdeviceptr, count: usize, location: CUmemLocation, flags: c_uint,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchBatchAsync>
    fn cuMemPrefetchBatchAsync(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemPrefetchBatchAsync>
    fn cuMemPrefetchBatchAsync_ptsz(
        dptrs: *mut CUdeviceptr, sizes: *mut usize, count: usize, prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize, numPrefetchLocs: usize, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemRangeGetAttribute>
    fn cuMemRangeGetAttribute(
        data: *mut c_void, dataSize: usize, attribute: CUmem_range_attribute, devPtr: CUdeviceptr,
        count: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuMemRangeGetAttributes>
    fn cuMemRangeGetAttributes(
        data: *mut *mut c_void, dataSizes: *mut usize, attributes: *mut CUmem_range_attribute,
        numAttributes: usize, devPtr: CUdeviceptr, count: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuPointerGetAttribute>
    fn cuPointerGetAttribute(
        data: *mut c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuPointerGetAttributes>
    fn cuPointerGetAttributes(
        numAttributes: c_uint, attributes: *mut CUpointer_attribute, data: *mut *mut c_void,
        ptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html#:~:text=cuPointerSetAttribute>
    fn cuPointerSetAttribute(
        value: *const c_void, attribute: CUpointer_attribute, ptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
}
