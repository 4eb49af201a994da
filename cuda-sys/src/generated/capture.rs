// Written by `cargo gen`. Do not edit.

use super::*;

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamUpdateCaptureDependencies_flags>
    pub struct CUstreamUpdateCaptureDependencies_flags(u32) {
        CU_STREAM_ADD_CAPTURE_DEPENDENCIES = 0x0,
        CU_STREAM_SET_CAPTURE_DEPENDENCIES = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCaptureStatus>
    pub struct CUstreamCaptureStatus(u32) {
        CU_STREAM_CAPTURE_STATUS_NONE = 0,
        CU_STREAM_CAPTURE_STATUS_ACTIVE = 1,
        CU_STREAM_CAPTURE_STATUS_INVALIDATED = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCaptureMode>
    pub struct CUstreamCaptureMode(u32) {
        CU_STREAM_CAPTURE_MODE_GLOBAL = 0,
        CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1,
        CU_STREAM_CAPTURE_MODE_RELAXED = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUstreamCigCaptureParams>
    pub struct CUstreamCigCaptureParams {
        pub streamCigParams: *mut CUstreamCigParam,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCapture>
    fn cuStreamBeginCapture(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCaptureToCig>
    fn cuStreamBeginCaptureToCig(
        hStream: CUstream, streamCigCaptureParams: *mut CUstreamCigCaptureParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCaptureToCig>
    fn cuStreamBeginCaptureToCig_ptsz(
        hStream: CUstream, streamCigCaptureParams: *mut CUstreamCigCaptureParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCaptureToGraph>
    fn cuStreamBeginCaptureToGraph(
        hStream: CUstream, hGraph: CUgraph, dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData, numDependencies: usize, mode: CUstreamCaptureMode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCaptureToGraph>
    fn cuStreamBeginCaptureToGraph_ptsz(
        hStream: CUstream, hGraph: CUgraph, dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData, numDependencies: usize, mode: CUstreamCaptureMode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCapture>
    fn cuStreamBeginCapture_ptsz(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCapture>
    fn cuStreamBeginCapture_v2(
        hStream: CUstream, mode: CUstreamCaptureMode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamBeginCapture>
    fn cuStreamBeginCapture_v2_ptsz(
        hStream: CUstream, mode: CUstreamCaptureMode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamEndCapture>
    fn cuStreamEndCapture(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamEndCaptureToCig>
    fn cuStreamEndCaptureToCig(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamEndCaptureToCig>
    fn cuStreamEndCaptureToCig_ptsz(hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamEndCapture>
    fn cuStreamEndCapture_ptsz(
        hStream: CUstream, phGraph: *mut CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo_ptsz(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo_v2(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode,
        numDependencies_out: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo_v2_ptsz(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode,
        numDependencies_out: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo_v3(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode,
        edgeData_out: *mut *const CUgraphEdgeData, numDependencies_out: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamGetCaptureInfo>
    fn cuStreamGetCaptureInfo_v3_ptsz(
        hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode,
        edgeData_out: *mut *const CUgraphEdgeData, numDependencies_out: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamUpdateCaptureDependencies>
    fn cuStreamUpdateCaptureDependencies(
        hStream: CUstream, dependencies: *mut CUgraphNode, numDependencies: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamUpdateCaptureDependencies>
    fn cuStreamUpdateCaptureDependencies_ptsz(
        hStream: CUstream, dependencies: *mut CUgraphNode, numDependencies: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamUpdateCaptureDependencies>
    fn cuStreamUpdateCaptureDependencies_v2(
        hStream: CUstream, dependencies: *mut CUgraphNode, dependencyData: *const CUgraphEdgeData,
        numDependencies: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuStreamUpdateCaptureDependencies>
    fn cuStreamUpdateCaptureDependencies_v2_ptsz(
        hStream: CUstream, dependencies: *mut CUgraphNode, dependencyData: *const CUgraphEdgeData,
        numDependencies: usize, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html#:~:text=cuThreadExchangeStreamCaptureMode>
    fn cuThreadExchangeStreamCaptureMode(
        mode: *mut CUstreamCaptureMode,
    ) -> CUresult, else NOT_SUPPORTED;
}
