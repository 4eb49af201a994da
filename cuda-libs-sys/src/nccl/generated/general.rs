// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclComm>
#[repr(C)] #[derive(Debug)] pub struct ncclComm([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclComm_t>
pub type ncclComm_t = *mut ncclComm;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWindow_vidmem>
#[repr(C)] #[derive(Debug)] pub struct ncclWindow_vidmem([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWindow_t>
pub type ncclWindow_t = *mut ncclWindow_vidmem;

/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_MAJOR>
pub const NCCL_MAJOR: c_int = 2;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_MINOR>
pub const NCCL_MINOR: c_int = 29;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_PATCH>
pub const NCCL_PATCH: c_int = 3;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SUFFIX>
pub const NCCL_SUFFIX: &str = "";
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_VERSION_CODE>
pub const NCCL_VERSION_CODE: c_int = 0x5977;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_COMM_NULL>
pub const NCCL_COMM_NULL: ncclComm_t = core::ptr::without_provenance_mut(0);
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_UNIQUE_ID_BYTES>
pub const NCCL_UNIQUE_ID_BYTES: c_int = 128;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CONFIG_UNDEF_INT>
pub const NCCL_CONFIG_UNDEF_INT: c_int = -2147483648;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SPLIT_NOCOLOR>
pub const NCCL_SPLIT_NOCOLOR: c_int = -1;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_UNDEF_FLOAT>
pub const NCCL_UNDEF_FLOAT: f32 = -1.0;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_API_MAGIC>
pub const NCCL_API_MAGIC: c_uint = 0xcafebeef;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_DEFAULT>
pub const NCCL_WIN_DEFAULT: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_COLL_SYMMETRIC>
pub const NCCL_WIN_COLL_SYMMETRIC: c_int = 1;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_WIN_REQUIRED_ALIGNMENT>
pub const NCCL_WIN_REQUIRED_ALIGNMENT: c_int = 0x1000;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_DEFAULT>
pub const NCCL_CTA_POLICY_DEFAULT: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_EFFICIENCY>
pub const NCCL_CTA_POLICY_EFFICIENCY: c_int = 1;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_CTA_POLICY_ZERO>
pub const NCCL_CTA_POLICY_ZERO: c_int = 2;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SHRINK_DEFAULT>
pub const NCCL_SHRINK_DEFAULT: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_SHRINK_ABORT>
pub const NCCL_SHRINK_ABORT: c_int = 1;
/// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=NCCL_REVOKE_DEFAULT>
pub const NCCL_REVOKE_DEFAULT: c_int = 0;

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclUniqueId>
    pub struct ncclUniqueId {
        pub internal: [c_char; 128],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclResult_t>
    pub struct ncclResult_t(u32) {
        ncclSuccess = 0,
        ncclUnhandledCudaError = 1,
        ncclSystemError = 2,
        ncclInternalError = 3,
        ncclInvalidArgument = 4,
        ncclInvalidUsage = 5,
        ncclRemoteError = 6,
        ncclInProgress = 7,
        ncclNumResults = 8,
        /// Not in the header: what a function gives that the library lacks.
        ncclNotSupported = 0x7fff0000,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclConfig_t>
    pub struct ncclConfig_t {
        pub size: usize,
        pub magic: c_uint,
        pub version: c_uint,
        pub blocking: c_int,
        pub cgaClusterSize: c_int,
        pub minCTAs: c_int,
        pub maxCTAs: c_int,
        pub netName: *const c_char,
        pub splitShare: c_int,
        pub trafficClass: c_int,
        pub commName: *const c_char,
        pub collnetEnable: c_int,
        pub CTAPolicy: c_int,
        pub shrinkShare: c_int,
        pub nvlsCTAs: c_int,
        pub nChannelsPerNetPeer: c_int,
        pub nvlinkCentricSched: c_int,
        pub graphUsageMode: c_int,
        pub numRmaCtx: c_int,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSimInfo_t>
    pub struct ncclSimInfo_t {
        pub size: usize,
        pub magic: c_uint,
        pub version: c_uint,
        pub estimatedTime: f32,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOp_dummy_t>
    pub struct ncclRedOp_dummy_t(u32) {
        ncclNumOps_dummy = 5,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOp_t>
    pub struct ncclRedOp_t(u32) {
        ncclSum = 0,
        ncclProd = 1,
        ncclMax = 2,
        ncclMin = 3,
        ncclAvg = 4,
        ncclNumOps = 5,
        ncclMaxRedOp = 0x7fffffff,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclDataType_t>
    pub struct ncclDataType_t(u32) {
        ncclInt8 = 0,
        ncclChar = 0,
        ncclUint8 = 1,
        ncclInt32 = 2,
        ncclInt = 2,
        ncclUint32 = 3,
        ncclInt64 = 4,
        ncclUint64 = 5,
        ncclFloat16 = 6,
        ncclHalf = 6,
        ncclFloat32 = 7,
        ncclFloat = 7,
        ncclFloat64 = 8,
        ncclDouble = 8,
        ncclBfloat16 = 9,
        ncclFloat8e4m3 = 10,
        ncclFloat8e5m2 = 11,
        ncclNumTypes = 12,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclScalarResidence_t>
    pub struct ncclScalarResidence_t(u32) {
        ncclScalarDevice = 0,
        ncclScalarHostImmediate = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWaitSignalDesc_t>
    pub struct ncclWaitSignalDesc_t {
        pub opCnt: c_int,
        pub peer: c_int,
        pub sigIdx: c_int,
        pub ctx: c_int,
    }
}

c_functions! {
    impl Api, extern "C";

    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllGather>
    fn ncclAllGather(
        sendbuff: *const c_void, recvbuff: *mut c_void, sendcount: usize, datatype: ncclDataType_t,
        comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAllReduce>
    fn ncclAllReduce(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        op: ncclRedOp_t, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclAlltoAll>
    fn ncclAlltoAll(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclBcast>
    fn ncclBcast(
        buff: *mut c_void, count: usize, datatype: ncclDataType_t, root: c_int, comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclBroadcast>
    fn ncclBroadcast(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        root: c_int, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommAbort>
    fn ncclCommAbort(comm: ncclComm_t) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommCount>
    fn ncclCommCount(comm: ncclComm_t, count: *mut c_int) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommCuDevice>
    fn ncclCommCuDevice(comm: ncclComm_t, device: *mut c_int) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommDeregister>
    fn ncclCommDeregister(
        comm: ncclComm_t, handle: *mut c_void,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommDestroy>
    fn ncclCommDestroy(comm: ncclComm_t) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommFinalize>
    fn ncclCommFinalize(comm: ncclComm_t) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGetAsyncError>
    fn ncclCommGetAsyncError(
        comm: ncclComm_t, asyncError: *mut ncclResult_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGetUniqueId>
    fn ncclCommGetUniqueId(
        comm: ncclComm_t, uniqueId: *mut ncclUniqueId,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommGrow>
    fn ncclCommGrow(
        comm: ncclComm_t, nRanks: c_int, uniqueId: *const ncclUniqueId, rank: c_int,
        newcomm: *mut ncclComm_t, config: *mut ncclConfig_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitAll>
    fn ncclCommInitAll(
        comm: *mut ncclComm_t, ndev: c_int, devlist: *const c_int,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRank>
    fn ncclCommInitRank(
        comm: *mut ncclComm_t, nranks: c_int, commId: ncclUniqueId, rank: c_int,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRankConfig>
    fn ncclCommInitRankConfig(
        comm: *mut ncclComm_t, nranks: c_int, commId: ncclUniqueId, rank: c_int,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommInitRankScalable>
    fn ncclCommInitRankScalable(
        newcomm: *mut ncclComm_t, nranks: c_int, myrank: c_int, nId: c_int,
        commIds: *mut ncclUniqueId, config: *mut ncclConfig_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommRegister>
    fn ncclCommRegister(
        comm: ncclComm_t, buff: *mut c_void, size: usize, handle: *mut *mut c_void,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommRevoke>
    fn ncclCommRevoke(comm: ncclComm_t, revokeFlags: c_int) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommShrink>
    fn ncclCommShrink(
        comm: ncclComm_t, excludeRanksList: *mut c_int, excludeRanksCount: c_int,
        newcomm: *mut ncclComm_t, config: *mut ncclConfig_t, shrinkFlags: c_int,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommSplit>
    fn ncclCommSplit(
        comm: ncclComm_t, color: c_int, key: c_int, newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommUserRank>
    fn ncclCommUserRank(comm: ncclComm_t, rank: *mut c_int) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowDeregister>
    fn ncclCommWindowDeregister(
        comm: ncclComm_t, win: ncclWindow_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclCommWindowRegister>
    fn ncclCommWindowRegister(
        comm: ncclComm_t, buff: *mut c_void, size: usize, win: *mut ncclWindow_t, winFlags: c_int,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGather>
    fn ncclGather(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        root: c_int, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetErrorString>
    fn ncclGetErrorString(result: ncclResult_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetLastError>
    fn ncclGetLastError(comm: ncclComm_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetUniqueId>
    fn ncclGetUniqueId(uniqueId: *mut ncclUniqueId) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGetVersion>
    fn ncclGetVersion(version: *mut c_int) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupEnd>
    fn ncclGroupEnd() -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupSimulateEnd>
    fn ncclGroupSimulateEnd(simInfo: *mut ncclSimInfo_t) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclGroupStart>
    fn ncclGroupStart() -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclMemAlloc>
    fn ncclMemAlloc(ptr: *mut *mut c_void, size: usize) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclMemFree>
    fn ncclMemFree(ptr: *mut c_void) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclPutSignal>
    fn ncclPutSignal(
        localbuff: *const c_void, count: usize, datatype: ncclDataType_t, peer: c_int,
        peerWin: ncclWindow_t, peerWinOffset: usize, sigIdx: c_int, ctx: c_int, flags: c_uint,
        comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRecv>
    fn ncclRecv(
        recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t, peer: c_int,
        comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOpCreatePreMulSum>
    fn ncclRedOpCreatePreMulSum(
        op: *mut ncclRedOp_t, scalar: *mut c_void, datatype: ncclDataType_t,
        residence: ncclScalarResidence_t, comm: ncclComm_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclRedOpDestroy>
    fn ncclRedOpDestroy(op: ncclRedOp_t, comm: ncclComm_t) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduce>
    fn ncclReduce(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        op: ncclRedOp_t, root: c_int, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclReduceScatter>
    fn ncclReduceScatter(
        sendbuff: *const c_void, recvbuff: *mut c_void, recvcount: usize, datatype: ncclDataType_t,
        op: ncclRedOp_t, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclResetDebugInit>
    fn ncclResetDebugInit(), else ();
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclScatter>
    fn ncclScatter(
        sendbuff: *const c_void, recvbuff: *mut c_void, count: usize, datatype: ncclDataType_t,
        root: c_int, comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSend>
    fn ncclSend(
        sendbuff: *const c_void, count: usize, datatype: ncclDataType_t, peer: c_int,
        comm: ncclComm_t, stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclSignal>
    fn ncclSignal(
        peer: c_int, sigIdx: c_int, ctx: c_int, flags: c_uint, comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWaitSignal>
    fn ncclWaitSignal(
        nDesc: c_int, signalDescs: *mut ncclWaitSignalDesc_t, comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/search.html?q=ncclWinGetUserPtr>
    fn ncclWinGetUserPtr(
        comm: ncclComm_t, win: ncclWindow_t, outUserPtr: *mut *mut c_void,
    ) -> ncclResult_t, else NOT_SUPPORTED;
}
