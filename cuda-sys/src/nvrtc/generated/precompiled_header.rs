// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "C";

    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetPCHCreateStatus>
    fn nvrtcGetPCHCreateStatus(prog: nvrtcProgram) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetPCHHeapSize>
    fn nvrtcGetPCHHeapSize(ret: *mut usize) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetPCHHeapSizeRequired>
    fn nvrtcGetPCHHeapSizeRequired(
        prog: nvrtcProgram, size: *mut usize,
    ) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcSetPCHHeapSize>
    fn nvrtcSetPCHHeapSize(size: usize) -> nvrtcResult, else NOT_SUPPORTED;
}
