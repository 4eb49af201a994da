// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnPoolingStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnPoolingStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnPoolingDescriptor_t>
pub type cudnnPoolingDescriptor_t = *mut cudnnPoolingStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnActivationStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnActivationStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnActivationDescriptor_t>
pub type cudnnActivationDescriptor_t = *mut cudnnActivationStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTransformerStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnSpatialTransformerStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTransformerDescriptor_t>
pub type cudnnSpatialTransformerDescriptor_t = *mut cudnnSpatialTransformerStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnDropoutStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutDescriptor_t>
pub type cudnnDropoutDescriptor_t = *mut cudnnDropoutStruct;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnActivationMode_t>
    pub struct cudnnActivationMode_t(u32) {
        CUDNN_ACTIVATION_SIGMOID = 0,
        CUDNN_ACTIVATION_RELU = 1,
        CUDNN_ACTIVATION_TANH = 2,
        CUDNN_ACTIVATION_CLIPPED_RELU = 3,
        CUDNN_ACTIVATION_ELU = 4,
        CUDNN_ACTIVATION_IDENTITY = 5,
        CUDNN_ACTIVATION_SWISH = 6,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSoftmaxAlgorithm_t>
    pub struct cudnnSoftmaxAlgorithm_t(u32) {
        CUDNN_SOFTMAX_FAST = 0,
        CUDNN_SOFTMAX_ACCURATE = 1,
        CUDNN_SOFTMAX_LOG = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSoftmaxMode_t>
    pub struct cudnnSoftmaxMode_t(u32) {
        CUDNN_SOFTMAX_MODE_INSTANCE = 0,
        CUDNN_SOFTMAX_MODE_CHANNEL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnPoolingMode_t>
    pub struct cudnnPoolingMode_t(u32) {
        CUDNN_POOLING_MAX = 0,
        CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = 1,
        CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = 2,
        CUDNN_POOLING_MAX_DETERMINISTIC = 3,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnActivationBackward>
    fn cudnnActivationBackward(
        handle: cudnnHandle_t, activationDesc: cudnnActivationDescriptor_t, alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *const c_void, dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnActivationForward>
    fn cudnnActivationForward(
        handle: cudnnHandle_t, activationDesc: cudnnActivationDescriptor_t, alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateActivationDescriptor>
    fn cudnnCreateActivationDescriptor(
        activationDesc: *mut cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateDropoutDescriptor>
    fn cudnnCreateDropoutDescriptor(
        dropoutDesc: *mut cudnnDropoutDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreatePoolingDescriptor>
    fn cudnnCreatePoolingDescriptor(
        poolingDesc: *mut cudnnPoolingDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateSpatialTransformerDescriptor>
    fn cudnnCreateSpatialTransformerDescriptor(
        stDesc: *mut cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyActivationDescriptor>
    fn cudnnDestroyActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyDropoutDescriptor>
    fn cudnnDestroyDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyPoolingDescriptor>
    fn cudnnDestroyPoolingDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroySpatialTransformerDescriptor>
    fn cudnnDestroySpatialTransformerDescriptor(
        stDesc: cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutBackward>
    fn cudnnDropoutBackward(
        handle: cudnnHandle_t, dropoutDesc: cudnnDropoutDescriptor_t,
        dydesc: cudnnTensorDescriptor_t, dy: *const c_void, dxdesc: cudnnTensorDescriptor_t,
        dx: *mut c_void, reserveSpace: *mut c_void, reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutForward>
    fn cudnnDropoutForward(
        handle: cudnnHandle_t, dropoutDesc: cudnnDropoutDescriptor_t,
        xdesc: cudnnTensorDescriptor_t, x: *const c_void, ydesc: cudnnTensorDescriptor_t,
        y: *mut c_void, reserveSpace: *mut c_void, reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutGetReserveSpaceSize>
    fn cudnnDropoutGetReserveSpaceSize(
        xdesc: cudnnTensorDescriptor_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDropoutGetStatesSize>
    fn cudnnDropoutGetStatesSize(
        handle: cudnnHandle_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetActivationDescriptor>
    fn cudnnGetActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t, mode: *mut cudnnActivationMode_t,
        reluNanOpt: *mut cudnnNanPropagation_t, coef: *mut f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetActivationDescriptorSwishBeta>
    fn cudnnGetActivationDescriptorSwishBeta(
        activationDesc: cudnnActivationDescriptor_t, swish_beta: *mut f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetDropoutDescriptor>
    fn cudnnGetDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t, handle: cudnnHandle_t, dropout: *mut f32,
        states: *mut *mut c_void, seed: *mut c_ulonglong,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetPooling2dDescriptor>
    fn cudnnGetPooling2dDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t, mode: *mut cudnnPoolingMode_t,
        maxpoolingNanOpt: *mut cudnnNanPropagation_t, windowHeight: *mut c_int,
        windowWidth: *mut c_int, verticalPadding: *mut c_int, horizontalPadding: *mut c_int,
        verticalStride: *mut c_int, horizontalStride: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetPooling2dForwardOutputDim>
    fn cudnnGetPooling2dForwardOutputDim(
        poolingDesc: cudnnPoolingDescriptor_t, inputTensorDesc: cudnnTensorDescriptor_t,
        n: *mut c_int, c: *mut c_int, h: *mut c_int, w: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetPoolingNdDescriptor>
    fn cudnnGetPoolingNdDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t, nbDimsRequested: c_int,
        mode: *mut cudnnPoolingMode_t, maxpoolingNanOpt: *mut cudnnNanPropagation_t,
        nbDims: *mut c_int, windowDimA: *mut c_int, paddingA: *mut c_int, strideA: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetPoolingNdForwardOutputDim>
    fn cudnnGetPoolingNdForwardOutputDim(
        poolingDesc: cudnnPoolingDescriptor_t, inputTensorDesc: cudnnTensorDescriptor_t,
        nbDims: c_int, outputTensorDimA: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnPoolingBackward>
    fn cudnnPoolingBackward(
        handle: cudnnHandle_t, poolingDesc: cudnnPoolingDescriptor_t, alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *const c_void, dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnPoolingForward>
    fn cudnnPoolingForward(
        handle: cudnnHandle_t, poolingDesc: cudnnPoolingDescriptor_t, alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnRestoreDropoutDescriptor>
    fn cudnnRestoreDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t, handle: cudnnHandle_t, dropout: f32,
        states: *mut c_void, stateSizeInBytes: usize, seed: c_ulonglong,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetActivationDescriptor>
    fn cudnnSetActivationDescriptor(
        activationDesc: cudnnActivationDescriptor_t, mode: cudnnActivationMode_t,
        reluNanOpt: cudnnNanPropagation_t, coef: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetActivationDescriptorSwishBeta>
    fn cudnnSetActivationDescriptorSwishBeta(
        activationDesc: cudnnActivationDescriptor_t, swish_beta: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetDropoutDescriptor>
    fn cudnnSetDropoutDescriptor(
        dropoutDesc: cudnnDropoutDescriptor_t, handle: cudnnHandle_t, dropout: f32,
        states: *mut c_void, stateSizeInBytes: usize, seed: c_ulonglong,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetPooling2dDescriptor>
    fn cudnnSetPooling2dDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t, mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t, windowHeight: c_int, windowWidth: c_int,
        verticalPadding: c_int, horizontalPadding: c_int, verticalStride: c_int,
        horizontalStride: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetPoolingNdDescriptor>
    fn cudnnSetPoolingNdDescriptor(
        poolingDesc: cudnnPoolingDescriptor_t, mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t, nbDims: c_int, windowDimA: *const c_int,
        paddingA: *const c_int, strideA: *const c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetSpatialTransformerNdDescriptor>
    fn cudnnSetSpatialTransformerNdDescriptor(
        stDesc: cudnnSpatialTransformerDescriptor_t, samplerType: cudnnSamplerType_t,
        dataType: cudnnDataType_t, nbDims: c_int, dimA: *const c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSoftmaxBackward>
    fn cudnnSoftmaxBackward(
        handle: cudnnHandle_t, algo: cudnnSoftmaxAlgorithm_t, mode: cudnnSoftmaxMode_t,
        alpha: *const c_void, yDesc: cudnnTensorDescriptor_t, y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, dy: *const c_void, beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSoftmaxForward>
    fn cudnnSoftmaxForward(
        handle: cudnnHandle_t, algo: cudnnSoftmaxAlgorithm_t, mode: cudnnSoftmaxMode_t,
        alpha: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTfGridGeneratorBackward>
    fn cudnnSpatialTfGridGeneratorBackward(
        handle: cudnnHandle_t, stDesc: cudnnSpatialTransformerDescriptor_t, dgrid: *const c_void,
        dtheta: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTfGridGeneratorForward>
    fn cudnnSpatialTfGridGeneratorForward(
        handle: cudnnHandle_t, stDesc: cudnnSpatialTransformerDescriptor_t, theta: *const c_void,
        grid: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTfSamplerBackward>
    fn cudnnSpatialTfSamplerBackward(
        handle: cudnnHandle_t, stDesc: cudnnSpatialTransformerDescriptor_t, alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void, alphaDgrid: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, dy: *const c_void, grid: *const c_void,
        betaDgrid: *const c_void, dgrid: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSpatialTfSamplerForward>
    fn cudnnSpatialTfSamplerForward(
        handle: cudnnHandle_t, stDesc: cudnnSpatialTransformerDescriptor_t, alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void, grid: *const c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
