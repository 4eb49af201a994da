// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_sampler>
#[repr(C)] #[derive(Debug)] pub struct _cl_sampler([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler>
pub type cl_sampler = *mut _cl_sampler;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_order>
pub type cl_channel_order = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_type>
pub type cl_channel_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_info>
pub type cl_image_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_addressing_mode>
pub type cl_addressing_mode = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_filter_mode>
pub type cl_filter_mode = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_info>
pub type cl_sampler_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_properties>
pub type cl_sampler_properties = cl_properties;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub type cl_image_pitch_info_qcom = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub type cl_mipmap_filter_mode_img = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub type cl_image_requirements_info_ext = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_R>
pub const CL_R: cl_channel_order = 0x10b0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_A>
pub const CL_A: cl_channel_order = 0x10b1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RG>
pub const CL_RG: cl_channel_order = 0x10b2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RA>
pub const CL_RA: cl_channel_order = 0x10b3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGB>
pub const CL_RGB: cl_channel_order = 0x10b4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBA>
pub const CL_RGBA: cl_channel_order = 0x10b5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BGRA>
pub const CL_BGRA: cl_channel_order = 0x10b6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ARGB>
pub const CL_ARGB: cl_channel_order = 0x10b7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INTENSITY>
pub const CL_INTENSITY: cl_channel_order = 0x10b8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUMINANCE>
pub const CL_LUMINANCE: cl_channel_order = 0x10b9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_Rx>
pub const CL_Rx: cl_channel_order = 0x10ba;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGx>
pub const CL_RGx: cl_channel_order = 0x10bb;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBx>
pub const CL_RGBx: cl_channel_order = 0x10bc;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH>
pub const CL_DEPTH: cl_channel_order = 0x10bd;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGB>
pub const CL_sRGB: cl_channel_order = 0x10bf;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBx>
pub const CL_sRGBx: cl_channel_order = 0x10c0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBA>
pub const CL_sRGBA: cl_channel_order = 0x10c1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sBGRA>
pub const CL_sBGRA: cl_channel_order = 0x10c2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ABGR>
pub const CL_ABGR: cl_channel_order = 0x10c3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT8>
pub const CL_SNORM_INT8: cl_channel_type = 0x10d0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT16>
pub const CL_SNORM_INT16: cl_channel_type = 0x10d1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT8>
pub const CL_UNORM_INT8: cl_channel_type = 0x10d2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT16>
pub const CL_UNORM_INT16: cl_channel_type = 0x10d3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_565>
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10d4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_555>
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10d5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010>
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10d6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT8>
pub const CL_SIGNED_INT8: cl_channel_type = 0x10d7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT16>
pub const CL_SIGNED_INT16: cl_channel_type = 0x10d8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT32>
pub const CL_SIGNED_INT32: cl_channel_type = 0x10d9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT8>
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10da;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT16>
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10db;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT32>
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10dc;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_HALF_FLOAT>
pub const CL_HALF_FLOAT: cl_channel_type = 0x10dd;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLOAT>
pub const CL_FLOAT: cl_channel_type = 0x10de;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010_2>
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10e0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT>
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ELEMENT_SIZE>
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ROW_PITCH>
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_SLICE_PITCH>
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_WIDTH>
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_HEIGHT>
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DEPTH>
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ARRAY_SIZE>
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_BUFFER>
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_MIP_LEVELS>
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_SAMPLES>
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_NONE>
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP_TO_EDGE>
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP>
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_REPEAT>
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_MIRRORED_REPEAT>
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_NEAREST>
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_LINEAR>
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_REFERENCE_COUNT>
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_CONTEXT>
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE>
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN>
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX>
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_PROPERTIES>
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH_STENCIL>
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10be;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT24>
pub const CL_UNORM_INT24: cl_channel_type = 0x10df;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40a2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40a3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_yuv_image>
pub const CL_NV21_IMG: cl_channel_order = 0x40d0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_yuv_image>
pub const CL_YV12_IMG: cl_channel_order = 0x40d1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE_KHR>
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN_KHR>
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX_KHR>
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_NV12_INTEL: cl_channel_order = 0x410e;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12b2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12b3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12b4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12b5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12b6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_from_buffer>
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_raw10_raw12>
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10e3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_raw10_raw12>
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10e4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unorm_int_2_101010>
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10e5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10e6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10e7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10e8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10e1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10e9;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10ea;

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_format>
    pub struct cl_image_format {
        pub image_channel_order: cl_channel_order,
        pub image_channel_data_type: cl_channel_type,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_desc>
    pub struct cl_image_desc {
        pub image_type: cl_mem_object_type,
        pub image_width: usize,
        pub image_height: usize,
        pub image_depth: usize,
        pub image_array_size: usize,
        pub image_row_pitch: usize,
        pub image_slice_pitch: usize,
        pub num_mip_levels: cl_uint,
        pub num_samples: cl_uint,
        pub anon1: cl_image_desc_anon1,
    }
}

c_union! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_desc>
    pub union cl_image_desc_anon1 {
        pub buffer: cl_mem,
        pub mem_object: cl_mem,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage>
    fn clCreateImage(
        context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format,
        image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage2D>
    fn clCreateImage2D(
        context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format,
        image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void,
        errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage3D>
    fn clCreateImage3D(
        context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format,
        image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize,
        image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImageWithProperties>
    fn clCreateImageWithProperties(
        context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags,
        image_format: *const cl_image_format, image_desc: *const cl_image_desc,
        host_ptr: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSampler>
    fn clCreateSampler(
        context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode, errcode_ret: *mut cl_status,
    ) -> cl_sampler, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSamplerWithProperties>
    fn clCreateSamplerWithProperties(
        context: cl_context, sampler_properties: *const cl_sampler_properties,
        errcode_ret: *mut cl_status,
    ) -> cl_sampler, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferToImage>
    fn clEnqueueCopyBufferToImage(
        command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: usize,
        dst_origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage>
    fn clEnqueueCopyImage(
        command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem,
        src_origin: *const usize, dst_origin: *const usize, region: *const usize,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImageToBuffer>
    fn clEnqueueCopyImageToBuffer(
        command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem,
        src_origin: *const usize, region: *const usize, dst_offset: usize,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillImage>
    fn clEnqueueFillImage(
        command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void,
        origin: *const usize, region: *const usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapImage>
    fn clEnqueueMapImage(
        command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool,
        map_flags: cl_map_flags, origin: *const usize, region: *const usize,
        image_row_pitch: *mut usize, image_slice_pitch: *mut usize,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
        errcode_ret: *mut cl_status,
    ) -> *mut c_void, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadImage>
    fn clEnqueueReadImage(
        command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool,
        origin: *const usize, region: *const usize, row_pitch: usize, slice_pitch: usize,
        ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteImage>
    fn clEnqueueWriteImage(
        command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool,
        origin: *const usize, region: *const usize, input_row_pitch: usize,
        input_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageInfo>
    fn clGetImageInfo(
        image: cl_mem, param_name: cl_image_info, param_value_size: usize, param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSamplerInfo>
    fn clGetSamplerInfo(
        sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSupportedImageFormats>
    fn clGetSupportedImageFormats(
        context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type,
        num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSampler>
    fn clReleaseSampler(sampler: cl_sampler) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSampler>
    fn clRetainSampler(sampler: cl_sampler) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
    fn clGetDeviceImageInfoQCOM(
        device: cl_device_id, image_width: usize, image_height: usize,
        image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
    fn clGetImageRequirementsInfoEXT(
        context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags,
        image_format: *const cl_image_format, image_desc: *const cl_image_desc,
        param_name: cl_image_requirements_info_ext, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
}
