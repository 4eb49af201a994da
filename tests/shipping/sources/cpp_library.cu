#include <algorithm>
#include <array>
#include <cinttypes>
#include <cmath>
#include <complex>
#include <cstdio>
#include <ctime>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <limits>
#include <new>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

static_assert(std::is_same_v<std::conditional_t<std::is_signed<char *>::value, int, float>, float>);
static_assert(std::is_same_v<std::make_unsigned_t<std::int64_t>, std::uint64_t>);
static_assert(std::numeric_limits<std::int16_t>::max() == 32767 && std::numeric_limits<float>::digits == 24);
static_assert(std::min(1, 2) == 1 && std::max(1, 2) == 2 && std::clamp(5, 1, 3) == 3 && std::clamp(0, 1, 3) == 1);
static_assert(std::get<1>(std::make_tuple(1, 2.5)) == 2.5 && std::make_pair(1, 2).second == 2);
static_assert(std::get<2>(std::array<int, 3>{1, 2, 3}) == 3 && std::tuple_size<std::pair<int, int>>::value == 2);
static_assert(std::plus<int>()(1, 2) == 3 && std::make_index_sequence<4>::size() == 4);
static_assert(std::complex<float>(1, 2).imag() == 2);

using namespace std;

template <class T, enable_if_t<is_floating_point_v<T>, int> = 0> __device__ T root(T &&x) {
    return sqrt(std::forward<T>(x)) + abs(x) - pow(x, T(1)) + exp(T(0)) - 1;
}

#ifdef __CUDACC_RTC__
// The host's `complex` has no device functions.
__device__ float modulus_of(complex<float> z) { return std::abs(z) + abs(exp(z)) + std::pow(z, 2.0f).real(); }
#endif

extern "C" __global__ void run(int *out) {
    if (*out) printf("%" PRId64, int64_t(*out));
    const size_t count = initializer_list<int>{1, 2}.size();
    new (out) int(lround(root(1600.0f + *out)) + max(int(count), *out));
}
