//! Bundles a kernel for NVIDIA and OpenCL with no compiler at all.

const OPENCL_C: &str =
    "kernel void scale(float factor, global float *data) { data[get_global_id(0)] = factor; }";
const PTX: &str = "
    .version 6.0
    .target sm_50
    .address_size 64
    .visible .entry scale(.param .f32 factor, .param .u64 data) {
        .reg .f32 %f;
        .reg .b32 %r<3>;
        .reg .b64 %p;
        ld.param.f32 %f, [factor];
        ld.param.u64 %p, [data];
        mov.u32 %r0, %ctaid.x;
        mov.u32 %r1, %ntid.x;
        mov.u32 %r2, %tid.x;
        mad.lo.u32 %r0, %r0, %r1, %r2;
        mad.wide.u32 %p, %r0, 4, %p;
        st.f32 [%p], %f;
        ret;
    }";

fn main() -> Result<(), kernarg_build::Error> {
    kernarg_build::Build::new()
        .source("scale.cl", OPENCL_C)
        .source("scale.ptx", PTX)
        .compile("kernels")
}
