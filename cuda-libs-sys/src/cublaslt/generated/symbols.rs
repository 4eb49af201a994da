// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        cublasLtCreate, cublasLtDestroy, cublasLtDisableCpuInstructionsSetMask,
        cublasLtEmulationDescCreate, cublasLtEmulationDescDestroy,
        cublasLtEmulationDescGetAttribute, cublasLtEmulationDescInit_internal,
        cublasLtEmulationDescSetAttribute, cublasLtGetCudartVersion, cublasLtGetProperty,
        cublasLtGetStatusName, cublasLtGetStatusString, cublasLtGetVersion,
        cublasLtGroupedMatrixLayoutCreate, cublasLtGroupedMatrixLayoutInit_internal,
        cublasLtHeuristicsCacheGetCapacity, cublasLtHeuristicsCacheSetCapacity,
        cublasLtLoggerForceDisable, cublasLtLoggerOpenFile, cublasLtLoggerSetCallback,
        cublasLtLoggerSetFile, cublasLtLoggerSetLevel, cublasLtLoggerSetMask, cublasLtMatmul,
        cublasLtMatmulAlgoCapGetAttribute, cublasLtMatmulAlgoCheck,
        cublasLtMatmulAlgoConfigGetAttribute, cublasLtMatmulAlgoConfigSetAttribute,
        cublasLtMatmulAlgoGetHeuristic, cublasLtMatmulAlgoGetIds, cublasLtMatmulAlgoInit,
        cublasLtMatmulDescCreate, cublasLtMatmulDescDestroy, cublasLtMatmulDescGetAttribute,
        cublasLtMatmulDescInit_internal, cublasLtMatmulDescSetAttribute,
        cublasLtMatmulPreferenceCreate, cublasLtMatmulPreferenceDestroy,
        cublasLtMatmulPreferenceGetAttribute, cublasLtMatmulPreferenceInit_internal,
        cublasLtMatmulPreferenceSetAttribute, cublasLtMatrixLayoutCreate,
        cublasLtMatrixLayoutDestroy, cublasLtMatrixLayoutGetAttribute,
        cublasLtMatrixLayoutInit_internal, cublasLtMatrixLayoutSetAttribute,
        cublasLtMatrixTransform, cublasLtMatrixTransformDescCreate,
        cublasLtMatrixTransformDescDestroy, cublasLtMatrixTransformDescGetAttribute,
        cublasLtMatrixTransformDescInit_internal, cublasLtMatrixTransformDescSetAttribute,
    }
    required {
        cublasLtGetCudartVersion, cublasLtGetVersion,
    }
}
