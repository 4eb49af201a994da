// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstream_st>
#[repr(C)] #[derive(Debug)] pub struct CUstream_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstream>
pub type CUstream = *mut CUstream_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
pub type CUstreamBatchMemOpParams = CUstreamBatchMemOpParams_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamAttrID>
pub type CUstreamAttrID = CUlaunchAttributeID;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamAttrValue>
pub type CUstreamAttrValue_v1 = CUlaunchAttributeValue;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamAttrValue>
pub type CUstreamAttrValue = CUstreamAttrValue_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCallback>
pub type CUstreamCallback = Option<unsafe extern "system" fn(hStream: CUstream, status: CUresult, userData: *mut c_void)>;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_LEGACY>
pub const CU_STREAM_LEGACY: CUstream = core::ptr::without_provenance_mut(1);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_PER_THREAD>
pub const CU_STREAM_PER_THREAD: CUstream = core::ptr::without_provenance_mut(2);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW>
pub const CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUstreamAttrID = CUlaunchAttributeID(1);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY>
pub const CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUstreamAttrID = CUlaunchAttributeID(3);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_ATTRIBUTE_PRIORITY>
pub const CU_STREAM_ATTRIBUTE_PRIORITY: CUstreamAttrID = CUlaunchAttributeID(8);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP>
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUstreamAttrID = CUlaunchAttributeID(9);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN>
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: CUstreamAttrID = CUlaunchAttributeID(10);

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstream_flags>
    pub struct CUstream_flags(u32) {
        CU_STREAM_DEFAULT = 0x0,
        CU_STREAM_NON_BLOCKING = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamWaitValue_flags>
    pub struct CUstreamWaitValue_flags(u32) {
        CU_STREAM_WAIT_VALUE_GEQ = 0x0,
        CU_STREAM_WAIT_VALUE_EQ = 0x1,
        CU_STREAM_WAIT_VALUE_AND = 0x2,
        CU_STREAM_WAIT_VALUE_NOR = 0x3,
        CU_STREAM_WAIT_VALUE_FLUSH = 0x40000000,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamWriteValue_flags>
    pub struct CUstreamWriteValue_flags(u32) {
        CU_STREAM_WRITE_VALUE_DEFAULT = 0x0,
        CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpType>
    pub struct CUstreamBatchMemOpType(u32) {
        CU_STREAM_MEM_OP_WAIT_VALUE_32 = 1,
        CU_STREAM_MEM_OP_WRITE_VALUE_32 = 2,
        CU_STREAM_MEM_OP_WAIT_VALUE_64 = 4,
        CU_STREAM_MEM_OP_WRITE_VALUE_64 = 5,
        CU_STREAM_MEM_OP_BARRIER = 6,
        CU_STREAM_MEM_OP_ATOMIC_REDUCTION = 8,
        CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES = 3,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamMemoryBarrier_flags>
    pub struct CUstreamMemoryBarrier_flags(u32) {
        CU_STREAM_MEMORY_BARRIER_TYPE_SYS = 0x0,
        CU_STREAM_MEMORY_BARRIER_TYPE_GPU = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamAtomicReductionOpType>
    pub struct CUstreamAtomicReductionOpType(u32) {
        CU_STREAM_ATOMIC_REDUCTION_OP_OR = 6,
        CU_STREAM_ATOMIC_REDUCTION_OP_AND = 5,
        CU_STREAM_ATOMIC_REDUCTION_OP_ADD = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamAtomicReductionDataType>
    pub struct CUstreamAtomicReductionDataType(u32) {
        CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32 = 14,
        CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64 = 22,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub union CUstreamBatchMemOpParams_v1 {
        pub operation: CUstreamBatchMemOpType,
        pub waitValue: CUstreamBatchMemOpParams_v1_waitValue,
        pub writeValue: CUstreamBatchMemOpParams_v1_writeValue,
        pub flushRemoteWrites: CUstreamBatchMemOpParams_v1_flushRemoteWrites,
        pub memoryBarrier: CUstreamBatchMemOpParams_v1_memoryBarrier,
        pub atomicReduction: CUstreamBatchMemOpParams_v1_atomicReduction,
        pub pad: [cuuint64_t; 6],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub struct CUstreamBatchMemOpParams_v1_waitValue {
        pub operation: CUstreamBatchMemOpType,
        pub address: CUdeviceptr,
        pub anon1: CUstreamBatchMemOpParams_v1_waitValue_anon1,
        pub flags: c_uint,
        pub alias: CUdeviceptr,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub union CUstreamBatchMemOpParams_v1_waitValue_anon1 {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub struct CUstreamBatchMemOpParams_v1_writeValue {
        pub operation: CUstreamBatchMemOpType,
        pub address: CUdeviceptr,
        pub anon1: CUstreamBatchMemOpParams_v1_writeValue_anon1,
        pub flags: c_uint,
        pub alias: CUdeviceptr,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub union CUstreamBatchMemOpParams_v1_writeValue_anon1 {
        pub value: cuuint32_t,
        pub value64: cuuint64_t,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub struct CUstreamBatchMemOpParams_v1_flushRemoteWrites {
        pub operation: CUstreamBatchMemOpType,
        pub flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub struct CUstreamBatchMemOpParams_v1_memoryBarrier {
        pub operation: CUstreamBatchMemOpType,
        pub flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamBatchMemOpParams>
    pub struct CUstreamBatchMemOpParams_v1_atomicReduction {
        pub operation: CUstreamBatchMemOpType,
        pub flags: c_uint,
        pub reductionOp: CUstreamAtomicReductionOpType,
        pub dataType: CUstreamAtomicReductionDataType,
        pub address: CUdeviceptr,
        pub value: cuuint64_t,
        pub alias: CUdeviceptr,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUsynchronizationPolicy>
    pub struct CUsynchronizationPolicy(u32) {
        CU_SYNC_POLICY_AUTO = 1,
        CU_SYNC_POLICY_SPIN = 2,
        CU_SYNC_POLICY_YIELD = 3,
        CU_SYNC_POLICY_BLOCKING_SYNC = 4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCigDataType>
    pub struct CUstreamCigDataType(u32) {
        STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCigParam>
    pub struct CUstreamCigParam {
        pub streamSharedDataType: CUstreamCigDataType,
        pub streamSharedData: *mut c_void,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamAddCallback>
    fn cuStreamAddCallback(
        hStream: CUstream, callback: CUstreamCallback, userData: *mut c_void, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamAddCallback>
    fn cuStreamAddCallback_ptsz(
        hStream: CUstream, callback: CUstreamCallback, userData: *mut c_void, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamAttachMemAsync>
    fn cuStreamAttachMemAsync(
        hStream: CUstream, dptr: CUdeviceptr, length: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamAttachMemAsync>
    fn cuStreamAttachMemAsync_ptsz(
        hStream: CUstream, dptr: CUdeviceptr, length: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamBatchMemOp>
    fn cuStreamBatchMemOp(
        stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamBatchMemOp>
    fn cuStreamBatchMemOp_ptsz(
        stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamBatchMemOp>
    fn cuStreamBatchMemOp_v2(
        stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamBatchMemOp>
    fn cuStreamBatchMemOp_v2_ptsz(
        stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamCopyAttributes>
    fn cuStreamCopyAttributes(dst: CUstream, src: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamCopyAttributes>
    fn cuStreamCopyAttributes_ptsz(dst: CUstream, src: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamCreate>
    fn cuStreamCreate(phStream: *mut CUstream, Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamCreateWithPriority>
    fn cuStreamCreateWithPriority(
        phStream: *mut CUstream, flags: c_uint, priority: c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamDestroy>
    fn cuStreamDestroy(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamDestroy>
    fn cuStreamDestroy_v2(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetAttribute>
    fn cuStreamGetAttribute(
        hStream: CUstream, attr: CUstreamAttrID, value_out: *mut CUstreamAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetAttribute>
    fn cuStreamGetAttribute_ptsz(
        hStream: CUstream, attr: CUstreamAttrID, value_out: *mut CUstreamAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCtx>
    fn cuStreamGetCtx(hStream: CUstream, pctx: *mut CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCtx>
    fn cuStreamGetCtx_ptsz(hStream: CUstream, pctx: *mut CUcontext) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCtx>
    fn cuStreamGetCtx_v2(
        hStream: CUstream, pCtx: *mut CUcontext, pGreenCtx: *mut CUgreenCtx,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCtx>
    fn cuStreamGetCtx_v2_ptsz(
        hStream: CUstream, pCtx: *mut CUcontext, pGreenCtx: *mut CUgreenCtx,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetDevice>
    fn cuStreamGetDevice(hStream: CUstream, device: *mut CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetDevice>
    fn cuStreamGetDevice_ptsz(
        hStream: CUstream, device: *mut CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetFlags>
    fn cuStreamGetFlags(hStream: CUstream, flags: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetFlags>
    fn cuStreamGetFlags_ptsz(hStream: CUstream, flags: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetId>
    fn cuStreamGetId(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetId>
    fn cuStreamGetId_ptsz(
        hStream: CUstream, streamId: *mut c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetPriority>
    fn cuStreamGetPriority(hStream: CUstream, priority: *mut c_int) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetPriority>
    fn cuStreamGetPriority_ptsz(
        hStream: CUstream, priority: *mut c_int,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamIsCapturing>
    fn cuStreamIsCapturing(
        hStream: CUstream, captureStatus: *mut CUstreamCaptureStatus,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamIsCapturing>
    fn cuStreamIsCapturing_ptsz(
        hStream: CUstream, captureStatus: *mut CUstreamCaptureStatus,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamQuery>
    fn cuStreamQuery(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamQuery>
    fn cuStreamQuery_ptsz(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamSetAttribute>
    fn cuStreamSetAttribute(
        hStream: CUstream, attr: CUstreamAttrID, value: *const CUstreamAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamSetAttribute>
    fn cuStreamSetAttribute_ptsz(
        hStream: CUstream, attr: CUstreamAttrID, value: *const CUstreamAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamSynchronize>
    fn cuStreamSynchronize(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamSynchronize>
    fn cuStreamSynchronize_ptsz(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamWaitEvent>
    fn cuStreamWaitEvent(
        hStream: CUstream, hEvent: CUevent, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamWaitEvent>
    fn cuStreamWaitEvent_ptsz(
        hStream: CUstream, hEvent: CUevent, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue32>
    fn cuStreamWaitValue32(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue32>
    fn cuStreamWaitValue32_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue32>
    fn cuStreamWaitValue32_v2(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue32>
    fn cuStreamWaitValue32_v2_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue64>
    fn cuStreamWaitValue64(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue64>
    fn cuStreamWaitValue64_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue64>
    fn cuStreamWaitValue64_v2(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWaitValue64>
    fn cuStreamWaitValue64_v2_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue32>
    fn cuStreamWriteValue32(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue32>
    fn cuStreamWriteValue32_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue32>
    fn cuStreamWriteValue32_v2(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue32>
    fn cuStreamWriteValue32_v2_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue64>
    fn cuStreamWriteValue64(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue64>
    fn cuStreamWriteValue64_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue64>
    fn cuStreamWriteValue64_v2(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html#:~:text=cuStreamWriteValue64>
    fn cuStreamWriteValue64_v2_ptsz(
        stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
}
