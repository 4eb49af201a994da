// Each case is a function of three words. It is compiled for the host and for the GPU, where it
// runs once in vector registers and once, with the same operands in every lane, in scalar ones.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#ifdef __AMDGCN__
#define KERNEL(name, function, index)                                                              \
    kernel void name(global ulong *restrict out, constant ulong *in) {                             \
        uint i = index;                                                                            \
        out[i] = function(in[3 * i], in[3 * i + 1], in[3 * i + 2]);                                \
    }
#define GROUP __builtin_amdgcn_workgroup_id_x()
#define KERNELS(name)                                                                              \
    KERNEL(name##_vector, name, GROUP * 64 + __builtin_amdgcn_workitem_id_x())                     \
    KERNEL(name##_scalar, name, GROUP)
#define LINKAGE static
#else
#define KERNELS(name)
#define LINKAGE
#endif

// Operands and results are the low bytes of their words. All NaNs count as one.
#define CASE(name, T, R, ...)                                                                      \
    LINKAGE ulong name(ulong x, ulong y, ulong z) {                                                \
        union { ulong word; T value; } in[] = {{x}, {y}, {z}};                                     \
        T a = in[0].value, b = in[1].value, c = in[2].value;                                       \
        union { ulong word; R value; } out = {0};                                                  \
        out.value = __VA_ARGS__;                                                                   \
        return out.word;                                                                           \
    }                                                                                              \
    KERNELS(name)
#define FLOAT(name, T, R, ...) CASE(name, T, R, ({ R r = __VA_ARGS__; r != r ? (R)7 : r; }))

#define ANY(function) __builtin_elementwise_##function
#define MIN ANY(min)
#define MAX ANY(max)
#define BITS(T) (8 * sizeof(T))
#define ONE(T, value) ((T __attribute__((ext_vector_type(2))))(value))

#define INTEGERS(T, U)                                                                             \
    CASE(T##_sums, T, T, (ulong)a * b + c - ((ulong)(a ^ c) << 3) + (a & ~b | c & b))              \
    CASE(T##_quotient, T, T, b == 0 || b == (T)-1 ? c : a / b)                                     \
    CASE(T##_remainder, T, T, b == 0 || b == (T)-1 ? c / 7 : a % b)                                \
    CASE(T##_shifts, T, T, (a >> (b & BITS(T) - 1)) ^ ((ulong)b << (c & BITS(T) - 1)) ^ (c >> 3 & 9)) \
    CASE(T##_order, T, uint, (a < b) | (a <= c) << 1 | (b > c) << 2 | (a == b) << 3 | (a >= (T)1000) << 4) \
    CASE(T##_median, T, T, MAX(MIN(a, b), MIN(MAX(a, b), c)) ^ MIN(MIN(a, c), (T)(b ^ 5)))         \
    CASE(T##_saturated, T, T, ANY(sub_sat)(ANY(add_sat)(ONE(T, a), ONE(T, b)), ONE(T, c)).x)       \
    CASE(T##_counts, T, uint, __builtin_popcountg((U)a) | __builtin_clzg((U)b, 99) << 8 | __builtin_ctzg((U)c, 99) << 16) \
    CASE(T##_overflow, T, uint, ({ T r; __builtin_mul_overflow(a, b, &r) | __builtin_add_overflow(b, c, &r) << 1; })) \
    CASE(T##_to_float, T, float, a)                                                                \
    CASE(T##_to_double, T, double, a)

INTEGERS(char, uchar)
INTEGERS(uchar, uchar)
INTEGERS(short, ushort)
INTEGERS(ushort, ushort)
INTEGERS(int, uint)
INTEGERS(uint, uint)
INTEGERS(long, ulong)
INTEGERS(ulong, ulong)

#define FLOATS(T)                                                                                  \
    FLOAT(T##_sum, T, T, a + b)                                                                    \
    FLOAT(T##_product, T, T, -ANY(abs)(a) * b)                                                     \
    FLOAT(T##_quotient, T, T, a / b)                                                               \
    FLOAT(T##_root, T, T, ANY(sqrt)(a))                                                            \
    FLOAT(T##_least, T, T, a != a || b != b ? c : MIN(a, b) + (T)0)                                \
    FLOAT(T##_clamped, T, T, a != a ? c : MIN(MAX(a, (T)0), (T)1) + (T)0)                          \
    FLOAT(T##_rounded, T, T, c < 0 ? (b < 0 ? ANY(floor)(a) : ANY(ceil)(a)) : (b < 0 ? ANY(trunc)(a) : ANY(rint)(a))) \
    FLOAT(T##_signed, T, T, ANY(copysign)(ANY(round)(a), b))                                       \
    FLOAT(T##_to_half, T, half, (float)a)                                                          \
    FLOAT(T##_to_float, T, float, a)                                                               \
    FLOAT(T##_to_double, T, double, a)                                                             \
    CASE(T##_order, T, uint, (a < b) | !(a >= c) << 1 | (b != c) << 2 | (a == b) << 3 | !(b < 2) << 4) \
    CASE(T##_class, T, uint, __builtin_isnormal(a) | __builtin_isfpclass(b, 0x90) << 1 | __builtin_isfpclass(c, 0x225) << 2) \
    CASE(T##_to_long, T, long, ANY(abs)((double)a) < 0x1p63 ? (long)a : 0)                         \
    CASE(T##_to_uint, T, uint, a > -1 && (double)a < 0x1p32 ? (uint)a : 0)

FLOATS(half)
FLOATS(float)
FLOATS(double)

FLOAT(float_fused, float, float, __builtin_fmaf(a, b, -c))
FLOAT(double_fused, double, double, __builtin_fma(a, -b, c))
FLOAT(float_scaled, float, float, __builtin_ldexpf(a, (int)(y % 600) - 300))
FLOAT(double_scaled, double, double, __builtin_ldexp(a, (int)(y % 4400) - 2200))
FLOAT(double_far_quotient, double, double, __builtin_ldexp(a, -1040) / __builtin_fmin(__builtin_fabs(b), 6.0))
CASE(half_packed, half2, half2, ({ half2 p = a * b.yx; half2 r = p - c; r != r ? (half2)7 : r; }))
CASE(short_packed, short4, short4, MAX(a * b.yxwz + c, a >> b) - (c << (short)3))
CASE(ushort_packed, ushort4, ushort4, ANY(add_sat)(MIN(a, b.wzyx), c >> a))
CASE(char_packed, char8, char8, (a + b.s76543210) * c >> (char)1)
CASE(uchar_packed, uchar8, uchar8, (uchar8)(a.s31, b.s06, c.s7, a.s4 / (b.s2 | (uchar)1), c.s22))
CASE(uint_mixed, uint, uint, __builtin_bswap32(a) ^ __builtin_bitreverse32(b) ^ __builtin_rotateleft32(c, a))
CASE(uint_narrow_products, uint, ulong, (ulong)(a >> 8) * (b >> 8) + ((int)c >> 9) * ((int)a >> 25))
CASE(ulong_high_product, ulong, ulong, (unsigned __int128)a * b >> 64)
CASE(uint_indexed, uint, uint, ({ uint16 v = a * (uint16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16); v[b % 16] = c; v[c % 16] + v.s3; }))
CASE(ulong_indexed, ulong, ulong, ({ ulong16 v = (ulong16)(a, b, c, 4, 5, 6, 7, 8, ~a, ~b, ~c, 12, 13, 14, 15, 16); v[b % 16] = c; v[c % 16] + v.s3; }))
CASE(short_to_bytes, short2, uchar2, __builtin_convertvector(MIN(MAX(a, (short2)0), (short2)255), uchar2))
CASE(uint_fields, uint, uint, (a >> 5 & 0x7ff) + ((1u << (b & 31)) - 1 << (c & 31)) + ((a ^ b) + c ^ (a & b | ~c) ^ ~(a ^ c)))
CASE(uint_distance, uint, uint, MAX(a, b) - MIN(a, b) + c ^ MAX(MAX(a, c), b ^ 9))
CASE(int_narrow_products, int, long, (long)(a << 8 >> 8) * (b >> 8) ^ ((a >> 9) * (short)b + c))
CASE(short_extremes, short2, short, MAX(MAX(a.x, b.y), c.x) + MIN(MIN(a.y, b.x), c.y) * a.x)
CASE(ushort_extremes, ushort2, ushort, MAX(MAX(a.x, b.y), c.x) - MIN(MIN(a.y, b.x), c.y) * a.x)
CASE(uint_bytes_to_float, uint, float, (float)(a >> 8 & 255) + (float)(b >> 16 & 255) * (c >> 24))
FLOAT(half_fused, half, half, ANY(fma)(ANY(trunc)(a), (half)0.5, c))
FLOAT(short_to_half, short, half, a)
FLOAT(float_extremes, float, float, a != a || b != b || c != c ? 0 : MAX(MAX(a, b), c) - MIN(MIN(a, b), c) + 0.0f)
CASE(uint_loop, uint, uint, ({ for (uint n = b % 37; n; n--) a = a & 1 ? 3 * a + c : a / 2; a; }))

static __attribute__((noinline)) ulong mix(short *values, uint count) {
    ulong sum = 0;
    for (uint i = 0; i < count; i++) sum = sum * 31 + values[i] + ((char *)values)[i];
    return sum;
}

CASE(ulong_called, ulong, ulong, ({ short v[50]; for (int i = 0; i < 50; i++) v[i] = a >> i; v[b % 50] = c; mix(v, c % 50); }))
