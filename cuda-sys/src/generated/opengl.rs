// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=GLenum>
pub type GLenum = c_uint;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=GLuint>
pub type GLuint = c_uint;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=HGPUNV>
pub type HGPUNV = *mut c_void;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=CUGLDeviceList>
    pub struct CUGLDeviceList(u32) {
        CU_GL_DEVICE_LIST_ALL = 1,
        CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
        CU_GL_DEVICE_LIST_NEXT_FRAME = 3,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=CUGLmap_flags>
    pub struct CUGLmap_flags(u32) {
        CU_GL_MAP_RESOURCE_FLAGS_NONE = 0x0,
        CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 0x1,
        CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x2,
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLCtxCreate>
    fn cuGLCtxCreate(
        pCtx: *mut CUcontext, Flags: c_uint, device: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLCtxCreate>
    fn cuGLCtxCreate_v2(
        pCtx: *mut CUcontext, Flags: c_uint, device: CUdevice,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=cuGLGetDevices>
    fn cuGLGetDevices(
        pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint,
        deviceList: CUGLDeviceList,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=cuGLGetDevices>
    fn cuGLGetDevices_v2(
        pCudaDeviceCount: *mut c_uint, pCudaDevices: *mut CUdevice, cudaDeviceCount: c_uint,
        deviceList: CUGLDeviceList,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLInit>
    fn cuGLInit() -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObject>
    fn cuGLMapBufferObject(
        dptr: *mut CUdeviceptr_v1, size: *mut c_uint, buffer: GLuint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObjectAsync>
    fn cuGLMapBufferObjectAsync(
        dptr: *mut CUdeviceptr_v1, size: *mut c_uint, buffer: GLuint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObjectAsync>
    fn cuGLMapBufferObjectAsync_v2(
        dptr: *mut CUdeviceptr, size: *mut usize, buffer: GLuint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObjectAsync>
    fn cuGLMapBufferObjectAsync_v2_ptsz(
        dptr: *mut CUdeviceptr, size: *mut usize, buffer: GLuint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObject>
    fn cuGLMapBufferObject_v2(
        dptr: *mut CUdeviceptr, size: *mut usize, buffer: GLuint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLMapBufferObject>
    fn cuGLMapBufferObject_v2_ptds(
        dptr: *mut CUdeviceptr, size: *mut usize, buffer: GLuint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLRegisterBufferObject>
    fn cuGLRegisterBufferObject(buffer: GLuint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLSetBufferObjectMapFlags>
    fn cuGLSetBufferObjectMapFlags(buffer: GLuint, Flags: c_uint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLUnmapBufferObject>
    fn cuGLUnmapBufferObject(buffer: GLuint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLUnmapBufferObjectAsync>
    fn cuGLUnmapBufferObjectAsync(
        buffer: GLuint, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL__DEPRECATED.html#:~:text=cuGLUnregisterBufferObject>
    fn cuGLUnregisterBufferObject(buffer: GLuint) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=cuGraphicsGLRegisterBuffer>
    fn cuGraphicsGLRegisterBuffer(
        pCudaResource: *mut CUgraphicsResource, buffer: GLuint, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=cuGraphicsGLRegisterImage>
    fn cuGraphicsGLRegisterImage(
        pCudaResource: *mut CUgraphicsResource, image: GLuint, target: GLenum, Flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html#:~:text=cuWGLGetDevice>
    fn cuWGLGetDevice(pDevice: *mut CUdevice, hGpu: HGPUNV) -> CUresult, else NOT_SUPPORTED;
}
