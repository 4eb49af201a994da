#include "common.h"

__device__ unsigned tally;

extern "C" __global__ void scale(float factor, float *data) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    data[i] = SCALED(data[i], factor);
}
