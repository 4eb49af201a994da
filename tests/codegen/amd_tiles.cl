// Stand-ins for AMD's matrix instructions. The lanes meet in `wires`, where each has 16 words.

enum { F16, BF16, I8 };

float element(local uint *words, int type, uint n)
{
    uint bits = type == I8 ? words[n / 4] >> 8 * (n % 4) : words[n / 2] >> 16 * (n % 2);
    ushort low = bits;
    return type == I8 ? (char)bits : type == BF16 ? as_float(bits << 16) : vload_half(0, (half *)&low);
}

// Lane `i + 16 * q` has the `q`th `each` terms of the row `i` of A, and of the column `i` of B.
// In a wave of 64, result `v` of lane `j + 16 * q` is D[4 * q + v][j].
// In a wave of 32 both halves have all terms, and it is D[2 * v + q][j].
float8 product(local uint *wires, uint wave, int type, uint each, uint8 a, uint8 b)
{
    uint item = get_local_id(0), j = item % 16, q = item % wave / 16;
    local uint *first = wires + 16 * (item - item % wave);
    barrier(CLK_LOCAL_MEM_FENCE);
    vstore8(a, 0, wires + 16 * item);
    vstore8(b, 1, wires + 16 * item);
    barrier(CLK_LOCAL_MEM_FENCE);
    float d[8] = {0};
    for (uint v = 0; v < 256 / wave; v++)
        for (uint k = 0; k < (wave == 64 ? 4 * each : each); k++) {
            uint i = wave == 64 ? 4 * q + v : 2 * v + q, from = wave == 64 ? 16 * (k / each) : 16 * q;
            d[v] += element(first + 16 * (from + i), type, k % each) * element(first + 16 * (from + j) + 8, type, k % each);
        }
    return vload8(0, d);
}

int permute(local uint *wires, uint lane, int value)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    wires[get_local_id(0)] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    return wires[get_local_id(0) / WAVE * WAVE + lane];
}

#define TWO(x) (uint8)(as_uint2(x), 0, 0, (uint4)0)
#define FOUR(x) (uint8)(as_uint4(x), (uint4)0)
#define ds_bpermute(bytes, value) permute(wires, (bytes) / 4, value)
#define mfma_f32_16x16x16f16(a, b, c, x, y, z) (c + product(wires, 64, F16, 4, TWO(a), TWO(b)).lo)
#define mfma_f32_16x16x16bf16_1k(a, b, c, x, y, z) (c + product(wires, 64, BF16, 4, TWO(a), TWO(b)).lo)
#define mfma_i32_16x16x16i8(a, b, c, x, y, z) (c + convert_int4(product(wires, 64, I8, 4, (uint8)as_uint(a), (uint8)as_uint(b)).lo))
#define mfma_i32_16x16x32_i8(a, b, c, x, y, z) (c + convert_int4(product(wires, 64, I8, 8, TWO(a), TWO(b)).lo))
#define wmma_f32_16x16x16_f16_w32(a, b, c) (c + product(wires, 32, F16, 16, as_uint8(a), as_uint8(b)))
#define wmma_f32_16x16x16_bf16_w32(a, b, c) (c + product(wires, 32, BF16, 16, as_uint8(a), as_uint8(b)))
#define wmma_i32_16x16x16_iu8_w32(s, a, t, b, c, x) (c + convert_int8(product(wires, 32, I8, 16, FOUR(a), FOUR(b))))
