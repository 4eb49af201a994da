//! CUDA's handles, into and out of the portable API.

use std::ptr;

use kernarg::ErrorKind::{InvalidArgument, Unsupported, WrongDevice};
use kernarg::cuda::{self, Context, DeviceMemory, EventFlags, Stream, sys};
use kernarg::{Buffer, Device, Event, Ownership, Queue, Runtime};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::portable::{add, load};
use crate::{context, current, device, gpu, on_each_driver, play, wrappers};

cases![on_each_driver, play =>
    the_primary_context_gives_the_listed_device,
    a_foreign_context_is_a_device_of_its_own,
    a_foreign_current_context_is_left_current,
    borrowed_handles_work_and_stay_their_owners,
    foreign_work_is_ordered_with_other_queues,
    events_cross_in_both_directions,
    the_default_streams_can_be_queues,
    another_runtime_has_no_cuda_handle,
];

/// A context as another library would make it, which leaves it current.
fn foreign_context() -> Outcome<sys::CUcontext> {
    let (device, mut raw) = (gpu()?, ptr::null_mut());
    let status = unsafe { sys::load()?.cuCtxCreate_v2(&mut raw, 0, device.as_raw()) };
    assert_eq!(status, sys::CUresult::CUDA_SUCCESS);
    Ok(raw)
}

fn the_primary_context_gives_the_listed_device() -> Outcome {
    let context = context()?;
    let borrowed = unsafe { Context::from_raw(context.as_raw(), Ownership::Borrowed)? };
    let adopted = Device::from_cuda(&borrowed)?;
    assert_eq!(adopted, device()?);
    assert_eq!(*adopted.as_cuda()?, context);
    drop((borrowed, context));
    let queue = adopted.queue()?;
    assert_eq!(queue.download(&queue.upload(&[3u8])?)?, [3]);
    Ok(())
}

fn a_foreign_context_is_a_device_of_its_own() -> Outcome {
    let context = unsafe { Context::from_raw(foreign_context()?, Ownership::Owned)? };
    let _ = unsafe { sys::load()?.cuCtxPopCurrent_v2(&mut ptr::null_mut()) };
    let (adopted, listed) = (Device::from_cuda(&context)?, device()?);
    assert!(adopted != listed && adopted.is_same_card(&listed));
    assert_error(
        Queue::from_cuda(&listed, Stream::new(&context)?),
        WrongDevice,
        &["stream"],
    );
    assert_error(
        Buffer::from_cuda(&listed, DeviceMemory::<u8>::zeroed(&context, 1)?),
        WrongDevice,
        &["memory"],
    );
    drop(context);

    let (queue, other) = (adopted.queue()?, listed.queue()?);
    let (mut buffer, mut copy) = (queue.upload(&[1u32, 2])?, other.zeros::<u32>(2)?);
    add(&queue, &load(&adopted, "add")?, 5, &mut buffer)?;
    other.copy_across(&buffer, &mut copy)?;
    assert_eq!(other.download(&copy)?, [6, 7]);
    Ok(())
}

fn a_foreign_current_context_is_left_current() -> Outcome {
    let (device, foreign) = (device()?, foreign_context()?);
    let (queue, other, kernel) = (device.queue()?, device.queue()?, load(&device, "add")?);
    let mut buffer = queue.upload(&[1u32])?;
    add(&queue, &kernel, 1, &mut buffer)?;
    other
        .graph(|queue| add(queue, &kernel, 10, &mut buffer))?
        .replay((&mut buffer,))?;
    queue.record()?.wait()?;
    assert_eq!(queue.download(&buffer)?, [12]);
    assert_eq!(
        device.as_cuda()?.with_current(current)?,
        device.as_cuda()?.as_raw()
    );
    drop((queue, other, kernel, buffer, device));
    assert_eq!(current(), foreign);
    drop(unsafe { Context::from_raw(foreign, Ownership::Owned)? });
    Ok(())
}

fn borrowed_handles_work_and_stay_their_owners() -> Outcome {
    let (device, context) = (device()?, context()?);
    let (stream, function) = (Stream::new(&context)?, wrappers::kernel(&context, "add")?);
    let memory = DeviceMemory::from_slice(&context, &[1u32, 2, 3])?;
    let part = |offset, len| unsafe {
        DeviceMemory::<u32>::from_raw(&context, memory.as_raw() + offset, len, Ownership::Borrowed)
    };
    assert_error(
        Buffer::from_cuda(&device, part(2, 1)),
        InvalidArgument,
        &["not aligned"],
    );

    wrappers::add(&stream, &function, 10, &memory)?;
    let queue = Queue::from_cuda(&device, unsafe {
        Stream::from_raw(&context, stream.as_raw(), Ownership::Borrowed)
    })?;
    let mut buffer = Buffer::from_cuda(&device, part(4, 2))?;
    assert_eq!(
        (queue.as_cuda()?.as_raw(), buffer.address()?),
        (stream.as_raw(), memory.as_raw() + 4)
    );
    assert_eq!(
        queue.download(&Buffer::from_cuda(
            &device,
            DeviceMemory::<u32>::zeroed(&context, 0)?
        )?)?,
        [0; 0]
    );
    add(&queue, &load(&device, "add")?, 100, &mut buffer)?;
    drop((queue, buffer, device));
    wrappers::add(&stream, &function, 1000, &memory)?;
    stream.synchronize()?;
    assert_eq!(wrappers::contents(&memory)?, [1011, 1112, 1113]);
    Ok(())
}

fn foreign_work_is_ordered_with_other_queues() -> Outcome {
    let device = device()?;
    let (first, second, kernel) = (device.queue()?, device.queue()?, load(&device, "add")?);
    let mut from = Buffer::from_cuda(
        &device,
        DeviceMemory::<u32>::zeroed(device.as_cuda()?, 1 << 18)?,
    )?;
    let mut to = first.zeros::<u32>(1 << 18)?;
    (0..30).try_for_each(|_| add(&first, &kernel, 1, &mut from))?;
    let stream = second.as_cuda()?;
    unsafe {
        second.external((&from, &mut to), |_, pointers| {
            stream.copy(pointers[0], pointers[1], 1 << 20)
        })??
    };
    drop(from);
    assert_eq!(first.download(&to)?, vec![30; 1 << 18]);
    Ok(())
}

fn events_cross_in_both_directions() -> Outcome {
    let (device, context) = (device()?, context()?);
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let (stream, function) = (Stream::new(&context)?, wrappers::kernel(&context, "add")?);
    let mut buffer = queue.zeros::<u32>(1 << 18)?;
    (0..30).try_for_each(|_| add(&queue, &kernel, 1, &mut buffer))?;
    unsafe { stream.wait(queue.record()?.as_cuda()?)? };

    let memory = unsafe {
        DeviceMemory::from_raw(&context, buffer.address()?, 1 << 18, Ownership::Borrowed)
    };
    (0..30).try_for_each(|_| wrappers::add(&stream, &function, 100, &memory))?;
    let done = cuda::Event::new(&context, EventFlags::DISABLE_TIMING)?;
    stream.record(&done)?;
    queue.wait_for(&Event::from_cuda(&device, done)?)?;
    assert_eq!(queue.download(&buffer)?, vec![3030; 1 << 18]);
    Ok(())
}

fn the_default_streams_can_be_queues() -> Outcome {
    let (device, context) = (device()?, context()?);
    let adopt = |raw| {
        Queue::from_cuda(&device, unsafe {
            Stream::from_raw(&context, raw, Ownership::Owned)
        })
    };
    let kernel = load(&device, "add")?;
    for raw in [
        ptr::null_mut(),
        sys::CU_STREAM_LEGACY,
        sys::CU_STREAM_PER_THREAD,
    ] {
        let queue = adopt(raw)?;
        let mut buffer = queue.zeros::<u32>(1 << 16)?;
        for _ in 0..3 {
            let mut work = || (0..10).try_for_each(|_| add(&queue, &kernel, 1, &mut buffer));
            work()?;
            std::thread::scope(|scope| scope.spawn(work).join()).expect("it does not panic")?;
        }
        assert_eq!(device.queue()?.download(&buffer)?, [60; 1 << 16]);
    }
    Ok(())
}

fn another_runtime_has_no_cuda_handle() -> Outcome {
    let (cpu, context) = (Runtime::Cpu.devices()?.remove(0), context()?);
    let queue = cpu.queue()?;
    assert_error(cpu.as_cuda(), Unsupported, &["not a CUDA device"]);
    assert_error(queue.as_cuda(), Unsupported, &["not a CUDA device"]);
    let event = queue.record()?;
    assert_error(
        unsafe { event.as_cuda() },
        Unsupported,
        &["not a CUDA device"],
    );
    assert_error(
        Queue::from_cuda(&cpu, Stream::new(&context)?),
        Unsupported,
        &["not a CUDA device"],
    );
    Ok(())
}
