// One wave adds the product of `a`, of 16 rows, and `b`, of 16 columns, to `c`. All three are stored by rows.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define LANE __builtin_amdgcn_workitem_id_x()
#define VECTOR(T, n, name) typedef T name##_type __attribute__((ext_vector_type(n))); name##_type name
#define BF16(x) (short)(as_uint((float)(x)) >> 16)

#ifdef __gfx1100__
#define SUMS 8
#define ROW(sum) (2 * (sum) + LANE / 16)
#define SHARE(terms) terms
#else
#define SUMS 4
#define ROW(sum) (LANE / 16 * 4 + (sum))
#define SHARE(terms) terms / 4
#endif

#define PRODUCT(name, T, convert, Sum, terms, call)                                                \
    kernel void name(global int *a, global int *b, global int *c) {                                \
        VECTOR(T, SHARE(terms), x);                                                                \
        VECTOR(T, SHARE(terms), y);                                                                \
        VECTOR(Sum, SUMS, z);                                                                      \
        for (uint n = 0; n < SHARE(terms); n++) {                                                  \
            uint k = (LANE / 16 * SHARE(terms) + n) % terms;                                       \
            x[n] = convert(a[LANE % 16 * terms + k]);                                              \
            y[n] = convert(b[16 * k + LANE % 16]);                                                 \
        }                                                                                          \
        for (uint n = 0; n < SUMS; n++) z[n] = c[16 * ROW(n) + LANE % 16];                         \
        z = __builtin_amdgcn_##call;                                                               \
        for (uint n = 0; n < SUMS; n++) c[16 * ROW(n) + LANE % 16] = z[n];                         \
    }

#ifdef __gfx1100__
PRODUCT(f16, half, (half), float, 16, wmma_f32_16x16x16_f16_w32(x, y, z))
PRODUCT(bf16, short, BF16, float, 16, wmma_f32_16x16x16_bf16_w32(x, y, z))
PRODUCT(i8, char, (char), int, 16, wmma_i32_16x16x16_iu8_w32(1, as_int4(x), 1, as_int4(y), z, 0))
#else
PRODUCT(f16, half, (half), float, 16, mfma_f32_16x16x16f16(x, y, z, 0, 0, 0))
PRODUCT(bf16, short, BF16, float, 16, mfma_f32_16x16x16bf16_1k(x, y, z, 0, 0, 0))
#ifdef __gfx942__
PRODUCT(i8, char, (char), int, 32, mfma_i32_16x16x32_i8(as_long(x), as_long(y), z, 0, 0, 0))
#else
PRODUCT(i8, char, (char), int, 16, mfma_i32_16x16x16i8(as_int(x), as_int(y), z, 0, 0, 0))
#endif
#endif
