#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

template <class A, class B> struct same { static const bool value = false; };
template <class A> struct same<A, A> { static const bool value = true; };
#define GIVES(T, call) static_assert(same<decltype(std::call), T>::value, #call);

extern "C" __global__ void run(std::int32_t *out) {
    GIVES(float, sqrt(1.0f)) GIVES(double, sqrt(1.0)) GIVES(double, sqrt(1))
    GIVES(float, fmax(1.0f, 2.0f)) GIVES(double, fmax(1.0f, 2)) GIVES(double, atan2(1.0f, 2.0))
    GIVES(float, pow(1.0f, 2.0f)) GIVES(double, pow(1.0f, 2))
    GIVES(float, fma(1.0f, 2.0f, 3.0f)) GIVES(double, fma(1.0f, 2.0f, 3))
    GIVES(float, abs(1.0f)) GIVES(long long, abs(1LL)) GIVES(float, ldexp(1.0f, 2))
    GIVES(long, lround(1.0f)) GIVES(int, ilogb(1.0))

    const std::size_t zero = *out;
    const std::uint64_t one = std::fmax(1.0f, zero * 2.0f);
    assert(zero < INT_MAX && FLT_MAX > 1);
    std::memset(out, 0, sizeof *out);
    using namespace std;
    *out = one + std::signbit(-1.0f - zero) + std::abs(-2.5f) * 4 + sqrt(900.0f + zero);
}
