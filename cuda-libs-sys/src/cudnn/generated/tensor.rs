// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTensorStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnTensorStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTensorDescriptor_t>
pub type cudnnTensorDescriptor_t = *mut cudnnTensorStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnOpTensorStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnOpTensorStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnOpTensorDescriptor_t>
pub type cudnnOpTensorDescriptor_t = *mut cudnnOpTensorStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnReduceTensorStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnReduceTensorStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnReduceTensorDescriptor_t>
pub type cudnnReduceTensorDescriptor_t = *mut cudnnReduceTensorStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTensorTransformStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnTensorTransformStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTensorTransformDescriptor_t>
pub type cudnnTensorTransformDescriptor_t = *mut cudnnTensorTransformStruct;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnTensorFormat_t>
    pub struct cudnnTensorFormat_t(u32) {
        CUDNN_TENSOR_NCHW = 0,
        CUDNN_TENSOR_NHWC = 1,
        CUDNN_TENSOR_NCHW_VECT_C = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnReduceTensorOp_t>
    pub struct cudnnReduceTensorOp_t(u32) {
        CUDNN_REDUCE_TENSOR_ADD = 0,
        CUDNN_REDUCE_TENSOR_MUL = 1,
        CUDNN_REDUCE_TENSOR_MIN = 2,
        CUDNN_REDUCE_TENSOR_MAX = 3,
        CUDNN_REDUCE_TENSOR_AMAX = 4,
        CUDNN_REDUCE_TENSOR_AVG = 5,
        CUDNN_REDUCE_TENSOR_NORM1 = 6,
        CUDNN_REDUCE_TENSOR_NORM2 = 7,
        CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS = 8,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnOpTensorOp_t>
    pub struct cudnnOpTensorOp_t(u32) {
        CUDNN_OP_TENSOR_ADD = 0,
        CUDNN_OP_TENSOR_MUL = 1,
        CUDNN_OP_TENSOR_MIN = 2,
        CUDNN_OP_TENSOR_MAX = 3,
        CUDNN_OP_TENSOR_SQRT = 4,
        CUDNN_OP_TENSOR_NOT = 5,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnReduceTensorIndices_t>
    pub struct cudnnReduceTensorIndices_t(u32) {
        CUDNN_REDUCE_TENSOR_NO_INDICES = 0,
        CUDNN_REDUCE_TENSOR_FLATTENED_INDICES = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnAddTensor>
    fn cudnnAddTensor(
        handle: cudnnHandle_t, alpha: *const c_void, aDesc: cudnnTensorDescriptor_t,
        A: *const c_void, beta: *const c_void, cDesc: cudnnTensorDescriptor_t, C: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateOpTensorDescriptor>
    fn cudnnCreateOpTensorDescriptor(
        opTensorDesc: *mut cudnnOpTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateReduceTensorDescriptor>
    fn cudnnCreateReduceTensorDescriptor(
        reduceTensorDesc: *mut cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateTensorDescriptor>
    fn cudnnCreateTensorDescriptor(
        tensorDesc: *mut cudnnTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateTensorTransformDescriptor>
    fn cudnnCreateTensorTransformDescriptor(
        transformDesc: *mut cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDeriveBNTensorDescriptor>
    fn cudnnDeriveBNTensorDescriptor(
        derivedBnDesc: cudnnTensorDescriptor_t, xDesc: cudnnTensorDescriptor_t,
        mode: cudnnBatchNormMode_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyOpTensorDescriptor>
    fn cudnnDestroyOpTensorDescriptor(
        opTensorDesc: cudnnOpTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyReduceTensorDescriptor>
    fn cudnnDestroyReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyTensorDescriptor>
    fn cudnnDestroyTensorDescriptor(
        tensorDesc: cudnnTensorDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyTensorTransformDescriptor>
    fn cudnnDestroyTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetOpTensorDescriptor>
    fn cudnnGetOpTensorDescriptor(
        opTensorDesc: cudnnOpTensorDescriptor_t, opTensorOp: *mut cudnnOpTensorOp_t,
        opTensorCompType: *mut cudnnDataType_t, opTensorNanOpt: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetReduceTensorDescriptor>
    fn cudnnGetReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t, reduceTensorOp: *mut cudnnReduceTensorOp_t,
        reduceTensorCompType: *mut cudnnDataType_t, reduceTensorNanOpt: *mut cudnnNanPropagation_t,
        reduceTensorIndices: *mut cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: *mut cudnnIndicesType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetTensor4dDescriptor>
    fn cudnnGetTensor4dDescriptor(
        tensorDesc: cudnnTensorDescriptor_t, dataType: *mut cudnnDataType_t, n: *mut c_int,
        c: *mut c_int, h: *mut c_int, w: *mut c_int, nStride: *mut c_int, cStride: *mut c_int,
        hStride: *mut c_int, wStride: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetTensorNdDescriptor>
    fn cudnnGetTensorNdDescriptor(
        tensorDesc: cudnnTensorDescriptor_t, nbDimsRequested: c_int, dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int, dimA: *mut c_int, strideA: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetTensorSizeInBytes>
    fn cudnnGetTensorSizeInBytes(
        tensorDesc: cudnnTensorDescriptor_t, size: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetTensorTransformDescriptor>
    fn cudnnGetTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t, nbDimsRequested: u32,
        destFormat: *mut cudnnTensorFormat_t, padBeforeA: *mut i32, padAfterA: *mut i32,
        foldA: *mut u32, direction: *mut cudnnFoldingDirection_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnOpTensor>
    fn cudnnOpTensor(
        handle: cudnnHandle_t, opTensorDesc: cudnnOpTensorDescriptor_t, alpha1: *const c_void,
        aDesc: cudnnTensorDescriptor_t, A: *const c_void, alpha2: *const c_void,
        bDesc: cudnnTensorDescriptor_t, B: *const c_void, beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t, C: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnReduceTensor>
    fn cudnnReduceTensor(
        handle: cudnnHandle_t, reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        indices: *mut c_void, indicesSizeInBytes: usize, workspace: *mut c_void,
        workspaceSizeInBytes: usize, alpha: *const c_void, aDesc: cudnnTensorDescriptor_t,
        A: *const c_void, beta: *const c_void, cDesc: cudnnTensorDescriptor_t, C: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnScaleTensor>
    fn cudnnScaleTensor(
        handle: cudnnHandle_t, yDesc: cudnnTensorDescriptor_t, y: *mut c_void, alpha: *const c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetOpTensorDescriptor>
    fn cudnnSetOpTensorDescriptor(
        opTensorDesc: cudnnOpTensorDescriptor_t, opTensorOp: cudnnOpTensorOp_t,
        opTensorCompType: cudnnDataType_t, opTensorNanOpt: cudnnNanPropagation_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetReduceTensorDescriptor>
    fn cudnnSetReduceTensorDescriptor(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t, reduceTensorOp: cudnnReduceTensorOp_t,
        reduceTensorCompType: cudnnDataType_t, reduceTensorNanOpt: cudnnNanPropagation_t,
        reduceTensorIndices: cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: cudnnIndicesType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensor>
    fn cudnnSetTensor(
        handle: cudnnHandle_t, yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
        valuePtr: *const c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensor4dDescriptor>
    fn cudnnSetTensor4dDescriptor(
        tensorDesc: cudnnTensorDescriptor_t, format: cudnnTensorFormat_t, dataType: cudnnDataType_t,
        n: c_int, c: c_int, h: c_int, w: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensor4dDescriptorEx>
    fn cudnnSetTensor4dDescriptorEx(
        tensorDesc: cudnnTensorDescriptor_t, dataType: cudnnDataType_t, n: c_int, c: c_int,
        h: c_int, w: c_int, nStride: c_int, cStride: c_int, hStride: c_int, wStride: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensorNdDescriptor>
    fn cudnnSetTensorNdDescriptor(
        tensorDesc: cudnnTensorDescriptor_t, dataType: cudnnDataType_t, nbDims: c_int,
        dimA: *const c_int, strideA: *const c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensorNdDescriptorEx>
    fn cudnnSetTensorNdDescriptorEx(
        tensorDesc: cudnnTensorDescriptor_t, format: cudnnTensorFormat_t, dataType: cudnnDataType_t,
        nbDims: c_int, dimA: *const c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetTensorTransformDescriptor>
    fn cudnnSetTensorTransformDescriptor(
        transformDesc: cudnnTensorTransformDescriptor_t, nbDims: u32,
        destFormat: cudnnTensorFormat_t, padBeforeA: *const i32, padAfterA: *const i32,
        foldA: *const u32, direction: cudnnFoldingDirection_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTransformTensor>
    fn cudnnTransformTensor(
        handle: cudnnHandle_t, alpha: *const c_void, xDesc: cudnnTensorDescriptor_t,
        x: *const c_void, beta: *const c_void, yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTransformTensorEx>
    fn cudnnTransformTensorEx(
        handle: cudnnHandle_t, transDesc: cudnnTensorTransformDescriptor_t, alpha: *const c_void,
        srcDesc: cudnnTensorDescriptor_t, srcData: *const c_void, beta: *const c_void,
        destDesc: cudnnTensorDescriptor_t, destData: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
