//! The wrappers that any driver has.

use kernarg::ErrorKind::{
    Compile, InvalidArgument, InvalidCode, NoDevice, NotFound, OutOfMemory, OutOfRange, Unsupported,
};
use kernarg::Ownership;
use kernarg::cuda::sys::CUdevice_attribute as Attribute;
use kernarg::cuda::*;
use kernarg_tests::{Outcome, assert_error, cases};

use crate::{KERNELS, context, current, gpu, on_each_driver, play};

cases![on_each_driver, play =>
    devices_describe_themselves,
    memory_starts_zeroed_and_checks_its_ranges,
    empty_memory_and_work_make_no_driver_call,
    listed_and_packed_arguments_give_the_same_result,
    pinned_memory_is_copied_in_stream_order,
    fills_write_each_width_of_pattern,
    a_strided_copy_leaves_the_bytes_between_rows,
    an_event_orders_two_streams_and_times_work,
    stream_priorities_are_clamped,
    managed_memory_keeps_its_contents_through_hints,
    growable_memory_keeps_its_address_and_contents,
    an_array_gives_back_its_texels,
    a_graph_runs_its_nodes_and_takes_updates,
    a_graph_refuses_foreign_nodes_and_another_kernel,
    bad_code_is_an_error_with_the_log,
    a_refused_ptx_version_names_both_versions,
    linked_pieces_load_and_an_unresolved_symbol_is_named,
    handles_outlive_their_parents_and_drop_on_any_thread,
    borrowed_handles_survive_our_drop,
];

pub fn one_block() -> LaunchConfig {
    LaunchConfig::new([1, 1, 1], [32, 1, 1])
}

pub fn kernel(context: &Context, name: &str) -> kernarg::Result<Function> {
    Module::load(context, KERNELS.as_bytes())?.function(name)
}

pub fn contents<T: kernarg::Pod>(memory: &DeviceMemory<T>) -> kernarg::Result<Vec<T>> {
    let mut data = vec![T::zeroed(); memory.len()];
    memory.read(0, &mut data).map(|()| data)
}

/// Queues `add` on all of `memory`, which the caller keeps until it has run.
pub fn add(
    stream: &Stream,
    add: &Function,
    amount: u32,
    memory: &DeviceMemory<u32>,
) -> kernarg::Result<()> {
    let count = memory.len() as u32;
    let config = LaunchConfig::new([count.div_ceil(256), 1, 1], [256, 1, 1]);
    unsafe {
        stream.launch(
            add,
            &config,
            &[Arg::new(&amount), memory.arg(), Arg::new(&count)],
        )
    }
}

fn devices_describe_themselves() -> Outcome {
    let device = gpu()?;
    assert!(driver_version()? >= Version::new(11, 0));
    assert!(!device.name()?.is_empty());
    assert_ne!(device.uuid()?, [0; 16]);
    assert_eq!(
        device.attribute(Attribute::CU_DEVICE_ATTRIBUTE_WARP_SIZE)?,
        32
    );
    assert!(Context::primary(device)?.free_memory()? <= device.total_memory()?);
    assert_eq!(Device::from_raw(device.as_raw())?, device);
    assert_error(Device::new(usize::MAX), NoDevice, &["no CUDA device"]);
    Ok(())
}

fn memory_starts_zeroed_and_checks_its_ranges() -> Outcome {
    let context = context()?;
    let mut memory = DeviceMemory::<u32>::zeroed(&context, 4)?;
    memory.write(1, &[7, 8])?;
    assert_eq!(contents(&memory)?, [0, 7, 8, 0]);
    assert_error(memory.write(3, &[1, 2]), OutOfRange, &["do not fit in 4"]);
    assert_error(
        memory.read(usize::MAX, &mut [0; 2]),
        OutOfRange,
        &["do not fit"],
    );
    assert_error(
        DeviceMemory::<u64>::zeroed(&context, usize::MAX / 4),
        OutOfRange,
        &["overflows"],
    );
    assert_error(
        DeviceMemory::<u8>::zeroed(&context, 1 << 45),
        OutOfMemory,
        &["cuMemAlloc_v2 failed with CUDA_ERROR_OUT_OF_MEMORY"],
    );
    Ok(())
}

fn empty_memory_and_work_make_no_driver_call() -> Outcome {
    let context = context()?;
    let (stream, empty) = (
        Stream::new(&context)?,
        DeviceMemory::<u32>::zeroed(&context, 0)?,
    );
    assert_eq!(contents(&empty)?, [0; 0]);
    assert!(PinnedMemory::<u64>::zeroed(&context, 0)?.is_empty());
    assert!(unsafe {
        ManagedMemory::<u64>::zeroed(&context, 0)?
            .as_slice()
            .is_empty()
    });
    add(&stream, &kernel(&context, "add")?, 1, &empty)?;
    unsafe {
        stream.copy(0, 0, 0)?;
        stream.memset(0, Pattern::U8(1), 0)?;
    }
    assert!(stream.is_complete()?);
    Ok(())
}

fn listed_and_packed_arguments_give_the_same_result() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let memory = DeviceMemory::from_slice(&context, &[1u32, 2, 3])?;
    add(&stream, &function, 10, &memory)?;
    let packed = [100, memory.as_raw(), 2];
    let packed = &kernarg::bytemuck::bytes_of(&packed)[..20];
    unsafe { stream.launch(&function, &one_block(), Arguments::Packed(packed))? };
    stream.synchronize()?;
    assert_eq!(contents(&memory)?, [111, 112, 13]);
    let tells = driver_version()? >= Version::new(12, 4);
    assert_eq!(
        function.parameters()?,
        tells.then(|| vec![0..4, 8..16, 16..20])
    );
    Ok(())
}

fn pinned_memory_is_copied_in_stream_order() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let mut pinned = PinnedMemory::<u32>::zeroed(&context, 1 << 18)?;
    let memory = DeviceMemory::<u32>::zeroed(&context, 1 << 18)?;
    pinned[5] = 40;
    unsafe { stream.copy(pinned.device_pointer(), memory.as_raw(), 1 << 20)? };
    add(&stream, &function, 2, &memory)?;
    unsafe { stream.copy(memory.as_raw(), pinned.device_pointer(), 1 << 20)? };
    stream.synchronize()?;
    assert_eq!((pinned[5], pinned[(1 << 18) - 1]), (42, 2));
    Ok(())
}

fn fills_write_each_width_of_pattern() -> Outcome {
    let context = context()?;
    let (stream, memory) = (
        Stream::new(&context)?,
        DeviceMemory::<u8>::zeroed(&context, 12)?,
    );
    unsafe {
        stream.memset(memory.as_raw(), Pattern::U32(0x0403_0201), 2)?;
        stream.memset(memory.as_raw() + 6, Pattern::U16(0x0605), 2)?;
        stream.memset(memory.as_raw() + 9, Pattern::U8(7), 2)?;
    }
    stream.synchronize()?;
    assert_eq!(contents(&memory)?, [1, 2, 3, 4, 1, 2, 5, 6, 5, 7, 7, 0]);
    Ok(())
}

fn a_strided_copy_leaves_the_bytes_between_rows() -> Outcome {
    let context = context()?;
    let (stream, memory) = (
        Stream::new(&context)?,
        DeviceMemory::<u8>::zeroed(&context, 18)?,
    );
    let host = [1u8, 2, 3, 4, 5, 6, 7, 8];
    let from = Pitched {
        pointer: host.as_ptr() as u64,
        pitch: 2,
        height: 2,
    };
    let to = Pitched {
        pointer: memory.as_raw() + 1,
        pitch: 3,
        height: 3,
    };
    unsafe { stream.copy_3d(from, to, [2, 2, 2])? };
    stream.synchronize()?;
    assert_eq!(
        contents(&memory)?,
        [0, 1, 2, 0, 3, 4, 0, 0, 0, 0, 5, 6, 0, 7, 8, 0, 0, 0]
    );
    Ok(())
}

fn an_event_orders_two_streams_and_times_work() -> Outcome {
    let context = context()?;
    let (first, second) = (Stream::new(&context)?, Stream::new(&context)?);
    let (function, memory) = (
        kernel(&context, "add")?,
        DeviceMemory::zeroed(&context, 1 << 18)?,
    );
    let start = Event::new(&context, EventFlags::empty())?;
    let end = Event::new(&context, EventFlags::BLOCKING_SYNC)?;
    first.record(&start)?;
    (0..20).try_for_each(|_| add(&first, &function, 1, &memory))?;
    first.record(&end)?;
    second.wait(&end)?;
    second.synchronize()?;
    assert!(end.is_complete()?);
    assert_eq!(contents(&memory)?, [20; 1 << 18]);
    assert!(!end.elapsed_since(&start)?.is_zero());
    assert!(start.elapsed_since(&end)?.is_zero());
    Ok(())
}

fn stream_priorities_are_clamped() -> Outcome {
    let context = context()?;
    let range = context.stream_priorities()?;
    assert_eq!(
        Stream::with_priority(&context, i32::MIN)?.priority()?,
        *range.start()
    );
    assert_eq!(Stream::new(&context)?.priority()?, *range.end());
    Ok(())
}

fn managed_memory_keeps_its_contents_through_hints() -> Outcome {
    let context = context()?;
    if context
        .device()
        .attribute(Attribute::CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS)?
        == 0
    {
        return Err(kernarg_tests::skip(
            "the device cannot move managed pages on demand",
        ));
    }
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let (mut memory, here) = (
        ManagedMemory::<u32>::zeroed(&context, 4096)?,
        Location::Device(context.device()),
    );
    unsafe { memory.as_mut_slice()[9] = 4 };
    for on in [true, false] {
        memory.advise(0..4096, Advice::ReadMostly(on))?;
        memory.advise(0..1024, Advice::PreferredLocation(on.then_some(here)))?;
        memory.advise(0..4096, Advice::AccessedBy(Location::Host, on))?;
    }
    memory.prefetch(0..4096, here, &stream)?;
    add(&stream, &function, 1, &memory)?;
    memory.prefetch(0..4096, Location::Host, &stream)?;
    stream.synchronize()?;
    assert_eq!(unsafe { &memory.as_slice()[8..11] }, [1, 5, 1]);
    assert_error(
        memory.prefetch(1..4097, here, &stream),
        OutOfRange,
        &["do not fit"],
    );
    Ok(())
}

fn growable_memory_keeps_its_address_and_contents() -> Outcome {
    let mut memory = GrowableMemory::<u32>::reserve(&context()?, 1 << 34)?;
    let (address, mut ends) = (memory.as_raw(), [9; 2]);
    assert_error(memory.write(0, &[1]), OutOfRange, &["do not fit in 0"]);
    memory.grow(2)?;
    memory.write(0, &[1, 2])?;
    memory.grow(3)?;
    assert_eq!(contents(&memory)?, [1, 2, 0]);
    memory.grow(1 << 20)?;
    memory.write((1 << 20) - 1, &[5])?;
    memory.read((1 << 20) - 2, &mut ends)?;
    assert_eq!(ends, [0, 5]);
    assert_error(memory.grow(1 << 35), OutOfRange, &["was reserved for"]);
    memory.read(0, &mut ends)?;
    assert_eq!(
        (ends, memory.len(), memory.as_raw()),
        ([1, 2], 1 << 20, address)
    );
    Ok(())
}

fn an_array_gives_back_its_texels() -> Outcome {
    let context = context()?;
    let texels: Vec<[u16; 2]> = (0..24).map(|index| [index, 100 + index]).collect();
    for shape in [&[24][..], &[6, 4], &[2, 3, 4]] {
        let mut back = vec![[0; 2]; 24];
        Array::from_slice(&context, shape, &texels)?.read(&mut back)?;
        assert_eq!(back, texels);
    }
    assert_error(
        Array::from_slice(&context, &[5, 5], &texels),
        OutOfRange,
        &["24 texels"],
    );
    assert_error(
        Array::from_slice(&context, &[usize::MAX, 2], &texels),
        OutOfRange,
        &["24 texels"],
    );
    assert_error(
        Array::from_slice(&context, &[], &texels),
        InvalidArgument,
        &["one to three"],
    );
    Ok(())
}

fn a_graph_runs_its_nodes_and_takes_updates() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let (memory, result) = (
        DeviceMemory::<u32>::zeroed(&context, 4)?,
        PinnedMemory::<u32>::zeroed(&context, 8)?,
    );
    let fill = |value| Operation::Memset {
        to: memory.as_raw(),
        pattern: Pattern::U32(value),
        count: 4,
    };
    let copy = |offset| Operation::Copy {
        from: memory.as_raw(),
        to: result.device_pointer() + offset,
        bytes: 16,
    };
    let arguments = [&1u32, &2].map(|amount| [Arg::new(amount), memory.arg(), Arg::new(&3u32)]);
    let [first, second] = arguments
        .each_ref()
        .map(|list| Operation::Kernel(&function, one_block(), list.into()));
    let mut graph = Graph::new(&context)?;
    unsafe {
        let filling = graph.add(&[], fill(10))?;
        let adding = graph.add(&[filling], first)?;
        let copying = graph.add(&[adding], copy(0))?;
        let mut exec = graph.instantiate()?;
        exec.launch(&stream)?;
        exec.update(filling, fill(20))?;
        exec.update(adding, second)?;
        exec.update(copying, copy(16))?;
        exec.launch(&stream)?;
        stream.synchronize()?;
    }
    assert_eq!(*result, [11, 11, 11, 10, 22, 22, 22, 20]);
    Ok(())
}

fn a_graph_refuses_foreign_nodes_and_another_kernel() -> Outcome {
    let context = context()?;
    let (one, other) = (kernel(&context, "fault")?, kernel(&context, "fault")?);
    let launch = |function| Operation::Kernel(function, one_block(), Arguments::List(&[]));
    let (mut graph, mut stranger) = (Graph::new(&context)?, Graph::new(&context)?);
    unsafe {
        let node = graph.add(&[], launch(&one))?;
        stranger.add(&[], launch(&one))?;
        assert_error(
            stranger.add(&[node], launch(&one)),
            InvalidArgument,
            &["another graph"],
        );
        assert_error(
            graph.instantiate()?.update(node, launch(&other)),
            InvalidArgument,
            &["cannot change"],
        );
    }
    Ok(())
}

fn bad_code_is_an_error_with_the_log() -> Outcome {
    let context = context()?;
    let load = |code: &[u8]| Module::load(&context, code);
    assert_error(
        load(KERNELS.replace("add.u32", "nonsense").as_bytes()),
        Compile,
        &["nonsense"],
    );
    assert_error(
        load(b"\x7fELF\x02\x01\x01\x33\x07\0\0\0\0\0\0\0\x02\0\xbe\0\x01"),
        InvalidCode,
        &[],
    );
    assert_error(
        load(b"__kernel void f(__global int *x) {}"),
        InvalidCode,
        &["takes PTX"],
    );
    let module = load(KERNELS.as_bytes())?;
    assert_error(
        module.function("subtract"),
        NotFound,
        &["kernel `subtract`"],
    );
    assert_error(module.function("a\0b"), InvalidArgument, &["NUL"]);
    assert_error(module.global("missing"), NotFound, &["variable `missing`"]);
    assert_eq!(module.global("counter")?.1, 4);
    Ok(())
}

fn a_refused_ptx_version_names_both_versions() -> Outcome {
    let future = KERNELS.replace(".version 6.0", ".version 19.9");
    let result = Module::load(&context()?, future.as_bytes());
    let ptx = format!("takes PTX up to {}.", driver_version()?.major - 4);
    assert_eq!(
        assert_error(result, Unsupported, &["PTX 19.9", &ptx]).vendor_code(),
        Some(222)
    );
    Ok(())
}

fn linked_pieces_load_and_an_unresolved_symbol_is_named() -> Outcome {
    const HEAD: &str = ".version 6.0\n.target sm_50\n.address_size 64\n";
    let context = context()?;
    let link = |callee: &str| {
        let mut linker = Linker::new(&context, JitOptions::new().line_info(true));
        let caller = format!(
            "{HEAD}.extern .func {callee}();\n.visible .entry caller() {{ call {callee}; ret; }}"
        );
        linker.add("kernels", KERNELS.as_bytes())?;
        linker.add("caller", caller.as_bytes())?;
        linker.add(
            "helper",
            format!("{HEAD}.visible .func helper() {{ ret; }}").as_bytes(),
        )?;
        linker.complete()
    };
    // A failure on this thread must not spoil the links.
    let nonsense = KERNELS.replace("add.u32", "nonsense");
    assert_error(Module::load(&context, nonsense.as_bytes()), Compile, &[]);
    let module = Module::load(&context, &link("helper")?)?;
    let (stream, memory) = (Stream::new(&context)?, DeviceMemory::zeroed(&context, 2)?);
    unsafe { stream.launch(&module.function("caller")?, &one_block(), &[])? };
    add(&stream, &module.function("add")?, 3, &memory)?;
    stream.synchronize()?;
    assert_eq!(contents(&memory)?, [3, 3]);
    assert_error(link("undefined"), Compile, &["'undefined'"]);
    Ok(())
}

fn handles_outlive_their_parents_and_drop_on_any_thread() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let memory = DeviceMemory::zeroed(&context, 2)?;
    drop(context);
    let thread = std::thread::spawn(move || {
        add(&stream, &function, 6, &memory)?;
        stream.synchronize()?;
        let result = contents(&memory);
        drop((stream, function, memory));
        assert!(current().is_null());
        result
    });
    assert_eq!(thread.join().unwrap()?, [6, 6]);
    Ok(())
}

fn borrowed_handles_survive_our_drop() -> Outcome {
    let context = context()?;
    let (stream, event) = (
        Stream::new(&context)?,
        Event::new(&context, EventFlags::empty())?,
    );
    let (module, memory) = (
        Module::load(&context, KERNELS.as_bytes())?,
        DeviceMemory::<u32>::zeroed(&context, 1)?,
    );
    unsafe {
        let borrowed = Context::from_raw(context.as_raw(), Ownership::Borrowed)?;
        assert!(borrowed == context && borrowed.is_primary()?);
        drop(Stream::from_raw(
            &borrowed,
            stream.as_raw(),
            Ownership::Borrowed,
        ));
        drop(Event::from_raw(
            &borrowed,
            event.as_raw(),
            Ownership::Borrowed,
        ));
        drop(Module::from_raw(
            &borrowed,
            module.as_raw(),
            Ownership::Borrowed,
        ));
        drop(DeviceMemory::<u32>::from_raw(
            &borrowed,
            memory.as_raw(),
            1,
            Ownership::Borrowed,
        ));
    }
    let stream = unsafe { Stream::from_raw(&context, stream.into_raw(), Ownership::Owned) };
    let event = unsafe { Event::from_raw(&context, event.into_raw(), Ownership::Owned) };
    let memory =
        unsafe { DeviceMemory::from_raw(&context, memory.into_raw(), 1, Ownership::Owned) };
    add(&stream, &module.function("add")?, 8, &memory)?;
    stream.record(&event)?;
    event.synchronize()?;
    assert_eq!(contents(&memory)?, [8]);
    Ok(())
}
