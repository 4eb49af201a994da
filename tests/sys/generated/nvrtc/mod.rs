// Written by `cargo gen`. Do not edit.

use kernarg_cuda_sys::nvrtc::*;

abi! {
    folders ["cuda-nvrtc-dev-13.2.51/targets/x86_64-linux/include"]
    source ["#include <nvrtc.h>"]
    records {
    }
    enums {
        nvrtcResult "" [
            NVRTC_SUCCESS, NVRTC_ERROR_OUT_OF_MEMORY, NVRTC_ERROR_PROGRAM_CREATION_FAILURE,
            NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM, NVRTC_ERROR_INVALID_OPTION,
            NVRTC_ERROR_COMPILATION, NVRTC_ERROR_BUILTIN_OPERATION_FAILURE,
            NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION,
            NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID,
            NVRTC_ERROR_INTERNAL_ERROR, NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
            NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED,
            NVRTC_ERROR_PCH_CREATE, NVRTC_ERROR_CANCELLED, NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED,
        ]
    }
    aliases [nvrtcProgram]
    constants []
    texts []
}
