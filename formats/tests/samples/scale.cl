kernel void scale(float factor, global float *data) {
    data[get_global_id(0)] *= factor;
}

kernel __attribute__((reqd_work_group_size(32, 1, 1)))
void mixed(char c, float3 v, local int *spare, global float *out) {
    local float tile[32];
    tile[get_local_id(0)] = v.x + c + *spare;
    barrier(CLK_LOCAL_MEM_FENCE);
    *out = tile[c];
}
