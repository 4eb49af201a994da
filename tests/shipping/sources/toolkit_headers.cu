#include <cooperative_groups.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <device_launch_parameters.h>
#include <math_constants.h>
#include <mma.h>

static_assert(CUDA_VERSION >= 11000 && CUDART_VERSION >= 11000 && CUDA_R_32F == 0, "");
static_assert(sizeof(nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float>) == 32, "");

extern "C" __global__ void run(int *out) {
    // Each type rounds its number down to an even one.
    const float sum = __half2float(__float2half(2049)) + __bfloat162float(__float2bfloat16(257));
    *out = sum - 2048 - 256 + 39 * cooperative_groups::this_thread_block().size() + (int)CUDART_PI_F;
}
