// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_program>
#[repr(C)] #[derive(Debug)] pub struct _cl_program([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program>
pub type cl_program = *mut _cl_program;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_info>
pub type cl_program_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_build_info>
pub type cl_program_build_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_binary_type>
pub type cl_program_binary_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_build_status>
pub type cl_build_status = cl_int;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_REFERENCE_COUNT>
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_CONTEXT>
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_DEVICES>
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_DEVICES>
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SOURCE>
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_SIZES>
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARIES>
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_KERNELS>
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_KERNEL_NAMES>
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL>
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT>
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT>
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_STATUS>
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_OPTIONS>
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_LOG>
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE>
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE>
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_NONE>
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT>
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_LIBRARY>
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_EXECUTABLE>
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_SUCCESS>
pub const CL_BUILD_SUCCESS: cl_build_status = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_NONE>
pub const CL_BUILD_NONE: cl_build_status = -1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_ERROR>
pub const CL_BUILD_ERROR: cl_build_status = -2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_IN_PROGRESS>
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL_KHR>
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_INTERMEDIATE>
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40e1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_uint = 0x4216;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_uint = 0x4217;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram>
    fn clBuildProgram(
        program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id,
        options: *const c_char,
        pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCompileProgram>
    fn clCompileProgram(
        program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id,
        options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program,
        header_include_names: *mut *const c_char,
        pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernelsInProgram>
    fn clCreateKernelsInProgram(
        program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBinary>
    fn clCreateProgramWithBinary(
        context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id,
        lengths: *const usize, binaries: *mut *const c_uchar, binary_status: *mut cl_status,
        errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBuiltInKernels>
    fn clCreateProgramWithBuiltInKernels(
        context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id,
        kernel_names: *const c_char, errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithIL>
    fn clCreateProgramWithIL(
        context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithSource>
    fn clCreateProgramWithSource(
        context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const usize,
        errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramBuildInfo>
    fn clGetProgramBuildInfo(
        program: cl_program, device: cl_device_id, param_name: cl_program_build_info,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramInfo>
    fn clGetProgramInfo(
        program: cl_program, param_name: cl_program_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram>
    fn clLinkProgram(
        context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id,
        options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program,
        pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>,
        user_data: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseProgram>
    fn clReleaseProgram(program: cl_program) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainProgram>
    fn clRetainProgram(program: cl_program) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramReleaseCallback>
    fn clSetProgramReleaseCallback(
        program: cl_program,
        pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramSpecializationConstant>
    fn clSetProgramSpecializationConstant(
        program: cl_program, spec_id: cl_uint, spec_size: usize, spec_value: *const c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadCompiler>
    fn clUnloadCompiler() -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithILKHR>
    fn clCreateProgramWithILKHR(
        context: cl_context, il: *const c_void, length: usize, errcode_ret: *mut cl_status,
    ) -> cl_program, else crate::no_handle(errcode_ret);
}
