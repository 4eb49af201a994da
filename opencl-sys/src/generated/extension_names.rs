// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_SHARING_EXTENSION_NAME>
pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &str = "cl_khr_gl_sharing";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_SHARING_EXTENSION_VERSION>
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_EVENT_EXTENSION_NAME>
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &str = "cl_khr_gl_event";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_EVENT_EXTENSION_VERSION>
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME>
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_gl_depth_images";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION>
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME>
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &str = "cl_khr_gl_msaa_sharing";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION>
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_sharing_format_query_gl>
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_gl";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_sharing_format_query_gl>
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EGL_IMAGE_EXTENSION_NAME>
pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &str = "cl_khr_egl_image";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EGL_IMAGE_EXTENSION_VERSION>
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EGL_EVENT_EXTENSION_NAME>
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &str = "cl_khr_egl_event";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EGL_EVENT_EXTENSION_VERSION>
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_EXTENSION_NAME>
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &str = "cl_khr_command_buffer";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION>
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = 0x9007;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME>
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &str = "cl_khr_command_buffer_multi_device";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION>
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version = 0x9002;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME>
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &str = "cl_khr_command_buffer_mutable_dispatch";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION>
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version = 0x9003;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_FP64_EXTENSION_NAME>
pub const CL_KHR_FP64_EXTENSION_NAME: &str = "cl_khr_fp64";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_FP64_EXTENSION_VERSION>
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_FP16_EXTENSION_NAME>
pub const CL_KHR_FP16_EXTENSION_NAME: &str = "cl_khr_fp16";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_FP16_EXTENSION_VERSION>
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_SetMemObjectDestructor>
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &str = "cl_APPLE_SetMemObjectDestructor";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_SetMemObjectDestructor>
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_ContextLoggingFunctions>
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &str = "cl_APPLE_ContextLoggingFunctions";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_ContextLoggingFunctions>
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_ICD_EXTENSION_NAME>
pub const CL_KHR_ICD_EXTENSION_NAME: &str = "cl_khr_icd";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_ICD_EXTENSION_VERSION>
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = 0x800000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_IL_PROGRAM_EXTENSION_NAME>
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &str = "cl_khr_il_program";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_IL_PROGRAM_EXTENSION_VERSION>
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME>
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &str = "cl_khr_image2d_from_buffer";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION>
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME>
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &str = "cl_khr_initialize_memory";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION>
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME>
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &str = "cl_khr_terminate_context";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION>
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIR_EXTENSION_NAME>
pub const CL_KHR_SPIR_EXTENSION_NAME: &str = "cl_khr_spir";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIR_EXTENSION_VERSION>
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME>
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &str = "cl_khr_create_command_queue";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION>
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_nv_device_attribute_query";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_amd_device_attribute_query";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_printf>
pub const CL_ARM_PRINTF_EXTENSION_NAME: &str = "cl_arm_printf";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_printf>
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_EXT_DEVICE_FISSION_EXTENSION_NAME: &str = "cl_ext_device_fission";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_EXT_DEVICE_FISSION_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &str = "cl_ext_migrate_memobject";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_cxx_for_opencl>
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &str = "cl_ext_cxx_for_opencl";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_cxx_for_opencl>
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_ext_host_ptr";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr_iocoherent>
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &str = "cl_qcom_ext_host_ptr_iocoherent";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr_iocoherent>
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ion_host_ptr>
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_ion_host_ptr";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ion_host_ptr>
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_android_native_buffer_host_ptr>
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_android_native_buffer_host_ptr";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_android_native_buffer_host_ptr>
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_yuv_image>
pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &str = "cl_img_yuv_image";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_yuv_image>
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cached_allocations>
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &str = "cl_img_cached_allocations";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cached_allocations>
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_NAME: &str = "cl_img_use_gralloc_ptr";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_NAME: &str = "cl_img_generate_mipmap";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_generate_mipmap>
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &str = "cl_img_mem_properties";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUPS_EXTENSION_NAME>
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &str = "cl_khr_subgroups";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUPS_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME>
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &str = "cl_khr_mipmap_image";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION>
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_PRIORITY_HINTS_EXTENSION_NAME>
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &str = "cl_khr_priority_hints";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION>
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_THROTTLE_HINTS_EXTENSION_NAME>
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &str = "cl_khr_throttle_hints";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION>
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &str = "cl_khr_subgroup_named_barrier";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME>
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &str = "cl_khr_extended_versioning";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION>
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEVICE_UUID_EXTENSION_NAME>
pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &str = "cl_khr_device_uuid";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEVICE_UUID_EXTENSION_VERSION>
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_PCI_BUS_INFO_EXTENSION_NAME>
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &str = "cl_khr_pci_bus_info";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION>
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME>
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &str = "cl_khr_suggested_local_work_size";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION>
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME>
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &str = "cl_khr_integer_dot_product";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION>
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = 0x800000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &str = "cl_khr_external_memory";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = 0x400001;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &str = "cl_khr_external_memory_dma_buf";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_memory_opaque_fd";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &str = "cl_khr_external_memory_win32";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = 0x401000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &str = "cl_khr_external_semaphore";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400001;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &str = "cl_khr_external_semaphore_dx_fence";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 0x9000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_opaque_fd";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_sync_fd";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME>
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &str = "cl_khr_external_semaphore_win32";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION>
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = 0x9001;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SEMAPHORE_EXTENSION_NAME>
pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &str = "cl_khr_semaphore";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SEMAPHORE_EXTENSION_VERSION>
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &str = "cl_arm_import_memory";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_NAME: &str = "cl_arm_shared_virtual_memory";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_get_core_id>
pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &str = "cl_arm_get_core_id";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_get_core_id>
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_job_slot_selection>
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &str = "cl_arm_job_slot_selection";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_job_slot_selection>
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_NAME: &str = "cl_arm_scheduling_controls";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_NAME: &str = "cl_arm_controlled_kernel_termination";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_protected_memory_allocation>
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &str = "cl_arm_protected_memory_allocation";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_protected_memory_allocation>
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_exec_by_local_thread>
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &str = "cl_intel_exec_by_local_thread";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_exec_by_local_thread>
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_intel_device_attribute_query";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_partition_by_names>
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &str = "cl_intel_device_partition_by_names";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_partition_by_names>
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_INTEL_ACCELERATOR_EXTENSION_NAME: &str = "cl_intel_accelerator";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_INTEL_ACCELERATOR_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_motion_estimation";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_motion_estimation>
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_advanced_motion_estimation";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_simultaneous_sharing>
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &str = "cl_intel_simultaneous_sharing";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_simultaneous_sharing>
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_egl_image_yuv>
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &str = "cl_intel_egl_image_yuv";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_egl_image_yuv>
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_INTEL_PACKED_YUV_EXTENSION_NAME: &str = "cl_intel_packed_yuv";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_packed_yuv>
pub const CL_INTEL_PACKED_YUV_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_required_subgroup_size>
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_NAME: &str = "cl_intel_required_subgroup_size";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_required_subgroup_size>
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_NAME: &str = "cl_intel_driver_diagnostics";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_driver_diagnostics>
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_INTEL_PLANAR_YUV_EXTENSION_NAME: &str = "cl_intel_planar_yuv";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_INTEL_PLANAR_YUV_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_device_side_avc_motion_estimation";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME: &str = "cl_intel_unified_shared_memory";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_alloc_buffer_location>
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &str = "cl_intel_mem_alloc_buffer_location";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_alloc_buffer_location>
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_buffer_with_properties>
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_buffer_with_properties";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_buffer_with_properties>
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_NAME: &str = "cl_intel_program_scope_host_pipe";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_channel_property>
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &str = "cl_intel_mem_channel_property";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_channel_property>
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_force_host_memory>
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &str = "cl_intel_mem_force_host_memory";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_force_host_memory>
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_NAME: &str = "cl_intel_command_queue_families";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_queue_no_sync_operations>
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &str = "cl_intel_queue_no_sync_operations";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_queue_no_sync_operations>
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_sharing_format_query>
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &str = "cl_intel_sharing_format_query";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_sharing_format_query>
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_NAME: &str = "cl_ext_image_requirements_info";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_requirements_info>
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION: cl_version = 0x5000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_from_buffer>
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &str = "cl_ext_image_from_buffer";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_from_buffer>
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_LOADER_INFO_EXTENSION_NAME: &str = "cl_loader_info";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_loader_info>
pub const CL_LOADER_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEPTH_IMAGES_EXTENSION_NAME>
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_depth_images";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION>
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_NAME: &str = "cl_ext_float_atomics";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_mem_object_properties>
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_mem_object_properties";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_mem_object_properties>
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_pocl_content_size>
pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &str = "cl_pocl_content_size";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_pocl_content_size>
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_raw10_raw12>
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &str = "cl_ext_image_raw10_raw12";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_raw10_raw12>
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME>
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_3d_image_writes";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION>
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME>
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &str = "cl_khr_async_work_group_copy_fence";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION>
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME>
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &str = "cl_khr_byte_addressable_store";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION>
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME>
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &str = "cl_khr_device_enqueue_local_arg_types";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION>
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXPECT_ASSUME_EXTENSION_NAME>
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &str = "cl_khr_expect_assume";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION>
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME>
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &str = "cl_khr_extended_async_copies";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION>
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME>
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &str = "cl_khr_extended_bit_ops";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION>
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_base_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_extended_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_base_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_extended_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_KERNEL_CLOCK_EXTENSION_NAME>
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &str = "cl_khr_kernel_clock";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION>
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_base_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME>
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_extended_atomics";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION>
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME>
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_mipmap_image_writes";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION>
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME>
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &str = "cl_khr_select_fprounding_mode";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION>
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME>
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &str = "cl_khr_spirv_extended_debug_info";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION>
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME>
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &str = "cl_khr_spirv_linkonce_odr";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION>
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME>
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &str = "cl_khr_spirv_no_integer_wrap_decoration";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION>
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_QUERIES_EXTENSION_NAME>
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &str = "cl_khr_spirv_queries";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION>
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME>
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_srgb_image_writes";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION>
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &str = "cl_khr_subgroup_ballot";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &str = "cl_khr_subgroup_clustered_reduce";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &str = "cl_khr_subgroup_extended_types";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_arithmetic";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_vote";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &str = "cl_khr_subgroup_rotate";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME>
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle_relative";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION>
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME>
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_work_group_uniform_arithmetic";
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION>
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME: &str = "cl_ext_buffer_device_address";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION: cl_version = 0x400002;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unorm_int_2_101010>
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &str = "cl_ext_image_unorm_int_2_101010";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unorm_int_2_101010>
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_NAME: &str = "cl_ext_image_unsigned_10x6_12x4_14x2";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_image_unsigned_10x6_12x4_14x2>
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_immutable_memory_objects>
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &str = "cl_ext_immutable_memory_objects";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_immutable_memory_objects>
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = 0x400000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cancel_command>
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &str = "cl_img_cancel_command";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cancel_command>
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_QCOM_PERF_HINT_EXTENSION_NAME: &str = "cl_qcom_perf_hint";
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_perf_hint>
pub const CL_QCOM_PERF_HINT_EXTENSION_VERSION: cl_version = 0x400005;
