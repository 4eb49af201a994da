// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnLRNStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnLRNStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnLRNDescriptor_t>
pub type cudnnLRNDescriptor_t = *mut cudnnLRNStruct;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_LRN_MIN_N>
pub const CUDNN_LRN_MIN_N: c_uint = 1;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_LRN_MAX_N>
pub const CUDNN_LRN_MAX_N: c_uint = 16;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_LRN_MIN_K>
pub const CUDNN_LRN_MIN_K: f64 = 1e-5;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_LRN_MIN_BETA>
pub const CUDNN_LRN_MIN_BETA: f64 = 0.01;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnLRNMode_t>
    pub struct cudnnLRNMode_t(u32) {
        CUDNN_LRN_CROSS_CHANNEL_DIM1 = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDivNormMode_t>
    pub struct cudnnDivNormMode_t(u32) {
        CUDNN_DIVNORM_PRECOMPUTED_MEANS = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormMode_t>
    pub struct cudnnBatchNormMode_t(u32) {
        CUDNN_BATCHNORM_PER_ACTIVATION = 0,
        CUDNN_BATCHNORM_SPATIAL = 1,
        CUDNN_BATCHNORM_SPATIAL_PERSISTENT = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormOps_t>
    pub struct cudnnBatchNormOps_t(u32) {
        CUDNN_BATCHNORM_OPS_BN = 0,
        CUDNN_BATCHNORM_OPS_BN_ACTIVATION = 1,
        CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormMode_t>
    pub struct cudnnNormMode_t(u32) {
        CUDNN_NORM_PER_ACTIVATION = 0,
        CUDNN_NORM_PER_CHANNEL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormAlgo_t>
    pub struct cudnnNormAlgo_t(u32) {
        CUDNN_NORM_ALGO_STANDARD = 0,
        CUDNN_NORM_ALGO_PERSIST = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormOps_t>
    pub struct cudnnNormOps_t(u32) {
        CUDNN_NORM_OPS_NORM = 0,
        CUDNN_NORM_OPS_NORM_ACTIVATION = 1,
        CUDNN_NORM_OPS_NORM_ADD_ACTIVATION = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnLossNormalizationMode_t>
    pub struct cudnnLossNormalizationMode_t(u32) {
        CUDNN_LOSS_NORMALIZATION_NONE = 0,
        CUDNN_LOSS_NORMALIZATION_SOFTMAX = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormalizationBackward>
    fn cudnnBatchNormalizationBackward(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void, alphaParamDiff: *const c_void, betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void, dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void, dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t, bnScale: *const c_void,
        dBnScaleResult: *mut c_void, dBnBiasResult: *mut c_void, epsilon: f64,
        savedMean: *const c_void, savedInvVariance: *const c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormalizationBackwardEx>
    fn cudnnBatchNormalizationBackwardEx(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, bnOps: cudnnBatchNormOps_t,
        alphaDataDiff: *const c_void, betaDataDiff: *const c_void, alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void, xDesc: cudnnTensorDescriptor_t, xData: *const c_void,
        yDesc: cudnnTensorDescriptor_t, yData: *const c_void, dyDesc: cudnnTensorDescriptor_t,
        dyData: *const c_void, dzDesc: cudnnTensorDescriptor_t, dzData: *mut c_void,
        dxDesc: cudnnTensorDescriptor_t, dxData: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t, bnScaleData: *const c_void,
        bnBiasData: *const c_void, dBnScaleData: *mut c_void, dBnBiasData: *mut c_void,
        epsilon: f64, savedMean: *const c_void, savedInvVariance: *const c_void,
        activationDesc: cudnnActivationDescriptor_t, workSpace: *mut c_void,
        workSpaceSizeInBytes: usize, reserveSpace: *mut c_void, reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormalizationForwardInference>
    fn cudnnBatchNormalizationForwardInference(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, alpha: *const c_void,
        beta: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t, bnScale: *const c_void,
        bnBias: *const c_void, estimatedMean: *const c_void, estimatedVariance: *const c_void,
        epsilon: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormalizationForwardTraining>
    fn cudnnBatchNormalizationForwardTraining(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, alpha: *const c_void,
        beta: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t, bnScale: *const c_void,
        bnBias: *const c_void, exponentialAverageFactor: f64, resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void, epsilon: f64, resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnBatchNormalizationForwardTrainingEx>
    fn cudnnBatchNormalizationForwardTrainingEx(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, bnOps: cudnnBatchNormOps_t,
        alpha: *const c_void, beta: *const c_void, xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void, zDesc: cudnnTensorDescriptor_t, zData: *const c_void,
        yDesc: cudnnTensorDescriptor_t, yData: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t, bnScale: *const c_void,
        bnBias: *const c_void, exponentialAverageFactor: f64, resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void, epsilon: f64, resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void, activationDesc: cudnnActivationDescriptor_t,
        workspace: *mut c_void, workSpaceSizeInBytes: usize, reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCreateLRNDescriptor>
    fn cudnnCreateLRNDescriptor(
        normDesc: *mut cudnnLRNDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDeriveNormTensorDescriptor>
    fn cudnnDeriveNormTensorDescriptor(
        derivedNormScaleBiasDesc: cudnnTensorDescriptor_t,
        derivedNormMeanVarDesc: cudnnTensorDescriptor_t, xDesc: cudnnTensorDescriptor_t,
        mode: cudnnNormMode_t, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDestroyLRNDescriptor>
    fn cudnnDestroyLRNDescriptor(
        lrnDesc: cudnnLRNDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDivisiveNormalizationBackward>
    fn cudnnDivisiveNormalizationBackward(
        handle: cudnnHandle_t, normDesc: cudnnLRNDescriptor_t, mode: cudnnDivNormMode_t,
        alpha: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        means: *const c_void, dy: *const c_void, temp: *mut c_void, temp2: *mut c_void,
        beta: *const c_void, dXdMeansDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
        dMeans: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDivisiveNormalizationForward>
    fn cudnnDivisiveNormalizationForward(
        handle: cudnnHandle_t, normDesc: cudnnLRNDescriptor_t, mode: cudnnDivNormMode_t,
        alpha: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        means: *const c_void, temp: *mut c_void, temp2: *mut c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetBatchNormalizationBackwardExWorkspaceSize>
    fn cudnnGetBatchNormalizationBackwardExWorkspaceSize(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t, yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t, dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t, dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize>
    fn cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t, zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t, bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetBatchNormalizationTrainingExReserveSpaceSize>
    fn cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
        handle: cudnnHandle_t, mode: cudnnBatchNormMode_t, bnOps: cudnnBatchNormOps_t,
        activationDesc: cudnnActivationDescriptor_t, xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetLRNDescriptor>
    fn cudnnGetLRNDescriptor(
        normDesc: cudnnLRNDescriptor_t, lrnN: *mut c_uint, lrnAlpha: *mut f64, lrnBeta: *mut f64,
        lrnK: *mut f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetNormalizationBackwardWorkspaceSize>
    fn cudnnGetNormalizationBackwardWorkspaceSize(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, xDesc: cudnnTensorDescriptor_t, yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t, dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t, dNormScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t, normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetNormalizationForwardTrainingWorkspaceSize>
    fn cudnnGetNormalizationForwardTrainingWorkspaceSize(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, xDesc: cudnnTensorDescriptor_t, zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t, normScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t, normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetNormalizationTrainingReserveSpaceSize>
    fn cudnnGetNormalizationTrainingReserveSpaceSize(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t, sizeInBytes: *mut usize, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnLRNCrossChannelBackward>
    fn cudnnLRNCrossChannelBackward(
        handle: cudnnHandle_t, normDesc: cudnnLRNDescriptor_t, lrnMode: cudnnLRNMode_t,
        alpha: *const c_void, yDesc: cudnnTensorDescriptor_t, y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, dy: *const c_void, xDesc: cudnnTensorDescriptor_t,
        x: *const c_void, beta: *const c_void, dxDesc: cudnnTensorDescriptor_t, dx: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnLRNCrossChannelForward>
    fn cudnnLRNCrossChannelForward(
        handle: cudnnHandle_t, normDesc: cudnnLRNDescriptor_t, lrnMode: cudnnLRNMode_t,
        alpha: *const c_void, xDesc: cudnnTensorDescriptor_t, x: *const c_void, beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormalizationBackward>
    fn cudnnNormalizationBackward(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, alphaDataDiff: *const c_void, betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void, betaParamDiff: *const c_void, xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void, yDesc: cudnnTensorDescriptor_t, yData: *const c_void,
        dyDesc: cudnnTensorDescriptor_t, dyData: *const c_void, dzDesc: cudnnTensorDescriptor_t,
        dzData: *mut c_void, dxDesc: cudnnTensorDescriptor_t, dxData: *mut c_void,
        dNormScaleBiasDesc: cudnnTensorDescriptor_t, normScaleData: *const c_void,
        normBiasData: *const c_void, dNormScaleData: *mut c_void, dNormBiasData: *mut c_void,
        epsilon: f64, normMeanVarDesc: cudnnTensorDescriptor_t, savedMean: *const c_void,
        savedInvVariance: *const c_void, activationDesc: cudnnActivationDescriptor_t,
        workSpace: *mut c_void, workSpaceSizeInBytes: usize, reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormalizationForwardInference>
    fn cudnnNormalizationForwardInference(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, alpha: *const c_void, beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t, normScale: *const c_void,
        normBias: *const c_void, normMeanVarDesc: cudnnTensorDescriptor_t,
        estimatedMean: *const c_void, estimatedVariance: *const c_void,
        zDesc: cudnnTensorDescriptor_t, z: *const c_void,
        activationDesc: cudnnActivationDescriptor_t, yDesc: cudnnTensorDescriptor_t, y: *mut c_void,
        epsilon: f64, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnNormalizationForwardTraining>
    fn cudnnNormalizationForwardTraining(
        handle: cudnnHandle_t, mode: cudnnNormMode_t, normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t, alpha: *const c_void, beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t, xData: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t, normScale: *const c_void,
        normBias: *const c_void, exponentialAverageFactor: f64,
        normMeanVarDesc: cudnnTensorDescriptor_t, resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void, epsilon: f64, resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void, activationDesc: cudnnActivationDescriptor_t,
        zDesc: cudnnTensorDescriptor_t, zData: *const c_void, yDesc: cudnnTensorDescriptor_t,
        yData: *mut c_void, workspace: *mut c_void, workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void, reserveSpaceSizeInBytes: usize, groupCnt: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSetLRNDescriptor>
    fn cudnnSetLRNDescriptor(
        normDesc: cudnnLRNDescriptor_t, lrnN: c_uint, lrnAlpha: f64, lrnBeta: f64, lrnK: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
