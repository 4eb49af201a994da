// Written by `cargo gen`. Do not edit.

use super::*;

c_enum! {
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcResult>
    pub struct nvrtcResult(u32) {
        NVRTC_SUCCESS = 0,
        NVRTC_ERROR_OUT_OF_MEMORY = 1,
        NVRTC_ERROR_PROGRAM_CREATION_FAILURE = 2,
        NVRTC_ERROR_INVALID_INPUT = 3,
        NVRTC_ERROR_INVALID_PROGRAM = 4,
        NVRTC_ERROR_INVALID_OPTION = 5,
        NVRTC_ERROR_COMPILATION = 6,
        NVRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7,
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
        NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9,
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10,
        NVRTC_ERROR_INTERNAL_ERROR = 11,
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED = 12,
        NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED = 13,
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED = 14,
        NVRTC_ERROR_PCH_CREATE = 15,
        NVRTC_ERROR_CANCELLED = 16,
        NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED = 17,
        /// Not in the header: what a function gives that the library lacks.
        NVRTC_ERROR_NOT_SUPPORTED = 0x7fff0000,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetErrorString>
    fn nvrtcGetErrorString(result: nvrtcResult) -> *const c_char, else kernarg_loader::required();
}
