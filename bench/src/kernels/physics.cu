// The kernels of physics.rs.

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

KERNEL __launch_bounds__(256) hotspot(int side, In<float> heat, In<float> power, Out<float> to) {
    __shared__ float tile[18][18];
    int left = blockIdx.x * 16, top = blockIdx.y * 16;
    for (int k = threadIdx.y * 16 + threadIdx.x; k < 18 * 18; k += 256)
        tile[k / 18][k % 18] = heat[(min(max(top + k / 18, 1), side) - 1) * side + min(max(left + k % 18, 1), side) - 1];
    __syncthreads();
    int x = threadIdx.x + 1, y = threadIdx.y + 1, i = (top + threadIdx.y) * side + left + threadIdx.x;
    float t = tile[y][x];
    to[i] = t + 0.1f * (power[i] + (tile[y - 1][x] + tile[y + 1][x] - 2 * t) * 0.3f + (tile[y][x - 1] + tile[y][x + 1] - 2 * t) * 0.4f + (80 - t) * 0.01f);
}

KERNEL lennard_jones(int n, int count, In<unsigned> neighbours, In<float4> atoms, Out<float4> forces) {
    ITEM(n)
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

KERNEL boltzmann(int width, int height, float omega, In<float> from, Out<float> to) {
    const int EAST[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, NORTH[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
    const float WEIGHTS[9] = {16, 4, 4, 4, 4, 1, 1, 1, 1};
    PIXEL(width, height)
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

KERNEL wave(int side, float courant, In<float> before, In<float> now, Out<float> next) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < 2 || y < 2 || x + 2 >= side || y + 2 >= side) return;
    int i = y * side + x;
    auto ring = [&](int d) { return now[i - d] + now[i + d] + now[i - d * side] + now[i + d * side]; };
    float curvature = (16.0f * ring(1) - ring(2) - 60.0f * now[i]) / 12.0f;
    next[i] = 2.0f * now[i] - before[i] + courant * curvature;
}

KERNEL jacobi(int side, In<double> from, Out<double> to) {
    PIXEL(side - 1, side - 1)
    int i = y * side + x;
    if (x >= 1 && y >= 1) to[i] = 0.25 * (from[i - 1] + from[i + 1] + from[i - side] + from[i + side] - from[side * side + i]);
}

KERNEL life(int width, int height, In<Byte> from, Out<Byte> to) {
    PIXEL(width, height)
    int count = 0, dys[] = {height - 1, 0, 1}, dxs[] = {width - 1, 0, 1};
    for (int dy : dys) for (int dx : dxs) count += from[(y + dy) % height * width + (x + dx) % width] & 1;
    to[y * width + x] = count == 3 || count == 4 && from[y * width + x] & 1;
}

__device__ float3 slope(float3 p) { return {10 * (p.y - p.x), p.x * (28 - p.z) - p.y, p.x * p.y - 2.6666667f * p.z}; }

__device__ float3 ahead(float3 p, float3 k, float h) { return {p.x + h * k.x, p.y + h * k.y, p.z + h * k.z}; }

KERNEL lorenz(int n, int steps, float h, In<float> from, Out<float3> to) {
    ITEM(n)
    float3 p = {from[i], from[n + i], from[2 * n + i]};
    for (int s = 0; s < steps; s++) {
        float3 a = slope(p), b = slope(ahead(p, a, h * 0.5f)), c = slope(ahead(p, b, h * 0.5f)), d = slope(ahead(p, c, h));
#define RK(k) p.k + h / 6 * (a.k + 2 * (b.k + c.k) + d.k)
        p = {RK(x), RK(y), RK(z)};
    }
    to[i] = p;
}

KERNEL haversine(int n, int count, In<float> points, In<float> stations, Out<float> to) {
    ITEM(n)
    float latitude = points[i], longitude = points[n + i], least = 3e38f;
    for (int k = 0; k < count; k++) {
        float a = sinf((stations[2 * k] - latitude) * 0.5f), b = sinf((stations[2 * k + 1] - longitude) * 0.5f);
        least = fminf(least, 12742 * asinf(sqrtf(a * a + cosf(latitude) * cosf(stations[2 * k]) * b * b)));
    }
    to[i] = least;
}
