// The core of CUDA C and HIP, for a clang that has neither vendor's headers.

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))
#define KERNARG_INLINE static __device__ __forceinline__

typedef __SIZE_TYPE__ size_t;

#ifdef __HIP__
#define __launch_bounds__(items, ...) __attribute__((amdgpu_flat_work_group_size(1, items)))

extern "C" __device__ size_t __ockl_get_local_id(unsigned), __ockl_get_group_id(unsigned),
    __ockl_get_local_size(unsigned), __ockl_get_num_groups(unsigned);

template <size_t (*get)(unsigned)> struct kernarg_axes {
    __declspec(property(get = get_x)) unsigned x;
    __declspec(property(get = get_y)) unsigned y;
    __declspec(property(get = get_z)) unsigned z;
    KERNARG_INLINE unsigned get_x() { return get(0); }
    KERNARG_INLINE unsigned get_y() { return get(1); }
    KERNARG_INLINE unsigned get_z() { return get(2); }
};
static __device__ constexpr kernarg_axes<__ockl_get_local_id> threadIdx{};
static __device__ constexpr kernarg_axes<__ockl_get_group_id> blockIdx{};
static __device__ constexpr kernarg_axes<__ockl_get_local_size> blockDim{};
static __device__ constexpr kernarg_axes<__ockl_get_num_groups> gridDim{};

KERNARG_INLINE void __syncthreads() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ size_t __ockl_fprintf_stderr_begin(),
    __ockl_fprintf_append_string_n(size_t, const char *, size_t, unsigned is_last),
    __ockl_fprintf_append_args(size_t, unsigned, size_t, size_t, size_t, size_t, size_t, size_t, size_t, unsigned is_last);

KERNARG_INLINE size_t kernarg_append(size_t message, const char *text, bool is_last = false) {
    size_t length = 0;
    while (text[length++]) {}
    return __ockl_fprintf_append_string_n(message, text, length, is_last);
}

// The C library's own `assert` calls this too.
extern "C" __device__ inline void __assert_fail(const char *test, const char *file, unsigned line, const char *function) {
    size_t message = kernarg_append(__ockl_fprintf_stderr_begin(), "%s:%u: %s: Assertion `%s' failed.\n");
    message = __ockl_fprintf_append_args(kernarg_append(message, file), 1, line, 0, 0, 0, 0, 0, 0, false);
    kernarg_append(kernarg_append(message, function), test, true);
    __builtin_trap();
}
#include "kernarg_assert.h"
#else
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#include <__clang_cuda_builtin_vars.h>
#endif

template <class T> struct kernarg_same { typedef T type; };
template <class T> KERNARG_INLINE T atomicAdd(T *place, typename kernarg_same<T>::type value) {
    return __atomic_fetch_add(place, value, __ATOMIC_RELAXED);
}

// The functions that are instructions on both vendors' GPUs.
#define KERNARG_MATH(name, parameters, arguments)                                          \
    KERNARG_INLINE float name##f parameters(float) { return __builtin_##name##f arguments; } \
    KERNARG_INLINE double name parameters(double) { return __builtin_##name arguments; }
#define KERNARG_ONE(T) (T a)
#define KERNARG_TWO(T) (T a, T b)
#define KERNARG_THREE(T) (T a, T b, T c)
KERNARG_MATH(sqrt, KERNARG_ONE, (a))
KERNARG_MATH(fabs, KERNARG_ONE, (a))
KERNARG_MATH(floor, KERNARG_ONE, (a))
KERNARG_MATH(ceil, KERNARG_ONE, (a))
KERNARG_MATH(trunc, KERNARG_ONE, (a))
KERNARG_MATH(fmin, KERNARG_TWO, (a, b))
KERNARG_MATH(fmax, KERNARG_TWO, (a, b))
KERNARG_MATH(fma, KERNARG_THREE, (a, b, c))
