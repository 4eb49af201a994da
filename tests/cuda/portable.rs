//! What is particular to CUDA under the portable API.

use kernarg::ErrorKind::{InvalidArgument, NotFound, OutOfRange};
use kernarg::{Buffer, Code, Device, Grid, Kernel, Queue};
use kernarg_tests::{Outcome, assert_error, cases};

use crate::{KERNELS, current, device, on_each_driver, play};

cases![on_each_driver, play =>
    ptx_gives_each_parameters_size_and_kind,
    a_pointer_takes_the_same_arguments_however_ptx_spells_it,
    an_argument_reaches_an_offset_that_c_would_not_choose,
    shared_memory_past_48_kib_needs_no_opting_in,
    a_native_graph_swaps_buffers_and_scalars,
    no_context_stays_current_after_any_call,
];

pub fn load(device: &Device, name: &str) -> kernarg::Result<Kernel> {
    device.load(&Code::ptx(KERNELS))?.kernel(name)
}

pub fn add(
    queue: &Queue,
    add: &Kernel,
    amount: u32,
    buffer: &mut Buffer<u32>,
) -> kernarg::Result<()> {
    let len = buffer.len();
    unsafe { queue.launch(add, Grid::items(len), (amount, buffer, len as u32)) }
}

fn ptx_gives_each_parameters_size_and_kind() -> Outcome {
    let device = device()?;
    let (queue, kernel, grid) = (device.queue()?, load(&device, "add")?, Grid::items(1));
    let mut buffer = queue.zeros::<u32>(1)?;
    unsafe {
        assert_error(
            queue.launch(&kernel, grid, (1u32, &mut buffer)),
            InvalidArgument,
            &[".u32, .u64, .u32"],
        );
        assert_error(
            queue.launch(&kernel, grid, (1f32, &mut buffer, 1u32)),
            InvalidArgument,
            &[".u32"],
        );
        assert_error(
            queue.launch(&kernel, grid, (1u64, &mut buffer, 1u32)),
            InvalidArgument,
            &[".u32"],
        );
        assert_error(
            queue.launch(&kernel, grid, (1u32, 0.5f64, 1u32)),
            InvalidArgument,
            &[".u64"],
        );
    }
    assert_error(load(&device, "subtract"), NotFound, &["add", "echo"]);
    add(&queue, &kernel, 4, &mut buffer)?;
    assert_eq!(queue.download(&buffer)?, [4]);
    Ok(())
}

fn a_pointer_takes_the_same_arguments_however_ptx_spells_it() -> Outcome {
    let device = device()?;
    let queue = device.queue()?;
    let buffer = queue.zeros::<u32>(1)?;
    for spelling in [
        ".u64",
        ".b64",
        ".u64 .ptr .align 1",
        ".u64 .ptr .global .align 4",
    ] {
        let ptx = format!(
            ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry nothing(.param {spelling} p) {{ ret; }}"
        );
        let (kernel, grid) = (
            device.load(&Code::ptx(ptx))?.kernel("nothing")?,
            Grid::items(0),
        );
        unsafe {
            queue.launch(&kernel, grid, (0u64,))?;
            queue.launch(&kernel, grid, (&buffer,))?;
            queue.launch(&kernel, grid, (None::<&Buffer<u32>>,))?;
            assert_error(
                queue.launch(&kernel, grid, (0u32,)),
                InvalidArgument,
                &["8"],
            );
        }
    }
    Ok(())
}

fn an_argument_reaches_an_offset_that_c_would_not_choose() -> Outcome {
    let device = device()?;
    let (queue, echo) = (device.queue()?, load(&device, "echo")?);
    let mut out = queue.zeros::<u32>(4)?;
    unsafe { queue.launch(&echo, Grid::groups(1, 1), (&mut out, [1u32, 2, 3, 4]))? };
    assert_eq!(queue.download(&out)?, [1, 2, 3, 4]);
    Ok(())
}

fn shared_memory_past_48_kib_needs_no_opting_in() -> Outcome {
    let device = device()?;
    let (queue, kernel, most) = (
        device.queue()?,
        load(&device, "add")?,
        device.properties().max_shared_memory,
    );
    let mut buffer = queue.zeros::<u32>(1)?;
    let mut launch = |bytes| unsafe {
        queue.launch(
            &kernel,
            Grid::groups(1, 1).shared_memory(bytes),
            (1u32, &mut buffer, 1u32),
        )
    };
    for bytes in [1024, most, 0] {
        launch(bytes)?;
    }
    assert_error(launch(most + 1), OutOfRange, &[]);
    assert_eq!(queue.download(&buffer)?, [3]);
    Ok(())
}

fn a_native_graph_swaps_buffers_and_scalars() -> Outcome {
    let device = device()?;
    let (queue, kernel) = (device.queue()?, load(&device, "add")?);
    let (mut a, mut b) = (queue.zeros::<u32>(3)?, queue.zeros::<u32>(3)?);
    let step = |queue: &Queue, amount, from: &mut Buffer<u32>, to: &mut Buffer<u32>| {
        queue.fill(from.slice_mut(..1)?, amount)?;
        add(queue, &kernel, amount, from)?;
        queue.copy(from, to)
    };
    let mut graph = queue.graph(|queue| step(queue, 1, &mut a, &mut b))?;
    graph.replay((&mut a, &mut b))?;
    graph.update(|queue| step(queue, 10, &mut b, &mut a))?;
    graph.replay((&mut a, &mut b))?;
    assert_eq!(queue.download(&a)?, [20, 11, 11]);

    // The driver does not turn a copy between buffers into one to the host.
    let mut pinned = queue.pinned::<u32>(3)?;
    graph.update(|queue| queue.copy(&a, &mut b))?;
    graph.update(|queue| queue.copy(&a, &mut pinned))?;
    graph.replay((&a, &mut pinned))?;
    assert_eq!(*pinned.host()?, [20, 11, 11]);
    assert!(format!("{graph:?}").contains("native: true"));
    Ok(())
}

fn no_context_stays_current_after_any_call() -> Outcome {
    let device = device()?;
    let work = move || {
        let queue = device.queue()?;
        let mut buffer = queue.upload(&[1u32])?;
        add(&queue, &load(&device, "add")?, 1, &mut buffer)?;
        queue.record()?.wait()?;
        assert!(current().is_null());
        queue.download(&buffer)
    };
    assert_eq!(std::thread::spawn(work).join().unwrap()?, [2]);
    Ok(())
}
