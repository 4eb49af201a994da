// Written by `cargo gen`. Do not edit.

use super::*;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLint>
pub type cl_GLint = c_int;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLenum>
pub type cl_GLenum = c_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLuint>
pub type cl_GLuint = c_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_context_info>
pub type cl_gl_context_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_object_type>
pub type cl_gl_object_type = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_texture_info>
pub type cl_gl_texture_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_platform_info>
pub type cl_gl_platform_info = cl_uint;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLsync>
pub type cl_GLsync = *mut __GLsync;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglImageKHR>
pub type CLeglImageKHR = *mut c_void;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglDisplayKHR>
pub type CLeglDisplayKHR = *mut c_void;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_egl_image_properties_khr>
pub type cl_egl_image_properties_khr = isize;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglSyncKHR>
pub type CLeglSyncKHR = *mut c_void;

/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR>
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICES_FOR_GL_CONTEXT_KHR>
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_BUFFER>
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D>
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE3D>
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_RENDERBUFFER>
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D_ARRAY>
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200e;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D>
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D_ARRAY>
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE_BUFFER>
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_TEXTURE_TARGET>
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_MIPMAP_LEVEL>
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_NUM_SAMPLES>
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR>
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_uint = 0x202f;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_uint = 0x202d;
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EGL_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_uint = 0x202e;
/// <https://registry.khronos.org/OpenCL/#:~:text=cl_intel_egl_image_yuv>
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;

c_functions! {
    impl Extensions, extern "system";

    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromEGLSyncKHR>
    fn clCreateEventFromEGLSyncKHR(
        context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR,
        errcode_ret: *mut cl_status,
    ) -> cl_event, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromGLsyncKHR>
    fn clCreateEventFromGLsyncKHR(
        context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_status,
    ) -> cl_event, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromEGLImageKHR>
    fn clCreateFromEGLImageKHR(
        context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR,
        flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr,
        errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLBuffer>
    fn clCreateFromGLBuffer(
        context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLRenderbuffer>
    fn clCreateFromGLRenderbuffer(
        context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint,
        errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture>
    fn clCreateFromGLTexture(
        context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint,
        texture: cl_GLuint, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture2D>
    fn clCreateFromGLTexture2D(
        context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint,
        texture: cl_GLuint, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture3D>
    fn clCreateFromGLTexture3D(
        context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint,
        texture: cl_GLuint, errcode_ret: *mut cl_status,
    ) -> cl_mem, else crate::no_handle(errcode_ret);
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireEGLObjectsKHR>
    fn clEnqueueAcquireEGLObjectsKHR(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireGLObjects>
    fn clEnqueueAcquireGLObjects(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseEGLObjectsKHR>
    fn clEnqueueReleaseEGLObjectsKHR(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseGLObjects>
    fn clEnqueueReleaseGLObjects(
        command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLContextInfoKHR>
    fn clGetGLContextInfoKHR(
        properties: *const cl_context_properties, param_name: cl_gl_context_info,
        param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLObjectInfo>
    fn clGetGLObjectInfo(
        memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint,
    ) -> cl_status, else NOT_SUPPORTED;
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLTextureInfo>
    fn clGetGLTextureInfo(
        memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: usize,
        param_value: *mut c_void, param_value_size_ret: *mut usize,
    ) -> cl_status, else NOT_SUPPORTED;
}
