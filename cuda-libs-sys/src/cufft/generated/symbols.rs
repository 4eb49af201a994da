// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        __cufftXtSetJITCallback_12_7, cufftCreate, cufftDestroy, cufftEstimate1d, cufftEstimate2d,
        cufftEstimate3d, cufftEstimateMany, cufftExecC2C, cufftExecC2R, cufftExecD2Z, cufftExecR2C,
        cufftExecZ2D, cufftExecZ2Z, cufftGetPlanPropertyInt64, cufftGetProperty, cufftGetSize,
        cufftGetSize1d, cufftGetSize2d, cufftGetSize3d, cufftGetSizeMany, cufftGetSizeMany64,
        cufftGetVersion, cufftMakePlan1d, cufftMakePlan2d, cufftMakePlan3d, cufftMakePlanMany,
        cufftMakePlanMany64, cufftPlan1d, cufftPlan2d, cufftPlan3d, cufftPlanMany,
        cufftResetPlanProperty, cufftSetAutoAllocation, cufftSetPlanPropertyInt64, cufftSetStream,
        cufftSetWorkArea, cufftXtClearCallback, cufftXtExec, cufftXtExecDescriptor,
        cufftXtExecDescriptorC2C, cufftXtExecDescriptorC2R, cufftXtExecDescriptorD2Z,
        cufftXtExecDescriptorR2C, cufftXtExecDescriptorZ2D, cufftXtExecDescriptorZ2Z, cufftXtFree,
        cufftXtGetSizeMany, cufftXtMakePlanMany, cufftXtMalloc, cufftXtMemcpy, cufftXtQueryPlan,
        cufftXtSetCallback, cufftXtSetCallbackSharedSize, cufftXtSetDistribution, cufftXtSetGPUs,
        cufftXtSetJITCallback, cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy,
    }
    required {
    }
}
