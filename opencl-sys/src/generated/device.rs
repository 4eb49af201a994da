// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_cl_device_id>
#[repr(C)] #[derive(Debug)] pub struct _cl_device_id([u8; 0]);
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_id>
pub type cl_device_id = *mut _cl_device_id;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_info>
pub type cl_device_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_mem_cache_type>
pub type cl_device_mem_cache_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_local_mem_type>
pub type cl_device_local_mem_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property>
pub type cl_device_partition_property = isize;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub type cl_device_partition_property_ext = cl_ulong;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
pub type cl_mem_device_address_ext = cl_ulong;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_DEFAULT>
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = cl_device_type::CL_DEVICE_TYPE_DEFAULT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CPU>
pub const CL_DEVICE_TYPE_CPU: cl_device_type = cl_device_type::CL_DEVICE_TYPE_CPU;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_GPU>
pub const CL_DEVICE_TYPE_GPU: cl_device_type = cl_device_type::CL_DEVICE_TYPE_GPU;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ACCELERATOR>
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = cl_device_type::CL_DEVICE_TYPE_ACCELERATOR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CUSTOM>
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = cl_device_type::CL_DEVICE_TYPE_CUSTOM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ALL>
pub const CL_DEVICE_TYPE_ALL: cl_device_type = cl_device_type::CL_DEVICE_TYPE_ALL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE>
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR_ID>
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_COMPUTE_UNITS>
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS>
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZE>
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_SIZES>
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CLOCK_FREQUENCY>
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ADDRESS_BITS>
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_IMAGE_ARGS>
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WRITE_IMAGE_ARGS>
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_MEM_ALLOC_SIZE>
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_WIDTH>
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_HEIGHT>
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_WIDTH>
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_HEIGHT>
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_DEPTH>
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_SUPPORT>
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PARAMETER_SIZE>
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_SAMPLERS>
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MEM_BASE_ADDR_ALIGN>
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE>
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_CONFIG>
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_TYPE>
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_ARGS>
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_TYPE>
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_SIZE>
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ERROR_CORRECTION_SUPPORT>
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILING_TIMER_RESOLUTION>
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ENDIAN_LITTLE>
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AVAILABLE>
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMPILER_AVAILABLE>
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXECUTION_CAPABILITIES>
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_PROPERTIES>
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_HOST_PROPERTIES>
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NAME>
pub const CL_DEVICE_NAME: cl_device_info = 0x102b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR>
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_VERSION>
pub const CL_DRIVER_VERSION: cl_device_info = 0x102d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILE>
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VERSION>
pub const CL_DEVICE_VERSION: cl_device_info = 0x102f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS>
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PLATFORM>
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_CONFIG>
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HOST_UNIFIED_MEMORY>
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_INT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_VERSION>
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LINKER_AVAILABLE>
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS>
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_BUFFER_SIZE>
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_ARRAY_SIZE>
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE>
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_MAX_SUB_DEVICES>
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_PROPERTIES>
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_AFFINITY_DOMAIN>
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPE>
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT>
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_INTEROP_USER_SYNC>
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PRINTF_BUFFER_SIZE>
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT>
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT>
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS>
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE>
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES>
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE>
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE>
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_QUEUES>
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_EVENTS>
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_CAPABILITIES>
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE>
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PIPE_ARGS>
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS>
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_PACKET_SIZE>
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION>
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NUM_SUB_GROUPS>
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS>
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION>
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION>
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION>
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION>
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES>
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_FENCE_CAPABILITIES>
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT>
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_ALL_VERSIONS>
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT>
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT>
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_FEATURES>
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES>
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_SUPPORT>
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED>
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_DENORM>
pub const CL_FP_DENORM: cl_device_fp_config = cl_device_fp_config::CL_FP_DENORM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_INF_NAN>
pub const CL_FP_INF_NAN: cl_device_fp_config = cl_device_fp_config::CL_FP_INF_NAN;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_NEAREST>
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = cl_device_fp_config::CL_FP_ROUND_TO_NEAREST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_ZERO>
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = cl_device_fp_config::CL_FP_ROUND_TO_ZERO;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_INF>
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = cl_device_fp_config::CL_FP_ROUND_TO_INF;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_FMA>
pub const CL_FP_FMA: cl_device_fp_config = cl_device_fp_config::CL_FP_FMA;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_SOFT_FLOAT>
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = cl_device_fp_config::CL_FP_SOFT_FLOAT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT>
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = cl_device_fp_config::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NONE>
pub const CL_NONE: cl_device_mem_cache_type = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_ONLY_CACHE>
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_WRITE_CACHE>
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LOCAL>
pub const CL_LOCAL: cl_device_local_mem_type = 1;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLOBAL>
pub const CL_GLOBAL: cl_device_local_mem_type = 2;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_KERNEL>
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = cl_device_exec_capabilities::CL_EXEC_KERNEL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_NATIVE_KERNEL>
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = cl_device_exec_capabilities::CL_EXEC_NATIVE_KERNEL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY>
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS>
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_LIST_END>
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN>
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NUMA>
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_NUMA;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE>
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = cl_device_affinity_domain::CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_RELAXED>
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_ORDER_RELAXED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_ACQ_REL>
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_ORDER_ACQ_REL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_SEQ_CST>
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_ORDER_SEQ_CST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM>
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP>
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_DEVICE>
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_SCOPE_DEVICE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES>
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = cl_device_atomic_capabilities::CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_SUPPORTED>
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = cl_device_device_enqueue_capabilities::CL_DEVICE_QUEUE_SUPPORTED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT>
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = cl_device_device_enqueue_capabilities::CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12a9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12aa;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12ab;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12ac;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR>
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12b0;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_CONFIG>
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION_KHR>
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR>
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR>
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_KHR>
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR>
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = cl_device_terminate_capability_khr::CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIR_VERSIONS>
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40e0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_nv_device_attribute_query>
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404a;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404b;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404c;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_amd_device_attribute_query>
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 16;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 256;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = !0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_cxx_for_opencl>
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40a0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_qcom_ext_host_ptr>
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40a1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_mem_properties>
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40d8;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR>
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION_KHR>
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR>
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR>
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION_KHR>
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR>
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID_KHR>
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106a;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID_KHR>
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106b;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID_KHR>
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106c;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_KHR>
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK_KHR>
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PCI_BUS_INFO_KHR>
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = cl_device_integer_dot_product_capabilities_khr::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = cl_device_integer_dot_product_capabilities_khr::CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR>
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204c;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_shared_virtual_memory>
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40b6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_get_core_id>
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40bf;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_job_slot_selection>
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41e0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = cl_device_scheduling_controls_capabilities_arm::CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41e4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41eb;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41ea;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = cl_device_controlled_termination_capabilities_arm::CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = cl_device_controlled_termination_capabilities_arm::CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = cl_device_controlled_termination_capabilities_arm::CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41ee;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = cl_device_feature_capabilities_intel::CL_DEVICE_FEATURE_FLAG_DP4A_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = cl_device_feature_capabilities_intel::CL_DEVICE_FEATURE_FLAG_DPAS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_partition_by_names>
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407e;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_VERSION_LEGACY_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_device_info = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_device_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_device_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_device_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_device_info = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_device_info = 4;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_device_info = 5;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_device_info = 6;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_device_info = 7;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_device_info = 8;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_device_info = 0;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_device_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_device_info = 1;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_device_info = 2;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_device_info = 3;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_device_info = 16;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_device_info = 21;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_device_info = 32;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_device_info = 43;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_advanced_motion_estimation>
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_device_info = 48;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_simultaneous_sharing>
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_simultaneous_sharing>
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_required_subgroup_size>
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417e;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_planar_yuv>
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417f;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410b;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410c;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_side_avc_motion_estimation>
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410d;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = cl_device_unified_shared_memory_capabilities_intel::CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = cl_device_unified_shared_memory_capabilities_intel::CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = cl_device_unified_shared_memory_capabilities_intel::CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = cl_device_unified_shared_memory_capabilities_intel::CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_uint = 0x419d;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_command_queue_families>
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418b;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = cl_device_fp_atomic_capabilities_ext::CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = cl_device_kernel_clock_capabilities_khr::CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = cl_device_kernel_clock_capabilities_khr::CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = cl_device_kernel_clock_capabilities_khr::CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR>
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12b9;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS_KHR>
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12ba;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES_KHR>
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12bb;

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_type>
    pub struct cl_device_type(u64) {
        CL_DEVICE_TYPE_DEFAULT = 0x1,
        CL_DEVICE_TYPE_CPU = 0x2,
        CL_DEVICE_TYPE_GPU = 0x4,
        CL_DEVICE_TYPE_ACCELERATOR = 0x8,
        CL_DEVICE_TYPE_CUSTOM = 0x10,
        CL_DEVICE_TYPE_ALL = 0xffffffff,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_fp_config>
    pub struct cl_device_fp_config(u64) {
        CL_FP_DENORM = 0x1,
        CL_FP_INF_NAN = 0x2,
        CL_FP_ROUND_TO_NEAREST = 0x4,
        CL_FP_ROUND_TO_ZERO = 0x8,
        CL_FP_ROUND_TO_INF = 0x10,
        CL_FP_FMA = 0x20,
        CL_FP_SOFT_FLOAT = 0x40,
        CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 0x80,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_exec_capabilities>
    pub struct cl_device_exec_capabilities(u64) {
        CL_EXEC_KERNEL = 0x1,
        CL_EXEC_NATIVE_KERNEL = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_affinity_domain>
    pub struct cl_device_affinity_domain(u64) {
        CL_DEVICE_AFFINITY_DOMAIN_NUMA = 0x1,
        CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE = 0x2,
        CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE = 0x4,
        CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE = 0x8,
        CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE = 0x10,
        CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = 0x20,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_atomic_capabilities>
    pub struct cl_device_atomic_capabilities(u64) {
        CL_DEVICE_ATOMIC_ORDER_RELAXED = 0x1,
        CL_DEVICE_ATOMIC_ORDER_ACQ_REL = 0x2,
        CL_DEVICE_ATOMIC_ORDER_SEQ_CST = 0x4,
        CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM = 0x8,
        CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP = 0x10,
        CL_DEVICE_ATOMIC_SCOPE_DEVICE = 0x20,
        CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 0x40,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_device_enqueue_capabilities>
    pub struct cl_device_device_enqueue_capabilities(u64) {
        CL_DEVICE_QUEUE_SUPPORTED = 0x1,
        CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_terminate_capability_khr>
    pub struct cl_device_terminate_capability_khr(u64) {
        CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR = 0x1,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_pci_bus_info_khr>
    pub struct cl_device_pci_bus_info_khr {
        pub pci_domain: cl_uint,
        pub pci_bus: cl_uint,
        pub pci_device: cl_uint,
        pub pci_function: cl_uint,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_capabilities_khr>
    pub struct cl_device_integer_dot_product_capabilities_khr(u64) {
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR = 0x1,
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR = 0x2,
    }
}

c_struct! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_acceleration_properties_khr>
    pub struct cl_device_integer_dot_product_acceleration_properties_khr {
        pub signed_accelerated: cl_bool,
        pub unsigned_accelerated: cl_bool,
        pub mixed_signedness_accelerated: cl_bool,
        pub accumulating_saturating_signed_accelerated: cl_bool,
        pub accumulating_saturating_unsigned_accelerated: cl_bool,
        pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_scheduling_controls>
    pub struct cl_device_scheduling_controls_capabilities_arm(u64) {
        CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM = 0x1,
        CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM = 0x2,
        CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 0x4,
        CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM = 0x8,
        CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM = 0x10,
        CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM = 0x20,
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM = 0x40,
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM = 0x80,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
    pub struct cl_device_controlled_termination_capabilities_arm(u64) {
        CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM = 0x1,
        CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM = 0x2,
        CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM = 0x4,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_attribute_query>
    pub struct cl_device_feature_capabilities_intel(u64) {
        CL_DEVICE_FEATURE_FLAG_DP4A_INTEL = 0x1,
        CL_DEVICE_FEATURE_FLAG_DPAS_INTEL = 0x2,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    pub struct cl_device_unified_shared_memory_capabilities_intel(u64) {
        CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL = 0x1,
        CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL = 0x2,
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL = 0x4,
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL = 0x8,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_float_atomics>
    pub struct cl_device_fp_atomic_capabilities_ext(u64) {
        CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT = 0x1,
        CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT = 0x2,
        CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT = 0x4,
        CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT = 0x10000,
        CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT = 0x20000,
        CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT = 0x40000,
    }
}

c_flags! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_kernel_clock_capabilities_khr>
    pub struct cl_device_kernel_clock_capabilities_khr(u64) {
        CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR = 0x1,
        CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 0x2,
        CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR = 0x4,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices>
    fn clCreateSubDevices(
        in_device: cl_device_id, properties: *const cl_device_partition_property,
        num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceAndHostTimer>
    fn clGetDeviceAndHostTimer(
        device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDs>
    fn clGetDeviceIDs(
        platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint,
        devices: *mut cl_device_id, num_devices: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceInfo>
    fn clGetDeviceInfo(
        device: cl_device_id, param_name: cl_device_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDevice>
    fn clReleaseDevice(device: cl_device_id) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainDevice>
    fn clRetainDevice(device: cl_device_id) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetDefaultDeviceCommandQueue>
    fn clSetDefaultDeviceCommandQueue(
        context: cl_context, device: cl_device_id, command_queue: cl_command_queue,
    ) -> cl_status, else NOT_SUPPORTED;
}

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
    fn clCreateSubDevicesEXT(
        in_device: cl_device_id, properties: *const cl_device_partition_property_ext,
        num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_unified_shared_memory>
    fn clDeviceMemAllocINTEL(
        context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel,
        size: usize, alignment: cl_uint, errcode_ret: *mut cl_status,
    ) -> *mut c_void, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
    fn clReleaseDeviceEXT(device: cl_device_id) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
    fn clRetainDeviceEXT(device: cl_device_id) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_buffer_device_address>
    fn clSetKernelArgDevicePointerEXT(
        kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext,
    ) -> cl_status, else NOT_SUPPORTED;
}
