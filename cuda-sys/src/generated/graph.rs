// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraph_st>
#[repr(C)] #[derive(Debug)] pub struct CUgraph_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraph>
pub type CUgraph = *mut CUgraph_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphExec_st>
#[repr(C)] #[derive(Debug)] pub struct CUgraphExec_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphExec>
pub type CUgraphExec = *mut CUgraphExec_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuserObject_st>
#[repr(C)] #[derive(Debug)] pub struct CUuserObject_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuserObject>
pub type CUuserObject = *mut CUuserObject_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphConditionalHandle>
pub type CUgraphConditionalHandle = cuuint64_t;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphExecUpdateResultInfo>
pub type CUgraphExecUpdateResultInfo = CUgraphExecUpdateResultInfo_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_GRAPH_COND_ASSIGN_DEFAULT>
pub const CU_GRAPH_COND_ASSIGN_DEFAULT: c_uint = 1;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphDependencyType>
    pub struct CUgraphDependencyType(u32) {
        CU_GRAPH_DEPENDENCY_TYPE_DEFAULT = 0,
        CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphEdgeData>
    pub struct CUgraphEdgeData {
        pub from_port: c_uchar,
        pub to_port: c_uchar,
        pub type_: c_uchar,
        pub reserved: [c_uchar; 5],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphInstantiateResult>
    pub struct CUgraphInstantiateResult(u32) {
        CUDA_GRAPH_INSTANTIATE_SUCCESS = 0,
        CUDA_GRAPH_INSTANTIATE_ERROR = 1,
        CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE = 2,
        CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED = 3,
        CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED = 4,
        CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED = 5,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_GRAPH_INSTANTIATE_PARAMS>
    pub struct CUDA_GRAPH_INSTANTIATE_PARAMS {
        pub flags: cuuint64_t,
        pub hUploadStream: CUstream,
        pub hErrNode_out: CUgraphNode,
        pub result_out: CUgraphInstantiateResult,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphExecUpdateResult>
    pub struct CUgraphExecUpdateResult(u32) {
        CU_GRAPH_EXEC_UPDATE_SUCCESS = 0,
        CU_GRAPH_EXEC_UPDATE_ERROR = 1,
        CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED = 2,
        CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED = 3,
        CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED = 4,
        CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED = 5,
        CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED = 6,
        CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
        CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED = 8,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphExecUpdateResultInfo>
    pub struct CUgraphExecUpdateResultInfo_v1 {
        pub result: CUgraphExecUpdateResult,
        pub errorNode: CUgraphNode,
        pub errorFromNode: CUgraphNode,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphMem_attribute>
    pub struct CUgraphMem_attribute(u32) {
        CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT = 0,
        CU_GRAPH_MEM_ATTR_USED_MEM_HIGH = 1,
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT = 2,
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH = 3,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphDebugDot_flags>
    pub struct CUgraphDebugDot_flags(u32) {
        CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE = 0x1,
        CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES = 0x2,
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS = 0x4,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS = 0x8,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS = 0x10,
        CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS = 0x20,
        CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS = 0x40,
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS = 0x80,
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS = 0x100,
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES = 0x200,
        CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES = 0x400,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS = 0x800,
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS = 0x1000,
        CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS = 0x2000,
        CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO = 0x4000,
        CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS = 0x8000,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuserObject_flags>
    pub struct CUuserObject_flags(u32) {
        CU_USER_OBJECT_NO_DESTRUCTOR_SYNC = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUuserObjectRetain_flags>
    pub struct CUuserObjectRetain_flags(u32) {
        CU_GRAPH_USER_OBJECT_MOVE = 0x1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphInstantiate_flags>
    pub struct CUgraphInstantiate_flags(u32) {
        CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH = 0x1,
        CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD = 0x2,
        CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH = 0x4,
        CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY = 0x8,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuDeviceGetGraphMemAttribute>
    fn cuDeviceGetGraphMemAttribute(
        device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuDeviceGraphMemTrim>
    fn cuDeviceGraphMemTrim(device: CUdevice) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuDeviceSetGraphMemAttribute>
    fn cuDeviceSetGraphMemAttribute(
        device: CUdevice, attr: CUgraphMem_attribute, value: *mut c_void,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddDependencies>
    fn cuGraphAddDependencies(
        hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddDependencies>
    fn cuGraphAddDependencies_v2(
        hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData, numDependencies: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphClone>
    fn cuGraphClone(
        phGraphClone: *mut CUgraph, originalGraph: CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphConditionalHandleCreate>
    fn cuGraphConditionalHandleCreate(
        pHandle_out: *mut CUgraphConditionalHandle, hGraph: CUgraph, ctx: CUcontext,
        defaultLaunchValue: c_uint, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphCreate>
    fn cuGraphCreate(phGraph: *mut CUgraph, flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphDebugDotPrint>
    fn cuGraphDebugDotPrint(
        hGraph: CUgraph, path: *const c_char, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphDestroy>
    fn cuGraphDestroy(hGraph: CUgraph) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecDestroy>
    fn cuGraphExecDestroy(hGraphExec: CUgraphExec) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecGetFlags>
    fn cuGraphExecGetFlags(
        hGraphExec: CUgraphExec, flags: *mut cuuint64_t,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecGetId>
    fn cuGraphExecGetId(
        hGraphExec: CUgraphExec, graphId: *mut c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecUpdate>
    fn cuGraphExecUpdate(
        hGraphExec: CUgraphExec, hGraph: CUgraph, hErrorNode_out: *mut CUgraphNode,
        updateResult_out: *mut CUgraphExecUpdateResult,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecUpdate>
    fn cuGraphExecUpdate_v2(
        hGraphExec: CUgraphExec, hGraph: CUgraph, resultInfo: *mut CUgraphExecUpdateResultInfo,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphGetEdges>
    fn cuGraphGetEdges(
        hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode, numEdges: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphGetEdges>
    fn cuGraphGetEdges_v2(
        hGraph: CUgraph, from: *mut CUgraphNode, to: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData, numEdges: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphGetId>
    fn cuGraphGetId(hGraph: CUgraph, graphId: *mut c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphInstantiate>
    fn cuGraphInstantiate(
        phGraphExec: *mut CUgraphExec, hGraph: CUgraph, phErrorNode: *mut CUgraphNode,
        logBuffer: *mut c_char, bufferSize: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=cuGraphInstantiateWithFlags>
    fn cuGraphInstantiateWithFlags(
        phGraphExec: *mut CUgraphExec, hGraph: CUgraph, flags: c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphInstantiateWithParams>
    fn cuGraphInstantiateWithParams(
        phGraphExec: *mut CUgraphExec, hGraph: CUgraph,
        instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphInstantiateWithParams>
    fn cuGraphInstantiateWithParams_ptsz(
        phGraphExec: *mut CUgraphExec, hGraph: CUgraph,
        instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphInstantiate>
    fn cuGraphInstantiate_v2(
        phGraphExec: *mut CUgraphExec, hGraph: CUgraph, phErrorNode: *mut CUgraphNode,
        logBuffer: *mut c_char, bufferSize: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphLaunch>
    fn cuGraphLaunch(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphLaunch>
    fn cuGraphLaunch_ptsz(
        hGraphExec: CUgraphExec, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphReleaseUserObject>
    fn cuGraphReleaseUserObject(
        graph: CUgraph, object: CUuserObject, count: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphRemoveDependencies>
    fn cuGraphRemoveDependencies(
        hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode, numDependencies: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphRemoveDependencies>
    fn cuGraphRemoveDependencies_v2(
        hGraph: CUgraph, from: *const CUgraphNode, to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData, numDependencies: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphRetainUserObject>
    fn cuGraphRetainUserObject(
        graph: CUgraph, object: CUuserObject, count: c_uint, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphUpload>
    fn cuGraphUpload(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphUpload>
    fn cuGraphUpload_ptsz(
        hGraphExec: CUgraphExec, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuUserObjectCreate>
    fn cuUserObjectCreate(
        object_out: *mut CUuserObject, ptr: *mut c_void, destroy: CUhostFn, initialRefcount: c_uint,
        flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuUserObjectRelease>
    fn cuUserObjectRelease(object: CUuserObject, count: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuUserObjectRetain>
    fn cuUserObjectRetain(object: CUuserObject, count: c_uint) -> CUresult, else NOT_SUPPORTED;
}
