// Written by `cargo gen`. Do not edit.

use kernarg_cuda_sys::*;

abi! {
    folders [
        "cuda-cudart-dev_linux-64-13.2.75/targets/x86_64-linux/include",
        "cuda-profiler-api-13.2.20/targets/x86_64-linux/include",
    ]
    source [
        "#define __CUDA_API_VERSION_INTERNAL", "#include <vdpau.h>", "#include <cuda.h>",
        "#include <cudaGL.h>", "#include <cudaEGL.h>", "#include <cudaVDPAU.h>",
        "#include <cudaProfiler.h>",
    ]
    records {
        CUuuid "" [bytes]
        CUmemFabricHandle_v1 "" [data]
        CUipcEventHandle_v1 "" [reserved]
        CUipcMemHandle_v1 "" [reserved]
        CUstreamBatchMemOpParams_v1 "" [
            operation, waitValue, waitValue.operation, waitValue.address, waitValue.anon1,
            waitValue.anon1.value, waitValue.anon1.value64, waitValue.flags, waitValue.alias,
            writeValue, writeValue.operation, writeValue.address, writeValue.anon1,
            writeValue.anon1.value, writeValue.anon1.value64, writeValue.flags, writeValue.alias,
            flushRemoteWrites, flushRemoteWrites.operation, flushRemoteWrites.flags, memoryBarrier,
            memoryBarrier.operation, memoryBarrier.flags, atomicReduction,
            atomicReduction.operation, atomicReduction.flags, atomicReduction.reductionOp,
            atomicReduction.dataType, atomicReduction.address, atomicReduction.value,
            atomicReduction.alias, pad,
        ]
        CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 "" [ctx, count, paramArray, flags]
        CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 "" [ctx, count, paramArray, flags]
        CUasyncNotificationInfo "" [type_, info, info.overBudget, info.overBudget.bytesOverBudget]
        CUdevprop_v1 "" [
            maxThreadsPerBlock, maxThreadsDim, maxGridSize, sharedMemPerBlock, totalConstantMemory,
            SIMDWidth, memPitch, regsPerBlock, clockRate, textureAlign,
        ]
        CUaccessPolicyWindow_v1 "" [base_ptr, num_bytes, hitRatio, hitProp, missProp]
        CUDA_KERNEL_NODE_PARAMS_v1 "" [
            func, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
            kernelParams, extra,
        ]
        CUDA_KERNEL_NODE_PARAMS_v2 "" [
            func, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
            kernelParams, extra, kern, ctx,
        ]
        CUDA_KERNEL_NODE_PARAMS_v3 "" [
            func, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
            kernelParams, extra, kern, ctx,
        ]
        CUDA_MEMSET_NODE_PARAMS_v1 "" [dst, pitch, value, elementSize, width, height]
        CUDA_MEMSET_NODE_PARAMS_v2 "" [dst, pitch, value, elementSize, width, height, ctx]
        CUDA_HOST_NODE_PARAMS_v1 "" [fn_, userData]
        CUDA_HOST_NODE_PARAMS_v2 "" [fn_, userData, syncMode]
        CUDA_CONDITIONAL_NODE_PARAMS "" [handle, type_, size, phGraph_out, ctx]
        CUgraphEdgeData "" [from_port, to_port, type_, reserved]
        CUDA_GRAPH_INSTANTIATE_PARAMS "" [flags, hUploadStream, hErrNode_out, result_out]
        CUlaunchMemSyncDomainMap "" [default_, remote]
        CUlaunchAttributeValue "" [
            pad, accessPolicyWindow, cooperative, syncPolicy, clusterDim, clusterDim.x,
            clusterDim.y, clusterDim.z, clusterSchedulingPolicyPreference,
            programmaticStreamSerializationAllowed, programmaticEvent, programmaticEvent.event,
            programmaticEvent.flags, programmaticEvent.triggerAtBlockStart, launchCompletionEvent,
            launchCompletionEvent.event, launchCompletionEvent.flags, priority, memSyncDomainMap,
            memSyncDomain, preferredClusterDim, preferredClusterDim.x, preferredClusterDim.y,
            preferredClusterDim.z, deviceUpdatableKernelNode,
            deviceUpdatableKernelNode.deviceUpdatable, deviceUpdatableKernelNode.devNode,
            sharedMemCarveout, nvlinkUtilCentricScheduling, portableClusterSizeMode,
            sharedMemoryMode,
        ]
        CUlaunchAttribute "" [id, pad, value]
        CUlaunchConfig "" [
            gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes, hStream,
            attrs, numAttrs,
        ]
        CUexecAffinitySmCount_v1 "" [val]
        CUexecAffinityParam_v1 "" [type_, param, param.smCount]
        CUctxCigParam "" [sharedDataType, sharedData]
        CUctxCreateParams "" [execAffinityParams, numExecAffinityParams, cigParams]
        CUstreamCigParam "" [streamSharedDataType, streamSharedData]
        CUstreamCigCaptureParams "" [streamCigParams]
        CUlibraryHostUniversalFunctionAndDataTable "" [
            functionTable, functionWindowSize, dataTable, dataWindowSize,
        ]
        CUDA_MEMCPY2D_v2 "" [
            srcXInBytes, srcY, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch, dstXInBytes,
            dstY, dstMemoryType, dstHost, dstDevice, dstArray, dstPitch, WidthInBytes, Height,
        ]
        CUDA_MEMCPY3D_v2 "" [
            srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray, reserved0,
            srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType, dstHost, dstDevice,
            dstArray, reserved1, dstPitch, dstHeight, WidthInBytes, Height, Depth,
        ]
        CUDA_MEMCPY3D_PEER_v1 "" [
            srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray,
            srcContext, srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType,
            dstHost, dstDevice, dstArray, dstContext, dstPitch, dstHeight, WidthInBytes, Height,
            Depth,
        ]
        CUDA_MEMCPY_NODE_PARAMS "" [flags, reserved, copyCtx, copyParams]
        CUDA_ARRAY_DESCRIPTOR_v2 "" [Width, Height, Format, NumChannels]
        CUDA_ARRAY3D_DESCRIPTOR_v2 "" [Width, Height, Depth, Format, NumChannels, Flags]
        CUDA_ARRAY_SPARSE_PROPERTIES_v1 "" [
            tileExtent, tileExtent.width, tileExtent.height, tileExtent.depth, miptailFirstLevel,
            miptailSize, flags, reserved,
        ]
        CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 "" [size, alignment, reserved]
        CUDA_RESOURCE_DESC_v1 "" [
            resType, res, res.array, res.array.hArray, res.mipmap, res.mipmap.hMipmappedArray,
            res.linear, res.linear.devPtr, res.linear.format, res.linear.numChannels,
            res.linear.sizeInBytes, res.pitch2D, res.pitch2D.devPtr, res.pitch2D.format,
            res.pitch2D.numChannels, res.pitch2D.width, res.pitch2D.height,
            res.pitch2D.pitchInBytes, res.reserved, res.reserved.reserved, flags,
        ]
        CUDA_TEXTURE_DESC_v1 "" [
            addressMode, filterMode, flags, maxAnisotropy, mipmapFilterMode, mipmapLevelBias,
            minMipmapLevelClamp, maxMipmapLevelClamp, borderColor, reserved,
        ]
        CUDA_RESOURCE_VIEW_DESC_v1 "" [
            format, width, height, depth, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer,
            reserved,
        ]
        CUtensorMap "" [opaque]
        CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 "" [p2pToken, vaSpaceToken]
        CUDA_LAUNCH_PARAMS_v1 "" [
            function, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
            hStream, kernelParams,
        ]
        CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1 "" [
            type_, handle, handle.fd, handle.win32, handle.win32.handle, handle.win32.name,
            handle.nvSciBufObject, size, flags, reserved,
        ]
        CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1 "" [offset, size, flags, reserved]
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1 "" [offset, arrayDesc, numLevels, reserved]
        CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1 "" [
            type_, handle, handle.fd, handle.win32, handle.win32.handle, handle.win32.name,
            handle.nvSciSyncObj, flags, reserved,
        ]
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1 "" [
            params, params.fence, params.fence.value, params.nvSciSync, params.nvSciSync.fence,
            params.nvSciSync.reserved, params.keyedMutex, params.keyedMutex.key, params.reserved,
            flags, reserved,
        ]
        CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1 "" [
            params, params.fence, params.fence.value, params.nvSciSync, params.nvSciSync.fence,
            params.nvSciSync.reserved, params.keyedMutex, params.keyedMutex.key,
            params.keyedMutex.timeoutMs, params.reserved, flags, reserved,
        ]
        CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 "" [extSemArray, paramsArray, numExtSems]
        CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 "" [extSemArray, paramsArray, numExtSems]
        CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 "" [extSemArray, paramsArray, numExtSems]
        CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 "" [extSemArray, paramsArray, numExtSems]
        CUarrayMapInfo_v1 "" [
            resourceType, resource, resource.mipmap, resource.array, subresourceType, subresource,
            subresource.sparseLevel, subresource.sparseLevel.level, subresource.sparseLevel.layer,
            subresource.sparseLevel.offsetX, subresource.sparseLevel.offsetY,
            subresource.sparseLevel.offsetZ, subresource.sparseLevel.extentWidth,
            subresource.sparseLevel.extentHeight, subresource.sparseLevel.extentDepth,
            subresource.miptail, subresource.miptail.layer, subresource.miptail.offset,
            subresource.miptail.size, memOperationType, memHandleType, memHandle,
            memHandle.memHandle, offset, deviceBitMask, flags, reserved,
        ]
        CUmemLocation_v1 "" [type_, anon1, anon1.id]
        CUmemAllocationProp_v1 "" [
            type_, requestedHandleTypes, location, win32HandleMetaData, allocFlags,
            allocFlags.compressionType, allocFlags.gpuDirectRDMACapable, allocFlags.usage,
            allocFlags.reserved,
        ]
        CUmulticastObjectProp_v1 "" [numDevices, size, handleTypes, flags]
        CUmemAccessDesc_v1 "" [location, flags]
        CUgraphExecUpdateResultInfo_v1 "" [result, errorNode, errorFromNode]
        CUmemPoolProps_v1 "" [
            allocType, handleTypes, location, win32SecurityAttributes, maxSize, usage, reserved,
        ]
        CUmemPoolPtrExportData_v1 "" [reserved]
        CUmemcpyAttributes_v1 "" [srcAccessOrder, srcLocHint, dstLocHint, flags]
        CUoffset3D_v1 "" [x, y, z]
        CUextent3D_v1 "" [width, height, depth]
        CUmemcpy3DOperand_v1 "" [
            type_, op, op.ptr, op.ptr.ptr, op.ptr.rowLength, op.ptr.layerHeight, op.ptr.locHint,
            op.array, op.array.array, op.array.offset,
        ]
        CUDA_MEMCPY3D_BATCH_OP_v1 "" [src, dst, extent, srcAccessOrder, flags]
        CUDA_MEM_ALLOC_NODE_PARAMS_v1 "" [poolProps, accessDescs, accessDescCount, bytesize, dptr]
        CUDA_MEM_ALLOC_NODE_PARAMS_v2 "" [poolProps, accessDescs, accessDescCount, bytesize, dptr]
        CUDA_MEM_FREE_NODE_PARAMS "" [dptr]
        CUDA_CHILD_GRAPH_NODE_PARAMS "" [graph, ownership]
        CUDA_EVENT_RECORD_NODE_PARAMS "" [event]
        CUDA_EVENT_WAIT_NODE_PARAMS "" [event]
        CUgraphNodeParams "" [
            type_, reserved0, anon1, anon1.reserved1, anon1.kernel, anon1.memcpy, anon1.memset,
            anon1.host, anon1.graph, anon1.eventWait, anon1.eventRecord, anon1.extSemSignal,
            anon1.extSemWait, anon1.alloc, anon1.free, anon1.memOp, anon1.conditional, reserved2,
        ]
        CUcheckpointLockArgs "" [timeoutMs, reserved0, reserved1]
        CUcheckpointCheckpointArgs "" [reserved]
        CUcheckpointGpuPair "" [oldUuid, newUuid]
        CUcheckpointRestoreArgs "" [gpuPairs, gpuPairsCount, reserved, reserved1]
        CUcheckpointUnlockArgs "" [reserved]
        CUmemDecompressParams "" [srcNumBytes, dstNumBytes, dstActBytes, src, dst, algo, padding]
        CUdevSmResource "" [smCount, minSmPartitionSize, smCoscheduledAlignment, flags]
        CUdevWorkqueueConfigResource "" [device, wqConcurrencyLimit, sharingScope]
        CUdevWorkqueueResource "" [reserved]
        CU_DEV_SM_RESOURCE_GROUP_PARAMS "" [
            smCount, coscheduledSmCount, preferredCoscheduledSmCount, flags, reserved,
        ]
        CUdevResource_v1 "" [
            type_, _internal_padding, anon1, anon1.sm, anon1.wqConfig, anon1.wq, anon1._oversize,
            nextResource,
        ]
        CUeglFrame_v1 "" [
            frame, frame.pArray, frame.pPitch, width, height, depth, pitch, planeCount, numChannels,
            frameType, eglColorFormat, cuFormat,
        ]
        CUDA_MEMCPY2D_v1 "" [
            srcXInBytes, srcY, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch, dstXInBytes,
            dstY, dstMemoryType, dstHost, dstDevice, dstArray, dstPitch, WidthInBytes, Height,
        ]
        CUDA_MEMCPY3D_v1 "" [
            srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray, reserved0,
            srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType, dstHost, dstDevice,
            dstArray, reserved1, dstPitch, dstHeight, WidthInBytes, Height, Depth,
        ]
        CUDA_ARRAY_DESCRIPTOR_v1 "" [Width, Height, Format, NumChannels]
        CUDA_ARRAY3D_DESCRIPTOR_v1 "" [Width, Height, Depth, Format, NumChannels, Flags]
    }
    enums {
        CUipcMem_flags "" [CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS]
        CUmemAttach_flags "" [CU_MEM_ATTACH_GLOBAL, CU_MEM_ATTACH_HOST, CU_MEM_ATTACH_SINGLE]
        CUctx_flags "" [
            CU_CTX_SCHED_AUTO, CU_CTX_SCHED_SPIN, CU_CTX_SCHED_YIELD, CU_CTX_SCHED_BLOCKING_SYNC,
            CU_CTX_BLOCKING_SYNC, CU_CTX_SCHED_MASK, CU_CTX_MAP_HOST, CU_CTX_LMEM_RESIZE_TO_MAX,
            CU_CTX_COREDUMP_ENABLE, CU_CTX_USER_COREDUMP_ENABLE, CU_CTX_SYNC_MEMOPS,
            CU_CTX_FLAGS_MASK,
        ]
        CUevent_sched_flags "" [
            CU_EVENT_SCHED_AUTO, CU_EVENT_SCHED_SPIN, CU_EVENT_SCHED_YIELD,
            CU_EVENT_SCHED_BLOCKING_SYNC,
        ]
        cl_event_flags "" [
            NVCL_EVENT_SCHED_AUTO, NVCL_EVENT_SCHED_SPIN, NVCL_EVENT_SCHED_YIELD,
            NVCL_EVENT_SCHED_BLOCKING_SYNC,
        ]
        cl_context_flags "" [
            NVCL_CTX_SCHED_AUTO, NVCL_CTX_SCHED_SPIN, NVCL_CTX_SCHED_YIELD,
            NVCL_CTX_SCHED_BLOCKING_SYNC,
        ]
        CUhostTaskSyncMode "" [CU_HOST_TASK_BLOCKING, CU_HOST_TASK_SPINWAIT]
        CUstream_flags "" [CU_STREAM_DEFAULT, CU_STREAM_NON_BLOCKING]
        CUevent_flags "" [
            CU_EVENT_DEFAULT, CU_EVENT_BLOCKING_SYNC, CU_EVENT_DISABLE_TIMING,
            CU_EVENT_INTERPROCESS,
        ]
        CUevent_record_flags "" [CU_EVENT_RECORD_DEFAULT, CU_EVENT_RECORD_EXTERNAL]
        CUevent_wait_flags "" [CU_EVENT_WAIT_DEFAULT, CU_EVENT_WAIT_EXTERNAL]
        CUatomicOperation "" [
            CU_ATOMIC_OPERATION_INTEGER_ADD, CU_ATOMIC_OPERATION_INTEGER_MIN,
            CU_ATOMIC_OPERATION_INTEGER_MAX, CU_ATOMIC_OPERATION_INTEGER_INCREMENT,
            CU_ATOMIC_OPERATION_INTEGER_DECREMENT, CU_ATOMIC_OPERATION_AND, CU_ATOMIC_OPERATION_OR,
            CU_ATOMIC_OPERATION_XOR, CU_ATOMIC_OPERATION_EXCHANGE, CU_ATOMIC_OPERATION_CAS,
            CU_ATOMIC_OPERATION_FLOAT_ADD, CU_ATOMIC_OPERATION_FLOAT_MIN,
            CU_ATOMIC_OPERATION_FLOAT_MAX, CU_ATOMIC_OPERATION_MAX,
        ]
        CUatomicOperationCapability "" [
            CU_ATOMIC_CAPABILITY_SIGNED, CU_ATOMIC_CAPABILITY_UNSIGNED,
            CU_ATOMIC_CAPABILITY_REDUCTION, CU_ATOMIC_CAPABILITY_SCALAR_32,
            CU_ATOMIC_CAPABILITY_SCALAR_64, CU_ATOMIC_CAPABILITY_SCALAR_128,
            CU_ATOMIC_CAPABILITY_VECTOR_32x4,
        ]
        CUstreamWaitValue_flags "" [
            CU_STREAM_WAIT_VALUE_GEQ, CU_STREAM_WAIT_VALUE_EQ, CU_STREAM_WAIT_VALUE_AND,
            CU_STREAM_WAIT_VALUE_NOR, CU_STREAM_WAIT_VALUE_FLUSH,
        ]
        CUstreamWriteValue_flags "" [
            CU_STREAM_WRITE_VALUE_DEFAULT, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER,
        ]
        CUstreamBatchMemOpType "" [
            CU_STREAM_MEM_OP_WAIT_VALUE_32, CU_STREAM_MEM_OP_WRITE_VALUE_32,
            CU_STREAM_MEM_OP_WAIT_VALUE_64, CU_STREAM_MEM_OP_WRITE_VALUE_64,
            CU_STREAM_MEM_OP_BARRIER, CU_STREAM_MEM_OP_ATOMIC_REDUCTION,
            CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES,
        ]
        CUstreamMemoryBarrier_flags "" [
            CU_STREAM_MEMORY_BARRIER_TYPE_SYS, CU_STREAM_MEMORY_BARRIER_TYPE_GPU,
        ]
        CUstreamAtomicReductionOpType "" [
            CU_STREAM_ATOMIC_REDUCTION_OP_OR, CU_STREAM_ATOMIC_REDUCTION_OP_AND,
            CU_STREAM_ATOMIC_REDUCTION_OP_ADD,
        ]
        CUstreamAtomicReductionDataType "" [
            CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32, CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64,
        ]
        CUoccupancy_flags "" [CU_OCCUPANCY_DEFAULT, CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE]
        CUstreamUpdateCaptureDependencies_flags "" [
            CU_STREAM_ADD_CAPTURE_DEPENDENCIES, CU_STREAM_SET_CAPTURE_DEPENDENCIES,
        ]
        CUasyncNotificationType "" [CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET]
        CUarray_format "" [
            CU_AD_FORMAT_UNSIGNED_INT8, CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_UNSIGNED_INT32,
            CU_AD_FORMAT_SIGNED_INT8, CU_AD_FORMAT_SIGNED_INT16, CU_AD_FORMAT_SIGNED_INT32,
            CU_AD_FORMAT_HALF, CU_AD_FORMAT_FLOAT, CU_AD_FORMAT_NV12, CU_AD_FORMAT_UNORM_INT8X1,
            CU_AD_FORMAT_UNORM_INT8X2, CU_AD_FORMAT_UNORM_INT8X4, CU_AD_FORMAT_UNORM_INT16X1,
            CU_AD_FORMAT_UNORM_INT16X2, CU_AD_FORMAT_UNORM_INT16X4, CU_AD_FORMAT_SNORM_INT8X1,
            CU_AD_FORMAT_SNORM_INT8X2, CU_AD_FORMAT_SNORM_INT8X4, CU_AD_FORMAT_SNORM_INT16X1,
            CU_AD_FORMAT_SNORM_INT16X2, CU_AD_FORMAT_SNORM_INT16X4, CU_AD_FORMAT_BC1_UNORM,
            CU_AD_FORMAT_BC1_UNORM_SRGB, CU_AD_FORMAT_BC2_UNORM, CU_AD_FORMAT_BC2_UNORM_SRGB,
            CU_AD_FORMAT_BC3_UNORM, CU_AD_FORMAT_BC3_UNORM_SRGB, CU_AD_FORMAT_BC4_UNORM,
            CU_AD_FORMAT_BC4_SNORM, CU_AD_FORMAT_BC5_UNORM, CU_AD_FORMAT_BC5_SNORM,
            CU_AD_FORMAT_BC6H_UF16, CU_AD_FORMAT_BC6H_SF16, CU_AD_FORMAT_BC7_UNORM,
            CU_AD_FORMAT_BC7_UNORM_SRGB, CU_AD_FORMAT_P010, CU_AD_FORMAT_P016, CU_AD_FORMAT_NV16,
            CU_AD_FORMAT_P210, CU_AD_FORMAT_P216, CU_AD_FORMAT_YUY2, CU_AD_FORMAT_Y210,
            CU_AD_FORMAT_Y216, CU_AD_FORMAT_AYUV, CU_AD_FORMAT_Y410, CU_AD_FORMAT_Y416,
            CU_AD_FORMAT_Y444_PLANAR8, CU_AD_FORMAT_Y444_PLANAR10,
            CU_AD_FORMAT_YUV444_8bit_SemiPlanar, CU_AD_FORMAT_YUV444_16bit_SemiPlanar,
            CU_AD_FORMAT_UNORM_INT_101010_2, CU_AD_FORMAT_UINT8_PACKED_422,
            CU_AD_FORMAT_UINT8_PACKED_444, CU_AD_FORMAT_UINT8_SEMIPLANAR_420,
            CU_AD_FORMAT_UINT16_SEMIPLANAR_420, CU_AD_FORMAT_UINT8_SEMIPLANAR_422,
            CU_AD_FORMAT_UINT16_SEMIPLANAR_422, CU_AD_FORMAT_UINT8_SEMIPLANAR_444,
            CU_AD_FORMAT_UINT16_SEMIPLANAR_444, CU_AD_FORMAT_UINT8_PLANAR_420,
            CU_AD_FORMAT_UINT16_PLANAR_420, CU_AD_FORMAT_UINT8_PLANAR_422,
            CU_AD_FORMAT_UINT16_PLANAR_422, CU_AD_FORMAT_UINT8_PLANAR_444,
            CU_AD_FORMAT_UINT16_PLANAR_444, CU_AD_FORMAT_MAX,
        ]
        CUaddress_mode "" [
            CU_TR_ADDRESS_MODE_WRAP, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_MIRROR,
            CU_TR_ADDRESS_MODE_BORDER,
        ]
        CUfilter_mode "" [CU_TR_FILTER_MODE_POINT, CU_TR_FILTER_MODE_LINEAR]
        CUdevice_attribute "" [
            CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X,
            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z,
            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y,
            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK,
            CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK, CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY,
            CU_DEVICE_ATTRIBUTE_WARP_SIZE, CU_DEVICE_ATTRIBUTE_MAX_PITCH,
            CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK,
            CU_DEVICE_ATTRIBUTE_CLOCK_RATE, CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT,
            CU_DEVICE_ATTRIBUTE_GPU_OVERLAP, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
            CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, CU_DEVICE_ATTRIBUTE_INTEGRATED,
            CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES,
            CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT, CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS,
            CU_DEVICE_ATTRIBUTE_ECC_ENABLED, CU_DEVICE_ATTRIBUTE_PCI_BUS_ID,
            CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, CU_DEVICE_ATTRIBUTE_TCC_DRIVER,
            CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH,
            CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR,
            CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT, CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE,
            CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT,
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH,
            CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
            CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR,
            CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD,
            CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID,
            CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO,
            CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS,
            CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS,
            CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM,
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1,
            CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1,
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1,
            CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH,
            CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH,
            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
            CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES,
            CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES,
            CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST,
            CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR,
            CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE,
            CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE,
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK,
            CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS,
            CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING,
            CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES, CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH,
            CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS,
            CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR,
            CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT,
            CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS, CU_DEVICE_ATTRIBUTE_NUMA_CONFIG,
            CU_DEVICE_ATTRIBUTE_NUMA_ID, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MPS_ENABLED, CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID,
            CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK,
            CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH,
            CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID,
            CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID,
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED,
            CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED, CU_DEVICE_ATTRIBUTE_MAX,
        ]
        CUpointer_attribute "" [
            CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_DEVICE_POINTER, CU_POINTER_ATTRIBUTE_HOST_POINTER,
            CU_POINTER_ATTRIBUTE_P2P_TOKENS, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS,
            CU_POINTER_ATTRIBUTE_BUFFER_ID, CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE,
            CU_POINTER_ATTRIBUTE_MAPPED, CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES,
            CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, CU_POINTER_ATTRIBUTE_ACCESS_FLAGS,
            CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, CU_POINTER_ATTRIBUTE_MAPPING_SIZE,
            CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID,
            CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE,
        ]
        CUfunction_attribute "" [
            CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
            CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES,
            CU_FUNC_ATTRIBUTE_NUM_REGS, CU_FUNC_ATTRIBUTE_PTX_VERSION,
            CU_FUNC_ATTRIBUTE_BINARY_VERSION, CU_FUNC_ATTRIBUTE_CACHE_MODE_CA,
            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
            CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
            CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
            CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED,
            CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, CU_FUNC_ATTRIBUTE_MAX,
        ]
        CUfunc_cache "" [
            CU_FUNC_CACHE_PREFER_NONE, CU_FUNC_CACHE_PREFER_SHARED, CU_FUNC_CACHE_PREFER_L1,
            CU_FUNC_CACHE_PREFER_EQUAL,
        ]
        CUsharedconfig "" [
            CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE,
            CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE,
        ]
        CUshared_carveout "" [
            CU_SHAREDMEM_CARVEOUT_DEFAULT, CU_SHAREDMEM_CARVEOUT_MAX_SHARED,
            CU_SHAREDMEM_CARVEOUT_MAX_L1,
        ]
        CUmemorytype "" [
            CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_ARRAY, CU_MEMORYTYPE_UNIFIED,
        ]
        CUcomputemode "" [
            CU_COMPUTEMODE_DEFAULT, CU_COMPUTEMODE_PROHIBITED, CU_COMPUTEMODE_EXCLUSIVE_PROCESS,
        ]
        CUmem_advise "" [
            CU_MEM_ADVISE_SET_READ_MOSTLY, CU_MEM_ADVISE_UNSET_READ_MOSTLY,
            CU_MEM_ADVISE_SET_PREFERRED_LOCATION, CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION,
            CU_MEM_ADVISE_SET_ACCESSED_BY, CU_MEM_ADVISE_UNSET_ACCESSED_BY,
        ]
        CUmem_range_attribute "" [
            CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION,
            CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION,
            CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE,
            CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID,
            CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE,
            CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID,
        ]
        CUjit_option "" [
            CU_JIT_MAX_REGISTERS, CU_JIT_THREADS_PER_BLOCK, CU_JIT_WALL_TIME,
            CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, CU_JIT_ERROR_LOG_BUFFER,
            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, CU_JIT_OPTIMIZATION_LEVEL,
            CU_JIT_TARGET_FROM_CUCONTEXT, CU_JIT_TARGET, CU_JIT_FALLBACK_STRATEGY,
            CU_JIT_GENERATE_DEBUG_INFO, CU_JIT_LOG_VERBOSE, CU_JIT_GENERATE_LINE_INFO,
            CU_JIT_CACHE_MODE, CU_JIT_NEW_SM3X_OPT, CU_JIT_FAST_COMPILE, CU_JIT_GLOBAL_SYMBOL_NAMES,
            CU_JIT_GLOBAL_SYMBOL_ADDRESSES, CU_JIT_GLOBAL_SYMBOL_COUNT, CU_JIT_LTO, CU_JIT_FTZ,
            CU_JIT_PREC_DIV, CU_JIT_PREC_SQRT, CU_JIT_FMA, CU_JIT_REFERENCED_KERNEL_NAMES,
            CU_JIT_REFERENCED_KERNEL_COUNT, CU_JIT_REFERENCED_VARIABLE_NAMES,
            CU_JIT_REFERENCED_VARIABLE_COUNT, CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES,
            CU_JIT_POSITION_INDEPENDENT_CODE, CU_JIT_MIN_CTA_PER_SM, CU_JIT_MAX_THREADS_PER_BLOCK,
            CU_JIT_OVERRIDE_DIRECTIVE_VALUES, CU_JIT_SPLIT_COMPILE,
            CU_JIT_BINARY_LOADER_THREAD_COUNT, CU_JIT_NUM_OPTIONS,
        ]
        CUjit_target "" [
            CU_TARGET_COMPUTE_30, CU_TARGET_COMPUTE_32, CU_TARGET_COMPUTE_35, CU_TARGET_COMPUTE_37,
            CU_TARGET_COMPUTE_50, CU_TARGET_COMPUTE_52, CU_TARGET_COMPUTE_53, CU_TARGET_COMPUTE_60,
            CU_TARGET_COMPUTE_61, CU_TARGET_COMPUTE_62, CU_TARGET_COMPUTE_70, CU_TARGET_COMPUTE_72,
            CU_TARGET_COMPUTE_75, CU_TARGET_COMPUTE_80, CU_TARGET_COMPUTE_86, CU_TARGET_COMPUTE_87,
            CU_TARGET_COMPUTE_89, CU_TARGET_COMPUTE_90, CU_TARGET_COMPUTE_100,
            CU_TARGET_COMPUTE_110, CU_TARGET_COMPUTE_103, CU_TARGET_COMPUTE_120,
            CU_TARGET_COMPUTE_121, CU_TARGET_COMPUTE_90A, CU_TARGET_COMPUTE_100A,
            CU_TARGET_COMPUTE_110A, CU_TARGET_COMPUTE_103A, CU_TARGET_COMPUTE_120A,
            CU_TARGET_COMPUTE_121A, CU_TARGET_COMPUTE_100F, CU_TARGET_COMPUTE_110F,
            CU_TARGET_COMPUTE_103F, CU_TARGET_COMPUTE_120F, CU_TARGET_COMPUTE_121F,
        ]
        CUjit_fallback "" [CU_PREFER_PTX, CU_PREFER_BINARY]
        CUjit_cacheMode "" [
            CU_JIT_CACHE_OPTION_NONE, CU_JIT_CACHE_OPTION_CG, CU_JIT_CACHE_OPTION_CA,
        ]
        CUjitInputType "" [
            CU_JIT_INPUT_CUBIN, CU_JIT_INPUT_PTX, CU_JIT_INPUT_FATBINARY, CU_JIT_INPUT_OBJECT,
            CU_JIT_INPUT_LIBRARY, CU_JIT_INPUT_NVVM, CU_JIT_NUM_INPUT_TYPES,
        ]
        CUgraphicsRegisterFlags "" [
            CU_GRAPHICS_REGISTER_FLAGS_NONE, CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY,
            CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD, CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST,
            CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER,
        ]
        CUgraphicsMapResourceFlags "" [
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE, CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY,
            CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD,
        ]
        CUarray_cubemap_face "" [
            CU_CUBEMAP_FACE_POSITIVE_X, CU_CUBEMAP_FACE_NEGATIVE_X, CU_CUBEMAP_FACE_POSITIVE_Y,
            CU_CUBEMAP_FACE_NEGATIVE_Y, CU_CUBEMAP_FACE_POSITIVE_Z, CU_CUBEMAP_FACE_NEGATIVE_Z,
        ]
        CUlimit "" [
            CU_LIMIT_STACK_SIZE, CU_LIMIT_PRINTF_FIFO_SIZE, CU_LIMIT_MALLOC_HEAP_SIZE,
            CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT,
            CU_LIMIT_MAX_L2_FETCH_GRANULARITY, CU_LIMIT_PERSISTING_L2_CACHE_SIZE,
            CU_LIMIT_SHMEM_SIZE, CU_LIMIT_CIG_ENABLED, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED,
            CU_LIMIT_MAX,
        ]
        CUresourcetype "" [
            CU_RESOURCE_TYPE_ARRAY, CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, CU_RESOURCE_TYPE_LINEAR,
            CU_RESOURCE_TYPE_PITCH2D,
        ]
        CUaccessProperty "" [
            CU_ACCESS_PROPERTY_NORMAL, CU_ACCESS_PROPERTY_STREAMING, CU_ACCESS_PROPERTY_PERSISTING,
        ]
        CUgraphConditionalNodeType "" [
            CU_GRAPH_COND_TYPE_IF, CU_GRAPH_COND_TYPE_WHILE, CU_GRAPH_COND_TYPE_SWITCH,
        ]
        CUgraphNodeType "" [
            CU_GRAPH_NODE_TYPE_KERNEL, CU_GRAPH_NODE_TYPE_MEMCPY, CU_GRAPH_NODE_TYPE_MEMSET,
            CU_GRAPH_NODE_TYPE_HOST, CU_GRAPH_NODE_TYPE_GRAPH, CU_GRAPH_NODE_TYPE_EMPTY,
            CU_GRAPH_NODE_TYPE_WAIT_EVENT, CU_GRAPH_NODE_TYPE_EVENT_RECORD,
            CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT,
            CU_GRAPH_NODE_TYPE_MEM_ALLOC, CU_GRAPH_NODE_TYPE_MEM_FREE,
            CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, CU_GRAPH_NODE_TYPE_CONDITIONAL,
        ]
        CUgraphDependencyType "" [
            CU_GRAPH_DEPENDENCY_TYPE_DEFAULT, CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC,
        ]
        CUgraphInstantiateResult "" [
            CUDA_GRAPH_INSTANTIATE_SUCCESS, CUDA_GRAPH_INSTANTIATE_ERROR,
            CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE,
            CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED,
            CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED,
            CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED,
        ]
        CUsynchronizationPolicy "" [
            CU_SYNC_POLICY_AUTO, CU_SYNC_POLICY_SPIN, CU_SYNC_POLICY_YIELD,
            CU_SYNC_POLICY_BLOCKING_SYNC,
        ]
        CUclusterSchedulingPolicy "" [
            CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, CU_CLUSTER_SCHEDULING_POLICY_SPREAD,
            CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING,
        ]
        CUlaunchMemSyncDomain "" [
            CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT, CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE,
        ]
        CUlaunchAttributePortableClusterMode "" [
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT,
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE,
            CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE,
        ]
        CUsharedMemoryMode "" [
            CU_SHARED_MEMORY_MODE_DEFAULT, CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE,
            CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE,
        ]
        CUlaunchAttributeID "" [
            CU_LAUNCH_ATTRIBUTE_IGNORE, CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW,
            CU_LAUNCH_ATTRIBUTE_COOPERATIVE, CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY,
            CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
            CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
            CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
            CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT, CU_LAUNCH_ATTRIBUTE_PRIORITY,
            CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN,
            CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION,
            CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT,
            CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
            CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
            CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING,
            CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE, CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE,
        ]
        CUstreamCaptureStatus "" [
            CU_STREAM_CAPTURE_STATUS_NONE, CU_STREAM_CAPTURE_STATUS_ACTIVE,
            CU_STREAM_CAPTURE_STATUS_INVALIDATED,
        ]
        CUstreamCaptureMode "" [
            CU_STREAM_CAPTURE_MODE_GLOBAL, CU_STREAM_CAPTURE_MODE_THREAD_LOCAL,
            CU_STREAM_CAPTURE_MODE_RELAXED,
        ]
        CUdriverProcAddress_flags "" [
            CU_GET_PROC_ADDRESS_DEFAULT, CU_GET_PROC_ADDRESS_LEGACY_STREAM,
            CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM,
        ]
        CUdriverProcAddressQueryResult "" [
            CU_GET_PROC_ADDRESS_SUCCESS, CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND,
            CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT,
        ]
        CUexecAffinityType "" [CU_EXEC_AFFINITY_TYPE_SM_COUNT, CU_EXEC_AFFINITY_TYPE_MAX]
        CUcigDataType "" [CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, CIG_DATA_TYPE_NV_BLOB]
        CUstreamCigDataType "" [STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST]
        CUlibraryOption "" [
            CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE, CU_LIBRARY_BINARY_IS_PRESERVED,
            CU_LIBRARY_NUM_OPTIONS,
        ]
        CUresult "" [
            CUDA_SUCCESS, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_PROFILER_DISABLED,
            CUDA_ERROR_PROFILER_NOT_INITIALIZED, CUDA_ERROR_PROFILER_ALREADY_STARTED,
            CUDA_ERROR_PROFILER_ALREADY_STOPPED, CUDA_ERROR_STUB_LIBRARY,
            CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, CUDA_ERROR_DEVICE_UNAVAILABLE,
            CUDA_ERROR_NO_DEVICE, CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_DEVICE_NOT_LICENSED,
            CUDA_ERROR_INVALID_IMAGE, CUDA_ERROR_INVALID_CONTEXT,
            CUDA_ERROR_CONTEXT_ALREADY_CURRENT, CUDA_ERROR_MAP_FAILED, CUDA_ERROR_UNMAP_FAILED,
            CUDA_ERROR_ARRAY_IS_MAPPED, CUDA_ERROR_ALREADY_MAPPED, CUDA_ERROR_NO_BINARY_FOR_GPU,
            CUDA_ERROR_ALREADY_ACQUIRED, CUDA_ERROR_NOT_MAPPED, CUDA_ERROR_NOT_MAPPED_AS_ARRAY,
            CUDA_ERROR_NOT_MAPPED_AS_POINTER, CUDA_ERROR_ECC_UNCORRECTABLE,
            CUDA_ERROR_UNSUPPORTED_LIMIT, CUDA_ERROR_CONTEXT_ALREADY_IN_USE,
            CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, CUDA_ERROR_INVALID_PTX,
            CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, CUDA_ERROR_NVLINK_UNCORRECTABLE,
            CUDA_ERROR_JIT_COMPILER_NOT_FOUND, CUDA_ERROR_UNSUPPORTED_PTX_VERSION,
            CUDA_ERROR_JIT_COMPILATION_DISABLED, CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY,
            CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC, CUDA_ERROR_CONTAINED, CUDA_ERROR_INVALID_SOURCE,
            CUDA_ERROR_FILE_NOT_FOUND, CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, CUDA_ERROR_OPERATING_SYSTEM,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ILLEGAL_STATE, CUDA_ERROR_LOSSY_QUERY,
            CUDA_ERROR_NOT_FOUND, CUDA_ERROR_NOT_READY, CUDA_ERROR_ILLEGAL_ADDRESS,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED,
            CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE,
            CUDA_ERROR_CONTEXT_IS_DESTROYED, CUDA_ERROR_ASSERT, CUDA_ERROR_TOO_MANY_PEERS,
            CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED,
            CUDA_ERROR_HARDWARE_STACK_ERROR, CUDA_ERROR_ILLEGAL_INSTRUCTION,
            CUDA_ERROR_MISALIGNED_ADDRESS, CUDA_ERROR_INVALID_ADDRESS_SPACE, CUDA_ERROR_INVALID_PC,
            CUDA_ERROR_LAUNCH_FAILED, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            CUDA_ERROR_TENSOR_MEMORY_LEAK, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED,
            CUDA_ERROR_SYSTEM_NOT_READY, CUDA_ERROR_SYSTEM_DRIVER_MISMATCH,
            CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, CUDA_ERROR_MPS_CONNECTION_FAILED,
            CUDA_ERROR_MPS_RPC_FAILURE, CUDA_ERROR_MPS_SERVER_NOT_READY,
            CUDA_ERROR_MPS_MAX_CLIENTS_REACHED, CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED,
            CUDA_ERROR_MPS_CLIENT_TERMINATED, CUDA_ERROR_CDP_NOT_SUPPORTED,
            CUDA_ERROR_CDP_VERSION_MISMATCH, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED,
            CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, CUDA_ERROR_STREAM_CAPTURE_MERGE,
            CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, CUDA_ERROR_STREAM_CAPTURE_UNJOINED,
            CUDA_ERROR_STREAM_CAPTURE_ISOLATION, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT,
            CUDA_ERROR_CAPTURED_EVENT, CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, CUDA_ERROR_TIMEOUT,
            CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, CUDA_ERROR_EXTERNAL_DEVICE,
            CUDA_ERROR_INVALID_CLUSTER_SIZE, CUDA_ERROR_FUNCTION_NOT_LOADED,
            CUDA_ERROR_INVALID_RESOURCE_TYPE, CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
            CUDA_ERROR_KEY_ROTATION, CUDA_ERROR_STREAM_DETACHED, CUDA_ERROR_UNKNOWN,
        ]
        CUdevice_P2PAttribute "" [
            CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED,
            CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED,
            CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED,
            CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED,
            CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED,
        ]
        CUresourceViewFormat "" [
            CU_RES_VIEW_FORMAT_NONE, CU_RES_VIEW_FORMAT_UINT_1X8, CU_RES_VIEW_FORMAT_UINT_2X8,
            CU_RES_VIEW_FORMAT_UINT_4X8, CU_RES_VIEW_FORMAT_SINT_1X8, CU_RES_VIEW_FORMAT_SINT_2X8,
            CU_RES_VIEW_FORMAT_SINT_4X8, CU_RES_VIEW_FORMAT_UINT_1X16, CU_RES_VIEW_FORMAT_UINT_2X16,
            CU_RES_VIEW_FORMAT_UINT_4X16, CU_RES_VIEW_FORMAT_SINT_1X16,
            CU_RES_VIEW_FORMAT_SINT_2X16, CU_RES_VIEW_FORMAT_SINT_4X16,
            CU_RES_VIEW_FORMAT_UINT_1X32, CU_RES_VIEW_FORMAT_UINT_2X32,
            CU_RES_VIEW_FORMAT_UINT_4X32, CU_RES_VIEW_FORMAT_SINT_1X32,
            CU_RES_VIEW_FORMAT_SINT_2X32, CU_RES_VIEW_FORMAT_SINT_4X32,
            CU_RES_VIEW_FORMAT_FLOAT_1X16, CU_RES_VIEW_FORMAT_FLOAT_2X16,
            CU_RES_VIEW_FORMAT_FLOAT_4X16, CU_RES_VIEW_FORMAT_FLOAT_1X32,
            CU_RES_VIEW_FORMAT_FLOAT_2X32, CU_RES_VIEW_FORMAT_FLOAT_4X32,
            CU_RES_VIEW_FORMAT_UNSIGNED_BC1, CU_RES_VIEW_FORMAT_UNSIGNED_BC2,
            CU_RES_VIEW_FORMAT_UNSIGNED_BC3, CU_RES_VIEW_FORMAT_UNSIGNED_BC4,
            CU_RES_VIEW_FORMAT_SIGNED_BC4, CU_RES_VIEW_FORMAT_UNSIGNED_BC5,
            CU_RES_VIEW_FORMAT_SIGNED_BC5, CU_RES_VIEW_FORMAT_UNSIGNED_BC6H,
            CU_RES_VIEW_FORMAT_SIGNED_BC6H, CU_RES_VIEW_FORMAT_UNSIGNED_BC7,
        ]
        CUtensorMapDataType "" [
            CU_TENSOR_MAP_DATA_TYPE_UINT8, CU_TENSOR_MAP_DATA_TYPE_UINT16,
            CU_TENSOR_MAP_DATA_TYPE_UINT32, CU_TENSOR_MAP_DATA_TYPE_INT32,
            CU_TENSOR_MAP_DATA_TYPE_UINT64, CU_TENSOR_MAP_DATA_TYPE_INT64,
            CU_TENSOR_MAP_DATA_TYPE_FLOAT16, CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
            CU_TENSOR_MAP_DATA_TYPE_FLOAT64, CU_TENSOR_MAP_DATA_TYPE_BFLOAT16,
            CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32,
            CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B,
            CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B,
        ]
        CUtensorMapInterleave "" [
            CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_INTERLEAVE_16B,
            CU_TENSOR_MAP_INTERLEAVE_32B,
        ]
        CUtensorMapSwizzle "" [
            CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_SWIZZLE_32B, CU_TENSOR_MAP_SWIZZLE_64B,
            CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B,
            CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B,
        ]
        CUtensorMapL2promotion "" [
            CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_L2_PROMOTION_L2_64B,
            CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_256B,
        ]
        CUtensorMapFloatOOBfill "" [
            CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA,
        ]
        CUtensorMapIm2ColWideMode "" [
            CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128,
        ]
        CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS "" [
            CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ,
            CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE,
        ]
        CUexternalMemoryHandleType "" [
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD, CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT,
            CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF, CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD,
        ]
        CUexternalSemaphoreHandleType "" [
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD,
            CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32,
        ]
        CUmemAllocationHandleType "" [
            CU_MEM_HANDLE_TYPE_NONE, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
            CU_MEM_HANDLE_TYPE_WIN32, CU_MEM_HANDLE_TYPE_WIN32_KMT, CU_MEM_HANDLE_TYPE_FABRIC,
            CU_MEM_HANDLE_TYPE_MAX,
        ]
        CUmemAccess_flags "" [
            CU_MEM_ACCESS_FLAGS_PROT_NONE, CU_MEM_ACCESS_FLAGS_PROT_READ,
            CU_MEM_ACCESS_FLAGS_PROT_READWRITE, CU_MEM_ACCESS_FLAGS_PROT_MAX,
        ]
        CUmemLocationType "" [
            CU_MEM_LOCATION_TYPE_INVALID, CU_MEM_LOCATION_TYPE_NONE, CU_MEM_LOCATION_TYPE_DEVICE,
            CU_MEM_LOCATION_TYPE_HOST, CU_MEM_LOCATION_TYPE_HOST_NUMA,
            CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, CU_MEM_LOCATION_TYPE_INVISIBLE,
            CU_MEM_LOCATION_TYPE_MAX,
        ]
        CUmemAllocationType "" [
            CU_MEM_ALLOCATION_TYPE_INVALID, CU_MEM_ALLOCATION_TYPE_PINNED,
            CU_MEM_ALLOCATION_TYPE_MANAGED, CU_MEM_ALLOCATION_TYPE_MAX,
        ]
        CUmemAllocationGranularity_flags "" [
            CU_MEM_ALLOC_GRANULARITY_MINIMUM, CU_MEM_ALLOC_GRANULARITY_RECOMMENDED,
        ]
        CUmemRangeHandleType "" [CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, CU_MEM_RANGE_HANDLE_TYPE_MAX]
        CUmemRangeFlags "" [CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE]
        CUarraySparseSubresourceType "" [
            CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL, CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL,
        ]
        CUmemOperationType "" [CU_MEM_OPERATION_TYPE_MAP, CU_MEM_OPERATION_TYPE_UNMAP]
        CUmemHandleType "" [CU_MEM_HANDLE_TYPE_GENERIC]
        CUmemAllocationCompType "" [CU_MEM_ALLOCATION_COMP_NONE, CU_MEM_ALLOCATION_COMP_GENERIC]
        CUmulticastGranularity_flags "" [
            CU_MULTICAST_GRANULARITY_MINIMUM, CU_MULTICAST_GRANULARITY_RECOMMENDED,
        ]
        CUgraphExecUpdateResult "" [
            CU_GRAPH_EXEC_UPDATE_SUCCESS, CU_GRAPH_EXEC_UPDATE_ERROR,
            CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED,
            CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED,
            CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED,
            CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED, CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED,
            CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE,
            CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED,
        ]
        CUmemPool_attribute "" [
            CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES,
            CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC,
            CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD,
            CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH,
            CU_MEMPOOL_ATTR_USED_MEM_CURRENT, CU_MEMPOOL_ATTR_USED_MEM_HIGH,
            CU_MEMPOOL_ATTR_ALLOCATION_TYPE, CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES,
            CU_MEMPOOL_ATTR_LOCATION_ID, CU_MEMPOOL_ATTR_LOCATION_TYPE,
            CU_MEMPOOL_ATTR_MAX_POOL_SIZE, CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED,
        ]
        CUmemcpyFlags "" [CU_MEMCPY_FLAG_DEFAULT, CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE]
        CUmemcpySrcAccessOrder "" [
            CU_MEMCPY_SRC_ACCESS_ORDER_INVALID, CU_MEMCPY_SRC_ACCESS_ORDER_STREAM,
            CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL, CU_MEMCPY_SRC_ACCESS_ORDER_ANY,
            CU_MEMCPY_SRC_ACCESS_ORDER_MAX,
        ]
        CUmemcpy3DOperandType "" [
            CU_MEMCPY_OPERAND_TYPE_POINTER, CU_MEMCPY_OPERAND_TYPE_ARRAY,
            CU_MEMCPY_OPERAND_TYPE_MAX,
        ]
        CUgraphMem_attribute "" [
            CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH,
            CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH,
        ]
        CUgraphChildGraphNodeOwnership "" [
            CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE,
            CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID,
        ]
        CUflushGPUDirectRDMAWritesOptions "" [
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST,
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS,
        ]
        CUGPUDirectRDMAWritesOrdering "" [
            CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE, CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER,
            CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES,
        ]
        CUflushGPUDirectRDMAWritesScope "" [
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER,
            CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES,
        ]
        CUflushGPUDirectRDMAWritesTarget "" [CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX]
        CUgraphDebugDot_flags "" [
            CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE, CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES,
            CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES, CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES,
            CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS,
            CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO,
            CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS,
        ]
        CUuserObject_flags "" [CU_USER_OBJECT_NO_DESTRUCTOR_SYNC]
        CUuserObjectRetain_flags "" [CU_GRAPH_USER_OBJECT_MOVE]
        CUgraphInstantiate_flags "" [
            CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH, CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD,
            CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH,
            CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY,
        ]
        CUdeviceNumaConfig "" [CU_DEVICE_NUMA_CONFIG_NONE, CU_DEVICE_NUMA_CONFIG_NUMA_NODE]
        CUprocessState "" [
            CU_PROCESS_STATE_RUNNING, CU_PROCESS_STATE_LOCKED, CU_PROCESS_STATE_CHECKPOINTED,
            CU_PROCESS_STATE_FAILED,
        ]
        CUmoduleLoadingMode "" [CU_MODULE_EAGER_LOADING, CU_MODULE_LAZY_LOADING]
        CUmemDecompressAlgorithm "" [
            CU_MEM_DECOMPRESS_UNSUPPORTED, CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE,
            CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY, CU_MEM_DECOMPRESS_ALGORITHM_LZ4,
        ]
        CUfunctionLoadingState "" [
            CU_FUNCTION_LOADING_STATE_UNLOADED, CU_FUNCTION_LOADING_STATE_LOADED,
            CU_FUNCTION_LOADING_STATE_MAX,
        ]
        CUcoredumpSettings "" [
            CU_COREDUMP_ENABLE_ON_EXCEPTION, CU_COREDUMP_TRIGGER_HOST, CU_COREDUMP_LIGHTWEIGHT,
            CU_COREDUMP_ENABLE_USER_TRIGGER, CU_COREDUMP_FILE, CU_COREDUMP_PIPE,
            CU_COREDUMP_GENERATION_FLAGS, CU_COREDUMP_MAX,
        ]
        CUCoredumpGenerationFlags "" [
            CU_COREDUMP_DEFAULT_FLAGS, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES,
            CU_COREDUMP_SKIP_GLOBAL_MEMORY, CU_COREDUMP_SKIP_SHARED_MEMORY,
            CU_COREDUMP_SKIP_LOCAL_MEMORY, CU_COREDUMP_SKIP_ABORT,
            CU_COREDUMP_SKIP_CONSTBANK_MEMORY, CU_COREDUMP_GZIP_COMPRESS,
            CU_COREDUMP_LIGHTWEIGHT_FLAGS,
        ]
        CUgreenCtxCreate_flags "" [CU_GREEN_CTX_DEFAULT_STREAM]
        CUdevSmResourceGroup_flags "" [
            CU_DEV_SM_RESOURCE_GROUP_DEFAULT, CU_DEV_SM_RESOURCE_GROUP_BACKFILL,
        ]
        CUdevSmResourceSplitByCount_flags "" [
            CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING,
            CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE,
        ]
        CUdevResourceType "" [
            CU_DEV_RESOURCE_TYPE_INVALID, CU_DEV_RESOURCE_TYPE_SM,
            CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG, CU_DEV_RESOURCE_TYPE_WORKQUEUE,
        ]
        CUdevWorkqueueConfigScope "" [
            CU_WORKQUEUE_SCOPE_DEVICE_CTX, CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED,
        ]
        CUlogLevel "" [CU_LOG_LEVEL_ERROR, CU_LOG_LEVEL_WARNING]
        CUGLDeviceList "" [
            CU_GL_DEVICE_LIST_ALL, CU_GL_DEVICE_LIST_CURRENT_FRAME, CU_GL_DEVICE_LIST_NEXT_FRAME,
        ]
        CUGLmap_flags "" [
            CU_GL_MAP_RESOURCE_FLAGS_NONE, CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY,
            CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD,
        ]
        CUeglFrameType "" [CU_EGL_FRAME_TYPE_ARRAY, CU_EGL_FRAME_TYPE_PITCH]
        CUeglResourceLocationFlags "" [
            CU_EGL_RESOURCE_LOCATION_SYSMEM, CU_EGL_RESOURCE_LOCATION_VIDMEM,
        ]
        CUeglColorFormat "" [
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR, CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_YUV422_PLANAR, CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_RGB, CU_EGL_COLOR_FORMAT_BGR, CU_EGL_COLOR_FORMAT_ARGB,
            CU_EGL_COLOR_FORMAT_RGBA, CU_EGL_COLOR_FORMAT_L, CU_EGL_COLOR_FORMAT_R,
            CU_EGL_COLOR_FORMAT_YUV444_PLANAR, CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_YUYV_422, CU_EGL_COLOR_FORMAT_UYVY_422, CU_EGL_COLOR_FORMAT_ABGR,
            CU_EGL_COLOR_FORMAT_BGRA, CU_EGL_COLOR_FORMAT_A, CU_EGL_COLOR_FORMAT_RG,
            CU_EGL_COLOR_FORMAT_AYUV, CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR, CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR, CU_EGL_COLOR_FORMAT_VYUY_ER,
            CU_EGL_COLOR_FORMAT_UYVY_ER, CU_EGL_COLOR_FORMAT_YUYV_ER, CU_EGL_COLOR_FORMAT_YVYU_ER,
            CU_EGL_COLOR_FORMAT_YUV_ER, CU_EGL_COLOR_FORMAT_YUVA_ER, CU_EGL_COLOR_FORMAT_AYUV_ER,
            CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER, CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER,
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER, CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER, CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER, CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER,
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER, CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER, CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_BAYER_RGGB, CU_EGL_COLOR_FORMAT_BAYER_BGGR,
            CU_EGL_COLOR_FORMAT_BAYER_GRBG, CU_EGL_COLOR_FORMAT_BAYER_GBRG,
            CU_EGL_COLOR_FORMAT_BAYER10_RGGB, CU_EGL_COLOR_FORMAT_BAYER10_BGGR,
            CU_EGL_COLOR_FORMAT_BAYER10_GRBG, CU_EGL_COLOR_FORMAT_BAYER10_GBRG,
            CU_EGL_COLOR_FORMAT_BAYER12_RGGB, CU_EGL_COLOR_FORMAT_BAYER12_BGGR,
            CU_EGL_COLOR_FORMAT_BAYER12_GRBG, CU_EGL_COLOR_FORMAT_BAYER12_GBRG,
            CU_EGL_COLOR_FORMAT_BAYER14_RGGB, CU_EGL_COLOR_FORMAT_BAYER14_BGGR,
            CU_EGL_COLOR_FORMAT_BAYER14_GRBG, CU_EGL_COLOR_FORMAT_BAYER14_GBRG,
            CU_EGL_COLOR_FORMAT_BAYER20_RGGB, CU_EGL_COLOR_FORMAT_BAYER20_BGGR,
            CU_EGL_COLOR_FORMAT_BAYER20_GRBG, CU_EGL_COLOR_FORMAT_BAYER20_GBRG,
            CU_EGL_COLOR_FORMAT_YVU444_PLANAR, CU_EGL_COLOR_FORMAT_YVU422_PLANAR,
            CU_EGL_COLOR_FORMAT_YVU420_PLANAR, CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB,
            CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR, CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG,
            CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG, CU_EGL_COLOR_FORMAT_BAYER_BCCR,
            CU_EGL_COLOR_FORMAT_BAYER_RCCB, CU_EGL_COLOR_FORMAT_BAYER_CRBC,
            CU_EGL_COLOR_FORMAT_BAYER_CBRC, CU_EGL_COLOR_FORMAT_BAYER10_CCCC,
            CU_EGL_COLOR_FORMAT_BAYER12_BCCR, CU_EGL_COLOR_FORMAT_BAYER12_RCCB,
            CU_EGL_COLOR_FORMAT_BAYER12_CRBC, CU_EGL_COLOR_FORMAT_BAYER12_CBRC,
            CU_EGL_COLOR_FORMAT_BAYER12_CCCC, CU_EGL_COLOR_FORMAT_Y,
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020, CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020,
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020, CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020,
            CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709, CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709,
            CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709, CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709,
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709,
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020,
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020,
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR,
            CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709, CU_EGL_COLOR_FORMAT_Y_ER,
            CU_EGL_COLOR_FORMAT_Y_709_ER, CU_EGL_COLOR_FORMAT_Y10_ER,
            CU_EGL_COLOR_FORMAT_Y10_709_ER, CU_EGL_COLOR_FORMAT_Y12_ER,
            CU_EGL_COLOR_FORMAT_Y12_709_ER, CU_EGL_COLOR_FORMAT_YUVA, CU_EGL_COLOR_FORMAT_YUV,
            CU_EGL_COLOR_FORMAT_YVYU, CU_EGL_COLOR_FORMAT_VYUY,
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER,
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER,
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER,
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER,
            CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER, CU_EGL_COLOR_FORMAT_UYVY_709,
            CU_EGL_COLOR_FORMAT_UYVY_709_ER, CU_EGL_COLOR_FORMAT_UYVY_2020, CU_EGL_COLOR_FORMAT_MAX,
        ]
        CUoutput_mode "" [CU_OUT_KEY_VALUE_PAIR, CU_OUT_CSV]
    }
    aliases [
        VdpDevice, VdpOutputSurface, VdpVideoSurface, cuuint32_t, cuuint64_t, CUdeviceptr_v2,
        CUdeviceptr, CUdevice_v1, CUdevice, CUcontext, CUmodule, CUfunction, CUlibrary, CUkernel,
        CUarray, CUmipmappedArray, CUtexref, CUsurfref, CUevent, CUstream, CUgraphicsResource,
        CUtexObject_v1, CUtexObject, CUsurfObject_v1, CUsurfObject, CUexternalMemory,
        CUexternalSemaphore, CUgraph, CUgraphNode, CUgraphExec, CUmemoryPool, CUuserObject,
        CUgraphConditionalHandle, CUgraphDeviceNode, CUasyncCallbackHandle, CUgreenCtx,
        CUmemFabricHandle, CUipcEventHandle, CUipcMemHandle, CUstreamBatchMemOpParams,
        CUDA_BATCH_MEM_OP_NODE_PARAMS, CUasyncCallback, CUdevprop, CUlinkState, CUhostFn,
        CUaccessPolicyWindow, CUDA_KERNEL_NODE_PARAMS, CUDA_MEMSET_NODE_PARAMS,
        CUDA_HOST_NODE_PARAMS, CUkernelNodeAttrID, CUkernelNodeAttrValue_v1, CUkernelNodeAttrValue,
        CUstreamAttrID, CUstreamAttrValue_v1, CUstreamAttrValue, CUexecAffinitySmCount,
        CUexecAffinityParam, CUstreamCallback, CUoccupancyB2DSize, CUDA_MEMCPY2D, CUDA_MEMCPY3D,
        CUDA_MEMCPY3D_PEER, CUDA_ARRAY_DESCRIPTOR, CUDA_ARRAY3D_DESCRIPTOR,
        CUDA_ARRAY_SPARSE_PROPERTIES, CUDA_ARRAY_MEMORY_REQUIREMENTS, CUDA_RESOURCE_DESC,
        CUDA_TEXTURE_DESC, CUDA_RESOURCE_VIEW_DESC, CUDA_POINTER_ATTRIBUTE_P2P_TOKENS,
        CUDA_LAUNCH_PARAMS, CUDA_EXTERNAL_MEMORY_HANDLE_DESC, CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
        CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
        CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, CUDA_EXT_SEM_WAIT_NODE_PARAMS,
        CUmemGenericAllocationHandle_v1, CUmemGenericAllocationHandle, CUarrayMapInfo,
        CUmemLocation, CUmemAllocationProp, CUmulticastObjectProp, CUmemAccessDesc,
        CUgraphExecUpdateResultInfo, CUmemPoolProps, CUmemPoolPtrExportData, CUmemcpyAttributes,
        CUoffset3D, CUextent3D, CUmemcpy3DOperand, CUDA_MEMCPY3D_BATCH_OP,
        CUDA_MEM_ALLOC_NODE_PARAMS, CUcoredumpCallbackHandle, CUcoredumpStatusCallback,
        CUdevResourceDesc, CUdevResource, CUlogsCallbackHandle, CUlogsCallback, CUlogIterator,
        GLenum, GLuint, EGLint, EGLImageKHR, EGLStreamKHR, EGLSyncKHR, CUeglFrame,
        CUeglStreamConnection, CUdeviceptr_v1,
    ]
    constants [
        CUDA_VERSION, CU_IPC_HANDLE_SIZE, CU_STREAM_LEGACY, CU_STREAM_PER_THREAD,
        CU_COMPUTE_ACCELERATED_TARGET_BASE, CU_COMPUTE_FAMILY_TARGET_BASE,
        CU_GRAPH_COND_ASSIGN_DEFAULT, CU_GRAPH_KERNEL_NODE_PORT_DEFAULT,
        CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER,
        CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE,
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION,
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
        CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP,
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN,
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION,
        CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY,
        CU_STREAM_ATTRIBUTE_PRIORITY, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP,
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN, CU_MEMHOSTALLOC_PORTABLE, CU_MEMHOSTALLOC_DEVICEMAP,
        CU_MEMHOSTALLOC_WRITECOMBINED, CU_MEMHOSTREGISTER_PORTABLE, CU_MEMHOSTREGISTER_DEVICEMAP,
        CU_MEMHOSTREGISTER_IOMEMORY, CU_MEMHOSTREGISTER_READ_ONLY,
        CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, CU_TENSOR_MAP_NUM_QWORDS,
        CUDA_EXTERNAL_MEMORY_DEDICATED, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC,
        CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, CUDA_NVSCISYNC_ATTR_SIGNAL,
        CUDA_NVSCISYNC_ATTR_WAIT, CU_MEM_CREATE_USAGE_TILE_POOL, CU_MEM_CREATE_USAGE_HW_DECOMPRESS,
        CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS,
        CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC,
        CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC, CUDA_ARRAY3D_LAYERED,
        CUDA_ARRAY3D_2DARRAY, CUDA_ARRAY3D_SURFACE_LDST, CUDA_ARRAY3D_CUBEMAP,
        CUDA_ARRAY3D_TEXTURE_GATHER, CUDA_ARRAY3D_DEPTH_TEXTURE, CUDA_ARRAY3D_COLOR_ATTACHMENT,
        CUDA_ARRAY3D_SPARSE, CUDA_ARRAY3D_DEFERRED_MAPPING, CUDA_ARRAY3D_VIDEO_ENCODE_DECODE,
        CU_TRSA_OVERRIDE_FORMAT, CU_TRSF_READ_AS_INTEGER, CU_TRSF_NORMALIZED_COORDINATES,
        CU_TRSF_SRGB, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, CU_TRSF_SEAMLESS_CUBEMAP,
        CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM, CU_LAUNCH_PARAM_END_AS_INT, CU_LAUNCH_PARAM_END,
        CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT, CU_LAUNCH_PARAM_BUFFER_POINTER,
        CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT, CU_LAUNCH_PARAM_BUFFER_SIZE, CU_PARAM_TR_DEFAULT,
        CU_DEVICE_CPU, CU_DEVICE_INVALID, MAX_PLANES, CUDA_EGL_INFINITE_TIMEOUT,
    ]
    texts []
}
