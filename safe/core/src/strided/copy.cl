// Each item moves one word of a box, and the word that lies the grid's height further down.
// All that follows the pointers is in bytes, but for the counts.
#define COPY(bytes, word)                                                           \
    kernel void copy##bytes(global const uchar *from, global uchar *to,             \
                            ulong from_start, ulong from_row, ulong from_plane,     \
                            ulong to_start, ulong to_row, ulong to_plane,           \
                            ulong words, ulong rows, ulong planes) {                \
        ulong x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);     \
        ulong height = get_global_size(1);                                          \
        if (x >= words || y >= rows || z >= planes) return;                         \
        from += from_start + z * from_plane + y * from_row + x * bytes;             \
        to += to_start + z * to_plane + y * to_row + x * bytes;                     \
        word upper = *(global const word *)from;                                    \
        if (y + height < rows) {                                                    \
            word lower = *(global const word *)(from + height * from_row);          \
            *(global word *)(to + height * to_row) = lower;                         \
        }                                                                           \
        *(global word *)to = upper;                                                 \
    }

COPY(1, uchar)
COPY(2, ushort)
COPY(4, uint)
COPY(8, ulong)
COPY(16, uint4)
