// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_semaphore_khr>
#[repr(C)] #[derive(Debug)] pub struct _cl_semaphore_khr([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_khr>
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_semaphore_handle_type_khr>
pub type cl_external_semaphore_handle_type_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_reimport_properties_khr>
pub type cl_semaphore_reimport_properties_khr = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_properties_khr>
pub type cl_semaphore_properties_khr = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_info_khr>
pub type cl_semaphore_info_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_type_khr>
pub type cl_semaphore_type_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_payload_khr>
pub type cl_semaphore_payload_khr = cl_ulong;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR>
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORTABLE_KHR>
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR>
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_SYNC_FD_KHR>
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_BINARY_KHR>
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_CONTEXT_KHR>
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_REFERENCE_COUNT_KHR>
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PROPERTIES_KHR>
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PAYLOAD_KHR>
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR>
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_info_khr = 0;

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSemaphoreWithPropertiesKHR>
    fn clCreateSemaphoreWithPropertiesKHR(
        context: cl_context, sema_props: *const cl_semaphore_properties_khr,
        errcode_ret: *mut cl_status,
    ) -> cl_semaphore_khr, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSignalSemaphoresKHR>
    fn clEnqueueSignalSemaphoresKHR(
        command_queue: cl_command_queue, num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitSemaphoresKHR>
    fn clEnqueueWaitSemaphoresKHR(
        command_queue: cl_command_queue, num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreHandleForTypeKHR>
    fn clGetSemaphoreHandleForTypeKHR(
        sema_object: cl_semaphore_khr, device: cl_device_id,
        handle_type: cl_external_semaphore_handle_type_khr, handle_size: usize,
        handle_ptr: *mut c_void, handle_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreInfoKHR>
    fn clGetSemaphoreInfoKHR(
        sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReImportSemaphoreSyncFdKHR>
    fn clReImportSemaphoreSyncFdKHR(
        sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr,
        fd: c_int,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSemaphoreKHR>
    fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSemaphoreKHR>
    fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_status, else NOT_SUPPORTED;
}
