//! The arguments that only foreign kernels take: null, addresses, bytes, enums, aliases and local memory.

use std::marker::PhantomData;

use kernarg::ErrorKind::{InvalidArgument, OutOfRange, Unsupported};
use kernarg::{
    Aliased, Buffer, ByValue, Code, Device, Grid, Kernargs, Kernel, KernelArg, LocalMemory, Runtime,
};
use kernarg_tests::{Outcome, assert_error, cases, each_device, each_device_of, skip};

use crate::foreign::{code_for, kernel, with_prelude};

cases![each_device =>
    none_is_a_null_pointer,
    an_address_reaches_the_kernel,
    steps_that_take_an_address_keep_their_place_in_a_graph,
    bytes_and_plain_data_go_by_value,
    enums_and_generic_structs_have_c_layout,
    one_buffer_is_input_and_output,
];

cases![each_device_of(&[Runtime::OpenCl, Runtime::Hsa]) => each_local_pointer_has_its_own_size];
cases![a_struct_with_no_fields_takes_a_byte];

const SOURCE: &str = "
KERNEL void add(GLOBAL const uint *a, GLOBAL const uint *b, GLOBAL uint *out) {
    size_t i = get_global_id(0);
    out[i] = a[i] + (b ? b[i] : 1000);
}
typedef struct { unsigned char mode; int side; short pair[2]; } Options;
KERNEL void options(unsigned char mode, Options options, GLOBAL int *out) {
    out[0] = mode; out[1] = options.mode; out[2] = options.side; out[3] = options.pair[1];
}";

fn load(device: &Device, name: &str) -> Outcome<Kernel> {
    Ok(device
        .load(&code_for(device, &with_prelude(SOURCE))?)?
        .kernel(name)?)
}

fn none_is_a_null_pointer(device: &Device) -> Outcome {
    let (queue, add) = (device.queue()?, load(device, "add")?);
    let (a, mut out) = (queue.upload(&[1u32, 2])?, queue.zeros::<u32>(2)?);
    for (b, expected) in [(Some(&a), [2, 4]), (None, [1001, 1002]), (Some(&a), [2, 4])] {
        // SAFETY: each buffer has an element for each item, and `b` may be null.
        unsafe { queue.launch(&add, Grid::items(2), (&a, b, Some(&mut out))) }?;
        assert_eq!(queue.download(&out)?, expected);
    }
    // SAFETY: as above.
    unsafe {
        queue.launch(
            &add,
            Grid::items(2),
            (&a, std::ptr::null::<u32>(), &mut out),
        )
    }?;
    assert_eq!(queue.download(&out)?, [1001, 1002]);
    Ok(())
}

fn pointer(buffer: &Buffer<u32>) -> Outcome<*mut u32> {
    if !buffer.device().properties().pointers {
        return Err(skip("the device's buffers have no addresses"));
    }
    Ok(buffer.address()? as *mut u32)
}

fn an_address_reaches_the_kernel(device: &Device) -> Outcome {
    let (queue, add) = (device.queue()?, load(device, "add")?);
    let (a, mut out) = (queue.upload(&[1u32, 2, 30])?, queue.zeros::<u32>(2)?);
    let second = pointer(&a)?.wrapping_add(1).cast_const();
    // SAFETY: two elements follow each pointer, and `a` is an argument too.
    unsafe { queue.launch(&add, Grid::items(2), (&a, second, &mut out)) }?;
    assert_eq!(queue.download(&out)?, [3, 32]);
    Ok(())
}

fn steps_that_take_an_address_keep_their_place_in_a_graph(device: &Device) -> Outcome {
    const LEN: usize = 1 << 14;
    let (queue, add) = (device.queue()?, load(device, "add")?);
    let (mut hidden, mut out) = (queue.zeros::<u32>(LEN)?, queue.zeros::<u32>(LEN)?);
    let at = pointer(&hidden)?;
    let mut graph = queue.graph(|queue| {
        queue.fill(&mut hidden, 1)?;
        // SAFETY: each item has its element of `hidden`, which outlives the graph.
        (0..8).try_for_each(|_| unsafe { queue.launch(&add, Grid::items(LEN), (at, at, at)) })?;
        queue.copy(&hidden, &mut out)
    })?;
    graph.replay((&mut hidden, &mut out))?;
    assert_eq!(queue.download(&out)?, [256; LEN]);
    Ok(())
}

fn bytes_and_plain_data_go_by_value(device: &Device) -> Outcome {
    let (queue, dot4) = (device.queue()?, kernel(device, "dot4")?);
    let (mut out, vector) = (queue.zeros::<f32>(1)?, [[1.0f32, 2.0], [3.0, 4.0]]);
    // SAFETY: the kernel writes one element.
    unsafe {
        queue.launch(
            &dot4,
            Grid::items(1),
            (ByValue(2.0f32), ByValue(vector), &mut out),
        )
    }?;
    assert_eq!(queue.download(&out)?, [60.0]);

    let mut launch = |vector: &[u8]| {
        let mut args = Kernargs::new();
        args.push_bytes(&3.0f32.to_ne_bytes())
            .push_bytes(vector)
            .push(&mut out);
        // SAFETY: as above.
        unsafe { queue.launch(&dot4, Grid::items(1), &args) }
    };
    let bytes = bytemuck::bytes_of(&vector);
    for wrong in [&bytes[..12], &[], &[0; 1 << 16]] {
        assert_error(launch(wrong), InvalidArgument, &["dot4", "argument 1"]);
    }
    launch(bytes)?;
    assert_eq!(queue.download(&out)?, [90.0]);
    Ok(())
}

#[derive(KernelArg)]
#[repr(u8)]
enum Mode {
    Exact = 3,
    Fast = 200,
}

#[derive(KernelArg)]
#[repr(C)]
enum Side {
    Left = -7,
}

#[derive(KernelArg)]
struct Options<T, Unused> {
    mode: Mode,
    side: Side,
    pair: [T; 2],
    unused: PhantomData<Unused>,
}

fn enums_and_generic_structs_have_c_layout(device: &Device) -> Outcome {
    let (queue, kernel) = (device.queue()?, load(device, "options")?);
    let mut out = queue.zeros::<i32>(4)?;
    let options = Options::<i16, String> {
        mode: Mode::Exact,
        side: Side::Left,
        pair: [5, -6],
        unused: PhantomData,
    };
    // SAFETY: the kernel writes four elements.
    unsafe { queue.launch(&kernel, Grid::items(1), (Mode::Fast, options, &mut out)) }?;
    assert_eq!(queue.download(&out)?, [200, 3, -7, -6]);
    Ok(())
}

fn a_struct_with_no_fields_takes_a_byte() -> Outcome {
    #[derive(KernelArg)]
    struct Functor;

    assert_eq!(Kernargs::new().push(Functor).push(7u8).bytes(), [0, 7]);
    Ok(())
}

fn one_buffer_is_input_and_output(device: &Device) -> Outcome {
    let (queue, add) = (device.queue()?, load(device, "add")?);
    let mut buffer = queue.upload(&[3u32; 2048])?;
    let all = Aliased::new(&mut buffer);
    let (front, back) = (all.slice(..1024)?, all.slice(1024..)?);
    // SAFETY: each item reads its own elements, and then writes one of them.
    unsafe {
        queue.launch(&add, Grid::items(2048), (all, all, all))?;
        queue.launch(&add, Grid::items(1024), (front, back, front))?;
    }
    // Another queue waits for it as for any write.
    assert_eq!(
        device.queue()?.download(&buffer)?,
        [[12; 1024], [6; 1024]].concat()
    );
    Ok(())
}

fn each_local_pointer_has_its_own_size(device: &Device) -> Outcome {
    let source = "kernel void both(local int *large, global int *out, local int *small, int n) {
        small[3] = 2;
        for (int i = 0; i < n; i++) large[i] = 40;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[0] = large[out[0] % n] + small[3];
    }";
    let _ = code_for(device, source)?;
    let (queue, both) = (
        device.queue()?,
        device.load(&Code::opencl_c(source))?.kernel("both")?,
    );
    let (limit, grid) = (device.properties().max_shared_memory, Grid::items(1));
    let (large, small) = (LocalMemory(limit / 4 * 3), LocalMemory(16));
    let (mut out, n) = (queue.zeros::<i32>(1)?, (large.0 / 4) as i32);
    // SAFETY: the kernel keeps to the sizes that it is given.
    unsafe {
        queue.launch(&both, grid, (large, &mut out, small, n))?;
        assert_eq!(queue.download(&out)?, [42]);
        let mut graph = queue.graph(|queue| {
            queue.fill(&mut out, n - 1)?;
            queue.launch(&both, grid, (large, &mut out, small, n))
        })?;
        graph.replay((&mut out,))?;
        assert_eq!(queue.download(&out)?, [42]);

        for excess in [large, LocalMemory(usize::MAX)] {
            let result = queue.launch(&both, grid, (large, &mut out, excess, n));
            assert_error(result, OutOfRange, &["both", &limit.to_string()]);
        }
        let result = queue.launch(&both, grid, (large, small, &mut out, n));
        assert_error(result, InvalidArgument, &["[0, 2]", "[0, 1]"]);
        let result = queue.launch(&both, grid.shared_memory(8), (large, &mut out, small, n));
        assert_error(result, InvalidArgument, &["both `LocalMemory` and"]);
        let result = queue.launch(&both, grid, ([large], &mut out, small, n));
        assert_error(result, Unsupported, &["in a struct or an array"]);
    }
    Ok(())
}
