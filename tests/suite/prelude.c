// Lets one source be both OpenCL C and CUDA C.
#ifdef __CUDACC__
#define KERNEL extern "C" __global__
#define GLOBAL
#define AXIS(v, axis) (axis == 0 ? v.x : axis == 1 ? v.y : v.z)
#define get_global_id(axis) (AXIS(blockIdx, axis) * (size_t)AXIS(blockDim, axis) + AXIS(threadIdx, axis))
#define get_local_id(axis) AXIS(threadIdx, axis)
#define get_local_size(axis) AXIS(blockDim, axis)
#define barrier(flags) __syncthreads()
typedef unsigned int uint;
typedef unsigned long long u64;
#else
#define KERNEL kernel
#define GLOBAL global
typedef ulong u64;
#endif
