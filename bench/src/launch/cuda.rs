//! Launches on CUDA: by hand, through kernarg and through cudarc.

use std::ptr::null_mut;
use std::sync::Arc;

use cudarc::driver::{CudaContext, CudaStream, LaunchConfig, PushKernelArg};
use kernarg::Code;
use kernarg::cuda::Function;
use kernarg::cuda::sys::{
    CU_LAUNCH_PARAM_BUFFER_POINTER, CU_LAUNCH_PARAM_BUFFER_SIZE, CU_LAUNCH_PARAM_END,
};

use super::{Batch, Entry, ITEMS, LAUNCHES, compare, operands, portable};
use crate::cuda::{Cuda, argument, check, ptx};
use crate::report::{Report, Result};

pub const SOURCE: &str = r#"
extern "C" __global__ void saxpy(float a, const float *x, float *y, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}"#;

pub fn run(report: &mut Report) -> Result {
    let Some(cuda) = &Cuda::open(report, "launch")? else {
        return Ok(());
    };
    let ptx = &ptx(SOURCE)?;
    let function = &cuda.function(ptx, "saxpy")?;
    let kernel = cuda.device.load(&Code::ptx(ptx))?.kernel("saxpy")?;
    let untracked = || -> Result<Arc<CudaStream>> {
        let context = CudaContext::new(0)?;
        // SAFETY: each batch keeps to its own stream.
        unsafe { context.disable_event_tracking() };
        Ok(context.new_stream()?)
    };
    let mut entries: Vec<Entry<'_>> =
        vec![("cuLaunchKernel", Box::new(|| by_hand(cuda, function)))];
    entries.extend(portable(&cuda.device, &kernel));
    entries.extend::<[Entry<'_>; 4]>([
        (
            "cuLaunchKernel, packed arguments",
            Box::new(|| packed(cuda, function)),
        ),
        (
            "cudarc, default stream",
            Box::new(|| cudarc(CudaContext::new(0)?.default_stream(), ptx)),
        ),
        (
            "cudarc, own stream",
            Box::new(|| cudarc(CudaContext::new(0)?.new_stream()?, ptx)),
        ),
        (
            "cudarc, own stream, no tracking",
            Box::new(|| cudarc(untracked()?, ptx)),
        ),
    ]);
    compare(report, &cuda.device, &entries)
}

fn by_hand<'a>(cuda: &'a Cuda, function: &'a Function) -> Result<Batch<'a>> {
    let (stream, buffers) = (cuda.stream()?, operands(&cuda.device.queue()?)?);
    Ok(Box::new(move || {
        cuda.bind()?;
        let (a, x, y, n) = (
            2.0f32,
            buffers[0].address()?,
            buffers[1].address()?,
            ITEMS as u32,
        );
        for _ in 0..LAUNCHES {
            let mut arguments = [argument(&a), argument(&x), argument(&y), argument(&n)];
            // SAFETY: the kernel keeps below the length that it is given.
            unsafe { cuda.launch(stream.as_raw(), function.as_raw(), [1, n], &mut arguments) }?;
        }
        cuda.finish(&stream)
    }))
}

/// The driver's quicker form, in which the caller lays the arguments out.
fn packed<'a>(cuda: &'a Cuda, function: &'a Function) -> Result<Batch<'a>> {
    #[repr(C)]
    struct Arguments(f32, u64, u64, u32);
    let (stream, [x, y]) = (cuda.stream()?, operands(&cuda.device.queue()?)?);
    Ok(Box::new(move || {
        cuda.bind()?;
        let n = ITEMS as u32;
        let arguments = Arguments(2.0, x.address()?, y.address()?, n);
        let size = std::mem::offset_of!(Arguments, 3) + size_of_val(&n);
        let (function, raw) = (function.as_raw(), stream.as_raw());
        for _ in 0..LAUNCHES {
            let mut extra = [
                CU_LAUNCH_PARAM_BUFFER_POINTER,
                argument(&arguments),
                CU_LAUNCH_PARAM_BUFFER_SIZE,
                argument(&size),
                CU_LAUNCH_PARAM_END,
            ];
            // SAFETY: the kernel keeps below the length that it is given.
            check(unsafe {
                cuda.api.cuLaunchKernel(
                    function,
                    1,
                    1,
                    1,
                    n,
                    1,
                    1,
                    0,
                    raw,
                    null_mut(),
                    extra.as_mut_ptr(),
                )
            })?;
        }
        cuda.finish(&stream)
    }))
}

fn cudarc(stream: Arc<CudaStream>, ptx: &str) -> Result<Batch<'static>> {
    let function = stream
        .context()
        .load_module(ptx.into())?
        .load_function("saxpy")?;
    let (x, mut y) = (
        stream.clone_htod(&[1.0f32; ITEMS])?,
        stream.alloc_zeros::<f32>(ITEMS)?,
    );
    let config = LaunchConfig {
        grid_dim: (1, 1, 1),
        block_dim: (ITEMS as u32, 1, 1),
        shared_mem_bytes: 0,
    };
    Ok(Box::new(move || {
        for _ in 0..LAUNCHES {
            let mut launch = stream.launch_builder(&function);
            // SAFETY: the kernel keeps below the length that it is given.
            unsafe {
                launch
                    .arg(&2.0f32)
                    .arg(&x)
                    .arg(&mut y)
                    .arg(&(ITEMS as u32))
                    .launch(config)
            }?;
        }
        Ok(stream.synchronize()?)
    }))
}
