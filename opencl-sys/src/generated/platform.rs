// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_platform_id>
#[repr(C)] #[derive(Debug)] pub struct _cl_platform_id([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_id>
pub type cl_platform_id = *mut _cl_platform_id;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_info>
pub type cl_platform_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub type cl_icdl_info = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_PROFILE>
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VERSION>
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NAME>
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VENDOR>
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS>
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_HOST_TIMER_RESOLUTION>
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION>
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION>
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR>
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_ICD_SUFFIX_KHR>
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ICD2_TAG_KHR>
pub const CL_ICD2_TAG_KHR: isize = 0x4f50454e434c3331;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION_KHR>
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR>
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_ICDL_VERSION: cl_icdl_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_ICDL_NAME: cl_icdl_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddressForPlatform>
    fn clGetExtensionFunctionAddressForPlatform(
        platform: cl_platform_id, func_name: *const c_char,
    ) -> *mut c_void, else core::ptr::null_mut();
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformIDs>
    fn clGetPlatformIDs(
        num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformInfo>
    fn clGetPlatformInfo(
        platform: cl_platform_id, param_name: cl_platform_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadPlatformCompiler>
    fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
    fn clGetICDLoaderInfoOCLICD(
        param_name: cl_icdl_info, param_value_size: usize, param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetFunctionAddressForPlatformKHR>
    fn clIcdGetFunctionAddressForPlatformKHR(
        platform: cl_platform_id, func_name: *const c_char,
    ) -> *mut c_void, else core::ptr::null_mut();
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetPlatformIDsKHR>
    fn clIcdGetPlatformIDsKHR(
        num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdSetPlatformDispatchDataKHR>
    fn clIcdSetPlatformDispatchDataKHR(
        platform: cl_platform_id, dispatch_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}
