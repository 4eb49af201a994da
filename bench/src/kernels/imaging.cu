// The kernels of imaging.rs.

KERNEL blur(int width, int height, int radius, In<float> weights, In<float> from, Out<float> to) {
    PIXEL(width, height)
    float sum = 0;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++) {
            int row = min(max(y + dy, 0), height - 1), column = min(max(x + dx, 0), width - 1);
            sum += weights[(dy + radius) * (2 * radius + 1) + dx + radius] * from[row * width + column];
        }
    to[y * width + x] = sum;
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
    PIXEL(width, height)
    float u = fminf(fmaxf(cosine * x - sine * y, 0.0f), width - 1), v = fminf(fmaxf(sine * x + cosine * y, 0.0f), height - 1);
    int left = u, top = v, right = min(left + 1, width - 1), bottom = min(top + 1, height - 1);
    float s = u - left, t = v - top;
    uchar4 a = from[top * width + left], b = from[top * width + right];
    uchar4 c = from[bottom * width + left], d = from[bottom * width + right];
#define BLEND(k) (a.k * (1 - s) + b.k * s) * (1 - t) + (c.k * (1 - s) + d.k * s) * t
    to[y * width + x] = make_float4(BLEND(x), BLEND(y), BLEND(z), BLEND(w));
}

KERNEL median(int width, int height, In<Byte> from, Out<Byte> to) {
    PIXEL(width, height)
    Byte window[9];
    for (int k = 0; k < 9; k++) window[k] = from[min(max(y + k / 3 - 1, 0), height - 1) * width + min(max(x + k % 3 - 1, 0), width - 1)];
    for (int a = 0; a < 5; a++)
        for (int b = a + 1; b < 9; b++)
            if (window[b] < window[a]) { Byte t = window[a]; window[a] = window[b]; window[b] = t; }
    to[y * width + x] = window[4];
}

KERNEL bilateral(int w, int h, int radius, In<float> from, Out<float> to) {
    PIXEL(w, h)
    float centre = from[y * w + x], sum = 0, total = 0;
    for (int v = y - radius; v <= y + radius; v++)
        for (int u = x - radius; u <= x + radius; u++) {
            if (u < 0 || v < 0 || u >= w || v >= h) continue;
            float value = from[v * w + u], distance = (u - x) * (u - x) + (v - y) * (v - y);
            float weight = expf(-distance * 0.125f - (value - centre) * (value - centre) * 8);
            sum += weight * value;
            total += weight;
        }
    to[y * w + x] = sum / total;
}

KERNEL disparity(int width, int height, int range, In<Byte> left, Out<Byte> to) {
    PIXEL(width - range - 2, height - 2)
    const Byte *right = left + width * height;
    unsigned least = ~0u, best = 0;
    for (int d = 0; d < range; d++) {
        unsigned sum = 0;
        for (int v = 0; v < 3; v++) for (int u = 0; u < 3; u++) { int i = (y + v) * width + x + u; sum += abs(left[i] - right[i + d]); }
        if (sum < least) least = sum, best = d;
    }
    to[y * width + x] = best;
}

KERNEL to_yuv(int n, In<Byte> from, Out<Byte> to) {
    ITEM(n)
    float r = from[3 * i], g = from[3 * i + 1], b = from[3 * i + 2];
    to[i] = roundf(0.25f * r + 0.625f * g + 0.125f * b);
    to[n + i] = fminf(fmaxf(128 - 0.1875f * r - 0.3125f * g + 0.5f * b, 0), 255);
    to[2 * n + i] = fminf(fmaxf(128 + 0.5f * r - 0.4375f * g - 0.0625f * b, 0), 255);
}

KERNEL ray_spheres(int side, int count, In<float4> spheres, Out<float> depths) {
    PIXEL(side, side)
    float u = (float)x / side - 0.5f, v = (float)y / side - 0.5f, length = sqrtf(u * u + v * v + 1), depth = 1e5f;
    float dx = u / length, dy = v / length, dz = 1 / length;
    for (int k = 0; k < count; k++) {
        float4 s = spheres[k];
        float a = s.x - 0.5f, b = s.y - 0.5f, c = s.z + 1, radius = s.w * 0.1f, along = a * dx + b * dy + c * dz;
        float square = radius * radius - (a * a + b * b + c * c - along * along);
        if (square > 0) depth = fminf(depth, along - sqrtf(square));
    }
    depths[y * side + x] = depth;
}

KERNEL sobel(int width, int height, In<unsigned char> from, Out<unsigned char> to) {
    PIXEL(width, height)
    auto at = [&](int dx, int dy) -> int { return from[min(max(y + dy, 0), height - 1) * width + min(max(x + dx, 0), width - 1)]; };
    int across = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
    int down = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
    to[y * width + x] = min(abs(across) + abs(down), 255);
}

KERNEL demosaic(int width, int height, In<Byte> raw, Out<uchar4> to) {
    PIXEL(width - 1, height - 1)
    if (x == 0 || y == 0) return;
#define AT(dx, dy) (unsigned)raw[(y + dy) * width + x + dx]
    unsigned across = AT(-1, 0) + AT(1, 0), along = AT(0, -1) + AT(0, 1), corners = (AT(-1, -1) + AT(1, -1) + AT(-1, 1) + AT(1, 1)) / 4, r, g, b;
    if (x % 2 == 0 && y % 2 == 0) r = AT(0, 0), g = (across + along) / 4, b = corners;
    else if (x % 2 == 1 && y % 2 == 1) r = corners, g = (across + along) / 4, b = AT(0, 0);
    else if (x % 2 == 1) r = across / 2, g = AT(0, 0), b = along / 2;
    else r = along / 2, g = AT(0, 0), b = across / 2;
    to[y * width + x] = make_uchar4(r, g, b, 255);
}

KERNEL julia(int side, int limit, Out<unsigned> to) {
    PIXEL(side, side)
    float re = x / 1024.0f - 1, im = y / 1024.0f - 1;
    int count = 0;
    while (count < limit && fmaf(re, re, im * im) < 4) { float next = fmaf(re, re, fmaf(-im, im, -0.8f)); im = fmaf(re + re, im, 0.156f), re = next, count++; }
    to[y * side + x] = count;
}

KERNEL skinning(int n, int bones, In<float4> points, In<unsigned> joints, In<float> matrices, Out<float4> to) {
    ITEM(n)
    float4 p = points[i];
    float sum[3] = {};
    for (int j = 0; j < 4; j++) {
        const float *row = matrices + (joints[i / 64] >> 8 * j & 255) % bones * 12;
        for (int r = 0; r < 3; r++, row += 4) sum[r] += 0.25f * (row[0] * p.x + row[1] * p.y + row[2] * p.z + row[3]);
    }
    to[i] = make_float4(sum[0], sum[1], sum[2], 0);
}

__device__ unsigned spread(float x) {
    unsigned v = min((unsigned)(x * 1024), 1023);
    v = (v | v << 16) & 0x030000ff, v = (v | v << 8) & 0x0300f00f, v = (v | v << 4) & 0x030c30c3;
    return (v | v << 2) & 0x09249249;
}

KERNEL morton(int n, In<float> points, Out<unsigned> to) {
    ITEM(n)
    to[i] = mix(spread(points[3 * i]) << 2 | spread(points[3 * i + 1]) << 1 | spread(points[3 * i + 2]));
}
