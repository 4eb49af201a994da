// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=EGLint>
pub type EGLint = i32;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=EGLImageKHR>
pub type EGLImageKHR = *mut c_void;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=EGLStreamKHR>
pub type EGLStreamKHR = *mut c_void;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=EGLSyncKHR>
pub type EGLSyncKHR = *mut c_void;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglFrame>
pub type CUeglFrame = CUeglFrame_v1;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglStreamConnection_st>
#[repr(C)] #[derive(Debug)] pub struct CUeglStreamConnection_st([u8; 0]);
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglStreamConnection>
pub type CUeglStreamConnection = *mut CUeglStreamConnection_st;

/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=MAX_PLANES>
pub const MAX_PLANES: usize = 3;
/// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUDA_EGL_INFINITE_TIMEOUT>
pub const CUDA_EGL_INFINITE_TIMEOUT: c_uint = 0xffffffff;

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglFrameType>
    pub struct CUeglFrameType(u32) {
        CU_EGL_FRAME_TYPE_ARRAY = 0,
        CU_EGL_FRAME_TYPE_PITCH = 1,
    }
}

c_flags! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglResourceLocationFlags>
    pub struct CUeglResourceLocationFlags(u32) {
        CU_EGL_RESOURCE_LOCATION_SYSMEM = 0x0,
        CU_EGL_RESOURCE_LOCATION_VIDMEM = 0x1,
    }
}

c_enum! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglColorFormat>
    pub struct CUeglColorFormat(u32) {
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR = 0,
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR = 1,
        CU_EGL_COLOR_FORMAT_YUV422_PLANAR = 2,
        CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR = 3,
        CU_EGL_COLOR_FORMAT_RGB = 4,
        CU_EGL_COLOR_FORMAT_BGR = 5,
        CU_EGL_COLOR_FORMAT_ARGB = 6,
        CU_EGL_COLOR_FORMAT_RGBA = 7,
        CU_EGL_COLOR_FORMAT_L = 8,
        CU_EGL_COLOR_FORMAT_R = 9,
        CU_EGL_COLOR_FORMAT_YUV444_PLANAR = 10,
        CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR = 11,
        CU_EGL_COLOR_FORMAT_YUYV_422 = 12,
        CU_EGL_COLOR_FORMAT_UYVY_422 = 13,
        CU_EGL_COLOR_FORMAT_ABGR = 14,
        CU_EGL_COLOR_FORMAT_BGRA = 15,
        CU_EGL_COLOR_FORMAT_A = 16,
        CU_EGL_COLOR_FORMAT_RG = 17,
        CU_EGL_COLOR_FORMAT_AYUV = 18,
        CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR = 19,
        CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR = 20,
        CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR = 21,
        CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR = 22,
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR = 23,
        CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR = 24,
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR = 25,
        CU_EGL_COLOR_FORMAT_VYUY_ER = 26,
        CU_EGL_COLOR_FORMAT_UYVY_ER = 27,
        CU_EGL_COLOR_FORMAT_YUYV_ER = 28,
        CU_EGL_COLOR_FORMAT_YVYU_ER = 29,
        CU_EGL_COLOR_FORMAT_YUV_ER = 30,
        CU_EGL_COLOR_FORMAT_YUVA_ER = 31,
        CU_EGL_COLOR_FORMAT_AYUV_ER = 32,
        CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER = 33,
        CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER = 34,
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER = 35,
        CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER = 36,
        CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER = 37,
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER = 38,
        CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER = 39,
        CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER = 40,
        CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER = 41,
        CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER = 42,
        CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER = 43,
        CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER = 44,
        CU_EGL_COLOR_FORMAT_BAYER_RGGB = 45,
        CU_EGL_COLOR_FORMAT_BAYER_BGGR = 46,
        CU_EGL_COLOR_FORMAT_BAYER_GRBG = 47,
        CU_EGL_COLOR_FORMAT_BAYER_GBRG = 48,
        CU_EGL_COLOR_FORMAT_BAYER10_RGGB = 49,
        CU_EGL_COLOR_FORMAT_BAYER10_BGGR = 50,
        CU_EGL_COLOR_FORMAT_BAYER10_GRBG = 51,
        CU_EGL_COLOR_FORMAT_BAYER10_GBRG = 52,
        CU_EGL_COLOR_FORMAT_BAYER12_RGGB = 53,
        CU_EGL_COLOR_FORMAT_BAYER12_BGGR = 54,
        CU_EGL_COLOR_FORMAT_BAYER12_GRBG = 55,
        CU_EGL_COLOR_FORMAT_BAYER12_GBRG = 56,
        CU_EGL_COLOR_FORMAT_BAYER14_RGGB = 57,
        CU_EGL_COLOR_FORMAT_BAYER14_BGGR = 58,
        CU_EGL_COLOR_FORMAT_BAYER14_GRBG = 59,
        CU_EGL_COLOR_FORMAT_BAYER14_GBRG = 60,
        CU_EGL_COLOR_FORMAT_BAYER20_RGGB = 61,
        CU_EGL_COLOR_FORMAT_BAYER20_BGGR = 62,
        CU_EGL_COLOR_FORMAT_BAYER20_GRBG = 63,
        CU_EGL_COLOR_FORMAT_BAYER20_GBRG = 64,
        CU_EGL_COLOR_FORMAT_YVU444_PLANAR = 65,
        CU_EGL_COLOR_FORMAT_YVU422_PLANAR = 66,
        CU_EGL_COLOR_FORMAT_YVU420_PLANAR = 67,
        CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB = 68,
        CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR = 69,
        CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG = 70,
        CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG = 71,
        CU_EGL_COLOR_FORMAT_BAYER_BCCR = 72,
        CU_EGL_COLOR_FORMAT_BAYER_RCCB = 73,
        CU_EGL_COLOR_FORMAT_BAYER_CRBC = 74,
        CU_EGL_COLOR_FORMAT_BAYER_CBRC = 75,
        CU_EGL_COLOR_FORMAT_BAYER10_CCCC = 76,
        CU_EGL_COLOR_FORMAT_BAYER12_BCCR = 77,
        CU_EGL_COLOR_FORMAT_BAYER12_RCCB = 78,
        CU_EGL_COLOR_FORMAT_BAYER12_CRBC = 79,
        CU_EGL_COLOR_FORMAT_BAYER12_CBRC = 80,
        CU_EGL_COLOR_FORMAT_BAYER12_CCCC = 81,
        CU_EGL_COLOR_FORMAT_Y = 82,
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020 = 83,
        CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020 = 84,
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020 = 85,
        CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020 = 86,
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709 = 87,
        CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709 = 88,
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709 = 89,
        CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709 = 90,
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709 = 91,
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020 = 92,
        CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020 = 93,
        CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR = 94,
        CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709 = 95,
        CU_EGL_COLOR_FORMAT_Y_ER = 96,
        CU_EGL_COLOR_FORMAT_Y_709_ER = 97,
        CU_EGL_COLOR_FORMAT_Y10_ER = 98,
        CU_EGL_COLOR_FORMAT_Y10_709_ER = 99,
        CU_EGL_COLOR_FORMAT_Y12_ER = 100,
        CU_EGL_COLOR_FORMAT_Y12_709_ER = 101,
        CU_EGL_COLOR_FORMAT_YUVA = 102,
        CU_EGL_COLOR_FORMAT_YUV = 103,
        CU_EGL_COLOR_FORMAT_YVYU = 104,
        CU_EGL_COLOR_FORMAT_VYUY = 105,
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER = 106,
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER = 107,
        CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER = 108,
        CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER = 109,
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER = 110,
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER = 111,
        CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER = 112,
        CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER = 113,
        CU_EGL_COLOR_FORMAT_UYVY_709 = 114,
        CU_EGL_COLOR_FORMAT_UYVY_709_ER = 115,
        CU_EGL_COLOR_FORMAT_UYVY_2020 = 116,
        CU_EGL_COLOR_FORMAT_MAX = 117,
    }
}

c_struct! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglFrame>
    pub struct CUeglFrame_v1 {
        pub frame: CUeglFrame_v1_frame,
        pub width: c_uint,
        pub height: c_uint,
        pub depth: c_uint,
        pub pitch: c_uint,
        pub planeCount: c_uint,
        pub numChannels: c_uint,
        pub frameType: CUeglFrameType,
        pub eglColorFormat: CUeglColorFormat,
        pub cuFormat: CUarray_format,
    }
}

c_union! {
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TYPES.html#:~:text=CUeglFrame>
    pub union CUeglFrame_v1_frame {
        pub pArray: [CUarray; 3],
        pub pPitch: [*mut c_void; 3],
    }
}

c_functions! {
    impl Api, extern "system" if feature = "link";

    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamConsumerAcquireFrame>
    fn cuEGLStreamConsumerAcquireFrame(
        conn: *mut CUeglStreamConnection, pCudaResource: *mut CUgraphicsResource,
        pStream: *mut CUstream, timeout: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamConsumerConnect>
    fn cuEGLStreamConsumerConnect(
        conn: *mut CUeglStreamConnection, stream: EGLStreamKHR,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamConsumerConnectWithFlags>
    fn cuEGLStreamConsumerConnectWithFlags(
        conn: *mut CUeglStreamConnection, stream: EGLStreamKHR, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamConsumerDisconnect>
    fn cuEGLStreamConsumerDisconnect(
        conn: *mut CUeglStreamConnection,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamConsumerReleaseFrame>
    fn cuEGLStreamConsumerReleaseFrame(
        conn: *mut CUeglStreamConnection, pCudaResource: CUgraphicsResource, pStream: *mut CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamProducerConnect>
    fn cuEGLStreamProducerConnect(
        conn: *mut CUeglStreamConnection, stream: EGLStreamKHR, width: EGLint, height: EGLint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamProducerDisconnect>
    fn cuEGLStreamProducerDisconnect(
        conn: *mut CUeglStreamConnection,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamProducerPresentFrame>
    fn cuEGLStreamProducerPresentFrame(
        conn: *mut CUeglStreamConnection, eglframe: CUeglFrame, pStream: *mut CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEGLStreamProducerReturnFrame>
    fn cuEGLStreamProducerReturnFrame(
        conn: *mut CUeglStreamConnection, eglframe: *mut CUeglFrame, pStream: *mut CUstream,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuEventCreateFromEGLSync>
    fn cuEventCreateFromEGLSync(
        phEvent: *mut CUevent, eglSync: EGLSyncKHR, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuGraphicsEGLRegisterImage>
    fn cuGraphicsEGLRegisterImage(
        pCudaResource: *mut CUgraphicsResource, image: EGLImageKHR, flags: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
    /// <https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html#:~:text=cuGraphicsResourceGetMappedEglFrame>
    fn cuGraphicsResourceGetMappedEglFrame(
        eglFrame: *mut CUeglFrame, resource: CUgraphicsResource, index: c_uint, mipLevel: c_uint,
    ) -> CUresult, else NOT_SUPPORTED;
}
