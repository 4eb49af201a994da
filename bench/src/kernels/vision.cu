// The kernels of vision.rs.

KERNEL upsample(int n, int channels, int height, int width, int factor, In<float> from, Out<float> to) {
    ITEM(n)
    int x = i % width, y = i / width % height;
    int channel = i / (width * height) % channels, image = i / (width * height * channels);
    to[i] = from[((image * channels + channel) * (height / factor) + y / factor) * (width / factor) + x / factor];
}

KERNEL im2col(int n, int width, int height, int size, int padding, In<float> from, Out<float> to) {
    ITEM(n)
    int x = i % width, y = i / width % height, k = i / (width * height);
    int u = x + k % size - padding, v = y + k / size % size - padding, channel = k / (size * size);
    to[i] = u >= 0 && v >= 0 && u < width && v < height ? from[(channel * height + v) * width + u] : 0;
}

KERNEL convolution(int n, int channels, int side, In<float> filters, In<float> from, Out<float> to) {
    ITEM(n)
    int inner = side - 2, x = i % inner, y = i / inner % inner, filter = i / (inner * inner);
    float sum = 0;
    for (int c = 0; c < channels; c++)
        for (int dy = 0; dy < 3; dy++)
            for (int dx = 0; dx < 3; dx++)
                sum += filters[((filter * channels + c) * 3 + dy) * 3 + dx] * from[(c * side + y + dy) * side + x + dx];
    to[i] = fmaxf(sum, 0.0f);
}

KERNEL max_pool(int n, int side, In<float> from, Out<float> to) {
    ITEM(n)
    int inner = (side - 1) / 2, x = i % inner, y = i / inner % inner, channel = i / inner / inner;
    int corner = (channel * side + 2 * y) * side + 2 * x;
    float most = __int_as_float(0xff800000);
    for (int k = 0; k < 9; k++) most = fmaxf(most, from[corner + k / 3 * side + k % 3]);
    to[i] = most;
}

KERNEL batch_norm(int n, int channels, int plane, In<float> from, In<float> stats, Out<float> to) {
    ITEM(n)
    int c = i / plane % channels;
    to[i] = fmaxf((from[i] - stats[c]) / sqrtf(stats[channels + c] + 0.01f) * stats[2 * channels + c] + stats[3 * channels + c], 0);
}

KERNEL depthwise(int n, int side, In<float> weights, In<float> from, Out<float> to) {
    ITEM(n)
    int out = side - 2, x = i % out, y = i / out % out, c = i / (out * out);
    float sum = 0;
    for (int dy = 0; dy < 3; dy++)
        for (int dx = 0; dx < 3; dx++) sum += weights[c * 9 + dy * 3 + dx] * from[c * side * side + (y + dy) * side + x + dx];
    to[i] = fminf(fmaxf(sum, 0), 6);
}

KERNEL permute(int n, int rank, In<unsigned> layout, In<float> from, Out<float> to) {
    ITEM(n)
    unsigned rest = i, offset = 0;
    for (int d = rank - 1; d >= 0; d--) offset += rest % layout[d] * layout[rank + d], rest /= layout[d];
    to[i] = from[offset];
}
