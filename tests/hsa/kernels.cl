kernel void add(global uint *data, uint amount) {
    data[get_global_id(0)] += amount;
}

// A thread's state is the next number that it must see, and how many it saw out of turn.
kernel void follow(global uint *state, uint number) {
    if (state[0] != number) state[1] += 1;
    state[0] += 1;
}

// Each item reports its group's size and the launch's geometry.
kernel void geometry(global uint *out) {
    size_t row = get_global_id(2) * get_global_size(1) + get_global_id(1);
    global uint *own = out + 8 * (row * get_global_size(0) + get_global_id(0));
    own[0] = get_local_size(0);
    own[1] = get_local_size(1);
    own[2] = get_local_size(2);
    own[3] = get_num_groups(0);
    own[4] = get_num_groups(1);
    own[5] = get_num_groups(2);
    own[6] = get_work_dim();
    own[7] = get_global_offset(0);
}

kernel void padded(uchar small, uint4 vector, global uint *out, ulong16 wide) {
    out[0] = small;
    out[1] = vector.w;
    out[2] = wide.sf;
}

kernel void reverse(local uchar *bytes, global uint *data, local uint *words) {
    local uint declared[64];
    uint i = get_local_id(0);
    bytes[i] = i;
    words[i] = data[i];
    declared[i] = 1000;
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = words[63 - i] + bytes[63 - i] + declared[63 - i];
}

__attribute__((reqd_work_group_size(8, 2, 1))) kernel void fixed(void) {}

kernel void trap(void) { __builtin_trap(); }

global uint table[4] = {1, 2, 3, 4};

kernel void bump(void) { table[get_global_id(0)] += 10; }
