#include "common.h"

#ifdef __AMDGCN__
global unsigned tally;
#endif

kernel void scale(float factor, global float *data) {
    size_t i = get_global_id(0);
    data[i] = SCALED(data[i], factor);
}
