// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnFilterStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnFilterStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnFilterDescriptor_t>
pub type cudnnFilterDescriptor_t = *mut cudnnFilterStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnConvolutionStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionDescriptor_t>
pub type cudnnConvolutionDescriptor_t = *mut cudnnConvolutionStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsConstParamStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnFusedOpsConstParamStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsConstParamPack_t>
pub type cudnnFusedOpsConstParamPack_t = *mut cudnnFusedOpsConstParamStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsVariantParamStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnFusedOpsVariantParamStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsVariantParamPack_t>
pub type cudnnFusedOpsVariantParamPack_t = *mut cudnnFusedOpsVariantParamStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsPlanStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnFusedOpsPlanStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsPlan_t>
pub type cudnnFusedOpsPlan_t = *mut cudnnFusedOpsPlanStruct;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnConvolutionMode_t>
    pub struct cudnnConvolutionMode_t(u32) {
        CUDNN_CONVOLUTION = 0,
        CUDNN_CROSS_CORRELATION = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnConvolutionFwdAlgo_t>
    pub struct cudnnConvolutionFwdAlgo_t(u32) {
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = 0,
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = 1,
        CUDNN_CONVOLUTION_FWD_ALGO_GEMM = 2,
        CUDNN_CONVOLUTION_FWD_ALGO_DIRECT = 3,
        CUDNN_CONVOLUTION_FWD_ALGO_FFT = 4,
        CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING = 5,
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD = 6,
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = 7,
        CUDNN_CONVOLUTION_FWD_ALGO_COUNT = 8,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnConvolutionBwdFilterAlgo_t>
    pub struct cudnnConvolutionBwdFilterAlgo_t(u32) {
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 = 0,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 = 1,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = 2,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 = 3,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = 4,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = 6,
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnConvolutionBwdDataAlgo_t>
    pub struct cudnnConvolutionBwdDataAlgo_t(u32) {
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 = 0,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 = 1,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT = 2,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = 3,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = 4,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5,
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionFwdAlgoPerf_t>
    pub struct cudnnConvolutionFwdAlgoPerf_t {
        pub algo: cudnnConvolutionFwdAlgo_t,
        pub status: cudnnStatus_t,
        pub time: f32,
        pub memory: usize,
        pub determinism: cudnnDeterminism_t,
        pub mathType: cudnnMathType_t,
        pub reserved: [c_int; 3],
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBwdDataAlgoPerf_t>
    pub struct cudnnConvolutionBwdDataAlgoPerf_t {
        pub algo: cudnnConvolutionBwdDataAlgo_t,
        pub status: cudnnStatus_t,
        pub time: f32,
        pub memory: usize,
        pub determinism: cudnnDeterminism_t,
        pub mathType: cudnnMathType_t,
        pub reserved: [c_int; 3],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOps_t>
    pub struct cudnnFusedOps_t(u32) {
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS = 0,
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD = 1,
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING = 2,
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE = 3,
        CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION = 4,
        CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = 5,
        CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM = 6,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsConstParamLabel_t>
    pub struct cudnnFusedOpsConstParamLabel_t(u32) {
        CUDNN_PARAM_XDESC = 0,
        CUDNN_PARAM_XDATA_PLACEHOLDER = 1,
        CUDNN_PARAM_BN_MODE = 2,
        CUDNN_PARAM_BN_EQSCALEBIAS_DESC = 3,
        CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER = 4,
        CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER = 5,
        CUDNN_PARAM_ACTIVATION_DESC = 6,
        CUDNN_PARAM_CONV_DESC = 7,
        CUDNN_PARAM_WDESC = 8,
        CUDNN_PARAM_WDATA_PLACEHOLDER = 9,
        CUDNN_PARAM_DWDESC = 10,
        CUDNN_PARAM_DWDATA_PLACEHOLDER = 11,
        CUDNN_PARAM_YDESC = 12,
        CUDNN_PARAM_YDATA_PLACEHOLDER = 13,
        CUDNN_PARAM_DYDESC = 14,
        CUDNN_PARAM_DYDATA_PLACEHOLDER = 15,
        CUDNN_PARAM_YSTATS_DESC = 16,
        CUDNN_PARAM_YSUM_PLACEHOLDER = 17,
        CUDNN_PARAM_YSQSUM_PLACEHOLDER = 18,
        CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC = 19,
        CUDNN_PARAM_BN_SCALE_PLACEHOLDER = 20,
        CUDNN_PARAM_BN_BIAS_PLACEHOLDER = 21,
        CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER = 22,
        CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER = 23,
        CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER = 24,
        CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER = 25,
        CUDNN_PARAM_ZDESC = 26,
        CUDNN_PARAM_ZDATA_PLACEHOLDER = 27,
        CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC = 28,
        CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER = 29,
        CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER = 30,
        CUDNN_PARAM_ACTIVATION_BITMASK_DESC = 31,
        CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER = 32,
        CUDNN_PARAM_DXDESC = 33,
        CUDNN_PARAM_DXDATA_PLACEHOLDER = 34,
        CUDNN_PARAM_DZDESC = 35,
        CUDNN_PARAM_DZDATA_PLACEHOLDER = 36,
        CUDNN_PARAM_BN_DSCALE_PLACEHOLDER = 37,
        CUDNN_PARAM_BN_DBIAS_PLACEHOLDER = 38,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsPointerPlaceHolder_t>
    pub struct cudnnFusedOpsPointerPlaceHolder_t(u32) {
        CUDNN_PTR_NULL = 0,
        CUDNN_PTR_ELEM_ALIGNED = 1,
        CUDNN_PTR_16B_ALIGNED = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsVariantParamLabel_t>
    pub struct cudnnFusedOpsVariantParamLabel_t(u32) {
        CUDNN_PTR_XDATA = 0,
        CUDNN_PTR_BN_EQSCALE = 1,
        CUDNN_PTR_BN_EQBIAS = 2,
        CUDNN_PTR_WDATA = 3,
        CUDNN_PTR_DWDATA = 4,
        CUDNN_PTR_YDATA = 5,
        CUDNN_PTR_DYDATA = 6,
        CUDNN_PTR_YSUM = 7,
        CUDNN_PTR_YSQSUM = 8,
        CUDNN_PTR_WORKSPACE = 9,
        CUDNN_PTR_BN_SCALE = 10,
        CUDNN_PTR_BN_BIAS = 11,
        CUDNN_PTR_BN_SAVED_MEAN = 12,
        CUDNN_PTR_BN_SAVED_INVSTD = 13,
        CUDNN_PTR_BN_RUNNING_MEAN = 14,
        CUDNN_PTR_BN_RUNNING_VAR = 15,
        CUDNN_PTR_ZDATA = 16,
        CUDNN_PTR_BN_Z_EQSCALE = 17,
        CUDNN_PTR_BN_Z_EQBIAS = 18,
        CUDNN_PTR_ACTIVATION_BITMASK = 19,
        CUDNN_PTR_DXDATA = 20,
        CUDNN_PTR_DZDATA = 21,
        CUDNN_PTR_BN_DSCALE = 22,
        CUDNN_PTR_BN_DBIAS = 23,
        CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = 100,
        CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT = 101,
        CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = 102,
        CUDNN_SCALAR_DOUBLE_BN_EPSILON = 103,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBwdFilterAlgoPerf_t>
    pub struct cudnnConvolutionBwdFilterAlgoPerf_t {
        pub algo: cudnnConvolutionBwdFilterAlgo_t,
        pub status: cudnnStatus_t,
        pub time: f32,
        pub memory: usize,
        pub determinism: cudnnDeterminism_t,
        pub mathType: cudnnMathType_t,
        pub reserved: [c_int; 3],
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBackwardBias>
    fn cudnnConvolutionBackwardBias(
        handle: cudnnHandle_t, alpha: *const c_void, dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void, beta: *const c_void, dbDesc: cudnnTensorDescriptor_t, db: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBackwardData>
    fn cudnnConvolutionBackwardData(
        handle: cudnnHandle_t, alpha: *const c_void, wDesc: cudnnFilterDescriptor_t,
        w: *const c_void, dyDesc: cudnnTensorDescriptor_t, dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t, algo: cudnnConvolutionBwdDataAlgo_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize, beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBackwardFilter>
    fn cudnnConvolutionBackwardFilter(
        handle: cudnnHandle_t, alpha: *const c_void, xDesc: cudnnTensorDescriptor_t,
        x: *const c_void, dyDesc: cudnnTensorDescriptor_t, dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t, algo: cudnnConvolutionBwdFilterAlgo_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize, beta: *const c_void,
        dwDesc: cudnnFilterDescriptor_t, dw: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionBiasActivationForward>
    fn cudnnConvolutionBiasActivationForward(
        handle: cudnnHandle_t, alpha1: *const c_void, xDesc: cudnnTensorDescriptor_t,
        x: *const c_void, wDesc: cudnnFilterDescriptor_t, w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t, algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize, alpha2: *const c_void,
        zDesc: cudnnTensorDescriptor_t, z: *const c_void, biasDesc: cudnnTensorDescriptor_t,
        bias: *const c_void, activationDesc: cudnnActivationDescriptor_t,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnConvolutionForward>
    fn cudnnConvolutionForward(
        handle: cudnnHandle_t, alpha: *const c_void, xDesc: cudnnTensorDescriptor_t,
        x: *const c_void, wDesc: cudnnFilterDescriptor_t, w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t, algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnCreateConvolutionDescriptor>
    fn cudnnCreateConvolutionDescriptor(
        convDesc: *mut cudnnConvolutionDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateFilterDescriptor>
    fn cudnnCreateFilterDescriptor(
        filterDesc: *mut cudnnFilterDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnCreateFusedOpsConstParamPack>
    fn cudnnCreateFusedOpsConstParamPack(
        constPack: *mut cudnnFusedOpsConstParamPack_t, ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnCreateFusedOpsPlan>
    fn cudnnCreateFusedOpsPlan(
        plan: *mut cudnnFusedOpsPlan_t, ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnCreateFusedOpsVariantParamPack>
    fn cudnnCreateFusedOpsVariantParamPack(
        varPack: *mut cudnnFusedOpsVariantParamPack_t, ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnDestroyConvolutionDescriptor>
    fn cudnnDestroyConvolutionDescriptor(
        convDesc: cudnnConvolutionDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyFilterDescriptor>
    fn cudnnDestroyFilterDescriptor(
        filterDesc: cudnnFilterDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnDestroyFusedOpsConstParamPack>
    fn cudnnDestroyFusedOpsConstParamPack(
        constPack: cudnnFusedOpsConstParamPack_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnDestroyFusedOpsPlan>
    fn cudnnDestroyFusedOpsPlan(plan: cudnnFusedOpsPlan_t) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnDestroyFusedOpsVariantParamPack>
    fn cudnnDestroyFusedOpsVariantParamPack(
        varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionBackwardDataAlgorithm>
    fn cudnnFindConvolutionBackwardDataAlgorithm(
        handle: cudnnHandle_t, wDesc: cudnnFilterDescriptor_t, dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, dxDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionBackwardDataAlgorithmEx>
    fn cudnnFindConvolutionBackwardDataAlgorithmEx(
        handle: cudnnHandle_t, wDesc: cudnnFilterDescriptor_t, w: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, dy: *const c_void, convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void, requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int, perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionBackwardFilterAlgorithm>
    fn cudnnFindConvolutionBackwardFilterAlgorithm(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, dwDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionBackwardFilterAlgorithmEx>
    fn cudnnFindConvolutionBackwardFilterAlgorithmEx(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, y: *const c_void, convDesc: cudnnConvolutionDescriptor_t,
        dwDesc: cudnnFilterDescriptor_t, dw: *mut c_void, requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int, perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionForwardAlgorithm>
    fn cudnnFindConvolutionForwardAlgorithm(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, yDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFindConvolutionForwardAlgorithmEx>
    fn cudnnFindConvolutionForwardAlgorithmEx(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        wDesc: cudnnFilterDescriptor_t, w: *const c_void, convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void, requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int, perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnFusedOpsExecute>
    fn cudnnFusedOpsExecute(
        handle: cudnnHandle_t, plan: cudnnFusedOpsPlan_t, varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolution2dDescriptor>
    fn cudnnGetConvolution2dDescriptor(
        convDesc: cudnnConvolutionDescriptor_t, pad_h: *mut c_int, pad_w: *mut c_int, u: *mut c_int,
        v: *mut c_int, dilation_h: *mut c_int, dilation_w: *mut c_int,
        mode: *mut cudnnConvolutionMode_t, computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolution2dForwardOutputDim>
    fn cudnnGetConvolution2dForwardOutputDim(
        convDesc: cudnnConvolutionDescriptor_t, inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t, n: *mut c_int, c: *mut c_int, h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardDataAlgorithmMaxCount>
    fn cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
        handle: cudnnHandle_t, count: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardDataAlgorithm_v7>
    fn cudnnGetConvolutionBackwardDataAlgorithm_v7(
        handle: cudnnHandle_t, filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t, convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t, requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardDataWorkspaceSize>
    fn cudnnGetConvolutionBackwardDataWorkspaceSize(
        handle: cudnnHandle_t, wDesc: cudnnFilterDescriptor_t, dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, dxDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardFilterAlgorithmMaxCount>
    fn cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
        handle: cudnnHandle_t, count: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardFilterAlgorithm_v7>
    fn cudnnGetConvolutionBackwardFilterAlgorithm_v7(
        handle: cudnnHandle_t, srcDesc: cudnnTensorDescriptor_t, diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, gradDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionBackwardFilterWorkspaceSize>
    fn cudnnGetConvolutionBackwardFilterWorkspaceSize(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, gradDesc: cudnnFilterDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionForwardAlgorithmMaxCount>
    fn cudnnGetConvolutionForwardAlgorithmMaxCount(
        handle: cudnnHandle_t, count: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionForwardAlgorithm_v7>
    fn cudnnGetConvolutionForwardAlgorithm_v7(
        handle: cudnnHandle_t, srcDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t, convDesc: cudnnConvolutionDescriptor_t,
        destDesc: cudnnTensorDescriptor_t, requestedAlgoCount: c_int, returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionForwardWorkspaceSize>
    fn cudnnGetConvolutionForwardWorkspaceSize(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t, yDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionGroupCount>
    fn cudnnGetConvolutionGroupCount(
        convDesc: cudnnConvolutionDescriptor_t, groupCount: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionMathType>
    fn cudnnGetConvolutionMathType(
        convDesc: cudnnConvolutionDescriptor_t, mathType: *mut cudnnMathType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionNdDescriptor>
    fn cudnnGetConvolutionNdDescriptor(
        convDesc: cudnnConvolutionDescriptor_t, arrayLengthRequested: c_int,
        arrayLength: *mut c_int, padA: *mut c_int, strideA: *mut c_int, dilationA: *mut c_int,
        mode: *mut cudnnConvolutionMode_t, computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionNdForwardOutputDim>
    fn cudnnGetConvolutionNdForwardOutputDim(
        convDesc: cudnnConvolutionDescriptor_t, inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t, nbDims: c_int, tensorOuputDimA: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetConvolutionReorderType>
    fn cudnnGetConvolutionReorderType(
        convDesc: cudnnConvolutionDescriptor_t, reorderType: *mut cudnnReorderType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetFilter4dDescriptor>
    fn cudnnGetFilter4dDescriptor(
        filterDesc: cudnnFilterDescriptor_t, dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t, k: *mut c_int, c: *mut c_int, h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetFilterNdDescriptor>
    fn cudnnGetFilterNdDescriptor(
        filterDesc: cudnnFilterDescriptor_t, nbDimsRequested: c_int, dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t, nbDims: *mut c_int, filterDimA: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetFilterSizeInBytes>
    fn cudnnGetFilterSizeInBytes(
        filterDesc: cudnnFilterDescriptor_t, size: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetFusedOpsConstParamPackAttribute>
    fn cudnnGetFusedOpsConstParamPackAttribute(
        constPack: cudnnFusedOpsConstParamPack_t, paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *mut c_void, isNULL: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetFusedOpsVariantParamPackAttribute>
    fn cudnnGetFusedOpsVariantParamPackAttribute(
        varPack: cudnnFusedOpsVariantParamPack_t, paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnMakeFusedOpsPlan>
    fn cudnnMakeFusedOpsPlan(
        handle: cudnnHandle_t, plan: cudnnFusedOpsPlan_t, constPack: cudnnFusedOpsConstParamPack_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnReorderFilterAndBias>
    fn cudnnReorderFilterAndBias(
        handle: cudnnHandle_t, filterDesc: cudnnFilterDescriptor_t, reorderType: cudnnReorderType_t,
        filterData: *const c_void, reorderedFilterData: *mut c_void, reorderBias: c_int,
        biasData: *const c_void, reorderedBiasData: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetConvolution2dDescriptor>
    fn cudnnSetConvolution2dDescriptor(
        convDesc: cudnnConvolutionDescriptor_t, pad_h: c_int, pad_w: c_int, u: c_int, v: c_int,
        dilation_h: c_int, dilation_w: c_int, mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetConvolutionGroupCount>
    fn cudnnSetConvolutionGroupCount(
        convDesc: cudnnConvolutionDescriptor_t, groupCount: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetConvolutionMathType>
    fn cudnnSetConvolutionMathType(
        convDesc: cudnnConvolutionDescriptor_t, mathType: cudnnMathType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetConvolutionNdDescriptor>
    fn cudnnSetConvolutionNdDescriptor(
        convDesc: cudnnConvolutionDescriptor_t, arrayLength: c_int, padA: *const c_int,
        filterStrideA: *const c_int, dilationA: *const c_int, mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetConvolutionReorderType>
    fn cudnnSetConvolutionReorderType(
        convDesc: cudnnConvolutionDescriptor_t, reorderType: cudnnReorderType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetFilter4dDescriptor>
    fn cudnnSetFilter4dDescriptor(
        filterDesc: cudnnFilterDescriptor_t, dataType: cudnnDataType_t, format: cudnnTensorFormat_t,
        k: c_int, c: c_int, h: c_int, w: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetFilterNdDescriptor>
    fn cudnnSetFilterNdDescriptor(
        filterDesc: cudnnFilterDescriptor_t, dataType: cudnnDataType_t, format: cudnnTensorFormat_t,
        nbDims: c_int, filterDimA: *const c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetFusedOpsConstParamPackAttribute>
    fn cudnnSetFusedOpsConstParamPackAttribute(
        constPack: cudnnFusedOpsConstParamPack_t, paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *const c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnSetFusedOpsVariantParamPackAttribute>
    fn cudnnSetFusedOpsVariantParamPackAttribute(
        varPack: cudnnFusedOpsVariantParamPack_t, paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnTransformFilter>
    fn cudnnTransformFilter(
        handle: cudnnHandle_t, transDesc: cudnnTensorTransformDescriptor_t, alpha: *const c_void,
        srcDesc: cudnnFilterDescriptor_t, srcData: *const c_void, beta: *const c_void,
        destDesc: cudnnFilterDescriptor_t, destData: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
