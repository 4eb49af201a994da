// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent_st>
#[repr(C)] #[derive(Debug)] pub struct CUevent_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent>
pub type CUevent = *mut CUevent_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUipcEventHandle>
pub type CUipcEventHandle = CUipcEventHandle_v1;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUipcEventHandle>
    pub struct CUipcEventHandle_v1 {
        pub reserved: [c_char; 64],
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent_sched_flags>
    pub struct CUevent_sched_flags(u32) {
        CU_EVENT_SCHED_AUTO = 0x0,
        CU_EVENT_SCHED_SPIN = 0x1,
        CU_EVENT_SCHED_YIELD = 0x2,
        CU_EVENT_SCHED_BLOCKING_SYNC = 0x4,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=cl_event_flags>
    pub struct cl_event_flags(u32) {
        NVCL_EVENT_SCHED_AUTO = 0x0,
        NVCL_EVENT_SCHED_SPIN = 0x1,
        NVCL_EVENT_SCHED_YIELD = 0x2,
        NVCL_EVENT_SCHED_BLOCKING_SYNC = 0x4,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent_flags>
    pub struct CUevent_flags(u32) {
        CU_EVENT_DEFAULT = 0x0,
        CU_EVENT_BLOCKING_SYNC = 0x1,
        CU_EVENT_DISABLE_TIMING = 0x2,
        CU_EVENT_INTERPROCESS = 0x4,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent_record_flags>
    pub struct CUevent_record_flags(u32) {
        CU_EVENT_RECORD_DEFAULT = 0x0,
        CU_EVENT_RECORD_EXTERNAL = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUevent_wait_flags>
    pub struct CUevent_wait_flags(u32) {
        CU_EVENT_WAIT_DEFAULT = 0x0,
        CU_EVENT_WAIT_EXTERNAL = 0x1,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxRecordEvent>
    fn cuCtxRecordEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html#:~:text=cuCtxWaitEvent>
    fn cuCtxWaitEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventCreate>
    fn cuEventCreate(phEvent: *mut CUevent, Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventDestroy>
    fn cuEventDestroy(hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventDestroy>
    fn cuEventDestroy_v2(hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventElapsedTime>
    fn cuEventElapsedTime(
        pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventElapsedTime>
    fn cuEventElapsedTime_v2(
        pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventQuery>
    fn cuEventQuery(hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventRecord>
    fn cuEventRecord(hEvent: CUevent, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventRecordWithFlags>
    fn cuEventRecordWithFlags(
        hEvent: CUevent, hStream: CUstream, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventRecordWithFlags>
    fn cuEventRecordWithFlags_ptsz(
        hEvent: CUevent, hStream: CUstream, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventRecord>
    fn cuEventRecord_ptsz(hEvent: CUevent, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html#:~:text=cuEventSynchronize>
    fn cuEventSynchronize(hEvent: CUevent) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcGetEventHandle>
    fn cuIpcGetEventHandle(
        pHandle: *mut CUipcEventHandle, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuIpcOpenEventHandle>
    fn cuIpcOpenEventHandle(
        phEvent: *mut CUevent, handle: CUipcEventHandle,
    ) -> CUresult, else NOT_SUPPORTED;
}
