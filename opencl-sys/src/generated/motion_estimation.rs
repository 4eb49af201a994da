// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
#[repr(C)] #[derive(Debug)] pub struct _cl_accelerator_intel([u8; 0]);
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub type cl_accelerator_type_intel = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub type cl_accelerator_info_intel = cl_uint;

/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 126;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 125;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 123;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 119;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 111;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 95;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 63;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 9;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 10;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xaa000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xff000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 128;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 96;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 16;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 1;

c_struct! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
    pub struct cl_motion_estimation_desc_intel {
        pub mb_block_type: cl_uint,
        pub subpixel_mode: cl_uint,
        pub sad_adjust_mode: cl_uint,
        pub search_path_type: cl_uint,
    }
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
    fn clCreateAcceleratorINTEL(
        context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: usize,
        descriptor: *const c_void, errcode_ret: *mut cl_status,
    ) -> cl_accelerator_intel, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
    fn clGetAcceleratorInfoINTEL(
        accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clMemBlockingFreeINTEL(
        context: cl_context, ptr: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
    fn clReleaseAcceleratorINTEL(
        accelerator: cl_accelerator_intel,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
    fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_status, else NOT_SUPPORTED;
}
