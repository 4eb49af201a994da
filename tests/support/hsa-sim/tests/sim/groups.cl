// Kernels whose items work together. Each runs as one group of 256, and fills `out`.
#define ITEM __builtin_amdgcn_workitem_id_x()
#ifdef __gfx1100__
#define WAVE 32
#else
#define WAVE 64
#endif
#define KERNEL(name) kernel void name(global uint *out)
#define DPP(name, control, rows, banks, zero)                                                      \
    KERNEL(name) { out[ITEM] = __builtin_amdgcn_update_dpp(999, ITEM, control, rows, banks, zero); }

static void wait_for_group(void) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

KERNEL(prefix_sum) {
    local ulong sums[256];
    sums[ITEM] = ITEM;
    for (uint step = 1; step < 256; step *= 2) {
        wait_for_group();
        ulong earlier = ITEM >= step ? sums[ITEM - step] : 0;
        wait_for_group();
        sums[ITEM] += earlier;
    }
    out[ITEM] = sums[ITEM];
}

KERNEL(narrow_and_paired) {
    local char bytes[256];
    local uint words[512];
    bytes[ITEM] = ITEM;
    words[ITEM] = ITEM;
    words[ITEM + 256] = 2 * ITEM;
    wait_for_group();
    out[ITEM] = bytes[255 - ITEM] + words[ITEM ^ 1] + words[(ITEM ^ 1) + 3];
}

#define ATOMICS(name, space, T, place)                                                             \
    KERNEL(name) {                                                                                 \
        local T shared[8];                                                                         \
        space T *cells = (space T *)place;                                                         \
        if (ITEM < 8) cells[ITEM] = ITEM == 4 ? -1 : 0;                                            \
        wait_for_group();                                                                          \
        __sync_fetch_and_add(&cells[0], ITEM);                                                     \
        __sync_fetch_and_sub(&cells[1], 2);                                                        \
        __atomic_fetch_min(&cells[2], 100 - (T)ITEM, __ATOMIC_RELAXED);                            \
        __atomic_fetch_max(&cells[3], 100 - (T)ITEM, __ATOMIC_RELAXED);                            \
        __sync_fetch_and_and(&cells[4], ~(T)ITEM);                                                 \
        __sync_fetch_and_or(&cells[5], ITEM);                                                      \
        __sync_fetch_and_xor(&cells[6], ITEM + 1);                                                 \
        for (T old = 0, seen; (seen = __sync_val_compare_and_swap(&cells[7], old, old + 3)) != old;) \
            old = seen;                                                                            \
        wait_for_group();                                                                          \
        T result = cells[ITEM % 8];                                                                \
        wait_for_group();                                                                          \
        out[ITEM] = result ^ (long)result >> 32;                                                   \
    }

ATOMICS(local_atomics, local, int, shared)
ATOMICS(local_long_atomics, local, long, shared)
ATOMICS(global_atomics, global, int, out)
ATOMICS(global_long_atomics, global, long, out)

static __attribute__((noinline)) void add(uint *anywhere, uint value) { *anywhere += value; }

KERNEL(generic_pointers) {
    local uint shared[256];
    uint own = 1;
    shared[ITEM] = out[ITEM] = 1;
    add(ITEM % 3 == 0 ? (uint *)&own : ITEM % 3 == 1 ? (uint *)&shared[ITEM] : (uint *)&out[ITEM], 1);
    out[ITEM] += 10 * shared[ITEM] + 100 * own;
}

// The first wave waits for the last, with no barrier to make it yield.
KERNEL(spin_between_waves) {
    volatile local uint flag;
    flag = 0;
    wait_for_group();
    if (ITEM == 255) flag = 5;
    while (!flag) {}
    out[ITEM] = flag;
}

KERNEL(gather) { out[ITEM] = __builtin_amdgcn_ds_bpermute(4 * (ITEM * 7), ITEM); }
KERNEL(scatter) { out[ITEM] = __builtin_amdgcn_ds_permute(4 * (ITEM + 1), ITEM); }
KERNEL(swizzle) { out[ITEM] = __builtin_amdgcn_ds_swizzle(ITEM, 0x1f | 5 << 10); }
KERNEL(read_lane) { out[ITEM] = ITEM % WAVE < 9 ? __builtin_amdgcn_readlane(ITEM, 4) : __builtin_amdgcn_readfirstlane(ITEM); }

KERNEL(rank) {
    ulong odd = __builtin_amdgcn_uicmp(ITEM % 2, 0, 33);
    out[ITEM] = __builtin_amdgcn_mbcnt_hi(odd >> 32, __builtin_amdgcn_mbcnt_lo(odd, 0));
}

DPP(quad_reverse, 0x1b, 15, 15, false)
DPP(row_shift_right, 0x113, 15, 15, false)
DPP(row_shift_left, 0x102, 15, 15, true)
DPP(row_rotate, 0x121, 15, 5, false)
DPP(row_mirror, 0x140, 15, 15, false)

#ifdef __gfx1100__
DPP(row_share, 0x155, 15, 15, false)
DPP(row_flip, 0x166, 15, 15, false)
KERNEL(eight_reverse) { out[ITEM] = __builtin_amdgcn_mov_dpp8(ITEM, 001234567); }
KERNEL(sixteen_reverse) { out[ITEM] = __builtin_amdgcn_permlane16(0, ITEM, 0x89abcdef, 0x01234567, 0, 0); }
KERNEL(other_row_reverse) { out[ITEM] = __builtin_amdgcn_permlanex16(0, ITEM, 0x89abcdef, 0x01234567, 0, 0); }
#else
DPP(row_broadcast, 0x142, 10, 15, false)
#endif
