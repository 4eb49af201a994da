//! DLPack, against a tensor that is laid out here by hand.

use std::ffi::c_void;
use std::ptr::{NonNull, null};
use std::sync::Arc;
use std::time::{Duration, Instant};

use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported, WrongDevice};
use kernarg::dlpack::Tensor;
use kernarg::{Buffer, Code, Device, Grid, Pool, Runtime};
use kernarg_tests::{
    Outcome, assert_error, cases, child_on, each_device, each_device_of, missing, roles, skip,
    stand_in,
};

use crate::held::{self, Gate};

roles![lend];

cases![held::start, held::play =>
    view_is_dropped_under_its_work_and_orders_its_queue,
    pending_export_waits_only_when_a_consumer_asks,
];

cases![each_device =>
    export_is_laid_out_as_c_reads_it,
    memory_lives_until_the_last_user_is_done,
    part_of_a_tensor_is_imported_by_its_offset,
    producers_deleter_runs_after_our_work,
    consumer_may_delete_with_work_queued,
    empty_buffer_makes_the_round_trip,
];

cases![each_device_of(&[Runtime::OpenCl]) => opencl_consumer_may_delete_with_work_queued];

cases![each_device_of(&[Runtime::Hsa]) => deleter_waits_for_hip_if_that_is_loaded];

cases![
    foreign_tensor_is_written_in_place_and_deleted_once,
    bad_tensors_are_refused_and_deleted,
    legacy_form_is_laid_out_as_c_reads_it,
];

/// `DLManagedTensorVersioned`, flattened.
#[derive(Clone, Copy)]
#[repr(C)]
struct Raw {
    version: [u32; 2],
    manager: *const c_void,
    deleter: Option<unsafe extern "C" fn(*mut Raw)>,
    flags: u64,
    data: *const c_void,
    device: [i32; 2],
    axes: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

fn export_is_laid_out_as_c_reads_it(device: &Device) -> Outcome {
    let buffer = device.queue()?.upload(&[0i16; 24])?;
    let address = buffer.address();
    let mut tensor = buffer.into_dlpack()?;
    assert_error(
        tensor.reshape(&[5, 5]),
        InvalidArgument,
        &["24 elements", "[5, 5]"],
    );
    assert_error(
        tensor.reshape(&[usize::MAX, 2]),
        InvalidArgument,
        &["24 elements"],
    );
    tensor.reshape(&[2, 3, 4])?;
    let pointer = tensor.into_raw().cast::<Raw>();
    // SAFETY: it is a tensor of three axes, which is deleted once, after its last use.
    unsafe {
        let raw = pointer.read();
        assert_eq!((raw.version[0], raw.flags, raw.axes), (1, 0, 3));
        assert_eq!((raw.code, raw.bits, raw.lanes), (0, 16, 1));
        assert_eq!(*raw.shape.cast::<[i64; 3]>(), [2, 3, 4]);
        assert_eq!(*raw.strides.cast::<[i64; 3]>(), [12, 4, 1]);
        let kinds = [
            (Runtime::Cpu, 1),
            (Runtime::Cuda, 2),
            (Runtime::OpenCl, 4),
            (Runtime::Hsa, 10),
        ];
        assert!(kinds.contains(&(device.runtime(), raw.device[0])));
        assert_eq!(device.runtime().devices()?[raw.device[1] as usize], *device);
        if device.runtime() == Runtime::OpenCl {
            let (context, borrowed) = (device.as_opencl()?, kernarg::Ownership::Borrowed);
            let memory = kernarg::opencl::Buffer::from_raw(context, raw.data as _, borrowed)?;
            assert!(memory.size() as u64 >= raw.byte_offset + 48);
        } else {
            assert_eq!((raw.data as u64, raw.byte_offset), (address?, 0));
        }
        raw.deleter.expect("a deleter")(pointer.as_ptr());
    }
    Ok(())
}

fn memory_lives_until_the_last_user_is_done(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let mut buffer = pool.zeros::<u32>(&queue, 1 << 18)?;
    queue.fill(&mut buffer, 7)?;
    // SAFETY: the tensor is ours, and the buffer is its memory's only user.
    let imported = unsafe {
        let tensor = Tensor::from_raw(buffer.into_dlpack()?.into_raw())?;
        assert_error(
            Buffer::<f32>::from_dlpack(device, &tensor),
            InvalidArgument,
            &["uint32, not float32"],
        );
        Buffer::<u32>::from_dlpack(device, &tensor)?
    };
    assert_eq!(pool.statistics()?.in_use, 1 << 20);
    assert_eq!(device.queue()?.download(&imported)?, vec![7; 1 << 18]);
    drop(imported);
    until_unused(&pool)
}

/// An OpenCL driver may tell from another thread that it is done with a tensor.
fn until_unused(pool: &Pool) -> Outcome {
    let start = Instant::now();
    while pool.statistics()?.in_use != 0 {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "it is never released"
        );
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

fn producers_deleter_runs_after_our_work(device: &Device) -> Outcome {
    let (queue, pool) = (device.queue()?, Pool::new(device)?);
    let tensor = pool.zeros::<u32>(&queue, 64)?.into_dlpack()?;
    // SAFETY: the buffer is the memory's only user.
    let imported = unsafe { Buffer::<u32>::from_dlpack(device, &tensor)? };
    drop(tensor);
    let mut seen = queue.zeros::<u32>(64)?;
    let _busy = crate::ordering::keep_busy(&queue)?;
    queue.copy(&imported, &mut seen)?;
    drop(imported);
    let other = device.queue()?;
    other.download(&pool.upload(&other, &[9u32; 64])?)?;
    assert_eq!(queue.download(&seen)?, [0; 64]);
    until_unused(&pool)
}

/// The consumer's queue is held by a user event, so its copy is certain to be pending.
fn opencl_consumer_may_delete_with_work_queued(device: &Device) -> Outcome {
    use kernarg::opencl::{self as cl, MemoryModel};

    if device.properties().kind == kernarg::DeviceKind::Simulator {
        return Err(skip("a simulator runs a queue only while it is waited for"));
    }
    let context = device.as_opencl()?;
    let id = &context.devices()[0];
    let plain = Device::from_opencl(context, id, MemoryModel::Buffers)?;
    for (device, len) in [(device, 64), (device, 1 << 18), (&plain, 64)] {
        let (queue, pool) = (device.queue()?, Pool::new(device)?);
        let neighbour = pool.zeros::<u32>(&queue, len)?;
        let raw = pool
            .upload(&queue, &vec![7u32; len])?
            .into_dlpack()?
            .into_raw();
        let theirs = cl::Queue::new(context, id, kernarg::QueueOptions::new())?;
        let (seen, gate) = (
            cl::Buffer::zeroed(&theirs, 4 * len)?,
            cl::UserEvent::new(context)?,
        );
        theirs.wait_for(&gate)?;
        // SAFETY: the copy is within both buffers, and the tensor is deleted once.
        unsafe {
            let tensor = raw.cast::<Raw>().read();
            let from = cl::Location::Buffer(tensor.data as _, tensor.byte_offset as usize);
            theirs.copy(from, seen.at(0), 4 * len)?;
            tensor.deleter.expect("a deleter")(raw.cast().as_ptr());
        }
        queue.download(&pool.upload(&queue, &vec![9u32; len])?)?;
        pool.trim()?;
        gate.complete()?;
        let mut found = vec![0u32; len];
        theirs.read(&seen, 0, &mut found)?;
        assert!(found == vec![7; len]);
        drop(neighbour);
        until_unused(&pool)?;
    }
    Ok(())
}

/// The consumer's stream is a queue of ours that is given only the address.
fn consumer_may_delete_with_work_queued(device: &Device) -> Outcome {
    if matches!(device.runtime(), Runtime::OpenCl | Runtime::Cpu) {
        return Err(skip(
            "a tensor here is no address that a stream can be given",
        ));
    }
    let code =
        Code::opencl_c("kernel void poke(ulong at) { *(global uint *)at = 1; }").or(Code::ptx(
            ".version 6.0\n.target sm_50\n.address_size 64\n.visible .entry poke(.param .u64 at) {
            .reg .u64 %at; ld.param.u64 %at, [at]; st.u32 [%at], 1; ret;
        }",
        ));
    if !device.supports(&code) {
        return Err(missing("tools", "there is no compiler"));
    }
    let poke = device.load(&code)?.kernel("poke")?;
    let (queue, theirs, pool) = (device.queue()?, device.queue()?, Pool::new(device)?);
    let raw = pool.upload(&queue, &[7u32; 64])?.into_dlpack()?.into_raw();
    let _busy = crate::ordering::hold_up(&theirs, 200)?;
    // SAFETY: the kernel writes the first element, and the tensor is deleted once.
    unsafe {
        let tensor = raw.cast::<Raw>().read();
        theirs.launch(&poke, Grid::groups(1, 1), (tensor.data as u64,))?;
        assert!(!theirs.record()?.is_complete()?, "the consumer is not busy");
        tensor.deleter.expect("a deleter")(raw.cast().as_ptr());
    }
    let next = pool.upload(&queue, &[9u32; 64])?;
    queue.wait()?;
    theirs.wait()?;
    assert_eq!(queue.download(&next)?, [9; 64]);
    Ok(())
}

fn deleter_waits_for_hip_if_that_is_loaded(device: &Device) -> Outcome {
    let hip = stand_in!("hip": "library.c").flags(["-Wl,-soname,libamdhip64.so.6"]);
    let child = child_on(device, "lend")?.preload(hip.build()?);
    let card = device.properties().pci_address.expect("HSA tells it");
    assert_eq!(child.run()?, format!("{card}\nselect 2\nwait\nselect 4\n"));
    Ok(())
}

/// Drops a tensor that no other library has had, and then one that another has.
fn lend() -> Outcome {
    let queue = Device::best()?.queue()?;
    drop(queue.zeros::<u8>(1)?.into_dlpack()?);
    // SAFETY: the tensor is ours.
    unsafe { Tensor::from_raw(queue.zeros::<u8>(1)?.into_dlpack()?.into_raw()) }?;
    Ok(())
}

fn part_of_a_tensor_is_imported_by_its_offset(device: &Device) -> Outcome {
    let queue = device.queue()?;
    let raw = queue.upload(&[1u32, 2, 3, 4])?.into_dlpack()?.into_raw();
    // SAFETY: the tensor is ours, and is narrowed to its last three elements.
    let tail = unsafe {
        let fields = raw.cast::<Raw>().as_mut();
        fields.byte_offset += 4;
        fields.shape = &3;
        Buffer::<u32>::from_dlpack(device, &Tensor::from_raw(raw)?)?
    };
    assert_eq!(queue.download(&tail)?, [2, 3, 4]);
    Ok(())
}

fn empty_buffer_makes_the_round_trip(device: &Device) -> Outcome {
    let mut tensor = device.queue()?.zeros::<f64>(0)?.into_dlpack()?;
    tensor.reshape(&[3, 0])?;
    // SAFETY: the tensor is ours, and has no memory.
    let buffer =
        unsafe { Buffer::<f64>::from_dlpack(device, &Tensor::from_raw(tensor.into_raw())?)? };
    assert!(device.queue()?.download(&buffer)?.is_empty());
    Ok(())
}

/// Two rows of three `f32`s on the host. The tensor holds a share of `token` until it is deleted.
fn host_tensor(
    data: *mut [f32; 6],
    token: &Arc<()>,
    change: impl FnOnce(&mut Raw),
) -> kernarg::Result<Tensor> {
    unsafe extern "C" fn delete(raw: *mut Raw) {
        // SAFETY: both were leaked below.
        drop(unsafe { Arc::from_raw(Box::from_raw(raw).manager.cast::<()>()) });
    }
    let mut raw = Box::new(Raw {
        version: [1, 9],
        manager: Arc::into_raw(token.clone()).cast(),
        deleter: Some(delete),
        flags: 0,
        data: data.cast(),
        device: [1, 0],
        axes: 2,
        code: 2,
        bits: 32,
        lanes: 1,
        shape: [2, 3].as_ptr(),
        strides: null(),
        byte_offset: 0,
    });
    change(&mut raw);
    // SAFETY: every pointer in it is null or good, and it is given up.
    unsafe { Tensor::from_raw(NonNull::from(Box::leak(raw)).cast()) }
}

fn foreign_tensor_is_written_in_place_and_deleted_once() -> Outcome {
    let (cpu, token, mut data) = (Runtime::Cpu.devices()?.remove(0), Arc::new(()), [0.0; 6]);
    let tensor = host_tensor(&mut data, &token, |raw| {
        (raw.shape, raw.strides) = ([1, 6].as_ptr(), [99, 1].as_ptr())
    })?;
    assert!(tensor.shape() == [1, 6] && tensor.holds::<f32>() && !tensor.is_read_only());
    // SAFETY: `data` is left alone until the buffer is dropped.
    let mut buffer = unsafe { Buffer::<f32>::from_dlpack(&cpu, &tensor)? };
    drop(tensor);
    cpu.queue()?.fill(buffer.slice_mut(4..)?, 2.5)?;
    assert_eq!(Arc::strong_count(&token), 2);
    drop(buffer);
    assert_eq!(
        (Arc::strong_count(&token), data),
        (1, [0.0, 0.0, 0.0, 0.0, 2.5, 2.5])
    );

    let raw = host_tensor(&mut data, &token, |raw| raw.flags = 1)?.into_raw();
    // SAFETY: the tensor is ours.
    assert!(unsafe { Tensor::from_raw(raw)? }.is_read_only());
    Ok(())
}

fn legacy_form_is_laid_out_as_c_reads_it() -> Outcome {
    let (cpu, token, mut data) = (Runtime::Cpu.devices()?.remove(0), Arc::new(()), [1.5; 6]);
    let raw = host_tensor(&mut data, &token, |_| {})?.into_raw_legacy()?;
    // SAFETY: a `DLManagedTensor` is eight words: the data comes first, and the shape fourth. It is ours.
    let buffer = unsafe {
        let words = raw.cast::<[*const i64; 8]>().read();
        assert_eq!(
            (words[0].addr(), *words[3].cast()),
            (data.as_ptr().addr(), [2i64, 3])
        );
        let tensor = Tensor::from_raw_legacy(raw)?;
        assert_eq!((tensor.shape(), tensor.device()), (&[2, 3][..], (1, 0)));
        Buffer::<f32>::from_dlpack(&cpu, &tensor)?
    };
    assert_eq!(cpu.queue()?.download(&buffer)?, [1.5; 6]);
    drop(buffer);
    let read_only = host_tensor(&mut data, &token, |raw| raw.flags = 1)?;
    assert_error(read_only.into_raw_legacy(), Unsupported, &["read-only"]);
    assert_eq!(Arc::strong_count(&token), 1);
    Ok(())
}

fn view_is_dropped_under_its_work_and_orders_its_queue(device: &Device) -> Outcome {
    let (home, other) = (device.queue()?, device.queue()?);
    let tensor = home.zeros::<u32>(1)?.into_dlpack()?;
    // SAFETY: the tensor keeps the memory, which is used again only on `home`.
    let view = || unsafe { Buffer::<u32>::from_dlpack(device, &tensor)?.drop_in_order(&home) };
    let gate = Gate::hold(&home)?;
    held::store(&home, 0, &mut view()?)?;
    gate.open()?;
    assert_eq!(home.download(&view()?)?, [1]);

    let gate = Gate::hold(&other)?;
    other.fill(&mut view()?, 2)?;
    gate.open_for(&home)?;
    assert_eq!(home.download(&view()?)?, [2]);
    Ok(())
}

fn pending_export_waits_only_when_a_consumer_asks(device: &Device) -> Outcome {
    let (producer, consumer) = (device.queue()?, device.queue()?);
    let mut buffer = producer.zeros::<u32>(1)?;
    let gate = Gate::hold(&producer)?;
    producer.fill(&mut buffer, 7)?;
    let (tensor, stream) = (buffer.into_dlpack_pending()?, consumer.dlpack_stream());
    assert_eq!(stream.is_some(), device.runtime() == Runtime::Cuda);
    // SAFETY: each is no stream, or the consumer's.
    let order = |stream| unsafe { tensor.order_before(stream) };
    order(Some(-1))?;
    assert_error(order(Some(-2)), InvalidArgument, &["no stream -2"]);
    match stream {
        Some(_) => order(stream).map(|()| gate.open_for(&consumer))??,
        None => gate.open_during(|| order(stream))??,
    }
    // SAFETY: the producer's work is ordered before the consumer's.
    let imported = unsafe { Buffer::<u32>::from_dlpack(device, &tensor)? };
    assert_eq!(consumer.download(&imported)?, [7]);
    Ok(())
}

fn bad_tensors_are_refused_and_deleted() -> Outcome {
    let (cpu, token, mut data) = (Runtime::Cpu.devices()?.remove(0), Arc::new(()), [0.0; 6]);
    let mut refused = |change: fn(&mut Raw), kind, words| {
        let tensor = host_tensor(&mut data, &token, change);
        // SAFETY: it is refused.
        let buffer = tensor.and_then(|tensor| unsafe { Buffer::<f32>::from_dlpack(&cpu, &tensor) });
        assert_error(buffer, kind, &[words]);
        assert_eq!(Arc::strong_count(&token), 1);
    };
    refused(|raw| raw.version = [2, 0], Unsupported, "DLPack 2.0");
    refused(|raw| raw.axes = -1, InvalidArgument, "-1 axes");
    refused(|raw| raw.shape = null(), InvalidArgument, "no shape");
    refused(
        |raw| raw.shape = [2, -3].as_ptr(),
        InvalidArgument,
        "no shape",
    );
    refused(
        |raw| raw.shape = [i64::MAX, 3].as_ptr(),
        InvalidArgument,
        "no shape",
    );
    refused(
        |raw| raw.shape = [i64::MAX, 1].as_ptr(),
        OutOfRange,
        "overflows",
    );
    refused(
        |raw| raw.strides = [1, 2].as_ptr(),
        Unsupported,
        "contiguous",
    );
    refused(|raw| raw.byte_offset = u64::MAX, OutOfRange, "overflows");
    refused(|raw| raw.byte_offset = 2, InvalidArgument, "aligned");
    refused(|raw| raw.data = null(), InvalidArgument, "null");
    refused(|raw| raw.lanes = 4, InvalidArgument, "float32x4");
    refused(|raw| raw.device = [2, 0], WrongDevice, "type 2");
    Ok(())
}
