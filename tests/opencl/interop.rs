//! OpenCL's handles, out of the portable API and into it.

use std::ptr::null_mut;
use std::time::Duration;

use kernarg::ErrorKind::{Driver, InvalidArgument, OutOfRange, Unsupported, WrongDevice};
use kernarg::Ownership::{Borrowed, Owned};
use kernarg::opencl::MemoryModel::{Buffers, Svm};
use kernarg::opencl::sys::*;
use kernarg::opencl::{self as cl, Location, UserEvent};
use kernarg::{Buffer, Device, Event, Queue, QueueOptions, Runtime};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, each_rig, refused};

cases![each_rig =>
    borrowed_handles_stay_usable_by_their_owner,
    owned_handle_is_released_once,
    foreign_work_on_a_cl_mem_is_ordered,
    svm_is_adopted_by_pointer_or_through_its_buffer,
    foreign_event_holds_work_back,
    command_behind_a_failed_event_is_reported,
    handles_that_do_not_fit_are_refused,
    modules_and_kernels_lead_to_their_wrappers,
];

fn borrowed_handles_stay_usable_by_their_owner(rig: &Rig) -> Outcome {
    let theirs = cl::Buffer::from_slice(&rig.context, &[1u32, 2, 3, 4])?;
    let marker = rig.queue.marker()?;
    // SAFETY: every handle is live, and all work is on one queue.
    unsafe {
        let context = cl::Context::from_raw(rig.context.as_raw(), Borrowed)?;
        let device = Device::from_opencl(&context, &rig.device, Buffers)?;
        let queue = Queue::from_opencl(
            &device,
            cl::Queue::from_raw(&context, rig.queue.as_raw(), Borrowed)?,
        )?;
        let mut buffer = Buffer::<u32>::from_opencl(
            &device,
            cl::Buffer::from_raw(&context, theirs.as_raw(), Borrowed)?,
        )?;
        let event = Event::from_opencl(
            &device,
            cl::Event::from_raw(&context, marker.as_raw(), Borrowed)?,
        )?;
        assert_eq!(device.as_opencl()?, &rig.context);
        assert_eq!(queue.as_opencl()?.as_raw(), rig.queue.as_raw());
        assert_eq!(event.as_opencl()?.as_raw(), marker.as_raw());
        let start = queue.record()?;
        queue.wait_for(&event)?;
        queue.fill(buffer.slice_mut(1..3)?, 9)?;
        queue.record()?.since(&start)?;
    }
    assert_eq!(rig.read::<u32>(&theirs)?, [1, 9, 9, 4]);
    Ok(marker.wait()?)
}

fn owned_handle_is_released_once(rig: &Rig) -> Outcome {
    let (api, kept) = (
        rig.device.platform().api(),
        cl::Buffer::from_slice(&rig.context, &[0u8])?,
    );
    let references = || {
        let mut count = 0u32;
        // SAFETY: `kept` keeps the buffer alive, and the answer is a `u32`.
        unsafe {
            api.clGetMemObjectInfo(
                kept.as_raw(),
                CL_MEM_REFERENCE_COUNT,
                4,
                (&raw mut count).cast(),
                null_mut(),
            )
        };
        count
    };
    let before = references();
    // SAFETY: the reference that is given up has just been taken.
    let owned = unsafe {
        assert_eq!(api.clRetainMemObject(kept.as_raw()), CL_SUCCESS);
        refused(
            cl::Buffer::from_raw(&Rig::new(&rig.device)?.context, kept.as_raw(), Owned),
            WrongDevice,
            "buffer",
        );
        cl::Buffer::from_raw(&rig.context, kept.as_raw(), Owned)?
    };
    assert_eq!(references(), before + 1);
    drop(owned);
    assert_eq!(references(), before);
    Ok(())
}

fn foreign_work_on_a_cl_mem_is_ordered(rig: &Rig) -> Outcome {
    const LEN: usize = 1 << 18;
    let models = if rig.device.svm()?.is_empty() {
        &[Buffers][..]
    } else {
        &[Buffers, Svm]
    };
    for &model in models {
        let writer = rig.portable(model)?;
        let (foreign, reader) = (writer.device().queue()?, writer.device().queue()?);
        let (mut from, mut to, empty) = (
            writer.zeros::<u32>(LEN)?,
            writer.zeros::<u32>(LEN)?,
            writer.zeros::<u32>(0)?,
        );
        for value in 1..4 {
            writer.fill(&mut from, value)?;
            // SAFETY: the work is one copy on the given queue, between the two slices.
            unsafe {
                foreign.external_opencl(
                    (from.slice(1..)?, to.slice_mut(1..)?, &empty),
                    |queue, places| {
                        assert!(places[2].0.is_null());
                        let at = |index: usize| Location::Buffer(places[index].0, places[index].1);
                        queue.copy(at(0), at(1), 4 * (LEN - 1))
                    },
                )??;
            }
            let copied = reader.download(&to)?;
            assert!(
                copied[0] == 0 && copied[1..].iter().all(|&found| found == value),
                "{model:?}"
            );
        }
    }
    Ok(())
}

fn svm_is_adopted_by_pointer_or_through_its_buffer(rig: &Rig) -> Outcome {
    let queue = rig.portable(Svm)?;
    let (device, svm) = (queue.device(), cl::Svm::zeroed(&rig.queue, 16)?);
    let pointer = svm.as_raw().cast::<u32>();
    // SAFETY: the memory is live and zeroed, each buffer is dropped before the next use of it, and
    // the allocation that is given up has no other owner.
    unsafe {
        refused(
            Buffer::from_opencl_svm(device, pointer.byte_add(1), 1, Borrowed),
            InvalidArgument,
            "aligned",
        );
        refused(
            Buffer::from_opencl_svm(device, pointer, usize::MAX, Owned),
            OutOfRange,
            "no buffer can hold",
        );
        queue.fill(
            &mut Buffer::from_opencl_svm(device, pointer, 2, Borrowed)?,
            5,
        )?;
        let through = Buffer::<u32>::from_opencl(device, svm.as_buffer()?)?;
        assert_eq!(through.address()?, pointer.as_ptr() as u64);
        assert_eq!(queue.download(&through)?, [5, 5, 0, 0]);

        let raw =
            rig.device
                .platform()
                .api()
                .clSVMAlloc(rig.context.as_raw(), CL_MEM_READ_WRITE, 8, 0);
        let mut owned = Buffer::from_opencl_svm(
            device,
            std::ptr::NonNull::new(raw.cast()).expect("8 bytes"),
            2,
            Owned,
        )?;
        queue.fill(&mut owned, 6u32)?;
        assert_eq!(queue.download(&owned)?, [6, 6]);
    }
    Ok(())
}

fn foreign_event_holds_work_back(rig: &Rig) -> Outcome {
    if rig.is_on("Oclgrind") {
        return Err(skip(
            "Oclgrind runs commands on the thread that flushes them",
        ));
    }
    let queue = rig.portable(Buffers)?;
    let mut buffer = queue.upload(&[1u32])?;
    let gate = UserEvent::new(&rig.context)?;
    queue.wait_for(&Event::from_opencl(queue.device(), gate.try_clone()?)?)?;
    queue.fill(&mut buffer, 2)?;
    assert!(!queue.record()?.wait_timeout(Duration::from_millis(20))?);
    gate.complete()?;
    assert_eq!(queue.download(&buffer)?, [2]);
    Ok(())
}

fn command_behind_a_failed_event_is_reported(rig: &Rig) -> Outcome {
    let driver = rig.device.info_text(CL_DRIVER_VERSION)?;
    let major = driver
        .split('.')
        .next()
        .and_then(|major| major.parse::<u32>().ok());
    if !rig.is_on("Portable Computing Language") || major < Some(7) {
        return Err(skip("only PoCL 7 is known to survive a failed event"));
    }
    let queue = rig.portable(Buffers)?;
    let gate = UserEvent::new(&rig.context)?;
    queue.wait_for(&Event::from_opencl(queue.device(), gate.try_clone()?)?)?;
    // SAFETY: this driver survives it.
    unsafe { gate.fail(CL_MAP_FAILURE)? };
    refused(queue.wait(), Driver, "an event that the queue waited for");
    Ok(queue.wait()?)
}

fn handles_that_do_not_fit_are_refused(rig: &Rig) -> Outcome {
    let (queue, other) = (rig.portable(Buffers)?, Rig::new(&rig.device)?);
    let (device, cpu) = (queue.device(), Runtime::Cpu.devices()?.remove(0));
    let bytes = |rig: &Rig, count: usize| cl::Buffer::zeroed(&rig.queue, count);
    refused(cpu.as_opencl(), Unsupported, "not an OpenCL device");
    refused(
        cpu.queue()?.as_opencl(),
        Unsupported,
        "not an OpenCL device",
    );
    refused(
        Event::from_opencl(device, other.queue.marker()?),
        WrongDevice,
        "Device::from_opencl",
    );
    let foreign = cl::Queue::new(&other.context, &other.device, QueueOptions::new())?;
    refused(
        Queue::from_opencl(device, foreign),
        WrongDevice,
        "Device::from_opencl",
    );
    // SAFETY: every adoption is refused, and the queue is released by hand.
    unsafe {
        refused(
            Buffer::<u32>::from_opencl(device, bytes(&other, 4)?),
            WrongDevice,
            "Device::from_opencl",
        );
        refused(
            Buffer::<u32>::from_opencl(device, bytes(rig, 6)?),
            InvalidArgument,
            "whole number",
        );
        refused(
            Buffer::<()>::from_opencl(device, bytes(rig, 6)?),
            InvalidArgument,
            "whole number",
        );
        match Device::from_opencl(&rig.context, &rig.device, Svm) {
            Ok(svm) => refused(
                Buffer::<u8>::from_opencl(&svm, bytes(rig, 4)?),
                Unsupported,
                "MemoryModel::Buffers",
            ),
            absent => refused(absent, Unsupported, "no shared virtual memory"),
        }
        let (api, flags) = (
            rig.device.platform().api(),
            CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
        );
        let unordered =
            api.clCreateCommandQueue(rig.context.as_raw(), rig.device.as_raw(), flags, null_mut());
        if !unordered.is_null() {
            refused(
                cl::Queue::from_raw(&rig.context, unordered, Owned),
                Unsupported,
                "out of order",
            );
            assert_eq!(api.clReleaseCommandQueue(unordered), CL_SUCCESS);
        }
    }
    Ok(())
}

fn modules_and_kernels_lead_to_their_wrappers(rig: &Rig) -> Outcome {
    let device = Device::from_opencl(&rig.context, &rig.device, Buffers)?;
    let source = "__attribute__((reqd_work_group_size(4, 2, 1))) kernel void one(global int *out) { *out = 1; }";
    let module = device.load(&kernarg::Code::opencl_c(source))?;
    let kernels = [
        module.kernel("one")?.to_opencl()?,
        cl::Kernel::new(module.as_opencl()?, "one")?,
    ];
    for kernel in kernels {
        assert_eq!(kernel.required_group(&rig.device)?, Some([4, 2, 1]));
    }
    assert_eq!(
        module.as_cuda().err().map(|error| error.kind()),
        Some(Unsupported)
    );
    Ok(())
}
