// Each item moves one word of a box. All that follows the pointers is in bytes, but for the counts.
#define COPY(bytes, word)                                                                      \
    kernel void copy##bytes(global const uchar *from, global uchar *to,                        \
                            ulong from_start, ulong from_row, ulong from_plane,                \
                            ulong to_start, ulong to_row, ulong to_plane,                      \
                            ulong words, ulong rows, ulong planes) {                           \
        ulong x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);                \
        if (x < words && y < rows && z < planes) {                                             \
            *(global word *)(to + to_start + z * to_plane + y * to_row + x * bytes) =          \
                *(global const word *)(from + from_start + z * from_plane + y * from_row + x * bytes); \
        }                                                                                      \
    }

COPY(1, uchar)
COPY(2, ushort)
COPY(4, uint)
COPY(8, ulong)
COPY(16, uint4)
