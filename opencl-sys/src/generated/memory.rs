// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_mem>
#[repr(C)] #[derive(Debug)] pub struct _cl_mem([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem>
pub type cl_mem = *mut _cl_mem;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_object_type>
pub type cl_mem_object_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_info>
pub type cl_mem_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_buffer_create_type>
pub type cl_buffer_create_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_properties>
pub type cl_pipe_properties = isize;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_info>
pub type cl_pipe_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_properties>
pub type cl_mem_properties = cl_properties;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_memory_handle_type_khr>
pub type cl_external_memory_handle_type_khr = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub type cl_mem_properties_intel = cl_properties;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub type cl_mem_info_intel = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub type cl_unified_shared_memory_type_intel = cl_uint;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub type cl_mem_advice_intel = cl_uint;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_WRITE>
pub const CL_MEM_READ_WRITE: cl_mem_flags = cl_mem_flags::CL_MEM_READ_WRITE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_WRITE_ONLY>
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = cl_mem_flags::CL_MEM_WRITE_ONLY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_ONLY>
pub const CL_MEM_READ_ONLY: cl_mem_flags = cl_mem_flags::CL_MEM_READ_ONLY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USE_HOST_PTR>
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = cl_mem_flags::CL_MEM_USE_HOST_PTR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ALLOC_HOST_PTR>
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = cl_mem_flags::CL_MEM_ALLOC_HOST_PTR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_HOST_PTR>
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = cl_mem_flags::CL_MEM_COPY_HOST_PTR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_WRITE_ONLY>
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = cl_mem_flags::CL_MEM_HOST_WRITE_ONLY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_READ_ONLY>
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = cl_mem_flags::CL_MEM_HOST_READ_ONLY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_NO_ACCESS>
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = cl_mem_flags::CL_MEM_HOST_NO_ACCESS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_FINE_GRAIN_BUFFER>
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = cl_mem_flags::CL_MEM_SVM_FINE_GRAIN_BUFFER;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_ATOMICS>
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = cl_mem_flags::CL_MEM_SVM_ATOMICS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_KERNEL_READ_AND_WRITE>
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = cl_mem_flags::CL_MEM_KERNEL_READ_AND_WRITE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_HOST>
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = cl_mem_migration_flags::CL_MIGRATE_MEM_OBJECT_HOST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED>
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = cl_mem_migration_flags::CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_BUFFER>
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10f0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D>
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10f1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE3D>
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10f2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D_ARRAY>
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10f3;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D>
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10f4;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_ARRAY>
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10f5;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_BUFFER>
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10f6;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_PIPE>
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10f7;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_TYPE>
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_FLAGS>
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SIZE>
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_PTR>
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_MAP_COUNT>
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_REFERENCE_COUNT>
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_CONTEXT>
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ASSOCIATED_MEMOBJECT>
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OFFSET>
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USES_SVM_POINTER>
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_PROPERTIES>
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PACKET_SIZE>
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_MAX_PACKETS>
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PROPERTIES>
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_READ>
pub const CL_MAP_READ: cl_map_flags = cl_map_flags::CL_MAP_READ;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE>
pub const CL_MAP_WRITE: cl_map_flags = cl_map_flags::CL_MAP_WRITE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE_INVALIDATE_REGION>
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = cl_map_flags::CL_MAP_WRITE_INVALIDATE_REGION;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUFFER_CREATE_TYPE_REGION>
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = cl_context_memory_initialize_khr::CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = cl_context_memory_initialize_khr::CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = cl_mem_migration_flags_ext::CL_MIGRATE_MEM_OBJECT_HOST_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = cl_mem_flags::CL_MEM_EXT_HOST_PTR_QCOM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40a4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40a5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40a6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40a7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr_iocoherent>
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40a9;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ion_host_ptr>
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40a8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_android_native_buffer_host_ptr>
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40c6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cached_allocations>
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = cl_mem_flags::CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cached_allocations>
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = cl_mem_flags::CL_MEM_USE_CACHED_CPU_MEMORY_IMG;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = cl_mem_flags::CL_MEM_USE_GRALLOC_PTR_IMG;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40d7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_bitfield = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_bitfield = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_bitfield = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_bitfield = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_bitfield = 16;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_bitfield = 32;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_KHR>
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_END_KHR>
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41e2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = !0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41ef;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41f0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40b7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_protected_memory_allocation>
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = cl_mem_flags::CL_MEM_PROTECTED_ALLOC_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = cl_mem_flags::CL_MEM_NO_ACCESS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = cl_mem_flags::CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = cl_mem_alloc_flags_intel::CL_MEM_ALLOC_WRITE_COMBINED_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = cl_mem_alloc_flags_intel::CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = cl_mem_alloc_flags_intel::CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_uint = 0x419a;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_uint = 0x419b;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_uint = 0x419c;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_alloc_buffer_location>
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419e;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_uint = 0x4214;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_uint = 0x4215;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_channel_property>
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_mem_force_host_memory>
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = cl_mem_flags::CL_MEM_FORCE_HOST_MEMORY_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_mem_object_properties>
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_mem_object_properties>
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_immutable_memory_objects>
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = cl_mem_flags::CL_MEM_IMMUTABLE_EXT;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_flags>
    pub struct cl_mem_flags(u64) {
        CL_MEM_READ_WRITE = 0x1,
        CL_MEM_WRITE_ONLY = 0x2,
        CL_MEM_READ_ONLY = 0x4,
        CL_MEM_USE_HOST_PTR = 0x8,
        CL_MEM_ALLOC_HOST_PTR = 0x10,
        CL_MEM_COPY_HOST_PTR = 0x20,
        CL_MEM_HOST_WRITE_ONLY = 0x80,
        CL_MEM_HOST_READ_ONLY = 0x100,
        CL_MEM_HOST_NO_ACCESS = 0x200,
        CL_MEM_SVM_FINE_GRAIN_BUFFER = 0x400,
        CL_MEM_SVM_ATOMICS = 0x800,
        CL_MEM_KERNEL_READ_AND_WRITE = 0x1000,
        CL_MEM_EXT_HOST_PTR_QCOM = 0x20000000,
        CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG = 0x4000000,
        CL_MEM_USE_CACHED_CPU_MEMORY_IMG = 0x8000000,
        CL_MEM_USE_GRALLOC_PTR_IMG = 0x10000000,
        CL_MEM_PROTECTED_ALLOC_ARM = 0x1000000000,
        CL_MEM_NO_ACCESS_INTEL = 0x1000000,
        CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL = 0x2000000,
        CL_MEM_FORCE_HOST_MEMORY_INTEL = 0x100000,
        CL_MEM_IMMUTABLE_EXT = 0x40,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_migration_flags>
    pub struct cl_mem_migration_flags(u64) {
        CL_MIGRATE_MEM_OBJECT_HOST = 0x1,
        CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_map_flags>
    pub struct cl_map_flags(u64) {
        CL_MAP_READ = 0x1,
        CL_MAP_WRITE = 0x2,
        CL_MAP_WRITE_INVALIDATE_REGION = 0x4,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_buffer_region>
    pub struct cl_buffer_region {
        pub origin: usize,
        pub size: usize,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_memory_initialize_khr>
    pub struct cl_context_memory_initialize_khr(u64) {
        CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR = 0x1,
        CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
    pub struct cl_mem_migration_flags_ext(u64) {
        CL_MIGRATE_MEM_OBJECT_HOST_EXT = 0x1,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
    pub struct cl_mem_ext_host_ptr {
        pub allocation_type: cl_uint,
        pub host_cache_policy: cl_uint,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ion_host_ptr>
    pub struct cl_mem_ion_host_ptr {
        pub ext_host_ptr: cl_mem_ext_host_ptr,
        pub ion_filedesc: c_int,
        pub ion_hostptr: *mut c_void,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_android_native_buffer_host_ptr>
    pub struct cl_mem_android_native_buffer_host_ptr {
        pub ext_host_ptr: cl_mem_ext_host_ptr,
        pub anb_ptr: *mut c_void,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    pub struct cl_mem_alloc_flags_intel(u64) {
        CL_MEM_ALLOC_WRITE_COMBINED_INTEL = 0x1,
        CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL = 0x2,
        CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL = 0x4,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBuffer>
    fn clCreateBuffer(
        context: cl_context, flags: cl_mem_flags, size: usize, host_ptr: *mut c_void,
        errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBufferWithProperties>
    fn clCreateBufferWithProperties(
        context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: usize,
        host_ptr: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreatePipe>
    fn clCreatePipe(
        context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint, properties: *const cl_pipe_properties,
        errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubBuffer>
    fn clCreateSubBuffer(
        buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBuffer>
    fn clEnqueueCopyBuffer(
        command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: usize,
        dst_offset: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect>
    fn clEnqueueCopyBufferRect(
        command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem,
        src_origin: *const usize, dst_origin: *const usize, region: *const usize,
        src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillBuffer>
    fn clEnqueueFillBuffer(
        command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void,
        pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapBuffer>
    fn clEnqueueMapBuffer(
        command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool,
        map_flags: cl_map_flags, offset: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_status,
    ) -> *mut c_void, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjects>
    fn clEnqueueMigrateMemObjects(
        command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBuffer>
    fn clEnqueueReadBuffer(
        command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: usize,
        size: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBufferRect>
    fn clEnqueueReadBufferRect(
        command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool,
        buffer_origin: *const usize, host_origin: *const usize, region: *const usize,
        buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize,
        host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueUnmapMemObject>
    fn clEnqueueUnmapMemObject(
        command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBuffer>
    fn clEnqueueWriteBuffer(
        command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: usize,
        size: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBufferRect>
    fn clEnqueueWriteBufferRect(
        command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool,
        buffer_origin: *const usize, host_origin: *const usize, region: *const usize,
        buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize,
        host_slice_pitch: usize, ptr: *const c_void, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMemObjectInfo>
    fn clGetMemObjectInfo(
        memobj: cl_mem, param_name: cl_mem_info, param_value_size: usize, param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPipeInfo>
    fn clGetPipeInfo(
        pipe: cl_mem, param_name: cl_pipe_info, param_value_size: usize, param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseMemObject>
    fn clReleaseMemObject(memobj: cl_mem) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainMemObject>
    fn clRetainMemObject(memobj: cl_mem) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetMemObjectDestructorCallback>
    fn clSetMemObjectDestructorCallback(
        memobj: cl_mem,
        pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_create_buffer_with_properties>
    fn clCreateBufferWithPropertiesINTEL(
        context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags,
        size: usize, host_ptr: *mut c_void, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireExternalMemObjectsKHR>
    fn clEnqueueAcquireExternalMemObjectsKHR(
        command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clEnqueueMemAdviseINTEL(
        command_queue: cl_command_queue, ptr: *const c_void, size: usize,
        advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clEnqueueMemFillINTEL(
        command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void,
        pattern_size: usize, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clEnqueueMemcpyINTEL(
        command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void,
        src_ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clEnqueueMemsetINTEL(
        command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: usize,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clEnqueueMigrateMemINTEL(
        command_queue: cl_command_queue, ptr: *const c_void, size: usize,
        flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_migrate_memobject>
    fn clEnqueueMigrateMemObjectEXT(
        command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
    fn clEnqueueReadHostPipeINTEL(
        command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char,
        blocking_read: cl_bool, ptr: *mut c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseExternalMemObjectsKHR>
    fn clEnqueueReleaseExternalMemObjectsKHR(
        command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_program_scope_host_pipe>
    fn clEnqueueWriteHostPipeINTEL(
        command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char,
        blocking_write: cl_bool, ptr: *const c_void, size: usize, num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clGetMemAllocInfoINTEL(
        context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clHostMemAllocINTEL(
        context: cl_context, properties: *const cl_mem_properties_intel, size: usize,
        alignment: cl_uint, errcode_ret: *mut cl_status,
    ) -> *mut c_void, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_import_memory>
    fn clImportMemoryARM(
        context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm,
        memory: *mut c_void, size: usize, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_pocl_content_size>
    fn clSetContentSizeBufferPoCL(
        buffer: cl_mem, content_size_buffer: cl_mem,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_APPLE_SetMemObjectDestructor>
    fn clSetMemObjectDestructorAPPLE(
        memobj: cl_mem,
        pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>,
        user_data: *mut c_void,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clSharedMemAllocINTEL(
        context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel,
        size: usize, alignment: cl_uint, errcode_ret: *mut cl_status,
    ) -> *mut c_void, else crate::no_handle(errcode_ret);
}
