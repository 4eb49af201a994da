// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        nvrtcAddNameExpression, nvrtcCompileProgram, nvrtcCreateProgram, nvrtcDestroyProgram,
        nvrtcGetCUBIN, nvrtcGetCUBINSize, nvrtcGetErrorString, nvrtcGetLTOIR, nvrtcGetLTOIRSize,
        nvrtcGetLoweredName, nvrtcGetNumSupportedArchs, nvrtcGetOptiXIR, nvrtcGetOptiXIRSize,
        nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize, nvrtcGetPCHHeapSizeRequired, nvrtcGetPTX,
        nvrtcGetPTXSize, nvrtcGetProgramLog, nvrtcGetProgramLogSize, nvrtcGetSupportedArchs,
        nvrtcGetTileIR, nvrtcGetTileIRSize, nvrtcSetFlowCallback, nvrtcSetPCHHeapSize, nvrtcVersion,
    }
    required {
        nvrtcGetErrorString,
    }
}
