// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=_nvrtcProgram>
#[repr(C)] #[derive(Debug)] pub struct _nvrtcProgram([u8; 0]);
/// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcProgram>
pub type nvrtcProgram = *mut _nvrtcProgram;

c_functions! {
    impl Api, extern "C";

    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcAddNameExpression>
    fn nvrtcAddNameExpression(
        prog: nvrtcProgram, name_expression: *const c_char,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcCompileProgram>
    fn nvrtcCompileProgram(
        prog: nvrtcProgram, numOptions: c_int, options: *const *const c_char,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcCreateProgram>
    fn nvrtcCreateProgram(
        prog: *mut nvrtcProgram, src: *const c_char, name: *const c_char, numHeaders: c_int,
        headers: *const *const c_char, includeNames: *const *const c_char,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcDestroyProgram>
    fn nvrtcDestroyProgram(prog: *mut nvrtcProgram) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetCUBIN>
    fn nvrtcGetCUBIN(prog: nvrtcProgram, cubin: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetCUBINSize>
    fn nvrtcGetCUBINSize(
        prog: nvrtcProgram, cubinSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetLTOIR>
    fn nvrtcGetLTOIR(prog: nvrtcProgram, LTOIR: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetLTOIRSize>
    fn nvrtcGetLTOIRSize(
        prog: nvrtcProgram, LTOIRSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetLoweredName>
    fn nvrtcGetLoweredName(
        prog: nvrtcProgram, name_expression: *const c_char, lowered_name: *mut *const c_char,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetOptiXIR>
    fn nvrtcGetOptiXIR(prog: nvrtcProgram, optixir: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetOptiXIRSize>
    fn nvrtcGetOptiXIRSize(
        prog: nvrtcProgram, optixirSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetPTX>
    fn nvrtcGetPTX(prog: nvrtcProgram, ptx: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetPTXSize>
    fn nvrtcGetPTXSize(
        prog: nvrtcProgram, ptxSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetProgramLog>
    fn nvrtcGetProgramLog(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetProgramLogSize>
    fn nvrtcGetProgramLogSize(
        prog: nvrtcProgram, logSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetTileIR>
    fn nvrtcGetTileIR(prog: nvrtcProgram, TileIR: *mut c_char) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetTileIRSize>
    fn nvrtcGetTileIRSize(
        prog: nvrtcProgram, TileIRSizeRet: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcSetFlowCallback>
    fn nvrtcSetFlowCallback(
        prog: nvrtcProgram,
        callback: Option<unsafe extern "C" fn(arg1: *mut c_void, arg2: *mut c_void) -> c_int>,
        payload: *mut c_void,
    ) -> nvrtcResult, else NOT_SUPPORTED;
}
