// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=VdpDevice>
pub type VdpDevice = u32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=VdpOutputSurface>
pub type VdpOutputSurface = u32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=VdpVideoSurface>
pub type VdpVideoSurface = u32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=VdpGetProcAddress>
pub type VdpGetProcAddress = Option<unsafe extern "system" fn(device: VdpDevice, function_id: u32, function_pointer: *mut *mut c_void) -> c_int>;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=cuGraphicsVDPAURegisterOutputSurface>
    fn cuGraphicsVDPAURegisterOutputSurface(
        pCudaResource: *mut CUgraphicsResource, vdpSurface: VdpOutputSurface, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=cuGraphicsVDPAURegisterVideoSurface>
    fn cuGraphicsVDPAURegisterVideoSurface(
        pCudaResource: *mut CUgraphicsResource, vdpSurface: VdpVideoSurface, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=cuVDPAUCtxCreate>
    fn cuVDPAUCtxCreate(
        pCtx: *mut CUcontext, flags: c_uint, device: CUdevice, vdpDevice: VdpDevice,
        vdpGetProcAddress: VdpGetProcAddress,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=cuVDPAUCtxCreate>
    fn cuVDPAUCtxCreate_v2(
        pCtx: *mut CUcontext, flags: c_uint, device: CUdevice, vdpDevice: VdpDevice,
        vdpGetProcAddress: VdpGetProcAddress,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html#:~:text=cuVDPAUGetDevice>
    fn cuVDPAUGetDevice(
        pDevice: *mut CUdevice, vdpDevice: VdpDevice, vdpGetProcAddress: VdpGetProcAddress,
    ) -> CUresult, else NOT_SUPPORTED;
}
