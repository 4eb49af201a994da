//! The wrappers whose effect only a real GPU shows.

use std::sync::OnceLock;

use kernarg::ErrorKind::{InvalidArgument, OutOfRange};
use kernarg::bytemuck;
use kernarg::cuda::sys::{self, CUdevice_attribute as Attribute, CUfunction_attribute};
use kernarg::cuda::*;
use kernarg_tests::{Child, Outcome, arguments, assert_error, cases, roles, skip};

use crate::wrappers::{add, contents, kernel};
use crate::{context, on_gpu};

cases![on_gpu =>
    occupancy_falls_as_shared_memory_rises,
    large_shared_memory_works_once_allowed,
    a_cooperative_grid_runs_at_once_or_is_refused,
    blocks_form_clusters_in_streams_and_graphs,
    a_portable_kernel_leads_to_cooperative_and_cluster_launches,
    prefetch_and_advice_reach_the_driver,
    a_kernel_runs_across_the_seams_of_growable_memory,
    textures_filter_wrap_and_normalise,
    a_tensor_map_loads_a_tile_and_pads_it,
    another_process_shares_memory_and_an_event,
];

roles![ipc_partner];

pub const SOURCE: &str = include_str!("features.cu");

struct Bench {
    context: Context,
    stream: Stream,
    function: Function,
}

impl Bench {
    fn new(name: &str) -> Outcome<Self> {
        static CUBIN: OnceLock<Vec<u8>> = OnceLock::new();
        let context = context()?;
        crate::compile::need_nvrtc()?;
        let Version { major, minor } = context.device().compute_capability()?;
        if major < 9 && matches!(name, "ranks" | "tile") {
            return Err(skip("it needs compute capability 9.0"));
        }
        let cubin = CUBIN.get_or_init(|| {
            let architecture = format!("-arch=sm_{major}{minor}");
            let program = nvrtc::Program::compile("features.cu", SOURCE, &[], &[&architecture]);
            program.unwrap().cubin().unwrap().unwrap()
        });
        let function = Module::load(&context, cubin)?.function(name)?;
        Ok(Self {
            stream: Stream::new(&context)?,
            context,
            function,
        })
    }

    fn limit(&self, attribute: Attribute) -> Outcome<u32> {
        Ok(self.context.device().attribute(attribute)? as u32)
    }

    fn run(&self, config: LaunchConfig, arguments: &[Arg<'_>]) -> kernarg::Result<()> {
        unsafe { self.stream.launch(&self.function, &config, arguments)? };
        self.stream.synchronize()
    }
}

fn line(blocks: u32, threads: u32) -> LaunchConfig {
    LaunchConfig::new([blocks, 1, 1], [threads, 1, 1])
}

fn occupancy_falls_as_shared_memory_rises() -> Outcome {
    let bench = Bench::new("reverse")?;
    let function = &bench.function;
    let threads = bench.limit(Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)?;
    let units = bench.limit(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
    assert_eq!(function.max_active_blocks(256, 0)?, threads / 256);
    assert!((1..threads / 256).contains(&function.max_active_blocks(256, 40 << 10)?));
    let best = function.max_potential_block_size(0)?;
    assert_eq!(best.block_size * best.min_grid_size, threads * units);
    assert!(function.attribute(CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS)? > 0);
    function.set_cache_config(sys::CUfunc_cache::CU_FUNC_CACHE_PREFER_SHARED)?;
    assert_error(
        function.max_active_blocks(u32::MAX, 0),
        OutOfRange,
        &["more than CUDA can count"],
    );
    Ok(())
}

fn large_shared_memory_works_once_allowed() -> Outcome {
    let bench = Bench::new("reverse")?;
    let bytes = bench.limit(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
    if bytes <= 48 << 10 {
        return Err(skip("the device has no shared memory beyond 48 KiB"));
    }
    let (count, config) = (bytes / 4, line(1, 256).shared_bytes(bytes));
    let data = DeviceMemory::from_slice(&bench.context, &Vec::from_iter(0..count))?;
    let arguments = [data.arg(), Arg::new(&count)];
    assert_error(
        bench.run(config, &arguments),
        InvalidArgument,
        &["cuLaunchKernel"],
    );
    assert_error(
        bench.function.set_max_dynamic_shared(bytes + 4),
        InvalidArgument,
        &["bytes of shared memory"],
    );
    bench.function.set_max_dynamic_shared(bytes)?;
    bench.run(config, &arguments)?;
    assert!(contents(&data)?.into_iter().eq((0..count).rev()));
    Ok(())
}

fn a_cooperative_grid_runs_at_once_or_is_refused() -> Outcome {
    let bench = Bench::new("meet")?;
    let units = bench.limit(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
    let blocks = units * bench.function.max_active_blocks(256, 0)?;
    let mut arrived = DeviceMemory::<u32>::zeroed(&bench.context, 1)?;
    let seen = DeviceMemory::<u32>::zeroed(&bench.context, blocks as usize)?;
    let too_many = bench.run(
        line(blocks + 1, 256).cooperative(),
        &[arrived.arg(), seen.arg()],
    );
    assert_error(too_many, OutOfRange, &["max_active_blocks"]);
    bench.run(
        line(blocks, 256).cooperative(),
        &[arrived.arg(), seen.arg()],
    )?;
    assert_eq!(contents(&seen)?, vec![blocks; blocks as usize]);

    if driver_version()? >= Version::new(11, 8) {
        arrived.write(0, &[0])?;
        let packed = [arrived.as_raw(), seen.as_raw()];
        let packed = Arguments::Packed(bytemuck::bytes_of(&packed));
        unsafe {
            bench
                .stream
                .launch(&bench.function, &line(2, 256).cooperative(), packed)?
        };
        bench.stream.synchronize()?;
        assert_eq!(contents(&seen)?[..3], [2, 2, blocks]);
    }
    Ok(())
}

fn a_portable_kernel_leads_to_cooperative_and_cluster_launches() -> Outcome {
    let (bench, device) = (Bench::new("ranks")?, crate::device()?);
    let (queue, module) = (
        device.queue()?,
        device.load(&kernarg::Code::cuda_c(SOURCE))?,
    );
    let (meet, ranks, stream) = (
        module.kernel("meet")?,
        module.as_cuda()?.function("ranks")?,
        queue.as_cuda()?,
    );
    let meet = meet.as_cuda()?;
    let blocks = bench.limit(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?
        * meet.max_active_blocks(256, 0)?;
    let (mut arrived, mut seen) = (queue.zeros::<u32>(1)?, queue.zeros::<u32>(blocks as usize)?);
    let mut places = queue.zeros::<[u32; 2]>(4)?;
    let both = |_, at: &[u64]| unsafe {
        stream.launch(
            meet,
            &line(blocks, 256).cooperative(),
            &[Arg::new(&at[0]), Arg::new(&at[1])],
        )?;
        stream.launch(&ranks, &line(4, 32).cluster([2, 1, 1]), &[Arg::new(&at[2])])
    };
    unsafe { queue.external((&mut arrived, &mut seen, &mut places), both)?? };
    assert_eq!(queue.download(&seen)?, vec![blocks; blocks as usize]);
    assert_eq!(queue.download(&places)?, [[0, 2], [1, 2], [0, 2], [1, 2]]);
    Ok(())
}

fn blocks_form_clusters_in_streams_and_graphs() -> Outcome {
    let bench = Bench::new("ranks")?;
    let out = DeviceMemory::<[u32; 2]>::zeroed(&bench.context, 8)?;
    let clusters = |size| line(8, 32).cluster([size, 1, 1]);
    let expected = |size| Vec::from_iter((0..8).map(|block| [block % size, size]));
    bench.run(clusters(4), &[out.arg()])?;
    assert_eq!(contents(&out)?, expected(4));
    assert_error(
        bench.run(clusters(3), &[out.arg()]),
        OutOfRange,
        &["INVALID_CLUSTER_SIZE"],
    );
    assert!(bench.function.max_active_clusters(&clusters(4))? > 0);
    assert!(bench.function.max_cluster_size(&line(8, 32))? >= 4);

    let mut graph = Graph::new(&bench.context)?;
    unsafe {
        graph.add(
            &[],
            Operation::Kernel(&bench.function, clusters(2), (&[out.arg()]).into()),
        )?
    };
    let mut exec = graph.instantiate()?;
    unsafe { exec.launch(&bench.stream)? };
    bench.stream.synchronize()?;
    assert_eq!(contents(&out)?, expected(2));
    Ok(())
}

fn prefetch_and_advice_reach_the_driver() -> Outcome {
    use sys::CUmem_range_attribute as Range;
    let context = context()?;
    if context
        .device()
        .attribute(Attribute::CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS)?
        == 0
    {
        return Err(skip("the device cannot move managed pages on demand"));
    }
    let (stream, memory) = (
        Stream::new(&context)?,
        ManagedMemory::<u8>::zeroed(&context, 1 << 16)?,
    );
    let ask = |attribute| {
        let (api, mut value) = (sys::load().unwrap(), i32::MAX);
        let ask = || unsafe {
            api.cuMemRangeGetAttribute(
                (&raw mut value).cast(),
                4,
                attribute,
                memory.as_raw(),
                1 << 16,
            )
        };
        context.with_current(ask).map(|_| value)
    };
    let device = context.device();
    for (location, id) in [
        (Location::Device(device), device.as_raw()),
        (Location::Host, sys::CU_DEVICE_CPU),
    ] {
        memory.advise(0..1 << 16, Advice::PreferredLocation(Some(location)))?;
        memory.prefetch(0..1 << 16, location, &stream)?;
        stream.synchronize()?;
        assert_eq!(ask(Range::CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION)?, id);
        assert_eq!(
            ask(Range::CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION)?,
            id
        );
    }
    for on in [true, false] {
        memory.advise(0..1 << 16, Advice::ReadMostly(on))?;
        assert_eq!(ask(Range::CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY)?, on.into());
    }
    Ok(())
}

fn a_kernel_runs_across_the_seams_of_growable_memory() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let mut memory = GrowableMemory::<u32>::reserve(&context, 1 << 38)?;
    for len in [1000, 1 << 20, 3 << 20] {
        memory.grow(len)?;
        add(&stream, &function, 1, &memory)?;
    }
    stream.synchronize()?;
    let expected =
        (0..3 << 20).map(|index| 1 + u32::from(index < 1 << 20) + u32::from(index < 1000));
    assert!(contents(&memory)?.into_iter().eq(expected));
    assert_error(
        memory.grow(1 << 38),
        kernarg::ErrorKind::OutOfMemory,
        &["cuMemCreate"],
    );
    assert_eq!(memory.len(), 3 << 20);
    Ok(())
}

fn textures_filter_wrap_and_normalise() -> Outcome {
    let (fetch, sample) = (Bench::new("fetch")?, Bench::new("sample")?);
    let context = &sample.context;
    let out = DeviceMemory::<f32>::zeroed(context, 2)?;
    let read = |texture: Texture, at: [[f32; 2]; 2]| {
        let at = DeviceMemory::from_slice(context, &at)?;
        sample.run(line(1, 2), &[texture.arg(), at.arg(), out.arg()])?;
        contents(&out)
    };
    let square = |sampling| {
        Texture::from_array(
            &Array::from_slice(context, &[2, 2], &[0f32, 4., 8., 12.])?,
            sampling,
        )
    };
    let plain = Sampling::new();
    assert_eq!(read(square(plain)?, [[1.5, 0.5], [9., 9.]])?, [4., 12.]);
    assert_eq!(
        read(square(plain.linear())?, [[1., 0.5], [1., 1.]])?,
        [2., 6.]
    );
    assert_eq!(
        read(
            square(plain.edge(Edge::Border([7.; 4])))?,
            [[0.5, 1.5], [-1., 0.]]
        )?,
        [8., 7.]
    );
    let wrap = plain.edge(Edge::Wrap);
    assert_eq!(
        read(
            square(wrap.normalized_coordinates())?,
            [[1.25, 0.75], [-0.25, 0.25]]
        )?,
        [8., 4.]
    );
    assert_error(square(wrap), InvalidArgument, &["normalised coordinates"]);

    let rows =
        DeviceMemory::from_slice(context, &Vec::from_iter((0..256).map(|index| index as f32)))?;
    assert_eq!(
        read(
            Texture::from_rows(&rows, [3, 2], 128, plain)?,
            [[2.5, 1.5], [9., 0.5]]
        )?,
        [130., 2.]
    );
    assert_error(
        Texture::from_rows(&rows, [3, 3], 128, plain),
        OutOfRange,
        &["do not fit"],
    );

    let bytes = DeviceMemory::from_slice(context, &[255u8, 0])?;
    let texture = Texture::from_memory(&bytes, plain.normalized_values())?;
    fetch.run(line(1, 2), &[texture.arg(), out.arg()])?;
    assert_eq!(contents(&out)?, [1., 0.]);
    Ok(())
}

fn a_tensor_map_loads_a_tile_and_pads_it() -> Outcome {
    let bench = Bench::new("tile")?;
    let tensor = DeviceMemory::from_slice(
        &bench.context,
        &Vec::from_iter((0..48).map(|index| index as f32)),
    )?;
    let out = DeviceMemory::<f32>::zeroed(&bench.context, 8)?;
    let load = |tiling: Tiling<2>, x: i32, y: i32| {
        let map = TensorMap::tiled(&tensor, &tiling)?;
        bench.run(
            line(1, 1),
            &[map.arg(), Arg::new(&x), Arg::new(&y), out.arg()],
        )?;
        contents(&out)
    };
    let dense = Tiling::new([16, 3], [4, 2]);
    assert_eq!(load(dense, 4, 1)?, [20., 21., 22., 23., 36., 37., 38., 39.]);
    assert_eq!(
        load(Tiling::new([6, 3], [4, 2]).strides([1, 16]), 4, 2)?,
        [36., 37., 0., 0., 0., 0., 0., 0.]
    );
    assert!(load(dense.nan_outside(), 0, 2)?[4].is_nan());
    assert_error(
        load(Tiling::new([16, 4], [4, 2]), 0, 0),
        OutOfRange,
        &["does not fit in 48"],
    );
    assert_error(
        load(Tiling::new([16, 3], [3, 2]), 0, 0),
        InvalidArgument,
        &["tiles of [3, 2]"],
    );
    Ok(())
}

fn another_process_shares_memory_and_an_event() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    let memory = DeviceMemory::<u32>::zeroed(&context, 1 << 20)?;
    let event = Event::new(
        &context,
        EventFlags::INTERPROCESS | EventFlags::DISABLE_TIMING,
    )?;
    add(&stream, &function, 5, &memory)?;
    stream.record(&event)?;
    let handles: [[u8; 64]; 2] = [
        bytemuck::cast(memory.ipc_handle()?),
        bytemuck::cast(event.ipc_handle()?),
    ];
    let bytes = handles.as_flattened().iter();
    bytes
        .fold(Child::new("ipc_partner"), |child, byte| {
            child.arg(byte.to_string())
        })
        .run()?;
    assert_eq!(contents(&memory)?, vec![12; 1 << 20]);
    Ok(())
}

/// The other process, whose arguments are the bytes of the two handles.
fn ipc_partner() -> Outcome {
    let arguments = arguments();
    let bytes = arguments
        .iter()
        .map(|byte| byte.parse())
        .collect::<Result<Vec<u8>, _>>()?;
    let (memory, event) = (
        *bytemuck::from_bytes(&bytes[..64]),
        *bytemuck::from_bytes(&bytes[64..]),
    );
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    assert_error(
        unsafe { DeviceMemory::<u32>::open_ipc(&context, memory, 1 << 30) },
        OutOfRange,
        &["shared memory has"],
    );
    let memory = unsafe { DeviceMemory::open_ipc(&context, memory, 1 << 20)? };
    stream.wait(&unsafe { Event::open_ipc(&context, event)? })?;
    add(&stream, &function, 7, &memory)?;
    Ok(stream.synchronize()?)
}
