// It follows `prelude.c`.

KERNEL void scale(float factor, GLOBAL float *data, uint n) {
    size_t i = get_global_id(0);
    if (i < n) data[i] *= factor;
}

KERNEL void coordinates(GLOBAL uint *out, uint nx, uint ny, uint nz) {
    size_t x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
    if (x < nx && y < ny && z < nz) out[(z * ny + y) * nx + x] = x + 100 * y + 10000 * z;
}

#ifdef __CUDACC__
KERNEL void reverse_groups(uint *data) {
    extern __shared__ uint scratch[];
#else
KERNEL void reverse_groups(local uint *scratch, global uint *data) {
#endif
    scratch[get_local_id(0)] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = scratch[get_local_size(0) - 1 - get_local_id(0)];
}

typedef struct {
    unsigned char small;
    u64 large;
    short middle;
    float floats[3];
} Mixed;

KERNEL void unpack(unsigned char first, Mixed mixed, short last, GLOBAL u64 *out) {
    if (get_global_id(0) != 0) return;
    out[0] = first;
    out[1] = mixed.small;
    out[2] = mixed.large;
    out[3] = mixed.middle;
    out[4] = mixed.floats[0] + mixed.floats[1] + mixed.floats[2];
    out[5] = last;
}

// Its second parameter is aligned to 16 bytes, where `[f32; 4]` is aligned to 4.
KERNEL void dot4(float factor, float4 v, GLOBAL float *out) {
    if (get_global_id(0) == 0) out[0] = factor * (v.x + 2 * v.y + 3 * v.z + 4 * v.w);
}

typedef struct {
    uint n;
    u64 from;
    u64 to;
} Job;

KERNEL void run_job(Job job) {
    size_t i = get_global_id(0);
    if (i < job.n) ((GLOBAL uint *)job.to)[i] = ((GLOBAL const uint *)job.from)[i] + 1;
}

KERNEL void write_through(GLOBAL const u64 *addresses, uint value) {
    *(GLOBAL uint *)addresses[get_global_id(0)] = value;
}
