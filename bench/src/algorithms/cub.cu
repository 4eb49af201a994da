// CUB's algorithms behind one signature. With no `scratch`, each only says how many `bytes` of it it needs.

#include <cub/cub.cuh>

struct IsOdd {
    __device__ bool operator()(unsigned x) const { return x & 1; }
};

#define ALGORITHM(name) \
    extern "C" int name(void *scratch, size_t *bytes, unsigned **buffers, int len, cudaStream_t stream)

ALGORITHM(sum) {
    return cub::DeviceReduce::Sum(scratch, *bytes, buffers[0], buffers[1], len, stream);
}

ALGORITHM(exclusive_sum) {
    return cub::DeviceScan::ExclusiveSum(scratch, *bytes, buffers[0], buffers[1], len, stream);
}

ALGORITHM(select_odd) {
    return cub::DeviceSelect::If(scratch, *bytes, buffers[0], buffers[1], buffers[2], len, IsOdd(), stream);
}

// The sorts may overwrite their input, as kernarg's do. The result is in either buffer.
ALGORITHM(sort) {
    cub::DoubleBuffer<unsigned> keys(buffers[0], buffers[1]);
    return cub::DeviceRadixSort::SortKeys(scratch, *bytes, keys, len, 0, 32, stream);
}

ALGORITHM(sort_by_key) {
    cub::DoubleBuffer<unsigned> keys(buffers[0], buffers[1]), values(buffers[2], buffers[3]);
    return cub::DeviceRadixSort::SortPairs(scratch, *bytes, keys, values, len, 0, 32, stream);
}
