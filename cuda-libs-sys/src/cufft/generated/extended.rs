// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=CUDA_XT_DESCRIPTOR_VERSION>
pub const CUDA_XT_DESCRIPTOR_VERSION: c_int = 0x1000000;

c_struct! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cudaXtDesc>
    pub struct cudaXtDesc {
        pub version: c_int,
        pub nGPUs: c_int,
        pub GPUs: [c_int; 64],
        pub data: [*mut c_void; 64],
        pub size: [usize; 64],
        pub cudaXtState: *mut c_void,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cudaLibXtDesc>
    pub struct cudaLibXtDesc {
        pub version: c_int,
        pub descriptor: *mut cudaXtDesc,
        pub library: libFormat,
        pub subFormat: c_int,
        pub libDescriptor: *mut c_void,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSubFormat>
    pub struct cufftXtSubFormat(u32) {
        CUFFT_XT_FORMAT_INPUT = 0,
        CUFFT_XT_FORMAT_OUTPUT = 1,
        CUFFT_XT_FORMAT_INPLACE = 2,
        CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
        CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4,
        CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5,
        CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6,
        CUFFT_FORMAT_UNDEFINED = 7,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtCopyType>
    pub struct cufftXtCopyType(u32) {
        CUFFT_COPY_HOST_TO_DEVICE = 0,
        CUFFT_COPY_DEVICE_TO_HOST = 1,
        CUFFT_COPY_DEVICE_TO_DEVICE = 2,
        CUFFT_COPY_UNDEFINED = 3,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtQueryType>
    pub struct cufftXtQueryType(u32) {
        CUFFT_QUERY_1D_FACTORS = 0,
        CUFFT_QUERY_UNDEFINED = 1,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXt1dFactors>
    pub struct cufftXt1dFactors {
        pub size: c_longlong,
        pub stringCount: c_longlong,
        pub stringLength: c_longlong,
        pub substringLength: c_longlong,
        pub factor1: c_longlong,
        pub factor2: c_longlong,
        pub stringMask: c_longlong,
        pub substringMask: c_longlong,
        pub factor1Mask: c_longlong,
        pub factor2Mask: c_longlong,
        pub stringShift: c_int,
        pub substringShift: c_int,
        pub factor1Shift: c_int,
        pub factor2Shift: c_int,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtWorkAreaPolicy>
    pub struct cufftXtWorkAreaPolicy(u32) {
        CUFFT_WORKAREA_MINIMAL = 0,
        CUFFT_WORKAREA_USER = 1,
        CUFFT_WORKAREA_PERFORMANCE = 2,
    }
}

c_functions! {
    impl Api, extern "system";

    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExec>
    fn cufftXtExec(
        plan: cufftHandle, input: *mut c_void, output: *mut c_void, direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptor>
    fn cufftXtExecDescriptor(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc, direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorC2C>
    fn cufftXtExecDescriptorC2C(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc, direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorC2R>
    fn cufftXtExecDescriptorC2R(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorD2Z>
    fn cufftXtExecDescriptorD2Z(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorR2C>
    fn cufftXtExecDescriptorR2C(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorZ2D>
    fn cufftXtExecDescriptorZ2D(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtExecDescriptorZ2Z>
    fn cufftXtExecDescriptorZ2Z(
        plan: cufftHandle, input: *mut cudaLibXtDesc, output: *mut cudaLibXtDesc, direction: c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtFree>
    fn cufftXtFree(descriptor: *mut cudaLibXtDesc) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtGetSizeMany>
    fn cufftXtGetSizeMany(
        plan: cufftHandle, rank: c_int, n: *mut c_longlong, inembed: *mut c_longlong,
        istride: c_longlong, idist: c_longlong, inputtype: cudaDataType, onembed: *mut c_longlong,
        ostride: c_longlong, odist: c_longlong, outputtype: cudaDataType, batch: c_longlong,
        workSize: *mut usize, executiontype: cudaDataType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtMakePlanMany>
    fn cufftXtMakePlanMany(
        plan: cufftHandle, rank: c_int, n: *mut c_longlong, inembed: *mut c_longlong,
        istride: c_longlong, idist: c_longlong, inputtype: cudaDataType, onembed: *mut c_longlong,
        ostride: c_longlong, odist: c_longlong, outputtype: cudaDataType, batch: c_longlong,
        workSize: *mut usize, executiontype: cudaDataType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtMalloc>
    fn cufftXtMalloc(
        plan: cufftHandle, descriptor: *mut *mut cudaLibXtDesc, format: cufftXtSubFormat,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtMemcpy>
    fn cufftXtMemcpy(
        plan: cufftHandle, dstPointer: *mut c_void, srcPointer: *mut c_void, type_: cufftXtCopyType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtQueryPlan>
    fn cufftXtQueryPlan(
        plan: cufftHandle, queryStruct: *mut c_void, queryType: cufftXtQueryType,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// Only earlier releases have it.
    fn cufftXtSetDistribution(
        plan: cufftHandle, rank: c_int, lower_input: *const c_longlong,
        upper_input: *const c_longlong, lower_output: *const c_longlong,
        upper_output: *const c_longlong, strides_input: *const c_longlong,
        strides_output: *const c_longlong,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetGPUs>
    fn cufftXtSetGPUs(
        handle: cufftHandle, nGPUs: c_int, whichGPUs: *mut c_int,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetWorkArea>
    fn cufftXtSetWorkArea(
        plan: cufftHandle, workArea: *mut *mut c_void,
    ) -> cufftResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cufft/index.html#:~:text=cufftXtSetWorkAreaPolicy>
    fn cufftXtSetWorkAreaPolicy(
        plan: cufftHandle, policy: cufftXtWorkAreaPolicy, workSize: *mut usize,
    ) -> cufftResult, else NOT_SUPPORTED;
}
