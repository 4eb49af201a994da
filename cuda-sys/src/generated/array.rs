// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarray_st>
#[repr(C)] #[derive(Debug)] pub struct CUarray_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarray>
pub type CUarray = *mut CUarray_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmipmappedArray_st>
#[repr(C)] #[derive(Debug)] pub struct CUmipmappedArray_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmipmappedArray>
pub type CUmipmappedArray = *mut CUmipmappedArray_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_DESCRIPTOR>
pub type CUDA_ARRAY_DESCRIPTOR = CUDA_ARRAY_DESCRIPTOR_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_DESCRIPTOR>
pub type CUDA_ARRAY3D_DESCRIPTOR = CUDA_ARRAY3D_DESCRIPTOR_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_SPARSE_PROPERTIES>
pub type CUDA_ARRAY_SPARSE_PROPERTIES = CUDA_ARRAY_SPARSE_PROPERTIES_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_MEMORY_REQUIREMENTS>
pub type CUDA_ARRAY_MEMORY_REQUIREMENTS = CUDA_ARRAY_MEMORY_REQUIREMENTS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
pub type CUarrayMapInfo = CUarrayMapInfo_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL>
pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_LAYERED>
pub const CUDA_ARRAY3D_LAYERED: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_2DARRAY>
pub const CUDA_ARRAY3D_2DARRAY: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_SURFACE_LDST>
pub const CUDA_ARRAY3D_SURFACE_LDST: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_CUBEMAP>
pub const CUDA_ARRAY3D_CUBEMAP: c_uint = 4;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_TEXTURE_GATHER>
pub const CUDA_ARRAY3D_TEXTURE_GATHER: c_uint = 8;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_DEPTH_TEXTURE>
pub const CUDA_ARRAY3D_DEPTH_TEXTURE: c_uint = 16;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_COLOR_ATTACHMENT>
pub const CUDA_ARRAY3D_COLOR_ATTACHMENT: c_uint = 32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_SPARSE>
pub const CUDA_ARRAY3D_SPARSE: c_uint = 64;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_DEFERRED_MAPPING>
pub const CUDA_ARRAY3D_DEFERRED_MAPPING: c_uint = 128;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_VIDEO_ENCODE_DECODE>
pub const CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: c_uint = 256;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarray_format>
    pub struct CUarray_format(u32) {
        CU_AD_FORMAT_UNSIGNED_INT8 = 1,
        CU_AD_FORMAT_UNSIGNED_INT16 = 2,
        CU_AD_FORMAT_UNSIGNED_INT32 = 3,
        CU_AD_FORMAT_SIGNED_INT8 = 8,
        CU_AD_FORMAT_SIGNED_INT16 = 9,
        CU_AD_FORMAT_SIGNED_INT32 = 10,
        CU_AD_FORMAT_HALF = 16,
        CU_AD_FORMAT_FLOAT = 32,
        CU_AD_FORMAT_NV12 = 176,
        CU_AD_FORMAT_UNORM_INT8X1 = 192,
        CU_AD_FORMAT_UNORM_INT8X2 = 193,
        CU_AD_FORMAT_UNORM_INT8X4 = 194,
        CU_AD_FORMAT_UNORM_INT16X1 = 195,
        CU_AD_FORMAT_UNORM_INT16X2 = 196,
        CU_AD_FORMAT_UNORM_INT16X4 = 197,
        CU_AD_FORMAT_SNORM_INT8X1 = 198,
        CU_AD_FORMAT_SNORM_INT8X2 = 199,
        CU_AD_FORMAT_SNORM_INT8X4 = 200,
        CU_AD_FORMAT_SNORM_INT16X1 = 201,
        CU_AD_FORMAT_SNORM_INT16X2 = 202,
        CU_AD_FORMAT_SNORM_INT16X4 = 203,
        CU_AD_FORMAT_BC1_UNORM = 145,
        CU_AD_FORMAT_BC1_UNORM_SRGB = 146,
        CU_AD_FORMAT_BC2_UNORM = 147,
        CU_AD_FORMAT_BC2_UNORM_SRGB = 148,
        CU_AD_FORMAT_BC3_UNORM = 149,
        CU_AD_FORMAT_BC3_UNORM_SRGB = 150,
        CU_AD_FORMAT_BC4_UNORM = 151,
        CU_AD_FORMAT_BC4_SNORM = 152,
        CU_AD_FORMAT_BC5_UNORM = 153,
        CU_AD_FORMAT_BC5_SNORM = 154,
        CU_AD_FORMAT_BC6H_UF16 = 155,
        CU_AD_FORMAT_BC6H_SF16 = 156,
        CU_AD_FORMAT_BC7_UNORM = 157,
        CU_AD_FORMAT_BC7_UNORM_SRGB = 158,
        CU_AD_FORMAT_P010 = 159,
        CU_AD_FORMAT_P016 = 161,
        CU_AD_FORMAT_NV16 = 162,
        CU_AD_FORMAT_P210 = 163,
        CU_AD_FORMAT_P216 = 164,
        CU_AD_FORMAT_YUY2 = 165,
        CU_AD_FORMAT_Y210 = 166,
        CU_AD_FORMAT_Y216 = 167,
        CU_AD_FORMAT_AYUV = 168,
        CU_AD_FORMAT_Y410 = 169,
        CU_AD_FORMAT_Y416 = 177,
        CU_AD_FORMAT_Y444_PLANAR8 = 178,
        CU_AD_FORMAT_Y444_PLANAR10 = 179,
        CU_AD_FORMAT_YUV444_8bit_SemiPlanar = 180,
        CU_AD_FORMAT_YUV444_16bit_SemiPlanar = 181,
        CU_AD_FORMAT_UNORM_INT_101010_2 = 80,
        CU_AD_FORMAT_UINT8_PACKED_422 = 81,
        CU_AD_FORMAT_UINT8_PACKED_444 = 82,
        CU_AD_FORMAT_UINT8_SEMIPLANAR_420 = 83,
        CU_AD_FORMAT_UINT16_SEMIPLANAR_420 = 84,
        CU_AD_FORMAT_UINT8_SEMIPLANAR_422 = 85,
        CU_AD_FORMAT_UINT16_SEMIPLANAR_422 = 86,
        CU_AD_FORMAT_UINT8_SEMIPLANAR_444 = 87,
        CU_AD_FORMAT_UINT16_SEMIPLANAR_444 = 88,
        CU_AD_FORMAT_UINT8_PLANAR_420 = 89,
        CU_AD_FORMAT_UINT16_PLANAR_420 = 90,
        CU_AD_FORMAT_UINT8_PLANAR_422 = 91,
        CU_AD_FORMAT_UINT16_PLANAR_422 = 92,
        CU_AD_FORMAT_UINT8_PLANAR_444 = 93,
        CU_AD_FORMAT_UINT16_PLANAR_444 = 94,
        CU_AD_FORMAT_MAX = 0x7fffffff,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarray_cubemap_face>
    pub struct CUarray_cubemap_face(u32) {
        CU_CUBEMAP_FACE_POSITIVE_X = 0,
        CU_CUBEMAP_FACE_NEGATIVE_X = 1,
        CU_CUBEMAP_FACE_POSITIVE_Y = 2,
        CU_CUBEMAP_FACE_NEGATIVE_Y = 3,
        CU_CUBEMAP_FACE_POSITIVE_Z = 4,
        CU_CUBEMAP_FACE_NEGATIVE_Z = 5,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_DESCRIPTOR>
    pub struct CUDA_ARRAY_DESCRIPTOR_v2 {
        pub Width: usize,
        pub Height: usize,
        pub Format: CUarray_format,
        pub NumChannels: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_DESCRIPTOR>
    pub struct CUDA_ARRAY3D_DESCRIPTOR_v2 {
        pub Width: usize,
        pub Height: usize,
        pub Depth: usize,
        pub Format: CUarray_format,
        pub NumChannels: c_uint,
        pub Flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_SPARSE_PROPERTIES>
    pub struct CUDA_ARRAY_SPARSE_PROPERTIES_v1 {
        pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_v1_tileExtent,
        pub miptailFirstLevel: c_uint,
        pub miptailSize: c_ulonglong,
        pub flags: c_uint,
        pub reserved: [c_uint; 4],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_SPARSE_PROPERTIES>
    pub struct CUDA_ARRAY_SPARSE_PROPERTIES_v1_tileExtent {
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_MEMORY_REQUIREMENTS>
    pub struct CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 {
        pub size: usize,
        pub alignment: usize,
        pub reserved: [c_uint; 4],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub struct CUarrayMapInfo_v1 {
        pub resourceType: CUresourcetype,
        pub resource: CUarrayMapInfo_v1_resource,
        pub subresourceType: CUarraySparseSubresourceType,
        pub subresource: CUarrayMapInfo_v1_subresource,
        pub memOperationType: CUmemOperationType,
        pub memHandleType: CUmemHandleType,
        pub memHandle: CUarrayMapInfo_v1_memHandle,
        pub offset: c_ulonglong,
        pub deviceBitMask: c_uint,
        pub flags: c_uint,
        pub reserved: [c_uint; 2],
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub union CUarrayMapInfo_v1_resource {
        pub mipmap: CUmipmappedArray,
        pub array: CUarray,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub union CUarrayMapInfo_v1_subresource {
        pub sparseLevel: CUarrayMapInfo_v1_subresource_sparseLevel,
        pub miptail: CUarrayMapInfo_v1_subresource_miptail,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub struct CUarrayMapInfo_v1_subresource_sparseLevel {
        pub level: c_uint,
        pub layer: c_uint,
        pub offsetX: c_uint,
        pub offsetY: c_uint,
        pub offsetZ: c_uint,
        pub extentWidth: c_uint,
        pub extentHeight: c_uint,
        pub extentDepth: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub struct CUarrayMapInfo_v1_subresource_miptail {
        pub layer: c_uint,
        pub offset: c_ulonglong,
        pub size: c_ulonglong,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarrayMapInfo>
    pub union CUarrayMapInfo_v1_memHandle {
        pub memHandle: CUmemGenericAllocationHandle,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY_DESCRIPTOR>
    pub struct CUDA_ARRAY_DESCRIPTOR_v1 {
        pub Width: c_uint,
        pub Height: c_uint,
        pub Format: CUarray_format,
        pub NumChannels: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_ARRAY3D_DESCRIPTOR>
    pub struct CUDA_ARRAY3D_DESCRIPTOR_v1 {
        pub Width: c_uint,
        pub Height: c_uint,
        pub Depth: c_uint,
        pub Format: CUarray_format,
        pub NumChannels: c_uint,
        pub Flags: c_uint,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArray3DCreate>
    fn cuArray3DCreate(
        pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArray3DCreate>
    fn cuArray3DCreate_v2(
        pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArray3DGetDescriptor>
    fn cuArray3DGetDescriptor(
        pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR_v1, hArray: CUarray,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArray3DGetDescriptor>
    fn cuArray3DGetDescriptor_v2(
        pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR, hArray: CUarray,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayCreate>
    fn cuArrayCreate(
        pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayCreate>
    fn cuArrayCreate_v2(
        pHandle: *mut CUarray, pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayDestroy>
    fn cuArrayDestroy(hArray: CUarray) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayGetDescriptor>
    fn cuArrayGetDescriptor(
        pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR_v1, hArray: CUarray,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayGetDescriptor>
    fn cuArrayGetDescriptor_v2(
        pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR, hArray: CUarray,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayGetMemoryRequirements>
    fn cuArrayGetMemoryRequirements(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS, array: CUarray, device: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayGetPlane>
    fn cuArrayGetPlane(
        pPlaneArray: *mut CUarray, hArray: CUarray, planeIdx: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuArrayGetSparseProperties>
    fn cuArrayGetSparseProperties(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES, array: CUarray,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemMapArrayAsync>
    fn cuMemMapArrayAsync(
        mapInfoList: *mut CUarrayMapInfo, count: c_uint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemMapArrayAsync>
    fn cuMemMapArrayAsync_ptsz(
        mapInfoList: *mut CUarrayMapInfo, count: c_uint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMipmappedArrayCreate>
    fn cuMipmappedArrayCreate(
        pHandle: *mut CUmipmappedArray, pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR,
        numMipmapLevels: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMipmappedArrayDestroy>
    fn cuMipmappedArrayDestroy(hMipmappedArray: CUmipmappedArray) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMipmappedArrayGetLevel>
    fn cuMipmappedArrayGetLevel(
        pLevelArray: *mut CUarray, hMipmappedArray: CUmipmappedArray, level: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMipmappedArrayGetMemoryRequirements>
    fn cuMipmappedArrayGetMemoryRequirements(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS, mipmap: CUmipmappedArray,
        device: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMipmappedArrayGetSparseProperties>
    fn cuMipmappedArrayGetSparseProperties(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES, mipmap: CUmipmappedArray,
    ) -> CUresult, else NOT_SUPPORTED;
}
