// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_context>
#[repr(C)] #[derive(Debug)] pub struct _cl_context([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context>
pub type cl_context = *mut _cl_context;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_properties>
pub type cl_context_properties = isize;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_info>
pub type cl_context_info = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_REFERENCE_COUNT>
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_DEVICES>
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PROPERTIES>
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_NUM_DEVICES>
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PLATFORM>
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_INTEROP_USER_SYNC>
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_CONTEXT_KHR>
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_DISPLAY_KHR>
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLX_DISPLAY_KHR>
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_WGL_HDC_KHR>
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CGL_SHAREGROUP_KHR>
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATE_KHR>
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_printf>
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40b0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_printf>
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40b1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = cl_diagnostic_verbose_level_intel::CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = cl_diagnostic_verbose_level_intel::CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = cl_diagnostic_verbose_level_intel::CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = cl_diagnostic_verbose_level_intel::CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_info = 0x40c2;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext>
    fn clCreateContext(
        properties: *const cl_context_properties, num_devices: cl_uint,
        devices: *const cl_device_id,
        pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>,
        user_data: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_context, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContextFromType>
    fn clCreateContextFromType(
        properties: *const cl_context_properties, device_type: cl_device_type,
        pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void)>,
        user_data: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_context, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetContextInfo>
    fn clGetContextInfo(
        context: cl_context, param_name: cl_context_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseContext>
    fn clReleaseContext(context: cl_context) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainContext>
    fn clRetainContext(context: cl_context) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetContextDestructorCallback>
    fn clSetContextDestructorCallback(
        context: cl_context,
        pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clTerminateContextKHR>
    fn clTerminateContextKHR(context: cl_context) -> cl_status, else NOT_SUPPORTED;
}
