// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUCCESS>
pub const CL_SUCCESS: cl_status = cl_status::CL_SUCCESS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_FOUND>
pub const CL_DEVICE_NOT_FOUND: cl_status = cl_status::CL_DEVICE_NOT_FOUND;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_AVAILABLE>
pub const CL_DEVICE_NOT_AVAILABLE: cl_status = cl_status::CL_DEVICE_NOT_AVAILABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILER_NOT_AVAILABLE>
pub const CL_COMPILER_NOT_AVAILABLE: cl_status = cl_status::CL_COMPILER_NOT_AVAILABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_ALLOCATION_FAILURE>
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_status = cl_status::CL_MEM_OBJECT_ALLOCATION_FAILURE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_RESOURCES>
pub const CL_OUT_OF_RESOURCES: cl_status = cl_status::CL_OUT_OF_RESOURCES;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_HOST_MEMORY>
pub const CL_OUT_OF_HOST_MEMORY: cl_status = cl_status::CL_OUT_OF_HOST_MEMORY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_INFO_NOT_AVAILABLE>
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_status = cl_status::CL_PROFILING_INFO_NOT_AVAILABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_OVERLAP>
pub const CL_MEM_COPY_OVERLAP: cl_status = cl_status::CL_MEM_COPY_OVERLAP;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_MISMATCH>
pub const CL_IMAGE_FORMAT_MISMATCH: cl_status = cl_status::CL_IMAGE_FORMAT_MISMATCH;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_NOT_SUPPORTED>
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_status = cl_status::CL_IMAGE_FORMAT_NOT_SUPPORTED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_PROGRAM_FAILURE>
pub const CL_BUILD_PROGRAM_FAILURE: cl_status = cl_status::CL_BUILD_PROGRAM_FAILURE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_FAILURE>
pub const CL_MAP_FAILURE: cl_status = cl_status::CL_MAP_FAILURE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MISALIGNED_SUB_BUFFER_OFFSET>
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_status = cl_status::CL_MISALIGNED_SUB_BUFFER_OFFSET;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST>
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_status = cl_status::CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILE_PROGRAM_FAILURE>
pub const CL_COMPILE_PROGRAM_FAILURE: cl_status = cl_status::CL_COMPILE_PROGRAM_FAILURE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINKER_NOT_AVAILABLE>
pub const CL_LINKER_NOT_AVAILABLE: cl_status = cl_status::CL_LINKER_NOT_AVAILABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINK_PROGRAM_FAILURE>
pub const CL_LINK_PROGRAM_FAILURE: cl_status = cl_status::CL_LINK_PROGRAM_FAILURE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_FAILED>
pub const CL_DEVICE_PARTITION_FAILED: cl_status = cl_status::CL_DEVICE_PARTITION_FAILED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_INFO_NOT_AVAILABLE>
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_status = cl_status::CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_VALUE>
pub const CL_INVALID_VALUE: cl_status = cl_status::CL_INVALID_VALUE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_TYPE>
pub const CL_INVALID_DEVICE_TYPE: cl_status = cl_status::CL_INVALID_DEVICE_TYPE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PLATFORM>
pub const CL_INVALID_PLATFORM: cl_status = cl_status::CL_INVALID_PLATFORM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE>
pub const CL_INVALID_DEVICE: cl_status = cl_status::CL_INVALID_DEVICE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_CONTEXT>
pub const CL_INVALID_CONTEXT: cl_status = cl_status::CL_INVALID_CONTEXT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_QUEUE_PROPERTIES>
pub const CL_INVALID_QUEUE_PROPERTIES: cl_status = cl_status::CL_INVALID_QUEUE_PROPERTIES;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_QUEUE>
pub const CL_INVALID_COMMAND_QUEUE: cl_status = cl_status::CL_INVALID_COMMAND_QUEUE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_HOST_PTR>
pub const CL_INVALID_HOST_PTR: cl_status = cl_status::CL_INVALID_HOST_PTR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MEM_OBJECT>
pub const CL_INVALID_MEM_OBJECT: cl_status = cl_status::CL_INVALID_MEM_OBJECT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_FORMAT_DESCRIPTOR>
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_status = cl_status::CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_SIZE>
pub const CL_INVALID_IMAGE_SIZE: cl_status = cl_status::CL_INVALID_IMAGE_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SAMPLER>
pub const CL_INVALID_SAMPLER: cl_status = cl_status::CL_INVALID_SAMPLER;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BINARY>
pub const CL_INVALID_BINARY: cl_status = cl_status::CL_INVALID_BINARY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUILD_OPTIONS>
pub const CL_INVALID_BUILD_OPTIONS: cl_status = cl_status::CL_INVALID_BUILD_OPTIONS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM>
pub const CL_INVALID_PROGRAM: cl_status = cl_status::CL_INVALID_PROGRAM;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM_EXECUTABLE>
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_status = cl_status::CL_INVALID_PROGRAM_EXECUTABLE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_NAME>
pub const CL_INVALID_KERNEL_NAME: cl_status = cl_status::CL_INVALID_KERNEL_NAME;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_DEFINITION>
pub const CL_INVALID_KERNEL_DEFINITION: cl_status = cl_status::CL_INVALID_KERNEL_DEFINITION;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL>
pub const CL_INVALID_KERNEL: cl_status = cl_status::CL_INVALID_KERNEL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_INDEX>
pub const CL_INVALID_ARG_INDEX: cl_status = cl_status::CL_INVALID_ARG_INDEX;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_VALUE>
pub const CL_INVALID_ARG_VALUE: cl_status = cl_status::CL_INVALID_ARG_VALUE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_SIZE>
pub const CL_INVALID_ARG_SIZE: cl_status = cl_status::CL_INVALID_ARG_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_ARGS>
pub const CL_INVALID_KERNEL_ARGS: cl_status = cl_status::CL_INVALID_KERNEL_ARGS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_DIMENSION>
pub const CL_INVALID_WORK_DIMENSION: cl_status = cl_status::CL_INVALID_WORK_DIMENSION;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_GROUP_SIZE>
pub const CL_INVALID_WORK_GROUP_SIZE: cl_status = cl_status::CL_INVALID_WORK_GROUP_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_ITEM_SIZE>
pub const CL_INVALID_WORK_ITEM_SIZE: cl_status = cl_status::CL_INVALID_WORK_ITEM_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_OFFSET>
pub const CL_INVALID_GLOBAL_OFFSET: cl_status = cl_status::CL_INVALID_GLOBAL_OFFSET;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT_WAIT_LIST>
pub const CL_INVALID_EVENT_WAIT_LIST: cl_status = cl_status::CL_INVALID_EVENT_WAIT_LIST;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT>
pub const CL_INVALID_EVENT: cl_status = cl_status::CL_INVALID_EVENT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_OPERATION>
pub const CL_INVALID_OPERATION: cl_status = cl_status::CL_INVALID_OPERATION;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_OBJECT>
pub const CL_INVALID_GL_OBJECT: cl_status = cl_status::CL_INVALID_GL_OBJECT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUFFER_SIZE>
pub const CL_INVALID_BUFFER_SIZE: cl_status = cl_status::CL_INVALID_BUFFER_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MIP_LEVEL>
pub const CL_INVALID_MIP_LEVEL: cl_status = cl_status::CL_INVALID_MIP_LEVEL;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_WORK_SIZE>
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_status = cl_status::CL_INVALID_GLOBAL_WORK_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROPERTY>
pub const CL_INVALID_PROPERTY: cl_status = cl_status::CL_INVALID_PROPERTY;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_DESCRIPTOR>
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_status = cl_status::CL_INVALID_IMAGE_DESCRIPTOR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMPILER_OPTIONS>
pub const CL_INVALID_COMPILER_OPTIONS: cl_status = cl_status::CL_INVALID_COMPILER_OPTIONS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_LINKER_OPTIONS>
pub const CL_INVALID_LINKER_OPTIONS: cl_status = cl_status::CL_INVALID_LINKER_OPTIONS;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_PARTITION_COUNT>
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_status = cl_status::CL_INVALID_DEVICE_PARTITION_COUNT;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PIPE_SIZE>
pub const CL_INVALID_PIPE_SIZE: cl_status = cl_status::CL_INVALID_PIPE_SIZE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_QUEUE>
pub const CL_INVALID_DEVICE_QUEUE: cl_status = cl_status::CL_INVALID_DEVICE_QUEUE;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SPEC_ID>
pub const CL_INVALID_SPEC_ID: cl_status = cl_status::CL_INVALID_SPEC_ID;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAX_SIZE_RESTRICTION_EXCEEDED>
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_status = cl_status::CL_MAX_SIZE_RESTRICTION_EXCEEDED;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR>
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_status = cl_status::CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EGL_OBJECT_KHR>
pub const CL_INVALID_EGL_OBJECT_KHR: cl_status = cl_status::CL_INVALID_EGL_OBJECT_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_RESOURCE_NOT_ACQUIRED_KHR>
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_status = cl_status::CL_EGL_RESOURCE_NOT_ACQUIRED_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_BUFFER_KHR>
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_status = cl_status::CL_INVALID_COMMAND_BUFFER_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SYNC_POINT_WAIT_LIST_KHR>
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_status = cl_status::CL_INVALID_SYNC_POINT_WAIT_LIST_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INCOMPATIBLE_COMMAND_QUEUE_KHR>
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_status = cl_status::CL_INCOMPATIBLE_COMMAND_QUEUE_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MUTABLE_COMMAND_KHR>
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_status = cl_status::CL_INVALID_MUTABLE_COMMAND_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NOT_FOUND_KHR>
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_status = cl_status::CL_PLATFORM_NOT_FOUND_KHR;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATED_KHR>
pub const CL_CONTEXT_TERMINATED_KHR: cl_status = cl_status::CL_CONTEXT_TERMINATED_KHR;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_status = cl_status::CL_DEVICE_PARTITION_FAILED_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_status = cl_status::CL_INVALID_PARTITION_COUNT_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_ext_device_fission>
pub const CL_INVALID_PARTITION_NAME_EXT: cl_status = cl_status::CL_INVALID_PARTITION_NAME_EXT;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_status = cl_status::CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_use_gralloc_ptr>
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_status = cl_status::CL_INVALID_GRALLOC_OBJECT_IMG;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SEMAPHORE_KHR>
pub const CL_INVALID_SEMAPHORE_KHR: cl_status = cl_status::CL_INVALID_SEMAPHORE_KHR;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_arm_controlled_kernel_termination>
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_status = cl_status::CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_device_partition_by_names>
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_status = cl_status::CL_PARTITION_BY_NAMES_LIST_END_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_INVALID_ACCELERATOR_INTEL: cl_status = cl_status::CL_INVALID_ACCELERATOR_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_status = cl_status::CL_INVALID_ACCELERATOR_TYPE_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_status = cl_status::CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_accelerator>
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_status = cl_status::CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_img_cancel_command>
pub const CL_CANCELLED_IMG: cl_status = cl_status::CL_CANCELLED_IMG;

c_enum! {
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_status>
    pub struct cl_status(i32) {
        CL_SUCCESS = 0,
        CL_DEVICE_NOT_FOUND = -1,
        CL_DEVICE_NOT_AVAILABLE = -2,
        CL_COMPILER_NOT_AVAILABLE = -3,
        CL_MEM_OBJECT_ALLOCATION_FAILURE = -4,
        CL_OUT_OF_RESOURCES = -5,
        CL_OUT_OF_HOST_MEMORY = -6,
        CL_PROFILING_INFO_NOT_AVAILABLE = -7,
        CL_MEM_COPY_OVERLAP = -8,
        CL_IMAGE_FORMAT_MISMATCH = -9,
        CL_IMAGE_FORMAT_NOT_SUPPORTED = -10,
        CL_BUILD_PROGRAM_FAILURE = -11,
        CL_MAP_FAILURE = -12,
        CL_MISALIGNED_SUB_BUFFER_OFFSET = -13,
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14,
        CL_COMPILE_PROGRAM_FAILURE = -15,
        CL_LINKER_NOT_AVAILABLE = -16,
        CL_LINK_PROGRAM_FAILURE = -17,
        CL_DEVICE_PARTITION_FAILED = -18,
        CL_KERNEL_ARG_INFO_NOT_AVAILABLE = -19,
        CL_INVALID_VALUE = -30,
        CL_INVALID_DEVICE_TYPE = -31,
        CL_INVALID_PLATFORM = -32,
        CL_INVALID_DEVICE = -33,
        CL_INVALID_CONTEXT = -34,
        CL_INVALID_QUEUE_PROPERTIES = -35,
        CL_INVALID_COMMAND_QUEUE = -36,
        CL_INVALID_HOST_PTR = -37,
        CL_INVALID_MEM_OBJECT = -38,
        CL_INVALID_IMAGE_FORMAT_DESCRIPTOR = -39,
        CL_INVALID_IMAGE_SIZE = -40,
        CL_INVALID_SAMPLER = -41,
        CL_INVALID_BINARY = -42,
        CL_INVALID_BUILD_OPTIONS = -43,
        CL_INVALID_PROGRAM = -44,
        CL_INVALID_PROGRAM_EXECUTABLE = -45,
        CL_INVALID_KERNEL_NAME = -46,
        CL_INVALID_KERNEL_DEFINITION = -47,
        CL_INVALID_KERNEL = -48,
        CL_INVALID_ARG_INDEX = -49,
        CL_INVALID_ARG_VALUE = -50,
        CL_INVALID_ARG_SIZE = -51,
        CL_INVALID_KERNEL_ARGS = -52,
        CL_INVALID_WORK_DIMENSION = -53,
        CL_INVALID_WORK_GROUP_SIZE = -54,
        CL_INVALID_WORK_ITEM_SIZE = -55,
        CL_INVALID_GLOBAL_OFFSET = -56,
        CL_INVALID_EVENT_WAIT_LIST = -57,
        CL_INVALID_EVENT = -58,
        CL_INVALID_OPERATION = -59,
        CL_INVALID_GL_OBJECT = -60,
        CL_INVALID_BUFFER_SIZE = -61,
        CL_INVALID_MIP_LEVEL = -62,
        CL_INVALID_GLOBAL_WORK_SIZE = -63,
        CL_INVALID_PROPERTY = -64,
        CL_INVALID_IMAGE_DESCRIPTOR = -65,
        CL_INVALID_COMPILER_OPTIONS = -66,
        CL_INVALID_LINKER_OPTIONS = -67,
        CL_INVALID_DEVICE_PARTITION_COUNT = -68,
        CL_INVALID_PIPE_SIZE = -69,
        CL_INVALID_DEVICE_QUEUE = -70,
        CL_INVALID_SPEC_ID = -71,
        CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72,
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR = -1000,
        CL_INVALID_EGL_OBJECT_KHR = -1093,
        CL_EGL_RESOURCE_NOT_ACQUIRED_KHR = -1092,
        CL_INVALID_COMMAND_BUFFER_KHR = -1138,
        CL_INVALID_SYNC_POINT_WAIT_LIST_KHR = -1139,
        CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = -1140,
        CL_INVALID_MUTABLE_COMMAND_KHR = -1141,
        CL_PLATFORM_NOT_FOUND_KHR = -1001,
        CL_CONTEXT_TERMINATED_KHR = -1121,
        CL_DEVICE_PARTITION_FAILED_EXT = -1057,
        CL_INVALID_PARTITION_COUNT_EXT = -1058,
        CL_INVALID_PARTITION_NAME_EXT = -1059,
        CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG = 0x40d4,
        CL_INVALID_GRALLOC_OBJECT_IMG = 0x40d5,
        CL_INVALID_SEMAPHORE_KHR = -1142,
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM = -1108,
        CL_PARTITION_BY_NAMES_LIST_END_INTEL = -1,
        CL_INVALID_ACCELERATOR_INTEL = -1094,
        CL_INVALID_ACCELERATOR_TYPE_INTEL = -1095,
        CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL = -1096,
        CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL = -1097,
        CL_CANCELLED_IMG = -1126,
    }
}
