//! Launches on OpenCL: by hand, through kernarg and through opencl3.

use std::ptr::{from_ref, null, null_mut};

use kernarg::Code;
use kernarg::opencl::sys::{Api, cl_kernel, cl_status};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use opencl3::program::Program;
use opencl3::svm::SvmVec;

use super::{Batch, Entry, ITEMS, LAUNCHES, compare, portable};
use crate::opencl::{check, open, peer_context};
use crate::report::{Report, Result};

const SOURCE: &str = "
kernel void saxpy(float a, global const float *x, global float *y, uint n) {
    uint i = get_global_id(0);
    if (i < n) y[i] += a * x[i];
}";

/// One thread's handles, made through opencl3.
struct Handles {
    queue: CommandQueue,
    kernel: Kernel,
    x: Buffer<f32>,
    y: Buffer<f32>,
}

pub fn run(report: &mut Report) -> Result {
    let Some(device) = open(report, "launch") else {
        return Ok(());
    };
    let kernel = device.load(&Code::opencl_c(SOURCE))?.kernel("saxpy")?;
    let context = peer_context(&device)?;
    let program = Program::create_and_build_from_source(&context, SOURCE, "")?;
    let batch = |launch: fn(&Handles) -> Result| {
        let (context, program) = (&context, &program);
        Box::new(move || batch(context, program, launch))
    };
    let mut entries: Vec<Entry<'_>> = vec![("clSetKernelArg and clEnqueueNDRange", batch(by_hand))];
    entries.extend(portable(&device, &kernel));
    if device.properties().pointers {
        entries.push((
            "by hand, SVM pointers",
            Box::new(|| with_svm(&context, &program)),
        ));
    }
    entries.push(("opencl3, ExecuteKernel", batch(execute_kernel)));
    entries.push(("opencl3, arguments set once", batch(enqueue_only)));
    compare(report, &device, &entries)
}

fn batch<'a>(
    context: &Context,
    program: &Program,
    launch: fn(&Handles) -> Result,
) -> Result<Batch<'a>> {
    let mut ones = [1.0f32; ITEMS];
    // SAFETY: the host's data has that many elements, and is copied.
    let mut buffer = || unsafe {
        Buffer::create(
            context,
            CL_MEM_COPY_HOST_PTR,
            ITEMS,
            ones.as_mut_ptr().cast(),
        )
    };
    let handles = Handles {
        queue: CommandQueue::create_default(context, 0)?,
        kernel: Kernel::create(program, "saxpy")?,
        x: buffer()?,
        y: buffer()?,
    };
    execute_kernel(&handles)?;
    Ok(Box::new(move || {
        (0..LAUNCHES).try_for_each(|_| launch(&handles))?;
        Ok(handles.queue.finish()?)
    }))
}

fn by_hand(
    Handles {
        queue,
        kernel,
        x,
        y,
    }: &Handles,
) -> Result {
    let api = kernarg::opencl::sys::load()?;
    // SAFETY: the handles are live, and each buffer has `ITEMS` elements.
    unsafe {
        set_and_enqueue(api, queue, kernel, [x, y], |kernel, index, buffer| {
            api.clSetKernelArg(
                kernel,
                index,
                size_of::<usize>(),
                from_ref(&buffer.get()).cast(),
            )
        })
    }
}

/// # Safety
/// `set_buffer` makes an argument live memory of `ITEMS` floats.
#[inline(always)]
unsafe fn set_and_enqueue<B>(
    api: &Api,
    queue: &CommandQueue,
    kernel: &Kernel,
    [x, y]: [B; 2],
    set_buffer: impl Fn(cl_kernel, u32, B) -> cl_status,
) -> Result {
    let (queue, kernel) = (queue.get().cast(), kernel.get().cast());
    // SAFETY: the handles are live, and the kernel keeps below the length that it is given.
    unsafe {
        check(api.clSetKernelArg(kernel, 0, 4, from_ref(&2.0f32).cast()))?;
        check(set_buffer(kernel, 1, x))?;
        check(set_buffer(kernel, 2, y))?;
        check(api.clSetKernelArg(kernel, 3, 4, from_ref(&(ITEMS as u32)).cast()))?;
        check(api.clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &ITEMS,
            &ITEMS,
            0,
            null(),
            null_mut(),
        ))
    }
}

/// As [`by_hand`], in the kind of memory that kernarg's buffers are.
fn with_svm<'a>(context: &'a Context, program: &Program) -> Result<Batch<'a>> {
    struct Operands<'a>([SvmVec<'a, f32>; 2]);
    // SAFETY: only the driver follows the pointers, on any thread.
    unsafe impl Send for Operands<'_> {}
    let (queue, kernel) = (
        CommandQueue::create_default(context, 0)?,
        Kernel::create(program, "saxpy")?,
    );
    let operands = Operands([
        SvmVec::allocate(context, ITEMS)?,
        SvmVec::allocate(context, ITEMS)?,
    ]);
    let api = kernarg::opencl::sys::load()?;
    Ok(Box::new(move || {
        let [x, y] = &(&operands as &Operands<'_>).0;
        for _ in 0..LAUNCHES {
            // SAFETY: as in `by_hand`.
            unsafe {
                set_and_enqueue(api, &queue, &kernel, [x, y], |kernel, index, svm| {
                    api.clSetKernelArgSVMPointer(kernel, index, svm.as_ptr().cast())
                })
            }?;
        }
        Ok(queue.finish()?)
    }))
}

fn execute_kernel(
    Handles {
        queue,
        kernel,
        x,
        y,
    }: &Handles,
) -> Result {
    let mut launch = ExecuteKernel::new(kernel);
    // SAFETY: the kernel keeps below the length that it is given.
    unsafe {
        launch
            .set_arg(&2.0f32)
            .set_arg(x)
            .set_arg(y)
            .set_arg(&(ITEMS as u32));
        launch
            .set_global_work_size(ITEMS)
            .set_local_work_size(ITEMS)
            .enqueue_nd_range(queue)?;
    }
    Ok(())
}

fn enqueue_only(Handles { queue, kernel, .. }: &Handles) -> Result {
    // SAFETY: the arguments are still those of the first launch.
    unsafe { queue.enqueue_nd_range_kernel(kernel.get(), 1, null(), &ITEMS, &ITEMS, &[]) }?;
    Ok(())
}
