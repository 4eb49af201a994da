// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "C";

    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetNumSupportedArchs>
    fn nvrtcGetNumSupportedArchs(numArchs: *mut c_int) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcGetSupportedArchs>
    fn nvrtcGetSupportedArchs(supportedArchs: *mut c_int) -> nvrtcResult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/nvrtc/index.html#:~:text=nvrtcVersion>
    fn nvrtcVersion(major: *mut c_int, minor: *mut c_int) -> nvrtcResult, else NOT_SUPPORTED;
}
