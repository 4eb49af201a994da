// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_command_queue>
#[repr(C)] #[derive(Debug)] pub struct _cl_command_queue([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue>
pub type cl_command_queue = *mut _cl_command_queue;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties>
pub type cl_queue_properties = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_info>
pub type cl_command_queue_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties_khr>
pub type cl_queue_properties_khr = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_priority_khr>
pub type cl_queue_priority_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_throttle_khr>
pub type cl_queue_throttle_khr = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE>
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROFILING_ENABLE>
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_PROFILING_ENABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE>
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_ON_DEVICE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE_DEFAULT>
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_ON_DEVICE_DEFAULT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_CONTEXT>
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE>
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_REFERENCE_COUNT>
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE_DEFAULT>
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES_ARRAY>
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUED>
pub const CL_QUEUED: cl_int = 3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_KHR>
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_HIGH_KHR>
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_MED_KHR>
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_LOW_KHR>
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_KHR>
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_HIGH_KHR>
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_MED_KHR>
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_LOW_KHR>
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_job_slot_selection>
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41e1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41e7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41ec;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41f3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_exec_by_local_thread>
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418c;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418d;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_DEFAULT_CAPABILITIES_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_MARKER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_BARRIER_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = cl_command_queue_capabilities_intel::CL_QUEUE_CAPABILITY_KERNEL_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_queue_no_sync_operations>
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = cl_command_queue_properties::CL_QUEUE_NO_SYNC_OPERATIONS_INTEL;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_properties>
    pub struct cl_command_queue_properties(u64) {
        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 0x1,
        CL_QUEUE_PROFILING_ENABLE = 0x2,
        CL_QUEUE_ON_DEVICE = 0x4,
        CL_QUEUE_ON_DEVICE_DEFAULT = 0x8,
        CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 0x80000000,
        CL_QUEUE_NO_SYNC_OPERATIONS_INTEL = 0x20000000,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
    pub struct cl_command_queue_capabilities_intel(u64) {
        CL_QUEUE_DEFAULT_CAPABILITIES_INTEL = 0x0,
        CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL = 0x1,
        CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL = 0x2,
        CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL = 0x4,
        CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL = 0x8,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL = 0x100,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL = 0x200,
        CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL = 0x400,
        CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL = 0x800,
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL = 0x1000,
        CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL = 0x2000,
        CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL = 0x4000,
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL = 0x8000,
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL = 0x10000,
        CL_QUEUE_CAPABILITY_MARKER_INTEL = 0x1000000,
        CL_QUEUE_CAPABILITY_BARRIER_INTEL = 0x2000000,
        CL_QUEUE_CAPABILITY_KERNEL_INTEL = 0x4000000,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
    pub struct cl_queue_family_properties_intel {
        pub properties: cl_command_queue_properties,
        pub capabilities: cl_command_queue_capabilities_intel,
        pub count: cl_uint,
        pub name: [c_char; 64],
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueue>
    fn clCreateCommandQueue(
        context: cl_context, device: cl_device_id, properties: cl_command_queue_properties,
        errcode_ret: *mut cl_status,
    ) -> cl_command_queue, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties>
    fn clCreateCommandQueueWithProperties(
        context: cl_context, device: cl_device_id, properties: *const cl_queue_properties,
        errcode_ret: *mut cl_status,
    ) -> cl_command_queue, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinish>
    fn clFinish(command_queue: cl_command_queue) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFlush>
    fn clFlush(command_queue: cl_command_queue) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandQueueInfo>
    fn clGetCommandQueueInfo(
        command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandQueue>
    fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandQueue>
    fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithPropertiesKHR>
    fn clCreateCommandQueueWithPropertiesKHR(
        context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr,
        errcode_ret: *mut cl_status,
    ) -> cl_command_queue, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
    fn clEnqueueAcquireGrallocObjectsIMG(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
    fn clEnqueueGenerateMipmapIMG(
        command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem,
        mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const usize,
        mip_region: *const usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
    fn clEnqueueReleaseGrallocObjectsIMG(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
}
