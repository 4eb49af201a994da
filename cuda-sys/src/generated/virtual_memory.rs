// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemGenericAllocationHandle>
pub type CUmemGenericAllocationHandle_v1 = c_ulonglong;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemGenericAllocationHandle>
pub type CUmemGenericAllocationHandle = CUmemGenericAllocationHandle_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationProp>
pub type CUmemAllocationProp = CUmemAllocationProp_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmulticastObjectProp>
pub type CUmulticastObjectProp = CUmulticastObjectProp_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAccessDesc>
pub type CUmemAccessDesc = CUmemAccessDesc_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_MEM_CREATE_USAGE_HW_DECOMPRESS>
pub const CU_MEM_CREATE_USAGE_HW_DECOMPRESS: c_uint = 2;

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationHandleType>
    pub struct CUmemAllocationHandleType(u32) {
        CU_MEM_HANDLE_TYPE_NONE = 0x0,
        CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR = 0x1,
        CU_MEM_HANDLE_TYPE_WIN32 = 0x2,
        CU_MEM_HANDLE_TYPE_WIN32_KMT = 0x4,
        CU_MEM_HANDLE_TYPE_FABRIC = 0x8,
        CU_MEM_HANDLE_TYPE_MAX = 0x7fffffff,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAccess_flags>
    pub struct CUmemAccess_flags(u32) {
        CU_MEM_ACCESS_FLAGS_PROT_NONE = 0x0,
        CU_MEM_ACCESS_FLAGS_PROT_READ = 0x1,
        CU_MEM_ACCESS_FLAGS_PROT_READWRITE = 0x3,
        CU_MEM_ACCESS_FLAGS_PROT_MAX = 0x7fffffff,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationType>
    pub struct CUmemAllocationType(u32) {
        CU_MEM_ALLOCATION_TYPE_INVALID = 0,
        CU_MEM_ALLOCATION_TYPE_PINNED = 1,
        CU_MEM_ALLOCATION_TYPE_MANAGED = 2,
        CU_MEM_ALLOCATION_TYPE_MAX = 0x7fffffff,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationGranularity_flags>
    pub struct CUmemAllocationGranularity_flags(u32) {
        CU_MEM_ALLOC_GRANULARITY_MINIMUM = 0x0,
        CU_MEM_ALLOC_GRANULARITY_RECOMMENDED = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationCompType>
    pub struct CUmemAllocationCompType(u32) {
        CU_MEM_ALLOCATION_COMP_NONE = 0,
        CU_MEM_ALLOCATION_COMP_GENERIC = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationProp>
    pub struct CUmemAllocationProp_v1 {
        pub type_: CUmemAllocationType,
        pub requestedHandleTypes: CUmemAllocationHandleType,
        pub location: CUmemLocation,
        pub win32HandleMetaData: *mut c_void,
        pub allocFlags: CUmemAllocationProp_v1_allocFlags,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAllocationProp>
    pub struct CUmemAllocationProp_v1_allocFlags {
        pub compressionType: c_uchar,
        pub gpuDirectRDMACapable: c_uchar,
        pub usage: c_ushort,
        pub reserved: [c_uchar; 4],
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmulticastGranularity_flags>
    pub struct CUmulticastGranularity_flags(u32) {
        CU_MULTICAST_GRANULARITY_MINIMUM = 0x0,
        CU_MULTICAST_GRANULARITY_RECOMMENDED = 0x1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmulticastObjectProp>
    pub struct CUmulticastObjectProp_v1 {
        pub numDevices: c_uint,
        pub size: usize,
        pub handleTypes: c_ulonglong,
        pub flags: c_ulonglong,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemAccessDesc>
    pub struct CUmemAccessDesc_v1 {
        pub location: CUmemLocation,
        pub flags: CUmemAccess_flags,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemAddressFree>
    fn cuMemAddressFree(ptr: CUdeviceptr, size: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemAddressReserve>
    fn cuMemAddressReserve(
        ptr: *mut CUdeviceptr, size: usize, alignment: usize, addr: CUdeviceptr, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemCreate>
    fn cuMemCreate(
        handle: *mut CUmemGenericAllocationHandle, size: usize, prop: *const CUmemAllocationProp,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemExportToShareableHandle>
    fn cuMemExportToShareableHandle(
        shareableHandle: *mut c_void, handle: CUmemGenericAllocationHandle,
        handleType: CUmemAllocationHandleType, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemGetAccess>
    fn cuMemGetAccess(
        flags: *mut c_ulonglong, location: *const CUmemLocation, ptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemImportFromShareableHandle>
    fn cuMemImportFromShareableHandle(
        handle: *mut CUmemGenericAllocationHandle, osHandle: *mut c_void,
        shHandleType: CUmemAllocationHandleType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemMap>
    fn cuMemMap(
        ptr: CUdeviceptr, size: usize, offset: usize, handle: CUmemGenericAllocationHandle,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemRelease>
    fn cuMemRelease(handle: CUmemGenericAllocationHandle) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemRetainAllocationHandle>
    fn cuMemRetainAllocationHandle(
        handle: *mut CUmemGenericAllocationHandle, addr: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemUnmap>
    fn cuMemUnmap(ptr: CUdeviceptr, size: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastAddDevice>
    fn cuMulticastAddDevice(
        mcHandle: CUmemGenericAllocationHandle, dev: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastBindAddr>
    fn cuMulticastBindAddr(
        mcHandle: CUmemGenericAllocationHandle, mcOffset: usize, memptr: CUdeviceptr, size: usize,
        flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastBindAddr>
    fn cuMulticastBindAddr_v2(
        mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, memptr: CUdeviceptr,
        size: usize, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastBindMem>
    fn cuMulticastBindMem(
        mcHandle: CUmemGenericAllocationHandle, mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastBindMem>
    fn cuMulticastBindMem_v2(
        mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle, memOffset: usize, size: usize, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastCreate>
    fn cuMulticastCreate(
        mcHandle: *mut CUmemGenericAllocationHandle, prop: *const CUmulticastObjectProp,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastGetGranularity>
    fn cuMulticastGetGranularity(
        granularity: *mut usize, prop: *const CUmulticastObjectProp,
        option: CUmulticastGranularity_flags,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html#:~:text=cuMulticastUnbind>
    fn cuMulticastUnbind(
        mcHandle: CUmemGenericAllocationHandle, dev: CUdevice, mcOffset: usize, size: usize,
    ) -> CUresult, else NOT_SUPPORTED;
}
