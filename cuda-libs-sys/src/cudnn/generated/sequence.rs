// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCTCLossStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnCTCLossStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCTCLossDescriptor_t>
pub type cudnnCTCLossDescriptor_t = *mut cudnnCTCLossStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnRNNStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNDescriptor_t>
pub type cudnnRNNDescriptor_t = *mut cudnnRNNStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNDataStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnRNNDataStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNDataDescriptor_t>
pub type cudnnRNNDataDescriptor_t = *mut cudnnRNNDataStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSeqDataStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnSeqDataStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSeqDataDescriptor_t>
pub type cudnnSeqDataDescriptor_t = *mut cudnnSeqDataStruct;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnAttnStruct>
#[repr(C)] #[derive(Debug)] pub struct cudnnAttnStruct([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnAttnDescriptor_t>
pub type cudnnAttnDescriptor_t = *mut cudnnAttnStruct;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_RNN_PADDED_IO_DISABLED>
pub const CUDNN_RNN_PADDED_IO_DISABLED: c_uint = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_RNN_PADDED_IO_ENABLED>
pub const CUDNN_RNN_PADDED_IO_ENABLED: c_uint = 1;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_SEQDATA_DIM_COUNT>
pub const CUDNN_SEQDATA_DIM_COUNT: c_int = 4;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ATTN_QUERYMAP_ALL_TO_ONE>
pub const CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: c_uint = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ATTN_QUERYMAP_ONE_TO_ONE>
pub const CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: c_uint = 1;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ATTN_DISABLE_PROJ_BIASES>
pub const CUDNN_ATTN_DISABLE_PROJ_BIASES: c_uint = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ATTN_ENABLE_PROJ_BIASES>
pub const CUDNN_ATTN_ENABLE_PROJ_BIASES: c_uint = 2;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ATTN_WKIND_COUNT>
pub const CUDNN_ATTN_WKIND_COUNT: c_int = 8;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnCTCGradMode_t>
    pub struct cudnnCTCGradMode_t(u32) {
        CUDNN_CTC_ZERO_OOB_GRADIENTS = 0,
        CUDNN_CTC_SKIP_OOB_GRADIENTS = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnCTCLossAlgo_t>
    pub struct cudnnCTCLossAlgo_t(u32) {
        CUDNN_CTC_LOSS_ALGO_DETERMINISTIC = 0,
        CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNAlgo_t>
    pub struct cudnnRNNAlgo_t(u32) {
        CUDNN_RNN_ALGO_STANDARD = 0,
        CUDNN_RNN_ALGO_PERSIST_STATIC = 1,
        CUDNN_RNN_ALGO_PERSIST_DYNAMIC = 2,
        CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = 3,
        CUDNN_RNN_ALGO_COUNT = 4,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNMode_t>
    pub struct cudnnRNNMode_t(u32) {
        CUDNN_RNN_RELU = 0,
        CUDNN_RNN_TANH = 1,
        CUDNN_LSTM = 2,
        CUDNN_GRU = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNBiasMode_t>
    pub struct cudnnRNNBiasMode_t(u32) {
        CUDNN_RNN_NO_BIAS = 0,
        CUDNN_RNN_SINGLE_INP_BIAS = 1,
        CUDNN_RNN_DOUBLE_BIAS = 2,
        CUDNN_RNN_SINGLE_REC_BIAS = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNInputMode_t>
    pub struct cudnnRNNInputMode_t(u32) {
        CUDNN_LINEAR_INPUT = 0,
        CUDNN_SKIP_INPUT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNClipMode_t>
    pub struct cudnnRNNClipMode_t(u32) {
        CUDNN_RNN_CLIP_NONE = 0,
        CUDNN_RNN_CLIP_MINMAX = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNDataLayout_t>
    pub struct cudnnRNNDataLayout_t(u32) {
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = 0,
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = 1,
        CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSeqDataAxis_t>
    pub struct cudnnSeqDataAxis_t(u32) {
        CUDNN_SEQDATA_TIME_DIM = 0,
        CUDNN_SEQDATA_BATCH_DIM = 1,
        CUDNN_SEQDATA_BEAM_DIM = 2,
        CUDNN_SEQDATA_VECT_DIM = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnMultiHeadAttnWeightKind_t>
    pub struct cudnnMultiHeadAttnWeightKind_t(u32) {
        CUDNN_MH_ATTN_Q_WEIGHTS = 0,
        CUDNN_MH_ATTN_K_WEIGHTS = 1,
        CUDNN_MH_ATTN_V_WEIGHTS = 2,
        CUDNN_MH_ATTN_O_WEIGHTS = 3,
        CUDNN_MH_ATTN_Q_BIASES = 4,
        CUDNN_MH_ATTN_K_BIASES = 5,
        CUDNN_MH_ATTN_V_BIASES = 6,
        CUDNN_MH_ATTN_O_BIASES = 7,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnBuildRNNDynamic>
    fn cudnnBuildRNNDynamic(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, miniBatch: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCTCLoss>
    fn cudnnCTCLoss(
        handle: cudnnHandle_t, probsDesc: cudnnTensorDescriptor_t, probs: *const c_void,
        hostLabels: *const c_int, hostLabelLengths: *const c_int, hostInputLengths: *const c_int,
        costs: *mut c_void, gradientsDesc: cudnnTensorDescriptor_t, gradients: *mut c_void,
        algo: cudnnCTCLossAlgo_t, ctcLossDesc: cudnnCTCLossDescriptor_t, workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCTCLoss_v8>
    fn cudnnCTCLoss_v8(
        handle: cudnnHandle_t, algo: cudnnCTCLossAlgo_t, ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t, probs: *const c_void, labels: *const c_int,
        labelLengths: *const c_int, inputLengths: *const c_int, costs: *mut c_void,
        gradientsDesc: cudnnTensorDescriptor_t, gradients: *mut c_void, workSpaceSizeInBytes: usize,
        workspace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCreateAttnDescriptor>
    fn cudnnCreateAttnDescriptor(
        attnDesc: *mut cudnnAttnDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCreateCTCLossDescriptor>
    fn cudnnCreateCTCLossDescriptor(
        ctcLossDesc: *mut cudnnCTCLossDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCreateRNNDataDescriptor>
    fn cudnnCreateRNNDataDescriptor(
        rnnDataDesc: *mut cudnnRNNDataDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCreateRNNDescriptor>
    fn cudnnCreateRNNDescriptor(
        rnnDesc: *mut cudnnRNNDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnCreateSeqDataDescriptor>
    fn cudnnCreateSeqDataDescriptor(
        seqDataDesc: *mut cudnnSeqDataDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDestroyAttnDescriptor>
    fn cudnnDestroyAttnDescriptor(
        attnDesc: cudnnAttnDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDestroyCTCLossDescriptor>
    fn cudnnDestroyCTCLossDescriptor(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDestroyRNNDataDescriptor>
    fn cudnnDestroyRNNDataDescriptor(
        rnnDataDesc: cudnnRNNDataDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDestroyRNNDescriptor>
    fn cudnnDestroyRNNDescriptor(
        rnnDesc: cudnnRNNDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDestroySeqDataDescriptor>
    fn cudnnDestroySeqDataDescriptor(
        seqDataDesc: cudnnSeqDataDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetAttnDescriptor>
    fn cudnnGetAttnDescriptor(
        attnDesc: cudnnAttnDescriptor_t, attnMode: *mut c_uint, nHeads: *mut c_int,
        smScaler: *mut f64, dataType: *mut cudnnDataType_t, computePrec: *mut cudnnDataType_t,
        mathType: *mut cudnnMathType_t, attnDropoutDesc: *mut cudnnDropoutDescriptor_t,
        postDropoutDesc: *mut cudnnDropoutDescriptor_t, qSize: *mut c_int, kSize: *mut c_int,
        vSize: *mut c_int, qProjSize: *mut c_int, kProjSize: *mut c_int, vProjSize: *mut c_int,
        oProjSize: *mut c_int, qoMaxSeqLength: *mut c_int, kvMaxSeqLength: *mut c_int,
        maxBatchSize: *mut c_int, maxBeamSize: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossDescriptor>
    fn cudnnGetCTCLossDescriptor(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossDescriptorEx>
    fn cudnnGetCTCLossDescriptorEx(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t, gradMode: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossDescriptor_v8>
    fn cudnnGetCTCLossDescriptor_v8(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t, gradMode: *mut cudnnNanPropagation_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossDescriptor_v9>
    fn cudnnGetCTCLossDescriptor_v9(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t, ctcGradMode: *mut cudnnCTCGradMode_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossWorkspaceSize>
    fn cudnnGetCTCLossWorkspaceSize(
        handle: cudnnHandle_t, probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t, labels: *const c_int, labelLengths: *const c_int,
        inputLengths: *const c_int, algo: cudnnCTCLossAlgo_t, ctcLossDesc: cudnnCTCLossDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetCTCLossWorkspaceSize_v8>
    fn cudnnGetCTCLossWorkspaceSize_v8(
        handle: cudnnHandle_t, algo: cudnnCTCLossAlgo_t, ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t, gradientsDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetMultiHeadAttnBuffers>
    fn cudnnGetMultiHeadAttnBuffers(
        handle: cudnnHandle_t, attnDesc: cudnnAttnDescriptor_t, weightSizeInBytes: *mut usize,
        workSpaceSizeInBytes: *mut usize, reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetMultiHeadAttnWeights>
    fn cudnnGetMultiHeadAttnWeights(
        handle: cudnnHandle_t, attnDesc: cudnnAttnDescriptor_t,
        wKind: cudnnMultiHeadAttnWeightKind_t, weightSizeInBytes: usize, weights: *const c_void,
        wDesc: cudnnTensorDescriptor_t, wAddr: *mut *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetRNNDataDescriptor>
    fn cudnnGetRNNDataDescriptor(
        rnnDataDesc: cudnnRNNDataDescriptor_t, dataType: *mut cudnnDataType_t,
        layout: *mut cudnnRNNDataLayout_t, maxSeqLength: *mut c_int, batchSize: *mut c_int,
        vectorSize: *mut c_int, arrayLengthRequested: c_int, seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetRNNDescriptor_v8>
    fn cudnnGetRNNDescriptor_v8(
        rnnDesc: cudnnRNNDescriptor_t, algo: *mut cudnnRNNAlgo_t, cellMode: *mut cudnnRNNMode_t,
        biasMode: *mut cudnnRNNBiasMode_t, dirMode: *mut cudnnDirectionMode_t,
        inputMode: *mut cudnnRNNInputMode_t, dataType: *mut cudnnDataType_t,
        mathPrec: *mut cudnnDataType_t, mathType: *mut cudnnMathType_t, inputSize: *mut i32,
        hiddenSize: *mut i32, projSize: *mut i32, numLayers: *mut i32,
        dropoutDesc: *mut cudnnDropoutDescriptor_t, auxFlags: *mut u32,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetRNNTempSpaceSizes>
    fn cudnnGetRNNTempSpaceSizes(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, fwdMode: cudnnForwardMode_t,
        xDesc: cudnnRNNDataDescriptor_t, workSpaceSize: *mut usize, reserveSpaceSize: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetRNNWeightParams>
    fn cudnnGetRNNWeightParams(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, pseudoLayer: i32,
        weightSpaceSize: usize, weightSpace: *const c_void, linLayerID: i32,
        mDesc: cudnnTensorDescriptor_t, mAddr: *mut *mut c_void, bDesc: cudnnTensorDescriptor_t,
        bAddr: *mut *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetRNNWeightSpaceSize>
    fn cudnnGetRNNWeightSpaceSize(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, weightSpaceSize: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnGetSeqDataDescriptor>
    fn cudnnGetSeqDataDescriptor(
        seqDataDesc: cudnnSeqDataDescriptor_t, dataType: *mut cudnnDataType_t, nbDims: *mut c_int,
        nbDimsRequested: c_int, dimA: *mut c_int, axes: *mut cudnnSeqDataAxis_t,
        seqLengthArraySize: *mut usize, seqLengthSizeRequested: usize, seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnMultiHeadAttnBackwardData>
    fn cudnnMultiHeadAttnBackwardData(
        handle: cudnnHandle_t, attnDesc: cudnnAttnDescriptor_t, loWinIdx: *const c_int,
        hiWinIdx: *const c_int, devSeqLengthsDQDO: *const c_int, devSeqLengthsDKDV: *const c_int,
        doDesc: cudnnSeqDataDescriptor_t, dout: *const c_void, dqDesc: cudnnSeqDataDescriptor_t,
        dqueries: *mut c_void, queries: *const c_void, dkDesc: cudnnSeqDataDescriptor_t,
        dkeys: *mut c_void, keys: *const c_void, dvDesc: cudnnSeqDataDescriptor_t,
        dvalues: *mut c_void, values: *const c_void, weightSizeInBytes: usize,
        weights: *const c_void, workSpaceSizeInBytes: usize, workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize, reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnMultiHeadAttnBackwardWeights>
    fn cudnnMultiHeadAttnBackwardWeights(
        handle: cudnnHandle_t, attnDesc: cudnnAttnDescriptor_t, addGrad: cudnnWgradMode_t,
        qDesc: cudnnSeqDataDescriptor_t, queries: *const c_void, kDesc: cudnnSeqDataDescriptor_t,
        keys: *const c_void, vDesc: cudnnSeqDataDescriptor_t, values: *const c_void,
        doDesc: cudnnSeqDataDescriptor_t, dout: *const c_void, weightSizeInBytes: usize,
        weights: *const c_void, dweights: *mut c_void, workSpaceSizeInBytes: usize,
        workSpace: *mut c_void, reserveSpaceSizeInBytes: usize, reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnMultiHeadAttnForward>
    fn cudnnMultiHeadAttnForward(
        handle: cudnnHandle_t, attnDesc: cudnnAttnDescriptor_t, currIdx: c_int,
        loWinIdx: *const c_int, hiWinIdx: *const c_int, devSeqLengthsQO: *const c_int,
        devSeqLengthsKV: *const c_int, qDesc: cudnnSeqDataDescriptor_t, queries: *const c_void,
        residuals: *const c_void, kDesc: cudnnSeqDataDescriptor_t, keys: *const c_void,
        vDesc: cudnnSeqDataDescriptor_t, values: *const c_void, oDesc: cudnnSeqDataDescriptor_t,
        out: *mut c_void, weightSizeInBytes: usize, weights: *const c_void,
        workSpaceSizeInBytes: usize, workSpace: *mut c_void, reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNBackwardData_v8>
    fn cudnnRNNBackwardData_v8(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, devSeqLengths: *const i32,
        yDesc: cudnnRNNDataDescriptor_t, y: *const c_void, dy: *const c_void,
        xDesc: cudnnRNNDataDescriptor_t, dx: *mut c_void, hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void, dhy: *const c_void, dhx: *mut c_void, cDesc: cudnnTensorDescriptor_t,
        cx: *const c_void, dcy: *const c_void, dcx: *mut c_void, weightSpaceSize: usize,
        weightSpace: *const c_void, workSpaceSize: usize, workSpace: *mut c_void,
        reserveSpaceSize: usize, reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNBackwardWeights_v8>
    fn cudnnRNNBackwardWeights_v8(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, addGrad: cudnnWgradMode_t,
        devSeqLengths: *const i32, xDesc: cudnnRNNDataDescriptor_t, x: *const c_void,
        hDesc: cudnnTensorDescriptor_t, hx: *const c_void, yDesc: cudnnRNNDataDescriptor_t,
        y: *const c_void, weightSpaceSize: usize, dweightSpace: *mut c_void, workSpaceSize: usize,
        workSpace: *mut c_void, reserveSpaceSize: usize, reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNForward>
    fn cudnnRNNForward(
        handle: cudnnHandle_t, rnnDesc: cudnnRNNDescriptor_t, fwdMode: cudnnForwardMode_t,
        devSeqLengths: *const i32, xDesc: cudnnRNNDataDescriptor_t, x: *const c_void,
        yDesc: cudnnRNNDataDescriptor_t, y: *mut c_void, hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void, hy: *mut c_void, cDesc: cudnnTensorDescriptor_t, cx: *const c_void,
        cy: *mut c_void, weightSpaceSize: usize, weightSpace: *const c_void, workSpaceSize: usize,
        workSpace: *mut c_void, reserveSpaceSize: usize, reserveSpace: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNGetClip_v8>
    fn cudnnRNNGetClip_v8(
        rnnDesc: cudnnRNNDescriptor_t, clipMode: *mut cudnnRNNClipMode_t,
        clipNanOpt: *mut cudnnNanPropagation_t, lclip: *mut f64, rclip: *mut f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNGetClip_v9>
    fn cudnnRNNGetClip_v9(
        rnnDesc: cudnnRNNDescriptor_t, clipMode: *mut cudnnRNNClipMode_t, lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNSetClip_v8>
    fn cudnnRNNSetClip_v8(
        rnnDesc: cudnnRNNDescriptor_t, clipMode: cudnnRNNClipMode_t,
        clipNanOpt: cudnnNanPropagation_t, lclip: f64, rclip: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnRNNSetClip_v9>
    fn cudnnRNNSetClip_v9(
        rnnDesc: cudnnRNNDescriptor_t, clipMode: cudnnRNNClipMode_t, lclip: f64, rclip: f64,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetAttnDescriptor>
    fn cudnnSetAttnDescriptor(
        attnDesc: cudnnAttnDescriptor_t, attnMode: c_uint, nHeads: c_int, smScaler: f64,
        dataType: cudnnDataType_t, computePrec: cudnnDataType_t, mathType: cudnnMathType_t,
        attnDropoutDesc: cudnnDropoutDescriptor_t, postDropoutDesc: cudnnDropoutDescriptor_t,
        qSize: c_int, kSize: c_int, vSize: c_int, qProjSize: c_int, kProjSize: c_int,
        vProjSize: c_int, oProjSize: c_int, qoMaxSeqLength: c_int, kvMaxSeqLength: c_int,
        maxBatchSize: c_int, maxBeamSize: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetCTCLossDescriptor>
    fn cudnnSetCTCLossDescriptor(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: cudnnDataType_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetCTCLossDescriptorEx>
    fn cudnnSetCTCLossDescriptorEx(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t, gradMode: cudnnNanPropagation_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetCTCLossDescriptor_v8>
    fn cudnnSetCTCLossDescriptor_v8(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t, gradMode: cudnnNanPropagation_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetCTCLossDescriptor_v9>
    fn cudnnSetCTCLossDescriptor_v9(
        ctcLossDesc: cudnnCTCLossDescriptor_t, compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t, ctcGradMode: cudnnCTCGradMode_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetRNNDataDescriptor>
    fn cudnnSetRNNDataDescriptor(
        rnnDataDesc: cudnnRNNDataDescriptor_t, dataType: cudnnDataType_t,
        layout: cudnnRNNDataLayout_t, maxSeqLength: c_int, batchSize: c_int, vectorSize: c_int,
        seqLengthArray: *const c_int, paddingFill: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetRNNDescriptor_v8>
    fn cudnnSetRNNDescriptor_v8(
        rnnDesc: cudnnRNNDescriptor_t, algo: cudnnRNNAlgo_t, cellMode: cudnnRNNMode_t,
        biasMode: cudnnRNNBiasMode_t, dirMode: cudnnDirectionMode_t, inputMode: cudnnRNNInputMode_t,
        dataType: cudnnDataType_t, mathPrec: cudnnDataType_t, mathType: cudnnMathType_t,
        inputSize: i32, hiddenSize: i32, projSize: i32, numLayers: i32,
        dropoutDesc: cudnnDropoutDescriptor_t, auxFlags: u32,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnSetSeqDataDescriptor>
    fn cudnnSetSeqDataDescriptor(
        seqDataDesc: cudnnSeqDataDescriptor_t, dataType: cudnnDataType_t, nbDims: c_int,
        dimA: *const c_int, axes: *const cudnnSeqDataAxis_t, seqLengthArraySize: usize,
        seqLengthArray: *const c_int, paddingFill: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
