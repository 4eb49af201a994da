struct Pair { double a; int b; };

__device__ float bias = 0.0f;
__constant__ float table[4];

extern "C" __global__ void scale(float factor, float *data) {
    data[threadIdx.x] = data[threadIdx.x] * factor + bias;
}

extern "C" __global__ void __launch_bounds__(128) mixed(char c, Pair pair, short s, float *out) {
    __shared__ float tile[32];
    tile[threadIdx.x] = table[c] + pair.a + pair.b + s;
    __syncthreads();
    *out = tile[s];
}
