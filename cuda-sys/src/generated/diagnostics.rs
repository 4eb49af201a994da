// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=CUcoredumpCallbackEntry_st>
#[repr(C)] #[derive(Debug)] pub struct CUcoredumpCallbackEntry_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=CUcoredumpCallbackHandle>
pub type CUcoredumpCallbackHandle = *mut CUcoredumpCallbackEntry_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=CUcoredumpStatusCallback>
pub type CUcoredumpStatusCallback = Option<unsafe extern "system" fn(userData: *mut c_void, pid: c_int, dev: CUdevice)>;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=CUlogsCallbackEntry_st>
#[repr(C)] #[derive(Debug)] pub struct CUlogsCallbackEntry_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=CUlogsCallbackHandle>
pub type CUlogsCallbackHandle = *mut CUlogsCallbackEntry_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=CUlogsCallback>
pub type CUlogsCallback = Option<unsafe extern "system" fn(data: *mut c_void, logLevel: CUlogLevel, message: *mut c_char, length: usize)>;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=CUlogIterator>
pub type CUlogIterator = c_uint;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUprocessState>
    pub struct CUprocessState(u32) {
        CU_PROCESS_STATE_RUNNING = 0,
        CU_PROCESS_STATE_LOCKED = 1,
        CU_PROCESS_STATE_CHECKPOINTED = 2,
        CU_PROCESS_STATE_FAILED = 3,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcheckpointLockArgs>
    pub struct CUcheckpointLockArgs {
        pub timeoutMs: c_uint,
        pub reserved0: c_uint,
        pub reserved1: [cuuint64_t; 7],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcheckpointCheckpointArgs>
    pub struct CUcheckpointCheckpointArgs {
        pub reserved: [cuuint64_t; 8],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcheckpointGpuPair>
    pub struct CUcheckpointGpuPair {
        pub oldUuid: CUuuid,
        pub newUuid: CUuuid,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcheckpointRestoreArgs>
    pub struct CUcheckpointRestoreArgs {
        pub gpuPairs: *mut CUcheckpointGpuPair,
        pub gpuPairsCount: c_uint,
        pub reserved: [c_char; 44],
        pub reserved1: cuuint64_t,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUcheckpointUnlockArgs>
    pub struct CUcheckpointUnlockArgs {
        pub reserved: [cuuint64_t; 8],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=CUcoredumpSettings>
    pub struct CUcoredumpSettings(u32) {
        CU_COREDUMP_ENABLE_ON_EXCEPTION = 1,
        CU_COREDUMP_TRIGGER_HOST = 2,
        CU_COREDUMP_LIGHTWEIGHT = 3,
        CU_COREDUMP_ENABLE_USER_TRIGGER = 4,
        CU_COREDUMP_FILE = 5,
        CU_COREDUMP_PIPE = 6,
        CU_COREDUMP_GENERATION_FLAGS = 7,
        CU_COREDUMP_MAX = 8,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=CUCoredumpGenerationFlags>
    pub struct CUCoredumpGenerationFlags(u32) {
        CU_COREDUMP_DEFAULT_FLAGS = 0x0,
        CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES = 0x1,
        CU_COREDUMP_SKIP_GLOBAL_MEMORY = 0x2,
        CU_COREDUMP_SKIP_SHARED_MEMORY = 0x4,
        CU_COREDUMP_SKIP_LOCAL_MEMORY = 0x8,
        CU_COREDUMP_SKIP_ABORT = 0x10,
        CU_COREDUMP_SKIP_CONSTBANK_MEMORY = 0x20,
        CU_COREDUMP_GZIP_COMPRESS = 0x40,
        CU_COREDUMP_LIGHTWEIGHT_FLAGS = 0x2f,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=CUlogLevel>
    pub struct CUlogLevel(u32) {
        CU_LOG_LEVEL_ERROR = 0,
        CU_LOG_LEVEL_WARNING = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUoutput_mode>
    pub struct CUoutput_mode(u32) {
        CU_OUT_KEY_VALUE_PAIR = 0,
        CU_OUT_CSV = 1,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessCheckpoint>
    fn cuCheckpointProcessCheckpoint(
        pid: c_int, args: *mut CUcheckpointCheckpointArgs,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessGetRestoreThreadId>
    fn cuCheckpointProcessGetRestoreThreadId(
        pid: c_int, tid: *mut c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessGetState>
    fn cuCheckpointProcessGetState(
        pid: c_int, state: *mut CUprocessState,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessLock>
    fn cuCheckpointProcessLock(
        pid: c_int, args: *mut CUcheckpointLockArgs,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessRestore>
    fn cuCheckpointProcessRestore(
        pid: c_int, args: *mut CUcheckpointRestoreArgs,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html#:~:text=cuCheckpointProcessUnlock>
    fn cuCheckpointProcessUnlock(
        pid: c_int, args: *mut CUcheckpointUnlockArgs,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpDeregisterCompleteCallback>
    fn cuCoredumpDeregisterCompleteCallback(
        callback: CUcoredumpCallbackHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpDeregisterStartCallback>
    fn cuCoredumpDeregisterStartCallback(
        callback: CUcoredumpCallbackHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpGetAttribute>
    fn cuCoredumpGetAttribute(
        attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpGetAttributeGlobal>
    fn cuCoredumpGetAttributeGlobal(
        attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpRegisterCompleteCallback>
    fn cuCoredumpRegisterCompleteCallback(
        callback: CUcoredumpStatusCallback, userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpRegisterStartCallback>
    fn cuCoredumpRegisterStartCallback(
        callback: CUcoredumpStatusCallback, userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpSetAttribute>
    fn cuCoredumpSetAttribute(
        attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__COREDUMP.html#:~:text=cuCoredumpSetAttributeGlobal>
    fn cuCoredumpSetAttributeGlobal(
        attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=cuLogsCurrent>
    fn cuLogsCurrent(
        iterator_out: *mut CUlogIterator, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=cuLogsDumpToFile>
    fn cuLogsDumpToFile(
        iterator: *mut CUlogIterator, pathToFile: *const c_char, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=cuLogsDumpToMemory>
    fn cuLogsDumpToMemory(
        iterator: *mut CUlogIterator, buffer: *mut c_char, size: *mut usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=cuLogsRegisterCallback>
    fn cuLogsRegisterCallback(
        callbackFunc: CUlogsCallback, userData: *mut c_void,
        callback_out: *mut CUlogsCallbackHandle,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html#:~:text=cuLogsUnregisterCallback>
    fn cuLogsUnregisterCallback(callback: CUlogsCallbackHandle) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER__DEPRECATED.html#:~:text=cuProfilerInitialize>
    fn cuProfilerInitialize(
        configFile: *const c_char, outputFile: *const c_char, outputMode: CUoutput_mode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html#:~:text=cuProfilerStart>
    fn cuProfilerStart() -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html#:~:text=cuProfilerStop>
    fn cuProfilerStop() -> CUresult, else NOT_SUPPORTED;
}
