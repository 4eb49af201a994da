#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

template <class A, class B> struct same { static const bool value = false; };
template <class A> struct same<A, A> { static const bool value = true; };
__host__ __device__ constexpr double two_to(int n) {
    return n == 0 ? 1 : n % 2 ? (n > 0 ? 2 * two_to(n - 1) : two_to(n + 1) / 2) : two_to(n / 2) * two_to(n / 2);
}

// A limit has its type's value, and the type that arithmetic on that type gives.
#define LIMITS(Signed, Unsigned, bits, least, most, unsigned_most)                               \
    static_assert(sizeof(Signed) * CHAR_BIT == bits && sizeof(Unsigned) == sizeof(Signed), "");  \
    static_assert(unsigned_most == (Unsigned)-1 && unsigned_most > 0, "");                       \
    static_assert(most == unsigned_most / 2 && least == -most - 1 && (Signed)-1 < 0, "");        \
    static_assert(same<decltype(least + most), decltype(+(Signed)0)>::value, "");               \
    static_assert(same<decltype(+unsigned_most), decltype(+(Unsigned)0)>::value, "");
LIMITS(signed char, unsigned char, 8, SCHAR_MIN, SCHAR_MAX, UCHAR_MAX)
LIMITS(short, unsigned short, 16, SHRT_MIN, SHRT_MAX, USHRT_MAX)
LIMITS(int, unsigned, 32, INT_MIN, INT_MAX, UINT_MAX)
LIMITS(long, unsigned long, sizeof(long) * 8, LONG_MIN, LONG_MAX, ULONG_MAX)
LIMITS(long long, unsigned long long, 64, LLONG_MIN, LLONG_MAX, ULLONG_MAX)
LIMITS(int8_t, uint8_t, 8, INT8_MIN, INT8_MAX, UINT8_MAX)
LIMITS(int16_t, uint16_t, 16, INT16_MIN, INT16_MAX, UINT16_MAX)
LIMITS(int32_t, uint32_t, 32, INT32_MIN, INT32_MAX, UINT32_MAX)
LIMITS(int64_t, uint64_t, 64, INT64_MIN, INT64_MAX, UINT64_MAX)
LIMITS(intptr_t, uintptr_t, sizeof(void *) * 8, INTPTR_MIN, INTPTR_MAX, UINTPTR_MAX)
LIMITS(intmax_t, uintmax_t, 64, INTMAX_MIN, INTMAX_MAX, UINTMAX_MAX)
static_assert(SIZE_MAX == (size_t)-1 && PTRDIFF_MAX == SIZE_MAX / 2, "");
static_assert(CHAR_MAX - CHAR_MIN == 255 && (char)CHAR_MIN == CHAR_MIN && (char)CHAR_MAX == CHAR_MAX, "");
static_assert(same<decltype(UINT64_C(1)), uint64_t>::value && same<decltype(UINT32_C(1)), uint32_t>::value, "");
#if INT_MAX != 2147483647 || UINT64_C(1) << 63 != UINT64_MAX / 2 + 1 || CHAR_MAX - CHAR_MIN != 255
#error The limits must work in conditions.
#endif

#define REAL(T, P, mantissa, most, digits, decades)                                                   \
    static_assert(same<decltype(P##_MIN + P##_MAX + P##_EPSILON), T>::value, "");                     \
    static_assert(P##_MANT_DIG == mantissa && P##_MAX_EXP == most && P##_MIN_EXP == 3 - most, "");    \
    static_assert(P##_DIG == digits && P##_MAX_10_EXP == decades && P##_MIN_10_EXP == 1 - decades, ""); \
    static_assert(P##_EPSILON == two_to(1 - mantissa) && P##_MIN == two_to(2 - most), "");            \
    static_assert(P##_MAX == (2 - two_to(1 - mantissa)) * two_to(most - 1), "");
REAL(float, FLT, 24, 128, 6, 38)
REAL(double, DBL, 53, 1024, 15, 308)

static_assert(M_PI == 3.141592653589793 && M_PI_2 == M_PI / 2 && M_PI_4 == M_PI / 4, "");
static_assert(M_1_PI == 0.3183098861837907 && M_2_PI == 2 * M_1_PI && M_2_SQRTPI == 1.1283791670955126, "");
static_assert(M_SQRT2 == 1.4142135623730951 && M_SQRT1_2 == M_SQRT2 / 2 && M_E == 2.718281828459045, "");
static_assert(M_LN2 == 0.6931471805599453 && M_LN10 == 2.302585092994046, "");
static_assert(M_LOG2E == 1.4426950408889634 && M_LOG10E == 0.4342944819032518, "");
static_assert(same<decltype(INFINITY + NAN + HUGE_VALF), float>::value && sizeof(HUGE_VAL) == 8, "");

struct Pair { char first; double second; };
static_assert(offsetof(Pair, second) == 8, "");

#define NDEBUG
#include <assert.h>
__device__ void unchecked() { assert(undeclared); }
#undef NDEBUG
#include <assert.h>

extern "C" __global__ void run(int *out) {
    int checks = 0, answer = 41;
    unchecked();
    assert(++checks);
    if (*out) printf("%d", abs(*out));
    memcpy(out, &answer, sizeof answer);
    *out += checks * (expf(-INFINITY) == 0 && isnan(NAN) && HUGE_VAL > DBL_MAX);
}
