// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPoolHandle_st>
#[repr(C)] #[derive(Debug)] pub struct CUmemPoolHandle_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemoryPool>
pub type CUmemoryPool = *mut CUmemPoolHandle_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPoolProps>
pub type CUmemPoolProps = CUmemPoolProps_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPoolPtrExportData>
pub type CUmemPoolPtrExportData = CUmemPoolPtrExportData_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEM_CREATE_USAGE_TILE_POOL>
pub const CU_MEM_CREATE_USAGE_TILE_POOL: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS>
pub const CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: c_uint = 2;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPool_attribute>
    pub struct CUmemPool_attribute(u32) {
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
        CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC = 2,
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
        CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4,
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT = 5,
        CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH = 6,
        CU_MEMPOOL_ATTR_USED_MEM_CURRENT = 7,
        CU_MEMPOOL_ATTR_USED_MEM_HIGH = 8,
        CU_MEMPOOL_ATTR_ALLOCATION_TYPE = 9,
        CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES = 10,
        CU_MEMPOOL_ATTR_LOCATION_ID = 11,
        CU_MEMPOOL_ATTR_LOCATION_TYPE = 12,
        CU_MEMPOOL_ATTR_MAX_POOL_SIZE = 13,
        CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED = 14,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPoolProps>
    pub struct CUmemPoolProps_v1 {
        pub allocType: CUmemAllocationType,
        pub handleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        pub win32SecurityAttributes: *mut c_void,
        pub maxSize: usize,
        pub usage: c_ushort,
        pub reserved: [c_uchar; 54],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemPoolPtrExportData>
    pub struct CUmemPoolPtrExportData_v1 {
        pub reserved: [c_uchar; 64],
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceGetDefaultMemPool>
    fn cuDeviceGetDefaultMemPool(
        pool_out: *mut CUmemoryPool, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceGetMemPool>
    fn cuDeviceGetMemPool(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html#:~:text=cuDeviceSetMemPool>
    fn cuDeviceSetMemPool(dev: CUdevice, pool: CUmemoryPool) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemAllocAsync>
    fn cuMemAllocAsync(
        dptr: *mut CUdeviceptr, bytesize: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemAllocAsync>
    fn cuMemAllocAsync_ptsz(
        dptr: *mut CUdeviceptr, bytesize: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemAllocFromPoolAsync>
    fn cuMemAllocFromPoolAsync(
        dptr: *mut CUdeviceptr, bytesize: usize, pool: CUmemoryPool, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemAllocFromPoolAsync>
    fn cuMemAllocFromPoolAsync_ptsz(
        dptr: *mut CUdeviceptr, bytesize: usize, pool: CUmemoryPool, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemFreeAsync>
    fn cuMemFreeAsync(dptr: CUdeviceptr, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemFreeAsync>
    fn cuMemFreeAsync_ptsz(dptr: CUdeviceptr, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemGetDefaultMemPool>
    fn cuMemGetDefaultMemPool(
        pool_out: *mut CUmemoryPool, location: *mut CUmemLocation, type_: CUmemAllocationType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemGetMemPool>
    fn cuMemGetMemPool(
        pool: *mut CUmemoryPool, location: *mut CUmemLocation, type_: CUmemAllocationType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolCreate>
    fn cuMemPoolCreate(
        pool: *mut CUmemoryPool, poolProps: *const CUmemPoolProps,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolDestroy>
    fn cuMemPoolDestroy(pool: CUmemoryPool) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolExportPointer>
    fn cuMemPoolExportPointer(
        shareData_out: *mut CUmemPoolPtrExportData, ptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolExportToShareableHandle>
    fn cuMemPoolExportToShareableHandle(
        handle_out: *mut c_void, pool: CUmemoryPool, handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolGetAccess>
    fn cuMemPoolGetAccess(
        flags: *mut CUmemAccess_flags, memPool: CUmemoryPool, location: *mut CUmemLocation,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolGetAttribute>
    fn cuMemPoolGetAttribute(
        pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolImportFromShareableHandle>
    fn cuMemPoolImportFromShareableHandle(
        pool_out: *mut CUmemoryPool, handle: *mut c_void, handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolImportPointer>
    fn cuMemPoolImportPointer(
        ptr_out: *mut CUdeviceptr, pool: CUmemoryPool, shareData: *mut CUmemPoolPtrExportData,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolSetAccess>
    fn cuMemPoolSetAccess(
        pool: CUmemoryPool, map: *const CUmemAccessDesc, count: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolSetAttribute>
    fn cuMemPoolSetAttribute(
        pool: CUmemoryPool, attr: CUmemPool_attribute, value: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemPoolTrimTo>
    fn cuMemPoolTrimTo(pool: CUmemoryPool, minBytesToKeep: usize) -> CUresult, else NOT_SUPPORTED;
}
