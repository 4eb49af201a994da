// The kernels of tuned.rs.

#define TILE 32
#define ROWS 8

KERNEL saxpy(int n, float a, In<float> x, Out<float> y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

KERNEL __launch_bounds__(GROUP) reduce(int n, In<float> x, Out<float> sums) {
    __shared__ float partial[GROUP / 32];
    float sum = 0;
    // Counted and unrolled, as kernarg does unasked. Otherwise only one load is in flight.
    int first = blockIdx.x * GROUP + threadIdx.x, step = gridDim.x * GROUP;
    int turns = first < n ? (n - 1 - first) / step + 1 : 0;
#pragma unroll 8
    for (int turn = 0; turn < turns; turn++) sum += x[first + turn * step];
    sum = warp_sum(sum);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0) {
        float total = 0;
        for (int i = 0; i < GROUP / 32; i++) total += partial[i];
        sums[blockIdx.x] = total;
    }
}

KERNEL __launch_bounds__(TILE * ROWS) transpose(int n, In<float> from, Out<float> to) {
    __shared__ float tile[TILE][TILE + 1];
    int x = threadIdx.x, y = threadIdx.y;
    int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
    for (int j = 0; j < TILE; j += ROWS) tile[y + j][x] = from[(top + y + j) * n + left + x];
    __syncthreads();
    for (int j = 0; j < TILE; j += ROWS) to[(left + y + j) * n + top + x] = tile[x][y + j];
}

KERNEL stencil(int n, In<float> from, Out<float> to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x == 0 || y == 0 || z == 0 || x + 1 >= n || y + 1 >= n || z + 1 >= n) return;
    int i = (z * n + y) * n + x;
    float around = from[i - 1] + from[i + 1];
    around += from[i - n] + from[i + n];
    around += from[i - n * n] + from[i + n * n];
    to[i] = from[i] * 0.4f + around * 0.1f;
}

KERNEL __launch_bounds__(TILE * TILE) matmul(int n, In<float> a, In<float> b, Out<float> c) {
    __shared__ float tile_a[TILE][TILE], tile_b[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    int column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
    float sum = 0;
    for (int start = 0; start < n; start += TILE) {
        tile_a[y][x] = a[row * n + start + x];
        tile_b[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++) sum += tile_a[y][k] * tile_b[k][x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

KERNEL __launch_bounds__(GROUP) nbody(int n, In<float4> bodies, Out<float> forces) {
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
            float inverse = 1.0f / sqrtf(0.01f + dx * dx + dy * dy + dz * dz);
            float pull = other.w * (inverse * inverse * inverse);
            ax += dx * pull, ay += dy * pull, az += dz * pull;
        }
        __syncthreads();
    }
    forces[3 * i] = ax;
    forces[3 * i + 1] = ay;
    forces[3 * i + 2] = az;
}

__device__ float normal_cdf(float d) {
    float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
    float series = k * (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.821256f + k * 1.3302745f))));
    float tail = 0.3989423f * expf(-0.5f * d * d) * series;
    return d > 0 ? 1.0f - tail : tail;
}

KERNEL black_scholes(int n, float rate, float volatility, In<float> spots, In<float> strikes, In<float> years, Out<float2> prices) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float spot = spots[i], strike = strikes[i], t = years[i], spread = volatility * sqrtf(t);
    float d = (logf(spot / strike) + (rate + 0.5f * volatility * volatility) * t) / spread;
    float discounted = strike * expf(-rate * t);
    float call = spot * normal_cdf(d) - discounted * normal_cdf(d - spread);
    prices[i] = make_float2(call, call - spot + discounted);
}

KERNEL upsample(int n, int channels, int height, int width, int factor, In<float> from, Out<float> to) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int x = i % width, y = i / width % height;
    int channel = i / (width * height) % channels, image = i / (width * height * channels);
    to[i] = from[((image * channels + channel) * (height / factor) + y / factor) * (width / factor) + x / factor];
}

KERNEL blur(int width, int height, int radius, In<float> weights, In<float> from, Out<float> to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float sum = 0;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++) {
            int row = min(max(y + dy, 0), height - 1), column = min(max(x + dx, 0), width - 1);
            sum += weights[(dy + radius) * (2 * radius + 1) + dx + radius] * from[row * width + column];
        }
    to[y * width + x] = sum;
}

KERNEL __launch_bounds__(GROUP) sgemm(int n, int depth, In<float> a, In<float> b, Out<float> c) {
    __shared__ __align__(16) float tile_a[8][128], tile_b[8][128];
    int t = threadIdx.x, top = blockIdx.y * 128, left = blockIdx.x * 128;
    int y = t / 16 * 8, x = t % 16 * 8;
    float sums[8][8] = {};
    for (int start = 0; start < depth; start += 8) {
        float4 part = *(const float4 *)&a[(top + t / 2) * depth + start + t % 2 * 4];
        float lanes[4] = {part.x, part.y, part.z, part.w};
        for (int k = 0; k < 4; k++) tile_a[t % 2 * 4 + k][t / 2] = lanes[k];
        *(float4 *)&tile_b[t / 32][t % 32 * 4] = *(const float4 *)&b[(start + t / 32) * n + left + t % 32 * 4];
        __syncthreads();
        for (int k = 0; k < 8; k++)
            for (int i = 0; i < 8; i++)
                for (int j = 0; j < 8; j++) sums[i][j] += tile_a[k][y + i] * tile_b[k][x + j];
        __syncthreads();
    }
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j += 4)
            *(float4 *)&c[(top + y + i) * n + left + x + j] = make_float4(sums[i][j], sums[i][j + 1], sums[i][j + 2], sums[i][j + 3]);
}

KERNEL __launch_bounds__(GROUP) matvec_q8(int columns, In<signed char> weights, In<Half> scales, In<float> x, Out<float> y) {
    int row = blockIdx.x * (GROUP / 32) + threadIdx.x / 32, lane = threadIdx.x % 32;
    float sum = 0;
    for (int start = lane * 4; start < columns; start += 128) {
        char4 w = *(const char4 *)&weights[row * columns + start];
        float4 v = *(const float4 *)&x[start];
        sum += widen(scales[(row * columns + start) / 32]) * (w.x * v.x + w.y * v.y + w.z * v.z + w.w * v.w);
    }
    sum = warp_sum(sum);
    if (lane == 0) y[row] = sum;
}

KERNEL gelu(int n, In<Half> from, Out<Half> to) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float x = widen(from[i]);
    to[i] = narrow(0.5f * x * (1.0f + tanhf(0.7978846f * (x + 0.044715f * x * x * x))));
}

KERNEL __launch_bounds__(GROUP) softmax(int columns, In<float> from, Out<float> to) {
    int first = (blockIdx.x * (GROUP / 32) + threadIdx.x / 32) * columns, lane = threadIdx.x % 32;
    float most = -3.4028235e38f, sum = 0;
    for (int j = lane; j < columns; j += 32) most = fmaxf(most, from[first + j]);
    for (int distance = 16; distance > 0; distance /= 2) most = fmaxf(most, __shfl_xor_sync(~0u, most, distance));
    for (int j = lane; j < columns; j += 32) sum += expf(from[first + j] - most);
    float scale = 1.0f / warp_sum(sum);
    for (int j = lane; j < columns; j += 32) to[first + j] = expf(from[first + j] - most) * scale;
}

KERNEL spmv(int rows, In<unsigned> starts, In<unsigned> columns, In<float> values, In<float> x, Out<float> y) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows) return;
    float sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
    y[row] = sum;
}

KERNEL lennard_jones(int n, int count, In<unsigned> neighbours, In<float4> atoms, Out<float4> forces) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float4 own = atoms[i], force = {};
    for (int k = 0; k < count; k++) {
        float4 other = atoms[neighbours[k * n + i]];
        float dx = own.x - other.x, dy = own.y - other.y, dz = own.z - other.z;
        float square = 0.5f + dx * dx + dy * dy + dz * dz;
        if (square < 1.5f) {
            float inverse = 1.0f / square, sixth = inverse * inverse * inverse;
            float push = inverse * sixth * (2.0f * sixth - 1.0f) * other.w;
            force.x += dx * push, force.y += dy * push, force.z += dz * push;
        }
    }
    forces[i] = force;
}

KERNEL murmur(int n, int words, unsigned buckets, In<unsigned> text, Out<unsigned> hashes) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    unsigned hash = 0;
    for (int j = 0; j < words; j++) {
        hash ^= rotate(text[i + j] * 0xcc9e2d51, 15) * 0x1b873593;
        hash = rotate(hash, 13) * 5 + 0xe6546b64;
    }
    hashes[i] = mix(hash) % buckets;
}

KERNEL bucketize(int n, int count, In<float> edges, In<float> x, Out<unsigned> buckets) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (edges[middle] < x[i]) low = middle + 1;
        else high = middle;
    }
    buckets[i] = low;
}

KERNEL __launch_bounds__(GROUP) histogram(int n, In<uchar4> pixels, Out<unsigned> counts) {
    __shared__ unsigned own[GROUP];
    own[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * GROUP + threadIdx.x; i < n; i += gridDim.x * GROUP) {
        uchar4 pixel = pixels[i];
        atomicAdd(&own[(77 * pixel.x + 150 * pixel.y + 29 * pixel.z) >> 8], 1);
    }
    __syncthreads();
    atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

KERNEL warp_image(int width, int height, float cosine, float sine, In<uchar4> from, Out<float4> to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float u = fminf(fmaxf(cosine * x - sine * y, 0.0f), width - 1), v = fminf(fmaxf(sine * x + cosine * y, 0.0f), height - 1);
    int left = u, top = v, right = min(left + 1, width - 1), bottom = min(top + 1, height - 1);
    float s = u - left, t = v - top;
    uchar4 a = from[top * width + left], b = from[top * width + right];
    uchar4 c = from[bottom * width + left], d = from[bottom * width + right];
#define BLEND(k) (a.k * (1 - s) + b.k * s) * (1 - t) + (c.k * (1 - s) + d.k * s) * t
    to[y * width + x] = make_float4(BLEND(x), BLEND(y), BLEND(z), BLEND(w));
}

KERNEL spmm(int rows, int width, In<unsigned> starts, In<unsigned> columns, In<float> values, In<float> dense, Out<float> out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= rows * width) return;
    int row = i / width, j = i % width;
    float sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * dense[columns[k] * width + j];
    out[i] = sum;
}

KERNEL __launch_bounds__(GROUP) layer_norm(int columns, In<float> gains, In<float> from, Out<float> to) {
    int first = (blockIdx.x * (GROUP / 32) + threadIdx.x / 32) * columns, lane = threadIdx.x % 32;
    float sum = 0, squares = 0;
    for (int j = lane; j < columns; j += 32) sum += from[first + j];
    float mean = warp_sum(sum) / columns;
    for (int j = lane; j < columns; j += 32) squares += (from[first + j] - mean) * (from[first + j] - mean);
    float scale = 1.0f / sqrtf(warp_sum(squares) / columns + 1e-5f);
    for (int j = lane; j < columns; j += 32) to[first + j] = (from[first + j] - mean) * scale * gains[j];
}
