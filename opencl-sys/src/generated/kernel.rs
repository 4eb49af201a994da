// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_kernel>
#[repr(C)] #[derive(Debug)] pub struct _cl_kernel([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel>
pub type cl_kernel = *mut _cl_kernel;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_info>
pub type cl_kernel_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_info>
pub type cl_kernel_arg_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_address_qualifier>
pub type cl_kernel_arg_address_qualifier = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_access_qualifier>
pub type cl_kernel_arg_access_qualifier = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_work_group_info>
pub type cl_kernel_work_group_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_sub_group_info>
pub type cl_kernel_sub_group_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_exec_info>
pub type cl_kernel_exec_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub type cl_kernel_exec_info_arm = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_FUNCTION_NAME>
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_NUM_ARGS>
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_REFERENCE_COUNT>
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_CONTEXT>
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PROGRAM>
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ATTRIBUTES>
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_QUALIFIER>
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_QUALIFIER>
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NAME>
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_QUALIFIER>
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_NAME>
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_GLOBAL>
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_LOCAL>
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_CONSTANT>
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_PRIVATE>
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_ONLY>
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11a0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_WRITE_ONLY>
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11a1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_WRITE>
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11a2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_NONE>
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11a3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NONE>
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = cl_kernel_arg_type_qualifier::CL_KERNEL_ARG_TYPE_NONE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_CONST>
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = cl_kernel_arg_type_qualifier::CL_KERNEL_ARG_TYPE_CONST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_RESTRICT>
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = cl_kernel_arg_type_qualifier::CL_KERNEL_ARG_TYPE_RESTRICT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_VOLATILE>
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = cl_kernel_arg_type_qualifier::CL_KERNEL_ARG_TYPE_VOLATILE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_PIPE>
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = cl_kernel_arg_type_qualifier::CL_KERNEL_ARG_TYPE_PIPE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_WORK_GROUP_SIZE>
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11b0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_WORK_GROUP_SIZE>
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11b1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_MEM_SIZE>
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11b2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11b3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PRIVATE_MEM_SIZE>
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11b4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_GLOBAL_WORK_SIZE>
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11b5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE>
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE>
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT>
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11b8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_NUM_SUB_GROUPS>
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11b9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_NUM_SUB_GROUPS>
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11ba;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_PTRS>
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11b6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM>
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11b7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR>
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR>
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40b8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40b9;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41e5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41e6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41e8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41f1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41e9;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_required_subgroup_size>
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_required_subgroup_size>
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410a;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_type_qualifier>
    pub struct cl_kernel_arg_type_qualifier(u64) {
        CL_KERNEL_ARG_TYPE_NONE = 0x0,
        CL_KERNEL_ARG_TYPE_CONST = 0x1,
        CL_KERNEL_ARG_TYPE_RESTRICT = 0x2,
        CL_KERNEL_ARG_TYPE_VOLATILE = 0x4,
        CL_KERNEL_ARG_TYPE_PIPE = 0x8,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCloneKernel>
    fn clCloneKernel(
        source_kernel: cl_kernel, errcode_ret: *mut cl_status,
    ) -> cl_kernel, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel>
    fn clCreateKernel(
        program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_status,
    ) -> cl_kernel, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel>
    fn clEnqueueNDRangeKernel(
        command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint,
        global_work_offset: *const usize, global_work_size: *const usize,
        local_work_size: *const usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNativeKernel>
    fn clEnqueueNativeKernel(
        command_queue: cl_command_queue,
        user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void,
        cb_args: usize, num_mem_objects: cl_uint, mem_list: *const cl_mem,
        args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueTask>
    fn clEnqueueTask(
        command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelArgInfo>
    fn clGetKernelArgInfo(
        kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelInfo>
    fn clGetKernelInfo(
        kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfo>
    fn clGetKernelSubGroupInfo(
        kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info,
        input_value_size: usize, input_value: *const c_void, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo>
    fn clGetKernelWorkGroupInfo(
        kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseKernel>
    fn clReleaseKernel(kernel: cl_kernel) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainKernel>
    fn clRetainKernel(kernel: cl_kernel) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg>
    fn clSetKernelArg(
        kernel: cl_kernel, arg_index: cl_uint, arg_size: usize, arg_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelExecInfo>
    fn clSetKernelExecInfo(
        kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: usize,
        param_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfoKHR>
    fn clGetKernelSubGroupInfoKHR(
        in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info,
        input_value_size: usize, input_value: *const c_void, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSizeKHR>
    fn clGetKernelSuggestedLocalWorkSizeKHR(
        command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint,
        global_work_offset: *const usize, global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clSetKernelArgMemPointerINTEL(
        kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
    fn clSetKernelExecInfoARM(
        kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: usize,
        param_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}
