// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        ncclAllGather, ncclAllReduce, ncclAlltoAll, ncclBcast, ncclBroadcast, ncclCommAbort,
        ncclCommCount, ncclCommCuDevice, ncclCommDeregister, ncclCommDestroy, ncclCommFinalize,
        ncclCommGetAsyncError, ncclCommGetUniqueId, ncclCommGrow, ncclCommInitAll, ncclCommInitRank,
        ncclCommInitRankConfig, ncclCommInitRankScalable, ncclCommRegister, ncclCommRevoke,
        ncclCommShrink, ncclCommSplit, ncclCommUserRank, ncclCommWindowDeregister,
        ncclCommWindowRegister, ncclGather, ncclGetErrorString, ncclGetLastError, ncclGetUniqueId,
        ncclGetVersion, ncclGroupEnd, ncclGroupSimulateEnd, ncclGroupStart, ncclMemAlloc,
        ncclMemFree, ncclPutSignal, ncclRecv, ncclRedOpCreatePreMulSum, ncclRedOpDestroy,
        ncclReduce, ncclReduceScatter, ncclResetDebugInit, ncclScatter, ncclSend, ncclSignal,
        ncclWaitSignal, ncclWinGetUserPtr,
    }
    required {
    }
}
