// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphNode_st>
#[repr(C)] #[derive(Debug)] pub struct CUgraphNode_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphNode>
pub type CUgraphNode = *mut CUgraphNode_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphDeviceUpdatableNode_st>
#[repr(C)] #[derive(Debug)] pub struct CUgraphDeviceUpdatableNode_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphDeviceNode>
pub type CUgraphDeviceNode = *mut CUgraphDeviceUpdatableNode_st;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_BATCH_MEM_OP_NODE_PARAMS>
pub type CUDA_BATCH_MEM_OP_NODE_PARAMS = CUDA_BATCH_MEM_OP_NODE_PARAMS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_KERNEL_NODE_PARAMS>
pub type CUDA_KERNEL_NODE_PARAMS = CUDA_KERNEL_NODE_PARAMS_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMSET_NODE_PARAMS>
pub type CUDA_MEMSET_NODE_PARAMS = CUDA_MEMSET_NODE_PARAMS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_HOST_NODE_PARAMS>
pub type CUDA_HOST_NODE_PARAMS = CUDA_HOST_NODE_PARAMS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkernelNodeAttrID>
pub type CUkernelNodeAttrID = CUlaunchAttributeID;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkernelNodeAttrValue>
pub type CUkernelNodeAttrValue_v1 = CUlaunchAttributeValue;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUkernelNodeAttrValue>
pub type CUkernelNodeAttrValue = CUkernelNodeAttrValue_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>
pub type CUDA_EXT_SEM_SIGNAL_NODE_PARAMS = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_WAIT_NODE_PARAMS>
pub type CUDA_EXT_SEM_WAIT_NODE_PARAMS = CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEM_ALLOC_NODE_PARAMS>
pub type CUDA_MEM_ALLOC_NODE_PARAMS = CUDA_MEM_ALLOC_NODE_PARAMS_v1;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_GRAPH_KERNEL_NODE_PORT_DEFAULT>
pub const CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: c_uint = 0;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC>
pub const CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: c_uint = 1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER>
pub const CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: c_uint = 2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW>
pub const CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUkernelNodeAttrID = CUlaunchAttributeID(1);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE>
pub const CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CUkernelNodeAttrID = CUlaunchAttributeID(2);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION>
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CUkernelNodeAttrID = CUlaunchAttributeID(4);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE>
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUkernelNodeAttrID = CUlaunchAttributeID(5);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_PRIORITY>
pub const CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CUkernelNodeAttrID = CUlaunchAttributeID(8);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP>
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUkernelNodeAttrID = CUlaunchAttributeID(9);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN>
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: CUkernelNodeAttrID = CUlaunchAttributeID(10);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION>
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUkernelNodeAttrID = CUlaunchAttributeID(11);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE>
pub const CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUkernelNodeAttrID = CUlaunchAttributeID(13);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT>
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUkernelNodeAttrID = CUlaunchAttributeID(14);

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_BATCH_MEM_OP_NODE_PARAMS>
    pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 {
        pub ctx: CUcontext,
        pub count: c_uint,
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_BATCH_MEM_OP_NODE_PARAMS>
    pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 {
        pub ctx: CUcontext,
        pub count: c_uint,
        pub paramArray: *mut CUstreamBatchMemOpParams,
        pub flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_KERNEL_NODE_PARAMS>
    pub struct CUDA_KERNEL_NODE_PARAMS_v1 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_KERNEL_NODE_PARAMS>
    pub struct CUDA_KERNEL_NODE_PARAMS_v2 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub kern: CUkernel,
        pub ctx: CUcontext,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_KERNEL_NODE_PARAMS>
    pub struct CUDA_KERNEL_NODE_PARAMS_v3 {
        pub func: CUfunction,
        pub gridDimX: c_uint,
        pub gridDimY: c_uint,
        pub gridDimZ: c_uint,
        pub blockDimX: c_uint,
        pub blockDimY: c_uint,
        pub blockDimZ: c_uint,
        pub sharedMemBytes: c_uint,
        pub kernelParams: *mut *mut c_void,
        pub extra: *mut *mut c_void,
        pub kern: CUkernel,
        pub ctx: CUcontext,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMSET_NODE_PARAMS>
    pub struct CUDA_MEMSET_NODE_PARAMS_v1 {
        pub dst: CUdeviceptr,
        pub pitch: usize,
        pub value: c_uint,
        pub elementSize: c_uint,
        pub width: usize,
        pub height: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMSET_NODE_PARAMS>
    pub struct CUDA_MEMSET_NODE_PARAMS_v2 {
        pub dst: CUdeviceptr,
        pub pitch: usize,
        pub value: c_uint,
        pub elementSize: c_uint,
        pub width: usize,
        pub height: usize,
        pub ctx: CUcontext,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_HOST_NODE_PARAMS>
    pub struct CUDA_HOST_NODE_PARAMS_v1 {
        pub fn_: CUhostFn,
        pub userData: *mut c_void,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_HOST_NODE_PARAMS>
    pub struct CUDA_HOST_NODE_PARAMS_v2 {
        pub fn_: CUhostFn,
        pub userData: *mut c_void,
        pub syncMode: c_uint,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphConditionalNodeType>
    pub struct CUgraphConditionalNodeType(u32) {
        CU_GRAPH_COND_TYPE_IF = 0,
        CU_GRAPH_COND_TYPE_WHILE = 1,
        CU_GRAPH_COND_TYPE_SWITCH = 2,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_CONDITIONAL_NODE_PARAMS>
    pub struct CUDA_CONDITIONAL_NODE_PARAMS {
        pub handle: CUgraphConditionalHandle,
        pub type_: CUgraphConditionalNodeType,
        pub size: c_uint,
        pub phGraph_out: *mut CUgraph,
        pub ctx: CUcontext,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphNodeType>
    pub struct CUgraphNodeType(u32) {
        CU_GRAPH_NODE_TYPE_KERNEL = 0,
        CU_GRAPH_NODE_TYPE_MEMCPY = 1,
        CU_GRAPH_NODE_TYPE_MEMSET = 2,
        CU_GRAPH_NODE_TYPE_HOST = 3,
        CU_GRAPH_NODE_TYPE_GRAPH = 4,
        CU_GRAPH_NODE_TYPE_EMPTY = 5,
        CU_GRAPH_NODE_TYPE_WAIT_EVENT = 6,
        CU_GRAPH_NODE_TYPE_EVENT_RECORD = 7,
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL = 8,
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT = 9,
        CU_GRAPH_NODE_TYPE_MEM_ALLOC = 10,
        CU_GRAPH_NODE_TYPE_MEM_FREE = 11,
        CU_GRAPH_NODE_TYPE_BATCH_MEM_OP = 12,
        CU_GRAPH_NODE_TYPE_CONDITIONAL = 13,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY_NODE_PARAMS>
    pub struct CUDA_MEMCPY_NODE_PARAMS {
        pub flags: c_int,
        pub reserved: c_int,
        pub copyCtx: CUcontext,
        pub copyParams: CUDA_MEMCPY3D,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>
    pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_SIGNAL_NODE_PARAMS>
    pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        pub numExtSems: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_WAIT_NODE_PARAMS>
    pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EXT_SEM_WAIT_NODE_PARAMS>
    pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 {
        pub extSemArray: *mut CUexternalSemaphore,
        pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        pub numExtSems: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEM_ALLOC_NODE_PARAMS>
    pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v1 {
        pub poolProps: CUmemPoolProps,
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: CUdeviceptr,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEM_ALLOC_NODE_PARAMS>
    pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v2 {
        pub poolProps: CUmemPoolProps,
        pub accessDescs: *const CUmemAccessDesc,
        pub accessDescCount: usize,
        pub bytesize: usize,
        pub dptr: CUdeviceptr,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEM_FREE_NODE_PARAMS>
    pub struct CUDA_MEM_FREE_NODE_PARAMS {
        pub dptr: CUdeviceptr,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphChildGraphNodeOwnership>
    pub struct CUgraphChildGraphNodeOwnership(i32) {
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE = 0,
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE = 1,
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID = -1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_CHILD_GRAPH_NODE_PARAMS>
    pub struct CUDA_CHILD_GRAPH_NODE_PARAMS {
        pub graph: CUgraph,
        pub ownership: CUgraphChildGraphNodeOwnership,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EVENT_RECORD_NODE_PARAMS>
    pub struct CUDA_EVENT_RECORD_NODE_PARAMS {
        pub event: CUevent,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EVENT_WAIT_NODE_PARAMS>
    pub struct CUDA_EVENT_WAIT_NODE_PARAMS {
        pub event: CUevent,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphNodeParams>
    pub struct CUgraphNodeParams {
        pub type_: CUgraphNodeType,
        pub reserved0: [c_int; 3],
        pub anon1: CUgraphNodeParams_anon1,
        pub reserved2: c_longlong,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUgraphNodeParams>
    pub union CUgraphNodeParams_anon1 {
        pub reserved1: [c_longlong; 29],
        pub kernel: CUDA_KERNEL_NODE_PARAMS_v3,
        pub memcpy: CUDA_MEMCPY_NODE_PARAMS,
        pub memset: CUDA_MEMSET_NODE_PARAMS_v2,
        pub host: CUDA_HOST_NODE_PARAMS_v2,
        pub graph: CUDA_CHILD_GRAPH_NODE_PARAMS,
        pub eventWait: CUDA_EVENT_WAIT_NODE_PARAMS,
        pub eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS,
        pub extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2,
        pub extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2,
        pub alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2,
        pub free: CUDA_MEM_FREE_NODE_PARAMS,
        pub memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2,
        pub conditional: CUDA_CONDITIONAL_NODE_PARAMS,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddBatchMemOpNode>
    fn cuGraphAddBatchMemOpNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddChildGraphNode>
    fn cuGraphAddChildGraphNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, childGraph: CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddEmptyNode>
    fn cuGraphAddEmptyNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddEventRecordNode>
    fn cuGraphAddEventRecordNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddEventWaitNode>
    fn cuGraphAddEventWaitNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddHostNode>
    fn cuGraphAddHostNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddKernelNode>
    fn cuGraphAddKernelNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddKernelNode>
    fn cuGraphAddKernelNode_v2(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddMemAllocNode>
    fn cuGraphAddMemAllocNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddMemFreeNode>
    fn cuGraphAddMemFreeNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, dptr: CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddMemcpyNode>
    fn cuGraphAddMemcpyNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, copyParams: *const CUDA_MEMCPY3D, ctx: CUcontext,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddMemsetNode>
    fn cuGraphAddMemsetNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, memsetParams: *const CUDA_MEMSET_NODE_PARAMS, ctx: CUcontext,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddNode>
    fn cuGraphAddNode(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        numDependencies: usize, nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphAddNode>
    fn cuGraphAddNode_v2(
        phGraphNode: *mut CUgraphNode, hGraph: CUgraph, dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData, numDependencies: usize,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphBatchMemOpNodeGetParams>
    fn cuGraphBatchMemOpNodeGetParams(
        hNode: CUgraphNode, nodeParams_out: *mut CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphBatchMemOpNodeSetParams>
    fn cuGraphBatchMemOpNodeSetParams(
        hNode: CUgraphNode, nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphChildGraphNodeGetGraph>
    fn cuGraphChildGraphNodeGetGraph(
        hNode: CUgraphNode, phGraph: *mut CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphDestroyNode>
    fn cuGraphDestroyNode(hNode: CUgraphNode) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphEventRecordNodeGetEvent>
    fn cuGraphEventRecordNodeGetEvent(
        hNode: CUgraphNode, event_out: *mut CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphEventRecordNodeSetEvent>
    fn cuGraphEventRecordNodeSetEvent(
        hNode: CUgraphNode, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphEventWaitNodeGetEvent>
    fn cuGraphEventWaitNodeGetEvent(
        hNode: CUgraphNode, event_out: *mut CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphEventWaitNodeSetEvent>
    fn cuGraphEventWaitNodeSetEvent(
        hNode: CUgraphNode, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecBatchMemOpNodeSetParams>
    fn cuGraphExecBatchMemOpNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecChildGraphNodeSetParams>
    fn cuGraphExecChildGraphNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, childGraph: CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecEventRecordNodeSetEvent>
    fn cuGraphExecEventRecordNodeSetEvent(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecEventWaitNodeSetEvent>
    fn cuGraphExecEventWaitNodeSetEvent(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, event: CUevent,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecHostNodeSetParams>
    fn cuGraphExecHostNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecKernelNodeSetParams>
    fn cuGraphExecKernelNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecKernelNodeSetParams>
    fn cuGraphExecKernelNodeSetParams_v2(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecMemcpyNodeSetParams>
    fn cuGraphExecMemcpyNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, copyParams: *const CUDA_MEMCPY3D,
        ctx: CUcontext,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecMemsetNodeSetParams>
    fn cuGraphExecMemsetNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
        ctx: CUcontext,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphExecNodeSetParams>
    fn cuGraphExecNodeSetParams(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphGetNodes>
    fn cuGraphGetNodes(
        hGraph: CUgraph, nodes: *mut CUgraphNode, numNodes: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphGetRootNodes>
    fn cuGraphGetRootNodes(
        hGraph: CUgraph, rootNodes: *mut CUgraphNode, numRootNodes: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphHostNodeGetParams>
    fn cuGraphHostNodeGetParams(
        hNode: CUgraphNode, nodeParams: *mut CUDA_HOST_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphHostNodeSetParams>
    fn cuGraphHostNodeSetParams(
        hNode: CUgraphNode, nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeCopyAttributes>
    fn cuGraphKernelNodeCopyAttributes(
        dst: CUgraphNode, src: CUgraphNode,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeGetAttribute>
    fn cuGraphKernelNodeGetAttribute(
        hNode: CUgraphNode, attr: CUkernelNodeAttrID, value_out: *mut CUkernelNodeAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeGetParams>
    fn cuGraphKernelNodeGetParams(
        hNode: CUgraphNode, nodeParams: *mut CUDA_KERNEL_NODE_PARAMS_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeGetParams>
    fn cuGraphKernelNodeGetParams_v2(
        hNode: CUgraphNode, nodeParams: *mut CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeSetAttribute>
    fn cuGraphKernelNodeSetAttribute(
        hNode: CUgraphNode, attr: CUkernelNodeAttrID, value: *const CUkernelNodeAttrValue,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeSetParams>
    fn cuGraphKernelNodeSetParams(
        hNode: CUgraphNode, nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v1,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphKernelNodeSetParams>
    fn cuGraphKernelNodeSetParams_v2(
        hNode: CUgraphNode, nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemAllocNodeGetParams>
    fn cuGraphMemAllocNodeGetParams(
        hNode: CUgraphNode, params_out: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemFreeNodeGetParams>
    fn cuGraphMemFreeNodeGetParams(
        hNode: CUgraphNode, dptr_out: *mut CUdeviceptr,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemcpyNodeGetParams>
    fn cuGraphMemcpyNodeGetParams(
        hNode: CUgraphNode, nodeParams: *mut CUDA_MEMCPY3D,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemcpyNodeSetParams>
    fn cuGraphMemcpyNodeSetParams(
        hNode: CUgraphNode, nodeParams: *const CUDA_MEMCPY3D,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemsetNodeGetParams>
    fn cuGraphMemsetNodeGetParams(
        hNode: CUgraphNode, nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphMemsetNodeSetParams>
    fn cuGraphMemsetNodeSetParams(
        hNode: CUgraphNode, nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeFindInClone>
    fn cuGraphNodeFindInClone(
        phNode: *mut CUgraphNode, hOriginalNode: CUgraphNode, hClonedGraph: CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetContainingGraph>
    fn cuGraphNodeGetContainingGraph(
        hNode: CUgraphNode, phGraph: *mut CUgraph,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetDependencies>
    fn cuGraphNodeGetDependencies(
        hNode: CUgraphNode, dependencies: *mut CUgraphNode, numDependencies: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetDependencies>
    fn cuGraphNodeGetDependencies_v2(
        hNode: CUgraphNode, dependencies: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData,
        numDependencies: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetDependentNodes>
    fn cuGraphNodeGetDependentNodes(
        hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, numDependentNodes: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetDependentNodes>
    fn cuGraphNodeGetDependentNodes_v2(
        hNode: CUgraphNode, dependentNodes: *mut CUgraphNode, edgeData: *mut CUgraphEdgeData,
        numDependentNodes: *mut usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetEnabled>
    fn cuGraphNodeGetEnabled(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: *mut c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetLocalId>
    fn cuGraphNodeGetLocalId(
        hNode: CUgraphNode, nodeId: *mut c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetParams>
    fn cuGraphNodeGetParams(
        hNode: CUgraphNode, nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetToolsId>
    fn cuGraphNodeGetToolsId(
        hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeGetType>
    fn cuGraphNodeGetType(
        hNode: CUgraphNode, type_: *mut CUgraphNodeType,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeSetEnabled>
    fn cuGraphNodeSetEnabled(
        hGraphExec: CUgraphExec, hNode: CUgraphNode, isEnabled: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html#:~:text=cuGraphNodeSetParams>
    fn cuGraphNodeSetParams(
        hNode: CUgraphNode, nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult, else NOT_SUPPORTED;
}
