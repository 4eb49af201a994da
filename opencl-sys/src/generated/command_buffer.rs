// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_command_buffer_khr>
#[repr(C)] #[derive(Debug)] pub struct _cl_command_buffer_khr([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_khr>
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sync_point_khr>
pub type cl_sync_point_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_info_khr>
pub type cl_command_buffer_info_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_state_khr>
pub type cl_command_buffer_state_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_properties_khr>
pub type cl_command_buffer_properties_khr = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_properties_khr>
pub type cl_command_properties_khr = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_mutable_command_khr>
#[repr(C)] #[derive(Debug)] pub struct _cl_mutable_command_khr([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_command_khr>
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_update_type_khr>
pub type cl_command_buffer_update_type_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_command_info_khr>
pub type cl_mutable_command_info_khr = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = cl_device_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = cl_device_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = cl_device_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_FLAGS_KHR>
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR>
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = cl_command_buffer_flags_khr::CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_NUM_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR>
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_KHR>
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR>
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CONTEXT_KHR>
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_RECORDING_KHR>
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR>
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_PENDING_KHR>
pub const CL_COMMAND_BUFFER_STATE_PENDING_KHR: cl_command_buffer_state_khr = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = cl_platform_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = cl_platform_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = cl_platform_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = cl_device_command_buffer_capabilities_khr::CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR>
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = cl_command_buffer_flags_khr::CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_KHR>
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = cl_command_buffer_flags_khr::CL_COMMAND_BUFFER_MUTABLE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR>
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12b1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = cl_mutable_dispatch_fields_khr::CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = cl_mutable_dispatch_fields_khr::CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = cl_mutable_dispatch_fields_khr::CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ARGUMENTS_KHR>
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = cl_mutable_dispatch_fields_khr::CL_MUTABLE_DISPATCH_ARGUMENTS_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_EXEC_INFO_KHR>
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = cl_mutable_dispatch_fields_khr::CL_MUTABLE_DISPATCH_EXEC_INFO_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12a0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12a1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12ad;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR>
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12a2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_KERNEL_KHR>
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12a3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_DIMENSIONS_KHR>
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12a4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12a5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12a6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12a7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR>
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR>
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12b7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERTS_KHR>
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12b8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR>
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = cl_mutable_dispatch_asserts_khr::CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_command_buffer_capabilities_khr>
    pub struct cl_device_command_buffer_capabilities_khr(u64) {
        CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR = 0x1,
        CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = 0x2,
        CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR = 0x4,
        CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR = 0x10,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_flags_khr>
    pub struct cl_command_buffer_flags_khr(u64) {
        CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR = 0x1,
        CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR = 0x4,
        CL_COMMAND_BUFFER_MUTABLE_KHR = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_command_buffer_capabilities_khr>
    pub struct cl_platform_command_buffer_capabilities_khr(u64) {
        CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR = 0x1,
        CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR = 0x2,
        CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR = 0x4,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_fields_khr>
    pub struct cl_mutable_dispatch_fields_khr(u64) {
        CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR = 0x1,
        CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR = 0x2,
        CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR = 0x4,
        CL_MUTABLE_DISPATCH_ARGUMENTS_KHR = 0x8,
        CL_MUTABLE_DISPATCH_EXEC_INFO_KHR = 0x10,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_arg_khr>
    pub struct cl_mutable_dispatch_arg_khr {
        pub arg_index: cl_uint,
        pub arg_size: usize,
        pub arg_value: *const c_void,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_exec_info_khr>
    pub struct cl_mutable_dispatch_exec_info_khr {
        pub param_name: cl_uint,
        pub param_value_size: usize,
        pub param_value: *const c_void,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_config_khr>
    pub struct cl_mutable_dispatch_config_khr {
        pub command: cl_mutable_command_khr,
        pub num_args: cl_uint,
        pub num_svm_args: cl_uint,
        pub num_exec_infos: cl_uint,
        pub work_dim: cl_uint,
        pub arg_list: *const cl_mutable_dispatch_arg_khr,
        pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
        pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
        pub global_work_offset: *const usize,
        pub global_work_size: *const usize,
        pub local_work_size: *const usize,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_asserts_khr>
    pub struct cl_mutable_dispatch_asserts_khr(u64) {
        CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR = 0x1,
    }
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandBarrierWithWaitListKHR>
    fn clCommandBarrierWithWaitListKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferKHR>
    fn clCommandCopyBufferKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem,
        src_offset: usize, dst_offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferRectKHR>
    fn clCommandCopyBufferRectKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem,
        src_origin: *const usize, dst_origin: *const usize, region: *const usize,
        src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize,
        num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferToImageKHR>
    fn clCommandCopyBufferToImageKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem,
        src_offset: usize, dst_origin: *const usize, region: *const usize,
        num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageKHR>
    fn clCommandCopyImageKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem,
        src_origin: *const usize, dst_origin: *const usize, region: *const usize,
        num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageToBufferKHR>
    fn clCommandCopyImageToBufferKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem,
        src_origin: *const usize, region: *const usize, dst_offset: usize,
        num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillBufferKHR>
    fn clCommandFillBufferKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void,
        pattern_size: usize, offset: usize, size: usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillImageKHR>
    fn clCommandFillImageKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void,
        origin: *const usize, region: *const usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandNDRangeKernelKHR>
    fn clCommandNDRangeKernelKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint,
        global_work_offset: *const usize, global_work_size: *const usize,
        local_work_size: *const usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemFillKHR>
    fn clCommandSVMMemFillKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void,
        pattern_size: usize, size: usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemcpyKHR>
    fn clCommandSVMMemcpyKHR(
        command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void,
        size: usize, num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandBufferKHR>
    fn clCreateCommandBufferKHR(
        num_queues: cl_uint, queues: *const cl_command_queue,
        properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_status,
    ) -> cl_command_buffer_khr, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCommandBufferKHR>
    fn clEnqueueCommandBufferKHR(
        num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinalizeCommandBufferKHR>
    fn clFinalizeCommandBufferKHR(
        command_buffer: cl_command_buffer_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandBufferInfoKHR>
    fn clGetCommandBufferInfoKHR(
        command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMutableCommandInfoKHR>
    fn clGetMutableCommandInfoKHR(
        command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandBufferKHR>
    fn clReleaseCommandBufferKHR(
        command_buffer: cl_command_buffer_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRemapCommandBufferKHR>
    fn clRemapCommandBufferKHR(
        command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint,
        queues: *const cl_command_queue, num_handles: cl_uint,
        handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr,
        errcode_ret: *mut cl_status,
    ) -> cl_command_buffer_khr, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandBufferKHR>
    fn clRetainCommandBufferKHR(
        command_buffer: cl_command_buffer_khr,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUpdateMutableCommandsKHR>
    fn clUpdateMutableCommandsKHR(
        command_buffer: cl_command_buffer_khr, num_configs: cl_uint,
        config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}
