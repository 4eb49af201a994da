// The kernels of selection.rs.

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

KERNEL column_sums(int columns, int rows, In<float> from, Out<float> to) {
    ITEM(columns)
    float sum = 0;
    for (int k = 0; k < rows; k++) sum += from[k * columns + i];
    to[i] = sum;
}

KERNEL __launch_bounds__(GROUP) arg_max(int columns, In<float> from, Out<unsigned> to) {
    __shared__ float values[GROUP];
    __shared__ unsigned places[GROUP];
    int t = threadIdx.x, row = blockIdx.x, place = 0;
    float most = -__int_as_float(0x7f800000);
    for (int j = t; j < columns; j += GROUP) if (from[row * columns + j] > most) most = from[row * columns + j], place = j;
    values[t] = most, places[t] = place;
    for (int half = GROUP / 2; half > 0; half /= 2) {
        __syncthreads();
        if (t < half && values[t + half] > values[t]) values[t] = values[t + half], places[t] = places[t + half];
    }
    if (t == 0) to[row] = places[0];
}

KERNEL __launch_bounds__(GROUP) block_scan(int n, In<unsigned> from, Out<unsigned> to) {
    __shared__ unsigned sums[GROUP];
    int t = threadIdx.x, i = blockIdx.x * GROUP + t;
    sums[t] = i < n ? from[i] : 0;
    for (int distance = 1; distance < GROUP; distance *= 2) {
        __syncthreads();
        unsigned before = t >= distance ? sums[t - distance] : 0;
        __syncthreads();
        sums[t] += before;
    }
    if (i < n) to[i] = sums[t];
}

KERNEL __launch_bounds__(GROUP) bitonic(In<unsigned> from, Out<unsigned> to) {
    __shared__ unsigned keys[512];
    int t = threadIdx.x, first = blockIdx.x * 512;
    keys[t] = from[first + t], keys[t + 256] = from[first + t + 256];
    for (int size = 2; size <= 512; size *= 2)
        for (int stride = size / 2; stride > 0; stride /= 2) {
            __syncthreads();
            int a = 2 * t - (t & (stride - 1));
            unsigned p = keys[a], q = keys[a + stride];
            if ((p > q) == ((a & size) == 0)) keys[a] = q, keys[a + stride] = p;
        }
    __syncthreads();
    to[first + t] = keys[t], to[first + t + 256] = keys[t + 256];
}

KERNEL kmeans(int n, int features, int clusters, In<float> points, In<float> centres, Out<unsigned> nearest) {
    ITEM(n)
    int best = 0;
    float least = __int_as_float(0x7f800000);
    for (int k = 0; k < clusters; k++) {
        float distance = 0;
        for (int j = 0; j < features; j++) { float d = points[i * features + j] - centres[k * features + j]; distance += d * d; }
        if (distance < least) best = k, least = distance;
    }
    nearest[i] = best;
}

KERNEL bucketize(int n, int count, In<float> edges, In<float> x, Out<unsigned> buckets) {
    ITEM(n)
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (edges[middle] < x[i]) low = middle + 1;
        else high = middle;
    }
    buckets[i] = low;
}

KERNEL __launch_bounds__(GROUP) dot(int n, In<double> from, Out<double> to) {
    __shared__ double sums[GROUP];
    int t = threadIdx.x;
    double sum = 0;
    for (int i = blockIdx.x * GROUP + t; i < n / 2; i += gridDim.x * GROUP) sum += from[i] * from[n / 2 + i];
    sums[t] = sum;
    for (int step = 7; step >= 0; step--) { __syncthreads(); if (t < 1 << step) sums[t] += sums[t + (1 << step)]; }
    if (t == 0) to[blockIdx.x] = sums[0];
}

KERNEL hamming(int n, int count, In<unsigned> codes, Out<unsigned> to) {
    ITEM(n)
    unsigned own[8], least = ~0u;
    for (int k = 0; k < 8; k++) own[k] = codes[(k + 1) * n + i];
    for (int j = 0; j < count; j++) {
        unsigned distance = 0;
        for (int k = 0; k < 8; k++) distance += __popc(own[k] ^ codes[j * 8 + k]);
        least = min(least, distance << 16 | j);
    }
    to[i] = least;
}

KERNEL top_four(int n, int count, In<float> from, Out<float4> to) {
    ITEM(n)
    float best[4] = {};
    for (int j = 0; j < count; j++) {
        float value = from[j * n + i];
        for (float &slot : best) if (value > slot) { float t = slot; slot = value, value = t; }
    }
    to[i] = make_float4(best[0], best[1], best[2], best[3]);
}
