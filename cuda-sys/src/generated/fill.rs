// Written by `cargo gen`. Do not edit.

use super::*;

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html#:~:text=cuMemSetAccess>
    fn cuMemSetAccess(
        ptr: CUdeviceptr, size: usize, desc: *const CUmemAccessDesc, count: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html#:~:text=cuMemSetMemPool>
    fn cuMemSetMemPool(
        location: *mut CUmemLocation, type_: CUmemAllocationType, pool: CUmemoryPool,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD16>
    fn cuMemsetD16(
        dstDevice: CUdeviceptr_v1, us: c_ushort, N: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD16Async>
    fn cuMemsetD16Async(
        dstDevice: CUdeviceptr, us: c_ushort, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD16Async>
    fn cuMemsetD16Async_ptsz(
        dstDevice: CUdeviceptr, us: c_ushort, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD16>
    fn cuMemsetD16_v2(
        dstDevice: CUdeviceptr, us: c_ushort, N: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD16>
    fn cuMemsetD16_v2_ptds(
        dstDevice: CUdeviceptr, us: c_ushort, N: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D16>
    fn cuMemsetD2D16(
        dstDevice: CUdeviceptr_v1, dstPitch: c_uint, us: c_ushort, Width: c_uint, Height: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D16Async>
    fn cuMemsetD2D16Async(
        dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D16Async>
    fn cuMemsetD2D16Async_ptsz(
        dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D16>
    fn cuMemsetD2D16_v2(
        dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D16>
    fn cuMemsetD2D16_v2_ptds(
        dstDevice: CUdeviceptr, dstPitch: usize, us: c_ushort, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D32>
    fn cuMemsetD2D32(
        dstDevice: CUdeviceptr_v1, dstPitch: c_uint, ui: c_uint, Width: c_uint, Height: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D32Async>
    fn cuMemsetD2D32Async(
        dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D32Async>
    fn cuMemsetD2D32Async_ptsz(
        dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D32>
    fn cuMemsetD2D32_v2(
        dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D32>
    fn cuMemsetD2D32_v2_ptds(
        dstDevice: CUdeviceptr, dstPitch: usize, ui: c_uint, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D8>
    fn cuMemsetD2D8(
        dstDevice: CUdeviceptr_v1, dstPitch: c_uint, uc: c_uchar, Width: c_uint, Height: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D8Async>
    fn cuMemsetD2D8Async(
        dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D8Async>
    fn cuMemsetD2D8Async_ptsz(
        dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize,
        hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D8>
    fn cuMemsetD2D8_v2(
        dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD2D8>
    fn cuMemsetD2D8_v2_ptds(
        dstDevice: CUdeviceptr, dstPitch: usize, uc: c_uchar, Width: usize, Height: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD32>
    fn cuMemsetD32(
        dstDevice: CUdeviceptr_v1, ui: c_uint, N: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD32Async>
    fn cuMemsetD32Async(
        dstDevice: CUdeviceptr, ui: c_uint, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD32Async>
    fn cuMemsetD32Async_ptsz(
        dstDevice: CUdeviceptr, ui: c_uint, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD32>
    fn cuMemsetD32_v2(dstDevice: CUdeviceptr, ui: c_uint, N: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD32>
    fn cuMemsetD32_v2_ptds(
        dstDevice: CUdeviceptr, ui: c_uint, N: usize,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD8>
    fn cuMemsetD8(
        dstDevice: CUdeviceptr_v1, uc: c_uchar, N: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD8Async>
    fn cuMemsetD8Async(
        dstDevice: CUdeviceptr, uc: c_uchar, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD8Async>
    fn cuMemsetD8Async_ptsz(
        dstDevice: CUdeviceptr, uc: c_uchar, N: usize, hStream: CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD8>
    fn cuMemsetD8_v2(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html#:~:text=cuMemsetD8>
    fn cuMemsetD8_v2_ptds(
        dstDevice: CUdeviceptr, uc: c_uchar, N: usize,
    ) -> CUresult, else NOT_SUPPORTED;
}
