// The kernels of networks.rs.

KERNEL gelu(int n, In<Half> from, Out<Half> to) {
    ITEM(n)
    float x = widen(from[i]);
    to[i] = narrow(0.5f * x * (1.0f + tanhf(0.7978846f * (x + 0.044715f * x * x * x))));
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

KERNEL __launch_bounds__(GROUP) softmax(int columns, In<float> from, Out<float> to) {
    int first = (blockIdx.x * (GROUP / 32) + threadIdx.x / 32) * columns, lane = threadIdx.x % 32;
    float most = -3.4028235e38f, sum = 0;
    for (int j = lane; j < columns; j += 32) most = fmaxf(most, from[first + j]);
    most = warp_max(most);
    for (int j = lane; j < columns; j += 32) sum += expf(from[first + j] - most);
    float scale = 1.0f / warp_sum(sum);
    for (int j = lane; j < columns; j += 32) to[first + j] = expf(from[first + j] - most) * scale;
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

KERNEL __launch_bounds__(GROUP) rms_norm(int columns, In<Half> from, In<float> gains, Out<Half> to) {
    __shared__ float partial[8];
    int start = blockIdx.x * columns;
    float sum = 0, total = 0;
    for (int j = threadIdx.x; j < columns; j += GROUP) sum += widen(from[start + j]) * widen(from[start + j]);
    sum = warp_sum(sum);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = sum;
    __syncthreads();
    for (int k = 0; k < 8; k++) total += partial[k];
    float scale = rsqrtf(total / columns + 1e-6f);
    for (int j = threadIdx.x; j < columns; j += GROUP) to[start + j] = narrow(widen(from[start + j]) * scale * gains[j]);
}

KERNEL rope(int n, int heads, int size, In<float> from, Out<float> to) {
    ITEM(n)
    int pair = i % (size / 2), position = i / (size / 2 * heads) % 64;
    float sine, cosine, a = from[2 * i], b = from[2 * i + 1];
    sincosf(position * powf(10000.0f, -2.0f * pair / size), &sine, &cosine);
    to[2 * i] = a * cosine - b * sine;
    to[2 * i + 1] = a * sine + b * cosine;
}

KERNEL swiglu(int n, int width, In<unsigned short> from, Out<float> to) {
    ITEM(n)
    int row = i / width, j = i % width;
    float gate = __uint_as_float(from[row * 2 * width + j] << 16), up = __uint_as_float(from[(row * 2 + 1) * width + j] << 16);
    to[i] = gate / (1 + expf(-gate)) * up;
}

KERNEL adam(int n, float first, float second, int step, In<float> old, In<float> gradients, Out<float> next) {
    ITEM(n)
    float g = gradients[i], m = first * old[n + i] + (1 - first) * g, v = second * old[2 * n + i] + (1 - second) * g * g;
    float m_hat = m / (1 - powf(first, step)), v_hat = v / (1 - powf(second, step));
    next[i] = old[i] - 0.001f * m_hat / (sqrtf(v_hat) + 1e-8f);
    next[n + i] = m;
    next[2 * n + i] = v;
}

KERNEL embedding(int n, int width, int length, In<unsigned> tokens, In<float> table, In<float> positions, Out<float> to) {
    ITEM(n)
    int t = i / width, j = i % width;
    to[i] = table[tokens[t] * width + j] + positions[t % length * width + j];
}

KERNEL __launch_bounds__(GROUP) cross_entropy(int classes, In<float> all, In<unsigned> labels, Out<float> losses) {
    int row = (blockIdx.x * GROUP + threadIdx.x) / 32, lane = threadIdx.x % 32;
    const float *logits = all + row * classes;
    float most = -__int_as_float(0x7f800000), sum = 0;
    for (int j = lane; j < classes; j += 32) most = fmaxf(most, logits[j]);
    most = warp_max(most);
    for (int j = lane; j < classes; j += 32) sum += expf(logits[j] - most);
    sum = warp_sum(sum);
    if (lane == 0) losses[row] = logf(sum) + most - logits[labels[row]];
}

KERNEL dequantize(int n, In<Byte> nibbles, In<Half> scales, Out<float> to) {
    ITEM(n)
    int block = i / 16, j = i % 16, byte = nibbles[i];
    float scale = widen(scales[block]);
    to[block * 32 + j] = ((byte & 15) - 8) * scale, to[block * 32 + 16 + j] = ((byte >> 4) - 8) * scale;
}

__device__ float sigmoid(float x) { return 1 / (1 + expf(-x)); }

KERNEL lstm_cell(int n, int hidden, In<float> all, In<float> cells, Out<float> to) {
    ITEM(n)
    const float *gates = all + i / hidden * 4 * hidden + i % hidden;
    float cell = sigmoid(gates[hidden]) * cells[i] + sigmoid(gates[0]) * tanhf(gates[2 * hidden]);
    to[i] = cell;
    to[n + i] = sigmoid(gates[3 * hidden]) * tanhf(cell);
}

KERNEL __launch_bounds__(GROUP) quantize(int columns, In<Half> from, Out<Byte> to) {
    __shared__ float partial[8];
    int first = blockIdx.x * columns;
    float most = 0;
    for (int j = threadIdx.x; j < columns; j += GROUP) most = fmaxf(most, fabsf(widen(from[first + j])));
    most = warp_max(most);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = most;
    __syncthreads();
    most = 0;
    for (int k = 0; k < 8; k++) most = fmaxf(most, partial[k]);
    float scale = 127 / most;
    for (int j = threadIdx.x; j < columns; j += GROUP) to[first + j] = (signed char)rintf(widen(from[first + j]) * scale);
}

KERNEL __launch_bounds__(GROUP) attention_scores(int tokens, int size, In<float> queries, In<float> keys, Out<float> scores) {
    int row = blockIdx.x, head = row / tokens;
    for (int t = threadIdx.x; t < tokens; t += GROUP) {
        float sum = 0;
        if (t <= row % tokens)
            for (int d = 0; d < size; d++) sum += queries[row * size + d] * keys[(head * size + d) * tokens + t];
        scores[row * tokens + t] = sum * 0.125f;
    }
}
