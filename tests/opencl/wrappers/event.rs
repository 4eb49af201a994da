use std::time::Duration;

use kernarg::ErrorKind::{Driver, InvalidArgument, Unsupported, WrongDevice};
use kernarg::QueueOptions;
use kernarg::opencl::sys::*;
use kernarg::opencl::{Argument, Buffer, NdRange, Queue, UserEvent};
use kernarg_tests::{Outcome, cases, skip};

use crate::rig::{Rig, each_rig, refused};

cases![each_rig =>
    user_event_holds_a_queue_back,
    dropped_user_event_releases_its_queue,
    failed_event_is_an_error_and_never_blocks_a_queue,
    event_of_another_context_is_refused,
    kernel_event_has_ordered_times,
];

fn needs_threads(rig: &Rig) -> Outcome {
    match rig.is_on("Oclgrind") {
        true => Err(skip(
            "Oclgrind runs commands on the thread that flushes them",
        )),
        false => Ok(()),
    }
}

fn user_event_holds_a_queue_back(rig: &Rig) -> Outcome {
    needs_threads(rig)?;
    let held = Queue::new(&rig.context, &rig.device, QueueOptions::new())?;
    let buffer = Buffer::from_slice(&rig.context, &[1u8; 64])?;
    let gate = UserEvent::new(&rig.context)?;
    held.wait_for(&gate)?;
    // SAFETY: the range is the whole buffer.
    unsafe { held.fill(buffer.at(0), &[2], 64)? };
    let filled = held.marker()?;
    std::thread::sleep(Duration::from_millis(20));
    assert!(!gate.is_complete()? && !filled.is_complete()?);
    rig.queue.wait_for(&filled)?;
    gate.complete()?;
    gate.complete()?;
    assert_eq!(rig.read::<u8>(&buffer)?, [2; 64]);
    assert!(filled.is_complete()?);
    Ok(())
}

fn dropped_user_event_releases_its_queue(rig: &Rig) -> Outcome {
    needs_threads(rig)?;
    let gate = UserEvent::new(&rig.context)?;
    rig.queue.wait_for(&gate)?;
    let after = rig.queue.marker()?;
    drop(gate);
    after.wait()?;
    assert!(after.is_complete()?);
    Ok(())
}

fn failed_event_is_an_error_and_never_blocks_a_queue(rig: &Rig) -> Outcome {
    let event = UserEvent::new(&rig.context)?;
    // SAFETY: no queue waits for the event.
    unsafe {
        refused(event.fail(CL_SUCCESS), InvalidArgument, "not a failure");
        event.fail(CL_MAP_FAILURE)?;
    }
    refused(event.is_complete(), Driver, "a queued command failed");
    refused(event.wait(), Driver, "a queued command failed");
    refused(
        rig.queue.wait_for(&event),
        Driver,
        "a queued command failed",
    );
    Ok(rig.queue.marker()?.wait()?)
}

fn event_of_another_context_is_refused(rig: &Rig) -> Outcome {
    let foreign = Rig::new(&rig.device)?.queue.marker()?;
    refused(
        rig.queue.wait_for(&foreign),
        WrongDevice,
        "another OpenCL context",
    );
    Ok(foreign.wait()?)
}

fn kernel_event_has_ordered_times(rig: &Rig) -> Outcome {
    let mut kernel = rig.kernel(
        "kernel void mark(global int *out) { out[get_global_id(0)] = 1; }",
        "mark",
    )?;
    let buffer = Buffer::zeroed(&rig.queue, 4096)?;
    // SAFETY: the buffer has an `int` for each item.
    let event = unsafe {
        kernel.set(0, Argument::Memory(buffer.as_raw()))?;
        rig.queue
            .launch_with_event(&kernel, &NdRange::new([1024]))?
    };
    event.wait()?;
    let times = event.times()?;
    assert!(
        times.queued <= times.started && times.started < times.ended,
        "{times:?}"
    );
    if !rig.is_on("Oclgrind") {
        let untimed = Queue::new(&rig.context, &rig.device, QueueOptions::new())?.marker()?;
        refused(untimed.times(), Unsupported, "timing queue");
    }
    Ok(())
}
