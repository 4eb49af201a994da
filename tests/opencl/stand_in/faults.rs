//! Every call of a whole program fails in turn.

use std::collections::BTreeSet;

use kernarg::opencl::sys::{CL_RGBA, CL_UNSIGNED_INT8};
use kernarg::opencl::{self as cl, Addressing, Filter, ImageShape};
use kernarg::{Code, CopyPath, QueueOptions, Result};
use kernarg_tests::{Outcome, cases, tour};

use super::{Setting, StandIn, device, play, start};

cases![start, play =>
    any_call_may_fail_with_fine_svm,
    any_call_may_fail_on_a_gpu_with_coarse_svm,
    any_call_may_fail_on_opencl_1_2,
    any_call_of_the_wrappers_may_fail,
];

fn any_call_may_fail_with_fine_svm(stand_in: &StandIn) -> Outcome {
    sweep_portable(stand_in, "clSetKernelExecInfo")
}

fn any_call_may_fail_on_a_gpu_with_coarse_svm(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Gpu, 1);
    sweep_portable(stand_in, "clEnqueueSVMMap")
}

fn any_call_may_fail_on_opencl_1_2(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Version, 12);
    sweep_portable(stand_in, "clCreateSubBuffer")
}

fn any_call_of_the_wrappers_may_fail(stand_in: &StandIn) -> Outcome {
    cl::Platform::all()?;
    sweep(stand_in, wrappers, "clLinkProgram")
}

/// The calls whose failure may do no harm: the work is done another way, or again, or was optional.
const DISPENSABLE: &[&str] = &[
    "clEnqueueMarkerWithWaitList",
    "clEnqueueSVMUnmap",
    "clEnqueueUnmapMemObject",
    "clFinish",
    "clFlush",
    "clGetEventInfo",
    "clWaitForEvents",
    // The pool trims and tries again.
    "clCreateBuffer",
    "clCreateCommandQueue",
    "clCreateCommandQueueWithProperties",
    "clEnqueueFillBuffer",
    "clEnqueueMapBuffer",
    "clEnqueueSVMMemFill",
    "clSVMAlloc",
    "clGetDeviceInfo",
    // A staged transfer that is short of memory is made directly.
    "clEnqueueBarrierWithWaitList",
    "clEnqueueSVMMemcpy",
];

/// Runs `program` with its first call failing, then its second, until it makes no more. One of
/// those that fail must be `reached`.
fn sweep(stand_in: &StandIn, program: impl Fn() -> Result<()>, reached: &str) -> Outcome {
    stand_in.set(Setting::ReuseBuilds, 1);
    let mut failed = BTreeSet::new();
    for n in 1.. {
        stand_in.set(Setting::FailCall, n);
        let outcome = program();
        let Some(call) = stand_in.failed_call() else {
            outcome?;
            break;
        };
        match outcome {
            Ok(()) => assert!(
                DISPENSABLE.contains(&call.as_str()),
                "call {n}, {call}, failed in silence"
            ),
            Err(error) => assert!(
                error.to_string().contains(&call),
                "call {n}, {call}: {error}"
            ),
        }
        stand_in.check_clean(&format!("call {n}, {call}"));
        failed.insert(call);
    }
    stand_in.set(Setting::FailCall, 0);
    assert!(failed.contains(reached), "{failed:?}");
    Ok(())
}

fn sweep_portable(stand_in: &StandIn, reached: &str) -> Outcome {
    sweep(stand_in, || device().map(drop), "clGetDeviceInfo")?;
    let code = Code::opencl_c(tour::OPENCL_C);
    sweep(stand_in, || tour::run(&device()?, &code), reached)?;
    sweep(stand_in, strided, "clEnqueueCopyBufferRect")
}

fn strided() -> Result<()> {
    let queue = device()?.queue()?;
    // Large enough to be an allocation of its own.
    let (from, mut to) = (queue.upload(&[7u8; 1 << 17])?, queue.zeros::<u8>(2)?);
    let column = from.view([1 << 16, 2])?.part([1, 0], [1, 2])?;
    queue.copy_box_by(CopyPath::Vendor, column, to.view_mut([1, 2])?)?;
    assert_eq!(queue.download(&to)?, [7, 7]);
    Ok(())
}

fn wrappers() -> Result<()> {
    let device = cl::Platform::all()?[0].devices()?.remove(0);
    let context = cl::Context::new(std::slice::from_ref(&device))?;
    let queue = cl::Queue::new(&context, &device, QueueOptions::new())?;
    let image = cl::Image::new(
        &queue,
        (CL_RGBA, CL_UNSIGNED_INT8),
        ImageShape::D1(1),
        &[7u32],
    )?;
    let mut value = [0u32];
    queue.read_image(&image, [0; 3], [1; 3], &mut value)?;
    cl::Sampler::new(&context, false, Addressing::Clamp, Filter::Nearest)?;
    let mut part = cl::Buffer::zeroed(&queue, 256)?.sub_buffer(128, 4)?;
    queue.write(&mut part, 0, &value)?;
    let gate = cl::UserEvent::new(&context)?;
    gate.complete()?;
    queue.wait_for(&gate)?;
    queue.read(&part, 0, &mut value)?;
    assert_eq!(value, [7]);
    queue.read(&cl::Svm::zeroed(&queue, 4)?.as_buffer()?, 0, &mut value)?;
    assert_eq!(value, [0]);
    let object = cl::CompiledObject::from_source(&context, "kernel void idle() {}", &[], "")?;
    cl::Program::link(&context, &[&object], "").map(drop)
}
