// The kernels of algebra.rs.

KERNEL saxpy(int n, float a, In<float> x, Out<float> y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

KERNEL __launch_bounds__(TILE * ROWS) transpose(int n, In<float> from, Out<float> to) {
    __shared__ float tile[TILE][TILE + 1];
    int x = threadIdx.x, y = threadIdx.y;
    int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
    for (int j = 0; j < TILE; j += ROWS) tile[y + j][x] = from[(top + y + j) * n + left + x];
    __syncthreads();
    for (int j = 0; j < TILE; j += ROWS) to[(left + y + j) * n + top + x] = tile[x][y + j];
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

KERNEL thomas(int n, int size, In<float> diagonal, In<float> right, Out<float> x) {
    ITEM(n)
    float upper[64], c = 0, d = 0;
    for (int k = 0; k < size; k++) {
        float pivot = 1 / (diagonal[k * n + i] + 3 + c);
        upper[k] = c = -pivot, x[k * n + i] = d = (right[k * n + i] + d) * pivot;
    }
    for (int k = size - 2; k >= 0; k--) x[k * n + i] = d = x[k * n + i] - upper[k] * d;
}

KERNEL fir(int n, int taps, In<float> weights, In<float> signal, Out<float> to) {
    ITEM(n)
    float sum = 0;
    for (int k = 0; k < taps; k++) sum += signal[i + taps - 1 - k] * weights[k];
    to[i] = sum;
}

KERNEL fft_pass(int n, int span, In<float2> from, Out<float2> to) {
    ITEM(n / 2)
    int k = i % span, j = (i - k) * 2 + k;
    float sine, cosine;
    sincosf(-3.14159265f * k / span, &sine, &cosine);
    float2 p = from[i], q = from[i + n / 2];
    float re = q.x * cosine - q.y * sine, im = q.x * sine + q.y * cosine;
    to[j] = make_float2(p.x + re, p.y + im), to[j + span] = make_float2(p.x - re, p.y - im);
}

KERNEL cholesky(int n, In<float> from, Out<float> to) {
    ITEM(n)
    float l[4][4];
    int at = i;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c <= r; c++, at += n) {
            float sum = 0;
            for (int k = 0; k < c; k++) sum += l[r][k] * l[c][k];
            float rest = from[at] - sum;
            to[at] = l[r][c] = r == c ? sqrtf(rest + 5) : rest / l[c][c];
        }
}

KERNEL spmv(int rows, In<unsigned> starts, In<unsigned> columns, In<float> values, In<float> x, Out<float> y) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows) return;
    float sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
    y[row] = sum;
}

KERNEL ell_spmv(int n, int entries, In<unsigned> columns, In<float> values, In<float> x, Out<float> y) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n) return;
    float sum = 0;
    for (int k = 0; k < entries; k++) sum += values[k * n + row] * x[columns[k * n + row]];
    y[row] = sum;
}

KERNEL spmm(int rows, int width, In<unsigned> starts, In<unsigned> columns, In<float> values, In<float> dense, Out<float> out) {
    ITEM(rows * width)
    int row = i / width, j = i % width;
    float sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * dense[columns[k] * width + j];
    out[i] = sum;
}

KERNEL page_rank(int n, float damping, In<unsigned> starts, In<unsigned> sources, In<float> ranks, Out<float> to) {
    ITEM(n)
    float sum = 0;
    for (int k = starts[i]; k < starts[i + 1]; k++) { int source = sources[k]; sum += ranks[source] / (starts[source + 1] - starts[source]); }
    to[i] = (1 - damping) / n + damping * sum;
}
