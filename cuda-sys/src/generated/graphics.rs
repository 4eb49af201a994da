// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphicsResource_st>
#[repr(C)] #[derive(Debug)] pub struct CUgraphicsResource_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphicsResource>
pub type CUgraphicsResource = *mut CUgraphicsResource_st;

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphicsRegisterFlags>
    pub struct CUgraphicsRegisterFlags(u32) {
        CU_GRAPHICS_REGISTER_FLAGS_NONE = 0x0,
        CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY = 0x1,
        CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD = 0x2,
        CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST = 0x4,
        CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER = 0x8,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphicsMapResourceFlags>
    pub struct CUgraphicsMapResourceFlags(u32) {
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE = 0x0,
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY = 0x1,
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x2,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsMapResources>
    fn cuGraphicsMapResources(
        count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsMapResources>
    fn cuGraphicsMapResources_ptsz(
        count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsResourceGetMappedMipmappedArray>
    fn cuGraphicsResourceGetMappedMipmappedArray(
        pMipmappedArray: *mut CUmipmappedArray, resource: CUgraphicsResource,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsResourceGetMappedPointer>
    fn cuGraphicsResourceGetMappedPointer(
        pDevPtr: *mut CUdeviceptr_v1, pSize: *mut c_uint, resource: CUgraphicsResource,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsResourceGetMappedPointer>
    fn cuGraphicsResourceGetMappedPointer_v2(
        pDevPtr: *mut CUdeviceptr, pSize: *mut usize, resource: CUgraphicsResource,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsResourceSetMapFlags>
    fn cuGraphicsResourceSetMapFlags(
        resource: CUgraphicsResource, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsResourceSetMapFlags>
    fn cuGraphicsResourceSetMapFlags_v2(
        resource: CUgraphicsResource, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsSubResourceGetMappedArray>
    fn cuGraphicsSubResourceGetMappedArray(
        pArray: *mut CUarray, resource: CUgraphicsResource, arrayIndex: c_uint, mipLevel: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsUnmapResources>
    fn cuGraphicsUnmapResources(
        count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsUnmapResources>
    fn cuGraphicsUnmapResources_ptsz(
        count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html#:~:text=cuGraphicsUnregisterResource>
    fn cuGraphicsUnregisterResource(resource: CUgraphicsResource) -> CUresult, else NOT_SUPPORTED;
}
