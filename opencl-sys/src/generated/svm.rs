// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_mem_flags>
pub type cl_svm_mem_flags = cl_mem_flags;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_COARSE_GRAIN_BUFFER>
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = cl_device_svm_capabilities::CL_DEVICE_SVM_COARSE_GRAIN_BUFFER;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_BUFFER>
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = cl_device_svm_capabilities::CL_DEVICE_SVM_FINE_GRAIN_BUFFER;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_SYSTEM>
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = cl_device_svm_capabilities::CL_DEVICE_SVM_FINE_GRAIN_SYSTEM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_ATOMICS>
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = cl_device_svm_capabilities::CL_DEVICE_SVM_ATOMICS;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = cl_device_svm_capabilities_arm::CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = cl_device_svm_capabilities_arm::CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = cl_device_svm_capabilities_arm::CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = cl_device_svm_capabilities_arm::CL_DEVICE_SVM_ATOMICS_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = cl_svm_mem_flags_arm::CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = cl_svm_mem_flags_arm::CL_MEM_SVM_ATOMICS_ARM;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_svm_capabilities>
    pub struct cl_device_svm_capabilities(u64) {
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER = 0x1,
        CL_DEVICE_SVM_FINE_GRAIN_BUFFER = 0x2,
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM = 0x4,
        CL_DEVICE_SVM_ATOMICS = 0x8,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    pub struct cl_svm_mem_flags_arm(u64) {
        CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM = 0x400,
        CL_MEM_SVM_ATOMICS_ARM = 0x800,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    pub struct cl_device_svm_capabilities_arm(u64) {
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM = 0x1,
        CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM = 0x2,
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM = 0x4,
        CL_DEVICE_SVM_ATOMICS_ARM = 0x8,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree>
    fn clEnqueueSVMFree(
        command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void,
        pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>,
        user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMap>
    fn clEnqueueSVMMap(
        command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags,
        svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemFill>
    fn clEnqueueSVMMemFill(
        command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void,
        pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemcpy>
    fn clEnqueueSVMMemcpy(
        command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void,
        src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMigrateMem>
    fn clEnqueueSVMMigrateMem(
        command_queue: cl_command_queue, num_svm_pointers: cl_uint,
        svm_pointers: *mut *const c_void, sizes: *const usize, flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMUnmap>
    fn clEnqueueSVMUnmap(
        command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMAlloc>
    fn clSVMAlloc(
        context: cl_context, flags: cl_svm_mem_flags, size: usize, alignment: cl_uint,
    ) -> *mut c_void, else core::ptr::null_mut();
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMFree>
    fn clSVMFree(context: cl_context, svm_pointer: *mut c_void), else ();
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArgSVMPointer>
    fn clSetKernelArgSVMPointer(
        kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clEnqueueSVMFreeARM(
        command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void,
        pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>,
        user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clEnqueueSVMMapARM(
        command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags,
        svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clEnqueueSVMMemFillARM(
        command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void,
        pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clEnqueueSVMMemcpyARM(
        command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void,
        src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clEnqueueSVMUnmapARM(
        command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clSVMAllocARM(
        context: cl_context, flags: cl_svm_mem_flags_arm, size: usize, alignment: cl_uint,
    ) -> *mut c_void, else core::ptr::null_mut();
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void), else ();
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clSetKernelArgSVMPointerARM(
        kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}
