//! One program that uses most of a driver, for tests that make each of its calls fail in turn.

use kernarg::{Buffer, Code, Device, Grid, Kernargs, Kernel, Queue, QueueOptions, Result};

/// OpenCL C for [`run`]. Other code must define kernels that do the same.
pub const OPENCL_C: &str = "
    typedef int amount;
    kernel void add(global int *data, amount by) { data[get_global_id(0)] += by; }
    kernel void follow(ulong address) { *(global int *)address += 100; }";

/// Runs the program, and drops all that it made. A wrong result is a panic.
///
/// `code` has the kernels of [`OPENCL_C`]. Each is launched as one group.
pub fn run(device: &Device, code: &Code) -> Result<()> {
    let module = device.load(code)?;
    let add = module.kernel("add")?;
    let first = device.queue()?;
    let second = device.queue_with(QueueOptions::new().timing(true))?;
    let start = second.record()?;

    let mut data = first.upload(&[1; 256])?;
    // SAFETY: each launch of `add` touches two elements, and `follow` the first of `data`.
    unsafe {
        first.launch(&add, Grid::groups(1, 2), (&mut data, 1))?;
        second.launch(&add, Grid::groups(1, 2), (data.slice_mut(128..)?, 2))?;
        if device.properties().pointers {
            let mut args = Kernargs::new();
            args.push(data.address()?).uses_mut(&mut data);
            first.launch(&module.kernel("follow")?, Grid::groups(1, 1), &args)?;
        } else {
            first.fill(data.slice_mut(..1)?, 102)?;
        }
    }
    let (mut copy, mut pinned) = (first.zeros::<i32>(256)?, first.pinned::<i32>(256)?);
    first.copy(&data, &mut copy)?;
    second.copy(&copy, &mut pinned)?;
    drop(copy);
    assert_eq!(pinned.host()?[..3], [102, 2, 1]);
    assert_eq!(
        second.download_async(data.slice(127..131)?)?.wait()?,
        [1, 3, 3, 1]
    );

    if device.properties().shared_buffers {
        let mut shared = first.shared::<i32>(2)?;
        shared.host_mut()?[1] = 5;
        assert_eq!(second.download(&shared)?, [0, 5]);
    }
    replay(&first, &add)?;
    second.wait_for(&first.record()?)?;
    second.record()?.since(&start)?;
    device.pool().trim()?;
    first.wait()
}

fn replay(queue: &Queue, add: &Kernel) -> Result<()> {
    let (mut sum, mut copy) = (queue.zeros::<i32>(2)?, queue.zeros::<i32>(2)?);
    queue.write_async([1, 2], &mut sum)?;
    let step = |queue: &Queue, sum: &mut Buffer<i32>, copy: &mut Buffer<i32>, by: i32| {
        // SAFETY: `sum` has an element for each item.
        unsafe { queue.launch(add, Grid::groups(1, 2), (&mut *sum, by))? };
        queue.copy(sum, copy)
    };
    let mut graph = queue.graph(|queue| step(queue, &mut sum, &mut copy, 10))?;
    graph.replay((&mut sum, &mut copy))?;
    graph.update(|queue| step(queue, &mut sum, &mut copy, 100))?;
    graph.replay((&mut sum, &mut copy))?;
    assert_eq!(queue.download(&copy)?, [111, 112]);
    Ok(())
}
