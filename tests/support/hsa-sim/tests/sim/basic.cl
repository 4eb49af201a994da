// Groups have 64 items.
#define ITEM (__builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x())

kernel void copy(global uint *to, global const uint *from) { to[ITEM] = from[ITEM]; }

kernel void mark_both(global uint *a, global uint *b) { a[ITEM] = b[ITEM] = 1; }

kernel void count(global ulong *counter, ulong expected) {
    if (*counter == expected) *counter = expected + 1;
}

kernel void spin(global atomic_uint *flags) {
    __opencl_atomic_store(&flags[0], 1, memory_order_release, memory_scope_all_svm_devices);
    while (!__opencl_atomic_load(&flags[1], memory_order_acquire, memory_scope_all_svm_devices))
        __builtin_amdgcn_s_sleep(1);
}

kernel void use_group_memory(ulong index) {
    volatile local uint words[16];
    words[index] = 1;
}

kernel void use_private_memory(global uint *out, ulong index) {
    volatile uint words[16];
    words[index] = ITEM;
    out[ITEM] = words[index];
}

kernel void trap(void) { __builtin_trap(); }

kernel void unknown(void) { __asm volatile("v_cubeid_f32 v0, v0, v0, v0"); }
