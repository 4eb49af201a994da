// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char>
pub type cl_char = i8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar>
pub type cl_uchar = u8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short>
pub type cl_short = i16;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort>
pub type cl_ushort = u16;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int>
pub type cl_int = i32;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint>
pub type cl_uint = u32;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long>
pub type cl_long = i64;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong>
pub type cl_ulong = u64;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_half>
pub type cl_half = u16;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float>
pub type cl_float = f32;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double>
pub type cl_double = f64;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_bool>
pub type cl_bool = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_bitfield>
pub type cl_bitfield = cl_ulong;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_properties>
pub type cl_properties = cl_ulong;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khronos_vendor_id>
pub type cl_khronos_vendor_id = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_version>
pub type cl_version = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#__GLsync>
#[repr(C)] #[derive(Debug)] pub struct __GLsync([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_version_khr>
pub type cl_version_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub type cl_import_properties_arm = isize;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub type cl_perf_hint_qcom = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NAME_VERSION_MAX_NAME_SIZE>
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FALSE>
pub const CL_FALSE: cl_bool = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_TRUE>
pub const CL_TRUE: cl_bool = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BLOCKING>
pub const CL_BLOCKING: cl_bool = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NON_BLOCKING>
pub const CL_NON_BLOCKING: cl_bool = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPLETE>
pub const CL_COMPLETE: cl_int = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RUNNING>
pub const CL_RUNNING: cl_int = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUBMITTED>
pub const CL_SUBMITTED: cl_int = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHRONOS_VENDOR_ID_CODEPLAY>
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_BITS>
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_BITS>
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_BITS>
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_MASK>
pub const CL_VERSION_MAJOR_MASK: cl_version = 1023;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_MASK>
pub const CL_VERSION_MINOR_MASK: cl_version = 1023;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_MASK>
pub const CL_VERSION_PATCH_MASK: cl_version = 0xfff;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_BITS_KHR>
pub const CL_VERSION_MAJOR_BITS_KHR: cl_uint = 10;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_BITS_KHR>
pub const CL_VERSION_MINOR_BITS_KHR: cl_uint = 10;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_BITS_KHR>
pub const CL_VERSION_PATCH_BITS_KHR: cl_uint = 12;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_MASK_KHR>
pub const CL_VERSION_MAJOR_MASK_KHR: cl_uint = 1023;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_MASK_KHR>
pub const CL_VERSION_MINOR_MASK_KHR: cl_uint = 1023;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_MASK_KHR>
pub const CL_VERSION_PATCH_MASK_KHR: cl_uint = 0xfff;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NAME_VERSION_MAX_NAME_SIZE_KHR>
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UUID_SIZE_KHR>
pub const CL_UUID_SIZE_KHR: usize = 16;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUID_SIZE_KHR>
pub const CL_LUID_SIZE_KHR: usize = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40b2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40b3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40b4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40b5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41e3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40c3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40c4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40c5;

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version>
    pub struct cl_name_version {
        pub version: cl_version,
        pub name: [c_char; 64],
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version_khr>
    pub struct cl_name_version_khr {
        pub version: cl_version_khr,
        pub name: [c_char; 64],
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
    pub struct cl_diagnostic_verbose_level_intel(u64) {
        CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL = 0xff,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL = 0x1,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL = 0x2,
        CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL = 0x4,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddress>
    fn clGetExtensionFunctionAddress(
        func_name: *const c_char,
    ) -> *mut c_void, else core::ptr::null_mut();
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetHostTimer>
    fn clGetHostTimer(
        device: cl_device_id, host_timestamp: *mut cl_ulong,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cancel_command>
    fn clCancelCommandsIMG(
        event_list: *const cl_event, num_events_in_list: usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_sharing_format_query_gl>
    fn clGetSupportedGLTextureFormatsINTEL(
        context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type,
        num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_ContextLoggingFunctions>
    fn clLogMessagesToStderrAPPLE(
        errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void,
    ), else ();
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_ContextLoggingFunctions>
    fn clLogMessagesToStdoutAPPLE(
        errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void,
    ), else ();
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_ContextLoggingFunctions>
    fn clLogMessagesToSystemLogAPPLE(
        errstr: *const c_char, private_info: *const c_void, cb: usize, user_data: *mut c_void,
    ), else ();
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
    fn clSetPerfHintQCOM(
        context: cl_context, perf_hint: cl_perf_hint_qcom,
    ) -> cl_status, else NOT_SUPPORTED;
}
