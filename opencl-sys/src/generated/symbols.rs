// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        clBuildProgram, clCloneKernel, clCompileProgram, clCreateBuffer,
        clCreateBufferWithProperties, clCreateCommandQueue, clCreateCommandQueueWithProperties,
        clCreateContext, clCreateContextFromType, clCreateImage, clCreateImage2D, clCreateImage3D,
        clCreateImageWithProperties, clCreateKernel, clCreateKernelsInProgram, clCreatePipe,
        clCreateProgramWithBinary, clCreateProgramWithBuiltInKernels, clCreateProgramWithIL,
        clCreateProgramWithSource, clCreateSampler, clCreateSamplerWithProperties,
        clCreateSubBuffer, clCreateSubDevices, clCreateUserEvent, clEnqueueBarrier,
        clEnqueueBarrierWithWaitList, clEnqueueCopyBuffer, clEnqueueCopyBufferRect,
        clEnqueueCopyBufferToImage, clEnqueueCopyImage, clEnqueueCopyImageToBuffer,
        clEnqueueFillBuffer, clEnqueueFillImage, clEnqueueMapBuffer, clEnqueueMapImage,
        clEnqueueMarker, clEnqueueMarkerWithWaitList, clEnqueueMigrateMemObjects,
        clEnqueueNDRangeKernel, clEnqueueNativeKernel, clEnqueueReadBuffer, clEnqueueReadBufferRect,
        clEnqueueReadImage, clEnqueueSVMFree, clEnqueueSVMMap, clEnqueueSVMMemFill,
        clEnqueueSVMMemcpy, clEnqueueSVMMigrateMem, clEnqueueSVMUnmap, clEnqueueTask,
        clEnqueueUnmapMemObject, clEnqueueWaitForEvents, clEnqueueWriteBuffer,
        clEnqueueWriteBufferRect, clEnqueueWriteImage, clFinish, clFlush, clGetCommandQueueInfo,
        clGetContextInfo, clGetDeviceAndHostTimer, clGetDeviceIDs, clGetDeviceInfo, clGetEventInfo,
        clGetEventProfilingInfo, clGetExtensionFunctionAddress,
        clGetExtensionFunctionAddressForPlatform, clGetHostTimer, clGetImageInfo,
        clGetKernelArgInfo, clGetKernelInfo, clGetKernelSubGroupInfo, clGetKernelWorkGroupInfo,
        clGetMemObjectInfo, clGetPipeInfo, clGetPlatformIDs, clGetPlatformInfo,
        clGetProgramBuildInfo, clGetProgramInfo, clGetSamplerInfo, clGetSupportedImageFormats,
        clLinkProgram, clReleaseCommandQueue, clReleaseContext, clReleaseDevice, clReleaseEvent,
        clReleaseKernel, clReleaseMemObject, clReleaseProgram, clReleaseSampler,
        clRetainCommandQueue, clRetainContext, clRetainDevice, clRetainEvent, clRetainKernel,
        clRetainMemObject, clRetainProgram, clRetainSampler, clSVMAlloc, clSVMFree,
        clSetContextDestructorCallback, clSetDefaultDeviceCommandQueue, clSetEventCallback,
        clSetKernelArg, clSetKernelArgSVMPointer, clSetKernelExecInfo,
        clSetMemObjectDestructorCallback, clSetProgramReleaseCallback,
        clSetProgramSpecializationConstant, clSetUserEventStatus, clUnloadCompiler,
        clUnloadPlatformCompiler, clWaitForEvents,
    }
    required {
    }
}

kernarg_loader::c_symbols! {
    enum Extensions {
        clCancelCommandsIMG, clCommandBarrierWithWaitListKHR, clCommandCopyBufferKHR,
        clCommandCopyBufferRectKHR, clCommandCopyBufferToImageKHR, clCommandCopyImageKHR,
        clCommandCopyImageToBufferKHR, clCommandFillBufferKHR, clCommandFillImageKHR,
        clCommandNDRangeKernelKHR, clCommandSVMMemFillKHR, clCommandSVMMemcpyKHR,
        clCreateAcceleratorINTEL, clCreateBufferWithPropertiesINTEL, clCreateCommandBufferKHR,
        clCreateCommandQueueWithPropertiesKHR, clCreateEventFromEGLSyncKHR,
        clCreateEventFromGLsyncKHR, clCreateFromEGLImageKHR, clCreateFromGLBuffer,
        clCreateFromGLRenderbuffer, clCreateFromGLTexture, clCreateFromGLTexture2D,
        clCreateFromGLTexture3D, clCreateProgramWithILKHR, clCreateSemaphoreWithPropertiesKHR,
        clCreateSubDevicesEXT, clDeviceMemAllocINTEL, clEnqueueAcquireEGLObjectsKHR,
        clEnqueueAcquireExternalMemObjectsKHR, clEnqueueAcquireGLObjects,
        clEnqueueAcquireGrallocObjectsIMG, clEnqueueCommandBufferKHR, clEnqueueGenerateMipmapIMG,
        clEnqueueMemAdviseINTEL, clEnqueueMemFillINTEL, clEnqueueMemcpyINTEL, clEnqueueMemsetINTEL,
        clEnqueueMigrateMemINTEL, clEnqueueMigrateMemObjectEXT, clEnqueueReadHostPipeINTEL,
        clEnqueueReleaseEGLObjectsKHR, clEnqueueReleaseExternalMemObjectsKHR,
        clEnqueueReleaseGLObjects, clEnqueueReleaseGrallocObjectsIMG, clEnqueueSVMFreeARM,
        clEnqueueSVMMapARM, clEnqueueSVMMemFillARM, clEnqueueSVMMemcpyARM, clEnqueueSVMUnmapARM,
        clEnqueueSignalSemaphoresKHR, clEnqueueWaitSemaphoresKHR, clEnqueueWriteHostPipeINTEL,
        clFinalizeCommandBufferKHR, clGetAcceleratorInfoINTEL, clGetCommandBufferInfoKHR,
        clGetDeviceImageInfoQCOM, clGetGLContextInfoKHR, clGetGLObjectInfo, clGetGLTextureInfo,
        clGetICDLoaderInfoOCLICD, clGetImageRequirementsInfoEXT, clGetKernelSubGroupInfoKHR,
        clGetKernelSuggestedLocalWorkSizeKHR, clGetMemAllocInfoINTEL, clGetMutableCommandInfoKHR,
        clGetSemaphoreHandleForTypeKHR, clGetSemaphoreInfoKHR, clGetSupportedGLTextureFormatsINTEL,
        clHostMemAllocINTEL, clIcdGetFunctionAddressForPlatformKHR, clIcdGetPlatformIDsKHR,
        clIcdSetPlatformDispatchDataKHR, clImportMemoryARM, clLogMessagesToStderrAPPLE,
        clLogMessagesToStdoutAPPLE, clLogMessagesToSystemLogAPPLE, clMemBlockingFreeINTEL,
        clMemFreeINTEL, clReImportSemaphoreSyncFdKHR, clReleaseAcceleratorINTEL,
        clReleaseCommandBufferKHR, clReleaseDeviceEXT, clReleaseSemaphoreKHR,
        clRemapCommandBufferKHR, clRetainAcceleratorINTEL, clRetainCommandBufferKHR,
        clRetainDeviceEXT, clRetainSemaphoreKHR, clSVMAllocARM, clSVMFreeARM,
        clSetContentSizeBufferPoCL, clSetKernelArgDevicePointerEXT, clSetKernelArgMemPointerINTEL,
        clSetKernelArgSVMPointerARM, clSetKernelExecInfoARM, clSetMemObjectDestructorAPPLE,
        clSetPerfHintQCOM, clSharedMemAllocINTEL, clTerminateContextKHR, clUpdateMutableCommandsKHR,
    }
    required {
    }
}
