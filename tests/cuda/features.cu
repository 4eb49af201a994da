struct alignas(64) TensorMap {
    unsigned long long opaque[16];
};

// Each block reverses `count` words through dynamic shared memory.
extern "C" __global__ void reverse(unsigned *data, unsigned count) {
    extern __shared__ unsigned words[];
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x) words[i] = data[i];
    __syncthreads();
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x) data[i] = words[count - 1 - i];
}

// Ends only if all blocks run at once. Each then notes how many it saw.
extern "C" __global__ void meet(unsigned *arrived, unsigned *seen) {
    if (threadIdx.x) return;
    atomicAdd(arrived, 1);
    while (*(volatile unsigned *)arrived < gridDim.x) {}
    seen[blockIdx.x] = *(volatile unsigned *)arrived;
}

extern "C" __global__ void fetch(cudaTextureObject_t texture, float *out) {
    out[threadIdx.x] = tex1Dfetch<float>(texture, threadIdx.x);
}

extern "C" __global__ void sample(cudaTextureObject_t texture, const float2 *at, float *out) {
    out[threadIdx.x] = tex2D<float>(texture, at[threadIdx.x].x, at[threadIdx.x].y);
}

#if __CUDA_ARCH__ >= 900
// Each block notes its rank in its cluster, and the cluster's size.
extern "C" __global__ void ranks(uint2 *out) {
    uint2 place;
    asm("mov.u32 %0, %%cluster_ctarank; mov.u32 %1, %%cluster_nctarank;" : "=r"(place.x), "=r"(place.y));
    out[blockIdx.x] = place;
}

// One thread has the accelerator load the 4 x 2 tile at (x, y).
extern "C" __global__ void tile(const __grid_constant__ TensorMap map, int x, int y, float *out) {
    __shared__ alignas(128) float tile[8];
    __shared__ alignas(8) unsigned long long barrier;
    unsigned to = __cvta_generic_to_shared(tile), at = __cvta_generic_to_shared(&barrier), done;
    asm volatile(
        "mbarrier.init.shared.b64 [%0], 1;"
        "fence.proxy.async;"
        "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 32;"
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2, {%3, %4}], [%0];"
        :: "r"(at), "r"(to), "l"(&map), "r"(x), "r"(y) : "memory");
    do {
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
                     : "=r"(done) : "r"(at) : "memory");
    } while (!done);
    for (int i = 0; i < 8; i++) out[i] = tile[i];
}
#endif
