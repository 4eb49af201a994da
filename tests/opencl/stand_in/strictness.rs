//! What PoCL and Oclgrind let pass, and other drivers do not.

use std::ptr::{null, null_mut};

use kernarg::ErrorKind::{DeviceLost, Driver, NoDevice, OutOfMemory, Unsupported};
use kernarg::opencl as cl;
use kernarg::opencl::sys::*;
use kernarg::{Code, Grid, Kernargs, Priority, QueueOptions};
use kernarg_tests::{Outcome, cases};

use super::{Setting, StandIn, device, play, start, start_on_old_loader};
use crate::rig::{Rig, load, refused};
use crate::signatures::{WITH_LOCAL, check_with_local};

cases![start, play =>
    stand_in_notices_each_breach,
    commands_start_and_events_are_flushed,
    pools_keep_within_the_stated_memory,
    svm_behind_a_value_is_named_and_later_forgotten,
    arguments_are_set_again_after_a_failure,
    unchanged_values_are_not_set_again_and_no_event_is_made,
    nvidia_gets_sub_buffers_until_a_range_has_none,
    nvidia_may_allocate_while_a_read_waits,
    late_out_of_memory_trims_the_pool_before_it_is_an_error,
    failed_command_is_reported_though_finish_succeeds,
    lost_device_is_reported_and_drops_return,
    priorities_are_passed_only_with_the_extension,
    coarse_svm_is_mapped_for_the_host,
    empty_buffer_is_a_null_that_every_driver_takes,
    local_pointers_are_found_with_no_parameter_info,
    list_of_drivers_stays_whole_for_child_processes,
    opencl_1_1_gets_no_newer_call,
];

cases![start_on_old_loader, play => old_loader_falls_back_to_buffers];

const ADD: &str = "kernel void add(global int *data, int amount) { *data += amount; }";

/// Without this, the other scenes could pass for want of a witness.
fn stand_in_notices_each_breach(stand_in: &StandIn) -> Outcome {
    let rig = Rig::first()?;
    let (api, other) = (
        rig.device.platform().api(),
        cl::Queue::new(&rig.context, &rig.device, QueueOptions::new())?,
    );
    let svm = cl::Svm::zeroed(&rig.queue, 4)?;
    let mut kernel = rig.kernel("kernel void idle(ulong link) {}", "idle")?;
    let mut event = null_mut();
    // SAFETY: the handles are live, PoCL needs no flush, the kernel does nothing, and the stand-in
    // keeps the second release from the driver.
    unsafe {
        api.clEnqueueMarkerWithWaitList(rig.queue.as_raw(), 0, null(), &mut event);
        assert_eq!(stand_in.count(c"unflushed"), 1);
        api.clEnqueueBarrierWithWaitList(other.as_raw(), 1, &event, null_mut());
        api.clReleaseEvent(event);
        api.clReleaseEvent(event);
        kernel.set(0, cl::Argument::value(&(svm.as_raw().as_ptr() as u64)))?;
        stand_in.set(Setting::Version, 10);
        rig.queue.launch(&kernel, &cl::NdRange::new([1]))?;
        rig.queue.marker()?.wait()?;
    }
    let said = stand_in.complaints();
    for breach in [
        "never flushed",
        "released more often",
        "did not name",
        "newer than the platform",
    ] {
        assert!(said.contains(breach), "{said}");
    }
    assert!(stand_in.count(c"references") > 0);
    stand_in.set(Setting::Forgive, 1);
    Ok(())
}

fn commands_start_and_events_are_flushed(stand_in: &StandIn) -> Outcome {
    let device = device()?;
    let (first, second) = (device.queue()?, device.queue()?);
    let add = load(&first, ADD, "add")?;
    let mut data = first.zeros::<i32>(1 << 20)?;
    for queue in [&first, &second, &first, &second] {
        queue.fill(data.slice_mut(1..)?, 1)?;
        assert_eq!(stand_in.count(c"unflushed"), 0);
        // SAFETY: the kernel writes one `int`.
        unsafe { queue.launch(&add, Grid::items(1), (&mut data, 1))? };
        assert_eq!(stand_in.count(c"unflushed"), 0);
    }
    assert!(stand_in.count(c"clEnqueueBarrierWithWaitList") > 0);
    assert_eq!(first.download(data.slice(..1)?)?, [4]);
    Ok(())
}

fn svm_behind_a_value_is_named_and_later_forgotten(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let follow = load(
        &queue,
        "kernel void follow(ulong link) { if (link) *(global int *)link = 5; }",
        "follow",
    )?;
    let mut data = queue.zeros::<i32>(1 << 18)?;
    let mut args = Kernargs::new();
    args.push(data.address()?).uses_mut(&mut data);
    // SAFETY: the kernel writes the first element of `data`.
    unsafe { queue.launch(&follow, Grid::items(1), &args)? };
    drop(args);
    assert_eq!(queue.download(data.slice(..1)?)?, [5]);
    drop(data);
    queue.device().pool().trim()?;
    // SAFETY: with null, the kernel does nothing.
    unsafe { queue.launch(&follow, Grid::items(1), (0u64,))? };
    assert_eq!(stand_in.count(c"clSetKernelExecInfo"), 1);
    Ok(())
}

fn arguments_are_set_again_after_a_failure(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let add = load(&queue, ADD, "add")?;
    let mut data = queue.zeros::<i32>(1)?;
    // SAFETY: the kernel writes one `int`.
    let mut launch = || unsafe { queue.launch(&add, Grid::items(1), (&mut data, 1)) };
    launch()?;
    stand_in.set(Setting::FailCall, 1);
    refused(launch(), OutOfMemory, "clEnqueueNDRangeKernel");
    launch()?;
    assert_eq!(stand_in.count(c"clSetKernelArgSVMPointer"), 2);
    assert_eq!(queue.download(&data)?, [2]);
    Ok(())
}

fn unchanged_values_are_not_set_again_and_no_event_is_made(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let add = load(&queue, ADD, "add")?;
    let mut data = queue.zeros::<i32>(1)?;
    let markers = stand_in.count(c"clEnqueueMarkerWithWaitList");
    for amount in [1, 1, 1, 20, 20, 1] {
        // SAFETY: the kernel writes one `int`.
        unsafe { queue.launch(&add, Grid::items(1), (&mut data, amount))? };
    }
    assert_eq!(stand_in.count(c"clSetKernelArg"), 3);
    assert_eq!(stand_in.count(c"clSetKernelArgSVMPointer"), 1);
    assert_eq!(stand_in.count(c"clEnqueueMarkerWithWaitList"), markers);
    assert_eq!(queue.download(&data)?, [44]);

    // After a free, the same address may be other memory.
    drop(queue.zeros::<u8>(16 << 20)?);
    queue.wait()?;
    queue.device().pool().trim()?;
    // SAFETY: as above.
    unsafe { queue.launch(&add, Grid::items(1), (&mut data, 1))? };
    assert_eq!(stand_in.count(c"clSetKernelArgSVMPointer"), 2);
    Ok(())
}

fn nvidia_gets_sub_buffers_until_a_range_has_none(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Gpu, 1);
    stand_in.set(Setting::Nvidia, 1);
    let queue = device()?.queue()?;
    let add = load(&queue, ADD, "add")?;
    let mut data = queue.zeros::<i32>(256)?;
    let counts =
        || [c"clCreateSubBuffer", c"clSetKernelArgSVMPointer"].map(|name| stand_in.count(name));
    for (start, expected) in [
        (0, [1, 0]),
        (128, [2, 0]),
        (0, [2, 0]),
        (1, [2, 1]),
        (0, [2, 2]),
    ] {
        // SAFETY: the kernel writes one `int`.
        unsafe { queue.launch(&add, Grid::items(1), (data.slice_mut(start..)?, 1))? };
        assert_eq!(counts(), expected, "from {start}");
    }
    let data = queue.download(&data)?;
    assert_eq!([data[0], data[1], data[128]], [3, 1, 1]);
    Ok(())
}

fn nvidia_may_allocate_while_a_read_waits(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Nvidia, 1);
    let rig = Rig::first()?;
    let (data, gate) = (
        cl::Buffer::from_slice(&rig.context, &[7u32])?,
        cl::UserEvent::new(&rig.context)?,
    );
    rig.queue.wait_for(&gate)?;
    let mut value = [0u32];
    let blocking = || stand_in.count(c"clFinish") + stand_in.count(c"clEnqueueReadBuffer");
    let before = blocking();
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| rig.queue.read(&data, 0, &mut value));
        while blocking() == before {
            std::thread::yield_now();
        }
        cl::Buffer::from_slice(&rig.context, &[1u32])?;
        gate.complete()?;
        reader.join().expect("a read does not panic")
    })?;
    assert_eq!(value, [7]);
    Ok(())
}

fn late_out_of_memory_trims_the_pool_before_it_is_an_error(stand_in: &StandIn) -> Outcome {
    const MIB: usize = 1 << 20;
    stand_in.set(Setting::Gpu, 1);
    stand_in.set(Setting::Capacity, 20 << 20);
    let rig = Rig::first()?;
    for model in [cl::MemoryModel::Svm, cl::MemoryModel::Buffers] {
        let queue = rig.portable(model)?;
        drop(queue.zeros::<u8>(8 * MIB)?);
        let kept = queue.zeros::<u8>(16 * MIB)?;
        refused(
            queue.zeros::<u8>(8 * MIB),
            OutOfMemory,
            "CL_MEM_OBJECT_ALLOCATION_FAILURE",
        );
        assert_eq!(queue.download(kept.slice(..1)?)?, [0]);
    }
    Ok(())
}

/// Here no allocation fails, as on a driver that spills to the host's memory.
fn pools_keep_within_the_stated_memory(stand_in: &StandIn) -> Outcome {
    const MIB: usize = 1 << 20;
    stand_in.set(Setting::StatedMemory, 48 << 20);
    let device = device()?;
    let (queue, pools) = (
        device.queue()?,
        [device.pool(), kernarg::Pool::new(&device)?],
    );
    for (pool, mib, held) in [
        (0, 10, [10, 0]),
        (0, 20, [30, 0]),
        (1, 16, [20, 16]),
        (1, 36, [0, 36]),
    ] {
        drop(pools[pool].zeros::<u8>(&queue, mib * MIB)?);
        let now = [pools[0].statistics()?, pools[1].statistics()?];
        assert_eq!(now.map(|now| now.held / MIB), held);
    }
    Ok(())
}

fn failed_command_is_reported_though_finish_succeeds(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let data = queue.zeros::<i32>(1)?;
    stand_in.set(Setting::CommandStatus, CL_MAP_FAILURE.0.into());
    refused(
        queue.wait(),
        Driver,
        "a queued command failed with CL_MAP_FAILURE",
    );
    refused(queue.download(&data), Driver, "a queued command failed");
    refused(queue.record()?.wait(), Driver, "a queued command failed");
    stand_in.set(Setting::CommandStatus, 0);
    Ok(())
}

fn lost_device_is_reported_and_drops_return(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let mut data = queue.zeros::<i32>(1)?;
    let ended = queue.record()?;
    ended.wait()?;
    // A wait for an idle queue asks the driver nothing.
    queue.fill(&mut data, 1)?;
    for status in [CL_OUT_OF_RESOURCES.0, CL_INVALID_COMMAND_QUEUE.0, -9999] {
        stand_in.set(Setting::FinishStatus, status.into());
        refused(queue.wait(), DeviceLost, "the device is lost");
        refused(ended.is_complete(), DeviceLost, "the device is lost");
        refused(queue.download(&data), DeviceLost, "the device is lost");
    }
    Ok(())
}

fn priorities_are_passed_only_with_the_extension(stand_in: &StandIn) -> Outcome {
    let device = device()?;
    let passed = |priority| {
        device
            .queue_with(QueueOptions::new().priority(priority))
            .map(|_| stand_in.count(c"priority") as u32)
    };
    assert_eq!(passed(Priority::High)?, 0);
    stand_in.set(Setting::Gpu, 1);
    assert_eq!(passed(Priority::High)?, CL_QUEUE_PRIORITY_HIGH_KHR);
    assert_eq!(passed(Priority::Low)?, CL_QUEUE_PRIORITY_LOW_KHR);
    assert_eq!(passed(Priority::Normal)?, 0);
    Ok(())
}

fn coarse_svm_is_mapped_for_the_host(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Gpu, 1);
    let queue = device()?.queue()?;
    let mut shared = queue.shared::<i32>(2)?;
    let maps = || [c"clEnqueueSVMMap", c"clEnqueueSVMUnmap"].map(|call| stand_in.count(call));
    let mut guard = shared.host_mut()?;
    guard[1] = 3;
    assert_eq!(maps(), [1, 0]);
    drop(guard);
    assert_eq!(maps(), [1, 1]);
    assert_eq!(queue.download(&shared)?, [0, 3]);
    Ok(())
}

fn empty_buffer_is_a_null_that_every_driver_takes(_: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    let test = load(
        &queue,
        "kernel void test(global int *out, global int *in) { *out = !in; }",
        "test",
    )?;
    let (mut out, empty) = (queue.zeros::<i32>(1)?, queue.zeros::<i32>(0)?);
    // SAFETY: the kernel writes one `int`.
    unsafe { queue.launch(&test, Grid::items(1), (&mut out, &empty))? };
    assert_eq!(queue.download(&out)?, [1]);
    Ok(())
}

fn local_pointers_are_found_with_no_parameter_info(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::HideParameters, 1);
    let queue = device()?.queue()?;
    check_with_local(&queue, &queue.device().load(&Code::opencl_c(WITH_LOCAL))?)
}

fn list_of_drivers_stays_whole_for_child_processes(_: &StandIn) -> Outcome {
    let (name, list) = ("OCL_ICD_FILENAMES", "libpocl.so.2:absent.so");
    // SAFETY: the process has one thread so far.
    unsafe { std::env::set_var(name, list) };
    cl::Platform::all()?;
    assert_eq!(std::env::var(name)?, list);
    Ok(())
}

fn old_loader_falls_back_to_buffers(stand_in: &StandIn) -> Outcome {
    let queue = device()?.queue()?;
    assert!(!queue.device().properties().pointers);
    let mut data = queue.upload(&[1])?;
    // SAFETY: the kernel writes one `int`.
    unsafe { queue.launch(&load(&queue, ADD, "add")?, Grid::items(1), (&mut data, 2))? };
    assert_eq!(queue.download(&data)?, [3]);
    assert!(stand_in.count(c"clCreateCommandQueue") > 0);
    Ok(())
}

fn opencl_1_1_gets_no_newer_call(stand_in: &StandIn) -> Outcome {
    stand_in.set(Setting::Version, 11);
    refused(device(), NoDevice, "has OpenCL 1.1, and 1.2 is needed");
    let rig = Rig::first()?;
    let program = cl::Program::from_source(
        &rig.context,
        "kernel void one(global int *data) { *data = 1; }",
        "",
    )?;
    assert_eq!(rig.run(&program, "one", &[0])?, [1]);
    assert_eq!(cl::Kernel::new(&program, "one")?.parameters()?, None);
    let too_old = "needs OpenCL 1.2, but Stand-in has 1.1";
    refused(rig.queue.marker(), Unsupported, too_old);
    refused(cl::Buffer::zeroed(&rig.queue, 4), Unsupported, too_old);
    refused(
        cl::CompiledObject::from_source(&rig.context, "", &[], ""),
        Unsupported,
        too_old,
    );
    refused(
        rig.device.partition(cl::Partition::Equally(1)),
        Unsupported,
        too_old,
    );
    refused(
        cl::Image::formats(&rig.context, cl::ImageShape::D1(1)),
        Unsupported,
        too_old,
    );
    refused(
        cl::Svm::zeroed(&rig.queue, 4),
        Unsupported,
        "shared virtual memory",
    );
    Ok(())
}
