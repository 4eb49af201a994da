// The kernels of rust.rs as CUDA C is usually written: with int indices, and no checks.

#define GROUP 256
#define TILE 32
#define ROWS 8
#define KERNEL extern "C" __global__ void

typedef const float *__restrict__ In;
typedef float *__restrict__ Out;

KERNEL saxpy(int n, float a, In x, Out y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = fmaf(a, x[i], y[i]);
}

KERNEL __launch_bounds__(GROUP) reduce(int n, In x, Out sums) {
    __shared__ float partial[GROUP / 32];
    float sum = 0;
    // Counted and unrolled, as kernarg does unasked. Otherwise only one load is in flight.
    int first = blockIdx.x * GROUP + threadIdx.x, step = gridDim.x * GROUP;
    int turns = first < n ? (n - 1 - first) / step + 1 : 0;
#pragma unroll 8
    for (int turn = 0; turn < turns; turn++) sum += x[first + turn * step];
    for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_xor_sync(~0u, sum, distance);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0) {
        float total = 0;
        for (int i = 0; i < GROUP / 32; i++) total += partial[i];
        sums[blockIdx.x] = total;
    }
}

KERNEL __launch_bounds__(TILE * ROWS) transpose(int n, In from, Out to) {
    __shared__ float tile[TILE][TILE + 1];
    int x = threadIdx.x, y = threadIdx.y;
    int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
    for (int j = 0; j < TILE; j += ROWS) tile[y + j][x] = from[(top + y + j) * n + left + x];
    __syncthreads();
    for (int j = 0; j < TILE; j += ROWS) to[(left + y + j) * n + top + x] = tile[x][y + j];
}

KERNEL stencil(int n, In from, Out to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x == 0 || y == 0 || z == 0 || x + 1 >= n || y + 1 >= n || z + 1 >= n) return;
    int i = (z * n + y) * n + x;
    float around = from[i - 1] + from[i + 1];
    around += from[i - n] + from[i + n];
    around += from[i - n * n] + from[i + n * n];
    to[i] = fmaf(from[i], 0.4f, around * 0.1f);
}

KERNEL __launch_bounds__(TILE * TILE) matmul(int n, In a, In b, Out c) {
    __shared__ float tile_a[TILE][TILE], tile_b[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    int column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
    float sum = 0;
    for (int start = 0; start < n; start += TILE) {
        tile_a[y][x] = a[row * n + start + x];
        tile_b[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++) sum = fmaf(tile_a[y][k], tile_b[k][x], sum);
        __syncthreads();
    }
    c[row * n + column] = sum;
}

KERNEL __launch_bounds__(GROUP) nbody(int n, const float4 *__restrict__ bodies, Out forces) {
    __shared__ float4 tile[GROUP];
    int i = blockIdx.x * GROUP + threadIdx.x;
    float4 own = bodies[i];
    float ax = 0, ay = 0, az = 0;
    for (int start = 0; start < n; start += GROUP) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < GROUP; j++) {
            float4 other = tile[j];
            float dx = other.x - own.x, dy = other.y - own.y, dz = other.z - own.z;
            float inverse = 1.0f / sqrtf(fmaf(dx, dx, fmaf(dy, dy, fmaf(dz, dz, 0.01f))));
            float pull = other.w * (inverse * inverse * inverse);
            ax = fmaf(dx, pull, ax), ay = fmaf(dy, pull, ay), az = fmaf(dz, pull, az);
        }
        __syncthreads();
    }
    forces[3 * i] = ax;
    forces[3 * i + 1] = ay;
    forces[3 * i + 2] = az;
}
