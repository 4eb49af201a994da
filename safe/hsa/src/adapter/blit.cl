// Each item takes aligned blocks of 16 bytes of the target. The first and last may be partial.
#define EACH_BLOCK(at) \
    for (ulong at = (to & ~15ul) + 16 * get_global_id(0); at < end; at += 16 * get_global_size(0))
#define IS_WHOLE(at) (at >= to && at + 16 <= end)
#define EACH_BYTE(byte, at) for (ulong byte = max(at, to); byte < min(at + 16, end); byte++)

// `word` is the pattern as it lies at an address that is a multiple of 4.
kernel void fill(ulong to, ulong end, ulong word) {
    EACH_BLOCK(at) {
        if (IS_WHOLE(at)) {
            *(global uint4 *)at = (uint)word;
        } else {
            EACH_BYTE(byte, at) *(global uchar *)byte = (uint)word >> 8 * (uint)(byte & 3);
        }
    }
}

typedef uint4 __attribute__((aligned(1))) unaligned;

kernel void copy(ulong to, ulong end, ulong from) {
    EACH_BLOCK(at) {
        if (IS_WHOLE(at)) {
            *(global uint4 *)at = *(global const unaligned *)(at - to + from);
        } else {
            EACH_BYTE(byte, at) *(global uchar *)byte = *(global const uchar *)(byte - to + from);
        }
    }
}
