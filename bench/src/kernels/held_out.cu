// The kernels of held_out.rs.

KERNEL asian_option(int n, int steps, float drift, float shock, Out<float> payoffs) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    unsigned state = mix(i);
    float price = 1, total = 0;
    for (int step = 0; step < steps; step++) {
        state = state * 1664525 + 1013904223;
        float u = ((mix(state) >> 8) + 1) / 16777216.0f, v = (state >> 8) / 16777216.0f;
        price *= expf(drift + shock * sqrtf(-2.0f * logf(u)) * cosf(6.2831855f * v));
        total += price;
    }
    payoffs[i] = fmaxf(total / steps - 1.0f, 0.0f);
}

KERNEL bond_yield(int n, int periods, In<float> coupons, In<float> prices, Out<double> yields) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    double coupon = 0.05 * coupons[i], price = 0.8 + 0.4 * prices[i], rate = 0.03;
    for (int round = 0; round < 20; round++) {
        double factor = 1.0 / (1.0 + rate), discount = 1, value = 0, slope = 0;
        for (int t = 1; t <= periods; t++) {
            discount *= factor;
            double flow = (t == periods ? coupon + 1.0 : coupon) * discount;
            value += flow;
            slope += t * flow * factor;
        }
        rate += (value - price) / slope;
        if (fabs(value - price) < 1e-12) break;
    }
    yields[i] = rate;
}

KERNEL boltzmann(int width, int height, float omega, In<float> from, Out<float> to) {
    const int EAST[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, NORTH[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
    const float WEIGHTS[9] = {16, 4, 4, 4, 4, 1, 1, 1, 1};
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float f[9], density = 0, u = 0, v = 0;
    for (int q = 0; q < 9; q++) {
        f[q] = from[(q * height + (y + height - NORTH[q]) % height) * width + (x + width - EAST[q]) % width];
        density += f[q], u += EAST[q] * f[q], v += NORTH[q] * f[q];
    }
    u /= density, v /= density;
    for (int q = 0; q < 9; q++) {
        float along = 3.0f * (EAST[q] * u + NORTH[q] * v);
        float balance = WEIGHTS[q] / 36.0f * density * (1.0f + along + 0.5f * along * along - 1.5f * (u * u + v * v));
        to[(q * height + y) * width + x] = f[q] + omega * (balance - f[q]);
    }
}

KERNEL sobel(int width, int height, In<unsigned char> from, Out<unsigned char> to) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    auto at = [&](int dx, int dy) -> int { return from[min(max(y + dy, 0), height - 1) * width + min(max(x + dx, 0), width - 1)]; };
    int across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
    int down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
    to[y * width + x] = min(abs(across) + abs(down), 255);
}

KERNEL bloom_filter(int n, int hashes, int words, In<unsigned> filter, In<unsigned> keys, Out<unsigned> hits) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    unsigned first = mix(keys[i]), step = mix(first) | 1, count = 0;
    for (int k = 0; k < hashes; k++) {
        unsigned bit = first + k * step;
        count += filter[bit / 32 % words] >> bit % 32 & 1;
    }
    hits[i] = count;
}

KERNEL convolution(int n, int channels, int side, In<float> filters, In<float> from, Out<float> to) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int inner = side - 2, x = i % inner, y = i / inner % inner, filter = i / (inner * inner);
    float sum = 0;
    for (int c = 0; c < channels; c++)
        for (int dy = 0; dy < 3; dy++)
            for (int dx = 0; dx < 3; dx++)
                sum += filters[((filter * channels + c) * 3 + dy) * 3 + dx] * from[(c * side + y + dy) * side + x + dx];
    to[i] = fmaxf(sum, 0.0f);
}

KERNEL drawdown(int n, int days, In<float> returns, Out<float> falls) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float price = 1, peak = 1, worst = 0;
    for (int day = 0; day < days; day++) {
        price *= 0.95f + 0.1f * returns[day * n + i];
        peak = fmaxf(peak, price);
        worst = fmaxf(worst, 1.0f - price / peak);
    }
    falls[i] = worst;
}

KERNEL wave(int side, float courant, In<float> before, In<float> now, Out<float> next) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < 2 || y < 2 || x + 2 >= side || y + 2 >= side) return;
    int i = y * side + x;
    auto ring = [&](int d) { return now[i - d] + now[i + d] + now[i - d * side] + now[i + d * side]; };
    float curvature = (16.0f * ring(1) - ring(2) - 60.0f * now[i]) / 12.0f;
    next[i] = 2.0f * now[i] - before[i] + courant * curvature;
}

KERNEL max_pool(int n, int side, In<float> from, Out<float> to) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int inner = (side - 1) / 2, x = i % inner, y = i / inner % inner, channel = i / inner / inner;
    int corner = (channel * side + 2 * y) * side + 2 * x;
    float most = __int_as_float(0xff800000);
    for (int k = 0; k < 9; k++) most = fmaxf(most, from[corner + k / 3 * side + k % 3]);
    to[i] = most;
}

KERNEL ell_spmv(int n, int entries, In<unsigned> columns, In<float> values, In<float> x, Out<float> y) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n) return;
    float sum = 0;
    for (int k = 0; k < entries; k++) sum += values[k * n + row] * x[columns[k * n + row]];
    y[row] = sum;
}

KERNEL checksum(int n, int length, In<unsigned> table, In<unsigned char> bytes, Out<unsigned> sums) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    unsigned sum = ~0u;
    for (int k = i * length; k < (i + 1) * length; k++) sum = table[(sum ^ bytes[k]) & 255] ^ sum >> 8;
    sums[i] = ~sum;
}
