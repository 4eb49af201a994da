// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUtexref_st>
#[repr(C)] #[derive(Debug)] pub struct CUtexref_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUtexref>
pub type CUtexref = *mut CUtexref_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsurfref_st>
#[repr(C)] #[derive(Debug)] pub struct CUsurfref_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsurfref>
pub type CUsurfref = *mut CUsurfref_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUtexObject>
pub type CUtexObject_v1 = c_ulonglong;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUtexObject>
pub type CUtexObject = CUtexObject_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsurfObject>
pub type CUsurfObject_v1 = c_ulonglong;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsurfObject>
pub type CUsurfObject = CUsurfObject_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
pub type CUDA_RESOURCE_DESC = CUDA_RESOURCE_DESC_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_TEXTURE_DESC>
pub type CUDA_TEXTURE_DESC = CUDA_TEXTURE_DESC_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_VIEW_DESC>
pub type CUDA_RESOURCE_VIEW_DESC = CUDA_RESOURCE_VIEW_DESC_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSA_OVERRIDE_FORMAT>
pub const CU_TRSA_OVERRIDE_FORMAT: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSF_READ_AS_INTEGER>
pub const CU_TRSF_READ_AS_INTEGER: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSF_NORMALIZED_COORDINATES>
pub const CU_TRSF_NORMALIZED_COORDINATES: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSF_SRGB>
pub const CU_TRSF_SRGB: c_uint = 16;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION>
pub const CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: c_uint = 32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_TRSF_SEAMLESS_CUBEMAP>
pub const CU_TRSF_SEAMLESS_CUBEMAP: c_uint = 64;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUaddress_mode>
    pub struct CUaddress_mode(u32) {
        CU_TR_ADDRESS_MODE_WRAP = 0,
        CU_TR_ADDRESS_MODE_CLAMP = 1,
        CU_TR_ADDRESS_MODE_MIRROR = 2,
        CU_TR_ADDRESS_MODE_BORDER = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUfilter_mode>
    pub struct CUfilter_mode(u32) {
        CU_TR_FILTER_MODE_POINT = 0,
        CU_TR_FILTER_MODE_LINEAR = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUresourcetype>
    pub struct CUresourcetype(u32) {
        CU_RESOURCE_TYPE_ARRAY = 0,
        CU_RESOURCE_TYPE_MIPMAPPED_ARRAY = 1,
        CU_RESOURCE_TYPE_LINEAR = 2,
        CU_RESOURCE_TYPE_PITCH2D = 3,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1 {
        pub resType: CUresourcetype,
        pub res: CUDA_RESOURCE_DESC_v1_res,
        pub flags: c_uint,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub union CUDA_RESOURCE_DESC_v1_res {
        pub array: CUDA_RESOURCE_DESC_v1_res_array,
        pub mipmap: CUDA_RESOURCE_DESC_v1_res_mipmap,
        pub linear: CUDA_RESOURCE_DESC_v1_res_linear,
        pub pitch2D: CUDA_RESOURCE_DESC_v1_res_pitch2D,
        pub reserved: CUDA_RESOURCE_DESC_v1_res_reserved,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1_res_array {
        pub hArray: CUarray,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1_res_mipmap {
        pub hMipmappedArray: CUmipmappedArray,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1_res_linear {
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: c_uint,
        pub sizeInBytes: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1_res_pitch2D {
        pub devPtr: CUdeviceptr,
        pub format: CUarray_format,
        pub numChannels: c_uint,
        pub width: usize,
        pub height: usize,
        pub pitchInBytes: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_DESC>
    pub struct CUDA_RESOURCE_DESC_v1_res_reserved {
        pub reserved: [c_int; 32],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_TEXTURE_DESC>
    pub struct CUDA_TEXTURE_DESC_v1 {
        pub addressMode: [CUaddress_mode; 3],
        pub filterMode: CUfilter_mode,
        pub flags: c_uint,
        pub maxAnisotropy: c_uint,
        pub mipmapFilterMode: CUfilter_mode,
        pub mipmapLevelBias: f32,
        pub minMipmapLevelClamp: f32,
        pub maxMipmapLevelClamp: f32,
        pub borderColor: [f32; 4],
        pub reserved: [c_int; 12],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUresourceViewFormat>
    pub struct CUresourceViewFormat(u32) {
        CU_RES_VIEW_FORMAT_NONE = 0,
        CU_RES_VIEW_FORMAT_UINT_1X8 = 1,
        CU_RES_VIEW_FORMAT_UINT_2X8 = 2,
        CU_RES_VIEW_FORMAT_UINT_4X8 = 3,
        CU_RES_VIEW_FORMAT_SINT_1X8 = 4,
        CU_RES_VIEW_FORMAT_SINT_2X8 = 5,
        CU_RES_VIEW_FORMAT_SINT_4X8 = 6,
        CU_RES_VIEW_FORMAT_UINT_1X16 = 7,
        CU_RES_VIEW_FORMAT_UINT_2X16 = 8,
        CU_RES_VIEW_FORMAT_UINT_4X16 = 9,
        CU_RES_VIEW_FORMAT_SINT_1X16 = 10,
        CU_RES_VIEW_FORMAT_SINT_2X16 = 11,
        CU_RES_VIEW_FORMAT_SINT_4X16 = 12,
        CU_RES_VIEW_FORMAT_UINT_1X32 = 13,
        CU_RES_VIEW_FORMAT_UINT_2X32 = 14,
        CU_RES_VIEW_FORMAT_UINT_4X32 = 15,
        CU_RES_VIEW_FORMAT_SINT_1X32 = 16,
        CU_RES_VIEW_FORMAT_SINT_2X32 = 17,
        CU_RES_VIEW_FORMAT_SINT_4X32 = 18,
        CU_RES_VIEW_FORMAT_FLOAT_1X16 = 19,
        CU_RES_VIEW_FORMAT_FLOAT_2X16 = 20,
        CU_RES_VIEW_FORMAT_FLOAT_4X16 = 21,
        CU_RES_VIEW_FORMAT_FLOAT_1X32 = 22,
        CU_RES_VIEW_FORMAT_FLOAT_2X32 = 23,
        CU_RES_VIEW_FORMAT_FLOAT_4X32 = 24,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC1 = 25,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC2 = 26,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC3 = 27,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC4 = 28,
        CU_RES_VIEW_FORMAT_SIGNED_BC4 = 29,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC5 = 30,
        CU_RES_VIEW_FORMAT_SIGNED_BC5 = 31,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC6H = 32,
        CU_RES_VIEW_FORMAT_SIGNED_BC6H = 33,
        CU_RES_VIEW_FORMAT_UNSIGNED_BC7 = 34,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_RESOURCE_VIEW_DESC>
    pub struct CUDA_RESOURCE_VIEW_DESC_v1 {
        pub format: CUresourceViewFormat,
        pub width: usize,
        pub height: usize,
        pub depth: usize,
        pub firstMipmapLevel: c_uint,
        pub lastMipmapLevel: c_uint,
        pub firstLayer: c_uint,
        pub lastLayer: c_uint,
        pub reserved: [c_uint; 16],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUarraySparseSubresourceType>
    pub struct CUarraySparseSubresourceType(u32) {
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL = 0,
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL = 1,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html#:~:text=cuSurfObjectCreate>
    fn cuSurfObjectCreate(
        pSurfObject: *mut CUsurfObject, pResDesc: *const CUDA_RESOURCE_DESC,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html#:~:text=cuSurfObjectDestroy>
    fn cuSurfObjectDestroy(surfObject: CUsurfObject) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html#:~:text=cuSurfObjectGetResourceDesc>
    fn cuSurfObjectGetResourceDesc(
        pResDesc: *mut CUDA_RESOURCE_DESC, surfObject: CUsurfObject,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html#:~:text=cuSurfRefGetArray>
    fn cuSurfRefGetArray(
        phArray: *mut CUarray, hSurfRef: CUsurfref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html#:~:text=cuSurfRefSetArray>
    fn cuSurfRefSetArray(
        hSurfRef: CUsurfref, hArray: CUarray, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html#:~:text=cuTexObjectCreate>
    fn cuTexObjectCreate(
        pTexObject: *mut CUtexObject, pResDesc: *const CUDA_RESOURCE_DESC,
        pTexDesc: *const CUDA_TEXTURE_DESC, pResViewDesc: *const CUDA_RESOURCE_VIEW_DESC,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html#:~:text=cuTexObjectDestroy>
    fn cuTexObjectDestroy(texObject: CUtexObject) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html#:~:text=cuTexObjectGetResourceDesc>
    fn cuTexObjectGetResourceDesc(
        pResDesc: *mut CUDA_RESOURCE_DESC, texObject: CUtexObject,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html#:~:text=cuTexObjectGetResourceViewDesc>
    fn cuTexObjectGetResourceViewDesc(
        pResViewDesc: *mut CUDA_RESOURCE_VIEW_DESC, texObject: CUtexObject,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html#:~:text=cuTexObjectGetTextureDesc>
    fn cuTexObjectGetTextureDesc(
        pTexDesc: *mut CUDA_TEXTURE_DESC, texObject: CUtexObject,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefCreate>
    fn cuTexRefCreate(pTexRef: *mut CUtexref) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefDestroy>
    fn cuTexRefDestroy(hTexRef: CUtexref) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetAddress>
    fn cuTexRefGetAddress(
        pdptr: *mut CUdeviceptr_v1, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetAddressMode>
    fn cuTexRefGetAddressMode(
        pam: *mut CUaddress_mode, hTexRef: CUtexref, dim: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetAddress>
    fn cuTexRefGetAddress_v2(
        pdptr: *mut CUdeviceptr, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetArray>
    fn cuTexRefGetArray(phArray: *mut CUarray, hTexRef: CUtexref) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetBorderColor>
    fn cuTexRefGetBorderColor(
        pBorderColor: *mut f32, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetFilterMode>
    fn cuTexRefGetFilterMode(
        pfm: *mut CUfilter_mode, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetFlags>
    fn cuTexRefGetFlags(pFlags: *mut c_uint, hTexRef: CUtexref) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetFormat>
    fn cuTexRefGetFormat(
        pFormat: *mut CUarray_format, pNumChannels: *mut c_int, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetMaxAnisotropy>
    fn cuTexRefGetMaxAnisotropy(
        pmaxAniso: *mut c_int, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetMipmapFilterMode>
    fn cuTexRefGetMipmapFilterMode(
        pfm: *mut CUfilter_mode, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetMipmapLevelBias>
    fn cuTexRefGetMipmapLevelBias(
        pbias: *mut f32, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetMipmapLevelClamp>
    fn cuTexRefGetMipmapLevelClamp(
        pminMipmapLevelClamp: *mut f32, pmaxMipmapLevelClamp: *mut f32, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefGetMipmappedArray>
    fn cuTexRefGetMipmappedArray(
        phMipmappedArray: *mut CUmipmappedArray, hTexRef: CUtexref,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddress>
    fn cuTexRefSetAddress(
        ByteOffset: *mut c_uint, hTexRef: CUtexref, dptr: CUdeviceptr_v1, bytes: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddress2D>
    fn cuTexRefSetAddress2D(
        hTexRef: CUtexref, desc: *const CUDA_ARRAY_DESCRIPTOR_v1, dptr: CUdeviceptr_v1,
        Pitch: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddress2D>
    fn cuTexRefSetAddress2D_v2(
        hTexRef: CUtexref, desc: *const CUDA_ARRAY_DESCRIPTOR, dptr: CUdeviceptr, Pitch: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddress2D>
    fn cuTexRefSetAddress2D_v3(
        hTexRef: CUtexref, desc: *const CUDA_ARRAY_DESCRIPTOR, dptr: CUdeviceptr, Pitch: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddressMode>
    fn cuTexRefSetAddressMode(
        hTexRef: CUtexref, dim: c_int, am: CUaddress_mode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetAddress>
    fn cuTexRefSetAddress_v2(
        ByteOffset: *mut usize, hTexRef: CUtexref, dptr: CUdeviceptr, bytes: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetArray>
    fn cuTexRefSetArray(
        hTexRef: CUtexref, hArray: CUarray, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetBorderColor>
    fn cuTexRefSetBorderColor(
        hTexRef: CUtexref, pBorderColor: *mut f32,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetFilterMode>
    fn cuTexRefSetFilterMode(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetFlags>
    fn cuTexRefSetFlags(hTexRef: CUtexref, Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetFormat>
    fn cuTexRefSetFormat(
        hTexRef: CUtexref, fmt: CUarray_format, NumPackedComponents: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetMaxAnisotropy>
    fn cuTexRefSetMaxAnisotropy(
        hTexRef: CUtexref, maxAniso: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetMipmapFilterMode>
    fn cuTexRefSetMipmapFilterMode(
        hTexRef: CUtexref, fm: CUfilter_mode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetMipmapLevelBias>
    fn cuTexRefSetMipmapLevelBias(hTexRef: CUtexref, bias: f32) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetMipmapLevelClamp>
    fn cuTexRefSetMipmapLevelClamp(
        hTexRef: CUtexref, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html#:~:text=cuTexRefSetMipmappedArray>
    fn cuTexRefSetMipmappedArray(
        hTexRef: CUtexref, hMipmappedArray: CUmipmappedArray, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
}
