// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY2D>
pub type CUDA_MEMCPY2D = CUDA_MEMCPY2D_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D>
pub type CUDA_MEMCPY3D = CUDA_MEMCPY3D_v2;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D_PEER>
pub type CUDA_MEMCPY3D_PEER = CUDA_MEMCPY3D_PEER_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpyAttributes>
pub type CUmemcpyAttributes = CUmemcpyAttributes_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUoffset3D>
pub type CUoffset3D = CUoffset3D_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUextent3D>
pub type CUextent3D = CUextent3D_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperand>
pub type CUmemcpy3DOperand = CUmemcpy3DOperand_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D_BATCH_OP>
pub type CUDA_MEMCPY3D_BATCH_OP = CUDA_MEMCPY3D_BATCH_OP_v1;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY2D>
    pub struct CUDA_MEMCPY2D_v2 {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        pub srcPitch: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        pub dstPitch: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D>
    pub struct CUDA_MEMCPY3D_v2 {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcZ: usize,
        pub srcLOD: usize,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        pub reserved0: *mut c_void,
        pub srcPitch: usize,
        pub srcHeight: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstZ: usize,
        pub dstLOD: usize,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        pub reserved1: *mut c_void,
        pub dstPitch: usize,
        pub dstHeight: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
        pub Depth: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D_PEER>
    pub struct CUDA_MEMCPY3D_PEER_v1 {
        pub srcXInBytes: usize,
        pub srcY: usize,
        pub srcZ: usize,
        pub srcLOD: usize,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr,
        pub srcArray: CUarray,
        pub srcContext: CUcontext,
        pub srcPitch: usize,
        pub srcHeight: usize,
        pub dstXInBytes: usize,
        pub dstY: usize,
        pub dstZ: usize,
        pub dstLOD: usize,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr,
        pub dstArray: CUarray,
        pub dstContext: CUcontext,
        pub dstPitch: usize,
        pub dstHeight: usize,
        pub WidthInBytes: usize,
        pub Height: usize,
        pub Depth: usize,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpyFlags>
    pub struct CUmemcpyFlags(u32) {
        CU_MEMCPY_FLAG_DEFAULT = 0x0,
        CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpySrcAccessOrder>
    pub struct CUmemcpySrcAccessOrder(u32) {
        CU_MEMCPY_SRC_ACCESS_ORDER_INVALID = 0,
        CU_MEMCPY_SRC_ACCESS_ORDER_STREAM = 1,
        CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL = 2,
        CU_MEMCPY_SRC_ACCESS_ORDER_ANY = 3,
        CU_MEMCPY_SRC_ACCESS_ORDER_MAX = 0x7fffffff,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpyAttributes>
    pub struct CUmemcpyAttributes_v1 {
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        pub srcLocHint: CUmemLocation,
        pub dstLocHint: CUmemLocation,
        pub flags: c_uint,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperandType>
    pub struct CUmemcpy3DOperandType(u32) {
        CU_MEMCPY_OPERAND_TYPE_POINTER = 1,
        CU_MEMCPY_OPERAND_TYPE_ARRAY = 2,
        CU_MEMCPY_OPERAND_TYPE_MAX = 0x7fffffff,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUoffset3D>
    pub struct CUoffset3D_v1 {
        pub x: usize,
        pub y: usize,
        pub z: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUextent3D>
    pub struct CUextent3D_v1 {
        pub width: usize,
        pub height: usize,
        pub depth: usize,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperand>
    pub struct CUmemcpy3DOperand_v1 {
        pub type_: CUmemcpy3DOperandType,
        pub op: CUmemcpy3DOperand_v1_op,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperand>
    pub union CUmemcpy3DOperand_v1_op {
        pub ptr: CUmemcpy3DOperand_v1_op_ptr,
        pub array: CUmemcpy3DOperand_v1_op_array,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperand>
    pub struct CUmemcpy3DOperand_v1_op_ptr {
        pub ptr: CUdeviceptr,
        pub rowLength: usize,
        pub layerHeight: usize,
        pub locHint: CUmemLocation,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUmemcpy3DOperand>
    pub struct CUmemcpy3DOperand_v1_op_array {
        pub array: CUarray,
        pub offset: CUoffset3D,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D_BATCH_OP>
    pub struct CUDA_MEMCPY3D_BATCH_OP_v1 {
        pub src: CUmemcpy3DOperand,
        pub dst: CUmemcpy3DOperand,
        pub extent: CUextent3D,
        pub srcAccessOrder: CUmemcpySrcAccessOrder,
        pub flags: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY2D>
    pub struct CUDA_MEMCPY2D_v1 {
        pub srcXInBytes: c_uint,
        pub srcY: c_uint,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr_v1,
        pub srcArray: CUarray,
        pub srcPitch: c_uint,
        pub dstXInBytes: c_uint,
        pub dstY: c_uint,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr_v1,
        pub dstArray: CUarray,
        pub dstPitch: c_uint,
        pub WidthInBytes: c_uint,
        pub Height: c_uint,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_MEMCPY3D>
    pub struct CUDA_MEMCPY3D_v1 {
        pub srcXInBytes: c_uint,
        pub srcY: c_uint,
        pub srcZ: c_uint,
        pub srcLOD: c_uint,
        pub srcMemoryType: CUmemorytype,
        pub srcHost: *const c_void,
        pub srcDevice: CUdeviceptr_v1,
        pub srcArray: CUarray,
        pub reserved0: *mut c_void,
        pub srcPitch: c_uint,
        pub srcHeight: c_uint,
        pub dstXInBytes: c_uint,
        pub dstY: c_uint,
        pub dstZ: c_uint,
        pub dstLOD: c_uint,
        pub dstMemoryType: CUmemorytype,
        pub dstHost: *mut c_void,
        pub dstDevice: CUdeviceptr_v1,
        pub dstArray: CUarray,
        pub reserved1: *mut c_void,
        pub dstPitch: c_uint,
        pub dstHeight: c_uint,
        pub WidthInBytes: c_uint,
        pub Height: c_uint,
        pub Depth: c_uint,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy>
    fn cuMemcpy(
        dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2D>
    fn cuMemcpy2D(pCopy: *const CUDA_MEMCPY2D_v1) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DAsync>
    fn cuMemcpy2DAsync(
        pCopy: *const CUDA_MEMCPY2D_v1, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DAsync>
    fn cuMemcpy2DAsync_v2(
        pCopy: *const CUDA_MEMCPY2D, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DAsync>
    fn cuMemcpy2DAsync_v2_ptsz(
        pCopy: *const CUDA_MEMCPY2D, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DUnaligned>
    fn cuMemcpy2DUnaligned(pCopy: *const CUDA_MEMCPY2D_v1) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DUnaligned>
    fn cuMemcpy2DUnaligned_v2(pCopy: *const CUDA_MEMCPY2D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2DUnaligned>
    fn cuMemcpy2DUnaligned_v2_ptds(pCopy: *const CUDA_MEMCPY2D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2D>
    fn cuMemcpy2D_v2(pCopy: *const CUDA_MEMCPY2D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy2D>
    fn cuMemcpy2D_v2_ptds(pCopy: *const CUDA_MEMCPY2D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3D>
    fn cuMemcpy3D(pCopy: *const CUDA_MEMCPY3D_v1) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DAsync>
    fn cuMemcpy3DAsync(
        pCopy: *const CUDA_MEMCPY3D_v1, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DAsync>
    fn cuMemcpy3DAsync_v2(
        pCopy: *const CUDA_MEMCPY3D, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DAsync>
    fn cuMemcpy3DAsync_v2_ptsz(
        pCopy: *const CUDA_MEMCPY3D, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DBatchAsync>
    fn cuMemcpy3DBatchAsync(
        numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, failIdx: *mut usize, flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DBatchAsync>
    fn cuMemcpy3DBatchAsync_ptsz(
        numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, failIdx: *mut usize, flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DBatchAsync>
    fn cuMemcpy3DBatchAsync_v2(
        numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DBatchAsync>
    fn cuMemcpy3DBatchAsync_v2_ptsz(
        numOps: usize, opList: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DPeer>
    fn cuMemcpy3DPeer(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DPeerAsync>
    fn cuMemcpy3DPeerAsync(
        pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DPeerAsync>
    fn cuMemcpy3DPeerAsync_ptsz(
        pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DPeer>
    fn cuMemcpy3DPeer_ptds(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DWithAttributesAsync>
    fn cuMemcpy3DWithAttributesAsync(
        op: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3DWithAttributesAsync>
    fn cuMemcpy3DWithAttributesAsync_ptsz(
        op: *mut CUDA_MEMCPY3D_BATCH_OP, flags: c_ulonglong, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3D>
    fn cuMemcpy3D_v2(pCopy: *const CUDA_MEMCPY3D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy3D>
    fn cuMemcpy3D_v2_ptds(pCopy: *const CUDA_MEMCPY3D) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAsync>
    fn cuMemcpyAsync(
        dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAsync>
    fn cuMemcpyAsync_ptsz(
        dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoA>
    fn cuMemcpyAtoA(
        dstArray: CUarray, dstOffset: c_uint, srcArray: CUarray, srcOffset: c_uint,
        ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoA>
    fn cuMemcpyAtoA_v2(
        dstArray: CUarray, dstOffset: usize, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoA>
    fn cuMemcpyAtoA_v2_ptds(
        dstArray: CUarray, dstOffset: usize, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoD>
    fn cuMemcpyAtoD(
        dstDevice: CUdeviceptr_v1, srcArray: CUarray, srcOffset: c_uint, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoD>
    fn cuMemcpyAtoD_v2(
        dstDevice: CUdeviceptr, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoD>
    fn cuMemcpyAtoD_v2_ptds(
        dstDevice: CUdeviceptr, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoH>
    fn cuMemcpyAtoH(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: c_uint, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoHAsync>
    fn cuMemcpyAtoHAsync(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: c_uint, ByteCount: c_uint,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoHAsync>
    fn cuMemcpyAtoHAsync_v2(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoHAsync>
    fn cuMemcpyAtoHAsync_v2_ptsz(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoH>
    fn cuMemcpyAtoH_v2(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyAtoH>
    fn cuMemcpyAtoH_v2_ptds(
        dstHost: *mut c_void, srcArray: CUarray, srcOffset: usize, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyBatchAsync>
    fn cuMemcpyBatchAsync(
        dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize,
        attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, failIdx: *mut usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyBatchAsync>
    fn cuMemcpyBatchAsync_ptsz(
        dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize,
        attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, failIdx: *mut usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyBatchAsync>
    fn cuMemcpyBatchAsync_v2(
        dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize,
        attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyBatchAsync>
    fn cuMemcpyBatchAsync_v2_ptsz(
        dsts: *mut CUdeviceptr, srcs: *mut CUdeviceptr, sizes: *mut usize, count: usize,
        attrs: *mut CUmemcpyAttributes, attrsIdxs: *mut usize, numAttrs: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoA>
    fn cuMemcpyDtoA(
        dstArray: CUarray, dstOffset: c_uint, srcDevice: CUdeviceptr_v1, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoA>
    fn cuMemcpyDtoA_v2(
        dstArray: CUarray, dstOffset: usize, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoA>
    fn cuMemcpyDtoA_v2_ptds(
        dstArray: CUarray, dstOffset: usize, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoD>
    fn cuMemcpyDtoD(
        dstDevice: CUdeviceptr_v1, srcDevice: CUdeviceptr_v1, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoDAsync>
    fn cuMemcpyDtoDAsync(
        dstDevice: CUdeviceptr_v1, srcDevice: CUdeviceptr_v1, ByteCount: c_uint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoDAsync>
    fn cuMemcpyDtoDAsync_v2(
        dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoDAsync>
    fn cuMemcpyDtoDAsync_v2_ptsz(
        dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoD>
    fn cuMemcpyDtoD_v2(
        dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoD>
    fn cuMemcpyDtoD_v2_ptds(
        dstDevice: CUdeviceptr, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoH>
    fn cuMemcpyDtoH(
        dstHost: *mut c_void, srcDevice: CUdeviceptr_v1, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoHAsync>
    fn cuMemcpyDtoHAsync(
        dstHost: *mut c_void, srcDevice: CUdeviceptr_v1, ByteCount: c_uint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoHAsync>
    fn cuMemcpyDtoHAsync_v2(
        dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoHAsync>
    fn cuMemcpyDtoHAsync_v2_ptsz(
        dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoH>
    fn cuMemcpyDtoH_v2(
        dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyDtoH>
    fn cuMemcpyDtoH_v2_ptds(
        dstHost: *mut c_void, srcDevice: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoA>
    fn cuMemcpyHtoA(
        dstArray: CUarray, dstOffset: c_uint, srcHost: *const c_void, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoAAsync>
    fn cuMemcpyHtoAAsync(
        dstArray: CUarray, dstOffset: c_uint, srcHost: *const c_void, ByteCount: c_uint,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoAAsync>
    fn cuMemcpyHtoAAsync_v2(
        dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoAAsync>
    fn cuMemcpyHtoAAsync_v2_ptsz(
        dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoA>
    fn cuMemcpyHtoA_v2(
        dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoA>
    fn cuMemcpyHtoA_v2_ptds(
        dstArray: CUarray, dstOffset: usize, srcHost: *const c_void, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoD>
    fn cuMemcpyHtoD(
        dstDevice: CUdeviceptr_v1, srcHost: *const c_void, ByteCount: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoDAsync>
    fn cuMemcpyHtoDAsync(
        dstDevice: CUdeviceptr_v1, srcHost: *const c_void, ByteCount: c_uint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoDAsync>
    fn cuMemcpyHtoDAsync_v2(
        dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoDAsync>
    fn cuMemcpyHtoDAsync_v2_ptsz(
        dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoD>
    fn cuMemcpyHtoD_v2(
        dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyHtoD>
    fn cuMemcpyHtoD_v2_ptds(
        dstDevice: CUdeviceptr, srcHost: *const c_void, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyPeer>
    fn cuMemcpyPeer(
        dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr,
        srcContext: CUcontext, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyPeerAsync>
    fn cuMemcpyPeerAsync(
        dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr,
        srcContext: CUcontext, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyPeerAsync>
    fn cuMemcpyPeerAsync_ptsz(
        dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr,
        srcContext: CUcontext, ByteCount: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyPeer>
    fn cuMemcpyPeer_ptds(
        dstDevice: CUdeviceptr, dstContext: CUcontext, srcDevice: CUdeviceptr,
        srcContext: CUcontext, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyWithAttributesAsync>
    fn cuMemcpyWithAttributesAsync(
        dst: CUdeviceptr, src: CUdeviceptr, size: usize, attr: *mut CUmemcpyAttributes,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpyWithAttributesAsync>
    fn cuMemcpyWithAttributesAsync_ptsz(
        dst: CUdeviceptr, src: CUdeviceptr, size: usize, attr: *mut CUmemcpyAttributes,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemcpy>
    fn cuMemcpy_ptds(
        dst: CUdeviceptr, src: CUdeviceptr, ByteCount: usize,
    ) -> CUresult, else NOT_SUPPORTED;
}
