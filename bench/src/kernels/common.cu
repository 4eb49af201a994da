// The references are CUDA C as it is usually written: with int indices, and no checks.

#define GROUP 256
#define TILE 32
#define ROWS 8
#define KERNEL extern "C" __global__ void

// These name the item's place, and end it if that is outside.
#define ITEM(n) int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= (n)) return;
#define PIXEL(width, height) \
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y; \
    if (x >= width || y >= height) return;

typedef unsigned char Byte;
typedef unsigned long long Long;

template <class T> using In = const T *__restrict__;
template <class T> using Out = T *__restrict__;

// What cuda_fp16.h does. NVRTC comes without that header.
typedef unsigned short Half;
__device__ float widen(Half h) { float f; asm("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(h)); return f; }
__device__ Half narrow(float f) { Half h; asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"(f)); return h; }

__device__ float warp_sum(float sum) {
    for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_xor_sync(~0u, sum, distance);
    return sum;
}

__device__ float warp_max(float most) {
    for (int distance = 16; distance > 0; distance /= 2) most = fmaxf(most, __shfl_xor_sync(~0u, most, distance));
    return most;
}

__device__ unsigned rotate(unsigned x, int by) { return x << by | x >> (32 - by); }

__device__ unsigned mix(unsigned x) {
    x = (x ^ x >> 16) * 0x85ebca6b;
    x = (x ^ x >> 13) * 0xc2b2ae35;
    return x ^ x >> 16;
}

