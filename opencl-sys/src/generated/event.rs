// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_event>
#[repr(C)] #[derive(Debug)] pub struct _cl_event([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_event>
pub type cl_event = *mut _cl_event;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_event_info>
pub type cl_event_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_type>
pub type cl_command_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_profiling_info>
pub type cl_profiling_info = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_QUEUE>
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11d0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_TYPE>
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11d1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_REFERENCE_COUNT>
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11d2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_EXECUTION_STATUS>
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11d3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_CONTEXT>
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11d4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NDRANGE_KERNEL>
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11f0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_TASK>
pub const CL_COMMAND_TASK: cl_command_type = 0x11f1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NATIVE_KERNEL>
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11f2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER>
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11f3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER>
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11f4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER>
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11f5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_IMAGE>
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11f6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_IMAGE>
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11f7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE>
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11f8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE_TO_BUFFER>
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11f9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_TO_IMAGE>
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11fa;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_BUFFER>
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11fb;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_IMAGE>
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11fc;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_UNMAP_MEM_OBJECT>
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11fd;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MARKER>
pub const CL_COMMAND_MARKER: cl_command_type = 0x11fe;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_GL_OBJECTS>
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11ff;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_GL_OBJECTS>
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER_RECT>
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER_RECT>
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_RECT>
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_USER>
pub const CL_COMMAND_USER: cl_command_type = 0x1204;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BARRIER>
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MIGRATE_MEM_OBJECTS>
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_BUFFER>
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_IMAGE>
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_FREE>
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMCPY>
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMFILL>
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MAP>
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_UNMAP>
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MIGRATE_MEM>
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_QUEUED>
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_SUBMIT>
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_START>
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_END>
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_COMPLETE>
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR>
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COMMAND_BUFFER_KHR>
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12a8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40d2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40d3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40d6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_WAIT_KHR>
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_SIGNAL_KHR>
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40ba;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40bb;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40bc;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40bd;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40be;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ed;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateUserEvent>
    fn clCreateUserEvent(
        context: cl_context, errcode_ret: *mut cl_status,
    ) -> cl_event, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrier>
    fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrierWithWaitList>
    fn clEnqueueBarrierWithWaitList(
        command_queue: cl_command_queue, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarker>
    fn clEnqueueMarker(
        command_queue: cl_command_queue, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarkerWithWaitList>
    fn clEnqueueMarkerWithWaitList(
        command_queue: cl_command_queue, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitForEvents>
    fn clEnqueueWaitForEvents(
        command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventInfo>
    fn clGetEventInfo(
        event: cl_event, param_name: cl_event_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo>
    fn clGetEventProfilingInfo(
        event: cl_event, param_name: cl_profiling_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseEvent>
    fn clReleaseEvent(event: cl_event) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainEvent>
    fn clRetainEvent(event: cl_event) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetEventCallback>
    fn clSetEventCallback(
        event: cl_event, command_exec_callback_type: cl_int,
        pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus>
    fn clSetUserEventStatus(
        event: cl_event, execution_status: cl_int,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clWaitForEvents>
    fn clWaitForEvents(
        num_events: cl_uint, event_list: *const cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
}
