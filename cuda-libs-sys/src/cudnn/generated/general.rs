// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnContext>
#[repr(C)] #[derive(Debug)] pub struct cudnnContext([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnHandle_t>
pub type cudnnHandle_t = *mut cudnnContext;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnRuntimeTag_t>
#[repr(C)] #[derive(Debug)] pub struct cudnnRuntimeTag_t([u8; 0]);
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnCallback_t>
pub type cudnnCallback_t = Option<unsafe extern "system" fn(sev: cudnnSeverity_t, udata: *mut c_void, dbg: *const cudnnDebug_t, msg: *const c_char)>;

/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_MAJOR>
pub const CUDNN_MAJOR: c_int = 9;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_MINOR>
pub const CUDNN_MINOR: c_int = 20;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_PATCHLEVEL>
pub const CUDNN_PATCHLEVEL: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_VERSION>
pub const CUDNN_VERSION: c_int = 0x16760;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_MAX_SM_MAJOR_NUMBER>
pub const CUDNN_MAX_SM_MAJOR_NUMBER: c_int = 12;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_MAX_SM_MINOR_NUMBER>
pub const CUDNN_MAX_SM_MINOR_NUMBER: c_int = 1;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_MAX_DEVICE_VERSION>
pub const CUDNN_MAX_DEVICE_VERSION: c_int = 1210;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_GRAPH_MAJOR>
pub const CUDNN_GRAPH_MAJOR: c_int = 9;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_GRAPH_MINOR>
pub const CUDNN_GRAPH_MINOR: c_int = 20;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_GRAPH_PATCH>
pub const CUDNN_GRAPH_PATCH: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_SEV_ERROR_EN>
pub const CUDNN_SEV_ERROR_EN: c_uint = 2;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_SEV_WARNING_EN>
pub const CUDNN_SEV_WARNING_EN: c_uint = 4;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_SEV_INFO_EN>
pub const CUDNN_SEV_INFO_EN: c_uint = 8;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=CUDNN_DIM_MAX>
pub const CUDNN_DIM_MAX: c_int = 8;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_OPS_MAJOR>
pub const CUDNN_OPS_MAJOR: c_int = 9;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_OPS_MINOR>
pub const CUDNN_OPS_MINOR: c_int = 20;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_OPS_PATCH>
pub const CUDNN_OPS_PATCH: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=CUDNN_BN_MIN_EPSILON>
pub const CUDNN_BN_MIN_EPSILON: f64 = 0.0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ADV_MAJOR>
pub const CUDNN_ADV_MAJOR: c_int = 9;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ADV_MINOR>
pub const CUDNN_ADV_MINOR: c_int = 20;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=CUDNN_ADV_PATCH>
pub const CUDNN_ADV_PATCH: c_int = 0;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=CUDNN_CNN_MAJOR>
pub const CUDNN_CNN_MAJOR: c_int = 9;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=CUDNN_CNN_MINOR>
pub const CUDNN_CNN_MINOR: c_int = 20;
/// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=CUDNN_CNN_PATCH>
pub const CUDNN_CNN_PATCH: c_int = 0;

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnStatus_t>
    pub struct cudnnStatus_t(u32) {
        CUDNN_STATUS_SUCCESS = 0,
        CUDNN_STATUS_NOT_INITIALIZED = 1001,
        CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH = 1002,
        CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH = 1003,
        CUDNN_STATUS_DEPRECATED = 1004,
        CUDNN_STATUS_LICENSE_ERROR = 1005,
        CUDNN_STATUS_RUNTIME_IN_PROGRESS = 1006,
        CUDNN_STATUS_RUNTIME_FP_OVERFLOW = 1007,
        CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED = 1008,
        CUDNN_STATUS_BAD_PARAM = 2000,
        CUDNN_STATUS_BAD_PARAM_NULL_POINTER = 2002,
        CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER = 2003,
        CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED = 2004,
        CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND = 2005,
        CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT = 2006,
        CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH = 2007,
        CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH = 2008,
        CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES = 2009,
        CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE = 2010,
        CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH = 2011,
        CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE = 2012,
        CUDNN_STATUS_NOT_SUPPORTED = 0xbb8,
        CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN = 0xbb9,
        CUDNN_STATUS_NOT_SUPPORTED_SHAPE = 0xbba,
        CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE = 0xbbb,
        CUDNN_STATUS_NOT_SUPPORTED_LAYOUT = 0xbbc,
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER = 0xbbd,
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART = 0xbbe,
        CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH = 0xbbf,
        CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING = 0xbc0,
        CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE = 0xbc1,
        CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT = 0xbc2,
        CUDNN_STATUS_NOT_SUPPORTED_PADDING = 0xbc3,
        CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM = 0xbc4,
        CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API = 0xbc5,
        CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE = 0xbc6,
        CUDNN_STATUS_INTERNAL_ERROR = 0xfa0,
        CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED = 0xfa1,
        CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE = 0xfa2,
        CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED = 0xfa3,
        CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED = 0xfa4,
        CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM = 0xfa5,
        CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED = 0xfa6,
        CUDNN_STATUS_EXECUTION_FAILED = 0x1388,
        CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER = 0x1389,
        CUDNN_STATUS_EXECUTION_FAILED_CUBLAS = 0x138a,
        CUDNN_STATUS_EXECUTION_FAILED_CUDART = 0x138b,
        CUDNN_STATUS_EXECUTION_FAILED_CURAND = 0x138c,
        CUDNN_STATUS_ALLOC_FAILED = 0xfa3,
        CUDNN_STATUS_INVALID_VALUE = 2001,
        CUDNN_STATUS_ARCH_MISMATCH = 0xbbf,
        CUDNN_STATUS_MAPPING_ERROR = 0xfa6,
        CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = 0xbc0,
        CUDNN_STATUS_VERSION_MISMATCH = 1002,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnErrQueryMode_t>
    pub struct cudnnErrQueryMode_t(u32) {
        CUDNN_ERRQUERY_RAWCODE = 0,
        CUDNN_ERRQUERY_NONBLOCKING = 1,
        CUDNN_ERRQUERY_BLOCKING = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnDataType_t>
    pub struct cudnnDataType_t(u32) {
        CUDNN_DATA_FLOAT = 0,
        CUDNN_DATA_DOUBLE = 1,
        CUDNN_DATA_HALF = 2,
        CUDNN_DATA_INT8 = 3,
        CUDNN_DATA_INT32 = 4,
        CUDNN_DATA_INT8x4 = 5,
        CUDNN_DATA_UINT8 = 6,
        CUDNN_DATA_UINT8x4 = 7,
        CUDNN_DATA_INT8x32 = 8,
        CUDNN_DATA_BFLOAT16 = 9,
        CUDNN_DATA_INT64 = 10,
        CUDNN_DATA_BOOLEAN = 11,
        CUDNN_DATA_FP8_E4M3 = 12,
        CUDNN_DATA_FP8_E5M2 = 13,
        CUDNN_DATA_FAST_FLOAT_FOR_FP8 = 14,
        CUDNN_DATA_FP8_E8M0 = 15,
        CUDNN_DATA_FP4_E2M1 = 16,
        CUDNN_DATA_INT4 = 17,
        CUDNN_DATA_UINT4 = 18,
        CUDNN_DATA_UINT32 = 19,
        CUDNN_DATA_COMPLEX_FP32 = 20,
        CUDNN_DATA_COMPLEX_FP64 = 21,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnMathType_t>
    pub struct cudnnMathType_t(u32) {
        CUDNN_DEFAULT_MATH = 0,
        CUDNN_TENSOR_OP_MATH = 1,
        CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION = 2,
        CUDNN_FMA_MATH = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnNanPropagation_t>
    pub struct cudnnNanPropagation_t(u32) {
        CUDNN_NOT_PROPAGATE_NAN = 0,
        CUDNN_PROPAGATE_NAN = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnSeverity_t>
    pub struct cudnnSeverity_t(u32) {
        CUDNN_SEV_FATAL = 0,
        CUDNN_SEV_ERROR = 1,
        CUDNN_SEV_WARNING = 2,
        CUDNN_SEV_INFO = 3,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnDebug_t>
    pub struct cudnnDebug_t {
        pub cudnn_version: c_uint,
        pub cudnnStatus: cudnnStatus_t,
        pub time_sec: c_uint,
        pub time_usec: c_uint,
        pub time_delta: c_uint,
        pub handle: cudnnHandle_t,
        pub stream: cudaStream_t,
        pub pid: c_ulonglong,
        pub tid: c_ulonglong,
        pub cudaDeviceId: c_int,
        pub reserved: [c_int; 15],
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnReorderType_t>
    pub struct cudnnReorderType_t(u32) {
        CUDNN_DEFAULT_REORDER = 0,
        CUDNN_NO_REORDER = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnFraction_t>
    pub struct cudnnFraction_t {
        pub numerator: i64,
        pub denominator: i64,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnResampleMode_t>
    pub struct cudnnResampleMode_t(u32) {
        CUDNN_RESAMPLE_NEAREST = 0,
        CUDNN_RESAMPLE_BILINEAR = 1,
        CUDNN_RESAMPLE_AVGPOOL = 2,
        CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING = 2,
        CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING = 4,
        CUDNN_RESAMPLE_MAXPOOL = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnSignalMode_t>
    pub struct cudnnSignalMode_t(u32) {
        CUDNN_SIGNAL_SET = 0,
        CUDNN_SIGNAL_WAIT = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGenStatsMode_t>
    pub struct cudnnGenStatsMode_t(u32) {
        CUDNN_GENSTATS_SUM_SQSUM = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnBnFinalizeStatsMode_t>
    pub struct cudnnBnFinalizeStatsMode_t(u32) {
        CUDNN_BN_FINALIZE_STATISTICS_TRAINING = 0,
        CUDNN_BN_FINALIZE_STATISTICS_INFERENCE = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnRngDistribution_t>
    pub struct cudnnRngDistribution_t(u32) {
        CUDNN_RNG_DISTRIBUTION_BERNOULLI = 0,
        CUDNN_RNG_DISTRIBUTION_UNIFORM = 1,
        CUDNN_RNG_DISTRIBUTION_NORMAL = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnMoeGroupedMatmulMode_t>
    pub struct cudnnMoeGroupedMatmulMode_t(u32) {
        CUDNN_MOE_GROUPED_MATMUL_MODE_NONE = 0,
        CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER = 1,
        CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnPaddingMode_t>
    pub struct cudnnPaddingMode_t(u32) {
        CUDNN_ZERO_PAD = 0,
        CUDNN_NEG_INF_PAD = 1,
        CUDNN_EDGE_VAL_PAD = 2,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnDeterminism_t>
    pub struct cudnnDeterminism_t(u32) {
        CUDNN_NON_DETERMINISTIC = 0,
        CUDNN_DETERMINISTIC = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnFoldingDirection_t>
    pub struct cudnnFoldingDirection_t(u32) {
        CUDNN_TRANSFORM_FOLD = 0,
        CUDNN_TRANSFORM_UNFOLD = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnIndicesType_t>
    pub struct cudnnIndicesType_t(u32) {
        CUDNN_32BIT_INDICES = 0,
        CUDNN_64BIT_INDICES = 1,
        CUDNN_16BIT_INDICES = 2,
        CUDNN_8BIT_INDICES = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnSamplerType_t>
    pub struct cudnnSamplerType_t(u32) {
        CUDNN_SAMPLER_BILINEAR = 0,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnForwardMode_t>
    pub struct cudnnForwardMode_t(u32) {
        CUDNN_FWD_MODE_INFERENCE = 0,
        CUDNN_FWD_MODE_TRAINING = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnDirectionMode_t>
    pub struct cudnnDirectionMode_t(u32) {
        CUDNN_UNIDIRECTIONAL = 0,
        CUDNN_BIDIRECTIONAL = 1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnWgradMode_t>
    pub struct cudnnWgradMode_t(u32) {
        CUDNN_WGRAD_MODE_ADD = 0,
        CUDNN_WGRAD_MODE_SET = 1,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-adv-library.html#:~:text=cudnnAdvVersionCheck>
    fn cudnnAdvVersionCheck() -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnCnnVersionCheck>
    fn cudnnCnnVersionCheck() -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnCreate>
    fn cudnnCreate(handle: *mut cudnnHandle_t) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnDestroy>
    fn cudnnDestroy(handle: cudnnHandle_t) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetCallback>
    fn cudnnGetCallback(
        mask: *mut c_uint, udata: *mut *mut c_void, fptr: *mut cudnnCallback_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetCudartVersion>
    fn cudnnGetCudartVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetErrorString>
    fn cudnnGetErrorString(status: cudnnStatus_t) -> *const c_char, else core::ptr::null();
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnGetFoldedConvBackwardDataDescriptors>
    fn cudnnGetFoldedConvBackwardDataDescriptors(
        handle: cudnnHandle_t, filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t, convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t, transformFormat: cudnnTensorFormat_t,
        foldedFilterDesc: cudnnFilterDescriptor_t, paddedDiffDesc: cudnnTensorDescriptor_t,
        foldedConvDesc: cudnnConvolutionDescriptor_t, foldedGradDesc: cudnnTensorDescriptor_t,
        filterFoldTransDesc: cudnnTensorTransformDescriptor_t,
        diffPadTransDesc: cudnnTensorTransformDescriptor_t,
        gradFoldTransDesc: cudnnTensorTransformDescriptor_t,
        gradUnfoldTransDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetLastErrorString>
    fn cudnnGetLastErrorString(
        message: *mut c_char, max_size: usize,
    ), else kernarg_loader::required();
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetMaxDeviceVersion>
    fn cudnnGetMaxDeviceVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetProperty>
    fn cudnnGetProperty(
        type_: libraryPropertyType, value: *mut c_int,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetReductionIndicesSize>
    fn cudnnGetReductionIndicesSize(
        handle: cudnnHandle_t, reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t, cDesc: cudnnTensorDescriptor_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnGetReductionWorkspaceSize>
    fn cudnnGetReductionWorkspaceSize(
        handle: cudnnHandle_t, reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t, cDesc: cudnnTensorDescriptor_t, sizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetStream>
    fn cudnnGetStream(
        handle: cudnnHandle_t, streamId: *mut cudaStream_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGetVersion>
    fn cudnnGetVersion() -> usize, else kernarg_loader::required();
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnGraphVersionCheck>
    fn cudnnGraphVersionCheck() -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-cnn-library.html#:~:text=cudnnIm2Col>
    fn cudnnIm2Col(
        handle: cudnnHandle_t, xDesc: cudnnTensorDescriptor_t, x: *const c_void,
        wDesc: cudnnFilterDescriptor_t, convDesc: cudnnConvolutionDescriptor_t,
        colBuffer: *mut c_void,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnInitTransformDest>
    fn cudnnInitTransformDest(
        transformDesc: cudnnTensorTransformDescriptor_t, srcDesc: cudnnTensorDescriptor_t,
        destDesc: cudnnTensorDescriptor_t, destSizeInBytes: *mut usize,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-ops-library.html#:~:text=cudnnOpsVersionCheck>
    fn cudnnOpsVersionCheck() -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnQueryRuntimeError>
    fn cudnnQueryRuntimeError(
        handle: cudnnHandle_t, rstatus: *mut cudnnStatus_t, mode: cudnnErrQueryMode_t,
        tag: *mut cudnnRuntimeTag_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnSetCallback>
    fn cudnnSetCallback(
        mask: c_uint, udata: *mut c_void, fptr: cudnnCallback_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/cudnn-graph-library.html#:~:text=cudnnSetStream>
    fn cudnnSetStream(
        handle: cudnnHandle_t, streamId: cudaStream_t,
    ) -> cudnnStatus_t, else NOT_SUPPORTED;
}
