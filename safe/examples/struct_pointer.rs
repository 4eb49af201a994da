//! Passes a struct by value to a kernel in another language, with a device pointer inside it.
//! The kernel writes through the pointer, and the host reads the result.
//!
//! It runs on every device that takes one of the sources below and has pointers, which on OpenCL
//! means shared virtual memory.

use std::error::Error;

use kernarg::{Code, Device, Grid, KernelArg, SliceMut};

/// The kernel sees C's layout: `start` at byte 0, `out` at 8, `len` at 16 and `stride` at 20.
#[derive(KernelArg)]
struct Ramp<'a> {
    start: i32,
    /// It becomes a pointer, and the launch is ordered as a write to the slice.
    out: SliceMut<'a, i32>,
    len: u32,
    stride: i32,
}

const CUDA_C: &str = r#"
struct Ramp { int start; int *out; unsigned len; int stride; };

extern "C" __global__ void ramp(Ramp r) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < r.len) r.out[i] = r.start + (int)i * r.stride;
}
"#;

/// The same kernel, for a machine that has NVIDIA's driver but not NVRTC.
const PTX: &str = r"
.version 6.0
.target sm_50
.address_size 64

.visible .entry ramp(.param .align 8 .b8 r[24]) {
    .reg .pred %past;
    .reg .b32 %block, %size, %i, %start, %len, %stride, %value;
    .reg .b64 %out;
    ld.param.s32 %start, [r];
    ld.param.u64 %out, [r+8];
    ld.param.u32 %len, [r+16];
    ld.param.s32 %stride, [r+20];
    mov.u32 %block, %ctaid.x;
    mov.u32 %size, %ntid.x;
    mov.u32 %i, %tid.x;
    mad.lo.u32 %i, %block, %size, %i;
    setp.ge.u32 %past, %i, %len;
    @%past ret;
    mad.lo.s32 %value, %i, %stride, %start;
    mad.wide.u32 %out, %i, 4, %out;
    st.s32 [%out], %value;
    ret;
}
";

/// Some OpenCL compilers refuse a pointer in a by-value struct, so the field is a `ulong`.
const OPENCL_C: &str = r"
typedef struct { int start; ulong out; uint len; int stride; } Ramp;

kernel void ramp(Ramp r) {
    uint i = get_global_id(0);
    if (i < r.len) ((global int *)r.out)[i] = r.start + (int)i * r.stride;
}
";

const LEN: usize = 1000;
/// The elements on each side of the ramp, which must stay zero.
const MARGIN: usize = 8;

fn run(device: &Device, code: &Code) -> Result<(), Box<dyn Error>> {
    let (queue, kernel) = (device.queue()?, device.load(code)?.kernel("ramp")?);
    let mut buffer = queue.zeros::<i32>(MARGIN + LEN + MARGIN)?;
    let (start, stride) = (-100, 3);
    let ramp = Ramp {
        start,
        out: buffer.slice_mut(MARGIN..MARGIN + LEN)?,
        len: LEN as u32,
        stride,
    };
    // SAFETY: the kernel writes the first `len` elements at `out`, which has that many.
    unsafe { queue.launch(&kernel, Grid::items(LEN), (ramp,))? };

    let values: Vec<i32> = (0..LEN as i32).map(|i| start + i * stride).collect();
    if queue.download(&buffer)? != [&[0; MARGIN], &values[..], &[0; MARGIN]].concat() {
        return Err(format!("{device} and the host disagree").into());
    }
    println!("{LEN} values written through a pointer in a struct on {device}: correct");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let code = Code::cuda_c(CUDA_C)
        .or(Code::ptx(PTX))
        .or(Code::opencl_c(OPENCL_C));
    let mut devices = Device::all()?;
    devices.retain(|device| device.properties().pointers && device.supports(&code));
    if devices.is_empty() {
        return Err("this needs CUDA, HSA, or OpenCL with SVM: see `kernarg doctor`".into());
    }
    devices.iter().try_for_each(|device| run(device, &code))
}
