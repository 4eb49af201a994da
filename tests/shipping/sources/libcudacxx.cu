// libcu++ declares some of the standard names too, before or after the standard headers do.
#include <limits.h>
#include <math.h>
#include <stdint.h>

#include <cuda/atomic>
#include <cuda/std/cstdint>
#include <cuda/std/limits>

#include <cfloat>
#include <cmath>
#include <cstddef>

extern "C" __global__ void run(int32_t *out) {
    static_assert(cuda::std::numeric_limits<uint64_t>::max() == UINT64_MAX, "");
    static_assert(cuda::std::numeric_limits<float>::max() == FLT_MAX, "");
    cuda::atomic_ref<int32_t, cuda::thread_scope_device>(*out).fetch_add(42);
}
